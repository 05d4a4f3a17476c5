/* Open MPI's and SGI's routines that the header in use has. With an argument it calls globalexit. */
#include "ring.h"
#include <shmemx.h>

static long sync[SHMEM_SYNC_SIZE];

/* Negative, with bits in both halves, so that a routine of the wrong width or sign changes it. */
#define PATTERN(T, salt) ((T)(0x9a5bc3d1e7f48c96u ^ (uint64_t)(salt) * 0x0101010101010101u))

/* The second word must stay 0. */
#define ON_NEXT(T, steps)                                      \
    {                                                          \
        static T word[2];                                      \
        T now = 0, a = PATTERN(T, 1), b = PATTERN(T, 6), got[2]; \
        steps;                                                 \
        shmem_quiet();                                         \
        shmem_getmem(got, word, sizeof got, next);             \
        CHECK(got[0] == now && got[1] == 0);                   \
    }

#define STEP(call, after) call; shmem_quiet(); now = (after)
#define FETCH(call, after) CHECK((call) == now); now = (after)

/* What follows `T` is the arguments up to the word. */
#define BITWISE(prefix, T, ...)                                                  \
    ON_NEXT(T, STEP(prefix##_atomic_or(__VA_ARGS__, a, next), now | a);          \
            FETCH(prefix##_atomic_fetch_or(__VA_ARGS__, b, next), now | b);      \
            STEP(prefix##_atomic_and(__VA_ARGS__, a, next), now & a);            \
            FETCH(prefix##_atomic_fetch_xor(__VA_ARGS__, b, next), now ^ b);     \
            FETCH(prefix##_atomic_fetch_and(__VA_ARGS__, b, next), now & b);     \
            STEP(prefix##_atomic_xor(__VA_ARGS__, b, next), now ^ b);            \
            STEP(prefix##_atomic_or(__VA_ARGS__, a, next), now | a))

#define SIGNED_BITWISE(name, T) BITWISE(shmem_##name, T, word) BITWISE(shmem_ctx_##name, T, SHMEM_CTX_DEFAULT, word)

#define VALUES(name, T) \
    ON_NEXT(T, STEP(shmemx_##name##_p(word, a, next), a); CHECK(shmemx_##name##_g(word, next) != b); \
            FETCH(shmemx_##name##_g(word, next), a))

#define WORDS(name, T)                                                                  \
    ON_NEXT(T, STEP(shmemx_##name##_set(word, a, next), a);                             \
            FETCH(shmemx_##name##_fetch(word, next), now);                              \
            FETCH(shmemx_##name##_swap(word, b, next), b);                              \
            FETCH(shmemx_##name##_cswap(word, a, 7, next), now);                        \
            FETCH(shmemx_##name##_cswap(word, b, a, next), a);                          \
            FETCH(shmemx_##name##_finc(word, next), now + 1);                           \
            STEP(shmemx_##name##_inc(word, next), now + 1);                             \
            FETCH(shmemx_##name##_fadd(word, -3, next), now - 3);                       \
            STEP(shmemx_##name##_add(word, -5, next), now - 5))                         \
    {                                                                                   \
        static T flags[2];                                                              \
        shmemx_##name##_set(&flags[0], -2, next);                                       \
        shmem_##name##_wait(&flags[0], 0);                                              \
        shmemx_##name##_set(&flags[1], -2, next);                                       \
        shmemx_##name##_wait_until(&flags[1], SHMEM_CMP_LT, 0);                         \
        CHECK(flags[0] == -2 && flags[1] == -2);                                        \
    }

#define OPERAND(T, pe, i) ((T)(((pe) % 2 ? -3 : 6) + (pe) + (i)))
#define REDUCE(T, fold, call)                                        \
    {                                                                \
        static T source[2], dest[3];                                 \
        source[0] = OPERAND(T, me, 0), source[1] = OPERAND(T, me, 1); \
        call;                                                        \
        for (int i = 0; i < 2; i++) {                                \
            T a = OPERAND(T, 0, i);                                  \
            for (int pe = 1; pe < npes; pe++) {                      \
                T b = OPERAND(T, pe, i);                             \
                a = (T)(fold);                                       \
            }                                                        \
            CHECK(dest[i] == a && dest[2] == 0);                     \
        }                                                            \
    }
#define TO_ALL(name, T, op, fold) REDUCE(T, fold, shmem_##name##_##op##_to_all(dest, source, 2, 0, 0, npes, NULL, sync))
#define ON_TEAM(name, T, op, fold) REDUCE(T, fold, shmem_##name##_##op##_reduce(SHMEM_TEAM_WORLD, dest, source, 2))
#define BIT_FOLDS(X, name, T) X(name, T, and, a & b) X(name, T, or, a | b) X(name, T, xor, a ^ b)
#define ALL_FOLDS(name, T)                                                \
    BIT_FOLDS(TO_ALL, name, T) TO_ALL(name, T, sum, a + b) TO_ALL(name, T, prod, a * b) \
    TO_ALL(name, T, min, a < b ? a : b) TO_ALL(name, T, max, a > b ? a : b)

static void test_atomics(void) {
    SIGNED_BITWISE(int, int) SIGNED_BITWISE(long, long) SIGNED_BITWISE(longlong, long long)
    BITWISE(shmemx_int32, int32_t, word) BITWISE(shmemx_int64, int64_t, word)
    BITWISE(shmemx_uint32, uint32_t, word) BITWISE(shmemx_uint64, uint64_t, word)
    VALUES(int16, int16_t) VALUES(int32, int32_t) VALUES(int64, int64_t)
    WORDS(int32, int32_t) WORDS(int64, int64_t)
#if !OPEN_MPI
    ON_NEXT(long, FETCH((shmem_swap)(word, a, next), a); FETCH((shmem_swap)(word, b, next), b))
#endif
}

static void test_reductions(void) {
    ALL_FOLDS(int16, int16_t) ALL_FOLDS(int32, int32_t) ALL_FOLDS(int64, int64_t)
#if OPEN_MPI != 4
    BIT_FOLDS(ON_TEAM, int, int) BIT_FOLDS(ON_TEAM, longlong, long long)
#endif
#if !OPEN_MPI
    BIT_FOLDS(ON_TEAM, short, short) BIT_FOLDS(ON_TEAM, long, long)
#endif
}

static void test_alltoall(void) {
    static long arrived;
#if OPEN_MPI == 5
    int *blocks = shmem_malloc(2 * npes * sizeof(int));
#else
    int *blocks = shmemx_malloc_with_hint(2 * npes * sizeof(int), SHMEM_HINT_ATOMICS);
#endif
    for (int pe = 0; pe < npes; pe++) blocks[npes + pe] = 100 * me + pe + 1;
    shmemx_alltoall_global_nb(blocks, blocks + npes, sizeof(int), &arrived);
    shmem_long_wait_until(&arrived, SHMEM_CMP_EQ, npes);
    for (int pe = 0; pe < npes; pe++) CHECK(blocks[pe] == 100 * pe + me + 1);
    shmem_free(blocks);
}

static void test_sync_and_caches(void) {
    static int inbox;
    shmem_clear_cache_inv();
    shmem_set_cache_inv();
    shmem_clear_cache_line_inv(&inbox);
    shmem_set_cache_line_inv(&inbox);
    shmem_int_p(&inbox, me + 1, next);
#if OPEN_MPI == 4
    shmem_barrier_all();
#else
    shmem_sync_deprecated(0, 0, npes, sync);
#endif
    shmem_udcflush();
    shmem_udcflush_line(&inbox);
    CHECK(inbox == previous + 1);
}

int main(int argc, char **argv) {
    (void)argv;
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++) sync[i] = SHMEM_SYNC_VALUE;
    begin();
    CHECK(my_pe() == me && num_pes() == npes);
    if (argc > 1 && me == 0) globalexit(7);
    test_atomics();
    test_reductions();
    test_alltoall();
    test_sync_and_caches();
    return finish();
}
