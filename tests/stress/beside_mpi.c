/* Linked into a program, this starts MPI first, and has it sum after each of the library's barriers. */
#include <mpi.h>
#include <pshmem.h>
#include <stdlib.h>

static void finalize_mpi(void) { MPI_Finalize(); }

int shmem_init_thread(int requested, int *provided) {
    int is_started, level;
    MPI_Initialized(&is_started);
    if (!is_started) MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &level), atexit(finalize_mpi);
    return pshmem_init_thread(requested, provided);
}

void shmem_barrier_all(void) {
    int one = 1, sum;
    pshmem_barrier_all();
    MPI_Allreduce(&one, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    if (sum != pshmem_n_pes()) abort();
}
