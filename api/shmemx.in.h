/* Extensions to OpenSHMEM 1.6. $notice */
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

$extensions

/* Their twins for profiling tools. */

$extension_twins

#ifdef __cplusplus
}
#endif
#endif
