/* What this library allows beyond the standard, because real programs rely on it. */
#include "../support/pattern.h"

static void test_any_sync_arrays(long *sync, long *work) {
    static long mine, sum, root_value;
    long *gathered = NEW(long, npes);
    subject = sync == NULL ? "NULL pSync and pWrk" : "garbage pSync and pWrk";
    mine = me + 1;
    sum = root_value = 0;
    shmem_barrier(0, 0, npes, sync);
    shmem_long_sum_to_all(&sum, &mine, 1, 0, 0, npes, work, sync);
    shmem_broadcast64(&root_value, &mine, 1, 0, 0, 0, npes, sync);
    shmem_collect64(gathered, &mine, 1, 0, 0, npes, sync);
    shmem_sync(0, 0, npes, sync);
    CHECK_EQUAL(npes * (npes + 1) / 2, sum);
    CHECK_EQUAL(me != 0, root_value);
    for (int pe = 0; pe < npes; pe++) CHECK_EQUAL(pe + 1, gathered[pe]);
    shmem_free(gathered);
}

static void test_lock_that_starts_at(long value) {
    long *words = NEW(long, 2), *lock = &words[0], *counter = &words[1];
    subject = "a lock that starts non-zero";
    *lock = value;
    shmem_barrier_all();
    if (me == npes - 1) {
        CHECK_EQUAL(0, shmem_test_lock(lock));
        shmem_clear_lock(lock);
    }
    shmem_barrier_all();
    *lock = value;
    shmem_barrier_all();
    for (int i = 0; i < 3; i++) {
        shmem_set_lock(lock);
        shmem_long_p(counter, shmem_long_g(counter, 0) + 1, 0);
        shmem_clear_lock(lock);
    }
    shmem_barrier_all();
    CHECK_EQUAL(3 * npes, shmem_long_g(counter, 0));
    shmem_free(words);
}

static void test_one_heap_address(void) {
    static char *address;
    char *theirs;
    subject = "one heap address";
    address = NEW(char, 1);
    shmem_barrier_all();
    shmem_getmem(&theirs, &address, sizeof theirs, next);
    CHECK(theirs == address);
}

static void test_broadcast_in_place(size_t bytes) {
    char *block = NEW(char, bytes);
    subject = "broadcast in place";
    write_pattern(block, bytes, me, 0);
    shmem_barrier_all();
    CHECK_EQUAL(0, shmem_broadcastmem(SHMEM_TEAM_WORLD, block, block, bytes, npes - 1));
    CHECK(holds_pattern(block, bytes, npes - 1, 0));
    shmem_free(block);
}

int main(void) {
    static long garbage[4] = {0x1234, -77, 0x5678, 99};
    begin();
    test_any_sync_arrays(NULL, NULL);
    test_any_sync_arrays(&garbage[0], &garbage[2]);
    /* They may be one word long. */
    CHECK(garbage[1] == -77 && garbage[3] == 99);
    test_lock_that_starts_at(1);
    test_lock_that_starts_at(me * npes + next + 1);
    test_lock_that_starts_at(npes * npes);
    test_one_heap_address();
    test_broadcast_in_place(16);
    test_broadcast_in_place(70000);
    return finish();
}
