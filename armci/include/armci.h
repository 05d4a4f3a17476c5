/**
 * @file
 * ARMCI, the one-sided interface under Global Arrays, over OxSHMEM. message.h has its collectives.
 *
 * - `proc` is always a rank in the world group. A remote address lies in a block from ARMCI_Malloc().
 * - A wrong argument ends the job with a message, since Global Arrays reads few results. So a function
 *   returns 0 unless it says otherwise.
 * - A put or accumulate is *locally complete* once its source may be reused, and a get once its data is
 *   in. Later operations of the caller on the same rank see a locally complete operation's effect.
 * - One thread at a time may call. If that is not always the same thread, the program starts MPI with
 *   `MPI_THREAD_SERIALIZED` or more.
 */
#ifndef _ARMCI_H
#define _ARMCI_H

#include <mpi.h>
#include <stdlib.h>

/* The installed header begins with this macro. MPI's handles differ between the two families. */
#if defined OXSHMEM_ARMCI_OPEN_MPI && OXSHMEM_ARMCI_OPEN_MPI != defined OPEN_MPI
#error "this ARMCI was built for another MPI; use that MPI's compilers, or build ARMCI again with MPICC set to this one"
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** A size in bytes. */
typedef long armci_size_t;

/** Blocks of one size, for a vector operation. */
typedef struct {
    void **src_ptr_array; /**< Where each block comes from. */
    void **dst_ptr_array; /**< Where each block goes. */
    int ptr_array_len;    /**< The number of blocks. */
    int bytes;            /**< The size of each. */
} armci_giov_t;

/** Stands for non-blocking work. It needs no release. */
typedef int armci_hdl_t;

/** A set of ranks. The number means nothing to another process. */
typedef int ARMCI_Group;

/** @name Start and end
 * @{ */

/** Starts ARMCI on `MPI_COMM_WORLD`. Collective, after `MPI_Init`. A repeated call does nothing. */
int ARMCI_Init(void);
/** As ARMCI_Init(), but first calls `MPI_Init` with these arguments if the program has not. */
int ARMCI_Init_args(int *argc, char ***argv);
/** As ARMCI_Init(), with `comm` as the world group. @return 1 on success, which is what GA expects. */
int ARMCI_Init_mpi_comm(MPI_Comm comm);
/** @return 1 between a start and ARMCI_Finalize(), and otherwise 0. */
int ARMCI_Initialized(void);
/** Completes all operations and frees every block, mutex and group. Collective. MPI stays up. */
void ARMCI_Finalize(void);
/** Prints `msg` and ends the job, with `code` as its status if that is from 1 to 255, and otherwise 1. */
void ARMCI_Error(const char *msg, int code);
/** Meant for before an abort. It does nothing, since no resource outlives the job. */
void ARMCI_Cleanup(void);

/** @} */
/** @name Groups
 * @{ */

/** ARMCI_Group_create_child() with the default group as parent. */
void ARMCI_Group_create(int n, int *pid_list, ARMCI_Group *group_out);
/** Makes a group of `n` ranks of the parent, in that order. Every listed rank must call. Another may, and
 * gets a handle that serves for the group's size and for ARMCI_Absolute_id(). */
void ARMCI_Group_create_child(int n, int *pid_list, ARMCI_Group *group_out, ARMCI_Group *group_parent);
/** Frees a group and the blocks that it still has. Collective over its members. */
void ARMCI_Group_free(ARMCI_Group *group);
/** Gives the caller's rank in `group`, or `MPI_UNDEFINED`. */
int ARMCI_Group_rank(ARMCI_Group *group, int *rank);
/** Gives the number of members. */
void ARMCI_Group_size(ARMCI_Group *group, int *size);
/** Chooses the parent for ARMCI_Group_create(). It starts as the world group. */
void ARMCI_Group_set_default(ARMCI_Group *group);
/** Gives that parent. */
void ARMCI_Group_get_default(ARMCI_Group *group_out);
/** Gives the group of all ranks. */
void ARMCI_Group_get_world(ARMCI_Group *group_out);
/** @return The world rank of a member. */
int ARMCI_Absolute_id(ARMCI_Group *group, int group_rank);
/** @return The group's communicator, which the caller must not free; `MPI_COMM_NULL` for a non-member. */
MPI_Comm armci_group_comm(ARMCI_Group *group);

/** The world group's communicator, or `MPI_COMM_WORLD` while ARMCI is not running. */
extern MPI_Comm ARMCI_COMM_WORLD;

