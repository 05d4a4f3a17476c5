/* Extensions to OpenSHMEM 1.6. Written by api/generate.py; do not edit. */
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

/* Like shmem_init_thread, but the PEs find each other through attr's allgather, with no
 * launcher. provided may be NULL. For an MPI communicator, see shmemx_mpi.h. */
OXSHMEM_CALL int shmemx_init_attr(const shmemx_init_attr_t *__attr, int __requested, int *__provided);

/* Opens a named region of the calling thread, for the profiler. Regions nest, and this one never
 * synchronises. */
OXSHMEM_CALL void shmemx_region_begin(const char *__name);

/* Opens a region that every member of team opens and closes together. Under SHMEM_PROFILE_SYNC=1
 * they meet at both of its edges. */
OXSHMEM_CALL void shmemx_region_begin_collective(const char *__name, shmem_team_t __team);

/* Closes the calling thread's innermost region, which must have this name. */
OXSHMEM_CALL void shmemx_region_end(const char *__name);

/* Accumulates: dest[i] += scale * source[i] on pe, atomic for each element against other
 * accumulates of its type. They are ordered and completed as puts are. Each _nb form, here and
 * below, returns at once and sets *request; with NULL for request, a quiet completes it. */
OXSHMEM_CALL void shmemx_int_acc(int *__dest, const int *__source, int __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_long_acc(long *__dest, const long *__source, long __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_float_acc(float *__dest, const float *__source, float __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_double_acc(double *__dest, const double *__source, double __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_complexf_acc(oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_complexd_acc(oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_ctx_int_acc(shmem_ctx_t __ctx, int *__dest, const int *__source, int __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_ctx_long_acc(shmem_ctx_t __ctx, long *__dest, const long *__source, long __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_ctx_float_acc(shmem_ctx_t __ctx, float *__dest, const float *__source, float __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_ctx_double_acc(shmem_ctx_t __ctx, double *__dest, const double *__source, double __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_ctx_complexf_acc(shmem_ctx_t __ctx, oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_ctx_complexd_acc(shmem_ctx_t __ctx, oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_int_acc_nb(int *__dest, const int *__source, int __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_long_acc_nb(long *__dest, const long *__source, long __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_float_acc_nb(float *__dest, const float *__source, float __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_double_acc_nb(double *__dest, const double *__source, double __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_complexf_acc_nb(oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_complexd_acc_nb(oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_int_acc_nb(shmem_ctx_t __ctx, int *__dest, const int *__source, int __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_long_acc_nb(shmem_ctx_t __ctx, long *__dest, const long *__source, long __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_float_acc_nb(shmem_ctx_t __ctx, float *__dest, const float *__source, float __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_double_acc_nb(shmem_ctx_t __ctx, double *__dest, const double *__source, double __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_complexf_acc_nb(shmem_ctx_t __ctx, oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_complexd_acc_nb(shmem_ctx_t __ctx, oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, size_t __nelems, int __pe, shmemx_req_h *__request);

/* N-dimensional accumulates. Dimension d has counts[d] elements, dst[d] elements apart in dest
 * and sst[d] apart in source. */
OXSHMEM_CALL void shmemx_int_acc_nd(int *__dest, const int *__source, int __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_long_acc_nd(long *__dest, const long *__source, long __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_float_acc_nd(float *__dest, const float *__source, float __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_double_acc_nd(double *__dest, const double *__source, double __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_complexf_acc_nd(oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_complexd_acc_nd(oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_ctx_int_acc_nd(shmem_ctx_t __ctx, int *__dest, const int *__source, int __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_ctx_long_acc_nd(shmem_ctx_t __ctx, long *__dest, const long *__source, long __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_ctx_float_acc_nd(shmem_ctx_t __ctx, float *__dest, const float *__source, float __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_ctx_double_acc_nd(shmem_ctx_t __ctx, double *__dest, const double *__source, double __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_ctx_complexf_acc_nd(shmem_ctx_t __ctx, oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_ctx_complexd_acc_nd(shmem_ctx_t __ctx, oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_int_acc_nd_nb(int *__dest, const int *__source, int __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_long_acc_nd_nb(long *__dest, const long *__source, long __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_float_acc_nd_nb(float *__dest, const float *__source, float __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_double_acc_nd_nb(double *__dest, const double *__source, double __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_complexf_acc_nd_nb(oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_complexd_acc_nd_nb(oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_int_acc_nd_nb(shmem_ctx_t __ctx, int *__dest, const int *__source, int __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_long_acc_nd_nb(shmem_ctx_t __ctx, long *__dest, const long *__source, long __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_float_acc_nd_nb(shmem_ctx_t __ctx, float *__dest, const float *__source, float __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_double_acc_nd_nb(shmem_ctx_t __ctx, double *__dest, const double *__source, double __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_complexf_acc_nd_nb(shmem_ctx_t __ctx, oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_complexd_acc_nd_nb(shmem_ctx_t __ctx, oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);

/* Vector accumulates: nblocks pairs of addresses, each of nelems elements. */
OXSHMEM_CALL void shmemx_int_acc_vector(int *const *__dests, int *const *__sources, int __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_long_acc_vector(long *const *__dests, long *const *__sources, long __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_float_acc_vector(float *const *__dests, float *const *__sources, float __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_double_acc_vector(double *const *__dests, double *const *__sources, double __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_complexf_acc_vector(oxshmem_complexf *const *__dests, oxshmem_complexf *const *__sources, oxshmem_complexf __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_complexd_acc_vector(oxshmem_complexd *const *__dests, oxshmem_complexd *const *__sources, oxshmem_complexd __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_ctx_int_acc_vector(shmem_ctx_t __ctx, int *const *__dests, int *const *__sources, int __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_ctx_long_acc_vector(shmem_ctx_t __ctx, long *const *__dests, long *const *__sources, long __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_ctx_float_acc_vector(shmem_ctx_t __ctx, float *const *__dests, float *const *__sources, float __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_ctx_double_acc_vector(shmem_ctx_t __ctx, double *const *__dests, double *const *__sources, double __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_ctx_complexf_acc_vector(shmem_ctx_t __ctx, oxshmem_complexf *const *__dests, oxshmem_complexf *const *__sources, oxshmem_complexf __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_ctx_complexd_acc_vector(shmem_ctx_t __ctx, oxshmem_complexd *const *__dests, oxshmem_complexd *const *__sources, oxshmem_complexd __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_int_acc_vector_nb(int *const *__dests, int *const *__sources, int __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_long_acc_vector_nb(long *const *__dests, long *const *__sources, long __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_float_acc_vector_nb(float *const *__dests, float *const *__sources, float __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_double_acc_vector_nb(double *const *__dests, double *const *__sources, double __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_complexf_acc_vector_nb(oxshmem_complexf *const *__dests, oxshmem_complexf *const *__sources, oxshmem_complexf __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_complexd_acc_vector_nb(oxshmem_complexd *const *__dests, oxshmem_complexd *const *__sources, oxshmem_complexd __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_int_acc_vector_nb(shmem_ctx_t __ctx, int *const *__dests, int *const *__sources, int __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_long_acc_vector_nb(shmem_ctx_t __ctx, long *const *__dests, long *const *__sources, long __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_float_acc_vector_nb(shmem_ctx_t __ctx, float *const *__dests, float *const *__sources, float __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_double_acc_vector_nb(shmem_ctx_t __ctx, double *const *__dests, double *const *__sources, double __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_complexf_acc_vector_nb(shmem_ctx_t __ctx, oxshmem_complexf *const *__dests, oxshmem_complexf *const *__sources, oxshmem_complexf __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_complexd_acc_vector_nb(shmem_ctx_t __ctx, oxshmem_complexd *const *__dests, oxshmem_complexd *const *__sources, oxshmem_complexd __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);

/* Atomic minimum and maximum. They exclude the standard's atomics of the same type. A NaN on
 * either side changes nothing. */
OXSHMEM_CALL void shmemx_int_atomic_min(int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmemx_long_atomic_min(long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmemx_longlong_atomic_min(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmemx_uint_atomic_min(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmemx_ulong_atomic_min(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmemx_ulonglong_atomic_min(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmemx_int32_atomic_min(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_int64_atomic_min(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint32_atomic_min(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint64_atomic_min(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmemx_size_atomic_min(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmemx_ptrdiff_atomic_min(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmemx_float_atomic_min(float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmemx_double_atomic_min(double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_int_atomic_min(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_long_atomic_min(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_longlong_atomic_min(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_uint_atomic_min(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_ulong_atomic_min(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_ulonglong_atomic_min(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_int32_atomic_min(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_int64_atomic_min(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_uint32_atomic_min(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_uint64_atomic_min(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_size_atomic_min(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_ptrdiff_atomic_min(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_float_atomic_min(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_double_atomic_min(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL int shmemx_int_atomic_fetch_min(int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmemx_long_atomic_fetch_min(long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmemx_longlong_atomic_fetch_min(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL unsigned int shmemx_uint_atomic_fetch_min(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmemx_ulong_atomic_fetch_min(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmemx_ulonglong_atomic_fetch_min(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmemx_int32_atomic_fetch_min(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmemx_int64_atomic_fetch_min(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmemx_uint32_atomic_fetch_min(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmemx_uint64_atomic_fetch_min(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL size_t shmemx_size_atomic_fetch_min(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t shmemx_ptrdiff_atomic_fetch_min(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL float shmemx_float_atomic_fetch_min(float *__dest, float __value, int __pe);
OXSHMEM_CALL double shmemx_double_atomic_fetch_min(double *__dest, double __value, int __pe);
OXSHMEM_CALL int shmemx_ctx_int_atomic_fetch_min(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmemx_ctx_long_atomic_fetch_min(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmemx_ctx_longlong_atomic_fetch_min(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL unsigned int shmemx_ctx_uint_atomic_fetch_min(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmemx_ctx_ulong_atomic_fetch_min(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmemx_ctx_ulonglong_atomic_fetch_min(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmemx_ctx_int32_atomic_fetch_min(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmemx_ctx_int64_atomic_fetch_min(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmemx_ctx_uint32_atomic_fetch_min(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmemx_ctx_uint64_atomic_fetch_min(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL size_t shmemx_ctx_size_atomic_fetch_min(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t shmemx_ctx_ptrdiff_atomic_fetch_min(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL float shmemx_ctx_float_atomic_fetch_min(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL double shmemx_ctx_double_atomic_fetch_min(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmemx_int_atomic_fetch_min_nbi(int *__fetch, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmemx_long_atomic_fetch_min_nbi(long *__fetch, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmemx_longlong_atomic_fetch_min_nbi(long long *__fetch, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmemx_uint_atomic_fetch_min_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmemx_ulong_atomic_fetch_min_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmemx_ulonglong_atomic_fetch_min_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmemx_int32_atomic_fetch_min_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_int64_atomic_fetch_min_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint32_atomic_fetch_min_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint64_atomic_fetch_min_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmemx_size_atomic_fetch_min_nbi(size_t *__fetch, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmemx_ptrdiff_atomic_fetch_min_nbi(ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmemx_float_atomic_fetch_min_nbi(float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmemx_double_atomic_fetch_min_nbi(double *__fetch, double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_int_atomic_fetch_min_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_long_atomic_fetch_min_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_longlong_atomic_fetch_min_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_uint_atomic_fetch_min_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_ulong_atomic_fetch_min_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_ulonglong_atomic_fetch_min_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_int32_atomic_fetch_min_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_int64_atomic_fetch_min_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_uint32_atomic_fetch_min_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_uint64_atomic_fetch_min_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_size_atomic_fetch_min_nbi(shmem_ctx_t __ctx, size_t *__fetch, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_ptrdiff_atomic_fetch_min_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_float_atomic_fetch_min_nbi(shmem_ctx_t __ctx, float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_double_atomic_fetch_min_nbi(shmem_ctx_t __ctx, double *__fetch, double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmemx_int_atomic_max(int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmemx_long_atomic_max(long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmemx_longlong_atomic_max(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmemx_uint_atomic_max(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmemx_ulong_atomic_max(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmemx_ulonglong_atomic_max(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmemx_int32_atomic_max(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_int64_atomic_max(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint32_atomic_max(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint64_atomic_max(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmemx_size_atomic_max(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmemx_ptrdiff_atomic_max(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmemx_float_atomic_max(float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmemx_double_atomic_max(double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_int_atomic_max(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_long_atomic_max(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_longlong_atomic_max(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_uint_atomic_max(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_ulong_atomic_max(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_ulonglong_atomic_max(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_int32_atomic_max(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_int64_atomic_max(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_uint32_atomic_max(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_uint64_atomic_max(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_size_atomic_max(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_ptrdiff_atomic_max(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_float_atomic_max(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_double_atomic_max(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL int shmemx_int_atomic_fetch_max(int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmemx_long_atomic_fetch_max(long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmemx_longlong_atomic_fetch_max(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL unsigned int shmemx_uint_atomic_fetch_max(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmemx_ulong_atomic_fetch_max(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmemx_ulonglong_atomic_fetch_max(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmemx_int32_atomic_fetch_max(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmemx_int64_atomic_fetch_max(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmemx_uint32_atomic_fetch_max(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmemx_uint64_atomic_fetch_max(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL size_t shmemx_size_atomic_fetch_max(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t shmemx_ptrdiff_atomic_fetch_max(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL float shmemx_float_atomic_fetch_max(float *__dest, float __value, int __pe);
OXSHMEM_CALL double shmemx_double_atomic_fetch_max(double *__dest, double __value, int __pe);
OXSHMEM_CALL int shmemx_ctx_int_atomic_fetch_max(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmemx_ctx_long_atomic_fetch_max(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmemx_ctx_longlong_atomic_fetch_max(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL unsigned int shmemx_ctx_uint_atomic_fetch_max(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmemx_ctx_ulong_atomic_fetch_max(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmemx_ctx_ulonglong_atomic_fetch_max(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmemx_ctx_int32_atomic_fetch_max(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmemx_ctx_int64_atomic_fetch_max(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmemx_ctx_uint32_atomic_fetch_max(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmemx_ctx_uint64_atomic_fetch_max(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL size_t shmemx_ctx_size_atomic_fetch_max(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t shmemx_ctx_ptrdiff_atomic_fetch_max(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL float shmemx_ctx_float_atomic_fetch_max(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL double shmemx_ctx_double_atomic_fetch_max(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmemx_int_atomic_fetch_max_nbi(int *__fetch, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmemx_long_atomic_fetch_max_nbi(long *__fetch, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmemx_longlong_atomic_fetch_max_nbi(long long *__fetch, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmemx_uint_atomic_fetch_max_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmemx_ulong_atomic_fetch_max_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmemx_ulonglong_atomic_fetch_max_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmemx_int32_atomic_fetch_max_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_int64_atomic_fetch_max_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint32_atomic_fetch_max_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint64_atomic_fetch_max_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmemx_size_atomic_fetch_max_nbi(size_t *__fetch, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmemx_ptrdiff_atomic_fetch_max_nbi(ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmemx_float_atomic_fetch_max_nbi(float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmemx_double_atomic_fetch_max_nbi(double *__fetch, double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_int_atomic_fetch_max_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_long_atomic_fetch_max_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_longlong_atomic_fetch_max_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_uint_atomic_fetch_max_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_ulong_atomic_fetch_max_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_ulonglong_atomic_fetch_max_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_int32_atomic_fetch_max_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_int64_atomic_fetch_max_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_uint32_atomic_fetch_max_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_uint64_atomic_fetch_max_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_size_atomic_fetch_max_nbi(shmem_ctx_t __ctx, size_t *__fetch, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_ptrdiff_atomic_fetch_max_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_float_atomic_fetch_max_nbi(shmem_ctx_t __ctx, float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_double_atomic_fetch_max_nbi(shmem_ctx_t __ctx, double *__fetch, double *__dest, double __value, int __pe);

/* Atomic add of floating-point numbers. */
OXSHMEM_CALL void shmemx_float_atomic_add(float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmemx_double_atomic_add(double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_float_atomic_add(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_double_atomic_add(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL float shmemx_float_atomic_fetch_add(float *__dest, float __value, int __pe);
OXSHMEM_CALL double shmemx_double_atomic_fetch_add(double *__dest, double __value, int __pe);
OXSHMEM_CALL float shmemx_ctx_float_atomic_fetch_add(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL double shmemx_ctx_double_atomic_fetch_add(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmemx_float_atomic_fetch_add_nbi(float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmemx_double_atomic_fetch_add_nbi(double *__fetch, double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_float_atomic_fetch_add_nbi(shmem_ctx_t __ctx, float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmemx_ctx_double_atomic_fetch_add_nbi(shmem_ctx_t __ctx, double *__fetch, double *__dest, double __value, int __pe);

/* Gathers: dest[i] becomes PE pes[i]'s copy of *sources[i]. In the mem form, each element has
 * size bytes. */
OXSHMEM_CALL void shmemx_int_gather(int *__dest, int *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_long_gather(long *__dest, long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_longlong_gather(long long *__dest, long long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_uint_gather(unsigned int *__dest, unsigned int *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ulong_gather(unsigned long *__dest, unsigned long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ulonglong_gather(unsigned long long *__dest, unsigned long long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_int32_gather(int32_t *__dest, int32_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_int64_gather(int64_t *__dest, int64_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_uint32_gather(uint32_t *__dest, uint32_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_uint64_gather(uint64_t *__dest, uint64_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_size_gather(size_t *__dest, size_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ptrdiff_gather(ptrdiff_t *__dest, ptrdiff_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_float_gather(float *__dest, float *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_double_gather(double *__dest, double *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_int_gather(shmem_ctx_t __ctx, int *__dest, int *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_long_gather(shmem_ctx_t __ctx, long *__dest, long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_longlong_gather(shmem_ctx_t __ctx, long long *__dest, long long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_uint_gather(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_ulong_gather(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_ulonglong_gather(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_int32_gather(shmem_ctx_t __ctx, int32_t *__dest, int32_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_int64_gather(shmem_ctx_t __ctx, int64_t *__dest, int64_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_uint32_gather(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_uint64_gather(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_size_gather(shmem_ctx_t __ctx, size_t *__dest, size_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_ptrdiff_gather(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_float_gather(shmem_ctx_t __ctx, float *__dest, float *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_double_gather(shmem_ctx_t __ctx, double *__dest, double *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_gathermem(void *__dest, void *const *__sources, const int *__pes, size_t __size, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_gathermem(shmem_ctx_t __ctx, void *__dest, void *const *__sources, const int *__pes, size_t __size, size_t __nelems);

/* Scatter-add: an atomic add of values[i] to PE pes[i]'s copy of *dests[i], for each i. A quiet
 * completes them. */
OXSHMEM_CALL void shmemx_int_scatter_add(int *const *__dests, const int *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_long_scatter_add(long *const *__dests, const long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_longlong_scatter_add(long long *const *__dests, const long long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_uint_scatter_add(unsigned int *const *__dests, const unsigned int *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ulong_scatter_add(unsigned long *const *__dests, const unsigned long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ulonglong_scatter_add(unsigned long long *const *__dests, const unsigned long long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_int32_scatter_add(int32_t *const *__dests, const int32_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_int64_scatter_add(int64_t *const *__dests, const int64_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_uint32_scatter_add(uint32_t *const *__dests, const uint32_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_uint64_scatter_add(uint64_t *const *__dests, const uint64_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_size_scatter_add(size_t *const *__dests, const size_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ptrdiff_scatter_add(ptrdiff_t *const *__dests, const ptrdiff_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_float_scatter_add(float *const *__dests, const float *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_double_scatter_add(double *const *__dests, const double *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_int_scatter_add(shmem_ctx_t __ctx, int *const *__dests, const int *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_long_scatter_add(shmem_ctx_t __ctx, long *const *__dests, const long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_longlong_scatter_add(shmem_ctx_t __ctx, long long *const *__dests, const long long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_uint_scatter_add(shmem_ctx_t __ctx, unsigned int *const *__dests, const unsigned int *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_ulong_scatter_add(shmem_ctx_t __ctx, unsigned long *const *__dests, const unsigned long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_ulonglong_scatter_add(shmem_ctx_t __ctx, unsigned long long *const *__dests, const unsigned long long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_int32_scatter_add(shmem_ctx_t __ctx, int32_t *const *__dests, const int32_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_int64_scatter_add(shmem_ctx_t __ctx, int64_t *const *__dests, const int64_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_uint32_scatter_add(shmem_ctx_t __ctx, uint32_t *const *__dests, const uint32_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_uint64_scatter_add(shmem_ctx_t __ctx, uint64_t *const *__dests, const uint64_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_size_scatter_add(shmem_ctx_t __ctx, size_t *const *__dests, const size_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_ptrdiff_scatter_add(shmem_ctx_t __ctx, ptrdiff_t *const *__dests, const ptrdiff_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_float_scatter_add(shmem_ctx_t __ctx, float *const *__dests, const float *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void shmemx_ctx_double_scatter_add(shmem_ctx_t __ctx, double *const *__dests, const double *__values, const int *__pes, size_t __nelems);

/* A put with a request. */
OXSHMEM_CALL void shmemx_putmem_nb(void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_putmem_nb(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_req_h *__request);

/* N-dimensional puts. Counts and strides are in bytes, so one dimension has strides of 1. */
OXSHMEM_CALL void shmemx_putmem_nd(void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_ctx_putmem_nd(shmem_ctx_t __ctx, void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_putmem_nd_nb(void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_putmem_nd_nb(shmem_ctx_t __ctx, void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);

/* Vector puts: nblocks pairs of addresses, each of nelems bytes. */
OXSHMEM_CALL void shmemx_putmem_vector(void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_ctx_putmem_vector(shmem_ctx_t __ctx, void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_putmem_vector_nb(void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_putmem_vector_nb(shmem_ctx_t __ctx, void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);

/* A get with a request. */
OXSHMEM_CALL void shmemx_getmem_nb(void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_getmem_nb(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_req_h *__request);

/* N-dimensional gets. Counts and strides are in bytes, so one dimension has strides of 1. */
OXSHMEM_CALL void shmemx_getmem_nd(void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_ctx_getmem_nd(shmem_ctx_t __ctx, void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void shmemx_getmem_nd_nb(void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_getmem_nd_nb(shmem_ctx_t __ctx, void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);

/* Vector gets: nblocks pairs of addresses, each of nelems bytes. */
OXSHMEM_CALL void shmemx_getmem_vector(void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_ctx_getmem_vector(shmem_ctx_t __ctx, void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_getmem_vector_nb(void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_ctx_getmem_vector_nb(shmem_ctx_t __ctx, void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);

/* Both return 0 once the operation's local buffer is free or filled, and then set *request to
 * SHMEMX_REQ_INVALID. Until then the test returns 1. */
OXSHMEM_CALL int shmemx_req_test(shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_req_wait(shmemx_req_h *__request);

/* A team of the listed PEs of parent_team, in that order. Only they call, each with the same
 * list. */
OXSHMEM_CALL int shmemx_team_from_list(shmem_team_t __parent_team, const int *__pes, int __size, const shmem_team_config_t *__config, long __config_mask, shmem_team_t *__new_team);

/* Symmetric blocks that only a team's members have and use. All get the largest size asked for,
 * or all get NULL. Destroying the team frees them. */
OXSHMEM_CALL void *shmemx_team_malloc(shmem_team_t __team, size_t __size);
OXSHMEM_CALL void *shmemx_team_calloc(shmem_team_t __team, size_t __count, size_t __size);
OXSHMEM_CALL void shmemx_team_free(shmem_team_t __team, void *__ptr);

/* All-to-all with unequal sizes, in bytes, on a team or an active set. dest_sizes receives the
 * size that came from each member. */
OXSHMEM_CALL int shmemx_alltoallvmem(shmem_team_t __team, void *__dest, const size_t *__dest_offsets, size_t *__dest_sizes, const void *__source, const size_t *__source_offsets, const size_t *__source_sizes);
OXSHMEM_CALL void shmemx_alltoallv(void *__dest, const size_t *__dest_offsets, size_t *__dest_sizes, const void *__source, const size_t *__source_offsets, const size_t *__source_sizes, int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL int shmemx_alltoallvmem_nb(shmem_team_t __team, void *__dest, const size_t *__dest_offsets, size_t *__dest_sizes, const void *__source, const size_t *__source_offsets, const size_t *__source_sizes, shmemx_req_h *__request);

/* The barrier and the syncs with a request, which is complete once every member has started its
 * own. */
OXSHMEM_CALL void shmemx_barrier_all_nb(shmemx_req_h *__request);
OXSHMEM_CALL void shmemx_sync_all_nb(shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_team_sync_nb(shmem_team_t __team, shmemx_req_h *__request);

/* This PE's bytes: the heap's size, its use, the largest block that could still be had, and the
 * use by teams' blocks. Any pointer may be NULL. */
OXSHMEM_CALL void shmemx_heap_query(size_t *__size, size_t *__used, size_t *__available, size_t *__team_used);

/* GPUs. count is 0 without a driver. init is collective: it takes a device, or -1 for the
 * current one or one by local rank, and the first allocation implies it. id is -1 and driver is
 * "" before that; then driver is "CUDA" or "HIP". */
OXSHMEM_CALL int shmemx_device_count(void);
OXSHMEM_CALL void shmemx_device_init(int __device);
OXSHMEM_CALL int shmemx_device_id(void);
OXSHMEM_CALL const char *shmemx_device_driver(void);

/* The SHMEMX_ROUTE_ to a PE's device heap, and why. reason may be NULL. */
OXSHMEM_CALL int shmemx_device_route(int __pe, const char **__reason);

/* Fills the view that the functions of shmemx_kernel.h take. */
OXSHMEM_CALL void shmemx_device_view(shmemx_view_pointer_t __view);

/* Readies a CUmodule or a hipModule_t whose kernels call the functions of shmemx_gpu.h. Call it
 * after shmemx_device_init. */
OXSHMEM_CALL void shmemx_gpu_module_init(void *__module);

/* The symmetric device heap. These are collective, and give NULL on every PE if any is out of
 * device memory. */
OXSHMEM_CALL void *shmemx_device_malloc(size_t __size);
OXSHMEM_CALL void *shmemx_device_calloc(size_t __count, size_t __size);
OXSHMEM_CALL void *shmemx_device_align(size_t __alignment, size_t __size);
OXSHMEM_CALL void shmemx_device_free(void *__ptr);

/* Readies host or device memory of the program's own to be the local side of transfers. They
 * return 0. */
OXSHMEM_CALL int shmemx_buffer_register(void *__addr, size_t __length);
OXSHMEM_CALL int shmemx_buffer_unregister(void *__addr);
OXSHMEM_CALL void shmemx_buffer_unregister_all(void);

/* Streams. query answers 1 if the stream is idle. drain runs it until it is idle (1) or needs
 * another PE (0). destroy runs what is pending, and ends the job if that stays at a wait. */
OXSHMEM_CALL void shmemx_stream_create(int __kind, shmemx_stream_t *__stream);
OXSHMEM_CALL void shmemx_stream_destroy(shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_stream_synchronize(shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_stream_query(shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_stream_drain(shmemx_stream_t __stream);

/* Runs a function on the CPU in stream order. It may communicate, but not call collectives or
 * wait for a stream. */
OXSHMEM_CALL void shmemx_call_on_stream(shmemx_callback_t __callback, void *__argument, shmemx_stream_t __stream);

/* Transfers in stream order. Each is over once its local buffer is free again, or filled. */
OXSHMEM_CALL void shmemx_putmem_on_stream(void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_getmem_on_stream(void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_putmem_signal_on_stream(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_putmem_nbi_on_stream(void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_getmem_nbi_on_stream(void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_putmem_signal_nbi_on_stream(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_int_put_on_stream(int *__dest, const int *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_long_put_on_stream(long *__dest, const long *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_uint64_put_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_float_put_on_stream(float *__dest, const float *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_double_put_on_stream(double *__dest, const double *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_int_get_on_stream(int *__dest, const int *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_long_get_on_stream(long *__dest, const long *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_uint64_get_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_float_get_on_stream(float *__dest, const float *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_double_get_on_stream(double *__dest, const double *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_int_put_signal_on_stream(int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_long_put_signal_on_stream(long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_uint64_put_signal_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_float_put_signal_on_stream(float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_double_put_signal_on_stream(double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_int_put_nbi_on_stream(int *__dest, const int *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_long_put_nbi_on_stream(long *__dest, const long *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_uint64_put_nbi_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_float_put_nbi_on_stream(float *__dest, const float *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_double_put_nbi_on_stream(double *__dest, const double *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_int_get_nbi_on_stream(int *__dest, const int *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_long_get_nbi_on_stream(long *__dest, const long *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_uint64_get_nbi_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_float_get_nbi_on_stream(float *__dest, const float *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_double_get_nbi_on_stream(double *__dest, const double *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_int_put_signal_nbi_on_stream(int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_long_put_signal_nbi_on_stream(long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_uint64_put_signal_nbi_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_float_put_signal_nbi_on_stream(float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_double_put_signal_nbi_on_stream(double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_int_iput_on_stream(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_long_iput_on_stream(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_uint64_iput_on_stream(uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_float_iput_on_stream(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_double_iput_on_stream(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_int_iget_on_stream(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_long_iget_on_stream(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_uint64_iget_on_stream(uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_float_iget_on_stream(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_double_iget_on_stream(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);

/* Strided transfers of any type in stream order. Sizes and strides are in bytes. */
OXSHMEM_CALL void shmemx_ibputmem_on_stream(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_ibgetmem_on_stream(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe, shmemx_stream_t __stream);

/* Puts 1 to 16 bytes in stream order. They are read from host memory during the call. */
OXSHMEM_CALL void shmemx_pmem_on_stream(void *__dest, const void *__value, size_t __size, int __pe, shmemx_stream_t __stream);

/* Signals and ordering on a stream. A signal arrives after the stream's earlier puts to the same
 * PE. */
OXSHMEM_CALL void shmemx_signal_op_on_stream(uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_signal_wait_until_on_stream(uint64_t *__sig_addr, int __cmp, uint64_t __cmp_value, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_quiet_on_stream(shmemx_stream_t __stream);

/* Holds a stream until each variable compares so with cmp_value, or with its own element of
 * cmp_values unless that is NULL. The type is a SHMEMX_TYPE_ of integers of 16 to 64 bits.
 * status may be NULL. */
OXSHMEM_CALL void shmemx_wait_until_all_on_stream(int __type, void *__ivars, size_t __nelems, const int *__status, int __cmp, uint64_t __cmp_value, const void *__cmp_values, shmemx_stream_t __stream);

/* Collectives on a stream. A team's collectives run in the order of their calls, on streams or
 * not. */
OXSHMEM_CALL void shmemx_barrier_all_on_stream(shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_sync_all_on_stream(shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_barrier_on_stream(shmem_team_t __team, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_team_sync_on_stream(shmem_team_t __team, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_broadcastmem_on_stream(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, int __PE_root, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_fcollectmem_on_stream(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_alltoallmem_on_stream(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_int_sum_reduce_on_stream(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_long_sum_reduce_on_stream(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_uint64_sum_reduce_on_stream(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_float_sum_reduce_on_stream(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_double_sum_reduce_on_stream(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_int_prod_reduce_on_stream(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_long_prod_reduce_on_stream(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_uint64_prod_reduce_on_stream(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_float_prod_reduce_on_stream(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_double_prod_reduce_on_stream(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_int_min_reduce_on_stream(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_long_min_reduce_on_stream(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_uint64_min_reduce_on_stream(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_float_min_reduce_on_stream(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_double_min_reduce_on_stream(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_int_max_reduce_on_stream(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_long_max_reduce_on_stream(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_uint64_max_reduce_on_stream(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_float_max_reduce_on_stream(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int shmemx_double_max_reduce_on_stream(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_stream_t __stream);

/* A reduction on a stream, for any SHMEMX_TYPE_ and SHMEMX_OP_. The bitwise ones take only
 * integers. */
OXSHMEM_CALL int shmemx_reduce_on_stream(shmem_team_t __team, void *__dest, const void *__source, size_t __nreduce, int __type, int __op, shmemx_stream_t __stream);

/* Persistent plans: create, describe, commit, then start any number of times. A start makes
 * every transfer, then sends every signal, then waits. Sizes and strides are in bytes. A
 * signal's or a wait's value grows by step at each start after the first. */
OXSHMEM_CALL void shmemx_plan_create(shmemx_plan_t *__plan);
OXSHMEM_CALL void shmemx_plan_putmem(shmemx_plan_t __plan, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_plan_ibputmem(shmemx_plan_t __plan, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_plan_getmem(shmemx_plan_t __plan, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmemx_plan_ibgetmem(shmemx_plan_t __plan, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmemx_plan_signal_op(shmemx_plan_t __plan, uint64_t *__sig_addr, uint64_t __signal, uint64_t __step, int __sig_op, int __pe);
OXSHMEM_CALL void shmemx_plan_signal_wait_until(shmemx_plan_t __plan, uint64_t *__sig_addr, int __cmp, uint64_t __cmp_value, uint64_t __step);
OXSHMEM_CALL void shmemx_plan_commit(shmemx_plan_t __plan);
OXSHMEM_CALL void shmemx_plan_start(shmemx_plan_t __plan);
OXSHMEM_CALL void shmemx_plan_start_on_stream(shmemx_plan_t __plan, shmemx_stream_t __stream);
OXSHMEM_CALL void shmemx_plan_destroy(shmemx_plan_t __plan);

/* Mailboxes carry many small items to any member of a team. create and destroy are collective.
 * push returns 1, or 0 if the item was not taken: then pull until nothing comes, and push again.
 * pull returns the bytes in a run from one sender, which stays until the next pull; or 0; or
 * SHMEMX_MAILBOX_END once every member is done and every item was pulled. While a run is held, a
 * push always returns 1. */
OXSHMEM_CALL int shmemx_mailbox_create(shmem_team_t __team, size_t __item_size, long __options, shmemx_mailbox_t *__mailbox);
OXSHMEM_CALL int shmemx_mailbox_push(shmemx_mailbox_t __mailbox, const void *__item, size_t __size, int __pe);
OXSHMEM_CALL ptrdiff_t shmemx_mailbox_pull(shmemx_mailbox_t __mailbox, void **__items, int *__sender);
OXSHMEM_CALL void shmemx_mailbox_done(shmemx_mailbox_t __mailbox);
OXSHMEM_CALL void shmemx_mailbox_destroy(shmemx_mailbox_t __mailbox);

/* The team collectives with a request, which may not be NULL. They wait for no other member, and
 * their buffers need not be symmetric. Every member starts them in the same order. */
OXSHMEM_CALL int shmemx_float_alltoall_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_double_alltoall_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longdouble_alltoall_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_char_alltoall_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_schar_alltoall_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_short_alltoall_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int_alltoall_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_long_alltoall_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longlong_alltoall_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uchar_alltoall_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ushort_alltoall_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint_alltoall_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulong_alltoall_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulonglong_alltoall_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int8_alltoall_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int16_alltoall_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int32_alltoall_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int64_alltoall_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint8_alltoall_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint16_alltoall_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint32_alltoall_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint64_alltoall_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_size_alltoall_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ptrdiff_alltoall_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_alltoallmem_nb(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_float_alltoalls_nb(shmem_team_t __team, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_double_alltoalls_nb(shmem_team_t __team, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longdouble_alltoalls_nb(shmem_team_t __team, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_char_alltoalls_nb(shmem_team_t __team, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_schar_alltoalls_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_short_alltoalls_nb(shmem_team_t __team, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int_alltoalls_nb(shmem_team_t __team, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_long_alltoalls_nb(shmem_team_t __team, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longlong_alltoalls_nb(shmem_team_t __team, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uchar_alltoalls_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ushort_alltoalls_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint_alltoalls_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulong_alltoalls_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulonglong_alltoalls_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int8_alltoalls_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int16_alltoalls_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int32_alltoalls_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int64_alltoalls_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint8_alltoalls_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint16_alltoalls_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint32_alltoalls_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint64_alltoalls_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_size_alltoalls_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ptrdiff_alltoalls_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_alltoallsmem_nb(shmem_team_t __team, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_float_broadcast_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_double_broadcast_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longdouble_broadcast_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_char_broadcast_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_schar_broadcast_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_short_broadcast_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int_broadcast_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_long_broadcast_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longlong_broadcast_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uchar_broadcast_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ushort_broadcast_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint_broadcast_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulong_broadcast_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulonglong_broadcast_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int8_broadcast_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int16_broadcast_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int32_broadcast_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int64_broadcast_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint8_broadcast_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint16_broadcast_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint32_broadcast_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint64_broadcast_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_size_broadcast_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ptrdiff_broadcast_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_broadcastmem_nb(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_float_collect_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_double_collect_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longdouble_collect_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_char_collect_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_schar_collect_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_short_collect_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int_collect_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_long_collect_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longlong_collect_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uchar_collect_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ushort_collect_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint_collect_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulong_collect_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulonglong_collect_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int8_collect_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int16_collect_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int32_collect_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int64_collect_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint8_collect_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint16_collect_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint32_collect_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint64_collect_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_size_collect_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ptrdiff_collect_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_float_fcollect_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_double_fcollect_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longdouble_fcollect_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_char_fcollect_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_schar_fcollect_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_short_fcollect_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int_fcollect_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_long_fcollect_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longlong_fcollect_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uchar_fcollect_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ushort_fcollect_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint_fcollect_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulong_fcollect_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulonglong_fcollect_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int8_fcollect_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int16_fcollect_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int32_fcollect_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int64_fcollect_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint8_fcollect_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint16_fcollect_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint32_fcollect_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint64_fcollect_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_size_fcollect_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ptrdiff_fcollect_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_collectmem_nb(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_fcollectmem_nb(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uchar_and_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ushort_and_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint_and_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulong_and_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulonglong_and_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int8_and_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int16_and_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int32_and_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int64_and_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint8_and_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint16_and_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint32_and_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint64_and_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_size_and_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uchar_or_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ushort_or_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint_or_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulong_or_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulonglong_or_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int8_or_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int16_or_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int32_or_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int64_or_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint8_or_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint16_or_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint32_or_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint64_or_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_size_or_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uchar_xor_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ushort_xor_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint_xor_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulong_xor_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulonglong_xor_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int8_xor_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int16_xor_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int32_xor_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int64_xor_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint8_xor_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint16_xor_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint32_xor_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint64_xor_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_size_xor_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_char_max_reduce_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_schar_max_reduce_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_short_max_reduce_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int_max_reduce_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_long_max_reduce_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longlong_max_reduce_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ptrdiff_max_reduce_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uchar_max_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ushort_max_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint_max_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulong_max_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulonglong_max_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int8_max_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int16_max_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int32_max_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int64_max_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint8_max_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint16_max_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint32_max_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint64_max_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_size_max_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_float_max_reduce_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_double_max_reduce_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longdouble_max_reduce_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_char_min_reduce_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_schar_min_reduce_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_short_min_reduce_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int_min_reduce_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_long_min_reduce_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longlong_min_reduce_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ptrdiff_min_reduce_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uchar_min_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ushort_min_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint_min_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulong_min_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulonglong_min_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int8_min_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int16_min_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int32_min_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int64_min_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint8_min_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint16_min_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint32_min_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint64_min_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_size_min_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_float_min_reduce_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_double_min_reduce_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longdouble_min_reduce_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_char_sum_reduce_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_schar_sum_reduce_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_short_sum_reduce_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int_sum_reduce_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_long_sum_reduce_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longlong_sum_reduce_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ptrdiff_sum_reduce_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uchar_sum_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ushort_sum_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint_sum_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulong_sum_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulonglong_sum_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int8_sum_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int16_sum_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int32_sum_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int64_sum_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint8_sum_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint16_sum_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint32_sum_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint64_sum_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_size_sum_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_float_sum_reduce_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_double_sum_reduce_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longdouble_sum_reduce_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_complexd_sum_reduce_nb(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_complexf_sum_reduce_nb(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_char_prod_reduce_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_schar_prod_reduce_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_short_prod_reduce_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int_prod_reduce_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_long_prod_reduce_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longlong_prod_reduce_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ptrdiff_prod_reduce_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uchar_prod_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ushort_prod_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint_prod_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulong_prod_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_ulonglong_prod_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int8_prod_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int16_prod_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int32_prod_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_int64_prod_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint8_prod_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint16_prod_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint32_prod_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_uint64_prod_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_size_prod_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_float_prod_reduce_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_double_prod_reduce_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_longdouble_prod_reduce_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_complexd_prod_reduce_nb(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int shmemx_complexf_prod_reduce_nb(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nreduce, shmemx_req_h *__request);

/* Open MPI's names for shmem_TYPENAME_p and shmem_TYPENAME_g. */
OXSHMEM_CALL void shmemx_int16_p(int16_t *__dest, int16_t __value, int __pe);
OXSHMEM_CALL void shmemx_int32_p(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_int64_p(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL int16_t shmemx_int16_g(const int16_t *__source, int __pe);
OXSHMEM_CALL int32_t shmemx_int32_g(const int32_t *__source, int __pe);
OXSHMEM_CALL int64_t shmemx_int64_g(const int64_t *__source, int __pe);

/* Open MPI's fixed-width forms of the deprecated atomics and waits. */
OXSHMEM_CALL int32_t shmemx_int32_fetch(const int32_t *__source, int __pe);
OXSHMEM_CALL int64_t shmemx_int64_fetch(const int64_t *__source, int __pe);
OXSHMEM_CALL void shmemx_int32_set(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_int64_set(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL int32_t shmemx_int32_swap(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmemx_int64_swap(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL int32_t shmemx_int32_cswap(int32_t *__dest, int32_t __cond, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmemx_int64_cswap(int64_t *__dest, int64_t __cond, int64_t __value, int __pe);
OXSHMEM_CALL int32_t shmemx_int32_finc(int32_t *__dest, int __pe);
OXSHMEM_CALL int64_t shmemx_int64_finc(int64_t *__dest, int __pe);
OXSHMEM_CALL void shmemx_int32_inc(int32_t *__dest, int __pe);
OXSHMEM_CALL void shmemx_int64_inc(int64_t *__dest, int __pe);
OXSHMEM_CALL int32_t shmemx_int32_fadd(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmemx_int64_fadd(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_int32_add(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_int64_add(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_int32_wait(int32_t *__ivar, int32_t __cmp_value);
OXSHMEM_CALL void shmemx_int64_wait(int64_t *__ivar, int64_t __cmp_value);
OXSHMEM_CALL void shmemx_int32_wait_until(int32_t *__ivar, int __cmp, int32_t __cmp_value);
OXSHMEM_CALL void shmemx_int64_wait_until(int64_t *__ivar, int __cmp, int64_t __cmp_value);

/* Open MPI's names for the bitwise atomics. */
OXSHMEM_CALL void shmemx_int32_atomic_and(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_int64_atomic_and(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint32_atomic_and(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint64_atomic_and(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL int32_t shmemx_int32_atomic_fetch_and(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmemx_int64_atomic_fetch_and(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmemx_uint32_atomic_fetch_and(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmemx_uint64_atomic_fetch_and(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmemx_int32_atomic_or(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_int64_atomic_or(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint32_atomic_or(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint64_atomic_or(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL int32_t shmemx_int32_atomic_fetch_or(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmemx_int64_atomic_fetch_or(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmemx_uint32_atomic_fetch_or(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmemx_uint64_atomic_fetch_or(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmemx_int32_atomic_xor(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmemx_int64_atomic_xor(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint32_atomic_xor(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmemx_uint64_atomic_xor(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL int32_t shmemx_int32_atomic_fetch_xor(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmemx_int64_atomic_fetch_xor(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmemx_uint32_atomic_fetch_xor(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmemx_uint64_atomic_fetch_xor(uint64_t *__dest, uint64_t __value, int __pe);

/* Open MPI's fixed-width forms of the reductions on active sets. */
OXSHMEM_CALL void shmemx_int16_and_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int32_and_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int64_and_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int16_or_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int32_or_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int64_or_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int16_xor_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int32_xor_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int64_xor_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int16_max_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int32_max_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int64_max_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int16_min_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int32_min_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int64_min_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int16_sum_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int32_sum_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int64_sum_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int16_prod_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int32_prod_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void shmemx_int64_prod_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);

/* Open MPI 4's shmem_malloc with a SHMEM_HINT_ value. The block is always in the host's heap. */
OXSHMEM_CALL void *shmemx_malloc_with_hint(size_t __size, long __hint);

/* Open MPI's all-to-all that does not wait. It puts block i of source, of size bytes, into this
 * PE's block of dest on PE i, and then adds 1 to counter there. */
OXSHMEM_CALL void shmemx_alltoall_global_nb(void *__dest, const void *__source, size_t __size, long *__counter);

/* Sandia's clock. It gives the seconds since a fixed moment, which differs between nodes, and
 * never goes back. */
OXSHMEM_CALL double shmemx_wtime(void);

/* Sandia's name of this PE's host. The text is the library's, and must not be changed or freed. */
OXSHMEM_CALL char *shmemx_nodename(void);

/* An optimizing compiler inlines a push into a buffer that has room. This is a GNU inline definition:
 * it emits no function, so the routine's address is the library's. */
#if defined __GNUC__ && !defined __NO_INLINE__ && !defined __CUDACC__ && !defined __HIP__

struct oxshmem_mailbox_cursor {
    uintptr_t __next, __end;
};
struct oxshmem_mailbox_route {
    uint32_t __lane;
    uint16_t __tag, __tag_bytes;
};
/* This layout never changes. `__members_v1` is 0 whenever the library has to see the call, and stays 0
 * in a later library that needs another layout. Of the three sizes, two are 0. */
struct oxshmem_mailbox {
    size_t __members_v1, __plain, __tagged, __largest;
    struct oxshmem_mailbox_cursor *__cursors;
    const struct oxshmem_mailbox_route *__routes;
};

extern __inline__ __attribute__((__gnu_inline__, __always_inline__)) int
shmemx_mailbox_push(shmemx_mailbox_t __mailbox, const void *__item, size_t __size, int __pe) {
    /* A direct call of the library's routine would be taken for recursion. */
    int (*__routine)(shmemx_mailbox_t, const void *, size_t, int);
    uint64_t __copy[4];
    if (__builtin_expect(__mailbox && __item && __size && (unsigned)__pe < __mailbox->__members_v1, 1)) {
        struct oxshmem_mailbox_cursor *__cursor;
        uintptr_t __next;
        if (__builtin_expect(__size == __mailbox->__plain, 1)) {
            __cursor = __mailbox->__cursors + (unsigned)__pe;
            __next = __cursor->__next;
            if (__builtin_expect(__next + __size <= __cursor->__end, 1)) {
                __cursor->__next = __next + __size;
                __builtin_memcpy((void *)__next, __item, __size);
                return 1;
            }
        } else {
            struct oxshmem_mailbox_route __route = __mailbox->__routes[(unsigned)__pe];
            size_t __frame = (__size + 15) & ~(size_t)7;
            __cursor = __mailbox->__cursors + __route.__lane;
            __next = __cursor->__next;
            if (__size == __mailbox->__tagged && __next + __size + 2 <= __cursor->__end) {
                __cursor->__next = __next + __size + __route.__tag_bytes;
                __builtin_memcpy((void *)__next, __item, __size);
                __builtin_memcpy((void *)(__next + __size), &__route.__tag, 2);
                return 1;
            }
            if (__size <= __mailbox->__largest && __next + __frame <= __cursor->__end) {
                uint64_t __header = __size | (uint64_t)__route.__tag << 32;
                __cursor->__next = __next + __frame;
                __builtin_memcpy((void *)__next, &__header, 8);
                __builtin_memcpy((void *)(__next + 8), __item, __size);
                return 1;
            }
        }
    }
    /* The library gets a copy of a small item, so that the caller's can stay in registers. */
    if (__builtin_constant_p(__size) && __size <= sizeof __copy && __item)
        __item = __builtin_memcpy(__copy, __item, __size);
    __routine = shmemx_mailbox_push;
    __asm__("" : "+r"(__routine));
    return __routine(__mailbox, __item, __size, __pe);
}

#endif

/* Open MPI's second spellings. */

#define shmem_int32_wait shmemx_int32_wait
#define shmem_int64_wait shmemx_int64_wait
#define shmem_int16_and_to_all shmemx_int16_and_to_all
#define shmem_int32_and_to_all shmemx_int32_and_to_all
#define shmem_int64_and_to_all shmemx_int64_and_to_all
#define shmem_int16_or_to_all shmemx_int16_or_to_all
#define shmem_int32_or_to_all shmemx_int32_or_to_all
#define shmem_int64_or_to_all shmemx_int64_or_to_all
#define shmem_int16_xor_to_all shmemx_int16_xor_to_all
#define shmem_int32_xor_to_all shmemx_int32_xor_to_all
#define shmem_int64_xor_to_all shmemx_int64_xor_to_all
#define shmem_int16_max_to_all shmemx_int16_max_to_all
#define shmem_int32_max_to_all shmemx_int32_max_to_all
#define shmem_int64_max_to_all shmemx_int64_max_to_all
#define shmem_int16_min_to_all shmemx_int16_min_to_all
#define shmem_int32_min_to_all shmemx_int32_min_to_all
#define shmem_int64_min_to_all shmemx_int64_min_to_all
#define shmem_int16_sum_to_all shmemx_int16_sum_to_all
#define shmem_int32_sum_to_all shmemx_int32_sum_to_all
#define shmem_int64_sum_to_all shmemx_int64_sum_to_all
#define shmem_int16_prod_to_all shmemx_int16_prod_to_all
#define shmem_int32_prod_to_all shmemx_int32_prod_to_all
#define shmem_int64_prod_to_all shmemx_int64_prod_to_all

/* Sandia's names for routines that OpenSHMEM 1.6 adopted. */

#define shmemx_char_ibget shmem_char_ibget
#define shmemx_char_ibput shmem_char_ibput
#define shmemx_char_sum_exscan shmem_char_sum_exscan
#define shmemx_char_sum_inscan shmem_char_sum_inscan
#define shmemx_complexd_sum_exscan shmem_complexd_sum_exscan
#define shmemx_complexd_sum_inscan shmem_complexd_sum_inscan
#define shmemx_complexf_sum_exscan shmem_complexf_sum_exscan
#define shmemx_complexf_sum_inscan shmem_complexf_sum_inscan
#define shmemx_ctx_char_ibget shmem_ctx_char_ibget
#define shmemx_ctx_char_ibput shmem_ctx_char_ibput
#define shmemx_ctx_double_ibget shmem_ctx_double_ibget
#define shmemx_ctx_double_ibput shmem_ctx_double_ibput
#define shmemx_ctx_float_ibget shmem_ctx_float_ibget
#define shmemx_ctx_float_ibput shmem_ctx_float_ibput
#define shmemx_ctx_ibget128 shmem_ctx_ibget128
#define shmemx_ctx_ibget16 shmem_ctx_ibget16
#define shmemx_ctx_ibget32 shmem_ctx_ibget32
#define shmemx_ctx_ibget64 shmem_ctx_ibget64
#define shmemx_ctx_ibget8 shmem_ctx_ibget8
#define shmemx_ctx_ibput128 shmem_ctx_ibput128
#define shmemx_ctx_ibput16 shmem_ctx_ibput16
#define shmemx_ctx_ibput32 shmem_ctx_ibput32
#define shmemx_ctx_ibput64 shmem_ctx_ibput64
#define shmemx_ctx_ibput8 shmem_ctx_ibput8
#define shmemx_ctx_int16_ibget shmem_ctx_int16_ibget
#define shmemx_ctx_int16_ibput shmem_ctx_int16_ibput
#define shmemx_ctx_int32_ibget shmem_ctx_int32_ibget
#define shmemx_ctx_int32_ibput shmem_ctx_int32_ibput
#define shmemx_ctx_int64_ibget shmem_ctx_int64_ibget
#define shmemx_ctx_int64_ibput shmem_ctx_int64_ibput
#define shmemx_ctx_int8_ibget shmem_ctx_int8_ibget
#define shmemx_ctx_int8_ibput shmem_ctx_int8_ibput
#define shmemx_ctx_int_ibget shmem_ctx_int_ibget
#define shmemx_ctx_int_ibput shmem_ctx_int_ibput
#define shmemx_ctx_long_ibget shmem_ctx_long_ibget
#define shmemx_ctx_long_ibput shmem_ctx_long_ibput
#define shmemx_ctx_longdouble_ibget shmem_ctx_longdouble_ibget
#define shmemx_ctx_longdouble_ibput shmem_ctx_longdouble_ibput
#define shmemx_ctx_longlong_ibget shmem_ctx_longlong_ibget
#define shmemx_ctx_longlong_ibput shmem_ctx_longlong_ibput
#define shmemx_ctx_ptrdiff_ibget shmem_ctx_ptrdiff_ibget
#define shmemx_ctx_ptrdiff_ibput shmem_ctx_ptrdiff_ibput
#define shmemx_ctx_schar_ibget shmem_ctx_schar_ibget
#define shmemx_ctx_schar_ibput shmem_ctx_schar_ibput
#define shmemx_ctx_short_ibget shmem_ctx_short_ibget
#define shmemx_ctx_short_ibput shmem_ctx_short_ibput
#define shmemx_ctx_signal_add shmem_ctx_signal_add
#define shmemx_ctx_signal_set shmem_ctx_signal_set
#define shmemx_ctx_size_ibget shmem_ctx_size_ibget
#define shmemx_ctx_size_ibput shmem_ctx_size_ibput
#define shmemx_ctx_uchar_ibget shmem_ctx_uchar_ibget
#define shmemx_ctx_uchar_ibput shmem_ctx_uchar_ibput
#define shmemx_ctx_uint16_ibget shmem_ctx_uint16_ibget
#define shmemx_ctx_uint16_ibput shmem_ctx_uint16_ibput
#define shmemx_ctx_uint32_ibget shmem_ctx_uint32_ibget
#define shmemx_ctx_uint32_ibput shmem_ctx_uint32_ibput
#define shmemx_ctx_uint64_ibget shmem_ctx_uint64_ibget
#define shmemx_ctx_uint64_ibput shmem_ctx_uint64_ibput
#define shmemx_ctx_uint8_ibget shmem_ctx_uint8_ibget
#define shmemx_ctx_uint8_ibput shmem_ctx_uint8_ibput
#define shmemx_ctx_uint_ibget shmem_ctx_uint_ibget
#define shmemx_ctx_uint_ibput shmem_ctx_uint_ibput
#define shmemx_ctx_ulong_ibget shmem_ctx_ulong_ibget
#define shmemx_ctx_ulong_ibput shmem_ctx_ulong_ibput
#define shmemx_ctx_ulonglong_ibget shmem_ctx_ulonglong_ibget
#define shmemx_ctx_ulonglong_ibput shmem_ctx_ulonglong_ibput
#define shmemx_ctx_ushort_ibget shmem_ctx_ushort_ibget
#define shmemx_ctx_ushort_ibput shmem_ctx_ushort_ibput
#define shmemx_double_ibget shmem_double_ibget
#define shmemx_double_ibput shmem_double_ibput
#define shmemx_double_sum_exscan shmem_double_sum_exscan
#define shmemx_double_sum_inscan shmem_double_sum_inscan
#define shmemx_float_ibget shmem_float_ibget
#define shmemx_float_ibput shmem_float_ibput
#define shmemx_float_sum_exscan shmem_float_sum_exscan
#define shmemx_float_sum_inscan shmem_float_sum_inscan
#define shmemx_ibget shmem_ibget
#define shmemx_ibget128 shmem_ibget128
#define shmemx_ibget16 shmem_ibget16
#define shmemx_ibget32 shmem_ibget32
#define shmemx_ibget64 shmem_ibget64
#define shmemx_ibget8 shmem_ibget8
#define shmemx_ibput shmem_ibput
#define shmemx_ibput128 shmem_ibput128
#define shmemx_ibput16 shmem_ibput16
#define shmemx_ibput32 shmem_ibput32
#define shmemx_ibput64 shmem_ibput64
#define shmemx_ibput8 shmem_ibput8
#define shmemx_int16_ibget shmem_int16_ibget
#define shmemx_int16_ibput shmem_int16_ibput
#define shmemx_int16_sum_exscan shmem_int16_sum_exscan
#define shmemx_int16_sum_inscan shmem_int16_sum_inscan
#define shmemx_int32_ibget shmem_int32_ibget
#define shmemx_int32_ibput shmem_int32_ibput
#define shmemx_int32_sum_exscan shmem_int32_sum_exscan
#define shmemx_int32_sum_inscan shmem_int32_sum_inscan
#define shmemx_int64_ibget shmem_int64_ibget
#define shmemx_int64_ibput shmem_int64_ibput
#define shmemx_int64_sum_exscan shmem_int64_sum_exscan
#define shmemx_int64_sum_inscan shmem_int64_sum_inscan
#define shmemx_int8_ibget shmem_int8_ibget
#define shmemx_int8_ibput shmem_int8_ibput
#define shmemx_int8_sum_exscan shmem_int8_sum_exscan
#define shmemx_int8_sum_inscan shmem_int8_sum_inscan
#define shmemx_int_ibget shmem_int_ibget
#define shmemx_int_ibput shmem_int_ibput
#define shmemx_int_sum_exscan shmem_int_sum_exscan
#define shmemx_int_sum_inscan shmem_int_sum_inscan
#define shmemx_long_ibget shmem_long_ibget
#define shmemx_long_ibput shmem_long_ibput
#define shmemx_long_sum_exscan shmem_long_sum_exscan
#define shmemx_long_sum_inscan shmem_long_sum_inscan
#define shmemx_longdouble_ibget shmem_longdouble_ibget
#define shmemx_longdouble_ibput shmem_longdouble_ibput
#define shmemx_longdouble_sum_exscan shmem_longdouble_sum_exscan
#define shmemx_longdouble_sum_inscan shmem_longdouble_sum_inscan
#define shmemx_longlong_ibget shmem_longlong_ibget
#define shmemx_longlong_ibput shmem_longlong_ibput
#define shmemx_longlong_sum_exscan shmem_longlong_sum_exscan
#define shmemx_longlong_sum_inscan shmem_longlong_sum_inscan
#define shmemx_ptrdiff_ibget shmem_ptrdiff_ibget
#define shmemx_ptrdiff_ibput shmem_ptrdiff_ibput
#define shmemx_ptrdiff_sum_exscan shmem_ptrdiff_sum_exscan
#define shmemx_ptrdiff_sum_inscan shmem_ptrdiff_sum_inscan
#define shmemx_schar_ibget shmem_schar_ibget
#define shmemx_schar_ibput shmem_schar_ibput
#define shmemx_schar_sum_exscan shmem_schar_sum_exscan
#define shmemx_schar_sum_inscan shmem_schar_sum_inscan
#define shmemx_short_ibget shmem_short_ibget
#define shmemx_short_ibput shmem_short_ibput
#define shmemx_short_sum_exscan shmem_short_sum_exscan
#define shmemx_short_sum_inscan shmem_short_sum_inscan
#define shmemx_signal_add shmem_signal_add
#define shmemx_signal_set shmem_signal_set
#define shmemx_size_ibget shmem_size_ibget
#define shmemx_size_ibput shmem_size_ibput
#define shmemx_size_sum_exscan shmem_size_sum_exscan
#define shmemx_size_sum_inscan shmem_size_sum_inscan
#define shmemx_sum_exscan shmem_sum_exscan
#define shmemx_sum_inscan shmem_sum_inscan
#define shmemx_uchar_ibget shmem_uchar_ibget
#define shmemx_uchar_ibput shmem_uchar_ibput
#define shmemx_uchar_sum_exscan shmem_uchar_sum_exscan
#define shmemx_uchar_sum_inscan shmem_uchar_sum_inscan
#define shmemx_uint16_ibget shmem_uint16_ibget
#define shmemx_uint16_ibput shmem_uint16_ibput
#define shmemx_uint16_sum_exscan shmem_uint16_sum_exscan
#define shmemx_uint16_sum_inscan shmem_uint16_sum_inscan
#define shmemx_uint32_ibget shmem_uint32_ibget
#define shmemx_uint32_ibput shmem_uint32_ibput
#define shmemx_uint32_sum_exscan shmem_uint32_sum_exscan
#define shmemx_uint32_sum_inscan shmem_uint32_sum_inscan
#define shmemx_uint64_ibget shmem_uint64_ibget
#define shmemx_uint64_ibput shmem_uint64_ibput
#define shmemx_uint64_sum_exscan shmem_uint64_sum_exscan
#define shmemx_uint64_sum_inscan shmem_uint64_sum_inscan
#define shmemx_uint8_ibget shmem_uint8_ibget
#define shmemx_uint8_ibput shmem_uint8_ibput
#define shmemx_uint8_sum_exscan shmem_uint8_sum_exscan
#define shmemx_uint8_sum_inscan shmem_uint8_sum_inscan
#define shmemx_uint_ibget shmem_uint_ibget
#define shmemx_uint_ibput shmem_uint_ibput
#define shmemx_uint_sum_exscan shmem_uint_sum_exscan
#define shmemx_uint_sum_inscan shmem_uint_sum_inscan
#define shmemx_ulong_ibget shmem_ulong_ibget
#define shmemx_ulong_ibput shmem_ulong_ibput
#define shmemx_ulong_sum_exscan shmem_ulong_sum_exscan
#define shmemx_ulong_sum_inscan shmem_ulong_sum_inscan
#define shmemx_ulonglong_ibget shmem_ulonglong_ibget
#define shmemx_ulonglong_ibput shmem_ulonglong_ibput
#define shmemx_ulonglong_sum_exscan shmem_ulonglong_sum_exscan
#define shmemx_ulonglong_sum_inscan shmem_ulonglong_sum_inscan
#define shmemx_ushort_ibget shmem_ushort_ibget
#define shmemx_ushort_ibput shmem_ushort_ibput
#define shmemx_ushort_sum_exscan shmem_ushort_sum_exscan
#define shmemx_ushort_sum_inscan shmem_ushort_sum_inscan

/* The functions' twins for profiling tools. */

OXSHMEM_CALL int pshmemx_init_attr(const shmemx_init_attr_t *__attr, int __requested, int *__provided);
OXSHMEM_CALL void pshmemx_region_begin(const char *__name);
OXSHMEM_CALL void pshmemx_region_begin_collective(const char *__name, shmem_team_t __team);
OXSHMEM_CALL void pshmemx_region_end(const char *__name);
OXSHMEM_CALL void pshmemx_int_acc(int *__dest, const int *__source, int __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_long_acc(long *__dest, const long *__source, long __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_float_acc(float *__dest, const float *__source, float __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_double_acc(double *__dest, const double *__source, double __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_complexf_acc(oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_complexd_acc(oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int_acc(shmem_ctx_t __ctx, int *__dest, const int *__source, int __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_ctx_long_acc(shmem_ctx_t __ctx, long *__dest, const long *__source, long __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_ctx_float_acc(shmem_ctx_t __ctx, float *__dest, const float *__source, float __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_ctx_double_acc(shmem_ctx_t __ctx, double *__dest, const double *__source, double __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_ctx_complexf_acc(shmem_ctx_t __ctx, oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_ctx_complexd_acc(shmem_ctx_t __ctx, oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_int_acc_nb(int *__dest, const int *__source, int __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_long_acc_nb(long *__dest, const long *__source, long __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_float_acc_nb(float *__dest, const float *__source, float __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_double_acc_nb(double *__dest, const double *__source, double __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_complexf_acc_nb(oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_complexd_acc_nb(oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_int_acc_nb(shmem_ctx_t __ctx, int *__dest, const int *__source, int __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_long_acc_nb(shmem_ctx_t __ctx, long *__dest, const long *__source, long __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_float_acc_nb(shmem_ctx_t __ctx, float *__dest, const float *__source, float __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_double_acc_nb(shmem_ctx_t __ctx, double *__dest, const double *__source, double __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_complexf_acc_nb(shmem_ctx_t __ctx, oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_complexd_acc_nb(shmem_ctx_t __ctx, oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_int_acc_nd(int *__dest, const int *__source, int __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_long_acc_nd(long *__dest, const long *__source, long __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_float_acc_nd(float *__dest, const float *__source, float __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_double_acc_nd(double *__dest, const double *__source, double __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_complexf_acc_nd(oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_complexd_acc_nd(oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int_acc_nd(shmem_ctx_t __ctx, int *__dest, const int *__source, int __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_ctx_long_acc_nd(shmem_ctx_t __ctx, long *__dest, const long *__source, long __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_ctx_float_acc_nd(shmem_ctx_t __ctx, float *__dest, const float *__source, float __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_ctx_double_acc_nd(shmem_ctx_t __ctx, double *__dest, const double *__source, double __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_ctx_complexf_acc_nd(shmem_ctx_t __ctx, oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_ctx_complexd_acc_nd(shmem_ctx_t __ctx, oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_int_acc_nd_nb(int *__dest, const int *__source, int __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_long_acc_nd_nb(long *__dest, const long *__source, long __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_float_acc_nd_nb(float *__dest, const float *__source, float __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_double_acc_nd_nb(double *__dest, const double *__source, double __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_complexf_acc_nd_nb(oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_complexd_acc_nd_nb(oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_int_acc_nd_nb(shmem_ctx_t __ctx, int *__dest, const int *__source, int __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_long_acc_nd_nb(shmem_ctx_t __ctx, long *__dest, const long *__source, long __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_float_acc_nd_nb(shmem_ctx_t __ctx, float *__dest, const float *__source, float __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_double_acc_nd_nb(shmem_ctx_t __ctx, double *__dest, const double *__source, double __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_complexf_acc_nd_nb(shmem_ctx_t __ctx, oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_complexd_acc_nd_nb(shmem_ctx_t __ctx, oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_int_acc_vector(int *const *__dests, int *const *__sources, int __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_long_acc_vector(long *const *__dests, long *const *__sources, long __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_float_acc_vector(float *const *__dests, float *const *__sources, float __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_double_acc_vector(double *const *__dests, double *const *__sources, double __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_complexf_acc_vector(oxshmem_complexf *const *__dests, oxshmem_complexf *const *__sources, oxshmem_complexf __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_complexd_acc_vector(oxshmem_complexd *const *__dests, oxshmem_complexd *const *__sources, oxshmem_complexd __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int_acc_vector(shmem_ctx_t __ctx, int *const *__dests, int *const *__sources, int __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_ctx_long_acc_vector(shmem_ctx_t __ctx, long *const *__dests, long *const *__sources, long __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_ctx_float_acc_vector(shmem_ctx_t __ctx, float *const *__dests, float *const *__sources, float __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_ctx_double_acc_vector(shmem_ctx_t __ctx, double *const *__dests, double *const *__sources, double __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_ctx_complexf_acc_vector(shmem_ctx_t __ctx, oxshmem_complexf *const *__dests, oxshmem_complexf *const *__sources, oxshmem_complexf __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_ctx_complexd_acc_vector(shmem_ctx_t __ctx, oxshmem_complexd *const *__dests, oxshmem_complexd *const *__sources, oxshmem_complexd __scale, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_int_acc_vector_nb(int *const *__dests, int *const *__sources, int __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_long_acc_vector_nb(long *const *__dests, long *const *__sources, long __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_float_acc_vector_nb(float *const *__dests, float *const *__sources, float __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_double_acc_vector_nb(double *const *__dests, double *const *__sources, double __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_complexf_acc_vector_nb(oxshmem_complexf *const *__dests, oxshmem_complexf *const *__sources, oxshmem_complexf __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_complexd_acc_vector_nb(oxshmem_complexd *const *__dests, oxshmem_complexd *const *__sources, oxshmem_complexd __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_int_acc_vector_nb(shmem_ctx_t __ctx, int *const *__dests, int *const *__sources, int __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_long_acc_vector_nb(shmem_ctx_t __ctx, long *const *__dests, long *const *__sources, long __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_float_acc_vector_nb(shmem_ctx_t __ctx, float *const *__dests, float *const *__sources, float __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_double_acc_vector_nb(shmem_ctx_t __ctx, double *const *__dests, double *const *__sources, double __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_complexf_acc_vector_nb(shmem_ctx_t __ctx, oxshmem_complexf *const *__dests, oxshmem_complexf *const *__sources, oxshmem_complexf __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_complexd_acc_vector_nb(shmem_ctx_t __ctx, oxshmem_complexd *const *__dests, oxshmem_complexd *const *__sources, oxshmem_complexd __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_int_atomic_min(int *__dest, int __value, int __pe);
OXSHMEM_CALL void pshmemx_long_atomic_min(long *__dest, long __value, int __pe);
OXSHMEM_CALL void pshmemx_longlong_atomic_min(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void pshmemx_uint_atomic_min(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void pshmemx_ulong_atomic_min(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void pshmemx_ulonglong_atomic_min(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void pshmemx_int32_atomic_min(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int64_atomic_min(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint32_atomic_min(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint64_atomic_min(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_size_atomic_min(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ptrdiff_atomic_min(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void pshmemx_float_atomic_min(float *__dest, float __value, int __pe);
OXSHMEM_CALL void pshmemx_double_atomic_min(double *__dest, double __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int_atomic_min(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_long_atomic_min(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_longlong_atomic_min(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_uint_atomic_min(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_ulong_atomic_min(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_ulonglong_atomic_min(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int32_atomic_min(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int64_atomic_min(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_uint32_atomic_min(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_uint64_atomic_min(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_size_atomic_min(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_ptrdiff_atomic_min(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_float_atomic_min(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_double_atomic_min(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL int pshmemx_int_atomic_fetch_min(int *__dest, int __value, int __pe);
OXSHMEM_CALL long pshmemx_long_atomic_fetch_min(long *__dest, long __value, int __pe);
OXSHMEM_CALL long long pshmemx_longlong_atomic_fetch_min(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL unsigned int pshmemx_uint_atomic_fetch_min(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long pshmemx_ulong_atomic_fetch_min(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long pshmemx_ulonglong_atomic_fetch_min(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t pshmemx_int32_atomic_fetch_min(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t pshmemx_int64_atomic_fetch_min(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t pshmemx_uint32_atomic_fetch_min(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t pshmemx_uint64_atomic_fetch_min(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL size_t pshmemx_size_atomic_fetch_min(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t pshmemx_ptrdiff_atomic_fetch_min(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL float pshmemx_float_atomic_fetch_min(float *__dest, float __value, int __pe);
OXSHMEM_CALL double pshmemx_double_atomic_fetch_min(double *__dest, double __value, int __pe);
OXSHMEM_CALL int pshmemx_ctx_int_atomic_fetch_min(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL long pshmemx_ctx_long_atomic_fetch_min(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL long long pshmemx_ctx_longlong_atomic_fetch_min(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL unsigned int pshmemx_ctx_uint_atomic_fetch_min(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long pshmemx_ctx_ulong_atomic_fetch_min(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long pshmemx_ctx_ulonglong_atomic_fetch_min(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t pshmemx_ctx_int32_atomic_fetch_min(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t pshmemx_ctx_int64_atomic_fetch_min(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t pshmemx_ctx_uint32_atomic_fetch_min(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t pshmemx_ctx_uint64_atomic_fetch_min(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL size_t pshmemx_ctx_size_atomic_fetch_min(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t pshmemx_ctx_ptrdiff_atomic_fetch_min(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL float pshmemx_ctx_float_atomic_fetch_min(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL double pshmemx_ctx_double_atomic_fetch_min(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL void pshmemx_int_atomic_fetch_min_nbi(int *__fetch, int *__dest, int __value, int __pe);
OXSHMEM_CALL void pshmemx_long_atomic_fetch_min_nbi(long *__fetch, long *__dest, long __value, int __pe);
OXSHMEM_CALL void pshmemx_longlong_atomic_fetch_min_nbi(long long *__fetch, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void pshmemx_uint_atomic_fetch_min_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void pshmemx_ulong_atomic_fetch_min_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void pshmemx_ulonglong_atomic_fetch_min_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void pshmemx_int32_atomic_fetch_min_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int64_atomic_fetch_min_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint32_atomic_fetch_min_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint64_atomic_fetch_min_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_size_atomic_fetch_min_nbi(size_t *__fetch, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ptrdiff_atomic_fetch_min_nbi(ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void pshmemx_float_atomic_fetch_min_nbi(float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void pshmemx_double_atomic_fetch_min_nbi(double *__fetch, double *__dest, double __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int_atomic_fetch_min_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_long_atomic_fetch_min_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_longlong_atomic_fetch_min_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_uint_atomic_fetch_min_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_ulong_atomic_fetch_min_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_ulonglong_atomic_fetch_min_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int32_atomic_fetch_min_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int64_atomic_fetch_min_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_uint32_atomic_fetch_min_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_uint64_atomic_fetch_min_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_size_atomic_fetch_min_nbi(shmem_ctx_t __ctx, size_t *__fetch, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_ptrdiff_atomic_fetch_min_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_float_atomic_fetch_min_nbi(shmem_ctx_t __ctx, float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_double_atomic_fetch_min_nbi(shmem_ctx_t __ctx, double *__fetch, double *__dest, double __value, int __pe);
OXSHMEM_CALL void pshmemx_int_atomic_max(int *__dest, int __value, int __pe);
OXSHMEM_CALL void pshmemx_long_atomic_max(long *__dest, long __value, int __pe);
OXSHMEM_CALL void pshmemx_longlong_atomic_max(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void pshmemx_uint_atomic_max(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void pshmemx_ulong_atomic_max(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void pshmemx_ulonglong_atomic_max(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void pshmemx_int32_atomic_max(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int64_atomic_max(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint32_atomic_max(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint64_atomic_max(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_size_atomic_max(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ptrdiff_atomic_max(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void pshmemx_float_atomic_max(float *__dest, float __value, int __pe);
OXSHMEM_CALL void pshmemx_double_atomic_max(double *__dest, double __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int_atomic_max(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_long_atomic_max(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_longlong_atomic_max(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_uint_atomic_max(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_ulong_atomic_max(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_ulonglong_atomic_max(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int32_atomic_max(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int64_atomic_max(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_uint32_atomic_max(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_uint64_atomic_max(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_size_atomic_max(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_ptrdiff_atomic_max(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_float_atomic_max(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_double_atomic_max(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL int pshmemx_int_atomic_fetch_max(int *__dest, int __value, int __pe);
OXSHMEM_CALL long pshmemx_long_atomic_fetch_max(long *__dest, long __value, int __pe);
OXSHMEM_CALL long long pshmemx_longlong_atomic_fetch_max(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL unsigned int pshmemx_uint_atomic_fetch_max(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long pshmemx_ulong_atomic_fetch_max(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long pshmemx_ulonglong_atomic_fetch_max(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t pshmemx_int32_atomic_fetch_max(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t pshmemx_int64_atomic_fetch_max(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t pshmemx_uint32_atomic_fetch_max(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t pshmemx_uint64_atomic_fetch_max(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL size_t pshmemx_size_atomic_fetch_max(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t pshmemx_ptrdiff_atomic_fetch_max(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL float pshmemx_float_atomic_fetch_max(float *__dest, float __value, int __pe);
OXSHMEM_CALL double pshmemx_double_atomic_fetch_max(double *__dest, double __value, int __pe);
OXSHMEM_CALL int pshmemx_ctx_int_atomic_fetch_max(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL long pshmemx_ctx_long_atomic_fetch_max(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL long long pshmemx_ctx_longlong_atomic_fetch_max(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL unsigned int pshmemx_ctx_uint_atomic_fetch_max(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long pshmemx_ctx_ulong_atomic_fetch_max(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long pshmemx_ctx_ulonglong_atomic_fetch_max(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t pshmemx_ctx_int32_atomic_fetch_max(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t pshmemx_ctx_int64_atomic_fetch_max(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t pshmemx_ctx_uint32_atomic_fetch_max(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t pshmemx_ctx_uint64_atomic_fetch_max(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL size_t pshmemx_ctx_size_atomic_fetch_max(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t pshmemx_ctx_ptrdiff_atomic_fetch_max(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL float pshmemx_ctx_float_atomic_fetch_max(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL double pshmemx_ctx_double_atomic_fetch_max(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL void pshmemx_int_atomic_fetch_max_nbi(int *__fetch, int *__dest, int __value, int __pe);
OXSHMEM_CALL void pshmemx_long_atomic_fetch_max_nbi(long *__fetch, long *__dest, long __value, int __pe);
OXSHMEM_CALL void pshmemx_longlong_atomic_fetch_max_nbi(long long *__fetch, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void pshmemx_uint_atomic_fetch_max_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void pshmemx_ulong_atomic_fetch_max_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void pshmemx_ulonglong_atomic_fetch_max_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void pshmemx_int32_atomic_fetch_max_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int64_atomic_fetch_max_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint32_atomic_fetch_max_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint64_atomic_fetch_max_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_size_atomic_fetch_max_nbi(size_t *__fetch, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ptrdiff_atomic_fetch_max_nbi(ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void pshmemx_float_atomic_fetch_max_nbi(float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void pshmemx_double_atomic_fetch_max_nbi(double *__fetch, double *__dest, double __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int_atomic_fetch_max_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_long_atomic_fetch_max_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_longlong_atomic_fetch_max_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_uint_atomic_fetch_max_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_ulong_atomic_fetch_max_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_ulonglong_atomic_fetch_max_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int32_atomic_fetch_max_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_int64_atomic_fetch_max_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_uint32_atomic_fetch_max_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_uint64_atomic_fetch_max_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_size_atomic_fetch_max_nbi(shmem_ctx_t __ctx, size_t *__fetch, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_ptrdiff_atomic_fetch_max_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_float_atomic_fetch_max_nbi(shmem_ctx_t __ctx, float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_double_atomic_fetch_max_nbi(shmem_ctx_t __ctx, double *__fetch, double *__dest, double __value, int __pe);
OXSHMEM_CALL void pshmemx_float_atomic_add(float *__dest, float __value, int __pe);
OXSHMEM_CALL void pshmemx_double_atomic_add(double *__dest, double __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_float_atomic_add(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_double_atomic_add(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL float pshmemx_float_atomic_fetch_add(float *__dest, float __value, int __pe);
OXSHMEM_CALL double pshmemx_double_atomic_fetch_add(double *__dest, double __value, int __pe);
OXSHMEM_CALL float pshmemx_ctx_float_atomic_fetch_add(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL double pshmemx_ctx_double_atomic_fetch_add(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL void pshmemx_float_atomic_fetch_add_nbi(float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void pshmemx_double_atomic_fetch_add_nbi(double *__fetch, double *__dest, double __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_float_atomic_fetch_add_nbi(shmem_ctx_t __ctx, float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void pshmemx_ctx_double_atomic_fetch_add_nbi(shmem_ctx_t __ctx, double *__fetch, double *__dest, double __value, int __pe);
OXSHMEM_CALL void pshmemx_int_gather(int *__dest, int *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_long_gather(long *__dest, long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_longlong_gather(long long *__dest, long long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_uint_gather(unsigned int *__dest, unsigned int *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ulong_gather(unsigned long *__dest, unsigned long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ulonglong_gather(unsigned long long *__dest, unsigned long long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_int32_gather(int32_t *__dest, int32_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_int64_gather(int64_t *__dest, int64_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_uint32_gather(uint32_t *__dest, uint32_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_uint64_gather(uint64_t *__dest, uint64_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_size_gather(size_t *__dest, size_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ptrdiff_gather(ptrdiff_t *__dest, ptrdiff_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_float_gather(float *__dest, float *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_double_gather(double *__dest, double *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_int_gather(shmem_ctx_t __ctx, int *__dest, int *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_long_gather(shmem_ctx_t __ctx, long *__dest, long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_longlong_gather(shmem_ctx_t __ctx, long long *__dest, long long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_uint_gather(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_ulong_gather(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_ulonglong_gather(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_int32_gather(shmem_ctx_t __ctx, int32_t *__dest, int32_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_int64_gather(shmem_ctx_t __ctx, int64_t *__dest, int64_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_uint32_gather(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_uint64_gather(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_size_gather(shmem_ctx_t __ctx, size_t *__dest, size_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_ptrdiff_gather(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_float_gather(shmem_ctx_t __ctx, float *__dest, float *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_double_gather(shmem_ctx_t __ctx, double *__dest, double *const *__sources, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_gathermem(void *__dest, void *const *__sources, const int *__pes, size_t __size, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_gathermem(shmem_ctx_t __ctx, void *__dest, void *const *__sources, const int *__pes, size_t __size, size_t __nelems);
OXSHMEM_CALL void pshmemx_int_scatter_add(int *const *__dests, const int *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_long_scatter_add(long *const *__dests, const long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_longlong_scatter_add(long long *const *__dests, const long long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_uint_scatter_add(unsigned int *const *__dests, const unsigned int *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ulong_scatter_add(unsigned long *const *__dests, const unsigned long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ulonglong_scatter_add(unsigned long long *const *__dests, const unsigned long long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_int32_scatter_add(int32_t *const *__dests, const int32_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_int64_scatter_add(int64_t *const *__dests, const int64_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_uint32_scatter_add(uint32_t *const *__dests, const uint32_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_uint64_scatter_add(uint64_t *const *__dests, const uint64_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_size_scatter_add(size_t *const *__dests, const size_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ptrdiff_scatter_add(ptrdiff_t *const *__dests, const ptrdiff_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_float_scatter_add(float *const *__dests, const float *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_double_scatter_add(double *const *__dests, const double *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_int_scatter_add(shmem_ctx_t __ctx, int *const *__dests, const int *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_long_scatter_add(shmem_ctx_t __ctx, long *const *__dests, const long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_longlong_scatter_add(shmem_ctx_t __ctx, long long *const *__dests, const long long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_uint_scatter_add(shmem_ctx_t __ctx, unsigned int *const *__dests, const unsigned int *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_ulong_scatter_add(shmem_ctx_t __ctx, unsigned long *const *__dests, const unsigned long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_ulonglong_scatter_add(shmem_ctx_t __ctx, unsigned long long *const *__dests, const unsigned long long *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_int32_scatter_add(shmem_ctx_t __ctx, int32_t *const *__dests, const int32_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_int64_scatter_add(shmem_ctx_t __ctx, int64_t *const *__dests, const int64_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_uint32_scatter_add(shmem_ctx_t __ctx, uint32_t *const *__dests, const uint32_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_uint64_scatter_add(shmem_ctx_t __ctx, uint64_t *const *__dests, const uint64_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_size_scatter_add(shmem_ctx_t __ctx, size_t *const *__dests, const size_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_ptrdiff_scatter_add(shmem_ctx_t __ctx, ptrdiff_t *const *__dests, const ptrdiff_t *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_float_scatter_add(shmem_ctx_t __ctx, float *const *__dests, const float *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_ctx_double_scatter_add(shmem_ctx_t __ctx, double *const *__dests, const double *__values, const int *__pes, size_t __nelems);
OXSHMEM_CALL void pshmemx_putmem_nb(void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_putmem_nb(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_putmem_nd(void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_ctx_putmem_nd(shmem_ctx_t __ctx, void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_putmem_nd_nb(void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_putmem_nd_nb(shmem_ctx_t __ctx, void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_putmem_vector(void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_ctx_putmem_vector(shmem_ctx_t __ctx, void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_putmem_vector_nb(void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_putmem_vector_nb(shmem_ctx_t __ctx, void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_getmem_nb(void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_getmem_nb(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_getmem_nd(void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_ctx_getmem_nd(shmem_ctx_t __ctx, void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe);
OXSHMEM_CALL void pshmemx_getmem_nd_nb(void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_getmem_nd_nb(shmem_ctx_t __ctx, void *__dest, const void *__source, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_getmem_vector(void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_ctx_getmem_vector(shmem_ctx_t __ctx, void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_getmem_vector_nb(void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_ctx_getmem_vector_nb(shmem_ctx_t __ctx, void *const *__dests, void *const *__sources, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_req_test(shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_req_wait(shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_team_from_list(shmem_team_t __parent_team, const int *__pes, int __size, const shmem_team_config_t *__config, long __config_mask, shmem_team_t *__new_team);
OXSHMEM_CALL void *pshmemx_team_malloc(shmem_team_t __team, size_t __size);
OXSHMEM_CALL void *pshmemx_team_calloc(shmem_team_t __team, size_t __count, size_t __size);
OXSHMEM_CALL void pshmemx_team_free(shmem_team_t __team, void *__ptr);
OXSHMEM_CALL int pshmemx_alltoallvmem(shmem_team_t __team, void *__dest, const size_t *__dest_offsets, size_t *__dest_sizes, const void *__source, const size_t *__source_offsets, const size_t *__source_sizes);
OXSHMEM_CALL void pshmemx_alltoallv(void *__dest, const size_t *__dest_offsets, size_t *__dest_sizes, const void *__source, const size_t *__source_offsets, const size_t *__source_sizes, int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL int pshmemx_alltoallvmem_nb(shmem_team_t __team, void *__dest, const size_t *__dest_offsets, size_t *__dest_sizes, const void *__source, const size_t *__source_offsets, const size_t *__source_sizes, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_barrier_all_nb(shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_sync_all_nb(shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_team_sync_nb(shmem_team_t __team, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_heap_query(size_t *__size, size_t *__used, size_t *__available, size_t *__team_used);
OXSHMEM_CALL int pshmemx_device_count(void);
OXSHMEM_CALL void pshmemx_device_init(int __device);
OXSHMEM_CALL int pshmemx_device_id(void);
OXSHMEM_CALL const char *pshmemx_device_driver(void);
OXSHMEM_CALL int pshmemx_device_route(int __pe, const char **__reason);
OXSHMEM_CALL void pshmemx_device_view(shmemx_view_pointer_t __view);
OXSHMEM_CALL void pshmemx_gpu_module_init(void *__module);
OXSHMEM_CALL void *pshmemx_device_malloc(size_t __size);
OXSHMEM_CALL void *pshmemx_device_calloc(size_t __count, size_t __size);
OXSHMEM_CALL void *pshmemx_device_align(size_t __alignment, size_t __size);
OXSHMEM_CALL void pshmemx_device_free(void *__ptr);
OXSHMEM_CALL int pshmemx_buffer_register(void *__addr, size_t __length);
OXSHMEM_CALL int pshmemx_buffer_unregister(void *__addr);
OXSHMEM_CALL void pshmemx_buffer_unregister_all(void);
OXSHMEM_CALL void pshmemx_stream_create(int __kind, shmemx_stream_t *__stream);
OXSHMEM_CALL void pshmemx_stream_destroy(shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_stream_synchronize(shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_stream_query(shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_stream_drain(shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_call_on_stream(shmemx_callback_t __callback, void *__argument, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_putmem_on_stream(void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_getmem_on_stream(void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_putmem_signal_on_stream(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_putmem_nbi_on_stream(void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_getmem_nbi_on_stream(void *__dest, const void *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_putmem_signal_nbi_on_stream(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_int_put_on_stream(int *__dest, const int *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_long_put_on_stream(long *__dest, const long *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_uint64_put_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_float_put_on_stream(float *__dest, const float *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_double_put_on_stream(double *__dest, const double *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_int_get_on_stream(int *__dest, const int *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_long_get_on_stream(long *__dest, const long *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_uint64_get_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_float_get_on_stream(float *__dest, const float *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_double_get_on_stream(double *__dest, const double *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_int_put_signal_on_stream(int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_long_put_signal_on_stream(long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_uint64_put_signal_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_float_put_signal_on_stream(float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_double_put_signal_on_stream(double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_int_put_nbi_on_stream(int *__dest, const int *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_long_put_nbi_on_stream(long *__dest, const long *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_uint64_put_nbi_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_float_put_nbi_on_stream(float *__dest, const float *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_double_put_nbi_on_stream(double *__dest, const double *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_int_get_nbi_on_stream(int *__dest, const int *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_long_get_nbi_on_stream(long *__dest, const long *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_uint64_get_nbi_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_float_get_nbi_on_stream(float *__dest, const float *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_double_get_nbi_on_stream(double *__dest, const double *__source, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_int_put_signal_nbi_on_stream(int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_long_put_signal_nbi_on_stream(long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_uint64_put_signal_nbi_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_float_put_signal_nbi_on_stream(float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_double_put_signal_nbi_on_stream(double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_int_iput_on_stream(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_long_iput_on_stream(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_uint64_iput_on_stream(uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_float_iput_on_stream(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_double_iput_on_stream(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_int_iget_on_stream(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_long_iget_on_stream(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_uint64_iget_on_stream(uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_float_iget_on_stream(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_double_iget_on_stream(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_ibputmem_on_stream(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_ibgetmem_on_stream(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_pmem_on_stream(void *__dest, const void *__value, size_t __size, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_signal_op_on_stream(uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_signal_wait_until_on_stream(uint64_t *__sig_addr, int __cmp, uint64_t __cmp_value, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_quiet_on_stream(shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_wait_until_all_on_stream(int __type, void *__ivars, size_t __nelems, const int *__status, int __cmp, uint64_t __cmp_value, const void *__cmp_values, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_barrier_all_on_stream(shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_sync_all_on_stream(shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_barrier_on_stream(shmem_team_t __team, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_team_sync_on_stream(shmem_team_t __team, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_broadcastmem_on_stream(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, int __PE_root, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_fcollectmem_on_stream(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_alltoallmem_on_stream(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_int_sum_reduce_on_stream(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_long_sum_reduce_on_stream(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_uint64_sum_reduce_on_stream(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_float_sum_reduce_on_stream(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_double_sum_reduce_on_stream(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_int_prod_reduce_on_stream(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_long_prod_reduce_on_stream(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_uint64_prod_reduce_on_stream(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_float_prod_reduce_on_stream(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_double_prod_reduce_on_stream(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_int_min_reduce_on_stream(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_long_min_reduce_on_stream(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_uint64_min_reduce_on_stream(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_float_min_reduce_on_stream(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_double_min_reduce_on_stream(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_int_max_reduce_on_stream(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_long_max_reduce_on_stream(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_uint64_max_reduce_on_stream(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_float_max_reduce_on_stream(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_double_max_reduce_on_stream(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_stream_t __stream);
OXSHMEM_CALL int pshmemx_reduce_on_stream(shmem_team_t __team, void *__dest, const void *__source, size_t __nreduce, int __type, int __op, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_plan_create(shmemx_plan_t *__plan);
OXSHMEM_CALL void pshmemx_plan_putmem(shmemx_plan_t __plan, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_plan_ibputmem(shmemx_plan_t __plan, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_plan_getmem(shmemx_plan_t __plan, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void pshmemx_plan_ibgetmem(shmemx_plan_t __plan, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void pshmemx_plan_signal_op(shmemx_plan_t __plan, uint64_t *__sig_addr, uint64_t __signal, uint64_t __step, int __sig_op, int __pe);
OXSHMEM_CALL void pshmemx_plan_signal_wait_until(shmemx_plan_t __plan, uint64_t *__sig_addr, int __cmp, uint64_t __cmp_value, uint64_t __step);
OXSHMEM_CALL void pshmemx_plan_commit(shmemx_plan_t __plan);
OXSHMEM_CALL void pshmemx_plan_start(shmemx_plan_t __plan);
OXSHMEM_CALL void pshmemx_plan_start_on_stream(shmemx_plan_t __plan, shmemx_stream_t __stream);
OXSHMEM_CALL void pshmemx_plan_destroy(shmemx_plan_t __plan);
OXSHMEM_CALL int pshmemx_mailbox_create(shmem_team_t __team, size_t __item_size, long __options, shmemx_mailbox_t *__mailbox);
OXSHMEM_CALL int pshmemx_mailbox_push(shmemx_mailbox_t __mailbox, const void *__item, size_t __size, int __pe);
OXSHMEM_CALL ptrdiff_t pshmemx_mailbox_pull(shmemx_mailbox_t __mailbox, void **__items, int *__sender);
OXSHMEM_CALL void pshmemx_mailbox_done(shmemx_mailbox_t __mailbox);
OXSHMEM_CALL void pshmemx_mailbox_destroy(shmemx_mailbox_t __mailbox);
OXSHMEM_CALL int pshmemx_float_alltoall_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_double_alltoall_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longdouble_alltoall_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_char_alltoall_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_schar_alltoall_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_short_alltoall_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int_alltoall_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_long_alltoall_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longlong_alltoall_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uchar_alltoall_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ushort_alltoall_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint_alltoall_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulong_alltoall_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulonglong_alltoall_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int8_alltoall_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int16_alltoall_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int32_alltoall_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int64_alltoall_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint8_alltoall_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint16_alltoall_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint32_alltoall_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint64_alltoall_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_size_alltoall_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ptrdiff_alltoall_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_alltoallmem_nb(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_float_alltoalls_nb(shmem_team_t __team, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_double_alltoalls_nb(shmem_team_t __team, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longdouble_alltoalls_nb(shmem_team_t __team, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_char_alltoalls_nb(shmem_team_t __team, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_schar_alltoalls_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_short_alltoalls_nb(shmem_team_t __team, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int_alltoalls_nb(shmem_team_t __team, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_long_alltoalls_nb(shmem_team_t __team, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longlong_alltoalls_nb(shmem_team_t __team, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uchar_alltoalls_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ushort_alltoalls_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint_alltoalls_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulong_alltoalls_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulonglong_alltoalls_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int8_alltoalls_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int16_alltoalls_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int32_alltoalls_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int64_alltoalls_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint8_alltoalls_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint16_alltoalls_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint32_alltoalls_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint64_alltoalls_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_size_alltoalls_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ptrdiff_alltoalls_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_alltoallsmem_nb(shmem_team_t __team, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_float_broadcast_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_double_broadcast_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longdouble_broadcast_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_char_broadcast_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_schar_broadcast_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_short_broadcast_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int_broadcast_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_long_broadcast_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longlong_broadcast_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uchar_broadcast_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ushort_broadcast_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint_broadcast_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulong_broadcast_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulonglong_broadcast_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int8_broadcast_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int16_broadcast_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int32_broadcast_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int64_broadcast_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint8_broadcast_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint16_broadcast_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint32_broadcast_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint64_broadcast_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_size_broadcast_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ptrdiff_broadcast_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_broadcastmem_nb(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_float_collect_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_double_collect_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longdouble_collect_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_char_collect_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_schar_collect_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_short_collect_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int_collect_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_long_collect_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longlong_collect_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uchar_collect_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ushort_collect_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint_collect_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulong_collect_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulonglong_collect_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int8_collect_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int16_collect_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int32_collect_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int64_collect_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint8_collect_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint16_collect_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint32_collect_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint64_collect_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_size_collect_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ptrdiff_collect_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_float_fcollect_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_double_fcollect_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longdouble_fcollect_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_char_fcollect_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_schar_fcollect_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_short_fcollect_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int_fcollect_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_long_fcollect_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longlong_fcollect_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uchar_fcollect_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ushort_fcollect_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint_fcollect_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulong_fcollect_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulonglong_fcollect_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int8_fcollect_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int16_fcollect_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int32_fcollect_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int64_fcollect_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint8_fcollect_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint16_fcollect_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint32_fcollect_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint64_fcollect_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_size_fcollect_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ptrdiff_fcollect_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_collectmem_nb(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_fcollectmem_nb(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uchar_and_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ushort_and_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint_and_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulong_and_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulonglong_and_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int8_and_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int16_and_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int32_and_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int64_and_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint8_and_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint16_and_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint32_and_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint64_and_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_size_and_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uchar_or_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ushort_or_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint_or_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulong_or_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulonglong_or_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int8_or_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int16_or_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int32_or_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int64_or_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint8_or_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint16_or_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint32_or_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint64_or_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_size_or_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uchar_xor_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ushort_xor_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint_xor_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulong_xor_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulonglong_xor_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int8_xor_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int16_xor_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int32_xor_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int64_xor_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint8_xor_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint16_xor_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint32_xor_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint64_xor_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_size_xor_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_char_max_reduce_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_schar_max_reduce_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_short_max_reduce_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int_max_reduce_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_long_max_reduce_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longlong_max_reduce_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ptrdiff_max_reduce_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uchar_max_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ushort_max_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint_max_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulong_max_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulonglong_max_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int8_max_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int16_max_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int32_max_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int64_max_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint8_max_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint16_max_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint32_max_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint64_max_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_size_max_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_float_max_reduce_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_double_max_reduce_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longdouble_max_reduce_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_char_min_reduce_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_schar_min_reduce_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_short_min_reduce_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int_min_reduce_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_long_min_reduce_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longlong_min_reduce_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ptrdiff_min_reduce_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uchar_min_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ushort_min_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint_min_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulong_min_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulonglong_min_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int8_min_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int16_min_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int32_min_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int64_min_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint8_min_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint16_min_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint32_min_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint64_min_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_size_min_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_float_min_reduce_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_double_min_reduce_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longdouble_min_reduce_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_char_sum_reduce_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_schar_sum_reduce_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_short_sum_reduce_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int_sum_reduce_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_long_sum_reduce_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longlong_sum_reduce_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ptrdiff_sum_reduce_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uchar_sum_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ushort_sum_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint_sum_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulong_sum_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulonglong_sum_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int8_sum_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int16_sum_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int32_sum_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int64_sum_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint8_sum_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint16_sum_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint32_sum_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint64_sum_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_size_sum_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_float_sum_reduce_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_double_sum_reduce_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longdouble_sum_reduce_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_complexd_sum_reduce_nb(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_complexf_sum_reduce_nb(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_char_prod_reduce_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_schar_prod_reduce_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_short_prod_reduce_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int_prod_reduce_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_long_prod_reduce_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longlong_prod_reduce_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ptrdiff_prod_reduce_nb(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uchar_prod_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ushort_prod_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint_prod_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulong_prod_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_ulonglong_prod_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int8_prod_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int16_prod_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int32_prod_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_int64_prod_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint8_prod_reduce_nb(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint16_prod_reduce_nb(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint32_prod_reduce_nb(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_uint64_prod_reduce_nb(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_size_prod_reduce_nb(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_float_prod_reduce_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_double_prod_reduce_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_longdouble_prod_reduce_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_complexd_prod_reduce_nb(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL int pshmemx_complexf_prod_reduce_nb(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nreduce, shmemx_req_h *__request);
OXSHMEM_CALL void pshmemx_int16_p(int16_t *__dest, int16_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int32_p(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int64_p(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL int16_t pshmemx_int16_g(const int16_t *__source, int __pe);
OXSHMEM_CALL int32_t pshmemx_int32_g(const int32_t *__source, int __pe);
OXSHMEM_CALL int64_t pshmemx_int64_g(const int64_t *__source, int __pe);
OXSHMEM_CALL int32_t pshmemx_int32_fetch(const int32_t *__source, int __pe);
OXSHMEM_CALL int64_t pshmemx_int64_fetch(const int64_t *__source, int __pe);
OXSHMEM_CALL void pshmemx_int32_set(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int64_set(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL int32_t pshmemx_int32_swap(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t pshmemx_int64_swap(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL int32_t pshmemx_int32_cswap(int32_t *__dest, int32_t __cond, int32_t __value, int __pe);
OXSHMEM_CALL int64_t pshmemx_int64_cswap(int64_t *__dest, int64_t __cond, int64_t __value, int __pe);
OXSHMEM_CALL int32_t pshmemx_int32_finc(int32_t *__dest, int __pe);
OXSHMEM_CALL int64_t pshmemx_int64_finc(int64_t *__dest, int __pe);
OXSHMEM_CALL void pshmemx_int32_inc(int32_t *__dest, int __pe);
OXSHMEM_CALL void pshmemx_int64_inc(int64_t *__dest, int __pe);
OXSHMEM_CALL int32_t pshmemx_int32_fadd(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t pshmemx_int64_fadd(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int32_add(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int64_add(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int32_wait(int32_t *__ivar, int32_t __cmp_value);
OXSHMEM_CALL void pshmemx_int64_wait(int64_t *__ivar, int64_t __cmp_value);
OXSHMEM_CALL void pshmemx_int32_wait_until(int32_t *__ivar, int __cmp, int32_t __cmp_value);
OXSHMEM_CALL void pshmemx_int64_wait_until(int64_t *__ivar, int __cmp, int64_t __cmp_value);
OXSHMEM_CALL void pshmemx_int32_atomic_and(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int64_atomic_and(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint32_atomic_and(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint64_atomic_and(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL int32_t pshmemx_int32_atomic_fetch_and(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t pshmemx_int64_atomic_fetch_and(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t pshmemx_uint32_atomic_fetch_and(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t pshmemx_uint64_atomic_fetch_and(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int32_atomic_or(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int64_atomic_or(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint32_atomic_or(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint64_atomic_or(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL int32_t pshmemx_int32_atomic_fetch_or(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t pshmemx_int64_atomic_fetch_or(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t pshmemx_uint32_atomic_fetch_or(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t pshmemx_uint64_atomic_fetch_or(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int32_atomic_xor(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int64_atomic_xor(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint32_atomic_xor(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void pshmemx_uint64_atomic_xor(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL int32_t pshmemx_int32_atomic_fetch_xor(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t pshmemx_int64_atomic_fetch_xor(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t pshmemx_uint32_atomic_fetch_xor(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t pshmemx_uint64_atomic_fetch_xor(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void pshmemx_int16_and_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int32_and_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int64_and_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int16_or_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int32_or_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int64_or_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int16_xor_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int32_xor_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int64_xor_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int16_max_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int32_max_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int64_max_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int16_min_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int32_min_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int64_min_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int16_sum_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int32_sum_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int64_sum_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int16_prod_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int32_prod_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
OXSHMEM_CALL void pshmemx_int64_prod_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
OXSHMEM_CALL void *pshmemx_malloc_with_hint(size_t __size, long __hint);
OXSHMEM_CALL void pshmemx_alltoall_global_nb(void *__dest, const void *__source, size_t __size, long *__counter);
OXSHMEM_CALL double pshmemx_wtime(void);
OXSHMEM_CALL char *pshmemx_nodename(void);

#ifdef __cplusplus
}
#endif

#if defined __cplusplus && __cplusplus >= 201103L
extern "C++" {
template <int = 0> OXSHMEM_WRAPPER void shmemx_int32_wait(volatile int32_t *__ivar, int32_t __cmp_value) { return shmemx_int32_wait(const_cast<int32_t *>(__ivar), __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmemx_int32_wait_until(volatile int32_t *__ivar, int __cmp, int32_t __cmp_value) { return shmemx_int32_wait_until(const_cast<int32_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmemx_int64_wait(volatile int64_t *__ivar, int64_t __cmp_value) { return shmemx_int64_wait(const_cast<int64_t *>(__ivar), __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmemx_int64_wait_until(volatile int64_t *__ivar, int __cmp, int64_t __cmp_value) { return shmemx_int64_wait_until(const_cast<int64_t *>(__ivar), __cmp, __cmp_value); }

/* Both complex types are an array of two parts. */
template <class __C, class __Z> OXSHMEM_WRAPPER __C oxshmem_c_complex(const __Z &__number) {
    static_assert(sizeof(__C) == sizeof(__Z), "the class is not laid out as C's complex type");
    __C __same;
    __builtin_memcpy(&__same, &__number, sizeof __same);
    return __same;
}

OXSHMEM_OVERLOAD(void shmemx_acc(int *__dest, const int *__source, int __scale, size_t __nelems, int __pe), shmemx_int_acc, (__dest, __source, __scale, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc(long *__dest, const long *__source, long __scale, size_t __nelems, int __pe), shmemx_long_acc, (__dest, __source, __scale, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc(float *__dest, const float *__source, float __scale, size_t __nelems, int __pe), shmemx_float_acc, (__dest, __source, __scale, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc(double *__dest, const double *__source, double __scale, size_t __nelems, int __pe), shmemx_double_acc, (__dest, __source, __scale, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc(oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, size_t __nelems, int __pe), shmemx_complexf_acc, (__dest, __source, __scale, __nelems, __pe))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc(__Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexf_acc(reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __pe);
}
OXSHMEM_OVERLOAD(void shmemx_acc(oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, size_t __nelems, int __pe), shmemx_complexd_acc, (__dest, __source, __scale, __nelems, __pe))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc(__Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexd_acc(reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __pe);
}
OXSHMEM_OVERLOAD(void shmemx_acc(shmem_ctx_t __ctx, int *__dest, const int *__source, int __scale, size_t __nelems, int __pe), shmemx_ctx_int_acc, (__ctx, __dest, __source, __scale, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc(shmem_ctx_t __ctx, long *__dest, const long *__source, long __scale, size_t __nelems, int __pe), shmemx_ctx_long_acc, (__ctx, __dest, __source, __scale, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc(shmem_ctx_t __ctx, float *__dest, const float *__source, float __scale, size_t __nelems, int __pe), shmemx_ctx_float_acc, (__ctx, __dest, __source, __scale, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc(shmem_ctx_t __ctx, double *__dest, const double *__source, double __scale, size_t __nelems, int __pe), shmemx_ctx_double_acc, (__ctx, __dest, __source, __scale, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc(shmem_ctx_t __ctx, oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, size_t __nelems, int __pe), shmemx_ctx_complexf_acc, (__ctx, __dest, __source, __scale, __nelems, __pe))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc(shmem_ctx_t __ctx, __Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexf_acc(__ctx, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __pe);
}
OXSHMEM_OVERLOAD(void shmemx_acc(shmem_ctx_t __ctx, oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, size_t __nelems, int __pe), shmemx_ctx_complexd_acc, (__ctx, __dest, __source, __scale, __nelems, __pe))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc(shmem_ctx_t __ctx, __Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexd_acc(__ctx, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __pe);
}
OXSHMEM_OVERLOAD(void shmemx_acc_nb(int *__dest, const int *__source, int __scale, size_t __nelems, int __pe, shmemx_req_h *__request), shmemx_int_acc_nb, (__dest, __source, __scale, __nelems, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nb(long *__dest, const long *__source, long __scale, size_t __nelems, int __pe, shmemx_req_h *__request), shmemx_long_acc_nb, (__dest, __source, __scale, __nelems, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nb(float *__dest, const float *__source, float __scale, size_t __nelems, int __pe, shmemx_req_h *__request), shmemx_float_acc_nb, (__dest, __source, __scale, __nelems, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nb(double *__dest, const double *__source, double __scale, size_t __nelems, int __pe, shmemx_req_h *__request), shmemx_double_acc_nb, (__dest, __source, __scale, __nelems, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nb(oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, size_t __nelems, int __pe, shmemx_req_h *__request), shmemx_complexf_acc_nb, (__dest, __source, __scale, __nelems, __pe, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_nb(__Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexf_acc_nb(reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __pe, __request);
}
OXSHMEM_OVERLOAD(void shmemx_acc_nb(oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, size_t __nelems, int __pe, shmemx_req_h *__request), shmemx_complexd_acc_nb, (__dest, __source, __scale, __nelems, __pe, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_nb(__Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexd_acc_nb(reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __pe, __request);
}
OXSHMEM_OVERLOAD(void shmemx_acc_nb(shmem_ctx_t __ctx, int *__dest, const int *__source, int __scale, size_t __nelems, int __pe, shmemx_req_h *__request), shmemx_ctx_int_acc_nb, (__ctx, __dest, __source, __scale, __nelems, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nb(shmem_ctx_t __ctx, long *__dest, const long *__source, long __scale, size_t __nelems, int __pe, shmemx_req_h *__request), shmemx_ctx_long_acc_nb, (__ctx, __dest, __source, __scale, __nelems, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nb(shmem_ctx_t __ctx, float *__dest, const float *__source, float __scale, size_t __nelems, int __pe, shmemx_req_h *__request), shmemx_ctx_float_acc_nb, (__ctx, __dest, __source, __scale, __nelems, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nb(shmem_ctx_t __ctx, double *__dest, const double *__source, double __scale, size_t __nelems, int __pe, shmemx_req_h *__request), shmemx_ctx_double_acc_nb, (__ctx, __dest, __source, __scale, __nelems, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nb(shmem_ctx_t __ctx, oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, size_t __nelems, int __pe, shmemx_req_h *__request), shmemx_ctx_complexf_acc_nb, (__ctx, __dest, __source, __scale, __nelems, __pe, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_nb(shmem_ctx_t __ctx, __Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexf_acc_nb(__ctx, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __pe, __request);
}
OXSHMEM_OVERLOAD(void shmemx_acc_nb(shmem_ctx_t __ctx, oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, size_t __nelems, int __pe, shmemx_req_h *__request), shmemx_ctx_complexd_acc_nb, (__ctx, __dest, __source, __scale, __nelems, __pe, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_nb(shmem_ctx_t __ctx, __Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexd_acc_nb(__ctx, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __pe, __request);
}
OXSHMEM_OVERLOAD(void shmemx_acc_nd(int *__dest, const int *__source, int __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe), shmemx_int_acc_nd, (__dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_nd(long *__dest, const long *__source, long __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe), shmemx_long_acc_nd, (__dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_nd(float *__dest, const float *__source, float __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe), shmemx_float_acc_nd, (__dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_nd(double *__dest, const double *__source, double __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe), shmemx_double_acc_nd, (__dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_nd(oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe), shmemx_complexf_acc_nd, (__dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_nd(__Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexf_acc_nd(reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __dst, __sst, __counts, __ndims, __pe);
}
OXSHMEM_OVERLOAD(void shmemx_acc_nd(oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe), shmemx_complexd_acc_nd, (__dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_nd(__Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexd_acc_nd(reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __dst, __sst, __counts, __ndims, __pe);
}
OXSHMEM_OVERLOAD(void shmemx_acc_nd(shmem_ctx_t __ctx, int *__dest, const int *__source, int __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe), shmemx_ctx_int_acc_nd, (__ctx, __dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_nd(shmem_ctx_t __ctx, long *__dest, const long *__source, long __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe), shmemx_ctx_long_acc_nd, (__ctx, __dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_nd(shmem_ctx_t __ctx, float *__dest, const float *__source, float __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe), shmemx_ctx_float_acc_nd, (__ctx, __dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_nd(shmem_ctx_t __ctx, double *__dest, const double *__source, double __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe), shmemx_ctx_double_acc_nd, (__ctx, __dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_nd(shmem_ctx_t __ctx, oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe), shmemx_ctx_complexf_acc_nd, (__ctx, __dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_nd(shmem_ctx_t __ctx, __Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexf_acc_nd(__ctx, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __dst, __sst, __counts, __ndims, __pe);
}
OXSHMEM_OVERLOAD(void shmemx_acc_nd(shmem_ctx_t __ctx, oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe), shmemx_ctx_complexd_acc_nd, (__ctx, __dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_nd(shmem_ctx_t __ctx, __Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexd_acc_nd(__ctx, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __dst, __sst, __counts, __ndims, __pe);
}
OXSHMEM_OVERLOAD(void shmemx_acc_nd_nb(int *__dest, const int *__source, int __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request), shmemx_int_acc_nd_nb, (__dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nd_nb(long *__dest, const long *__source, long __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request), shmemx_long_acc_nd_nb, (__dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nd_nb(float *__dest, const float *__source, float __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request), shmemx_float_acc_nd_nb, (__dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nd_nb(double *__dest, const double *__source, double __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request), shmemx_double_acc_nd_nb, (__dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nd_nb(oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request), shmemx_complexf_acc_nd_nb, (__dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_nd_nb(__Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexf_acc_nd_nb(reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __dst, __sst, __counts, __ndims, __pe, __request);
}
OXSHMEM_OVERLOAD(void shmemx_acc_nd_nb(oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request), shmemx_complexd_acc_nd_nb, (__dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_nd_nb(__Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexd_acc_nd_nb(reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __dst, __sst, __counts, __ndims, __pe, __request);
}
OXSHMEM_OVERLOAD(void shmemx_acc_nd_nb(shmem_ctx_t __ctx, int *__dest, const int *__source, int __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request), shmemx_ctx_int_acc_nd_nb, (__ctx, __dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nd_nb(shmem_ctx_t __ctx, long *__dest, const long *__source, long __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request), shmemx_ctx_long_acc_nd_nb, (__ctx, __dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nd_nb(shmem_ctx_t __ctx, float *__dest, const float *__source, float __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request), shmemx_ctx_float_acc_nd_nb, (__ctx, __dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nd_nb(shmem_ctx_t __ctx, double *__dest, const double *__source, double __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request), shmemx_ctx_double_acc_nd_nb, (__ctx, __dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_nd_nb(shmem_ctx_t __ctx, oxshmem_complexf *__dest, const oxshmem_complexf *__source, oxshmem_complexf __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request), shmemx_ctx_complexf_acc_nd_nb, (__ctx, __dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_nd_nb(shmem_ctx_t __ctx, __Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexf_acc_nd_nb(__ctx, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __dst, __sst, __counts, __ndims, __pe, __request);
}
OXSHMEM_OVERLOAD(void shmemx_acc_nd_nb(shmem_ctx_t __ctx, oxshmem_complexd *__dest, const oxshmem_complexd *__source, oxshmem_complexd __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request), shmemx_ctx_complexd_acc_nd_nb, (__ctx, __dest, __source, __scale, __dst, __sst, __counts, __ndims, __pe, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_nd_nb(shmem_ctx_t __ctx, __Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexd_acc_nd_nb(__ctx, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __dst, __sst, __counts, __ndims, __pe, __request);
}
OXSHMEM_OVERLOAD(void shmemx_acc_vector(int *const *__dests, int *const *__sources, int __scale, size_t __nelems, size_t __nblocks, int __pe), shmemx_int_acc_vector, (__dests, __sources, __scale, __nelems, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_vector(long *const *__dests, long *const *__sources, long __scale, size_t __nelems, size_t __nblocks, int __pe), shmemx_long_acc_vector, (__dests, __sources, __scale, __nelems, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_vector(float *const *__dests, float *const *__sources, float __scale, size_t __nelems, size_t __nblocks, int __pe), shmemx_float_acc_vector, (__dests, __sources, __scale, __nelems, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_vector(double *const *__dests, double *const *__sources, double __scale, size_t __nelems, size_t __nblocks, int __pe), shmemx_double_acc_vector, (__dests, __sources, __scale, __nelems, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_vector(oxshmem_complexf *const *__dests, oxshmem_complexf *const *__sources, oxshmem_complexf __scale, size_t __nelems, size_t __nblocks, int __pe), shmemx_complexf_acc_vector, (__dests, __sources, __scale, __nelems, __nblocks, __pe))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_vector(__Z<float> *const *__dests, __Z<float> *const *__sources, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_complexf_acc_vector(reinterpret_cast<oxshmem_complexf *const *>(__dests), reinterpret_cast<oxshmem_complexf *const *>(__sources), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __nblocks, __pe);
}
OXSHMEM_OVERLOAD(void shmemx_acc_vector(oxshmem_complexd *const *__dests, oxshmem_complexd *const *__sources, oxshmem_complexd __scale, size_t __nelems, size_t __nblocks, int __pe), shmemx_complexd_acc_vector, (__dests, __sources, __scale, __nelems, __nblocks, __pe))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_vector(__Z<double> *const *__dests, __Z<double> *const *__sources, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_complexd_acc_vector(reinterpret_cast<oxshmem_complexd *const *>(__dests), reinterpret_cast<oxshmem_complexd *const *>(__sources), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __nblocks, __pe);
}
OXSHMEM_OVERLOAD(void shmemx_acc_vector(shmem_ctx_t __ctx, int *const *__dests, int *const *__sources, int __scale, size_t __nelems, size_t __nblocks, int __pe), shmemx_ctx_int_acc_vector, (__ctx, __dests, __sources, __scale, __nelems, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_vector(shmem_ctx_t __ctx, long *const *__dests, long *const *__sources, long __scale, size_t __nelems, size_t __nblocks, int __pe), shmemx_ctx_long_acc_vector, (__ctx, __dests, __sources, __scale, __nelems, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_vector(shmem_ctx_t __ctx, float *const *__dests, float *const *__sources, float __scale, size_t __nelems, size_t __nblocks, int __pe), shmemx_ctx_float_acc_vector, (__ctx, __dests, __sources, __scale, __nelems, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_vector(shmem_ctx_t __ctx, double *const *__dests, double *const *__sources, double __scale, size_t __nelems, size_t __nblocks, int __pe), shmemx_ctx_double_acc_vector, (__ctx, __dests, __sources, __scale, __nelems, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmemx_acc_vector(shmem_ctx_t __ctx, oxshmem_complexf *const *__dests, oxshmem_complexf *const *__sources, oxshmem_complexf __scale, size_t __nelems, size_t __nblocks, int __pe), shmemx_ctx_complexf_acc_vector, (__ctx, __dests, __sources, __scale, __nelems, __nblocks, __pe))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_vector(shmem_ctx_t __ctx, __Z<float> *const *__dests, __Z<float> *const *__sources, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_ctx_complexf_acc_vector(__ctx, reinterpret_cast<oxshmem_complexf *const *>(__dests), reinterpret_cast<oxshmem_complexf *const *>(__sources), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __nblocks, __pe);
}
OXSHMEM_OVERLOAD(void shmemx_acc_vector(shmem_ctx_t __ctx, oxshmem_complexd *const *__dests, oxshmem_complexd *const *__sources, oxshmem_complexd __scale, size_t __nelems, size_t __nblocks, int __pe), shmemx_ctx_complexd_acc_vector, (__ctx, __dests, __sources, __scale, __nelems, __nblocks, __pe))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_vector(shmem_ctx_t __ctx, __Z<double> *const *__dests, __Z<double> *const *__sources, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_ctx_complexd_acc_vector(__ctx, reinterpret_cast<oxshmem_complexd *const *>(__dests), reinterpret_cast<oxshmem_complexd *const *>(__sources), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __nblocks, __pe);
}
OXSHMEM_OVERLOAD(void shmemx_acc_vector_nb(int *const *__dests, int *const *__sources, int __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request), shmemx_int_acc_vector_nb, (__dests, __sources, __scale, __nelems, __nblocks, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_vector_nb(long *const *__dests, long *const *__sources, long __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request), shmemx_long_acc_vector_nb, (__dests, __sources, __scale, __nelems, __nblocks, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_vector_nb(float *const *__dests, float *const *__sources, float __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request), shmemx_float_acc_vector_nb, (__dests, __sources, __scale, __nelems, __nblocks, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_vector_nb(double *const *__dests, double *const *__sources, double __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request), shmemx_double_acc_vector_nb, (__dests, __sources, __scale, __nelems, __nblocks, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_vector_nb(oxshmem_complexf *const *__dests, oxshmem_complexf *const *__sources, oxshmem_complexf __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request), shmemx_complexf_acc_vector_nb, (__dests, __sources, __scale, __nelems, __nblocks, __pe, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_vector_nb(__Z<float> *const *__dests, __Z<float> *const *__sources, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_complexf_acc_vector_nb(reinterpret_cast<oxshmem_complexf *const *>(__dests), reinterpret_cast<oxshmem_complexf *const *>(__sources), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __nblocks, __pe, __request);
}
OXSHMEM_OVERLOAD(void shmemx_acc_vector_nb(oxshmem_complexd *const *__dests, oxshmem_complexd *const *__sources, oxshmem_complexd __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request), shmemx_complexd_acc_vector_nb, (__dests, __sources, __scale, __nelems, __nblocks, __pe, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_vector_nb(__Z<double> *const *__dests, __Z<double> *const *__sources, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_complexd_acc_vector_nb(reinterpret_cast<oxshmem_complexd *const *>(__dests), reinterpret_cast<oxshmem_complexd *const *>(__sources), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __nblocks, __pe, __request);
}
OXSHMEM_OVERLOAD(void shmemx_acc_vector_nb(shmem_ctx_t __ctx, int *const *__dests, int *const *__sources, int __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request), shmemx_ctx_int_acc_vector_nb, (__ctx, __dests, __sources, __scale, __nelems, __nblocks, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_vector_nb(shmem_ctx_t __ctx, long *const *__dests, long *const *__sources, long __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request), shmemx_ctx_long_acc_vector_nb, (__ctx, __dests, __sources, __scale, __nelems, __nblocks, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_vector_nb(shmem_ctx_t __ctx, float *const *__dests, float *const *__sources, float __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request), shmemx_ctx_float_acc_vector_nb, (__ctx, __dests, __sources, __scale, __nelems, __nblocks, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_vector_nb(shmem_ctx_t __ctx, double *const *__dests, double *const *__sources, double __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request), shmemx_ctx_double_acc_vector_nb, (__ctx, __dests, __sources, __scale, __nelems, __nblocks, __pe, __request))
OXSHMEM_OVERLOAD(void shmemx_acc_vector_nb(shmem_ctx_t __ctx, oxshmem_complexf *const *__dests, oxshmem_complexf *const *__sources, oxshmem_complexf __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request), shmemx_ctx_complexf_acc_vector_nb, (__ctx, __dests, __sources, __scale, __nelems, __nblocks, __pe, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_vector_nb(shmem_ctx_t __ctx, __Z<float> *const *__dests, __Z<float> *const *__sources, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_ctx_complexf_acc_vector_nb(__ctx, reinterpret_cast<oxshmem_complexf *const *>(__dests), reinterpret_cast<oxshmem_complexf *const *>(__sources), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __nblocks, __pe, __request);
}
OXSHMEM_OVERLOAD(void shmemx_acc_vector_nb(shmem_ctx_t __ctx, oxshmem_complexd *const *__dests, oxshmem_complexd *const *__sources, oxshmem_complexd __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request), shmemx_ctx_complexd_acc_vector_nb, (__ctx, __dests, __sources, __scale, __nelems, __nblocks, __pe, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_acc_vector_nb(shmem_ctx_t __ctx, __Z<double> *const *__dests, __Z<double> *const *__sources, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_ctx_complexd_acc_vector_nb(__ctx, reinterpret_cast<oxshmem_complexd *const *>(__dests), reinterpret_cast<oxshmem_complexd *const *>(__sources), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __nblocks, __pe, __request);
}
OXSHMEM_OVERLOAD(void shmemx_atomic_min(int *__dest, int __value, int __pe), shmemx_int_atomic_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(long *__dest, long __value, int __pe), shmemx_long_atomic_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(long long *__dest, long long __value, int __pe), shmemx_longlong_atomic_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(unsigned int *__dest, unsigned int __value, int __pe), shmemx_uint_atomic_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(unsigned long *__dest, unsigned long __value, int __pe), shmemx_ulong_atomic_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(unsigned long long *__dest, unsigned long long __value, int __pe), shmemx_ulonglong_atomic_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(float *__dest, float __value, int __pe), shmemx_float_atomic_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(double *__dest, double __value, int __pe), shmemx_double_atomic_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(shmem_ctx_t __ctx, int *__dest, int __value, int __pe), shmemx_ctx_int_atomic_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(shmem_ctx_t __ctx, long *__dest, long __value, int __pe), shmemx_ctx_long_atomic_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmemx_ctx_longlong_atomic_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmemx_ctx_uint_atomic_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmemx_ctx_ulong_atomic_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmemx_ctx_ulonglong_atomic_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(shmem_ctx_t __ctx, float *__dest, float __value, int __pe), shmemx_ctx_float_atomic_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_min(shmem_ctx_t __ctx, double *__dest, double __value, int __pe), shmemx_ctx_double_atomic_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(int shmemx_atomic_fetch_min(int *__dest, int __value, int __pe), shmemx_int_atomic_fetch_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(long shmemx_atomic_fetch_min(long *__dest, long __value, int __pe), shmemx_long_atomic_fetch_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(long long shmemx_atomic_fetch_min(long long *__dest, long long __value, int __pe), shmemx_longlong_atomic_fetch_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(unsigned int shmemx_atomic_fetch_min(unsigned int *__dest, unsigned int __value, int __pe), shmemx_uint_atomic_fetch_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(unsigned long shmemx_atomic_fetch_min(unsigned long *__dest, unsigned long __value, int __pe), shmemx_ulong_atomic_fetch_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(unsigned long long shmemx_atomic_fetch_min(unsigned long long *__dest, unsigned long long __value, int __pe), shmemx_ulonglong_atomic_fetch_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(float shmemx_atomic_fetch_min(float *__dest, float __value, int __pe), shmemx_float_atomic_fetch_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(double shmemx_atomic_fetch_min(double *__dest, double __value, int __pe), shmemx_double_atomic_fetch_min, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(int shmemx_atomic_fetch_min(shmem_ctx_t __ctx, int *__dest, int __value, int __pe), shmemx_ctx_int_atomic_fetch_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(long shmemx_atomic_fetch_min(shmem_ctx_t __ctx, long *__dest, long __value, int __pe), shmemx_ctx_long_atomic_fetch_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(long long shmemx_atomic_fetch_min(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmemx_ctx_longlong_atomic_fetch_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(unsigned int shmemx_atomic_fetch_min(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmemx_ctx_uint_atomic_fetch_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(unsigned long shmemx_atomic_fetch_min(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmemx_ctx_ulong_atomic_fetch_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(unsigned long long shmemx_atomic_fetch_min(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmemx_ctx_ulonglong_atomic_fetch_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(float shmemx_atomic_fetch_min(shmem_ctx_t __ctx, float *__dest, float __value, int __pe), shmemx_ctx_float_atomic_fetch_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(double shmemx_atomic_fetch_min(shmem_ctx_t __ctx, double *__dest, double __value, int __pe), shmemx_ctx_double_atomic_fetch_min, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(int *__fetch, int *__dest, int __value, int __pe), shmemx_int_atomic_fetch_min_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(long *__fetch, long *__dest, long __value, int __pe), shmemx_long_atomic_fetch_min_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(long long *__fetch, long long *__dest, long long __value, int __pe), shmemx_longlong_atomic_fetch_min_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmemx_uint_atomic_fetch_min_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmemx_ulong_atomic_fetch_min_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmemx_ulonglong_atomic_fetch_min_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(float *__fetch, float *__dest, float __value, int __pe), shmemx_float_atomic_fetch_min_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(double *__fetch, double *__dest, double __value, int __pe), shmemx_double_atomic_fetch_min_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __value, int __pe), shmemx_ctx_int_atomic_fetch_min_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __value, int __pe), shmemx_ctx_long_atomic_fetch_min_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __value, int __pe), shmemx_ctx_longlong_atomic_fetch_min_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmemx_ctx_uint_atomic_fetch_min_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmemx_ctx_ulong_atomic_fetch_min_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmemx_ctx_ulonglong_atomic_fetch_min_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(shmem_ctx_t __ctx, float *__fetch, float *__dest, float __value, int __pe), shmemx_ctx_float_atomic_fetch_min_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_min_nbi(shmem_ctx_t __ctx, double *__fetch, double *__dest, double __value, int __pe), shmemx_ctx_double_atomic_fetch_min_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(int *__dest, int __value, int __pe), shmemx_int_atomic_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(long *__dest, long __value, int __pe), shmemx_long_atomic_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(long long *__dest, long long __value, int __pe), shmemx_longlong_atomic_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(unsigned int *__dest, unsigned int __value, int __pe), shmemx_uint_atomic_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(unsigned long *__dest, unsigned long __value, int __pe), shmemx_ulong_atomic_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(unsigned long long *__dest, unsigned long long __value, int __pe), shmemx_ulonglong_atomic_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(float *__dest, float __value, int __pe), shmemx_float_atomic_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(double *__dest, double __value, int __pe), shmemx_double_atomic_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(shmem_ctx_t __ctx, int *__dest, int __value, int __pe), shmemx_ctx_int_atomic_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(shmem_ctx_t __ctx, long *__dest, long __value, int __pe), shmemx_ctx_long_atomic_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmemx_ctx_longlong_atomic_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmemx_ctx_uint_atomic_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmemx_ctx_ulong_atomic_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmemx_ctx_ulonglong_atomic_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(shmem_ctx_t __ctx, float *__dest, float __value, int __pe), shmemx_ctx_float_atomic_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_max(shmem_ctx_t __ctx, double *__dest, double __value, int __pe), shmemx_ctx_double_atomic_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(int shmemx_atomic_fetch_max(int *__dest, int __value, int __pe), shmemx_int_atomic_fetch_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(long shmemx_atomic_fetch_max(long *__dest, long __value, int __pe), shmemx_long_atomic_fetch_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(long long shmemx_atomic_fetch_max(long long *__dest, long long __value, int __pe), shmemx_longlong_atomic_fetch_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(unsigned int shmemx_atomic_fetch_max(unsigned int *__dest, unsigned int __value, int __pe), shmemx_uint_atomic_fetch_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(unsigned long shmemx_atomic_fetch_max(unsigned long *__dest, unsigned long __value, int __pe), shmemx_ulong_atomic_fetch_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(unsigned long long shmemx_atomic_fetch_max(unsigned long long *__dest, unsigned long long __value, int __pe), shmemx_ulonglong_atomic_fetch_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(float shmemx_atomic_fetch_max(float *__dest, float __value, int __pe), shmemx_float_atomic_fetch_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(double shmemx_atomic_fetch_max(double *__dest, double __value, int __pe), shmemx_double_atomic_fetch_max, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(int shmemx_atomic_fetch_max(shmem_ctx_t __ctx, int *__dest, int __value, int __pe), shmemx_ctx_int_atomic_fetch_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(long shmemx_atomic_fetch_max(shmem_ctx_t __ctx, long *__dest, long __value, int __pe), shmemx_ctx_long_atomic_fetch_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(long long shmemx_atomic_fetch_max(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmemx_ctx_longlong_atomic_fetch_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(unsigned int shmemx_atomic_fetch_max(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmemx_ctx_uint_atomic_fetch_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(unsigned long shmemx_atomic_fetch_max(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmemx_ctx_ulong_atomic_fetch_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(unsigned long long shmemx_atomic_fetch_max(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmemx_ctx_ulonglong_atomic_fetch_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(float shmemx_atomic_fetch_max(shmem_ctx_t __ctx, float *__dest, float __value, int __pe), shmemx_ctx_float_atomic_fetch_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(double shmemx_atomic_fetch_max(shmem_ctx_t __ctx, double *__dest, double __value, int __pe), shmemx_ctx_double_atomic_fetch_max, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(int *__fetch, int *__dest, int __value, int __pe), shmemx_int_atomic_fetch_max_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(long *__fetch, long *__dest, long __value, int __pe), shmemx_long_atomic_fetch_max_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(long long *__fetch, long long *__dest, long long __value, int __pe), shmemx_longlong_atomic_fetch_max_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmemx_uint_atomic_fetch_max_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmemx_ulong_atomic_fetch_max_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmemx_ulonglong_atomic_fetch_max_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(float *__fetch, float *__dest, float __value, int __pe), shmemx_float_atomic_fetch_max_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(double *__fetch, double *__dest, double __value, int __pe), shmemx_double_atomic_fetch_max_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __value, int __pe), shmemx_ctx_int_atomic_fetch_max_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __value, int __pe), shmemx_ctx_long_atomic_fetch_max_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __value, int __pe), shmemx_ctx_longlong_atomic_fetch_max_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmemx_ctx_uint_atomic_fetch_max_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmemx_ctx_ulong_atomic_fetch_max_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmemx_ctx_ulonglong_atomic_fetch_max_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(shmem_ctx_t __ctx, float *__fetch, float *__dest, float __value, int __pe), shmemx_ctx_float_atomic_fetch_max_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_max_nbi(shmem_ctx_t __ctx, double *__fetch, double *__dest, double __value, int __pe), shmemx_ctx_double_atomic_fetch_max_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_add(float *__dest, float __value, int __pe), shmemx_float_atomic_add, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_add(double *__dest, double __value, int __pe), shmemx_double_atomic_add, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_add(shmem_ctx_t __ctx, float *__dest, float __value, int __pe), shmemx_ctx_float_atomic_add, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_add(shmem_ctx_t __ctx, double *__dest, double __value, int __pe), shmemx_ctx_double_atomic_add, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(float shmemx_atomic_fetch_add(float *__dest, float __value, int __pe), shmemx_float_atomic_fetch_add, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(double shmemx_atomic_fetch_add(double *__dest, double __value, int __pe), shmemx_double_atomic_fetch_add, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(float shmemx_atomic_fetch_add(shmem_ctx_t __ctx, float *__dest, float __value, int __pe), shmemx_ctx_float_atomic_fetch_add, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(double shmemx_atomic_fetch_add(shmem_ctx_t __ctx, double *__dest, double __value, int __pe), shmemx_ctx_double_atomic_fetch_add, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_add_nbi(float *__fetch, float *__dest, float __value, int __pe), shmemx_float_atomic_fetch_add_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_add_nbi(double *__fetch, double *__dest, double __value, int __pe), shmemx_double_atomic_fetch_add_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_add_nbi(shmem_ctx_t __ctx, float *__fetch, float *__dest, float __value, int __pe), shmemx_ctx_float_atomic_fetch_add_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_atomic_fetch_add_nbi(shmem_ctx_t __ctx, double *__fetch, double *__dest, double __value, int __pe), shmemx_ctx_double_atomic_fetch_add_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmemx_gather(int *__dest, int *const *__sources, const int *__pes, size_t __nelems), shmemx_int_gather, (__dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(long *__dest, long *const *__sources, const int *__pes, size_t __nelems), shmemx_long_gather, (__dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(long long *__dest, long long *const *__sources, const int *__pes, size_t __nelems), shmemx_longlong_gather, (__dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(unsigned int *__dest, unsigned int *const *__sources, const int *__pes, size_t __nelems), shmemx_uint_gather, (__dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(unsigned long *__dest, unsigned long *const *__sources, const int *__pes, size_t __nelems), shmemx_ulong_gather, (__dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(unsigned long long *__dest, unsigned long long *const *__sources, const int *__pes, size_t __nelems), shmemx_ulonglong_gather, (__dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(float *__dest, float *const *__sources, const int *__pes, size_t __nelems), shmemx_float_gather, (__dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(double *__dest, double *const *__sources, const int *__pes, size_t __nelems), shmemx_double_gather, (__dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(shmem_ctx_t __ctx, int *__dest, int *const *__sources, const int *__pes, size_t __nelems), shmemx_ctx_int_gather, (__ctx, __dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(shmem_ctx_t __ctx, long *__dest, long *const *__sources, const int *__pes, size_t __nelems), shmemx_ctx_long_gather, (__ctx, __dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(shmem_ctx_t __ctx, long long *__dest, long long *const *__sources, const int *__pes, size_t __nelems), shmemx_ctx_longlong_gather, (__ctx, __dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int *const *__sources, const int *__pes, size_t __nelems), shmemx_ctx_uint_gather, (__ctx, __dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long *const *__sources, const int *__pes, size_t __nelems), shmemx_ctx_ulong_gather, (__ctx, __dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long *const *__sources, const int *__pes, size_t __nelems), shmemx_ctx_ulonglong_gather, (__ctx, __dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(shmem_ctx_t __ctx, float *__dest, float *const *__sources, const int *__pes, size_t __nelems), shmemx_ctx_float_gather, (__ctx, __dest, __sources, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_gather(shmem_ctx_t __ctx, double *__dest, double *const *__sources, const int *__pes, size_t __nelems), shmemx_ctx_double_gather, (__ctx, __dest, __sources, __pes, __nelems))
template <class __T>
OXSHMEM_WRAPPER void shmemx_gather(__T *__dest, __T *const *__sources, const int *__pes, oxshmem_number<size_t> __nelems) {
    shmemx_gathermem(__dest, reinterpret_cast<void *const *>(__sources), __pes, oxshmem_size<__T>(), __nelems);
}
template <class __T>
OXSHMEM_WRAPPER void shmemx_gather(shmem_ctx_t __ctx, __T *__dest, __T *const *__sources, const int *__pes, oxshmem_number<size_t> __nelems) {
    shmemx_ctx_gathermem(__ctx, __dest, reinterpret_cast<void *const *>(__sources), __pes, oxshmem_size<__T>(), __nelems);
}
OXSHMEM_OVERLOAD(void shmemx_scatter_add(int *const *__dests, const int *__values, const int *__pes, size_t __nelems), shmemx_int_scatter_add, (__dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(long *const *__dests, const long *__values, const int *__pes, size_t __nelems), shmemx_long_scatter_add, (__dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(long long *const *__dests, const long long *__values, const int *__pes, size_t __nelems), shmemx_longlong_scatter_add, (__dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(unsigned int *const *__dests, const unsigned int *__values, const int *__pes, size_t __nelems), shmemx_uint_scatter_add, (__dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(unsigned long *const *__dests, const unsigned long *__values, const int *__pes, size_t __nelems), shmemx_ulong_scatter_add, (__dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(unsigned long long *const *__dests, const unsigned long long *__values, const int *__pes, size_t __nelems), shmemx_ulonglong_scatter_add, (__dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(float *const *__dests, const float *__values, const int *__pes, size_t __nelems), shmemx_float_scatter_add, (__dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(double *const *__dests, const double *__values, const int *__pes, size_t __nelems), shmemx_double_scatter_add, (__dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(shmem_ctx_t __ctx, int *const *__dests, const int *__values, const int *__pes, size_t __nelems), shmemx_ctx_int_scatter_add, (__ctx, __dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(shmem_ctx_t __ctx, long *const *__dests, const long *__values, const int *__pes, size_t __nelems), shmemx_ctx_long_scatter_add, (__ctx, __dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(shmem_ctx_t __ctx, long long *const *__dests, const long long *__values, const int *__pes, size_t __nelems), shmemx_ctx_longlong_scatter_add, (__ctx, __dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(shmem_ctx_t __ctx, unsigned int *const *__dests, const unsigned int *__values, const int *__pes, size_t __nelems), shmemx_ctx_uint_scatter_add, (__ctx, __dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(shmem_ctx_t __ctx, unsigned long *const *__dests, const unsigned long *__values, const int *__pes, size_t __nelems), shmemx_ctx_ulong_scatter_add, (__ctx, __dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(shmem_ctx_t __ctx, unsigned long long *const *__dests, const unsigned long long *__values, const int *__pes, size_t __nelems), shmemx_ctx_ulonglong_scatter_add, (__ctx, __dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(shmem_ctx_t __ctx, float *const *__dests, const float *__values, const int *__pes, size_t __nelems), shmemx_ctx_float_scatter_add, (__ctx, __dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_scatter_add(shmem_ctx_t __ctx, double *const *__dests, const double *__values, const int *__pes, size_t __nelems), shmemx_ctx_double_scatter_add, (__ctx, __dests, __values, __pes, __nelems))
OXSHMEM_OVERLOAD(void shmemx_put_on_stream(int *__dest, const int *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_int_put_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_on_stream(long *__dest, const long *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_long_put_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_uint64_put_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_on_stream(float *__dest, const float *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_float_put_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_on_stream(double *__dest, const double *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_double_put_on_stream, (__dest, __source, __nelems, __pe, __stream))
template <class __T>
OXSHMEM_WRAPPER void shmemx_put_on_stream(__T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe, shmemx_stream_t __stream) {
    return shmemx_putmem_on_stream(__dest, __source, oxshmem_bytes<__T>(__nelems), __pe, __stream);
}
OXSHMEM_OVERLOAD(void shmemx_get_on_stream(int *__dest, const int *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_int_get_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_get_on_stream(long *__dest, const long *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_long_get_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_get_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_uint64_get_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_get_on_stream(float *__dest, const float *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_float_get_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_get_on_stream(double *__dest, const double *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_double_get_on_stream, (__dest, __source, __nelems, __pe, __stream))
template <class __T>
OXSHMEM_WRAPPER void shmemx_get_on_stream(__T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe, shmemx_stream_t __stream) {
    return shmemx_getmem_on_stream(__dest, __source, oxshmem_bytes<__T>(__nelems), __pe, __stream);
}
OXSHMEM_OVERLOAD(void shmemx_put_signal_on_stream(int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream), shmemx_int_put_signal_on_stream, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_signal_on_stream(long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream), shmemx_long_put_signal_on_stream, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_signal_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream), shmemx_uint64_put_signal_on_stream, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_signal_on_stream(float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream), shmemx_float_put_signal_on_stream, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_signal_on_stream(double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream), shmemx_double_put_signal_on_stream, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe, __stream))
template <class __T>
OXSHMEM_WRAPPER void shmemx_put_signal_on_stream(__T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, uint64_t *__sig_addr, uint64_t __signal, oxshmem_number<int> __sig_op, oxshmem_number<int> __pe, shmemx_stream_t __stream) {
    return shmemx_putmem_signal_on_stream(__dest, __source, oxshmem_bytes<__T>(__nelems), __sig_addr, __signal, __sig_op, __pe, __stream);
}
OXSHMEM_OVERLOAD(void shmemx_put_nbi_on_stream(int *__dest, const int *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_int_put_nbi_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_nbi_on_stream(long *__dest, const long *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_long_put_nbi_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_nbi_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_uint64_put_nbi_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_nbi_on_stream(float *__dest, const float *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_float_put_nbi_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_nbi_on_stream(double *__dest, const double *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_double_put_nbi_on_stream, (__dest, __source, __nelems, __pe, __stream))
template <class __T>
OXSHMEM_WRAPPER void shmemx_put_nbi_on_stream(__T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe, shmemx_stream_t __stream) {
    return shmemx_putmem_nbi_on_stream(__dest, __source, oxshmem_bytes<__T>(__nelems), __pe, __stream);
}
OXSHMEM_OVERLOAD(void shmemx_get_nbi_on_stream(int *__dest, const int *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_int_get_nbi_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_get_nbi_on_stream(long *__dest, const long *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_long_get_nbi_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_get_nbi_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_uint64_get_nbi_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_get_nbi_on_stream(float *__dest, const float *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_float_get_nbi_on_stream, (__dest, __source, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_get_nbi_on_stream(double *__dest, const double *__source, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_double_get_nbi_on_stream, (__dest, __source, __nelems, __pe, __stream))
template <class __T>
OXSHMEM_WRAPPER void shmemx_get_nbi_on_stream(__T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe, shmemx_stream_t __stream) {
    return shmemx_getmem_nbi_on_stream(__dest, __source, oxshmem_bytes<__T>(__nelems), __pe, __stream);
}
OXSHMEM_OVERLOAD(void shmemx_put_signal_nbi_on_stream(int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream), shmemx_int_put_signal_nbi_on_stream, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_signal_nbi_on_stream(long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream), shmemx_long_put_signal_nbi_on_stream, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_signal_nbi_on_stream(uint64_t *__dest, const uint64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream), shmemx_uint64_put_signal_nbi_on_stream, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_signal_nbi_on_stream(float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream), shmemx_float_put_signal_nbi_on_stream, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_put_signal_nbi_on_stream(double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe, shmemx_stream_t __stream), shmemx_double_put_signal_nbi_on_stream, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe, __stream))
template <class __T>
OXSHMEM_WRAPPER void shmemx_put_signal_nbi_on_stream(__T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, uint64_t *__sig_addr, uint64_t __signal, oxshmem_number<int> __sig_op, oxshmem_number<int> __pe, shmemx_stream_t __stream) {
    return shmemx_putmem_signal_nbi_on_stream(__dest, __source, oxshmem_bytes<__T>(__nelems), __sig_addr, __signal, __sig_op, __pe, __stream);
}
OXSHMEM_OVERLOAD(void shmemx_iput_on_stream(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_int_iput_on_stream, (__dest, __source, __dst, __sst, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_iput_on_stream(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_long_iput_on_stream, (__dest, __source, __dst, __sst, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_iput_on_stream(uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_uint64_iput_on_stream, (__dest, __source, __dst, __sst, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_iput_on_stream(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_float_iput_on_stream, (__dest, __source, __dst, __sst, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_iput_on_stream(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_double_iput_on_stream, (__dest, __source, __dst, __sst, __nelems, __pe, __stream))
template <class __T>
OXSHMEM_WRAPPER void shmemx_iput_on_stream(__T *__dest, const __T *__source, oxshmem_number<ptrdiff_t> __dst, oxshmem_number<ptrdiff_t> __sst, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe, shmemx_stream_t __stream) {
    shmemx_ibputmem_on_stream(__dest, __source, oxshmem_bytes<__T>(__dst), oxshmem_bytes<__T>(__sst), oxshmem_size<__T>(), __nelems, __pe, __stream);
}
OXSHMEM_OVERLOAD(void shmemx_iget_on_stream(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_int_iget_on_stream, (__dest, __source, __dst, __sst, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_iget_on_stream(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_long_iget_on_stream, (__dest, __source, __dst, __sst, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_iget_on_stream(uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_uint64_iget_on_stream, (__dest, __source, __dst, __sst, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_iget_on_stream(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_float_iget_on_stream, (__dest, __source, __dst, __sst, __nelems, __pe, __stream))
OXSHMEM_OVERLOAD(void shmemx_iget_on_stream(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe, shmemx_stream_t __stream), shmemx_double_iget_on_stream, (__dest, __source, __dst, __sst, __nelems, __pe, __stream))
template <class __T>
OXSHMEM_WRAPPER void shmemx_iget_on_stream(__T *__dest, const __T *__source, oxshmem_number<ptrdiff_t> __dst, oxshmem_number<ptrdiff_t> __sst, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe, shmemx_stream_t __stream) {
    shmemx_ibgetmem_on_stream(__dest, __source, oxshmem_bytes<__T>(__dst), oxshmem_bytes<__T>(__sst), oxshmem_size<__T>(), __nelems, __pe, __stream);
}
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_on_stream(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_int_sum_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_on_stream(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_long_sum_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_on_stream(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_uint64_sum_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_on_stream(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_float_sum_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_on_stream(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_double_sum_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_on_stream(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_int_prod_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_on_stream(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_long_prod_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_on_stream(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_uint64_prod_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_on_stream(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_float_prod_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_on_stream(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_double_prod_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_on_stream(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_int_min_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_on_stream(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_long_min_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_on_stream(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_uint64_min_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_on_stream(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_float_min_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_on_stream(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_double_min_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_on_stream(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_int_max_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_on_stream(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_long_max_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_on_stream(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_uint64_max_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_on_stream(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_float_max_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_on_stream(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_stream_t __stream), shmemx_double_max_reduce_on_stream, (__team, __dest, __source, __nreduce, __stream))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, shmemx_req_h *__request), shmemx_float_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, shmemx_req_h *__request), shmemx_double_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, shmemx_req_h *__request), shmemx_longdouble_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, shmemx_req_h *__request), shmemx_char_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, shmemx_req_h *__request), shmemx_schar_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, shmemx_req_h *__request), shmemx_short_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, shmemx_req_h *__request), shmemx_int_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, shmemx_req_h *__request), shmemx_long_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, shmemx_req_h *__request), shmemx_longlong_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, shmemx_req_h *__request), shmemx_uchar_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, shmemx_req_h *__request), shmemx_ushort_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, shmemx_req_h *__request), shmemx_uint_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, shmemx_req_h *__request), shmemx_ulong_alltoall_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoall_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, shmemx_req_h *__request), shmemx_ulonglong_alltoall_nb, (__team, __dest, __source, __nelems, __request))
template <class __T>
OXSHMEM_WRAPPER int shmemx_alltoall_nb(shmem_team_t __team, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, shmemx_req_h *__request) {
    return shmemx_alltoallmem_nb(__team, __dest, __source, oxshmem_bytes<__T>(__nelems), __request);
}
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_float_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_double_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_longdouble_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_char_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_schar_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_short_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_int_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_long_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_longlong_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_uchar_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_ushort_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_uint_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_ulong_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_alltoalls_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, shmemx_req_h *__request), shmemx_ulonglong_alltoalls_nb, (__team, __dest, __source, __dst, __sst, __nelems, __request))
template <class __T>
OXSHMEM_WRAPPER int shmemx_alltoalls_nb(shmem_team_t __team, __T *__dest, const __T *__source, oxshmem_number<ptrdiff_t> __dst, oxshmem_number<ptrdiff_t> __sst, oxshmem_number<size_t> __nelems, shmemx_req_h *__request) {
    typedef typename oxshmem_word<__T>::__type __word;
    constexpr size_t __words = oxshmem_size<__T>() / sizeof(__word);
    const size_t __count = __nelems;
    __word *__to = static_cast<__word *>(static_cast<void *>(__dest));
    const __word *__from = static_cast<const __word *>(static_cast<const void *>(__source));
    static_assert(__words == 1, "elements must have 1, 2, 4 or 8 bytes; shmem_alltoalls takes any");
    return shmemx_alltoalls_nb(__team, __to, __from, __dst.__value, __sst.__value, __count, __request);
}
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_float_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_double_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_longdouble_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_char_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_schar_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_short_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_int_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_long_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_longlong_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_uchar_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_ushort_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_uint_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_ulong_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
OXSHMEM_OVERLOAD(int shmemx_broadcast_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __PE_root, shmemx_req_h *__request), shmemx_ulonglong_broadcast_nb, (__team, __dest, __source, __nelems, __PE_root, __request))
template <class __T>
OXSHMEM_WRAPPER int shmemx_broadcast_nb(shmem_team_t __team, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __PE_root, shmemx_req_h *__request) {
    return shmemx_broadcastmem_nb(__team, __dest, __source, oxshmem_bytes<__T>(__nelems), __PE_root, __request);
}
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, shmemx_req_h *__request), shmemx_float_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, shmemx_req_h *__request), shmemx_double_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, shmemx_req_h *__request), shmemx_longdouble_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, shmemx_req_h *__request), shmemx_char_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, shmemx_req_h *__request), shmemx_schar_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, shmemx_req_h *__request), shmemx_short_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, shmemx_req_h *__request), shmemx_int_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, shmemx_req_h *__request), shmemx_long_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, shmemx_req_h *__request), shmemx_longlong_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, shmemx_req_h *__request), shmemx_uchar_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, shmemx_req_h *__request), shmemx_ushort_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, shmemx_req_h *__request), shmemx_uint_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, shmemx_req_h *__request), shmemx_ulong_collect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_collect_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, shmemx_req_h *__request), shmemx_ulonglong_collect_nb, (__team, __dest, __source, __nelems, __request))
template <class __T>
OXSHMEM_WRAPPER int shmemx_collect_nb(shmem_team_t __team, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, shmemx_req_h *__request) {
    return shmemx_collectmem_nb(__team, __dest, __source, oxshmem_bytes<__T>(__nelems), __request);
}
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, shmemx_req_h *__request), shmemx_float_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, shmemx_req_h *__request), shmemx_double_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, shmemx_req_h *__request), shmemx_longdouble_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, shmemx_req_h *__request), shmemx_char_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, shmemx_req_h *__request), shmemx_schar_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, shmemx_req_h *__request), shmemx_short_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, shmemx_req_h *__request), shmemx_int_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, shmemx_req_h *__request), shmemx_long_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, shmemx_req_h *__request), shmemx_longlong_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, shmemx_req_h *__request), shmemx_uchar_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, shmemx_req_h *__request), shmemx_ushort_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, shmemx_req_h *__request), shmemx_uint_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, shmemx_req_h *__request), shmemx_ulong_fcollect_nb, (__team, __dest, __source, __nelems, __request))
OXSHMEM_OVERLOAD(int shmemx_fcollect_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, shmemx_req_h *__request), shmemx_ulonglong_fcollect_nb, (__team, __dest, __source, __nelems, __request))
template <class __T>
OXSHMEM_WRAPPER int shmemx_fcollect_nb(shmem_team_t __team, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, shmemx_req_h *__request) {
    return shmemx_fcollectmem_nb(__team, __dest, __source, oxshmem_bytes<__T>(__nelems), __request);
}
OXSHMEM_OVERLOAD(int shmemx_and_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uchar_and_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_and_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ushort_and_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_and_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uint_and_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_and_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulong_and_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_and_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulonglong_and_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_and_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int8_and_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_and_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int16_and_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_and_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int32_and_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_and_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int64_and_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_or_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uchar_or_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_or_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ushort_or_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_or_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uint_or_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_or_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulong_or_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_or_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulonglong_or_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_or_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int8_or_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_or_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int16_or_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_or_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int32_or_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_or_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int64_or_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_xor_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uchar_xor_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_xor_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ushort_xor_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_xor_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uint_xor_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_xor_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulong_xor_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_xor_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulonglong_xor_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_xor_reduce_nb(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int8_xor_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_xor_reduce_nb(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int16_xor_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_xor_reduce_nb(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int32_xor_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_xor_reduce_nb(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int64_xor_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_char_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_schar_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_short_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_long_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_longlong_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uchar_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ushort_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uint_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulong_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulonglong_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_float_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_double_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_max_reduce_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_longdouble_max_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_char_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_schar_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_short_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_long_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_longlong_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uchar_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ushort_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uint_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulong_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulonglong_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_float_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_double_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_min_reduce_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_longdouble_min_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_char_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_schar_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_short_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_long_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_longlong_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uchar_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ushort_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uint_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulong_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulonglong_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_float_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_double_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_longdouble_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_complexd_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_sum_reduce_nb(shmem_team_t __team, __Z<double> *__dest, const __Z<double> *__source, size_t __nreduce, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), int()) {
    return shmemx_complexd_sum_reduce_nb(__team, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nreduce, __request);
}
OXSHMEM_OVERLOAD(int shmemx_sum_reduce_nb(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_complexf_sum_reduce_nb, (__team, __dest, __source, __nreduce, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_sum_reduce_nb(shmem_team_t __team, __Z<float> *__dest, const __Z<float> *__source, size_t __nreduce, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), int()) {
    return shmemx_complexf_sum_reduce_nb(__team, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nreduce, __request);
}
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_char_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_schar_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_short_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_int_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_long_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_longlong_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uchar_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ushort_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_uint_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulong_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_ulonglong_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_float_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_double_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_longdouble_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_complexd_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_prod_reduce_nb(shmem_team_t __team, __Z<double> *__dest, const __Z<double> *__source, size_t __nreduce, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), int()) {
    return shmemx_complexd_prod_reduce_nb(__team, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nreduce, __request);
}
OXSHMEM_OVERLOAD(int shmemx_prod_reduce_nb(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nreduce, shmemx_req_h *__request), shmemx_complexf_prod_reduce_nb, (__team, __dest, __source, __nreduce, __request))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_prod_reduce_nb(shmem_team_t __team, __Z<float> *__dest, const __Z<float> *__source, size_t __nreduce, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), int()) {
    return shmemx_complexf_prod_reduce_nb(__team, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nreduce, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexf_acc(__Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexf_acc(reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __pe);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexd_acc(__Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexd_acc(reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __pe);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_ctx_complexf_acc(shmem_ctx_t __ctx, __Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexf_acc(__ctx, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __pe);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_ctx_complexd_acc(shmem_ctx_t __ctx, __Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexd_acc(__ctx, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __pe);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexf_acc_nb(__Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexf_acc_nb(reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __pe, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexd_acc_nb(__Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexd_acc_nb(reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __pe, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_ctx_complexf_acc_nb(shmem_ctx_t __ctx, __Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexf_acc_nb(__ctx, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __pe, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_ctx_complexd_acc_nb(shmem_ctx_t __ctx, __Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexd_acc_nb(__ctx, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __pe, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexf_acc_nd(__Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexf_acc_nd(reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __dst, __sst, __counts, __ndims, __pe);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexd_acc_nd(__Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexd_acc_nd(reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __dst, __sst, __counts, __ndims, __pe);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_ctx_complexf_acc_nd(shmem_ctx_t __ctx, __Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexf_acc_nd(__ctx, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __dst, __sst, __counts, __ndims, __pe);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_ctx_complexd_acc_nd(shmem_ctx_t __ctx, __Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexd_acc_nd(__ctx, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __dst, __sst, __counts, __ndims, __pe);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexf_acc_nd_nb(__Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexf_acc_nd_nb(reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __dst, __sst, __counts, __ndims, __pe, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexd_acc_nd_nb(__Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_complexd_acc_nd_nb(reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __dst, __sst, __counts, __ndims, __pe, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_ctx_complexf_acc_nd_nb(shmem_ctx_t __ctx, __Z<float> *__dest, const __Z<float> *__source, typename oxshmem_same<__Z<float>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexf_acc_nd_nb(__ctx, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), oxshmem_c_complex<oxshmem_complexf>(__scale), __dst, __sst, __counts, __ndims, __pe, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_ctx_complexd_acc_nd_nb(shmem_ctx_t __ctx, __Z<double> *__dest, const __Z<double> *__source, typename oxshmem_same<__Z<double>>::__type __scale, const ptrdiff_t *__dst, const ptrdiff_t *__sst, const size_t *__counts, int __ndims, int __pe, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), void()) {
    return shmemx_ctx_complexd_acc_nd_nb(__ctx, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), oxshmem_c_complex<oxshmem_complexd>(__scale), __dst, __sst, __counts, __ndims, __pe, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexf_acc_vector(__Z<float> *const *__dests, __Z<float> *const *__sources, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_complexf_acc_vector(reinterpret_cast<oxshmem_complexf *const *>(__dests), reinterpret_cast<oxshmem_complexf *const *>(__sources), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __nblocks, __pe);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexd_acc_vector(__Z<double> *const *__dests, __Z<double> *const *__sources, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_complexd_acc_vector(reinterpret_cast<oxshmem_complexd *const *>(__dests), reinterpret_cast<oxshmem_complexd *const *>(__sources), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __nblocks, __pe);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_ctx_complexf_acc_vector(shmem_ctx_t __ctx, __Z<float> *const *__dests, __Z<float> *const *__sources, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_ctx_complexf_acc_vector(__ctx, reinterpret_cast<oxshmem_complexf *const *>(__dests), reinterpret_cast<oxshmem_complexf *const *>(__sources), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __nblocks, __pe);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_ctx_complexd_acc_vector(shmem_ctx_t __ctx, __Z<double> *const *__dests, __Z<double> *const *__sources, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_ctx_complexd_acc_vector(__ctx, reinterpret_cast<oxshmem_complexd *const *>(__dests), reinterpret_cast<oxshmem_complexd *const *>(__sources), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __nblocks, __pe);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexf_acc_vector_nb(__Z<float> *const *__dests, __Z<float> *const *__sources, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_complexf_acc_vector_nb(reinterpret_cast<oxshmem_complexf *const *>(__dests), reinterpret_cast<oxshmem_complexf *const *>(__sources), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __nblocks, __pe, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexd_acc_vector_nb(__Z<double> *const *__dests, __Z<double> *const *__sources, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_complexd_acc_vector_nb(reinterpret_cast<oxshmem_complexd *const *>(__dests), reinterpret_cast<oxshmem_complexd *const *>(__sources), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __nblocks, __pe, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_ctx_complexf_acc_vector_nb(shmem_ctx_t __ctx, __Z<float> *const *__dests, __Z<float> *const *__sources, typename oxshmem_same<__Z<float>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_ctx_complexf_acc_vector_nb(__ctx, reinterpret_cast<oxshmem_complexf *const *>(__dests), reinterpret_cast<oxshmem_complexf *const *>(__sources), oxshmem_c_complex<oxshmem_complexf>(__scale), __nelems, __nblocks, __pe, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_ctx_complexd_acc_vector_nb(shmem_ctx_t __ctx, __Z<double> *const *__dests, __Z<double> *const *__sources, typename oxshmem_same<__Z<double>>::__type __scale, size_t __nelems, size_t __nblocks, int __pe, shmemx_req_h *__request) -> decltype(void(__dests[0][0].imag()), void()) {
    return shmemx_ctx_complexd_acc_vector_nb(__ctx, reinterpret_cast<oxshmem_complexd *const *>(__dests), reinterpret_cast<oxshmem_complexd *const *>(__sources), oxshmem_c_complex<oxshmem_complexd>(__scale), __nelems, __nblocks, __pe, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexd_sum_reduce_nb(shmem_team_t __team, __Z<double> *__dest, const __Z<double> *__source, size_t __nreduce, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), int()) {
    return shmemx_complexd_sum_reduce_nb(__team, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nreduce, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexf_sum_reduce_nb(shmem_team_t __team, __Z<float> *__dest, const __Z<float> *__source, size_t __nreduce, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), int()) {
    return shmemx_complexf_sum_reduce_nb(__team, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nreduce, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexd_prod_reduce_nb(shmem_team_t __team, __Z<double> *__dest, const __Z<double> *__source, size_t __nreduce, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), int()) {
    return shmemx_complexd_prod_reduce_nb(__team, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nreduce, __request);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmemx_complexf_prod_reduce_nb(shmem_team_t __team, __Z<float> *__dest, const __Z<float> *__source, size_t __nreduce, shmemx_req_h *__request) -> decltype(void(__dest[0].imag()), int()) {
    return shmemx_complexf_prod_reduce_nb(__team, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nreduce, __request);
}
}
#elif defined __STDC_VERSION__ && __STDC_VERSION__ >= 201112L
#define shmemx_acc(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_acc, \
        long: shmemx_ctx_long_acc, \
        float: shmemx_ctx_float_acc, \
        double: shmemx_ctx_double_acc, \
        oxshmem_complexf: shmemx_ctx_complexf_acc, \
        oxshmem_complexd: shmemx_ctx_complexd_acc), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_acc, \
        long: shmemx_long_acc, \
        float: shmemx_float_acc, \
        double: shmemx_double_acc, \
        oxshmem_complexf: shmemx_complexf_acc, \
        oxshmem_complexd: shmemx_complexd_acc), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_acc_nb(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_acc_nb, \
        long: shmemx_ctx_long_acc_nb, \
        float: shmemx_ctx_float_acc_nb, \
        double: shmemx_ctx_double_acc_nb, \
        oxshmem_complexf: shmemx_ctx_complexf_acc_nb, \
        oxshmem_complexd: shmemx_ctx_complexd_acc_nb), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_acc_nb, \
        long: shmemx_long_acc_nb, \
        float: shmemx_float_acc_nb, \
        double: shmemx_double_acc_nb, \
        oxshmem_complexf: shmemx_complexf_acc_nb, \
        oxshmem_complexd: shmemx_complexd_acc_nb), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_acc_nd(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_acc_nd, \
        long: shmemx_ctx_long_acc_nd, \
        float: shmemx_ctx_float_acc_nd, \
        double: shmemx_ctx_double_acc_nd, \
        oxshmem_complexf: shmemx_ctx_complexf_acc_nd, \
        oxshmem_complexd: shmemx_ctx_complexd_acc_nd), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_acc_nd, \
        long: shmemx_long_acc_nd, \
        float: shmemx_float_acc_nd, \
        double: shmemx_double_acc_nd, \
        oxshmem_complexf: shmemx_complexf_acc_nd, \
        oxshmem_complexd: shmemx_complexd_acc_nd), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_acc_nd_nb(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_acc_nd_nb, \
        long: shmemx_ctx_long_acc_nd_nb, \
        float: shmemx_ctx_float_acc_nd_nb, \
        double: shmemx_ctx_double_acc_nd_nb, \
        oxshmem_complexf: shmemx_ctx_complexf_acc_nd_nb, \
        oxshmem_complexd: shmemx_ctx_complexd_acc_nd_nb), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_acc_nd_nb, \
        long: shmemx_long_acc_nd_nb, \
        float: shmemx_float_acc_nd_nb, \
        double: shmemx_double_acc_nd_nb, \
        oxshmem_complexf: shmemx_complexf_acc_nd_nb, \
        oxshmem_complexd: shmemx_complexd_acc_nd_nb), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_acc_vector(...) \
    OXSHMEM_IF_CTX( \
    _Generic(*OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_acc_vector, \
        long: shmemx_ctx_long_acc_vector, \
        float: shmemx_ctx_float_acc_vector, \
        double: shmemx_ctx_double_acc_vector, \
        oxshmem_complexf: shmemx_ctx_complexf_acc_vector, \
        oxshmem_complexd: shmemx_ctx_complexd_acc_vector), \
    _Generic(*OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_acc_vector, \
        long: shmemx_long_acc_vector, \
        float: shmemx_float_acc_vector, \
        double: shmemx_double_acc_vector, \
        oxshmem_complexf: shmemx_complexf_acc_vector, \
        oxshmem_complexd: shmemx_complexd_acc_vector), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_acc_vector_nb(...) \
    OXSHMEM_IF_CTX( \
    _Generic(*OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_acc_vector_nb, \
        long: shmemx_ctx_long_acc_vector_nb, \
        float: shmemx_ctx_float_acc_vector_nb, \
        double: shmemx_ctx_double_acc_vector_nb, \
        oxshmem_complexf: shmemx_ctx_complexf_acc_vector_nb, \
        oxshmem_complexd: shmemx_ctx_complexd_acc_vector_nb), \
    _Generic(*OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_acc_vector_nb, \
        long: shmemx_long_acc_vector_nb, \
        float: shmemx_float_acc_vector_nb, \
        double: shmemx_double_acc_vector_nb, \
        oxshmem_complexf: shmemx_complexf_acc_vector_nb, \
        oxshmem_complexd: shmemx_complexd_acc_vector_nb), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_atomic_min(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_atomic_min, \
        long: shmemx_ctx_long_atomic_min, \
        long long: shmemx_ctx_longlong_atomic_min, \
        unsigned int: shmemx_ctx_uint_atomic_min, \
        unsigned long: shmemx_ctx_ulong_atomic_min, \
        unsigned long long: shmemx_ctx_ulonglong_atomic_min, \
        float: shmemx_ctx_float_atomic_min, \
        double: shmemx_ctx_double_atomic_min), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_atomic_min, \
        long: shmemx_long_atomic_min, \
        long long: shmemx_longlong_atomic_min, \
        unsigned int: shmemx_uint_atomic_min, \
        unsigned long: shmemx_ulong_atomic_min, \
        unsigned long long: shmemx_ulonglong_atomic_min, \
        float: shmemx_float_atomic_min, \
        double: shmemx_double_atomic_min), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_atomic_fetch_min(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_atomic_fetch_min, \
        long: shmemx_ctx_long_atomic_fetch_min, \
        long long: shmemx_ctx_longlong_atomic_fetch_min, \
        unsigned int: shmemx_ctx_uint_atomic_fetch_min, \
        unsigned long: shmemx_ctx_ulong_atomic_fetch_min, \
        unsigned long long: shmemx_ctx_ulonglong_atomic_fetch_min, \
        float: shmemx_ctx_float_atomic_fetch_min, \
        double: shmemx_ctx_double_atomic_fetch_min), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_atomic_fetch_min, \
        long: shmemx_long_atomic_fetch_min, \
        long long: shmemx_longlong_atomic_fetch_min, \
        unsigned int: shmemx_uint_atomic_fetch_min, \
        unsigned long: shmemx_ulong_atomic_fetch_min, \
        unsigned long long: shmemx_ulonglong_atomic_fetch_min, \
        float: shmemx_float_atomic_fetch_min, \
        double: shmemx_double_atomic_fetch_min), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_atomic_fetch_min_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_atomic_fetch_min_nbi, \
        long: shmemx_ctx_long_atomic_fetch_min_nbi, \
        long long: shmemx_ctx_longlong_atomic_fetch_min_nbi, \
        unsigned int: shmemx_ctx_uint_atomic_fetch_min_nbi, \
        unsigned long: shmemx_ctx_ulong_atomic_fetch_min_nbi, \
        unsigned long long: shmemx_ctx_ulonglong_atomic_fetch_min_nbi, \
        float: shmemx_ctx_float_atomic_fetch_min_nbi, \
        double: shmemx_ctx_double_atomic_fetch_min_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_atomic_fetch_min_nbi, \
        long: shmemx_long_atomic_fetch_min_nbi, \
        long long: shmemx_longlong_atomic_fetch_min_nbi, \
        unsigned int: shmemx_uint_atomic_fetch_min_nbi, \
        unsigned long: shmemx_ulong_atomic_fetch_min_nbi, \
        unsigned long long: shmemx_ulonglong_atomic_fetch_min_nbi, \
        float: shmemx_float_atomic_fetch_min_nbi, \
        double: shmemx_double_atomic_fetch_min_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_atomic_max(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_atomic_max, \
        long: shmemx_ctx_long_atomic_max, \
        long long: shmemx_ctx_longlong_atomic_max, \
        unsigned int: shmemx_ctx_uint_atomic_max, \
        unsigned long: shmemx_ctx_ulong_atomic_max, \
        unsigned long long: shmemx_ctx_ulonglong_atomic_max, \
        float: shmemx_ctx_float_atomic_max, \
        double: shmemx_ctx_double_atomic_max), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_atomic_max, \
        long: shmemx_long_atomic_max, \
        long long: shmemx_longlong_atomic_max, \
        unsigned int: shmemx_uint_atomic_max, \
        unsigned long: shmemx_ulong_atomic_max, \
        unsigned long long: shmemx_ulonglong_atomic_max, \
        float: shmemx_float_atomic_max, \
        double: shmemx_double_atomic_max), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_atomic_fetch_max(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_atomic_fetch_max, \
        long: shmemx_ctx_long_atomic_fetch_max, \
        long long: shmemx_ctx_longlong_atomic_fetch_max, \
        unsigned int: shmemx_ctx_uint_atomic_fetch_max, \
        unsigned long: shmemx_ctx_ulong_atomic_fetch_max, \
        unsigned long long: shmemx_ctx_ulonglong_atomic_fetch_max, \
        float: shmemx_ctx_float_atomic_fetch_max, \
        double: shmemx_ctx_double_atomic_fetch_max), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_atomic_fetch_max, \
        long: shmemx_long_atomic_fetch_max, \
        long long: shmemx_longlong_atomic_fetch_max, \
        unsigned int: shmemx_uint_atomic_fetch_max, \
        unsigned long: shmemx_ulong_atomic_fetch_max, \
        unsigned long long: shmemx_ulonglong_atomic_fetch_max, \
        float: shmemx_float_atomic_fetch_max, \
        double: shmemx_double_atomic_fetch_max), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_atomic_fetch_max_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_atomic_fetch_max_nbi, \
        long: shmemx_ctx_long_atomic_fetch_max_nbi, \
        long long: shmemx_ctx_longlong_atomic_fetch_max_nbi, \
        unsigned int: shmemx_ctx_uint_atomic_fetch_max_nbi, \
        unsigned long: shmemx_ctx_ulong_atomic_fetch_max_nbi, \
        unsigned long long: shmemx_ctx_ulonglong_atomic_fetch_max_nbi, \
        float: shmemx_ctx_float_atomic_fetch_max_nbi, \
        double: shmemx_ctx_double_atomic_fetch_max_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_atomic_fetch_max_nbi, \
        long: shmemx_long_atomic_fetch_max_nbi, \
        long long: shmemx_longlong_atomic_fetch_max_nbi, \
        unsigned int: shmemx_uint_atomic_fetch_max_nbi, \
        unsigned long: shmemx_ulong_atomic_fetch_max_nbi, \
        unsigned long long: shmemx_ulonglong_atomic_fetch_max_nbi, \
        float: shmemx_float_atomic_fetch_max_nbi, \
        double: shmemx_double_atomic_fetch_max_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_atomic_add(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmemx_ctx_float_atomic_add, \
        double: shmemx_ctx_double_atomic_add), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmemx_float_atomic_add, \
        double: shmemx_double_atomic_add), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_atomic_fetch_add(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmemx_ctx_float_atomic_fetch_add, \
        double: shmemx_ctx_double_atomic_fetch_add), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmemx_float_atomic_fetch_add, \
        double: shmemx_double_atomic_fetch_add), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_atomic_fetch_add_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmemx_ctx_float_atomic_fetch_add_nbi, \
        double: shmemx_ctx_double_atomic_fetch_add_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmemx_float_atomic_fetch_add_nbi, \
        double: shmemx_double_atomic_fetch_add_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_gather(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_gather, \
        long: shmemx_ctx_long_gather, \
        long long: shmemx_ctx_longlong_gather, \
        unsigned int: shmemx_ctx_uint_gather, \
        unsigned long: shmemx_ctx_ulong_gather, \
        unsigned long long: shmemx_ctx_ulonglong_gather, \
        float: shmemx_ctx_float_gather, \
        double: shmemx_ctx_double_gather), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_gather, \
        long: shmemx_long_gather, \
        long long: shmemx_longlong_gather, \
        unsigned int: shmemx_uint_gather, \
        unsigned long: shmemx_ulong_gather, \
        unsigned long long: shmemx_ulonglong_gather, \
        float: shmemx_float_gather, \
        double: shmemx_double_gather), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_scatter_add(...) \
    OXSHMEM_IF_CTX( \
    _Generic(*OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_ctx_int_scatter_add, \
        long: shmemx_ctx_long_scatter_add, \
        long long: shmemx_ctx_longlong_scatter_add, \
        unsigned int: shmemx_ctx_uint_scatter_add, \
        unsigned long: shmemx_ctx_ulong_scatter_add, \
        unsigned long long: shmemx_ctx_ulonglong_scatter_add, \
        float: shmemx_ctx_float_scatter_add, \
        double: shmemx_ctx_double_scatter_add), \
    _Generic(*OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmemx_int_scatter_add, \
        long: shmemx_long_scatter_add, \
        long long: shmemx_longlong_scatter_add, \
        unsigned int: shmemx_uint_scatter_add, \
        unsigned long: shmemx_ulong_scatter_add, \
        unsigned long long: shmemx_ulonglong_scatter_add, \
        float: shmemx_float_scatter_add, \
        double: shmemx_double_scatter_add), __VA_ARGS__)(__VA_ARGS__)

#define shmemx_put_on_stream(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmemx_int_put_on_stream, \
        long: shmemx_long_put_on_stream, \
        uint64_t: shmemx_uint64_put_on_stream, \
        float: shmemx_float_put_on_stream, \
        double: shmemx_double_put_on_stream)(__VA_ARGS__)

#define shmemx_get_on_stream(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmemx_int_get_on_stream, \
        long: shmemx_long_get_on_stream, \
        uint64_t: shmemx_uint64_get_on_stream, \
        float: shmemx_float_get_on_stream, \
        double: shmemx_double_get_on_stream)(__VA_ARGS__)

#define shmemx_put_signal_on_stream(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmemx_int_put_signal_on_stream, \
        long: shmemx_long_put_signal_on_stream, \
        uint64_t: shmemx_uint64_put_signal_on_stream, \
        float: shmemx_float_put_signal_on_stream, \
        double: shmemx_double_put_signal_on_stream)(__VA_ARGS__)

#define shmemx_put_nbi_on_stream(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmemx_int_put_nbi_on_stream, \
        long: shmemx_long_put_nbi_on_stream, \
        uint64_t: shmemx_uint64_put_nbi_on_stream, \
        float: shmemx_float_put_nbi_on_stream, \
        double: shmemx_double_put_nbi_on_stream)(__VA_ARGS__)

#define shmemx_get_nbi_on_stream(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmemx_int_get_nbi_on_stream, \
        long: shmemx_long_get_nbi_on_stream, \
        uint64_t: shmemx_uint64_get_nbi_on_stream, \
        float: shmemx_float_get_nbi_on_stream, \
        double: shmemx_double_get_nbi_on_stream)(__VA_ARGS__)

#define shmemx_put_signal_nbi_on_stream(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmemx_int_put_signal_nbi_on_stream, \
        long: shmemx_long_put_signal_nbi_on_stream, \
        uint64_t: shmemx_uint64_put_signal_nbi_on_stream, \
        float: shmemx_float_put_signal_nbi_on_stream, \
        double: shmemx_double_put_signal_nbi_on_stream)(__VA_ARGS__)

#define shmemx_iput_on_stream(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmemx_int_iput_on_stream, \
        long: shmemx_long_iput_on_stream, \
        uint64_t: shmemx_uint64_iput_on_stream, \
        float: shmemx_float_iput_on_stream, \
        double: shmemx_double_iput_on_stream)(__VA_ARGS__)

#define shmemx_iget_on_stream(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmemx_int_iget_on_stream, \
        long: shmemx_long_iget_on_stream, \
        uint64_t: shmemx_uint64_iget_on_stream, \
        float: shmemx_float_iget_on_stream, \
        double: shmemx_double_iget_on_stream)(__VA_ARGS__)

#define shmemx_sum_reduce_on_stream(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        int: shmemx_int_sum_reduce_on_stream, \
        long: shmemx_long_sum_reduce_on_stream, \
        uint64_t: shmemx_uint64_sum_reduce_on_stream, \
        float: shmemx_float_sum_reduce_on_stream, \
        double: shmemx_double_sum_reduce_on_stream)(__VA_ARGS__)

#define shmemx_prod_reduce_on_stream(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        int: shmemx_int_prod_reduce_on_stream, \
        long: shmemx_long_prod_reduce_on_stream, \
        uint64_t: shmemx_uint64_prod_reduce_on_stream, \
        float: shmemx_float_prod_reduce_on_stream, \
        double: shmemx_double_prod_reduce_on_stream)(__VA_ARGS__)

#define shmemx_min_reduce_on_stream(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        int: shmemx_int_min_reduce_on_stream, \
        long: shmemx_long_min_reduce_on_stream, \
        uint64_t: shmemx_uint64_min_reduce_on_stream, \
        float: shmemx_float_min_reduce_on_stream, \
        double: shmemx_double_min_reduce_on_stream)(__VA_ARGS__)

#define shmemx_max_reduce_on_stream(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        int: shmemx_int_max_reduce_on_stream, \
        long: shmemx_long_max_reduce_on_stream, \
        uint64_t: shmemx_uint64_max_reduce_on_stream, \
        float: shmemx_float_max_reduce_on_stream, \
        double: shmemx_double_max_reduce_on_stream)(__VA_ARGS__)

#define shmemx_alltoall_nb(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        float: shmemx_float_alltoall_nb, \
        double: shmemx_double_alltoall_nb, \
        long double: shmemx_longdouble_alltoall_nb, \
        char: shmemx_char_alltoall_nb, \
        signed char: shmemx_schar_alltoall_nb, \
        short: shmemx_short_alltoall_nb, \
        int: shmemx_int_alltoall_nb, \
        long: shmemx_long_alltoall_nb, \
        long long: shmemx_longlong_alltoall_nb, \
        unsigned char: shmemx_uchar_alltoall_nb, \
        unsigned short: shmemx_ushort_alltoall_nb, \
        unsigned int: shmemx_uint_alltoall_nb, \
        unsigned long: shmemx_ulong_alltoall_nb, \
        unsigned long long: shmemx_ulonglong_alltoall_nb)(__VA_ARGS__)

#define shmemx_alltoalls_nb(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        float: shmemx_float_alltoalls_nb, \
        double: shmemx_double_alltoalls_nb, \
        long double: shmemx_longdouble_alltoalls_nb, \
        char: shmemx_char_alltoalls_nb, \
        signed char: shmemx_schar_alltoalls_nb, \
        short: shmemx_short_alltoalls_nb, \
        int: shmemx_int_alltoalls_nb, \
        long: shmemx_long_alltoalls_nb, \
        long long: shmemx_longlong_alltoalls_nb, \
        unsigned char: shmemx_uchar_alltoalls_nb, \
        unsigned short: shmemx_ushort_alltoalls_nb, \
        unsigned int: shmemx_uint_alltoalls_nb, \
        unsigned long: shmemx_ulong_alltoalls_nb, \
        unsigned long long: shmemx_ulonglong_alltoalls_nb)(__VA_ARGS__)

#define shmemx_broadcast_nb(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        float: shmemx_float_broadcast_nb, \
        double: shmemx_double_broadcast_nb, \
        long double: shmemx_longdouble_broadcast_nb, \
        char: shmemx_char_broadcast_nb, \
        signed char: shmemx_schar_broadcast_nb, \
        short: shmemx_short_broadcast_nb, \
        int: shmemx_int_broadcast_nb, \
        long: shmemx_long_broadcast_nb, \
        long long: shmemx_longlong_broadcast_nb, \
        unsigned char: shmemx_uchar_broadcast_nb, \
        unsigned short: shmemx_ushort_broadcast_nb, \
        unsigned int: shmemx_uint_broadcast_nb, \
        unsigned long: shmemx_ulong_broadcast_nb, \
        unsigned long long: shmemx_ulonglong_broadcast_nb)(__VA_ARGS__)

#define shmemx_collect_nb(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        float: shmemx_float_collect_nb, \
        double: shmemx_double_collect_nb, \
        long double: shmemx_longdouble_collect_nb, \
        char: shmemx_char_collect_nb, \
        signed char: shmemx_schar_collect_nb, \
        short: shmemx_short_collect_nb, \
        int: shmemx_int_collect_nb, \
        long: shmemx_long_collect_nb, \
        long long: shmemx_longlong_collect_nb, \
        unsigned char: shmemx_uchar_collect_nb, \
        unsigned short: shmemx_ushort_collect_nb, \
        unsigned int: shmemx_uint_collect_nb, \
        unsigned long: shmemx_ulong_collect_nb, \
        unsigned long long: shmemx_ulonglong_collect_nb)(__VA_ARGS__)

#define shmemx_fcollect_nb(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        float: shmemx_float_fcollect_nb, \
        double: shmemx_double_fcollect_nb, \
        long double: shmemx_longdouble_fcollect_nb, \
        char: shmemx_char_fcollect_nb, \
        signed char: shmemx_schar_fcollect_nb, \
        short: shmemx_short_fcollect_nb, \
        int: shmemx_int_fcollect_nb, \
        long: shmemx_long_fcollect_nb, \
        long long: shmemx_longlong_fcollect_nb, \
        unsigned char: shmemx_uchar_fcollect_nb, \
        unsigned short: shmemx_ushort_fcollect_nb, \
        unsigned int: shmemx_uint_fcollect_nb, \
        unsigned long: shmemx_ulong_fcollect_nb, \
        unsigned long long: shmemx_ulonglong_fcollect_nb)(__VA_ARGS__)

#define shmemx_and_reduce_nb(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        unsigned char: shmemx_uchar_and_reduce_nb, \
        unsigned short: shmemx_ushort_and_reduce_nb, \
        unsigned int: shmemx_uint_and_reduce_nb, \
        unsigned long: shmemx_ulong_and_reduce_nb, \
        unsigned long long: shmemx_ulonglong_and_reduce_nb, \
        int8_t: shmemx_int8_and_reduce_nb, \
        int16_t: shmemx_int16_and_reduce_nb, \
        int32_t: shmemx_int32_and_reduce_nb, \
        int64_t: shmemx_int64_and_reduce_nb)(__VA_ARGS__)

#define shmemx_or_reduce_nb(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        unsigned char: shmemx_uchar_or_reduce_nb, \
        unsigned short: shmemx_ushort_or_reduce_nb, \
        unsigned int: shmemx_uint_or_reduce_nb, \
        unsigned long: shmemx_ulong_or_reduce_nb, \
        unsigned long long: shmemx_ulonglong_or_reduce_nb, \
        int8_t: shmemx_int8_or_reduce_nb, \
        int16_t: shmemx_int16_or_reduce_nb, \
        int32_t: shmemx_int32_or_reduce_nb, \
        int64_t: shmemx_int64_or_reduce_nb)(__VA_ARGS__)

#define shmemx_xor_reduce_nb(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        unsigned char: shmemx_uchar_xor_reduce_nb, \
        unsigned short: shmemx_ushort_xor_reduce_nb, \
        unsigned int: shmemx_uint_xor_reduce_nb, \
        unsigned long: shmemx_ulong_xor_reduce_nb, \
        unsigned long long: shmemx_ulonglong_xor_reduce_nb, \
        int8_t: shmemx_int8_xor_reduce_nb, \
        int16_t: shmemx_int16_xor_reduce_nb, \
        int32_t: shmemx_int32_xor_reduce_nb, \
        int64_t: shmemx_int64_xor_reduce_nb)(__VA_ARGS__)

#define shmemx_max_reduce_nb(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        char: shmemx_char_max_reduce_nb, \
        signed char: shmemx_schar_max_reduce_nb, \
        short: shmemx_short_max_reduce_nb, \
        int: shmemx_int_max_reduce_nb, \
        long: shmemx_long_max_reduce_nb, \
        long long: shmemx_longlong_max_reduce_nb, \
        unsigned char: shmemx_uchar_max_reduce_nb, \
        unsigned short: shmemx_ushort_max_reduce_nb, \
        unsigned int: shmemx_uint_max_reduce_nb, \
        unsigned long: shmemx_ulong_max_reduce_nb, \
        unsigned long long: shmemx_ulonglong_max_reduce_nb, \
        float: shmemx_float_max_reduce_nb, \
        double: shmemx_double_max_reduce_nb, \
        long double: shmemx_longdouble_max_reduce_nb)(__VA_ARGS__)

#define shmemx_min_reduce_nb(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        char: shmemx_char_min_reduce_nb, \
        signed char: shmemx_schar_min_reduce_nb, \
        short: shmemx_short_min_reduce_nb, \
        int: shmemx_int_min_reduce_nb, \
        long: shmemx_long_min_reduce_nb, \
        long long: shmemx_longlong_min_reduce_nb, \
        unsigned char: shmemx_uchar_min_reduce_nb, \
        unsigned short: shmemx_ushort_min_reduce_nb, \
        unsigned int: shmemx_uint_min_reduce_nb, \
        unsigned long: shmemx_ulong_min_reduce_nb, \
        unsigned long long: shmemx_ulonglong_min_reduce_nb, \
        float: shmemx_float_min_reduce_nb, \
        double: shmemx_double_min_reduce_nb, \
        long double: shmemx_longdouble_min_reduce_nb)(__VA_ARGS__)

#define shmemx_sum_reduce_nb(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        char: shmemx_char_sum_reduce_nb, \
        signed char: shmemx_schar_sum_reduce_nb, \
        short: shmemx_short_sum_reduce_nb, \
        int: shmemx_int_sum_reduce_nb, \
        long: shmemx_long_sum_reduce_nb, \
        long long: shmemx_longlong_sum_reduce_nb, \
        unsigned char: shmemx_uchar_sum_reduce_nb, \
        unsigned short: shmemx_ushort_sum_reduce_nb, \
        unsigned int: shmemx_uint_sum_reduce_nb, \
        unsigned long: shmemx_ulong_sum_reduce_nb, \
        unsigned long long: shmemx_ulonglong_sum_reduce_nb, \
        float: shmemx_float_sum_reduce_nb, \
        double: shmemx_double_sum_reduce_nb, \
        long double: shmemx_longdouble_sum_reduce_nb, \
        oxshmem_complexd: shmemx_complexd_sum_reduce_nb, \
        oxshmem_complexf: shmemx_complexf_sum_reduce_nb)(__VA_ARGS__)

#define shmemx_prod_reduce_nb(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        char: shmemx_char_prod_reduce_nb, \
        signed char: shmemx_schar_prod_reduce_nb, \
        short: shmemx_short_prod_reduce_nb, \
        int: shmemx_int_prod_reduce_nb, \
        long: shmemx_long_prod_reduce_nb, \
        long long: shmemx_longlong_prod_reduce_nb, \
        unsigned char: shmemx_uchar_prod_reduce_nb, \
        unsigned short: shmemx_ushort_prod_reduce_nb, \
        unsigned int: shmemx_uint_prod_reduce_nb, \
        unsigned long: shmemx_ulong_prod_reduce_nb, \
        unsigned long long: shmemx_ulonglong_prod_reduce_nb, \
        float: shmemx_float_prod_reduce_nb, \
        double: shmemx_double_prod_reduce_nb, \
        long double: shmemx_longdouble_prod_reduce_nb, \
        oxshmem_complexd: shmemx_complexd_prod_reduce_nb, \
        oxshmem_complexf: shmemx_complexf_prod_reduce_nb)(__VA_ARGS__)
#endif
#endif
