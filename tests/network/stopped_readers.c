/* Every other PE asks PE 0 for more than the sockets hold, and stops before it takes the answers.
 * PE 0 prints the KiB by which its peak memory grew. */
#include "../support/usage.h"
#include "../support/stopping.h"

enum { BYTES = 4000, GETS = 1000, MOST_PES = 64 };

static char table[BYTES], copies[GETS][BYTES];
static long pids[MOST_PES], asked;

int main(void) {
    begin();
    CHECK(npes <= MOST_PES);
    memset(table, me + 1, BYTES);
    shmem_long_atomic_swap(&pids[me], getpid(), 0);
    long before = status_field("VmHWM:");
    /* After the first, no PE needs to run for its part of a barrier to arrive. */
    shmem_barrier_all();
    shmem_barrier_all();
    if (me == 0) {
        shmem_long_wait_until(&asked, SHMEM_CMP_EQ, npes - 1);
        nap_ms(300);
        printf("%ld\n", status_field("VmHWM:") - before);
        for (int pe = 1; pe < npes; pe++) {
            await_stop(pids[pe]);
            CHECK_EQUAL(0, kill(pids[pe], SIGCONT));
        }
    } else {
        for (int i = 0; i < GETS; i++) shmem_getmem_nbi(copies[i], table, BYTES, 0);
        shmem_long_atomic_inc(&asked, 0);
        /* A wait that is over at once sends the batch, and takes no answer in. */
        shmem_long_wait_until(&asked, SHMEM_CMP_EQ, 0);
        raise(SIGSTOP);
        shmem_quiet();
        for (int i = 0; i < GETS; i++) CHECK(copies[i][0] == 1 && copies[i][BYTES - 1] == 1);
    }
    shmem_finalize();
}
