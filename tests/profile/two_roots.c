/* On 2 PEs under SHMEM_PROFILE_SYNC, two threads broadcast on teams of their own. Each PE is the early root of one team
 * and the late member of the other, and no root may leave its barrier because the other team's has begun.
 * Nor may a region's edge be taken for the barrier of a broadcast on a stream. */
#include "../support/check.h"
#include <pthread.h>
#include <shmemx.h>

static struct side {
    shmem_team_t team;
    int root;
    long value, has_come;
} sides[2];

static void *broadcast(void *argument) {
    struct side *side = argument;
    if (me != side->root) {
        nap_ms(100);
        shmem_long_atomic_set(&side->has_come, 1, side->root);
        shmem_quiet();
    }
    CHECK_EQUAL(0, shmem_long_broadcast(side->team, &side->value, &side->value, 1, side->root));
    CHECK_EQUAL(1, shmem_long_atomic_fetch(&side->has_come, side->root));
    return NULL;
}

static void edge_beside_a_stream(void) {
    static long value, has_come;
    shmemx_stream_t stream;
    shmemx_stream_create(SHMEMX_STREAM_HOST, &stream);
    if (me == 1) nap_ms(100);
    shmemx_broadcastmem_on_stream(SHMEM_TEAM_WORLD, &value, &value, sizeof value, 0, stream);
    if (me == 1) {
        shmemx_stream_synchronize(stream);
        nap_ms(100);
        shmem_long_atomic_set(&has_come, 1, 0);
        shmem_quiet();
    }
    shmemx_region_begin_collective("edge", SHMEM_TEAM_WORLD);
    CHECK_EQUAL(1, shmem_long_atomic_fetch(&has_come, 0));
    shmemx_region_end("edge");
}

int main(void) {
    pthread_t other;
    begin_with_threads();
    for (int root = 0; root < 2; root++) sides[root] = (struct side){.team = split(SHMEM_TEAM_WORLD, 0, 1, 2), .root = root};
    shmem_barrier_all();
    CHECK_EQUAL(0, pthread_create(&other, NULL, broadcast, &sides[1]));
    broadcast(&sides[0]);
    pthread_join(other, NULL);
    edge_beside_a_stream();
    return finish();
}
