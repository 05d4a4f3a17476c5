/* The native build: OxSHMEM's accumulates, N-dimensional and vector transfers, requests and teams. */
#include "internal.h"
#include <limits.h>
#include <shmemx_mpi.h>
#include <string.h>

const bool cx_has_subgroups = true;

/* A handle is the serial number of its operation's last request. When the ring comes round, the oldest
 * request is waited for, so a handle that is no longer in it is complete. */
enum { RING = 4096 };
static struct pending {
    comex_request_t serial;
    comex_request_t earlier; /* The request before it in the same operation. */
    shmemx_req_h request;
} ring[RING];
static comex_request_t last_serial;

int cx_open(const char *call, MPI_Comm given, MPI_Comm *world) {
    int is_inter;
    MPI_Comm_test_inter(given, &is_inter);
    if (is_inter) return cx_refuse(call, "the communicator joins two groups; pass an intracommunicator");
    if (shmemx_init_mpi_comm(given, SHMEM_THREAD_SERIALIZED, NULL) != 0)
        return cx_refuse(call, "OpenSHMEM did not start");
    MPI_Comm_dup(given, world);
    return COMEX_SUCCESS;
}

void cx_close(MPI_Comm world) {
    for (int i = 0; i < RING; i++) shmemx_req_wait(&ring[i].request);
    shmem_finalize();
    MPI_Comm_free(&world);
}

bool cx_make_team(struct group *group) {
    shmem_team_t team;
    if (shmemx_team_from_list(SHMEM_TEAM_WORLD, group->pes, group->size, NULL, 0, &team) != 0) return false;
    group->team = team;
    return true;
}

void cx_destroy_team(struct group *group) { shmem_team_destroy(group->team); }

void *cx_allocate(const struct group *group, size_t bytes) {
    return group->team ? shmemx_team_malloc(group->team, bytes) : shmem_malloc(bytes);
}

void cx_release(const struct group *group, void *block) {
    if (group->team)
        shmemx_team_free(group->team, block);
    else
        shmem_free(block);
}

/* Gives the library a place for the request, unless a quiet is to complete the operation. */
static shmemx_req_h *place_for(const struct operation *operation, shmemx_req_h *request) {
    *request = SHMEMX_REQ_INVALID;
    return operation->blocking || operation->handle ? request : NULL;
}

static bool is_in_ring(comex_request_t handle) { return handle > 0 && ring[handle % RING].serial == handle; }

/* Adds the request to `handle`. A blocking operation has none, and waits. */
static void follow(shmemx_req_h request, comex_request_t *handle) {
    if (request == SHMEMX_REQ_INVALID) return;
    if (!handle) {
        shmemx_req_wait(&request);
        return;
    }
    /* A handle that was never initialised could name a request to come, and so close a circle. */
    if (!is_in_ring(*handle)) *handle = COMPLETE;
    last_serial = last_serial % INT_MAX + 1;
    struct pending *place = &ring[last_serial % RING];
    shmemx_req_wait(&place->request);
    *place = (struct pending){last_serial, *handle, request};
    *handle = last_serial;
}

bool cx_settle(comex_request_t handle, bool wait) {
    while (is_in_ring(handle)) {
        struct pending *pending = &ring[handle % RING];
        if ((wait ? shmemx_req_wait : shmemx_req_test)(&pending->request) != 0) return false;
        handle = pending->earlier;
    }
    return true;
}

void cx_quiet_pe(int pe) { shmem_pe_quiet(&pe, 1); }

/* Runs the statement START(name, type) for the operation's type, with `scale` defined. */
#define CASE(number, name, type)                         \
    case number: {                                       \
        type scale;                                      \
        memcpy(&scale, operation->scale, sizeof scale);  \
        START(name, type);                               \
        break;                                           \
    }

static void move_block(const struct operation *operation, char *src, char *dst, size_t bytes) {
    int pe = operation->pe;
    shmemx_req_h request, *place = place_for(operation, &request);
    if (operation->action == PUT) {
        operation->blocking ? shmem_putmem(dst, src, bytes, pe) : shmemx_putmem_nb(dst, src, bytes, pe, place);
    } else if (operation->action == GET) {
        shmemx_getmem_nb(dst, src, bytes, pe, place);
    } else {
#define START(name, type) shmemx_##name##_acc_nb((type *)dst, (type *)src, scale, bytes / sizeof scale, pe, place)
        switch (operation->type) { ACCUMULATE_TYPES(CASE) }
#undef START
    }
    follow(request, operation->handle);
}

/* COMEX counts bytes, and the library elements. False if a stride is no whole number of them. */
static bool in_elements(const struct patch *patch, int element, ptrdiff_t *dst, ptrdiff_t *sst, size_t *counts) {
    counts[0] = (size_t)(patch->count[0] / element);
    dst[0] = sst[0] = 1;
    for (int level = 0; level < patch->levels; level++) {
        if (patch->dst_stride[level] % element || patch->src_stride[level] % element) return false;
        dst[level + 1] = patch->dst_stride[level] / element;
        sst[level + 1] = patch->src_stride[level] / element;
        counts[level + 1] = (size_t)patch->count[level + 1];
    }
    return true;
}

void cx_move_patch(const struct operation *operation, const struct patch *patch) {
    if (patch->levels == 0) {
        move_block(operation, patch->src, patch->dst, (size_t)patch->count[0]);
        return;
    }
    ptrdiff_t dst[COMEX_MAX_STRIDE_LEVEL + 1], sst[COMEX_MAX_STRIDE_LEVEL + 1];
    size_t counts[COMEX_MAX_STRIDE_LEVEL + 1];
    if (!in_elements(patch, (int)operation->element, dst, sst, counts)) {
        cx_each_row(operation, patch, move_block);
        return;
    }
    int pe = operation->pe, ndims = patch->levels + 1;
    shmemx_req_h request, *place = place_for(operation, &request);
    if (operation->action == PUT) {
        shmemx_putmem_nd_nb(patch->dst, patch->src, dst, sst, counts, ndims, pe, place);
    } else if (operation->action == GET) {
        shmemx_getmem_nd_nb(patch->dst, patch->src, dst, sst, counts, ndims, pe, place);
    } else {
#define START(name, type) \
    shmemx_##name##_acc_nd_nb((type *)patch->dst, (type *)patch->src, scale, dst, sst, counts, ndims, pe, place)
        switch (operation->type) { ACCUMULATE_TYPES(CASE) }
#undef START
    }
    follow(request, operation->handle);
}

void cx_move_vectors(const struct operation *operation, const comex_giov_t *vectors, int count) {
    /* A blocking call starts all of its descriptors before it waits for any. */
    comex_request_t own = COMPLETE, *handle = operation->blocking ? &own : operation->handle;
    int pe = operation->pe;
    for (const comex_giov_t *vector = vectors; vector < vectors + count; vector++) {
        size_t length = (size_t)vector->bytes / operation->element, blocks = (size_t)vector->count;
        shmemx_req_h request, *place = place_for(operation, &request);
        if (operation->action == PUT) {
            shmemx_putmem_vector_nb(vector->dst, vector->src, length, blocks, pe, place);
        } else if (operation->action == GET) {
            shmemx_getmem_vector_nb(vector->dst, vector->src, length, blocks, pe, place);
        } else {
#define START(name, type) \
    shmemx_##name##_acc_vector_nb((type **)vector->dst, (type **)vector->src, scale, length, blocks, pe, place)
            switch (operation->type) { ACCUMULATE_TYPES(CASE) }
#undef START
        }
        follow(request, handle);
    }
    cx_settle(own, true);
}
