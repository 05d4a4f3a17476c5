/* `owned HOW`: a main program that makes no call. It is linked with owner.c. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern int pe;

static void *fail(void *unused) {
    exit(3);
    return unused;
}

int main(int argc, char **argv) {
    pthread_t thread;
    if (argc != 2) return 99;
    if (strcmp(argv[1], "return") == 0) return usleep(pe ? 0 : 700000);
    if (pe == 1 && strcmp(argv[1], "fail") == 0) fail(NULL);
    if (pe == 1) pthread_create(&thread, NULL, fail, NULL);
    for (;;) pause();
}
