/* One generic call of each shape, for compiling as strict C11 and C++11. It is never run. */
#include <shmem.h>

/* Names that real programs use, and that <complex.h> or careless parameter names would take. */
static int I, complex;

long call_generics(shmem_ctx_t ctx, long *dest, const long *source, uint64_t *signal, long *sync) {
    shmem_put(dest, source, 1, I);
    shmem_put(ctx, dest, source, 1, complex);
    shmem_put_signal(SHMEM_CTX_DEFAULT, dest, source, 1, signal, 1, SHMEM_SIGNAL_ADD, 0);
    shmem_signal_add(signal, 1, 0);
    shmem_signal_set(ctx, signal, 1, 0);
    shmem_atomic_inc(dest, 0);
    shmem_wait_until(dest, _SHMEM_CMP_EQ, 1L);
    shmem_sum_reduce(SHMEM_TEAM_WORLD, dest, source, 1);
    shmem_sync(SHMEM_TEAM_WORLD);
    shmem_sync(0, 0, 1, sync);
    return shmem_g(source, 0) + shmem_g(ctx, dest, 0) + shmem_atomic_fetch(source, 0);
}
