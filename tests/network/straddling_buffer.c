/* Prints what a put and a get register beyond the heap, when their local buffer crosses the edges of its
 * chunks at other places than the remote one. Needs rdma_shim.c. */
#include "../support/usage.h"

int main(void) {
    begin();
    const size_t size = 48 * MIB, shift = 5 * MIB;
    char *block = shmem_malloc(size + shift);
    CHECK(block != NULL);
    shmem_char_g(block, !me);
    shmem_barrier_all();
    if (me == 0) {
        long before = ucx_count("registered bytes");
        block[shift + size - 1] = 7;
        shmem_putmem(block, block + shift, size, 1);
        shmem_quiet();
        block[shift + size - 1] = 0;
        shmem_getmem(block + shift, block, size, 1);
        CHECK_EQUAL(7, block[shift + size - 1]);
        printf("bytes = %ld\n", ucx_count("registered bytes") - before);
        printf("handles = %ld\n", ucx_count("transfers with a handle"));
    }
    shmem_finalize();
    return 0;
}
