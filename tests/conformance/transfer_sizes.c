/* Puts and gets at sizes on both sides of each likely change of protocol, at odd addresses, to
 * heap and static memory, on the next PE and on the caller. */
#include "../support/pattern.h"

#define LARGEST (3 * MIB + 5)
#define ROOM (LARGEST + 16)

static _Alignas(16) unsigned char static_buffer[ROOM];
static unsigned char *local;

static bool holds_framed(const unsigned char *at, size_t bytes, size_t seed) {
    return at[-1] == GAP && holds_pattern(at, bytes, seed, 0) && at[bytes] == GAP;
}

static void test_contiguous(unsigned char *buffer, size_t bytes, bool blocking, int to, int from) {
    unsigned char *remote = buffer + 1 + bytes % 7, *own = local + 1 + bytes % 5;
    memset(remote - 1, GAP, bytes + 2);
    write_pattern(own, bytes, me + bytes, 0);
    shmem_barrier_all();
    (blocking ? shmem_putmem : shmem_putmem_nbi)(remote, own, bytes, to);
    if (!blocking) shmem_quiet();
    memset(own - 1, GAP, bytes + 2);
    shmem_barrier_all();
    CHECK(holds_framed(remote, bytes, from + bytes));
    (blocking ? shmem_getmem : shmem_getmem_nbi)(own, remote, bytes, to);
    if (!blocking) shmem_quiet();
    CHECK(holds_framed(own, bytes, me + bytes));
    shmem_barrier_all();
}

static void test_blocked(unsigned char *buffer, size_t block, size_t blocks) {
    size_t remote_stride = block + 2, own_stride = block + 1;
    uint32_t *remote = (uint32_t *)buffer, *own = (uint32_t *)local;
    subject = "strided";
    memset(remote, GAP, 4 * remote_stride * blocks);
    write_pattern(own, 4 * own_stride * blocks, me, 0);
    shmem_barrier_all();
    if (block == 1)
        shmem_iput32(remote, own, remote_stride, own_stride, blocks, next);
    else
        shmem_ibput32(remote, own, remote_stride, own_stride, block, blocks, next);
    memset(own, GAP, 4 * own_stride * blocks);
    shmem_barrier_all();
    if (block == 1)
        shmem_iget32(own, remote, own_stride, remote_stride, blocks, next);
    else
        shmem_ibget32(own, remote, own_stride, remote_stride, block, blocks, next);
    for (size_t b = 0; b < blocks; b++) {
        CHECK(holds_pattern(remote + b * remote_stride, 4 * block, previous, 4 * b * own_stride));
        CHECK(holds_only(remote + b * remote_stride + block, 8, GAP));
        CHECK(holds_pattern(own + b * own_stride, 4 * block, me, 4 * b * own_stride));
        CHECK(holds_only(own + b * own_stride + block, 4, GAP));
    }
    shmem_barrier_all();
}

/* More small operations than any batch or queue holds, with one quiet at the end. */
static void test_flood(long *words) {
    int count = small ? 600 : 20000, gets = rounds(500);
    long *fetched = (long *)local;
    subject = "flood";
    for (int i = 0; i < count; i++) shmem_long_p(&words[i], wide(me, i), next);
    shmem_barrier_all();
    for (int i = 0; i < count; i++) CHECK_EQUAL(wide(previous, i), words[i]);
    for (int i = 0; i < gets; i++) shmem_long_get_nbi(&fetched[i], &words[i], 1, next);
    shmem_quiet();
    for (int i = 0; i < gets; i++) CHECK_EQUAL(wide(me, i), fetched[i]);
    shmem_barrier_all();
}

int main(void) {
    begin();
    const size_t sizes[] = {0, 1, 2, 7, 8, 9, 16, 33, 247, 248, 249, 256, 1025, 8 * KIB - 1, 8 * KIB,
                            8 * KIB + 1, 64 * KIB - 1, 64 * KIB, 64 * KIB + 1, small ? 100 * KIB : LARGEST};
    unsigned char *buffers[] = {NEW(unsigned char, ROOM), static_buffer};
    local = malloc(ROOM);
    for (size_t s = 0; s < LENGTH(sizes); s++) {
        char name[32];
        snprintf(name, sizeof name, "%zu bytes", sizes[s]);
        subject = name;
        test_contiguous(buffers[s % 2], sizes[s], true, next, previous);
        test_contiguous(buffers[1 - s % 2], sizes[s], false, next, previous);
        if (s % 4 == 1) test_contiguous(buffers[s / 4 % 2], sizes[s], true, me, me);
    }
    for (int b = 0; b < 2; b++) {
        test_blocked(buffers[b], 1, small ? 70 : 5000);
        test_blocked(buffers[b], 63, small ? 5 : 300);
        test_blocked(buffers[b], 20000, small ? 2 : 5);
        test_flood((long *)buffers[b]);
    }
    free(local);
    return finish();
}
