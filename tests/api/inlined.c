/* `inlined CASE`, built with SHMEMX_INLINE and with call_counter.c. */
#include "../support/check.h"
#include <sys/wait.h>
#include <unistd.h>

/* A compiler inlines little in code that runs once. */
#define HOT __attribute__((hot, noinline))

extern long library_calls;
static long global[8];

HOT static void ten_calls(long *words, shmem_ctx_t ctx, size_t three) {
    long values[3] = {me + 1, me + 2, me + 3}, back[3], fetched;
    shmem_long_p(&words[0], 7, next);
    shmem_p(&words[1], 8L, next);
    shmem_ctx_long_p(ctx, &words[2], 9, next);
    shmem_putmem(&words[3], values, three * sizeof(long), next);
    shmem_long_atomic_add(&words[6], 5, next);
    shmem_atomic_add(&words[6], 6L, next);
    shmem_quiet();
    shmem_long_atomic_fetch_inc_nbi(&fetched, &words[6], next);
    shmem_getmem_nbi(back, &words[3], sizeof back, next);
    shmem_quiet();
    CHECK(fetched == 11 && memcmp(back, values, sizeof back) == 0);
    CHECK(shmem_long_g(&words[1], next) == 8 && shmem_n_pes() == npes);
}

static void count(void) {
    shmem_ctx_t ctx;
    CHECK_EQUAL(0, shmem_ctx_create(0, &ctx));
    long *places[] = {NEW(long, 8), global};
    for (size_t i = 0; i < LENGTH(places); i++) {
        long before = library_calls, *words = places[i];
        ten_calls(words, ctx, (size_t)npes + 1);
        if (me == 0) printf("%ld\n", library_calls - before);
        shmem_ctx_quiet(ctx);
        shmem_barrier_all();
        CHECK(words[0] == 7 && words[2] == 9 && words[5] == previous + 3 && words[6] == 12);
    }
    void (*volatile put)(long *, long, int) = shmem_long_p;
    long before = library_calls;
    put(&global[7], 1, next);
    CHECK_EQUAL(before + 1, library_calls);
}

/* It ends only if no load leaves its loop, and no store is merged with the next. */
HOT static void ping_pong(void) {
    for (long round = 1; round <= 20; round++) {
        if (me == 0) shmem_long_p(&global[0], round, 0);
        while (shmem_long_g(&global[0], 0) != round) {}
        long seen = 0;
        if (me == 1) shmem_putmem(&global[1], &round, sizeof round, 0);
        while (seen < round) shmem_getmem(&seen, &global[1], sizeof seen, 0);
        if (me == 1) while (shmem_long_atomic_fetch(&global[0], 0) == round && round < 20) {}
        if (me == 1 && round < 20) CHECK_EQUAL(round + 1, shmem_long_g(&global[0], 0));
    }
}

/* The program's own loads and stores keep their place around an access through another address and type. */
HOT static void aliases(float *here) {
    int bits;
    *here = 1.0f;
    shmem_getmem(&bits, here, sizeof bits, me);
    *here = 2.0f;
    shmem_int_p((int *)here, bits + (1 << 24), me);
    CHECK(*here == 4.0f);
}

HOT static void put(shmem_ctx_t ctx, long *word, int pe) { shmem_ctx_long_p(ctx, word, 1, pe); } /* put */
HOT static void add(long *word) { shmem_atomic_add(word, 1L, next); }                            /* add */
HOT static void copy(long *dest, const long *source, size_t count) { shmem_long_put(dest, source, count, next); }

static void other_team(void) {
    shmem_ctx_t ctx;
    CHECK_EQUAL(0, shmem_team_create_ctx(split(SHMEM_TEAM_WORLD, 1, -1, 2), 0, &ctx));
    put(ctx, &global[me], 0);
    shmem_ctx_quiet(ctx);
    shmem_barrier_all();
    CHECK(global[0] == me && global[1] == me);
}

static void in_child(void) {
    int status;
    if (fork() == 0) put(SHMEM_CTX_DEFAULT, global, next), _exit(0);
    CHECK(wait(&status) > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 1);
}

int main(int argc, char **argv) {
#define CASE(name) if (argc == 2 && strcmp(argv[1], subject = name) == 0)
    shmem_ctx_t ctx;
    long on_stack = 0;
    CASE("before_init") put(SHMEM_CTX_DEFAULT, global, 0);
    begin();
    CASE("count") count();
    CASE("order") ping_pong(), aliases(NEW(float, 1));
    CASE("other_team") other_team();
    CASE("in_child") in_child();
    CASE("no_such_pe") put(SHMEM_CTX_DEFAULT, global, npes);
    CASE("negative_pe") put(SHMEM_CTX_DEFAULT, global, -1);
    CASE("not_symmetric") put(SHMEM_CTX_DEFAULT, &on_stack, next);
    CASE("invalid_context") put(SHMEM_CTX_INVALID, global, next);
    CASE("stale_context") shmem_ctx_create(0, &ctx), shmem_ctx_destroy(ctx), put(ctx, global, next);
    CASE("misaligned") add((long *)((uintptr_t)global + (size_t)argc));
    CASE("null_source") copy(global, NULL, 1);
    CASE("past_the_end") copy(global, NEW(long, 8192), 8192);
    CASE("overflow") copy(global, global, SIZE_MAX / 8 + 2);
    CASE("after_finalize") shmem_finalize(), put(SHMEM_CTX_DEFAULT, global, 0);
    shmem_finalize();
    return 0;
}
