/* Signals: the calls that carry no data, many senders on one word, and data that is in place by
 * the time its signal is. */
#include "../support/pattern.h"
#include "../support/route.h"

static uint64_t word, acknowledged;
static unsigned char *inbox, *outbox;
static size_t largest;

static void reset(void) {
    shmem_ctx_quiet(ctx);
    shmem_barrier_all();
    word = acknowledged = 0;
    shmem_barrier_all();
}

#ifdef GENERIC
#define SIGNAL(op, ...) ROUTED(unused, op, __VA_ARGS__)
#else
#define SIGNAL(op, ...) ROUTED_UNTYPED(op, __VA_ARGS__)
#endif

static void test_set_and_add(void) {
    /* Above INT64_MAX, where a signed comparison would never be met. */
    const uint64_t high = UINT64_MAX - 100000;
    subject = "set and add";
    reset();
    CHECK_EQUAL(0, shmem_signal_fetch(&word));
    shmem_barrier_all();
    SIGNAL(signal_set, &word, high + me, target);
    CHECK_EQUAL(high + previous, shmem_signal_wait_until(&word, SHMEM_CMP_GT, 1));
    shmem_barrier_all();
    SIGNAL(signal_add, &word, 5, target);
    CHECK_EQUAL(high + previous + 5, shmem_signal_wait_until(&word, SHMEM_CMP_NE, high + previous));
    shmem_barrier_all();
    SIGNAL(signal_set, &word, 3, target);
    while (shmem_signal_fetch(&word) != 3) nap_ms(1);
}

static void test_zero_count_still_signals(void) {
    subject = "zero count";
    reset();
    ROUTED_UNTYPED(putmem_signal, NULL, NULL, 0, &word, 1, SHMEM_SIGNAL_ADD, target);
    ROUTED_UNTYPED(putmem_signal_nbi, NULL, NULL, 0, &word, 2, SHMEM_SIGNAL_ADD, target);
    shmem_ctx_quiet(ctx);
    shmem_barrier_all();
    CHECK_EQUAL(3, shmem_signal_fetch(&word));
}

static void test_many_senders(void) {
    int count = rounds(200), hub = ctx == SHMEM_CTX_DEFAULT ? 0 : npes - 1;
    subject = "many senders";
    reset();
    for (int i = 0; i < count; i++) {
        SIGNAL(signal_add, &word, 1, hub);
        ROUTED_UNTYPED(putmem_signal, inbox + me * count + i, outbox, 1, &word, 2, SHMEM_SIGNAL_ADD, hub);
    }
    shmem_ctx_quiet(ctx);
    shmem_barrier_all();
    CHECK_EQUAL(me == 0 ? 3 * count * npes : 0, shmem_signal_fetch(&word));
}

static void test_data_precedes_signal(void) {
    const size_t sizes[] = {1, 8, 247, 249, 8 * KIB - 1, 8 * KIB + 1, 64 * KIB + 1, largest};
    uint64_t turn = 0;
    subject = "data before signal";
    reset();
    for (int blocking = 0; blocking < 2; blocking++)
        for (size_t s = 0; s < LENGTH(sizes); s++) {
            write_pattern(outbox, sizes[s], me + ++turn, 0);
            if (blocking)
                ROUTED_UNTYPED(putmem_signal, inbox, outbox, sizes[s], &word, turn, SHMEM_SIGNAL_SET, target);
            else
                ROUTED_UNTYPED(putmem_signal_nbi, inbox, outbox, sizes[s], &word, 1, SHMEM_SIGNAL_ADD, target);
            CHECK_EQUAL(turn, shmem_signal_wait_until(&word, SHMEM_CMP_GE, turn));
            CHECK(inbox[sizes[s] - 1] == *pattern_at(previous + turn, sizes[s] - 1));
            CHECK(holds_pattern(inbox, sizes[s], previous + turn, 0));
            shmem_ctx_quiet(ctx);
            shmem_signal_add(&acknowledged, 1, previous);
            shmem_signal_wait_until(&acknowledged, SHMEM_CMP_GE, turn);
        }
}

static void test_all(void) {
    test_set_and_add();
    test_zero_count_still_signals();
    test_many_senders();
    test_data_precedes_signal();
}

int main(void) {
    begin();
    largest = small ? 80 * KIB : MIB;
    inbox = NEW(unsigned char, largest + npes);
    outbox = NEW(unsigned char, largest);
    on_both_routes(test_all);
    return finish();
}
