/* `in_flight CASE`: something ends while mailboxes, streams, plans or requests depend on it. */
#include "../support/check.h"
#include <pthread.h>
#include <shmemx.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STATUS = 7, WORDS = 40000 };
static long source[WORDS], fetched[WORDS], sum[WORDS];
static uint64_t flag;
static shmemx_stream_t stream;
static shmemx_plan_t plan;
static shmemx_mailbox_t mailbox;
static shmemx_req_h transfer, collective;

static void start_stream_and_plan(void) {
    shmemx_stream_create(SHMEMX_STREAM_HOST, &stream);
    shmemx_plan_create(&plan);
    shmemx_plan_signal_wait_until(plan, &flag, SHMEM_CMP_EQ, 1, 0);
    shmemx_plan_commit(plan);
    shmemx_plan_start_on_stream(plan, stream);
}

/* PE 0 alone has started the collective, and only `flag` releases the stream. */
static void start_everything(void) {
    CHECK_EQUAL(0, shmemx_mailbox_create(SHMEM_TEAM_WORLD, sizeof(long), 0, &mailbox));
    CHECK(shmemx_mailbox_push(mailbox, source, sizeof(long), next));
    start_stream_and_plan();
    shmemx_getmem_nb(fetched, source, sizeof source, next, &transfer);
    shmemx_region_begin("open");
    if (me == 0) CHECK_EQUAL(0, shmemx_long_sum_reduce_nb(SHMEM_TEAM_WORLD, sum, source, WORDS, &collective));
}

static void end_mailbox_phase(void) {
    void *items;
    shmemx_mailbox_done(mailbox);
    while (shmemx_mailbox_pull(mailbox, &items, NULL) != SHMEMX_MAILBOX_END) {}
}

static void end_everything(void) {
    if (me != 0) CHECK_EQUAL(0, shmemx_long_sum_reduce_nb(SHMEM_TEAM_WORLD, sum, source, WORDS, &collective));
    shmem_signal_set(&flag, 1, next);
    end_mailbox_phase();
    CHECK_EQUAL(0, shmemx_req_wait(&transfer) | shmemx_req_wait(&collective));
    shmemx_stream_synchronize(stream);
    shmemx_region_end("open");
    CHECK_EQUAL(npes, sum[WORDS - 1]);
    CHECK_EQUAL(1, fetched[WORDS - 1]);
}

/* The last PE ends the job while the others wait in a stream or in a mailbox. */
static void end_job(shmemx_callback_t end, bool from_stream) {
    start_everything();
    if (me == npes - 1) {
        shmemx_stream_t other;
        nap_ms(50);
        if (!from_stream) end(NULL);
        shmemx_stream_create(SHMEMX_STREAM_HOST, &other);
        shmemx_call_on_stream(end, NULL, other);
    } else if (me == 0) {
        end_mailbox_phase();
    }
    shmemx_stream_synchronize(stream);
}

static void call_global_exit(void *unused) { (void)unused, shmem_global_exit(STATUS); }
static void call_exit(void *unused) { (void)unused, exit(STATUS); }
static void global_exit(void) { end_job(call_global_exit, false); }
static void global_exit_in_callback(void) { end_job(call_global_exit, true); }
static void failure(void) { end_job(call_exit, false); }
static void failure_in_callback(void) { end_job(call_exit, true); }

static void child_exits(void) {
    int status;
    start_everything();
    pid_t child = fork();
    if (child == 0) exit(3);
    CHECK(waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 3);
    end_everything();
}

/* The stream has yet to run when main returns. */
static void nap(void *unused) { (void)unused, nap_ms(100); }
static void no_finalize(void) {
    shmemx_stream_create(SHMEMX_STREAM_HOST, &stream);
    shmemx_call_on_stream(nap, NULL, stream);
    shmemx_putmem_on_stream(fetched, source, sizeof source, next, stream);
    shmemx_getmem_nb(sum, source, sizeof source, next, &transfer);
    exit(passed());
}

