/* Prints the calls that PE 0 makes to UCX for each pattern, as "pattern: count name = N". Needs shim.c. */
#include "../support/usage.h"

enum { ROUNDS = 200, SMALL_OPERATIONS = 20000, CONTEXTS = 200 };

static long *words, flag;
static uint64_t signal_word;

static void small_puts(void) {
    for (long i = 0; i < SMALL_OPERATIONS && me == 0; i++) shmem_long_p(&words[i], i, 1);
}

static void small_atomics(void) {
    for (long i = 0; i < SMALL_OPERATIONS && me == 0; i++) shmem_long_atomic_inc(&words[i], 1);
}

static void strided_put(void) {
    if (me == 0) shmem_long_iput(words, words, 3, 1, 512, 1);
}

static void puts_with_quiet(void) {
    for (long i = 0; i < ROUNDS && me == 0; i++) shmem_long_p(words, i, 1), shmem_quiet();
}

static void ping_pong(void) {
    for (long i = 1; i <= ROUNDS; i++) {
        if (me == 1) shmem_long_wait_until(&flag, SHMEM_CMP_EQ, i);
        shmem_long_p(&flag, i, !me);
        if (me == 0) shmem_long_wait_until(&flag, SHMEM_CMP_EQ, i);
    }
}

static void signal_ping_pong(void) {
    for (long i = 1; i <= ROUNDS; i++) {
        if (me == 1) shmem_signal_wait_until(&signal_word, SHMEM_CMP_EQ, i);
        shmem_long_put_signal(words, words + 64, 64, &signal_word, i, SHMEM_SIGNAL_SET, !me);
        if (me == 0) shmem_signal_wait_until(&signal_word, SHMEM_CMP_EQ, i);
    }
}

static void barriers(void) {
    for (long i = 0; i < ROUNDS; i++) shmem_barrier_all();
}

/* PE 0 asks for a lock that PE 1 goes on holding for a while. */
static void lock_wait(void) {
    static long lock;
    if (me == 1) shmem_set_lock(&lock);
    shmem_barrier_all();
    if (me == 0) shmem_set_lock(&lock);
    if (me == 1) nap_ms(100);
    shmem_clear_lock(&lock);
}

/* The block spans seven chunks. */
static void bulk_then_free(void) {
    char *block = NEW(char, 100 * MIB);
    if (me == 0) shmem_putmem(block, block, 100 * MIB, 1), shmem_quiet(), shmem_getmem(block, block, 100 * MIB, 1);
    shmem_free(block);
}

static void use_contexts(int at_once) {
    shmem_ctx_t contexts[CONTEXTS];
    for (int i = 0; i < CONTEXTS && me == 0; i++) {
        CHECK_EQUAL(0, shmem_ctx_create(0, &contexts[i % at_once]));
        shmem_ctx_long_atomic_inc(contexts[i % at_once], words, 1);
        for (int j = 0; j < at_once && (i + 1) % at_once == 0; j++) shmem_ctx_destroy(contexts[j]);
    }
}

static void contexts_in_turn(void) { use_contexts(1); }
static void contexts_at_once(void) { use_contexts(CONTEXTS); }

static void report(const char *pattern, void (*run)(void)) {
    const char *names[] = {"messages", "puts", "gets", "workers", "live registrations", "live keys"};
    long before[LENGTH(names)];
    shmem_barrier_all();
    for (size_t i = 0; i < LENGTH(names); i++) before[i] = ucx_count(names[i]);
    run();
    shmem_quiet();
    for (size_t i = 0; i < LENGTH(names) && me == 0; i++)
        printf("%s: %s = %ld\n", pattern, names[i], ucx_count(names[i]) - before[i]);
}
#define REPORT(pattern) report(#pattern, pattern)

int main(void) {
    begin();
    words = NEW(long, SMALL_OPERATIONS);
    REPORT(puts_with_quiet);
    REPORT(small_puts);
    REPORT(small_atomics);
    REPORT(strided_put);
    REPORT(ping_pong);
    REPORT(signal_ping_pong);
    REPORT(barriers);
    REPORT(lock_wait);
    REPORT(bulk_then_free);
    REPORT(contexts_in_turn);
    REPORT(contexts_at_once);
    shmem_finalize();
    CHECK_EQUAL(0, ucx_count("live registrations"));
    CHECK_EQUAL(0, ucx_count("live keys"));
    return 0;
}
