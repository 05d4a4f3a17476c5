/* Puts, gets and accumulates: their checks and their order. They are inline, so that each entry point of COMEX and
 * of ARMCI keeps only the part that it needs.
 *
 * COMEX promises that a rank sees its own locally complete writes, and OpenSHMEM does not. So a fence
 * follows each local completion, and a read first completes the writes to its target.
 */
#ifndef COMEX_TRANSFERS_H
#define COMEX_TRANSFERS_H

#include "internal.h"

#pragma GCC visibility push(hidden)

/* In GA's own ARMCI, ARMCI_NbPutValue* pass the address of their argument, which is gone once they return. */
enum { LARGEST_VALUE = 8 };

/* For each PE, the epoch of the last write to it that may be incomplete. A quiet starts a new epoch. */
extern unsigned long *cx_written_in, cx_epoch;

void cx_complete_on(int pe);
int cx_vector(const char *call, struct operation operation, const comex_giov_t *vectors, int count, int proc,
              comex_group_t group);
int cx_rmw(const char *call, int op, void *ploc, void *prem, int extra, int proc, comex_group_t group);
/* Sets `*status` to 0, and the handle to COMPLETE, if its work is locally complete. Otherwise to 1. */
int cx_check_handle(const char *call, comex_request_t *handle, int *status, bool wait);
int cx_complete_rank(const char *call, int proc, comex_group_t group);

#pragma GCC visibility pop

#define INLINE __attribute__((always_inline)) static inline

INLINE void cx_before_reading(int pe) {
    if (cx_written_in[pe] == cx_epoch) cx_complete_on(pe);
}

INLINE size_t cx_element_size(int type) {
    switch (type) {
#define SIZE(number, name, c_type) case number: return sizeof(c_type);
        ACCUMULATE_TYPES(SIZE)
    }
    return 0;
}

/* Checks what all shapes have in common, and fills in the rest of `operation`. */
INLINE int cx_begin(const char *call, struct operation *operation, int proc, comex_group_t group) {
    bool in_world = group == COMEX_GROUP_WORLD && cx_world && (unsigned)proc < (unsigned)cx_world->size;
    operation->pe = in_world ? proc : cx_pe(call, proc, group);
    if (operation->pe < 0) return COMEX_FAILURE;
    operation->element = operation->action == ACCUMULATE ? cx_element_size(operation->type) : 1;
    if (operation->action == ACCUMULATE && (operation->element == 0 || !operation->scale))
        return cx_refuse(call, "op is %d, or scale is NULL; pass one of the _ACC_ types and a value of it",
                         operation->type);
    if (operation->action == GET) cx_before_reading(operation->pe);
    return COMEX_SUCCESS;
}

INLINE int cx_end(const struct operation *operation) {
    if (operation->action == GET) return COMEX_SUCCESS;
    cx_written_in[operation->pe] = cx_epoch;
    if (operation->blocking) shmem_fence();
    return COMEX_SUCCESS;
}

INLINE bool cx_is_whole(const char *call, const struct operation *operation, int bytes) {
    /* Every element's size is a power of two. */
    if (bytes >= 0 && ((size_t)bytes & (operation->element - 1)) == 0) return true;
    cx_refuse(call, "a block has %d bytes; use 0 or a positive multiple of %zu", bytes, operation->element);
    return false;
}

/* Only copies have their address passed on, so the compiler knows the caller's fields and folds its checks. */
INLINE void cx_move_copies(struct operation operation, struct patch patch) { cx_move_patch(&operation, &patch); }

INLINE int cx_strided(const char *call, struct operation operation, struct patch patch, int proc, comex_group_t group) {
    if (cx_begin(call, &operation, proc, group) != COMEX_SUCCESS) return COMEX_FAILURE;
    if (patch.levels < 0 || patch.levels > COMEX_MAX_STRIDE_LEVEL)
        return cx_refuse(call, "stride_levels is %d; use 0 to %d", patch.levels, COMEX_MAX_STRIDE_LEVEL);
    if (!patch.count || (patch.levels > 0 && (!patch.src_stride || !patch.dst_stride)))
        return cx_refuse(call, "count or an array of strides is NULL; pass an entry for each level");
    if (!cx_is_whole(call, &operation, patch.count[0])) return COMEX_FAILURE;
    for (int level = 0; level <= patch.levels; level++) {
        if (patch.count[level] == 0) return COMEX_SUCCESS;
        if (patch.count[level] < 0) return cx_refuse(call, "count[%d] is %d; use 0 or more", level, patch.count[level]);
    }
    if (!patch.src || !patch.dst) return cx_refuse(call, "src or dst is NULL; pass the address of a buffer");
    operation.blocking |= operation.action == PUT && patch.levels == 0 && patch.count[0] <= LARGEST_VALUE;
    /* The backend sees to it that plain loads see a put to the caller itself. */
    bool is_own_put = operation.action == PUT && operation.pe == cx_world->rank;
    if (patch.levels > 0 || !operation.blocking || operation.action == ACCUMULATE || is_own_put)
        cx_move_copies(operation, patch);
    else if (operation.action == PUT)
        shmem_putmem(patch.dst, patch.src, (size_t)patch.count[0], operation.pe);
    else
        shmem_getmem(patch.dst, patch.src, (size_t)patch.count[0], operation.pe);
    return cx_end(&operation);
}

#endif
