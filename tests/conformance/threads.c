/* SHMEM_THREAD_MULTIPLE: threads that share and own contexts, run collectives on different teams,
 * split different parents at once, and block without stalling each other. */
#include "../support/check.h"
#include <pthread.h>

enum { THREADS = 3, ROUNDS = 10 };

static shmem_team_t parents[THREADS];
static shmem_ctx_t shared_ctx;
static long tally, inbox[THREADS], locks[THREADS], guarded[THREADS];

static void in_threads(const char *name, void *(*body)(void *)) {
    pthread_t threads[THREADS];
    subject = name;
    shmem_barrier_all();
    for (intptr_t t = 0; t < THREADS; t++) CHECK_EQUAL(0, pthread_create(&threads[t], NULL, body, (void *)t));
    for (int t = 0; t < THREADS; t++) CHECK_EQUAL(0, pthread_join(threads[t], NULL));
    shmem_ctx_quiet(shared_ctx);
    shmem_barrier_all();
}

static void *use_contexts(void *argument) {
    int t = (intptr_t)argument, level = -1;
    shmem_ctx_t own;
    shmem_query_thread(&level);
    CHECK_EQUAL(SHMEM_THREAD_MULTIPLE, level);
    CHECK_EQUAL(0, shmem_ctx_create(SHMEM_CTX_PRIVATE, &own));
    const shmem_ctx_t contexts[] = {own, shared_ctx, SHMEM_CTX_DEFAULT};
    for (int i = 0; i < rounds(30); i++) {
        shmem_ctx_t ctx = contexts[i % 3];
        for (int add = 0; add < 10; add++) shmem_ctx_long_atomic_inc(ctx, &tally, next);
        shmem_ctx_long_p(ctx, &inbox[t], wide(t, i), next);
        shmem_ctx_quiet(ctx);
        CHECK_EQUAL(wide(t, i), shmem_ctx_long_g(contexts[(i + 1) % 3], &inbox[t], next));
    }
    shmem_ctx_destroy(own);
    return NULL;
}

static void check_sum(shmem_team_t team, long *dest, long *source, long weight) {
    long size = shmem_team_n_pes(team);
    *source = weight * (shmem_team_my_pe(team) + 1);
    CHECK_EQUAL(0, shmem_long_sum_reduce(team, dest, source, 1));
    CHECK_EQUAL(weight * size * (size + 1) / 2, *dest);
}

/* Threads start in a different order on each PE, so nothing may match calls across teams. */
static void *use_teams(void *argument) {
    static long sums[THREADS][ROUNDS][2], sources[THREADS];
    int t = (intptr_t)argument;
    nap_ms((me + t) % THREADS * 2);
    for (int round = 0; round < rounds(ROUNDS); round++) {
        check_sum(parents[t], &sums[t][round][0], &sources[t], 1000 * t + round + 1);
        shmem_team_t child = split(parents[t], npes - 1, -1, npes - (round + t) % npes);
        if (child != SHMEM_TEAM_INVALID) check_sum(child, &sums[t][round][1], &sources[t], -1000 * t - round - 1);
        shmem_team_destroy(child);
    }
    return NULL;
}

static void *use_locks(void *argument) {
    int t = (intptr_t)argument;
    for (int round = 0; round < rounds(ROUNDS); round++) {
        shmem_set_lock(&locks[t]);
        shmem_long_p(&guarded[t], shmem_long_g(&guarded[t], 0) + 1, 0);
        shmem_clear_lock(&locks[t]);
    }
    return NULL;
}

/* Thread 0 sits in a heap call and thread 1 in a wait, and only thread 2's work lets them out. */
static void *block_each_other(void *argument) {
    static long from_sibling, from_neighbour;
    switch ((intptr_t)argument) {
    case 0:
        if (me == 0) shmem_long_wait_until(&from_neighbour, SHMEM_CMP_NE, 0);
        shmem_free(NEW(long, 1));
        break;
    case 1:
        shmem_long_wait_until(&from_sibling, SHMEM_CMP_NE, 0);
        CHECK_EQUAL(7, from_sibling);
        break;
    default:
        nap_ms(10);
        shmem_team_destroy(split(parents[0], 0, 1, npes));
        shmem_long_atomic_set(&from_sibling, 7, me);
        shmem_long_atomic_set(&from_neighbour, 1, next);
        shmem_quiet();
    }
    return NULL;
}

int main(void) {
    int provided = -1;
    CHECK_EQUAL(0, shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided));
    learn_job();
    CHECK_EQUAL(SHMEM_THREAD_MULTIPLE, provided);
    CHECK_EQUAL(0, shmem_ctx_create(0, &shared_ctx));
    for (int t = 0; t < THREADS; t++) parents[t] = split(SHMEM_TEAM_WORLD, t % 2 * (npes - 1), 1 - t % 2 * 2, npes);

    in_threads("contexts", use_contexts);
    CHECK_EQUAL(THREADS * rounds(30) * 10, tally);
    in_threads("teams", use_teams);
    in_threads("locks", use_locks);
    for (int t = 0; t < THREADS; t++) CHECK_EQUAL(me == 0 ? npes * rounds(ROUNDS) : 0, guarded[t]);
    in_threads("blocking", block_each_other);
    return finish();
}