/** @} */
/** @name Nodes
 * A node is a run of consecutive ranks that share memory, which is what Global Arrays assumes. Nodes are
 * numbered from 0, and a negative `id` means the caller's.
 * @{ */

/** A way to divide the ranks. */
typedef int armci_domain_t;
#define ARMCI_DOMAIN_SMP 0 /**< By node: the only way. */

/** @return The number of nodes. */
int armci_domain_count(armci_domain_t domain);
/** @return The node of a rank. */
int armci_domain_id(armci_domain_t domain, int glob_proc_id);
/** @return The caller's node. */
int armci_domain_my_id(armci_domain_t domain);
/** @return The number of ranks on a node. */
int armci_domain_nprocs(armci_domain_t domain, int id);
/** @return The world rank of a node's member number `loc_proc_id`. */
int armci_domain_glob_proc_id(armci_domain_t domain, int id, int loc_proc_id);
/** @return 1 if `proc` is on the caller's node, and otherwise 0. */
int armci_domain_same_id(armci_domain_t domain, int proc);
/** As armci_domain_same_id(). */
int ARMCI_Same_node(int proc);
/** As armci_domain_same_id(). */
int armci_sameclusnode(int proc);

/** @} */
/** @name Memory
 * @{ */

/** Allocates a block on each rank. Collective.
 * @param[out] ptr_arr Each rank's block. Those on the caller's node also take plain loads and stores.
 * @param bytes The caller's size. Ranks may differ, and each reserves the largest.
 * @return 0, or on every rank 1, with a message and NULL addresses, if there is no room. */
int ARMCI_Malloc(void *ptr_arr[], armci_size_t bytes);
/** As ARMCI_Malloc(), over a group's members. `ptr_arr` is in their order. */
int ARMCI_Malloc_group(void *ptr_arr[], armci_size_t bytes, ARMCI_Group *group);
/** As ARMCI_Malloc(). The block is in host memory, whatever `device` says. */
int ARMCI_Malloc_memdev(void *ptr_arr[], armci_size_t bytes, const char *device);
/** As ARMCI_Malloc_group(), and likewise in host memory. */
int ARMCI_Malloc_group_memdev(void *ptr_arr[], armci_size_t bytes, ARMCI_Group *group, const char *device);
/** Frees the blocks of one ARMCI_Malloc(). Collective. Each rank passes its own block; one that asked for
 * 0 bytes may pass NULL. */
int ARMCI_Free(void *ptr);
/** As ARMCI_Free(), for a group's blocks. */
int ARMCI_Free_group(void *ptr, ARMCI_Group *group);
/** As ARMCI_Free(). */
int ARMCI_Free_memdev(void *ptr);
/** Allocates a buffer for the local side of operations. @return Its address, or NULL. */
void *ARMCI_Malloc_local(armci_size_t bytes);
/** Frees a buffer from ARMCI_Malloc_local(). */
int ARMCI_Free_local(void *ptr);
/** @return 1: other ranks reach only blocks from ARMCI_Malloc(). */
int ARMCI_Uses_shm(void);
/** As ARMCI_Uses_shm(). */
int ARMCI_Uses_shm_grp(ARMCI_Group *group);
/** A hint, which is ignored: the heap grows on demand, up to `SHMEM_SYMMETRIC_SIZE` if that is set. */
void ARMCI_Set_shm_limit(unsigned long shmemlimit);

/** @} */
/** @name Memory that one rank allocates alone
 * OpenSHMEM has none that others can reach, so each of these ends the job with a message. They exist so
 * that Global Pointers, which alone calls them, does not break a build of GA.
 * @{ */

/** Describes such memory. */
typedef struct armci_meminfo_ds {
    char *armci_addr, *addr;
    size_t size;
    int cpid;
    long idlist[128];
} armci_meminfo_t;

void ARMCI_Memget(size_t bytes, armci_meminfo_t *meminfo, int memflg);
void *ARMCI_Memat(armci_meminfo_t *meminfo, long offset);
void ARMCI_Memdt(armci_meminfo_t *meminfo, long offset);
void ARMCI_Memctl(armci_meminfo_t *meminfo);

/** @} */
/** @name Contiguous operations
 * The blocking forms return when locally complete. Each `Nb` form sets `*nb_handle` for ARMCI_Wait(); with
 * NULL there, ARMCI_WaitProc() or ARMCI_WaitAll() completes it.
 * @{ */

