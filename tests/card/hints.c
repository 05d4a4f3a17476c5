/* Which blocks the hint gives to the card, and where they lie. The heap has HEAP bytes.
 * The argument is the narrowest width that the card has. */
#include "card_use.h"

#define HEAP (4 * MIB)

static void check_route(void *word, bool by_card) {
    for (int pe = 0; pe < npes; pe++) CHECK_EQUAL(by_card, uses_card(word, pe));
}

static void test_only_the_block(int narrowest) {
    static long static_word;
    subject = "only the block";
    long *before = NEW(long, 1), *hinted = hinted_block(KIB), *after = NEW(long, 1);
    long *for_signals = shmem_malloc_with_hints(sizeof(long), SHMEM_MALLOC_SIGNAL_REMOTE);
    check_route(hinted, true);
    check_route(&hinted[KIB / sizeof(long) - 1], true);
    long *others[] = {&static_word, before, after, for_signals};
    for (size_t i = 0; i < LENGTH(others); i++) check_route(others[i], false);

    subject = "narrow words";
    for (int pe = 0; pe < npes; pe++) {
        long posted = card_atomics();
        shmem_int_atomic_fetch_inc((int *)&hinted[1], pe);
        CHECK_EQUAL(narrowest == 4, card_atomics() > posted);
    }
    shmem_barrier_all();
    CHECK_EQUAL(npes, hinted[1]);
    for (size_t i = 1; i < LENGTH(others); i++) shmem_free(others[i]);
    shmem_free(hinted);
}

static void test_the_heap_stays_whole(void) {
    subject = "the rest of the heap";
    void *hinted = hinted_block(64), *rest = NEW(char, HEAP - 64);
    check_route((char *)rest + HEAP - 72, false);
    CHECK(shmem_malloc_with_hints(1, SHMEM_MALLOC_ATOMICS_REMOTE) == NULL);
    CHECK(shmem_malloc_with_hints(SIZE_MAX, me ? SHMEM_MALLOC_ATOMICS_REMOTE : 0) == NULL);
    check_route(hinted, true);
    shmem_free(rest);

    subject = "blocks that overlap in time";
    char *top = hinted;
    for (int round = 0; round < 10; round++) {
        char *newer = hinted_block(64);
        CHECK(newer >= top - 64);
        shmem_free(hinted);
        hinted = newer;
    }
    shmem_free(hinted);
}

static void test_a_plain_block_in_a_gap(void) {
    subject = "a gap";
    char *first = hinted_block(64), *second = hinted_block(64), *third = hinted_block(64);
    shmem_free(second);
    char *plain = NEW(char, 64);
    CHECK(plain == second);
    check_route(plain, false);
    check_route(first, true);
    check_route(third, true);
    shmem_free(first);
    shmem_free(third);
    shmem_free(plain);
}

static void test_realloc(void) {
    subject = "realloc";
    long *old = hinted_block(64);
    *old = 7;
    long *grown = shmem_realloc(old, MIB), *last = &grown[MIB / sizeof(long) - 1];
    CHECK(grown != NULL && grown != old && *grown == 7);
    check_route(grown, true);
    check_route(last, true);
    CHECK(shmem_realloc(grown, 2 * HEAP) == NULL);
    check_route(last, true);
    CHECK(shmem_realloc(grown, 64) == grown);
    check_route(grown, true);
    long *freed = NEW(long, MIB / sizeof(long));
    CHECK(freed == grown + 8);
    check_route(freed, false);
    check_route(old, false);
    shmem_free(freed);
    shmem_free(grown);
}

static void test_uneven_hints(void) {
    subject = "uneven hints";
    void *block = me == 1 ? shmem_malloc_with_hints(64, SHMEM_MALLOC_ATOMICS_REMOTE) : shmem_malloc(64);
    check_route(block, true);
    shmem_free(block);
    block = me == 1 ? shmem_malloc_with_hints(64, SHMEM_MALLOC_ATOMICS_REMOTE) : shmem_malloc(128);
    check_route(block, false);
    shmem_free(block);
}

int main(int argc, char **argv) {
    begin();
    CHECK(argc == 2);
    test_only_the_block(atoi(argv[1]));
    test_the_heap_stays_whole();
    test_a_plain_block_in_a_gap();
    test_realloc();
    test_uneven_hints();
    return finish();
}
