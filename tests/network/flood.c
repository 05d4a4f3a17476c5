/* flood WHAT FROM: the other PEs issue WHAT without a pause until PE 0 has made its own calls. If FROM is
 * "inside", so does a thread of PE 0. Those that share the link of its calls print how many turns
 * that took. */
#include "../support/check.h"
#include <pthread.h>

/* A turn fills the window to a peer. */
enum { BYTES = 15000, TRANSFERS = 300, ATOMICS = 60000, CALLS = 8 };

static const char *what;
static char table[BYTES], copy[BYTES];
static long stop, counter, noise, fetched, flooding;

static void *flood(void *unused) {
    int target = me == 0 ? npes - 1 : 0, turns = 0;
    for (; !shmem_long_test(&stop, SHMEM_CMP_EQ, 1); turns++) {
        if (strcmp(what, "gets") == 0)
            for (int i = 0; i < TRANSFERS; i++) shmem_getmem_nbi(copy, table, BYTES, target);
        else if (strcmp(what, "puts") == 0)
            for (int i = 0; i < TRANSFERS; i++) shmem_putmem_nbi(copy, table, BYTES, target);
        else
            for (int i = 0; i < ATOMICS; i++) shmem_long_atomic_fetch_inc_nbi(&fetched, &noise, target);
        if (turns == 1) shmem_long_atomic_inc(&flooding, 0);
    }
    shmem_quiet();
    if (me == 0 || me == npes - 1) printf("%d\n", turns);
    return unused;
}

int main(int argc, char **argv) {
    pthread_t thread;
    begin_with_threads();
    CHECK(argc == 3);
    what = argv[1];
    bool from_inside = strcmp(argv[2], "inside") == 0;
    if (me == 0) {
        if (from_inside) CHECK_EQUAL(0, pthread_create(&thread, NULL, flood, NULL));
        while (__atomic_load_n(&flooding, __ATOMIC_RELAXED) < npes - !from_inside) nap_ms(1);
        /* During each nap the progress thread takes over. */
        for (int i = 0; i < CALLS; i++, nap_ms(3)) CHECK_EQUAL(i, shmem_long_atomic_fetch_inc(&counter, npes - 1));
        for (int pe = 0; pe < npes; pe++) shmem_long_atomic_set(&stop, 1, pe);
        if (from_inside) pthread_join(thread, NULL);
    } else {
        flood(NULL);
    }
    shmem_finalize();
}
