/* lost_peer HOW WHAT: PE 1 drops off the network in a way that its launcher cannot see, while PE 0
 * does WHAT for ever. "cut" shuts PE 1's own TCP connections; "freeze" stops its process. */
#include "../support/check.h"
#include <netinet/in.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static long word;

static void cut_connections(void) {
    for (int fd = 3; fd < 256; fd++) {
        struct sockaddr_storage peer;
        socklen_t size = sizeof peer;
        if (getpeername(fd, (struct sockaddr *)&peer, &size) == 0 && peer.ss_family != AF_UNIX)
            shutdown(fd, SHUT_RDWR);
    }
}

int main(int argc, char **argv) {
    begin();
    CHECK(argc == 3);
    const char *what = argv[2];
    shmem_barrier_all();
    if (me == 1) {
        nap_ms(100);
        if (strcmp(argv[1], "cut") == 0) cut_connections();
        raise(SIGSTOP);
    }
    for (;;) {
        if (me == 1 || strcmp(what, "sleep") == 0) pause();
        else if (strcmp(what, "barrier") == 0) shmem_barrier_all();
        else if (strcmp(what, "wait") == 0) shmem_long_wait_until(&word, SHMEM_CMP_EQ, 1);
        else if (strcmp(what, "get") == 0) shmem_long_g(&word, 1);
        else shmem_long_p(&word, 0, 1);
    }
}
