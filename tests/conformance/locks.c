/* Locks: exclusion, the quiet in a release, trying without waiting, and arrival order. */
#include "../support/check.h"

static long static_lock;

/* The update is a plain get and put, which only the lock and its quiet make safe. */
static void test_exclusion(long *lock) {
    long *counter = NEW(long, 1);
    int count = rounds(24), home = npes - 1;
    subject = "exclusion";
    for (int i = 0; i < count; i++) {
        if (i % 4 != 3 || shmem_test_lock(lock) != 0) shmem_set_lock(lock);
        shmem_long_p(counter, shmem_long_g(counter, home) + 1, home);
        shmem_clear_lock(lock);
    }
    shmem_barrier_all();
    CHECK_EQUAL(count * npes, shmem_long_g(counter, home));
    shmem_free(counter);
}

static void test_trying(long *lock) {
    subject = "test_lock";
    for (int holder = 0; holder < npes; holder += npes / 2 + 1) {
        if (me == holder) CHECK_EQUAL(0, shmem_test_lock(lock));
        shmem_barrier_all();
        if (me != holder) CHECK_EQUAL(1, shmem_test_lock(lock));
        shmem_barrier_all();
        if (me == holder) shmem_clear_lock(lock);
        shmem_barrier_all();
    }
}

/* Neighbouring words are separate locks, and they may be released in any order. */
static void test_many_held(void) {
    int each = rounds(20);
    long *locks = NEW(long, each * npes);
    subject = "many locks";
    for (int i = 0; i < each; i++) shmem_set_lock(&locks[i * npes + me]);
    shmem_barrier_all();
    for (int i = 0; i < each && npes > 1; i++) CHECK_EQUAL(1, shmem_test_lock(&locks[i * npes + next]));
    shmem_barrier_all();
    for (int i = 0; i < each; i++) shmem_clear_lock(&locks[(i + each / 2) % each * npes + me]);
    shmem_barrier_all();
    for (int i = 0; i < each; i++) {
        CHECK_EQUAL(0, shmem_test_lock(&locks[i * npes + next]));
        shmem_clear_lock(&locks[i * npes + next]);
    }
    shmem_free(locks);
}

/* The PE at place 0 holds the lock while the others ask for it, one by one and `gap` apart. */
static bool granted_in_order(long *lock, int place, long gap) {
    static int announced, served, in_order, all_in_order;
    announced = served = 0;
    if (place == 0) shmem_set_lock(lock);
    shmem_barrier_all();
    shmem_int_wait_until(&announced, SHMEM_CMP_GE, place == 0 ? npes - 1 : place - 1);
    nap_ms(gap);
    if (place != 0) {
        for (int pe = 0; pe < npes; pe++)
            shmem_int_atomic_inc(&announced, pe);
        shmem_quiet();
        shmem_set_lock(lock);
    }
    in_order = shmem_int_atomic_fetch_inc(&served, 0) == place;
    shmem_clear_lock(lock);
    shmem_barrier_all();
    CHECK_EQUAL(0, shmem_int_min_reduce(SHMEM_TEAM_WORLD, &all_in_order, &in_order, 1));
    return all_in_order;
}

/* A PE can be descheduled between announcing itself and asking, so a miss is tried again with
 * longer gaps. No lock that goes by PE number passes both orders. */
static void test_arrival_order(long *lock) {
    int downwards = npes - 1 - me, evens_first = me % 2 ? (npes + 1) / 2 + me / 2 : me / 2;
    subject = "arrival order";
    for (long gap = small ? 80 : 5; gap <= 1280; gap *= 4)
        if (granted_in_order(lock, downwards, gap) && granted_in_order(lock, (evens_first + 1) % npes, gap)) return;
    CHECK(!"granted in arrival order");
}

int main(void) {
    begin();
    long *heap_lock = NEW(long, 1);
    test_exclusion(heap_lock);
    test_exclusion(&static_lock);
    test_trying(heap_lock);
    test_trying(&static_lock);
    test_many_held();
    test_arrival_order(heap_lock);
    return finish();
}
