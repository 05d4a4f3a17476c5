/* Puts, gets, accumulates and atomics: their checks, their order and their completion.
 *
 * COMEX promises that a rank sees its own locally complete writes, and OpenSHMEM does not. So a fence
 * follows each local completion, and a read first completes the writes to its target.
 */
#include "internal.h"
#include <stddef.h>

/* ARMCI_NbPutValue* pass the address of their own argument, which is gone once they return. */
enum { LARGEST_VALUE = 8 };

/* For each PE, the epoch of the last write to it that may be incomplete. A quiet starts a new epoch. */
static unsigned long *written_in, epoch = 1;

void cx_start_transfers(void) { written_in = cx_zeroed((size_t)cx_world->size, sizeof *written_in); }

void cx_end_transfers(void) { free(written_in); }

static void complete_on(int pe) {
    cx_quiet_pe(pe);
    written_in[pe] = 0;
}

void cx_complete_all(void) {
    shmem_quiet();
    epoch++;
}

static void before_reading(int pe) {
    if (written_in[pe] == epoch) complete_on(pe);
}

static size_t size_of(int type) {
    switch (type) {
#define SIZE(number, name, c_type) case number: return sizeof(c_type);
        ACCUMULATE_TYPES(SIZE)
    }
    return 0;
}

/* Checks what all shapes have in common, and fills in the rest of `operation`. */
static inline int begin(const char *call, struct operation *operation, int proc, comex_group_t group) {
    if (operation->handle) *operation->handle = COMPLETE;
    operation->pe = cx_pe(call, proc, group);
    if (operation->pe < 0) return COMEX_FAILURE;
    operation->element = operation->action == ACCUMULATE ? size_of(operation->type) : 1;
    if (operation->action == ACCUMULATE && (operation->element == 0 || !operation->scale))
        return cx_refuse(call, "op is %d, or scale is NULL; pass a COMEX_ACC_ type and a value of it", operation->type);
    if (operation->action == GET) before_reading(operation->pe);
    return COMEX_SUCCESS;
}

static inline int end(const struct operation *operation) {
    if (operation->action == GET) return COMEX_SUCCESS;
    written_in[operation->pe] = epoch;
    if (operation->blocking) shmem_fence();
    return COMEX_SUCCESS;
}

static inline bool is_whole(const char *call, const struct operation *operation, int bytes) {
    /* Every element's size is a power of two. */
    if (bytes >= 0 && ((size_t)bytes & (operation->element - 1)) == 0) return true;
    cx_refuse(call, "a block has %d bytes; use 0 or a positive multiple of %zu", bytes, operation->element);
    return false;
}

static inline int strided(const char *call, struct operation operation, struct patch patch, int proc,
                          comex_group_t group) {
    if (begin(call, &operation, proc, group) != COMEX_SUCCESS) return COMEX_FAILURE;
    if (patch.levels < 0 || patch.levels > COMEX_MAX_STRIDE_LEVEL)
        return cx_refuse(call, "stride_levels is %d; use 0 to %d", patch.levels, COMEX_MAX_STRIDE_LEVEL);
    if (!patch.count || (patch.levels > 0 && (!patch.src_stride || !patch.dst_stride)))
        return cx_refuse(call, "count or an array of strides is NULL; pass an entry for each level");
    if (!is_whole(call, &operation, patch.count[0])) return COMEX_FAILURE;
    for (int level = 0; level <= patch.levels; level++) {
        if (patch.count[level] == 0) return COMEX_SUCCESS;
        if (patch.count[level] < 0) return cx_refuse(call, "count[%d] is %d; use 0 or more", level, patch.count[level]);
    }
    if (!patch.src || !patch.dst) return cx_refuse(call, "src or dst is NULL; pass the address of a buffer");
    operation.blocking |= operation.action == PUT && patch.levels == 0 && patch.count[0] <= LARGEST_VALUE;
    cx_move_patch(&operation, &patch);
    return end(&operation);
}

static int vector(const char *call, struct operation operation, const comex_giov_t *vectors, int count, int proc,
                  comex_group_t group) {
    if (begin(call, &operation, proc, group) != COMEX_SUCCESS) return COMEX_FAILURE;
    if (count < 0 || (count > 0 && !vectors))
        return cx_refuse(call, "len is %d, or darr is NULL; pass an array and its length", count);
    for (int i = 0; i < count; i++) {
        if (!is_whole(call, &operation, vectors[i].bytes)) return COMEX_FAILURE;
        if (vectors[i].count < 0 || (vectors[i].count > 0 && (!vectors[i].src || !vectors[i].dst)))
            return cx_refuse(call, "darr[%d] has a negative count or a NULL array; fill in each field", i);
    }
    cx_move_vectors(&operation, vectors, count);
    return end(&operation);
}

void cx_each_row(const struct operation *operation, const struct patch *patch, row_visitor *visit) {
    if (patch->levels == 0) {
        visit(operation, patch->src, patch->dst, (size_t)patch->count[0]);
        return;
    }
    struct patch part = *patch;
    int inner = --part.levels;
    for (ptrdiff_t i = 0; i < patch->count[patch->levels]; i++) {
        part.src = patch->src + i * patch->src_stride[inner];
        part.dst = patch->dst + i * patch->dst_stride[inner];
        cx_each_row(operation, &part, visit);
    }
}

/* Each action has the same six entry points, whose parameters have the same names. */
#define CONTIGUOUS void *src, void *dst, int bytes, int proc, comex_group_t group
#define STRIDED \
    void *src, int *src_stride, void *dst, int *dst_stride, int *count, int stride_levels, int proc, comex_group_t group
