/* Calls a transfer in each of its forms: on either route, blocking, with a request, or left to a quiet. */
#ifndef FORMS_H
#define FORMS_H

#include "../support/route.h"
#include <shmemx.h>

enum form { BLOCKING, WAITED, TESTED, QUIETED, FORMS };
static enum form form;
static shmemx_req_h request;

static inline shmemx_req_h *request_of_form(void) { return form == QUIETED ? NULL : &request; }

/* Returns once the local buffer of the last non-blocking call is free, or filled. */
static inline void settle(void) {
    if (form == WAITED) CHECK_EQUAL(0, shmemx_req_wait(&request));
    while (form == TESTED && shmemx_req_test(&request) != 0) continue;
    if (form == QUIETED) shmem_ctx_quiet(ctx);
    CHECK(request == SHMEMX_REQ_INVALID);
}

#define ON_ROUTE(op, ...) (ctx == SHMEM_CTX_DEFAULT ? shmemx_##op(__VA_ARGS__) : shmemx_ctx_##op(ctx, __VA_ARGS__))
#define NONBLOCKING(op, ...) (ON_ROUTE(op##_nb, __VA_ARGS__, target, request_of_form()), settle())
#define IN_FORM(op, ...) (form == BLOCKING ? ON_ROUTE(op, __VA_ARGS__, target) : NONBLOCKING(op, __VA_ARGS__))

static inline void complete_everywhere(void) {
    shmem_ctx_quiet(ctx);
    shmem_barrier_all();
}

/* A box of elements, and where its first one lies in each buffer. */
enum { MOST_DIMS = 4 };
struct box {
    const char *title;
    int ndims;
    size_t counts[MOST_DIMS];
    ptrdiff_t dst[MOST_DIMS], sst[MOST_DIMS];
    size_t dest_start, source_start;
};

/* Every box fits buffers of this many elements. */
enum { ROOM = 40000 };
static const struct box BOXES[] = {
    {"a single element", 0, {0}, {0}, {0}, 3, 5},
    {"an empty box", 2, {4, 0}, {1, 9}, {1, 7}, 0, 0},
    {"a patch", 2, {5, 7}, {1, 11}, {1, 6}, 13, 1},
    {"a transpose", 2, {6, 4}, {4, 1}, {1, 6}, 0, 2},
    {"backwards", 2, {3, 5}, {-1, 8}, {2, -10}, 4, 100},
    {"four dimensions", 4, {3, 2, 4, 2}, {1, 4, 9, 50}, {1, 3, 6, 31}, 1, 0},
    {"long rows", 3, {4500, 3, 2}, {1, 4600, 20000}, {1, 4501, 14000}, 7, 3},
    {"many short rows", 2, {9, 3000}, {1, 13}, {1, 10}, 0, 0},
};

static inline size_t box_size(const struct box *box) {
    size_t size = 1;
    for (int d = 0; d < box->ndims; d++) size *= box->counts[d];
    return size;
}

static inline ptrdiff_t box_offset(const struct box *box, const ptrdiff_t *strides, size_t element) {
    ptrdiff_t offset = 0;
    for (int d = 0; d < box->ndims; element /= box->counts[d++])
        offset += (ptrdiff_t)(element % box->counts[d]) * strides[d];
    return offset;
}

#define DEST_OF(box, element) ((box)->dest_start + box_offset(box, (box)->dst, element))
#define SOURCE_OF(box, element) ((box)->source_start + box_offset(box, (box)->sst, element))

/* Blocks of a vector transfer, as {elements in each, blocks}. They go out in reverse order, with gaps. */
enum { MOST_BLOCKS = 5000 };
static const size_t VECTORS[][2] = {{1, 0}, {0, 3}, {1, MOST_BLOCKS}, {7, 20}, {12000, 3}};

static inline size_t block_dest(const size_t *vector, size_t block) {
    return (vector[1] - 1 - block) * (vector[0] + 2);
}

#endif
