/* Every atomic operation, for every type. Each PE is alone on one word of the next PE, so it knows
 * each value that it must fetch. */
#include "../support/pattern.h"
#include "../support/route.h"

/* The word in the middle is the target; the bytes around it must not change. */
static uint64_t static_cells[3], *heap_cells, *cells;

static void *prepare(const char *name, const void *first, size_t bytes) {
    uint64_t image[3];
    subject = name;
    cells = (uint64_t *)heap_or_static(heap_cells, static_cells);
    memset(image, GAP, sizeof image);
    memcpy(&image[1], first, bytes);
    shmem_putmem(cells, image, sizeof image, next);
    shmem_quiet();
    return &cells[1];
}

static void check_last(const void *last, size_t bytes) {
    uint64_t image[3];
    shmem_ctx_quiet(ctx);
    shmem_getmem(image, cells, sizeof image, next);
    CHECK(memcmp(&image[1], last, bytes) == 0);
    memset(&image[1], GAP, bytes);
    CHECK(holds_only(image, sizeof image, GAP));
}

/* `now` follows the word. Operands are small enough that no sum overflows. */
#define SEQUENCE(name, T, steps)                                                      \
    {                                                                                 \
        T now = (T)wide(me, 0) / 8, a = (T)wide(me, 1) / 8, b = (T)wide(me, 2) / 8;   \
        T *word = (T *)prepare(#name, &now, sizeof now);                              \
        steps;                                                                        \
        check_last(&now, sizeof now);                                                 \
    }

#define FETCHING(name, op, after, ...) \
    (CHECK_EQUAL(now, ROUTED(name, op, __VA_ARGS__, target)), now = (after), shmem_ctx_fence(ctx))
#define UPDATING(name, op, after, ...) \
    (ROUTED(name, op, __VA_ARGS__, target), now = (after), shmem_ctx_fence(ctx))
#define FETCHING_NBI(name, T, op, after, ...)                \
    do {                                                     \
        T fetched[2] = {1, 1};                               \
        ROUTED(name, op, &fetched[0], __VA_ARGS__, target);  \
        shmem_ctx_quiet(ctx);                                \
        CHECK_EQUAL(now, fetched[0]);                        \
        CHECK_EQUAL(1, fetched[1]);                          \
        now = (after);                                       \
    } while (0)

#define TEST_EXCHANGE(name, T)                                            \
    SEQUENCE(name, T,                                                     \
             FETCHING(name, atomic_fetch, now, (const T *)word);          \
             UPDATING(name, atomic_set, a, word, a);                      \
             FETCHING_NBI(name, T, atomic_fetch_nbi, now, word);          \
             FETCHING(name, atomic_swap, b, word, b);                     \
             FETCHING_NBI(name, T, atomic_swap_nbi, a, word, a))

#define TEST_ARITHMETIC(name, T)                                                    \
    SEQUENCE(name, T,                                                               \
             FETCHING(name, atomic_compare_swap, now, word, (T)(now + 1), a);       \
             FETCHING(name, atomic_compare_swap, a, word, now, a);                  \
             FETCHING_NBI(name, T, atomic_compare_swap_nbi, now, word, (T)~now, b); \
             FETCHING_NBI(name, T, atomic_compare_swap_nbi, b, word, now, b);       \
             UPDATING(name, atomic_inc, now + 1, word);                             \
             FETCHING(name, atomic_fetch_inc, now + 1, word);                       \
             FETCHING_NBI(name, T, atomic_fetch_inc_nbi, now + 1, word);            \
             UPDATING(name, atomic_add, now + a, word, a);                          \
             FETCHING(name, atomic_fetch_add, now + b, word, b);                    \
             FETCHING_NBI(name, T, atomic_fetch_add_nbi, now + a, word, a))

/* Alternating the operators keeps the word from settling at all zeros or all ones. */
#define TEST_BITWISE(name, T)                                                                \
    SEQUENCE(name, T,                                                                        \
             T c = (T)wide(me, 3);                                                           \
             UPDATING(name, atomic_or, now | a, word, a);                                    \
             FETCHING(name, atomic_fetch_and, now & b, word, b);                             \
             FETCHING_NBI(name, T, atomic_fetch_xor_nbi, now ^ c, word, c);                  \
             UPDATING(name, atomic_and, now & a, word, a);                                   \
             FETCHING(name, atomic_fetch_xor, now ^ b, word, b);                             \
             FETCHING_NBI(name, T, atomic_fetch_or_nbi, now | c, word, c);                   \
             UPDATING(name, atomic_xor, now ^ a, word, a);                                   \
             FETCHING(name, atomic_fetch_or, now | b, word, b);                              \
             FETCHING_NBI(name, T, atomic_fetch_and_nbi, now & c, word, c))

#define TEST_OLD_EXCHANGE(name, T)                                       \
    SEQUENCE(name, T,                                                    \
             TYPED(name, set, word, a, next);                            \
             shmem_fence();                                              \
             CHECK_EQUAL(a, TYPED(name, fetch, (const T *)word, next));  \
             CHECK_EQUAL(a, TYPED(name, swap, word, b, next));           \
             now = b)

#define TEST_OLD_ARITHMETIC(name, T)                                            \
    SEQUENCE(name, T,                                                           \
             CHECK_EQUAL(now, TYPED(name, cswap, word, (T)(now + 1), b, next)); \
             CHECK_EQUAL(now, TYPED(name, cswap, word, now, a, next));          \
             CHECK_EQUAL(a, TYPED(name, finc, word, next));                     \
             CHECK_EQUAL(a + 1, TYPED(name, fadd, word, b, next));              \
             TYPED(name, inc, word, next);                                      \
             TYPED(name, add, word, a, next);                                   \
             now = 2 * a + b + 2)

static void test_all(void) {
    AMO_TYPES(TEST_EXCHANGE)
    AMO_FLOAT_TYPES(TEST_EXCHANGE)
    AMO_TYPES(TEST_ARITHMETIC)
    BITWISE_AMO_TYPES(TEST_BITWISE)
    if (ctx != SHMEM_CTX_DEFAULT) return;
    OLD_AMO_TYPES(TEST_OLD_EXCHANGE)
    AMO_FLOAT_TYPES(TEST_OLD_EXCHANGE)
    OLD_AMO_TYPES(TEST_OLD_ARITHMETIC)
}

int main(void) {
    begin();
    heap_cells = NEW(uint64_t, 3);
    on_both_routes(test_all);
    return finish();
}
