/* Starts and stops MPI and SHMEM in the order that the argument spells, and uses whichever is up
 * after each step.
 *
 *   M MPI_Init    S shmem_init        W SHMEM on MPI_COMM_WORLD
 *   m MPI_Finalize    s shmem_finalize    H SHMEM on each half of the ranks, in reverse order
 *   x the last PE calls shmem_global_exit(5)
 */
#include "exchange.h"
#include <shmemx_mpi.h>
#include <stdbool.h>

static int rank = -1, size, pe = -1, n_pes;

static void use_mpi(void) {
    int sum;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    REQUIRE(sum == size * (size - 1) / 2);
}

static void init_on_halves(void) {
    MPI_Comm half;
    int provided = -1;
    MPI_Comm_split(MPI_COMM_WORLD, rank % 2, -rank, &half);
    REQUIRE(shmemx_init_mpi_comm(half, SHMEM_THREAD_MULTIPLE, &provided) == 0);
    REQUIRE(provided == SHMEM_THREAD_MULTIPLE);
    MPI_Comm_free(&half);
}

int main(int argc, char **argv) {
    bool has_mpi = false, has_shmem = false;
    REQUIRE(argc == 2);
    for (const char *step = argv[1]; *step; step++) {
        if (*step == 'M') MPI_Init(NULL, NULL), has_mpi = true;
        if (*step == 'm') MPI_Finalize(), has_mpi = false;
        if (*step == 'S') shmem_init(), has_shmem = true;
        if (*step == 's') shmem_finalize(), has_shmem = false;
        if (*step == 'H') init_on_halves(), has_shmem = true;
        if (*step == 'W') has_shmem = !shmemx_init_mpi_comm(MPI_COMM_WORLD, SHMEM_THREAD_SINGLE, NULL);
        if (*step == 'x' && pe == n_pes - 1) shmem_global_exit(5);
        if (has_mpi) use_mpi();
        if (has_shmem) exchange(), pe = shmem_my_pe(), n_pes = shmem_n_pes();
    }
    printf("rank %d of %d is PE %d of %d\n", rank, size, pe, n_pes);
    return 0;
}
