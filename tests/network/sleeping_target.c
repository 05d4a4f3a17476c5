/* Prints in how many ms, at the median, a PE that sleeps outside the library answers an atomic. */
#include "../support/check.h"
#include "timing.h"

enum { ROUNDS = 9 };

static long counter;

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
    if (me == 0) printf("%ld\n", median(waits, ROUNDS));
    shmem_finalize();
    return 0;
}
