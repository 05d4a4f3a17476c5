/* Every wait and test, for every type: the answers for each comparison and mask, blocking until
 * another PE writes, and fairness. */
#include "../support/types.h"

enum { N = 4, ALL = (1 << N) - 1 };

static const int comparisons[] = {SHMEM_CMP_EQ, SHMEM_CMP_NE, SHMEM_CMP_GT,
                                  SHMEM_CMP_GE, SHMEM_CMP_LT, SHMEM_CMP_LE};

/* Any non-zero status excludes its element. The table is const, so a write to it would crash. */
static const int statuses[][N] = {{0, 0, 0, 0}, {0, 1, 0, -7}, {2, 0, 1, 1}, {1, 1, 1, 1}};
static const struct selection {
    size_t count;
    const int *status;
    unsigned included;
} selections[] = {{N, NULL, ALL},      {N, statuses[0], ALL}, {N, statuses[1], 5}, {N, statuses[2], 2},
                  {N, statuses[3], 0}, {2, NULL, 3},          {0, NULL, 0}};

static uint64_t static_words[N];
static size_t indices[N];

#define HOLDS(x, cmp, y)                \
    ((cmp) == SHMEM_CMP_EQ   ? (x) == (y) \
     : (cmp) == SHMEM_CMP_NE ? (x) != (y) \
     : (cmp) == SHMEM_CMP_GT ? (x) > (y)  \
     : (cmp) == SHMEM_CMP_GE ? (x) >= (y) \
     : (cmp) == SHMEM_CMP_LT ? (x) < (y)  \
                             : (x) <= (y))

static bool is_one_of(unsigned matching, size_t index) {
    return matching == 0 ? index == SIZE_MAX : index < N && (matching >> index & 1);
}

static bool lists_exactly(unsigned matching, size_t count) {
    unsigned listed = 0;
    if (count != (size_t)__builtin_popcount(matching)) return false;
    for (size_t i = 0; i < count; i++) listed |= indices[i] < N ? 1u << indices[i] : ~0u;
    return listed == matching;
}

