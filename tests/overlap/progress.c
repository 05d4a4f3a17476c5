/* `progress CASE`: when non-blocking collectives advance and complete. A case that fails mostly hangs. */
#include "../support/check.h"
#include <pthread.h>
#include <shmemx.h>

#define WORLD SHMEM_TEAM_WORLD
/* Too long to ride with the flags, so every member has to act again after the last one has started. */
enum { LONG = 20000 };

static long started, released, word, lock;
static uint64_t signal_word;

struct sum {
    long *values;
    size_t count;
    shmemx_req_h request;
    int members;
};

static struct sum start_sum(shmem_team_t team, size_t count, long *values) {
    struct sum sum = {values ? values : malloc(count * sizeof(long)), count, NULL, shmem_team_n_pes(team)};
    for (size_t i = 0; i < count; i++) sum.values[i] = i + 1;
    CHECK_EQUAL(0, shmemx_long_sum_reduce_nb(team, sum.values, sum.values, count, &sum.request));
    return sum;
}

static void check_sum(struct sum sum) {
    for (size_t i = 0; i < sum.count; i++)
        if (sum.values[i] != (long)(i + 1) * sum.members) CHECK_EQUAL((i + 1) * sum.members, sum.values[i]);
    if (!shmem_addr_accessible(sum.values, me)) free(sum.values);
}

static void finish_sum(struct sum sum) {
    CHECK_EQUAL(0, shmemx_req_wait(&sum.request));
    check_sum(sum);
}

/* PE 0 goes first. Until it lets them, the others start nothing. */
static void after_pe_0(long round) {
    if (me != 0) shmem_long_wait_until(&started, SHMEM_CMP_GE, round);
}

static void let_others_start(long round) {
    for (int pe = 1; pe < npes && me == 0; pe++) shmem_long_atomic_set(&started, round, pe);
    shmem_quiet();
}

/* PE 0 only repeats `call` until the others have their results. */
static void advanced_by(void (*call)(void), long *values) {
    static long round;
    after_pe_0(++round);
    struct sum sum = start_sum(WORLD, LONG, values);
    let_others_start(round);
    while (me == 0 && __atomic_load_n(&released, __ATOMIC_ACQUIRE) < round * (npes - 1)) call();
    finish_sum(sum);
    if (me != 0) shmem_long_atomic_inc(&released, 0);
    shmem_barrier_all();
}

static void by_put(void) { shmem_long_p(&word, 1, 1), nap_ms(0); }
static void by_get(void) { shmem_long_g(&word, 1), nap_ms(0); }
static void by_atomic(void) { shmem_long_atomic_fetch(&word, 1), nap_ms(0); }
static void by_quiet(void) { shmem_quiet(), nap_ms(0); }
static void by_test(void) { shmem_long_test(&word, SHMEM_CMP_EQ, -1); }
static void by_signal(void) { shmem_signal_fetch(&signal_word), nap_ms(0); }
static void by_wait(void) { shmem_long_wait_until(&released, SHMEM_CMP_NE, 0); }
static void by_lock(void) {
    shmem_set_lock(&lock);
    shmem_clear_lock(&lock);
    nap_ms(0);
}
static void by_nothing(void) { nap_ms(1); }

static void any_call(void) {
    void (*calls[])(void) = {by_wait, by_put, by_get, by_atomic, by_quiet, by_test, by_signal, by_lock};
    for (size_t i = 0; i < LENGTH(calls); i++) subject = "a call", advanced_by(calls[i], NULL);
}

static void no_call(void) {
    advanced_by(by_nothing, NULL);
    advanced_by(by_nothing, NEW(long, LONG));
}

static void start_does_not_wait(void) {
    static const size_t counts[] = {1, LONG};
    for (long round = 1; round <= 2; round++) {
        shmemx_req_h sync;
        after_pe_0(round);
        struct sum sum = start_sum(WORLD, counts[round - 1], NULL);
        shmemx_sync_all_nb(&sync);
        for (int i = 0; i < 3 && me == 0; i++) CHECK(shmemx_req_test(&sum.request) == 1 && shmemx_req_test(&sync) == 1);
        let_others_start(round);
        CHECK_EQUAL(0, shmemx_req_wait(&sync));
        finish_sum(sum);
    }
}

/* Members start and finish on two teams in opposite orders, and block on a third meanwhile. */
static void crossed_teams(void) {
    shmem_team_t teams[] = {split(WORLD, 0, 1, npes), split(WORLD, npes - 1, -1, npes)};
    for (size_t count = 1; count <= LONG; count += LONG - 1) {
        struct sum first = start_sum(teams[me % 2], count, NULL), second = start_sum(teams[1 - me % 2], count, NULL);
        if (me == 0) shmem_sync_all();
        finish_sum(first);
        finish_sum(second);
        if (me != 0) shmem_sync_all();
    }
}

