/* On 2 PEs. While PE 1 waits in a team's allocation, its other thread frees the bytes that the allocation then gets. */
#include "../support/check.h"
#include <pthread.h>
#include <shmemx.h>

static shmem_team_t alone;
static long *old_block;

static void *free_late(void *unused) {
    nap_ms(100);
    shmemx_team_free(alone, old_block);
    return unused;
}

int main(void) {
    pthread_t other;
    begin_with_threads();
    shmem_team_t both = split(SHMEM_TEAM_WORLD, 0, 1, 2);
    alone = split(SHMEM_TEAM_WORLD, 1, 1, 1);
    if (me == 1) old_block = shmemx_team_malloc(alone, sizeof(long));
    shmem_barrier_all();
    if (me == 1) CHECK_EQUAL(0, pthread_create(&other, NULL, free_late, NULL));
    if (me == 0) nap_ms(300);
    long *block = shmemx_team_malloc(both, sizeof(long));
    if (me == 0) shmem_long_p(block, 7, 1);
    if (me == 1) pthread_join(other, NULL);
    shmem_barrier_all();
    if (me == 1) CHECK_EQUAL(7, *block);
    return finish();
}
