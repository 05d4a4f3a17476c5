/* Built twice, with -DROLE=... and globals of different sizes. PE 0 may also touch the last PE's global. */
#include <shmem.h>
#include <stdio.h>
#include <string.h>

static long global[sizeof ROLE * 1000];

int main(int argc, char **argv) {
    shmem_init();
    int me = shmem_my_pe(), n = shmem_n_pes();
    long *received = shmem_calloc(2, sizeof(long));
    shmem_long_p(received, 100 + me, (me + 1) % n);
    shmem_barrier_all();
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, received + 1, received, 1);
    if (me == 0 && argc > 1 && !strcmp(argv[1], "global")) shmem_long_p(global, 1, n - 1);
    if (me == 0 && argc > 1 && !strcmp(argv[1], "twin")) shmem_long_p(global, 7, 1);
    shmem_barrier_all();
    printf("%d %s got %ld of %ld, global %ld\n", me, ROLE, received[0], received[1], global[0]);
    shmem_finalize();
    return 0;
}
