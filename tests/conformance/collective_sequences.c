/* Collectives that follow each other with no barrier between them. Every call has its own dest,
 * because dest must be ready on all members before the first one enters. */
#include "../support/group.h"

static long *results, mine;
static size_t capacity;

static void clear_results(const char *name) {
    subject = name;
    shmem_barrier_all();
    memset(results, 0, capacity * sizeof *results);
    shmem_barrier_all();
}

static long sum_over(int start, int stride, int size, int round) {
    long sum = 0;
    for (int i = 0; i < size; i++) sum += wide(start + i * stride, round) % 100000;
    return sum;
}

static void check_team_sum(shmem_team_t team, int start, int stride, int size, int round, long *dest) {
    if (team == SHMEM_TEAM_INVALID) return;
    mine = wide(me, round) % 100000;
    CHECK_EQUAL(0, shmem_long_sum_reduce(team, dest, &mine, 1));
    CHECK_EQUAL(sum_over(start, stride, size, round), *dest);
}

static void test_overlapping_teams(void) {
    int most = npes - npes / 3;
    const struct {
        int start, stride, size;
    } shapes[] = {{0, 1, most}, {npes - 1, -1, most}, {0, 2, (npes + 1) / 2}, {0, 1, npes}};
    shmem_team_t teams[LENGTH(shapes)];
    long *dest = results;
    clear_results("overlapping teams");
    for (size_t t = 0; t < LENGTH(shapes); t++)
        teams[t] = split(SHMEM_TEAM_WORLD, shapes[t].start, shapes[t].stride, shapes[t].size);
    for (int round = 0; round < rounds(20); round++)
        for (size_t t = 0; t < LENGTH(shapes); t++, dest += 2) {
            if (teams[t] == SHMEM_TEAM_INVALID) continue;
            int root = round % shapes[t].size;
            check_team_sum(teams[t], shapes[t].start, shapes[t].stride, shapes[t].size, round, dest);
            mine = wide(me, t);
            CHECK_EQUAL(0, shmem_long_broadcast(teams[t], dest + 1, &mine, 1, root));
            CHECK_EQUAL(wide(shapes[t].start + root * shapes[t].stride, t), dest[1]);
            if (round % 3 == 0) CHECK_EQUAL(0, shmem_team_sync(teams[t]));
        }
    for (size_t t = 0; t < LENGTH(shapes); t++) shmem_team_destroy(teams[t]);
}

static void test_overlapping_active_sets(void) {
    enum { SETS = 3, WORK = SHMEM_REDUCE_MIN_WRKDATA_SIZE + 1 };
    static long syncs[SETS][2][SHMEM_SYNC_SIZE], works[SETS][2][WORK];
    int most = npes - npes / 3;
    const int sets[SETS][3] = {{0, 0, most}, {npes - most, 0, most}, {0, 1, (npes + 1) / 2}};
    long *dest = results;
    for (int i = 0; i < 2 * SETS; i++) clear_sync_array(syncs[i / 2][i % 2]);
    clear_results("overlapping active sets");
    for (int round = 0; round < rounds(20); round++)
        for (int s = 0; s < SETS; s++, dest++) {
            if (!use_active_set(sets[s][0], sets[s][1], sets[s][2])) continue;
            mine = wide(me, round) % 100000;
            shmem_long_sum_to_all(dest, &mine, 1, ACTIVE_SET, works[s][round % 2], syncs[s][round % 2]);
            CHECK_EQUAL(sum_over(group.start, 1 << group.log_stride, group.size, round), *dest);
        }
}

/* Nothing holds back the root of a broadcast, or the first rank of a scan. */
static void test_one_pe_runs_ahead(void) {
    int count = small ? 40 : 300;
    clear_results("a root far ahead");
    if (me != 0) nap_ms(20);
    for (int i = 0; i < count; i++) {
        mine = wide(me, i);
        CHECK_EQUAL(0, shmem_long_broadcast(SHMEM_TEAM_WORLD, &results[i], &mine, 1, 0));
        CHECK_EQUAL(wide(0, i), results[i]);
    }
    clear_results("a scan far ahead");
    if (me == npes - 1) nap_ms(20);
    for (int i = 0; i < count / 5; i++) {
        mine = wide(me, i) % 100000;
        CHECK_EQUAL(0, shmem_long_sum_inscan(SHMEM_TEAM_WORLD, &results[i], &mine, 1));
        CHECK_EQUAL(sum_over(0, 1, me + 1, i), results[i]);
    }
}

/* Each team ends after a different number of calls, so leftover state would not match the next. */
static void test_reuse_after_destroy(void) {
    long *dest = results;
    clear_results("reuse after destroy");
    for (int round = 0; round < rounds(20); round++) {
        int size = npes - round % npes, stride = round % 2 ? -1 : 1, start = round % 2 ? npes - 1 : 0;
        shmem_team_t team = split(SHMEM_TEAM_WORLD, start, stride, size);
        for (int call = 0; call < round % 3; call++)
            check_team_sum(team, start, stride, size, round + call, dest++);
        if (team != SHMEM_TEAM_INVALID) {
            mine = wide(me, round);
            CHECK_EQUAL(0, shmem_long_broadcast(team, dest, &mine, 1, 0));
            CHECK_EQUAL(wide(start, round), *dest);
        }
        dest++;
        shmem_team_destroy(team);
    }
}

/* No PE leaves a sync before the last one has entered and published its stores. */
static void test_syncs_wait_for_everyone(void) {
    clear_results("syncs");
    for (int round = 0; round < 12; round++) {
        int late = round * 5 % npes;
        if (me == late) nap_ms(2);
        results[round] = wide(me, round);
        switch (round % 4) {
        case 0: shmem_barrier_all(); break;
        case 1: shmem_sync_all(); break;
        case 2: CHECK_EQUAL(0, shmem_team_sync(SHMEM_TEAM_WORLD)); break;
        default: use_active_set(0, 0, npes), sync_group();
        }
        CHECK_EQUAL(wide(late, round), shmem_long_g(&results[round], late));
    }
}

int main(void) {
    begin();
    capacity = 512;
    results = NEW(long, capacity);
    test_syncs_wait_for_everyone();
    test_overlapping_teams();
    test_overlapping_active_sets();
    test_one_pe_runs_ahead();
    test_reuse_after_destroy();
    return finish();
}
