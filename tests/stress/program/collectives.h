/* Collectives on teams and active sets: blocking, with requests, and on streams. */
#ifndef COLLECTIVES_H
#define COLLECTIVES_H

#include "teams.h"

/* The operands of a collective, and the model of each member's. */
struct operands {
    struct team team;
    int rank, dest_index, source_index;
    bool on_device;
    size_t words;
    uint64_t *dest, *source, *dests[MAX_PES], *sources[MAX_PES];
};

enum traits { TAKES_ACTIVE_SET = 1, MAY_ALIAS = 2, HOST_ONLY = 4 };

/* The members synchronize first only if some `dest` has been used since the last barrier. */
static struct operands begin_collective(int traits) {
    struct team team = traits & TAKES_ACTIVE_SET && lane->number == 0 && one_in(4) && may_use(ACTIVE_SETS) ? any_active_set() : *any_team();
    int dest = any_index(traits & HOST_ONLY), source = dest;
    bool is_in_place = traits & MAY_ALIAS && one_in(3);
    while (source == dest && !is_in_place) source = any_index(traits & HOST_ONLY) / SET * SET + dest % SET;
    struct operands o = {team, rank_in(&team, me), dest, source, is_on_device(dest) || is_on_device(source), slot_size(dest) / 8,
                         .dest = (uint64_t *)lane->arrays[dest], .source = (uint64_t *)lane->arrays[source]};
    bool was_used = false;
    for (int rank = 0; rank < team.size; rank++) {
        int pe = team.members[rank];
        was_used |= lane->slots[pe][dest].owner != NOBODY;
        claim(&lane->slots[pe][dest], pe, NOBODY);
        claim(&lane->slots[pe][source], pe, NOBODY);
        o.dests[rank] = (uint64_t *)lane->slots[pe][dest].bytes;
        o.sources[rank] = (uint64_t *)lane->slots[pe][source].bytes;
    }
    if (was_used) sync_members(&team);
    return o;
}

static void finish_started(struct started *started) {
    if (started->dest == NULL) return;
    finish_request(&started->request);
    if (started->source != started->dest) give_back(started->source, NULL, started->size);
    give_back(started->dest, started->expected, started->size);
    *started = (struct started){0};
}

/* Each PE finishes its requests in an order of its own. */
static void finish_a_collective(void) { finish_started(&lane->started[own_below(STARTED)]); }

static struct started *free_request(void) {
    struct started *started = &lane->started[own_below(STARTED)];
    finish_started(started);
    return started;
}

/* KEPT works on copies, and outlasts the step. AWAITED works on the slots, and so ends in the step. */
enum way { ABSENT, DIRECTLY, ON_ACTIVE_SET, KEPT, AWAITED, ENQUEUED };
enum forms { ONLY_BLOCKING = 0, HAS_REQUEST = 1, HAS_STREAM = 2 };

/* How this PE makes the call. */
static enum way choose_way(const struct operands *o, int forms) {
    enum way way = DIRECTLY;
    if (o->team.is_active_set) way = ON_ACTIVE_SET;
    else if (forms & HAS_STREAM && one_in(3) && may_use(STREAMS)) way = ENQUEUED;
    else if (forms & HAS_REQUEST && !o->on_device && one_in(2) && may_use(OVERLAP)) way = one_in(2) ? KEPT : AWAITED;
    for (int rank = 0; rank < o->team.size && way == ENQUEUED; rank++) {
        struct slot *slots = lane->slots[o->team.members[rank]];
        note_operation(&slots[o->dest_index], STREAM, QUIET);
        note_operation(&slots[o->source_index], STREAM, QUIET);
    }
    if (way == ENQUEUED && own_below(3) == 0 && may_use(MIXED_CALLS)) way = DIRECTLY;
    return o->rank == NOBODY ? ABSENT : way;
}

