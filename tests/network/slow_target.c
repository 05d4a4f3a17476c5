/* PE 0 sends far more than any buffer should hold to a PE 1 that takes nothing for a while.
 * Each PE prints the KiB by which its peak memory grew. */
#include "../support/usage.h"
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

enum { BYTES = 1024, WORDS = BYTES / sizeof(long), TIMES = 150000 };

static long source[WORDS], dest[WORDS], sum, target_pid;

static void *resume_target(void *unused) {
    nap_ms(1000);
    kill(target_pid, SIGCONT);
    return unused;
}

static void puts_to_a_stopped_process(void) {
    pthread_t resumer;
    if (me == 0) {
        target_pid = shmem_long_g(&target_pid, 1);
        CHECK(target_pid > 1 && kill(target_pid, SIGSTOP) == 0);
        CHECK_EQUAL(0, pthread_create(&resumer, NULL, resume_target, NULL));
        for (long i = 0; i < TIMES; i++) {
            shmem_long_put(dest, source, WORDS, 1);
            shmem_long_atomic_inc(&sum, 1);
        }
        pthread_join(resumer, NULL);
    }
    shmem_barrier_all();
    if (me == 1) CHECK_EQUAL(TIMES, sum);
}

static void broadcasts_to_a_sleeper(void) {
    if (me == 1) nap_ms(1000);
    for (long i = 0; i < TIMES / 2; i++) {
        source[0] = i;
        shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, WORDS, 0);
        CHECK_EQUAL(i, dest[0]);
    }
}

int main(int argc, char **argv) {
    begin();
    target_pid = getpid();
    shmem_barrier_all();
    long before = status_field("VmHWM:");
    argc > 1 && strcmp(argv[1], "broadcasts") == 0 ? broadcasts_to_a_sleeper() : puts_to_a_stopped_process();
    printf("%ld\n", status_field("VmHWM:") - before);
    shmem_finalize();
}
