/* The profiling interface: each function of shmem.h under a second name, which a tool that
 * replaces the first can call. $notice
 */
#ifndef OXSHMEM_PSHMEM_H
#define OXSHMEM_PSHMEM_H

#include "shmemx.h"

#ifdef __cplusplus
extern "C" {
#endif

$twins

#ifdef __cplusplus
}
#endif
#endif