/* Swaps some of the buffers for private copies. */
static struct started choose_buffers(const struct operands *o, enum way way) {
    size_t size = 8 * o->words;
    struct started call = {.size = size, .dest = (unsigned char *)o->dest, .source = (unsigned char *)o->source};
    if (way == ABSENT || way == ENQUEUED || o->on_device) return call;
    if (way == KEPT || (own_below(6) == 0 && may_use(PRIVATE_BUFFERS))) call.dest = copy_of(o->dest, size);
    if (o->dest == o->source) call.source = call.dest;
    else if (way == KEPT || (own_below(6) == 0 && may_use(PRIVATE_BUFFERS))) call.source = copy_of(o->source, size);
    return call;
}

/* A kept call's result is checked when its request ends. The slot gets the model's meanwhile. */
static void end_collective(const struct operands *o, enum way way, struct started call) {
    const struct slot *slot = &lane->slots[me][o->dest_index];
    if (way == ABSENT || way == ENQUEUED) return;
    if (way == KEPT) {
        call.expected = copy_of(slot->bytes, call.size);
        memcpy(o->dest, call.expected, call.size);
        *free_request() = call;
        return;
    }
    if (way == AWAITED) finish_request(&call.request);
    if (call.source != call.dest && call.source != (unsigned char *)o->source) give_back(call.source, NULL, call.size);
    if (call.dest != (unsigned char *)o->dest) {
        memcpy(o->dest, call.dest, call.size);
        give_back(call.dest, NULL, call.size);
    }
    expect_slot(slot);
}

#define BUFFERS (uint64_t *)call.dest, (uint64_t *)call.source

