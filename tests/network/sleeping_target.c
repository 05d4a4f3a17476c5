/* Prints in how many ms, at the median, a PE that sleeps outside the library answers an atomic. */
#include "../support/check.h"
#include <time.h>

enum { ROUNDS = 9 };

static long counter;

static long now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static int compare(const void *a, const void *b) { return *(const long *)a - *(const long *)b; }

int main(void) {
    begin();
    long waits[ROUNDS];
    for (int round = 0; me == 0 && round < ROUNDS; round++) {
        nap_ms(20);
        long start = now_ms();
        CHECK_EQUAL(round, shmem_long_atomic_fetch_inc(&counter, 1));
        waits[round] = now_ms() - start;
    }
    while (me == 1 && __atomic_load_n(&counter, __ATOMIC_RELAXED) < ROUNDS) nap_ms(5);
    if (me == 0) {
        qsort(waits, ROUNDS, sizeof *waits, compare);
        printf("%ld\n", waits[ROUNDS / 2]);
    }
    shmem_finalize();
    return 0;
}
