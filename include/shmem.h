/* The OpenSHMEM 1.6 C and C++ interface. Written by api/generate.py; do not edit.
 *
 * Beside the standard's prefixes, this header defines only names that start with OXSHMEM_ or
 * oxshmem_. Parameter names are reserved ones, so that no macro of the program can break them.
 */
#ifndef OXSHMEM_SHMEM_H
#define OXSHMEM_SHMEM_H

#include <stddef.h>
#include <stdint.h>

/* The values below are Open MPI's, so that its binaries run on this library. */

#define SHMEM_MAJOR_VERSION 1
#define SHMEM_MINOR_VERSION 6
#define SHMEM_MAX_NAME_LEN 256
#define SHMEM_VENDOR_STRING "OxSHMEM 0.1.0"

#define SHMEM_THREAD_SINGLE 0
#define SHMEM_THREAD_FUNNELED 1
#define SHMEM_THREAD_SERIALIZED 2
#define SHMEM_THREAD_MULTIPLE 3

#define SHMEM_CMP_EQ 0
#define SHMEM_CMP_NE 1
#define SHMEM_CMP_GT 2
#define SHMEM_CMP_LE 3
#define SHMEM_CMP_LT 4
#define SHMEM_CMP_GE 5

#define SHMEM_SIGNAL_SET 1
#define SHMEM_SIGNAL_ADD 2

#define SHMEM_MALLOC_ATOMICS_REMOTE 1
#define SHMEM_MALLOC_SIGNAL_REMOTE 2

#define SHMEM_CTX_PRIVATE 1
#define SHMEM_CTX_SERIALIZED 2
#define SHMEM_CTX_NOSTORE 4

#define SHMEM_CTX_SESSION_BATCH 1
#define SHMEM_CTX_SESSION_TOTAL_OPS 1

#define SHMEM_TEAM_NUM_CONTEXTS 1

/* Deprecated. Active-set collectives keep their state in the library. They use only pSync's
 * address, and ignore pWrk. */
#define SHMEM_SYNC_VALUE (-1)
#define SHMEM_SYNC_SIZE 3
#define SHMEM_BARRIER_SYNC_SIZE 1
#define SHMEM_BCAST_SYNC_SIZE 2
#define SHMEM_COLLECT_SYNC_SIZE 3
#define SHMEM_REDUCE_SYNC_SIZE 3
#define SHMEM_ALLTOALL_SYNC_SIZE 1
#define SHMEM_ALLTOALLS_SYNC_SIZE 1
#define SHMEM_REDUCE_MIN_WRKDATA_SIZE 1

/* Deprecated spellings. */
#define _SHMEM_MAJOR_VERSION SHMEM_MAJOR_VERSION
#define _SHMEM_MINOR_VERSION SHMEM_MINOR_VERSION
#define _SHMEM_MAX_NAME_LEN SHMEM_MAX_NAME_LEN
#define _SHMEM_VENDOR_STRING SHMEM_VENDOR_STRING
#define _SHMEM_CMP_EQ SHMEM_CMP_EQ
#define _SHMEM_CMP_NE SHMEM_CMP_NE
#define _SHMEM_CMP_GT SHMEM_CMP_GT
#define _SHMEM_CMP_LE SHMEM_CMP_LE
#define _SHMEM_CMP_LT SHMEM_CMP_LT
#define _SHMEM_CMP_GE SHMEM_CMP_GE
#define _SHMEM_SYNC_VALUE SHMEM_SYNC_VALUE
#define _SHMEM_BARRIER_SYNC_SIZE SHMEM_BARRIER_SYNC_SIZE
#define _SHMEM_BCAST_SYNC_SIZE SHMEM_BCAST_SYNC_SIZE
#define _SHMEM_COLLECT_SYNC_SIZE SHMEM_COLLECT_SYNC_SIZE
#define _SHMEM_REDUCE_SYNC_SIZE SHMEM_REDUCE_SYNC_SIZE
#define _SHMEM_ALLTOALL_SYNC_SIZE SHMEM_ALLTOALL_SYNC_SIZE
#define _SHMEM_ALLTOALLS_SYNC_SIZE SHMEM_ALLTOALLS_SYNC_SIZE
#define _SHMEM_REDUCE_MIN_WRKDATA_SIZE SHMEM_REDUCE_MIN_WRKDATA_SIZE

/* shmem4py, which is built with cffi, redefines each feature that a vendor does not claim. */
#ifdef _CFFI_
#define PySHMEM_HAVE_SHMEM_CTX_INVALID 1
#define PySHMEM_HAVE_shmem_malloc_with_hints 1
#define PySHMEM_HAVE_shmem_team_t 1
#define PySHMEM_HAVE_shmem_amo_nbi 1
#define PySHMEM_HAVE_shmem_put_signal 1
#define PySHMEM_HAVE_shmem_signal_fetch 1
#define PySHMEM_HAVE_shmem_signal_wait_until 1
#define PySHMEM_HAVE_shmem_broadcast 1
#define PySHMEM_HAVE_shmem_broadcastmem 1
#define PySHMEM_HAVE_shmem_collect 1
#define PySHMEM_HAVE_shmem_collectmem 1
#define PySHMEM_HAVE_shmem_fcollect 1
#define PySHMEM_HAVE_shmem_fcollectmem 1
#define PySHMEM_HAVE_shmem_alltoall 1
#define PySHMEM_HAVE_shmem_alltoallmem 1
#define PySHMEM_HAVE_shmem_alltoalls 1
#define PySHMEM_HAVE_shmem_alltoallsmem 1
#define PySHMEM_HAVE_shmem_reduce 1
#define PySHMEM_HAVE_shmem_wait_test_many 1
#define PySHMEM_HAVE_shmem_pcontrol 1
#endif

typedef struct oxshmem_ctx *shmem_ctx_t;
typedef struct oxshmem_team *shmem_team_t;

#define SHMEM_CTX_INVALID ((shmem_ctx_t)0)
#define SHMEM_CTX_DEFAULT ((shmem_ctx_t)1)
#define SHMEM_TEAM_INVALID ((shmem_team_t)0)
#define SHMEM_TEAM_WORLD ((shmem_team_t)2)
#define SHMEM_TEAM_SHARED ((shmem_team_t)3)

typedef struct {
    int num_contexts;
} shmem_team_config_t;

typedef struct {
    size_t total_ops;
} shmem_ctx_session_config_t;

/* Calls skip the linker's stub, whose jump is a fifth of a put to a neighbour. */
#if defined __has_attribute && !defined __CUDACC__
#if __has_attribute(__noplt__)
#define OXSHMEM_CALL __attribute__((__noplt__))
#endif
#endif
#ifndef OXSHMEM_CALL
#define OXSHMEM_CALL
#endif

/* A wrapper leaves no frame, so that reports and debuggers show the program's line at -O0 too.
 * An optimiser needs no forcing, and gcc refuses it in a caller with another `target("arch=")`. */
#ifdef __has_attribute
#if __has_attribute(__artificial__) && defined __NO_INLINE__
#define OXSHMEM_WRAPPER __attribute__((__always_inline__, __artificial__)) inline
#elif __has_attribute(__artificial__)
#define OXSHMEM_WRAPPER __attribute__((__artificial__)) inline
#endif
#endif
#ifndef OXSHMEM_WRAPPER
#define OXSHMEM_WRAPPER inline
#endif

#ifdef __GNUC__
#define OXSHMEM_EXTENSION __extension__
#define OXSHMEM_NORETURN __attribute__((__noreturn__))
#elif defined __STDC_VERSION__ && __STDC_VERSION__ >= 201112L
#define OXSHMEM_EXTENSION
#define OXSHMEM_NORETURN _Noreturn
#else
#define OXSHMEM_EXTENSION
#define OXSHMEM_NORETURN
#endif

/* C's complex types, for C++ too. <complex.h> stays out because it defines I. */
OXSHMEM_EXTENSION typedef float _Complex oxshmem_complexf;
OXSHMEM_EXTENSION typedef double _Complex oxshmem_complexd;

#ifdef __cplusplus
extern "C" {
#endif

/* Set-up and queries. */
OXSHMEM_CALL void shmem_init(void);
OXSHMEM_CALL int shmem_my_pe(void);
OXSHMEM_CALL int shmem_n_pes(void);
OXSHMEM_CALL void shmem_finalize(void);
OXSHMEM_CALL void shmem_query_initialized(int *__initialized);
OXSHMEM_NORETURN void shmem_global_exit(int __status);
OXSHMEM_CALL int shmem_pe_accessible(int __pe);
OXSHMEM_CALL int shmem_addr_accessible(const void *__addr, int __pe);
OXSHMEM_CALL void *shmem_ptr(const void *__dest, int __pe);
OXSHMEM_CALL void *shmem_team_ptr(shmem_team_t __team, const void *__dest, int __pe);
OXSHMEM_CALL void shmem_info_get_version(int *__major, int *__minor);
OXSHMEM_CALL void shmem_info_get_name(char *__name);

/* Threads. */
OXSHMEM_CALL int shmem_init_thread(int __requested, int *__provided);
OXSHMEM_CALL void shmem_query_thread(int *__provided);

/* The symmetric heap. */
OXSHMEM_CALL void *shmem_malloc(size_t __size);
OXSHMEM_CALL void shmem_free(void *__ptr);
OXSHMEM_CALL void *shmem_realloc(void *__ptr, size_t __size);
OXSHMEM_CALL void *shmem_align(size_t __alignment, size_t __size);
OXSHMEM_CALL void *shmem_malloc_with_hints(size_t __size, long __hints);
OXSHMEM_CALL void *shmem_calloc(size_t __count, size_t __size);

/* Teams. */
OXSHMEM_CALL int shmem_team_my_pe(shmem_team_t __team);
OXSHMEM_CALL int shmem_team_n_pes(shmem_team_t __team);
OXSHMEM_CALL int shmem_team_get_config(shmem_team_t __team, long __config_mask, shmem_team_config_t *__config);
OXSHMEM_CALL int shmem_team_translate_pe(shmem_team_t __src_team, int __src_pe, shmem_team_t __dest_team);
OXSHMEM_CALL int shmem_team_split_strided(shmem_team_t __parent_team, int __start, int __stride, int __size, const shmem_team_config_t *__config, long __config_mask, shmem_team_t *__new_team);
OXSHMEM_CALL int shmem_team_split_2d(shmem_team_t __parent_team, int __xrange, const shmem_team_config_t *__xaxis_config, long __xaxis_mask, shmem_team_t *__xaxis_team, const shmem_team_config_t *__yaxis_config, long __yaxis_mask, shmem_team_t *__yaxis_team);
OXSHMEM_CALL void shmem_team_destroy(shmem_team_t __team);

/* Contexts. */
OXSHMEM_CALL int shmem_ctx_create(long __options, shmem_ctx_t *__ctx);
OXSHMEM_CALL int shmem_team_create_ctx(shmem_team_t __team, long __options, shmem_ctx_t *__ctx);
OXSHMEM_CALL void shmem_ctx_destroy(shmem_ctx_t __ctx);
OXSHMEM_CALL int shmem_ctx_get_team(shmem_ctx_t __ctx, shmem_team_t *__team);

/* Sessions. */
OXSHMEM_CALL void shmem_ctx_session_start(shmem_ctx_t __ctx, long __options, const shmem_ctx_session_config_t *__config, long __config_mask);
OXSHMEM_CALL void shmem_ctx_session_stop(shmem_ctx_t __ctx);

/* Remote memory access. */
OXSHMEM_CALL void shmem_float_put(float *__dest, const float *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_double_put(double *__dest, const double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_longdouble_put(long double *__dest, const long double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_char_put(char *__dest, const char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_schar_put(signed char *__dest, const signed char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_short_put(short *__dest, const short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int_put(int *__dest, const int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_long_put(long *__dest, const long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_longlong_put(long long *__dest, const long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uchar_put(unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ushort_put(unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint_put(unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ulong_put(unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ulonglong_put(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int8_put(int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int16_put(int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int32_put(int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int64_put(int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint8_put(uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint16_put(uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint32_put(uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint64_put(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_size_put(size_t *__dest, const size_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_put(ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_float_put(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_double_put(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_longdouble_put(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_char_put(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_schar_put(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_short_put(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int_put(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_long_put(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_put(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uchar_put(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ushort_put(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_put(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_put(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_put(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int8_put(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int16_put(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_put(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_put(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint8_put(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint16_put(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_put(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_put(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_size_put(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_put(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_put8(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_put16(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_put32(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_put64(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_put128(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_put8(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_put16(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_put32(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_put64(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_put128(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_putmem(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_putmem(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_float_p(float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmem_double_p(double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmem_longdouble_p(long double *__dest, long double __value, int __pe);
OXSHMEM_CALL void shmem_char_p(char *__dest, char __value, int __pe);
OXSHMEM_CALL void shmem_schar_p(signed char *__dest, signed char __value, int __pe);
OXSHMEM_CALL void shmem_short_p(short *__dest, short __value, int __pe);
OXSHMEM_CALL void shmem_int_p(int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_long_p(long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_longlong_p(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_uchar_p(unsigned char *__dest, unsigned char __value, int __pe);
OXSHMEM_CALL void shmem_ushort_p(unsigned short *__dest, unsigned short __value, int __pe);
OXSHMEM_CALL void shmem_uint_p(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ulong_p(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ulonglong_p(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_int8_p(int8_t *__dest, int8_t __value, int __pe);
OXSHMEM_CALL void shmem_int16_p(int16_t *__dest, int16_t __value, int __pe);
OXSHMEM_CALL void shmem_int32_p(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_int64_p(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint8_p(uint8_t *__dest, uint8_t __value, int __pe);
OXSHMEM_CALL void shmem_uint16_p(uint16_t *__dest, uint16_t __value, int __pe);
OXSHMEM_CALL void shmem_uint32_p(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_uint64_p(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_size_p(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_p(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_float_p(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmem_ctx_double_p(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmem_ctx_longdouble_p(shmem_ctx_t __ctx, long double *__dest, long double __value, int __pe);
OXSHMEM_CALL void shmem_ctx_char_p(shmem_ctx_t __ctx, char *__dest, char __value, int __pe);
OXSHMEM_CALL void shmem_ctx_schar_p(shmem_ctx_t __ctx, signed char *__dest, signed char __value, int __pe);
OXSHMEM_CALL void shmem_ctx_short_p(shmem_ctx_t __ctx, short *__dest, short __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int_p(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_long_p(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_p(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uchar_p(shmem_ctx_t __ctx, unsigned char *__dest, unsigned char __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ushort_p(shmem_ctx_t __ctx, unsigned short *__dest, unsigned short __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_p(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_p(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_p(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int8_p(shmem_ctx_t __ctx, int8_t *__dest, int8_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int16_p(shmem_ctx_t __ctx, int16_t *__dest, int16_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_p(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_p(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint8_p(shmem_ctx_t __ctx, uint8_t *__dest, uint8_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint16_p(shmem_ctx_t __ctx, uint16_t *__dest, uint16_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_p(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_p(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_size_p(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_p(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmem_float_iput(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_double_iput(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_longdouble_iput(long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_char_iput(char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_schar_iput(signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_short_iput(short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int_iput(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_long_iput(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_longlong_iput(long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uchar_iput(unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ushort_iput(unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint_iput(unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ulong_iput(unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ulonglong_iput(unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int8_iput(int8_t *__dest, const int8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int16_iput(int16_t *__dest, const int16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int32_iput(int32_t *__dest, const int32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int64_iput(int64_t *__dest, const int64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint8_iput(uint8_t *__dest, const uint8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint16_iput(uint16_t *__dest, const uint16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint32_iput(uint32_t *__dest, const uint32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint64_iput(uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_size_iput(size_t *__dest, const size_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_iput(ptrdiff_t *__dest, const ptrdiff_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_float_iput(shmem_ctx_t __ctx, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_double_iput(shmem_ctx_t __ctx, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_longdouble_iput(shmem_ctx_t __ctx, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_char_iput(shmem_ctx_t __ctx, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_schar_iput(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_short_iput(shmem_ctx_t __ctx, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int_iput(shmem_ctx_t __ctx, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_long_iput(shmem_ctx_t __ctx, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_iput(shmem_ctx_t __ctx, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uchar_iput(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ushort_iput(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_iput(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_iput(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_iput(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int8_iput(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int16_iput(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_iput(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_iput(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint8_iput(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint16_iput(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_iput(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_iput(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_size_iput(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_iput(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_iput8(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_iput16(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_iput32(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_iput64(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_iput128(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_iput8(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_iput16(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_iput32(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_iput64(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_iput128(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_float_ibput(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_double_ibput(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_longdouble_ibput(long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_char_ibput(char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_schar_ibput(signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_short_ibput(short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_int_ibput(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_long_ibput(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_longlong_ibput(long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_uchar_ibput(unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ushort_ibput(unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_uint_ibput(unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ulong_ibput(unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ulonglong_ibput(unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_int8_ibput(int8_t *__dest, const int8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_int16_ibput(int16_t *__dest, const int16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_int32_ibput(int32_t *__dest, const int32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_int64_ibput(int64_t *__dest, const int64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_uint8_ibput(uint8_t *__dest, const uint8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_uint16_ibput(uint16_t *__dest, const uint16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_uint32_ibput(uint32_t *__dest, const uint32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_uint64_ibput(uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_size_ibput(size_t *__dest, const size_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_ibput(ptrdiff_t *__dest, const ptrdiff_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_float_ibput(shmem_ctx_t __ctx, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_double_ibput(shmem_ctx_t __ctx, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_longdouble_ibput(shmem_ctx_t __ctx, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_char_ibput(shmem_ctx_t __ctx, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_schar_ibput(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_short_ibput(shmem_ctx_t __ctx, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_int_ibput(shmem_ctx_t __ctx, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_long_ibput(shmem_ctx_t __ctx, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_ibput(shmem_ctx_t __ctx, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_uchar_ibput(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ushort_ibput(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_ibput(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_ibput(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_ibput(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_int8_ibput(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_int16_ibput(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_ibput(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_ibput(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_uint8_ibput(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_uint16_ibput(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_ibput(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_ibput(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_size_ibput(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_ibput(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ibput8(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ibput16(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ibput32(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ibput64(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ibput128(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ibput8(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ibput16(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ibput32(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ibput64(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ibput128(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_float_get(float *__dest, const float *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_double_get(double *__dest, const double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_longdouble_get(long double *__dest, const long double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_char_get(char *__dest, const char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_schar_get(signed char *__dest, const signed char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_short_get(short *__dest, const short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int_get(int *__dest, const int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_long_get(long *__dest, const long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_longlong_get(long long *__dest, const long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uchar_get(unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ushort_get(unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint_get(unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ulong_get(unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ulonglong_get(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int8_get(int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int16_get(int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int32_get(int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int64_get(int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint8_get(uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint16_get(uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint32_get(uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint64_get(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_size_get(size_t *__dest, const size_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_get(ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_float_get(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_double_get(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_longdouble_get(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_char_get(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_schar_get(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_short_get(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int_get(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_long_get(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_get(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uchar_get(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ushort_get(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_get(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_get(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_get(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int8_get(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int16_get(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_get(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_get(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint8_get(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint16_get(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_get(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_get(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_size_get(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_get(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_get8(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_get16(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_get32(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_get64(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_get128(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_get8(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_get16(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_get32(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_get64(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_get128(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_getmem(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_getmem(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL float shmem_float_g(const float *__source, int __pe);
OXSHMEM_CALL double shmem_double_g(const double *__source, int __pe);
OXSHMEM_CALL long double shmem_longdouble_g(const long double *__source, int __pe);
OXSHMEM_CALL char shmem_char_g(const char *__source, int __pe);
OXSHMEM_CALL signed char shmem_schar_g(const signed char *__source, int __pe);
OXSHMEM_CALL short shmem_short_g(const short *__source, int __pe);
OXSHMEM_CALL int shmem_int_g(const int *__source, int __pe);
OXSHMEM_CALL long shmem_long_g(const long *__source, int __pe);
OXSHMEM_CALL long long shmem_longlong_g(const long long *__source, int __pe);
OXSHMEM_CALL unsigned char shmem_uchar_g(const unsigned char *__source, int __pe);
OXSHMEM_CALL unsigned short shmem_ushort_g(const unsigned short *__source, int __pe);
OXSHMEM_CALL unsigned int shmem_uint_g(const unsigned int *__source, int __pe);
OXSHMEM_CALL unsigned long shmem_ulong_g(const unsigned long *__source, int __pe);
OXSHMEM_CALL unsigned long long shmem_ulonglong_g(const unsigned long long *__source, int __pe);
OXSHMEM_CALL int8_t shmem_int8_g(const int8_t *__source, int __pe);
OXSHMEM_CALL int16_t shmem_int16_g(const int16_t *__source, int __pe);
OXSHMEM_CALL int32_t shmem_int32_g(const int32_t *__source, int __pe);
OXSHMEM_CALL int64_t shmem_int64_g(const int64_t *__source, int __pe);
OXSHMEM_CALL uint8_t shmem_uint8_g(const uint8_t *__source, int __pe);
OXSHMEM_CALL uint16_t shmem_uint16_g(const uint16_t *__source, int __pe);
OXSHMEM_CALL uint32_t shmem_uint32_g(const uint32_t *__source, int __pe);
OXSHMEM_CALL uint64_t shmem_uint64_g(const uint64_t *__source, int __pe);
OXSHMEM_CALL size_t shmem_size_g(const size_t *__source, int __pe);
OXSHMEM_CALL ptrdiff_t shmem_ptrdiff_g(const ptrdiff_t *__source, int __pe);
OXSHMEM_CALL float shmem_ctx_float_g(shmem_ctx_t __ctx, const float *__source, int __pe);
OXSHMEM_CALL double shmem_ctx_double_g(shmem_ctx_t __ctx, const double *__source, int __pe);
OXSHMEM_CALL long double shmem_ctx_longdouble_g(shmem_ctx_t __ctx, const long double *__source, int __pe);
OXSHMEM_CALL char shmem_ctx_char_g(shmem_ctx_t __ctx, const char *__source, int __pe);
OXSHMEM_CALL signed char shmem_ctx_schar_g(shmem_ctx_t __ctx, const signed char *__source, int __pe);
OXSHMEM_CALL short shmem_ctx_short_g(shmem_ctx_t __ctx, const short *__source, int __pe);
OXSHMEM_CALL int shmem_ctx_int_g(shmem_ctx_t __ctx, const int *__source, int __pe);
OXSHMEM_CALL long shmem_ctx_long_g(shmem_ctx_t __ctx, const long *__source, int __pe);
OXSHMEM_CALL long long shmem_ctx_longlong_g(shmem_ctx_t __ctx, const long long *__source, int __pe);
OXSHMEM_CALL unsigned char shmem_ctx_uchar_g(shmem_ctx_t __ctx, const unsigned char *__source, int __pe);
OXSHMEM_CALL unsigned short shmem_ctx_ushort_g(shmem_ctx_t __ctx, const unsigned short *__source, int __pe);
OXSHMEM_CALL unsigned int shmem_ctx_uint_g(shmem_ctx_t __ctx, const unsigned int *__source, int __pe);
OXSHMEM_CALL unsigned long shmem_ctx_ulong_g(shmem_ctx_t __ctx, const unsigned long *__source, int __pe);
OXSHMEM_CALL unsigned long long shmem_ctx_ulonglong_g(shmem_ctx_t __ctx, const unsigned long long *__source, int __pe);
OXSHMEM_CALL int8_t shmem_ctx_int8_g(shmem_ctx_t __ctx, const int8_t *__source, int __pe);
OXSHMEM_CALL int16_t shmem_ctx_int16_g(shmem_ctx_t __ctx, const int16_t *__source, int __pe);
OXSHMEM_CALL int32_t shmem_ctx_int32_g(shmem_ctx_t __ctx, const int32_t *__source, int __pe);
OXSHMEM_CALL int64_t shmem_ctx_int64_g(shmem_ctx_t __ctx, const int64_t *__source, int __pe);
OXSHMEM_CALL uint8_t shmem_ctx_uint8_g(shmem_ctx_t __ctx, const uint8_t *__source, int __pe);
OXSHMEM_CALL uint16_t shmem_ctx_uint16_g(shmem_ctx_t __ctx, const uint16_t *__source, int __pe);
OXSHMEM_CALL uint32_t shmem_ctx_uint32_g(shmem_ctx_t __ctx, const uint32_t *__source, int __pe);
OXSHMEM_CALL uint64_t shmem_ctx_uint64_g(shmem_ctx_t __ctx, const uint64_t *__source, int __pe);
OXSHMEM_CALL size_t shmem_ctx_size_g(shmem_ctx_t __ctx, const size_t *__source, int __pe);
OXSHMEM_CALL ptrdiff_t shmem_ctx_ptrdiff_g(shmem_ctx_t __ctx, const ptrdiff_t *__source, int __pe);
OXSHMEM_CALL void shmem_float_iget(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_double_iget(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_longdouble_iget(long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_char_iget(char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_schar_iget(signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_short_iget(short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int_iget(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_long_iget(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_longlong_iget(long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uchar_iget(unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ushort_iget(unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint_iget(unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ulong_iget(unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ulonglong_iget(unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int8_iget(int8_t *__dest, const int8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int16_iget(int16_t *__dest, const int16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int32_iget(int32_t *__dest, const int32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int64_iget(int64_t *__dest, const int64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint8_iget(uint8_t *__dest, const uint8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint16_iget(uint16_t *__dest, const uint16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint32_iget(uint32_t *__dest, const uint32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint64_iget(uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_size_iget(size_t *__dest, const size_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_iget(ptrdiff_t *__dest, const ptrdiff_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_float_iget(shmem_ctx_t __ctx, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_double_iget(shmem_ctx_t __ctx, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_longdouble_iget(shmem_ctx_t __ctx, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_char_iget(shmem_ctx_t __ctx, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_schar_iget(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_short_iget(shmem_ctx_t __ctx, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int_iget(shmem_ctx_t __ctx, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_long_iget(shmem_ctx_t __ctx, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_iget(shmem_ctx_t __ctx, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uchar_iget(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ushort_iget(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_iget(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_iget(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_iget(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int8_iget(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int16_iget(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_iget(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_iget(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint8_iget(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint16_iget(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_iget(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_iget(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_size_iget(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_iget(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_iget8(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_iget16(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_iget32(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_iget64(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_iget128(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_iget8(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_iget16(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_iget32(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_iget64(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_iget128(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_float_ibget(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_double_ibget(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_longdouble_ibget(long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_char_ibget(char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_schar_ibget(signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_short_ibget(short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_int_ibget(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_long_ibget(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_longlong_ibget(long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_uchar_ibget(unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ushort_ibget(unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_uint_ibget(unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ulong_ibget(unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ulonglong_ibget(unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_int8_ibget(int8_t *__dest, const int8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_int16_ibget(int16_t *__dest, const int16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_int32_ibget(int32_t *__dest, const int32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_int64_ibget(int64_t *__dest, const int64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_uint8_ibget(uint8_t *__dest, const uint8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_uint16_ibget(uint16_t *__dest, const uint16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_uint32_ibget(uint32_t *__dest, const uint32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_uint64_ibget(uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_size_ibget(size_t *__dest, const size_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_ibget(ptrdiff_t *__dest, const ptrdiff_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_float_ibget(shmem_ctx_t __ctx, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_double_ibget(shmem_ctx_t __ctx, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_longdouble_ibget(shmem_ctx_t __ctx, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_char_ibget(shmem_ctx_t __ctx, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_schar_ibget(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_short_ibget(shmem_ctx_t __ctx, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_int_ibget(shmem_ctx_t __ctx, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_long_ibget(shmem_ctx_t __ctx, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_ibget(shmem_ctx_t __ctx, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_uchar_ibget(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ushort_ibget(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_ibget(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_ibget(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_ibget(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_int8_ibget(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_int16_ibget(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_ibget(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_ibget(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_uint8_ibget(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_uint16_ibget(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_ibget(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_ibget(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_size_ibget(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_ibget(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ibget8(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ibget16(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ibget32(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ibget64(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ibget128(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ibget8(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ibget16(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ibget32(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ibget64(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_ctx_ibget128(shmem_ctx_t __ctx, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe);
OXSHMEM_CALL void shmem_float_put_nbi(float *__dest, const float *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_double_put_nbi(double *__dest, const double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_longdouble_put_nbi(long double *__dest, const long double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_char_put_nbi(char *__dest, const char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_schar_put_nbi(signed char *__dest, const signed char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_short_put_nbi(short *__dest, const short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int_put_nbi(int *__dest, const int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_long_put_nbi(long *__dest, const long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_longlong_put_nbi(long long *__dest, const long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uchar_put_nbi(unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ushort_put_nbi(unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint_put_nbi(unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ulong_put_nbi(unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ulonglong_put_nbi(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int8_put_nbi(int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int16_put_nbi(int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int32_put_nbi(int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int64_put_nbi(int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint8_put_nbi(uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint16_put_nbi(uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint32_put_nbi(uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint64_put_nbi(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_size_put_nbi(size_t *__dest, const size_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_put_nbi(ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_float_put_nbi(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_double_put_nbi(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_longdouble_put_nbi(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_char_put_nbi(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_schar_put_nbi(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_short_put_nbi(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int_put_nbi(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_long_put_nbi(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_put_nbi(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uchar_put_nbi(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ushort_put_nbi(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_put_nbi(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_put_nbi(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_put_nbi(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int8_put_nbi(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int16_put_nbi(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_put_nbi(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_put_nbi(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint8_put_nbi(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint16_put_nbi(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_put_nbi(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_put_nbi(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_size_put_nbi(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_put_nbi(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_put8_nbi(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_put16_nbi(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_put32_nbi(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_put64_nbi(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_put128_nbi(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_put8_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_put16_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_put32_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_put64_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_put128_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_putmem_nbi(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_putmem_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_float_get_nbi(float *__dest, const float *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_double_get_nbi(double *__dest, const double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_longdouble_get_nbi(long double *__dest, const long double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_char_get_nbi(char *__dest, const char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_schar_get_nbi(signed char *__dest, const signed char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_short_get_nbi(short *__dest, const short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int_get_nbi(int *__dest, const int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_long_get_nbi(long *__dest, const long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_longlong_get_nbi(long long *__dest, const long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uchar_get_nbi(unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ushort_get_nbi(unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint_get_nbi(unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ulong_get_nbi(unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ulonglong_get_nbi(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int8_get_nbi(int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int16_get_nbi(int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int32_get_nbi(int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_int64_get_nbi(int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint8_get_nbi(uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint16_get_nbi(uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint32_get_nbi(uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_uint64_get_nbi(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_size_get_nbi(size_t *__dest, const size_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_get_nbi(ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_float_get_nbi(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_double_get_nbi(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_longdouble_get_nbi(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_char_get_nbi(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_schar_get_nbi(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_short_get_nbi(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int_get_nbi(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_long_get_nbi(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_get_nbi(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uchar_get_nbi(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ushort_get_nbi(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_get_nbi(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_get_nbi(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_get_nbi(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int8_get_nbi(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int16_get_nbi(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_get_nbi(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_get_nbi(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint8_get_nbi(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint16_get_nbi(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_get_nbi(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_get_nbi(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_size_get_nbi(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_get_nbi(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_get8_nbi(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_get16_nbi(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_get32_nbi(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_get64_nbi(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_get128_nbi(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_get8_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_get16_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_get32_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_get64_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_get128_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_getmem_nbi(void *__dest, const void *__source, size_t __nelems, int __pe);
OXSHMEM_CALL void shmem_ctx_getmem_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe);

/* Atomics. */
OXSHMEM_CALL float shmem_float_atomic_fetch(const float *__source, int __pe);
OXSHMEM_CALL double shmem_double_atomic_fetch(const double *__source, int __pe);
OXSHMEM_CALL int shmem_int_atomic_fetch(const int *__source, int __pe);
OXSHMEM_CALL long shmem_long_atomic_fetch(const long *__source, int __pe);
OXSHMEM_CALL long long shmem_longlong_atomic_fetch(const long long *__source, int __pe);
OXSHMEM_CALL unsigned int shmem_uint_atomic_fetch(const unsigned int *__source, int __pe);
OXSHMEM_CALL unsigned long shmem_ulong_atomic_fetch(const unsigned long *__source, int __pe);
OXSHMEM_CALL unsigned long long shmem_ulonglong_atomic_fetch(const unsigned long long *__source, int __pe);
OXSHMEM_CALL int32_t shmem_int32_atomic_fetch(const int32_t *__source, int __pe);
OXSHMEM_CALL int64_t shmem_int64_atomic_fetch(const int64_t *__source, int __pe);
OXSHMEM_CALL uint32_t shmem_uint32_atomic_fetch(const uint32_t *__source, int __pe);
OXSHMEM_CALL uint64_t shmem_uint64_atomic_fetch(const uint64_t *__source, int __pe);
OXSHMEM_CALL size_t shmem_size_atomic_fetch(const size_t *__source, int __pe);
OXSHMEM_CALL ptrdiff_t shmem_ptrdiff_atomic_fetch(const ptrdiff_t *__source, int __pe);
OXSHMEM_CALL float shmem_ctx_float_atomic_fetch(shmem_ctx_t __ctx, const float *__source, int __pe);
OXSHMEM_CALL double shmem_ctx_double_atomic_fetch(shmem_ctx_t __ctx, const double *__source, int __pe);
OXSHMEM_CALL int shmem_ctx_int_atomic_fetch(shmem_ctx_t __ctx, const int *__source, int __pe);
OXSHMEM_CALL long shmem_ctx_long_atomic_fetch(shmem_ctx_t __ctx, const long *__source, int __pe);
OXSHMEM_CALL long long shmem_ctx_longlong_atomic_fetch(shmem_ctx_t __ctx, const long long *__source, int __pe);
OXSHMEM_CALL unsigned int shmem_ctx_uint_atomic_fetch(shmem_ctx_t __ctx, const unsigned int *__source, int __pe);
OXSHMEM_CALL unsigned long shmem_ctx_ulong_atomic_fetch(shmem_ctx_t __ctx, const unsigned long *__source, int __pe);
OXSHMEM_CALL unsigned long long shmem_ctx_ulonglong_atomic_fetch(shmem_ctx_t __ctx, const unsigned long long *__source, int __pe);
OXSHMEM_CALL int32_t shmem_ctx_int32_atomic_fetch(shmem_ctx_t __ctx, const int32_t *__source, int __pe);
OXSHMEM_CALL int64_t shmem_ctx_int64_atomic_fetch(shmem_ctx_t __ctx, const int64_t *__source, int __pe);
OXSHMEM_CALL uint32_t shmem_ctx_uint32_atomic_fetch(shmem_ctx_t __ctx, const uint32_t *__source, int __pe);
OXSHMEM_CALL uint64_t shmem_ctx_uint64_atomic_fetch(shmem_ctx_t __ctx, const uint64_t *__source, int __pe);
OXSHMEM_CALL size_t shmem_ctx_size_atomic_fetch(shmem_ctx_t __ctx, const size_t *__source, int __pe);
OXSHMEM_CALL ptrdiff_t shmem_ctx_ptrdiff_atomic_fetch(shmem_ctx_t __ctx, const ptrdiff_t *__source, int __pe);
OXSHMEM_CALL void shmem_float_atomic_set(float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmem_double_atomic_set(double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmem_int_atomic_set(int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_long_atomic_set(long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_longlong_atomic_set(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_set(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_set(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_set(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_set(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_set(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_set(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_set(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_size_atomic_set(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_atomic_set(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_float_atomic_set(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmem_ctx_double_atomic_set(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int_atomic_set(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_long_atomic_set(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_atomic_set(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_set(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_set(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_set(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_set(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_set(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_set(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_set(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_size_atomic_set(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_atomic_set(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL int shmem_int_atomic_compare_swap(int *__dest, int __cond, int __value, int __pe);
OXSHMEM_CALL long shmem_long_atomic_compare_swap(long *__dest, long __cond, long __value, int __pe);
OXSHMEM_CALL long long shmem_longlong_atomic_compare_swap(long long *__dest, long long __cond, long long __value, int __pe);
OXSHMEM_CALL unsigned int shmem_uint_atomic_compare_swap(unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmem_ulong_atomic_compare_swap(unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmem_ulonglong_atomic_compare_swap(unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmem_int32_atomic_compare_swap(int32_t *__dest, int32_t __cond, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmem_int64_atomic_compare_swap(int64_t *__dest, int64_t __cond, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmem_uint32_atomic_compare_swap(uint32_t *__dest, uint32_t __cond, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmem_uint64_atomic_compare_swap(uint64_t *__dest, uint64_t __cond, uint64_t __value, int __pe);
OXSHMEM_CALL size_t shmem_size_atomic_compare_swap(size_t *__dest, size_t __cond, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t shmem_ptrdiff_atomic_compare_swap(ptrdiff_t *__dest, ptrdiff_t __cond, ptrdiff_t __value, int __pe);
OXSHMEM_CALL int shmem_ctx_int_atomic_compare_swap(shmem_ctx_t __ctx, int *__dest, int __cond, int __value, int __pe);
OXSHMEM_CALL long shmem_ctx_long_atomic_compare_swap(shmem_ctx_t __ctx, long *__dest, long __cond, long __value, int __pe);
OXSHMEM_CALL long long shmem_ctx_longlong_atomic_compare_swap(shmem_ctx_t __ctx, long long *__dest, long long __cond, long long __value, int __pe);
OXSHMEM_CALL unsigned int shmem_ctx_uint_atomic_compare_swap(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmem_ctx_ulong_atomic_compare_swap(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmem_ctx_ulonglong_atomic_compare_swap(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmem_ctx_int32_atomic_compare_swap(shmem_ctx_t __ctx, int32_t *__dest, int32_t __cond, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmem_ctx_int64_atomic_compare_swap(shmem_ctx_t __ctx, int64_t *__dest, int64_t __cond, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmem_ctx_uint32_atomic_compare_swap(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __cond, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmem_ctx_uint64_atomic_compare_swap(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __cond, uint64_t __value, int __pe);
OXSHMEM_CALL size_t shmem_ctx_size_atomic_compare_swap(shmem_ctx_t __ctx, size_t *__dest, size_t __cond, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t shmem_ctx_ptrdiff_atomic_compare_swap(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __cond, ptrdiff_t __value, int __pe);
OXSHMEM_CALL float shmem_float_atomic_swap(float *__dest, float __value, int __pe);
OXSHMEM_CALL double shmem_double_atomic_swap(double *__dest, double __value, int __pe);
OXSHMEM_CALL int shmem_int_atomic_swap(int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmem_long_atomic_swap(long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmem_longlong_atomic_swap(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL unsigned int shmem_uint_atomic_swap(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmem_ulong_atomic_swap(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmem_ulonglong_atomic_swap(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmem_int32_atomic_swap(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmem_int64_atomic_swap(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmem_uint32_atomic_swap(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmem_uint64_atomic_swap(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL size_t shmem_size_atomic_swap(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t shmem_ptrdiff_atomic_swap(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL float shmem_ctx_float_atomic_swap(shmem_ctx_t __ctx, float *__dest, float __value, int __pe);
OXSHMEM_CALL double shmem_ctx_double_atomic_swap(shmem_ctx_t __ctx, double *__dest, double __value, int __pe);
OXSHMEM_CALL int shmem_ctx_int_atomic_swap(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmem_ctx_long_atomic_swap(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmem_ctx_longlong_atomic_swap(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL unsigned int shmem_ctx_uint_atomic_swap(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmem_ctx_ulong_atomic_swap(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmem_ctx_ulonglong_atomic_swap(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmem_ctx_int32_atomic_swap(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmem_ctx_int64_atomic_swap(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmem_ctx_uint32_atomic_swap(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmem_ctx_uint64_atomic_swap(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL size_t shmem_ctx_size_atomic_swap(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t shmem_ctx_ptrdiff_atomic_swap(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL int shmem_int_atomic_fetch_inc(int *__dest, int __pe);
OXSHMEM_CALL long shmem_long_atomic_fetch_inc(long *__dest, int __pe);
OXSHMEM_CALL long long shmem_longlong_atomic_fetch_inc(long long *__dest, int __pe);
OXSHMEM_CALL unsigned int shmem_uint_atomic_fetch_inc(unsigned int *__dest, int __pe);
OXSHMEM_CALL unsigned long shmem_ulong_atomic_fetch_inc(unsigned long *__dest, int __pe);
OXSHMEM_CALL unsigned long long shmem_ulonglong_atomic_fetch_inc(unsigned long long *__dest, int __pe);
OXSHMEM_CALL int32_t shmem_int32_atomic_fetch_inc(int32_t *__dest, int __pe);
OXSHMEM_CALL int64_t shmem_int64_atomic_fetch_inc(int64_t *__dest, int __pe);
OXSHMEM_CALL uint32_t shmem_uint32_atomic_fetch_inc(uint32_t *__dest, int __pe);
OXSHMEM_CALL uint64_t shmem_uint64_atomic_fetch_inc(uint64_t *__dest, int __pe);
OXSHMEM_CALL size_t shmem_size_atomic_fetch_inc(size_t *__dest, int __pe);
OXSHMEM_CALL ptrdiff_t shmem_ptrdiff_atomic_fetch_inc(ptrdiff_t *__dest, int __pe);
OXSHMEM_CALL int shmem_ctx_int_atomic_fetch_inc(shmem_ctx_t __ctx, int *__dest, int __pe);
OXSHMEM_CALL long shmem_ctx_long_atomic_fetch_inc(shmem_ctx_t __ctx, long *__dest, int __pe);
OXSHMEM_CALL long long shmem_ctx_longlong_atomic_fetch_inc(shmem_ctx_t __ctx, long long *__dest, int __pe);
OXSHMEM_CALL unsigned int shmem_ctx_uint_atomic_fetch_inc(shmem_ctx_t __ctx, unsigned int *__dest, int __pe);
OXSHMEM_CALL unsigned long shmem_ctx_ulong_atomic_fetch_inc(shmem_ctx_t __ctx, unsigned long *__dest, int __pe);
OXSHMEM_CALL unsigned long long shmem_ctx_ulonglong_atomic_fetch_inc(shmem_ctx_t __ctx, unsigned long long *__dest, int __pe);
OXSHMEM_CALL int32_t shmem_ctx_int32_atomic_fetch_inc(shmem_ctx_t __ctx, int32_t *__dest, int __pe);
OXSHMEM_CALL int64_t shmem_ctx_int64_atomic_fetch_inc(shmem_ctx_t __ctx, int64_t *__dest, int __pe);
OXSHMEM_CALL uint32_t shmem_ctx_uint32_atomic_fetch_inc(shmem_ctx_t __ctx, uint32_t *__dest, int __pe);
OXSHMEM_CALL uint64_t shmem_ctx_uint64_atomic_fetch_inc(shmem_ctx_t __ctx, uint64_t *__dest, int __pe);
OXSHMEM_CALL size_t shmem_ctx_size_atomic_fetch_inc(shmem_ctx_t __ctx, size_t *__dest, int __pe);
OXSHMEM_CALL ptrdiff_t shmem_ctx_ptrdiff_atomic_fetch_inc(shmem_ctx_t __ctx, ptrdiff_t *__dest, int __pe);
OXSHMEM_CALL void shmem_int_atomic_inc(int *__dest, int __pe);
OXSHMEM_CALL void shmem_long_atomic_inc(long *__dest, int __pe);
OXSHMEM_CALL void shmem_longlong_atomic_inc(long long *__dest, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_inc(unsigned int *__dest, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_inc(unsigned long *__dest, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_inc(unsigned long long *__dest, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_inc(int32_t *__dest, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_inc(int64_t *__dest, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_inc(uint32_t *__dest, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_inc(uint64_t *__dest, int __pe);
OXSHMEM_CALL void shmem_size_atomic_inc(size_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_atomic_inc(ptrdiff_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_int_atomic_inc(shmem_ctx_t __ctx, int *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_long_atomic_inc(shmem_ctx_t __ctx, long *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_atomic_inc(shmem_ctx_t __ctx, long long *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_inc(shmem_ctx_t __ctx, unsigned int *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_inc(shmem_ctx_t __ctx, unsigned long *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_inc(shmem_ctx_t __ctx, unsigned long long *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_inc(shmem_ctx_t __ctx, int32_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_inc(shmem_ctx_t __ctx, int64_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_inc(shmem_ctx_t __ctx, uint32_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_inc(shmem_ctx_t __ctx, uint64_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_size_atomic_inc(shmem_ctx_t __ctx, size_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_atomic_inc(shmem_ctx_t __ctx, ptrdiff_t *__dest, int __pe);
OXSHMEM_CALL int shmem_int_atomic_fetch_add(int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmem_long_atomic_fetch_add(long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmem_longlong_atomic_fetch_add(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL unsigned int shmem_uint_atomic_fetch_add(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmem_ulong_atomic_fetch_add(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmem_ulonglong_atomic_fetch_add(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmem_int32_atomic_fetch_add(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmem_int64_atomic_fetch_add(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmem_uint32_atomic_fetch_add(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmem_uint64_atomic_fetch_add(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL size_t shmem_size_atomic_fetch_add(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t shmem_ptrdiff_atomic_fetch_add(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL int shmem_ctx_int_atomic_fetch_add(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmem_ctx_long_atomic_fetch_add(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmem_ctx_longlong_atomic_fetch_add(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL unsigned int shmem_ctx_uint_atomic_fetch_add(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmem_ctx_ulong_atomic_fetch_add(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmem_ctx_ulonglong_atomic_fetch_add(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmem_ctx_int32_atomic_fetch_add(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmem_ctx_int64_atomic_fetch_add(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmem_ctx_uint32_atomic_fetch_add(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmem_ctx_uint64_atomic_fetch_add(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL size_t shmem_ctx_size_atomic_fetch_add(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL ptrdiff_t shmem_ctx_ptrdiff_atomic_fetch_add(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmem_int_atomic_add(int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_long_atomic_add(long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_longlong_atomic_add(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_add(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_add(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_add(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_add(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_add(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_add(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_add(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_size_atomic_add(size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_atomic_add(ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int_atomic_add(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_long_atomic_add(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_atomic_add(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_add(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_add(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_add(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_add(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_add(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_add(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_add(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_size_atomic_add(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_atomic_add(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL unsigned int shmem_uint_atomic_fetch_and(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmem_ulong_atomic_fetch_and(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmem_ulonglong_atomic_fetch_and(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmem_int32_atomic_fetch_and(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmem_int64_atomic_fetch_and(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmem_uint32_atomic_fetch_and(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmem_uint64_atomic_fetch_and(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL unsigned int shmem_ctx_uint_atomic_fetch_and(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmem_ctx_ulong_atomic_fetch_and(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmem_ctx_ulonglong_atomic_fetch_and(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmem_ctx_int32_atomic_fetch_and(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmem_ctx_int64_atomic_fetch_and(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmem_ctx_uint32_atomic_fetch_and(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmem_ctx_uint64_atomic_fetch_and(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_and(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_and(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_and(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_and(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_and(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_and(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_and(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_and(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_and(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_and(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_and(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_and(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_and(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_and(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL unsigned int shmem_uint_atomic_fetch_or(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmem_ulong_atomic_fetch_or(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmem_ulonglong_atomic_fetch_or(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmem_int32_atomic_fetch_or(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmem_int64_atomic_fetch_or(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmem_uint32_atomic_fetch_or(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmem_uint64_atomic_fetch_or(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL unsigned int shmem_ctx_uint_atomic_fetch_or(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmem_ctx_ulong_atomic_fetch_or(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmem_ctx_ulonglong_atomic_fetch_or(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmem_ctx_int32_atomic_fetch_or(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmem_ctx_int64_atomic_fetch_or(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmem_ctx_uint32_atomic_fetch_or(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmem_ctx_uint64_atomic_fetch_or(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_or(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_or(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_or(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_or(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_or(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_or(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_or(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_or(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_or(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_or(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_or(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_or(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_or(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_or(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL unsigned int shmem_uint_atomic_fetch_xor(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmem_ulong_atomic_fetch_xor(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmem_ulonglong_atomic_fetch_xor(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmem_int32_atomic_fetch_xor(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmem_int64_atomic_fetch_xor(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmem_uint32_atomic_fetch_xor(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmem_uint64_atomic_fetch_xor(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL unsigned int shmem_ctx_uint_atomic_fetch_xor(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL unsigned long shmem_ctx_ulong_atomic_fetch_xor(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL unsigned long long shmem_ctx_ulonglong_atomic_fetch_xor(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL int32_t shmem_ctx_int32_atomic_fetch_xor(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL int64_t shmem_ctx_int64_atomic_fetch_xor(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL uint32_t shmem_ctx_uint32_atomic_fetch_xor(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL uint64_t shmem_ctx_uint64_atomic_fetch_xor(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_xor(unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_xor(unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_xor(unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_xor(int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_xor(int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_xor(uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_xor(uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_xor(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_xor(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_xor(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_xor(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_xor(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_xor(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_xor(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_float_atomic_fetch_nbi(float *__fetch, const float *__source, int __pe);
OXSHMEM_CALL void shmem_double_atomic_fetch_nbi(double *__fetch, const double *__source, int __pe);
OXSHMEM_CALL void shmem_int_atomic_fetch_nbi(int *__fetch, const int *__source, int __pe);
OXSHMEM_CALL void shmem_long_atomic_fetch_nbi(long *__fetch, const long *__source, int __pe);
OXSHMEM_CALL void shmem_longlong_atomic_fetch_nbi(long long *__fetch, const long long *__source, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_fetch_nbi(unsigned int *__fetch, const unsigned int *__source, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_fetch_nbi(unsigned long *__fetch, const unsigned long *__source, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_fetch_nbi(unsigned long long *__fetch, const unsigned long long *__source, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_fetch_nbi(int32_t *__fetch, const int32_t *__source, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_fetch_nbi(int64_t *__fetch, const int64_t *__source, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_fetch_nbi(uint32_t *__fetch, const uint32_t *__source, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_fetch_nbi(uint64_t *__fetch, const uint64_t *__source, int __pe);
OXSHMEM_CALL void shmem_size_atomic_fetch_nbi(size_t *__fetch, const size_t *__source, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_atomic_fetch_nbi(ptrdiff_t *__fetch, const ptrdiff_t *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_float_atomic_fetch_nbi(shmem_ctx_t __ctx, float *__fetch, const float *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_double_atomic_fetch_nbi(shmem_ctx_t __ctx, double *__fetch, const double *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_int_atomic_fetch_nbi(shmem_ctx_t __ctx, int *__fetch, const int *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_long_atomic_fetch_nbi(shmem_ctx_t __ctx, long *__fetch, const long *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_atomic_fetch_nbi(shmem_ctx_t __ctx, long long *__fetch, const long long *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_fetch_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, const unsigned int *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_fetch_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, const unsigned long *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_fetch_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, const unsigned long long *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_fetch_nbi(shmem_ctx_t __ctx, int32_t *__fetch, const int32_t *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_fetch_nbi(shmem_ctx_t __ctx, int64_t *__fetch, const int64_t *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_fetch_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, const uint32_t *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_fetch_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, const uint64_t *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_size_atomic_fetch_nbi(shmem_ctx_t __ctx, size_t *__fetch, const size_t *__source, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_atomic_fetch_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, const ptrdiff_t *__source, int __pe);
OXSHMEM_CALL void shmem_int_atomic_compare_swap_nbi(int *__fetch, int *__dest, int __cond, int __value, int __pe);
OXSHMEM_CALL void shmem_long_atomic_compare_swap_nbi(long *__fetch, long *__dest, long __cond, long __value, int __pe);
OXSHMEM_CALL void shmem_longlong_atomic_compare_swap_nbi(long long *__fetch, long long *__dest, long long __cond, long long __value, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_compare_swap_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_compare_swap_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_compare_swap_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_compare_swap_nbi(int32_t *__fetch, int32_t *__dest, int32_t __cond, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_compare_swap_nbi(int64_t *__fetch, int64_t *__dest, int64_t __cond, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_compare_swap_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __cond, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_compare_swap_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __cond, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_size_atomic_compare_swap_nbi(size_t *__fetch, size_t *__dest, size_t __cond, size_t __value, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_atomic_compare_swap_nbi(ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __cond, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int_atomic_compare_swap_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __cond, int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_long_atomic_compare_swap_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __cond, long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_atomic_compare_swap_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __cond, long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_compare_swap_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_compare_swap_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_compare_swap_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_compare_swap_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __cond, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_compare_swap_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __cond, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_compare_swap_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __cond, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_compare_swap_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __cond, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_size_atomic_compare_swap_nbi(shmem_ctx_t __ctx, size_t *__fetch, size_t *__dest, size_t __cond, size_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_atomic_compare_swap_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __cond, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmem_float_atomic_swap_nbi(float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmem_double_atomic_swap_nbi(double *__fetch, double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmem_int_atomic_swap_nbi(int *__fetch, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_long_atomic_swap_nbi(long *__fetch, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_longlong_atomic_swap_nbi(long long *__fetch, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_swap_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_swap_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_swap_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_swap_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_swap_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_swap_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_swap_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_size_atomic_swap_nbi(size_t *__fetch, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_atomic_swap_nbi(ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_float_atomic_swap_nbi(shmem_ctx_t __ctx, float *__fetch, float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmem_ctx_double_atomic_swap_nbi(shmem_ctx_t __ctx, double *__fetch, double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int_atomic_swap_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_long_atomic_swap_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_atomic_swap_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_swap_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_swap_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_swap_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_swap_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_swap_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_swap_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_swap_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_size_atomic_swap_nbi(shmem_ctx_t __ctx, size_t *__fetch, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_atomic_swap_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmem_int_atomic_fetch_inc_nbi(int *__fetch, int *__dest, int __pe);
OXSHMEM_CALL void shmem_long_atomic_fetch_inc_nbi(long *__fetch, long *__dest, int __pe);
OXSHMEM_CALL void shmem_longlong_atomic_fetch_inc_nbi(long long *__fetch, long long *__dest, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_fetch_inc_nbi(unsigned int *__fetch, unsigned int *__dest, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_fetch_inc_nbi(unsigned long *__fetch, unsigned long *__dest, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_fetch_inc_nbi(unsigned long long *__fetch, unsigned long long *__dest, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_fetch_inc_nbi(int32_t *__fetch, int32_t *__dest, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_fetch_inc_nbi(int64_t *__fetch, int64_t *__dest, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_fetch_inc_nbi(uint32_t *__fetch, uint32_t *__dest, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_fetch_inc_nbi(uint64_t *__fetch, uint64_t *__dest, int __pe);
OXSHMEM_CALL void shmem_size_atomic_fetch_inc_nbi(size_t *__fetch, size_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_atomic_fetch_inc_nbi(ptrdiff_t *__fetch, ptrdiff_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_int_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_long_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_size_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, size_t *__fetch, size_t *__dest, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, ptrdiff_t *__dest, int __pe);
OXSHMEM_CALL void shmem_int_atomic_fetch_add_nbi(int *__fetch, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_long_atomic_fetch_add_nbi(long *__fetch, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_longlong_atomic_fetch_add_nbi(long long *__fetch, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_fetch_add_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_fetch_add_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_fetch_add_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_fetch_add_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_fetch_add_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_fetch_add_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_fetch_add_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_size_atomic_fetch_add_nbi(size_t *__fetch, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_atomic_fetch_add_nbi(ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int_atomic_fetch_add_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_long_atomic_fetch_add_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_atomic_fetch_add_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_fetch_add_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_fetch_add_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_fetch_add_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_fetch_add_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_fetch_add_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_fetch_add_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_fetch_add_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_size_atomic_fetch_add_nbi(shmem_ctx_t __ctx, size_t *__fetch, size_t *__dest, size_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_atomic_fetch_add_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_fetch_and_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_fetch_and_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_fetch_and_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_fetch_and_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_fetch_and_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_fetch_and_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_fetch_and_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_fetch_and_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_fetch_and_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_fetch_and_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_fetch_and_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_fetch_and_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_fetch_and_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_fetch_and_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_fetch_or_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_fetch_or_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_fetch_or_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_fetch_or_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_fetch_or_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_fetch_or_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_fetch_or_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_fetch_or_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_fetch_or_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_fetch_or_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_fetch_or_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_fetch_or_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_fetch_or_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_fetch_or_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint_atomic_fetch_xor_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ulong_atomic_fetch_xor_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ulonglong_atomic_fetch_xor_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_int32_atomic_fetch_xor_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_int64_atomic_fetch_xor_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_uint32_atomic_fetch_xor_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_uint64_atomic_fetch_xor_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe);

/* Signals. */
OXSHMEM_CALL void shmem_float_put_signal(float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_double_put_signal(double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_longdouble_put_signal(long double *__dest, const long double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_char_put_signal(char *__dest, const char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_schar_put_signal(signed char *__dest, const signed char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_short_put_signal(short *__dest, const short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_int_put_signal(int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_long_put_signal(long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_longlong_put_signal(long long *__dest, const long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_uchar_put_signal(unsigned char *__dest, const unsigned char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ushort_put_signal(unsigned short *__dest, const unsigned short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_uint_put_signal(unsigned int *__dest, const unsigned int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ulong_put_signal(unsigned long *__dest, const unsigned long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ulonglong_put_signal(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_int8_put_signal(int8_t *__dest, const int8_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_int16_put_signal(int16_t *__dest, const int16_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_int32_put_signal(int32_t *__dest, const int32_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_int64_put_signal(int64_t *__dest, const int64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_uint8_put_signal(uint8_t *__dest, const uint8_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_uint16_put_signal(uint16_t *__dest, const uint16_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_uint32_put_signal(uint32_t *__dest, const uint32_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_uint64_put_signal(uint64_t *__dest, const uint64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_size_put_signal(size_t *__dest, const size_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_put_signal(ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_float_put_signal(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_double_put_signal(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_longdouble_put_signal(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_char_put_signal(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_schar_put_signal(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_short_put_signal(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_int_put_signal(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_long_put_signal(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_put_signal(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_uchar_put_signal(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_ushort_put_signal(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_put_signal(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_put_signal(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_put_signal(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_int8_put_signal(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_int16_put_signal(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_put_signal(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_put_signal(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_uint8_put_signal(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_uint16_put_signal(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_put_signal(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_put_signal(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_size_put_signal(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_put_signal(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_put8_signal(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_put16_signal(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_put32_signal(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_put64_signal(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_put128_signal(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_put8_signal(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_put16_signal(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_put32_signal(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_put64_signal(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_put128_signal(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_putmem_signal(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_putmem_signal(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_float_put_signal_nbi(float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_double_put_signal_nbi(double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_longdouble_put_signal_nbi(long double *__dest, const long double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_char_put_signal_nbi(char *__dest, const char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_schar_put_signal_nbi(signed char *__dest, const signed char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_short_put_signal_nbi(short *__dest, const short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_int_put_signal_nbi(int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_long_put_signal_nbi(long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_longlong_put_signal_nbi(long long *__dest, const long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_uchar_put_signal_nbi(unsigned char *__dest, const unsigned char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ushort_put_signal_nbi(unsigned short *__dest, const unsigned short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_uint_put_signal_nbi(unsigned int *__dest, const unsigned int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ulong_put_signal_nbi(unsigned long *__dest, const unsigned long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ulonglong_put_signal_nbi(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_int8_put_signal_nbi(int8_t *__dest, const int8_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_int16_put_signal_nbi(int16_t *__dest, const int16_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_int32_put_signal_nbi(int32_t *__dest, const int32_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_int64_put_signal_nbi(int64_t *__dest, const int64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_uint8_put_signal_nbi(uint8_t *__dest, const uint8_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_uint16_put_signal_nbi(uint16_t *__dest, const uint16_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_uint32_put_signal_nbi(uint32_t *__dest, const uint32_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_uint64_put_signal_nbi(uint64_t *__dest, const uint64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_size_put_signal_nbi(size_t *__dest, const size_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ptrdiff_put_signal_nbi(ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_float_put_signal_nbi(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_double_put_signal_nbi(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_longdouble_put_signal_nbi(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_char_put_signal_nbi(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_schar_put_signal_nbi(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_short_put_signal_nbi(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_int_put_signal_nbi(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_long_put_signal_nbi(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_put_signal_nbi(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_uchar_put_signal_nbi(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_ushort_put_signal_nbi(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_uint_put_signal_nbi(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_ulong_put_signal_nbi(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_ulonglong_put_signal_nbi(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_int8_put_signal_nbi(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_int16_put_signal_nbi(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_int32_put_signal_nbi(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_int64_put_signal_nbi(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_uint8_put_signal_nbi(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_uint16_put_signal_nbi(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_uint32_put_signal_nbi(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_uint64_put_signal_nbi(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_size_put_signal_nbi(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_ptrdiff_put_signal_nbi(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_put8_signal_nbi(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_put16_signal_nbi(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_put32_signal_nbi(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_put64_signal_nbi(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_put128_signal_nbi(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_put8_signal_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_put16_signal_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_put32_signal_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_put64_signal_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_put128_signal_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_putmem_signal_nbi(void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_ctx_putmem_signal_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe);
OXSHMEM_CALL void shmem_signal_add(uint64_t *__sig_addr, uint64_t __signal, int __pe);
OXSHMEM_CALL void shmem_ctx_signal_add(shmem_ctx_t __ctx, uint64_t *__sig_addr, uint64_t __signal, int __pe);
OXSHMEM_CALL uint64_t shmem_signal_fetch(const uint64_t *__sig_addr);
OXSHMEM_CALL void shmem_signal_set(uint64_t *__sig_addr, uint64_t __signal, int __pe);
OXSHMEM_CALL void shmem_ctx_signal_set(shmem_ctx_t __ctx, uint64_t *__sig_addr, uint64_t __signal, int __pe);

/* Collectives. */
OXSHMEM_CALL void shmem_barrier_all(void);
OXSHMEM_CALL int shmem_team_sync(shmem_team_t __team);
OXSHMEM_CALL void shmem_sync_all(void);
OXSHMEM_CALL int shmem_float_alltoall(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems);
OXSHMEM_CALL int shmem_double_alltoall(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems);
OXSHMEM_CALL int shmem_longdouble_alltoall(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems);
OXSHMEM_CALL int shmem_char_alltoall(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_schar_alltoall(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_short_alltoall(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int_alltoall(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems);
OXSHMEM_CALL int shmem_long_alltoall(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_longlong_alltoall(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uchar_alltoall(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ushort_alltoall(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint_alltoall(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ulong_alltoall(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ulonglong_alltoall(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int8_alltoall(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int16_alltoall(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int32_alltoall(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int64_alltoall(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint8_alltoall(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint16_alltoall(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint32_alltoall(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint64_alltoall(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_size_alltoall(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ptrdiff_alltoall(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_alltoallmem(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems);
OXSHMEM_CALL int shmem_float_alltoalls(shmem_team_t __team, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_double_alltoalls(shmem_team_t __team, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_longdouble_alltoalls(shmem_team_t __team, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_char_alltoalls(shmem_team_t __team, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_schar_alltoalls(shmem_team_t __team, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_short_alltoalls(shmem_team_t __team, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_int_alltoalls(shmem_team_t __team, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_long_alltoalls(shmem_team_t __team, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_longlong_alltoalls(shmem_team_t __team, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_uchar_alltoalls(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_ushort_alltoalls(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_uint_alltoalls(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_ulong_alltoalls(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_ulonglong_alltoalls(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_int8_alltoalls(shmem_team_t __team, int8_t *__dest, const int8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_int16_alltoalls(shmem_team_t __team, int16_t *__dest, const int16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_int32_alltoalls(shmem_team_t __team, int32_t *__dest, const int32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_int64_alltoalls(shmem_team_t __team, int64_t *__dest, const int64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_uint8_alltoalls(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_uint16_alltoalls(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_uint32_alltoalls(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_uint64_alltoalls(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_size_alltoalls(shmem_team_t __team, size_t *__dest, const size_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_ptrdiff_alltoalls(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_alltoallsmem(shmem_team_t __team, void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems);
OXSHMEM_CALL int shmem_float_broadcast(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_double_broadcast(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_longdouble_broadcast(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_char_broadcast(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_schar_broadcast(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_short_broadcast(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_int_broadcast(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_long_broadcast(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_longlong_broadcast(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_uchar_broadcast(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_ushort_broadcast(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_uint_broadcast(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_ulong_broadcast(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_ulonglong_broadcast(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_int8_broadcast(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_int16_broadcast(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_int32_broadcast(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_int64_broadcast(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_uint8_broadcast(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_uint16_broadcast(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_uint32_broadcast(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_uint64_broadcast(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_size_broadcast(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_ptrdiff_broadcast(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_broadcastmem(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems, int __PE_root);
OXSHMEM_CALL int shmem_float_collect(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems);
OXSHMEM_CALL int shmem_double_collect(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems);
OXSHMEM_CALL int shmem_longdouble_collect(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems);
OXSHMEM_CALL int shmem_char_collect(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_schar_collect(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_short_collect(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int_collect(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems);
OXSHMEM_CALL int shmem_long_collect(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_longlong_collect(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uchar_collect(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ushort_collect(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint_collect(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ulong_collect(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ulonglong_collect(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int8_collect(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int16_collect(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int32_collect(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int64_collect(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint8_collect(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint16_collect(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint32_collect(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint64_collect(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_size_collect(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ptrdiff_collect(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_float_fcollect(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems);
OXSHMEM_CALL int shmem_double_fcollect(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems);
OXSHMEM_CALL int shmem_longdouble_fcollect(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems);
OXSHMEM_CALL int shmem_char_fcollect(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_schar_fcollect(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_short_fcollect(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int_fcollect(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems);
OXSHMEM_CALL int shmem_long_fcollect(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_longlong_fcollect(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uchar_fcollect(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ushort_fcollect(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint_fcollect(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ulong_fcollect(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ulonglong_fcollect(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int8_fcollect(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int16_fcollect(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int32_fcollect(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int64_fcollect(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint8_fcollect(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint16_fcollect(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint32_fcollect(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint64_fcollect(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_size_fcollect(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ptrdiff_fcollect(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_collectmem(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems);
OXSHMEM_CALL int shmem_fcollectmem(shmem_team_t __team, void *__dest, const void *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uchar_and_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ushort_and_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint_and_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulong_and_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulonglong_and_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int8_and_reduce(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int16_and_reduce(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int32_and_reduce(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int64_and_reduce(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint8_and_reduce(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint16_and_reduce(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint32_and_reduce(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint64_and_reduce(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_size_and_reduce(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uchar_or_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ushort_or_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint_or_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulong_or_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulonglong_or_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int8_or_reduce(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int16_or_reduce(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int32_or_reduce(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int64_or_reduce(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint8_or_reduce(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint16_or_reduce(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint32_or_reduce(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint64_or_reduce(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_size_or_reduce(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uchar_xor_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ushort_xor_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint_xor_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulong_xor_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulonglong_xor_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int8_xor_reduce(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int16_xor_reduce(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int32_xor_reduce(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int64_xor_reduce(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint8_xor_reduce(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint16_xor_reduce(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint32_xor_reduce(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint64_xor_reduce(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_size_xor_reduce(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_char_max_reduce(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_schar_max_reduce(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_short_max_reduce(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int_max_reduce(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_long_max_reduce(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_longlong_max_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ptrdiff_max_reduce(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uchar_max_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ushort_max_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint_max_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulong_max_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulonglong_max_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int8_max_reduce(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int16_max_reduce(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int32_max_reduce(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int64_max_reduce(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint8_max_reduce(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint16_max_reduce(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint32_max_reduce(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint64_max_reduce(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_size_max_reduce(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_float_max_reduce(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_double_max_reduce(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_longdouble_max_reduce(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_char_min_reduce(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_schar_min_reduce(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_short_min_reduce(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int_min_reduce(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_long_min_reduce(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_longlong_min_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ptrdiff_min_reduce(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uchar_min_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ushort_min_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint_min_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulong_min_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulonglong_min_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int8_min_reduce(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int16_min_reduce(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int32_min_reduce(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int64_min_reduce(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint8_min_reduce(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint16_min_reduce(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint32_min_reduce(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint64_min_reduce(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_size_min_reduce(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_float_min_reduce(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_double_min_reduce(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_longdouble_min_reduce(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_char_sum_reduce(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_schar_sum_reduce(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_short_sum_reduce(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int_sum_reduce(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_long_sum_reduce(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_longlong_sum_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ptrdiff_sum_reduce(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uchar_sum_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ushort_sum_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint_sum_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulong_sum_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulonglong_sum_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int8_sum_reduce(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int16_sum_reduce(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int32_sum_reduce(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int64_sum_reduce(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint8_sum_reduce(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint16_sum_reduce(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint32_sum_reduce(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint64_sum_reduce(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_size_sum_reduce(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_float_sum_reduce(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_double_sum_reduce(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_longdouble_sum_reduce(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_complexd_sum_reduce(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_complexf_sum_reduce(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_char_prod_reduce(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_schar_prod_reduce(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_short_prod_reduce(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int_prod_reduce(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_long_prod_reduce(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_longlong_prod_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ptrdiff_prod_reduce(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uchar_prod_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ushort_prod_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint_prod_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulong_prod_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_ulonglong_prod_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int8_prod_reduce(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int16_prod_reduce(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int32_prod_reduce(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int64_prod_reduce(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint8_prod_reduce(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint16_prod_reduce(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint32_prod_reduce(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_uint64_prod_reduce(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_size_prod_reduce(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_float_prod_reduce(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_double_prod_reduce(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_longdouble_prod_reduce(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_complexd_prod_reduce(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_complexf_prod_reduce(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_char_sum_inscan(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_schar_sum_inscan(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_short_sum_inscan(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int_sum_inscan(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems);
OXSHMEM_CALL int shmem_long_sum_inscan(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_longlong_sum_inscan(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ptrdiff_sum_inscan(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uchar_sum_inscan(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ushort_sum_inscan(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint_sum_inscan(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ulong_sum_inscan(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ulonglong_sum_inscan(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int8_sum_inscan(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int16_sum_inscan(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int32_sum_inscan(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int64_sum_inscan(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint8_sum_inscan(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint16_sum_inscan(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint32_sum_inscan(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint64_sum_inscan(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_size_sum_inscan(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_float_sum_inscan(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems);
OXSHMEM_CALL int shmem_double_sum_inscan(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems);
OXSHMEM_CALL int shmem_longdouble_sum_inscan(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems);
OXSHMEM_CALL int shmem_complexd_sum_inscan(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nelems);
OXSHMEM_CALL int shmem_complexf_sum_inscan(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nelems);
OXSHMEM_CALL int shmem_char_sum_exscan(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_schar_sum_exscan(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_short_sum_exscan(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int_sum_exscan(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems);
OXSHMEM_CALL int shmem_long_sum_exscan(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_longlong_sum_exscan(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ptrdiff_sum_exscan(shmem_team_t __team, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uchar_sum_exscan(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ushort_sum_exscan(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint_sum_exscan(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ulong_sum_exscan(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_ulonglong_sum_exscan(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int8_sum_exscan(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int16_sum_exscan(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int32_sum_exscan(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_int64_sum_exscan(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint8_sum_exscan(shmem_team_t __team, uint8_t *__dest, const uint8_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint16_sum_exscan(shmem_team_t __team, uint16_t *__dest, const uint16_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint32_sum_exscan(shmem_team_t __team, uint32_t *__dest, const uint32_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_uint64_sum_exscan(shmem_team_t __team, uint64_t *__dest, const uint64_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_size_sum_exscan(shmem_team_t __team, size_t *__dest, const size_t *__source, size_t __nelems);
OXSHMEM_CALL int shmem_float_sum_exscan(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems);
OXSHMEM_CALL int shmem_double_sum_exscan(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems);
OXSHMEM_CALL int shmem_longdouble_sum_exscan(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems);
OXSHMEM_CALL int shmem_complexd_sum_exscan(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nelems);
OXSHMEM_CALL int shmem_complexf_sum_exscan(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nelems);

/* Waits and tests. */
OXSHMEM_CALL void shmem_int_wait_until(int *__ivar, int __cmp, int __cmp_value);
OXSHMEM_CALL void shmem_long_wait_until(long *__ivar, int __cmp, long __cmp_value);
OXSHMEM_CALL void shmem_longlong_wait_until(long long *__ivar, int __cmp, long long __cmp_value);
OXSHMEM_CALL void shmem_uint_wait_until(unsigned int *__ivar, int __cmp, unsigned int __cmp_value);
OXSHMEM_CALL void shmem_ulong_wait_until(unsigned long *__ivar, int __cmp, unsigned long __cmp_value);
OXSHMEM_CALL void shmem_ulonglong_wait_until(unsigned long long *__ivar, int __cmp, unsigned long long __cmp_value);
OXSHMEM_CALL void shmem_int32_wait_until(int32_t *__ivar, int __cmp, int32_t __cmp_value);
OXSHMEM_CALL void shmem_int64_wait_until(int64_t *__ivar, int __cmp, int64_t __cmp_value);
OXSHMEM_CALL void shmem_uint32_wait_until(uint32_t *__ivar, int __cmp, uint32_t __cmp_value);
OXSHMEM_CALL void shmem_uint64_wait_until(uint64_t *__ivar, int __cmp, uint64_t __cmp_value);
OXSHMEM_CALL void shmem_size_wait_until(size_t *__ivar, int __cmp, size_t __cmp_value);
OXSHMEM_CALL void shmem_ptrdiff_wait_until(ptrdiff_t *__ivar, int __cmp, ptrdiff_t __cmp_value);
OXSHMEM_CALL void shmem_int_wait_until_all(int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value);
OXSHMEM_CALL void shmem_long_wait_until_all(long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value);
OXSHMEM_CALL void shmem_longlong_wait_until_all(long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value);
OXSHMEM_CALL void shmem_uint_wait_until_all(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value);
OXSHMEM_CALL void shmem_ulong_wait_until_all(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value);
OXSHMEM_CALL void shmem_ulonglong_wait_until_all(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value);
OXSHMEM_CALL void shmem_int32_wait_until_all(int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, int32_t __cmp_value);
OXSHMEM_CALL void shmem_int64_wait_until_all(int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, int64_t __cmp_value);
OXSHMEM_CALL void shmem_uint32_wait_until_all(uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint32_t __cmp_value);
OXSHMEM_CALL void shmem_uint64_wait_until_all(uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint64_t __cmp_value);
OXSHMEM_CALL void shmem_size_wait_until_all(size_t *__ivars, size_t __nelems, const int *__status, int __cmp, size_t __cmp_value);
OXSHMEM_CALL void shmem_ptrdiff_wait_until_all(ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, ptrdiff_t __cmp_value);
OXSHMEM_CALL size_t shmem_int_wait_until_any(int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value);
OXSHMEM_CALL size_t shmem_long_wait_until_any(long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value);
OXSHMEM_CALL size_t shmem_longlong_wait_until_any(long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value);
OXSHMEM_CALL size_t shmem_uint_wait_until_any(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value);
OXSHMEM_CALL size_t shmem_ulong_wait_until_any(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value);
OXSHMEM_CALL size_t shmem_ulonglong_wait_until_any(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value);
OXSHMEM_CALL size_t shmem_int32_wait_until_any(int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, int32_t __cmp_value);
OXSHMEM_CALL size_t shmem_int64_wait_until_any(int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, int64_t __cmp_value);
OXSHMEM_CALL size_t shmem_uint32_wait_until_any(uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint32_t __cmp_value);
OXSHMEM_CALL size_t shmem_uint64_wait_until_any(uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint64_t __cmp_value);
OXSHMEM_CALL size_t shmem_size_wait_until_any(size_t *__ivars, size_t __nelems, const int *__status, int __cmp, size_t __cmp_value);
OXSHMEM_CALL size_t shmem_ptrdiff_wait_until_any(ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, ptrdiff_t __cmp_value);
OXSHMEM_CALL size_t shmem_int_wait_until_some(int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int __cmp_value);
OXSHMEM_CALL size_t shmem_long_wait_until_some(long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long __cmp_value);
OXSHMEM_CALL size_t shmem_longlong_wait_until_some(long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long long __cmp_value);
OXSHMEM_CALL size_t shmem_uint_wait_until_some(unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned int __cmp_value);
OXSHMEM_CALL size_t shmem_ulong_wait_until_some(unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long __cmp_value);
OXSHMEM_CALL size_t shmem_ulonglong_wait_until_some(unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long long __cmp_value);
OXSHMEM_CALL size_t shmem_int32_wait_until_some(int32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int32_t __cmp_value);
OXSHMEM_CALL size_t shmem_int64_wait_until_some(int64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int64_t __cmp_value);
OXSHMEM_CALL size_t shmem_uint32_wait_until_some(uint32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, uint32_t __cmp_value);
OXSHMEM_CALL size_t shmem_uint64_wait_until_some(uint64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, uint64_t __cmp_value);
OXSHMEM_CALL size_t shmem_size_wait_until_some(size_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, size_t __cmp_value);
OXSHMEM_CALL size_t shmem_ptrdiff_wait_until_some(ptrdiff_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, ptrdiff_t __cmp_value);
OXSHMEM_CALL void shmem_int_wait_until_all_vector(int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values);
OXSHMEM_CALL void shmem_long_wait_until_all_vector(long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values);
OXSHMEM_CALL void shmem_longlong_wait_until_all_vector(long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values);
OXSHMEM_CALL void shmem_uint_wait_until_all_vector(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values);
OXSHMEM_CALL void shmem_ulong_wait_until_all_vector(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values);
OXSHMEM_CALL void shmem_ulonglong_wait_until_all_vector(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values);
OXSHMEM_CALL void shmem_int32_wait_until_all_vector(int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int32_t *__cmp_values);
OXSHMEM_CALL void shmem_int64_wait_until_all_vector(int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int64_t *__cmp_values);
OXSHMEM_CALL void shmem_uint32_wait_until_all_vector(uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint32_t *__cmp_values);
OXSHMEM_CALL void shmem_uint64_wait_until_all_vector(uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint64_t *__cmp_values);
OXSHMEM_CALL void shmem_size_wait_until_all_vector(size_t *__ivars, size_t __nelems, const int *__status, int __cmp, const size_t *__cmp_values);
OXSHMEM_CALL void shmem_ptrdiff_wait_until_all_vector(ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, const ptrdiff_t *__cmp_values);
OXSHMEM_CALL size_t shmem_int_wait_until_any_vector(int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values);
OXSHMEM_CALL size_t shmem_long_wait_until_any_vector(long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values);
OXSHMEM_CALL size_t shmem_longlong_wait_until_any_vector(long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values);
OXSHMEM_CALL size_t shmem_uint_wait_until_any_vector(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values);
OXSHMEM_CALL size_t shmem_ulong_wait_until_any_vector(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values);
OXSHMEM_CALL size_t shmem_ulonglong_wait_until_any_vector(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values);
OXSHMEM_CALL size_t shmem_int32_wait_until_any_vector(int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int32_t *__cmp_values);
OXSHMEM_CALL size_t shmem_int64_wait_until_any_vector(int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int64_t *__cmp_values);
OXSHMEM_CALL size_t shmem_uint32_wait_until_any_vector(uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint32_t *__cmp_values);
OXSHMEM_CALL size_t shmem_uint64_wait_until_any_vector(uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint64_t *__cmp_values);
OXSHMEM_CALL size_t shmem_size_wait_until_any_vector(size_t *__ivars, size_t __nelems, const int *__status, int __cmp, const size_t *__cmp_values);
OXSHMEM_CALL size_t shmem_ptrdiff_wait_until_any_vector(ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, const ptrdiff_t *__cmp_values);
OXSHMEM_CALL size_t shmem_int_wait_until_some_vector(int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int *__cmp_values);
OXSHMEM_CALL size_t shmem_long_wait_until_some_vector(long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long *__cmp_values);
OXSHMEM_CALL size_t shmem_longlong_wait_until_some_vector(long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long long *__cmp_values);
OXSHMEM_CALL size_t shmem_uint_wait_until_some_vector(unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned int *__cmp_values);
OXSHMEM_CALL size_t shmem_ulong_wait_until_some_vector(unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long *__cmp_values);
OXSHMEM_CALL size_t shmem_ulonglong_wait_until_some_vector(unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long long *__cmp_values);
OXSHMEM_CALL size_t shmem_int32_wait_until_some_vector(int32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int32_t *__cmp_values);
OXSHMEM_CALL size_t shmem_int64_wait_until_some_vector(int64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int64_t *__cmp_values);
OXSHMEM_CALL size_t shmem_uint32_wait_until_some_vector(uint32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const uint32_t *__cmp_values);
OXSHMEM_CALL size_t shmem_uint64_wait_until_some_vector(uint64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const uint64_t *__cmp_values);
OXSHMEM_CALL size_t shmem_size_wait_until_some_vector(size_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const size_t *__cmp_values);
OXSHMEM_CALL size_t shmem_ptrdiff_wait_until_some_vector(ptrdiff_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const ptrdiff_t *__cmp_values);
OXSHMEM_CALL int shmem_int_test(int *__ivar, int __cmp, int __cmp_value);
OXSHMEM_CALL int shmem_long_test(long *__ivar, int __cmp, long __cmp_value);
OXSHMEM_CALL int shmem_longlong_test(long long *__ivar, int __cmp, long long __cmp_value);
OXSHMEM_CALL int shmem_uint_test(unsigned int *__ivar, int __cmp, unsigned int __cmp_value);
OXSHMEM_CALL int shmem_ulong_test(unsigned long *__ivar, int __cmp, unsigned long __cmp_value);
OXSHMEM_CALL int shmem_ulonglong_test(unsigned long long *__ivar, int __cmp, unsigned long long __cmp_value);
OXSHMEM_CALL int shmem_int32_test(int32_t *__ivar, int __cmp, int32_t __cmp_value);
OXSHMEM_CALL int shmem_int64_test(int64_t *__ivar, int __cmp, int64_t __cmp_value);
OXSHMEM_CALL int shmem_uint32_test(uint32_t *__ivar, int __cmp, uint32_t __cmp_value);
OXSHMEM_CALL int shmem_uint64_test(uint64_t *__ivar, int __cmp, uint64_t __cmp_value);
OXSHMEM_CALL int shmem_size_test(size_t *__ivar, int __cmp, size_t __cmp_value);
OXSHMEM_CALL int shmem_ptrdiff_test(ptrdiff_t *__ivar, int __cmp, ptrdiff_t __cmp_value);
OXSHMEM_CALL int shmem_int_test_all(int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value);
OXSHMEM_CALL int shmem_long_test_all(long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value);
OXSHMEM_CALL int shmem_longlong_test_all(long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value);
OXSHMEM_CALL int shmem_uint_test_all(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value);
OXSHMEM_CALL int shmem_ulong_test_all(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value);
OXSHMEM_CALL int shmem_ulonglong_test_all(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value);
OXSHMEM_CALL int shmem_int32_test_all(int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, int32_t __cmp_value);
OXSHMEM_CALL int shmem_int64_test_all(int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, int64_t __cmp_value);
OXSHMEM_CALL int shmem_uint32_test_all(uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint32_t __cmp_value);
OXSHMEM_CALL int shmem_uint64_test_all(uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint64_t __cmp_value);
OXSHMEM_CALL int shmem_size_test_all(size_t *__ivars, size_t __nelems, const int *__status, int __cmp, size_t __cmp_value);
OXSHMEM_CALL int shmem_ptrdiff_test_all(ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, ptrdiff_t __cmp_value);
OXSHMEM_CALL size_t shmem_int_test_any(int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value);
OXSHMEM_CALL size_t shmem_long_test_any(long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value);
OXSHMEM_CALL size_t shmem_longlong_test_any(long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value);
OXSHMEM_CALL size_t shmem_uint_test_any(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value);
OXSHMEM_CALL size_t shmem_ulong_test_any(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value);
OXSHMEM_CALL size_t shmem_ulonglong_test_any(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value);
OXSHMEM_CALL size_t shmem_int32_test_any(int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, int32_t __cmp_value);
OXSHMEM_CALL size_t shmem_int64_test_any(int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, int64_t __cmp_value);
OXSHMEM_CALL size_t shmem_uint32_test_any(uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint32_t __cmp_value);
OXSHMEM_CALL size_t shmem_uint64_test_any(uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint64_t __cmp_value);
OXSHMEM_CALL size_t shmem_size_test_any(size_t *__ivars, size_t __nelems, const int *__status, int __cmp, size_t __cmp_value);
OXSHMEM_CALL size_t shmem_ptrdiff_test_any(ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, ptrdiff_t __cmp_value);
OXSHMEM_CALL size_t shmem_int_test_some(int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int __cmp_value);
OXSHMEM_CALL size_t shmem_long_test_some(long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long __cmp_value);
OXSHMEM_CALL size_t shmem_longlong_test_some(long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long long __cmp_value);
OXSHMEM_CALL size_t shmem_uint_test_some(unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned int __cmp_value);
OXSHMEM_CALL size_t shmem_ulong_test_some(unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long __cmp_value);
OXSHMEM_CALL size_t shmem_ulonglong_test_some(unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long long __cmp_value);
OXSHMEM_CALL size_t shmem_int32_test_some(int32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int32_t __cmp_value);
OXSHMEM_CALL size_t shmem_int64_test_some(int64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int64_t __cmp_value);
OXSHMEM_CALL size_t shmem_uint32_test_some(uint32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, uint32_t __cmp_value);
OXSHMEM_CALL size_t shmem_uint64_test_some(uint64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, uint64_t __cmp_value);
OXSHMEM_CALL size_t shmem_size_test_some(size_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, size_t __cmp_value);
OXSHMEM_CALL size_t shmem_ptrdiff_test_some(ptrdiff_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, ptrdiff_t __cmp_value);
OXSHMEM_CALL int shmem_int_test_all_vector(int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values);
OXSHMEM_CALL int shmem_long_test_all_vector(long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values);
OXSHMEM_CALL int shmem_longlong_test_all_vector(long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values);
OXSHMEM_CALL int shmem_uint_test_all_vector(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values);
OXSHMEM_CALL int shmem_ulong_test_all_vector(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values);
OXSHMEM_CALL int shmem_ulonglong_test_all_vector(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values);
OXSHMEM_CALL int shmem_int32_test_all_vector(int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int32_t *__cmp_values);
OXSHMEM_CALL int shmem_int64_test_all_vector(int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int64_t *__cmp_values);
OXSHMEM_CALL int shmem_uint32_test_all_vector(uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint32_t *__cmp_values);
OXSHMEM_CALL int shmem_uint64_test_all_vector(uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint64_t *__cmp_values);
OXSHMEM_CALL int shmem_size_test_all_vector(size_t *__ivars, size_t __nelems, const int *__status, int __cmp, const size_t *__cmp_values);
OXSHMEM_CALL int shmem_ptrdiff_test_all_vector(ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, const ptrdiff_t *__cmp_values);
OXSHMEM_CALL size_t shmem_int_test_any_vector(int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values);
OXSHMEM_CALL size_t shmem_long_test_any_vector(long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values);
OXSHMEM_CALL size_t shmem_longlong_test_any_vector(long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values);
OXSHMEM_CALL size_t shmem_uint_test_any_vector(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values);
OXSHMEM_CALL size_t shmem_ulong_test_any_vector(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values);
OXSHMEM_CALL size_t shmem_ulonglong_test_any_vector(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values);
OXSHMEM_CALL size_t shmem_int32_test_any_vector(int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int32_t *__cmp_values);
OXSHMEM_CALL size_t shmem_int64_test_any_vector(int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int64_t *__cmp_values);
OXSHMEM_CALL size_t shmem_uint32_test_any_vector(uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint32_t *__cmp_values);
OXSHMEM_CALL size_t shmem_uint64_test_any_vector(uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint64_t *__cmp_values);
OXSHMEM_CALL size_t shmem_size_test_any_vector(size_t *__ivars, size_t __nelems, const int *__status, int __cmp, const size_t *__cmp_values);
OXSHMEM_CALL size_t shmem_ptrdiff_test_any_vector(ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, const ptrdiff_t *__cmp_values);
OXSHMEM_CALL size_t shmem_int_test_some_vector(int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int *__cmp_values);
OXSHMEM_CALL size_t shmem_long_test_some_vector(long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long *__cmp_values);
OXSHMEM_CALL size_t shmem_longlong_test_some_vector(long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long long *__cmp_values);
OXSHMEM_CALL size_t shmem_uint_test_some_vector(unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned int *__cmp_values);
OXSHMEM_CALL size_t shmem_ulong_test_some_vector(unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long *__cmp_values);
OXSHMEM_CALL size_t shmem_ulonglong_test_some_vector(unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long long *__cmp_values);
OXSHMEM_CALL size_t shmem_int32_test_some_vector(int32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int32_t *__cmp_values);
OXSHMEM_CALL size_t shmem_int64_test_some_vector(int64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int64_t *__cmp_values);
OXSHMEM_CALL size_t shmem_uint32_test_some_vector(uint32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const uint32_t *__cmp_values);
OXSHMEM_CALL size_t shmem_uint64_test_some_vector(uint64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const uint64_t *__cmp_values);
OXSHMEM_CALL size_t shmem_size_test_some_vector(size_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const size_t *__cmp_values);
OXSHMEM_CALL size_t shmem_ptrdiff_test_some_vector(ptrdiff_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const ptrdiff_t *__cmp_values);
OXSHMEM_CALL uint64_t shmem_signal_wait_until(uint64_t *__sig_addr, int __cmp, uint64_t __cmp_value);

/* Ordering. */
OXSHMEM_CALL void shmem_fence(void);
OXSHMEM_CALL void shmem_ctx_fence(shmem_ctx_t __ctx);
OXSHMEM_CALL void shmem_quiet(void);
OXSHMEM_CALL void shmem_ctx_quiet(shmem_ctx_t __ctx);
OXSHMEM_CALL void shmem_pe_quiet(const int *__target_pes, size_t __npes);
OXSHMEM_CALL void shmem_ctx_pe_quiet(shmem_ctx_t __ctx, const int *__target_pes, size_t __npes);

/* Locks. */
OXSHMEM_CALL void shmem_clear_lock(long *__lock);
OXSHMEM_CALL void shmem_set_lock(long *__lock);
OXSHMEM_CALL int shmem_test_lock(long *__lock);

/* Profiling. */
OXSHMEM_CALL void shmem_pcontrol(int __level, ...);

/* Set-up and queries (deprecated). */
OXSHMEM_CALL void start_pes(int __npes);
OXSHMEM_CALL int _my_pe(void);
OXSHMEM_CALL int _num_pes(void);

/* The symmetric heap (deprecated). */
OXSHMEM_CALL void *shmalloc(size_t __size);
OXSHMEM_CALL void shfree(void *__ptr);
OXSHMEM_CALL void *shrealloc(void *__ptr, size_t __size);
OXSHMEM_CALL void *shmemalign(size_t __alignment, size_t __size);

/* Atomics (deprecated). */
OXSHMEM_CALL float shmem_float_fetch(const float *__source, int __pe);
OXSHMEM_CALL double shmem_double_fetch(const double *__source, int __pe);
OXSHMEM_CALL int shmem_int_fetch(const int *__source, int __pe);
OXSHMEM_CALL long shmem_long_fetch(const long *__source, int __pe);
OXSHMEM_CALL long long shmem_longlong_fetch(const long long *__source, int __pe);
OXSHMEM_CALL void shmem_float_set(float *__dest, float __value, int __pe);
OXSHMEM_CALL void shmem_double_set(double *__dest, double __value, int __pe);
OXSHMEM_CALL void shmem_int_set(int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_long_set(long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_longlong_set(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL int shmem_int_cswap(int *__dest, int __cond, int __value, int __pe);
OXSHMEM_CALL long shmem_long_cswap(long *__dest, long __cond, long __value, int __pe);
OXSHMEM_CALL long long shmem_longlong_cswap(long long *__dest, long long __cond, long long __value, int __pe);
OXSHMEM_CALL float shmem_float_swap(float *__dest, float __value, int __pe);
OXSHMEM_CALL double shmem_double_swap(double *__dest, double __value, int __pe);
OXSHMEM_CALL int shmem_int_swap(int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmem_long_swap(long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmem_longlong_swap(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL int shmem_int_finc(int *__dest, int __pe);
OXSHMEM_CALL long shmem_long_finc(long *__dest, int __pe);
OXSHMEM_CALL long long shmem_longlong_finc(long long *__dest, int __pe);
OXSHMEM_CALL void shmem_int_inc(int *__dest, int __pe);
OXSHMEM_CALL void shmem_long_inc(long *__dest, int __pe);
OXSHMEM_CALL void shmem_longlong_inc(long long *__dest, int __pe);
OXSHMEM_CALL int shmem_int_fadd(int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmem_long_fadd(long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmem_longlong_fadd(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_int_add(int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_long_add(long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_longlong_add(long long *__dest, long long __value, int __pe);

/* Collectives (deprecated). */
OXSHMEM_CALL void shmem_barrier(int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL void shmem_sync(int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL void shmem_alltoall32(void *__dest, const void *__source, size_t __nelems, int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL void shmem_alltoall64(void *__dest, const void *__source, size_t __nelems, int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL void shmem_alltoalls32(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL void shmem_alltoalls64(void *__dest, const void *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL void shmem_broadcast32(void *__dest, const void *__source, size_t __nelems, int __PE_root, int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL void shmem_broadcast64(void *__dest, const void *__source, size_t __nelems, int __PE_root, int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL void shmem_collect32(void *__dest, const void *__source, size_t __nelems, int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL void shmem_collect64(void *__dest, const void *__source, size_t __nelems, int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL void shmem_fcollect32(void *__dest, const void *__source, size_t __nelems, int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL void shmem_fcollect64(void *__dest, const void *__source, size_t __nelems, int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);
OXSHMEM_CALL void shmem_short_and_to_all(short *__dest, const short *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, short *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_int_and_to_all(int *__dest, const int *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_long_and_to_all(long *__dest, const long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_longlong_and_to_all(long long *__dest, const long long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_short_or_to_all(short *__dest, const short *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, short *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_int_or_to_all(int *__dest, const int *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_long_or_to_all(long *__dest, const long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_longlong_or_to_all(long long *__dest, const long long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_short_xor_to_all(short *__dest, const short *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, short *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_int_xor_to_all(int *__dest, const int *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_long_xor_to_all(long *__dest, const long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_longlong_xor_to_all(long long *__dest, const long long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_short_max_to_all(short *__dest, const short *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, short *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_int_max_to_all(int *__dest, const int *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_long_max_to_all(long *__dest, const long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_longlong_max_to_all(long long *__dest, const long long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_float_max_to_all(float *__dest, const float *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, float *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_double_max_to_all(double *__dest, const double *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, double *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_longdouble_max_to_all(long double *__dest, const long double *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long double *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_short_min_to_all(short *__dest, const short *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, short *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_int_min_to_all(int *__dest, const int *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_long_min_to_all(long *__dest, const long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_longlong_min_to_all(long long *__dest, const long long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_float_min_to_all(float *__dest, const float *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, float *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_double_min_to_all(double *__dest, const double *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, double *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_longdouble_min_to_all(long double *__dest, const long double *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long double *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_short_sum_to_all(short *__dest, const short *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, short *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_int_sum_to_all(int *__dest, const int *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_long_sum_to_all(long *__dest, const long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_longlong_sum_to_all(long long *__dest, const long long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_float_sum_to_all(float *__dest, const float *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, float *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_double_sum_to_all(double *__dest, const double *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, double *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_longdouble_sum_to_all(long double *__dest, const long double *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long double *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_complexd_sum_to_all(oxshmem_complexd *__dest, const oxshmem_complexd *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, oxshmem_complexd *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_complexf_sum_to_all(oxshmem_complexf *__dest, const oxshmem_complexf *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, oxshmem_complexf *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_short_prod_to_all(short *__dest, const short *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, short *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_int_prod_to_all(int *__dest, const int *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, int *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_long_prod_to_all(long *__dest, const long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_longlong_prod_to_all(long long *__dest, const long long *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long long *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_float_prod_to_all(float *__dest, const float *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, float *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_double_prod_to_all(double *__dest, const double *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, double *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_longdouble_prod_to_all(long double *__dest, const long double *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, long double *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_complexd_prod_to_all(oxshmem_complexd *__dest, const oxshmem_complexd *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, oxshmem_complexd *__pWrk, long *__pSync);
OXSHMEM_CALL void shmem_complexf_prod_to_all(oxshmem_complexf *__dest, const oxshmem_complexf *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, oxshmem_complexf *__pWrk, long *__pSync);

/* Waits and tests (deprecated). */
OXSHMEM_CALL void shmem_short_wait_until(short *__ivar, int __cmp, short __cmp_value);
OXSHMEM_CALL void shmem_ushort_wait_until(unsigned short *__ivar, int __cmp, unsigned short __cmp_value);
OXSHMEM_CALL void shmem_wait_until(long *__ivar, int __cmp, long __cmp_value);
OXSHMEM_CALL void shmem_wait(long *__ivar, long __cmp_value);
OXSHMEM_CALL void shmem_short_wait(short *__ivar, short __cmp_value);
OXSHMEM_CALL void shmem_int_wait(int *__ivar, int __cmp_value);
OXSHMEM_CALL void shmem_long_wait(long *__ivar, long __cmp_value);
OXSHMEM_CALL void shmem_longlong_wait(long long *__ivar, long long __cmp_value);
OXSHMEM_CALL int shmem_short_test(short *__ivar, int __cmp, short __cmp_value);
OXSHMEM_CALL int shmem_ushort_test(unsigned short *__ivar, int __cmp, unsigned short __cmp_value);
OXSHMEM_CALL void shmem_short_wait_until_all(short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value);
OXSHMEM_CALL size_t shmem_short_wait_until_any(short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value);
OXSHMEM_CALL size_t shmem_short_wait_until_some(short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, short __cmp_value);
OXSHMEM_CALL void shmem_short_wait_until_all_vector(short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values);
OXSHMEM_CALL size_t shmem_short_wait_until_any_vector(short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values);
OXSHMEM_CALL size_t shmem_short_wait_until_some_vector(short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const short *__cmp_values);
OXSHMEM_CALL int shmem_short_test_all(short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value);
OXSHMEM_CALL size_t shmem_short_test_any(short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value);
OXSHMEM_CALL size_t shmem_short_test_some(short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, short __cmp_value);
OXSHMEM_CALL int shmem_short_test_all_vector(short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values);
OXSHMEM_CALL size_t shmem_short_test_any_vector(short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values);
OXSHMEM_CALL size_t shmem_short_test_some_vector(short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const short *__cmp_values);
OXSHMEM_CALL void shmem_ushort_wait_until_all(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value);
OXSHMEM_CALL size_t shmem_ushort_wait_until_any(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value);
OXSHMEM_CALL size_t shmem_ushort_wait_until_some(unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned short __cmp_value);
OXSHMEM_CALL void shmem_ushort_wait_until_all_vector(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values);
OXSHMEM_CALL size_t shmem_ushort_wait_until_any_vector(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values);
OXSHMEM_CALL size_t shmem_ushort_wait_until_some_vector(unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned short *__cmp_values);
OXSHMEM_CALL int shmem_ushort_test_all(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value);
OXSHMEM_CALL size_t shmem_ushort_test_any(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value);
OXSHMEM_CALL size_t shmem_ushort_test_some(unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned short __cmp_value);
OXSHMEM_CALL int shmem_ushort_test_all_vector(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values);
OXSHMEM_CALL size_t shmem_ushort_test_any_vector(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values);
OXSHMEM_CALL size_t shmem_ushort_test_some_vector(unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned short *__cmp_values);

/* Bitwise atomics on signed types, as in Open MPI. */
OXSHMEM_CALL void shmem_int_atomic_and(int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_long_atomic_and(long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_longlong_atomic_and(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int_atomic_and(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_long_atomic_and(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_atomic_and(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL int shmem_int_atomic_fetch_and(int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmem_long_atomic_fetch_and(long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmem_longlong_atomic_fetch_and(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL int shmem_ctx_int_atomic_fetch_and(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmem_ctx_long_atomic_fetch_and(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmem_ctx_longlong_atomic_fetch_and(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_int_atomic_or(int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_long_atomic_or(long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_longlong_atomic_or(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int_atomic_or(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_long_atomic_or(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_atomic_or(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL int shmem_int_atomic_fetch_or(int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmem_long_atomic_fetch_or(long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmem_longlong_atomic_fetch_or(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL int shmem_ctx_int_atomic_fetch_or(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmem_ctx_long_atomic_fetch_or(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmem_ctx_longlong_atomic_fetch_or(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_int_atomic_xor(int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_long_atomic_xor(long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_longlong_atomic_xor(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_int_atomic_xor(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL void shmem_ctx_long_atomic_xor(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL void shmem_ctx_longlong_atomic_xor(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);
OXSHMEM_CALL int shmem_int_atomic_fetch_xor(int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmem_long_atomic_fetch_xor(long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmem_longlong_atomic_fetch_xor(long long *__dest, long long __value, int __pe);
OXSHMEM_CALL int shmem_ctx_int_atomic_fetch_xor(shmem_ctx_t __ctx, int *__dest, int __value, int __pe);
OXSHMEM_CALL long shmem_ctx_long_atomic_fetch_xor(shmem_ctx_t __ctx, long *__dest, long __value, int __pe);
OXSHMEM_CALL long long shmem_ctx_longlong_atomic_fetch_xor(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe);

/* Bitwise reductions on signed types, as in Open MPI and Sandia OpenSHMEM. */
OXSHMEM_CALL int shmem_short_and_reduce(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int_and_reduce(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_long_and_reduce(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_longlong_and_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_short_or_reduce(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int_or_reduce(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_long_or_reduce(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_longlong_or_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_short_xor_reduce(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_int_xor_reduce(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_long_xor_reduce(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce);
OXSHMEM_CALL int shmem_longlong_xor_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce);

/* SGI's name for shmem_long_atomic_swap. */
OXSHMEM_CALL long shmem_swap(long *__dest, long __value, int __pe);

/* What shmem_sync on an active set becomes in Open MPI 5. As there, it also completes puts. */
OXSHMEM_CALL void shmem_sync_deprecated(int __PE_start, int __logPE_stride, int __PE_size, long *__pSync);

/* The cache routines that OpenSHMEM 1.5 removed. Caches are coherent, so they do nothing. */
OXSHMEM_CALL void shmem_clear_cache_inv(void);
OXSHMEM_CALL void shmem_set_cache_inv(void);
OXSHMEM_CALL void shmem_clear_cache_line_inv(void *__dest);
OXSHMEM_CALL void shmem_set_cache_line_inv(void *__dest);
OXSHMEM_CALL void shmem_udcflush(void);
OXSHMEM_CALL void shmem_udcflush_line(void *__dest);

/* With SHMEMX_INLINE, an optimizing compiler may reach a neighbour without calling the library.
 *
 * These are GNU inline definitions: they emit no function, so a routine's address, and every call
 * that the compiler does not inline, is the library's. */
#if defined SHMEMX_INLINE && defined __GNUC__ && !defined __NO_INLINE__ && !defined __CUDACC__ && \
    !defined __HIP__
#define OXSHMEM_INLINED

/* A lookup fails whenever the library has to see the call. A later library that needs another
 * layout keeps this one, and lets every lookup fail. */
struct oxshmem_window {
    uintptr_t __base, __span, __word_span;
    const uintptr_t *__table; /* 0 for a PE that is not mapped */
};
struct oxshmem_gate {
    size_t __n_pes, __me;
    struct oxshmem_window __heap, __statics;
    uintptr_t __contexts[256]; /* handles less 1, of contexts that number PEs as the world does */
};
extern const struct oxshmem_gate *const oxshmem_gate_v1 __attribute__((__visibility__("default")));

#define OXSHMEM_INLINE extern __inline__ __attribute__((__gnu_inline__))
#define OXSHMEM_LIKELY(condition) __builtin_expect(!!(condition), 1)
/* The compiler must treat an inlined access as it treats a call: it moves no access across. */
#define OXSHMEM_BARRIER __asm__ __volatile__("" : : : "memory")
#define OXSHMEM_HIDE(pointer) __asm__("" : "+r"(pointer))
/* The library's routine. A direct call would be taken for recursion. A barrier follows each call, so
 * that it is neither a tail call nor merged with another, and the tools find its line. */
#define OXSHMEM_LIBRARY(result, parameters, name) \
    __extension__({ \
        result(*__routine) parameters = name; \
        OXSHMEM_HIDE(__routine); \
        __routine; \
    })

#define OXSHMEM_IS_WORLD(ctx) \
    ((uintptr_t)(ctx) == 1 || oxshmem_gate_v1->__contexts[(uintptr_t)(ctx) / 16 % 256] == (uintptr_t)(ctx) - 1)

#define OXSHMEM_IN(window, span, address, bytes) \
    (__offset = (uintptr_t)(address) - oxshmem_gate_v1->window.__base, \
     __table = oxshmem_gate_v1->window.__table, \
     __offset < oxshmem_gate_v1->window.span && (bytes) <= oxshmem_gate_v1->window.span - __offset)

/* Runs the last argument if `valid` and the gate has the bytes at `address` on `__pe`. They are then
 * at `__there`. A scalar needs no length: a span ends 16 bytes before its memory does. */
#define OXSHMEM_DIRECTLY(valid, span, address, bytes, ...) \
    uintptr_t __offset; \
    const uintptr_t *__table; \
    size_t __bytes = (bytes); \
    OXSHMEM_BARRIER; \
    if (OXSHMEM_LIKELY(valid) && \
        OXSHMEM_LIKELY(OXSHMEM_IN(__heap, span, address, __bytes) || \
                       OXSHMEM_IN(__statics, span, address, __bytes)) && \
        OXSHMEM_LIKELY((unsigned)__pe < oxshmem_gate_v1->__n_pes) && \
        OXSHMEM_LIKELY(__table[(unsigned)__pe] != 0)) { \
        void *__there = (void *)(__table[(unsigned)__pe] + __offset); \
        __VA_ARGS__ \
    }

/* Moves a value in one access on each side, at any alignment. */
#define OXSHMEM_MOVE(type, to, from) \
    { \
        typedef type __attribute__((__may_alias__, __aligned__(1))) __any; \
        *(volatile __any *)(to) = *(const volatile __any *)(from); \
    }

#define OXSHMEM_P(valid, type) \
    OXSHMEM_DIRECTLY(valid, __span, __dest, 0, \
        typedef type __attribute__((__may_alias__, __aligned__(1))) __any; \
        *(volatile __any *)__there = __value; \
        OXSHMEM_BARRIER; \
        return;)

#define OXSHMEM_G(valid, type) \
    OXSHMEM_DIRECTLY(valid, __span, __source, 0, \
        typedef type __attribute__((__may_alias__, __aligned__(1))) __any; \
        type __found = *(const volatile __any *)__there; \
        OXSHMEM_BARRIER; \
        return __found;)

/* memmove may store a short word twice, which could undo its reader's answer. Long copies are the
 * library's, which knows the processor. `local` is hidden, or a compiler warns of sizes that are
 * never chosen. */
typedef uint64_t oxshmem_pair __attribute__((__vector_size__(16)));
#define OXSHMEM_COPY(valid, size, remote, local, to, from) \
    OXSHMEM_DIRECTLY((valid) && (local) && __nelems <= 65536 / (size), __span, remote, __nelems * (size), \
        OXSHMEM_HIDE(local); \
        if (__bytes == 8) OXSHMEM_MOVE(uint64_t, to, from) \
        else if (__bytes == 4) OXSHMEM_MOVE(uint32_t, to, from) \
        else if (__bytes == 16) OXSHMEM_MOVE(oxshmem_pair, to, from) \
        else __builtin_memmove(to, from, __bytes); \
        OXSHMEM_BARRIER; \
        return;)
#define OXSHMEM_PUT(valid, size) OXSHMEM_COPY(valid, size, __dest, __source, __there, __source)
#define OXSHMEM_GET(valid, size) OXSHMEM_COPY(valid, size, __source, __dest, __dest, __there)

/* As in the library, every write releases and every read acquires. `apply` sets `__old` if
 * `finish` needs it. */
#define OXSHMEM_ATOMIC(valid, type, address, apply, finish) \
    OXSHMEM_DIRECTLY((valid) && (uintptr_t)(address) % sizeof(type) == 0, __word_span, address, 0, \
        type *__word = (type *)__there; \
        type __old __attribute__((__unused__)); \
        apply; \
        OXSHMEM_BARRIER; \
        finish;)

#define OXSHMEM_DELIVER(type) \
    typedef type __attribute__((__may_alias__, __aligned__(1))) __any; \
    *(__any *)__fetch = __old; \
    OXSHMEM_BARRIER; \
    return

#define OXSHMEM_QUERY(member) \
    if (OXSHMEM_LIKELY(oxshmem_gate_v1->__n_pes != 0)) return (int)oxshmem_gate_v1->member;

OXSHMEM_INLINE int shmem_my_pe(void) { OXSHMEM_QUERY(__me) { int __result = OXSHMEM_LIBRARY(int, (void), shmem_my_pe)(); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_n_pes(void) { OXSHMEM_QUERY(__n_pes) { int __result = OXSHMEM_LIBRARY(int, (void), shmem_n_pes)(); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_float_put(float *__dest, const float *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(float)) OXSHMEM_LIBRARY(void, (float *, const float *, size_t, int), shmem_float_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_double_put(double *__dest, const double *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(double)) OXSHMEM_LIBRARY(void, (double *, const double *, size_t, int), shmem_double_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longdouble_put(long double *__dest, const long double *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(long double)) OXSHMEM_LIBRARY(void, (long double *, const long double *, size_t, int), shmem_longdouble_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_char_put(char *__dest, const char *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(char)) OXSHMEM_LIBRARY(void, (char *, const char *, size_t, int), shmem_char_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_schar_put(signed char *__dest, const signed char *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(signed char)) OXSHMEM_LIBRARY(void, (signed char *, const signed char *, size_t, int), shmem_schar_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_short_put(short *__dest, const short *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(short)) OXSHMEM_LIBRARY(void, (short *, const short *, size_t, int), shmem_short_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_put(int *__dest, const int *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(int)) OXSHMEM_LIBRARY(void, (int *, const int *, size_t, int), shmem_int_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_put(long *__dest, const long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(long)) OXSHMEM_LIBRARY(void, (long *, const long *, size_t, int), shmem_long_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_put(long long *__dest, const long long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(long long)) OXSHMEM_LIBRARY(void, (long long *, const long long *, size_t, int), shmem_longlong_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uchar_put(unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(unsigned char)) OXSHMEM_LIBRARY(void, (unsigned char *, const unsigned char *, size_t, int), shmem_uchar_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ushort_put(unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(unsigned short)) OXSHMEM_LIBRARY(void, (unsigned short *, const unsigned short *, size_t, int), shmem_ushort_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_put(unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(unsigned int)) OXSHMEM_LIBRARY(void, (unsigned int *, const unsigned int *, size_t, int), shmem_uint_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_put(unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(unsigned long)) OXSHMEM_LIBRARY(void, (unsigned long *, const unsigned long *, size_t, int), shmem_ulong_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_put(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(unsigned long long)) OXSHMEM_LIBRARY(void, (unsigned long long *, const unsigned long long *, size_t, int), shmem_ulonglong_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int8_put(int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(int8_t)) OXSHMEM_LIBRARY(void, (int8_t *, const int8_t *, size_t, int), shmem_int8_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int16_put(int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(int16_t)) OXSHMEM_LIBRARY(void, (int16_t *, const int16_t *, size_t, int), shmem_int16_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_put(int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(int32_t)) OXSHMEM_LIBRARY(void, (int32_t *, const int32_t *, size_t, int), shmem_int32_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_put(int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(int64_t)) OXSHMEM_LIBRARY(void, (int64_t *, const int64_t *, size_t, int), shmem_int64_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint8_put(uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(uint8_t)) OXSHMEM_LIBRARY(void, (uint8_t *, const uint8_t *, size_t, int), shmem_uint8_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint16_put(uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(uint16_t)) OXSHMEM_LIBRARY(void, (uint16_t *, const uint16_t *, size_t, int), shmem_uint16_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_put(uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(uint32_t)) OXSHMEM_LIBRARY(void, (uint32_t *, const uint32_t *, size_t, int), shmem_uint32_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_put(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(uint64_t)) OXSHMEM_LIBRARY(void, (uint64_t *, const uint64_t *, size_t, int), shmem_uint64_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_put(size_t *__dest, const size_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(size_t)) OXSHMEM_LIBRARY(void, (size_t *, const size_t *, size_t, int), shmem_size_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_put(ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(ptrdiff_t)) OXSHMEM_LIBRARY(void, (ptrdiff_t *, const ptrdiff_t *, size_t, int), shmem_ptrdiff_put)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_float_put(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(float)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, float *, const float *, size_t, int), shmem_ctx_float_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_double_put(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(double)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, double *, const double *, size_t, int), shmem_ctx_double_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longdouble_put(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(long double)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long double *, const long double *, size_t, int), shmem_ctx_longdouble_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_char_put(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(char)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, char *, const char *, size_t, int), shmem_ctx_char_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_schar_put(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(signed char)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, signed char *, const signed char *, size_t, int), shmem_ctx_schar_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_short_put(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(short)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, short *, const short *, size_t, int), shmem_ctx_short_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_put(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, const int *, size_t, int), shmem_ctx_int_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_put(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, const long *, size_t, int), shmem_ctx_long_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_put(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, const long long *, size_t, int), shmem_ctx_longlong_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uchar_put(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned char)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned char *, const unsigned char *, size_t, int), shmem_ctx_uchar_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ushort_put(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned short)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned short *, const unsigned short *, size_t, int), shmem_ctx_ushort_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_put(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, const unsigned int *, size_t, int), shmem_ctx_uint_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_put(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, const unsigned long *, size_t, int), shmem_ctx_ulong_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_put(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, const unsigned long long *, size_t, int), shmem_ctx_ulonglong_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int8_put(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(int8_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int8_t *, const int8_t *, size_t, int), shmem_ctx_int8_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int16_put(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(int16_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int16_t *, const int16_t *, size_t, int), shmem_ctx_int16_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_put(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(int32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, const int32_t *, size_t, int), shmem_ctx_int32_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_put(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(int64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, const int64_t *, size_t, int), shmem_ctx_int64_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint8_put(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(uint8_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint8_t *, const uint8_t *, size_t, int), shmem_ctx_uint8_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint16_put(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(uint16_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint16_t *, const uint16_t *, size_t, int), shmem_ctx_uint16_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_put(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(uint32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, const uint32_t *, size_t, int), shmem_ctx_uint32_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_put(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(uint64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, const uint64_t *, size_t, int), shmem_ctx_uint64_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_put(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(size_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, const size_t *, size_t, int), shmem_ctx_size_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_put(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(ptrdiff_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, const ptrdiff_t *, size_t, int), shmem_ctx_ptrdiff_put)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_put8(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, 1) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_put8)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_put16(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, 2) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_put16)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_put32(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, 4) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_put32)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_put64(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, 8) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_put64)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_put128(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, 16) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_put128)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_put8(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), 1) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_put8)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_put16(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), 2) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_put16)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_put32(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), 4) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_put32)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_put64(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), 8) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_put64)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_put128(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), 16) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_put128)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_putmem(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, 1) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_putmem)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_putmem(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), 1) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_putmem)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_float_p(float *__dest, float __value, int __pe) { OXSHMEM_P(1, float) OXSHMEM_LIBRARY(void, (float *, float, int), shmem_float_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_double_p(double *__dest, double __value, int __pe) { OXSHMEM_P(1, double) OXSHMEM_LIBRARY(void, (double *, double, int), shmem_double_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_char_p(char *__dest, char __value, int __pe) { OXSHMEM_P(1, char) OXSHMEM_LIBRARY(void, (char *, char, int), shmem_char_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_schar_p(signed char *__dest, signed char __value, int __pe) { OXSHMEM_P(1, signed char) OXSHMEM_LIBRARY(void, (signed char *, signed char, int), shmem_schar_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_short_p(short *__dest, short __value, int __pe) { OXSHMEM_P(1, short) OXSHMEM_LIBRARY(void, (short *, short, int), shmem_short_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_p(int *__dest, int __value, int __pe) { OXSHMEM_P(1, int) OXSHMEM_LIBRARY(void, (int *, int, int), shmem_int_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_p(long *__dest, long __value, int __pe) { OXSHMEM_P(1, long) OXSHMEM_LIBRARY(void, (long *, long, int), shmem_long_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_p(long long *__dest, long long __value, int __pe) { OXSHMEM_P(1, long long) OXSHMEM_LIBRARY(void, (long long *, long long, int), shmem_longlong_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uchar_p(unsigned char *__dest, unsigned char __value, int __pe) { OXSHMEM_P(1, unsigned char) OXSHMEM_LIBRARY(void, (unsigned char *, unsigned char, int), shmem_uchar_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ushort_p(unsigned short *__dest, unsigned short __value, int __pe) { OXSHMEM_P(1, unsigned short) OXSHMEM_LIBRARY(void, (unsigned short *, unsigned short, int), shmem_ushort_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_p(unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_P(1, unsigned int) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int, int), shmem_uint_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_p(unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_P(1, unsigned long) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long, int), shmem_ulong_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_p(unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_P(1, unsigned long long) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long, int), shmem_ulonglong_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int8_p(int8_t *__dest, int8_t __value, int __pe) { OXSHMEM_P(1, int8_t) OXSHMEM_LIBRARY(void, (int8_t *, int8_t, int), shmem_int8_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int16_p(int16_t *__dest, int16_t __value, int __pe) { OXSHMEM_P(1, int16_t) OXSHMEM_LIBRARY(void, (int16_t *, int16_t, int), shmem_int16_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_p(int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_P(1, int32_t) OXSHMEM_LIBRARY(void, (int32_t *, int32_t, int), shmem_int32_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_p(int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_P(1, int64_t) OXSHMEM_LIBRARY(void, (int64_t *, int64_t, int), shmem_int64_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint8_p(uint8_t *__dest, uint8_t __value, int __pe) { OXSHMEM_P(1, uint8_t) OXSHMEM_LIBRARY(void, (uint8_t *, uint8_t, int), shmem_uint8_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint16_p(uint16_t *__dest, uint16_t __value, int __pe) { OXSHMEM_P(1, uint16_t) OXSHMEM_LIBRARY(void, (uint16_t *, uint16_t, int), shmem_uint16_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_p(uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_P(1, uint32_t) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t, int), shmem_uint32_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_p(uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_P(1, uint64_t) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t, int), shmem_uint64_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_p(size_t *__dest, size_t __value, int __pe) { OXSHMEM_P(1, size_t) OXSHMEM_LIBRARY(void, (size_t *, size_t, int), shmem_size_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_p(ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_P(1, ptrdiff_t) OXSHMEM_LIBRARY(void, (ptrdiff_t *, ptrdiff_t, int), shmem_ptrdiff_p)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_float_p(shmem_ctx_t __ctx, float *__dest, float __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), float) OXSHMEM_LIBRARY(void, (shmem_ctx_t, float *, float, int), shmem_ctx_float_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_double_p(shmem_ctx_t __ctx, double *__dest, double __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), double) OXSHMEM_LIBRARY(void, (shmem_ctx_t, double *, double, int), shmem_ctx_double_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_char_p(shmem_ctx_t __ctx, char *__dest, char __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), char) OXSHMEM_LIBRARY(void, (shmem_ctx_t, char *, char, int), shmem_ctx_char_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_schar_p(shmem_ctx_t __ctx, signed char *__dest, signed char __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), signed char) OXSHMEM_LIBRARY(void, (shmem_ctx_t, signed char *, signed char, int), shmem_ctx_schar_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_short_p(shmem_ctx_t __ctx, short *__dest, short __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), short) OXSHMEM_LIBRARY(void, (shmem_ctx_t, short *, short, int), shmem_ctx_short_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_p(shmem_ctx_t __ctx, int *__dest, int __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), int) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, int, int), shmem_ctx_int_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_p(shmem_ctx_t __ctx, long *__dest, long __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), long) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, long, int), shmem_ctx_long_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_p(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), long long) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, long long, int), shmem_ctx_longlong_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uchar_p(shmem_ctx_t __ctx, unsigned char *__dest, unsigned char __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), unsigned char) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned char *, unsigned char, int), shmem_ctx_uchar_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ushort_p(shmem_ctx_t __ctx, unsigned short *__dest, unsigned short __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), unsigned short) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned short *, unsigned short, int), shmem_ctx_ushort_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_p(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), unsigned int) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int, int), shmem_ctx_uint_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_p(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), unsigned long) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long, int), shmem_ctx_ulong_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_p(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), unsigned long long) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int8_p(shmem_ctx_t __ctx, int8_t *__dest, int8_t __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), int8_t) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int8_t *, int8_t, int), shmem_ctx_int8_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int16_p(shmem_ctx_t __ctx, int16_t *__dest, int16_t __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), int16_t) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int16_t *, int16_t, int), shmem_ctx_int16_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_p(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), int32_t) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t, int), shmem_ctx_int32_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_p(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), int64_t) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t, int), shmem_ctx_int64_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint8_p(shmem_ctx_t __ctx, uint8_t *__dest, uint8_t __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), uint8_t) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint8_t *, uint8_t, int), shmem_ctx_uint8_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint16_p(shmem_ctx_t __ctx, uint16_t *__dest, uint16_t __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), uint16_t) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint16_t *, uint16_t, int), shmem_ctx_uint16_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_p(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), uint32_t) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t, int), shmem_ctx_uint32_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_p(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), uint64_t) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_uint64_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_p(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), size_t) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, size_t, int), shmem_ctx_size_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_p(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_P(OXSHMEM_IS_WORLD(__ctx), ptrdiff_t) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, ptrdiff_t, int), shmem_ctx_ptrdiff_p)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_float_get(float *__dest, const float *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(float)) OXSHMEM_LIBRARY(void, (float *, const float *, size_t, int), shmem_float_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_double_get(double *__dest, const double *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(double)) OXSHMEM_LIBRARY(void, (double *, const double *, size_t, int), shmem_double_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longdouble_get(long double *__dest, const long double *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(long double)) OXSHMEM_LIBRARY(void, (long double *, const long double *, size_t, int), shmem_longdouble_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_char_get(char *__dest, const char *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(char)) OXSHMEM_LIBRARY(void, (char *, const char *, size_t, int), shmem_char_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_schar_get(signed char *__dest, const signed char *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(signed char)) OXSHMEM_LIBRARY(void, (signed char *, const signed char *, size_t, int), shmem_schar_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_short_get(short *__dest, const short *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(short)) OXSHMEM_LIBRARY(void, (short *, const short *, size_t, int), shmem_short_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_get(int *__dest, const int *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(int)) OXSHMEM_LIBRARY(void, (int *, const int *, size_t, int), shmem_int_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_get(long *__dest, const long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(long)) OXSHMEM_LIBRARY(void, (long *, const long *, size_t, int), shmem_long_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_get(long long *__dest, const long long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(long long)) OXSHMEM_LIBRARY(void, (long long *, const long long *, size_t, int), shmem_longlong_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uchar_get(unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(unsigned char)) OXSHMEM_LIBRARY(void, (unsigned char *, const unsigned char *, size_t, int), shmem_uchar_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ushort_get(unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(unsigned short)) OXSHMEM_LIBRARY(void, (unsigned short *, const unsigned short *, size_t, int), shmem_ushort_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_get(unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(unsigned int)) OXSHMEM_LIBRARY(void, (unsigned int *, const unsigned int *, size_t, int), shmem_uint_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_get(unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(unsigned long)) OXSHMEM_LIBRARY(void, (unsigned long *, const unsigned long *, size_t, int), shmem_ulong_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_get(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(unsigned long long)) OXSHMEM_LIBRARY(void, (unsigned long long *, const unsigned long long *, size_t, int), shmem_ulonglong_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int8_get(int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(int8_t)) OXSHMEM_LIBRARY(void, (int8_t *, const int8_t *, size_t, int), shmem_int8_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int16_get(int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(int16_t)) OXSHMEM_LIBRARY(void, (int16_t *, const int16_t *, size_t, int), shmem_int16_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_get(int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(int32_t)) OXSHMEM_LIBRARY(void, (int32_t *, const int32_t *, size_t, int), shmem_int32_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_get(int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(int64_t)) OXSHMEM_LIBRARY(void, (int64_t *, const int64_t *, size_t, int), shmem_int64_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint8_get(uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(uint8_t)) OXSHMEM_LIBRARY(void, (uint8_t *, const uint8_t *, size_t, int), shmem_uint8_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint16_get(uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(uint16_t)) OXSHMEM_LIBRARY(void, (uint16_t *, const uint16_t *, size_t, int), shmem_uint16_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_get(uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(uint32_t)) OXSHMEM_LIBRARY(void, (uint32_t *, const uint32_t *, size_t, int), shmem_uint32_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_get(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(uint64_t)) OXSHMEM_LIBRARY(void, (uint64_t *, const uint64_t *, size_t, int), shmem_uint64_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_get(size_t *__dest, const size_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(size_t)) OXSHMEM_LIBRARY(void, (size_t *, const size_t *, size_t, int), shmem_size_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_get(ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(ptrdiff_t)) OXSHMEM_LIBRARY(void, (ptrdiff_t *, const ptrdiff_t *, size_t, int), shmem_ptrdiff_get)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_float_get(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(float)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, float *, const float *, size_t, int), shmem_ctx_float_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_double_get(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(double)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, double *, const double *, size_t, int), shmem_ctx_double_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longdouble_get(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(long double)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long double *, const long double *, size_t, int), shmem_ctx_longdouble_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_char_get(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(char)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, char *, const char *, size_t, int), shmem_ctx_char_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_schar_get(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(signed char)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, signed char *, const signed char *, size_t, int), shmem_ctx_schar_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_short_get(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(short)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, short *, const short *, size_t, int), shmem_ctx_short_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_get(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, const int *, size_t, int), shmem_ctx_int_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_get(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, const long *, size_t, int), shmem_ctx_long_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_get(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, const long long *, size_t, int), shmem_ctx_longlong_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uchar_get(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned char)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned char *, const unsigned char *, size_t, int), shmem_ctx_uchar_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ushort_get(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned short)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned short *, const unsigned short *, size_t, int), shmem_ctx_ushort_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_get(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, const unsigned int *, size_t, int), shmem_ctx_uint_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_get(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, const unsigned long *, size_t, int), shmem_ctx_ulong_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_get(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, const unsigned long long *, size_t, int), shmem_ctx_ulonglong_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int8_get(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(int8_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int8_t *, const int8_t *, size_t, int), shmem_ctx_int8_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int16_get(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(int16_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int16_t *, const int16_t *, size_t, int), shmem_ctx_int16_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_get(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(int32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, const int32_t *, size_t, int), shmem_ctx_int32_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_get(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(int64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, const int64_t *, size_t, int), shmem_ctx_int64_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint8_get(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(uint8_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint8_t *, const uint8_t *, size_t, int), shmem_ctx_uint8_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint16_get(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(uint16_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint16_t *, const uint16_t *, size_t, int), shmem_ctx_uint16_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_get(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(uint32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, const uint32_t *, size_t, int), shmem_ctx_uint32_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_get(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(uint64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, const uint64_t *, size_t, int), shmem_ctx_uint64_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_get(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(size_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, const size_t *, size_t, int), shmem_ctx_size_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_get(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(ptrdiff_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, const ptrdiff_t *, size_t, int), shmem_ctx_ptrdiff_get)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_get8(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, 1) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_get8)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_get16(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, 2) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_get16)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_get32(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, 4) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_get32)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_get64(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, 8) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_get64)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_get128(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, 16) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_get128)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_get8(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), 1) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_get8)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_get16(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), 2) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_get16)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_get32(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), 4) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_get32)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_get64(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), 8) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_get64)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_get128(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), 16) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_get128)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_getmem(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, 1) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_getmem)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_getmem(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), 1) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_getmem)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE float shmem_float_g(const float *__source, int __pe) { OXSHMEM_G(1, float) { float __result = OXSHMEM_LIBRARY(float, (const float *, int), shmem_float_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE double shmem_double_g(const double *__source, int __pe) { OXSHMEM_G(1, double) { double __result = OXSHMEM_LIBRARY(double, (const double *, int), shmem_double_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE char shmem_char_g(const char *__source, int __pe) { OXSHMEM_G(1, char) { char __result = OXSHMEM_LIBRARY(char, (const char *, int), shmem_char_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE signed char shmem_schar_g(const signed char *__source, int __pe) { OXSHMEM_G(1, signed char) { signed char __result = OXSHMEM_LIBRARY(signed char, (const signed char *, int), shmem_schar_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE short shmem_short_g(const short *__source, int __pe) { OXSHMEM_G(1, short) { short __result = OXSHMEM_LIBRARY(short, (const short *, int), shmem_short_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_int_g(const int *__source, int __pe) { OXSHMEM_G(1, int) { int __result = OXSHMEM_LIBRARY(int, (const int *, int), shmem_int_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_g(const long *__source, int __pe) { OXSHMEM_G(1, long) { long __result = OXSHMEM_LIBRARY(long, (const long *, int), shmem_long_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_g(const long long *__source, int __pe) { OXSHMEM_G(1, long long) { long long __result = OXSHMEM_LIBRARY(long long, (const long long *, int), shmem_longlong_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned char shmem_uchar_g(const unsigned char *__source, int __pe) { OXSHMEM_G(1, unsigned char) { unsigned char __result = OXSHMEM_LIBRARY(unsigned char, (const unsigned char *, int), shmem_uchar_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned short shmem_ushort_g(const unsigned short *__source, int __pe) { OXSHMEM_G(1, unsigned short) { unsigned short __result = OXSHMEM_LIBRARY(unsigned short, (const unsigned short *, int), shmem_ushort_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_uint_g(const unsigned int *__source, int __pe) { OXSHMEM_G(1, unsigned int) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (const unsigned int *, int), shmem_uint_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ulong_g(const unsigned long *__source, int __pe) { OXSHMEM_G(1, unsigned long) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (const unsigned long *, int), shmem_ulong_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ulonglong_g(const unsigned long long *__source, int __pe) { OXSHMEM_G(1, unsigned long long) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (const unsigned long long *, int), shmem_ulonglong_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int8_t shmem_int8_g(const int8_t *__source, int __pe) { OXSHMEM_G(1, int8_t) { int8_t __result = OXSHMEM_LIBRARY(int8_t, (const int8_t *, int), shmem_int8_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int16_t shmem_int16_g(const int16_t *__source, int __pe) { OXSHMEM_G(1, int16_t) { int16_t __result = OXSHMEM_LIBRARY(int16_t, (const int16_t *, int), shmem_int16_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_int32_g(const int32_t *__source, int __pe) { OXSHMEM_G(1, int32_t) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (const int32_t *, int), shmem_int32_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_int64_g(const int64_t *__source, int __pe) { OXSHMEM_G(1, int64_t) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (const int64_t *, int), shmem_int64_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint8_t shmem_uint8_g(const uint8_t *__source, int __pe) { OXSHMEM_G(1, uint8_t) { uint8_t __result = OXSHMEM_LIBRARY(uint8_t, (const uint8_t *, int), shmem_uint8_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint16_t shmem_uint16_g(const uint16_t *__source, int __pe) { OXSHMEM_G(1, uint16_t) { uint16_t __result = OXSHMEM_LIBRARY(uint16_t, (const uint16_t *, int), shmem_uint16_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_uint32_g(const uint32_t *__source, int __pe) { OXSHMEM_G(1, uint32_t) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (const uint32_t *, int), shmem_uint32_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_uint64_g(const uint64_t *__source, int __pe) { OXSHMEM_G(1, uint64_t) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (const uint64_t *, int), shmem_uint64_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE size_t shmem_size_g(const size_t *__source, int __pe) { OXSHMEM_G(1, size_t) { size_t __result = OXSHMEM_LIBRARY(size_t, (const size_t *, int), shmem_size_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE ptrdiff_t shmem_ptrdiff_g(const ptrdiff_t *__source, int __pe) { OXSHMEM_G(1, ptrdiff_t) { ptrdiff_t __result = OXSHMEM_LIBRARY(ptrdiff_t, (const ptrdiff_t *, int), shmem_ptrdiff_g)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE float shmem_ctx_float_g(shmem_ctx_t __ctx, const float *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), float) { float __result = OXSHMEM_LIBRARY(float, (shmem_ctx_t, const float *, int), shmem_ctx_float_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE double shmem_ctx_double_g(shmem_ctx_t __ctx, const double *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), double) { double __result = OXSHMEM_LIBRARY(double, (shmem_ctx_t, const double *, int), shmem_ctx_double_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE char shmem_ctx_char_g(shmem_ctx_t __ctx, const char *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), char) { char __result = OXSHMEM_LIBRARY(char, (shmem_ctx_t, const char *, int), shmem_ctx_char_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE signed char shmem_ctx_schar_g(shmem_ctx_t __ctx, const signed char *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), signed char) { signed char __result = OXSHMEM_LIBRARY(signed char, (shmem_ctx_t, const signed char *, int), shmem_ctx_schar_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE short shmem_ctx_short_g(shmem_ctx_t __ctx, const short *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), short) { short __result = OXSHMEM_LIBRARY(short, (shmem_ctx_t, const short *, int), shmem_ctx_short_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_ctx_int_g(shmem_ctx_t __ctx, const int *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), int) { int __result = OXSHMEM_LIBRARY(int, (shmem_ctx_t, const int *, int), shmem_ctx_int_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_ctx_long_g(shmem_ctx_t __ctx, const long *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), long) { long __result = OXSHMEM_LIBRARY(long, (shmem_ctx_t, const long *, int), shmem_ctx_long_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_ctx_longlong_g(shmem_ctx_t __ctx, const long long *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), long long) { long long __result = OXSHMEM_LIBRARY(long long, (shmem_ctx_t, const long long *, int), shmem_ctx_longlong_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned char shmem_ctx_uchar_g(shmem_ctx_t __ctx, const unsigned char *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), unsigned char) { unsigned char __result = OXSHMEM_LIBRARY(unsigned char, (shmem_ctx_t, const unsigned char *, int), shmem_ctx_uchar_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned short shmem_ctx_ushort_g(shmem_ctx_t __ctx, const unsigned short *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), unsigned short) { unsigned short __result = OXSHMEM_LIBRARY(unsigned short, (shmem_ctx_t, const unsigned short *, int), shmem_ctx_ushort_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_ctx_uint_g(shmem_ctx_t __ctx, const unsigned int *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), unsigned int) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (shmem_ctx_t, const unsigned int *, int), shmem_ctx_uint_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ctx_ulong_g(shmem_ctx_t __ctx, const unsigned long *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), unsigned long) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (shmem_ctx_t, const unsigned long *, int), shmem_ctx_ulong_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ctx_ulonglong_g(shmem_ctx_t __ctx, const unsigned long long *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), unsigned long long) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (shmem_ctx_t, const unsigned long long *, int), shmem_ctx_ulonglong_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int8_t shmem_ctx_int8_g(shmem_ctx_t __ctx, const int8_t *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), int8_t) { int8_t __result = OXSHMEM_LIBRARY(int8_t, (shmem_ctx_t, const int8_t *, int), shmem_ctx_int8_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int16_t shmem_ctx_int16_g(shmem_ctx_t __ctx, const int16_t *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), int16_t) { int16_t __result = OXSHMEM_LIBRARY(int16_t, (shmem_ctx_t, const int16_t *, int), shmem_ctx_int16_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_ctx_int32_g(shmem_ctx_t __ctx, const int32_t *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), int32_t) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (shmem_ctx_t, const int32_t *, int), shmem_ctx_int32_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_ctx_int64_g(shmem_ctx_t __ctx, const int64_t *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), int64_t) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (shmem_ctx_t, const int64_t *, int), shmem_ctx_int64_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint8_t shmem_ctx_uint8_g(shmem_ctx_t __ctx, const uint8_t *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), uint8_t) { uint8_t __result = OXSHMEM_LIBRARY(uint8_t, (shmem_ctx_t, const uint8_t *, int), shmem_ctx_uint8_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint16_t shmem_ctx_uint16_g(shmem_ctx_t __ctx, const uint16_t *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), uint16_t) { uint16_t __result = OXSHMEM_LIBRARY(uint16_t, (shmem_ctx_t, const uint16_t *, int), shmem_ctx_uint16_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_ctx_uint32_g(shmem_ctx_t __ctx, const uint32_t *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), uint32_t) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (shmem_ctx_t, const uint32_t *, int), shmem_ctx_uint32_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_ctx_uint64_g(shmem_ctx_t __ctx, const uint64_t *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), uint64_t) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (shmem_ctx_t, const uint64_t *, int), shmem_ctx_uint64_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE size_t shmem_ctx_size_g(shmem_ctx_t __ctx, const size_t *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), size_t) { size_t __result = OXSHMEM_LIBRARY(size_t, (shmem_ctx_t, const size_t *, int), shmem_ctx_size_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE ptrdiff_t shmem_ctx_ptrdiff_g(shmem_ctx_t __ctx, const ptrdiff_t *__source, int __pe) { OXSHMEM_G(OXSHMEM_IS_WORLD(__ctx), ptrdiff_t) { ptrdiff_t __result = OXSHMEM_LIBRARY(ptrdiff_t, (shmem_ctx_t, const ptrdiff_t *, int), shmem_ctx_ptrdiff_g)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_float_put_nbi(float *__dest, const float *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(float)) OXSHMEM_LIBRARY(void, (float *, const float *, size_t, int), shmem_float_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_double_put_nbi(double *__dest, const double *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(double)) OXSHMEM_LIBRARY(void, (double *, const double *, size_t, int), shmem_double_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longdouble_put_nbi(long double *__dest, const long double *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(long double)) OXSHMEM_LIBRARY(void, (long double *, const long double *, size_t, int), shmem_longdouble_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_char_put_nbi(char *__dest, const char *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(char)) OXSHMEM_LIBRARY(void, (char *, const char *, size_t, int), shmem_char_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_schar_put_nbi(signed char *__dest, const signed char *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(signed char)) OXSHMEM_LIBRARY(void, (signed char *, const signed char *, size_t, int), shmem_schar_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_short_put_nbi(short *__dest, const short *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(short)) OXSHMEM_LIBRARY(void, (short *, const short *, size_t, int), shmem_short_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_put_nbi(int *__dest, const int *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(int)) OXSHMEM_LIBRARY(void, (int *, const int *, size_t, int), shmem_int_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_put_nbi(long *__dest, const long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(long)) OXSHMEM_LIBRARY(void, (long *, const long *, size_t, int), shmem_long_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_put_nbi(long long *__dest, const long long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(long long)) OXSHMEM_LIBRARY(void, (long long *, const long long *, size_t, int), shmem_longlong_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uchar_put_nbi(unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(unsigned char)) OXSHMEM_LIBRARY(void, (unsigned char *, const unsigned char *, size_t, int), shmem_uchar_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ushort_put_nbi(unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(unsigned short)) OXSHMEM_LIBRARY(void, (unsigned short *, const unsigned short *, size_t, int), shmem_ushort_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_put_nbi(unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(unsigned int)) OXSHMEM_LIBRARY(void, (unsigned int *, const unsigned int *, size_t, int), shmem_uint_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_put_nbi(unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(unsigned long)) OXSHMEM_LIBRARY(void, (unsigned long *, const unsigned long *, size_t, int), shmem_ulong_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_put_nbi(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(unsigned long long)) OXSHMEM_LIBRARY(void, (unsigned long long *, const unsigned long long *, size_t, int), shmem_ulonglong_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int8_put_nbi(int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(int8_t)) OXSHMEM_LIBRARY(void, (int8_t *, const int8_t *, size_t, int), shmem_int8_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int16_put_nbi(int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(int16_t)) OXSHMEM_LIBRARY(void, (int16_t *, const int16_t *, size_t, int), shmem_int16_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_put_nbi(int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(int32_t)) OXSHMEM_LIBRARY(void, (int32_t *, const int32_t *, size_t, int), shmem_int32_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_put_nbi(int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(int64_t)) OXSHMEM_LIBRARY(void, (int64_t *, const int64_t *, size_t, int), shmem_int64_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint8_put_nbi(uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(uint8_t)) OXSHMEM_LIBRARY(void, (uint8_t *, const uint8_t *, size_t, int), shmem_uint8_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint16_put_nbi(uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(uint16_t)) OXSHMEM_LIBRARY(void, (uint16_t *, const uint16_t *, size_t, int), shmem_uint16_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_put_nbi(uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(uint32_t)) OXSHMEM_LIBRARY(void, (uint32_t *, const uint32_t *, size_t, int), shmem_uint32_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_put_nbi(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(uint64_t)) OXSHMEM_LIBRARY(void, (uint64_t *, const uint64_t *, size_t, int), shmem_uint64_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_put_nbi(size_t *__dest, const size_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(size_t)) OXSHMEM_LIBRARY(void, (size_t *, const size_t *, size_t, int), shmem_size_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_put_nbi(ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, sizeof(ptrdiff_t)) OXSHMEM_LIBRARY(void, (ptrdiff_t *, const ptrdiff_t *, size_t, int), shmem_ptrdiff_put_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_float_put_nbi(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(float)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, float *, const float *, size_t, int), shmem_ctx_float_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_double_put_nbi(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(double)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, double *, const double *, size_t, int), shmem_ctx_double_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longdouble_put_nbi(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(long double)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long double *, const long double *, size_t, int), shmem_ctx_longdouble_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_char_put_nbi(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(char)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, char *, const char *, size_t, int), shmem_ctx_char_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_schar_put_nbi(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(signed char)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, signed char *, const signed char *, size_t, int), shmem_ctx_schar_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_short_put_nbi(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(short)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, short *, const short *, size_t, int), shmem_ctx_short_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_put_nbi(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, const int *, size_t, int), shmem_ctx_int_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_put_nbi(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, const long *, size_t, int), shmem_ctx_long_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_put_nbi(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, const long long *, size_t, int), shmem_ctx_longlong_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uchar_put_nbi(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned char)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned char *, const unsigned char *, size_t, int), shmem_ctx_uchar_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ushort_put_nbi(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned short)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned short *, const unsigned short *, size_t, int), shmem_ctx_ushort_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_put_nbi(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, const unsigned int *, size_t, int), shmem_ctx_uint_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_put_nbi(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, const unsigned long *, size_t, int), shmem_ctx_ulong_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_put_nbi(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, const unsigned long long *, size_t, int), shmem_ctx_ulonglong_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int8_put_nbi(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(int8_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int8_t *, const int8_t *, size_t, int), shmem_ctx_int8_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int16_put_nbi(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(int16_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int16_t *, const int16_t *, size_t, int), shmem_ctx_int16_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_put_nbi(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(int32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, const int32_t *, size_t, int), shmem_ctx_int32_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_put_nbi(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(int64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, const int64_t *, size_t, int), shmem_ctx_int64_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint8_put_nbi(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(uint8_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint8_t *, const uint8_t *, size_t, int), shmem_ctx_uint8_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint16_put_nbi(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(uint16_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint16_t *, const uint16_t *, size_t, int), shmem_ctx_uint16_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_put_nbi(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(uint32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, const uint32_t *, size_t, int), shmem_ctx_uint32_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_put_nbi(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(uint64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, const uint64_t *, size_t, int), shmem_ctx_uint64_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_put_nbi(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(size_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, const size_t *, size_t, int), shmem_ctx_size_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_put_nbi(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), sizeof(ptrdiff_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, const ptrdiff_t *, size_t, int), shmem_ctx_ptrdiff_put_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_put8_nbi(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, 1) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_put8_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_put16_nbi(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, 2) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_put16_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_put32_nbi(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, 4) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_put32_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_put64_nbi(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, 8) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_put64_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_put128_nbi(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, 16) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_put128_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_put8_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), 1) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_put8_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_put16_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), 2) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_put16_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_put32_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), 4) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_put32_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_put64_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), 8) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_put64_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_put128_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), 16) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_put128_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_putmem_nbi(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(1, 1) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_putmem_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_putmem_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_PUT(OXSHMEM_IS_WORLD(__ctx), 1) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_putmem_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_float_get_nbi(float *__dest, const float *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(float)) OXSHMEM_LIBRARY(void, (float *, const float *, size_t, int), shmem_float_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_double_get_nbi(double *__dest, const double *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(double)) OXSHMEM_LIBRARY(void, (double *, const double *, size_t, int), shmem_double_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longdouble_get_nbi(long double *__dest, const long double *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(long double)) OXSHMEM_LIBRARY(void, (long double *, const long double *, size_t, int), shmem_longdouble_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_char_get_nbi(char *__dest, const char *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(char)) OXSHMEM_LIBRARY(void, (char *, const char *, size_t, int), shmem_char_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_schar_get_nbi(signed char *__dest, const signed char *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(signed char)) OXSHMEM_LIBRARY(void, (signed char *, const signed char *, size_t, int), shmem_schar_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_short_get_nbi(short *__dest, const short *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(short)) OXSHMEM_LIBRARY(void, (short *, const short *, size_t, int), shmem_short_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_get_nbi(int *__dest, const int *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(int)) OXSHMEM_LIBRARY(void, (int *, const int *, size_t, int), shmem_int_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_get_nbi(long *__dest, const long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(long)) OXSHMEM_LIBRARY(void, (long *, const long *, size_t, int), shmem_long_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_get_nbi(long long *__dest, const long long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(long long)) OXSHMEM_LIBRARY(void, (long long *, const long long *, size_t, int), shmem_longlong_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uchar_get_nbi(unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(unsigned char)) OXSHMEM_LIBRARY(void, (unsigned char *, const unsigned char *, size_t, int), shmem_uchar_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ushort_get_nbi(unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(unsigned short)) OXSHMEM_LIBRARY(void, (unsigned short *, const unsigned short *, size_t, int), shmem_ushort_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_get_nbi(unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(unsigned int)) OXSHMEM_LIBRARY(void, (unsigned int *, const unsigned int *, size_t, int), shmem_uint_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_get_nbi(unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(unsigned long)) OXSHMEM_LIBRARY(void, (unsigned long *, const unsigned long *, size_t, int), shmem_ulong_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_get_nbi(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(unsigned long long)) OXSHMEM_LIBRARY(void, (unsigned long long *, const unsigned long long *, size_t, int), shmem_ulonglong_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int8_get_nbi(int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(int8_t)) OXSHMEM_LIBRARY(void, (int8_t *, const int8_t *, size_t, int), shmem_int8_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int16_get_nbi(int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(int16_t)) OXSHMEM_LIBRARY(void, (int16_t *, const int16_t *, size_t, int), shmem_int16_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_get_nbi(int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(int32_t)) OXSHMEM_LIBRARY(void, (int32_t *, const int32_t *, size_t, int), shmem_int32_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_get_nbi(int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(int64_t)) OXSHMEM_LIBRARY(void, (int64_t *, const int64_t *, size_t, int), shmem_int64_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint8_get_nbi(uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(uint8_t)) OXSHMEM_LIBRARY(void, (uint8_t *, const uint8_t *, size_t, int), shmem_uint8_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint16_get_nbi(uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(uint16_t)) OXSHMEM_LIBRARY(void, (uint16_t *, const uint16_t *, size_t, int), shmem_uint16_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_get_nbi(uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(uint32_t)) OXSHMEM_LIBRARY(void, (uint32_t *, const uint32_t *, size_t, int), shmem_uint32_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_get_nbi(uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(uint64_t)) OXSHMEM_LIBRARY(void, (uint64_t *, const uint64_t *, size_t, int), shmem_uint64_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_get_nbi(size_t *__dest, const size_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(size_t)) OXSHMEM_LIBRARY(void, (size_t *, const size_t *, size_t, int), shmem_size_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_get_nbi(ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, sizeof(ptrdiff_t)) OXSHMEM_LIBRARY(void, (ptrdiff_t *, const ptrdiff_t *, size_t, int), shmem_ptrdiff_get_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_float_get_nbi(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(float)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, float *, const float *, size_t, int), shmem_ctx_float_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_double_get_nbi(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(double)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, double *, const double *, size_t, int), shmem_ctx_double_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longdouble_get_nbi(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(long double)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long double *, const long double *, size_t, int), shmem_ctx_longdouble_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_char_get_nbi(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(char)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, char *, const char *, size_t, int), shmem_ctx_char_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_schar_get_nbi(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(signed char)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, signed char *, const signed char *, size_t, int), shmem_ctx_schar_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_short_get_nbi(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(short)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, short *, const short *, size_t, int), shmem_ctx_short_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_get_nbi(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, const int *, size_t, int), shmem_ctx_int_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_get_nbi(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, const long *, size_t, int), shmem_ctx_long_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_get_nbi(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, const long long *, size_t, int), shmem_ctx_longlong_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uchar_get_nbi(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned char)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned char *, const unsigned char *, size_t, int), shmem_ctx_uchar_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ushort_get_nbi(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned short)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned short *, const unsigned short *, size_t, int), shmem_ctx_ushort_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_get_nbi(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, const unsigned int *, size_t, int), shmem_ctx_uint_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_get_nbi(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, const unsigned long *, size_t, int), shmem_ctx_ulong_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_get_nbi(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(unsigned long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, const unsigned long long *, size_t, int), shmem_ctx_ulonglong_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int8_get_nbi(shmem_ctx_t __ctx, int8_t *__dest, const int8_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(int8_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int8_t *, const int8_t *, size_t, int), shmem_ctx_int8_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int16_get_nbi(shmem_ctx_t __ctx, int16_t *__dest, const int16_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(int16_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int16_t *, const int16_t *, size_t, int), shmem_ctx_int16_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_get_nbi(shmem_ctx_t __ctx, int32_t *__dest, const int32_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(int32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, const int32_t *, size_t, int), shmem_ctx_int32_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_get_nbi(shmem_ctx_t __ctx, int64_t *__dest, const int64_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(int64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, const int64_t *, size_t, int), shmem_ctx_int64_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint8_get_nbi(shmem_ctx_t __ctx, uint8_t *__dest, const uint8_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(uint8_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint8_t *, const uint8_t *, size_t, int), shmem_ctx_uint8_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint16_get_nbi(shmem_ctx_t __ctx, uint16_t *__dest, const uint16_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(uint16_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint16_t *, const uint16_t *, size_t, int), shmem_ctx_uint16_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_get_nbi(shmem_ctx_t __ctx, uint32_t *__dest, const uint32_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(uint32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, const uint32_t *, size_t, int), shmem_ctx_uint32_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_get_nbi(shmem_ctx_t __ctx, uint64_t *__dest, const uint64_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(uint64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, const uint64_t *, size_t, int), shmem_ctx_uint64_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_get_nbi(shmem_ctx_t __ctx, size_t *__dest, const size_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(size_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, const size_t *, size_t, int), shmem_ctx_size_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_get_nbi(shmem_ctx_t __ctx, ptrdiff_t *__dest, const ptrdiff_t *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), sizeof(ptrdiff_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, const ptrdiff_t *, size_t, int), shmem_ctx_ptrdiff_get_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_get8_nbi(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, 1) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_get8_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_get16_nbi(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, 2) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_get16_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_get32_nbi(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, 4) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_get32_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_get64_nbi(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, 8) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_get64_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_get128_nbi(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, 16) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_get128_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_get8_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), 1) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_get8_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_get16_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), 2) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_get16_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_get32_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), 4) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_get32_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_get64_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), 8) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_get64_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_get128_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), 16) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_get128_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_getmem_nbi(void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(1, 1) OXSHMEM_LIBRARY(void, (void *, const void *, size_t, int), shmem_getmem_nbi)(__dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_getmem_nbi(shmem_ctx_t __ctx, void *__dest, const void *__source, size_t __nelems, int __pe) { OXSHMEM_GET(OXSHMEM_IS_WORLD(__ctx), 1) OXSHMEM_LIBRARY(void, (shmem_ctx_t, void *, const void *, size_t, int), shmem_ctx_getmem_nbi)(__ctx, __dest, __source, __nelems, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE float shmem_float_atomic_fetch(const float *__source, int __pe) { OXSHMEM_ATOMIC(1, float, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { float __result = OXSHMEM_LIBRARY(float, (const float *, int), shmem_float_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE double shmem_double_atomic_fetch(const double *__source, int __pe) { OXSHMEM_ATOMIC(1, double, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { double __result = OXSHMEM_LIBRARY(double, (const double *, int), shmem_double_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_int_atomic_fetch(const int *__source, int __pe) { OXSHMEM_ATOMIC(1, int, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { int __result = OXSHMEM_LIBRARY(int, (const int *, int), shmem_int_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_atomic_fetch(const long *__source, int __pe) { OXSHMEM_ATOMIC(1, long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { long __result = OXSHMEM_LIBRARY(long, (const long *, int), shmem_long_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_atomic_fetch(const long long *__source, int __pe) { OXSHMEM_ATOMIC(1, long long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (const long long *, int), shmem_longlong_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_uint_atomic_fetch(const unsigned int *__source, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (const unsigned int *, int), shmem_uint_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ulong_atomic_fetch(const unsigned long *__source, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (const unsigned long *, int), shmem_ulong_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ulonglong_atomic_fetch(const unsigned long long *__source, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (const unsigned long long *, int), shmem_ulonglong_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_int32_atomic_fetch(const int32_t *__source, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (const int32_t *, int), shmem_int32_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_int64_atomic_fetch(const int64_t *__source, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (const int64_t *, int), shmem_int64_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_uint32_atomic_fetch(const uint32_t *__source, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (const uint32_t *, int), shmem_uint32_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_uint64_atomic_fetch(const uint64_t *__source, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (const uint64_t *, int), shmem_uint64_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE size_t shmem_size_atomic_fetch(const size_t *__source, int __pe) { OXSHMEM_ATOMIC(1, size_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { size_t __result = OXSHMEM_LIBRARY(size_t, (const size_t *, int), shmem_size_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE ptrdiff_t shmem_ptrdiff_atomic_fetch(const ptrdiff_t *__source, int __pe) { OXSHMEM_ATOMIC(1, ptrdiff_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { ptrdiff_t __result = OXSHMEM_LIBRARY(ptrdiff_t, (const ptrdiff_t *, int), shmem_ptrdiff_atomic_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE float shmem_ctx_float_atomic_fetch(shmem_ctx_t __ctx, const float *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), float, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { float __result = OXSHMEM_LIBRARY(float, (shmem_ctx_t, const float *, int), shmem_ctx_float_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE double shmem_ctx_double_atomic_fetch(shmem_ctx_t __ctx, const double *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), double, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { double __result = OXSHMEM_LIBRARY(double, (shmem_ctx_t, const double *, int), shmem_ctx_double_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_ctx_int_atomic_fetch(shmem_ctx_t __ctx, const int *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { int __result = OXSHMEM_LIBRARY(int, (shmem_ctx_t, const int *, int), shmem_ctx_int_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_ctx_long_atomic_fetch(shmem_ctx_t __ctx, const long *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { long __result = OXSHMEM_LIBRARY(long, (shmem_ctx_t, const long *, int), shmem_ctx_long_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_ctx_longlong_atomic_fetch(shmem_ctx_t __ctx, const long long *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (shmem_ctx_t, const long long *, int), shmem_ctx_longlong_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_ctx_uint_atomic_fetch(shmem_ctx_t __ctx, const unsigned int *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (shmem_ctx_t, const unsigned int *, int), shmem_ctx_uint_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ctx_ulong_atomic_fetch(shmem_ctx_t __ctx, const unsigned long *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (shmem_ctx_t, const unsigned long *, int), shmem_ctx_ulong_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ctx_ulonglong_atomic_fetch(shmem_ctx_t __ctx, const unsigned long long *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (shmem_ctx_t, const unsigned long long *, int), shmem_ctx_ulonglong_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_ctx_int32_atomic_fetch(shmem_ctx_t __ctx, const int32_t *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (shmem_ctx_t, const int32_t *, int), shmem_ctx_int32_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_ctx_int64_atomic_fetch(shmem_ctx_t __ctx, const int64_t *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (shmem_ctx_t, const int64_t *, int), shmem_ctx_int64_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_ctx_uint32_atomic_fetch(shmem_ctx_t __ctx, const uint32_t *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (shmem_ctx_t, const uint32_t *, int), shmem_ctx_uint32_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_ctx_uint64_atomic_fetch(shmem_ctx_t __ctx, const uint64_t *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (shmem_ctx_t, const uint64_t *, int), shmem_ctx_uint64_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE size_t shmem_ctx_size_atomic_fetch(shmem_ctx_t __ctx, const size_t *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), size_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { size_t __result = OXSHMEM_LIBRARY(size_t, (shmem_ctx_t, const size_t *, int), shmem_ctx_size_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE ptrdiff_t shmem_ctx_ptrdiff_atomic_fetch(shmem_ctx_t __ctx, const ptrdiff_t *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), ptrdiff_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { ptrdiff_t __result = OXSHMEM_LIBRARY(ptrdiff_t, (shmem_ctx_t, const ptrdiff_t *, int), shmem_ctx_ptrdiff_atomic_fetch)(__ctx, __source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_float_atomic_set(float *__dest, float __value, int __pe) { OXSHMEM_ATOMIC(1, float, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (float *, float, int), shmem_float_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_double_atomic_set(double *__dest, double __value, int __pe) { OXSHMEM_ATOMIC(1, double, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (double *, double, int), shmem_double_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_atomic_set(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (int *, int, int), shmem_int_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_atomic_set(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (long *, long, int), shmem_long_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_atomic_set(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (long long *, long long, int), shmem_longlong_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_atomic_set(unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int, int), shmem_uint_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_set(unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long, int), shmem_ulong_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_set(unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_set(int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (int32_t *, int32_t, int), shmem_int32_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_set(int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (int64_t *, int64_t, int), shmem_int64_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_set(uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t, int), shmem_uint32_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_set(uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t, int), shmem_uint64_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_atomic_set(size_t *__dest, size_t __value, int __pe) { OXSHMEM_ATOMIC(1, size_t, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (size_t *, size_t, int), shmem_size_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_atomic_set(ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(1, ptrdiff_t, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (ptrdiff_t *, ptrdiff_t, int), shmem_ptrdiff_atomic_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_float_atomic_set(shmem_ctx_t __ctx, float *__dest, float __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), float, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, float *, float, int), shmem_ctx_float_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_double_atomic_set(shmem_ctx_t __ctx, double *__dest, double __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), double, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, double *, double, int), shmem_ctx_double_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_atomic_set(shmem_ctx_t __ctx, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, int, int), shmem_ctx_int_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_atomic_set(shmem_ctx_t __ctx, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, long, int), shmem_ctx_long_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_atomic_set(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, long long, int), shmem_ctx_longlong_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_set(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_set(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_set(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_set(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t, int), shmem_ctx_int32_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_set(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t, int), shmem_ctx_int64_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_set(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_set(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_atomic_set(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), size_t, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, size_t, int), shmem_ctx_size_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_atomic_set(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), ptrdiff_t, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, ptrdiff_t, int), shmem_ctx_ptrdiff_atomic_set)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE int shmem_int_atomic_compare_swap(int *__dest, int __cond, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { int __result = OXSHMEM_LIBRARY(int, (int *, int, int, int), shmem_int_atomic_compare_swap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_atomic_compare_swap(long *__dest, long __cond, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { long __result = OXSHMEM_LIBRARY(long, (long *, long, long, int), shmem_long_atomic_compare_swap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_atomic_compare_swap(long long *__dest, long long __cond, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (long long *, long long, long long, int), shmem_longlong_atomic_compare_swap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_uint_atomic_compare_swap(unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (unsigned int *, unsigned int, unsigned int, int), shmem_uint_atomic_compare_swap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ulong_atomic_compare_swap(unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (unsigned long *, unsigned long, unsigned long, int), shmem_ulong_atomic_compare_swap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ulonglong_atomic_compare_swap(unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (unsigned long long *, unsigned long long, unsigned long long, int), shmem_ulonglong_atomic_compare_swap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_int32_atomic_compare_swap(int32_t *__dest, int32_t __cond, int32_t __value, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (int32_t *, int32_t, int32_t, int), shmem_int32_atomic_compare_swap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_int64_atomic_compare_swap(int64_t *__dest, int64_t __cond, int64_t __value, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (int64_t *, int64_t, int64_t, int), shmem_int64_atomic_compare_swap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_uint32_atomic_compare_swap(uint32_t *__dest, uint32_t __cond, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (uint32_t *, uint32_t, uint32_t, int), shmem_uint32_atomic_compare_swap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_uint64_atomic_compare_swap(uint64_t *__dest, uint64_t __cond, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (uint64_t *, uint64_t, uint64_t, int), shmem_uint64_atomic_compare_swap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE size_t shmem_size_atomic_compare_swap(size_t *__dest, size_t __cond, size_t __value, int __pe) { OXSHMEM_ATOMIC(1, size_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { size_t __result = OXSHMEM_LIBRARY(size_t, (size_t *, size_t, size_t, int), shmem_size_atomic_compare_swap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE ptrdiff_t shmem_ptrdiff_atomic_compare_swap(ptrdiff_t *__dest, ptrdiff_t __cond, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(1, ptrdiff_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { ptrdiff_t __result = OXSHMEM_LIBRARY(ptrdiff_t, (ptrdiff_t *, ptrdiff_t, ptrdiff_t, int), shmem_ptrdiff_atomic_compare_swap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_ctx_int_atomic_compare_swap(shmem_ctx_t __ctx, int *__dest, int __cond, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { int __result = OXSHMEM_LIBRARY(int, (shmem_ctx_t, int *, int, int, int), shmem_ctx_int_atomic_compare_swap)(__ctx, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_ctx_long_atomic_compare_swap(shmem_ctx_t __ctx, long *__dest, long __cond, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { long __result = OXSHMEM_LIBRARY(long, (shmem_ctx_t, long *, long, long, int), shmem_ctx_long_atomic_compare_swap)(__ctx, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_ctx_longlong_atomic_compare_swap(shmem_ctx_t __ctx, long long *__dest, long long __cond, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (shmem_ctx_t, long long *, long long, long long, int), shmem_ctx_longlong_atomic_compare_swap)(__ctx, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_ctx_uint_atomic_compare_swap(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (shmem_ctx_t, unsigned int *, unsigned int, unsigned int, int), shmem_ctx_uint_atomic_compare_swap)(__ctx, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ctx_ulong_atomic_compare_swap(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (shmem_ctx_t, unsigned long *, unsigned long, unsigned long, int), shmem_ctx_ulong_atomic_compare_swap)(__ctx, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ctx_ulonglong_atomic_compare_swap(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (shmem_ctx_t, unsigned long long *, unsigned long long, unsigned long long, int), shmem_ctx_ulonglong_atomic_compare_swap)(__ctx, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_ctx_int32_atomic_compare_swap(shmem_ctx_t __ctx, int32_t *__dest, int32_t __cond, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (shmem_ctx_t, int32_t *, int32_t, int32_t, int), shmem_ctx_int32_atomic_compare_swap)(__ctx, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_ctx_int64_atomic_compare_swap(shmem_ctx_t __ctx, int64_t *__dest, int64_t __cond, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (shmem_ctx_t, int64_t *, int64_t, int64_t, int), shmem_ctx_int64_atomic_compare_swap)(__ctx, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_ctx_uint32_atomic_compare_swap(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __cond, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (shmem_ctx_t, uint32_t *, uint32_t, uint32_t, int), shmem_ctx_uint32_atomic_compare_swap)(__ctx, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_ctx_uint64_atomic_compare_swap(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __cond, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (shmem_ctx_t, uint64_t *, uint64_t, uint64_t, int), shmem_ctx_uint64_atomic_compare_swap)(__ctx, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE size_t shmem_ctx_size_atomic_compare_swap(shmem_ctx_t __ctx, size_t *__dest, size_t __cond, size_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), size_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { size_t __result = OXSHMEM_LIBRARY(size_t, (shmem_ctx_t, size_t *, size_t, size_t, int), shmem_ctx_size_atomic_compare_swap)(__ctx, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE ptrdiff_t shmem_ctx_ptrdiff_atomic_compare_swap(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __cond, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), ptrdiff_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { ptrdiff_t __result = OXSHMEM_LIBRARY(ptrdiff_t, (shmem_ctx_t, ptrdiff_t *, ptrdiff_t, ptrdiff_t, int), shmem_ctx_ptrdiff_atomic_compare_swap)(__ctx, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE float shmem_float_atomic_swap(float *__dest, float __value, int __pe) { OXSHMEM_ATOMIC(1, float, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { float __result = OXSHMEM_LIBRARY(float, (float *, float, int), shmem_float_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE double shmem_double_atomic_swap(double *__dest, double __value, int __pe) { OXSHMEM_ATOMIC(1, double, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { double __result = OXSHMEM_LIBRARY(double, (double *, double, int), shmem_double_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_int_atomic_swap(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (int *, int, int), shmem_int_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_atomic_swap(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (long *, long, int), shmem_long_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_atomic_swap(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (long long *, long long, int), shmem_longlong_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_uint_atomic_swap(unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (unsigned int *, unsigned int, int), shmem_uint_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ulong_atomic_swap(unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (unsigned long *, unsigned long, int), shmem_ulong_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ulonglong_atomic_swap(unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_int32_atomic_swap(int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (int32_t *, int32_t, int), shmem_int32_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_int64_atomic_swap(int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (int64_t *, int64_t, int), shmem_int64_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_uint32_atomic_swap(uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (uint32_t *, uint32_t, int), shmem_uint32_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_uint64_atomic_swap(uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (uint64_t *, uint64_t, int), shmem_uint64_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE size_t shmem_size_atomic_swap(size_t *__dest, size_t __value, int __pe) { OXSHMEM_ATOMIC(1, size_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { size_t __result = OXSHMEM_LIBRARY(size_t, (size_t *, size_t, int), shmem_size_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE ptrdiff_t shmem_ptrdiff_atomic_swap(ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(1, ptrdiff_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { ptrdiff_t __result = OXSHMEM_LIBRARY(ptrdiff_t, (ptrdiff_t *, ptrdiff_t, int), shmem_ptrdiff_atomic_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE float shmem_ctx_float_atomic_swap(shmem_ctx_t __ctx, float *__dest, float __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), float, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { float __result = OXSHMEM_LIBRARY(float, (shmem_ctx_t, float *, float, int), shmem_ctx_float_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE double shmem_ctx_double_atomic_swap(shmem_ctx_t __ctx, double *__dest, double __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), double, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { double __result = OXSHMEM_LIBRARY(double, (shmem_ctx_t, double *, double, int), shmem_ctx_double_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_ctx_int_atomic_swap(shmem_ctx_t __ctx, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (shmem_ctx_t, int *, int, int), shmem_ctx_int_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_ctx_long_atomic_swap(shmem_ctx_t __ctx, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (shmem_ctx_t, long *, long, int), shmem_ctx_long_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_ctx_longlong_atomic_swap(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (shmem_ctx_t, long long *, long long, int), shmem_ctx_longlong_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_ctx_uint_atomic_swap(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (shmem_ctx_t, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ctx_ulong_atomic_swap(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (shmem_ctx_t, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ctx_ulonglong_atomic_swap(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (shmem_ctx_t, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_ctx_int32_atomic_swap(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (shmem_ctx_t, int32_t *, int32_t, int), shmem_ctx_int32_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_ctx_int64_atomic_swap(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (shmem_ctx_t, int64_t *, int64_t, int), shmem_ctx_int64_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_ctx_uint32_atomic_swap(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (shmem_ctx_t, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_ctx_uint64_atomic_swap(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE size_t shmem_ctx_size_atomic_swap(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), size_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { size_t __result = OXSHMEM_LIBRARY(size_t, (shmem_ctx_t, size_t *, size_t, int), shmem_ctx_size_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE ptrdiff_t shmem_ctx_ptrdiff_atomic_swap(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), ptrdiff_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { ptrdiff_t __result = OXSHMEM_LIBRARY(ptrdiff_t, (shmem_ctx_t, ptrdiff_t *, ptrdiff_t, int), shmem_ctx_ptrdiff_atomic_swap)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_int_atomic_fetch_inc(int *__dest, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (int *, int), shmem_int_atomic_fetch_inc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_atomic_fetch_inc(long *__dest, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (long *, int), shmem_long_atomic_fetch_inc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_atomic_fetch_inc(long long *__dest, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (long long *, int), shmem_longlong_atomic_fetch_inc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_uint_atomic_fetch_inc(unsigned int *__dest, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (unsigned int *, int), shmem_uint_atomic_fetch_inc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ulong_atomic_fetch_inc(unsigned long *__dest, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (unsigned long *, int), shmem_ulong_atomic_fetch_inc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ulonglong_atomic_fetch_inc(unsigned long long *__dest, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (unsigned long long *, int), shmem_ulonglong_atomic_fetch_inc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_int32_atomic_fetch_inc(int32_t *__dest, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (int32_t *, int), shmem_int32_atomic_fetch_inc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_int64_atomic_fetch_inc(int64_t *__dest, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (int64_t *, int), shmem_int64_atomic_fetch_inc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_uint32_atomic_fetch_inc(uint32_t *__dest, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (uint32_t *, int), shmem_uint32_atomic_fetch_inc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_uint64_atomic_fetch_inc(uint64_t *__dest, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (uint64_t *, int), shmem_uint64_atomic_fetch_inc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE size_t shmem_size_atomic_fetch_inc(size_t *__dest, int __pe) { OXSHMEM_ATOMIC(1, size_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { size_t __result = OXSHMEM_LIBRARY(size_t, (size_t *, int), shmem_size_atomic_fetch_inc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE ptrdiff_t shmem_ptrdiff_atomic_fetch_inc(ptrdiff_t *__dest, int __pe) { OXSHMEM_ATOMIC(1, ptrdiff_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { ptrdiff_t __result = OXSHMEM_LIBRARY(ptrdiff_t, (ptrdiff_t *, int), shmem_ptrdiff_atomic_fetch_inc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_ctx_int_atomic_fetch_inc(shmem_ctx_t __ctx, int *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (shmem_ctx_t, int *, int), shmem_ctx_int_atomic_fetch_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_ctx_long_atomic_fetch_inc(shmem_ctx_t __ctx, long *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (shmem_ctx_t, long *, int), shmem_ctx_long_atomic_fetch_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_ctx_longlong_atomic_fetch_inc(shmem_ctx_t __ctx, long long *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (shmem_ctx_t, long long *, int), shmem_ctx_longlong_atomic_fetch_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_ctx_uint_atomic_fetch_inc(shmem_ctx_t __ctx, unsigned int *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (shmem_ctx_t, unsigned int *, int), shmem_ctx_uint_atomic_fetch_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ctx_ulong_atomic_fetch_inc(shmem_ctx_t __ctx, unsigned long *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (shmem_ctx_t, unsigned long *, int), shmem_ctx_ulong_atomic_fetch_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ctx_ulonglong_atomic_fetch_inc(shmem_ctx_t __ctx, unsigned long long *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (shmem_ctx_t, unsigned long long *, int), shmem_ctx_ulonglong_atomic_fetch_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_ctx_int32_atomic_fetch_inc(shmem_ctx_t __ctx, int32_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (shmem_ctx_t, int32_t *, int), shmem_ctx_int32_atomic_fetch_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_ctx_int64_atomic_fetch_inc(shmem_ctx_t __ctx, int64_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (shmem_ctx_t, int64_t *, int), shmem_ctx_int64_atomic_fetch_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_ctx_uint32_atomic_fetch_inc(shmem_ctx_t __ctx, uint32_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (shmem_ctx_t, uint32_t *, int), shmem_ctx_uint32_atomic_fetch_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_ctx_uint64_atomic_fetch_inc(shmem_ctx_t __ctx, uint64_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (shmem_ctx_t, uint64_t *, int), shmem_ctx_uint64_atomic_fetch_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE size_t shmem_ctx_size_atomic_fetch_inc(shmem_ctx_t __ctx, size_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), size_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { size_t __result = OXSHMEM_LIBRARY(size_t, (shmem_ctx_t, size_t *, int), shmem_ctx_size_atomic_fetch_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE ptrdiff_t shmem_ctx_ptrdiff_atomic_fetch_inc(shmem_ctx_t __ctx, ptrdiff_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), ptrdiff_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { ptrdiff_t __result = OXSHMEM_LIBRARY(ptrdiff_t, (shmem_ctx_t, ptrdiff_t *, int), shmem_ctx_ptrdiff_atomic_fetch_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_int_atomic_inc(int *__dest, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int *, int), shmem_int_atomic_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_atomic_inc(long *__dest, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long *, int), shmem_long_atomic_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_atomic_inc(long long *__dest, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long long *, int), shmem_longlong_atomic_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_atomic_inc(unsigned int *__dest, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned int *, int), shmem_uint_atomic_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_inc(unsigned long *__dest, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned long *, int), shmem_ulong_atomic_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_inc(unsigned long long *__dest, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned long long *, int), shmem_ulonglong_atomic_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_inc(int32_t *__dest, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int32_t *, int), shmem_int32_atomic_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_inc(int64_t *__dest, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int64_t *, int), shmem_int64_atomic_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_inc(uint32_t *__dest, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (uint32_t *, int), shmem_uint32_atomic_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_inc(uint64_t *__dest, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (uint64_t *, int), shmem_uint64_atomic_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_atomic_inc(size_t *__dest, int __pe) { OXSHMEM_ATOMIC(1, size_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (size_t *, int), shmem_size_atomic_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_atomic_inc(ptrdiff_t *__dest, int __pe) { OXSHMEM_ATOMIC(1, ptrdiff_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (ptrdiff_t *, int), shmem_ptrdiff_atomic_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_atomic_inc(shmem_ctx_t __ctx, int *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, int), shmem_ctx_int_atomic_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_atomic_inc(shmem_ctx_t __ctx, long *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, int), shmem_ctx_long_atomic_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_atomic_inc(shmem_ctx_t __ctx, long long *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, int), shmem_ctx_longlong_atomic_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_inc(shmem_ctx_t __ctx, unsigned int *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, int), shmem_ctx_uint_atomic_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_inc(shmem_ctx_t __ctx, unsigned long *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, int), shmem_ctx_ulong_atomic_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_inc(shmem_ctx_t __ctx, unsigned long long *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, int), shmem_ctx_ulonglong_atomic_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_inc(shmem_ctx_t __ctx, int32_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int), shmem_ctx_int32_atomic_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_inc(shmem_ctx_t __ctx, int64_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int), shmem_ctx_int64_atomic_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_inc(shmem_ctx_t __ctx, uint32_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, int), shmem_ctx_uint32_atomic_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_inc(shmem_ctx_t __ctx, uint64_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, int), shmem_ctx_uint64_atomic_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_atomic_inc(shmem_ctx_t __ctx, size_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), size_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, int), shmem_ctx_size_atomic_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_atomic_inc(shmem_ctx_t __ctx, ptrdiff_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), ptrdiff_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, int), shmem_ctx_ptrdiff_atomic_inc)(__ctx, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE int shmem_int_atomic_fetch_add(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (int *, int, int), shmem_int_atomic_fetch_add)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_atomic_fetch_add(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (long *, long, int), shmem_long_atomic_fetch_add)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_atomic_fetch_add(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (long long *, long long, int), shmem_longlong_atomic_fetch_add)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_uint_atomic_fetch_add(unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (unsigned int *, unsigned int, int), shmem_uint_atomic_fetch_add)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ulong_atomic_fetch_add(unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (unsigned long *, unsigned long, int), shmem_ulong_atomic_fetch_add)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ulonglong_atomic_fetch_add(unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_fetch_add)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_int32_atomic_fetch_add(int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (int32_t *, int32_t, int), shmem_int32_atomic_fetch_add)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_int64_atomic_fetch_add(int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (int64_t *, int64_t, int), shmem_int64_atomic_fetch_add)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_uint32_atomic_fetch_add(uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (uint32_t *, uint32_t, int), shmem_uint32_atomic_fetch_add)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_uint64_atomic_fetch_add(uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (uint64_t *, uint64_t, int), shmem_uint64_atomic_fetch_add)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE size_t shmem_size_atomic_fetch_add(size_t *__dest, size_t __value, int __pe) { OXSHMEM_ATOMIC(1, size_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { size_t __result = OXSHMEM_LIBRARY(size_t, (size_t *, size_t, int), shmem_size_atomic_fetch_add)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE ptrdiff_t shmem_ptrdiff_atomic_fetch_add(ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(1, ptrdiff_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { ptrdiff_t __result = OXSHMEM_LIBRARY(ptrdiff_t, (ptrdiff_t *, ptrdiff_t, int), shmem_ptrdiff_atomic_fetch_add)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_ctx_int_atomic_fetch_add(shmem_ctx_t __ctx, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (shmem_ctx_t, int *, int, int), shmem_ctx_int_atomic_fetch_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_ctx_long_atomic_fetch_add(shmem_ctx_t __ctx, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (shmem_ctx_t, long *, long, int), shmem_ctx_long_atomic_fetch_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_ctx_longlong_atomic_fetch_add(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (shmem_ctx_t, long long *, long long, int), shmem_ctx_longlong_atomic_fetch_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_ctx_uint_atomic_fetch_add(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (shmem_ctx_t, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_fetch_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ctx_ulong_atomic_fetch_add(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (shmem_ctx_t, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_fetch_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ctx_ulonglong_atomic_fetch_add(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (shmem_ctx_t, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_fetch_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_ctx_int32_atomic_fetch_add(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (shmem_ctx_t, int32_t *, int32_t, int), shmem_ctx_int32_atomic_fetch_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_ctx_int64_atomic_fetch_add(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (shmem_ctx_t, int64_t *, int64_t, int), shmem_ctx_int64_atomic_fetch_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_ctx_uint32_atomic_fetch_add(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (shmem_ctx_t, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_fetch_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_ctx_uint64_atomic_fetch_add(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_fetch_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE size_t shmem_ctx_size_atomic_fetch_add(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), size_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { size_t __result = OXSHMEM_LIBRARY(size_t, (shmem_ctx_t, size_t *, size_t, int), shmem_ctx_size_atomic_fetch_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE ptrdiff_t shmem_ctx_ptrdiff_atomic_fetch_add(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), ptrdiff_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { ptrdiff_t __result = OXSHMEM_LIBRARY(ptrdiff_t, (shmem_ctx_t, ptrdiff_t *, ptrdiff_t, int), shmem_ctx_ptrdiff_atomic_fetch_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_int_atomic_add(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int *, int, int), shmem_int_atomic_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_atomic_add(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long *, long, int), shmem_long_atomic_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_atomic_add(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long long *, long long, int), shmem_longlong_atomic_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_atomic_add(unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int, int), shmem_uint_atomic_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_add(unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long, int), shmem_ulong_atomic_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_add(unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_add(int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int32_t *, int32_t, int), shmem_int32_atomic_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_add(int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int64_t *, int64_t, int), shmem_int64_atomic_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_add(uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t, int), shmem_uint32_atomic_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_add(uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t, int), shmem_uint64_atomic_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_atomic_add(size_t *__dest, size_t __value, int __pe) { OXSHMEM_ATOMIC(1, size_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (size_t *, size_t, int), shmem_size_atomic_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_atomic_add(ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(1, ptrdiff_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (ptrdiff_t *, ptrdiff_t, int), shmem_ptrdiff_atomic_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_atomic_add(shmem_ctx_t __ctx, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, int, int), shmem_ctx_int_atomic_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_atomic_add(shmem_ctx_t __ctx, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, long, int), shmem_ctx_long_atomic_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_atomic_add(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, long long, int), shmem_ctx_longlong_atomic_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_add(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_add(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_add(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_add(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t, int), shmem_ctx_int32_atomic_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_add(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t, int), shmem_ctx_int64_atomic_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_add(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_add(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_atomic_add(shmem_ctx_t __ctx, size_t *__dest, size_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), size_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, size_t, int), shmem_ctx_size_atomic_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_atomic_add(shmem_ctx_t __ctx, ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), ptrdiff_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, ptrdiff_t, int), shmem_ctx_ptrdiff_atomic_add)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE unsigned int shmem_uint_atomic_fetch_and(unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (unsigned int *, unsigned int, int), shmem_uint_atomic_fetch_and)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ulong_atomic_fetch_and(unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (unsigned long *, unsigned long, int), shmem_ulong_atomic_fetch_and)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ulonglong_atomic_fetch_and(unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_fetch_and)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_int32_atomic_fetch_and(int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (int32_t *, int32_t, int), shmem_int32_atomic_fetch_and)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_int64_atomic_fetch_and(int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (int64_t *, int64_t, int), shmem_int64_atomic_fetch_and)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_uint32_atomic_fetch_and(uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (uint32_t *, uint32_t, int), shmem_uint32_atomic_fetch_and)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_uint64_atomic_fetch_and(uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (uint64_t *, uint64_t, int), shmem_uint64_atomic_fetch_and)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_ctx_uint_atomic_fetch_and(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (shmem_ctx_t, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_fetch_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ctx_ulong_atomic_fetch_and(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (shmem_ctx_t, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_fetch_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ctx_ulonglong_atomic_fetch_and(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (shmem_ctx_t, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_fetch_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_ctx_int32_atomic_fetch_and(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (shmem_ctx_t, int32_t *, int32_t, int), shmem_ctx_int32_atomic_fetch_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_ctx_int64_atomic_fetch_and(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (shmem_ctx_t, int64_t *, int64_t, int), shmem_ctx_int64_atomic_fetch_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_ctx_uint32_atomic_fetch_and(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (shmem_ctx_t, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_fetch_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_ctx_uint64_atomic_fetch_and(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_fetch_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_uint_atomic_and(unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int, int), shmem_uint_atomic_and)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_and(unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long, int), shmem_ulong_atomic_and)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_and(unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_and)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_and(int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int32_t *, int32_t, int), shmem_int32_atomic_and)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_and(int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int64_t *, int64_t, int), shmem_int64_atomic_and)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_and(uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t, int), shmem_uint32_atomic_and)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_and(uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t, int), shmem_uint64_atomic_and)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_and(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_and(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_and(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_and(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t, int), shmem_ctx_int32_atomic_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_and(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t, int), shmem_ctx_int64_atomic_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_and(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_and(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE unsigned int shmem_uint_atomic_fetch_or(unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (unsigned int *, unsigned int, int), shmem_uint_atomic_fetch_or)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ulong_atomic_fetch_or(unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (unsigned long *, unsigned long, int), shmem_ulong_atomic_fetch_or)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ulonglong_atomic_fetch_or(unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_fetch_or)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_int32_atomic_fetch_or(int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (int32_t *, int32_t, int), shmem_int32_atomic_fetch_or)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_int64_atomic_fetch_or(int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (int64_t *, int64_t, int), shmem_int64_atomic_fetch_or)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_uint32_atomic_fetch_or(uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (uint32_t *, uint32_t, int), shmem_uint32_atomic_fetch_or)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_uint64_atomic_fetch_or(uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (uint64_t *, uint64_t, int), shmem_uint64_atomic_fetch_or)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_ctx_uint_atomic_fetch_or(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (shmem_ctx_t, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_fetch_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ctx_ulong_atomic_fetch_or(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (shmem_ctx_t, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_fetch_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ctx_ulonglong_atomic_fetch_or(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (shmem_ctx_t, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_fetch_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_ctx_int32_atomic_fetch_or(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (shmem_ctx_t, int32_t *, int32_t, int), shmem_ctx_int32_atomic_fetch_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_ctx_int64_atomic_fetch_or(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (shmem_ctx_t, int64_t *, int64_t, int), shmem_ctx_int64_atomic_fetch_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_ctx_uint32_atomic_fetch_or(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (shmem_ctx_t, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_fetch_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_ctx_uint64_atomic_fetch_or(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_fetch_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_uint_atomic_or(unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int, int), shmem_uint_atomic_or)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_or(unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long, int), shmem_ulong_atomic_or)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_or(unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_or)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_or(int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int32_t *, int32_t, int), shmem_int32_atomic_or)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_or(int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int64_t *, int64_t, int), shmem_int64_atomic_or)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_or(uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t, int), shmem_uint32_atomic_or)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_or(uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t, int), shmem_uint64_atomic_or)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_or(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_or(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_or(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_or(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t, int), shmem_ctx_int32_atomic_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_or(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t, int), shmem_ctx_int64_atomic_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_or(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_or(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE unsigned int shmem_uint_atomic_fetch_xor(unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (unsigned int *, unsigned int, int), shmem_uint_atomic_fetch_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ulong_atomic_fetch_xor(unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (unsigned long *, unsigned long, int), shmem_ulong_atomic_fetch_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ulonglong_atomic_fetch_xor(unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_fetch_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_int32_atomic_fetch_xor(int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (int32_t *, int32_t, int), shmem_int32_atomic_fetch_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_int64_atomic_fetch_xor(int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (int64_t *, int64_t, int), shmem_int64_atomic_fetch_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_uint32_atomic_fetch_xor(uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (uint32_t *, uint32_t, int), shmem_uint32_atomic_fetch_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_uint64_atomic_fetch_xor(uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (uint64_t *, uint64_t, int), shmem_uint64_atomic_fetch_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned int shmem_ctx_uint_atomic_fetch_xor(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned int __result = OXSHMEM_LIBRARY(unsigned int, (shmem_ctx_t, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_fetch_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long shmem_ctx_ulong_atomic_fetch_xor(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long __result = OXSHMEM_LIBRARY(unsigned long, (shmem_ctx_t, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_fetch_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE unsigned long long shmem_ctx_ulonglong_atomic_fetch_xor(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { unsigned long long __result = OXSHMEM_LIBRARY(unsigned long long, (shmem_ctx_t, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_fetch_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int32_t shmem_ctx_int32_atomic_fetch_xor(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { int32_t __result = OXSHMEM_LIBRARY(int32_t, (shmem_ctx_t, int32_t *, int32_t, int), shmem_ctx_int32_atomic_fetch_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int64_t shmem_ctx_int64_atomic_fetch_xor(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { int64_t __result = OXSHMEM_LIBRARY(int64_t, (shmem_ctx_t, int64_t *, int64_t, int), shmem_ctx_int64_atomic_fetch_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint32_t shmem_ctx_uint32_atomic_fetch_xor(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint32_t __result = OXSHMEM_LIBRARY(uint32_t, (shmem_ctx_t, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_fetch_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE uint64_t shmem_ctx_uint64_atomic_fetch_xor(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { uint64_t __result = OXSHMEM_LIBRARY(uint64_t, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_fetch_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_uint_atomic_xor(unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned int, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int, int), shmem_uint_atomic_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_xor(unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long, int), shmem_ulong_atomic_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_xor(unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(1, unsigned long long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_xor(int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(1, int32_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int32_t *, int32_t, int), shmem_int32_atomic_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_xor(int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(1, int64_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int64_t *, int64_t, int), shmem_int64_atomic_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_xor(uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint32_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t, int), shmem_uint32_atomic_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_xor(uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t, int), shmem_uint64_atomic_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_xor(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned int, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_xor(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_xor(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), unsigned long long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_xor(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int32_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t, int), shmem_ctx_int32_atomic_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_xor(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int64_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t, int), shmem_ctx_int64_atomic_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_xor(shmem_ctx_t __ctx, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint32_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_xor(shmem_ctx_t __ctx, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_float_atomic_fetch_nbi(float *__fetch, const float *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, float, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(float)) OXSHMEM_LIBRARY(void, (float *, const float *, int), shmem_float_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_double_atomic_fetch_nbi(double *__fetch, const double *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, double, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(double)) OXSHMEM_LIBRARY(void, (double *, const double *, int), shmem_double_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_atomic_fetch_nbi(int *__fetch, const int *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, int, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(int)) OXSHMEM_LIBRARY(void, (int *, const int *, int), shmem_int_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_atomic_fetch_nbi(long *__fetch, const long *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(long)) OXSHMEM_LIBRARY(void, (long *, const long *, int), shmem_long_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_atomic_fetch_nbi(long long *__fetch, const long long *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, long long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(long long)) OXSHMEM_LIBRARY(void, (long long *, const long long *, int), shmem_longlong_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_atomic_fetch_nbi(unsigned int *__fetch, const unsigned int *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned int, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (unsigned int *, const unsigned int *, int), shmem_uint_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_fetch_nbi(unsigned long *__fetch, const unsigned long *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (unsigned long *, const unsigned long *, int), shmem_ulong_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_fetch_nbi(unsigned long long *__fetch, const unsigned long long *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (unsigned long long *, const unsigned long long *, int), shmem_ulonglong_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_fetch_nbi(int32_t *__fetch, const int32_t *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, int32_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (int32_t *, const int32_t *, int), shmem_int32_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_fetch_nbi(int64_t *__fetch, const int64_t *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, int64_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (int64_t *, const int64_t *, int), shmem_int64_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_fetch_nbi(uint32_t *__fetch, const uint32_t *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, uint32_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (uint32_t *, const uint32_t *, int), shmem_uint32_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_fetch_nbi(uint64_t *__fetch, const uint64_t *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, uint64_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (uint64_t *, const uint64_t *, int), shmem_uint64_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_atomic_fetch_nbi(size_t *__fetch, const size_t *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, size_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(size_t)) OXSHMEM_LIBRARY(void, (size_t *, const size_t *, int), shmem_size_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_atomic_fetch_nbi(ptrdiff_t *__fetch, const ptrdiff_t *__source, int __pe) { OXSHMEM_ATOMIC(__fetch, ptrdiff_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(ptrdiff_t)) OXSHMEM_LIBRARY(void, (ptrdiff_t *, const ptrdiff_t *, int), shmem_ptrdiff_atomic_fetch_nbi)(__fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_float_atomic_fetch_nbi(shmem_ctx_t __ctx, float *__fetch, const float *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, float, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(float)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, float *, const float *, int), shmem_ctx_float_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_double_atomic_fetch_nbi(shmem_ctx_t __ctx, double *__fetch, const double *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, double, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(double)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, double *, const double *, int), shmem_ctx_double_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_atomic_fetch_nbi(shmem_ctx_t __ctx, int *__fetch, const int *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, const int *, int), shmem_ctx_int_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_atomic_fetch_nbi(shmem_ctx_t __ctx, long *__fetch, const long *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, const long *, int), shmem_ctx_long_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_atomic_fetch_nbi(shmem_ctx_t __ctx, long long *__fetch, const long long *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, long long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, const long long *, int), shmem_ctx_longlong_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_fetch_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, const unsigned int *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned int, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, const unsigned int *, int), shmem_ctx_uint_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_fetch_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, const unsigned long *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, const unsigned long *, int), shmem_ctx_ulong_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_fetch_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, const unsigned long long *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, const unsigned long long *, int), shmem_ctx_ulonglong_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_fetch_nbi(shmem_ctx_t __ctx, int32_t *__fetch, const int32_t *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int32_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, const int32_t *, int), shmem_ctx_int32_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_fetch_nbi(shmem_ctx_t __ctx, int64_t *__fetch, const int64_t *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int64_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, const int64_t *, int), shmem_ctx_int64_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_fetch_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, const uint32_t *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint32_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, const uint32_t *, int), shmem_ctx_uint32_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_fetch_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, const uint64_t *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint64_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, const uint64_t *, int), shmem_ctx_uint64_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_atomic_fetch_nbi(shmem_ctx_t __ctx, size_t *__fetch, const size_t *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, size_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(size_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, const size_t *, int), shmem_ctx_size_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_atomic_fetch_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, const ptrdiff_t *__source, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, ptrdiff_t, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(ptrdiff_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, const ptrdiff_t *, int), shmem_ctx_ptrdiff_atomic_fetch_nbi)(__ctx, __fetch, __source, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_atomic_compare_swap_nbi(int *__fetch, int *__dest, int __cond, int __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(int)) OXSHMEM_LIBRARY(void, (int *, int *, int, int, int), shmem_int_atomic_compare_swap_nbi)(__fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_atomic_compare_swap_nbi(long *__fetch, long *__dest, long __cond, long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(long)) OXSHMEM_LIBRARY(void, (long *, long *, long, long, int), shmem_long_atomic_compare_swap_nbi)(__fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_atomic_compare_swap_nbi(long long *__fetch, long long *__dest, long long __cond, long long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, long long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(long long)) OXSHMEM_LIBRARY(void, (long long *, long long *, long long, long long, int), shmem_longlong_atomic_compare_swap_nbi)(__fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_atomic_compare_swap_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned int, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int *, unsigned int, unsigned int, int), shmem_uint_atomic_compare_swap_nbi)(__fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_compare_swap_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long *, unsigned long, unsigned long, int), shmem_ulong_atomic_compare_swap_nbi)(__fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_compare_swap_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long *, unsigned long long, unsigned long long, int), shmem_ulonglong_atomic_compare_swap_nbi)(__fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_compare_swap_nbi(int32_t *__fetch, int32_t *__dest, int32_t __cond, int32_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int32_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (int32_t *, int32_t *, int32_t, int32_t, int), shmem_int32_atomic_compare_swap_nbi)(__fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_compare_swap_nbi(int64_t *__fetch, int64_t *__dest, int64_t __cond, int64_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int64_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (int64_t *, int64_t *, int64_t, int64_t, int), shmem_int64_atomic_compare_swap_nbi)(__fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_compare_swap_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __cond, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, uint32_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t *, uint32_t, uint32_t, int), shmem_uint32_atomic_compare_swap_nbi)(__fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_compare_swap_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __cond, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, uint64_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t *, uint64_t, uint64_t, int), shmem_uint64_atomic_compare_swap_nbi)(__fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_atomic_compare_swap_nbi(size_t *__fetch, size_t *__dest, size_t __cond, size_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, size_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(size_t)) OXSHMEM_LIBRARY(void, (size_t *, size_t *, size_t, size_t, int), shmem_size_atomic_compare_swap_nbi)(__fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_atomic_compare_swap_nbi(ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __cond, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, ptrdiff_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(ptrdiff_t)) OXSHMEM_LIBRARY(void, (ptrdiff_t *, ptrdiff_t *, ptrdiff_t, ptrdiff_t, int), shmem_ptrdiff_atomic_compare_swap_nbi)(__fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_atomic_compare_swap_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __cond, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, int *, int, int, int), shmem_ctx_int_atomic_compare_swap_nbi)(__ctx, __fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_atomic_compare_swap_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __cond, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, long *, long, long, int), shmem_ctx_long_atomic_compare_swap_nbi)(__ctx, __fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_atomic_compare_swap_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __cond, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, long long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, long long *, long long, long long, int), shmem_ctx_longlong_atomic_compare_swap_nbi)(__ctx, __fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_compare_swap_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned int, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int *, unsigned int, unsigned int, int), shmem_ctx_uint_atomic_compare_swap_nbi)(__ctx, __fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_compare_swap_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long *, unsigned long, unsigned long, int), shmem_ctx_ulong_atomic_compare_swap_nbi)(__ctx, __fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_compare_swap_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long *, unsigned long long, unsigned long long, int), shmem_ctx_ulonglong_atomic_compare_swap_nbi)(__ctx, __fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_compare_swap_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __cond, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int32_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t *, int32_t, int32_t, int), shmem_ctx_int32_atomic_compare_swap_nbi)(__ctx, __fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_compare_swap_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __cond, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int64_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t *, int64_t, int64_t, int), shmem_ctx_int64_atomic_compare_swap_nbi)(__ctx, __fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_compare_swap_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __cond, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint32_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t *, uint32_t, uint32_t, int), shmem_ctx_uint32_atomic_compare_swap_nbi)(__ctx, __fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_compare_swap_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __cond, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint64_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t *, uint64_t, uint64_t, int), shmem_ctx_uint64_atomic_compare_swap_nbi)(__ctx, __fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_atomic_compare_swap_nbi(shmem_ctx_t __ctx, size_t *__fetch, size_t *__dest, size_t __cond, size_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, size_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(size_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, size_t *, size_t, size_t, int), shmem_ctx_size_atomic_compare_swap_nbi)(__ctx, __fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_atomic_compare_swap_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __cond, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, ptrdiff_t, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), OXSHMEM_DELIVER(ptrdiff_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, ptrdiff_t *, ptrdiff_t, ptrdiff_t, int), shmem_ctx_ptrdiff_atomic_compare_swap_nbi)(__ctx, __fetch, __dest, __cond, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_float_atomic_swap_nbi(float *__fetch, float *__dest, float __value, int __pe) { OXSHMEM_ATOMIC(__fetch, float, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(float)) OXSHMEM_LIBRARY(void, (float *, float *, float, int), shmem_float_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_double_atomic_swap_nbi(double *__fetch, double *__dest, double __value, int __pe) { OXSHMEM_ATOMIC(__fetch, double, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(double)) OXSHMEM_LIBRARY(void, (double *, double *, double, int), shmem_double_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_atomic_swap_nbi(int *__fetch, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int)) OXSHMEM_LIBRARY(void, (int *, int *, int, int), shmem_int_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_atomic_swap_nbi(long *__fetch, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(long)) OXSHMEM_LIBRARY(void, (long *, long *, long, int), shmem_long_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_atomic_swap_nbi(long long *__fetch, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, long long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(long long)) OXSHMEM_LIBRARY(void, (long long *, long long *, long long, int), shmem_longlong_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_atomic_swap_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned int, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int *, unsigned int, int), shmem_uint_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_swap_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long *, unsigned long, int), shmem_ulong_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_swap_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_swap_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int32_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (int32_t *, int32_t *, int32_t, int), shmem_int32_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_swap_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int64_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (int64_t *, int64_t *, int64_t, int), shmem_int64_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_swap_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, uint32_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t *, uint32_t, int), shmem_uint32_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_swap_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, uint64_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t *, uint64_t, int), shmem_uint64_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_atomic_swap_nbi(size_t *__fetch, size_t *__dest, size_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, size_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(size_t)) OXSHMEM_LIBRARY(void, (size_t *, size_t *, size_t, int), shmem_size_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_atomic_swap_nbi(ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, ptrdiff_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(ptrdiff_t)) OXSHMEM_LIBRARY(void, (ptrdiff_t *, ptrdiff_t *, ptrdiff_t, int), shmem_ptrdiff_atomic_swap_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_float_atomic_swap_nbi(shmem_ctx_t __ctx, float *__fetch, float *__dest, float __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, float, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(float)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, float *, float *, float, int), shmem_ctx_float_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_double_atomic_swap_nbi(shmem_ctx_t __ctx, double *__fetch, double *__dest, double __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, double, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(double)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, double *, double *, double, int), shmem_ctx_double_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_atomic_swap_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, int *, int, int), shmem_ctx_int_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_atomic_swap_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, long *, long, int), shmem_ctx_long_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_atomic_swap_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, long long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, long long *, long long, int), shmem_ctx_longlong_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_swap_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned int, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_swap_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_swap_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_swap_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int32_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t *, int32_t, int), shmem_ctx_int32_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_swap_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int64_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t *, int64_t, int), shmem_ctx_int64_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_swap_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint32_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_swap_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint64_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_atomic_swap_nbi(shmem_ctx_t __ctx, size_t *__fetch, size_t *__dest, size_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, size_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(size_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, size_t *, size_t, int), shmem_ctx_size_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_atomic_swap_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, ptrdiff_t, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(ptrdiff_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, ptrdiff_t *, ptrdiff_t, int), shmem_ctx_ptrdiff_atomic_swap_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_atomic_fetch_inc_nbi(int *__fetch, int *__dest, int __pe) { OXSHMEM_ATOMIC(__fetch, int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int)) OXSHMEM_LIBRARY(void, (int *, int *, int), shmem_int_atomic_fetch_inc_nbi)(__fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_atomic_fetch_inc_nbi(long *__fetch, long *__dest, int __pe) { OXSHMEM_ATOMIC(__fetch, long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(long)) OXSHMEM_LIBRARY(void, (long *, long *, int), shmem_long_atomic_fetch_inc_nbi)(__fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_atomic_fetch_inc_nbi(long long *__fetch, long long *__dest, int __pe) { OXSHMEM_ATOMIC(__fetch, long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(long long)) OXSHMEM_LIBRARY(void, (long long *, long long *, int), shmem_longlong_atomic_fetch_inc_nbi)(__fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_atomic_fetch_inc_nbi(unsigned int *__fetch, unsigned int *__dest, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int *, int), shmem_uint_atomic_fetch_inc_nbi)(__fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_fetch_inc_nbi(unsigned long *__fetch, unsigned long *__dest, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long *, int), shmem_ulong_atomic_fetch_inc_nbi)(__fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_fetch_inc_nbi(unsigned long long *__fetch, unsigned long long *__dest, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long *, int), shmem_ulonglong_atomic_fetch_inc_nbi)(__fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_fetch_inc_nbi(int32_t *__fetch, int32_t *__dest, int __pe) { OXSHMEM_ATOMIC(__fetch, int32_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (int32_t *, int32_t *, int), shmem_int32_atomic_fetch_inc_nbi)(__fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_fetch_inc_nbi(int64_t *__fetch, int64_t *__dest, int __pe) { OXSHMEM_ATOMIC(__fetch, int64_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (int64_t *, int64_t *, int), shmem_int64_atomic_fetch_inc_nbi)(__fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_fetch_inc_nbi(uint32_t *__fetch, uint32_t *__dest, int __pe) { OXSHMEM_ATOMIC(__fetch, uint32_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t *, int), shmem_uint32_atomic_fetch_inc_nbi)(__fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_fetch_inc_nbi(uint64_t *__fetch, uint64_t *__dest, int __pe) { OXSHMEM_ATOMIC(__fetch, uint64_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t *, int), shmem_uint64_atomic_fetch_inc_nbi)(__fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_atomic_fetch_inc_nbi(size_t *__fetch, size_t *__dest, int __pe) { OXSHMEM_ATOMIC(__fetch, size_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(size_t)) OXSHMEM_LIBRARY(void, (size_t *, size_t *, int), shmem_size_atomic_fetch_inc_nbi)(__fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_atomic_fetch_inc_nbi(ptrdiff_t *__fetch, ptrdiff_t *__dest, int __pe) { OXSHMEM_ATOMIC(__fetch, ptrdiff_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(ptrdiff_t)) OXSHMEM_LIBRARY(void, (ptrdiff_t *, ptrdiff_t *, int), shmem_ptrdiff_atomic_fetch_inc_nbi)(__fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, int *, int), shmem_ctx_int_atomic_fetch_inc_nbi)(__ctx, __fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, long *, int), shmem_ctx_long_atomic_fetch_inc_nbi)(__ctx, __fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, long long *, int), shmem_ctx_longlong_atomic_fetch_inc_nbi)(__ctx, __fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int *, int), shmem_ctx_uint_atomic_fetch_inc_nbi)(__ctx, __fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long *, int), shmem_ctx_ulong_atomic_fetch_inc_nbi)(__ctx, __fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long *, int), shmem_ctx_ulonglong_atomic_fetch_inc_nbi)(__ctx, __fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int32_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t *, int), shmem_ctx_int32_atomic_fetch_inc_nbi)(__ctx, __fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int64_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t *, int), shmem_ctx_int64_atomic_fetch_inc_nbi)(__ctx, __fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint32_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t *, int), shmem_ctx_uint32_atomic_fetch_inc_nbi)(__ctx, __fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint64_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t *, int), shmem_ctx_uint64_atomic_fetch_inc_nbi)(__ctx, __fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, size_t *__fetch, size_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, size_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(size_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, size_t *, int), shmem_ctx_size_atomic_fetch_inc_nbi)(__ctx, __fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, ptrdiff_t *__dest, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, ptrdiff_t, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(ptrdiff_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, ptrdiff_t *, int), shmem_ctx_ptrdiff_atomic_fetch_inc_nbi)(__ctx, __fetch, __dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_atomic_fetch_add_nbi(int *__fetch, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int)) OXSHMEM_LIBRARY(void, (int *, int *, int, int), shmem_int_atomic_fetch_add_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_atomic_fetch_add_nbi(long *__fetch, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(long)) OXSHMEM_LIBRARY(void, (long *, long *, long, int), shmem_long_atomic_fetch_add_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_atomic_fetch_add_nbi(long long *__fetch, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(long long)) OXSHMEM_LIBRARY(void, (long long *, long long *, long long, int), shmem_longlong_atomic_fetch_add_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_atomic_fetch_add_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int *, unsigned int, int), shmem_uint_atomic_fetch_add_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_fetch_add_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long *, unsigned long, int), shmem_ulong_atomic_fetch_add_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_fetch_add_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_fetch_add_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_fetch_add_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int32_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (int32_t *, int32_t *, int32_t, int), shmem_int32_atomic_fetch_add_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_fetch_add_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int64_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (int64_t *, int64_t *, int64_t, int), shmem_int64_atomic_fetch_add_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_fetch_add_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, uint32_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t *, uint32_t, int), shmem_uint32_atomic_fetch_add_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_fetch_add_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, uint64_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t *, uint64_t, int), shmem_uint64_atomic_fetch_add_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_size_atomic_fetch_add_nbi(size_t *__fetch, size_t *__dest, size_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, size_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(size_t)) OXSHMEM_LIBRARY(void, (size_t *, size_t *, size_t, int), shmem_size_atomic_fetch_add_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ptrdiff_atomic_fetch_add_nbi(ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, ptrdiff_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(ptrdiff_t)) OXSHMEM_LIBRARY(void, (ptrdiff_t *, ptrdiff_t *, ptrdiff_t, int), shmem_ptrdiff_atomic_fetch_add_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_atomic_fetch_add_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, int *, int, int), shmem_ctx_int_atomic_fetch_add_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_atomic_fetch_add_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, long *, long, int), shmem_ctx_long_atomic_fetch_add_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_atomic_fetch_add_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, long long *, long long, int), shmem_ctx_longlong_atomic_fetch_add_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_fetch_add_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_fetch_add_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_fetch_add_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_fetch_add_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_fetch_add_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_fetch_add_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_fetch_add_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int32_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t *, int32_t, int), shmem_ctx_int32_atomic_fetch_add_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_fetch_add_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int64_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t *, int64_t, int), shmem_ctx_int64_atomic_fetch_add_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_fetch_add_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint32_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_fetch_add_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_fetch_add_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint64_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_fetch_add_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_size_atomic_fetch_add_nbi(shmem_ctx_t __ctx, size_t *__fetch, size_t *__dest, size_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, size_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(size_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, size_t *, size_t *, size_t, int), shmem_ctx_size_atomic_fetch_add_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ptrdiff_atomic_fetch_add_nbi(shmem_ctx_t __ctx, ptrdiff_t *__fetch, ptrdiff_t *__dest, ptrdiff_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, ptrdiff_t, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(ptrdiff_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, ptrdiff_t *, ptrdiff_t *, ptrdiff_t, int), shmem_ctx_ptrdiff_atomic_fetch_add_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_atomic_fetch_and_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned int, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int *, unsigned int, int), shmem_uint_atomic_fetch_and_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_fetch_and_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long *, unsigned long, int), shmem_ulong_atomic_fetch_and_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_fetch_and_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_fetch_and_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_fetch_and_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int32_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (int32_t *, int32_t *, int32_t, int), shmem_int32_atomic_fetch_and_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_fetch_and_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int64_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (int64_t *, int64_t *, int64_t, int), shmem_int64_atomic_fetch_and_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_fetch_and_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, uint32_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t *, uint32_t, int), shmem_uint32_atomic_fetch_and_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_fetch_and_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, uint64_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t *, uint64_t, int), shmem_uint64_atomic_fetch_and_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_fetch_and_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned int, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_fetch_and_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_fetch_and_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_fetch_and_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_fetch_and_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_fetch_and_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_fetch_and_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int32_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t *, int32_t, int), shmem_ctx_int32_atomic_fetch_and_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_fetch_and_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int64_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t *, int64_t, int), shmem_ctx_int64_atomic_fetch_and_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_fetch_and_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint32_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_fetch_and_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_fetch_and_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint64_t, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_fetch_and_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_atomic_fetch_or_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned int, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int *, unsigned int, int), shmem_uint_atomic_fetch_or_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_fetch_or_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long *, unsigned long, int), shmem_ulong_atomic_fetch_or_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_fetch_or_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_fetch_or_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_fetch_or_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int32_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (int32_t *, int32_t *, int32_t, int), shmem_int32_atomic_fetch_or_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_fetch_or_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int64_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (int64_t *, int64_t *, int64_t, int), shmem_int64_atomic_fetch_or_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_fetch_or_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, uint32_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t *, uint32_t, int), shmem_uint32_atomic_fetch_or_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_fetch_or_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, uint64_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t *, uint64_t, int), shmem_uint64_atomic_fetch_or_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_fetch_or_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned int, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_fetch_or_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_fetch_or_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_fetch_or_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_fetch_or_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_fetch_or_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_fetch_or_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int32_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t *, int32_t, int), shmem_ctx_int32_atomic_fetch_or_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_fetch_or_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int64_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t *, int64_t, int), shmem_ctx_int64_atomic_fetch_or_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_fetch_or_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint32_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_fetch_or_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_fetch_or_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint64_t, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_fetch_or_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint_atomic_fetch_xor_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned int, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (unsigned int *, unsigned int *, unsigned int, int), shmem_uint_atomic_fetch_xor_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulong_atomic_fetch_xor_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (unsigned long *, unsigned long *, unsigned long, int), shmem_ulong_atomic_fetch_xor_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ulonglong_atomic_fetch_xor_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(__fetch, unsigned long long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (unsigned long long *, unsigned long long *, unsigned long long, int), shmem_ulonglong_atomic_fetch_xor_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int32_atomic_fetch_xor_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int32_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (int32_t *, int32_t *, int32_t, int), shmem_int32_atomic_fetch_xor_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int64_atomic_fetch_xor_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, int64_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (int64_t *, int64_t *, int64_t, int), shmem_int64_atomic_fetch_xor_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint32_atomic_fetch_xor_nbi(uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, uint32_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (uint32_t *, uint32_t *, uint32_t, int), shmem_uint32_atomic_fetch_xor_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_uint64_atomic_fetch_xor_nbi(uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(__fetch, uint64_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t *, uint64_t, int), shmem_uint64_atomic_fetch_xor_nbi)(__fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned int, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned int)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned int *, unsigned int *, unsigned int, int), shmem_ctx_uint_atomic_fetch_xor_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulong_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long *, unsigned long *, unsigned long, int), shmem_ctx_ulong_atomic_fetch_xor_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_ulonglong_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, unsigned long long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(unsigned long long)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, unsigned long long *, unsigned long long *, unsigned long long, int), shmem_ctx_ulonglong_atomic_fetch_xor_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int32_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int32_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int32_t *, int32_t *, int32_t, int), shmem_ctx_int32_atomic_fetch_xor_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int64_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, int64_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(int64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int64_t *, int64_t *, int64_t, int), shmem_ctx_int64_atomic_fetch_xor_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint32_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, uint32_t *__fetch, uint32_t *__dest, uint32_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint32_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint32_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint32_t *, uint32_t *, uint32_t, int), shmem_ctx_uint32_atomic_fetch_xor_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_uint64_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, uint64_t *__fetch, uint64_t *__dest, uint64_t __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx) && __fetch, uint64_t, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), OXSHMEM_DELIVER(uint64_t)) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t *, uint64_t, int), shmem_ctx_uint64_atomic_fetch_xor_nbi)(__ctx, __fetch, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_signal_add(uint64_t *__sig_addr, uint64_t __signal, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __sig_addr, __old = __atomic_fetch_add(__word, __signal, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t, int), shmem_signal_add)(__sig_addr, __signal, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_signal_add(shmem_ctx_t __ctx, uint64_t *__sig_addr, uint64_t __signal, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __sig_addr, __old = __atomic_fetch_add(__word, __signal, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_signal_add)(__ctx, __sig_addr, __signal, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_signal_set(uint64_t *__sig_addr, uint64_t __signal, int __pe) { OXSHMEM_ATOMIC(1, uint64_t, __sig_addr, __atomic_store(__word, &__signal, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (uint64_t *, uint64_t, int), shmem_signal_set)(__sig_addr, __signal, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_signal_set(shmem_ctx_t __ctx, uint64_t *__sig_addr, uint64_t __signal, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), uint64_t, __sig_addr, __atomic_store(__word, &__signal, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, uint64_t *, uint64_t, int), shmem_ctx_signal_set)(__ctx, __sig_addr, __signal, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE float shmem_float_fetch(const float *__source, int __pe) { OXSHMEM_ATOMIC(1, float, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { float __result = OXSHMEM_LIBRARY(float, (const float *, int), shmem_float_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE double shmem_double_fetch(const double *__source, int __pe) { OXSHMEM_ATOMIC(1, double, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { double __result = OXSHMEM_LIBRARY(double, (const double *, int), shmem_double_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_int_fetch(const int *__source, int __pe) { OXSHMEM_ATOMIC(1, int, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { int __result = OXSHMEM_LIBRARY(int, (const int *, int), shmem_int_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_fetch(const long *__source, int __pe) { OXSHMEM_ATOMIC(1, long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { long __result = OXSHMEM_LIBRARY(long, (const long *, int), shmem_long_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_fetch(const long long *__source, int __pe) { OXSHMEM_ATOMIC(1, long long, __source, __atomic_load(__word, &__old, __ATOMIC_ACQUIRE), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (const long long *, int), shmem_longlong_fetch)(__source, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_float_set(float *__dest, float __value, int __pe) { OXSHMEM_ATOMIC(1, float, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (float *, float, int), shmem_float_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_double_set(double *__dest, double __value, int __pe) { OXSHMEM_ATOMIC(1, double, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (double *, double, int), shmem_double_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_set(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (int *, int, int), shmem_int_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_set(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (long *, long, int), shmem_long_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_set(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __atomic_store(__word, &__value, __ATOMIC_RELEASE), return) OXSHMEM_LIBRARY(void, (long long *, long long, int), shmem_longlong_set)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE int shmem_int_cswap(int *__dest, int __cond, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { int __result = OXSHMEM_LIBRARY(int, (int *, int, int, int), shmem_int_cswap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_cswap(long *__dest, long __cond, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { long __result = OXSHMEM_LIBRARY(long, (long *, long, long, int), shmem_long_cswap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_cswap(long long *__dest, long long __cond, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __cond; __atomic_compare_exchange_n(__word, &__old, __value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (long long *, long long, long long, int), shmem_longlong_cswap)(__dest, __cond, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE float shmem_float_swap(float *__dest, float __value, int __pe) { OXSHMEM_ATOMIC(1, float, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { float __result = OXSHMEM_LIBRARY(float, (float *, float, int), shmem_float_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE double shmem_double_swap(double *__dest, double __value, int __pe) { OXSHMEM_ATOMIC(1, double, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { double __result = OXSHMEM_LIBRARY(double, (double *, double, int), shmem_double_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_int_swap(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (int *, int, int), shmem_int_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_swap(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (long *, long, int), shmem_long_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_swap(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __atomic_exchange(__word, &__value, &__old, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (long long *, long long, int), shmem_longlong_swap)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_int_finc(int *__dest, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (int *, int), shmem_int_finc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_finc(long *__dest, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (long *, int), shmem_long_finc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_finc(long long *__dest, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (long long *, int), shmem_longlong_finc)(__dest, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_int_inc(int *__dest, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int *, int), shmem_int_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_inc(long *__dest, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long *, int), shmem_long_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_inc(long long *__dest, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_add(__word, 1, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long long *, int), shmem_longlong_inc)(__dest, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE int shmem_int_fadd(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (int *, int, int), shmem_int_fadd)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_fadd(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (long *, long, int), shmem_long_fadd)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_fadd(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (long long *, long long, int), shmem_longlong_fadd)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_int_add(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int *, int, int), shmem_int_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_add(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long *, long, int), shmem_long_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_add(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_add(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long long *, long long, int), shmem_longlong_add)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_int_atomic_and(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int *, int, int), shmem_int_atomic_and)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_atomic_and(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long *, long, int), shmem_long_atomic_and)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_atomic_and(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long long *, long long, int), shmem_longlong_atomic_and)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_atomic_and(shmem_ctx_t __ctx, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, int, int), shmem_ctx_int_atomic_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_atomic_and(shmem_ctx_t __ctx, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, long, int), shmem_ctx_long_atomic_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_atomic_and(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, long long, int), shmem_ctx_longlong_atomic_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE int shmem_int_atomic_fetch_and(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (int *, int, int), shmem_int_atomic_fetch_and)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_atomic_fetch_and(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (long *, long, int), shmem_long_atomic_fetch_and)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_atomic_fetch_and(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (long long *, long long, int), shmem_longlong_atomic_fetch_and)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_ctx_int_atomic_fetch_and(shmem_ctx_t __ctx, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (shmem_ctx_t, int *, int, int), shmem_ctx_int_atomic_fetch_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_ctx_long_atomic_fetch_and(shmem_ctx_t __ctx, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (shmem_ctx_t, long *, long, int), shmem_ctx_long_atomic_fetch_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_ctx_longlong_atomic_fetch_and(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __old = __atomic_fetch_and(__word, __value, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (shmem_ctx_t, long long *, long long, int), shmem_ctx_longlong_atomic_fetch_and)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_int_atomic_or(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int *, int, int), shmem_int_atomic_or)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_atomic_or(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long *, long, int), shmem_long_atomic_or)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_atomic_or(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long long *, long long, int), shmem_longlong_atomic_or)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_atomic_or(shmem_ctx_t __ctx, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, int, int), shmem_ctx_int_atomic_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_atomic_or(shmem_ctx_t __ctx, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, long, int), shmem_ctx_long_atomic_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_atomic_or(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, long long, int), shmem_ctx_longlong_atomic_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE int shmem_int_atomic_fetch_or(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (int *, int, int), shmem_int_atomic_fetch_or)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_atomic_fetch_or(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (long *, long, int), shmem_long_atomic_fetch_or)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_atomic_fetch_or(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (long long *, long long, int), shmem_longlong_atomic_fetch_or)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_ctx_int_atomic_fetch_or(shmem_ctx_t __ctx, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (shmem_ctx_t, int *, int, int), shmem_ctx_int_atomic_fetch_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_ctx_long_atomic_fetch_or(shmem_ctx_t __ctx, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (shmem_ctx_t, long *, long, int), shmem_ctx_long_atomic_fetch_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_ctx_longlong_atomic_fetch_or(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __old = __atomic_fetch_or(__word, __value, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (shmem_ctx_t, long long *, long long, int), shmem_ctx_longlong_atomic_fetch_or)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE void shmem_int_atomic_xor(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (int *, int, int), shmem_int_atomic_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_long_atomic_xor(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long *, long, int), shmem_long_atomic_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_longlong_atomic_xor(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (long long *, long long, int), shmem_longlong_atomic_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_int_atomic_xor(shmem_ctx_t __ctx, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, int *, int, int), shmem_ctx_int_atomic_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_long_atomic_xor(shmem_ctx_t __ctx, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long *, long, int), shmem_ctx_long_atomic_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE void shmem_ctx_longlong_atomic_xor(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return) OXSHMEM_LIBRARY(void, (shmem_ctx_t, long long *, long long, int), shmem_ctx_longlong_atomic_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; }
OXSHMEM_INLINE int shmem_int_atomic_fetch_xor(int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(1, int, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (int *, int, int), shmem_int_atomic_fetch_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_long_atomic_fetch_xor(long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(1, long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (long *, long, int), shmem_long_atomic_fetch_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_longlong_atomic_fetch_xor(long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(1, long long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (long long *, long long, int), shmem_longlong_atomic_fetch_xor)(__dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE int shmem_ctx_int_atomic_fetch_xor(shmem_ctx_t __ctx, int *__dest, int __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), int, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { int __result = OXSHMEM_LIBRARY(int, (shmem_ctx_t, int *, int, int), shmem_ctx_int_atomic_fetch_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long shmem_ctx_long_atomic_fetch_xor(shmem_ctx_t __ctx, long *__dest, long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { long __result = OXSHMEM_LIBRARY(long, (shmem_ctx_t, long *, long, int), shmem_ctx_long_atomic_fetch_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }
OXSHMEM_INLINE long long shmem_ctx_longlong_atomic_fetch_xor(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe) { OXSHMEM_ATOMIC(OXSHMEM_IS_WORLD(__ctx), long long, __dest, __old = __atomic_fetch_xor(__word, __value, __ATOMIC_ACQ_REL), return __old) { long long __result = OXSHMEM_LIBRARY(long long, (shmem_ctx_t, long long *, long long, int), shmem_ctx_longlong_atomic_fetch_xor)(__ctx, __dest, __value, __pe); OXSHMEM_BARRIER; return __result; } }

#endif

#ifdef __cplusplus
}
#endif

/* The deprecated atomics on more types, as in Sandia OpenSHMEM and Open MPI. */

#define shmem_uint_fetch shmem_uint_atomic_fetch
#define shmem_ulong_fetch shmem_ulong_atomic_fetch
#define shmem_ulonglong_fetch shmem_ulonglong_atomic_fetch
#define shmem_int32_fetch shmem_int32_atomic_fetch
#define shmem_int64_fetch shmem_int64_atomic_fetch
#define shmem_uint32_fetch shmem_uint32_atomic_fetch
#define shmem_uint64_fetch shmem_uint64_atomic_fetch
#define shmem_size_fetch shmem_size_atomic_fetch
#define shmem_ptrdiff_fetch shmem_ptrdiff_atomic_fetch
#define shmem_uint_set shmem_uint_atomic_set
#define shmem_ulong_set shmem_ulong_atomic_set
#define shmem_ulonglong_set shmem_ulonglong_atomic_set
#define shmem_int32_set shmem_int32_atomic_set
#define shmem_int64_set shmem_int64_atomic_set
#define shmem_uint32_set shmem_uint32_atomic_set
#define shmem_uint64_set shmem_uint64_atomic_set
#define shmem_size_set shmem_size_atomic_set
#define shmem_ptrdiff_set shmem_ptrdiff_atomic_set
#define shmem_uint_swap shmem_uint_atomic_swap
#define shmem_ulong_swap shmem_ulong_atomic_swap
#define shmem_ulonglong_swap shmem_ulonglong_atomic_swap
#define shmem_int32_swap shmem_int32_atomic_swap
#define shmem_int64_swap shmem_int64_atomic_swap
#define shmem_uint32_swap shmem_uint32_atomic_swap
#define shmem_uint64_swap shmem_uint64_atomic_swap
#define shmem_size_swap shmem_size_atomic_swap
#define shmem_ptrdiff_swap shmem_ptrdiff_atomic_swap
#define shmem_uint_cswap shmem_uint_atomic_compare_swap
#define shmem_ulong_cswap shmem_ulong_atomic_compare_swap
#define shmem_ulonglong_cswap shmem_ulonglong_atomic_compare_swap
#define shmem_int32_cswap shmem_int32_atomic_compare_swap
#define shmem_int64_cswap shmem_int64_atomic_compare_swap
#define shmem_uint32_cswap shmem_uint32_atomic_compare_swap
#define shmem_uint64_cswap shmem_uint64_atomic_compare_swap
#define shmem_size_cswap shmem_size_atomic_compare_swap
#define shmem_ptrdiff_cswap shmem_ptrdiff_atomic_compare_swap
#define shmem_uint_finc shmem_uint_atomic_fetch_inc
#define shmem_ulong_finc shmem_ulong_atomic_fetch_inc
#define shmem_ulonglong_finc shmem_ulonglong_atomic_fetch_inc
#define shmem_int32_finc shmem_int32_atomic_fetch_inc
#define shmem_int64_finc shmem_int64_atomic_fetch_inc
#define shmem_uint32_finc shmem_uint32_atomic_fetch_inc
#define shmem_uint64_finc shmem_uint64_atomic_fetch_inc
#define shmem_size_finc shmem_size_atomic_fetch_inc
#define shmem_ptrdiff_finc shmem_ptrdiff_atomic_fetch_inc
#define shmem_uint_inc shmem_uint_atomic_inc
#define shmem_ulong_inc shmem_ulong_atomic_inc
#define shmem_ulonglong_inc shmem_ulonglong_atomic_inc
#define shmem_int32_inc shmem_int32_atomic_inc
#define shmem_int64_inc shmem_int64_atomic_inc
#define shmem_uint32_inc shmem_uint32_atomic_inc
#define shmem_uint64_inc shmem_uint64_atomic_inc
#define shmem_size_inc shmem_size_atomic_inc
#define shmem_ptrdiff_inc shmem_ptrdiff_atomic_inc
#define shmem_uint_fadd shmem_uint_atomic_fetch_add
#define shmem_ulong_fadd shmem_ulong_atomic_fetch_add
#define shmem_ulonglong_fadd shmem_ulonglong_atomic_fetch_add
#define shmem_int32_fadd shmem_int32_atomic_fetch_add
#define shmem_int64_fadd shmem_int64_atomic_fetch_add
#define shmem_uint32_fadd shmem_uint32_atomic_fetch_add
#define shmem_uint64_fadd shmem_uint64_atomic_fetch_add
#define shmem_size_fadd shmem_size_atomic_fetch_add
#define shmem_ptrdiff_fadd shmem_ptrdiff_atomic_fetch_add
#define shmem_uint_add shmem_uint_atomic_add
#define shmem_ulong_add shmem_ulong_atomic_add
#define shmem_ulonglong_add shmem_ulonglong_atomic_add
#define shmem_int32_add shmem_int32_atomic_add
#define shmem_int64_add shmem_int64_atomic_add
#define shmem_uint32_add shmem_uint32_atomic_add
#define shmem_uint64_add shmem_uint64_atomic_add
#define shmem_size_add shmem_size_atomic_add
#define shmem_ptrdiff_add shmem_ptrdiff_atomic_add

#if defined __cplusplus && __cplusplus >= 201103L
extern "C++" {

/* Where it can be, an overload is the typed function's own symbol, and needs no wrapper. */
#ifdef __GNUC__
#define OXSHMEM_OVERLOAD(head, typed, arguments) OXSHMEM_CALL head __asm__(#typed);
#else
#define OXSHMEM_OVERLOAD(head, typed, arguments) OXSHMEM_WRAPPER head { return typed arguments; }
#endif
#ifdef OXSHMEM_INLINED
#define OXSHMEM_INLINE_OVERLOAD(head, typed, arguments) \
    OXSHMEM_WRAPPER head { return typed arguments; }
#else
#define OXSHMEM_INLINE_OVERLOAD OXSHMEM_OVERLOAD
#endif

/* What the overloads for any trivially copyable type are made of. */

template <class __T> struct oxshmem_same {
    typedef __T __type;
};

/* A count or a PE number. Its conversion makes our template lose to an overload that the program has written. */
template <class __I> struct oxshmem_number {
    template <class __U> OXSHMEM_WRAPPER oxshmem_number(__U __given) : __value(static_cast<__I>(__given)) {}
    OXSHMEM_WRAPPER operator __I() const { return __value; }
    __I __value;
};

template <class __T> constexpr size_t oxshmem_size() {
    static_assert(__is_trivially_copyable(__T),
                  "OpenSHMEM moves elements as bytes, so their type must be trivially copyable; "
                  "for void pointers, call the routine whose name has `mem`");
    return sizeof(__T);
}

/* A product that overflows becomes one that the library refuses. */
template <class __T> OXSHMEM_WRAPPER size_t oxshmem_bytes(oxshmem_number<size_t> __count) {
    return __count.__value > ~size_t(0) / oxshmem_size<__T>() ? ~size_t(0) : __count.__value * sizeof(__T);
}

template <class __T> OXSHMEM_WRAPPER ptrdiff_t oxshmem_bytes(oxshmem_number<ptrdiff_t> __stride) {
    const ptrdiff_t __most = __PTRDIFF_MAX__, __size = oxshmem_size<__T>();
    if (__stride.__value > __most / __size) return __most;
    return __stride.__value < -__most / __size ? -__most : __stride.__value * __size;
}

/* The widest integer that an element divides into. */
template <class __T, size_t __size = sizeof(__T) % 8 ? sizeof(__T) & (0 - sizeof(__T)) : 8> struct oxshmem_word;
template <class __T> struct oxshmem_word<__T, 1> : oxshmem_same<uint8_t> {};
template <class __T> struct oxshmem_word<__T, 2> : oxshmem_same<uint16_t> {};
template <class __T> struct oxshmem_word<__T, 4> : oxshmem_same<uint32_t> {};
template <class __T> struct oxshmem_word<__T, 8> : oxshmem_same<uint64_t> {};

/* Overloads. The templates on __Z take std::complex, or any class shaped like it, without <complex>,
 * which would bring in the names of <cmath>. Those on __T take any trivially copyable type. */

OXSHMEM_INLINE_OVERLOAD(void shmem_put(float *__dest, const float *__source, size_t __nelems, int __pe), shmem_float_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(double *__dest, const double *__source, size_t __nelems, int __pe), shmem_double_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(long double *__dest, const long double *__source, size_t __nelems, int __pe), shmem_longdouble_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(char *__dest, const char *__source, size_t __nelems, int __pe), shmem_char_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(signed char *__dest, const signed char *__source, size_t __nelems, int __pe), shmem_schar_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(short *__dest, const short *__source, size_t __nelems, int __pe), shmem_short_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(int *__dest, const int *__source, size_t __nelems, int __pe), shmem_int_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(long *__dest, const long *__source, size_t __nelems, int __pe), shmem_long_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(long long *__dest, const long long *__source, size_t __nelems, int __pe), shmem_longlong_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe), shmem_uchar_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe), shmem_ushort_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe), shmem_uint_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe), shmem_ulong_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe), shmem_ulonglong_put, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, int __pe), shmem_ctx_float_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, int __pe), shmem_ctx_double_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, int __pe), shmem_ctx_longdouble_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, int __pe), shmem_ctx_char_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, int __pe), shmem_ctx_schar_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, int __pe), shmem_ctx_short_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, int __pe), shmem_ctx_int_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, int __pe), shmem_ctx_long_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, int __pe), shmem_ctx_longlong_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe), shmem_ctx_uchar_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe), shmem_ctx_ushort_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe), shmem_ctx_uint_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe), shmem_ctx_ulong_put, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe), shmem_ctx_ulonglong_put, (__ctx, __dest, __source, __nelems, __pe))
template <class __T>
OXSHMEM_WRAPPER void shmem_put(__T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe) {
    return shmem_putmem(__dest, __source, oxshmem_bytes<__T>(__nelems), __pe);
}
template <class __T>
OXSHMEM_WRAPPER void shmem_put(shmem_ctx_t __ctx, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe) {
    return shmem_ctx_putmem(__ctx, __dest, __source, oxshmem_bytes<__T>(__nelems), __pe);
}
OXSHMEM_INLINE_OVERLOAD(void shmem_p(float *__dest, float __value, int __pe), shmem_float_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(double *__dest, double __value, int __pe), shmem_double_p, (__dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmem_p(long double *__dest, long double __value, int __pe), shmem_longdouble_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(char *__dest, char __value, int __pe), shmem_char_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(signed char *__dest, signed char __value, int __pe), shmem_schar_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(short *__dest, short __value, int __pe), shmem_short_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(int *__dest, int __value, int __pe), shmem_int_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(long *__dest, long __value, int __pe), shmem_long_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(long long *__dest, long long __value, int __pe), shmem_longlong_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(unsigned char *__dest, unsigned char __value, int __pe), shmem_uchar_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(unsigned short *__dest, unsigned short __value, int __pe), shmem_ushort_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_p, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, float *__dest, float __value, int __pe), shmem_ctx_float_p, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, double *__dest, double __value, int __pe), shmem_ctx_double_p, (__ctx, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, long double *__dest, long double __value, int __pe), shmem_ctx_longdouble_p, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, char *__dest, char __value, int __pe), shmem_ctx_char_p, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, signed char *__dest, signed char __value, int __pe), shmem_ctx_schar_p, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, short *__dest, short __value, int __pe), shmem_ctx_short_p, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, int *__dest, int __value, int __pe), shmem_ctx_int_p, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, long *__dest, long __value, int __pe), shmem_ctx_long_p, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_p, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, unsigned char *__dest, unsigned char __value, int __pe), shmem_ctx_uchar_p, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, unsigned short *__dest, unsigned short __value, int __pe), shmem_ctx_ushort_p, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_p, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_p, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_p(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_p, (__ctx, __dest, __value, __pe))
template <class __T>
OXSHMEM_WRAPPER void shmem_p(__T *__dest, const typename oxshmem_same<__T>::__type & __value, oxshmem_number<int> __pe) {
    shmem_putmem(__dest, &reinterpret_cast<const char &>(__value), oxshmem_size<__T>(), __pe);
}
template <class __T>
OXSHMEM_WRAPPER void shmem_p(shmem_ctx_t __ctx, __T *__dest, const typename oxshmem_same<__T>::__type & __value, oxshmem_number<int> __pe) {
    shmem_ctx_putmem(__ctx, __dest, &reinterpret_cast<const char &>(__value), oxshmem_size<__T>(), __pe);
}
OXSHMEM_OVERLOAD(void shmem_iput(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_float_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_double_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_longdouble_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_char_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_schar_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_short_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_int_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_long_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_longlong_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_uchar_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ushort_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_uint_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ulong_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ulonglong_iput, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_float_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_double_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_longdouble_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_char_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_schar_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_short_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_int_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_long_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_longlong_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_uchar_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_ushort_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_uint_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_ulong_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iput(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_ulonglong_iput, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
template <class __T>
OXSHMEM_WRAPPER void shmem_iput(__T *__dest, const __T *__source, oxshmem_number<ptrdiff_t> __dst, oxshmem_number<ptrdiff_t> __sst, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe) {
    shmem_ibput8(__dest, __source, oxshmem_bytes<__T>(__dst), oxshmem_bytes<__T>(__sst), oxshmem_size<__T>(), __nelems, __pe);
}
template <class __T>
OXSHMEM_WRAPPER void shmem_iput(shmem_ctx_t __ctx, __T *__dest, const __T *__source, oxshmem_number<ptrdiff_t> __dst, oxshmem_number<ptrdiff_t> __sst, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe) {
    shmem_ctx_ibput8(__ctx, __dest, __source, oxshmem_bytes<__T>(__dst), oxshmem_bytes<__T>(__sst), oxshmem_size<__T>(), __nelems, __pe);
}
OXSHMEM_OVERLOAD(void shmem_ibput(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_float_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_double_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_longdouble_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_char_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_schar_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_short_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_int_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_long_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_longlong_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_uchar_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ushort_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_uint_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ulong_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ulonglong_ibput, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_float_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_double_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_longdouble_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_char_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_schar_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_short_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_int_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_long_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_longlong_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_uchar_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_ushort_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_uint_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_ulong_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibput(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_ulonglong_ibput, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
template <class __T>
OXSHMEM_WRAPPER void shmem_ibput(__T *__dest, const __T *__source, oxshmem_number<ptrdiff_t> __dst, oxshmem_number<ptrdiff_t> __sst, oxshmem_number<size_t> __bsize, oxshmem_number<size_t> __nblocks, oxshmem_number<int> __pe) {
    shmem_ibput8(__dest, __source, oxshmem_bytes<__T>(__dst), oxshmem_bytes<__T>(__sst), oxshmem_bytes<__T>(__bsize), __nblocks, __pe);
}
template <class __T>
OXSHMEM_WRAPPER void shmem_ibput(shmem_ctx_t __ctx, __T *__dest, const __T *__source, oxshmem_number<ptrdiff_t> __dst, oxshmem_number<ptrdiff_t> __sst, oxshmem_number<size_t> __bsize, oxshmem_number<size_t> __nblocks, oxshmem_number<int> __pe) {
    shmem_ctx_ibput8(__ctx, __dest, __source, oxshmem_bytes<__T>(__dst), oxshmem_bytes<__T>(__sst), oxshmem_bytes<__T>(__bsize), __nblocks, __pe);
}
OXSHMEM_INLINE_OVERLOAD(void shmem_get(float *__dest, const float *__source, size_t __nelems, int __pe), shmem_float_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(double *__dest, const double *__source, size_t __nelems, int __pe), shmem_double_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(long double *__dest, const long double *__source, size_t __nelems, int __pe), shmem_longdouble_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(char *__dest, const char *__source, size_t __nelems, int __pe), shmem_char_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(signed char *__dest, const signed char *__source, size_t __nelems, int __pe), shmem_schar_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(short *__dest, const short *__source, size_t __nelems, int __pe), shmem_short_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(int *__dest, const int *__source, size_t __nelems, int __pe), shmem_int_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(long *__dest, const long *__source, size_t __nelems, int __pe), shmem_long_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(long long *__dest, const long long *__source, size_t __nelems, int __pe), shmem_longlong_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe), shmem_uchar_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe), shmem_ushort_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe), shmem_uint_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe), shmem_ulong_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe), shmem_ulonglong_get, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, int __pe), shmem_ctx_float_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, int __pe), shmem_ctx_double_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, int __pe), shmem_ctx_longdouble_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, int __pe), shmem_ctx_char_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, int __pe), shmem_ctx_schar_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, int __pe), shmem_ctx_short_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, int __pe), shmem_ctx_int_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, int __pe), shmem_ctx_long_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, int __pe), shmem_ctx_longlong_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe), shmem_ctx_uchar_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe), shmem_ctx_ushort_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe), shmem_ctx_uint_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe), shmem_ctx_ulong_get, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe), shmem_ctx_ulonglong_get, (__ctx, __dest, __source, __nelems, __pe))
template <class __T>
OXSHMEM_WRAPPER void shmem_get(__T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe) {
    return shmem_getmem(__dest, __source, oxshmem_bytes<__T>(__nelems), __pe);
}
template <class __T>
OXSHMEM_WRAPPER void shmem_get(shmem_ctx_t __ctx, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe) {
    return shmem_ctx_getmem(__ctx, __dest, __source, oxshmem_bytes<__T>(__nelems), __pe);
}
OXSHMEM_INLINE_OVERLOAD(float shmem_g(const float *__source, int __pe), shmem_float_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(double shmem_g(const double *__source, int __pe), shmem_double_g, (__source, __pe))
OXSHMEM_OVERLOAD(long double shmem_g(const long double *__source, int __pe), shmem_longdouble_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(char shmem_g(const char *__source, int __pe), shmem_char_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(signed char shmem_g(const signed char *__source, int __pe), shmem_schar_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(short shmem_g(const short *__source, int __pe), shmem_short_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_g(const int *__source, int __pe), shmem_int_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_g(const long *__source, int __pe), shmem_long_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_g(const long long *__source, int __pe), shmem_longlong_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned char shmem_g(const unsigned char *__source, int __pe), shmem_uchar_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned short shmem_g(const unsigned short *__source, int __pe), shmem_ushort_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_g(const unsigned int *__source, int __pe), shmem_uint_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_g(const unsigned long *__source, int __pe), shmem_ulong_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_g(const unsigned long long *__source, int __pe), shmem_ulonglong_g, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(float shmem_g(shmem_ctx_t __ctx, const float *__source, int __pe), shmem_ctx_float_g, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(double shmem_g(shmem_ctx_t __ctx, const double *__source, int __pe), shmem_ctx_double_g, (__ctx, __source, __pe))
OXSHMEM_OVERLOAD(long double shmem_g(shmem_ctx_t __ctx, const long double *__source, int __pe), shmem_ctx_longdouble_g, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(char shmem_g(shmem_ctx_t __ctx, const char *__source, int __pe), shmem_ctx_char_g, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(signed char shmem_g(shmem_ctx_t __ctx, const signed char *__source, int __pe), shmem_ctx_schar_g, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(short shmem_g(shmem_ctx_t __ctx, const short *__source, int __pe), shmem_ctx_short_g, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_g(shmem_ctx_t __ctx, const int *__source, int __pe), shmem_ctx_int_g, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_g(shmem_ctx_t __ctx, const long *__source, int __pe), shmem_ctx_long_g, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_g(shmem_ctx_t __ctx, const long long *__source, int __pe), shmem_ctx_longlong_g, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned char shmem_g(shmem_ctx_t __ctx, const unsigned char *__source, int __pe), shmem_ctx_uchar_g, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned short shmem_g(shmem_ctx_t __ctx, const unsigned short *__source, int __pe), shmem_ctx_ushort_g, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_g(shmem_ctx_t __ctx, const unsigned int *__source, int __pe), shmem_ctx_uint_g, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_g(shmem_ctx_t __ctx, const unsigned long *__source, int __pe), shmem_ctx_ulong_g, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_g(shmem_ctx_t __ctx, const unsigned long long *__source, int __pe), shmem_ctx_ulonglong_g, (__ctx, __source, __pe))
template <class __T>
OXSHMEM_WRAPPER __T shmem_g(const __T *__source, oxshmem_number<int> __pe) {
    union { char __none; __T __value; } __got = {0};
    shmem_getmem(&__got, __source, oxshmem_size<__T>(), __pe);
    return __got.__value;
}
template <class __T>
OXSHMEM_WRAPPER __T shmem_g(shmem_ctx_t __ctx, const __T *__source, oxshmem_number<int> __pe) {
    union { char __none; __T __value; } __got = {0};
    shmem_ctx_getmem(__ctx, &__got, __source, oxshmem_size<__T>(), __pe);
    return __got.__value;
}
OXSHMEM_OVERLOAD(void shmem_iget(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_float_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_double_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_longdouble_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_char_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_schar_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_short_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_int_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_long_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_longlong_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_uchar_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ushort_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_uint_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ulong_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ulonglong_iget, (__dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_float_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_double_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_longdouble_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_char_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_schar_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_short_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_int_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_long_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_longlong_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_uchar_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_ushort_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_uint_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_ulong_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
OXSHMEM_OVERLOAD(void shmem_iget(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems, int __pe), shmem_ctx_ulonglong_iget, (__ctx, __dest, __source, __dst, __sst, __nelems, __pe))
template <class __T>
OXSHMEM_WRAPPER void shmem_iget(__T *__dest, const __T *__source, oxshmem_number<ptrdiff_t> __dst, oxshmem_number<ptrdiff_t> __sst, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe) {
    shmem_ibget8(__dest, __source, oxshmem_bytes<__T>(__dst), oxshmem_bytes<__T>(__sst), oxshmem_size<__T>(), __nelems, __pe);
}
template <class __T>
OXSHMEM_WRAPPER void shmem_iget(shmem_ctx_t __ctx, __T *__dest, const __T *__source, oxshmem_number<ptrdiff_t> __dst, oxshmem_number<ptrdiff_t> __sst, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe) {
    shmem_ctx_ibget8(__ctx, __dest, __source, oxshmem_bytes<__T>(__dst), oxshmem_bytes<__T>(__sst), oxshmem_size<__T>(), __nelems, __pe);
}
OXSHMEM_OVERLOAD(void shmem_ibget(float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_float_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_double_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_longdouble_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_char_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_schar_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_short_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_int_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_long_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_longlong_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_uchar_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ushort_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_uint_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ulong_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ulonglong_ibget, (__dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_float_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_double_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_longdouble_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_char_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_schar_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_short_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_int_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_long_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_longlong_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_uchar_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_ushort_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_uint_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_ulong_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
OXSHMEM_OVERLOAD(void shmem_ibget(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __bsize, size_t __nblocks, int __pe), shmem_ctx_ulonglong_ibget, (__ctx, __dest, __source, __dst, __sst, __bsize, __nblocks, __pe))
template <class __T>
OXSHMEM_WRAPPER void shmem_ibget(__T *__dest, const __T *__source, oxshmem_number<ptrdiff_t> __dst, oxshmem_number<ptrdiff_t> __sst, oxshmem_number<size_t> __bsize, oxshmem_number<size_t> __nblocks, oxshmem_number<int> __pe) {
    shmem_ibget8(__dest, __source, oxshmem_bytes<__T>(__dst), oxshmem_bytes<__T>(__sst), oxshmem_bytes<__T>(__bsize), __nblocks, __pe);
}
template <class __T>
OXSHMEM_WRAPPER void shmem_ibget(shmem_ctx_t __ctx, __T *__dest, const __T *__source, oxshmem_number<ptrdiff_t> __dst, oxshmem_number<ptrdiff_t> __sst, oxshmem_number<size_t> __bsize, oxshmem_number<size_t> __nblocks, oxshmem_number<int> __pe) {
    shmem_ctx_ibget8(__ctx, __dest, __source, oxshmem_bytes<__T>(__dst), oxshmem_bytes<__T>(__sst), oxshmem_bytes<__T>(__bsize), __nblocks, __pe);
}
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(float *__dest, const float *__source, size_t __nelems, int __pe), shmem_float_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(double *__dest, const double *__source, size_t __nelems, int __pe), shmem_double_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(long double *__dest, const long double *__source, size_t __nelems, int __pe), shmem_longdouble_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(char *__dest, const char *__source, size_t __nelems, int __pe), shmem_char_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(signed char *__dest, const signed char *__source, size_t __nelems, int __pe), shmem_schar_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(short *__dest, const short *__source, size_t __nelems, int __pe), shmem_short_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(int *__dest, const int *__source, size_t __nelems, int __pe), shmem_int_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(long *__dest, const long *__source, size_t __nelems, int __pe), shmem_long_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(long long *__dest, const long long *__source, size_t __nelems, int __pe), shmem_longlong_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe), shmem_uchar_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe), shmem_ushort_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe), shmem_uint_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe), shmem_ulong_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe), shmem_ulonglong_put_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, int __pe), shmem_ctx_float_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, int __pe), shmem_ctx_double_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, int __pe), shmem_ctx_longdouble_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, int __pe), shmem_ctx_char_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, int __pe), shmem_ctx_schar_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, int __pe), shmem_ctx_short_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, int __pe), shmem_ctx_int_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, int __pe), shmem_ctx_long_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, int __pe), shmem_ctx_longlong_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe), shmem_ctx_uchar_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe), shmem_ctx_ushort_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe), shmem_ctx_uint_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe), shmem_ctx_ulong_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_put_nbi(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe), shmem_ctx_ulonglong_put_nbi, (__ctx, __dest, __source, __nelems, __pe))
template <class __T>
OXSHMEM_WRAPPER void shmem_put_nbi(__T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe) {
    return shmem_putmem_nbi(__dest, __source, oxshmem_bytes<__T>(__nelems), __pe);
}
template <class __T>
OXSHMEM_WRAPPER void shmem_put_nbi(shmem_ctx_t __ctx, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe) {
    return shmem_ctx_putmem_nbi(__ctx, __dest, __source, oxshmem_bytes<__T>(__nelems), __pe);
}
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(float *__dest, const float *__source, size_t __nelems, int __pe), shmem_float_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(double *__dest, const double *__source, size_t __nelems, int __pe), shmem_double_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(long double *__dest, const long double *__source, size_t __nelems, int __pe), shmem_longdouble_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(char *__dest, const char *__source, size_t __nelems, int __pe), shmem_char_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(signed char *__dest, const signed char *__source, size_t __nelems, int __pe), shmem_schar_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(short *__dest, const short *__source, size_t __nelems, int __pe), shmem_short_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(int *__dest, const int *__source, size_t __nelems, int __pe), shmem_int_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(long *__dest, const long *__source, size_t __nelems, int __pe), shmem_long_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(long long *__dest, const long long *__source, size_t __nelems, int __pe), shmem_longlong_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe), shmem_uchar_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe), shmem_ushort_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe), shmem_uint_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe), shmem_ulong_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe), shmem_ulonglong_get_nbi, (__dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, int __pe), shmem_ctx_float_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, int __pe), shmem_ctx_double_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, int __pe), shmem_ctx_longdouble_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, int __pe), shmem_ctx_char_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, int __pe), shmem_ctx_schar_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, int __pe), shmem_ctx_short_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, int __pe), shmem_ctx_int_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, int __pe), shmem_ctx_long_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, int __pe), shmem_ctx_longlong_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __pe), shmem_ctx_uchar_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __pe), shmem_ctx_ushort_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __pe), shmem_ctx_uint_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __pe), shmem_ctx_ulong_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_get_nbi(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __pe), shmem_ctx_ulonglong_get_nbi, (__ctx, __dest, __source, __nelems, __pe))
template <class __T>
OXSHMEM_WRAPPER void shmem_get_nbi(__T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe) {
    return shmem_getmem_nbi(__dest, __source, oxshmem_bytes<__T>(__nelems), __pe);
}
template <class __T>
OXSHMEM_WRAPPER void shmem_get_nbi(shmem_ctx_t __ctx, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __pe) {
    return shmem_ctx_getmem_nbi(__ctx, __dest, __source, oxshmem_bytes<__T>(__nelems), __pe);
}
OXSHMEM_INLINE_OVERLOAD(float shmem_atomic_fetch(const float *__source, int __pe), shmem_float_atomic_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(double shmem_atomic_fetch(const double *__source, int __pe), shmem_double_atomic_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_atomic_fetch(const int *__source, int __pe), shmem_int_atomic_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_atomic_fetch(const long *__source, int __pe), shmem_long_atomic_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_fetch(const long long *__source, int __pe), shmem_longlong_atomic_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_fetch(const unsigned int *__source, int __pe), shmem_uint_atomic_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_fetch(const unsigned long *__source, int __pe), shmem_ulong_atomic_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_fetch(const unsigned long long *__source, int __pe), shmem_ulonglong_atomic_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(float shmem_atomic_fetch(shmem_ctx_t __ctx, const float *__source, int __pe), shmem_ctx_float_atomic_fetch, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(double shmem_atomic_fetch(shmem_ctx_t __ctx, const double *__source, int __pe), shmem_ctx_double_atomic_fetch, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_atomic_fetch(shmem_ctx_t __ctx, const int *__source, int __pe), shmem_ctx_int_atomic_fetch, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_atomic_fetch(shmem_ctx_t __ctx, const long *__source, int __pe), shmem_ctx_long_atomic_fetch, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_fetch(shmem_ctx_t __ctx, const long long *__source, int __pe), shmem_ctx_longlong_atomic_fetch, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_fetch(shmem_ctx_t __ctx, const unsigned int *__source, int __pe), shmem_ctx_uint_atomic_fetch, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_fetch(shmem_ctx_t __ctx, const unsigned long *__source, int __pe), shmem_ctx_ulong_atomic_fetch, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_fetch(shmem_ctx_t __ctx, const unsigned long long *__source, int __pe), shmem_ctx_ulonglong_atomic_fetch, (__ctx, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(float shmem_fetch(const float *__source, int __pe), shmem_float_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(double shmem_fetch(const double *__source, int __pe), shmem_double_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_fetch(const int *__source, int __pe), shmem_int_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_fetch(const long *__source, int __pe), shmem_long_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_fetch(const long long *__source, int __pe), shmem_longlong_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_fetch(const unsigned int *__source, int __pe), shmem_uint_atomic_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_fetch(const unsigned long *__source, int __pe), shmem_ulong_atomic_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_fetch(const unsigned long long *__source, int __pe), shmem_ulonglong_atomic_fetch, (__source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(float *__dest, float __value, int __pe), shmem_float_atomic_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(double *__dest, double __value, int __pe), shmem_double_atomic_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(int *__dest, int __value, int __pe), shmem_int_atomic_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(long *__dest, long __value, int __pe), shmem_long_atomic_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(long long *__dest, long long __value, int __pe), shmem_longlong_atomic_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(shmem_ctx_t __ctx, float *__dest, float __value, int __pe), shmem_ctx_float_atomic_set, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(shmem_ctx_t __ctx, double *__dest, double __value, int __pe), shmem_ctx_double_atomic_set, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(shmem_ctx_t __ctx, int *__dest, int __value, int __pe), shmem_ctx_int_atomic_set, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(shmem_ctx_t __ctx, long *__dest, long __value, int __pe), shmem_ctx_long_atomic_set, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_atomic_set, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_set, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_set, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_set(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_set, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_set(float *__dest, float __value, int __pe), shmem_float_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_set(double *__dest, double __value, int __pe), shmem_double_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_set(int *__dest, int __value, int __pe), shmem_int_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_set(long *__dest, long __value, int __pe), shmem_long_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_set(long long *__dest, long long __value, int __pe), shmem_longlong_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_set(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_set(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_set(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_set, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_atomic_compare_swap(int *__dest, int __cond, int __value, int __pe), shmem_int_atomic_compare_swap, (__dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_atomic_compare_swap(long *__dest, long __cond, long __value, int __pe), shmem_long_atomic_compare_swap, (__dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_compare_swap(long long *__dest, long long __cond, long long __value, int __pe), shmem_longlong_atomic_compare_swap, (__dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_compare_swap(unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe), shmem_uint_atomic_compare_swap, (__dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_compare_swap(unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe), shmem_ulong_atomic_compare_swap, (__dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_compare_swap(unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe), shmem_ulonglong_atomic_compare_swap, (__dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_atomic_compare_swap(shmem_ctx_t __ctx, int *__dest, int __cond, int __value, int __pe), shmem_ctx_int_atomic_compare_swap, (__ctx, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_atomic_compare_swap(shmem_ctx_t __ctx, long *__dest, long __cond, long __value, int __pe), shmem_ctx_long_atomic_compare_swap, (__ctx, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_compare_swap(shmem_ctx_t __ctx, long long *__dest, long long __cond, long long __value, int __pe), shmem_ctx_longlong_atomic_compare_swap, (__ctx, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_compare_swap(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe), shmem_ctx_uint_atomic_compare_swap, (__ctx, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_compare_swap(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_compare_swap, (__ctx, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_compare_swap(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_compare_swap, (__ctx, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_cswap(int *__dest, int __cond, int __value, int __pe), shmem_int_cswap, (__dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_cswap(long *__dest, long __cond, long __value, int __pe), shmem_long_cswap, (__dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_cswap(long long *__dest, long long __cond, long long __value, int __pe), shmem_longlong_cswap, (__dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_cswap(unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe), shmem_uint_atomic_compare_swap, (__dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_cswap(unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe), shmem_ulong_atomic_compare_swap, (__dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_cswap(unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe), shmem_ulonglong_atomic_compare_swap, (__dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(float shmem_atomic_swap(float *__dest, float __value, int __pe), shmem_float_atomic_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(double shmem_atomic_swap(double *__dest, double __value, int __pe), shmem_double_atomic_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_atomic_swap(int *__dest, int __value, int __pe), shmem_int_atomic_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_atomic_swap(long *__dest, long __value, int __pe), shmem_long_atomic_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_swap(long long *__dest, long long __value, int __pe), shmem_longlong_atomic_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_swap(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_swap(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_swap(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(float shmem_atomic_swap(shmem_ctx_t __ctx, float *__dest, float __value, int __pe), shmem_ctx_float_atomic_swap, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(double shmem_atomic_swap(shmem_ctx_t __ctx, double *__dest, double __value, int __pe), shmem_ctx_double_atomic_swap, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_atomic_swap(shmem_ctx_t __ctx, int *__dest, int __value, int __pe), shmem_ctx_int_atomic_swap, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_atomic_swap(shmem_ctx_t __ctx, long *__dest, long __value, int __pe), shmem_ctx_long_atomic_swap, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_swap(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_atomic_swap, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_swap(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_swap, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_swap(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_swap, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_swap(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_swap, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(float shmem_swap(float *__dest, float __value, int __pe), shmem_float_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(double shmem_swap(double *__dest, double __value, int __pe), shmem_double_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_swap(int *__dest, int __value, int __pe), shmem_int_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_swap(long long *__dest, long long __value, int __pe), shmem_longlong_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_swap(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_swap(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_swap(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_swap, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_atomic_fetch_inc(int *__dest, int __pe), shmem_int_atomic_fetch_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_atomic_fetch_inc(long *__dest, int __pe), shmem_long_atomic_fetch_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_fetch_inc(long long *__dest, int __pe), shmem_longlong_atomic_fetch_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_fetch_inc(unsigned int *__dest, int __pe), shmem_uint_atomic_fetch_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_fetch_inc(unsigned long *__dest, int __pe), shmem_ulong_atomic_fetch_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_fetch_inc(unsigned long long *__dest, int __pe), shmem_ulonglong_atomic_fetch_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_atomic_fetch_inc(shmem_ctx_t __ctx, int *__dest, int __pe), shmem_ctx_int_atomic_fetch_inc, (__ctx, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_atomic_fetch_inc(shmem_ctx_t __ctx, long *__dest, int __pe), shmem_ctx_long_atomic_fetch_inc, (__ctx, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_fetch_inc(shmem_ctx_t __ctx, long long *__dest, int __pe), shmem_ctx_longlong_atomic_fetch_inc, (__ctx, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_fetch_inc(shmem_ctx_t __ctx, unsigned int *__dest, int __pe), shmem_ctx_uint_atomic_fetch_inc, (__ctx, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_fetch_inc(shmem_ctx_t __ctx, unsigned long *__dest, int __pe), shmem_ctx_ulong_atomic_fetch_inc, (__ctx, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_fetch_inc(shmem_ctx_t __ctx, unsigned long long *__dest, int __pe), shmem_ctx_ulonglong_atomic_fetch_inc, (__ctx, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_finc(int *__dest, int __pe), shmem_int_finc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_finc(long *__dest, int __pe), shmem_long_finc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_finc(long long *__dest, int __pe), shmem_longlong_finc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_finc(unsigned int *__dest, int __pe), shmem_uint_atomic_fetch_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_finc(unsigned long *__dest, int __pe), shmem_ulong_atomic_fetch_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_finc(unsigned long long *__dest, int __pe), shmem_ulonglong_atomic_fetch_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_inc(int *__dest, int __pe), shmem_int_atomic_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_inc(long *__dest, int __pe), shmem_long_atomic_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_inc(long long *__dest, int __pe), shmem_longlong_atomic_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_inc(unsigned int *__dest, int __pe), shmem_uint_atomic_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_inc(unsigned long *__dest, int __pe), shmem_ulong_atomic_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_inc(unsigned long long *__dest, int __pe), shmem_ulonglong_atomic_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_inc(shmem_ctx_t __ctx, int *__dest, int __pe), shmem_ctx_int_atomic_inc, (__ctx, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_inc(shmem_ctx_t __ctx, long *__dest, int __pe), shmem_ctx_long_atomic_inc, (__ctx, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_inc(shmem_ctx_t __ctx, long long *__dest, int __pe), shmem_ctx_longlong_atomic_inc, (__ctx, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_inc(shmem_ctx_t __ctx, unsigned int *__dest, int __pe), shmem_ctx_uint_atomic_inc, (__ctx, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_inc(shmem_ctx_t __ctx, unsigned long *__dest, int __pe), shmem_ctx_ulong_atomic_inc, (__ctx, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_inc(shmem_ctx_t __ctx, unsigned long long *__dest, int __pe), shmem_ctx_ulonglong_atomic_inc, (__ctx, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_inc(int *__dest, int __pe), shmem_int_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_inc(long *__dest, int __pe), shmem_long_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_inc(long long *__dest, int __pe), shmem_longlong_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_inc(unsigned int *__dest, int __pe), shmem_uint_atomic_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_inc(unsigned long *__dest, int __pe), shmem_ulong_atomic_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_inc(unsigned long long *__dest, int __pe), shmem_ulonglong_atomic_inc, (__dest, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_atomic_fetch_add(int *__dest, int __value, int __pe), shmem_int_atomic_fetch_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_atomic_fetch_add(long *__dest, long __value, int __pe), shmem_long_atomic_fetch_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_fetch_add(long long *__dest, long long __value, int __pe), shmem_longlong_atomic_fetch_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_fetch_add(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_fetch_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_fetch_add(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_fetch_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_fetch_add(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_fetch_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_atomic_fetch_add(shmem_ctx_t __ctx, int *__dest, int __value, int __pe), shmem_ctx_int_atomic_fetch_add, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_atomic_fetch_add(shmem_ctx_t __ctx, long *__dest, long __value, int __pe), shmem_ctx_long_atomic_fetch_add, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_fetch_add(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_atomic_fetch_add, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_fetch_add(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_fetch_add, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_fetch_add(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_fetch_add, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_fetch_add(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_fetch_add, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int shmem_fadd(int *__dest, int __value, int __pe), shmem_int_fadd, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long shmem_fadd(long *__dest, long __value, int __pe), shmem_long_fadd, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_fadd(long long *__dest, long long __value, int __pe), shmem_longlong_fadd, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_fadd(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_fetch_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_fadd(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_fetch_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_fadd(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_fetch_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_add(int *__dest, int __value, int __pe), shmem_int_atomic_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_add(long *__dest, long __value, int __pe), shmem_long_atomic_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_add(long long *__dest, long long __value, int __pe), shmem_longlong_atomic_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_add(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_add(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_add(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_add(shmem_ctx_t __ctx, int *__dest, int __value, int __pe), shmem_ctx_int_atomic_add, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_add(shmem_ctx_t __ctx, long *__dest, long __value, int __pe), shmem_ctx_long_atomic_add, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_add(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_atomic_add, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_add(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_add, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_add(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_add, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_add(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_add, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_add(int *__dest, int __value, int __pe), shmem_int_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_add(long *__dest, long __value, int __pe), shmem_long_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_add(long long *__dest, long long __value, int __pe), shmem_longlong_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_add(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_add(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_add(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_add, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_fetch_and(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_fetch_and, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_fetch_and(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_fetch_and, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_fetch_and(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_fetch_and, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int32_t shmem_atomic_fetch_and(int32_t *__dest, int32_t __value, int __pe), shmem_int32_atomic_fetch_and, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int64_t shmem_atomic_fetch_and(int64_t *__dest, int64_t __value, int __pe), shmem_int64_atomic_fetch_and, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_fetch_and(long long *__dest, long long __value, int __pe), shmem_longlong_atomic_fetch_and, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_fetch_and(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_fetch_and, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_fetch_and(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_fetch_and, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_fetch_and(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_fetch_and, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int32_t shmem_atomic_fetch_and(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe), shmem_ctx_int32_atomic_fetch_and, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int64_t shmem_atomic_fetch_and(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe), shmem_ctx_int64_atomic_fetch_and, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_fetch_and(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_atomic_fetch_and, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_and(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_and, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_and(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_and, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_and(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_and, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_and(int32_t *__dest, int32_t __value, int __pe), shmem_int32_atomic_and, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_and(int64_t *__dest, int64_t __value, int __pe), shmem_int64_atomic_and, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_and(long long *__dest, long long __value, int __pe), shmem_longlong_atomic_and, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_and(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_and, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_and(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_and, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_and(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_and, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_and(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe), shmem_ctx_int32_atomic_and, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_and(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe), shmem_ctx_int64_atomic_and, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_and(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_atomic_and, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_fetch_or(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_fetch_or, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_fetch_or(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_fetch_or, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_fetch_or(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_fetch_or, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int32_t shmem_atomic_fetch_or(int32_t *__dest, int32_t __value, int __pe), shmem_int32_atomic_fetch_or, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int64_t shmem_atomic_fetch_or(int64_t *__dest, int64_t __value, int __pe), shmem_int64_atomic_fetch_or, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_fetch_or(long long *__dest, long long __value, int __pe), shmem_longlong_atomic_fetch_or, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_fetch_or(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_fetch_or, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_fetch_or(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_fetch_or, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_fetch_or(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_fetch_or, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int32_t shmem_atomic_fetch_or(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe), shmem_ctx_int32_atomic_fetch_or, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int64_t shmem_atomic_fetch_or(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe), shmem_ctx_int64_atomic_fetch_or, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_fetch_or(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_atomic_fetch_or, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_or(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_or, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_or(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_or, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_or(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_or, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_or(int32_t *__dest, int32_t __value, int __pe), shmem_int32_atomic_or, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_or(int64_t *__dest, int64_t __value, int __pe), shmem_int64_atomic_or, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_or(long long *__dest, long long __value, int __pe), shmem_longlong_atomic_or, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_or(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_or, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_or(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_or, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_or(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_or, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_or(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe), shmem_ctx_int32_atomic_or, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_or(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe), shmem_ctx_int64_atomic_or, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_or(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_atomic_or, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_fetch_xor(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_fetch_xor, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_fetch_xor(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_fetch_xor, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_fetch_xor(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_fetch_xor, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int32_t shmem_atomic_fetch_xor(int32_t *__dest, int32_t __value, int __pe), shmem_int32_atomic_fetch_xor, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int64_t shmem_atomic_fetch_xor(int64_t *__dest, int64_t __value, int __pe), shmem_int64_atomic_fetch_xor, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_fetch_xor(long long *__dest, long long __value, int __pe), shmem_longlong_atomic_fetch_xor, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned int shmem_atomic_fetch_xor(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_fetch_xor, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long shmem_atomic_fetch_xor(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_fetch_xor, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(unsigned long long shmem_atomic_fetch_xor(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_fetch_xor, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int32_t shmem_atomic_fetch_xor(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe), shmem_ctx_int32_atomic_fetch_xor, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(int64_t shmem_atomic_fetch_xor(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe), shmem_ctx_int64_atomic_fetch_xor, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(long long shmem_atomic_fetch_xor(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_atomic_fetch_xor, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_xor(unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_xor, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_xor(unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_xor, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_xor(unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_xor, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_xor(int32_t *__dest, int32_t __value, int __pe), shmem_int32_atomic_xor, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_xor(int64_t *__dest, int64_t __value, int __pe), shmem_int64_atomic_xor, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_xor(long long *__dest, long long __value, int __pe), shmem_longlong_atomic_xor, (__dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_xor(shmem_ctx_t __ctx, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_xor, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_xor(shmem_ctx_t __ctx, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_xor, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_xor(shmem_ctx_t __ctx, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_xor, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_xor(shmem_ctx_t __ctx, int32_t *__dest, int32_t __value, int __pe), shmem_ctx_int32_atomic_xor, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_xor(shmem_ctx_t __ctx, int64_t *__dest, int64_t __value, int __pe), shmem_ctx_int64_atomic_xor, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_xor(shmem_ctx_t __ctx, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_atomic_xor, (__ctx, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(float *__fetch, const float *__source, int __pe), shmem_float_atomic_fetch_nbi, (__fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(double *__fetch, const double *__source, int __pe), shmem_double_atomic_fetch_nbi, (__fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(int *__fetch, const int *__source, int __pe), shmem_int_atomic_fetch_nbi, (__fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(long *__fetch, const long *__source, int __pe), shmem_long_atomic_fetch_nbi, (__fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(long long *__fetch, const long long *__source, int __pe), shmem_longlong_atomic_fetch_nbi, (__fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(unsigned int *__fetch, const unsigned int *__source, int __pe), shmem_uint_atomic_fetch_nbi, (__fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(unsigned long *__fetch, const unsigned long *__source, int __pe), shmem_ulong_atomic_fetch_nbi, (__fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(unsigned long long *__fetch, const unsigned long long *__source, int __pe), shmem_ulonglong_atomic_fetch_nbi, (__fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(shmem_ctx_t __ctx, float *__fetch, const float *__source, int __pe), shmem_ctx_float_atomic_fetch_nbi, (__ctx, __fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(shmem_ctx_t __ctx, double *__fetch, const double *__source, int __pe), shmem_ctx_double_atomic_fetch_nbi, (__ctx, __fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(shmem_ctx_t __ctx, int *__fetch, const int *__source, int __pe), shmem_ctx_int_atomic_fetch_nbi, (__ctx, __fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(shmem_ctx_t __ctx, long *__fetch, const long *__source, int __pe), shmem_ctx_long_atomic_fetch_nbi, (__ctx, __fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(shmem_ctx_t __ctx, long long *__fetch, const long long *__source, int __pe), shmem_ctx_longlong_atomic_fetch_nbi, (__ctx, __fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, const unsigned int *__source, int __pe), shmem_ctx_uint_atomic_fetch_nbi, (__ctx, __fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, const unsigned long *__source, int __pe), shmem_ctx_ulong_atomic_fetch_nbi, (__ctx, __fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, const unsigned long long *__source, int __pe), shmem_ctx_ulonglong_atomic_fetch_nbi, (__ctx, __fetch, __source, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_compare_swap_nbi(int *__fetch, int *__dest, int __cond, int __value, int __pe), shmem_int_atomic_compare_swap_nbi, (__fetch, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_compare_swap_nbi(long *__fetch, long *__dest, long __cond, long __value, int __pe), shmem_long_atomic_compare_swap_nbi, (__fetch, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_compare_swap_nbi(long long *__fetch, long long *__dest, long long __cond, long long __value, int __pe), shmem_longlong_atomic_compare_swap_nbi, (__fetch, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_compare_swap_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe), shmem_uint_atomic_compare_swap_nbi, (__fetch, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_compare_swap_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe), shmem_ulong_atomic_compare_swap_nbi, (__fetch, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_compare_swap_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe), shmem_ulonglong_atomic_compare_swap_nbi, (__fetch, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_compare_swap_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __cond, int __value, int __pe), shmem_ctx_int_atomic_compare_swap_nbi, (__ctx, __fetch, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_compare_swap_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __cond, long __value, int __pe), shmem_ctx_long_atomic_compare_swap_nbi, (__ctx, __fetch, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_compare_swap_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __cond, long long __value, int __pe), shmem_ctx_longlong_atomic_compare_swap_nbi, (__ctx, __fetch, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_compare_swap_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __cond, unsigned int __value, int __pe), shmem_ctx_uint_atomic_compare_swap_nbi, (__ctx, __fetch, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_compare_swap_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __cond, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_compare_swap_nbi, (__ctx, __fetch, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_compare_swap_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __cond, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_compare_swap_nbi, (__ctx, __fetch, __dest, __cond, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(float *__fetch, float *__dest, float __value, int __pe), shmem_float_atomic_swap_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(double *__fetch, double *__dest, double __value, int __pe), shmem_double_atomic_swap_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(int *__fetch, int *__dest, int __value, int __pe), shmem_int_atomic_swap_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(long *__fetch, long *__dest, long __value, int __pe), shmem_long_atomic_swap_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(long long *__fetch, long long *__dest, long long __value, int __pe), shmem_longlong_atomic_swap_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_swap_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_swap_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_swap_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(shmem_ctx_t __ctx, float *__fetch, float *__dest, float __value, int __pe), shmem_ctx_float_atomic_swap_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(shmem_ctx_t __ctx, double *__fetch, double *__dest, double __value, int __pe), shmem_ctx_double_atomic_swap_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __value, int __pe), shmem_ctx_int_atomic_swap_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __value, int __pe), shmem_ctx_long_atomic_swap_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_atomic_swap_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_swap_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_swap_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_swap_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_swap_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_inc_nbi(int *__fetch, int *__dest, int __pe), shmem_int_atomic_fetch_inc_nbi, (__fetch, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_inc_nbi(long *__fetch, long *__dest, int __pe), shmem_long_atomic_fetch_inc_nbi, (__fetch, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_inc_nbi(long long *__fetch, long long *__dest, int __pe), shmem_longlong_atomic_fetch_inc_nbi, (__fetch, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_inc_nbi(unsigned int *__fetch, unsigned int *__dest, int __pe), shmem_uint_atomic_fetch_inc_nbi, (__fetch, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_inc_nbi(unsigned long *__fetch, unsigned long *__dest, int __pe), shmem_ulong_atomic_fetch_inc_nbi, (__fetch, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_inc_nbi(unsigned long long *__fetch, unsigned long long *__dest, int __pe), shmem_ulonglong_atomic_fetch_inc_nbi, (__fetch, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __pe), shmem_ctx_int_atomic_fetch_inc_nbi, (__ctx, __fetch, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, int __pe), shmem_ctx_long_atomic_fetch_inc_nbi, (__ctx, __fetch, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, int __pe), shmem_ctx_longlong_atomic_fetch_inc_nbi, (__ctx, __fetch, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, int __pe), shmem_ctx_uint_atomic_fetch_inc_nbi, (__ctx, __fetch, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, int __pe), shmem_ctx_ulong_atomic_fetch_inc_nbi, (__ctx, __fetch, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_inc_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, int __pe), shmem_ctx_ulonglong_atomic_fetch_inc_nbi, (__ctx, __fetch, __dest, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_add_nbi(int *__fetch, int *__dest, int __value, int __pe), shmem_int_atomic_fetch_add_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_add_nbi(long *__fetch, long *__dest, long __value, int __pe), shmem_long_atomic_fetch_add_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_add_nbi(long long *__fetch, long long *__dest, long long __value, int __pe), shmem_longlong_atomic_fetch_add_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_add_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_fetch_add_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_add_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_fetch_add_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_add_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_fetch_add_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_add_nbi(shmem_ctx_t __ctx, int *__fetch, int *__dest, int __value, int __pe), shmem_ctx_int_atomic_fetch_add_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_add_nbi(shmem_ctx_t __ctx, long *__fetch, long *__dest, long __value, int __pe), shmem_ctx_long_atomic_fetch_add_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_add_nbi(shmem_ctx_t __ctx, long long *__fetch, long long *__dest, long long __value, int __pe), shmem_ctx_longlong_atomic_fetch_add_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_add_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_fetch_add_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_add_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_fetch_add_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_add_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_fetch_add_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_and_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_fetch_and_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_and_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_fetch_and_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_and_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_fetch_and_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_and_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe), shmem_int32_atomic_fetch_and_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_and_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe), shmem_int64_atomic_fetch_and_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_and_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_fetch_and_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_and_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_fetch_and_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_and_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_fetch_and_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_and_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe), shmem_ctx_int32_atomic_fetch_and_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_and_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe), shmem_ctx_int64_atomic_fetch_and_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_or_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_fetch_or_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_or_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_fetch_or_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_or_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_fetch_or_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_or_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe), shmem_int32_atomic_fetch_or_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_or_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe), shmem_int64_atomic_fetch_or_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_or_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_fetch_or_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_or_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_fetch_or_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_or_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_fetch_or_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_or_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe), shmem_ctx_int32_atomic_fetch_or_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_or_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe), shmem_ctx_int64_atomic_fetch_or_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_xor_nbi(unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmem_uint_atomic_fetch_xor_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_xor_nbi(unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmem_ulong_atomic_fetch_xor_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_xor_nbi(unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ulonglong_atomic_fetch_xor_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_xor_nbi(int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe), shmem_int32_atomic_fetch_xor_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_xor_nbi(int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe), shmem_int64_atomic_fetch_xor_nbi, (__fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, unsigned int *__fetch, unsigned int *__dest, unsigned int __value, int __pe), shmem_ctx_uint_atomic_fetch_xor_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, unsigned long *__fetch, unsigned long *__dest, unsigned long __value, int __pe), shmem_ctx_ulong_atomic_fetch_xor_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, unsigned long long *__fetch, unsigned long long *__dest, unsigned long long __value, int __pe), shmem_ctx_ulonglong_atomic_fetch_xor_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, int32_t *__fetch, int32_t *__dest, int32_t __value, int __pe), shmem_ctx_int32_atomic_fetch_xor_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_atomic_fetch_xor_nbi(shmem_ctx_t __ctx, int64_t *__fetch, int64_t *__dest, int64_t __value, int __pe), shmem_ctx_int64_atomic_fetch_xor_nbi, (__ctx, __fetch, __dest, __value, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_float_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_double_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(long double *__dest, const long double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_longdouble_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(char *__dest, const char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_char_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(signed char *__dest, const signed char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_schar_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(short *__dest, const short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_short_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_int_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_long_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(long long *__dest, const long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_longlong_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(unsigned char *__dest, const unsigned char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_uchar_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(unsigned short *__dest, const unsigned short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ushort_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(unsigned int *__dest, const unsigned int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_uint_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(unsigned long *__dest, const unsigned long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ulong_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ulonglong_put_signal, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_float_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_double_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_longdouble_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_char_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_schar_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_short_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_int_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_long_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_longlong_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_uchar_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_ushort_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_uint_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_ulong_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_ulonglong_put_signal, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
template <class __T>
OXSHMEM_WRAPPER void shmem_put_signal(__T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, uint64_t *__sig_addr, uint64_t __signal, oxshmem_number<int> __sig_op, oxshmem_number<int> __pe) {
    return shmem_putmem_signal(__dest, __source, oxshmem_bytes<__T>(__nelems), __sig_addr, __signal, __sig_op, __pe);
}
template <class __T>
OXSHMEM_WRAPPER void shmem_put_signal(shmem_ctx_t __ctx, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, uint64_t *__sig_addr, uint64_t __signal, oxshmem_number<int> __sig_op, oxshmem_number<int> __pe) {
    return shmem_ctx_putmem_signal(__ctx, __dest, __source, oxshmem_bytes<__T>(__nelems), __sig_addr, __signal, __sig_op, __pe);
}
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_float_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_double_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(long double *__dest, const long double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_longdouble_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(char *__dest, const char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_char_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(signed char *__dest, const signed char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_schar_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(short *__dest, const short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_short_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_int_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_long_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(long long *__dest, const long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_longlong_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(unsigned char *__dest, const unsigned char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_uchar_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(unsigned short *__dest, const unsigned short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ushort_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(unsigned int *__dest, const unsigned int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_uint_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(unsigned long *__dest, const unsigned long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ulong_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ulonglong_put_signal_nbi, (__dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, float *__dest, const float *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_float_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, double *__dest, const double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_double_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, long double *__dest, const long double *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_longdouble_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, char *__dest, const char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_char_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, signed char *__dest, const signed char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_schar_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, short *__dest, const short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_short_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, int *__dest, const int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_int_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, long *__dest, const long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_long_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, long long *__dest, const long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_longlong_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, unsigned char *__dest, const unsigned char *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_uchar_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, unsigned short *__dest, const unsigned short *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_ushort_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, unsigned int *__dest, const unsigned int *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_uint_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, unsigned long *__dest, const unsigned long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_ulong_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
OXSHMEM_OVERLOAD(void shmem_put_signal_nbi(shmem_ctx_t __ctx, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, uint64_t *__sig_addr, uint64_t __signal, int __sig_op, int __pe), shmem_ctx_ulonglong_put_signal_nbi, (__ctx, __dest, __source, __nelems, __sig_addr, __signal, __sig_op, __pe))
template <class __T>
OXSHMEM_WRAPPER void shmem_put_signal_nbi(__T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, uint64_t *__sig_addr, uint64_t __signal, oxshmem_number<int> __sig_op, oxshmem_number<int> __pe) {
    return shmem_putmem_signal_nbi(__dest, __source, oxshmem_bytes<__T>(__nelems), __sig_addr, __signal, __sig_op, __pe);
}
template <class __T>
OXSHMEM_WRAPPER void shmem_put_signal_nbi(shmem_ctx_t __ctx, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, uint64_t *__sig_addr, uint64_t __signal, oxshmem_number<int> __sig_op, oxshmem_number<int> __pe) {
    return shmem_ctx_putmem_signal_nbi(__ctx, __dest, __source, oxshmem_bytes<__T>(__nelems), __sig_addr, __signal, __sig_op, __pe);
}
OXSHMEM_INLINE_OVERLOAD(void shmem_signal_add(shmem_ctx_t __ctx, uint64_t *__sig_addr, uint64_t __signal, int __pe), shmem_ctx_signal_add, (__ctx, __sig_addr, __signal, __pe))
OXSHMEM_INLINE_OVERLOAD(void shmem_signal_set(shmem_ctx_t __ctx, uint64_t *__sig_addr, uint64_t __signal, int __pe), shmem_ctx_signal_set, (__ctx, __sig_addr, __signal, __pe))
OXSHMEM_OVERLOAD(int shmem_sync(shmem_team_t __team), shmem_team_sync, (__team))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems), shmem_float_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems), shmem_double_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems), shmem_longdouble_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems), shmem_char_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems), shmem_schar_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems), shmem_short_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems), shmem_int_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems), shmem_long_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems), shmem_longlong_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems), shmem_uchar_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems), shmem_ushort_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems), shmem_uint_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems), shmem_ulong_alltoall, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoall(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems), shmem_ulonglong_alltoall, (__team, __dest, __source, __nelems))
template <class __T>
OXSHMEM_WRAPPER int shmem_alltoall(shmem_team_t __team, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems) {
    return shmem_alltoallmem(__team, __dest, __source, oxshmem_bytes<__T>(__nelems));
}
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, float *__dest, const float *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_float_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, double *__dest, const double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_double_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, long double *__dest, const long double *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_longdouble_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, char *__dest, const char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_char_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, signed char *__dest, const signed char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_schar_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, short *__dest, const short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_short_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, int *__dest, const int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_int_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, long *__dest, const long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_long_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, long long *__dest, const long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_longlong_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_uchar_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_ushort_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_uint_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_ulong_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
OXSHMEM_OVERLOAD(int shmem_alltoalls(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, ptrdiff_t __dst, ptrdiff_t __sst, size_t __nelems), shmem_ulonglong_alltoalls, (__team, __dest, __source, __dst, __sst, __nelems))
template <class __T>
OXSHMEM_WRAPPER int shmem_alltoalls(shmem_team_t __team, __T *__dest, const __T *__source, oxshmem_number<ptrdiff_t> __dst, oxshmem_number<ptrdiff_t> __sst, oxshmem_number<size_t> __nelems) {
    typedef typename oxshmem_word<__T>::__type __word;
    constexpr size_t __words = oxshmem_size<__T>() / sizeof(__word);
    const size_t __count = __nelems;
    __word *__to = static_cast<__word *>(static_cast<void *>(__dest));
    const __word *__from = static_cast<const __word *>(static_cast<const void *>(__source));
    const ptrdiff_t __to_next = oxshmem_bytes<char[__words]>(__dst);
    const ptrdiff_t __from_next = oxshmem_bytes<char[__words]>(__sst);
    int __status = 0;
    for (size_t __k = 0; __k < __words && __status == 0; __k++)
        __status = shmem_alltoalls(__team, __to + __k, __from + __k, __to_next, __from_next, __count);
    return __status;
}
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems, int __PE_root), shmem_float_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems, int __PE_root), shmem_double_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems, int __PE_root), shmem_longdouble_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems, int __PE_root), shmem_char_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems, int __PE_root), shmem_schar_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems, int __PE_root), shmem_short_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems, int __PE_root), shmem_int_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems, int __PE_root), shmem_long_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems, int __PE_root), shmem_longlong_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems, int __PE_root), shmem_uchar_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems, int __PE_root), shmem_ushort_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems, int __PE_root), shmem_uint_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems, int __PE_root), shmem_ulong_broadcast, (__team, __dest, __source, __nelems, __PE_root))
OXSHMEM_OVERLOAD(int shmem_broadcast(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems, int __PE_root), shmem_ulonglong_broadcast, (__team, __dest, __source, __nelems, __PE_root))
template <class __T>
OXSHMEM_WRAPPER int shmem_broadcast(shmem_team_t __team, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems, oxshmem_number<int> __PE_root) {
    return shmem_broadcastmem(__team, __dest, __source, oxshmem_bytes<__T>(__nelems), __PE_root);
}
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems), shmem_float_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems), shmem_double_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems), shmem_longdouble_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems), shmem_char_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems), shmem_schar_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems), shmem_short_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems), shmem_int_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems), shmem_long_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems), shmem_longlong_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems), shmem_uchar_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems), shmem_ushort_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems), shmem_uint_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems), shmem_ulong_collect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_collect(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems), shmem_ulonglong_collect, (__team, __dest, __source, __nelems))
template <class __T>
OXSHMEM_WRAPPER int shmem_collect(shmem_team_t __team, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems) {
    return shmem_collectmem(__team, __dest, __source, oxshmem_bytes<__T>(__nelems));
}
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems), shmem_float_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems), shmem_double_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems), shmem_longdouble_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems), shmem_char_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems), shmem_schar_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems), shmem_short_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems), shmem_int_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems), shmem_long_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems), shmem_longlong_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems), shmem_uchar_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems), shmem_ushort_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems), shmem_uint_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems), shmem_ulong_fcollect, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_fcollect(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems), shmem_ulonglong_fcollect, (__team, __dest, __source, __nelems))
template <class __T>
OXSHMEM_WRAPPER int shmem_fcollect(shmem_team_t __team, __T *__dest, const __T *__source, oxshmem_number<size_t> __nelems) {
    return shmem_fcollectmem(__team, __dest, __source, oxshmem_bytes<__T>(__nelems));
}
OXSHMEM_OVERLOAD(int shmem_and_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce), shmem_uchar_and_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_and_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce), shmem_ushort_and_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_and_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce), shmem_uint_and_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_and_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce), shmem_ulong_and_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_and_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce), shmem_ulonglong_and_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_and_reduce(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce), shmem_int8_and_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_and_reduce(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce), shmem_int16_and_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_and_reduce(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce), shmem_int32_and_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_and_reduce(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce), shmem_int64_and_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_and_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce), shmem_longlong_and_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_or_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce), shmem_uchar_or_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_or_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce), shmem_ushort_or_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_or_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce), shmem_uint_or_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_or_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce), shmem_ulong_or_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_or_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce), shmem_ulonglong_or_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_or_reduce(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce), shmem_int8_or_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_or_reduce(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce), shmem_int16_or_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_or_reduce(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce), shmem_int32_or_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_or_reduce(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce), shmem_int64_or_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_or_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce), shmem_longlong_or_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_xor_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce), shmem_uchar_xor_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_xor_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce), shmem_ushort_xor_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_xor_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce), shmem_uint_xor_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_xor_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce), shmem_ulong_xor_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_xor_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce), shmem_ulonglong_xor_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_xor_reduce(shmem_team_t __team, int8_t *__dest, const int8_t *__source, size_t __nreduce), shmem_int8_xor_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_xor_reduce(shmem_team_t __team, int16_t *__dest, const int16_t *__source, size_t __nreduce), shmem_int16_xor_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_xor_reduce(shmem_team_t __team, int32_t *__dest, const int32_t *__source, size_t __nreduce), shmem_int32_xor_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_xor_reduce(shmem_team_t __team, int64_t *__dest, const int64_t *__source, size_t __nreduce), shmem_int64_xor_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_xor_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce), shmem_longlong_xor_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce), shmem_char_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce), shmem_schar_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce), shmem_short_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce), shmem_int_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce), shmem_long_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce), shmem_longlong_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce), shmem_uchar_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce), shmem_ushort_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce), shmem_uint_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce), shmem_ulong_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce), shmem_ulonglong_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce), shmem_float_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce), shmem_double_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_max_reduce(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce), shmem_longdouble_max_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce), shmem_char_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce), shmem_schar_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce), shmem_short_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce), shmem_int_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce), shmem_long_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce), shmem_longlong_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce), shmem_uchar_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce), shmem_ushort_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce), shmem_uint_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce), shmem_ulong_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce), shmem_ulonglong_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce), shmem_float_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce), shmem_double_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_min_reduce(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce), shmem_longdouble_min_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce), shmem_char_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce), shmem_schar_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce), shmem_short_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce), shmem_int_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce), shmem_long_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce), shmem_longlong_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce), shmem_uchar_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce), shmem_ushort_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce), shmem_uint_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce), shmem_ulong_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce), shmem_ulonglong_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce), shmem_float_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce), shmem_double_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce), shmem_longdouble_sum_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nreduce), shmem_complexd_sum_reduce, (__team, __dest, __source, __nreduce))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_sum_reduce(shmem_team_t __team, __Z<double> *__dest, const __Z<double> *__source, size_t __nreduce) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexd_sum_reduce(__team, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nreduce);
}
OXSHMEM_OVERLOAD(int shmem_sum_reduce(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nreduce), shmem_complexf_sum_reduce, (__team, __dest, __source, __nreduce))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_sum_reduce(shmem_team_t __team, __Z<float> *__dest, const __Z<float> *__source, size_t __nreduce) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexf_sum_reduce(__team, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nreduce);
}
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, char *__dest, const char *__source, size_t __nreduce), shmem_char_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nreduce), shmem_schar_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, short *__dest, const short *__source, size_t __nreduce), shmem_short_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, int *__dest, const int *__source, size_t __nreduce), shmem_int_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, long *__dest, const long *__source, size_t __nreduce), shmem_long_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nreduce), shmem_longlong_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nreduce), shmem_uchar_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nreduce), shmem_ushort_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nreduce), shmem_uint_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nreduce), shmem_ulong_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nreduce), shmem_ulonglong_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, float *__dest, const float *__source, size_t __nreduce), shmem_float_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, double *__dest, const double *__source, size_t __nreduce), shmem_double_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nreduce), shmem_longdouble_prod_reduce, (__team, __dest, __source, __nreduce))
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nreduce), shmem_complexd_prod_reduce, (__team, __dest, __source, __nreduce))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_prod_reduce(shmem_team_t __team, __Z<double> *__dest, const __Z<double> *__source, size_t __nreduce) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexd_prod_reduce(__team, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nreduce);
}
OXSHMEM_OVERLOAD(int shmem_prod_reduce(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nreduce), shmem_complexf_prod_reduce, (__team, __dest, __source, __nreduce))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_prod_reduce(shmem_team_t __team, __Z<float> *__dest, const __Z<float> *__source, size_t __nreduce) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexf_prod_reduce(__team, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nreduce);
}
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems), shmem_char_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems), shmem_schar_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems), shmem_short_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems), shmem_int_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems), shmem_long_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems), shmem_longlong_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems), shmem_uchar_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems), shmem_ushort_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems), shmem_uint_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems), shmem_ulong_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems), shmem_ulonglong_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems), shmem_float_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems), shmem_double_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems), shmem_longdouble_sum_inscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nelems), shmem_complexd_sum_inscan, (__team, __dest, __source, __nelems))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_sum_inscan(shmem_team_t __team, __Z<double> *__dest, const __Z<double> *__source, size_t __nelems) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexd_sum_inscan(__team, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nelems);
}
OXSHMEM_OVERLOAD(int shmem_sum_inscan(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nelems), shmem_complexf_sum_inscan, (__team, __dest, __source, __nelems))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_sum_inscan(shmem_team_t __team, __Z<float> *__dest, const __Z<float> *__source, size_t __nelems) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexf_sum_inscan(__team, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nelems);
}
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, char *__dest, const char *__source, size_t __nelems), shmem_char_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, signed char *__dest, const signed char *__source, size_t __nelems), shmem_schar_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, short *__dest, const short *__source, size_t __nelems), shmem_short_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, int *__dest, const int *__source, size_t __nelems), shmem_int_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, long *__dest, const long *__source, size_t __nelems), shmem_long_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, long long *__dest, const long long *__source, size_t __nelems), shmem_longlong_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, unsigned char *__dest, const unsigned char *__source, size_t __nelems), shmem_uchar_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, unsigned short *__dest, const unsigned short *__source, size_t __nelems), shmem_ushort_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, unsigned int *__dest, const unsigned int *__source, size_t __nelems), shmem_uint_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, unsigned long *__dest, const unsigned long *__source, size_t __nelems), shmem_ulong_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, unsigned long long *__dest, const unsigned long long *__source, size_t __nelems), shmem_ulonglong_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, float *__dest, const float *__source, size_t __nelems), shmem_float_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, double *__dest, const double *__source, size_t __nelems), shmem_double_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, long double *__dest, const long double *__source, size_t __nelems), shmem_longdouble_sum_exscan, (__team, __dest, __source, __nelems))
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, oxshmem_complexd *__dest, const oxshmem_complexd *__source, size_t __nelems), shmem_complexd_sum_exscan, (__team, __dest, __source, __nelems))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_sum_exscan(shmem_team_t __team, __Z<double> *__dest, const __Z<double> *__source, size_t __nelems) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexd_sum_exscan(__team, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nelems);
}
OXSHMEM_OVERLOAD(int shmem_sum_exscan(shmem_team_t __team, oxshmem_complexf *__dest, const oxshmem_complexf *__source, size_t __nelems), shmem_complexf_sum_exscan, (__team, __dest, __source, __nelems))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_sum_exscan(shmem_team_t __team, __Z<float> *__dest, const __Z<float> *__source, size_t __nelems) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexf_sum_exscan(__team, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nelems);
}
OXSHMEM_OVERLOAD(void shmem_wait_until(int *__ivar, int __cmp, int __cmp_value), shmem_int_wait_until, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until(long long *__ivar, int __cmp, long long __cmp_value), shmem_longlong_wait_until, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until(unsigned int *__ivar, int __cmp, unsigned int __cmp_value), shmem_uint_wait_until, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until(unsigned long *__ivar, int __cmp, unsigned long __cmp_value), shmem_ulong_wait_until, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until(unsigned long long *__ivar, int __cmp, unsigned long long __cmp_value), shmem_ulonglong_wait_until, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until(short *__ivar, int __cmp, short __cmp_value), shmem_short_wait_until, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until(unsigned short *__ivar, int __cmp, unsigned short __cmp_value), shmem_ushort_wait_until, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until_all(int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value), shmem_int_wait_until_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until_all(long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value), shmem_long_wait_until_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until_all(long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value), shmem_longlong_wait_until_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until_all(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value), shmem_uint_wait_until_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until_all(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value), shmem_ulong_wait_until_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until_all(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value), shmem_ulonglong_wait_until_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until_all(short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value), shmem_short_wait_until_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until_all(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value), shmem_ushort_wait_until_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any(int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value), shmem_int_wait_until_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any(long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value), shmem_long_wait_until_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any(long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value), shmem_longlong_wait_until_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value), shmem_uint_wait_until_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value), shmem_ulong_wait_until_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value), shmem_ulonglong_wait_until_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any(short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value), shmem_short_wait_until_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value), shmem_ushort_wait_until_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some(int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int __cmp_value), shmem_int_wait_until_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some(long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long __cmp_value), shmem_long_wait_until_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some(long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long long __cmp_value), shmem_longlong_wait_until_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some(unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned int __cmp_value), shmem_uint_wait_until_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some(unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long __cmp_value), shmem_ulong_wait_until_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some(unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long long __cmp_value), shmem_ulonglong_wait_until_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some(short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, short __cmp_value), shmem_short_wait_until_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some(unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned short __cmp_value), shmem_ushort_wait_until_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(void shmem_wait_until_all_vector(int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values), shmem_int_wait_until_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(void shmem_wait_until_all_vector(long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values), shmem_long_wait_until_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(void shmem_wait_until_all_vector(long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values), shmem_longlong_wait_until_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(void shmem_wait_until_all_vector(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values), shmem_uint_wait_until_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(void shmem_wait_until_all_vector(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values), shmem_ulong_wait_until_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(void shmem_wait_until_all_vector(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values), shmem_ulonglong_wait_until_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(void shmem_wait_until_all_vector(short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values), shmem_short_wait_until_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(void shmem_wait_until_all_vector(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values), shmem_ushort_wait_until_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any_vector(int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values), shmem_int_wait_until_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any_vector(long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values), shmem_long_wait_until_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any_vector(long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values), shmem_longlong_wait_until_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any_vector(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values), shmem_uint_wait_until_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any_vector(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values), shmem_ulong_wait_until_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any_vector(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values), shmem_ulonglong_wait_until_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any_vector(short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values), shmem_short_wait_until_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_any_vector(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values), shmem_ushort_wait_until_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some_vector(int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int *__cmp_values), shmem_int_wait_until_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some_vector(long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long *__cmp_values), shmem_long_wait_until_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some_vector(long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long long *__cmp_values), shmem_longlong_wait_until_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some_vector(unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned int *__cmp_values), shmem_uint_wait_until_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some_vector(unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long *__cmp_values), shmem_ulong_wait_until_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some_vector(unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long long *__cmp_values), shmem_ulonglong_wait_until_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some_vector(short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const short *__cmp_values), shmem_short_wait_until_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_wait_until_some_vector(unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned short *__cmp_values), shmem_ushort_wait_until_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(int shmem_test(int *__ivar, int __cmp, int __cmp_value), shmem_int_test, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test(long *__ivar, int __cmp, long __cmp_value), shmem_long_test, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test(long long *__ivar, int __cmp, long long __cmp_value), shmem_longlong_test, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test(unsigned int *__ivar, int __cmp, unsigned int __cmp_value), shmem_uint_test, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test(unsigned long *__ivar, int __cmp, unsigned long __cmp_value), shmem_ulong_test, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test(unsigned long long *__ivar, int __cmp, unsigned long long __cmp_value), shmem_ulonglong_test, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test(short *__ivar, int __cmp, short __cmp_value), shmem_short_test, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test(unsigned short *__ivar, int __cmp, unsigned short __cmp_value), shmem_ushort_test, (__ivar, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test_all(int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value), shmem_int_test_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test_all(long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value), shmem_long_test_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test_all(long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value), shmem_longlong_test_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test_all(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value), shmem_uint_test_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test_all(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value), shmem_ulong_test_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test_all(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value), shmem_ulonglong_test_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test_all(short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value), shmem_short_test_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test_all(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value), shmem_ushort_test_all, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_any(int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value), shmem_int_test_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_any(long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value), shmem_long_test_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_any(long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value), shmem_longlong_test_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_any(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value), shmem_uint_test_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_any(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value), shmem_ulong_test_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_any(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value), shmem_ulonglong_test_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_any(short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value), shmem_short_test_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_any(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value), shmem_ushort_test_any, (__ivars, __nelems, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_some(int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int __cmp_value), shmem_int_test_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_some(long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long __cmp_value), shmem_long_test_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_some(long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long long __cmp_value), shmem_longlong_test_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_some(unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned int __cmp_value), shmem_uint_test_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_some(unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long __cmp_value), shmem_ulong_test_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_some(unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long long __cmp_value), shmem_ulonglong_test_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_some(short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, short __cmp_value), shmem_short_test_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(size_t shmem_test_some(unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned short __cmp_value), shmem_ushort_test_some, (__ivars, __nelems, __indices, __status, __cmp, __cmp_value))
OXSHMEM_OVERLOAD(int shmem_test_all_vector(int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values), shmem_int_test_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(int shmem_test_all_vector(long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values), shmem_long_test_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(int shmem_test_all_vector(long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values), shmem_longlong_test_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(int shmem_test_all_vector(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values), shmem_uint_test_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(int shmem_test_all_vector(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values), shmem_ulong_test_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(int shmem_test_all_vector(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values), shmem_ulonglong_test_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(int shmem_test_all_vector(short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values), shmem_short_test_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(int shmem_test_all_vector(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values), shmem_ushort_test_all_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_any_vector(int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values), shmem_int_test_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_any_vector(long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values), shmem_long_test_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_any_vector(long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values), shmem_longlong_test_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_any_vector(unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values), shmem_uint_test_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_any_vector(unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values), shmem_ulong_test_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_any_vector(unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values), shmem_ulonglong_test_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_any_vector(short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values), shmem_short_test_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_any_vector(unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values), shmem_ushort_test_any_vector, (__ivars, __nelems, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_some_vector(int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int *__cmp_values), shmem_int_test_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_some_vector(long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long *__cmp_values), shmem_long_test_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_some_vector(long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long long *__cmp_values), shmem_longlong_test_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_some_vector(unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned int *__cmp_values), shmem_uint_test_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_some_vector(unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long *__cmp_values), shmem_ulong_test_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_some_vector(unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long long *__cmp_values), shmem_ulonglong_test_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_some_vector(short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const short *__cmp_values), shmem_short_test_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
OXSHMEM_OVERLOAD(size_t shmem_test_some_vector(unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned short *__cmp_values), shmem_ushort_test_some_vector, (__ivars, __nelems, __indices, __status, __cmp, __cmp_values))
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_complexd_sum_reduce(shmem_team_t __team, __Z<double> *__dest, const __Z<double> *__source, size_t __nreduce) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexd_sum_reduce(__team, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nreduce);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_complexf_sum_reduce(shmem_team_t __team, __Z<float> *__dest, const __Z<float> *__source, size_t __nreduce) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexf_sum_reduce(__team, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nreduce);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_complexd_prod_reduce(shmem_team_t __team, __Z<double> *__dest, const __Z<double> *__source, size_t __nreduce) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexd_prod_reduce(__team, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nreduce);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_complexf_prod_reduce(shmem_team_t __team, __Z<float> *__dest, const __Z<float> *__source, size_t __nreduce) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexf_prod_reduce(__team, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nreduce);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_complexd_sum_inscan(shmem_team_t __team, __Z<double> *__dest, const __Z<double> *__source, size_t __nelems) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexd_sum_inscan(__team, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nelems);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_complexf_sum_inscan(shmem_team_t __team, __Z<float> *__dest, const __Z<float> *__source, size_t __nelems) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexf_sum_inscan(__team, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nelems);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_complexd_sum_exscan(shmem_team_t __team, __Z<double> *__dest, const __Z<double> *__source, size_t __nelems) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexd_sum_exscan(__team, reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nelems);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_complexf_sum_exscan(shmem_team_t __team, __Z<float> *__dest, const __Z<float> *__source, size_t __nelems) -> decltype(void(__dest[0].imag()), int()) {
    return shmem_complexf_sum_exscan(__team, reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nelems);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_complexd_sum_to_all(__Z<double> *__dest, const __Z<double> *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, void *__pWrk, long *__pSync) -> decltype(void(__dest[0].imag()), void()) {
    return shmem_complexd_sum_to_all(reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nreduce, __PE_start, __logPE_stride, __PE_size, reinterpret_cast<oxshmem_complexd *>(__pWrk), __pSync);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_complexf_sum_to_all(__Z<float> *__dest, const __Z<float> *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, void *__pWrk, long *__pSync) -> decltype(void(__dest[0].imag()), void()) {
    return shmem_complexf_sum_to_all(reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nreduce, __PE_start, __logPE_stride, __PE_size, reinterpret_cast<oxshmem_complexf *>(__pWrk), __pSync);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_complexd_prod_to_all(__Z<double> *__dest, const __Z<double> *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, void *__pWrk, long *__pSync) -> decltype(void(__dest[0].imag()), void()) {
    return shmem_complexd_prod_to_all(reinterpret_cast<oxshmem_complexd *>(__dest), reinterpret_cast<const oxshmem_complexd *>(__source), __nreduce, __PE_start, __logPE_stride, __PE_size, reinterpret_cast<oxshmem_complexd *>(__pWrk), __pSync);
}
template <template <class> class __Z>
OXSHMEM_WRAPPER auto shmem_complexf_prod_to_all(__Z<float> *__dest, const __Z<float> *__source, int __nreduce, int __PE_start, int __logPE_stride, int __PE_size, void *__pWrk, long *__pSync) -> decltype(void(__dest[0].imag()), void()) {
    return shmem_complexf_prod_to_all(reinterpret_cast<oxshmem_complexf *>(__dest), reinterpret_cast<const oxshmem_complexf *>(__source), __nreduce, __PE_start, __logPE_stride, __PE_size, reinterpret_cast<oxshmem_complexf *>(__pWrk), __pSync);
}

/* Flags and locks may be volatile, as OpenSHMEM 1.3 asked. The functions keep the standard's
 * prototypes, which tools repeat. These are templates so that they lose every tie. */

template <int = 0> OXSHMEM_WRAPPER void shmem_clear_lock(volatile long *__lock) { return shmem_clear_lock(const_cast<long *>(__lock)); }
template <int = 0> OXSHMEM_WRAPPER int shmem_int32_test(volatile int32_t *__ivar, int __cmp, int32_t __cmp_value) { return shmem_int32_test(const_cast<int32_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_int32_test_all(volatile int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, int32_t __cmp_value) { return shmem_int32_test_all(const_cast<int32_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_int32_test_all_vector(volatile int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int32_t *__cmp_values) { return shmem_int32_test_all_vector(const_cast<int32_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int32_test_any(volatile int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, int32_t __cmp_value) { return shmem_int32_test_any(const_cast<int32_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int32_test_any_vector(volatile int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int32_t *__cmp_values) { return shmem_int32_test_any_vector(const_cast<int32_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int32_test_some(volatile int32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int32_t __cmp_value) { return shmem_int32_test_some(const_cast<int32_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int32_test_some_vector(volatile int32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int32_t *__cmp_values) { return shmem_int32_test_some_vector(const_cast<int32_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_int32_wait_until(volatile int32_t *__ivar, int __cmp, int32_t __cmp_value) { return shmem_int32_wait_until(const_cast<int32_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_int32_wait_until_all(volatile int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, int32_t __cmp_value) { return shmem_int32_wait_until_all(const_cast<int32_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_int32_wait_until_all_vector(volatile int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int32_t *__cmp_values) { return shmem_int32_wait_until_all_vector(const_cast<int32_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int32_wait_until_any(volatile int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, int32_t __cmp_value) { return shmem_int32_wait_until_any(const_cast<int32_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int32_wait_until_any_vector(volatile int32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int32_t *__cmp_values) { return shmem_int32_wait_until_any_vector(const_cast<int32_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int32_wait_until_some(volatile int32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int32_t __cmp_value) { return shmem_int32_wait_until_some(const_cast<int32_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int32_wait_until_some_vector(volatile int32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int32_t *__cmp_values) { return shmem_int32_wait_until_some_vector(const_cast<int32_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_int64_test(volatile int64_t *__ivar, int __cmp, int64_t __cmp_value) { return shmem_int64_test(const_cast<int64_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_int64_test_all(volatile int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, int64_t __cmp_value) { return shmem_int64_test_all(const_cast<int64_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_int64_test_all_vector(volatile int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int64_t *__cmp_values) { return shmem_int64_test_all_vector(const_cast<int64_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int64_test_any(volatile int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, int64_t __cmp_value) { return shmem_int64_test_any(const_cast<int64_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int64_test_any_vector(volatile int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int64_t *__cmp_values) { return shmem_int64_test_any_vector(const_cast<int64_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int64_test_some(volatile int64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int64_t __cmp_value) { return shmem_int64_test_some(const_cast<int64_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int64_test_some_vector(volatile int64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int64_t *__cmp_values) { return shmem_int64_test_some_vector(const_cast<int64_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_int64_wait_until(volatile int64_t *__ivar, int __cmp, int64_t __cmp_value) { return shmem_int64_wait_until(const_cast<int64_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_int64_wait_until_all(volatile int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, int64_t __cmp_value) { return shmem_int64_wait_until_all(const_cast<int64_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_int64_wait_until_all_vector(volatile int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int64_t *__cmp_values) { return shmem_int64_wait_until_all_vector(const_cast<int64_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int64_wait_until_any(volatile int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, int64_t __cmp_value) { return shmem_int64_wait_until_any(const_cast<int64_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int64_wait_until_any_vector(volatile int64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const int64_t *__cmp_values) { return shmem_int64_wait_until_any_vector(const_cast<int64_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int64_wait_until_some(volatile int64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int64_t __cmp_value) { return shmem_int64_wait_until_some(const_cast<int64_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int64_wait_until_some_vector(volatile int64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int64_t *__cmp_values) { return shmem_int64_wait_until_some_vector(const_cast<int64_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_int_test(volatile int *__ivar, int __cmp, int __cmp_value) { return shmem_int_test(const_cast<int *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_int_test_all(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value) { return shmem_int_test_all(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_int_test_all_vector(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values) { return shmem_int_test_all_vector(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int_test_any(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value) { return shmem_int_test_any(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int_test_any_vector(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values) { return shmem_int_test_any_vector(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int_test_some(volatile int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int __cmp_value) { return shmem_int_test_some(const_cast<int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int_test_some_vector(volatile int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int *__cmp_values) { return shmem_int_test_some_vector(const_cast<int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_int_wait(volatile int *__ivar, int __cmp_value) { return shmem_int_wait(const_cast<int *>(__ivar), __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_int_wait_until(volatile int *__ivar, int __cmp, int __cmp_value) { return shmem_int_wait_until(const_cast<int *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_int_wait_until_all(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value) { return shmem_int_wait_until_all(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_int_wait_until_all_vector(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values) { return shmem_int_wait_until_all_vector(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int_wait_until_any(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value) { return shmem_int_wait_until_any(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int_wait_until_any_vector(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values) { return shmem_int_wait_until_any_vector(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int_wait_until_some(volatile int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int __cmp_value) { return shmem_int_wait_until_some(const_cast<int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_int_wait_until_some_vector(volatile int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int *__cmp_values) { return shmem_int_wait_until_some_vector(const_cast<int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_long_test(volatile long *__ivar, int __cmp, long __cmp_value) { return shmem_long_test(const_cast<long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_long_test_all(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value) { return shmem_long_test_all(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_long_test_all_vector(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values) { return shmem_long_test_all_vector(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_long_test_any(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value) { return shmem_long_test_any(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_long_test_any_vector(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values) { return shmem_long_test_any_vector(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_long_test_some(volatile long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long __cmp_value) { return shmem_long_test_some(const_cast<long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_long_test_some_vector(volatile long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long *__cmp_values) { return shmem_long_test_some_vector(const_cast<long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_long_wait(volatile long *__ivar, long __cmp_value) { return shmem_long_wait(const_cast<long *>(__ivar), __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_long_wait_until(volatile long *__ivar, int __cmp, long __cmp_value) { return shmem_long_wait_until(const_cast<long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_long_wait_until_all(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value) { return shmem_long_wait_until_all(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_long_wait_until_all_vector(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values) { return shmem_long_wait_until_all_vector(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_long_wait_until_any(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value) { return shmem_long_wait_until_any(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_long_wait_until_any_vector(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values) { return shmem_long_wait_until_any_vector(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_long_wait_until_some(volatile long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long __cmp_value) { return shmem_long_wait_until_some(const_cast<long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_long_wait_until_some_vector(volatile long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long *__cmp_values) { return shmem_long_wait_until_some_vector(const_cast<long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_longlong_test(volatile long long *__ivar, int __cmp, long long __cmp_value) { return shmem_longlong_test(const_cast<long long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_longlong_test_all(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value) { return shmem_longlong_test_all(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_longlong_test_all_vector(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values) { return shmem_longlong_test_all_vector(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_longlong_test_any(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value) { return shmem_longlong_test_any(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_longlong_test_any_vector(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values) { return shmem_longlong_test_any_vector(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_longlong_test_some(volatile long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long long __cmp_value) { return shmem_longlong_test_some(const_cast<long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_longlong_test_some_vector(volatile long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long long *__cmp_values) { return shmem_longlong_test_some_vector(const_cast<long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_longlong_wait(volatile long long *__ivar, long long __cmp_value) { return shmem_longlong_wait(const_cast<long long *>(__ivar), __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_longlong_wait_until(volatile long long *__ivar, int __cmp, long long __cmp_value) { return shmem_longlong_wait_until(const_cast<long long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_longlong_wait_until_all(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value) { return shmem_longlong_wait_until_all(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_longlong_wait_until_all_vector(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values) { return shmem_longlong_wait_until_all_vector(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_longlong_wait_until_any(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value) { return shmem_longlong_wait_until_any(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_longlong_wait_until_any_vector(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values) { return shmem_longlong_wait_until_any_vector(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_longlong_wait_until_some(volatile long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long long __cmp_value) { return shmem_longlong_wait_until_some(const_cast<long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_longlong_wait_until_some_vector(volatile long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long long *__cmp_values) { return shmem_longlong_wait_until_some_vector(const_cast<long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_ptrdiff_test(volatile ptrdiff_t *__ivar, int __cmp, ptrdiff_t __cmp_value) { return shmem_ptrdiff_test(const_cast<ptrdiff_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_ptrdiff_test_all(volatile ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, ptrdiff_t __cmp_value) { return shmem_ptrdiff_test_all(const_cast<ptrdiff_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_ptrdiff_test_all_vector(volatile ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, const ptrdiff_t *__cmp_values) { return shmem_ptrdiff_test_all_vector(const_cast<ptrdiff_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ptrdiff_test_any(volatile ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, ptrdiff_t __cmp_value) { return shmem_ptrdiff_test_any(const_cast<ptrdiff_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ptrdiff_test_any_vector(volatile ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, const ptrdiff_t *__cmp_values) { return shmem_ptrdiff_test_any_vector(const_cast<ptrdiff_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ptrdiff_test_some(volatile ptrdiff_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, ptrdiff_t __cmp_value) { return shmem_ptrdiff_test_some(const_cast<ptrdiff_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ptrdiff_test_some_vector(volatile ptrdiff_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const ptrdiff_t *__cmp_values) { return shmem_ptrdiff_test_some_vector(const_cast<ptrdiff_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_ptrdiff_wait_until(volatile ptrdiff_t *__ivar, int __cmp, ptrdiff_t __cmp_value) { return shmem_ptrdiff_wait_until(const_cast<ptrdiff_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_ptrdiff_wait_until_all(volatile ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, ptrdiff_t __cmp_value) { return shmem_ptrdiff_wait_until_all(const_cast<ptrdiff_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_ptrdiff_wait_until_all_vector(volatile ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, const ptrdiff_t *__cmp_values) { return shmem_ptrdiff_wait_until_all_vector(const_cast<ptrdiff_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ptrdiff_wait_until_any(volatile ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, ptrdiff_t __cmp_value) { return shmem_ptrdiff_wait_until_any(const_cast<ptrdiff_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ptrdiff_wait_until_any_vector(volatile ptrdiff_t *__ivars, size_t __nelems, const int *__status, int __cmp, const ptrdiff_t *__cmp_values) { return shmem_ptrdiff_wait_until_any_vector(const_cast<ptrdiff_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ptrdiff_wait_until_some(volatile ptrdiff_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, ptrdiff_t __cmp_value) { return shmem_ptrdiff_wait_until_some(const_cast<ptrdiff_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ptrdiff_wait_until_some_vector(volatile ptrdiff_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const ptrdiff_t *__cmp_values) { return shmem_ptrdiff_wait_until_some_vector(const_cast<ptrdiff_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_set_lock(volatile long *__lock) { return shmem_set_lock(const_cast<long *>(__lock)); }
template <int = 0> OXSHMEM_WRAPPER int shmem_short_test(volatile short *__ivar, int __cmp, short __cmp_value) { return shmem_short_test(const_cast<short *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_short_test_all(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value) { return shmem_short_test_all(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_short_test_all_vector(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values) { return shmem_short_test_all_vector(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_short_test_any(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value) { return shmem_short_test_any(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_short_test_any_vector(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values) { return shmem_short_test_any_vector(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_short_test_some(volatile short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, short __cmp_value) { return shmem_short_test_some(const_cast<short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_short_test_some_vector(volatile short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const short *__cmp_values) { return shmem_short_test_some_vector(const_cast<short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_short_wait(volatile short *__ivar, short __cmp_value) { return shmem_short_wait(const_cast<short *>(__ivar), __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_short_wait_until(volatile short *__ivar, int __cmp, short __cmp_value) { return shmem_short_wait_until(const_cast<short *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_short_wait_until_all(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value) { return shmem_short_wait_until_all(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_short_wait_until_all_vector(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values) { return shmem_short_wait_until_all_vector(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_short_wait_until_any(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value) { return shmem_short_wait_until_any(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_short_wait_until_any_vector(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values) { return shmem_short_wait_until_any_vector(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_short_wait_until_some(volatile short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, short __cmp_value) { return shmem_short_wait_until_some(const_cast<short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_short_wait_until_some_vector(volatile short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const short *__cmp_values) { return shmem_short_wait_until_some_vector(const_cast<short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER uint64_t shmem_signal_fetch(volatile const uint64_t *__sig_addr) { return shmem_signal_fetch(const_cast<const uint64_t *>(__sig_addr)); }
template <int = 0> OXSHMEM_WRAPPER uint64_t shmem_signal_wait_until(volatile uint64_t *__sig_addr, int __cmp, uint64_t __cmp_value) { return shmem_signal_wait_until(const_cast<uint64_t *>(__sig_addr), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_size_test(volatile size_t *__ivar, int __cmp, size_t __cmp_value) { return shmem_size_test(const_cast<size_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_size_test_all(volatile size_t *__ivars, size_t __nelems, const int *__status, int __cmp, size_t __cmp_value) { return shmem_size_test_all(const_cast<size_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_size_test_all_vector(volatile size_t *__ivars, size_t __nelems, const int *__status, int __cmp, const size_t *__cmp_values) { return shmem_size_test_all_vector(const_cast<size_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_size_test_any(volatile size_t *__ivars, size_t __nelems, const int *__status, int __cmp, size_t __cmp_value) { return shmem_size_test_any(const_cast<size_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_size_test_any_vector(volatile size_t *__ivars, size_t __nelems, const int *__status, int __cmp, const size_t *__cmp_values) { return shmem_size_test_any_vector(const_cast<size_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_size_test_some(volatile size_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, size_t __cmp_value) { return shmem_size_test_some(const_cast<size_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_size_test_some_vector(volatile size_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const size_t *__cmp_values) { return shmem_size_test_some_vector(const_cast<size_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_size_wait_until(volatile size_t *__ivar, int __cmp, size_t __cmp_value) { return shmem_size_wait_until(const_cast<size_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_size_wait_until_all(volatile size_t *__ivars, size_t __nelems, const int *__status, int __cmp, size_t __cmp_value) { return shmem_size_wait_until_all(const_cast<size_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_size_wait_until_all_vector(volatile size_t *__ivars, size_t __nelems, const int *__status, int __cmp, const size_t *__cmp_values) { return shmem_size_wait_until_all_vector(const_cast<size_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_size_wait_until_any(volatile size_t *__ivars, size_t __nelems, const int *__status, int __cmp, size_t __cmp_value) { return shmem_size_wait_until_any(const_cast<size_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_size_wait_until_any_vector(volatile size_t *__ivars, size_t __nelems, const int *__status, int __cmp, const size_t *__cmp_values) { return shmem_size_wait_until_any_vector(const_cast<size_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_size_wait_until_some(volatile size_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, size_t __cmp_value) { return shmem_size_wait_until_some(const_cast<size_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_size_wait_until_some_vector(volatile size_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const size_t *__cmp_values) { return shmem_size_wait_until_some_vector(const_cast<size_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test(volatile int *__ivar, int __cmp, int __cmp_value) { return shmem_int_test(const_cast<int *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test(volatile long *__ivar, int __cmp, long __cmp_value) { return shmem_long_test(const_cast<long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test(volatile long long *__ivar, int __cmp, long long __cmp_value) { return shmem_longlong_test(const_cast<long long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test(volatile short *__ivar, int __cmp, short __cmp_value) { return shmem_short_test(const_cast<short *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test(volatile unsigned int *__ivar, int __cmp, unsigned int __cmp_value) { return shmem_uint_test(const_cast<unsigned int *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test(volatile unsigned long *__ivar, int __cmp, unsigned long __cmp_value) { return shmem_ulong_test(const_cast<unsigned long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test(volatile unsigned long long *__ivar, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_test(const_cast<unsigned long long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test(volatile unsigned short *__ivar, int __cmp, unsigned short __cmp_value) { return shmem_ushort_test(const_cast<unsigned short *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value) { return shmem_int_test_all(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value) { return shmem_long_test_all(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value) { return shmem_longlong_test_all(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value) { return shmem_short_test_all(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value) { return shmem_uint_test_all(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value) { return shmem_ulong_test_all(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_test_all(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value) { return shmem_ushort_test_all(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all_vector(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values) { return shmem_int_test_all_vector(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all_vector(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values) { return shmem_long_test_all_vector(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all_vector(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values) { return shmem_longlong_test_all_vector(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all_vector(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values) { return shmem_short_test_all_vector(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all_vector(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values) { return shmem_uint_test_all_vector(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all_vector(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values) { return shmem_ulong_test_all_vector(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all_vector(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values) { return shmem_ulonglong_test_all_vector(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_all_vector(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values) { return shmem_ushort_test_all_vector(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value) { return shmem_int_test_any(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value) { return shmem_long_test_any(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value) { return shmem_longlong_test_any(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value) { return shmem_short_test_any(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value) { return shmem_uint_test_any(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value) { return shmem_ulong_test_any(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_test_any(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value) { return shmem_ushort_test_any(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any_vector(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values) { return shmem_int_test_any_vector(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any_vector(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values) { return shmem_long_test_any_vector(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any_vector(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values) { return shmem_longlong_test_any_vector(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any_vector(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values) { return shmem_short_test_any_vector(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any_vector(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values) { return shmem_uint_test_any_vector(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any_vector(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values) { return shmem_ulong_test_any_vector(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any_vector(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values) { return shmem_ulonglong_test_any_vector(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_any_vector(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values) { return shmem_ushort_test_any_vector(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_test_lock(volatile long *__lock) { return shmem_test_lock(const_cast<long *>(__lock)); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some(volatile int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int __cmp_value) { return shmem_int_test_some(const_cast<int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some(volatile long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long __cmp_value) { return shmem_long_test_some(const_cast<long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some(volatile long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long long __cmp_value) { return shmem_longlong_test_some(const_cast<long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some(volatile short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, short __cmp_value) { return shmem_short_test_some(const_cast<short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some(volatile unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned int __cmp_value) { return shmem_uint_test_some(const_cast<unsigned int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some(volatile unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long __cmp_value) { return shmem_ulong_test_some(const_cast<unsigned long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some(volatile unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_test_some(const_cast<unsigned long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some(volatile unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned short __cmp_value) { return shmem_ushort_test_some(const_cast<unsigned short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some_vector(volatile int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int *__cmp_values) { return shmem_int_test_some_vector(const_cast<int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some_vector(volatile long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long *__cmp_values) { return shmem_long_test_some_vector(const_cast<long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some_vector(volatile long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long long *__cmp_values) { return shmem_longlong_test_some_vector(const_cast<long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some_vector(volatile short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const short *__cmp_values) { return shmem_short_test_some_vector(const_cast<short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some_vector(volatile unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned int *__cmp_values) { return shmem_uint_test_some_vector(const_cast<unsigned int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some_vector(volatile unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long *__cmp_values) { return shmem_ulong_test_some_vector(const_cast<unsigned long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some_vector(volatile unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long long *__cmp_values) { return shmem_ulonglong_test_some_vector(const_cast<unsigned long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_test_some_vector(volatile unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned short *__cmp_values) { return shmem_ushort_test_some_vector(const_cast<unsigned short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_uint32_test(volatile uint32_t *__ivar, int __cmp, uint32_t __cmp_value) { return shmem_uint32_test(const_cast<uint32_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_uint32_test_all(volatile uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint32_t __cmp_value) { return shmem_uint32_test_all(const_cast<uint32_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_uint32_test_all_vector(volatile uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint32_t *__cmp_values) { return shmem_uint32_test_all_vector(const_cast<uint32_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint32_test_any(volatile uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint32_t __cmp_value) { return shmem_uint32_test_any(const_cast<uint32_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint32_test_any_vector(volatile uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint32_t *__cmp_values) { return shmem_uint32_test_any_vector(const_cast<uint32_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint32_test_some(volatile uint32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, uint32_t __cmp_value) { return shmem_uint32_test_some(const_cast<uint32_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint32_test_some_vector(volatile uint32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const uint32_t *__cmp_values) { return shmem_uint32_test_some_vector(const_cast<uint32_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_uint32_wait_until(volatile uint32_t *__ivar, int __cmp, uint32_t __cmp_value) { return shmem_uint32_wait_until(const_cast<uint32_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_uint32_wait_until_all(volatile uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint32_t __cmp_value) { return shmem_uint32_wait_until_all(const_cast<uint32_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_uint32_wait_until_all_vector(volatile uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint32_t *__cmp_values) { return shmem_uint32_wait_until_all_vector(const_cast<uint32_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint32_wait_until_any(volatile uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint32_t __cmp_value) { return shmem_uint32_wait_until_any(const_cast<uint32_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint32_wait_until_any_vector(volatile uint32_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint32_t *__cmp_values) { return shmem_uint32_wait_until_any_vector(const_cast<uint32_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint32_wait_until_some(volatile uint32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, uint32_t __cmp_value) { return shmem_uint32_wait_until_some(const_cast<uint32_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint32_wait_until_some_vector(volatile uint32_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const uint32_t *__cmp_values) { return shmem_uint32_wait_until_some_vector(const_cast<uint32_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_uint64_test(volatile uint64_t *__ivar, int __cmp, uint64_t __cmp_value) { return shmem_uint64_test(const_cast<uint64_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_uint64_test_all(volatile uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint64_t __cmp_value) { return shmem_uint64_test_all(const_cast<uint64_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_uint64_test_all_vector(volatile uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint64_t *__cmp_values) { return shmem_uint64_test_all_vector(const_cast<uint64_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint64_test_any(volatile uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint64_t __cmp_value) { return shmem_uint64_test_any(const_cast<uint64_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint64_test_any_vector(volatile uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint64_t *__cmp_values) { return shmem_uint64_test_any_vector(const_cast<uint64_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint64_test_some(volatile uint64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, uint64_t __cmp_value) { return shmem_uint64_test_some(const_cast<uint64_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint64_test_some_vector(volatile uint64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const uint64_t *__cmp_values) { return shmem_uint64_test_some_vector(const_cast<uint64_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_uint64_wait_until(volatile uint64_t *__ivar, int __cmp, uint64_t __cmp_value) { return shmem_uint64_wait_until(const_cast<uint64_t *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_uint64_wait_until_all(volatile uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint64_t __cmp_value) { return shmem_uint64_wait_until_all(const_cast<uint64_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_uint64_wait_until_all_vector(volatile uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint64_t *__cmp_values) { return shmem_uint64_wait_until_all_vector(const_cast<uint64_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint64_wait_until_any(volatile uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, uint64_t __cmp_value) { return shmem_uint64_wait_until_any(const_cast<uint64_t *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint64_wait_until_any_vector(volatile uint64_t *__ivars, size_t __nelems, const int *__status, int __cmp, const uint64_t *__cmp_values) { return shmem_uint64_wait_until_any_vector(const_cast<uint64_t *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint64_wait_until_some(volatile uint64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, uint64_t __cmp_value) { return shmem_uint64_wait_until_some(const_cast<uint64_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint64_wait_until_some_vector(volatile uint64_t *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const uint64_t *__cmp_values) { return shmem_uint64_wait_until_some_vector(const_cast<uint64_t *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_uint_test(volatile unsigned int *__ivar, int __cmp, unsigned int __cmp_value) { return shmem_uint_test(const_cast<unsigned int *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_uint_test_all(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value) { return shmem_uint_test_all(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_uint_test_all_vector(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values) { return shmem_uint_test_all_vector(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint_test_any(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value) { return shmem_uint_test_any(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint_test_any_vector(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values) { return shmem_uint_test_any_vector(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint_test_some(volatile unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned int __cmp_value) { return shmem_uint_test_some(const_cast<unsigned int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint_test_some_vector(volatile unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned int *__cmp_values) { return shmem_uint_test_some_vector(const_cast<unsigned int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_uint_wait_until(volatile unsigned int *__ivar, int __cmp, unsigned int __cmp_value) { return shmem_uint_wait_until(const_cast<unsigned int *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_uint_wait_until_all(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value) { return shmem_uint_wait_until_all(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_uint_wait_until_all_vector(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values) { return shmem_uint_wait_until_all_vector(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint_wait_until_any(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value) { return shmem_uint_wait_until_any(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint_wait_until_any_vector(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values) { return shmem_uint_wait_until_any_vector(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint_wait_until_some(volatile unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned int __cmp_value) { return shmem_uint_wait_until_some(const_cast<unsigned int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_uint_wait_until_some_vector(volatile unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned int *__cmp_values) { return shmem_uint_wait_until_some_vector(const_cast<unsigned int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_ulong_test(volatile unsigned long *__ivar, int __cmp, unsigned long __cmp_value) { return shmem_ulong_test(const_cast<unsigned long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_ulong_test_all(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value) { return shmem_ulong_test_all(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_ulong_test_all_vector(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values) { return shmem_ulong_test_all_vector(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulong_test_any(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value) { return shmem_ulong_test_any(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulong_test_any_vector(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values) { return shmem_ulong_test_any_vector(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulong_test_some(volatile unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long __cmp_value) { return shmem_ulong_test_some(const_cast<unsigned long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulong_test_some_vector(volatile unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long *__cmp_values) { return shmem_ulong_test_some_vector(const_cast<unsigned long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_ulong_wait_until(volatile unsigned long *__ivar, int __cmp, unsigned long __cmp_value) { return shmem_ulong_wait_until(const_cast<unsigned long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_ulong_wait_until_all(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value) { return shmem_ulong_wait_until_all(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_ulong_wait_until_all_vector(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values) { return shmem_ulong_wait_until_all_vector(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulong_wait_until_any(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value) { return shmem_ulong_wait_until_any(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulong_wait_until_any_vector(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values) { return shmem_ulong_wait_until_any_vector(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulong_wait_until_some(volatile unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long __cmp_value) { return shmem_ulong_wait_until_some(const_cast<unsigned long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulong_wait_until_some_vector(volatile unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long *__cmp_values) { return shmem_ulong_wait_until_some_vector(const_cast<unsigned long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_ulonglong_test(volatile unsigned long long *__ivar, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_test(const_cast<unsigned long long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_ulonglong_test_all(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_test_all(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_ulonglong_test_all_vector(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values) { return shmem_ulonglong_test_all_vector(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulonglong_test_any(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_test_any(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulonglong_test_any_vector(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values) { return shmem_ulonglong_test_any_vector(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulonglong_test_some(volatile unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_test_some(const_cast<unsigned long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulonglong_test_some_vector(volatile unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long long *__cmp_values) { return shmem_ulonglong_test_some_vector(const_cast<unsigned long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_ulonglong_wait_until(volatile unsigned long long *__ivar, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_wait_until(const_cast<unsigned long long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_ulonglong_wait_until_all(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_wait_until_all(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_ulonglong_wait_until_all_vector(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values) { return shmem_ulonglong_wait_until_all_vector(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulonglong_wait_until_any(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_wait_until_any(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulonglong_wait_until_any_vector(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values) { return shmem_ulonglong_wait_until_any_vector(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulonglong_wait_until_some(volatile unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_wait_until_some(const_cast<unsigned long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ulonglong_wait_until_some_vector(volatile unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long long *__cmp_values) { return shmem_ulonglong_wait_until_some_vector(const_cast<unsigned long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER int shmem_ushort_test(volatile unsigned short *__ivar, int __cmp, unsigned short __cmp_value) { return shmem_ushort_test(const_cast<unsigned short *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_ushort_test_all(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value) { return shmem_ushort_test_all(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER int shmem_ushort_test_all_vector(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values) { return shmem_ushort_test_all_vector(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ushort_test_any(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value) { return shmem_ushort_test_any(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ushort_test_any_vector(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values) { return shmem_ushort_test_any_vector(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ushort_test_some(volatile unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned short __cmp_value) { return shmem_ushort_test_some(const_cast<unsigned short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ushort_test_some_vector(volatile unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned short *__cmp_values) { return shmem_ushort_test_some_vector(const_cast<unsigned short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_ushort_wait_until(volatile unsigned short *__ivar, int __cmp, unsigned short __cmp_value) { return shmem_ushort_wait_until(const_cast<unsigned short *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_ushort_wait_until_all(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value) { return shmem_ushort_wait_until_all(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_ushort_wait_until_all_vector(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values) { return shmem_ushort_wait_until_all_vector(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ushort_wait_until_any(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value) { return shmem_ushort_wait_until_any(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ushort_wait_until_any_vector(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values) { return shmem_ushort_wait_until_any_vector(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ushort_wait_until_some(volatile unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned short __cmp_value) { return shmem_ushort_wait_until_some(const_cast<unsigned short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_ushort_wait_until_some_vector(volatile unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned short *__cmp_values) { return shmem_ushort_wait_until_some_vector(const_cast<unsigned short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait(volatile long *__ivar, long __cmp_value) { return shmem_wait(const_cast<long *>(__ivar), __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until(volatile int *__ivar, int __cmp, int __cmp_value) { return shmem_int_wait_until(const_cast<int *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until(volatile long *__ivar, int __cmp, long __cmp_value) { return shmem_long_wait_until(const_cast<long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until(volatile long long *__ivar, int __cmp, long long __cmp_value) { return shmem_longlong_wait_until(const_cast<long long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until(volatile short *__ivar, int __cmp, short __cmp_value) { return shmem_short_wait_until(const_cast<short *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until(volatile unsigned int *__ivar, int __cmp, unsigned int __cmp_value) { return shmem_uint_wait_until(const_cast<unsigned int *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until(volatile unsigned long *__ivar, int __cmp, unsigned long __cmp_value) { return shmem_ulong_wait_until(const_cast<unsigned long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until(volatile unsigned long long *__ivar, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_wait_until(const_cast<unsigned long long *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until(volatile unsigned short *__ivar, int __cmp, unsigned short __cmp_value) { return shmem_ushort_wait_until(const_cast<unsigned short *>(__ivar), __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value) { return shmem_int_wait_until_all(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value) { return shmem_long_wait_until_all(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value) { return shmem_longlong_wait_until_all(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value) { return shmem_short_wait_until_all(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value) { return shmem_uint_wait_until_all(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value) { return shmem_ulong_wait_until_all(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_wait_until_all(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value) { return shmem_ushort_wait_until_all(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all_vector(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values) { return shmem_int_wait_until_all_vector(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all_vector(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values) { return shmem_long_wait_until_all_vector(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all_vector(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values) { return shmem_longlong_wait_until_all_vector(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all_vector(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values) { return shmem_short_wait_until_all_vector(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all_vector(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values) { return shmem_uint_wait_until_all_vector(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all_vector(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values) { return shmem_ulong_wait_until_all_vector(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all_vector(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values) { return shmem_ulonglong_wait_until_all_vector(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER void shmem_wait_until_all_vector(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values) { return shmem_ushort_wait_until_all_vector(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, int __cmp_value) { return shmem_int_wait_until_any(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, long __cmp_value) { return shmem_long_wait_until_any(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, long long __cmp_value) { return shmem_longlong_wait_until_any(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, short __cmp_value) { return shmem_short_wait_until_any(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned int __cmp_value) { return shmem_uint_wait_until_any(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long __cmp_value) { return shmem_ulong_wait_until_any(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_wait_until_any(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, unsigned short __cmp_value) { return shmem_ushort_wait_until_any(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any_vector(volatile int *__ivars, size_t __nelems, const int *__status, int __cmp, const int *__cmp_values) { return shmem_int_wait_until_any_vector(const_cast<int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any_vector(volatile long *__ivars, size_t __nelems, const int *__status, int __cmp, const long *__cmp_values) { return shmem_long_wait_until_any_vector(const_cast<long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any_vector(volatile long long *__ivars, size_t __nelems, const int *__status, int __cmp, const long long *__cmp_values) { return shmem_longlong_wait_until_any_vector(const_cast<long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any_vector(volatile short *__ivars, size_t __nelems, const int *__status, int __cmp, const short *__cmp_values) { return shmem_short_wait_until_any_vector(const_cast<short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any_vector(volatile unsigned int *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned int *__cmp_values) { return shmem_uint_wait_until_any_vector(const_cast<unsigned int *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any_vector(volatile unsigned long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long *__cmp_values) { return shmem_ulong_wait_until_any_vector(const_cast<unsigned long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any_vector(volatile unsigned long long *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned long long *__cmp_values) { return shmem_ulonglong_wait_until_any_vector(const_cast<unsigned long long *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_any_vector(volatile unsigned short *__ivars, size_t __nelems, const int *__status, int __cmp, const unsigned short *__cmp_values) { return shmem_ushort_wait_until_any_vector(const_cast<unsigned short *>(__ivars), __nelems, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some(volatile int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, int __cmp_value) { return shmem_int_wait_until_some(const_cast<int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some(volatile long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long __cmp_value) { return shmem_long_wait_until_some(const_cast<long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some(volatile long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, long long __cmp_value) { return shmem_longlong_wait_until_some(const_cast<long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some(volatile short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, short __cmp_value) { return shmem_short_wait_until_some(const_cast<short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some(volatile unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned int __cmp_value) { return shmem_uint_wait_until_some(const_cast<unsigned int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some(volatile unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long __cmp_value) { return shmem_ulong_wait_until_some(const_cast<unsigned long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some(volatile unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned long long __cmp_value) { return shmem_ulonglong_wait_until_some(const_cast<unsigned long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some(volatile unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, unsigned short __cmp_value) { return shmem_ushort_wait_until_some(const_cast<unsigned short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_value); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some_vector(volatile int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const int *__cmp_values) { return shmem_int_wait_until_some_vector(const_cast<int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some_vector(volatile long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long *__cmp_values) { return shmem_long_wait_until_some_vector(const_cast<long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some_vector(volatile long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const long long *__cmp_values) { return shmem_longlong_wait_until_some_vector(const_cast<long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some_vector(volatile short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const short *__cmp_values) { return shmem_short_wait_until_some_vector(const_cast<short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some_vector(volatile unsigned int *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned int *__cmp_values) { return shmem_uint_wait_until_some_vector(const_cast<unsigned int *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some_vector(volatile unsigned long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long *__cmp_values) { return shmem_ulong_wait_until_some_vector(const_cast<unsigned long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some_vector(volatile unsigned long long *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned long long *__cmp_values) { return shmem_ulonglong_wait_until_some_vector(const_cast<unsigned long long *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }
template <int = 0> OXSHMEM_WRAPPER size_t shmem_wait_until_some_vector(volatile unsigned short *__ivars, size_t __nelems, size_t *__indices, const int *__status, int __cmp, const unsigned short *__cmp_values) { return shmem_ushort_wait_until_some_vector(const_cast<unsigned short *>(__ivars), __nelems, __indices, __status, __cmp, __cmp_values); }

}
#elif defined __STDC_VERSION__ && __STDC_VERSION__ >= 201112L

/* Type-generic macros. They select on the element, not the pointer, which drops const. */

#define OXSHMEM_1ST(first, ...) (first)
#define OXSHMEM_2ND(first, second, ...) (second)
#define OXSHMEM_5TH(first, second, third, fourth, fifth, ...) fifth
#define OXSHMEM_UNQUALIFIED(pointer) (void *)(uintptr_t)(const volatile void *)(pointer)
#define OXSHMEM_WITH_FLAGS(flags, ...) (OXSHMEM_UNQUALIFIED(flags), __VA_ARGS__)
#define OXSHMEM_IF_CTX(with, without, ...) \
    _Generic(OXSHMEM_1ST(__VA_ARGS__, 0), shmem_ctx_t: with, default: without)
#define OXSHMEM_ELEMENT_AFTER_CTX(...) \
    *OXSHMEM_IF_CTX(OXSHMEM_2ND(__VA_ARGS__, 0), OXSHMEM_1ST(__VA_ARGS__, 0), __VA_ARGS__)

#define shmem_put(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_put, \
        double: shmem_ctx_double_put, \
        long double: shmem_ctx_longdouble_put, \
        char: shmem_ctx_char_put, \
        signed char: shmem_ctx_schar_put, \
        short: shmem_ctx_short_put, \
        int: shmem_ctx_int_put, \
        long: shmem_ctx_long_put, \
        long long: shmem_ctx_longlong_put, \
        unsigned char: shmem_ctx_uchar_put, \
        unsigned short: shmem_ctx_ushort_put, \
        unsigned int: shmem_ctx_uint_put, \
        unsigned long: shmem_ctx_ulong_put, \
        unsigned long long: shmem_ctx_ulonglong_put), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_put, \
        double: shmem_double_put, \
        long double: shmem_longdouble_put, \
        char: shmem_char_put, \
        signed char: shmem_schar_put, \
        short: shmem_short_put, \
        int: shmem_int_put, \
        long: shmem_long_put, \
        long long: shmem_longlong_put, \
        unsigned char: shmem_uchar_put, \
        unsigned short: shmem_ushort_put, \
        unsigned int: shmem_uint_put, \
        unsigned long: shmem_ulong_put, \
        unsigned long long: shmem_ulonglong_put), __VA_ARGS__)(__VA_ARGS__)

#define shmem_p(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_p, \
        double: shmem_ctx_double_p, \
        long double: shmem_ctx_longdouble_p, \
        char: shmem_ctx_char_p, \
        signed char: shmem_ctx_schar_p, \
        short: shmem_ctx_short_p, \
        int: shmem_ctx_int_p, \
        long: shmem_ctx_long_p, \
        long long: shmem_ctx_longlong_p, \
        unsigned char: shmem_ctx_uchar_p, \
        unsigned short: shmem_ctx_ushort_p, \
        unsigned int: shmem_ctx_uint_p, \
        unsigned long: shmem_ctx_ulong_p, \
        unsigned long long: shmem_ctx_ulonglong_p), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_p, \
        double: shmem_double_p, \
        long double: shmem_longdouble_p, \
        char: shmem_char_p, \
        signed char: shmem_schar_p, \
        short: shmem_short_p, \
        int: shmem_int_p, \
        long: shmem_long_p, \
        long long: shmem_longlong_p, \
        unsigned char: shmem_uchar_p, \
        unsigned short: shmem_ushort_p, \
        unsigned int: shmem_uint_p, \
        unsigned long: shmem_ulong_p, \
        unsigned long long: shmem_ulonglong_p), __VA_ARGS__)(__VA_ARGS__)

#define shmem_iput(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_iput, \
        double: shmem_ctx_double_iput, \
        long double: shmem_ctx_longdouble_iput, \
        char: shmem_ctx_char_iput, \
        signed char: shmem_ctx_schar_iput, \
        short: shmem_ctx_short_iput, \
        int: shmem_ctx_int_iput, \
        long: shmem_ctx_long_iput, \
        long long: shmem_ctx_longlong_iput, \
        unsigned char: shmem_ctx_uchar_iput, \
        unsigned short: shmem_ctx_ushort_iput, \
        unsigned int: shmem_ctx_uint_iput, \
        unsigned long: shmem_ctx_ulong_iput, \
        unsigned long long: shmem_ctx_ulonglong_iput), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_iput, \
        double: shmem_double_iput, \
        long double: shmem_longdouble_iput, \
        char: shmem_char_iput, \
        signed char: shmem_schar_iput, \
        short: shmem_short_iput, \
        int: shmem_int_iput, \
        long: shmem_long_iput, \
        long long: shmem_longlong_iput, \
        unsigned char: shmem_uchar_iput, \
        unsigned short: shmem_ushort_iput, \
        unsigned int: shmem_uint_iput, \
        unsigned long: shmem_ulong_iput, \
        unsigned long long: shmem_ulonglong_iput), __VA_ARGS__)(__VA_ARGS__)

#define shmem_ibput(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_ibput, \
        double: shmem_ctx_double_ibput, \
        long double: shmem_ctx_longdouble_ibput, \
        char: shmem_ctx_char_ibput, \
        signed char: shmem_ctx_schar_ibput, \
        short: shmem_ctx_short_ibput, \
        int: shmem_ctx_int_ibput, \
        long: shmem_ctx_long_ibput, \
        long long: shmem_ctx_longlong_ibput, \
        unsigned char: shmem_ctx_uchar_ibput, \
        unsigned short: shmem_ctx_ushort_ibput, \
        unsigned int: shmem_ctx_uint_ibput, \
        unsigned long: shmem_ctx_ulong_ibput, \
        unsigned long long: shmem_ctx_ulonglong_ibput), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_ibput, \
        double: shmem_double_ibput, \
        long double: shmem_longdouble_ibput, \
        char: shmem_char_ibput, \
        signed char: shmem_schar_ibput, \
        short: shmem_short_ibput, \
        int: shmem_int_ibput, \
        long: shmem_long_ibput, \
        long long: shmem_longlong_ibput, \
        unsigned char: shmem_uchar_ibput, \
        unsigned short: shmem_ushort_ibput, \
        unsigned int: shmem_uint_ibput, \
        unsigned long: shmem_ulong_ibput, \
        unsigned long long: shmem_ulonglong_ibput), __VA_ARGS__)(__VA_ARGS__)

#define shmem_get(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_get, \
        double: shmem_ctx_double_get, \
        long double: shmem_ctx_longdouble_get, \
        char: shmem_ctx_char_get, \
        signed char: shmem_ctx_schar_get, \
        short: shmem_ctx_short_get, \
        int: shmem_ctx_int_get, \
        long: shmem_ctx_long_get, \
        long long: shmem_ctx_longlong_get, \
        unsigned char: shmem_ctx_uchar_get, \
        unsigned short: shmem_ctx_ushort_get, \
        unsigned int: shmem_ctx_uint_get, \
        unsigned long: shmem_ctx_ulong_get, \
        unsigned long long: shmem_ctx_ulonglong_get), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_get, \
        double: shmem_double_get, \
        long double: shmem_longdouble_get, \
        char: shmem_char_get, \
        signed char: shmem_schar_get, \
        short: shmem_short_get, \
        int: shmem_int_get, \
        long: shmem_long_get, \
        long long: shmem_longlong_get, \
        unsigned char: shmem_uchar_get, \
        unsigned short: shmem_ushort_get, \
        unsigned int: shmem_uint_get, \
        unsigned long: shmem_ulong_get, \
        unsigned long long: shmem_ulonglong_get), __VA_ARGS__)(__VA_ARGS__)

#define shmem_g(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_g, \
        double: shmem_ctx_double_g, \
        long double: shmem_ctx_longdouble_g, \
        char: shmem_ctx_char_g, \
        signed char: shmem_ctx_schar_g, \
        short: shmem_ctx_short_g, \
        int: shmem_ctx_int_g, \
        long: shmem_ctx_long_g, \
        long long: shmem_ctx_longlong_g, \
        unsigned char: shmem_ctx_uchar_g, \
        unsigned short: shmem_ctx_ushort_g, \
        unsigned int: shmem_ctx_uint_g, \
        unsigned long: shmem_ctx_ulong_g, \
        unsigned long long: shmem_ctx_ulonglong_g), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_g, \
        double: shmem_double_g, \
        long double: shmem_longdouble_g, \
        char: shmem_char_g, \
        signed char: shmem_schar_g, \
        short: shmem_short_g, \
        int: shmem_int_g, \
        long: shmem_long_g, \
        long long: shmem_longlong_g, \
        unsigned char: shmem_uchar_g, \
        unsigned short: shmem_ushort_g, \
        unsigned int: shmem_uint_g, \
        unsigned long: shmem_ulong_g, \
        unsigned long long: shmem_ulonglong_g), __VA_ARGS__)(__VA_ARGS__)

#define shmem_iget(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_iget, \
        double: shmem_ctx_double_iget, \
        long double: shmem_ctx_longdouble_iget, \
        char: shmem_ctx_char_iget, \
        signed char: shmem_ctx_schar_iget, \
        short: shmem_ctx_short_iget, \
        int: shmem_ctx_int_iget, \
        long: shmem_ctx_long_iget, \
        long long: shmem_ctx_longlong_iget, \
        unsigned char: shmem_ctx_uchar_iget, \
        unsigned short: shmem_ctx_ushort_iget, \
        unsigned int: shmem_ctx_uint_iget, \
        unsigned long: shmem_ctx_ulong_iget, \
        unsigned long long: shmem_ctx_ulonglong_iget), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_iget, \
        double: shmem_double_iget, \
        long double: shmem_longdouble_iget, \
        char: shmem_char_iget, \
        signed char: shmem_schar_iget, \
        short: shmem_short_iget, \
        int: shmem_int_iget, \
        long: shmem_long_iget, \
        long long: shmem_longlong_iget, \
        unsigned char: shmem_uchar_iget, \
        unsigned short: shmem_ushort_iget, \
        unsigned int: shmem_uint_iget, \
        unsigned long: shmem_ulong_iget, \
        unsigned long long: shmem_ulonglong_iget), __VA_ARGS__)(__VA_ARGS__)

#define shmem_ibget(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_ibget, \
        double: shmem_ctx_double_ibget, \
        long double: shmem_ctx_longdouble_ibget, \
        char: shmem_ctx_char_ibget, \
        signed char: shmem_ctx_schar_ibget, \
        short: shmem_ctx_short_ibget, \
        int: shmem_ctx_int_ibget, \
        long: shmem_ctx_long_ibget, \
        long long: shmem_ctx_longlong_ibget, \
        unsigned char: shmem_ctx_uchar_ibget, \
        unsigned short: shmem_ctx_ushort_ibget, \
        unsigned int: shmem_ctx_uint_ibget, \
        unsigned long: shmem_ctx_ulong_ibget, \
        unsigned long long: shmem_ctx_ulonglong_ibget), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_ibget, \
        double: shmem_double_ibget, \
        long double: shmem_longdouble_ibget, \
        char: shmem_char_ibget, \
        signed char: shmem_schar_ibget, \
        short: shmem_short_ibget, \
        int: shmem_int_ibget, \
        long: shmem_long_ibget, \
        long long: shmem_longlong_ibget, \
        unsigned char: shmem_uchar_ibget, \
        unsigned short: shmem_ushort_ibget, \
        unsigned int: shmem_uint_ibget, \
        unsigned long: shmem_ulong_ibget, \
        unsigned long long: shmem_ulonglong_ibget), __VA_ARGS__)(__VA_ARGS__)

#define shmem_put_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_put_nbi, \
        double: shmem_ctx_double_put_nbi, \
        long double: shmem_ctx_longdouble_put_nbi, \
        char: shmem_ctx_char_put_nbi, \
        signed char: shmem_ctx_schar_put_nbi, \
        short: shmem_ctx_short_put_nbi, \
        int: shmem_ctx_int_put_nbi, \
        long: shmem_ctx_long_put_nbi, \
        long long: shmem_ctx_longlong_put_nbi, \
        unsigned char: shmem_ctx_uchar_put_nbi, \
        unsigned short: shmem_ctx_ushort_put_nbi, \
        unsigned int: shmem_ctx_uint_put_nbi, \
        unsigned long: shmem_ctx_ulong_put_nbi, \
        unsigned long long: shmem_ctx_ulonglong_put_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_put_nbi, \
        double: shmem_double_put_nbi, \
        long double: shmem_longdouble_put_nbi, \
        char: shmem_char_put_nbi, \
        signed char: shmem_schar_put_nbi, \
        short: shmem_short_put_nbi, \
        int: shmem_int_put_nbi, \
        long: shmem_long_put_nbi, \
        long long: shmem_longlong_put_nbi, \
        unsigned char: shmem_uchar_put_nbi, \
        unsigned short: shmem_ushort_put_nbi, \
        unsigned int: shmem_uint_put_nbi, \
        unsigned long: shmem_ulong_put_nbi, \
        unsigned long long: shmem_ulonglong_put_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmem_get_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_get_nbi, \
        double: shmem_ctx_double_get_nbi, \
        long double: shmem_ctx_longdouble_get_nbi, \
        char: shmem_ctx_char_get_nbi, \
        signed char: shmem_ctx_schar_get_nbi, \
        short: shmem_ctx_short_get_nbi, \
        int: shmem_ctx_int_get_nbi, \
        long: shmem_ctx_long_get_nbi, \
        long long: shmem_ctx_longlong_get_nbi, \
        unsigned char: shmem_ctx_uchar_get_nbi, \
        unsigned short: shmem_ctx_ushort_get_nbi, \
        unsigned int: shmem_ctx_uint_get_nbi, \
        unsigned long: shmem_ctx_ulong_get_nbi, \
        unsigned long long: shmem_ctx_ulonglong_get_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_get_nbi, \
        double: shmem_double_get_nbi, \
        long double: shmem_longdouble_get_nbi, \
        char: shmem_char_get_nbi, \
        signed char: shmem_schar_get_nbi, \
        short: shmem_short_get_nbi, \
        int: shmem_int_get_nbi, \
        long: shmem_long_get_nbi, \
        long long: shmem_longlong_get_nbi, \
        unsigned char: shmem_uchar_get_nbi, \
        unsigned short: shmem_ushort_get_nbi, \
        unsigned int: shmem_uint_get_nbi, \
        unsigned long: shmem_ulong_get_nbi, \
        unsigned long long: shmem_ulonglong_get_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_fetch(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_atomic_fetch, \
        double: shmem_ctx_double_atomic_fetch, \
        int: shmem_ctx_int_atomic_fetch, \
        long: shmem_ctx_long_atomic_fetch, \
        long long: shmem_ctx_longlong_atomic_fetch, \
        unsigned int: shmem_ctx_uint_atomic_fetch, \
        unsigned long: shmem_ctx_ulong_atomic_fetch, \
        unsigned long long: shmem_ctx_ulonglong_atomic_fetch), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_atomic_fetch, \
        double: shmem_double_atomic_fetch, \
        int: shmem_int_atomic_fetch, \
        long: shmem_long_atomic_fetch, \
        long long: shmem_longlong_atomic_fetch, \
        unsigned int: shmem_uint_atomic_fetch, \
        unsigned long: shmem_ulong_atomic_fetch, \
        unsigned long long: shmem_ulonglong_atomic_fetch), __VA_ARGS__)(__VA_ARGS__)

#define shmem_fetch(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        float: shmem_float_fetch, \
        double: shmem_double_fetch, \
        int: shmem_int_fetch, \
        long: shmem_long_fetch, \
        long long: shmem_longlong_fetch, \
        unsigned int: shmem_uint_fetch, \
        unsigned long: shmem_ulong_fetch, \
        unsigned long long: shmem_ulonglong_fetch)(__VA_ARGS__)

#define shmem_atomic_set(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_atomic_set, \
        double: shmem_ctx_double_atomic_set, \
        int: shmem_ctx_int_atomic_set, \
        long: shmem_ctx_long_atomic_set, \
        long long: shmem_ctx_longlong_atomic_set, \
        unsigned int: shmem_ctx_uint_atomic_set, \
        unsigned long: shmem_ctx_ulong_atomic_set, \
        unsigned long long: shmem_ctx_ulonglong_atomic_set), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_atomic_set, \
        double: shmem_double_atomic_set, \
        int: shmem_int_atomic_set, \
        long: shmem_long_atomic_set, \
        long long: shmem_longlong_atomic_set, \
        unsigned int: shmem_uint_atomic_set, \
        unsigned long: shmem_ulong_atomic_set, \
        unsigned long long: shmem_ulonglong_atomic_set), __VA_ARGS__)(__VA_ARGS__)

#define shmem_set(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        float: shmem_float_set, \
        double: shmem_double_set, \
        int: shmem_int_set, \
        long: shmem_long_set, \
        long long: shmem_longlong_set, \
        unsigned int: shmem_uint_set, \
        unsigned long: shmem_ulong_set, \
        unsigned long long: shmem_ulonglong_set)(__VA_ARGS__)

#define shmem_atomic_compare_swap(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_ctx_int_atomic_compare_swap, \
        long: shmem_ctx_long_atomic_compare_swap, \
        long long: shmem_ctx_longlong_atomic_compare_swap, \
        unsigned int: shmem_ctx_uint_atomic_compare_swap, \
        unsigned long: shmem_ctx_ulong_atomic_compare_swap, \
        unsigned long long: shmem_ctx_ulonglong_atomic_compare_swap), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_int_atomic_compare_swap, \
        long: shmem_long_atomic_compare_swap, \
        long long: shmem_longlong_atomic_compare_swap, \
        unsigned int: shmem_uint_atomic_compare_swap, \
        unsigned long: shmem_ulong_atomic_compare_swap, \
        unsigned long long: shmem_ulonglong_atomic_compare_swap), __VA_ARGS__)(__VA_ARGS__)

#define shmem_cswap(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_cswap, \
        long: shmem_long_cswap, \
        long long: shmem_longlong_cswap, \
        unsigned int: shmem_uint_cswap, \
        unsigned long: shmem_ulong_cswap, \
        unsigned long long: shmem_ulonglong_cswap)(__VA_ARGS__)

#define shmem_atomic_swap(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_atomic_swap, \
        double: shmem_ctx_double_atomic_swap, \
        int: shmem_ctx_int_atomic_swap, \
        long: shmem_ctx_long_atomic_swap, \
        long long: shmem_ctx_longlong_atomic_swap, \
        unsigned int: shmem_ctx_uint_atomic_swap, \
        unsigned long: shmem_ctx_ulong_atomic_swap, \
        unsigned long long: shmem_ctx_ulonglong_atomic_swap), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_atomic_swap, \
        double: shmem_double_atomic_swap, \
        int: shmem_int_atomic_swap, \
        long: shmem_long_atomic_swap, \
        long long: shmem_longlong_atomic_swap, \
        unsigned int: shmem_uint_atomic_swap, \
        unsigned long: shmem_ulong_atomic_swap, \
        unsigned long long: shmem_ulonglong_atomic_swap), __VA_ARGS__)(__VA_ARGS__)

#define shmem_swap(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        float: shmem_float_swap, \
        double: shmem_double_swap, \
        int: shmem_int_swap, \
        long: shmem_long_swap, \
        long long: shmem_longlong_swap, \
        unsigned int: shmem_uint_swap, \
        unsigned long: shmem_ulong_swap, \
        unsigned long long: shmem_ulonglong_swap)(__VA_ARGS__)

#define shmem_atomic_fetch_inc(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_ctx_int_atomic_fetch_inc, \
        long: shmem_ctx_long_atomic_fetch_inc, \
        long long: shmem_ctx_longlong_atomic_fetch_inc, \
        unsigned int: shmem_ctx_uint_atomic_fetch_inc, \
        unsigned long: shmem_ctx_ulong_atomic_fetch_inc, \
        unsigned long long: shmem_ctx_ulonglong_atomic_fetch_inc), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_int_atomic_fetch_inc, \
        long: shmem_long_atomic_fetch_inc, \
        long long: shmem_longlong_atomic_fetch_inc, \
        unsigned int: shmem_uint_atomic_fetch_inc, \
        unsigned long: shmem_ulong_atomic_fetch_inc, \
        unsigned long long: shmem_ulonglong_atomic_fetch_inc), __VA_ARGS__)(__VA_ARGS__)

#define shmem_finc(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_finc, \
        long: shmem_long_finc, \
        long long: shmem_longlong_finc, \
        unsigned int: shmem_uint_finc, \
        unsigned long: shmem_ulong_finc, \
        unsigned long long: shmem_ulonglong_finc)(__VA_ARGS__)

#define shmem_atomic_inc(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_ctx_int_atomic_inc, \
        long: shmem_ctx_long_atomic_inc, \
        long long: shmem_ctx_longlong_atomic_inc, \
        unsigned int: shmem_ctx_uint_atomic_inc, \
        unsigned long: shmem_ctx_ulong_atomic_inc, \
        unsigned long long: shmem_ctx_ulonglong_atomic_inc), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_int_atomic_inc, \
        long: shmem_long_atomic_inc, \
        long long: shmem_longlong_atomic_inc, \
        unsigned int: shmem_uint_atomic_inc, \
        unsigned long: shmem_ulong_atomic_inc, \
        unsigned long long: shmem_ulonglong_atomic_inc), __VA_ARGS__)(__VA_ARGS__)

#define shmem_inc(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_inc, \
        long: shmem_long_inc, \
        long long: shmem_longlong_inc, \
        unsigned int: shmem_uint_inc, \
        unsigned long: shmem_ulong_inc, \
        unsigned long long: shmem_ulonglong_inc)(__VA_ARGS__)

#define shmem_atomic_fetch_add(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_ctx_int_atomic_fetch_add, \
        long: shmem_ctx_long_atomic_fetch_add, \
        long long: shmem_ctx_longlong_atomic_fetch_add, \
        unsigned int: shmem_ctx_uint_atomic_fetch_add, \
        unsigned long: shmem_ctx_ulong_atomic_fetch_add, \
        unsigned long long: shmem_ctx_ulonglong_atomic_fetch_add), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_int_atomic_fetch_add, \
        long: shmem_long_atomic_fetch_add, \
        long long: shmem_longlong_atomic_fetch_add, \
        unsigned int: shmem_uint_atomic_fetch_add, \
        unsigned long: shmem_ulong_atomic_fetch_add, \
        unsigned long long: shmem_ulonglong_atomic_fetch_add), __VA_ARGS__)(__VA_ARGS__)

#define shmem_fadd(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_fadd, \
        long: shmem_long_fadd, \
        long long: shmem_longlong_fadd, \
        unsigned int: shmem_uint_fadd, \
        unsigned long: shmem_ulong_fadd, \
        unsigned long long: shmem_ulonglong_fadd)(__VA_ARGS__)

#define shmem_atomic_add(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_ctx_int_atomic_add, \
        long: shmem_ctx_long_atomic_add, \
        long long: shmem_ctx_longlong_atomic_add, \
        unsigned int: shmem_ctx_uint_atomic_add, \
        unsigned long: shmem_ctx_ulong_atomic_add, \
        unsigned long long: shmem_ctx_ulonglong_atomic_add), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_int_atomic_add, \
        long: shmem_long_atomic_add, \
        long long: shmem_longlong_atomic_add, \
        unsigned int: shmem_uint_atomic_add, \
        unsigned long: shmem_ulong_atomic_add, \
        unsigned long long: shmem_ulonglong_atomic_add), __VA_ARGS__)(__VA_ARGS__)

#define shmem_add(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_add, \
        long: shmem_long_add, \
        long long: shmem_longlong_add, \
        unsigned int: shmem_uint_add, \
        unsigned long: shmem_ulong_add, \
        unsigned long long: shmem_ulonglong_add)(__VA_ARGS__)

#define shmem_atomic_fetch_and(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_ctx_uint_atomic_fetch_and, \
        unsigned long: shmem_ctx_ulong_atomic_fetch_and, \
        unsigned long long: shmem_ctx_ulonglong_atomic_fetch_and, \
        int32_t: shmem_ctx_int32_atomic_fetch_and, \
        int64_t: shmem_ctx_int64_atomic_fetch_and, \
        long long: shmem_ctx_longlong_atomic_fetch_and), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_uint_atomic_fetch_and, \
        unsigned long: shmem_ulong_atomic_fetch_and, \
        unsigned long long: shmem_ulonglong_atomic_fetch_and, \
        int32_t: shmem_int32_atomic_fetch_and, \
        int64_t: shmem_int64_atomic_fetch_and, \
        long long: shmem_longlong_atomic_fetch_and), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_and(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_ctx_uint_atomic_and, \
        unsigned long: shmem_ctx_ulong_atomic_and, \
        unsigned long long: shmem_ctx_ulonglong_atomic_and, \
        int32_t: shmem_ctx_int32_atomic_and, \
        int64_t: shmem_ctx_int64_atomic_and, \
        long long: shmem_ctx_longlong_atomic_and), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_uint_atomic_and, \
        unsigned long: shmem_ulong_atomic_and, \
        unsigned long long: shmem_ulonglong_atomic_and, \
        int32_t: shmem_int32_atomic_and, \
        int64_t: shmem_int64_atomic_and, \
        long long: shmem_longlong_atomic_and), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_fetch_or(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_ctx_uint_atomic_fetch_or, \
        unsigned long: shmem_ctx_ulong_atomic_fetch_or, \
        unsigned long long: shmem_ctx_ulonglong_atomic_fetch_or, \
        int32_t: shmem_ctx_int32_atomic_fetch_or, \
        int64_t: shmem_ctx_int64_atomic_fetch_or, \
        long long: shmem_ctx_longlong_atomic_fetch_or), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_uint_atomic_fetch_or, \
        unsigned long: shmem_ulong_atomic_fetch_or, \
        unsigned long long: shmem_ulonglong_atomic_fetch_or, \
        int32_t: shmem_int32_atomic_fetch_or, \
        int64_t: shmem_int64_atomic_fetch_or, \
        long long: shmem_longlong_atomic_fetch_or), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_or(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_ctx_uint_atomic_or, \
        unsigned long: shmem_ctx_ulong_atomic_or, \
        unsigned long long: shmem_ctx_ulonglong_atomic_or, \
        int32_t: shmem_ctx_int32_atomic_or, \
        int64_t: shmem_ctx_int64_atomic_or, \
        long long: shmem_ctx_longlong_atomic_or), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_uint_atomic_or, \
        unsigned long: shmem_ulong_atomic_or, \
        unsigned long long: shmem_ulonglong_atomic_or, \
        int32_t: shmem_int32_atomic_or, \
        int64_t: shmem_int64_atomic_or, \
        long long: shmem_longlong_atomic_or), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_fetch_xor(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_ctx_uint_atomic_fetch_xor, \
        unsigned long: shmem_ctx_ulong_atomic_fetch_xor, \
        unsigned long long: shmem_ctx_ulonglong_atomic_fetch_xor, \
        int32_t: shmem_ctx_int32_atomic_fetch_xor, \
        int64_t: shmem_ctx_int64_atomic_fetch_xor, \
        long long: shmem_ctx_longlong_atomic_fetch_xor), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_uint_atomic_fetch_xor, \
        unsigned long: shmem_ulong_atomic_fetch_xor, \
        unsigned long long: shmem_ulonglong_atomic_fetch_xor, \
        int32_t: shmem_int32_atomic_fetch_xor, \
        int64_t: shmem_int64_atomic_fetch_xor, \
        long long: shmem_longlong_atomic_fetch_xor), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_xor(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_ctx_uint_atomic_xor, \
        unsigned long: shmem_ctx_ulong_atomic_xor, \
        unsigned long long: shmem_ctx_ulonglong_atomic_xor, \
        int32_t: shmem_ctx_int32_atomic_xor, \
        int64_t: shmem_ctx_int64_atomic_xor, \
        long long: shmem_ctx_longlong_atomic_xor), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_uint_atomic_xor, \
        unsigned long: shmem_ulong_atomic_xor, \
        unsigned long long: shmem_ulonglong_atomic_xor, \
        int32_t: shmem_int32_atomic_xor, \
        int64_t: shmem_int64_atomic_xor, \
        long long: shmem_longlong_atomic_xor), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_fetch_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_atomic_fetch_nbi, \
        double: shmem_ctx_double_atomic_fetch_nbi, \
        int: shmem_ctx_int_atomic_fetch_nbi, \
        long: shmem_ctx_long_atomic_fetch_nbi, \
        long long: shmem_ctx_longlong_atomic_fetch_nbi, \
        unsigned int: shmem_ctx_uint_atomic_fetch_nbi, \
        unsigned long: shmem_ctx_ulong_atomic_fetch_nbi, \
        unsigned long long: shmem_ctx_ulonglong_atomic_fetch_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_atomic_fetch_nbi, \
        double: shmem_double_atomic_fetch_nbi, \
        int: shmem_int_atomic_fetch_nbi, \
        long: shmem_long_atomic_fetch_nbi, \
        long long: shmem_longlong_atomic_fetch_nbi, \
        unsigned int: shmem_uint_atomic_fetch_nbi, \
        unsigned long: shmem_ulong_atomic_fetch_nbi, \
        unsigned long long: shmem_ulonglong_atomic_fetch_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_compare_swap_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_ctx_int_atomic_compare_swap_nbi, \
        long: shmem_ctx_long_atomic_compare_swap_nbi, \
        long long: shmem_ctx_longlong_atomic_compare_swap_nbi, \
        unsigned int: shmem_ctx_uint_atomic_compare_swap_nbi, \
        unsigned long: shmem_ctx_ulong_atomic_compare_swap_nbi, \
        unsigned long long: shmem_ctx_ulonglong_atomic_compare_swap_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_int_atomic_compare_swap_nbi, \
        long: shmem_long_atomic_compare_swap_nbi, \
        long long: shmem_longlong_atomic_compare_swap_nbi, \
        unsigned int: shmem_uint_atomic_compare_swap_nbi, \
        unsigned long: shmem_ulong_atomic_compare_swap_nbi, \
        unsigned long long: shmem_ulonglong_atomic_compare_swap_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_swap_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_atomic_swap_nbi, \
        double: shmem_ctx_double_atomic_swap_nbi, \
        int: shmem_ctx_int_atomic_swap_nbi, \
        long: shmem_ctx_long_atomic_swap_nbi, \
        long long: shmem_ctx_longlong_atomic_swap_nbi, \
        unsigned int: shmem_ctx_uint_atomic_swap_nbi, \
        unsigned long: shmem_ctx_ulong_atomic_swap_nbi, \
        unsigned long long: shmem_ctx_ulonglong_atomic_swap_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_atomic_swap_nbi, \
        double: shmem_double_atomic_swap_nbi, \
        int: shmem_int_atomic_swap_nbi, \
        long: shmem_long_atomic_swap_nbi, \
        long long: shmem_longlong_atomic_swap_nbi, \
        unsigned int: shmem_uint_atomic_swap_nbi, \
        unsigned long: shmem_ulong_atomic_swap_nbi, \
        unsigned long long: shmem_ulonglong_atomic_swap_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_fetch_inc_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_ctx_int_atomic_fetch_inc_nbi, \
        long: shmem_ctx_long_atomic_fetch_inc_nbi, \
        long long: shmem_ctx_longlong_atomic_fetch_inc_nbi, \
        unsigned int: shmem_ctx_uint_atomic_fetch_inc_nbi, \
        unsigned long: shmem_ctx_ulong_atomic_fetch_inc_nbi, \
        unsigned long long: shmem_ctx_ulonglong_atomic_fetch_inc_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_int_atomic_fetch_inc_nbi, \
        long: shmem_long_atomic_fetch_inc_nbi, \
        long long: shmem_longlong_atomic_fetch_inc_nbi, \
        unsigned int: shmem_uint_atomic_fetch_inc_nbi, \
        unsigned long: shmem_ulong_atomic_fetch_inc_nbi, \
        unsigned long long: shmem_ulonglong_atomic_fetch_inc_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_fetch_add_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_ctx_int_atomic_fetch_add_nbi, \
        long: shmem_ctx_long_atomic_fetch_add_nbi, \
        long long: shmem_ctx_longlong_atomic_fetch_add_nbi, \
        unsigned int: shmem_ctx_uint_atomic_fetch_add_nbi, \
        unsigned long: shmem_ctx_ulong_atomic_fetch_add_nbi, \
        unsigned long long: shmem_ctx_ulonglong_atomic_fetch_add_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        int: shmem_int_atomic_fetch_add_nbi, \
        long: shmem_long_atomic_fetch_add_nbi, \
        long long: shmem_longlong_atomic_fetch_add_nbi, \
        unsigned int: shmem_uint_atomic_fetch_add_nbi, \
        unsigned long: shmem_ulong_atomic_fetch_add_nbi, \
        unsigned long long: shmem_ulonglong_atomic_fetch_add_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_fetch_and_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_ctx_uint_atomic_fetch_and_nbi, \
        unsigned long: shmem_ctx_ulong_atomic_fetch_and_nbi, \
        unsigned long long: shmem_ctx_ulonglong_atomic_fetch_and_nbi, \
        int32_t: shmem_ctx_int32_atomic_fetch_and_nbi, \
        int64_t: shmem_ctx_int64_atomic_fetch_and_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_uint_atomic_fetch_and_nbi, \
        unsigned long: shmem_ulong_atomic_fetch_and_nbi, \
        unsigned long long: shmem_ulonglong_atomic_fetch_and_nbi, \
        int32_t: shmem_int32_atomic_fetch_and_nbi, \
        int64_t: shmem_int64_atomic_fetch_and_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_fetch_or_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_ctx_uint_atomic_fetch_or_nbi, \
        unsigned long: shmem_ctx_ulong_atomic_fetch_or_nbi, \
        unsigned long long: shmem_ctx_ulonglong_atomic_fetch_or_nbi, \
        int32_t: shmem_ctx_int32_atomic_fetch_or_nbi, \
        int64_t: shmem_ctx_int64_atomic_fetch_or_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_uint_atomic_fetch_or_nbi, \
        unsigned long: shmem_ulong_atomic_fetch_or_nbi, \
        unsigned long long: shmem_ulonglong_atomic_fetch_or_nbi, \
        int32_t: shmem_int32_atomic_fetch_or_nbi, \
        int64_t: shmem_int64_atomic_fetch_or_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmem_atomic_fetch_xor_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_ctx_uint_atomic_fetch_xor_nbi, \
        unsigned long: shmem_ctx_ulong_atomic_fetch_xor_nbi, \
        unsigned long long: shmem_ctx_ulonglong_atomic_fetch_xor_nbi, \
        int32_t: shmem_ctx_int32_atomic_fetch_xor_nbi, \
        int64_t: shmem_ctx_int64_atomic_fetch_xor_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        unsigned int: shmem_uint_atomic_fetch_xor_nbi, \
        unsigned long: shmem_ulong_atomic_fetch_xor_nbi, \
        unsigned long long: shmem_ulonglong_atomic_fetch_xor_nbi, \
        int32_t: shmem_int32_atomic_fetch_xor_nbi, \
        int64_t: shmem_int64_atomic_fetch_xor_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmem_put_signal(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_put_signal, \
        double: shmem_ctx_double_put_signal, \
        long double: shmem_ctx_longdouble_put_signal, \
        char: shmem_ctx_char_put_signal, \
        signed char: shmem_ctx_schar_put_signal, \
        short: shmem_ctx_short_put_signal, \
        int: shmem_ctx_int_put_signal, \
        long: shmem_ctx_long_put_signal, \
        long long: shmem_ctx_longlong_put_signal, \
        unsigned char: shmem_ctx_uchar_put_signal, \
        unsigned short: shmem_ctx_ushort_put_signal, \
        unsigned int: shmem_ctx_uint_put_signal, \
        unsigned long: shmem_ctx_ulong_put_signal, \
        unsigned long long: shmem_ctx_ulonglong_put_signal), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_put_signal, \
        double: shmem_double_put_signal, \
        long double: shmem_longdouble_put_signal, \
        char: shmem_char_put_signal, \
        signed char: shmem_schar_put_signal, \
        short: shmem_short_put_signal, \
        int: shmem_int_put_signal, \
        long: shmem_long_put_signal, \
        long long: shmem_longlong_put_signal, \
        unsigned char: shmem_uchar_put_signal, \
        unsigned short: shmem_ushort_put_signal, \
        unsigned int: shmem_uint_put_signal, \
        unsigned long: shmem_ulong_put_signal, \
        unsigned long long: shmem_ulonglong_put_signal), __VA_ARGS__)(__VA_ARGS__)

#define shmem_put_signal_nbi(...) \
    OXSHMEM_IF_CTX( \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_ctx_float_put_signal_nbi, \
        double: shmem_ctx_double_put_signal_nbi, \
        long double: shmem_ctx_longdouble_put_signal_nbi, \
        char: shmem_ctx_char_put_signal_nbi, \
        signed char: shmem_ctx_schar_put_signal_nbi, \
        short: shmem_ctx_short_put_signal_nbi, \
        int: shmem_ctx_int_put_signal_nbi, \
        long: shmem_ctx_long_put_signal_nbi, \
        long long: shmem_ctx_longlong_put_signal_nbi, \
        unsigned char: shmem_ctx_uchar_put_signal_nbi, \
        unsigned short: shmem_ctx_ushort_put_signal_nbi, \
        unsigned int: shmem_ctx_uint_put_signal_nbi, \
        unsigned long: shmem_ctx_ulong_put_signal_nbi, \
        unsigned long long: shmem_ctx_ulonglong_put_signal_nbi), \
    _Generic(OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__), \
        float: shmem_float_put_signal_nbi, \
        double: shmem_double_put_signal_nbi, \
        long double: shmem_longdouble_put_signal_nbi, \
        char: shmem_char_put_signal_nbi, \
        signed char: shmem_schar_put_signal_nbi, \
        short: shmem_short_put_signal_nbi, \
        int: shmem_int_put_signal_nbi, \
        long: shmem_long_put_signal_nbi, \
        long long: shmem_longlong_put_signal_nbi, \
        unsigned char: shmem_uchar_put_signal_nbi, \
        unsigned short: shmem_ushort_put_signal_nbi, \
        unsigned int: shmem_uint_put_signal_nbi, \
        unsigned long: shmem_ulong_put_signal_nbi, \
        unsigned long long: shmem_ulonglong_put_signal_nbi), __VA_ARGS__)(__VA_ARGS__)

#define shmem_signal_add(...) \
    OXSHMEM_5TH(__VA_ARGS__, shmem_ctx_signal_add, shmem_signal_add, shmem_signal_add, shmem_signal_add, 0)(__VA_ARGS__)

#define shmem_signal_set(...) \
    OXSHMEM_5TH(__VA_ARGS__, shmem_ctx_signal_set, shmem_signal_set, shmem_signal_set, shmem_signal_set, 0)(__VA_ARGS__)

#define shmem_sync(...) \
    OXSHMEM_5TH(__VA_ARGS__, shmem_sync, shmem_team_sync, shmem_team_sync, shmem_team_sync, 0)(__VA_ARGS__)

#define shmem_alltoall(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        float: shmem_float_alltoall, \
        double: shmem_double_alltoall, \
        long double: shmem_longdouble_alltoall, \
        char: shmem_char_alltoall, \
        signed char: shmem_schar_alltoall, \
        short: shmem_short_alltoall, \
        int: shmem_int_alltoall, \
        long: shmem_long_alltoall, \
        long long: shmem_longlong_alltoall, \
        unsigned char: shmem_uchar_alltoall, \
        unsigned short: shmem_ushort_alltoall, \
        unsigned int: shmem_uint_alltoall, \
        unsigned long: shmem_ulong_alltoall, \
        unsigned long long: shmem_ulonglong_alltoall)(__VA_ARGS__)

#define shmem_alltoalls(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        float: shmem_float_alltoalls, \
        double: shmem_double_alltoalls, \
        long double: shmem_longdouble_alltoalls, \
        char: shmem_char_alltoalls, \
        signed char: shmem_schar_alltoalls, \
        short: shmem_short_alltoalls, \
        int: shmem_int_alltoalls, \
        long: shmem_long_alltoalls, \
        long long: shmem_longlong_alltoalls, \
        unsigned char: shmem_uchar_alltoalls, \
        unsigned short: shmem_ushort_alltoalls, \
        unsigned int: shmem_uint_alltoalls, \
        unsigned long: shmem_ulong_alltoalls, \
        unsigned long long: shmem_ulonglong_alltoalls)(__VA_ARGS__)

#define shmem_broadcast(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        float: shmem_float_broadcast, \
        double: shmem_double_broadcast, \
        long double: shmem_longdouble_broadcast, \
        char: shmem_char_broadcast, \
        signed char: shmem_schar_broadcast, \
        short: shmem_short_broadcast, \
        int: shmem_int_broadcast, \
        long: shmem_long_broadcast, \
        long long: shmem_longlong_broadcast, \
        unsigned char: shmem_uchar_broadcast, \
        unsigned short: shmem_ushort_broadcast, \
        unsigned int: shmem_uint_broadcast, \
        unsigned long: shmem_ulong_broadcast, \
        unsigned long long: shmem_ulonglong_broadcast)(__VA_ARGS__)

#define shmem_collect(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        float: shmem_float_collect, \
        double: shmem_double_collect, \
        long double: shmem_longdouble_collect, \
        char: shmem_char_collect, \
        signed char: shmem_schar_collect, \
        short: shmem_short_collect, \
        int: shmem_int_collect, \
        long: shmem_long_collect, \
        long long: shmem_longlong_collect, \
        unsigned char: shmem_uchar_collect, \
        unsigned short: shmem_ushort_collect, \
        unsigned int: shmem_uint_collect, \
        unsigned long: shmem_ulong_collect, \
        unsigned long long: shmem_ulonglong_collect)(__VA_ARGS__)

#define shmem_fcollect(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        float: shmem_float_fcollect, \
        double: shmem_double_fcollect, \
        long double: shmem_longdouble_fcollect, \
        char: shmem_char_fcollect, \
        signed char: shmem_schar_fcollect, \
        short: shmem_short_fcollect, \
        int: shmem_int_fcollect, \
        long: shmem_long_fcollect, \
        long long: shmem_longlong_fcollect, \
        unsigned char: shmem_uchar_fcollect, \
        unsigned short: shmem_ushort_fcollect, \
        unsigned int: shmem_uint_fcollect, \
        unsigned long: shmem_ulong_fcollect, \
        unsigned long long: shmem_ulonglong_fcollect)(__VA_ARGS__)

#define shmem_and_reduce(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        unsigned char: shmem_uchar_and_reduce, \
        unsigned short: shmem_ushort_and_reduce, \
        unsigned int: shmem_uint_and_reduce, \
        unsigned long: shmem_ulong_and_reduce, \
        unsigned long long: shmem_ulonglong_and_reduce, \
        int8_t: shmem_int8_and_reduce, \
        int16_t: shmem_int16_and_reduce, \
        int32_t: shmem_int32_and_reduce, \
        int64_t: shmem_int64_and_reduce, \
        long long: shmem_longlong_and_reduce)(__VA_ARGS__)

#define shmem_or_reduce(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        unsigned char: shmem_uchar_or_reduce, \
        unsigned short: shmem_ushort_or_reduce, \
        unsigned int: shmem_uint_or_reduce, \
        unsigned long: shmem_ulong_or_reduce, \
        unsigned long long: shmem_ulonglong_or_reduce, \
        int8_t: shmem_int8_or_reduce, \
        int16_t: shmem_int16_or_reduce, \
        int32_t: shmem_int32_or_reduce, \
        int64_t: shmem_int64_or_reduce, \
        long long: shmem_longlong_or_reduce)(__VA_ARGS__)

#define shmem_xor_reduce(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        unsigned char: shmem_uchar_xor_reduce, \
        unsigned short: shmem_ushort_xor_reduce, \
        unsigned int: shmem_uint_xor_reduce, \
        unsigned long: shmem_ulong_xor_reduce, \
        unsigned long long: shmem_ulonglong_xor_reduce, \
        int8_t: shmem_int8_xor_reduce, \
        int16_t: shmem_int16_xor_reduce, \
        int32_t: shmem_int32_xor_reduce, \
        int64_t: shmem_int64_xor_reduce, \
        long long: shmem_longlong_xor_reduce)(__VA_ARGS__)

#define shmem_max_reduce(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        char: shmem_char_max_reduce, \
        signed char: shmem_schar_max_reduce, \
        short: shmem_short_max_reduce, \
        int: shmem_int_max_reduce, \
        long: shmem_long_max_reduce, \
        long long: shmem_longlong_max_reduce, \
        unsigned char: shmem_uchar_max_reduce, \
        unsigned short: shmem_ushort_max_reduce, \
        unsigned int: shmem_uint_max_reduce, \
        unsigned long: shmem_ulong_max_reduce, \
        unsigned long long: shmem_ulonglong_max_reduce, \
        float: shmem_float_max_reduce, \
        double: shmem_double_max_reduce, \
        long double: shmem_longdouble_max_reduce)(__VA_ARGS__)

#define shmem_min_reduce(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        char: shmem_char_min_reduce, \
        signed char: shmem_schar_min_reduce, \
        short: shmem_short_min_reduce, \
        int: shmem_int_min_reduce, \
        long: shmem_long_min_reduce, \
        long long: shmem_longlong_min_reduce, \
        unsigned char: shmem_uchar_min_reduce, \
        unsigned short: shmem_ushort_min_reduce, \
        unsigned int: shmem_uint_min_reduce, \
        unsigned long: shmem_ulong_min_reduce, \
        unsigned long long: shmem_ulonglong_min_reduce, \
        float: shmem_float_min_reduce, \
        double: shmem_double_min_reduce, \
        long double: shmem_longdouble_min_reduce)(__VA_ARGS__)

#define shmem_sum_reduce(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        char: shmem_char_sum_reduce, \
        signed char: shmem_schar_sum_reduce, \
        short: shmem_short_sum_reduce, \
        int: shmem_int_sum_reduce, \
        long: shmem_long_sum_reduce, \
        long long: shmem_longlong_sum_reduce, \
        unsigned char: shmem_uchar_sum_reduce, \
        unsigned short: shmem_ushort_sum_reduce, \
        unsigned int: shmem_uint_sum_reduce, \
        unsigned long: shmem_ulong_sum_reduce, \
        unsigned long long: shmem_ulonglong_sum_reduce, \
        float: shmem_float_sum_reduce, \
        double: shmem_double_sum_reduce, \
        long double: shmem_longdouble_sum_reduce, \
        oxshmem_complexd: shmem_complexd_sum_reduce, \
        oxshmem_complexf: shmem_complexf_sum_reduce)(__VA_ARGS__)

#define shmem_prod_reduce(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        char: shmem_char_prod_reduce, \
        signed char: shmem_schar_prod_reduce, \
        short: shmem_short_prod_reduce, \
        int: shmem_int_prod_reduce, \
        long: shmem_long_prod_reduce, \
        long long: shmem_longlong_prod_reduce, \
        unsigned char: shmem_uchar_prod_reduce, \
        unsigned short: shmem_ushort_prod_reduce, \
        unsigned int: shmem_uint_prod_reduce, \
        unsigned long: shmem_ulong_prod_reduce, \
        unsigned long long: shmem_ulonglong_prod_reduce, \
        float: shmem_float_prod_reduce, \
        double: shmem_double_prod_reduce, \
        long double: shmem_longdouble_prod_reduce, \
        oxshmem_complexd: shmem_complexd_prod_reduce, \
        oxshmem_complexf: shmem_complexf_prod_reduce)(__VA_ARGS__)

#define shmem_sum_inscan(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        char: shmem_char_sum_inscan, \
        signed char: shmem_schar_sum_inscan, \
        short: shmem_short_sum_inscan, \
        int: shmem_int_sum_inscan, \
        long: shmem_long_sum_inscan, \
        long long: shmem_longlong_sum_inscan, \
        unsigned char: shmem_uchar_sum_inscan, \
        unsigned short: shmem_ushort_sum_inscan, \
        unsigned int: shmem_uint_sum_inscan, \
        unsigned long: shmem_ulong_sum_inscan, \
        unsigned long long: shmem_ulonglong_sum_inscan, \
        float: shmem_float_sum_inscan, \
        double: shmem_double_sum_inscan, \
        long double: shmem_longdouble_sum_inscan, \
        oxshmem_complexd: shmem_complexd_sum_inscan, \
        oxshmem_complexf: shmem_complexf_sum_inscan)(__VA_ARGS__)

#define shmem_sum_exscan(...) \
    _Generic(*OXSHMEM_2ND(__VA_ARGS__, 0), \
        char: shmem_char_sum_exscan, \
        signed char: shmem_schar_sum_exscan, \
        short: shmem_short_sum_exscan, \
        int: shmem_int_sum_exscan, \
        long: shmem_long_sum_exscan, \
        long long: shmem_longlong_sum_exscan, \
        unsigned char: shmem_uchar_sum_exscan, \
        unsigned short: shmem_ushort_sum_exscan, \
        unsigned int: shmem_uint_sum_exscan, \
        unsigned long: shmem_ulong_sum_exscan, \
        unsigned long long: shmem_ulonglong_sum_exscan, \
        float: shmem_float_sum_exscan, \
        double: shmem_double_sum_exscan, \
        long double: shmem_longdouble_sum_exscan, \
        oxshmem_complexd: shmem_complexd_sum_exscan, \
        oxshmem_complexf: shmem_complexf_sum_exscan)(__VA_ARGS__)

#define shmem_wait_until(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_wait_until, \
        long: shmem_long_wait_until, \
        long long: shmem_longlong_wait_until, \
        unsigned int: shmem_uint_wait_until, \
        unsigned long: shmem_ulong_wait_until, \
        unsigned long long: shmem_ulonglong_wait_until, \
        short: shmem_short_wait_until, \
        unsigned short: shmem_ushort_wait_until) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_wait_until_all(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_wait_until_all, \
        long: shmem_long_wait_until_all, \
        long long: shmem_longlong_wait_until_all, \
        unsigned int: shmem_uint_wait_until_all, \
        unsigned long: shmem_ulong_wait_until_all, \
        unsigned long long: shmem_ulonglong_wait_until_all, \
        short: shmem_short_wait_until_all, \
        unsigned short: shmem_ushort_wait_until_all) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_wait_until_any(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_wait_until_any, \
        long: shmem_long_wait_until_any, \
        long long: shmem_longlong_wait_until_any, \
        unsigned int: shmem_uint_wait_until_any, \
        unsigned long: shmem_ulong_wait_until_any, \
        unsigned long long: shmem_ulonglong_wait_until_any, \
        short: shmem_short_wait_until_any, \
        unsigned short: shmem_ushort_wait_until_any) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_wait_until_some(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_wait_until_some, \
        long: shmem_long_wait_until_some, \
        long long: shmem_longlong_wait_until_some, \
        unsigned int: shmem_uint_wait_until_some, \
        unsigned long: shmem_ulong_wait_until_some, \
        unsigned long long: shmem_ulonglong_wait_until_some, \
        short: shmem_short_wait_until_some, \
        unsigned short: shmem_ushort_wait_until_some) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_wait_until_all_vector(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_wait_until_all_vector, \
        long: shmem_long_wait_until_all_vector, \
        long long: shmem_longlong_wait_until_all_vector, \
        unsigned int: shmem_uint_wait_until_all_vector, \
        unsigned long: shmem_ulong_wait_until_all_vector, \
        unsigned long long: shmem_ulonglong_wait_until_all_vector, \
        short: shmem_short_wait_until_all_vector, \
        unsigned short: shmem_ushort_wait_until_all_vector) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_wait_until_any_vector(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_wait_until_any_vector, \
        long: shmem_long_wait_until_any_vector, \
        long long: shmem_longlong_wait_until_any_vector, \
        unsigned int: shmem_uint_wait_until_any_vector, \
        unsigned long: shmem_ulong_wait_until_any_vector, \
        unsigned long long: shmem_ulonglong_wait_until_any_vector, \
        short: shmem_short_wait_until_any_vector, \
        unsigned short: shmem_ushort_wait_until_any_vector) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_wait_until_some_vector(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_wait_until_some_vector, \
        long: shmem_long_wait_until_some_vector, \
        long long: shmem_longlong_wait_until_some_vector, \
        unsigned int: shmem_uint_wait_until_some_vector, \
        unsigned long: shmem_ulong_wait_until_some_vector, \
        unsigned long long: shmem_ulonglong_wait_until_some_vector, \
        short: shmem_short_wait_until_some_vector, \
        unsigned short: shmem_ushort_wait_until_some_vector) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_test(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_test, \
        long: shmem_long_test, \
        long long: shmem_longlong_test, \
        unsigned int: shmem_uint_test, \
        unsigned long: shmem_ulong_test, \
        unsigned long long: shmem_ulonglong_test, \
        short: shmem_short_test, \
        unsigned short: shmem_ushort_test) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_test_all(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_test_all, \
        long: shmem_long_test_all, \
        long long: shmem_longlong_test_all, \
        unsigned int: shmem_uint_test_all, \
        unsigned long: shmem_ulong_test_all, \
        unsigned long long: shmem_ulonglong_test_all, \
        short: shmem_short_test_all, \
        unsigned short: shmem_ushort_test_all) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_test_any(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_test_any, \
        long: shmem_long_test_any, \
        long long: shmem_longlong_test_any, \
        unsigned int: shmem_uint_test_any, \
        unsigned long: shmem_ulong_test_any, \
        unsigned long long: shmem_ulonglong_test_any, \
        short: shmem_short_test_any, \
        unsigned short: shmem_ushort_test_any) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_test_some(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_test_some, \
        long: shmem_long_test_some, \
        long long: shmem_longlong_test_some, \
        unsigned int: shmem_uint_test_some, \
        unsigned long: shmem_ulong_test_some, \
        unsigned long long: shmem_ulonglong_test_some, \
        short: shmem_short_test_some, \
        unsigned short: shmem_ushort_test_some) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_test_all_vector(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_test_all_vector, \
        long: shmem_long_test_all_vector, \
        long long: shmem_longlong_test_all_vector, \
        unsigned int: shmem_uint_test_all_vector, \
        unsigned long: shmem_ulong_test_all_vector, \
        unsigned long long: shmem_ulonglong_test_all_vector, \
        short: shmem_short_test_all_vector, \
        unsigned short: shmem_ushort_test_all_vector) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_test_any_vector(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_test_any_vector, \
        long: shmem_long_test_any_vector, \
        long long: shmem_longlong_test_any_vector, \
        unsigned int: shmem_uint_test_any_vector, \
        unsigned long: shmem_ulong_test_any_vector, \
        unsigned long long: shmem_ulonglong_test_any_vector, \
        short: shmem_short_test_any_vector, \
        unsigned short: shmem_ushort_test_any_vector) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#define shmem_test_some_vector(...) \
    _Generic(*OXSHMEM_1ST(__VA_ARGS__, 0), \
        int: shmem_int_test_some_vector, \
        long: shmem_long_test_some_vector, \
        long long: shmem_longlong_test_some_vector, \
        unsigned int: shmem_uint_test_some_vector, \
        unsigned long: shmem_ulong_test_some_vector, \
        unsigned long long: shmem_ulonglong_test_some_vector, \
        short: shmem_short_test_some_vector, \
        unsigned short: shmem_ushort_test_some_vector) OXSHMEM_WITH_FLAGS(__VA_ARGS__)

#endif
#endif
