/* Standard calls that depend on the header's constants and handles. */
#include "ring.h"

static void test_comparisons(void) {
    static long five = 5;
    const int cmp[] = {SHMEM_CMP_EQ, SHMEM_CMP_NE, SHMEM_CMP_GT, SHMEM_CMP_GE, SHMEM_CMP_LT, SHMEM_CMP_LE};
    for (long x = 4; x <= 6; x++) {
        const int want[] = {5 == x, 5 != x, 5 > x, 5 >= x, 5 < x, 5 <= x};
        for (int i = 0; i < 6; i++) CHECK(shmem_long_test(&five, cmp[i], x) == want[i]);
    }
}

static void test_contexts(void) {
    static long total, lock;
    long *inbox = shmem_calloc(2, sizeof *inbox);
    shmem_ctx_t ctx;
    CHECK(shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx) == 0);
    shmem_p(SHMEM_CTX_DEFAULT, &inbox[0], 10L + me, next);
    shmem_p(ctx, &inbox[1], 20L + me, next);
    shmem_ctx_destroy(ctx);
    shmem_set_lock(&lock);
    shmem_long_p(&total, shmem_long_g(&total, 0) + 1, 0);
    shmem_clear_lock(&lock);
    shmem_barrier_all();
    CHECK(inbox[0] == 10 + previous && inbox[1] == 20 + previous && shmem_long_g(&total, 0) == npes);
    shmem_free(inbox);
}

static void test_active_sets(void) {
    static long sync[SHMEM_SYNC_SIZE];
    static double mine, sum, work[SHMEM_REDUCE_MIN_WRKDATA_SIZE];
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++) sync[i] = SHMEM_SYNC_VALUE;
    mine = me + 0.5;
    shmem_sync(0, 0, npes, sync);
    shmem_double_sum_to_all(&sum, &mine, 1, 0, 0, npes, work, sync);
    CHECK(sum == npes * npes / 2.0);
}

#if OPEN_MPI != 4
static void test_teams_and_signals(void) {
    static uint64_t signal = 3;
    static int mine, sum, inbox;
    shmem_team_t first;
    shmem_team_config_t config = {2}, seen = {0};
    CHECK(shmem_team_n_pes(SHMEM_TEAM_WORLD) == npes && shmem_team_my_pe(SHMEM_TEAM_SHARED) >= 0);
    CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, 1, &config, SHMEM_TEAM_NUM_CONTEXTS, &first) == 0);
    CHECK((first == SHMEM_TEAM_INVALID) == (me != 0));
    if (me == 0) CHECK(shmem_team_get_config(first, SHMEM_TEAM_NUM_CONTEXTS, &seen) == 0 && seen.num_contexts == 2);
    mine = me + 1;
    CHECK(shmem_int_sum_reduce(SHMEM_TEAM_WORLD, &sum, &mine, 1) == 0 && sum == npes * (npes + 1) / 2);
    shmem_int_put_signal(&inbox, &mine, 1, &signal, 10, SHMEM_SIGNAL_SET, next);
    shmem_fence();
    shmem_int_put_signal(&inbox, &mine, 1, &signal, 5, SHMEM_SIGNAL_ADD, next);
    shmem_barrier_all();
    CHECK(shmem_signal_fetch(&signal) == 15 && inbox == previous + 1);
}
#endif

int main(void) {
    begin();
    test_comparisons();
    test_contexts();
    test_active_sets();
#if OPEN_MPI != 4
    test_teams_and_signals();
#endif
    return finish();
}
