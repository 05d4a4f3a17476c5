/* Batches and RMA are two paths. Every kind of write must be ordered against every other by a fence,
 * and completed by a quiet or a barrier, whichever path each takes. PE 0 writes to PE 1. */
#include "../support/check.h"

enum { WORDS = 4096 };
enum kind { LONE_PUT, BATCHED_PUT, ATOMIC, BULK_PUT, BULK_PUT_NBI, KINDS };

static long *first, *second, source[2][WORDS], filler, stamp;
static uint64_t signal_word;

/* Each kind sets the last word of `dest`. */
static void write_last(shmem_ctx_t ctx, enum kind kind, long *dest, long *from, long value) {
    from[WORDS - 1] = value;
    if (kind == BATCHED_PUT) shmem_ctx_long_p(ctx, &filler, 0, 1);
    if (kind <= BATCHED_PUT) shmem_ctx_long_p(ctx, &dest[WORDS - 1], value, 1);
    if (kind == ATOMIC) shmem_ctx_long_atomic_set(ctx, &dest[WORDS - 1], value, 1);
    if (kind == BULK_PUT) shmem_ctx_long_put(ctx, dest, from, WORDS, 1);
    if (kind == BULK_PUT_NBI) shmem_ctx_long_put_nbi(ctx, dest, from, WORDS, 1);
}

static void end_round(shmem_ctx_t ctx) {
    shmem_ctx_quiet(ctx);
    shmem_barrier_all();
}

static void fence_orders(shmem_ctx_t ctx, enum kind before, enum kind after) {
    subject = "data, fence, flag";
    stamp++;
    if (me == 0) {
        write_last(ctx, before, first, source[0], stamp);
        shmem_ctx_fence(ctx);
        write_last(ctx, after, second, source[1], stamp);
    } else if (me == 1) {
        shmem_long_wait_until(&second[WORDS - 1], SHMEM_CMP_EQ, stamp);
        CHECK_EQUAL(stamp, first[WORDS - 1]);
    }
    end_round(ctx);

    subject = "write, fence, overwrite";
    stamp++;
    if (me == 0) {
        write_last(ctx, before, first, source[0], -stamp);
        shmem_ctx_fence(ctx);
        write_last(ctx, after, first, source[1], stamp);
    }
    end_round(ctx);
    if (me == 1) CHECK_EQUAL(stamp, first[WORDS - 1]);
    shmem_barrier_all();
}

/* The reader uses another connection, which nothing but the quiet orders. */
static void quiet_completes(shmem_ctx_t ctx, shmem_ctx_t reader, enum kind kind) {
    subject = "write, quiet, read";
    stamp++;
    if (me == 0) {
        write_last(ctx, kind, first, source[0], stamp);
        shmem_ctx_quiet(ctx);
        CHECK_EQUAL(stamp, shmem_ctx_long_g(reader, &first[WORDS - 1], 1));
    }
    shmem_barrier_all();
}

static void signal_follows(shmem_ctx_t ctx, size_t words) {
    subject = "put with signal";
    source[0][words - 1] = ++stamp;
    if (me == 0) {
        shmem_ctx_long_put_signal(ctx, first, source[0], words, &signal_word, stamp, SHMEM_SIGNAL_SET, 1);
    } else if (me == 1) {
        shmem_signal_wait_until(&signal_word, SHMEM_CMP_EQ, stamp);
        CHECK_EQUAL(stamp, first[words - 1]);
    }
    end_round(ctx);
}

int main(void) {
    begin();
    first = NEW(long, WORDS), second = NEW(long, WORDS);
    shmem_ctx_t contexts[2] = {SHMEM_CTX_DEFAULT};
    CHECK_EQUAL(0, shmem_ctx_create(SHMEM_CTX_PRIVATE, &contexts[1]));
    for (int c = 0; c < 2; c++) {
        /* These come first, since a fence behind a lone put makes the next ones join batches. */
        for (int round = 0; round < 3 * KINDS; round++)
            quiet_completes(contexts[c], contexts[!c], round % KINDS);
        for (int pair = 0; pair < 2 * KINDS * KINDS; pair++)
            fence_orders(contexts[c], pair / KINDS % KINDS, pair % KINDS);
        for (size_t words = 1; words <= WORDS; words *= 4) signal_follows(contexts[c], words);
    }
    shmem_ctx_destroy(contexts[1]);
    return finish();
}
