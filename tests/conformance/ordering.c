/* What fence and quiet promise. Small and large transfers may travel by different channels, so
 * each order is tried between them. */
#include "../support/pattern.h"
#include "../support/route.h"

static unsigned char *buffer, *outbox;
static size_t large;
static long flag, acknowledged;

static void fence(void) { ctx == SHMEM_CTX_DEFAULT ? shmem_fence() : shmem_ctx_fence(ctx); }

static void restart(const char *name) {
    subject = name;
    shmem_ctx_quiet(ctx);
    shmem_barrier_all();
    flag = acknowledged = 0;
    shmem_barrier_all();
}

/* Raises the next PE's flag behind a fence, by an atomic or a put, and waits for our own. */
static void exchange_flags(long turn) {
    fence();
    if (turn % 3)
        ROUTED(long, atomic_set, &flag, turn, target);
    else
        ROUTED(long, p, &flag, turn, target);
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, turn);
}

static void acknowledge(long turn) {
    shmem_ctx_quiet(ctx);
    shmem_long_atomic_set(&acknowledged, turn, previous);
    shmem_long_wait_until(&acknowledged, SHMEM_CMP_EQ, turn);
}

/* Both puts write the last word of the buffer, and the one after the fence wins. */
static void test_fence_between_sizes(void) {
    long *last = (long *)(buffer + large) - 1;
    restart("fence");
    for (long turn = 1; turn <= (small ? 4 : 16); turn++) {
        bool large_first = turn % 2, blocking = turn / 2 % 2;
        write_pattern(outbox, large, me + turn, 0);
        if (!large_first) ROUTED(long, p, last, turn, target), fence();
        if (blocking)
            ROUTED_UNTYPED(putmem, buffer, outbox, large, target);
        else
            ROUTED_UNTYPED(putmem_nbi, buffer, outbox, large, target);
        if (large_first) fence(), ROUTED(long, p, last, turn, target);
        exchange_flags(turn);
        if (large_first) CHECK_EQUAL(turn, *last);
        CHECK(holds_pattern(buffer, large - large_first * sizeof *last, previous + turn, 0));
        acknowledge(turn);
    }
}

static void test_fence_between_kinds(void) {
    long *word = (long *)buffer, fetched = 0;
    restart("fence between puts and atomics");
    for (long turn = 1; turn <= rounds(10); turn++) {
        long start = 1000 * turn;
        ROUTED(long, iput, word, &start, 2, 1, 1, target);
        fence();
        ROUTED(long, atomic_add, word, 1, target);
        fence();
        ROUTED(long, atomic_fetch_add_nbi, &fetched, word, 10, target);
        fence();
        CHECK_EQUAL(start + 11, ROUTED(long, atomic_fetch_add, word, 100, target));
        exchange_flags(turn);
        CHECK_EQUAL(start + 111, *word);
        acknowledge(turn);
        CHECK_EQUAL(start + 1, fetched);
    }
}

/* After a quiet, a third PE that hears of a put finds it done. */
static void test_quiet_is_seen_by_others(void) {
    int after_next = (next + 1) % npes;
    unsigned char *copy = malloc(large);
    restart("quiet");
    ROUTED_UNTYPED(pe_quiet, NULL, 0);
    for (long turn = 1; turn <= (small ? 4 : 8); turn++) {
        size_t bytes = turn / 2 % 2 ? large : 8;
        const int targets[] = {target, target};
        long fetched = -1;
        write_pattern(outbox, bytes, me + turn, 0);
        ROUTED_UNTYPED(putmem_nbi, buffer, outbox, bytes, target);
        ROUTED(long, atomic_fetch_inc_nbi, &fetched, &acknowledged, target);
        if (turn % 2)
            ROUTED_UNTYPED(pe_quiet, targets, turn % 4 / 2 + 1);
        else
            ctx == SHMEM_CTX_DEFAULT ? shmem_quiet() : shmem_ctx_quiet(ctx);
        CHECK_EQUAL(turn - 1, fetched);
        memset(outbox, GAP, bytes);
        shmem_long_atomic_set(&flag, turn, after_next);
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, turn);
        shmem_getmem(copy, buffer, bytes, previous);
        CHECK(holds_pattern(copy, bytes, (previous + npes - 1) % npes + turn, 0));
        shmem_barrier_all();
    }
    free(copy);
}

/* Two PEs each write a word, quiet, and read the other's word. At least one must see the write,
 * which takes a store-to-load barrier. The window is a few nanoseconds, hence the many rounds. */
static void test_quiet_orders_stores_before_loads(void) {
    enum { LINE = 16, MOST = 20000 };
    long *words = NEW(long, 2 * LINE);
    char *missed = NEW(char, MOST);
    shmem_team_t pair = split(SHMEM_TEAM_WORLD, 0, npes - 1, 2);
    subject = "store to load";
    if (pair != SHMEM_TEAM_INVALID) {
        int side = me != 0, other = npes - 1 - me;
        int count = rounds(shmem_team_n_pes(SHMEM_TEAM_SHARED) == npes ? MOST : 100);
        for (int round = 0; round < count; round++) {
            shmem_team_sync(pair);
            /* One side leaves the sync first, so a varying delay sweeps the two past each other. */
            for (volatile int spin = 0; spin < (side ? round % 61 : round % 67); spin++) continue;
            shmem_long_p(&words[side * LINE], round + 1, other);
            shmem_quiet();
            missed[round] = shmem_long_g(&words[!side * LINE], me) <= round;
        }
        shmem_team_sync(pair);
        shmem_getmem(outbox, missed, count, other);
        for (int round = 0; round < count; round++) CHECK(!(missed[round] && outbox[round]));
    }
    shmem_barrier_all();
}

static void test_all(void) {
    test_fence_between_sizes();
    test_fence_between_kinds();
    test_quiet_is_seen_by_others();
}

int main(void) {
    begin();
    large = small ? 72 * KIB : 256 * KIB;
    buffer = NEW(unsigned char, large);
    outbox = malloc(large);
    on_both_routes(test_all);
    if (npes > 1) test_quiet_orders_stores_before_loads();
    free(outbox);
    return finish();
}
