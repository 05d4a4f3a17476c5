/* Makes the given number of puts without a barrier, prints its peak memory in KiB, then races.
 * With a second argument it makes atomics instead, the last of which leaves its block. */
#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

static long table[1 << 16], contested;

int main(int argc, char **argv) {
    struct rusage usage;
    long puts = argc > 1 ? atol(argv[1]) : 0;
    shmem_init();
    if (argc > 2) {
        long *block = shmem_calloc(puts, sizeof *block);
        for (long i = 0; i <= puts; i++) shmem_long_atomic_inc(&block[i], 0); /* @overrun */
    }
    for (long i = 0; i < puts; i++) {
        shmem_long_p(&table[i % (1 << 16)], i, 1 - shmem_my_pe());
        if (i % 1000 == 0) shmem_fence();
    }
    shmem_barrier_all();
    getrusage(RUSAGE_SELF, &usage);
    printf("%ld\n", usage.ru_maxrss);
    shmem_long_p(&contested, 1, 0); /* @contest */
    shmem_finalize();
    return 0;
}
