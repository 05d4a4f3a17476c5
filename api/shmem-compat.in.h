/* SGI's names without a prefix. $notice
 *
 * shmem.h leaves them out, because programs often give them to variables. mpp/shmem.h has them.
 */
#ifndef OXSHMEM_SHMEM_COMPAT_H
#define OXSHMEM_SHMEM_COMPAT_H

#include "shmem.h"

#ifdef __cplusplus
extern "C" {
#endif

$unprefixed

#ifdef __cplusplus
}
#endif
#endif
