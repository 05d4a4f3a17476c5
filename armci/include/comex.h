/**
 * @file
 * COMEX, the communication layer of Global Arrays, over OpenSHMEM.
 *
 * Names, types and constants are those of Global Arrays' own header, so either serves.
 *
 * - Unless stated, a function returns COMEX_SUCCESS, or prints the cause and returns COMEX_FAILURE.
 * - `proc` is a rank in `group`. A remote address lies in a block from comex_malloc().
 * - A put or accumulate is *locally complete* once its source may be reused, and a get once its data
 *   is in. Later operations of the caller on the same rank see a locally complete operation's effect.
 * - One thread at a time may call.
 */
#ifndef _COMEX_H
#define _COMEX_H

#include <mpi.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Blocks of one size, for a vector operation. */
typedef struct {
    void **src; /**< Where each block comes from. */
    void **dst; /**< Where each block goes. */
    int count;  /**< The number of blocks. */
    int bytes;  /**< The size of each. */
} comex_giov_t;

/** Stands for one non-blocking operation. It needs no initial value and no release. */
typedef int comex_request_t;

/** A set of ranks. The number means nothing to another process. */
typedef int comex_group_t;

#define COMEX_GROUP_WORLD 0   /**< Every rank that initialised COMEX. */
#define COMEX_GROUP_NULL (-1) /**< No group. */

#define COMEX_SUCCESS 0 /**< The call did its work. */
#define COMEX_FAILURE 1 /**< The call was refused. */

/** @name Operations of comex_rmw()
 * @{ */
#define COMEX_SWAP 10               /**< Exchanges two `int`s. */
#define COMEX_SWAP_LONG 11          /**< Exchanges two `long`s. */
#define COMEX_FETCH_AND_ADD 12      /**< Adds to an `int` and gives its old value. */
#define COMEX_FETCH_AND_ADD_LONG 13 /**< Adds to a `long` and gives its old value. */
/** @} */

/** @name Element types of accumulates
 * @{ */
#define COMEX_ACC_OFF 36                  /**< Not a type: the base of their numbers. */
#define COMEX_ACC_INT (COMEX_ACC_OFF + 1) /**< `int` */
#define COMEX_ACC_DBL (COMEX_ACC_OFF + 2) /**< `double` */
#define COMEX_ACC_FLT (COMEX_ACC_OFF + 3) /**< `float` */
#define COMEX_ACC_CPL (COMEX_ACC_OFF + 4) /**< `float _Complex` */
#define COMEX_ACC_DCP (COMEX_ACC_OFF + 5) /**< `double _Complex` */
#define COMEX_ACC_LNG (COMEX_ACC_OFF + 6) /**< `long` */
/** @} */

#define COMEX_MAX_STRIDE_LEVEL 8 /**< The most `stride_levels` that an operation may have. */

/** @name Start and end
 * @{ */

/** Starts COMEX on `MPI_COMM_WORLD`. Collective, after `MPI_Init`. A repeated call does nothing. */
int comex_init(void);

/** As comex_init(), but first calls `MPI_Init` with these arguments if the program has not. */
int comex_init_args(int *argc, char ***argv);

/** As comex_init(), with `comm` as the world group. The portable build takes only a communicator with
 * the ranks of `MPI_COMM_WORLD`, in their order. */
int comex_init_comm(MPI_Comm comm);

/** @return 1 between a start and comex_finalize(), and otherwise 0. */
int comex_initialized(void);

/** Completes all operations and frees every block, mutex and group. Collective. MPI stays up. */
int comex_finalize(void);

/** Prints `msg` and ends the job, with `code` as its status if that is from 1 to 255, and otherwise 1. */
void comex_error(const char *msg, int code);

/** @} */
/** @name Groups
 * @{ */

/** Makes a group. Every listed rank must call. Another rank may, and gets a handle that serves for
 * the group's size and for translations. The portable build always fails, without a message.
 * @param n, pid_list The members, in their new order, as ranks in `group`.
 * @param group The parent.
 * @param[out] new_group The handle, or COMEX_GROUP_NULL after a failure. */
