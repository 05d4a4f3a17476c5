/* `children SCENE`: a child has the globals of the moment of its making, and never changes its parent's. */
#define _GNU_SOURCE
#include "common.h"
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/syscall.h>

static volatile long value = 7;
static long word;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static void check_child(pid_t (*make)(void), long expected) {
    pid_t child = make();
    if (child == 0) _exit(value++);
    CHECK_EQUAL(expected, status_of(child));
    CHECK_EQUAL(7, value);
}

static void before(void) { pthread_mutex_lock(&mutex), value += 10; }
static void in_parent(void) { value -= 10, pthread_mutex_unlock(&mutex); }
static void in_child(void) { value += 100; }

static void handlers(void) {
    pthread_atfork(before, in_parent, in_child);
    check_child(fork, 117);
    begin();
    check_child(fork, 117);
    check_reach(&word);
    shmem_finalize();
    check_child(fork, 117);
    begin();
    check_reach(&word);
}

static void *fork_often(void *argument) {
    volatile long *own = argument;
    for (long round = 1; round <= 10; round++) {
        *own = round;
        pid_t child = fork();
        if (child == 0) _exit((*own)++ != round);
        CHECK(status_of(child) == 0 && *own == round);
    }
    return NULL;
}

static void from_threads(void) {
    static long own[3];
    pthread_t threads[3];
    begin();
    for (int t = 0; t < 3; t++) CHECK_EQUAL(0, pthread_create(&threads[t], NULL, fork_often, &own[t]));
    for (int t = 0; t < 3; t++) CHECK_EQUAL(0, pthread_join(threads[t], NULL));
    check_reach(&word);
}

static void note(int signal) { value = signal; }

/* The signal is there before the child's first instruction. */
static void signalled(void) {
    signal(SIGUSR1, note);
    begin();
    for (int round = 0; round < 20; round++) {
        pid_t child = fork();
        while (child == 0) value == SIGUSR1 ? _exit(0) : nap_ms(1);
        CHECK(kill(child, SIGUSR1) == 0 && status_of(child) == 0 && value == 7);
    }
}

static void commands(void) {
    pid_t child;
    begin();
    CHECK(system("exit 3") == 3 << 8 && pclose(popen("exit 4", "r")) == 4 << 8);
    CHECK_EQUAL(0, posix_spawnp(&child, "true", NULL, NULL, (char *[]){"true", NULL}, environ));
    CHECK_EQUAL(0, status_of(child));
    if ((child = vfork()) == 0) _exit(value);
    CHECK_EQUAL(7, status_of(child));
    check_reach(&word);
}

#ifdef BY_NUMBER
static pid_t bare_fork(void) { return syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0); }
#elif defined BY_CLONE
static int leave(void *unused) { _exit(unused ? 0 : value++); }
static pid_t bare_fork(void) {
    _Alignas(16) char stack[64 * KIB];
    return clone(leave, stack + sizeof stack, SIGCHLD, NULL);
}
#elif defined BY_NAME
#define bare_fork _Fork
#else
#define bare_fork fork
#endif

static void bare(void) {
    check_child(bare_fork, 7);
    begin();
    check_child(bare_fork, 7);
    check_reach(&word);
}

#ifdef EARLY_LIBRARY
extern volatile long *early_counter;
extern int early_pending;

static void library(void) {
    static volatile long counter;
    early_counter = &counter;
    begin();
    pid_t child = fork();
    if (child == 0) _exit(counter + early_pending);
    CHECK(status_of(child) == 1 && counter == 0 && early_pending == 5);
    check_reach(&word);
}
#endif

int main(int argc, char **argv) {
    static const struct scene scenes[] = {
        {"handlers", handlers}, {"from_threads", from_threads}, {"signalled", signalled},
        {"commands", commands}, {"bare", bare},
#ifdef EARLY_LIBRARY
        {"library", library},
#endif
    };
    return play(scenes, LENGTH(scenes), argv[argc - 1]);
}
