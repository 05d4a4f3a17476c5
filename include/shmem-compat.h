/* SGI's names without a prefix. Written by api/generate.py; do not edit.
 *
 * shmem.h leaves them out, because programs often give them to variables. mpp/shmem.h has them.
 */
#ifndef OXSHMEM_SHMEM_COMPAT_H
#define OXSHMEM_SHMEM_COMPAT_H

#include "shmem.h"

#ifdef __cplusplus
extern "C" {
#endif

/* SGI's names for shmem_my_pe, shmem_n_pes and shmem_global_exit. */
OXSHMEM_CALL int my_pe(void);
OXSHMEM_CALL int num_pes(void);
OXSHMEM_CALL void globalexit(int __status);

#ifdef __cplusplus
}
#endif
#endif