static void no_finalize_beside_a_wait(void) {
    start_stream_and_plan();
    exit(passed());
}

static void *use_mailbox(void *unused) {
    CHECK_EQUAL(0, shmemx_mailbox_create(SHMEM_TEAM_WORLD, sizeof(long), 0, &mailbox));
    CHECK(shmemx_mailbox_push(mailbox, source, sizeof(long), next));
    end_mailbox_phase();
    return unused;
}

static void mailbox_outlives_its_thread(void) {
    pthread_t thread;
    CHECK_EQUAL(0, pthread_create(&thread, NULL, use_mailbox, NULL));
    pthread_join(thread, NULL);
    use_mailbox(NULL);
}

/* The team's context and block go with it, under a get, a put and both kinds of collective. */
static void team_is_destroyed(void) {
    shmemx_stream_create(SHMEMX_STREAM_HOST, &stream);
    for (int round = 0; round < 5; round++) {
        shmem_team_t team = split(SHMEM_TEAM_WORLD, 0, 1, npes);
        long *block = shmemx_team_calloc(team, 3 * WORDS, sizeof(long));
        shmem_ctx_t ctx;
        for (int i = 0; i < 3 * WORDS; i++) CHECK_EQUAL(0, block[i]);
        CHECK_EQUAL(0, shmem_team_create_ctx(team, 0, &ctx));
        fetched[WORDS - 1] = 0;
        shmem_barrier_all();
        shmemx_ctx_getmem_nb(ctx, fetched, source, sizeof source, next, &transfer);
        shmem_ctx_long_put_nbi(ctx, block, source, WORDS, next);
        CHECK_EQUAL(0, shmemx_long_sum_reduce_nb(team, block + WORDS, source, WORDS, &collective));
        CHECK_EQUAL(0, shmemx_long_sum_reduce_on_stream(team, block + 2 * WORDS, source, WORDS, stream));
        shmem_team_destroy(team);
        CHECK_EQUAL(0, shmemx_req_wait(&transfer) | shmemx_req_wait(&collective));
        CHECK_EQUAL(1, fetched[WORDS - 1]);
    }
}

/* A late put would show in the next block, which has the same address. */
static void block_is_freed(void) {
    for (int round = 0; round < 10; round++) {
        long *block = round % 2 ? NEW(long, WORDS) : shmemx_team_calloc(SHMEM_TEAM_WORLD, WORDS, sizeof(long));
        for (int i = 0; i < WORDS; i++) CHECK_EQUAL(0, block[i]);
        shmem_barrier_all();
        shmemx_long_acc_nb(block, source, 1, WORDS, next, &transfer);
        if (round % 2) shmem_free(block);
        else shmemx_team_free(SHMEM_TEAM_WORLD, block);
        CHECK_EQUAL(0, shmemx_req_wait(&transfer));
    }
}

static void begin_again(void) {
    start_everything();
    end_everything();
    shmem_finalize();
    begin_with_threads();
}

static void old_stream(void) { begin_again(), shmemx_quiet_on_stream(stream); }
static void old_plan(void) { begin_again(), shmemx_plan_start(plan); }
static void old_mailbox(void) { begin_again(), shmemx_mailbox_push(mailbox, source, sizeof(long), next); }

#define CASE(name) if (strcmp(argv[1], #name) == 0) return name(), finish()

int main(int argc, char **argv) {
    if (argc != 2) return 99;
    for (int i = 0; i < WORDS; i++) source[i] = 1;
    begin_with_threads();
    CASE(global_exit);
    CASE(global_exit_in_callback);
    CASE(failure);
    CASE(failure_in_callback);
    CASE(child_exits);
    CASE(no_finalize);
    CASE(no_finalize_beside_a_wait);
    CASE(mailbox_outlives_its_thread);
    CASE(team_is_destroyed);
    CASE(block_is_freed);
    CASE(old_stream);
    CASE(old_plan);
    CASE(old_mailbox);
    return 99;
}
