/* busy_at_exit WHAT: the last PE calls shmem_global_exit(5) while threads on every PE are busy with WHAT.
 * Each PE has output in its buffer. */
#include "../support/check.h"
#include <pthread.h>
#include <unistd.h>

static long counter;
static char block[256 * KIB], copy[sizeof block];

static void *connect_again(void *unused) {
    shmem_ctx_t context;
    while (shmem_ctx_create(0, &context) == 0)
        for (int pe = 0; pe < npes; pe++) shmem_ctx_long_atomic_fetch_inc(context, &counter, pe);
    return unused;
}

static void *stream(void *unused) {
    for (int pe = 0;; pe = (pe + 1) % npes) {
        shmem_getmem_nbi(copy, block, sizeof block, pe);
        for (int i = 0; i < 1000; i++) shmem_long_atomic_inc(&counter, pe);
    }
    return unused;
}

int main(int argc, char **argv) {
    pthread_t thread;
    begin_with_threads();
    printf("unflushed ");
    shmem_barrier_all();
    void *(*work)(void *) = argc > 1 && strcmp(argv[1], "connecting") == 0 ? connect_again : stream;
    for (int i = 0; i < 2; i++) CHECK_EQUAL(0, pthread_create(&thread, NULL, work, NULL));
    nap_ms(20);
    if (me == npes - 1) shmem_global_exit(5);
    pause();
}
