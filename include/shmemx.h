/* Extensions to OpenSHMEM 1.6. Written by api/generate.py; do not edit. */
#ifndef OXSHMEM_SHMEMX_H
#define OXSHMEM_SHMEMX_H

#include "shmem.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Types and constants. */

/* Gathers `bytes` from `mine` on every PE into `all`, in PE order, and returns 0. Every PE gives the
 * same `bytes`. It is called only inside shmemx_init_attr, several times, on the caller's thread. */
typedef int (*shmemx_allgather_t)(const void *__mine, void *__all, size_t __bytes, void *__context);

typedef struct {
    int my_pe;
    int n_pes;
    shmemx_allgather_t allgather;
    void *context;
} shmemx_init_attr_t;

/* Functions. */

/* Like shmem_init_thread, but the PEs find each other through attr's allgather, with no
 * launcher. provided may be NULL. For an MPI communicator, see shmemx_mpi.h. */
int shmemx_init_attr(const shmemx_init_attr_t *__attr, int __requested, int *__provided);

/* Their twins for profiling tools. */

int pshmemx_init_attr(const shmemx_init_attr_t *__attr, int __requested, int *__provided);

#ifdef __cplusplus
}
#endif
#endif
