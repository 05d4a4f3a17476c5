/* Extensions to OpenSHMEM 1.6. $notice */
#ifndef OXSHMEM_SHMEMX_H
#define OXSHMEM_SHMEMX_H

#include "shmem.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Types and constants. */

/* Functions. */

$extensions

/* Their twins for profiling tools. */

$extension_twins

#ifdef __cplusplus
}
#endif
#endif
