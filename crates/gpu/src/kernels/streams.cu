/* The kernels that go on a program's streams. streams.rs has the twin of every number and structure here.
 *
 * Invariant: whatever changes from one run to the next lies in memory, so a graph can hold any of them but
 * the hand-over. Every loop that waits serves the inbox, so none needs a second stream.
 */
#include "collectives.h"

namespace oxshmem {
namespace on_stream {

/* What a stream tells the CPU, in pinned memory. */
struct Status {
    /* While it is held: IN_COLLECTIVE, or the variable's address under a condition in the top byte. Else 0. */
    word awaited, value;
};

enum { IN_COLLECTIVE = 1 };

/* What a ticket holds, in turn. It is a pinned word for one call, which stops for the CPU only at a hand-over. */
enum Stage { PENDING, REACHED, RELEASED, DONE };

/* What a team's collectives tell the CPU, in pinned memory. */
struct TeamStatus {
    /* The name of the call that is meeting the other members, or 0. */
    word inside;
    word finished;
};

/* The first parameters of each kernel that is one block. Each of the last two may be 0. */
#define ON_STREAM const State *state, const char *call __attribute__((unused)), Status *status __attribute__((unused)), word *ticket

/* Comes after a barrier, if more than the first thread has stored. */
OXSHMEM_GPU_INLINE void finish(word *ticket) {
    if (!ticket || thread_in_block()) return;
    /* No test can catch its absence: the kernel's end follows at once, and is a fence too. */
    fence_system();
    store(ticket, (word)DONE);
}

/* Transfers and signals. */

/* `kind` is COMMAND_PUT or COMMAND_GET. */
struct Move {
    word kind;
    char *dest;
    const char *source;
    Shape shape;
    long pe;
};

#define MOVE word kind, char *dest, const char *source, word block, word count, long dest_stride, long source_stride, long pe
#define THE_MOVE Move{kind, dest, source, Shape{block, count, dest_stride, source_stride}, pe}

/* Some of the rows if there are enough, and else a part of each. */
OXSHMEM_GPU_INLINE Move part_of(Move move, word part, word parts) {
    Shape &shape = move.shape;
    if (shape.count >= parts) {
        word each = shape.count / parts, longer = shape.count % parts, first = part * each + (part < longer ? part : longer);
        move.dest += (long)first * shape.dest_stride, move.source += (long)first * shape.source_stride;
        shape.count = each + (part < longer);
    } else {
        Span span = oxshmem::part_of(Span{0, shape.block}, part, parts);
        move.dest += span.start, move.source += span.start, shape.block = span.bytes;
    }
    return move;
}

OXSHMEM_GPU_OUTLINE word start_move(const State *state, Group group, const char *call, const Move &move, Completion completion) {
    return start_transfer(state, group, call, (CommandKind)move.kind, move.dest, move.source, move.shape, (int)move.pe, completion);
}

/* When the ring's commands must be complete. */
enum Completing { COMPLETE_BEFORE_SIGNALS = 1, COMPLETE_AT_END = 2 };

/* A transfer, which may be empty, and then a signal unless `sig_addr` is 0. */
KERNEL oxshmem_stream_send(ON_STREAM, MOVE, word *sig_addr, word value, word sig_op, long sig_pe, word flags) {
    const Move move = THE_MOVE;
    const Group group = this_block();
    word pending = block ? start_move(state, group, call, move, BLOCKING) : 0;
    /* Every thread's share comes before the signal. */
    sync_block();
    if (flags & COMPLETE_BEFORE_SIGNALS) complete_commands(state, group);
    if (sig_addr && group.rank == 0) signal(state, call, sig_addr, value, (int)sig_op, (int)sig_pe);
    if (pending) await_commands(state, this_warp(), pending);
    if (flags & COMPLETE_AT_END) complete_commands(state, group);
    finish(ticket);
}

/* A transfer that `parts` blocks share. */
KERNEL oxshmem_stream_move(const State *state, const char *call, MOVE, word parts) {
    word pending = start_move(state, this_block(), call, part_of(THE_MOVE, block_x(), parts), BLOCKING);
    if (pending) await_commands(state, this_warp(), pending);
}

/* A put of the low `bytes` of two words. It has one thread. */
KERNEL oxshmem_stream_store(ON_STREAM, char *dest, word low, word high, word bytes, long pe) {
    const word value[2] __attribute__((aligned(16))) = {low, high};
    const Move move = {COMMAND_PUT, dest, (const char *)value, contiguous(bytes), pe};
    start_move(state, this_thread(), call, move, BLOCKING);
    /* A later signal may be a store, which would overtake the command. */
    if (!in_heap(state, dest)) complete_commands(state, this_thread());
    finish(ticket);
}

/* The earlier kernels' stores were complete when they ended. */
KERNEL oxshmem_stream_quiet(ON_STREAM) {
    complete_commands(state, this_block());
    finish(ticket);
}

/* Waits. A condition is a Comparison, plus 8 times the logarithm of the variable's width, plus IS_SIGNED. */

enum { IS_SIGNED = 32 };

OXSHMEM_GPU_INLINE unsigned width_of(word condition) { return 1 << (condition >> 3 & 3); }

OXSHMEM_GPU_INLINE word load_integer(const char *at, unsigned width) {
    return width == 8 ? load((const word *)at) : width == 4 ? load((const unsigned *)at) : load((const unsigned short *)at);
}

/* In the top bits and with the sign flipped, all the types compare as words do. */
OXSHMEM_GPU_INLINE word ordered(word bits, word condition) {
    return bits << (64 - 8 * width_of(condition)) ^ (condition & IS_SIGNED ? (word)1 << 63 : 0);
}

/* The first warp waits. It acquires nothing. */
OXSHMEM_GPU_OUTLINE void await_variable(const State *state, Status *status, const char *at, word condition, word value) {
    const Group warp = this_warp();
    const bool tells = status && warp.rank == 0;
    bool has_told = false;
    for (Waiting wait;;) {
        bool met = warp.rank == 0 && compares(ordered(load_integer(at, width_of(condition)), condition), condition & 7, ordered(value, condition));
        if (share(warp, met)) break;
        if (tells && !has_told) {
            store(&status->value, value);
            /* No test can catch its absence: with the last wait's value, a query is wrong only while a store crosses the bus. */
            fence_system();
            store(&status->awaited, (word)at | condition << 56);
        }
        has_told = true;
        spin(state, warp, wait);
    }
    if (tells && has_told) store(&status->awaited, (word)0);
}

OXSHMEM_GPU_INLINE void acquire_for_later_kernels() {
    /* No test can catch its absence: the interpreter starts each kernel with a fence, of which CUDA promises only the device's scope. */
    if (thread_in_block() == 0) fence_system();
}

/* `excluded` and `values` may be 0. */
KERNEL oxshmem_stream_wait(ON_STREAM, const char *variables, word count, word condition, word value, const int *excluded, const char *values) {
    if (!is_waiter(this_block())) return;
    const unsigned width = width_of(condition);
    for (word i = 0; i < count; i++)
        if (!excluded || !excluded[i])
            await_variable(state, status, variables + i * width, condition, values ? load_integer(values + i * width, width) : value);
    acquire_for_later_kernels();
    finish(ticket);
}

/* Holds the stream until the CPU has done its part, for which every warp makes the copies. */
KERNEL oxshmem_stream_hand_over(ON_STREAM) {
    /* What the CPU sends must not overtake the stream's commands. */
    complete_commands(state, this_block());
    if (thread_in_block() == 0) store(ticket, (word)REACHED);
    const Group warp = this_warp();
    while (!share(warp, warp.rank == 0 && load(ticket) == RELEASED)) serve(state, warp);
    /* Every warp has seen the ticket before it changes again. */
    sync_block();
    acquire_for_later_kernels();
    finish(ticket);
}

/* Plans. */

/* A signal or a wait. `how` is a SignalOp or a condition. */
struct Stepped {
    word *at;
    word how, value, step;
    long pe;
};

/* The transfers of a large plan, which are only started. Each has `parts` blocks, and uses one for every `each` bytes. */
KERNEL oxshmem_stream_moves(const State *state, const char *call, const Move *moves, word parts, word each) {
    const Move &move = moves[block_x() / parts];
    const word part = block_x() % parts, wanted = (move.shape.block * move.shape.count + each - 1) / each;
    if (part < wanted) start_move(state, this_block(), call, part_of(move, part, wanted < parts ? wanted : parts), NONBLOCKING);
}

/* A small plan, or the rest of a large one. `steps` are the signals and then the waits. */
KERNEL oxshmem_stream_plan(ON_STREAM, const Move *moves, word transfers, const Stepped *steps, word signals, word waits, word flags, word *starts) {
    const Group group = this_block();
    const word start = load(starts), warps = group.size / lanes();
    for (word i = group.rank / lanes(); i < transfers; i += warps) start_move(state, this_warp(), call, moves[i], NONBLOCKING);
    /* Every warp's transfers come before the signals, and every thread has read the count. */
    sync_block();
    if (!is_waiter(group)) return;
    const Group warp = this_warp();
    if (flags & COMPLETE_BEFORE_SIGNALS) {
        complete_commands(state, warp);
        /* No test can catch its absence: the interpreter's lanes all see a get once it is complete. */
        sync_lanes(warp);
    }
    if (warp.rank == 0) store(starts, start + 1);
    for (word i = warp.rank; i < signals; i += warp.size)
        signal(state, call, steps[i].at, steps[i].value + start * steps[i].step, (int)steps[i].how, (int)steps[i].pe);
    /* No test can catch its absence: it keeps the ticket from passing another lane's signal, which the kernel's end follows at once. */
    sync_lanes(warp);
    for (word i = signals; i < signals + waits; i++)
        await_variable(state, status, (const char *)steps[i].at, steps[i].how, steps[i].value + start * steps[i].step);
    if (waits) acquire_for_later_kernels();
    if (flags & COMPLETE_AT_END) complete_commands(state, warp);
    finish(ticket);
}

/* Collectives. */

/* A team's collectives are numbered from 1. This kernel waits for number `after`, and finishes number `turn`. Each
 * may be 0. Kernels and the CPU watch one word: with two, a kernel's late store could undo the next kernel's. */
#define ON_TEAM word team, TeamStatus *team_status, word after, word turn
#define COLLECTIVE word kind, char *dest, const char *source, word bytes, long root, word element, word size, word op
#define THE_COLLECTIVE Collective{team, kind, dest, source, bytes, root, Fold{(unsigned char)element, (unsigned char)size, (unsigned char)op}}

OXSHMEM_GPU_INLINE const Team *enter_team(const State *state, const char *call, Status *status, word team, TeamStatus *team_status,
                                          word after) {
    /* This comes first, since a graph may outlive its team, whose status is then gone. */
    const Team *found = find_team(state, call, team);
    if (!is_waiter(this_block())) return found;
    const Group warp = this_warp();
    if (status && warp.rank == 0) store(&status->awaited, (word)IN_COLLECTIVE);
    for (Waiting wait; after && share(warp, warp.rank == 0 && load(&team_status->finished) < after);) spin(state, warp, wait);
    if (warp.rank) return found;
    /* Acquires the results of a collective on another stream, and its count of syncs. */
    if (after) fence_system();
    store(&team_status->inside, (word)call);
    return found;
}

OXSHMEM_GPU_INLINE void leave_team(Status *status, word *ticket, TeamStatus *team_status, word turn) {
    if (thread_in_block()) return;
    if (status) store(&status->awaited, (word)0);
    store(&team_status->inside, (word)0);
    if (turn) {
        /* No test can catch its absence: the last sync has fenced the results, and the kernel's end follows at once. */
        fence_system();
        store(&team_status->finished, turn);
    }
    finish(ticket);
}

/* A sync or a barrier, alone or around the steps of a large collective. */
KERNEL oxshmem_stream_meet(ON_STREAM, ON_TEAM, word meeting) {
    meet_team(state, this_block(), call, enter_team(state, call, status, team, team_status, after), (Meeting)meeting);
    leave_team(status, ticket, team_status, turn);
}

KERNEL oxshmem_stream_step(const State *state, const char *call, word team, COLLECTIVE, word step, word parts) {
    collective_step(state, this_block(), call, THE_COLLECTIVE, step, block_x(), parts);
}

/* The whole of a small collective. */
KERNEL oxshmem_stream_collective(ON_STREAM, ON_TEAM, COLLECTIVE, word steps) {
    const Team *found = enter_team(state, call, status, team, team_status, after);
#pragma unroll 1
    for (word step = 0; step <= steps; step++) {
        if (step) collective_step(state, this_block(), call, THE_COLLECTIVE, step - 1, 0, 1);
        meet_team(state, this_block(), call, found, step ? BARRIER : SYNC);
    }
    leave_team(status, ticket, team_status, turn);
}

} // namespace on_stream
} // namespace oxshmem
