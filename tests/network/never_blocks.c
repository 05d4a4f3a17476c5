/* Non-blocking calls return while their target is stopped. Once it goes on, they finish although neither
 * PE makes another call. */
#include "../support/stopping.h"

/* The large size is beyond every window. The last put is the first to its chunk of the heap. */
static const size_t SIZES[] = {0, 8, 4 * KIB, 20 * KIB, MIB, 20 * MIB};
enum { STEPS = LENGTH(SIZES) };

static long process, flag, done, counter, fetched;
static uint64_t signals;
static char table[64 * KIB], copy[sizeof table];

static void await_plainly(const void *word, long value) {
    while (__atomic_load_n((const long *)word, __ATOMIC_ACQUIRE) != value) nap_ms(1);
}

static void issue(shmem_ctx_t context, char *dests[3], const char *source, long round) {
    size_t offset = 0;
    for (int step = 0; step < STEPS; offset += SIZES[step++]) {
        shmem_ctx_putmem_signal_nbi(context, dests[0] + offset, source, SIZES[step], &signals, 1, SHMEM_SIGNAL_ADD, 1);
        shmem_ctx_long_p(context, &flag, -1, 1);
        shmem_ctx_fence(context);
        shmem_ctx_putmem_nbi(context, dests[1] + offset, source, SIZES[step], 1);
        shmem_ctx_fence(context);
    }
    shmem_ctx_getmem_nbi(context, copy, table, sizeof table, 1);
    shmem_ctx_long_atomic_fetch_inc_nbi(context, &fetched, &counter, 1);
    shmem_ctx_putmem_nbi(context, dests[2], source, 8 * KIB, 1);
    shmem_ctx_fence(context);
    shmem_ctx_long_p(context, &flag, round, 1);
}

static bool is_filled(const char *bytes, size_t count, long value) {
    return bytes[0] == value && memcmp(bytes, bytes + 1, count - 1) == 0;
}

int main(void) {
    begin();
    size_t total = 0;
    for (int step = 0; step < STEPS; step++) total += SIZES[step];
    char *source = malloc(SIZES[STEPS - 1]), *dests[] = {NEW(char, total), NEW(char, total), shmem_malloc(40 * MIB)};
    shmem_ctx_t contexts[] = {SHMEM_CTX_DEFAULT, SHMEM_CTX_DEFAULT};
    CHECK(source && dests[2] && shmem_ctx_create(0, &contexts[1]) == 0);
    dests[2] += 32 * MIB;
    process = getpid();
    memset(table, 7, sizeof table);
    /* The context makes its connection while the target is stopped. */
    for (long round = 1; round <= 2; round++) {
        shmem_barrier_all();
        if (me == 0) {
            long target = shmem_long_g(&process, 1);
            memset(source, (int)round, SIZES[STEPS - 1]);
            memset(copy, 0, sizeof copy);
            stop(target);
            issue(contexts[round - 1], dests, source, round);
            CHECK_EQUAL(0, kill(target, SIGCONT));
            await_plainly(&done, round);
            shmem_ctx_quiet(contexts[round - 1]);
            CHECK(fetched == round - 1 && is_filled(copy, sizeof copy, 7));
        } else {
            await_plainly(&signals, round * STEPS);
            CHECK(is_filled(dests[0], total, round));
            await_plainly(&flag, round);
            CHECK(is_filled(dests[1], total, round) && is_filled(dests[2], 8 * KIB, round));
            shmem_long_p(&done, round, 0);
        }
    }
    shmem_ctx_destroy(contexts[1]);
    free(source);
    return finish();
}
