/* many_contexts [crowded]: threads keep many contexts, and use each towards every PE. The program can still
 * open a quarter of its limit of files. With "crowded", PE 0 first opens all but a few that it may. */
#include "../support/usage.h"
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

enum { THREADS = 3, CONTEXTS = 8 };

static long arrived;

static void *use_contexts(void *options) {
    for (int i = 0; i < CONTEXTS; i++) {
        shmem_ctx_t context;
        CHECK_EQUAL(0, shmem_ctx_create((long)options, &context));
        for (int pe = 0; pe < npes; pe++) shmem_ctx_long_atomic_inc(context, &arrived, pe);
        shmem_ctx_quiet(context);
    }
    return NULL;
}

int main(int argc, char **argv) {
    struct rlimit limit;
    CHECK_EQUAL(0, getrlimit(RLIMIT_NOFILE, &limit));
    bool crowded = argc > 1 && strcmp(argv[1], "crowded") == 0;
    if (crowded && strcmp(getenv("OSHRUN_PE"), "0") == 0)
        for (int left = limit.rlim_cur - open_descriptors(); left > 128; left--) CHECK(dup(2) >= 0);
    begin_with_threads();
    const long options[THREADS] = {0, SHMEM_CTX_PRIVATE, SHMEM_CTX_SERIALIZED};
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        CHECK_EQUAL(0, pthread_create(&threads[i], NULL, use_contexts, (void *)options[i]));
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    shmem_barrier_all();
    CHECK_EQUAL(THREADS * CONTEXTS * npes, arrived);
    CHECK(crowded || (rlim_t)open_descriptors() < limit.rlim_cur * 3 / 4);
    return finish();
}
