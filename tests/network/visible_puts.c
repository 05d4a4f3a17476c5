/* One quiet must make puts visible in several registered ranges, whichever of them was written last.
 * Prints PE 0's counts; its only gets are those of flushes. Needs rdma_shim.c. */
#include "../support/usage.h"

enum { WORDS = 2048, ROUNDS = 10 };

static long in_static[WORDS], source[WORDS], flag;

int main(void) {
    begin();
    long *in_heap = NEW(long, WORDS);
    long *dests[] = {in_static, in_heap};
    for (long round = 1; round <= ROUNDS; round++) {
        if (me == 0) {
            source[WORDS - 1] = round;
            for (int i = 0; i < 4; i++) shmem_long_put(dests[(round + i) % 2], source, WORDS, 1);
            shmem_quiet();
            shmem_long_atomic_set(&flag, round, 1);
        } else {
            shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
            CHECK_EQUAL(round, in_static[WORDS - 1]);
            CHECK_EQUAL(round, in_heap[WORDS - 1]);
        }
        shmem_barrier_all();
    }
    const char *names[] = {"puts", "gets", "emulated transfers", "workers with send events", "UD time-out"};
    for (size_t i = 0; me == 0 && i < LENGTH(names); i++) printf("%s = %ld\n", names[i], ucx_count(names[i]));
    shmem_finalize();
    return 0;
}
