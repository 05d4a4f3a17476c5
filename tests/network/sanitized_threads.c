/* For ThreadSanitizer: threads share the default context and have their own, and serve each other's peers.
 * With the argument "race", two of them also race on a variable of the program's. */
#include "../support/check.h"
#include <pthread.h>

enum { THREADS = 3, WORDS = 6000 };

static long inbox[THREADS][WORDS], flags[THREADS], sums[THREADS][2], counter, unguarded;
static shmem_team_t teams[THREADS];
static bool races;

static void *work(void *argument) {
    long t = (long)argument, round = 0, data[WORDS];
    for (int count = 1; count <= WORDS; count *= 8) {
        shmem_ctx_t own;
        CHECK_EQUAL(0, shmem_ctx_create(0, &own));
        shmem_ctx_t context = ++round % 2 ? own : SHMEM_CTX_DEFAULT;
        for (int i = 0; i < count; i++) data[i] = round;
        for (int i = 0; i < 3; i++) shmem_ctx_long_put(context, inbox[t], data, count, next);
        shmem_ctx_fence(context);
        shmem_ctx_long_atomic_set(context, &flags[t], round, next);
        shmem_long_wait_until(&flags[t], SHMEM_CMP_EQ, round);
        CHECK_EQUAL(round, inbox[t][count - 1]);
        shmem_ctx_long_get(context, data, inbox[t], count, next);
        CHECK_EQUAL(round, data[count - 1]);
        shmem_long_atomic_fetch_inc(&counter, previous);
        shmem_ctx_destroy(own);
        sums[t][0] = round;
        shmem_long_sum_reduce(teams[t], &sums[t][1], &sums[t][0], 1);
        CHECK_EQUAL(round * npes, sums[t][1]);
    }
    if (races) unguarded++;
    return NULL;
}

int main(int argc, char **argv) {
    pthread_t threads[THREADS];
    begin_with_threads();
    races = argc > 1 && strcmp(argv[1], "race") == 0;
    for (long t = 0; t < THREADS; t++) teams[t] = split(SHMEM_TEAM_WORLD, 0, 1, npes);
    for (long t = 0; t < THREADS; t++) CHECK_EQUAL(0, pthread_create(&threads[t], NULL, work, (void *)t));
    for (long t = 0; t < THREADS; t++) pthread_join(threads[t], NULL);
    return finish();
}
