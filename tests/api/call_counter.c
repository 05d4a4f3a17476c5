/* Counts the calls of inlined.c that reach the library. */
#undef SHMEMX_INLINE
#include <pshmem.h>

long library_calls;

#define COUNT(result, name, parameters, arguments) \
    result name parameters { library_calls++; return p##name arguments; }

COUNT(void, shmem_long_p, (long *d, long v, int pe), (d, v, pe))
COUNT(void, shmem_ctx_long_p, (shmem_ctx_t c, long *d, long v, int pe), (c, d, v, pe))
COUNT(long, shmem_long_g, (const long *s, int pe), (s, pe))
COUNT(void, shmem_putmem, (void *d, const void *s, size_t n, int pe), (d, s, n, pe))
COUNT(void, shmem_getmem_nbi, (void *d, const void *s, size_t n, int pe), (d, s, n, pe))
COUNT(void, shmem_long_atomic_add, (long *d, long v, int pe), (d, v, pe))
COUNT(void, shmem_long_atomic_fetch_inc_nbi, (long *f, long *d, int pe), (f, d, pe))
COUNT(int, shmem_n_pes, (void), ())
