/* A heap that grows, shrinks and grows again. A transport may register it piece by piece, so
 * transfers cross the likely seams, and reach addresses that were released and mapped anew. */
#include "../support/pattern.h"

enum { WINDOW = 4096 };

static int generation;

/* Every PE writes, reads and adds across each multiple of 16 MiB in the next PE's block. */
static void cross_seams(char *block, size_t bytes) {
    const size_t step = 16 * MIB, first = step - ((uintptr_t)block + WINDOW) % step + WINDOW / 2;
    char window[WINDOW];
    for (size_t at = first; at + WINDOW <= bytes; at += step) {
        write_pattern(window, WINDOW, me + generation, at);
        shmem_putmem(block + at, window, WINDOW, next);
    }
    shmem_barrier_all();
    for (size_t at = first; at + WINDOW <= bytes; at += step) {
        CHECK(holds_pattern(block + at, WINDOW, previous + generation, at));
        shmem_getmem(window, block + at, WINDOW, next);
        CHECK(holds_pattern(window, WINDOW, me + generation, at));
        long strided[2], want[2];
        shmem_long_iget(strided, (long *)(block + at), 1, WINDOW / 8 - 1, 2, next);
        memcpy(&want[0], window, 8);
        memcpy(&want[1], window + WINDOW - 8, 8);
        CHECK(memcmp(strided, want, sizeof want) == 0);
    }
    long *last = (long *)(block + bytes) - 1;
    shmem_barrier_all();
    *last = generation;
    shmem_barrier_all();
    CHECK_EQUAL(generation, shmem_long_atomic_fetch_add(last, 5, next));
    shmem_barrier_all();
    CHECK_EQUAL(generation + 5, *last);
}

/* One pair moves the whole block in a single call each way. */
static void move_whole(char *block, size_t bytes) {
    shmem_barrier_all();
    if (me == 0) {
        write_pattern(block, bytes, generation, 0);
        shmem_putmem(block, block, npes > 1 ? bytes : 0, npes - 1);
    }
    shmem_barrier_all();
    if (me == npes - 1) CHECK(holds_pattern(block, bytes, generation, 0));
    if (me == 0 && npes > 1) {
        memset(block, GAP, bytes);
        shmem_getmem(block, block, bytes, npes - 1);
        CHECK(holds_pattern(block, bytes, generation, 0));
    }
}

static char *grow(const char *name, size_t bytes) {
    char *block = shmem_malloc(bytes);
    subject = name;
    generation++;
    CHECK(block != NULL);
    cross_seams(block, bytes);
    return block;
}

int main(void) {
    begin();
    long *survivor = NEW(long, 1);
    *survivor = wide(me, 0);

    char *first = grow("first growth", 70 * MIB), *second = grow("second growth", 40 * MIB);
    shmem_free(first);
    generation++;
    cross_seams(second, 40 * MIB);
    shmem_free(second);

    char *again = grow("growth after release", 68 * MIB);
    if (!small) move_whole(again, 68 * MIB);
    subject = "growth by realloc";
    again = shmem_realloc(again, 140 * MIB);
    CHECK(again != NULL);
    generation++;
    cross_seams(again, 140 * MIB);
    shmem_free(again);

    CHECK_EQUAL(wide(next, 0), shmem_long_g(survivor, next));
    return finish();
}
