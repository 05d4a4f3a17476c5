/* `before_init SCENE`: what threads and the kernel were doing with globals goes on through init. */
#define _GNU_SOURCE
#include "common.h"
#include <fcntl.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <sys/mman.h>

static _Alignas(PAGE) long pages[3][PAGE / sizeof(long)];
static char ballast[8 * MIB], received[8];
static long word, ticks;
static int stop, ends[2];
static sem_t semaphore;

static void *count(void *own) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    for (; !__atomic_load_n(&stop, __ATOMIC_RELAXED); ++*(long *)own) __atomic_add_fetch(&ticks, 1, __ATOMIC_RELAXED);
    return NULL;
}

static void *receive(void *unused) { return read(ends[0], received, 6) == 6 ? unused : received; }
static void *await(void *unused) { return sem_wait(&semaphore) == 0 ? unused : received; }

static void threads(void) {
    long own = 0;
    pthread_t counter, reader, sleeper;
    void *result;
    struct sigaction action;
    memset(ballast, 1, sizeof ballast);
    /* The kernel knows a shared semaphore by its page, not by its address. */
    CHECK(pipe(ends) == 0 && sem_init(&semaphore, 1, 0) == 0);
    CHECK(!pthread_create(&counter, NULL, count, &own) && !pthread_create(&reader, NULL, receive, NULL) &&
          !pthread_create(&sleeper, NULL, await, NULL));
    nap_ms(50);
    begin();
    __atomic_store_n(&stop, 1, __ATOMIC_RELAXED);
    CHECK(write(ends[1], "hello", 6) == 6 && sem_post(&semaphore) == 0);
    CHECK(pthread_join(counter, NULL) == 0 && own == ticks);
    CHECK(pthread_join(reader, &result) == 0 && result == NULL && strcmp(received, "hello") == 0);
    struct timespec deadline = {time(NULL) + 20, 0};
    CHECK(pthread_timedjoin_np(sleeper, &result, &deadline) == 0 && result == NULL);
    CHECK(sigaction(SIGSEGV, NULL, &action) == 0 && action.sa_handler == SIG_DFL);
    check_reach(&word);
}

static long locked_kib(void) {
    char line[256];
    long kib = -1;
    FILE *status = fopen("/proc/self/status", "r");
    while (fgets(line, sizeof line, status) && sscanf(line, "VmLck: %ld", &kib) != 1) {}
    fclose(status);
    return kib;
}

static void lock(void) {
    CHECK_EQUAL(0, mlock(pages[1], 1));
    long before = locked_kib();
    begin();
    CHECK(before > 0 && locked_kib() == before);
    check_reach(pages[1]);
}

static void protect(void) {
    pages[1][0] = 7;
    CHECK_EQUAL(0, mprotect(pages[1], PAGE, PROT_NONE));
    begin();
    pid_t child = fork();
    if (child == 0) _exit(*(volatile long *)pages[1]);
    CHECK_EQUAL(-SIGSEGV, status_of(child));
    if ((child = fork()) == 0) _exit(mprotect(pages[1], PAGE, PROT_READ) + pages[1][0]);
    CHECK_EQUAL(7, status_of(child));
    check_reach(pages[2]);
}

static void map_over(void) {
    int file = memfd_create("input", 0);
    long value = 5;
    CHECK(write(file, &value, sizeof value) == sizeof value && ftruncate(file, PAGE) == 0);
    CHECK(mmap(pages[1], PAGE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) == pages[1]);
    begin();
    CHECK_EQUAL(5, shmem_long_g(pages[1], next));
    shmem_barrier_all();
    check_reach(pages[1]);
    pid_t child = fork();
    if (child == 0) pages[1][1] = word = 9, _exit(0);
    CHECK(status_of(child) == 0 && pages[1][1] == 9 && word == 0);
    CHECK(pread(file, &value, sizeof value, 0) == sizeof value && value == wide(previous, 2));
}

/* The library's number then names another file. */
static void close_all(void) {
    word = 3;
    for (int number = 3; number < 256; number++) dup2(0, number);
    pid_t child = fork();
    if (child == 0) _exit(fcntl(200, F_GETFD) == -1 ? 99 : word++);
    CHECK(status_of(child) == 3 && word == 3);
    for (int number = 3; number < 256; number++) close(number);
    begin();
    check_reach(&word);
}

/* The child is the PE. */
static void fork_first(void) {
    word = 3;
    pid_t child = fork();
    if (child != 0) exit(status_of(child) != 0 || word != 3);
    begin();
    CHECK_EQUAL(3, shmem_long_g(&word, next));
    shmem_barrier_all();
    check_reach(&word);
}

#ifdef DISCARD
static void discard(void) {
    pages[1][0] = 1;
    CHECK(madvise(pages[1], PAGE, MADV_DONTNEED) == 0 && *(volatile long *)pages[1] == 0);
    begin();
    check_reach(pages[1]);
    CHECK(madvise(pages[1], PAGE, MADV_DONTNEED) == 0 && *(volatile long *)pages[1] == 0);
    shmem_barrier_all();
    CHECK_EQUAL(0, shmem_long_g(pages[1], next));
}
#endif

int main(int argc, char **argv) {
    static const struct scene scenes[] = {
        {"threads", threads},   {"lock", lock},           {"protect", protect},
        {"map_over", map_over}, {"close_all", close_all}, {"fork_first", fork_first},
#ifdef DISCARD
        {"discard", discard},
#endif
    };
    return play(scenes, LENGTH(scenes), argv[argc - 1]);
}
