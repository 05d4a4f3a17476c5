/* After some traffic, PE 0 sleeps and the others wait for it. Each prints its share of a CPU. */
#include "../support/check.h"
#include <pthread.h>

static long word;

static double seconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec + 1e-9 * time.tv_nsec;
}

/* Leaves out the start of the wait, in which a PE still spins. */
static void *measure(void *unused) {
    nap_ms(300);
    double wall = seconds(CLOCK_MONOTONIC), cpu = seconds(CLOCK_PROCESS_CPUTIME_ID);
    nap_ms(2000);
    printf("%d %f\n", me, (seconds(CLOCK_PROCESS_CPUTIME_ID) - cpu) / (seconds(CLOCK_MONOTONIC) - wall));
    return unused;
}

int main(void) {
    begin();
    shmem_ctx_t ctx;
    CHECK_EQUAL(0, shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx));
    shmem_barrier_all();
    shmem_ctx_long_atomic_inc(ctx, &word, next);
    shmem_long_atomic_inc(&word, next);
    pthread_t meter;
    CHECK_EQUAL(0, pthread_create(&meter, NULL, measure, NULL));
    if (me == 0) pthread_join(meter, NULL), nap_ms(200);
    shmem_barrier_all();
    if (me != 0) pthread_join(meter, NULL);
    CHECK_EQUAL(2, word);
    shmem_ctx_destroy(ctx);
    shmem_finalize();
}
