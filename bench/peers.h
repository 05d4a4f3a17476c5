/* Lets the examples run on libraries that lack some of their calls. `compare --examples` puts it ahead of a
 * peer's source. Each stand-in is what a program for that library would write.
 */
#include <shmem.h>
#include <shmemx.h>

#define shmemx_region_begin(name) ((void)0)
#define shmemx_region_end(name) ((void)0)
#define shmem_signal_set shmem_uint64_atomic_set

/* Open MPI 5 declares signals and team collectives, but has only OpenSHMEM 1.4. */
#if SHMEM_MINOR_VERSION < 5
static long peers_sync[2][SHMEM_SYNC_SIZE];
static double peers_work[SHMEM_REDUCE_MIN_WRKDATA_SIZE];

__attribute__((constructor)) static void clear_peers_sync(void) {
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++) peers_sync[0][i] = peers_sync[1][i] = SHMEM_SYNC_VALUE;
}

static inline long *next_sync(void) {
    static unsigned calls;
    return peers_sync[calls++ % 2];
}

#define shmem_signal_wait_until shmem_uint64_wait_until
#define shmem_double_put_signal(dest, source, count, word, value, op, pe) \
    (shmem_double_put(dest, source, count, pe), shmem_fence(), shmem_uint64_atomic_set(word, value, pe))
#define shmem_alltoallmem(team, dest, source, bytes) \
    shmem_alltoall64(dest, source, (bytes) / 8, 0, 0, shmem_n_pes(), next_sync())
#define shmem_double_max_reduce(team, dest, source, count) \
    shmem_double_max_to_all(dest, source, count, 0, 0, shmem_n_pes(), peers_work, next_sync())
#endif
