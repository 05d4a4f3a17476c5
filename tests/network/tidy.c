/* UCX leaves the environment, the signal handlers and the signal mask alone, and a finalize gives back
 * its threads and descriptors. */
#include "../support/usage.h"
#include <signal.h>

extern char **environ;
static long word;

static void describe_process(char **text) {
    size_t size;
    sigset_t blocked;
    FILE *out = open_memstream(text, &size);
    for (char **variable = environ; *variable; variable++) fprintf(out, "%s\n", *variable);
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    for (int number = 1; number < 32; number++) {
        struct sigaction action;
        sigaction(number, NULL, &action);
        /* The library flushes the output on SIGTERM. */
        fprintf(out, "%d %d\n", number == SIGTERM || action.sa_handler == SIG_DFL, sigismember(&blocked, number));
    }
    fclose(out);
}

int main(void) {
    char *before, *during;
    int descriptors = 0;
    describe_process(&before);
    for (int life = 1; life <= 3; life++) {
        begin();
        describe_process(&during);
        CHECK(strcmp(before, during) == 0);
        shmem_ctx_t ctx;
        CHECK_EQUAL(0, shmem_ctx_create(0, &ctx));
        shmem_ctx_long_atomic_inc(ctx, &word, next);
        shmem_finalize();
        CHECK_EQUAL(life, word);
        if (life == 1) descriptors = open_descriptors();
        CHECK_EQUAL(descriptors, open_descriptors());
    }
    /* A thread that has been joined can stay in the count for a moment. */
    for (int tries = 0; tries < 100 && status_field("Threads:") > 1; tries++) nap_ms(10);
    CHECK_EQUAL(1, status_field("Threads:"));
    return passed();
}
