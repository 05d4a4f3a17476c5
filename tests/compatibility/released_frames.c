/* Meets the other PEs as a static program of the first release does: with one allgather on oshrun's socket. */
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>

int main(void) {
    const char *name = getenv("OSHRUN_SOCKET"), *token = getenv("OSHRUN_TOKEN");
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    strncpy(address.sun_path + 1, name, sizeof address.sun_path - 2);
    int link = socket(AF_UNIX, SOCK_STREAM, 0);
    if (connect(link, (struct sockaddr *)&address, offsetof(struct sockaddr_un, sun_path) + 1 + strlen(name))) return 1;

    uint32_t pe = atoi(getenv("OSHRUN_PE")), size = strlen(token);
    /* The length, version 1, kind 0, the PE, a status, and two byte strings. */
    uint32_t head[] = {28 + size, 1, 0, pe, 0, size}, part[] = {4, 100 + pe}, reply[8];
    send(link, head, sizeof head, 0), send(link, token, size, 0), send(link, part, sizeof part, 0);
    if (recv(link, reply, sizeof reply, MSG_WAITALL) != sizeof reply) return 1;
    printf("%u %u: %u %u %u\n", reply[0], reply[1], reply[3], reply[5], reply[7]);
    return 0;
}
