/* Collectives from several threads of each PE. */
#include "cases.h"

#include <shmemx.h>

enum { THREADS = 3, CROWD = 80, ROUNDS = 6, LONG = 3000, MOST_PES = 8, PAST_THOSE_KEPT = 3200 };

static struct lane {
    long sync[2], source[LONG], dest[LONG], all[MOST_PES];
    shmem_team_t team;
} globals[THREADS], *lanes = globals;
static long syncs[PAST_THOSE_KEPT], sums[CROWD], terms[CROWD];

static long sum_of_pes(void) { return npes * (npes - 1L) / 2; }

static void *use_own_sync(void *number) {
    long t = (long)number;
    struct lane *lane = &lanes[t];
    /* Neighbours start their threads in different orders. */
    nap_ms((t + me) % THREADS * 20);
    for (int round = 0; round < ROUNDS; round++) {
        int count = round % 2 ? LONG : 1, root = round % npes;
        long mark = 1000 * t + round, *sync = &lane->sync[1];
        for (int i = 0; i < count; i++) lane->source[i] = mark + me;
        shmem_barrier(0, 0, npes, lane->sync);
        shmem_long_sum_to_all(lane->dest, lane->source, count, 0, 0, npes, NULL, sync);
        CHECK_EQUAL(npes * mark + sum_of_pes(), lane->dest[count - 1]);
        shmem_sync(0, 0, npes, lane->sync);
        shmem_broadcast64(lane->dest, lane->source, count, root, 0, 0, npes, sync);
        if (me != root) CHECK_EQUAL(mark + root, lane->dest[count - 1]);
        shmem_sync(0, 0, npes, lane->sync);
        shmem_collect64(lane->all, lane->source, 1, 0, 0, npes, sync);
        for (int pe = 0; pe < npes; pe++) CHECK_EQUAL(mark + pe, lane->all[pe]);
    }
    return NULL;
}

static void syncs_in_globals(void) { in_threads(THREADS, use_own_sync); }

static void syncs_on_the_heap(void) {
    lanes = NEW(struct lane, THREADS);
    in_threads(THREADS, use_own_sync);
}

static void one_pe_takes_them_in_turn(void) {
    if (me != 1) in_threads(THREADS, use_own_sync);
    for (long t = THREADS; me == 1 && t-- > 0;) use_own_sync((void *)t);
}

static void *sum_once(void *number) {
    long t = me % 2 ? CROWD - 1 - (long)number : (long)number;
    terms[t] = t + me;
    shmem_long_sum_to_all(&sums[t], &terms[t], 1, 0, 0, npes, NULL, &syncs[t]);
    CHECK_EQUAL(npes * t + sum_of_pes(), sums[t]);
    return NULL;
}

static void crowd(void) { in_threads(CROWD, sum_once); }

/* Only PE 0 has no room left, so its neighbours must not keep what it cannot. */
static void more_syncs_than_are_kept(void) {
    for (int i = 0; me == 0 && i < PAST_THOSE_KEPT; i++) shmem_sync(0, 0, 1, &syncs[i]);
    in_threads(THREADS, use_own_sync);
}

static void *use_own_team(void *number) {
    struct lane *lane = &lanes[(long)number];
    for (int round = 0; round < ROUNDS; round++) {
        long *block = shmemx_team_calloc(lane->team, 2, sizeof *block);
        block[0] = (long)number + me;
        shmem_long_sum_reduce(lane->team, &block[1], &block[0], 1);
        CHECK_EQUAL(npes * (long)number + sum_of_pes(), block[1]);
        /* These are not collective. */
        shmem_free(shmem_malloc(0));
        shmemx_team_free(lane->team, block);
    }
    return NULL;
}

static void own_teams(void) {
    for (int t = 0; t < THREADS; t++) lanes[t].team = t ? split(SHMEM_TEAM_WORLD, 0, 1, npes) : SHMEM_TEAM_WORLD;
    in_threads(THREADS, use_own_team);
}

/* The standard forbids it, but it works without threads. */
static void syncs_that_differ(void) {
    for (int round = 0; round < ROUNDS; round++) {
        terms[0] = round + me;
        shmem_long_sum_to_all(&sums[round], terms, 1, 0, 0, npes, NULL, &syncs[round % 2 ? 0 : me]);
        CHECK_EQUAL(npes * round + sum_of_pes(), sums[round]);
    }
}

/* PE 0's two threads make these calls while the other PEs stay away, so they must overlap. */
static const char *calls[2];

static void *call(void *number) {
    const char *name = calls[(long)number];
    shmem_team_t team = lanes[0].team, made;
    if (strcmp(name, "barrier_all") == 0) shmem_barrier_all();
    if (strcmp(name, "malloc") == 0) shmem_malloc(8);
    if (strcmp(name, "free") == 0) shmem_free(lanes);
    if (strcmp(name, "reduce") == 0) shmem_long_sum_reduce(team, sums, terms, 1);
    if (strcmp(name, "team_malloc") == 0) shmemx_team_malloc(team, 8);
    if (strcmp(name, "split") == 0) shmem_team_split_strided(team, 0, 1, npes, NULL, 0, &made);
    if (strcmp(name, "from_list") == 0) shmemx_team_from_list(team, (int[]){0, 1}, 2, NULL, 0, &made);
    if (strcmp(name, "known_sync") == 0) shmem_barrier(0, 0, npes, &syncs[0]);
    if (strcmp(name, "new_sync") == 0) shmem_barrier(0, 0, npes, &syncs[1]);
    /* Only those that come after the other thread's call are wrong. */
    for (shmemx_stream_t stream; strcmp(name, "on_stream") == 0; nap_ms(100)) {
        shmemx_stream_create(SHMEMX_STREAM_HOST, &stream);
        shmemx_barrier_all_on_stream(stream);
    }
    return NULL;
}

static void collide(void) {
    lanes = NEW(struct lane, 1);
    lanes[0].team = split(SHMEM_TEAM_WORLD, 0, 1, npes);
    shmem_barrier(0, 0, npes, &syncs[0]);
    if (me == 0) in_threads(2, call);
    for (;;) pause();
}

/* Arguments: the case, how the program learns its thread level, and the calls that collide. */
int main(int argc, char **argv) {
    const struct named_case cases[] = {
        CASE(syncs_in_globals), CASE(syncs_on_the_heap), CASE(one_pe_takes_them_in_turn), CASE(crowd),
        CASE(more_syncs_than_are_kept), CASE(own_teams), CASE(syncs_that_differ), CASE(collide)};
    int provided = SHMEM_THREAD_MULTIPLE;
    if (strcmp(argv[2], "asks") == 0) shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    else shmem_init();
    learn_job();
    if (strcmp(argv[2], "queries_late") == 0) {
        shmem_barrier(0, 0, npes, globals[0].sync);
        shmem_query_thread(&provided);
    }
    CHECK(provided == SHMEM_THREAD_MULTIPLE && npes <= MOST_PES);
    for (int i = 3; i < argc; i++) calls[i - 3] = argv[i];
    run_case(cases, LENGTH(cases), argv[1]);
    return finish();
}
