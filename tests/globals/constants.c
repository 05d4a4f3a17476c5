/* Constants that hold addresses differ between PEs, and every way to read one gives the owner's value. */
#include "common.h"

#define TEN(x) x, x, x, x, x, x, x, x, x, x
enum { COUNT = 10000 };

static long targets[2];
/* A library's address is relocated in every kind of executable. */
static const void *const table[COUNT] = {TEN(TEN(TEN(targets))), (void *)shmem_init, [COUNT - 1] = &targets[1]};
static unsigned long dest[COUNT], *all;

int main(void) {
    const unsigned long *words = (const void *)table;
    begin();
    unsigned long *copy = NEW(unsigned long, COUNT), *theirs = NEW(unsigned long, COUNT);
    all = NEW(unsigned long, 2 * COUNT * npes);
    memcpy(copy, table, sizeof table);
    shmem_barrier_all();
    shmem_getmem(theirs, copy, sizeof table, next);

    shmem_getmem(dest, table, sizeof table, next);
    CHECK(memcmp(dest, theirs, sizeof table) == 0);
    shmem_ulong_iget(dest, words, 1, 1000, 2, next);
    CHECK(dest[0] == theirs[0] && dest[1] == theirs[1000]);
    CHECK_EQUAL(theirs[COUNT - 1], shmem_ulong_g(&words[COUNT - 1], next));
    CHECK_EQUAL(theirs[1000], shmem_ulong_atomic_fetch(&words[1000], next));
    const unsigned long *direct = shmem_ptr(table, next);
    CHECK(direct == NULL || memcmp(direct, theirs, sizeof table) == 0);

    for (size_t count = 1; count <= COUNT; count *= 100) {
        shmem_barrier_all();
        shmem_ulong_broadcast(SHMEM_TEAM_WORLD, dest, words, count, npes - 1);
        shmem_ulong_broadcast(SHMEM_TEAM_WORLD, all, copy, count, npes - 1);
        CHECK(memcmp(dest, all, count * sizeof *dest) == 0);
        shmem_barrier_all();
        shmem_ulong_sum_reduce(SHMEM_TEAM_WORLD, dest, words, count);
        shmem_ulong_sum_reduce(SHMEM_TEAM_WORLD, all, copy, count);
        CHECK(memcmp(dest, all, count * sizeof *dest) == 0);
        shmem_barrier_all();
        shmem_ulong_sum_inscan(SHMEM_TEAM_WORLD, dest, words, count);
        shmem_ulong_sum_inscan(SHMEM_TEAM_WORLD, all, copy, count);
        CHECK(memcmp(dest, all, count * sizeof *dest) == 0);
    }
    return finish();
}
