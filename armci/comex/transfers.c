/* COMEX's puts, gets, accumulates and atomics, and their completion. */
#include "transfers.h"
#include <stddef.h>

unsigned long *cx_written_in, cx_epoch = 1;

void cx_start_transfers(void) { cx_written_in = cx_zeroed((size_t)cx_world->size, sizeof *cx_written_in); }

void cx_end_transfers(void) { free(cx_written_in); }

void cx_complete_on(int pe) {
    cx_quiet_pe(pe);
    cx_written_in[pe] = 0;
}

void cx_complete_all(void) {
    shmem_quiet();
    cx_epoch++;
}

int cx_vector(const char *call, struct operation operation, const comex_giov_t *vectors, int count, int proc,
              comex_group_t group) {
    if (cx_begin(call, &operation, proc, group) != COMEX_SUCCESS) return COMEX_FAILURE;
    if (count < 0 || (count > 0 && !vectors))
        return cx_refuse(call, "len is %d, or darr is NULL; pass an array and its length", count);
    for (int i = 0; i < count; i++) {
        if (!cx_is_whole(call, &operation, vectors[i].bytes)) return COMEX_FAILURE;
        if (vectors[i].count < 0 || (vectors[i].count > 0 && (!vectors[i].src || !vectors[i].dst)))
            return cx_refuse(call, "darr[%d] has a negative count or a NULL array; fill in each field", i);
    }
    cx_move_vectors(&operation, vectors, count);
    return cx_end(&operation);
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

static comex_request_t *fresh(comex_request_t *handle) {
    if (handle) *handle = COMPLETE;
    return handle;
}

/* Each action has the same six entry points, whose parameters have the same names. */
#define CONTIGUOUS void *src, void *dst, int bytes, int proc, comex_group_t group
#define STRIDED \
    void *src, int *src_stride, void *dst, int *dst_stride, int *count, int stride_levels, int proc, comex_group_t group
#define VECTOR comex_giov_t *darr, int len, int proc, comex_group_t group

#define DO_CONTIGUOUS(...) \
    cx_strided(__func__, (struct operation){__VA_ARGS__}, (struct patch){src, dst, NULL, NULL, &bytes, 0}, proc, group)
#define DO_STRIDED(...)                                   \
    cx_strided(__func__, (struct operation){__VA_ARGS__}, \
               (struct patch){src, dst, src_stride, dst_stride, count, stride_levels}, proc, group)
#define DO_VECTOR(...) cx_vector(__func__, (struct operation){__VA_ARGS__}, darr, len, proc, group)

int comex_put(CONTIGUOUS) { return DO_CONTIGUOUS(PUT, .blocking = true); }
int comex_puts(STRIDED) { return DO_STRIDED(PUT, .blocking = true); }
int comex_putv(VECTOR) { return DO_VECTOR(PUT, .blocking = true); }
int comex_nbput(CONTIGUOUS, comex_request_t *handle) { return DO_CONTIGUOUS(PUT, .handle = fresh(handle)); }
int comex_nbputs(STRIDED, comex_request_t *handle) { return DO_STRIDED(PUT, .handle = fresh(handle)); }
int comex_nbputv(VECTOR, comex_request_t *handle) { return DO_VECTOR(PUT, .handle = fresh(handle)); }

int comex_get(CONTIGUOUS) { return DO_CONTIGUOUS(GET, .blocking = true); }
int comex_gets(STRIDED) { return DO_STRIDED(GET, .blocking = true); }
int comex_getv(VECTOR) { return DO_VECTOR(GET, .blocking = true); }
int comex_nbget(CONTIGUOUS, comex_request_t *handle) { return DO_CONTIGUOUS(GET, .handle = fresh(handle)); }
int comex_nbgets(STRIDED, comex_request_t *handle) { return DO_STRIDED(GET, .handle = fresh(handle)); }
int comex_nbgetv(VECTOR, comex_request_t *handle) { return DO_VECTOR(GET, .handle = fresh(handle)); }

int comex_acc(int op, void *scale, CONTIGUOUS) { return DO_CONTIGUOUS(ACCUMULATE, op, scale, .blocking = true); }
int comex_accs(int op, void *scale, STRIDED) { return DO_STRIDED(ACCUMULATE, op, scale, .blocking = true); }
int comex_accv(int op, void *scale, VECTOR) { return DO_VECTOR(ACCUMULATE, op, scale, .blocking = true); }
int comex_nbacc(int op, void *scale, CONTIGUOUS, comex_request_t *handle) {
    return DO_CONTIGUOUS(ACCUMULATE, op, scale, .handle = fresh(handle));
}
int comex_nbaccs(int op, void *scale, STRIDED, comex_request_t *handle) {
    return DO_STRIDED(ACCUMULATE, op, scale, .handle = fresh(handle));
}
int comex_nbaccv(int op, void *scale, VECTOR, comex_request_t *handle) {
    return DO_VECTOR(ACCUMULATE, op, scale, .handle = fresh(handle));
}

int cx_rmw(const char *call, int op, void *ploc, void *prem, int extra, int proc, comex_group_t group) {
    int pe = cx_pe(call, proc, group), *as_int = ploc;
    long *as_long = ploc;
    if (pe < 0) return COMEX_FAILURE;
    if (!ploc || !prem) return cx_refuse(call, "ploc or prem is NULL; pass the address of an integer");
    cx_before_reading(pe);
    switch (op) {
    case COMEX_SWAP: *as_int = shmem_int_atomic_swap(prem, *as_int, pe); break;
    case COMEX_SWAP_LONG: *as_long = shmem_long_atomic_swap(prem, *as_long, pe); break;
    case COMEX_FETCH_AND_ADD: *as_int = shmem_int_atomic_fetch_add(prem, extra, pe); break;
    case COMEX_FETCH_AND_ADD_LONG: *as_long = shmem_long_atomic_fetch_add(prem, extra, pe); break;
    default: return cx_refuse(call, "op is %d; use the constant for a SWAP or a FETCH_AND_ADD", op);
    }
    return COMEX_SUCCESS;
}

int comex_rmw(int op, void *ploc, void *prem, int extra, int proc, comex_group_t group) {
    return cx_rmw(__func__, op, ploc, prem, extra, proc, group);
}

int cx_check_handle(const char *call, comex_request_t *handle, int *status, bool wait) {
    if (!cx_group(call, COMEX_GROUP_WORLD)) return COMEX_FAILURE;
    if (!handle || !status) return cx_refuse(call, "an argument is NULL; pass the address of a variable");
    *status = *handle != COMPLETE && !cx_settle(*handle, wait);
    if (*status == 0) {
        *handle = COMPLETE;
        shmem_fence();
    }
    return COMEX_SUCCESS;
}

int comex_wait(comex_request_t *nb_handle) { return cx_check_handle(__func__, nb_handle, &(int){0}, true); }

int comex_test(comex_request_t *nb_handle, int *status) { return cx_check_handle(__func__, nb_handle, status, false); }

/* Without a request, OpenSHMEM has no local completion short of the remote one. */
int cx_complete_rank(const char *call, int proc, comex_group_t group) {
    int pe = cx_pe(call, proc, group);
    if (pe < 0) return COMEX_FAILURE;
    cx_complete_on(pe);
    return COMEX_SUCCESS;
}

static int complete_group(const char *call, comex_group_t group) {
    if (!cx_group(call, group)) return COMEX_FAILURE;
    cx_complete_all();
    return COMEX_SUCCESS;
}

int comex_wait_proc(int proc, comex_group_t group) { return cx_complete_rank(__func__, proc, group); }
int comex_fence_proc(int proc, comex_group_t group) { return cx_complete_rank(__func__, proc, group); }
int comex_wait_all(comex_group_t group) { return complete_group(__func__, group); }
int comex_fence_all(comex_group_t group) { return complete_group(__func__, group); }
