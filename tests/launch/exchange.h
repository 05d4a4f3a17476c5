/* Shows that the PEs of a job reach each other. */
#ifndef EXCHANGE_H
#define EXCHANGE_H

#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition)                                                          \
    do {                                                                            \
        if (!(condition)) {                                                         \
            fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition); \
            exit(99);                                                               \
        }                                                                           \
    } while (0)

/* A put round the ring, into static data, and a sum on the heap. */
static inline void exchange(void) {
    static int received;
    int me = shmem_my_pe(), n = shmem_n_pes();
    received = -1;
    int *sum = (int *)shmem_malloc(sizeof(int));
    *sum = me;
    shmem_int_p(&received, me, (me + 1) % n);
    shmem_barrier_all();
    REQUIRE(received == (me + n - 1) % n);
    shmem_int_sum_reduce(SHMEM_TEAM_WORLD, sum, sum, 1);
    REQUIRE(*sum == n * (n - 1) / 2);
    shmem_free(sum);
}

#endif
