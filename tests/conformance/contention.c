/* Atomics on one word from its owner, its neighbours and remote PEs exclude each other. */
#include "../support/check.h"

static long static_word;

static void restart(const char *name, long *word) {
    subject = name;
    shmem_barrier_all();
    *word = 0;
    shmem_barrier_all();
}

/* Every ticket is drawn exactly once, whichever call and context draws it. */
static void test_tickets(long *word, int owner, shmem_ctx_t ctx) {
    int count = rounds(90), total = count * npes;
    int *drawn = NEW(int, total);
    restart("tickets", word);
    for (int i = 0; i < count; i++) {
        long ticket = 0, seen;
        if (i % 3 == 0) {
            ticket = shmem_long_atomic_fetch_inc(word, owner);
        } else if (i % 3 == 1) {
            shmem_ctx_long_atomic_fetch_add_nbi(ctx, &ticket, word, 1, owner);
            shmem_ctx_quiet(ctx);
        } else {
            while ((seen = shmem_long_atomic_compare_swap(word, ticket, ticket + 1, owner)) != ticket) ticket = seen;
        }
        CHECK(0 <= ticket && ticket < total);
        shmem_int_atomic_inc(&drawn[ticket], 0);
    }
    shmem_barrier_all();
    for (int ticket = 0; ticket < total && me == 0; ticket++) CHECK_EQUAL(1, drawn[ticket]);
    shmem_free(drawn);
}

/* Nearby PEs are far faster than remote ones, so they keep adding until the last PE is done. */
static void test_near_and_far(long *word, int owner) {
    static long finished, added, total;
    bool near = shmem_ptr(word, owner) != NULL;
    restart("near and far", word);
    finished = 0;
    shmem_barrier_all();
    for (added = 0; added < rounds(100); added++)
        added % 2 ? shmem_long_atomic_inc(word, owner) : (void)shmem_long_atomic_fetch_inc(word, owner);
    shmem_fence();
    shmem_long_atomic_inc(&finished, owner);
    for (; near && shmem_long_atomic_fetch(&finished, owner) < npes; added++) {
        shmem_long_atomic_inc(word, owner);
        if (added % 20000 == 0) nap_ms(1);
    }
    shmem_barrier_all();
    CHECK_EQUAL(0, shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &total, &added, 1));
    CHECK_EQUAL(total, shmem_long_atomic_fetch(word, owner));
}

/* Swaps lose no value: what was taken out, plus what is left, is what was put in. */
static void test_swaps(long *word, int owner) {
    static long balance, total;
    restart("swaps", word);
    balance = 0;
    for (int i = 0; i < rounds(40); i++) {
        long value = wide(me, i) % 1000000;
        balance += value - shmem_long_atomic_swap(word, value, owner);
    }
    shmem_barrier_all();
    CHECK_EQUAL(0, shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &total, &balance, 1));
    CHECK_EQUAL(total, shmem_long_atomic_fetch(word, owner));
}

/* Each PE owns one bit of a 32-bit word, and always finds it as it left it. */
static void test_bits(void) {
    static uint32_t bits;
    uint32_t mine = (uint32_t)1 << me % 32;
    subject = "bits";
    for (int i = 0; i < rounds(20) && me < 32; i++) {
        CHECK(!(shmem_uint32_atomic_fetch_or(&bits, mine, 0) & mine));
        CHECK(shmem_uint32_atomic_fetch_and(&bits, ~mine, 0) & mine);
        CHECK(!(shmem_uint32_atomic_fetch_xor(&bits, mine, 0) & mine));
        CHECK(shmem_uint32_atomic_fetch_xor(&bits, mine, 0) & mine);
    }
}

int main(void) {
    shmem_ctx_t ctx;
    begin();
    long *heap_word = NEW(long, 1);
    CHECK_EQUAL(0, shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx));
    test_tickets(heap_word, 0, ctx);
    test_near_and_far(heap_word, 0);
    test_near_and_far(&static_word, npes - 1);
    test_swaps(&static_word, npes / 2);
    test_bits();
    shmem_ctx_destroy(ctx);
    return finish();
}
