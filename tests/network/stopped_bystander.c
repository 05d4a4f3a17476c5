/* PE 0 completes bulk puts to PE 1, which is stopped, while PE 2, also stopped, owes it an answer
 * on the same worker. Needs rdma_shim.c. */
#include "../support/stopping.h"

enum { WORDS = 4096 };

static int process;

int main(void) {
    begin();
    process = getpid();
    long *data = NEW(long, WORDS), *back = NEW(long, WORDS);
    shmem_barrier_all();
    if (me == 0) {
        int pids[] = {shmem_int_g(&process, 1), shmem_int_g(&process, 2)};
        /* The first put fetches the key, which takes the target's CPU. */
        shmem_long_put(data, data, WORDS, 1);
        shmem_quiet();
        for (int i = 0; i < 2; i++) stop(pids[i]);
        shmem_long_atomic_inc(back, 2);
        data[WORDS - 1] = 5;
        shmem_long_put(data, data, WORDS, 1);
        shmem_pe_quiet((int[]){1}, 1);
        shmem_long_get(back, data, WORDS, 1);
        for (int i = 0; i < 2; i++) kill(pids[i], SIGCONT);
        CHECK_EQUAL(5, back[WORDS - 1]);
    }
    shmem_barrier_all();
    return finish();
}
