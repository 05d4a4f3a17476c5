/* Prints for each end of a connection the seconds between the kernel's probes of a silent peer, or 0 if
 * it makes none. */
#include "../support/check.h"
#include <netinet/in.h>
#include <netinet/tcp.h>

static int option(int fd, int level, int name) {
    int value;
    return getsockopt(fd, level, name, &value, &(socklen_t){sizeof value}) == 0 ? value : -1;
}

int main(void) {
    begin();
    shmem_barrier_all();
    for (int fd = 0; fd < 256; fd++)
        if (option(fd, IPPROTO_TCP, TCP_KEEPINTVL) > 0 && !option(fd, SOL_SOCKET, SO_ACCEPTCONN))
            printf("%d\n", option(fd, SOL_SOCKET, SO_KEEPALIVE) ? option(fd, IPPROTO_TCP, TCP_KEEPINTVL) : 0);
    shmem_finalize();
    return 0;
}
