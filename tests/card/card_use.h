/* Tells what the card's double did for this PE. */
#ifndef CARD_USE_H
#define CARD_USE_H

#include "../support/check.h"
#include <dlfcn.h>

static inline long card_atomics(void) {
    static long (*count)(const char *);
    if (count == NULL) {
        void *library = dlopen(getenv("SHMEM_UCX_LIBRARY"), RTLD_NOW | RTLD_NOLOAD);
        CHECK(library != NULL);
        count = (long (*)(const char *))dlsym(library, "card_count");
        CHECK(count != NULL);
    }
    return count("atomics");
}

static inline bool uses_card(long *word, int pe) {
    long before = card_atomics();
    shmem_long_atomic_fetch_add(word, 0, pe);
    return card_atomics() > before;
}

static inline void *hinted_block(size_t size) {
    void *block = shmem_malloc_with_hints(size, SHMEM_MALLOC_ATOMICS_REMOTE);
    CHECK(block != NULL);
    memset(block, 0, size);
    shmem_barrier_all();
    return block;
}

#endif
