/* Puts, gets and accumulates, and their handles.
 *
 * An ordinary handle is COMEX's, which is never negative. An aggregate one is the complement of that, and each
 * operation joins the work that it already stands for.
 */
#include "../comex/transfers.h"
#include "shared.h"

_Static_assert(ARMCI_ACC_OFF == COMEX_ACC_OFF && ARMCI_MAX_STRIDE_LEVEL == COMEX_MAX_STRIDE_LEVEL,
               "these pass through unchanged");

/* The work that a new operation joins. */
INLINE comex_request_t open_handle(const armci_hdl_t *handle) { return handle && *handle < 0 ? ~*handle : COMPLETE; }

INLINE void close_handle(armci_hdl_t *handle, comex_request_t request) {
    if (handle) *handle = *handle < 0 ? ~request : request;
}

INLINE int move_patch(const char *call, struct operation operation, struct patch patch, int proc, armci_hdl_t *handle) {
    if (operation.action == GET)
        patch.src = ax_symmetric(patch.src, proc);
    else
        patch.dst = ax_symmetric(patch.dst, proc);
    comex_request_t request = open_handle(handle);
    operation.handle = handle ? &request : NULL;
    must(cx_strided(call, operation, patch, proc, COMEX_GROUP_WORLD));
    close_handle(handle, request);
    return 0;
}

/* Room for a vector operation's descriptors, and after them for a neighbour's symmetric addresses. */
static comex_giov_t *scratch;
static size_t scratch_bytes;

void ax_end_transfers(void) {
    free(scratch);
    scratch = NULL;
    scratch_bytes = 0;
}

/* It leaves what is wrong in `darr` for cx_vector to report. */
static const comex_giov_t *convert(const armci_giov_t *darr, int len, int proc, enum action action) {
    if (!darr || len <= 0) return NULL;
    bool is_mapped = ax_is_on_node(proc) && proc != cx_world->rank;
    size_t bytes = (size_t)len * sizeof *scratch;
    for (int i = 0; is_mapped && i < len; i++)
        if (darr[i].ptr_array_len > 0) bytes += (size_t)darr[i].ptr_array_len * sizeof(void *);
    if (bytes > scratch_bytes) {
        free(scratch);
        scratch = cx_zeroed(scratch_bytes = bytes, 1);
    }
    void **addresses = (void **)(scratch + len);
    for (int i = 0; i < len; i++) {
        comex_giov_t *vector = &scratch[i];
        *vector = (comex_giov_t){darr[i].src_ptr_array, darr[i].dst_ptr_array, darr[i].ptr_array_len, darr[i].bytes};
        void ***remote = action == GET ? &vector->src : &vector->dst, **given = *remote;
        if (!is_mapped || !given) continue;
        *remote = addresses;
        for (int block = 0; block < vector->count; block++) *addresses++ = ax_symmetric(given[block], proc);
    }
    return scratch;
}

static int move_vectors(const char *call, struct operation operation, const armci_giov_t *darr, int len, int proc,
                        armci_hdl_t *handle) {
    comex_request_t request = open_handle(handle);
    operation.handle = handle ? &request : NULL;
    must(cx_vector(call, operation, convert(darr, len, proc, operation.action), len, proc, COMEX_GROUP_WORLD));
    close_handle(handle, request);
    return 0;
}

/* Each action has the same six entry points, whose parameters have the same names. */
#define CONTIGUOUS void *src, void *dst, int bytes
#define STRIDED void *src, int src_stride[], void *dst, int dst_stride[], int count[], int stride_levels
#define VECTOR armci_giov_t darr[], int len
#define SCALED int op, void *scale
#define TO_RANK int proc
#define STARTED int proc, armci_hdl_t *handle

#define BLOCK(from, to, size) (struct patch){(char *)(from), (char *)(to), NULL, NULL, &(int){size}, 0}
#define DO_CONTIGUOUS(handle, ...) \
    move_patch(CALL, (struct operation){__VA_ARGS__}, BLOCK(src, dst, bytes), proc, handle)
#define DO_STRIDED(handle, ...)                       \
    move_patch(CALL, (struct operation){__VA_ARGS__}, \
               (struct patch){src, dst, src_stride, dst_stride, count, stride_levels}, proc, handle)
