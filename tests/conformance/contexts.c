/* Creating and destroying contexts, their teams, and sessions. */
#include "../support/check.h"

enum { KINDS = 4 };
static const long options[KINDS] = {0, SHMEM_CTX_SERIALIZED, SHMEM_CTX_PRIVATE,
                                    SHMEM_CTX_PRIVATE | SHMEM_CTX_NOSTORE};

static shmem_team_t team_of(shmem_ctx_t ctx) {
    shmem_team_t team = SHMEM_TEAM_INVALID;
    CHECK_EQUAL(0, shmem_ctx_get_team(ctx, &team));
    return team;
}

/* A barrier need not complete other contexts' puts, but it must return, and leave them usable. */
static void test_live_across_barriers(void) {
    static long inbox[KINDS], tally;
    shmem_ctx_t contexts[KINDS];
    subject = "live across barriers";
    for (int c = 0; c < KINDS; c++) {
        CHECK_EQUAL(0, shmem_ctx_create(options[c], &contexts[c]));
        CHECK(contexts[c] != SHMEM_CTX_INVALID && team_of(contexts[c]) == SHMEM_TEAM_WORLD);
    }
    shmem_barrier_all();
    for (int round = 0; round < 3; round++) {
        for (int c = 0; c < KINDS; c++) {
            CHECK_EQUAL(round * KINDS + c, shmem_ctx_long_atomic_fetch_inc(contexts[c], &tally, next));
            shmem_ctx_long_p(contexts[c], &inbox[c], wide(me, round * KINDS + c), next);
        }
        shmem_barrier_all();
        /* Destroying implies a quiet. */
        for (int c = 0; c < KINDS; c++) (round < 2 ? shmem_ctx_quiet : shmem_ctx_destroy)(contexts[c]);
        shmem_sync_all();
        for (int c = 0; c < KINDS; c++) CHECK_EQUAL(wide(previous, round * KINDS + c), inbox[c]);
        shmem_sync_all();
    }
}

static void test_creation_is_local(void) {
    static long tally;
    subject = "local creation";
    for (int i = 0; i < rounds(8) && me == 0; i++) {
        shmem_ctx_t ctx;
        CHECK_EQUAL(0, shmem_ctx_create(options[i % KINDS], &ctx));
        shmem_ctx_long_atomic_inc(ctx, &tally, npes - 1);
        shmem_ctx_destroy(ctx);
    }
    shmem_barrier_all();
    CHECK_EQUAL(me == npes - 1 ? rounds(8) : 0, tally);
}

/* PE numbers are the team's, and destroying the team completes its shareable context. */
static void test_team_context(void) {
    static long inbox;
    int size = (npes + 1) / 2;
    shmem_team_t team = split(SHMEM_TEAM_WORLD, npes - 1, -2, size);
    int rank = shmem_team_my_pe(team);
    shmem_ctx_t ctx = SHMEM_CTX_DEFAULT;
    subject = "team context";
    CHECK_EQUAL(rank >= 0, shmem_team_create_ctx(team, 0, &ctx) == 0);
    CHECK_EQUAL(rank >= 0, ctx != SHMEM_CTX_INVALID);
    if (rank >= 0) {
        CHECK(team_of(ctx) == team);
        shmem_ctx_long_p(ctx, &inbox, wide(rank, 0), (rank + 1) % size);
    }
    shmem_team_destroy(team);
    shmem_barrier_all();
    CHECK_EQUAL(rank >= 0 ? wide((rank + size - 1) % size, 0) : 0, inbox);
}

static void test_shared_team_context(void) {
    static int arrivals;
    shmem_ctx_t ctx;
    subject = "shared team context";
    CHECK_EQUAL(0, shmem_team_create_ctx(SHMEM_TEAM_SHARED, 0, &ctx));
    CHECK(team_of(ctx) == SHMEM_TEAM_SHARED);
    shmem_ctx_int_atomic_inc(ctx, &arrivals, 0);
    shmem_ctx_destroy(ctx);
    shmem_barrier_all();
    CHECK_EQUAL(shmem_team_my_pe(SHMEM_TEAM_SHARED) == 0 ? shmem_team_n_pes(SHMEM_TEAM_SHARED) : 0, arrivals);
}

static void test_predefined_handles(void) {
    shmem_team_t team = SHMEM_TEAM_WORLD;
    subject = "predefined handles";
    CHECK(team_of(SHMEM_CTX_DEFAULT) == SHMEM_TEAM_WORLD);
    shmem_ctx_fence(SHMEM_CTX_INVALID);
    shmem_ctx_quiet(SHMEM_CTX_INVALID);
    shmem_ctx_pe_quiet(SHMEM_CTX_INVALID, &next, 1);
    shmem_ctx_session_start(SHMEM_CTX_INVALID, 0, NULL, 0);
    shmem_ctx_session_stop(SHMEM_CTX_INVALID);
    shmem_ctx_destroy(SHMEM_CTX_INVALID);
    CHECK(shmem_ctx_get_team(SHMEM_CTX_INVALID, &team) != 0);
    CHECK(team == SHMEM_TEAM_INVALID);
}

/* A session is a hint: inside one, operations order and complete as they always do. */
static void test_session(shmem_ctx_t ctx) {
    const shmem_ctx_session_config_t config = {10};
    long *tally = NEW(long, 1);
    subject = "session";
    shmem_ctx_session_start(ctx, SHMEM_CTX_SESSION_BATCH, &config, SHMEM_CTX_SESSION_TOTAL_OPS);
    shmem_ctx_session_start(ctx, 0, NULL, 0);
    for (int i = 0; i < 50; i++) shmem_ctx_long_atomic_inc(ctx, tally, next);
    shmem_ctx_fence(ctx);
    CHECK_EQUAL(50, shmem_ctx_long_atomic_fetch_inc(ctx, tally, next));
    shmem_ctx_long_atomic_inc(ctx, tally, next);
    shmem_ctx_session_stop(ctx);
    shmem_ctx_session_stop(ctx);
    shmem_ctx_quiet(ctx);
    shmem_sync_all();
    CHECK_EQUAL(52, *tally);
    shmem_free(tally);
}

int main(void) {
    shmem_ctx_t ctx;
    begin();
    test_live_across_barriers();
    test_creation_is_local();
    test_team_context();
    test_shared_team_context();
    test_predefined_handles();
    CHECK_EQUAL(0, shmem_ctx_create(0, &ctx));
    test_session(ctx);
    test_session(SHMEM_CTX_DEFAULT);
    return finish();
}
