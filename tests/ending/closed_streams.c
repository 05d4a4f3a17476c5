/* `closed_streams FD...`: closes these descriptors before init, and writes to them throughout the job. */
#include "../support/check.h"
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static long words[512] = {1};

static void check_closed(char **fds) {
    char byte = 'x';
    for (; *fds; fds++) {
        CHECK(write(atoi(*fds), &byte, 1) == -1 && errno == EBADF);
        CHECK(read(atoi(*fds), &byte, 1) == -1 && errno == EBADF);
    }
}

int main(int argc, char **argv) {
    shmem_ctx_t context;
    for (int i = 1; i < argc; i++) close(atoi(argv[i]));
    begin();
    check_closed(argv + 1);
    CHECK_EQUAL(0, shmem_ctx_create(0, &context));
    for (int pe = 0; pe < npes; pe++) CHECK_EQUAL(1, shmem_ctx_long_g(context, words, pe));
    check_closed(argv + 1);
    bool is_one_node = shmem_team_n_pes(SHMEM_TEAM_SHARED) == npes;
    for (int i = 1; is_one_node && i < argc; i++) CHECK_EQUAL(-1, fcntl(atoi(argv[i]), F_GETFD));
    /* A file that the program puts there is its own. */
    int mine = atoi(argv[1]);
    CHECK_EQUAL(mine, dup2(open("/dev/null", O_RDWR), mine));
    shmem_finalize();
    CHECK_EQUAL(1, write(mine, "x", 1));
    for (int i = 3; i < argc; i++) CHECK_EQUAL(-1, fcntl(atoi(argv[i]), F_GETFD));
    return 0;
}
