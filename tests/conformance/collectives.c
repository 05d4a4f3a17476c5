/* Broadcast, collect, fcollect, alltoall and alltoalls on a team, for every type. */
#include "movement.h"
#include "../support/types.h"

enum { COUNT = 3 };

static long double static_buffer[2048];
static unsigned char *heap_buffers[2];

/* One call may mix heap and static arguments. */
static void choose_buffers(void) {
    static int turn;
    bool fits = movement_bytes(sizeof(long double), COUNT) <= sizeof static_buffer;
    turn = (turn + 1) % 3;
    move.dest = fits && turn == 0 ? (unsigned char *)static_buffer : heap_buffers[0];
    move.source = fits && turn == 1 ? (unsigned char *)static_buffer : heap_buffers[1];
}

#define TEST_TYPE(name, T) \
    choose_buffers();      \
    TEAM_MOVEMENTS(TYPED, name, T, COUNT, COUNT, COUNT);

static void test_bytes_on(shmem_team_t team) {
    if (!use_team(team)) return;
    move.dest = heap_buffers[0] + 1;
    move.source = heap_buffers[1] + 3;
    TEAM_MOVEMENTS(UNTYPED, mem, char, 13, 13, 13);

    subject = "zero counts";
    CHECK_EQUAL(0, shmem_broadcastmem(team, NULL, NULL, 0, 0));
    CHECK_EQUAL(0, shmem_collectmem(team, NULL, NULL, 0));
    CHECK_EQUAL(0, shmem_fcollectmem(team, NULL, NULL, 0));
    CHECK_EQUAL(0, shmem_alltoallmem(team, NULL, NULL, 0));
    CHECK_EQUAL(0, shmem_alltoallsmem(team, NULL, NULL, 1, 1, 0));
}

int main(void) {
    begin();
    for (int i = 0; i < 2; i++)
        heap_buffers[i] = NEW(unsigned char, movement_bytes(sizeof(long double), COUNT));
    use_team(SHMEM_TEAM_WORLD);
    RMA_TYPES(TEST_TYPE)
    test_bytes_on(SHMEM_TEAM_WORLD);
    test_bytes_on(SHMEM_TEAM_SHARED);
    test_bytes_on(split(SHMEM_TEAM_WORLD, npes - 1, -1, npes));
    test_bytes_on(split(SHMEM_TEAM_WORLD, npes - 1, -2, (npes + 1) / 2));
    test_bytes_on(split(SHMEM_TEAM_WORLD, npes / 2, 0, 1));
    return finish();
}
