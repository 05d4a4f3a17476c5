/* Included ahead of a program, it gives the hint to each of its zeroed blocks. */
#include <shmem.h>
#include <string.h>

static inline void *calloc_with_hint(size_t count, size_t size) {
    void *block = shmem_malloc_with_hints(count * size, SHMEM_MALLOC_ATOMICS_REMOTE);
    if (block != NULL) memset(block, 0, count * size);
    shmem_barrier_all();
    return block;
}

#define shmem_calloc calloc_with_hint
