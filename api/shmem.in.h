/* The OpenSHMEM 1.6 C and C++ interface. $notice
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
#define SHMEM_VENDOR_STRING "OxSHMEM $version"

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

$declarations

$inline

#ifdef __cplusplus
}
#endif

/* The deprecated atomics on more types, as in Sandia OpenSHMEM and Open MPI. */

$old_atomics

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

$any_type

/* Overloads. The templates on __Z take std::complex, or any class shaped like it, without <complex>,
 * which would bring in the names of <cmath>. Those on __T take any trivially copyable type. */

$overloads

/* Flags and locks may be volatile, as OpenSHMEM 1.3 asked. The functions keep the standard's
 * prototypes, which tools repeat. These are templates so that they lose every tie. */

$volatile_overloads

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

$generics

#endif
#endif
