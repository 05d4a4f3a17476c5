/* The local side of transfers: from malloc, registered, symmetric or on the device. */
#ifndef BUFFERS_H
#define BUFFERS_H

#include "model.h"

/* The driver's copy could be stuck behind a stream that waits, and would meanwhile advance no collective. */
static void copy_with_device(void *to, const void *from, size_t size) {
    if (!lane->stream_is_busy) return gpu_copy(to, from, size);
    shmem_ctx_putmem(lane->copier, lane->bounce, from, size, me);
    shmem_ctx_quiet(lane->copier);
    shmem_ctx_getmem(lane->copier, to, lane->bounce, size, me);
}

static void copy(void *to, const void *from, size_t size, bool with_device) {
    if (with_device) copy_with_device(to, from, size);
    if (!with_device) memcpy(to, from, size);
}

static void expect_memory(const void *want, const void *at, size_t size, bool on_device) {
    if (!on_device) return expect_bytes(want, at, size);
    void *image = malloc(size);
    copy_with_device(image, at, size);
    expect_bytes(want, image, size);
    free(image);
}

static void expect_slot(const struct slot *slot) {
    expect_memory(slot->bytes, lane->arrays[slot->index], slot_size(slot->index), is_on_device(slot->index));
}

static struct spare *spare_at(const void *buffer) {
    for (struct spare *spare = lane->spares; spare < lane->spares + SPARES; spare++)
        if (spare->bytes == buffer) return spare;
    return NULL;
}

static bool is_device_buffer(const void *buffer) { return spare_at(buffer) && spare_at(buffer)->on_device; }

/* A buffer that holds these bytes. */
static void *borrow(const void *bytes, size_t size, bool on_host) {
    struct spare *spare = &lane->spares[own_below(SPARES)];
    if (spare->bytes == NULL || spare->busy || (on_host && spare->on_device)) return copy_of(bytes, size);
    if (spare->registered) may_use(REGISTERED);
    spare->busy = true;
    copy(spare->bytes, bytes, size, spare->on_device);
    return spare->bytes;
}

static const unsigned char zeros[LARGE_SLOT];

/* Checks a buffer, if a result is expected in it, and then spoils it for any call that still uses it. */
static void give_back(void *buffer, void *expected, size_t size) {
    struct spare *spare = spare_at(buffer);
    if (expected) expect_memory(expected, buffer, size, is_device_buffer(buffer));
    free(expected);
    if (spare) {
        copy(buffer, zeros, size, spare->on_device);
        spare->busy = false;
    } else {
        explicit_bzero(buffer, size);
        free(buffer);
    }
}

static void make_spares(void) {
    for (int number = 0; number < SPARES; number++) {
        struct spare spare = {.symmetric = number == 0, .on_device = number > 2 && allowed[DEVICE]};
        spare.registered = number % 2 && allowed[REGISTERED];
        if (spare.symmetric) spare.bytes = NEW(unsigned char, LARGE_SLOT);
        else if (spare.on_device) spare.bytes = gpu_malloc(LARGE_SLOT);
        else if (spare.registered) spare.bytes = malloc(LARGE_SLOT);
        if (spare.registered) CHECK_EQUAL(0, shmemx_buffer_register(spare.bytes, LARGE_SLOT));
        lane->spares[number] = spare;
    }
    lane->bounce = NEW(unsigned char, LARGE_SLOT);
    if (allowed[DEVICE]) CHECK_EQUAL(0, shmem_ctx_create(0, &lane->copier));
}

static void free_spares(void) {
    for (struct spare *spare = lane->spares; spare < lane->spares + SPARES; spare++) {
        if (spare->registered) CHECK_EQUAL(0, shmemx_buffer_unregister(spare->bytes));
        if (spare->on_device) gpu_free(spare->bytes);
        else if (!spare->symmetric) free(spare->bytes);
    }
}

/* New memory may get the old address, which a stale registration would show. Unpinning waits for every stream. */
static void register_anew(void) {
    struct spare *spare = &lane->spares[own_below(SPARES)];
    if (!spare->registered || spare->busy || spare->on_device || lane->stream_is_busy) return;
    CHECK_EQUAL(0, shmemx_buffer_unregister(spare->bytes));
    free(spare->bytes);
    spare->bytes = malloc(LARGE_SLOT);
    CHECK_EQUAL(0, shmemx_buffer_register(spare->bytes, LARGE_SLOT));
}

#endif
