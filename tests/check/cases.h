/* Runs the cases of a file: `PROGRAM CASE` makes that case's mistake, and `PROGRAM` alone runs every
 * corrected twin. A comment such as `@put` names its line for the test. They need three PEs. */
#include <pthread.h>
#include <shmemx.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WORLD SHMEM_TEAM_WORLD

static int me, wrong;
static struct {
    const char *title;
    void (*run)(void);
} cases[100];
static int n_cases;

#define CASE(name)                                                  \
    static void name(void);                                         \
    __attribute__((constructor)) static void add_##name(void) {     \
        cases[n_cases].title = #name;                               \
        cases[n_cases++].run = name;                                \
    }                                                               \
    static void name(void)

static inline pthread_t spawn(void *(*body)(void *), void *argument) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, body, argument) != 0) abort();
    return thread;
}

int main(int argc, char **argv) {
    int provided, ran = 0;
    wrong = argc > 1;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    me = shmem_my_pe();
    for (int i = 0; i < n_cases; i++)
        if (!wrong || strcmp(argv[1], cases[i].title) == 0) {
            cases[i].run();
            shmem_barrier_all();
            ran++;
        }
    shmem_finalize(); /* @finalize */
    if (me == 0) printf("%d cases\n", ran);
    return 0;
}