#define ARMCI_ACC_OFF 36                  /**< Not a type: the base of their numbers. */
#define ARMCI_ACC_INT (ARMCI_ACC_OFF + 1) /**< `int` */
#define ARMCI_ACC_DBL (ARMCI_ACC_OFF + 2) /**< `double` */
#define ARMCI_ACC_FLT (ARMCI_ACC_OFF + 3) /**< `float` */
#define ARMCI_ACC_CPL (ARMCI_ACC_OFF + 4) /**< `float _Complex` */
#define ARMCI_ACC_DCP (ARMCI_ACC_OFF + 5) /**< `double _Complex` */
#define ARMCI_ACC_LNG (ARMCI_ACC_OFF + 6) /**< `long` */

/** Copies `bytes` from local `src` to `dst` on `proc`. */
int ARMCI_Put(void *src, void *dst, int bytes, int proc);
int ARMCI_NbPut(void *src, void *dst, int bytes, int proc, armci_hdl_t *nb_handle);

/** Copies `bytes` from `src` on `proc` to local `dst`. */
int ARMCI_Get(void *src, void *dst, int bytes, int proc);
int ARMCI_NbGet(void *src, void *dst, int bytes, int proc, armci_hdl_t *nb_handle);

/** Adds `*scale` times local `src` to `dst` on `proc`, atomically for each element against other
 * accumulates. `op` is the `ARMCI_ACC_` type of the elements and of `*scale`, which is read at once. */
int ARMCI_Acc(int op, void *scale, void *src, void *dst, int bytes, int proc);
int ARMCI_NbAcc(int op, void *scale, void *src, void *dst, int bytes, int proc, armci_hdl_t *nb_handle);

/** As ARMCI_Put(), and once the data is there, sets `*flag` on `proc` to `val`. */
int ARMCI_Put_flag(void *src, void *dst, int bytes, int *flag, int val, int proc);

/** @} */
/** @name Puts and gets of one value
 * @{ */

int ARMCI_PutValueInt(int src, void *dst, int proc);
int ARMCI_PutValueLong(long src, void *dst, int proc);
int ARMCI_PutValueFloat(float src, void *dst, int proc);
int ARMCI_PutValueDouble(double src, void *dst, int proc);
int ARMCI_NbPutValueInt(int src, void *dst, int proc, armci_hdl_t *nb_handle);
int ARMCI_NbPutValueLong(long src, void *dst, int proc, armci_hdl_t *nb_handle);
int ARMCI_NbPutValueFloat(float src, void *dst, int proc, armci_hdl_t *nb_handle);
int ARMCI_NbPutValueDouble(double src, void *dst, int proc, armci_hdl_t *nb_handle);
int ARMCI_GetValueInt(void *src, int proc);
long ARMCI_GetValueLong(void *src, int proc);
float ARMCI_GetValueFloat(void *src, int proc);
double ARMCI_GetValueDouble(void *src, int proc);

/** @} */
/** @name Strided operations
 * A row has `count[0]` bytes. Level `k`, from 1 to `stride_levels`, repeats the level below it `count[k]`
 * times, `src_stride[k - 1]` bytes apart in the source and `dst_stride[k - 1]` in the destination.
 * @{ */

#define ARMCI_MAX_STRIDE_LEVEL 8 /**< The most `stride_levels` that an operation may have. */

int ARMCI_PutS(void *src, int src_stride[], void *dst, int dst_stride[], int count[], int stride_levels, int proc);
int ARMCI_GetS(void *src, int src_stride[], void *dst, int dst_stride[], int count[], int stride_levels, int proc);
int ARMCI_AccS(int op, void *scale, void *src, int src_stride[], void *dst, int dst_stride[], int count[],
               int stride_levels, int proc);
int ARMCI_NbPutS(void *src, int src_stride[], void *dst, int dst_stride[], int count[], int stride_levels, int proc,
                 armci_hdl_t *nb_handle);
int ARMCI_NbGetS(void *src, int src_stride[], void *dst, int dst_stride[], int count[], int stride_levels, int proc,
                 armci_hdl_t *nb_handle);
int ARMCI_NbAccS(int op, void *scale, void *src, int src_stride[], void *dst, int dst_stride[], int count[],
                 int stride_levels, int proc, armci_hdl_t *nb_handle);

/** A strided ARMCI_Put_flag(). The two names do the same. */
int ARMCI_PutS_flag(void *src, int src_stride[], void *dst, int dst_stride[], int count[], int stride_levels,
                    int *flag, int val, int proc);
int ARMCI_PutS_flag_dir(void *src, int src_stride[], void *dst, int dst_stride[], int count[], int stride_levels,
                        int *flag, int val, int proc);

