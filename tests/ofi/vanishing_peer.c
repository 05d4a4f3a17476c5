/* vanishing_peer WHAT: PE 1 loses all of its sockets, as if it had died, but its launcher still sees a process.
 * Meanwhile PE 0 does WHAT for ever. With "late", PE 1 stops some time before that, so that PE 0 has sent all that
 * its get and its probe need. */
#include "../support/check.h"
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static long word;

static void lose_sockets_after(int ms) {
    nap_ms(ms);
    for (int fd = 3; fd < 256; fd++) {
        struct sockaddr_storage name;
        socklen_t size = sizeof name;
        if (getsockname(fd, (struct sockaddr *)&name, &size) == 0 && name.ss_family != AF_UNIX) shutdown(fd, SHUT_RDWR);
    }
}

int main(int argc, char **argv) {
    begin();
    CHECK(argc == 2);
    char *block = NEW(char, MIB);
    if (me == 1) {
        if (strcmp(argv[1], "late") != 0) {
            lose_sockets_after(100);
        } else if (fork() == 0) {
            lose_sockets_after(800);
            _exit(0);
        }
        raise(SIGSTOP);
    }
    for (;;) {
        if (me == 1) pause();
        else if (strcmp(argv[1], "put") == 0) shmem_long_p(&word, 0, 1);
        else if (strcmp(argv[1], "bulk") == 0) shmem_putmem(block, block, MIB, 1);
        else shmem_long_g(&word, 1);
    }
}
