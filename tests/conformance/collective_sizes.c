/* Collectives at sizes on both sides of each likely change of algorithm. */
#include "movement.h"
#include "reduction.h"
#include "../support/types.h"

static size_t largest;

static void test_size(size_t bytes) {
    /* Where every PE sends, the total is what has to stay in bounds. */
    size_t each = smaller(bytes, largest / group.size);
    TEAM_MOVEMENTS(UNTYPED, mem, char, bytes, each, smaller(each, 9 * KIB));
    reduction.count = bytes / sizeof(long);
    REDUCTION(ON_TEAM, long, long, sum_reduce, INTEGER_TERM, SUM, group.size)
    reduction.count = smaller(bytes, largest / 4 + 8) / sizeof(long);
    SCANS(long, long, INTEGER_TERM)
}

/* The order of additions is free, but it is the same for every PE and in every call. */
static void test_inexact_sums_agree(size_t count) {
    double *source = reduction.source, *dest = reduction.dest, *from_root = reduction.in_place;
    subject = "inexact sums";
    for (size_t i = 0; i < count; i++) source[i] = 1.0 / (double)(wide(group.rank, i) % 1000 | 1);
    sync_group();
    CHECK_EQUAL(0, shmem_double_sum_reduce(group.team, dest, source, count));
    CHECK_EQUAL(0, shmem_double_broadcast(group.team, from_root, dest, count, group.size - 1));
    CHECK(memcmp(dest, from_root, count * sizeof *dest) == 0);
    for (size_t i = 0; i < count; i++) {
        double error = dest[i];
        for (int r = 0; r < group.size; r++) error -= 1.0 / (double)(wide(r, i) % 1000 | 1);
        CHECK(error < 1e-9 && error > -1e-9);
    }
    sync_group();
    if (group.rank == 0) nap_ms(2);
    CHECK_EQUAL(0, shmem_double_sum_reduce(group.team, dest, source, count));
    CHECK(memcmp(dest, from_root, count * sizeof *dest) == 0);
}

static void test_few_sizes(void) {
    const size_t sizes[] = {0, 1, 248, 256, 8 * KIB + 8, 128 * KIB + 8};
    for (size_t s = 0; s < LENGTH(sizes); s++) test_size(sizes[s]);
    test_inexact_sums_agree(7);
    test_inexact_sums_agree(9001);
}

int main(void) {
    begin();
    largest = small ? 136 * KIB : 3 * MIB + 24;
    size_t bytes = largest + movement_bytes(1, 9 * KIB);
    move.dest = NEW(unsigned char, bytes);
    move.source = NEW(unsigned char, bytes);
    allocate_reduction(largest);

    use_team(SHMEM_TEAM_WORLD);
    test_few_sizes();
    const size_t more[] = {8, 38, 40, 41, 100, 240, 249, 8 * KIB - 8, 8 * KIB, 64 * KIB - 8, 128 * KIB, 128 * KIB + 8, largest};
    for (size_t s = 0; s < LENGTH(more) && !small; s++) test_size(more[s]);
    if (use_team(split(SHMEM_TEAM_WORLD, npes - 1, -1, npes - npes / 4))) test_few_sizes();
    return finish();
}
