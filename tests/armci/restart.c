/* ARMCI on the ranks in reverse, and then again on half of them. */
#include "job.h"

static void run_on(int colour, int key) {
    MPI_Comm comm;
    MPI_Comm_split(MPI_COMM_WORLD, colour, key, &comm);
    if (comm == MPI_COMM_NULL) return;
    int rank, size;
    MPI_Comm_rank(comm, &rank);
    MPI_Comm_size(comm, &size);
    CHECK(ARMCI_Init_mpi_comm(comm) == 1);
    MPI_Comm_free(&comm);
    find_ranks();
    CHECK(me == rank && ranks == size);
    void *blocks[MOST_RANKS];
    OK(ARMCI_Malloc(blocks, sizeof(int)));
    OK(ARMCI_PutValueInt(100 + me, blocks[next], next));
    ARMCI_Barrier();
    CHECK(*(int *)blocks[me] == 100 + previous);
    ARMCI_Finalize();
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank = armci_msg_me(), ended;
    run_on(0, -rank);
    run_on(rank % 2 ? 0 : MPI_UNDEFINED, rank);
    CHECK(armci_msg_me() == rank && ARMCI_COMM_WORLD == MPI_COMM_WORLD);
    armci_msg_finalize();
    MPI_Finalized(&ended);
    CHECK(ended);
    puts("passed");
}
