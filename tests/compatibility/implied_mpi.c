/* Calls MPI with no MPI_Init, as Open MPI allows. The argument says how it starts or ends. */
#include "ring.h"
#include <mpi.h>

int main(int argc, char **argv) {
    const char *how = argv[argc - 1];
    int rank, sum, level;
    if (strcmp(how, "start_pes") == 0) {
        start_pes(0);
        me = shmem_my_pe(), npes = shmem_n_pes();
    } else if (strcmp(how, "threads") == 0) {
        shmem_init_thread(SHMEM_THREAD_MULTIPLE, &level);
        me = shmem_my_pe(), npes = shmem_n_pes();
        MPI_Query_thread(&level);
        CHECK(level == MPI_THREAD_MULTIPLE);
    } else {
        begin();
    }
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    CHECK(rank == me && npes == 2 && sum == 1);
    if (strcmp(how, "global_exit") == 0 && me == 1) shmem_global_exit(5);
    if (strcmp(how, "start_pes") == 0) return puts("passed") < 0;
    finish();
    return strcmp(how, "MPI_Finalize") == 0 ? MPI_Finalize() : 0;
}
