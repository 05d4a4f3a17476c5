/* What Sandia's and Open MPI's headers offer beside their functions. It is built as C and as C++. */
#include "ring.h"
#include <shmemx.h>
#include <unistd.h>

#define OLD_ATOMICS(T, NAME)                                                      \
    {                                                                             \
        static T word;                                                            \
        const T top = (T)((T)1 << (8 * sizeof(T) - 2));                           \
        NAME(set)(&word, top, next);                                              \
        shmem_quiet();                                                            \
        CHECK(NAME(swap)(&word, top + 1, next) == top);                           \
        CHECK(NAME(cswap)(&word, top + 1, top + 2, next) == top + 1);             \
        CHECK(NAME(finc)(&word, next) == top + 2);                                \
        CHECK(NAME(fadd)(&word, (T)4, next) == top + 3);                          \
        NAME(inc)(&word, next);                                                   \
        NAME(add)(&word, (T)8, next);                                             \
        shmem_quiet();                                                            \
        CHECK(NAME(fetch)(&word, next) == top + 16);                              \
    }

#define GENERIC(name) shmem_##name
#define OF_UINT(name) shmem_uint_##name
#define OF_SIZE(name) shmem_size_##name
#define OF_INT64(name) shmem_int64_##name

static void test_bitwise_long_long(void) {
    static long long word, all;
    CHECK(shmem_atomic_fetch_or(&word, 6LL << 40, next) == 0);
    CHECK(shmem_atomic_fetch_and(SHMEM_CTX_DEFAULT, &word, 3LL << 40, next) == 6LL << 40);
    shmem_atomic_xor(&word, 1LL << next, next);
    shmem_barrier_all();
    CHECK(shmem_or_reduce(SHMEM_TEAM_WORLD, &all, &word, 1) == 0 && all == (2LL << 40) + (1 << npes) - 1);
}

static void test_adopted_names(void) {
    static int blocks[4], one = 1, before;
    static uint64_t signal;
    const int pair[2] = {me, -me};
    shmemx_ibput(blocks, pair, 2, 1, 1, 2, next);
    shmemx_int_ibput(blocks + 1, pair, 2, 1, 1, 2, me);
    shmemx_signal_add(&signal, 2, next);
    shmemx_ctx_signal_add(SHMEM_CTX_DEFAULT, &signal, 3, next);
    shmem_barrier_all();
    CHECK(blocks[0] == previous && blocks[1] == me && blocks[2] == -previous && blocks[3] == -me);
    CHECK(signal == 5);
    CHECK(shmemx_sum_exscan(SHMEMX_TEAM_NODE, &before, &one, 1) == 0 && before == me);
}

static void test_clock_and_name(void) {
#ifndef HAVE_SHMEMX_WTIME
#error "programs would define their own shmemx_wtime"
#endif
    char host[256];
    double start = shmemx_wtime();
    usleep(20000);
    double seconds = shmemx_wtime() - start;
    CHECK(seconds >= 0.02 && seconds < 19);
    CHECK(gethostname(host, sizeof host) == 0 && strcmp(shmemx_nodename(), host) == 0);
}

int main(void) {
    begin();
    OLD_ATOMICS(unsigned, GENERIC)
    OLD_ATOMICS(unsigned long, GENERIC)
    OLD_ATOMICS(unsigned long long, GENERIC)
    OLD_ATOMICS(unsigned, OF_UINT)
    OLD_ATOMICS(size_t, OF_SIZE)
    OLD_ATOMICS(int64_t, OF_INT64)
    test_bitwise_long_long();
    test_adopted_names();
    test_clock_and_name();
    return finish();
}
