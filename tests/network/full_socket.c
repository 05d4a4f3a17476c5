/* Prints in how many ms, at the median, a context's put arrives while its PE only waits for the reply. The socket
 * takes only a part of it at once, as one does that is nearly full. */
#include "../support/check.h"
#include "timing.h"
#include <sys/socket.h>

enum { ROUNDS = 5, SIZE = 9000 };

static char data[SIZE];
static uint64_t arrivals;
static long replies, short_writes;

/* UCX calls this in place of the C library's. */
ssize_t send(int socket, const void *bytes, size_t size, int flags) {
    if (size >= SIZE) __atomic_fetch_add(&short_writes, 1, __ATOMIC_RELAXED);
    return sendto(socket, bytes, size < SIZE ? size : size / 2, flags, NULL, 0);
}

int main(void) {
    begin();
    shmem_ctx_t context;
    CHECK_EQUAL(0, shmem_ctx_create(SHMEM_CTX_PRIVATE, &context));
    long waits[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        if (me == 1) {
            shmem_signal_wait_until(&arrivals, SHMEM_CMP_GT, round);
            shmem_long_p(&replies, round + 1, 0);
            continue;
        }
        /* A wait on the context takes its worker from the progress thread. */
        shmem_ctx_long_g(context, &replies, 1);
        long start = now_ms();
        shmem_ctx_putmem_signal(context, data, data, SIZE, &arrivals, 1, SHMEM_SIGNAL_ADD, 1);
        shmem_long_wait_until(&replies, SHMEM_CMP_GT, round);
        waits[round] = now_ms() - start;
    }
    CHECK(me == 1 || short_writes == ROUNDS);
    if (me == 0) printf("%ld\n", median(waits, ROUNDS));
    shmem_ctx_destroy(context);
    shmem_finalize();
    return 0;
}
