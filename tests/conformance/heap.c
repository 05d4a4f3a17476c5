/* The allocation calls, their barriers and their failures. */
#include "../support/pattern.h"

static const size_t too_much = (size_t)1 << 56;

/* The block is usable on every PE as soon as the call returns on one. */
static void check_symmetric(char *block, size_t bytes) {
    CHECK(block != NULL);
    CHECK((uintptr_t)block % _Alignof(max_align_t) == 0);
    shmem_char_p(&block[bytes - 1], (char)(me % 100 + 1), next);
    shmem_barrier_all();
    CHECK_EQUAL(previous % 100 + 1, block[bytes - 1]);
}

static void test_blocks_are_apart(void) {
    const size_t sizes[] = {1, 3, 16, 17, 63, 65, 4095, 4097, 70000};
    char *blocks[LENGTH(sizes)];
    subject = "malloc";
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        const long hints[] = {0, SHMEM_MALLOC_ATOMICS_REMOTE, SHMEM_MALLOC_SIGNAL_REMOTE,
                              SHMEM_MALLOC_ATOMICS_REMOTE | SHMEM_MALLOC_SIGNAL_REMOTE};
        blocks[i] = i % 2 ? shmem_malloc_with_hints(sizes[i], hints[i / 2]) : shmem_malloc(sizes[i]);
        check_symmetric(blocks[i], sizes[i]);
        write_pattern(blocks[i], sizes[i], i, 0);
    }
    for (size_t step = 0; step < LENGTH(sizes); step++) {
        size_t i = step * 4 % LENGTH(sizes);
        CHECK(holds_pattern(blocks[i], sizes[i], i, 0));
        shmem_free(blocks[i]);
    }
}

static void test_alignment(void) {
    char *misaligner = shmem_malloc(1);
    subject = "align";
    for (size_t alignment = sizeof(void *); alignment <= 2 * MIB; alignment *= 8) {
        char *block = shmem_align(alignment, 24);
        CHECK(block != NULL && (uintptr_t)block % alignment == 0);
        if (alignment >= _Alignof(max_align_t)) check_symmetric(block, 24);
        shmem_free(block);
    }
    shmem_free(misaligner);
}

/* Zeroing comes before the barrier, so it cannot wipe a put from a PE that returned first. */
static void test_calloc(size_t bytes) {
    char *dirty = shmem_malloc(bytes);
    subject = "calloc";
    CHECK(dirty != NULL);
    memset(dirty, GAP, bytes);
    shmem_free(dirty);
    if (me == 0) nap_ms(2);
    char *block = shmem_calloc(bytes / 4, 4);
    check_symmetric(block, bytes);
    CHECK(holds_only(block, bytes - 1, 0));
    shmem_free(block);
}

static void test_realloc(void) {
    subject = "realloc";
    char *block = shmem_realloc(NULL, 100), *obstacle = shmem_malloc(100);
    check_symmetric(block, 100);
    write_pattern(block, 100, me, 0);
    block = shmem_realloc(block, 200000);
    check_symmetric(block, 200000);
    CHECK(holds_pattern(block, 100, me, 0));
    write_pattern(block, 200000, me, 0);
    block = shmem_realloc(block, 300000);
    check_symmetric(block, 300000);
    CHECK(holds_pattern(block, 200000, me, 0));

    CHECK(shmem_realloc(block, too_much) == NULL);
    CHECK(holds_pattern(block, 200000, me, 0));
    block = shmem_realloc(block, 50);
    check_symmetric(block, 50);
    CHECK(holds_pattern(block, 49, me, 0));
    CHECK(shmem_realloc(block, 0) == NULL);
    shmem_free(obstacle);
}

/* Allocation and release complete the default context's puts. */
static void test_implied_barriers(void) {
    static long inbox[2];
    subject = "implied barriers";
    if (me == 0) nap_ms(2);
    shmem_long_p(&inbox[0], wide(me, 0), next);
    void *block = shmem_malloc(8);
    CHECK_EQUAL(wide(previous, 0), inbox[0]);
    if (me == 0) nap_ms(2);
    shmem_long_p(&inbox[1], wide(me, 1), next);
    shmem_free(block);
    CHECK_EQUAL(wide(previous, 1), inbox[1]);
}

/* These have no barrier, so one PE can make them alone. */
static void test_empty_requests(void) {
    subject = "size 0";
    if (me != 0) return;
    CHECK(shmem_malloc(0) == NULL);
    CHECK(shmem_malloc_with_hints(0, 0) == NULL);
    CHECK(shmem_align(64, 0) == NULL);
    CHECK(shmem_calloc(0, 8) == NULL && shmem_calloc(8, 0) == NULL);
    shmem_free(NULL);
}

static void test_exhaustion(void) {
    subject = "exhaustion";
    CHECK(shmem_malloc(too_much) == NULL);
    CHECK(shmem_malloc(SIZE_MAX) == NULL);
    CHECK(shmem_align(4096, SIZE_MAX - 100) == NULL);
    CHECK(shmem_calloc(SIZE_MAX / 2 + 2, 2) == NULL);
    check_symmetric(shmem_malloc(8), 8);
}

int main(void) {
    begin();
    test_blocks_are_apart();
    test_empty_requests();
    test_alignment();
    test_calloc(64);
    test_calloc(small ? 20000 : 3 * MIB + 100);
    test_realloc();
    test_implied_barriers();
    test_exhaustion();
    return finish();
}
