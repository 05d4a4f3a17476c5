/* `random_program SEED STEPS THREADS FEATURE...`: draws a program from the seed, runs it, and checks it against
 * program/model.h. program/features.h lists the features. Each PE prints those that it used. */
#include "program/atomics.h"
#include "program/blocks.h"
#include "program/mail.h"
#include "program/one_sided.h"
#include "program/process.h"
#include "program/shaped.h"
#include "program/streams.h"
#include <pthread.h>

#define STEP(name, weight, feature) {#name, name, weight, feature}
static const struct {
    const char *name;
    void (*take)(void);
    size_t weight;
    enum feature feature;
} steps[] = {
    STEP(put, 200, ALWAYS),
    STEP(get, 100, ALWAYS),
    STEP(burst, 30, ALWAYS),
    STEP(strided, 50, ALWAYS),
    STEP(load_and_store, 30, ALWAYS),
    STEP(replace_context, 4, ALWAYS),
    STEP(start_or_stop_session, 8, SESSIONS),
    STEP(register_anew, 8, REGISTERED),

    STEP(atomic_uint32, 60, ALWAYS),
    STEP(atomic_uint64, 60, ALWAYS),
    STEP(atomic_float, 10, MORE_ATOMICS),
    STEP(atomic_double, 10, MORE_ATOMICS),
    STEP(gather_or_scatter_add, 30, GATHERS),
    STEP(add_to_tally, 20, ALWAYS),
    STEP(add_to_accumulator, 10, ACCUMULATES),
    STEP(draw_ticket, 8, ALWAYS),
    STEP(count_under_lock, 4, LOCKS),

    STEP(accumulate, 60, ACCUMULATES),
    STEP(transfer_nd, 40, ND),
    STEP(transfer_vector, 40, VECTORS),
    STEP(transfer_with_request, 40, REQUESTS),
    STEP(finish_a_transfer, 40, REQUESTS),

    STEP(transfer_on_stream, 100, STREAMS),
    STEP(replace_stream, 3, STREAMS),
    STEP(exchange_by_plan, 8, PLANS),

    STEP(replace_team, 5, ALWAYS),
    STEP(broadcast, 10, ALWAYS),
    STEP(collect, 8, ALWAYS),
    STEP(alltoall, 8, ALWAYS),
    STEP(alltoallv, 8, ALLTOALLV),
    STEP(reduce_or_scan, 16, ALWAYS),
    STEP(start_sync, 4, OVERLAP),
    STEP(finish_a_collective, 6, OVERLAP),
    STEP(active_set_barrier, 3, ACTIVE_SETS),
    STEP(barrier, 4, ALWAYS),
    STEP(check_everything, 1, ALWAYS),
    STEP(exchange_mail, 4, MAILBOXES),

    STEP(reallocate, 2, ALWAYS),
    STEP(share_a_team_block, 4, TEAM_BLOCKS),
    STEP(begin_or_end_region, 12, REGIONS),
    STEP(lag, 1, ALWAYS),
    STEP(fork_a_child, 2, FORK),
    STEP(init_and_finalize_again, 1, SECOND_INIT),
};

static struct lane lanes[MAX_LANES];
static size_t step_count;
static bool is_last_life;

/* Each lane has a mix of its own, which leaves out some kinds of step and is heavy in others. */
static void take_steps(void) {
    size_t ends[LENGTH(steps)], total = 0, last_step = below(step_count);
    bool ends_early = (allowed[EXIT] || allowed[GLOBAL_EXIT]) && is_last_life && lane->number == (int)(lanes[0].seed % lane_count);
    for (size_t kind = 0; kind < LENGTH(steps); kind++) {
        size_t factor = one_in(8) && kind > 0 ? 0 : one_in(8) ? 10 : 1;
        ends[kind] = total += steps[kind].weight * factor * allowed[steps[kind].feature];
    }
    for (size_t i = 0; i < step_count; i++) {
        size_t lot = below(total), kind = 0;
        while (lot >= ends[kind]) kind++;
        lane->doing = steps[kind].name;
        may_use(steps[kind].feature);
        steps[kind].take();
        if (ends_early && i == last_step) end_early();
    }
}

