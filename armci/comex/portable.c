/* The portable build: OpenSHMEM 1.4 alone, and so the world group alone. */
#include "internal.h"
#include <stdint.h>
#include <string.h>

const bool cx_has_subgroups = false;

/* An accumulate gets, changes and puts back a batch of blocks at a time, under its target's lock. */
enum { BATCH_BLOCKS = 128, BATCH_BYTES = 256 << 10 };
static long *lock_of;
static struct {
    struct piece {
        char *src, *dst;
        size_t bytes;
    } pieces[BATCH_BLOCKS];
    size_t count, bytes;
    char copies[BATCH_BYTES];
} batch;

enum { PENDING = 1 };

int cx_open(const char *call, MPI_Comm given, MPI_Comm *world) {
    int relation, provided;
    MPI_Comm_compare(given, MPI_COMM_WORLD, &relation);
    if (relation != MPI_IDENT && relation != MPI_CONGRUENT)
        return cx_refuse(call, "the portable build runs only on MPI_COMM_WORLD; use the native build");
    if (shmem_init_thread(SHMEM_THREAD_SERIALIZED, &provided) != 0) return cx_refuse(call, "OpenSHMEM did not start");
    lock_of = shmem_calloc((size_t)shmem_n_pes(), sizeof *lock_of);
    if (!lock_of) {
        shmem_finalize();
        return cx_refuse(call, "the symmetric heap is too small; raise SHMEM_SYMMETRIC_SIZE");
    }
    *world = MPI_COMM_WORLD;
    return COMEX_SUCCESS;
}

void cx_close(MPI_Comm world) {
    (void)world;
    shmem_free(lock_of);
    shmem_finalize();
}

bool cx_make_team(struct group *group) {
    (void)group;
    return false;
}

void cx_destroy_team(struct group *group) { (void)group; }

void *cx_allocate(const struct group *group, size_t bytes) {
    (void)group;
    return shmem_malloc(bytes);
}

void cx_release(const struct group *group, void *block) {
    (void)group;
    shmem_free(block);
}

/* Neither array need be aligned. */
static void add_scaled(const struct operation *operation, char *restrict sums, const char *restrict src, size_t bytes) {
    switch (operation->type) {
#define ADD(number, name, type)                              \
    case number: {                                           \
        type scale, sum, term;                               \
        memcpy(&scale, operation->scale, sizeof scale);      \
        for (size_t at = 0; at < bytes; at += sizeof sum) {  \
            memcpy(&sum, sums + at, sizeof sum);             \
            memcpy(&term, src + at, sizeof term);            \
            sum += scale * term;                             \
            memcpy(sums + at, &sum, sizeof sum);             \
        }                                                    \
        break;                                               \
    }
        ACCUMULATE_TYPES(ADD)
    }
}

/* The batch's gets have been started. */
static void finish_batch(const struct operation *operation) {
    shmem_quiet();
    char *copy = batch.copies;
    for (const struct piece *piece = batch.pieces; piece < batch.pieces + batch.count; piece++) {
        add_scaled(operation, copy, piece->src, piece->bytes);
        shmem_putmem_nbi(piece->dst, copy, piece->bytes, operation->pe);
        copy += piece->bytes;
    }
    shmem_quiet();
    batch.count = batch.bytes = 0;
}

static bool fits_batch(const char *dst, size_t bytes) {
    if (batch.count == BATCH_BLOCKS || batch.bytes + bytes > BATCH_BYTES) return false;
    /* Two copies of one element would each miss the other's addend. */
    for (const struct piece *piece = batch.pieces; piece < batch.pieces + batch.count; piece++)
        if ((uintptr_t)dst < (uintptr_t)piece->dst + piece->bytes && (uintptr_t)piece->dst < (uintptr_t)dst + bytes)
            return false;
    return true;
}

static void add_to_batch(const struct operation *operation, char *src, char *dst, size_t bytes) {
    for (size_t done = 0; done < bytes; done += BATCH_BYTES) {
        struct piece piece = {src + done, dst + done, bytes - done < BATCH_BYTES ? bytes - done : BATCH_BYTES};
        if (!fits_batch(piece.dst, piece.bytes)) finish_batch(operation);
        shmem_getmem_nbi(batch.copies + batch.bytes, piece.dst, piece.bytes, operation->pe);
        batch.pieces[batch.count++] = piece;
        batch.bytes += piece.bytes;
    }
}

static void move_block(const struct operation *operation, char *src, char *dst, size_t bytes) {
    if (operation->action == ACCUMULATE)
        add_to_batch(operation, src, dst, bytes);
    else if (operation->action == GET)
        shmem_getmem_nbi(dst, src, bytes, operation->pe);
    else if (operation->blocking)
        shmem_putmem(dst, src, bytes, operation->pe);
    else
        shmem_putmem_nbi(dst, src, bytes, operation->pe);
}

static void begin(const struct operation *operation) {
    if (operation->action != ACCUMULATE) return;
    /* The gets must see this rank's earlier puts. */
    shmem_quiet();
    shmem_set_lock(lock_of + operation->pe);
}

static void end(const struct operation *operation) {
    if (operation->action == ACCUMULATE) {
        finish_batch(operation);
        shmem_clear_lock(lock_of + operation->pe);
    } else if (operation->pe == cx_world->rank || (operation->blocking && operation->action == GET)) {
        /* A rank may look at its own block with plain loads. */
        shmem_quiet();
    } else if (!operation->blocking && operation->handle) {
        *operation->handle = PENDING;
    }
}

void cx_move_patch(const struct operation *operation, const struct patch *patch) {
    begin(operation);
    cx_each_row(operation, patch, move_block);
    end(operation);
}

void cx_move_vectors(const struct operation *operation, const comex_giov_t *vectors, int count) {
    begin(operation);
    for (const comex_giov_t *vector = vectors; vector < vectors + count; vector++)
        for (int i = 0; i < vector->count; i++)
            move_block(operation, vector->src[i], vector->dst[i], (size_t)vector->bytes);
    end(operation);
}

bool cx_settle(comex_request_t handle, bool wait) {
    (void)handle, (void)wait;
    shmem_quiet();
    return true;
}

void cx_quiet_pe(int pe) {
    (void)pe;
    shmem_quiet();
}