/** @} */
/** @name Vector operations
 * They move the blocks of the `len` descriptors in `darr`, which are read at once. An accumulate may name a
 * destination more than once.
 * @{ */

int ARMCI_PutV(armci_giov_t darr[], int len, int proc);
int ARMCI_GetV(armci_giov_t darr[], int len, int proc);
int ARMCI_AccV(int op, void *scale, armci_giov_t darr[], int len, int proc);
int ARMCI_NbPutV(armci_giov_t darr[], int len, int proc, armci_hdl_t *nb_handle);
int ARMCI_NbGetV(armci_giov_t darr[], int len, int proc, armci_hdl_t *nb_handle);
int ARMCI_NbAccV(int op, void *scale, armci_giov_t darr[], int len, int proc, armci_hdl_t *nb_handle);

/** @} */
/** @name Copies in the caller's own memory
 * @{ */

/** Copies `n` bytes. */
void ARMCI_Copy(void *src, void *dst, int n);
/** Packs the rows of the strided patch at `ptr` into `buf`. */
void armci_write_strided(void *ptr, int stride_levels, int stride_arr[], int count[], char *buf);
/** Unpacks `buf` into those rows. */
void armci_read_strided(void *ptr, int stride_levels, int stride_arr[], int count[], char *buf);

/** @} */
/** @name Completion
 * @{ */

/** Makes a handle an ordinary one, with nothing to wait for. A handle that skips this works too. */
#define ARMCI_INIT_HANDLE(nb_handle) ((void)(*(nb_handle) = 0))

/** Makes a new or completed handle stand for every operation that is given it, of any kind and to any rank.
 * An ordinary handle stands for the last alone. */
void ARMCI_SET_AGGREGATE_HANDLE(armci_hdl_t *nb_handle);
/** Makes it an ordinary handle again, which still stands for those operations until it is given another. */
void ARMCI_UNSET_AGGREGATE_HANDLE(armci_hdl_t *nb_handle);

/** Returns once the handle's operations are locally complete. A handle may be waited for again. */
int ARMCI_Wait(armci_hdl_t *nb_handle);
/** @return 0 if they are locally complete, and otherwise 1. */
int ARMCI_Test(armci_hdl_t *nb_handle);
/** Returns once the caller's operations on `proc` are locally complete. */
int ARMCI_WaitProc(int proc);
/** Returns once all of the caller's operations are locally complete. */
int ARMCI_WaitAll(void);
/** Returns once the caller's operations on `proc` have taken effect there. */
void ARMCI_Fence(int proc);
/** Returns once all of the caller's operations have taken effect. */
void ARMCI_AllFence(void);
/** As ARMCI_AllFence(). */
void ARMCI_GroupFence(ARMCI_Group *group);
/** Calls ARMCI_AllFence(), then waits until every rank has. */
void ARMCI_Barrier(void);

/** Sends `proc` a notice, which arrives after the caller's earlier writes to it.
 * @return How many the caller has now sent it. */
int armci_notify(int proc);
/** Waits for the next notice from `proc`, and sets `*pval` to its number, from 1. */
int armci_notify_wait(int proc, int *pval);

/** @} */
/** @name Atomics and mutexes
 * @{ */

#define ARMCI_SWAP 10               /**< Exchanges two `int`s. */
#define ARMCI_SWAP_LONG 11          /**< Exchanges two `long`s. */
#define ARMCI_FETCH_AND_ADD 12      /**< Adds to an `int` and gives its old value. */
#define ARMCI_FETCH_AND_ADD_LONG 13 /**< Adds to a `long` and gives its old value. */

/** Updates the integer `prem` on `proc`, atomically against other calls of this function. `*ploc` receives
 * the old value, and for a swap also supplies the new one. `extra` is the addend. */
int ARMCI_Rmw(int op, void *ploc, void *prem, int extra, int proc);

/** Makes `num` mutexes that belong to the caller. Collective; ranks may differ in `num`. One set exists at
 * a time. @return 0, or on every rank 1, with a message. */
int ARMCI_Create_mutexes(int num);
/** Frees the set of mutexes. Collective. @return 0, or 1 with a message if there is none. */
int ARMCI_Destroy_mutexes(void);
/** Waits for, and takes, mutex number `mutex` of `proc`. */
void ARMCI_Lock(int mutex, int proc);
/** Completes the caller's operations, then releases that mutex. */
void ARMCI_Unlock(int mutex, int proc);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
