/* Mistakes around init, finalize and thread levels. Without an argument it makes none. */
#include <pthread.h>
#include <shmem.h>
#include <string.h>
#include <unistd.h>

static long flag;

static void *finalize(void *unused) {
    shmem_finalize(); /* @foreign_finalize */
    return unused;
}

static void *await_flag(void *unused) {
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1); /* @thread_call */
    return unused;
}

int main(int argc, char **argv) {
#define IS(mistake) (argc > 1 && strcmp(argv[1], mistake) == 0)
    int provided;
    pthread_t thread;
    if (IS("before_init")) shmem_barrier_all(); /* @early */
    shmem_init_thread(IS("funneled") ? SHMEM_THREAD_FUNNELED : IS("serialized") ? SHMEM_THREAD_SERIALIZED : SHMEM_THREAD_MULTIPLE,
                      &provided);
    pthread_create(&thread, NULL, await_flag, NULL);
    usleep(IS("serialized") ? 500000 : 0);
    shmem_long_atomic_set(&flag, 1, shmem_my_pe());
    pthread_join(thread, NULL);

    if (IS("no_finalize")) return 0;
    if (IS("foreign_finalize")) return pthread_create(&thread, NULL, finalize, NULL) || pthread_join(thread, NULL);
    shmem_finalize();
    if (IS("after_finalize")) shmem_long_p(&flag, 1, 0); /* @late */
    if (IS("spare_finalize")) shmem_finalize();          /* @spare */
    return 0;
}
