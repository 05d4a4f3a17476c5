/* Extensions to OpenSHMEM 1.6. Written by api/generate.py; do not edit. */
#ifndef OXSHMEM_SHMEMX_H
#define OXSHMEM_SHMEMX_H

#include "shmem.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Types and constants. */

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

/* Functions. */

/* Like shmem_init_thread, but the PEs find each other through attr's allgather, with no
 * launcher. provided may be NULL. For an MPI communicator, see shmemx_mpi.h. */
int shmemx_init_attr(const shmemx_init_attr_t *__attr, int __requested, int *__provided);

/* Opens a named region of the calling thread, for the profiler. Regions nest, and this one never
 * synchronises. */
void shmemx_region_begin(const char *__name);

/* Opens a region that every member of team opens and closes together. Under SHMEM_PROFILE_SYNC=1
 * they meet at both of its edges. */
void shmemx_region_begin_collective(const char *__name, shmem_team_t __team);

/* Closes the calling thread's innermost region, which must have this name. */
void shmemx_region_end(const char *__name);

/* Open MPI's names for shmem_TYPENAME_p and shmem_TYPENAME_g. */
void shmemx_int16_p(int16_t *__dest, int16_t __value, int __pe);
void shmemx_int32_p(int32_t *__dest, int32_t __value, int __pe);
void shmemx_int64_p(int64_t *__dest, int64_t __value, int __pe);
int16_t shmemx_int16_g(const int16_t *__source, int __pe);
int32_t shmemx_int32_g(const int32_t *__source, int __pe);
int64_t shmemx_int64_g(const int64_t *__source, int __pe);

/* Open MPI's fixed-width forms of the deprecated atomics and waits. */
int32_t shmemx_int32_fetch(const int32_t *__source, int __pe);
int64_t shmemx_int64_fetch(const int64_t *__source, int __pe);
void shmemx_int32_set(int32_t *__dest, int32_t __value, int __pe);
void shmemx_int64_set(int64_t *__dest, int64_t __value, int __pe);
int32_t shmemx_int32_swap(int32_t *__dest, int32_t __value, int __pe);
int64_t shmemx_int64_swap(int64_t *__dest, int64_t __value, int __pe);
int32_t shmemx_int32_cswap(int32_t *__dest, int32_t __cond, int32_t __value, int __pe);
int64_t shmemx_int64_cswap(int64_t *__dest, int64_t __cond, int64_t __value, int __pe);
int32_t shmemx_int32_finc(int32_t *__dest, int __pe);
int64_t shmemx_int64_finc(int64_t *__dest, int __pe);
void shmemx_int32_inc(int32_t *__dest, int __pe);
void shmemx_int64_inc(int64_t *__dest, int __pe);
int32_t shmemx_int32_fadd(int32_t *__dest, int32_t __value, int __pe);
int64_t shmemx_int64_fadd(int64_t *__dest, int64_t __value, int __pe);
void shmemx_int32_add(int32_t *__dest, int32_t __value, int __pe);
void shmemx_int64_add(int64_t *__dest, int64_t __value, int __pe);
void shmemx_int32_wait(int32_t *__ivar, int32_t __cmp_value);
void shmemx_int64_wait(int64_t *__ivar, int64_t __cmp_value);
void shmemx_int32_wait_until(int32_t *__ivar, int __cmp, int32_t __cmp_value);
void shmemx_int64_wait_until(int64_t *__ivar, int __cmp, int64_t __cmp_value);

/* Open MPI's names for the bitwise atomics. */
void shmemx_int32_atomic_and(int32_t *__dest, int32_t __value, int __pe);
void shmemx_int64_atomic_and(int64_t *__dest, int64_t __value, int __pe);
void shmemx_uint32_atomic_and(uint32_t *__dest, uint32_t __value, int __pe);
void shmemx_uint64_atomic_and(uint64_t *__dest, uint64_t __value, int __pe);
int32_t shmemx_int32_atomic_fetch_and(int32_t *__dest, int32_t __value, int __pe);
int64_t shmemx_int64_atomic_fetch_and(int64_t *__dest, int64_t __value, int __pe);
uint32_t shmemx_uint32_atomic_fetch_and(uint32_t *__dest, uint32_t __value, int __pe);
uint64_t shmemx_uint64_atomic_fetch_and(uint64_t *__dest, uint64_t __value, int __pe);
void shmemx_int32_atomic_or(int32_t *__dest, int32_t __value, int __pe);
void shmemx_int64_atomic_or(int64_t *__dest, int64_t __value, int __pe);
void shmemx_uint32_atomic_or(uint32_t *__dest, uint32_t __value, int __pe);
void shmemx_uint64_atomic_or(uint64_t *__dest, uint64_t __value, int __pe);
int32_t shmemx_int32_atomic_fetch_or(int32_t *__dest, int32_t __value, int __pe);
int64_t shmemx_int64_atomic_fetch_or(int64_t *__dest, int64_t __value, int __pe);
uint32_t shmemx_uint32_atomic_fetch_or(uint32_t *__dest, uint32_t __value, int __pe);
uint64_t shmemx_uint64_atomic_fetch_or(uint64_t *__dest, uint64_t __value, int __pe);
void shmemx_int32_atomic_xor(int32_t *__dest, int32_t __value, int __pe);
void shmemx_int64_atomic_xor(int64_t *__dest, int64_t __value, int __pe);
void shmemx_uint32_atomic_xor(uint32_t *__dest, uint32_t __value, int __pe);
void shmemx_uint64_atomic_xor(uint64_t *__dest, uint64_t __value, int __pe);
int32_t shmemx_int32_atomic_fetch_xor(int32_t *__dest, int32_t __value, int __pe);
int64_t shmemx_int64_atomic_fetch_xor(int64_t *__dest, int64_t __value, int __pe);
uint32_t shmemx_uint32_atomic_fetch_xor(uint32_t *__dest, uint32_t __value, int __pe);
uint64_t shmemx_uint64_atomic_fetch_xor(uint64_t *__dest, uint64_t __value, int __pe);