static void barrier_completes_puts(void) {
    long *inbox = NEW(long, LONG), *outbox = malloc(LONG * sizeof(long));
    for (long round = 1; round <= 10; round++) {
        shmemx_req_h request;
        for (int i = 0; i < LONG; i++) outbox[i] = round;
        shmem_long_put_nbi(inbox, outbox, LONG, next);
        shmemx_barrier_all_nb(&request);
        CHECK_EQUAL(0, shmemx_req_wait(&request));
        CHECK_EQUAL(round, inbox[LONG - 1]);
        shmem_sync_all();
    }
    free(outbox);
}

static void many(void) {
    enum { MANY = 300 };
    struct sum sums[MANY];
    for (int i = 0; i < MANY; i++) sums[i] = start_sum(WORLD, 1 + i % 50, NULL);
    for (int i = 0; i < MANY; i++) finish_sum(sums[(7 * i + me) % MANY]);
}

/* The request outlives its team, and is not taken for one of the team that gets the same handle slot. */
static void destroyed_team(void) {
    for (long round = 1; round <= 2; round++) {
        shmem_team_t team = split(WORLD, 0, 1, npes);
        struct sum old = start_sum(team, round == 1 ? 1 : LONG, NULL);
        shmem_team_destroy(team);
        team = split(WORLD, 0, 1, npes);
        after_pe_0(round);
        struct sum fresh = start_sum(team, 1, NULL);
        CHECK_EQUAL(0, shmemx_req_test(&old.request));
        check_sum(old);
        let_others_start(round);
        finish_sum(fresh);
        shmem_team_destroy(team);
    }
}

static void finalize_completes(void) {
    shmem_team_t teams[] = {WORLD, split(WORLD, 0, 1, npes), split(WORLD, 0, 1, npes), SHMEM_TEAM_SHARED};
    struct sum sums[4];
    for (int i = 0; i < 4; i++) sums[i] = start_sum(teams[me % 2 ? i : 3 - i], (i == 0 || i == 3 ? 1 : 1 + (LONG - 1) * ((i + me) % 2)), NULL);
    shmem_finalize();
    shmem_init();
    for (int i = 0; i < 4; i++) check_sum(sums[i]);
}

static void *wait_for_sum(void *sum) {
    finish_sum(*(struct sum *)sum);
    return NULL;
}

/* Each thread has a team, and lets a short-lived thread finish every other request. */
static void *use_team(void *team) {
    for (int round = 0; round < 12; round++) {
        pthread_t helper;
        struct sum first = start_sum(team, round % 3 ? 1 : LONG, NULL), second = start_sum(team, 40, NULL);
        CHECK_EQUAL(0, pthread_create(&helper, NULL, wait_for_sum, round % 2 ? &first : &second));
        if (round % 4 == 0) CHECK_EQUAL(0, shmem_team_sync(team));
        finish_sum(round % 2 ? second : first);
        pthread_join(helper, NULL);
    }
    return NULL;
}

static void threads(void) {
    pthread_t other;
    shmem_team_t team = split(WORLD, 0, 1, npes);
    CHECK_EQUAL(0, pthread_create(&other, NULL, use_team, team));
    use_team(WORLD);
    pthread_join(other, NULL);
}

/* A team's collectives keep the order of their calls, whether they block, do not block or are on a stream. */
static void streams(void) {
    static long one = 1, total;
    shmemx_stream_t stream;
    shmemx_stream_create(SHMEMX_STREAM_HOST, &stream);
    /* The last PE is late, so the others start a sum while their streams are inside the sync. */
    if (me == npes - 1) nap_ms(100);
    CHECK_EQUAL(0, shmemx_team_sync_on_stream(WORLD, stream));
    nap_ms(30);
    finish_sum(start_sum(WORLD, 1, NULL));
    for (size_t count = 1; count <= LONG; count += LONG - 1) {
        struct sum before = start_sum(WORLD, count, NULL);
        CHECK_EQUAL(0, shmemx_long_sum_reduce_on_stream(WORLD, &total, &one, 1, stream));
        struct sum after = start_sum(WORLD, count + 1, NULL);
        if (me % 2) shmemx_stream_synchronize(stream);
        finish_sum(after);
        finish_sum(before);
        shmemx_stream_synchronize(stream);
        CHECK_EQUAL(npes, total);
    }
    shmemx_stream_destroy(stream);
}

#define CASE(name) {#name, name}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } cases[] = {CASE(any_call), CASE(no_call), CASE(start_does_not_wait), CASE(crossed_teams),
                 CASE(barrier_completes_puts), CASE(many), CASE(destroyed_team), CASE(finalize_completes),
                 CASE(threads), CASE(streams)};
    for (size_t i = 0; i < LENGTH(cases) && argc == 2; i++)
        if (strcmp(argv[1], cases[i].name) == 0) {
            cases[i].run == threads ? begin_with_threads() : begin();
            cases[i].run();
            return finish();
        }
    return 99;
}
