/* Correct programs whose operations are ordered by what the checker cannot see. The argument names one. */
#include <shmem.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int me;
static long turn, data;

static void await_turn(long number) {
    while (__atomic_load_n(&turn, __ATOMIC_ACQUIRE) != number) usleep(100);
}

static void plain_loads(void) {
    for (long round = 1; round <= 20; round++) {
        if (me == 0) shmem_long_p(&turn, round, 1);
        await_turn(round);
        if (me == 1) shmem_long_p(&turn, round, 0);
    }
}

static void plain_store(void) {
    if (me == 0) {
        shmem_long_p(&data, 7, 1);
        shmem_quiet();
        __atomic_store_n(&turn, 1, __ATOMIC_RELEASE);
    } else {
        while (shmem_long_atomic_fetch(&turn, 0) != 1) usleep(100);
        if (shmem_long_g(&data, 1) != 7) abort();
    }
}

/* The answer shows that the put has read its source. */
static void source_has_arrived(void) {
    long buffer = 1;
    if (me == 0) shmem_long_put_nbi(&turn, &buffer, 1, 1), shmem_fence();
    await_turn(1);
    if (me == 0) shmem_long_get(&buffer, &data, 1, 1);
    if (me == 1) shmem_long_p(&turn, 1, 0);
}

/* Not a matter of order: nobody reads the result. */
static void discarded_gets(void) {
    long buffer;
    for (int i = 0; i < 2; i++) shmem_long_get_nbi(&buffer, &data, 1, 1 - me);
    shmem_quiet();
}

int main(int argc, char **argv) {
    shmem_init();
    me = shmem_my_pe();
    if (argc > 1 && !strcmp(argv[1], "plain_loads")) plain_loads();
    if (argc > 1 && !strcmp(argv[1], "plain_store")) plain_store();
    if (argc > 1 && !strcmp(argv[1], "source_has_arrived")) source_has_arrived();
    if (argc > 1 && !strcmp(argv[1], "discarded_gets")) discarded_gets();
    shmem_finalize();
    return 0;
}