/* A wait is called only where it must return at once. */
#define CHECK_FORMS(name, tail, limit_of_i, limits)                                                 \
    for (const struct selection *s = selections; s < selections + LENGTH(selections); s++) {        \
        unsigned matching = 0;                                                                      \
        for (int i = 0; i < N; i++) matching |= HOLDS(words[i], cmp, limit_of_i) << i & s->included; \
        CHECK_EQUAL(matching == s->included,                                                        \
                    TYPED(name, test_all##tail, words, s->count, s->status, cmp, limits));          \
        CHECK(is_one_of(matching,                                                                   \
                        TYPED(name, test_any##tail, words, s->count, s->status, cmp, limits)));     \
        CHECK(lists_exactly(matching, TYPED(name, test_some##tail, words, s->count, indices,        \
                                            s->status, cmp, limits)));                              \
        if (matching == s->included)                                                                \
            TYPED(name, wait_until_all##tail, words, s->count, s->status, cmp, limits);             \
        if (matching == 0 && s->included != 0) continue;                                            \
        CHECK(is_one_of(matching, TYPED(name, wait_until_any##tail, words, s->count, s->status,     \
                                        cmp, limits)));                                             \
        CHECK(lists_exactly(matching, TYPED(name, wait_until_some##tail, words, s->count, indices,  \
                                            s->status, cmp, limits)));                              \
    }

/* -1 tells signed from unsigned, and the last value differs from 5 only in the top bits. */
#define EACH_COMPARISON(name, T, checks)                                              \
    {                                                                                 \
        const T values[N] = {(T)-1, 1, 5, (T)(((T)1 << (8 * sizeof(T) - 2)) + 5)};    \
        T *words = (T *)static_words;                                                 \
        subject = #name;                                                              \
        memcpy(words, values, sizeof values);                                         \
        for (size_t c = 0; c < LENGTH(comparisons); c++)                              \
            for (int v = 0; v < N; v++) {                                             \
                int cmp = comparisons[c];                                             \
                checks                                                                \
            }                                                                         \
    }

#define TEST_SCALAR_ANSWERS(name, T)                                                  \
    EACH_COMPARISON(name, T, for (int i = 0; i < N; i++) {                            \
        bool holds = HOLDS(words[i], cmp, values[v]);                                 \
        CHECK_EQUAL(holds, TYPED(name, test, &words[i], cmp, values[v]));             \
        if (holds) TYPED(name, wait_until, &words[i], cmp, values[v]);                \
    })

#define TEST_SET_ANSWERS(name, T)                                     \
    EACH_COMPARISON(name, T, T limits[N];                             \
                    for (int i = 0; i < N; i++) limits[i] = values[(i * v + v) % N]; \
                    CHECK_FORMS(name, , values[v], values[v])         \
                    CHECK_FORMS(name, _vector, limits[i], limits))

/* Zeroed words that nothing has used. PE 0 writes late, so that PE 1 does have to wait. */
static uint64_t *unused_words;

static void *take_words(void) {
    if (me == 0) nap_ms(1);
    return (unused_words += N) - N;
}

#define AFTER_SETTING(name, T, which, checks)                                    \
    {                                                                            \
        T *words = (T *)take_words();                                            \
        for (int i = 0; i < N; i++)                                              \
            if ((which) >> i & 1) shmem_##name##_atomic_set(&words[i], 9, next); \
        checks;                                                                  \
    }

#define BLOCKING_FORMS(name, T, tail, limits)                                                        \
    AFTER_SETTING(name, T, ALL,                                                                      \
                  TYPED(name, wait_until_all##tail, words, N, NULL, SHMEM_CMP_EQ, limits);           \
                  CHECK(words[0] == 9 && words[1] == 9 && words[2] == 9 && words[3] == 9))           \
    AFTER_SETTING(name, T, 4,                                                                        \
                  CHECK_EQUAL(2, TYPED(name, wait_until_any##tail, words, N, NULL, SHMEM_CMP_EQ, limits))) \
    AFTER_SETTING(name, T, 8,                                                                        \
                  CHECK(lists_exactly(8, TYPED(name, wait_until_some##tail, words, N, indices, NULL, \
                                               SHMEM_CMP_EQ, limits))))

#define TEST_BLOCKING(name, T)                                                                       \
    {                                                                                                \
        const T nines[N] = {9, 9, 9, 9};                                                             \
        subject = #name;                                                                             \
        BLOCKING_FORMS(name, T, , 9)                                                                 \
        BLOCKING_FORMS(name, T, _vector, nines)                                                      \
        AFTER_SETTING(name, T, 1, TYPED(name, wait_until, words, SHMEM_CMP_GT, 8); CHECK_EQUAL(9, *words)) \
    }

/* Older programs wake a waiter with a plain put. */
#define WOKEN_BY_PUT(name, T, wait)       \
    {                                     \
        T *word = (T *)take_words();      \
        shmem_##name##_p(word, 9, next);  \
        wait;                             \
        CHECK_EQUAL(9, *word);            \
    }
#define TEST_OLD_WAIT(name, T) WOKEN_BY_PUT(name, T, shmem_##name##_wait(word, 0))

static void test_woken_by_puts(void) {
    subject = "woken by a put";
    OLD_INTEGER_TYPES(TEST_OLD_WAIT)
    WOKEN_BY_PUT(long, long, shmem_wait(word, 0))
    WOKEN_BY_PUT(long, long, (shmem_wait_until)(word, SHMEM_CMP_EQ, 9))
    WOKEN_BY_PUT(short, short, TYPED(short, wait_until, word, SHMEM_CMP_EQ, 9))
    WOKEN_BY_PUT(ushort, unsigned short, TYPED(ushort, wait_until, word, SHMEM_CMP_EQ, 9))
}

/* Calls on two arrays take turns, which defeats one shared cursor that steps by one. */
static void test_any_is_fair(void) {
    static int first[N], second[N];
    unsigned tested = 0, awaited = 0;
    subject = "fairness";
    for (int call = 0; call < 1000; call++) {
        tested |= 1u << TYPED(int, test_any, first, N, NULL, SHMEM_CMP_EQ, 0);
        awaited |= 1u << TYPED(int, wait_until_any, second, N, NULL, SHMEM_CMP_EQ, 0);
    }
    CHECK_EQUAL(ALL, tested);
    CHECK_EQUAL(ALL, awaited);
}

int main(void) {
    begin();
    unused_words = NEW(uint64_t, 128 * N);
    AMO_TYPES(TEST_SCALAR_ANSWERS)
    TEST_SCALAR_ANSWERS(short, short)
    TEST_SCALAR_ANSWERS(ushort, unsigned short)
    AMO_TYPES(TEST_SET_ANSWERS)
    TEST_SET_ANSWERS(short, short)
    TEST_SET_ANSWERS(ushort, unsigned short)
    AMO_TYPES(TEST_BLOCKING)
    test_woken_by_puts();
    test_any_is_fair();
    return finish();
}
