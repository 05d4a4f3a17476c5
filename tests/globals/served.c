/* Every kind of call reaches globals, at sizes on both sides of a request's, while their owner computes. */
#include "common.h"
#include <shmemx.h>

enum { COUNT = 40000, MOST_PES = 16, ADDS = 200 };

static long source[COUNT], dest[COUNT], counter, done, lock, guarded;
static size_t offsets[MOST_PES], sizes[MOST_PES];
static uint64_t arrived;

static void transfers(size_t count) {
    shmem_long_put_signal(dest, source, count, &arrived, count, SHMEM_SIGNAL_SET, next);
    shmem_signal_wait_until(&arrived, SHMEM_CMP_EQ, count);
    for (size_t i = 0; i < count; i++) CHECK_EQUAL(wide(previous, i) >> 8, dest[i]);
    shmem_long_iget(dest, source, 2, 3, count / 3, next);
    for (size_t i = 0; i < count / 3; i++) CHECK_EQUAL(wide(next, 3 * i) >> 8, dest[2 * i]);
    shmem_barrier_all();
    shmem_long_iput(dest, source, 3, 2, count / 3, next);
    shmem_barrier_all();
    for (size_t i = 0; i < count / 3; i++) CHECK_EQUAL(wide(previous, 2 * i) >> 8, dest[3 * i]);
}

static long sum_to(int pes, size_t i) { return pes == 0 ? 0 : sum_to(pes - 1, i) + (wide(pes - 1, i) >> 8); }

#define STEP(call, count, expected)                                         \
    do {                                                                    \
        shmem_barrier_all();                                                \
        call;                                                               \
        for (size_t i = 0; i < (count); i++) CHECK_EQUAL(expected, dest[i]); \
    } while (0)

static void collectives(size_t count) {
    const shmem_team_t world = SHMEM_TEAM_WORLD;
    size_t block = (count + npes - 1) / npes;
    STEP(shmem_long_broadcast(world, dest, source, count, 1), count, wide(1, i) >> 8);
    STEP(shmem_long_broadcast(world, dest, dest, count, 0), count, wide(1, i) >> 8);
    STEP(shmem_long_sum_reduce(world, dest, source, count), count, sum_to(npes, i));
    memcpy(dest, source, sizeof dest);
    STEP(shmem_long_sum_reduce(world, dest, dest, count), count, sum_to(npes, i));
    STEP(shmem_long_sum_inscan(world, dest, source, count), count, sum_to(me + 1, i));
    STEP(shmem_long_fcollect(world, dest, source, block), count, wide(i / block, i % block) >> 8);
    STEP(shmem_long_alltoall(world, dest, source, block), count, wide(i / block, me * block + i % block) >> 8);
    for (int pe = 0; pe < npes; pe++) offsets[pe] = pe * block * sizeof(long), sizes[pe] = block * sizeof(long);
    memset(dest, 0, sizeof dest);
    STEP(shmemx_alltoallvmem(world, dest, offsets, sizes, source, offsets, sizes), count,
         wide(i / block, me * block + i % block) >> 8);
    memset(dest, 0, sizeof dest);
    STEP(for (int pe = 0; pe < npes; pe++) shmemx_long_acc(dest, source, 1, count, pe); shmem_barrier_all(), count,
         sum_to(npes, i));
    shmem_barrier_all();
}

int main(void) {
    begin();
    CHECK(npes <= MOST_PES);
    for (size_t i = 0; i < COUNT; i++) source[i] = wide(me, i) >> 8;
    shmem_barrier_all();
    for (size_t count = 3; count < COUNT; count *= 10) transfers(count), collectives(count);

    /* PE 0 makes no call that could serve another PE. */
    long own = 0;
    for (; me == 0 ? __atomic_load_n(&done, __ATOMIC_ACQUIRE) < npes - 1 : own < ADDS; own++)
        shmem_long_atomic_inc(&counter, 0);
    if (me != 0) shmem_quiet(), shmem_long_atomic_inc(&done, 0);
    else CHECK_EQUAL(own + ADDS * (npes - 1), counter);

    shmem_set_lock(&lock);
    shmem_long_p(&guarded, shmem_long_g(&guarded, 0) + 1, 0);
    shmem_clear_lock(&lock);
    shmem_barrier_all();
    CHECK_EQUAL(npes, shmem_long_g(&guarded, 0));
    return finish();
}
