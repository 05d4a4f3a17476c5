/* Each member in turn enters each collective late, and its dest must be untouched until then. */
#include "../support/check.h"
#include <shmemx.h>

enum { MOST = 40000, OWN = -1 };

static long *dest, *source;
static size_t *offsets, *sizes, *received;

static long value(int pe) { return pe + 1; }

/* Each runs a collective with `n` elements from or for each member, and returns what dest[0] should hold. */
static long broadcast(size_t n) {
    shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, n, 1);
    return value(1);
}

static long fcollect(size_t n) { return shmem_long_fcollect(SHMEM_TEAM_WORLD, dest, source, n), value(0); }
static long collect(size_t n) { return shmem_long_collect(SHMEM_TEAM_WORLD, dest, source, n), value(0); }
static long alltoall(size_t n) { return shmem_long_alltoall(SHMEM_TEAM_WORLD, dest, source, n), value(0); }

static long alltoalls(size_t n) {
    shmem_long_alltoalls(SHMEM_TEAM_WORLD, dest, source, 2, 2, n / 2 + 1);
    return value(0);
}

static long reduce(size_t n) {
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, dest, source, n);
    return npes * (npes + 1) / 2;
}

static long scan(size_t n) {
    shmem_long_sum_inscan(SHMEM_TEAM_WORLD, dest, source, n);
    return (me + 1) * (me + 2) / 2;
}

static long alltoallv(size_t n) {
    for (int pe = 0; pe < npes; pe++) sizes[pe] = n * sizeof(long), offsets[pe] = pe * sizes[pe];
    shmemx_alltoallvmem(SHMEM_TEAM_WORLD, dest, offsets, received, source, offsets, sizes);
    return value(0);
}

static void enter_late(const char *name, long (*collective)(size_t)) {
    const size_t counts[] = {1, 100, 3000, MOST};
    subject = name;
    for (size_t i = 0; i < LENGTH(counts); i++) {
        for (int late = 0; late < npes; late++) {
            size_t span = (counts[i] + 2) * npes, written = 0;
            for (size_t k = 0; k < span; k++) dest[k] = OWN;
            shmem_barrier_all();
            if (me == late) {
                nap_ms(5);
                for (size_t k = 0; k < span; k++) written += dest[k] != OWN;
                CHECK_EQUAL(0, written);
            }
            long expected = collective(counts[i]);
            CHECK_EQUAL(expected, dest[0]);
            shmem_barrier_all();
        }
    }
}
#define ENTER_LATE(collective) enter_late(#collective, collective)

int main(void) {
    begin();
    const size_t span = (MOST + 2) * npes;
    dest = NEW(long, span), source = NEW(long, span);
    offsets = NEW(size_t, npes), sizes = NEW(size_t, npes), received = NEW(size_t, npes);
    for (size_t k = 0; k < span; k++) source[k] = value(me);
    ENTER_LATE(broadcast);
    ENTER_LATE(fcollect);
    ENTER_LATE(collect);
    ENTER_LATE(alltoall);
    ENTER_LATE(alltoalls);
    ENTER_LATE(alltoallv);
    ENTER_LATE(reduce);
    ENTER_LATE(scan);
    return finish();
}
