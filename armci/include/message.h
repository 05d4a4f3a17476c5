/**
 * @file
 * ARMCI's messages and collectives. The rules of armci.h hold here too.
 *
 * Every rank in these calls, roots included, is a world rank. A barrier, reduction, selection or broadcast
 * first completes the caller's operations, and returns on no member before all have done so.
 */
#ifndef _MESSAGE_H_
#define _MESSAGE_H_

#include "armci.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name Element types
 * @{ */
#define ARMCI_INT (-99)
#define ARMCI_LONG (-101)
#define ARMCI_LONG_LONG (-102)
#define ARMCI_FLOAT (-306)
#define ARMCI_DOUBLE (-307)
/** @} */

/** @name Scopes: who takes part. Without one it is `SCOPE_ALL`, and in the `clus` calls `SCOPE_NODE`.
 * @{ */
#define SCOPE_ALL 333     /**< Every member of the group. */
#define SCOPE_NODE 337    /**< Its members on the caller's node. */
#define SCOPE_MASTERS 339 /**< Its first member on each node. For the others the call does nothing. */
/** @} */

/** @name Calls that need no ARMCI_Init()
 * @{ */

/** Calls `MPI_Init`, unless the program has. */
void armci_msg_init(int *argc, char ***argv);
/** Calls ARMCI_Finalize(), and then `MPI_Finalize` unless the program has. */
void armci_msg_finalize(void);
/** Ends the job, as ARMCI_Error() does. */
void armci_msg_abort(int code);
/** @return The caller's rank. */
int armci_msg_me(void);
/** @return The number of ranks. */
int armci_msg_nproc(void);
/** @return The seconds since some moment in the past. */
double armci_timer(void);

/** @} */
/** @name Messages
 * @{ */

/** Sends `len` bytes. It may wait for the receiver. */
void armci_msg_snd(int tag, void *buffer, int len, int to);
/** Receives up to `buflen` bytes, and sets `*msglen` to their number unless `msglen` is NULL. */
void armci_msg_rcv(int tag, void *buffer, int buflen, int *msglen, int from);
/** As armci_msg_rcv(), from any rank. @return The sender. */
int armci_msg_rcvany(int tag, void *buffer, int buflen, int *msglen);
/** Gives the root of a binary tree over the scope, and the caller's parent and children; -1 for none. */
void armci_msg_bintree(int scope, int *root, int *up, int *left, int *right);

/** @} */
/** @name Barriers
 * @{ */

void armci_msg_barrier(void);
void armci_msg_group_barrier(ARMCI_Group *group);

/** @} */
/** @name Broadcasts of `len` bytes
 * @{ */

void armci_msg_bcast(void *buffer, int len, int root);
void armci_msg_brdcst(void *buffer, int len, int root);
void armci_msg_bcast_scope(int scope, void *buffer, int len, int root);
void armci_msg_group_bcast_scope(int scope, void *buffer, int len, int root, ARMCI_Group *group);
/** From each node's first rank. */
void armci_msg_clus_brdcst(void *buffer, int len);

/** @} */
/** @name Reductions
 * They combine the `n` elements of `x` in place, and every member gets the result. `op` starts with `+`, `*`,
 * `min`, `max`, `absmin` or `absmax`; or for integers with `&&` or `land`, `||` or `lor`, `&` or `band`, or
 * `|`, `bor` or `or`.
 * @{ */

void armci_msg_igop(int *x, int n, const char *op);
void armci_msg_lgop(long *x, int n, const char *op);
void armci_msg_llgop(long long *x, int n, const char *op);
void armci_msg_fgop(float *x, int n, const char *op);
void armci_msg_dgop(double *x, int n, const char *op);
void armci_msg_group_igop(int *x, int n, const char *op, ARMCI_Group *group);
void armci_msg_group_lgop(long *x, int n, const char *op, ARMCI_Group *group);
void armci_msg_group_llgop(long long *x, int n, const char *op, ARMCI_Group *group);
void armci_msg_group_fgop(float *x, int n, const char *op, ARMCI_Group *group);
void armci_msg_group_dgop(double *x, int n, const char *op, ARMCI_Group *group);
void armci_msg_clus_igop(int *x, int n, const char *op);
void armci_msg_clus_lgop(long *x, int n, const char *op);
void armci_msg_clus_llgop(long long *x, int n, const char *op);
void armci_msg_clus_fgop(float *x, int n, const char *op);
void armci_msg_clus_dgop(double *x, int n, const char *op);
void armci_msg_gop_scope(int scope, void *x, int n, const char *op, int type);
void armci_msg_group_gop_scope(int scope, void *x, int n, const char *op, int type, ARMCI_Group *group);
void armci_msg_reduce(void *x, int n, const char *op, int type);
void armci_msg_reduce_scope(int scope, void *x, int n, const char *op, int type);

/** @} */
/** @name Other collectives
 * @{ */

/** `x` is a record of `n` bytes that starts with a key of `type`. Every member gets the record whose key is
 * the `min` or `max` among those with `contribute` set; of equal keys, the first member's. */
void armci_msg_sel_scope(int scope, void *x, int n, const char *op, int type, int contribute);
#define armci_msg_sel(x, n, op, type, contribute) armci_msg_sel_scope(SCOPE_ALL, x, n, op, type, contribute)

/** Each of the `n` ranks sets its own entry of `ptr_arr`, and gets the others'. */
void armci_exchange_address(void *ptr_arr[], int n);
/** The same over a group, in its order. */
void armci_exchange_address_grp(void *ptr_arr[], int n, ARMCI_Group *group);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
