/* A program relies on the thread level that it is told, whatever it asked for. */
#include "cases.h"

#include <semaphore.h>

static long lock, flag, inside;
static sem_t turns[2];

static void *hold(void *unused) {
    shmem_set_lock(&lock);
    CHECK_EQUAL(0, inside++);
    nap_ms(100);
    inside--;
    shmem_clear_lock(&lock);
    return unused;
}

static void threads_share_a_lock(void) { in_threads(3, hold); }

/* Two threads hand work back and forth for longer than it takes to call a wait hopeless. */
static void *work_then_set(void *number) {
    long t = (long)number;
    for (int round = 0; round < 600; round++) {
        sem_wait(&turns[t]);
        nap_ms(1);
        sem_post(&turns[1 - t]);
    }
    if (t == 1) shmem_long_atomic_set(&flag, 1, me);
    return NULL;
}

static void *wait_or_work(void *number) {
    if ((long)number < 2) return work_then_set(number);
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    return NULL;
}

static void thread_ends_a_wait_after_peers_left(void) {
    sem_init(&turns[0], 0, 1);
    sem_init(&turns[1], 0, 0);
    if (me == 0) in_threads(3, wait_or_work);
}

static void *idle(void *unused) {
    sem_wait(&turns[0]);
    return unused;
}

static void start_idle_thread(void) {
    pthread_t thread;
    sem_init(&turns[0], 0, 0);
    pthread_create(&thread, NULL, idle, NULL);
}

static void lock_taken_twice(void) {
    start_idle_thread();
    for (int i = 0; me == 0 && i < 2; i++) shmem_set_lock(&lock);
}

static void wait_that_nobody_ends(void) {
    start_idle_thread();
    if (me == 0) shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
}

int main(int argc, char **argv) {
    const struct named_case cases[] = {CASE(threads_share_a_lock), CASE(thread_ends_a_wait_after_peers_left),
                                       CASE(lock_taken_twice), CASE(wait_that_nobody_ends)};
    int provided;
    bool nested = argc > 2 && strcmp(argv[2], "nested") == 0;
    if (nested) shmem_init();
    shmem_init_thread(SHMEM_THREAD_FUNNELED, &provided);
    if (nested) shmem_finalize();
    learn_job();
    CHECK_EQUAL(SHMEM_THREAD_MULTIPLE, provided);
    run_case(cases, LENGTH(cases), argv[1]);
    return finish();
}
