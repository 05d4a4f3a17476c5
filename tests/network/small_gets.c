/* With RDMA, small gets and a short burst of small puts complete while their target is stopped. */
#include "../support/stopping.h"

enum { WORDS = 200, PUTS = 8 };

static long process;

int main(void) {
    begin();
    long *words = NEW(long, WORDS), copy[WORDS] = {0};
    for (int i = 0; i < WORDS; i++) words[i] = 100 + i;
    process = getpid();
    shmem_barrier_all();
    if (me == 0) {
        /* The first use of a range fetches its key, which takes the target's CPU. */
        CHECK_EQUAL(100, shmem_long_g(words, 1));
        long target = shmem_long_g(&process, 1);
        stop(target);
        for (int i = 0; i < PUTS; i++) shmem_long_p(&words[i], -i, 1);
        shmem_quiet();
        for (int i = 0; i < WORDS; i++) shmem_long_get_nbi(&copy[i], &words[i], 1, 1);
        shmem_quiet();
        /* This one does wait for the target, but holds up no get of other words. */
        shmem_long_atomic_inc(&words[WORDS - 1], 1);
        CHECK_EQUAL(100 + PUTS, shmem_long_g(&words[PUTS], 1));
        CHECK_EQUAL(0, kill(target, SIGCONT));
        for (int i = 0; i < WORDS; i++) CHECK_EQUAL(i < PUTS ? -i : 100 + i, copy[i]);
    }
    shmem_barrier_all();
    return finish();
}
