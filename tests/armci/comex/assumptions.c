/* What the OpenSHMEM backend drafted for Global Arrays takes for granted, though the standard does not
 * promise it. */
#include "../../support/check.h"
#include <mpi.h>

static void check_ranks_are_pes(void) {
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    CHECK_EQUAL(rank, me);
    CHECK_EQUAL(size, npes);
}

/* It reads a peer's pointer to a block, and uses that as the symmetric address. */
static void check_one_heap_address(void) {
    long **published = NEW(long *, 1), *theirs;
    *published = NEW(long, 1);
    shmem_barrier_all();
    shmem_getmem(&theirs, published, sizeof theirs, next);
    CHECK(theirs == *published);
    shmem_long_p(theirs, me + 1, next);
    shmem_barrier_all();
    CHECK_EQUAL(previous + 1, **published);
}

static void check_null_work_arrays(void) {
    int *counts = NEW(int, npes), *sums = NEW(int, npes);
    counts[me] = me + 1;
    shmem_int_sum_to_all(sums, counts, npes, 0, 0, npes, NULL, NULL);
    for (int pe = 0; pe < npes; pe++) CHECK_EQUAL(pe + 1, sums[pe]);
}

/* Each lock word starts as its index. There is one for each PE, then one for each of the user's mutexes. */
static void check_numbered_locks(void) {
    int count = npes + 500, used[] = {0, 1, npes - 1, npes, npes * npes, count - 1};
    long *locks = NEW(long, count), *counter = NEW(long, 1);
    for (int i = 0; i < count; i++) locks[i] = i;
    for (size_t i = 0; i < LENGTH(used); i++) {
        shmem_barrier_all();
        for (int round = 0; round < 5; round++) {
            shmem_set_lock(locks + used[i]);
            shmem_long_p(counter, shmem_long_g(counter, 0) + 1, 0);
            shmem_clear_lock(locks + used[i]);
        }
    }
    shmem_barrier_all();
    CHECK_EQUAL(5 * npes * LENGTH(used), shmem_long_g(counter, 0));
}

/* The target is inside MPI while the old names of the atomics reach it. */
static void check_progress_inside_mpi(void) {
    static int narrow;
    static long wide_cell;
    if (me == 0) {
        CHECK_EQUAL(0, shmem_int_fadd(&narrow, 5, npes - 1));
        CHECK_EQUAL(5, shmem_int_swap(&narrow, 6, npes - 1));
        CHECK_EQUAL(0, shmem_long_fadd(&wide_cell, 7, npes - 1));
        CHECK_EQUAL(7, shmem_long_swap(&wide_cell, 8, npes - 1));
    }
    MPI_Barrier(MPI_COMM_WORLD);
    CHECK_EQUAL(me == npes - 1 ? 14 : 0, narrow + wide_cell);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    begin();
    check_ranks_are_pes();
    check_one_heap_address();
    check_null_work_arrays();
    check_numbered_locks();
    check_progress_inside_mpi();
    shmem_finalize();

    /* MPI outlives OpenSHMEM. */
    int ended, count = 1;
    MPI_Finalized(&ended);
    CHECK(!ended);
    MPI_Allreduce(MPI_IN_PLACE, &count, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    CHECK_EQUAL(npes, count);
    MPI_Finalize();
    return passed();
}