/* The forms that block or have a request. */
#define ON_TEAM(routine, ...)                                                                            \
    if (way == DIRECTLY) CHECK_EQUAL(0, shmem_uint64_##routine(o.team.handle, BUFFERS, __VA_ARGS__));    \
    if (way == KEPT || way == AWAITED)                                                                   \
    CHECK_EQUAL(0, shmemx_uint64_##routine##_nb(o.team.handle, BUFFERS, __VA_ARGS__, &call.request))

#define ON_STREAM(routine, ...) \
    if (way == ENQUEUED) CHECK_EQUAL(0, shmemx_##routine##_on_stream(o.team.handle, BUFFERS, __VA_ARGS__, stream()))

#define ON_SET(routine, ...) \
    if (way == ON_ACTIVE_SET) shmem_##routine(BUFFERS, __VA_ARGS__, TRIPLET(&o.team), lane->sync)

static void start_sync(void) {
    struct team *team = any_team();
    bool is_barrier = one_in(2) && lane->number == 0 && team == &lane->everyone;
    if (rank_in(team, me) == NOBODY) return;
    struct started call = {.dest = copy_of("", 1), .size = 1};
    call.source = call.dest;
    if (is_barrier) shmemx_barrier_all_nb(&call.request);
    if (!is_barrier) CHECK_EQUAL(0, shmemx_team_sync_nb(team->handle, &call.request));
    *free_request() = call;
}

/* An active set's broadcast leaves the root's `dest` alone. */
static void broadcast(void) {
    struct operands o = begin_collective(TAKES_ACTIVE_SET);
    size_t count = length_up_to(o.words);
    int root = below(o.team.size);
    for (int rank = 0; rank < o.team.size; rank++)
        if (rank != root || !o.team.is_active_set) memcpy(o.dests[rank], o.sources[root], 8 * count);
    enum way way = choose_way(&o, HAS_REQUEST | HAS_STREAM);
    struct started call = choose_buffers(&o, way);
    ON_TEAM(broadcast, count, root);
    ON_STREAM(broadcastmem, 8 * count, root);
    ON_SET(broadcast64, count, root);
    end_collective(&o, way, call);
}

static void collect(void) {
    struct operands o = begin_collective(TAKES_ACTIVE_SET);
    bool fixed = one_in(2);
    size_t most = length_up_to(o.words / o.team.size), mine = 0, at = 0;
    for (int giver = 0; giver < o.team.size; giver++) {
        size_t count = fixed ? most : below(most + 1);
        for (int rank = 0; rank < o.team.size; rank++) memcpy(o.dests[rank] + at, o.sources[giver], 8 * count);
        if (giver == o.rank) mine = count;
        at += count;
    }
    enum way way = choose_way(&o, fixed ? HAS_REQUEST | HAS_STREAM : HAS_REQUEST);
    struct started call = choose_buffers(&o, way);
    if (fixed) {
        ON_TEAM(fcollect, mine);
        ON_STREAM(fcollectmem, 8 * mine);
        ON_SET(fcollect64, mine);
    } else {
        ON_TEAM(collect, mine);
        ON_SET(collect64, mine);
    }
    end_collective(&o, way, call);
}

static void alltoall(void) {
    struct operands o = begin_collective(TAKES_ACTIVE_SET);
    size_t dst = 1 + one_in(4), sst = 1 + 2 * one_in(4), size = o.team.size;
    size_t count = length_up_to(least(o.words, o.on_device && dst * sst > 1 ? 64 : o.words) / size / (dst > sst ? dst : sst));
    for (size_t from = 0; from < size; from++)
        for (size_t to = 0; to < size; to++)
            for (size_t i = 0; i < count; i++) o.dests[to][dst * (from * count + i)] = o.sources[from][sst * (to * count + i)];
    enum way way = choose_way(&o, dst * sst == 1 ? HAS_REQUEST | HAS_STREAM : HAS_REQUEST);
    struct started call = choose_buffers(&o, way);
    if (dst * sst == 1) {
        ON_TEAM(alltoall, count);
        ON_STREAM(alltoallmem, 8 * count);
        ON_SET(alltoall64, count);
    } else {
        ON_TEAM(alltoalls, dst, sst, count);
        ON_SET(alltoalls64, dst, sst, count);
    }
    end_collective(&o, way, call);
}

/* Each member has an equal room for each part, and a part lies anywhere in its room. */
static void alltoallv(void) {
    struct operands o = begin_collective(TAKES_ACTIVE_SET | HOST_ONLY);
    size_t room = length_up_to(8 * o.words / o.team.size), expected[MAX_PES], own_offsets[MAX_PES], own_sizes[MAX_PES];
    size_t source_offsets[MAX_PES], source_sizes[MAX_PES];
    bool has_private_tables = own_below(4) == 0 && may_use(PRIVATE_BUFFERS);
    size_t *dest_offsets = has_private_tables ? own_offsets : lane->part_offsets;
    size_t *dest_sizes = has_private_tables ? own_sizes : lane->part_sizes;
    for (int from = 0; from < o.team.size; from++)
        for (int to = 0; to < o.team.size; to++) {
            size_t size = below(room + 1), source_at = to * room + below(room - size + 1);
            size_t dest_at = from * room + below(room - size + 1);
            memcpy((char *)o.dests[to] + dest_at, (char *)o.sources[from] + source_at, size);
            if (from == o.rank) source_offsets[to] = source_at, source_sizes[to] = size;
            if (to == o.rank) dest_offsets[from] = dest_at, expected[from] = size;
        }
    enum way way = choose_way(&o, HAS_REQUEST);
    if (way == KEPT) way = AWAITED;
    struct started call = choose_buffers(&o, way);
#define PARTS call.dest, dest_offsets, dest_sizes, call.source, source_offsets, source_sizes
    if (way == DIRECTLY) CHECK_EQUAL(0, shmemx_alltoallvmem(o.team.handle, PARTS));
    if (way == AWAITED) CHECK_EQUAL(0, shmemx_alltoallvmem_nb(o.team.handle, PARTS, &call.request));
    if (way == ON_ACTIVE_SET) shmemx_alltoallv(PARTS, TRIPLET(&o.team), lane->sync);
    end_collective(&o, way, call);
    if (way != ABSENT) expect_bytes(expected, dest_sizes, o.team.size * sizeof *expected);
}

static void reduce_or_scan(void) {
    static long work[LARGE_SLOT / 16 + SHMEM_REDUCE_MIN_WRKDATA_SIZE];
    enum { SUM, MAX, XOR, INSCAN, EXSCAN } op = below(5);
    struct operands o = begin_collective(op == XOR ? MAY_ALIAS | TAKES_ACTIVE_SET : MAY_ALIAS);
    size_t count = length_up_to(o.words);
    for (size_t i = 0; i < count; i++) {
        uint64_t total = 0;
        for (int rank = 0; rank < o.team.size; rank++) {
            uint64_t value = o.sources[rank][i], before = total;
            total = op == MAX ? (value > total ? value : total) : op == XOR ? total ^ value : total + value;
            o.dests[rank][i] = op == EXSCAN ? before : total;
        }
        for (int rank = 0; rank < o.team.size && op < INSCAN; rank++) o.dests[rank][i] = total;
    }
    enum way way = choose_way(&o, op < INSCAN ? HAS_REQUEST | HAS_STREAM : ONLY_BLOCKING);
    struct started call = choose_buffers(&o, way);
    if (op == SUM) {
        ON_TEAM(sum_reduce, count);
        ON_STREAM(uint64_sum_reduce, count);
    } else if (op == MAX) {
        ON_TEAM(max_reduce, count);
        ON_STREAM(uint64_max_reduce, count);
    } else if (op == XOR) {
        ON_TEAM(xor_reduce, count);
        ON_STREAM(reduce, count, SHMEMX_TYPE_UINT64, SHMEMX_OP_XOR);
        if (way == ON_ACTIVE_SET)
            shmem_long_xor_to_all((long *)call.dest, (long *)call.source, count, TRIPLET(&o.team), work, lane->sync);
    } else if (way != ABSENT) {
        CHECK_EQUAL(0, (op == INSCAN ? shmem_uint64_sum_inscan : shmem_uint64_sum_exscan)(o.team.handle, BUFFERS, count));
    }
    end_collective(&o, way, call);
}

static void active_set_barrier(void) {
    if (lane->number != 0) return;
    struct team set = any_active_set();
    if (rank_in(&set, me) != NOBODY) shmem_barrier(TRIPLET(&set), lane->sync);
    for (int rank = 0; rank < set.size; rank++) note_quiet(set.members[rank], 0, NOBODY);
}

/* Afterwards no slot has an owner. Lane 0 has the world team, whose barrier completes the default context. */
static void barrier(void) {
    bool has_world = lane->number == 0;
    size_t way = one_in(3) && may_use(STREAMS) ? 1 : has_world && one_in(3) && may_use(OVERLAP) ? 2 : 0;
    shmemx_req_h request;
    for (int pe = 0; pe < npes; pe++)
        for (int context = has_world; context < CONTEXTS + (way != 1); context++) quiet(pe, context, NOBODY);
    if (way == 0 && has_world) shmem_barrier_all();
    if (way == 0 && !has_world) sync_members(&lane->everyone);
    if (way == 1 && has_world) shmemx_barrier_all_on_stream(stream());
    if (way == 1 && !has_world) CHECK_EQUAL(0, shmemx_barrier_on_stream(lane->everyone.handle, stream()));
    if (way == 1) synchronize_stream();
    if (way == 2) shmemx_barrier_all_nb(&request), finish_request(&request);
    for (int pe = 0; pe < npes; pe++) {
        note_quiet(pe, 0, NOBODY);
        note_quiet(pe, STREAM, NOBODY);
        for (int index = 0; index < SLOTS; index++) {
            lane->slots[pe][index].owner = NOBODY;
            lane->slots[pe][index].need = NOTHING;
        }
    }
}

static void check_everything(void) {
    for (int index = 0; index < STARTED; index++) finish_started(&lane->started[index]);
    barrier();
    for (int index = 0; index < SLOTS; index++) expect_slot(&lane->slots[me][index]);
    expect_word(lane->tallies[me], lane->tally);
    expect_word(lane->accumulated[me], lane->accumulator);
    if (me == npes - 1) expect_word(lane->locked_rounds, lane->guarded);
    barrier();
}

#endif
