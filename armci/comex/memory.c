/* Collective allocation. Each block is symmetric, so a rank names every member's by its own address. */
#include "internal.h"
#include <stdint.h>

/* A group's blocks, newest first. */
struct block {
    struct block *older;
    void *address;
    size_t asked; /* By this rank. The block has the largest size that any member asked for. */
    long serial;  /* From 1, and equal on all members. */
};

enum { CACHE_LINE = 64 };

int cx_create_block(const char *call, void **addresses, size_t bytes, comex_group_t handle, size_t *reserved) {
    struct group *group = cx_own_group(call, handle);
    if (!group) return COMEX_FAILURE;
    /* An empty block has an address too, by which it is freed. */
    uint64_t largest[2] = {bytes ? bytes : 1, addresses == NULL};
    MPI_Allreduce(MPI_IN_PLACE, largest, 2, MPI_UINT64_T, MPI_MAX, group->comm);
    if (largest[1]) return cx_refuse(call, "ptr_arr is NULL on a member; pass an array with an entry for each");

    void *address = cx_allocate(group, largest[0]);
    for (int rank = 0; rank < group->size; rank++) addresses[rank] = address;
    if (!address)
        return cx_refuse(call, "no room for %zu bytes on each member; free blocks, or raise "
                               "SHMEM_SYMMETRIC_SIZE if it is set", (size_t)largest[0]);
    struct block *block = cx_zeroed(1, sizeof *block);
    *block = (struct block){group->blocks, address, bytes, ++group->allocations};
    group->blocks = block;
    *reserved = largest[0];
    return COMEX_SUCCESS;
}

static void release(struct group *group, struct block **link) {
    struct block *block = *link;
    cx_release(group, block->address);
    *link = block->older;
    free(block);
}

void cx_free_blocks(struct group *group) {
    while (group->blocks) release(group, &group->blocks);
}

int cx_free_block(const char *call, void *address, comex_group_t handle) {
    struct group *group = cx_own_group(call, handle);
    if (!group) return COMEX_FAILURE;

    /* A member that passes NULL learns from the others which block is meant. */
    const struct block *named = group->blocks;
    while (named && named->address != address) named = named->older;
    long serial = named ? named->serial : 0, largest[2] = {serial, -serial};
    MPI_Allreduce(MPI_IN_PLACE, largest, 2, MPI_LONG, MPI_MAX, group->comm);
    struct block **link = &group->blocks;
    while (*link && (*link)->serial != largest[0]) link = &(*link)->older;

    int agrees = address ? named && named == *link : !*link || (*link)->asked == 0;
    bool all_named_it = largest[0] > 0 && largest[0] == -largest[1];
    if (!all_named_it) MPI_Allreduce(MPI_IN_PLACE, &agrees, 1, MPI_INT, MPI_LAND, group->comm);
    if (!agrees)
        return cx_refuse(call, "the members do not name one live block of group %d (here %p); each passes its own "
                               "address from the same allocation", handle, address);
    if (*link) release(group, link);
    return COMEX_SUCCESS;
}

int comex_malloc(void **ptr_arr, size_t bytes, comex_group_t group) {
    return cx_create_block(__func__, ptr_arr, bytes, group, &(size_t){0});
}

int comex_malloc_mem_dev(void **ptr_arr, size_t bytes, comex_group_t group, const char *device) {
    (void)device;
    return cx_create_block(__func__, ptr_arr, bytes, group, &(size_t){0});
}

int comex_free(void *ptr, comex_group_t group) { return cx_free_block(__func__, ptr, group); }

int comex_free_dev(void *ptr, comex_group_t group) { return cx_free_block(__func__, ptr, group); }

void *comex_malloc_local(size_t bytes) {
    size_t lines = bytes / CACHE_LINE + 1;
    return lines > SIZE_MAX / CACHE_LINE ? NULL : aligned_alloc(CACHE_LINE, lines * CACHE_LINE);
}

int comex_free_local(void *ptr) {
    free(ptr);
    return COMEX_SUCCESS;
}
