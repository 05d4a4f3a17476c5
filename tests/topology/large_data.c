/* Collectives that are large enough to go socket by socket: on teams in any order, in place, and on globals. */
#include "../support/check.h"

enum { MOST = 30011 };
static long global_source[MOST], global_dest[MOST];

static void fill(long *array, size_t count, int rank) {
    for (size_t i = 0; i < count; i++) array[i] = wide(rank, i) >> 8;
}

static void check_filled(const long *array, size_t count, int rank) {
    for (size_t i = 0; i < count; i++) CHECK_EQUAL(wide(rank, i) >> 8, array[i]);
}

static void exercise(shmem_team_t team, long *dest, long *source, size_t count) {
    int rank = shmem_team_my_pe(team), size = shmem_team_n_pes(team);
    subject = "broadcast";
    fill(source, count, rank);
    for (int root = 0; root < size; root += 4) {
        shmem_long_broadcast(team, dest, source, count, root);
        check_filled(dest, count, root);
    }

    subject = "reduce";
    for (int in_place = 0; in_place < 2; in_place++) {
        long *result = in_place ? source : dest;
        shmem_long_sum_reduce(team, result, source, count);
        for (size_t i = 0; i < count; i++) {
            long sum = 0;
            for (int other = 0; other < size; other++) sum += wide(other, i) >> 8;
            CHECK_EQUAL(sum, result[i]);
        }
    }

    subject = "fcollect in place";
    size_t block = count / size;
    fill(dest + rank * block, block, rank);
    shmem_long_fcollect(team, dest, dest + rank * block, block);
    for (int other = 0; other < size; other++) check_filled(dest + other * block, block, other);

    subject = "collect";
    fill(source, block, rank);
    shmem_long_collect(team, dest, source, rank % 4 == 1 ? 0 : block - rank);
    for (int other = 0; other < size; other++) {
        size_t theirs = other % 4 == 1 ? 0 : block - other;
        check_filled(dest, theirs, other);
        dest += theirs;
    }
}

/* Sums whose bits depend on the order. */
static void check_same_bits(double *dest, double *source, size_t count) {
    subject = "floating point";
    for (size_t i = 0; i < count; i++) source[i] = wide(me, i) / 3.0;
    shmem_double_sum_reduce(SHMEM_TEAM_WORLD, dest, source, count);
    shmem_double_broadcast(SHMEM_TEAM_WORLD, source, dest, count, npes - 1);
    CHECK(memcmp(dest, source, count * sizeof *dest) == 0);
}

int main(void) {
    begin();
    long *source = NEW(long, MOST), *dest = NEW(long, MOST + npes);
    shmem_team_t reversed = split(SHMEM_TEAM_WORLD, npes - 1, -1, npes - 1);
    exercise(SHMEM_TEAM_WORLD, dest, source, MOST);
    exercise(SHMEM_TEAM_WORLD, global_dest, global_source, 3001);
    if (reversed != SHMEM_TEAM_INVALID) exercise(reversed, dest, source, 5003);
    shmem_barrier_all();
    check_same_bits((double *)dest, (double *)source, 30);
    check_same_bits((double *)dest, (double *)source, MOST);

    if (shmem_team_n_pes(SHMEM_TEAM_SHARED) == npes) {
        subject = "a broadcast into another dest on each PE";
        fill(source, MOST, me);
        shmem_long_broadcast(SHMEM_TEAM_WORLD, dest + me, source, MOST, 1);
        check_filled(dest + me, MOST, 1);
    }
    return finish();
}
