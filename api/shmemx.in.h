/* Extensions to OpenSHMEM 1.6. $notice */
#ifndef OXSHMEM_SHMEMX_H
#define OXSHMEM_SHMEMX_H

#include "shmem.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Types and constants. */

/* A non-blocking operation. SHMEMX_REQ_INVALID stands for one that has completed. */
typedef struct oxshmem_req *shmemx_req_h;
#define SHMEMX_REQ_INVALID ((shmemx_req_h)0)
#define SHMEMX_MAX_DIMS 16

/* Gathers `bytes` from `mine` on every PE into `all`, in PE order, and returns 0. Every PE gives the
 * same `bytes`. It is called only inside shmemx_init_attr, several times, on the caller's thread. */
typedef int (*shmemx_allgather_t)(const void *__mine, void *__all, size_t __bytes, void *__context);

typedef struct {
    int my_pe;
    int n_pes;
    shmemx_allgather_t allgather;
    void *context;
} shmemx_init_attr_t;

/* Open MPI's hints for shmemx_malloc_with_hint. */
#define SHMEM_HINT_NONE 0
#define SHMEM_HINT_LOW_LAT_MEM 1
#define SHMEM_HINT_HIGH_BW_MEM 2
#define SHMEM_HINT_NEAR_NIC_MEM 4
#define SHMEM_HINT_DEVICE_GPU_MEM 8
#define SHMEM_HINT_DEVICE_NIC_MEM 16
#define SHMEM_HINT_PSYNC 65536
#define SHMEM_HINT_PWORK 131072
#define SHMEM_HINT_ATOMICS 262144
/* Sandia's name for the PEs of this node, and the macro by which programs find shmemx_wtime. */
#define SHMEMX_TEAM_NODE SHMEM_TEAM_SHARED
#ifndef HAVE_SHMEMX_WTIME
#define HAVE_SHMEMX_WTIME 1
#endif
/* The ways to a PE's device heap. */
#define SHMEMX_ROUTE_PEER 1
#define SHMEMX_ROUTE_RDMA 2
#define SHMEMX_ROUTE_STAGED 3
/* It is defined in shmemx_kernel.h. */
typedef struct shmemx_view *shmemx_view_pointer_t;

/* A stream from shmemx_stream_create, a cudaStream_t or a hipStream_t. Define SHMEMX_STREAM_TYPE as one of those
 * two to launch kernels on it without a cast. It is not the default, since it changes the linker's name for each
 * C++ function that takes a stream: define it in all of a program's files or in none. */
#ifdef SHMEMX_STREAM_TYPE
typedef SHMEMX_STREAM_TYPE shmemx_stream_t;
#else
typedef void *shmemx_stream_t;
#endif
#define SHMEMX_STREAM_HOST 0
#define SHMEMX_STREAM_DEVICE 1
/* Types and operations, for the calls that take them as numbers. */
#define SHMEMX_TYPE_INT8 1
#define SHMEMX_TYPE_INT16 2
#define SHMEMX_TYPE_INT32 3
#define SHMEMX_TYPE_INT64 4
#define SHMEMX_TYPE_UINT8 5
#define SHMEMX_TYPE_UINT16 6
#define SHMEMX_TYPE_UINT32 7
#define SHMEMX_TYPE_UINT64 8
#define SHMEMX_TYPE_FLOAT 9
#define SHMEMX_TYPE_DOUBLE 10
#define SHMEMX_TYPE_HALF 11
#define SHMEMX_TYPE_BFLOAT16 12
#define SHMEMX_OP_SUM 101
#define SHMEMX_OP_PROD 102
#define SHMEMX_OP_MIN 103
#define SHMEMX_OP_MAX 104
#define SHMEMX_OP_AND 105
#define SHMEMX_OP_OR 106
#define SHMEMX_OP_XOR 107
typedef void (*shmemx_callback_t)(void *__argument);
typedef struct oxshmem_plan *shmemx_plan_t;

typedef struct oxshmem_mailbox *shmemx_mailbox_t;
#define SHMEMX_MAILBOX_INVALID ((shmemx_mailbox_t)0)
/* An option of shmemx_mailbox_create, and a result of shmemx_mailbox_pull. */
#define SHMEMX_MAILBOX_VARYING 1
#define SHMEMX_MAILBOX_END (-1)

/* Functions. */

$extensions

$mailbox_push

/* Open MPI's second spellings. */

$vendor_macros

/* Sandia's names for routines that OpenSHMEM 1.6 adopted. */

$adopted

/* The functions' twins for profiling tools. */

$extension_twins

#ifdef __cplusplus
}
#endif

#if defined __cplusplus && __cplusplus >= 201103L
extern "C++" {
$vendor_volatile_overloads

/* Both complex types are an array of two parts. */
template <class __C, class __Z> OXSHMEM_WRAPPER __C oxshmem_c_complex(const __Z &__number) {
    static_assert(sizeof(__C) == sizeof(__Z), "the class is not laid out as C's complex type");
    __C __same;
    __builtin_memcpy(&__same, &__number, sizeof __same);
    return __same;
}

$extension_overloads
}
#elif defined __STDC_VERSION__ && __STDC_VERSION__ >= 201112L
$extension_generics
#endif
#endif
