/* The card is opened for the first atomic that needs it, and closed by the end. */
#include "../support/check.h"
#include <dlfcn.h>

int main(void) {
    begin();
    void *library = dlopen(getenv("SHMEM_UCX_LIBRARY"), RTLD_NOW | RTLD_NOLOAD);
    CHECK(library != NULL);
    long (*count)(const char *) = (long (*)(const char *))dlsym(library, "card_count");
    long *plain = NEW(long, 1), *hinted = shmem_malloc_with_hints(sizeof(long), SHMEM_MALLOC_ATOMICS_REMOTE);
    *hinted = 0;
    shmem_long_atomic_fetch_inc(plain, next);
    shmem_barrier_all();
    CHECK_EQUAL(0, count("live devices"));
    shmem_barrier_all();
    for (long i = 0; i < 3; i++) CHECK_EQUAL(i, shmem_long_atomic_fetch_inc(hinted, next));
    shmem_barrier_all();
    CHECK_EQUAL(1, count("live registrations"));
    /* Its own to the next PE, and the far end of the previous PE's. */
    CHECK_EQUAL(2, count("live connections"));

    /* Loops of compare-swaps on one word take turns, and each learns the word's value from the last. */
    enum { FLIPS = 200 };
    long before = count("atomics");
    for (int i = 0; i < FLIPS; i++) shmem_int64_atomic_xor(hinted, wide(0, i), next);
    shmem_quiet();
    CHECK_EQUAL(FLIPS, count("atomics") - before);
    shmem_finalize();
    CHECK_EQUAL(0, count("live devices"));
    return passed();
}
