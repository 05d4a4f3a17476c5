/* float_environment traps|flags: the program's traps, flags and rounding last through every kind of call,
 * in the main thread and in one that makes its first connections. */
#define _GNU_SOURCE
#include "../support/check.h"
#include <fenv.h>
#include <pthread.h>

enum { MOST = 1 << 17 };

static int traps, flags;
static long *mine, *theirs, word;

#define KEEPS_ENVIRONMENT(call)                                                                    \
    do {                                                                                           \
        call;                                                                                      \
        int traps_now = fegetexcept(), flags_now = fetestexcept(FE_ALL_EXCEPT);                    \
        subject = #call;                                                                           \
        CHECK_EQUAL(flags, flags_now);                                                             \
        CHECK_EQUAL(traps, traps_now);                                                             \
        CHECK_EQUAL(FE_UPWARD, fegetround());                                                      \
    } while (0)

static void *transfer(void *unused) {
    shmem_ctx_t context;
    KEEPS_ENVIRONMENT(CHECK_EQUAL(0, shmem_ctx_create(0, &context)));
    for (int count = 1; count <= MOST; count *= 7) {
        KEEPS_ENVIRONMENT(shmem_ctx_long_put(context, theirs, mine, count, next));
        KEEPS_ENVIRONMENT(shmem_ctx_quiet(context));
        KEEPS_ENVIRONMENT(shmem_long_get(mine, theirs, count, next));
        KEEPS_ENVIRONMENT(shmem_long_atomic_fetch_inc(&word, previous));
    }
    KEEPS_ENVIRONMENT(shmem_ctx_destroy(context));
    return unused;
}

int main(int argc, char **argv) {
    int provided;
    pthread_t thread;
    fesetround(FE_UPWARD);
    feclearexcept(FE_ALL_EXCEPT);
    /* Not every processor can trap. */
    if (argc > 1 && strcmp(argv[1], "traps") == 0) feenableexcept(FE_ALL_EXCEPT);
    else feraiseexcept(FE_DIVBYZERO | FE_UNDERFLOW);
    traps = fegetexcept(), flags = fetestexcept(FE_ALL_EXCEPT);
    KEEPS_ENVIRONMENT(shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided));
    learn_job();
    KEEPS_ENVIRONMENT(mine = NEW(long, MOST));
    KEEPS_ENVIRONMENT(theirs = NEW(long, MOST));
    transfer(NULL);
    CHECK_EQUAL(0, pthread_create(&thread, NULL, transfer, NULL));
    pthread_join(thread, NULL);
    /* The others wait for long, and the progress thread serves them. */
    if (me == 0) nap_ms(300);
    KEEPS_ENVIRONMENT(shmem_barrier_all());
    KEEPS_ENVIRONMENT(shmem_long_max_reduce(SHMEM_TEAM_WORLD, theirs, mine, MOST));
    KEEPS_ENVIRONMENT(shmem_free(theirs));
    KEEPS_ENVIRONMENT(shmem_finalize());
    return passed();
}
