/* Teams from lists, their blocks, and the query of the heap. */
#include "../support/pattern.h"
#include <pthread.h>
#include <shmemx.h>

enum { MOST_PES = 64 };

static size_t team_bytes(void) {
    size_t used;
    shmemx_heap_query(NULL, NULL, NULL, &used);
    return used;
}

static shmem_team_t listed(shmem_team_t parent, const int *pes, int size) {
    shmem_team_t team;
    CHECK_EQUAL(0, shmemx_team_from_list(parent, pes, size, NULL, 0, &team));
    CHECK_EQUAL(size, shmem_team_n_pes(team));
    CHECK_EQUAL(shmem_team_my_pe(parent), pes[shmem_team_my_pe(team)]);
    for (int i = 0; i < size; i++) CHECK_EQUAL(pes[i], shmem_team_translate_pe(team, i, parent));
    return team;
}

/* Members ask for different sizes, and all use the largest. The block is left to the caller. */
static char *use_block(shmem_team_t team, size_t unit) {
    int rank = shmem_team_my_pe(team), size = shmem_team_n_pes(team);
    size_t bytes = unit * (size - 1) + sizeof(long);
    char *block = shmemx_team_calloc(team, unit * rank + sizeof(long), 1), *data = malloc(bytes);
    CHECK(block != NULL && holds_only(block, bytes, 0));
    shmem_team_sync(team);
    int right = shmem_team_translate_pe(team, (rank + 1) % size, SHMEM_TEAM_WORLD);
    write_pattern(data, bytes, right, 0);
    shmem_putmem(block, data, bytes, right);
    shmem_quiet();
    shmem_team_sync(team);
    CHECK(holds_pattern(block, bytes, me, 0));
    free(data);

    long *sum = (long *)block;
    *sum = rank + 1;
    shmem_team_sync(team);
    CHECK_EQUAL(0, shmem_long_sum_reduce(team, sum, sum, 1));
    CHECK_EQUAL(size * (size + 1) / 2, *sum);

    /* A shuffled list interleaves the nodes' ranks. */
    size_t count = bytes / sizeof(long);
    for (size_t i = 0; i < count; i++) sum[i] = (long)i + rank;
    shmem_team_sync(team);
    CHECK_EQUAL(0, shmem_long_sum_inscan(team, sum, sum, count));
    for (size_t i = 0; i < count; i++) CHECK_EQUAL((long)i * (rank + 1) + rank * (rank + 1) / 2, sum[i]);
    return block;
}

/* Shuffled subsets that overlap and stay alive, so that members' free ranges differ. Others do not call. */
static void check_subsets(void) {
    enum { TEAMS = 12 };
    subject = "subsets";
    shmem_team_t teams[TEAMS];
    char *blocks[TEAMS];
    for (int t = 0; t < TEAMS; t++) {
        int pes[MOST_PES], size = 1 + t % npes;
        for (int i = 0; i < npes; i++) {
            int other = (int)((uint64_t)wide(t, i) % (i + 1));
            pes[i] = i == other ? i : pes[other];
            pes[other] = i;
        }
        teams[t] = SHMEM_TEAM_INVALID;
        for (int i = 0; i < size; i++)
            if (pes[i] == me) teams[t] = listed(SHMEM_TEAM_WORLD, pes, size);
        if (teams[t] != SHMEM_TEAM_INVALID) blocks[t] = use_block(teams[t], 3001 * (size_t)t);
    }
    long *everywhere = NEW(long, 1);
    shmem_long_p(everywhere, me, next);
    shmem_barrier_all();
    CHECK_EQUAL(previous, *everywhere);
    shmem_free(everywhere);
    for (int t = 0; t < TEAMS; t++) {
        if (teams[t] == SHMEM_TEAM_INVALID) continue;
        CHECK(team_bytes() > 0);
        if (t % 2) shmemx_team_free(teams[t], blocks[t]);
        use_block(teams[t], 10);
        shmem_team_destroy(teams[t]);
    }
    CHECK_EQUAL(0, team_bytes());
}

/* A list counts in its parent, and the same list gives a new team each time. */
static void check_nesting(void) {
    subject = "nesting";
    int backwards[MOST_PES];
    for (int i = 0; i < npes; i++) backwards[i] = npes - 1 - i;
    shmem_team_t outer = listed(SHMEM_TEAM_WORLD, backwards, npes), twin = listed(SHMEM_TEAM_WORLD, backwards, npes);
    shmem_team_t inner = listed(outer, backwards, npes), strided = split(outer, 0, 1, npes);
    CHECK_EQUAL(me, shmem_team_my_pe(inner));
    shmem_team_t all[] = {inner, strided, twin, outer};
    for (size_t i = 0; i < LENGTH(all); i++) use_block(all[i], 100);
    for (size_t i = 0; i < LENGTH(all); i++) shmem_team_destroy(all[i]);

    CHECK(shmemx_team_from_list(SHMEM_TEAM_INVALID, backwards, npes, NULL, 0, &outer) != 0);
    CHECK(outer == SHMEM_TEAM_INVALID);
}

static void *make_teams(void *parent) {
    int pes[MOST_PES];
    for (int i = 0; i < npes; i++) pes[i] = (i + 1) % npes;
    for (int round = 0; round < 5; round++) {
        shmem_team_t team = listed(*(shmem_team_t *)parent, pes, npes);
        use_block(team, 5000);
        shmem_team_destroy(team);
    }
    return NULL;
}

static void check_threads(void) {
    enum { THREADS = 3 };
    subject = "threads";
    pthread_t threads[THREADS];
    shmem_team_t parents[THREADS];
    for (int i = 0; i < THREADS; i++) parents[i] = split(SHMEM_TEAM_WORLD, 0, 1, npes);
    for (int i = 0; i < THREADS; i++) CHECK_EQUAL(0, pthread_create(threads + i, NULL, make_teams, parents + i));
    for (int i = 0; i < THREADS; i++) CHECK_EQUAL(0, pthread_join(threads[i], NULL));
    for (int i = 0; i < THREADS; i++) shmem_team_destroy(parents[i]);
}

static void check_refusals(void) {
    subject = "refusals";
    CHECK(shmemx_team_malloc(SHMEM_TEAM_WORLD, 0) == NULL);
    CHECK(shmemx_team_malloc(SHMEM_TEAM_WORLD, me == 0 ? (size_t)1 << 60 : 8) == NULL);
    CHECK(shmemx_team_malloc(SHMEM_TEAM_WORLD, SIZE_MAX) == NULL);
    CHECK(shmemx_team_calloc(SHMEM_TEAM_WORLD, SIZE_MAX / 2 + 2, 2) == NULL);
    shmemx_team_free(SHMEM_TEAM_WORLD, NULL);
    shmemx_team_free(SHMEM_TEAM_SHARED, use_block(SHMEM_TEAM_SHARED, MIB));
    CHECK_EQUAL(0, team_bytes());
}

static void check_query(void) {
    subject = "query";
    size_t size, before, during, after, available;
    shmemx_heap_query(&size, &before, &available, NULL);
    CHECK(available >= MIB && available <= size);
    void *block = shmem_malloc(MIB);
    shmemx_heap_query(NULL, &during, &available, NULL);
    CHECK(available <= size - MIB);
    shmem_free(block);
    shmemx_heap_query(NULL, &after, NULL, NULL);
    CHECK_EQUAL(before + MIB, during);
    CHECK_EQUAL(before, after);
}

int main(void) {
    begin_with_threads();
    CHECK(npes <= MOST_PES);
    check_query();
    check_subsets();
    check_nesting();
    check_threads();
    check_refusals();
    return finish();
}
