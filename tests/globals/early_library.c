/* A library whose constructor starts a thread and registers a fork handler, as a BLAS's does. Its
 * variables end up among the executable's once that names them. */
#include <pthread.h>
#include <unistd.h>

volatile long *early_counter;
int early_pending = 5;

static void in_child(void) { early_pending = 0, ++*early_counter; }

static void *idle(void *unused) {
    pause();
    return unused;
}

__attribute__((constructor)) static void start(void) {
    pthread_t thread;
    pthread_atfork(NULL, NULL, in_child);
    pthread_create(&thread, NULL, idle, NULL);
}
