/* comex_barrier and comex_free: what they order, that MPI moves meanwhile, and how often they call MPI. */
#include "comex.h"
#include <stdio.h>
#include <unistd.h>

#define WORLD COMEX_GROUP_WORLD
#define CHECK(condition) ((condition) ? (void)0 : comex_error(#condition, 1))
#define OK(call) CHECK((call) == COMEX_SUCCESS)

enum { MOST_RANKS = 16 };
static int me, ranks, barriers, reductions;
static void *blocks[MOST_RANKS];

int MPI_Ibarrier(MPI_Comm comm, MPI_Request *request) {
    barriers++;
    return PMPI_Ibarrier(comm, request);
}

int MPI_Allreduce(const void *given, void *result, int count, MPI_Datatype type, MPI_Op op, MPI_Comm comm) {
    reductions++;
    return PMPI_Allreduce(given, result, count, type, op, comm);
}

/* Each member in turn comes late, with a mark for all the others. The members are ranks `first` and up. */
static void check_order(comex_group_t group, int first) {
    for (int late = first; late < ranks; late++) {
        int mark = 100 * (first + 1) + late, seen;
        if (me == late) usleep(20000);
        for (int rank = first; me == late && rank < ranks; rank++)
            OK(comex_put(&mark, blocks[rank], sizeof mark, rank, WORLD));
        OK(comex_barrier(group));
        OK(comex_get(blocks[me], &seen, sizeof seen, me, WORLD));
        CHECK(seen == mark);
        OK(comex_barrier(group));
    }
}

/* Only its sender can pack a large strided message, and here the sender is in the barrier. */
static void check_mpi_moves(void) {
    enum { COUNT = 200000 };
    static int data[2 * COUNT];
    MPI_Datatype strided;
    MPI_Request send = MPI_REQUEST_NULL;
    MPI_Type_vector(COUNT, 1, 2, MPI_INT, &strided);
    MPI_Type_commit(&strided);
    if (me == 0) data[2 * COUNT - 2] = 7;
    if (me == 0) MPI_Isend(data, 1, strided, 1, 0, MPI_COMM_WORLD, &send);
    if (me == 1) MPI_Recv(data, COUNT, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    OK(comex_barrier(WORLD));
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    CHECK(me != 1 || data[COUNT - 1] == 7);
    MPI_Type_free(&strided);
}

int main(int argc, char **argv) {
    OK(comex_init_args(&argc, &argv));
    OK(comex_group_rank(WORLD, &me));
    OK(comex_group_size(WORLD, &ranks));
    CHECK(ranks > 1 && ranks <= MOST_RANKS);
    OK(comex_malloc(blocks, sizeof(int), WORLD));
    int list[MOST_RANKS];
    comex_group_t others;
    for (int rank = 1; rank < ranks; rank++) list[ranks - 1 - rank] = rank;
    OK(comex_group_create(ranks - 1, list, WORLD, &others));

    check_order(WORLD, 0);
    /* Rank 0 runs ahead into the next barrier of the world. */
    if (me != 0) check_order(others, 1);
    OK(comex_barrier(WORLD));
    check_order(WORLD, 0);
    check_mpi_moves();

    barriers = reductions = 0;
    OK(comex_barrier(WORLD));
    OK(comex_free(blocks[me], WORLD));
    printf("%d MPI barriers, %d reductions\n", barriers, reductions);
    OK(comex_finalize());
    MPI_Finalize();
    return 0;
}
