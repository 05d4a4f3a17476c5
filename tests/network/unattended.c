/* Neither PE enters the library while the other needs it: the sender sleeps on a batch that is not
 * full, and the target watches its memory with plain loads. */
#include "../support/check.h"

static long ball;

static void await(long value) {
    while (__atomic_load_n(&ball, __ATOMIC_ACQUIRE) != value) nap_ms(1);
}

int main(void) {
    begin();
    shmem_ctx_t contexts[2] = {SHMEM_CTX_DEFAULT};
    CHECK_EQUAL(0, shmem_ctx_create(SHMEM_CTX_PRIVATE, &contexts[1]));
    for (long i = 1; i <= 40; i++) {
        if (me == 1) await(i);
        /* Long enough, now and then, for the progress thread to park. */
        nap_ms(i % 5 * 2);
        shmem_ctx_long_p(contexts[i % 2], &ball, i, !me);
        if (me == 0) await(i);
    }
    /* The root of a broadcast waits for nobody, and the large one fills the socket. */
    long *data = NEW(long, MIB);
    for (long words = 1; words <= (long)MIB; words *= 1024) {
        shmem_barrier_all();
        data[words - 1] = me == 0 ? words : 0;
        shmem_barrier_all();
        shmem_long_broadcast(SHMEM_TEAM_WORLD, data, data, words, 0);
        if (me == 1) shmem_long_p(&ball, -data[words - 1], 0);
        if (me == 0) await(-words);
    }
    shmem_free(data);
    shmem_ctx_destroy(contexts[1]);
    return finish();
}
