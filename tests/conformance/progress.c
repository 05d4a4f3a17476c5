/* Operations complete whatever their target is doing. A hang is the failure. The last PE works on
 * PE 0; the PEs between them wait in the barrier. */
#include "../support/pattern.h"

enum activity { COMPUTING, SLEEPING, FETCHING, TESTING, ACTIVITIES };
enum { BYTES = 100000 };

static long counter, done;
static unsigned char *buffer;

static bool raised(const long *flag) { return __atomic_load_n(flag, __ATOMIC_ACQUIRE) != 0; }

static void stay_busy(enum activity activity) {
    switch (activity) {
    case COMPUTING: while (!raised(&done)) continue; break;
    case SLEEPING: while (!raised(&done)) nap_ms(10); break;
    case FETCHING: while (shmem_long_atomic_fetch(&done, me) == 0) continue; break;
    default: while (!shmem_long_test(&done, SHMEM_CMP_NE, 0)) continue;
    }
}

static void work_on_pe_0(size_t seed) {
    static unsigned char local[BYTES];
    for (long step = 0; step < rounds(10); step++)
        CHECK_EQUAL(3 * step, shmem_long_atomic_fetch_add(&counter, 3, 0));
    write_pattern(local, BYTES, seed, 0);
    shmem_putmem(buffer, local, BYTES, 0);
    shmem_quiet();
    memset(local, GAP, BYTES);
    shmem_getmem(local, buffer, BYTES, 0);
    CHECK(holds_pattern(local, BYTES, seed, 0));
    shmem_long_atomic_set(&done, 1, 0);
    shmem_quiet();
}

/* An operation leaves even if its PE never calls the library again. */
static void test_delivery_without_quiet(void) {
    static long ping, pong;
    if (me == npes - 1) shmem_long_p(&ping, 1, 0);
    if (me == 0) {
        while (!raised(&ping)) nap_ms(1);
        shmem_long_atomic_inc(&pong, npes - 1);
    }
    if (me == npes - 1)
        while (!raised(&pong)) nap_ms(1);
    shmem_barrier_all();
}

int main(void) {
    begin();
    buffer = NEW(unsigned char, BYTES);
    for (int activity = 0; activity < ACTIVITIES; activity++) {
        counter = done = 0;
        shmem_barrier_all();
        if (me == npes - 1) work_on_pe_0(activity);
        if (me == 0) {
            stay_busy(activity);
            CHECK_EQUAL(3 * rounds(10), counter);
            CHECK(holds_pattern(buffer, BYTES, activity, 0));
        }
        shmem_barrier_all();
    }
    test_delivery_without_quiet();
    return finish();
}
