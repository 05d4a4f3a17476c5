/* A job that says where its PEs are, and then ends in the way that its arguments name. */
#define _GNU_SOURCE
#include "exchange.h"
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void do_as_last_pe(const char *ending, int status) {
    static int target;
    if (!strcmp(ending, "crash")) raise(SIGSEGV);
    if (!strcmp(ending, "exit")) exit(status);
    if (!strcmp(ending, "global-exit")) shmem_global_exit(status);
    if (!strcmp(ending, "bad-pe")) shmem_int_p(&target, 0, 77);
    if (!strcmp(ending, "fork")) {
        pid_t child = fork();
        if (child == 0) exit(0);
        REQUIRE(waitpid(child, &status, 0) == child && status == 0);
    }
}

int main(int argc, char **argv) {
    const char *ending = argc > 1 ? argv[1] : "finalize";
    char host[256];
    gethostname(host, sizeof host);
    shmem_init();
    exchange();
    printf("PE %d of %d on %s with %d\n", shmem_my_pe(), shmem_n_pes(), host,
           shmem_team_n_pes(SHMEM_TEAM_SHARED));
    if (!strcmp(ending, "global-exit")) printf("unfinished;");
    shmem_barrier_all();

    /* The others wait in the library. This one has to be stopped from outside. */
    while (!strcmp(ending, "global-exit") && shmem_my_pe() == 1) pause();
    if (shmem_my_pe() == shmem_n_pes() - 1) do_as_last_pe(ending, argc > 2 ? atoi(argv[2]) : 0);
    for (; !strcmp(ending, "never"); usleep(20000)) exchange();
    shmem_barrier_all();
    if (!strcmp(ending, "return")) return 0;
    shmem_finalize();
    if (!strcmp(ending, "again")) {
        shmem_init();
        exchange();
        shmem_finalize();
    }
    return 0;
}
