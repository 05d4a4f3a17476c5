/* Every team reduction and scan, for every type, apart and in place. */
#include "reduction.h"
#include "../support/types.h"

#define TEST_BITWISE(name, T) BITWISE_REDUCTIONS(ON_TEAM, name, T, reduce)
#define TEST_ORDERING(name, T) ORDERING_REDUCTIONS(ON_TEAM, name, T, reduce)
#define TEST_ARITHMETIC(name, T, term, factor) \
    ARITHMETIC_REDUCTIONS(ON_TEAM, name, T, reduce, term, factor) SCANS(name, T, term)
#define TEST_INTEGER(name, T) TEST_ARITHMETIC(name, T, INTEGER_TERM, FACTOR)
#define TEST_REAL(name, T) TEST_ARITHMETIC(name, T, REAL_TERM, FACTOR)
#define TEST_COMPLEX(name, T) TEST_ARITHMETIC(name, T, COMPLEX_TERM, COMPLEX_FACTOR)

static void test_every_type(void) {
    BITWISE_REDUCE_TYPES(TEST_BITWISE)
    RMA_TYPES(TEST_ORDERING)
    INTEGER_TYPES(TEST_INTEGER)
    FLOAT_TYPES(TEST_REAL)
    COMPLEX_TYPES(TEST_COMPLEX)
}

static void test_one_type_on(shmem_team_t team) {
    if (!use_team(team)) return;
    TEST_INTEGER(long, long)
    subject = "zero counts";
    CHECK_EQUAL(0, shmem_long_sum_reduce(team, NULL, NULL, 0));
    CHECK_EQUAL(0, shmem_long_sum_inscan(team, NULL, NULL, 0));
    CHECK_EQUAL(0, shmem_long_sum_exscan(team, NULL, NULL, 0));
}

int main(void) {
    static long static_buffer[6];
    begin();
    reduction.count = npes + 1;
    allocate_reduction(reduction.count * sizeof(long double));
    use_team(SHMEM_TEAM_WORLD);
    test_every_type();

    reduction.count = LENGTH(static_buffer) - 1;
    allocate_reduction(sizeof static_buffer);
    reduction.source = static_buffer;
    test_one_type_on(SHMEM_TEAM_WORLD);
    test_one_type_on(SHMEM_TEAM_SHARED);
    shmem_barrier_all();
    reduction.source = reduction.dest;
    reduction.dest = static_buffer;
    test_one_type_on(split(SHMEM_TEAM_WORLD, npes - 1, -1, npes));
    test_one_type_on(split(SHMEM_TEAM_WORLD, 0, 2, (npes + 1) / 2));
    return finish();
}
