/* What ARMCI's files share. They call the backend's own functions, so that a message names the program's call. */
#ifndef ARMCI_SHARED_H
#define ARMCI_SHARED_H

#include "../comex/internal.h"
#include "parmci.h"
#include <shmemx.h>
#include <stdint.h>

/* Starts the definition of a function under its profiling name, and makes `name` a weak alias of that. */
#define PROFILED(prefix, type, name, ...)                                     \
    extern __typeof__(name) name __attribute__((weak, alias(#prefix #name))); \
    type prefix##name(__VA_ARGS__)
#define ENTRY(...) PROFILED(P, __VA_ARGS__)
/* In such a function, the name that the program called. */
#define CALL (__func__ + 1)

/* GA reads few results, so a refused call must end the job. */
#define FAIL(...) (cx_refuse(__VA_ARGS__), cx_abort(1))

static inline int must(int status) {
    if (status != COMEX_SUCCESS) cx_abort(1);
    return 0;
}

static inline void require_running(const char *call) {
    if (!cx_world && !cx_group(call, COMEX_GROUP_WORLD)) cx_abort(1);
}

static inline void require_rank(const char *call, int proc) { must(cx_pe(call, proc, COMEX_GROUP_WORLD) < 0); }

#define REQUIRE_POINTER(call, pointer) \
    ((pointer) ? (void)0 : FAIL(call, #pointer " is NULL; pass the address of a variable or buffer"))

#pragma GCC visibility push(hidden)

/* For what COMEX alone cannot serve. */
void ax_require_started(const char *call);

/* The group that the program names, of which the caller must be a member. */
struct group *ax_own_group(const char *call, const ARMCI_Group *group);
void ax_start_groups(void);

/* The caller's node. A PE's heap is one mapping here, so its blocks all lie the same distance from the caller's. */
extern struct node {
    int first, size;
    uintptr_t *distance; /* For each member. */
    uintptr_t low, span; /* Every block so far has lain in this part of the caller's heap. */
} ax_node;

/* `probe` is any block of the symmetric heap. */
void ax_start_nodes(void *probe);
void ax_end_nodes(void);
/* The members of the caller's group that take part in `scope`. The caller may not be among them. */
const struct group *ax_scope(const char *call, int scope, const ARMCI_Group *group);

/* Gives its symmetric block. */
void *ax_start_notices(const char *call);
void ax_end_notices(void);
void ax_end_transfers(void);

#pragma GCC visibility pop

static inline bool ax_is_on_node(int proc) { return (unsigned)proc - (unsigned)ax_node.first < (unsigned)ax_node.size; }

/* OpenSHMEM's name for an address on `proc`. A neighbour's block may be named by its mapping here, as
 * ARMCI_Malloc gives it, or by the address that its owner uses. The two ranges never overlap. */
static inline void *ax_symmetric(void *address, int proc) {
    if (!ax_is_on_node(proc)) return address;
    uintptr_t own = (uintptr_t)address - ax_node.distance[proc - ax_node.first];
    return own - ax_node.low < ax_node.span ? (void *)own : address;
}

#endif
