/* Extensions to OpenSHMEM 1.6. Written by api/generate.py; do not edit. */
#ifndef OXSHMEM_SHMEMX_H
#define OXSHMEM_SHMEMX_H

#include "shmem.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Types and constants. */

/* Functions. */

/* Their twins for profiling tools. */

#ifdef __cplusplus
}
#endif
#endif
