/* Every way to change a word goes through the card: from its owner, a neighbour and another node.
 * The arguments name the kinds of memory to try. */
#include "card_use.h"
#include <shmemx.h>

static shmem_ctx_t ctx;
static shmemx_stream_t stream;
static char *inbox;

static void add(uint64_t *word, int pe) { shmem_uint64_atomic_add(word, 1, pe); }
static void fetch_add(uint64_t *word, int pe) { shmem_uint64_atomic_fetch_add(word, 1, pe); }
static void signal_add(uint64_t *word, int pe) { shmem_signal_add(word, 1, pe); }

static void fetch_later(uint64_t *word, int pe) {
    uint64_t old;
    shmem_ctx_uint64_atomic_fetch_inc_nbi(ctx, &old, word, pe);
    shmem_ctx_quiet(ctx);
}

static void compare_swap(uint64_t *word, int pe) {
    uint64_t old = shmem_uint64_atomic_fetch(word, pe), seen;
    while ((seen = shmem_uint64_atomic_compare_swap(word, old, old + 1, pe)) != old) old = seen;
}

static void put_signal(uint64_t *word, int pe) {
    shmem_putmem_signal(&inbox[me], "x", 1, word, 1, SHMEM_SIGNAL_ADD, pe);
}

static void empty_put_signal(uint64_t *word, int pe) {
    shmem_putmem_signal_nbi(inbox, "", 0, word, 1, SHMEM_SIGNAL_ADD, pe);
}

static void on_stream(uint64_t *word, int pe) {
    shmemx_signal_op_on_stream(word, 1, SHMEM_SIGNAL_ADD, pe, stream);
    shmemx_quiet_on_stream(stream);
    shmemx_stream_synchronize(stream);
}

static void in_plan(uint64_t *word, int pe) {
    shmemx_plan_t plan;
    shmemx_plan_create(&plan);
    shmemx_plan_signal_op(plan, word, 1, 0, SHMEM_SIGNAL_ADD, pe);
    shmemx_plan_commit(plan);
    shmemx_plan_start(plan);
    shmemx_plan_destroy(plan);
}

typedef void increment_t(uint64_t *word, int pe);

#define PATH(name) {#name, name}
static const struct {
    const char *name;
    increment_t *increment;
} paths[] = {PATH(add), PATH(fetch_add), PATH(signal_add), PATH(fetch_later), PATH(compare_swap),
             PATH(put_signal), PATH(empty_put_signal), PATH(on_stream), PATH(in_plan)};

/* PE 0's node keeps on while the last PE's card works, so a CPU's update falls into the card's pause. */
static void test_no_update_is_lost(uint64_t *word, increment_t *increment) {
    static uint64_t added, total;
    static int stop;
    stop = 0;
    *word = 0;
    shmem_barrier_all();
    if (me == npes - 1) {
        for (added = 0; added < 300; added++) fetch_add(word, 0);
        for (int pe = 0; pe < npes; pe++) shmem_int_atomic_set(&stop, 1, pe);
    } else {
        for (added = 0; added == 0 || !shmem_int_atomic_fetch(&stop, me); added++) {
            increment(word, 0);
            shmem_quiet();
        }
    }
    shmem_barrier_all();
    CHECK_EQUAL(0, shmem_uint64_sum_reduce(SHMEM_TEAM_WORLD, &total, &added, 1));
    if (me == 0) CHECK_EQUAL(total, *word);
    shmem_barrier_all();
}

/* The profiler's own fast path takes over only at a site's later calls, so each is made several times. */
static void test_the_card_is_asked(uint64_t *word, increment_t *increment) {
    for (int call = 0; call < 3 * npes; call++) {
        long before = card_atomics();
        increment(word, call % npes);
        shmem_quiet();
        CHECK(card_atomics() > before);
    }
    shmem_barrier_all();
}

/* On its own node an atomic follows the stores before it, and is done on return. */
static void test_order_on_a_node(uint64_t *word) {
    for (uint64_t round = 1; round < 20; round++) {
        *(volatile uint64_t *)word = 100 * round;
        shmem_uint64_atomic_add(word, round, me);
        CHECK_EQUAL(101 * round, *(volatile uint64_t *)word);
    }
    long before = card_atomics();
    CHECK_EQUAL(101 * 19, shmem_uint64_atomic_fetch(word, me));
    CHECK_EQUAL(before, card_atomics());
}

static uint64_t *word_in(const char *memory) {
    static uint64_t static_word;
    if (strcmp(memory, "static") == 0) return &static_word;
    if (strcmp(memory, "team") == 0) return shmemx_team_calloc(SHMEM_TEAM_WORLD, 1, sizeof(uint64_t));
    if (strcmp(memory, "hinted") == 0) return hinted_block(sizeof(uint64_t));
    CHECK(strcmp(memory, "heap") == 0);
    return NEW(uint64_t, 1);
}

/* No card can have these: one is equal on all PEs, and the loader makes the other read-only. */
static void test_constants(void) {
    static const long plain = 42;
    static const struct {
        const void *address;
        long value;
    } relocated = {&plain, 43};
    long before = card_atomics();
    subject = "constants";
    for (int pe = 0; pe < npes; pe++) {
        CHECK_EQUAL(42, shmem_long_atomic_fetch(&plain, pe));
        CHECK_EQUAL(43, shmem_long_atomic_fetch(&relocated.value, pe));
    }
    CHECK_EQUAL(before, card_atomics());
}

int main(int argc, char **argv) {
    begin_with_threads();
    CHECK_EQUAL(0, shmem_ctx_create(0, &ctx));
    shmemx_stream_create(SHMEMX_STREAM_HOST, &stream);
    inbox = NEW(char, npes);
    for (int argument = 1; argument < argc; argument++) {
        uint64_t *word = word_in(argv[argument]);
        for (size_t path = 0; path < LENGTH(paths); path++) {
            subject = paths[path].name;
            test_no_update_is_lost(word, paths[path].increment);
            test_the_card_is_asked(word, paths[path].increment);
        }
        subject = "order on a node";
        test_order_on_a_node(word);
    }
    test_constants();
    shmemx_stream_destroy(stream);
    shmem_ctx_destroy(ctx);
    return finish();
}
