/* Jobs that can never end, and twins that only take long. */
#include "cases.h"

static long flags[2], locks[2], psync[SHMEM_BARRIER_SYNC_SIZE] = {SHMEM_SYNC_VALUE};

/* Long enough for a verdict, were it not for what is still running. */
static void dawdle(void) { usleep(1200000); }

CASE(flag_never_set) {
    if (me == 1) shmem_long_wait_until(&flags[1], SHMEM_CMP_GE, 5); /* @flag */
    if (me == 2 && !wrong) {
        dawdle();
        shmem_long_atomic_set(&flags[1], 5, 1);
    }
    shmem_barrier_all(); /* @barrier */
}

CASE(locks_crossed) {
    int first = wrong && me == 1;
    if (me == 2) return shmem_barrier_all();
    if (!wrong) shmem_barrier_all();
    shmem_set_lock(&locks[first]);
    if (wrong) shmem_barrier_all();
    shmem_set_lock(&locks[!first]); /* @lock */
    shmem_clear_lock(&locks[0]);
    shmem_clear_lock(&locks[1]);
}

CASE(sets_differ) {
    if (me < 2) shmem_barrier(0, 0, 2 + (wrong && me == 1), psync); /* @set */
}

static void *await_flag(void *unused) {
    shmem_long_wait_until(&flags[0], SHMEM_CMP_NE, 0); /* @thread */
    return unused;
}

CASE(joining_a_waiting_thread) {
    if (me != 0) return;
    pthread_t thread = spawn(await_flag, NULL);
    if (!wrong) {
        dawdle();
        shmem_long_atomic_set(&flags[0], 1, 0);
    }
    pthread_join(thread, NULL);
}

CASE(one_pe_computes) {
    if (me == 2 && wrong) {
        dawdle();
        puts("the others wait");
        pause();
    }
    if (me == 1 && wrong) shmem_long_wait_until(&flags[1], SHMEM_CMP_GE, 5); /* @stuck */
    shmem_barrier_all();                                                     /* @late */
}
