/* Allocation. A neighbour's block is given as its mapping here, which ax_symmetric turns back. */
#include "shared.h"

static const ARMCI_Group WORLD = COMEX_GROUP_WORLD;

static void cover(uintptr_t block, size_t bytes) {
    uintptr_t low = block, high = block + bytes;
    if (ax_node.span > 0 && ax_node.low < low) low = ax_node.low;
    if (ax_node.low + ax_node.span > high) high = ax_node.low + ax_node.span;
    ax_node.low = low;
    ax_node.span = high - low;
}

static int allocate(const char *call, void **ptr_arr, armci_size_t bytes, const ARMCI_Group *group) {
    const struct group *members = ax_own_group(call, group);
    REQUIRE_POINTER(call, ptr_arr);
    if (bytes < 0) FAIL(call, "bytes is %ld; use 0 or more", bytes);
    size_t reserved;
    if (cx_create_block(call, ptr_arr, (size_t)bytes, *group, &reserved) != COMEX_SUCCESS) return 1;
    uintptr_t block = (uintptr_t)ptr_arr[members->rank];
    cover(block, reserved);
    for (int rank = 0; rank < members->size; rank++) {
        int pe = members->pes[rank];
        if (ax_is_on_node(pe)) ptr_arr[rank] = (void *)(block + ax_node.distance[pe - ax_node.first]);
    }
    return 0;
}

ENTRY(int, ARMCI_Malloc, void *ptr_arr[], armci_size_t bytes) { return allocate(CALL, ptr_arr, bytes, &WORLD); }

ENTRY(int, ARMCI_Malloc_group, void *ptr_arr[], armci_size_t bytes, ARMCI_Group *group) {
    return allocate(CALL, ptr_arr, bytes, group);
}

ENTRY(int, ARMCI_Malloc_memdev, void *ptr_arr[], armci_size_t bytes, const char *device) {
    (void)device;
    return allocate(CALL, ptr_arr, bytes, &WORLD);
}

ENTRY(int, ARMCI_Malloc_group_memdev, void *ptr_arr[], armci_size_t bytes, ARMCI_Group *group, const char *device) {
    (void)device;
    return allocate(CALL, ptr_arr, bytes, group);
}

ENTRY(int, ARMCI_Free, void *ptr) { return must(cx_free_block(CALL, ptr, WORLD)); }

ENTRY(int, ARMCI_Free_memdev, void *ptr) { return must(cx_free_block(CALL, ptr, WORLD)); }

ENTRY(int, ARMCI_Free_group, void *ptr, ARMCI_Group *group) {
    REQUIRE_POINTER(CALL, group);
    return must(cx_free_block(CALL, ptr, *group));
}

ENTRY(void *, ARMCI_Malloc_local, armci_size_t bytes) {
    if (bytes < 0) FAIL(CALL, "bytes is %ld; use 0 or more", bytes);
    return comex_malloc_local((size_t)bytes);
}

ENTRY(int, ARMCI_Free_local, void *ptr) { return comex_free_local(ptr); }

ENTRY(int, ARMCI_Uses_shm, void) { return 1; }

ENTRY(int, ARMCI_Uses_shm_grp, ARMCI_Group *group) {
    (void)group;
    return 1;
}

ENTRY(void, ARMCI_Set_shm_limit, unsigned long shmemlimit) { (void)shmemlimit; }

#define UNSUPPORTED(...) \
    ((void)(__VA_ARGS__), FAIL(CALL, "memory that one rank allocates alone is not supported; use ARMCI_Malloc"))

ENTRY(void, ARMCI_Memget, size_t bytes, armci_meminfo_t *meminfo, int memflg) {
    UNSUPPORTED((void)bytes, (void)meminfo, memflg);
}
ENTRY(void *, ARMCI_Memat, armci_meminfo_t *meminfo, long offset) { UNSUPPORTED((void)meminfo, offset); }
ENTRY(void, ARMCI_Memdt, armci_meminfo_t *meminfo, long offset) { UNSUPPORTED((void)meminfo, offset); }
ENTRY(void, ARMCI_Memctl, armci_meminfo_t *meminfo) { UNSUPPORTED(meminfo); }