#define DO_VECTOR(handle, ...) move_vectors(CALL, (struct operation){__VA_ARGS__}, darr, len, proc, handle)

#define SHAPE(suffix, PARAMETERS, DO)                                                                   \
    ENTRY(int, ARMCI_Put##suffix, PARAMETERS, TO_RANK) { return DO(NULL, PUT, .blocking = true); }      \
    ENTRY(int, ARMCI_Get##suffix, PARAMETERS, TO_RANK) { return DO(NULL, GET, .blocking = true); }      \
    ENTRY(int, ARMCI_Acc##suffix, SCALED, PARAMETERS, TO_RANK) {                                        \
        return DO(NULL, ACCUMULATE, op, scale, .blocking = true);                                       \
    }                                                                                                   \
    ENTRY(int, ARMCI_NbPut##suffix, PARAMETERS, STARTED) { return DO(handle, PUT, .blocking = false); } \
    ENTRY(int, ARMCI_NbGet##suffix, PARAMETERS, STARTED) { return DO(handle, GET, .blocking = false); } \
    ENTRY(int, ARMCI_NbAcc##suffix, SCALED, PARAMETERS, STARTED) {                                      \
        return DO(handle, ACCUMULATE, op, scale, .blocking = false);                                    \
    }

SHAPE(, CONTIGUOUS, DO_CONTIGUOUS)
SHAPE(S, STRIDED, DO_STRIDED)
SHAPE(V, VECTOR, DO_VECTOR)

#define PUT_VALUE(value, to, handle) \
    move_patch(CALL, (struct operation){PUT, .blocking = true}, BLOCK(&value, to, sizeof value), proc, handle)

/* A value is gone once its call returns, so even a non-blocking put of it completes locally. */
#define VALUES(Name, type)                                                                                         \
    ENTRY(int, ARMCI_PutValue##Name, type src, void *dst, TO_RANK) { return PUT_VALUE(src, dst, NULL); }           \
    ENTRY(int, ARMCI_NbPutValue##Name, type src, void *dst, STARTED) { return PUT_VALUE(src, dst, handle); }       \
    ENTRY(type, ARMCI_GetValue##Name, void *src, TO_RANK) {                                                        \
        type value = 0;                                                                                            \
        move_patch(CALL, (struct operation){GET, .blocking = true}, BLOCK(src, &value, sizeof value), proc, NULL); \
        return value;                                                                                              \
    }

VALUES(Int, int)
VALUES(Long, long)
VALUES(Float, float)
VALUES(Double, double)

/* The fence that ends a blocking put keeps the flag behind the data. */
#define FLAGGED(name, PARAMETERS, DO)                           \
    ENTRY(int, name, PARAMETERS, int *flag, int val, TO_RANK) { \
        REQUIRE_POINTER(CALL, flag);                            \
        DO(NULL, PUT, .blocking = true);                        \
        return PUT_VALUE(val, flag, NULL);                      \
    }

FLAGGED(ARMCI_Put_flag, CONTIGUOUS, DO_CONTIGUOUS)
FLAGGED(ARMCI_PutS_flag, STRIDED, DO_STRIDED)
FLAGGED(ARMCI_PutS_flag_dir, STRIDED, DO_STRIDED)

ENTRY(void, ARMCI_SET_AGGREGATE_HANDLE, armci_hdl_t *nb_handle) {
    REQUIRE_POINTER(CALL, nb_handle);
    *nb_handle = ~COMPLETE;
}

ENTRY(void, ARMCI_UNSET_AGGREGATE_HANDLE, armci_hdl_t *nb_handle) {
    REQUIRE_POINTER(CALL, nb_handle);
    if (*nb_handle < 0) *nb_handle = ~*nb_handle;
}

static int is_pending(const char *call, armci_hdl_t *nb_handle, bool wait) {
    REQUIRE_POINTER(call, nb_handle);
    comex_request_t request = *nb_handle < 0 ? ~*nb_handle : *nb_handle;
    int pending;
    must(cx_check_handle(call, &request, &pending, wait));
    close_handle(nb_handle, request);
    return pending;
}

ENTRY(int, ARMCI_Wait, armci_hdl_t *nb_handle) { return is_pending(CALL, nb_handle, true); }

ENTRY(int, ARMCI_Test, armci_hdl_t *nb_handle) { return is_pending(CALL, nb_handle, false); }
