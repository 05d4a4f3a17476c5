/* `exit_in_handler [finalize]`: a signal finds PE 0 in a non-blocking collective's own code, and its handler exits. */
#include "../support/check.h"
#include <shmemx.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

enum { BYTES = 4096 };

static void on_fault(int signal) {
    (void)signal;
    exit(0);
}

int main(int argc, char **argv) {
    static char source[BYTES];
    shmemx_req_h request;
    begin();
    if (argc > 1 && strcmp(argv[1], "finalize") == 0) atexit(shmem_finalize);
    char *dest = mmap(NULL, BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    signal(SIGSEGV, on_fault);
    /* PE 0 has to wait for it as it exits. */
    if (me == 1) return nap_ms(200), 0;
    /* A member copies its own block before it waits for any other. */
    shmemx_fcollectmem_nb(SHMEM_TEAM_WORLD, dest, source, BYTES, &request);
    puts("went on after exit");
    fflush(stdout);
    _exit(9);
}