#define VECTOR comex_giov_t *darr, int len, int proc, comex_group_t group

#define DO_CONTIGUOUS(...) \
    strided(__func__, (struct operation){__VA_ARGS__}, (struct patch){src, dst, NULL, NULL, &bytes, 0}, proc, group)
#define DO_STRIDED(...)                                \
    strided(__func__, (struct operation){__VA_ARGS__}, \
            (struct patch){src, dst, src_stride, dst_stride, count, stride_levels}, proc, group)
#define DO_VECTOR(...) vector(__func__, (struct operation){__VA_ARGS__}, darr, len, proc, group)

int comex_put(CONTIGUOUS) { return DO_CONTIGUOUS(PUT, .blocking = true); }
int comex_puts(STRIDED) { return DO_STRIDED(PUT, .blocking = true); }
int comex_putv(VECTOR) { return DO_VECTOR(PUT, .blocking = true); }
int comex_nbput(CONTIGUOUS, comex_request_t *handle) { return DO_CONTIGUOUS(PUT, .handle = handle); }
int comex_nbputs(STRIDED, comex_request_t *handle) { return DO_STRIDED(PUT, .handle = handle); }
int comex_nbputv(VECTOR, comex_request_t *handle) { return DO_VECTOR(PUT, .handle = handle); }

int comex_get(CONTIGUOUS) { return DO_CONTIGUOUS(GET, .blocking = true); }
int comex_gets(STRIDED) { return DO_STRIDED(GET, .blocking = true); }
int comex_getv(VECTOR) { return DO_VECTOR(GET, .blocking = true); }
int comex_nbget(CONTIGUOUS, comex_request_t *handle) { return DO_CONTIGUOUS(GET, .handle = handle); }
int comex_nbgets(STRIDED, comex_request_t *handle) { return DO_STRIDED(GET, .handle = handle); }
int comex_nbgetv(VECTOR, comex_request_t *handle) { return DO_VECTOR(GET, .handle = handle); }

int comex_acc(int op, void *scale, CONTIGUOUS) { return DO_CONTIGUOUS(ACCUMULATE, op, scale, .blocking = true); }
int comex_accs(int op, void *scale, STRIDED) { return DO_STRIDED(ACCUMULATE, op, scale, .blocking = true); }
int comex_accv(int op, void *scale, VECTOR) { return DO_VECTOR(ACCUMULATE, op, scale, .blocking = true); }
int comex_nbacc(int op, void *scale, CONTIGUOUS, comex_request_t *handle) {
    return DO_CONTIGUOUS(ACCUMULATE, op, scale, .handle = handle);
}
int comex_nbaccs(int op, void *scale, STRIDED, comex_request_t *handle) {
    return DO_STRIDED(ACCUMULATE, op, scale, .handle = handle);
}
int comex_nbaccv(int op, void *scale, VECTOR, comex_request_t *handle) {
    return DO_VECTOR(ACCUMULATE, op, scale, .handle = handle);
}

int comex_rmw(int op, void *ploc, void *prem, int extra, int proc, comex_group_t group) {
    int pe = cx_pe(__func__, proc, group), *as_int = ploc;
    long *as_long = ploc;
    if (pe < 0) return COMEX_FAILURE;
    if (!ploc || !prem) return cx_refuse(__func__, "ploc or prem is NULL; pass the address of an integer");
    before_reading(pe);
    switch (op) {
    case COMEX_SWAP: *as_int = shmem_int_atomic_swap(prem, *as_int, pe); break;
    case COMEX_SWAP_LONG: *as_long = shmem_long_atomic_swap(prem, *as_long, pe); break;
    case COMEX_FETCH_AND_ADD: *as_int = shmem_int_atomic_fetch_add(prem, extra, pe); break;
    case COMEX_FETCH_AND_ADD_LONG: *as_long = shmem_long_atomic_fetch_add(prem, extra, pe); break;
    default: return cx_refuse(__func__, "op is %d; use COMEX_SWAP, COMEX_FETCH_AND_ADD or their _LONG forms", op);
    }
    return COMEX_SUCCESS;
}

static int settle(const char *call, comex_request_t *handle, int *status, bool wait) {
    if (!cx_group(call, COMEX_GROUP_WORLD)) return COMEX_FAILURE;
    if (!handle || !status) return cx_refuse(call, "an argument is NULL; pass the address of a variable");
    *status = *handle != COMPLETE && !cx_settle(*handle, wait);
    if (*status == 0) {
        *handle = COMPLETE;
        shmem_fence();
    }
    return COMEX_SUCCESS;
}

int comex_wait(comex_request_t *nb_handle) { return settle(__func__, nb_handle, &(int){0}, true); }

int comex_test(comex_request_t *nb_handle, int *status) { return settle(__func__, nb_handle, status, false); }

/* Without a request, OpenSHMEM has no local completion short of the remote one. */
static int complete_rank(const char *call, int proc, comex_group_t group) {
    int pe = cx_pe(call, proc, group);
    if (pe < 0) return COMEX_FAILURE;
    complete_on(pe);
    return COMEX_SUCCESS;
}

static int complete_group(const char *call, comex_group_t group) {
    if (!cx_group(call, group)) return COMEX_FAILURE;
    cx_complete_all();
    return COMEX_SUCCESS;
}

int comex_wait_proc(int proc, comex_group_t group) { return complete_rank(__func__, proc, group); }
int comex_fence_proc(int proc, comex_group_t group) { return complete_rank(__func__, proc, group); }
int comex_wait_all(comex_group_t group) { return complete_group(__func__, group); }
int comex_fence_all(comex_group_t group) { return complete_group(__func__, group); }
