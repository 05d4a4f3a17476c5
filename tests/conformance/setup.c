/* Nested and repeated init, the queries, and the predefined handles as static initializers. */
#include "../support/check.h"

static shmem_ctx_t default_ctx = SHMEM_CTX_DEFAULT;
static _Thread_local shmem_ctx_t no_ctx = SHMEM_CTX_INVALID;
static shmem_team_t teams[] = {SHMEM_TEAM_WORLD, SHMEM_TEAM_SHARED, SHMEM_TEAM_INVALID};

_Static_assert(SHMEM_THREAD_SINGLE < SHMEM_THREAD_FUNNELED && SHMEM_THREAD_FUNNELED < SHMEM_THREAD_SERIALIZED &&
                   SHMEM_THREAD_SERIALIZED < SHMEM_THREAD_MULTIPLE,
               "thread levels rise");

static bool initialized(void) {
    int state = -1;
    shmem_query_initialized(&state);
    return state != 0;
}

static bool describes_itself(void) {
    int major = 0, minor = 0;
    char name[SHMEM_MAX_NAME_LEN];
    memset(name, 'x', sizeof name);
    shmem_info_get_version(&major, &minor);
    shmem_info_get_name(name);
    return major == SHMEM_MAJOR_VERSION && minor == SHMEM_MINOR_VERSION &&
           strncmp(name, SHMEM_VENDOR_STRING, sizeof name) == 0;
}

static void test_numbering(void) {
    int *numbers = NEW(int, npes + 1);
    subject = "numbering";
    CHECK(0 <= me && me < npes);
    shmem_int_atomic_inc(&numbers[me], 0);
    shmem_barrier_all();
    for (int pe = 0; pe < npes && me == 0; pe++) CHECK_EQUAL(1, numbers[pe]);
    shmem_free(numbers);
}

static void test_copied_handles(void) {
    static int inbox;
    subject = "copied handles";
    CHECK(default_ctx == SHMEM_CTX_DEFAULT && default_ctx != no_ctx);
    CHECK_EQUAL(me, shmem_team_my_pe(teams[0]));
    CHECK(shmem_team_my_pe(teams[1]) >= 0);
    CHECK_EQUAL(-1, shmem_team_my_pe(teams[2]));
    shmem_ctx_int_p(default_ctx, &inbox, 70 + me, next);
    shmem_barrier_all();
    CHECK_EQUAL(70 + previous, inbox);
}

/* An inner finalize is a barrier that frees nothing. */
static void test_nesting(long *inbox) {
    long *kept = NEW(long, 1);
    subject = "nested init";
    *kept = wide(me, 1);
    shmem_init();
    CHECK_EQUAL(me, shmem_my_pe());
    shmem_long_p(inbox, wide(me, 2), next);
    shmem_finalize();
    CHECK(initialized());
    CHECK_EQUAL(wide(previous, 2), *inbox);
    CHECK_EQUAL(wide(next, 1), shmem_long_g(kept, next));
}

int main(void) {
    enum { LIVES = 2 };
    static long inbox[LIVES], last_words[LIVES];
    bool described_before_init = describes_itself();
    for (int life = 0; life < LIVES; life++) {
        bool was_initialized = initialized();
        int provided = -1, queried = -1;
        CHECK_EQUAL(0, shmem_init_thread(SHMEM_THREAD_FUNNELED, &provided));
        learn_job();
        subject = "queries";
        CHECK(!was_initialized && initialized());
        CHECK(described_before_init && describes_itself());
        shmem_query_thread(&queried);
        CHECK_EQUAL(provided, queried);
        CHECK(provided >= SHMEM_THREAD_FUNNELED && provided <= SHMEM_THREAD_MULTIPLE);
        test_numbering();
        test_copied_handles();
        test_nesting(&inbox[life]);

        /* The last finalize completes this put, and frees the team and its context. */
        shmem_ctx_t leftover;
        CHECK_EQUAL(0, shmem_team_create_ctx(split(SHMEM_TEAM_WORLD, 0, 1, npes), 0, &leftover));
        shmem_ctx_long_p(leftover, &last_words[life], wide(me, life), next);
        shmem_finalize();
        subject = "after finalize";
        for (int past = 0; past <= life; past++) CHECK_EQUAL(wide(previous, past), last_words[past]);
    }
    CHECK(!initialized());
    return passed();
}
