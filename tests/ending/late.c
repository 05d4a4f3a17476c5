/* `late HOW`: the job is still at work after main has ended. */
#include "../support/check.h"
#include <pthread.h>

static const char *how;

static bool is(const char *name) { return strcmp(how, name) == 0; }

static void *work(void *finalizes) {
    static long arrived;
    nap_ms(me ? 0 : 700);
    shmem_long_atomic_inc(&arrived, (me + 1) % npes);
    shmem_barrier_all();
    CHECK_EQUAL(1, arrived);
    if (finalizes) shmem_finalize();
    passed();
    return NULL;
}

__attribute__((destructor)) static void destruct(void) {
    if (is("all_in_destructor")) begin();
    if (is("all_in_destructor") || is("end_in_destructor")) work(&how);
}

int main(int argc, char **argv) {
    pthread_t thread;
    how = argv[argc - 1];
    if (!is("all_in_destructor")) begin();
    if (strstr(how, "destructor")) return 0;
    pthread_create(&thread, NULL, work, is("thread_finalizes") ? &how : NULL);
    pthread_exit(NULL);
}
