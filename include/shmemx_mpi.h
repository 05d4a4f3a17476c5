/* Starts OpenSHMEM on an MPI communicator. This is compiled into the program, with the program's
 * own MPI, so that the library need link none. */
#ifndef OXSHMEM_SHMEMX_MPI_H
#define OXSHMEM_SHMEMX_MPI_H

#include "shmemx.h"
#include <mpi.h>

static inline int oxshmem_mpi_allgather(const void *__mine, void *__all, size_t __bytes, void *__comm) {
#ifdef __cplusplus
    int __count = static_cast<int>(__bytes);
    MPI_Comm __over = *static_cast<MPI_Comm *>(__comm);
#else
    int __count = (int)__bytes;
    MPI_Comm __over = *(MPI_Comm *)__comm;
#endif
    return MPI_Allgather(__mine, __count, MPI_BYTE, __all, __count, MPI_BYTE, __over) != MPI_SUCCESS;
}

/* Like shmem_init_thread, but the world team is the intracommunicator `comm`, and each PE's number
 * is its rank there. Collective over `comm`, which may be freed afterwards. `provided` may be NULL.
 * Returns 0 on success. */
static OXSHMEM_WRAPPER int shmemx_init_mpi_comm(MPI_Comm __comm, int __requested, int *__provided) {
    shmemx_init_attr_t __attr = {-1, -1, oxshmem_mpi_allgather, &__comm};
    int __is_inter = 0;
    /* For a communicator that cannot serve, the numbers stay -1, and the library says so. */
    if (__comm != MPI_COMM_NULL && MPI_Comm_test_inter(__comm, &__is_inter) == MPI_SUCCESS && !__is_inter) {
        MPI_Comm_rank(__comm, &__attr.my_pe);
        MPI_Comm_size(__comm, &__attr.n_pes);
    }
    return shmemx_init_attr(&__attr, __requested, __provided);
}

#endif
