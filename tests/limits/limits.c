/* `limits CASE NUMBER`: goes up to a limit, and one step past it. */
#include "../support/usage.h"

static void teams(size_t limit) {
    shmem_team_t *held = calloc(limit, sizeof *held), extra = SHMEM_TEAM_WORLD, column = SHMEM_TEAM_WORLD;
    /* Only the last PE is full, and the failure must still reach all. */
    for (size_t i = 0; i < limit; i++) held[i] = split(SHMEM_TEAM_WORLD, npes - 1, 1, 1);
    CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, NULL, 0, &extra) != 0);
    CHECK(extra == SHMEM_TEAM_INVALID);
    shmem_team_destroy(split(SHMEM_TEAM_WORLD, 0, 1, npes - 1));

    /* A 2-D split needs room for two, and keeps neither when it fails. */
    shmem_team_destroy(held[limit / 2]);
    CHECK(shmem_team_split_2d(SHMEM_TEAM_WORLD, 2, NULL, 0, &extra, NULL, 0, &column) != 0);
    CHECK(extra == SHMEM_TEAM_INVALID && column == SHMEM_TEAM_INVALID);
    CHECK_EQUAL(0, shmem_team_sync(split(SHMEM_TEAM_WORLD, 0, 1, npes)));
    free(held);
}

static void contexts(size_t limit) {
    static long tally;
    shmem_ctx_t *held = calloc(limit, sizeof *held), extra = SHMEM_CTX_DEFAULT;
    for (size_t i = 0; i < limit; i++) CHECK_EQUAL(0, shmem_ctx_create(0, &held[i]));
    CHECK(shmem_ctx_create(0, &extra) != 0 && extra == SHMEM_CTX_INVALID);
    shmem_ctx_destroy(held[limit / 2]);
    CHECK_EQUAL(0, shmem_ctx_create(0, &held[limit / 2]));
    for (size_t i = 0; i < limit; i++) {
        shmem_ctx_long_atomic_inc(held[i], &tally, next);
        shmem_ctx_destroy(held[i]);
    }
    shmem_barrier_all();
    CHECK_EQUAL(limit, tally);
    free(held);
}

/* This call cannot report a failure, so the step past the limit ends the job. */
static void locks(size_t limit) {
    long *words = NEW(long, limit + 1);
    for (size_t i = 0; i <= limit && me == 1; i++) {
        if (i == limit) puts("at the limit");
        shmem_set_lock(&words[i]);
    }
}

static void touch_ends(char *block, size_t bytes) {
    CHECK(block != NULL);
    shmem_char_p(&block[0], 1, next);
    shmem_char_p(&block[bytes - 1], 2, next);
    shmem_barrier_all();
    CHECK(block[0] == 1 && block[bytes - 1] == 2);
}

static void heap_of(size_t bytes) {
    char *all = shmem_malloc(bytes);
    touch_ends(all, bytes);
    CHECK(shmem_malloc(4096) == NULL);
    shmem_free(all);
    CHECK(shmem_malloc(bytes + 4096) == NULL);
    touch_ends(shmem_calloc(bytes, 1), bytes);
}

/* One block of `bytes` on every PE fits, and four do not. */
static void room_for_one(size_t bytes) {
    CHECK(shmem_malloc(4 * bytes) == NULL);
    CHECK(shmem_calloc(4, bytes) == NULL);
    for (int round = 0; round < 5; round++) {
        char *blocks[4] = {shmem_malloc(bytes)};
        touch_ends(blocks[0], bytes);
        CHECK(shmem_realloc(blocks[0], 4 * bytes) == NULL);
        for (int i = 1; i < 4; i++) blocks[i] = shmem_malloc(bytes);
        CHECK(blocks[3] == NULL);
        for (int i = 0; i < 4; i++) shmem_free(blocks[i]);
    }
}

static size_t resident_shared_bytes(void) { return status_field("RssShmem:") * KIB; }

static void release(size_t bytes) {
    char *block = shmem_calloc(bytes, 1);
    CHECK(block != NULL && resident_shared_bytes() < bytes / 3);
    memset(block, 1, bytes);
    CHECK(resident_shared_bytes() >= bytes);
    shmem_free(block);
    shmem_barrier_all();
    CHECK(resident_shared_bytes() < bytes / 3);
}

int main(int argc, char **argv) {
#define CASE(name) {#name, name}
    const struct {
        const char *name;
        void (*run)(size_t);
    } cases[] = {CASE(teams), CASE(contexts), CASE(locks), CASE(heap_of), CASE(room_for_one), CASE(release)};
    begin();
    for (size_t i = 0; i < LENGTH(cases) && argc == 3; i++)
        if (strcmp(argv[1], subject = cases[i].name) == 0) {
            cases[i].run(strtoull(argv[2], NULL, 10));
            return finish();
        }
    return 99;
}