/* Open MPI's fixed-width forms of the reductions on active sets. */
void shmemx_int16_and_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void shmemx_int32_and_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void shmemx_int64_and_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void shmemx_int16_or_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void shmemx_int32_or_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void shmemx_int64_or_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void shmemx_int16_xor_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void shmemx_int32_xor_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void shmemx_int64_xor_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void shmemx_int16_max_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void shmemx_int32_max_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void shmemx_int64_max_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void shmemx_int16_min_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void shmemx_int32_min_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void shmemx_int64_min_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void shmemx_int16_sum_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void shmemx_int32_sum_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void shmemx_int64_sum_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void shmemx_int16_prod_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void shmemx_int32_prod_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void shmemx_int64_prod_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);

/* Open MPI 4's shmem_malloc with a SHMEM_HINT_ value. The block is always in the host's heap. */
void *shmemx_malloc_with_hint(size_t __size, long __hint);

/* Open MPI's all-to-all that does not wait. It puts block i of source, of size bytes, into this
 * PE's block of dest on PE i, and then adds 1 to counter there. */
void shmemx_alltoall_global_nb(void *__dest, const void *__source, size_t __size, long *__counter);

/* Open MPI's second spellings. */

#define shmem_int32_fetch shmemx_int32_fetch
#define shmem_int64_fetch shmemx_int64_fetch
#define shmem_int32_set shmemx_int32_set
#define shmem_int64_set shmemx_int64_set
#define shmem_int32_swap shmemx_int32_swap
#define shmem_int64_swap shmemx_int64_swap
#define shmem_int32_cswap shmemx_int32_cswap
#define shmem_int64_cswap shmemx_int64_cswap
#define shmem_int32_finc shmemx_int32_finc
#define shmem_int64_finc shmemx_int64_finc
#define shmem_int32_inc shmemx_int32_inc
#define shmem_int64_inc shmemx_int64_inc
#define shmem_int32_fadd shmemx_int32_fadd
#define shmem_int64_fadd shmemx_int64_fadd
#define shmem_int32_add shmemx_int32_add
#define shmem_int64_add shmemx_int64_add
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

/* The functions' twins for profiling tools. */

