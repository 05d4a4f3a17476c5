/* Linked into a program, this kills a PE with SIGKILL. DEATH="PE STAGE MICROSECONDS" says which, and how long
 * after it reaches a stage. A PE that would outlive its timer dies as the last thing before its exit.
 * The victim prints each stage that it reaches, and by when it is dead.
 */
#include <pshmem.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static void die_in(long microseconds) {
    struct timespec now;
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    struct itimerspec once = {.it_value = {microseconds / 1000000, microseconds % 1000000 * 1000 + 1}};
    timer_t timer;
    clock_gettime(CLOCK_MONOTONIC, &now);
    dprintf(STDOUT_FILENO, "dead by %f\n", now.tv_sec + now.tv_nsec / 1e9 + microseconds / 1e6);
    if (timer_create(CLOCK_MONOTONIC, &event, &timer) != 0 || timer_settime(timer, 0, &once, NULL) != 0) abort();
}

static void reach(const char *stage) {
    char chosen[16];
    int victim;
    long microseconds;
    if (sscanf(getenv("DEATH"), "%d %15s %ld", &victim, chosen, &microseconds) != 3) abort();
    if (victim != atoi(getenv("OSHRUN_PE"))) return;
    dprintf(STDOUT_FILENO, "stage %s\n", stage);
    if (strcmp(stage, chosen) == 0) die_in(microseconds);
    if (strcmp(stage, "end") == 0) die_in(0), pause();
}

int shmem_init_thread(int requested, int *provided) {
    reach("init");
    int status = pshmem_init_thread(requested, provided);
    reach("work");
    return status;
}

void shmem_finalize(void) {
    reach("finalize");
    pshmem_finalize();
    reach("exit");
}

__attribute__((destructor)) static void at_the_very_end(void) { reach("end"); }
