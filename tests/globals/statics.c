/* `statics [fork|threads|crash|private]`: globals and statics keep their values through init, and other
 * PEs reach them. -DBSS_MIB sets the size of an array that is barely touched, and -DPRIVATE says that this
 * build does not share them. */
#include "../support/check.h"
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef BSS_MIB
#define BSS_MIB 1
#endif

#ifndef PRIVATE
#define PRIVATE 0
#endif

enum { THREADS = 3 };

long initialized[5000] = {[0] = 11, [4999] = 12};
static long zeroed, set_before_init;
static char bss[BSS_MIB * MIB];

static void test_reach(bool shared) {
    long *const words[] = {&initialized[1], &initialized[4998], &zeroed, (long *)&bss[8], (long *)&bss[sizeof bss - 8]};
    subject = "reach";
    CHECK_EQUAL(11, shmem_long_g(&initialized[0], next));
    CHECK_EQUAL(12, shmem_long_g(&initialized[4999], next));
    CHECK_EQUAL(13, shmem_long_g(&set_before_init, next));
    CHECK_EQUAL(14, shmem_char_g(&bss[sizeof bss / 2], next));
    for (size_t i = 0; i < LENGTH(words); i++) {
        /* Direct access shows that no slower route stood in. */
        CHECK_EQUAL(shared, shmem_ptr(words[i], next) != NULL);
        CHECK_EQUAL(0, shmem_long_atomic_swap(words[i], wide(me, i), next));
    }
    shmem_barrier_all();
    for (size_t i = 0; i < LENGTH(words); i++) CHECK_EQUAL(wide(previous, i), *words[i]);
}

static int status_of(pid_t child) {
    int status = -1;
    return child > 0 && waitpid(child, &status, 0) == child ? status : -1;
}

/* A child sees the values at the fork, its writes stay its own, and its exit is not the PE's. */
static void test_fork(void) {
    int go[2];
    char byte = 0;
    subject = "fork";
    zeroed = 1;
    CHECK_EQUAL(0, pipe(go));
    pid_t child = fork();
    if (child == 0) {
        bool right = read(go[0], &byte, 1) == 1 && zeroed == 1 && bss[sizeof bss / 2] == 14;
        initialized[0] = bss[sizeof bss / 2] = 99;
        pid_t grandchild = fork();
        if (grandchild == 0) _exit(initialized[0]++ != 99);
        exit(!(right && status_of(grandchild) == 0 && initialized[0] == 99));
    }
    zeroed = 2;
    CHECK_EQUAL(1, write(go[1], &byte, 1));
    CHECK_EQUAL(0, status_of(child));
    CHECK_EQUAL(0, system("true"));
    CHECK(initialized[0] == 11 && bss[sizeof bss / 2] == 14);
    shmem_barrier_all();
    CHECK_EQUAL(2, shmem_long_g(&zeroed, next));
}

static long counters[THREADS];
static bool stop;

/* Counts in a static and on the stack alike, so a write that init loses shows as a difference. */
static void *count(void *argument) {
    volatile long *counter = argument;
    long own = 0;
    for (; !__atomic_load_n(&stop, __ATOMIC_RELAXED); own++) ++*counter;
    return (void *)own;
}

static void leave_on_fault(int signal) { _exit(30 + signal); }

int main(int argc, char **argv) {
    const char *mode = argc > 1 ? argv[1] : "";
    bool crash = strcmp(mode, "crash") == 0;
    int threads = crash || strcmp(mode, "threads") == 0 ? THREADS : 0;
    pthread_t counting[THREADS];
    struct rusage usage;
    if (argc > 2) signal(SIGSEGV, leave_on_fault);
    set_before_init = 13;
    bss[sizeof bss / 2] = 14;
    /* Touched pages take time to copy, which gives the threads their chance. */
    if (threads > 0) memset(&bss[4096], 14, sizeof bss - 8192);
    for (int t = 0; t < threads; t++) {
        if (pthread_create(&counting[t], NULL, count, &counters[t]) != 0) return 99;
        while (__atomic_load_n(&counters[t], __ATOMIC_RELAXED) == 0) nap_ms(1);
    }
    begin();
    __atomic_store_n(&stop, true, __ATOMIC_RELAXED);
    for (int t = 0; t < threads; t++) {
        void *own;
        CHECK_EQUAL(0, pthread_join(counting[t], &own));
        CHECK_EQUAL((long)own, counters[t]);
    }
    test_reach(!PRIVATE && strcmp(mode, "private") != 0);
    if (strcmp(mode, "fork") == 0) test_fork();
    if (crash && me == 1) *(volatile int *)strtol("8", NULL, 10) = 1;
    /* Untouched pages were not copied, at init or for the child. */
    CHECK(getrusage(RUSAGE_SELF, &usage) == 0 && (BSS_MIB < 1024 || usage.ru_maxrss * KIB < sizeof bss / 4));
    return finish();
}