static void *run_lane(void *which) {
    lane = which;
    if (allowed[DEVICE]) gpu_enter();
    if (allowed[STREAMS]) create_stream();
    for (int pe = 0; pe < npes; pe++) {
        lane->contexts[pe][0].handle = SHMEM_CTX_DEFAULT;
        for (int context = 1; context < CONTEXTS; context++) create_context(pe, context);
    }
    take_steps();
    lane->doing = "the end";
    while (lane->open_regions > 0) end_region();
    check_everything();
    if (allowed[STREAMS] && own_below(2)) destroy_stream();
    for (int context = 1; context < CONTEXTS; context++) destroy_context(me, context);
    for (int pe = 0; pe < npes; pe++)
        for (int index = 0; index < SLOTS; index++) free(lane->slots[pe][index].bytes);
    return NULL;
}

static void prepare_lane(int number, uint64_t seed) {
    lane = memset(&lanes[number], 0, sizeof *lane);
    lane->number = number;
    lane->seed = wide(seed, number);
    lane->doing = "the start";
    for (size_t i = 0; i < LENGTH(lane->sync); i++) lane->sync[i] = SHMEM_SYNC_VALUE;
    lane->everyone.handle = number == 0 ? SHMEM_TEAM_WORLD : split(SHMEM_TEAM_WORLD, 0, 1, npes);
    lane->everyone.size = npes;
    lane->reversed.handle = split(SHMEM_TEAM_WORLD, npes - 1, -1, npes);
    for (int pe = 0; pe < npes; pe++) lane->everyone.members[pe] = pe;
    for (int team = 0; team < TEAMS; team++) lane->teams[team] = subteam(&lane->everyone);
    make_spares();
    make_slots();
}

/* If no ticket was drawn twice, they add up to 0 + 1 + 2 + ... */
static void check_tickets(void) {
    static uint64_t sum;
    uint64_t drawn = sum = 0;
    lane->doing = "the tickets";
    for (int number = 0; number < lane_count; number++) {
        drawn += lanes[number].tickets_drawn;
        sum += lanes[number].ticket_sum;
    }
    shmem_barrier_all();
    CHECK_EQUAL(0, shmem_uint64_sum_reduce(SHMEM_TEAM_WORLD, &sum, &sum, 1));
    expect_word(drawn * (drawn - 1) / 2, sum);
    expect_word(me == 0 ? drawn : 0, tickets);
    tickets = 0;
}

/* From an init to its finalize, which finds teams, blocks and some streams still there. */
static void live(uint64_t seed) {
    pthread_t others[MAX_LANES];
    int provided;
    if (shmem_init_thread(thread_level(), &provided) != 0) exit(1);
    learn_job();
    CHECK(npes <= MAX_PES && lane_count >= 1 && lane_count <= MAX_LANES);
    if (allowed[DEVICE]) shmemx_device_init(-1), gpu_attach();
    for (int number = 0; number < lane_count; number++) prepare_lane(number, seed);
    shmem_barrier_all();
    for (int number = 1; number < lane_count; number++)
        CHECK_EQUAL(0, pthread_create(&others[number], NULL, run_lane, &lanes[number]));
    run_lane(&lanes[0]);
    for (int number = 1; number < lane_count; number++) pthread_join(others[number], NULL);
    check_tickets();
    for (lane = lanes; lane < lanes + lane_count; lane++) free_spares();
    if (!is_last_life || !may_use(NO_FINALIZE)) shmem_finalize();
}

int main(int argc, char **argv) {
    if (argc < 4) return 99;
    uint64_t seed = strtoull(argv[1], NULL, 10);
    step_count = strtoull(argv[2], NULL, 10);
    lane_count = atoi(argv[3]);
    for (int i = 4; i < argc; i++)
        if (!allow(argv[i])) return 99;
    if (may_use(SECOND_INIT)) step_count /= 2, live(~seed);
    is_last_life = true;
    live(seed);
    print_used_features();
    return passed();
}
