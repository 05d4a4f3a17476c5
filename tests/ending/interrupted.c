/* `interrupted HOW`: a signal ends a fork child of a PE, or a PE that waits in finalize. */
#include "../support/check.h"
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static void fail(int signal) { exit(signal == SIGALRM ? 3 : 99); }

int main(int argc, char **argv) {
    begin();
    if (strcmp(argv[argc - 1], "in_finalize") == 0) {
        while (me != 1) pause();
        atexit(shmem_finalize);
        signal(SIGALRM, fail);
        ualarm(200000, 0);
        return finish();
    }
    int status;
    printf("once;");
    pid_t child = fork();
    while (child == 0) pause();
    kill(child, SIGTERM);
    CHECK(waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    shmem_finalize();
    return 0;
}
