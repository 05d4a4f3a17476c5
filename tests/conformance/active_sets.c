/* The deprecated collectives, on the world and on strided subsets that the other PEs never call. */
#include "movement.h"
#include "reduction.h"
#include "../support/types.h"

static long syncs[2][SHMEM_SYNC_SIZE];
static void *works[2];

static void check_restored(const long *sync) {
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++) CHECK_EQUAL(SHMEM_SYNC_VALUE, sync[i]);
}

#define SET_MOVEMENT(kind, bits, count, op, ...)                                          \
    MOVEMENT(kind, bits / 8, count,                                                       \
             shmem_##op##bits(move.dest, move.source, __VA_ARGS__, ACTIVE_SET, syncs[0])); \
    check_restored(syncs[0])

#define SET_MOVEMENTS(bits, count)                                              \
    SET_MOVEMENT(BROADCAST, bits, count, broadcast, move.own_count, move.root); \
    SET_MOVEMENT(COLLECT, bits, count, collect, move.own_count);                \
    SET_MOVEMENT(FCOLLECT, bits, count, fcollect, move.own_count);              \
    SET_MOVEMENT(ALLTOALL, bits, count, alltoall, move.own_count);              \
    SET_MOVEMENT(ALLTOALLS, bits, count, alltoalls, DST, SST, move.own_count)

/* The call in place follows the other at once, so it has its own pSync and pWrk. */
#define ON_SET(name, op, dest, source)                                                      \
    do {                                                                                    \
        int which = dest == reduction.in_place;                                             \
        shmem_##name##_##op(dest, source, (int)count, ACTIVE_SET, works[which], syncs[which]); \
        check_restored(syncs[which]);                                                       \
    } while (0)

#define TEST_INTEGER(name, T)                    \
    BITWISE_REDUCTIONS(ON_SET, name, T, to_all)  \
    ORDERING_REDUCTIONS(ON_SET, name, T, to_all) \
    ARITHMETIC_REDUCTIONS(ON_SET, name, T, to_all, INTEGER_TERM, FACTOR)
#define TEST_REAL(name, T)                       \
    ORDERING_REDUCTIONS(ON_SET, name, T, to_all) \
    ARITHMETIC_REDUCTIONS(ON_SET, name, T, to_all, REAL_TERM, FACTOR)
#define TEST_COMPLEX(name, T) ARITHMETIC_REDUCTIONS(ON_SET, name, T, to_all, COMPLEX_TERM, COMPLEX_FACTOR)

/* One pSync serves back-to-back barriers, and each completes the puts before it. */
static void test_barrier(void) {
    static long sync[SHMEM_SYNC_SIZE], inbox[2];
    int right = group.start + ((group.rank + 1) % group.size << group.log_stride);
    int left = group.start + ((group.rank + group.size - 1) % group.size << group.log_stride);
    subject = "shmem_barrier";
    clear_sync_array(sync);
    sync_group();
    for (int round = 0; round < rounds(20); round++) {
        shmem_long_p(&inbox[round % 2], wide(me, round), right);
        shmem_barrier(ACTIVE_SET, sync);
        CHECK_EQUAL(wide(left, round), inbox[round % 2]);
    }
    check_restored(sync);
}

static void test_set(int start, int log_stride, int size) {
    shmem_barrier_all();
    if (size == 0 || !use_active_set(start, log_stride, size)) return;
    test_barrier();
    SET_MOVEMENTS(32, 3);
    SET_MOVEMENTS(64, 40);
    ARITHMETIC_REDUCTIONS(ON_SET, long, long, to_all, INTEGER_TERM, FACTOR)
}

int main(void) {
    clear_sync_array(syncs[0]);
    clear_sync_array(syncs[1]);
    begin();
    move.dest = NEW(unsigned char, movement_bytes(8, 40));
    move.source = NEW(unsigned char, movement_bytes(8, 40));
    reduction.count = npes + 1;
    allocate_reduction(reduction.count * sizeof(long double));
    for (int i = 0; i < 2; i++)
        works[i] = NEW(long double, MAX(reduction.count / 2 + 1, SHMEM_REDUCE_MIN_WRKDATA_SIZE));

    use_active_set(0, 0, npes);
    OLD_INTEGER_TYPES(TEST_INTEGER)
    FLOAT_TYPES(TEST_REAL)
    COMPLEX_TYPES(TEST_COMPLEX)
    SET_MOVEMENTS(64, 0);

    test_set(0, 0, npes);
    test_set(1, 0, npes - 1);
    test_set(1, 1, npes / 2);
    test_set(0, 2, (npes + 3) / 4);
    return finish();
}
