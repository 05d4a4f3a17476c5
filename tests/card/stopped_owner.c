/* Atomics, signals and locks on the last PE complete while it is stopped.
 * With an argument its words are in a hinted block; without, the job has no block at all. */
#include "card_use.h"
#include <signal.h>
#include <unistd.h>

enum { LOCKS = 16 };

typedef struct {
    long counter, locks[LOCKS], guarded[LOCKS], done;
    uint64_t signal;
} words_t;

static void await_stop(long pid) {
    char path[64], state = 0;
    snprintf(path, sizeof path, "/proc/%ld/stat", pid);
    for (; state != 'T'; nap_ms(1)) {
        FILE *file = fopen(path, "r");
        CHECK(file != NULL && fscanf(file, "%*d %*s %c", &state) == 1);
        fclose(file);
    }
}

/* Returns how many of the locks have their tail on `owner`. */
static int work(words_t *words, int owner) {
    int tails = 0;
    for (int i = 0; i < LOCKS; i++) {
        shmem_long_atomic_add(&words->counter, 1, owner);
        shmem_signal_add(&words->signal, 1, owner);
        if (i % 2 || shmem_test_lock(&words->locks[i]) != 0) shmem_set_lock(&words->locks[i]);
        shmem_long_atomic_set(&words->guarded[i], shmem_long_atomic_fetch(&words->guarded[i], owner) + 1, owner);
        tails += shmem_long_atomic_fetch(&words->locks[i], owner) != 0;
        shmem_clear_lock(&words->locks[i]);
    }
    return tails;
}

int main(int argc, char **argv) {
    static words_t static_words;
    static long pid;
    (void)argv;
    begin();
    int owner = npes - 1;
    words_t *words = argc > 1 ? hinted_block(sizeof *words) : &static_words;
    pid = getpid();
    shmem_barrier_all();
    long owners_pid = shmem_long_g(&pid, owner);
    /* The connection and the key need the owner's CPU. */
    CHECK(uses_card(&words->counter, owner));
    shmem_barrier_all();
    if (me == owner) {
        raise(SIGSTOP);
        CHECK_EQUAL(owner, words->done);
        CHECK_EQUAL(owner * LOCKS, words->counter);
        CHECK_EQUAL(owner * LOCKS, words->signal);
        for (int i = 0; i < LOCKS; i++) CHECK_EQUAL(owner, words->guarded[i]);
    } else {
        await_stop(owners_pid);
        CHECK(work(words, owner) > 0);
        if (shmem_long_atomic_fetch_inc(&words->done, owner) == owner - 1) CHECK_EQUAL(0, kill(owners_pid, SIGCONT));
    }
    return finish();
}