int comex_group_create(int n, int *pid_list, comex_group_t group, comex_group_t *new_group);

/** Frees a group and the blocks that it still has. Collective over its members. */
int comex_group_free(comex_group_t group);

/** Gives the caller's rank in `group`, or `MPI_UNDEFINED`. */
int comex_group_rank(comex_group_t group, int *rank);

/** Gives the number of members. */
int comex_group_size(comex_group_t group, int *size);

/** Gives the group's communicator, which the caller must not free; `MPI_COMM_NULL` for a non-member. */
int comex_group_comm(comex_group_t group, MPI_Comm *comm);

/** Turns `n` ranks in `group_from` into ranks in `group_to`; `MPI_UNDEFINED` for those not in it. */
int comex_group_translate_ranks(int n, comex_group_t group_from, int *ranks_from, comex_group_t group_to,
                                int *ranks_to);

/** Turns a rank in `group` into one in the world group. */
int comex_group_translate_world(comex_group_t group, int group_rank, int *world_rank);

/** @} */
/** @name Memory
 * @{ */

/** Allocates a block on each member of `group`. Collective; it fails on all members or on none.
 * @param[out] ptr_arr For each rank, the address by which the caller names that rank's block.
 * @param bytes The caller's size. Ranks may differ, and each reserves the largest.
 * @param group The ranks that may use the blocks. */
int comex_malloc(void **ptr_arr, size_t bytes, comex_group_t group);

/** As comex_malloc(). The block is in host memory, whatever `device` says. */
int comex_malloc_mem_dev(void **ptr_arr, size_t bytes, comex_group_t group, const char *device);

/** Frees the blocks of one comex_malloc(). Collective. Each member passes its own block; one that asked
 * for 0 bytes may pass NULL. If all do, nothing is freed. */
int comex_free(void *ptr, comex_group_t group);

/** As comex_free(), for comex_malloc_mem_dev(). */
int comex_free_dev(void *ptr, comex_group_t group);

/** Allocates a buffer for the local side of operations. @return Its address, or NULL. */
void *comex_malloc_local(size_t bytes);

/** Frees a buffer from comex_malloc_local(). */
int comex_free_local(void *ptr);

/** @} */
/** @name Contiguous operations
 * The blocking forms return when locally complete. Each `nb` form sets `*nb_handle` for comex_wait();
 * with NULL there, comex_wait_proc() or comex_wait_all() completes it.
 * @{ */

/** Copies `bytes` from local `src` to `dst` on `proc`. */
int comex_put(void *src, void *dst, int bytes, int proc, comex_group_t group);

/** Copies `bytes` from `src` on `proc` to local `dst`. */
int comex_get(void *src, void *dst, int bytes, int proc, comex_group_t group);

/** Adds `*scale` times local `src` to `dst` on `proc`, atomically for each element against other
 * accumulates. `op` is the `COMEX_ACC_` type of the elements and of `*scale`. */
int comex_acc(int op, void *scale, void *src, void *dst, int bytes, int proc, comex_group_t group);

/** Starts a comex_put(). */
int comex_nbput(void *src, void *dst, int bytes, int proc, comex_group_t group, comex_request_t *nb_handle);

/** Starts a comex_get(). */
int comex_nbget(void *src, void *dst, int bytes, int proc, comex_group_t group, comex_request_t *nb_handle);

/** Starts a comex_acc(). `*scale` is read at once. */
int comex_nbacc(int op, void *scale, void *src, void *dst, int bytes, int proc, comex_group_t group,
                comex_request_t *nb_handle);

/** @} */
/** @name Strided operations
 * A row has `count[0]` bytes. Level `k`, from 1 to `stride_levels`, repeats the level below it `count[k]`
 * times, `src_stride[k - 1]` bytes apart in the source and `dst_stride[k - 1]` in the destination.
 * @{ */

/** A strided comex_put(). */
int comex_puts(void *src, int *src_stride, void *dst, int *dst_stride, int *count, int stride_levels,
               int proc, comex_group_t group);