int pshmemx_init_attr(const shmemx_init_attr_t *__attr, int __requested, int *__provided);
void pshmemx_region_begin(const char *__name);
void pshmemx_region_begin_collective(const char *__name, shmem_team_t __team);
void pshmemx_region_end(const char *__name);
void pshmemx_int16_p(int16_t *__dest, int16_t __value, int __pe);
void pshmemx_int32_p(int32_t *__dest, int32_t __value, int __pe);
void pshmemx_int64_p(int64_t *__dest, int64_t __value, int __pe);
int16_t pshmemx_int16_g(const int16_t *__source, int __pe);
int32_t pshmemx_int32_g(const int32_t *__source, int __pe);
int64_t pshmemx_int64_g(const int64_t *__source, int __pe);
int32_t pshmemx_int32_fetch(const int32_t *__source, int __pe);
int64_t pshmemx_int64_fetch(const int64_t *__source, int __pe);
void pshmemx_int32_set(int32_t *__dest, int32_t __value, int __pe);
void pshmemx_int64_set(int64_t *__dest, int64_t __value, int __pe);
int32_t pshmemx_int32_swap(int32_t *__dest, int32_t __value, int __pe);
int64_t pshmemx_int64_swap(int64_t *__dest, int64_t __value, int __pe);
int32_t pshmemx_int32_cswap(int32_t *__dest, int32_t __cond, int32_t __value, int __pe);
int64_t pshmemx_int64_cswap(int64_t *__dest, int64_t __cond, int64_t __value, int __pe);
int32_t pshmemx_int32_finc(int32_t *__dest, int __pe);
int64_t pshmemx_int64_finc(int64_t *__dest, int __pe);
void pshmemx_int32_inc(int32_t *__dest, int __pe);
void pshmemx_int64_inc(int64_t *__dest, int __pe);
int32_t pshmemx_int32_fadd(int32_t *__dest, int32_t __value, int __pe);
int64_t pshmemx_int64_fadd(int64_t *__dest, int64_t __value, int __pe);
void pshmemx_int32_add(int32_t *__dest, int32_t __value, int __pe);
void pshmemx_int64_add(int64_t *__dest, int64_t __value, int __pe);
void pshmemx_int32_wait(int32_t *__ivar, int32_t __cmp_value);
void pshmemx_int64_wait(int64_t *__ivar, int64_t __cmp_value);
void pshmemx_int32_wait_until(int32_t *__ivar, int __cmp, int32_t __cmp_value);
void pshmemx_int64_wait_until(int64_t *__ivar, int __cmp, int64_t __cmp_value);
void pshmemx_int32_atomic_and(int32_t *__dest, int32_t __value, int __pe);
void pshmemx_int64_atomic_and(int64_t *__dest, int64_t __value, int __pe);
void pshmemx_uint32_atomic_and(uint32_t *__dest, uint32_t __value, int __pe);
void pshmemx_uint64_atomic_and(uint64_t *__dest, uint64_t __value, int __pe);
int32_t pshmemx_int32_atomic_fetch_and(int32_t *__dest, int32_t __value, int __pe);
int64_t pshmemx_int64_atomic_fetch_and(int64_t *__dest, int64_t __value, int __pe);
uint32_t pshmemx_uint32_atomic_fetch_and(uint32_t *__dest, uint32_t __value, int __pe);
uint64_t pshmemx_uint64_atomic_fetch_and(uint64_t *__dest, uint64_t __value, int __pe);
void pshmemx_int32_atomic_or(int32_t *__dest, int32_t __value, int __pe);
void pshmemx_int64_atomic_or(int64_t *__dest, int64_t __value, int __pe);
void pshmemx_uint32_atomic_or(uint32_t *__dest, uint32_t __value, int __pe);
void pshmemx_uint64_atomic_or(uint64_t *__dest, uint64_t __value, int __pe);
int32_t pshmemx_int32_atomic_fetch_or(int32_t *__dest, int32_t __value, int __pe);
int64_t pshmemx_int64_atomic_fetch_or(int64_t *__dest, int64_t __value, int __pe);
uint32_t pshmemx_uint32_atomic_fetch_or(uint32_t *__dest, uint32_t __value, int __pe);
uint64_t pshmemx_uint64_atomic_fetch_or(uint64_t *__dest, uint64_t __value, int __pe);
void pshmemx_int32_atomic_xor(int32_t *__dest, int32_t __value, int __pe);
void pshmemx_int64_atomic_xor(int64_t *__dest, int64_t __value, int __pe);
void pshmemx_uint32_atomic_xor(uint32_t *__dest, uint32_t __value, int __pe);
void pshmemx_uint64_atomic_xor(uint64_t *__dest, uint64_t __value, int __pe);
int32_t pshmemx_int32_atomic_fetch_xor(int32_t *__dest, int32_t __value, int __pe);
int64_t pshmemx_int64_atomic_fetch_xor(int64_t *__dest, int64_t __value, int __pe);
uint32_t pshmemx_uint32_atomic_fetch_xor(uint32_t *__dest, uint32_t __value, int __pe);
uint64_t pshmemx_uint64_atomic_fetch_xor(uint64_t *__dest, uint64_t __value, int __pe);
void pshmemx_int16_and_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void pshmemx_int32_and_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void pshmemx_int64_and_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void pshmemx_int16_or_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void pshmemx_int32_or_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void pshmemx_int64_or_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void pshmemx_int16_xor_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void pshmemx_int32_xor_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void pshmemx_int64_xor_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void pshmemx_int16_max_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void pshmemx_int32_max_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void pshmemx_int64_max_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void pshmemx_int16_min_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void pshmemx_int32_min_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void pshmemx_int64_min_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void pshmemx_int16_sum_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void pshmemx_int32_sum_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void pshmemx_int64_sum_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void pshmemx_int16_prod_to_all(int16_t *__dest, const int16_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int16_t *__pWrk, long *__pSync);
void pshmemx_int32_prod_to_all(int32_t *__dest, const int32_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int32_t *__pWrk, long *__pSync);
void pshmemx_int64_prod_to_all(int64_t *__dest, const int64_t *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int64_t *__pWrk, long *__pSync);
void *pshmemx_malloc_with_hint(size_t __size, long __hint);
void pshmemx_alltoall_global_nb(void *__dest, const void *__source, size_t __size, long *__counter);

#ifdef __cplusplus
}
#endif
#endif
