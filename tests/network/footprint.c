/* What a PE costs as the job grows. Each PE prints "stage: count name = N". Needs shim.c. */
#define _GNU_SOURCE
#include "../support/usage.h"

enum { WORDS = 128 * 1024 };

static long *source, *dest;

static void report(const char *stage) {
    long endpoints = ucx_count("endpoints"), memory = status_field("RssAnon:");
    printf("%s: connections = %ld\n%s: descriptors = %d\n%s: private KiB = %ld\n", stage, endpoints, stage,
           open_descriptors(), stage, memory);
    fflush(stdout);
    shmem_barrier_all();
}

static void barrier(void) { shmem_barrier_all(); }
static void small_broadcast(void) { shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, 1, 0); }
static void small_reduction(void) { shmem_long_sum_reduce(SHMEM_TEAM_WORLD, dest, source, 1); }
static void small_gather(void) { shmem_long_fcollect(SHMEM_TEAM_WORLD, dest, source, 1); }
static void small_alltoall(void) { shmem_long_alltoall(SHMEM_TEAM_WORLD, dest, source, 1); }
static void large_broadcast(void) { shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, WORDS, 0); }
static void large_reduction(void) { shmem_long_sum_reduce(SHMEM_TEAM_WORLD, dest, source, WORDS); }

/* Counts to the end of a barrier, by which this PE has also answered all that the others asked. */
static void report_traffic(const char *name, void (*collective)(void)) {
    enum { ROUNDS = 4 };
    long messages = ucx_count("messages"), bytes = ucx_count("bytes");
    for (int i = 0; i < ROUNDS; i++) collective(), shmem_sync_all();
    printf("%s: messages = %ld\n%s: bytes = %ld\n", name, (ucx_count("messages") - messages) / ROUNDS, name,
           (ucx_count("bytes") - bytes) / ROUNDS);
    fflush(stdout);
}
#define REPORT_TRAFFIC(collective) report_traffic(#collective, collective)

int main(void) {
    begin();
    report("init");
    source = NEW(long, WORDS), dest = NEW(long, WORDS);
    REPORT_TRAFFIC(barrier);
    REPORT_TRAFFIC(small_broadcast);
    REPORT_TRAFFIC(small_reduction);
    REPORT_TRAFFIC(small_gather);
    REPORT_TRAFFIC(small_alltoall);
    report("collectives");
    for (int pe = 0; pe < npes; pe++) shmem_long_atomic_inc(&source[1], pe);
    shmem_barrier_all();
    CHECK_EQUAL(npes, source[1]);
    report("all peers");
    REPORT_TRAFFIC(large_broadcast);
    REPORT_TRAFFIC(large_reduction);
    shmem_finalize();
    return 0;
}
