/* 100 barriers and an allreduce. PE 0 prints the most private memory that any PE then has, in KiB. */
#include "../support/check.h"
#include <unistd.h>

static long private_kib(void) {
    char line[256];
    long total = 0, kib;
    FILE *summary = fopen("/proc/self/smaps_rollup", "r");
    CHECK(summary != NULL);
    while (fgets(line, sizeof line, summary))
        if (sscanf(line, "Private_%*[a-zA-Z]: %ld", &kib) == 1) total += kib;
    fclose(summary);
    return total;
}

int main(void) {
    static long mine, result;
    begin();
    CHECK(geteuid() != 0);
    for (int i = 0; i < 100; i++) shmem_barrier_all();
    mine = me;
    CHECK_EQUAL(0, shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &result, &mine, 1));
    CHECK_EQUAL(npes * (npes - 1) / 2, result);
    mine = private_kib();
    shmem_barrier_all();
    CHECK_EQUAL(0, shmem_long_max_reduce(SHMEM_TEAM_WORLD, &result, &mine, 1));
    if (me == 0) printf("%ld\n", result);
    shmem_finalize();
    return 0;
}