/** A strided comex_get(). */
int comex_gets(void *src, int *src_stride, void *dst, int *dst_stride, int *count, int stride_levels,
               int proc, comex_group_t group);

/** A strided comex_acc(). */
int comex_accs(int op, void *scale, void *src, int *src_stride, void *dst, int *dst_stride, int *count,
               int stride_levels, int proc, comex_group_t group);

/** Starts a comex_puts(). */
int comex_nbputs(void *src, int *src_stride, void *dst, int *dst_stride, int *count, int stride_levels,
                 int proc, comex_group_t group, comex_request_t *nb_handle);

/** Starts a comex_gets(). */
int comex_nbgets(void *src, int *src_stride, void *dst, int *dst_stride, int *count, int stride_levels,
                 int proc, comex_group_t group, comex_request_t *nb_handle);

/** Starts a comex_accs(). */
int comex_nbaccs(int op, void *scale, void *src, int *src_stride, void *dst, int *dst_stride, int *count,
                 int stride_levels, int proc, comex_group_t group, comex_request_t *nb_handle);

/** @} */
/** @name Vector operations
 * They move the blocks of the `len` descriptors in `darr`, which are read at once.
 * @{ */

/** A comex_put() of each block. */
int comex_putv(comex_giov_t *darr, int len, int proc, comex_group_t group);

/** A comex_get() of each block. */
int comex_getv(comex_giov_t *darr, int len, int proc, comex_group_t group);

/** A comex_acc() of each block. A destination may occur more than once. */
int comex_accv(int op, void *scale, comex_giov_t *darr, int len, int proc, comex_group_t group);

/** Starts a comex_putv(). */
int comex_nbputv(comex_giov_t *darr, int len, int proc, comex_group_t group, comex_request_t *nb_handle);

/** Starts a comex_getv(). */
int comex_nbgetv(comex_giov_t *darr, int len, int proc, comex_group_t group, comex_request_t *nb_handle);

/** Starts a comex_accv(). */
int comex_nbaccv(int op, void *scale, comex_giov_t *darr, int len, int proc, comex_group_t group,
                 comex_request_t *nb_handle);

/** @} */
/** @name Completion
 * @{ */

/** Returns once the operation is locally complete. A handle may be waited for again. */
int comex_wait(comex_request_t *nb_handle);

/** Sets `*status` to 0 if the operation is locally complete, and otherwise to 1. The portable build waits. */
int comex_test(comex_request_t *nb_handle, int *status);

/** Returns once the caller's operations on `proc` are locally complete. */
int comex_wait_proc(int proc, comex_group_t group);

/** Returns once all of the caller's operations are locally complete. */
int comex_wait_all(comex_group_t group);

/** Returns once the caller's operations on `proc` have taken effect there. */
int comex_fence_proc(int proc, comex_group_t group);

/** Returns once all of the caller's operations have taken effect. */
int comex_fence_all(comex_group_t group);

/** Calls comex_fence_all(), then waits until every member has. */
int comex_barrier(comex_group_t group);

/** @} */
/** @name Atomics and mutexes
 * @{ */

/** Updates one integer on `proc`, atomically against other calls of this function.
 * @param op COMEX_SWAP, COMEX_FETCH_AND_ADD or their `_LONG` forms.
 * @param[in,out] ploc Receives the old value. For a swap, it also supplies the new one.
 * @param prem The remote integer.
 * @param extra The addend.
 * @param proc, group The integer's owner. */
int comex_rmw(int op, void *ploc, void *prem, int extra, int proc, comex_group_t group);

/** Makes `num` mutexes that belong to the caller. Collective over the world group; ranks may differ in
 * `num`. One set exists at a time. */
int comex_create_mutexes(int num);

/** Frees the set of mutexes. Collective over the world group. */
int comex_destroy_mutexes(void);

/** Waits for, and takes, mutex number `mutex` of world rank `proc`. */
int comex_lock(int mutex, int proc);

/** Completes the caller's operations, then releases that mutex. */
int comex_unlock(int mutex, int proc);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
