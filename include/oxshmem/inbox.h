/* The inbox: work that the CPU asks of this PE's device. Every loop that waits serves it, so no delivery
 * needs a launch, for which a GPU full of waiting blocks would have no room.
 *
 * Invariant: entries are claimed once each and in order, and who has claimed one finishes it without waiting.
 */
#ifndef OXSHMEM_INBOX_H
#define OXSHMEM_INBOX_H

#include "copy.h"

namespace oxshmem {

OXSHMEM_GPU_INLINE Entry *entry_at(const State *state, word number) { return state->inbox + (number & (state->inbox_entries - 1)); }

/* Claims `count` entries from `number`, whose tag was read, if it is there and may start. The others are there, and not ordered. */
OXSHMEM_GPU_INLINE bool claim_entries(const State *state, word number, word tag, unsigned count) {
    Counters *counters = state->counters;
    if (tag / ENTRY_FLAGS != number + 1 || (tag & ORDERED && load(&counters->finished) != number)) return false;
    return compare_swap(&counters->claimed, number, number + count) == number;
}

/* The group is a thread or a warp, whose rank 0 has claimed the entry. */
OXSHMEM_GPU_INLINE void apply_entry(const State *state, Group group, word number) {
    Entry *entry = entry_at(state, number);
    /* Acquires the entry, and what the finished entries wrote. */
    if (group.rank == 0) fence_system();
    sync_lanes(group);
    char *dest = entry->dest, *source = entry->source;
    if (entry->kind == ENTRY_COPY) {
        copy(group, dest, source, entry->shape);
    } else if (group.rank == 0 && entry->kind == ENTRY_ATOMIC) {
        *(word *)source = apply_bytes(dest, entry->shape.block, entry->op, entry->operand, entry->compare);
    } else if (group.rank == 0) {
#pragma unroll 1
        for (word i = 0; i < entry->shape.block && (dest[i] = source[i]); i++) {}
    }
    sync_lanes(group);
    if (group.rank != 0) return;
    fence_system();
    fetch_add(&state->counters->finished, (word)1);
    store(&entry->done, number + 1);
}

/* One look at the CPU's side. Returns the number plus 1 of an entry that it has claimed, or 0. */
OXSHMEM_GPU_INLINE word poll_host(const State *state, bool alone) {
    Counters *counters = state->counters;
    /* The lock only spares the bus, so it needs no fence. */
    if (load(&counters->polling) || swap(&counters->polling, (word)1)) return 0;
    word number = load(&counters->claimed), known = load(&counters->completed);
    word tag = load(&entry_at(state, number)->tag);
    word completed = load(&state->host->completed), overdue = load(&state->host->overdue);
    if (completed > known) {
        /* Passes on what the CPU wrote for those commands. No test can catch its absence: in the interpreter, the
         * reader's own fence shows it all of that. */
        fence_system();
        compare_swap(&counters->completed, known, completed);
    }
    bool claimed = !(alone && tag & LARGE && number >= overdue) && claim_entries(state, number, tag, 1);
    store(&counters->polling, (word)0);
    return claimed ? number + 1 : 0;
}

/* Applies at most one entry, and never waits. The group is a thread or a warp. */
OXSHMEM_GPU_OUTLINE void serve(const State *state, Group group) {
    word claimed = share(group, group.rank == 0 ? poll_host(state, group.size == 1) : 0);
    if (claimed) apply_entry(state, group, claimed - 1);
    else relax();
}

struct Waiting {
    unsigned turns = 0, since = 0;
};

/* The body of a loop that waits. The group is a thread or a warp. */
OXSHMEM_GPU_INLINE void spin(const State *state, Group group, Waiting &wait) {
    if (wait.turns++ >= state->patience) serve(state, group);
    else relax();
    /* Otherwise the CPU could not tell a job that hangs here from one that computes. */
    if (wait.turns % 1024 == 0 && group.rank == 0) {
        if (!wait.since) wait.since = (unsigned)load(&state->host->time);
        store(const_cast<word *>(&state->host->waiting_since), (word)wait.since);
    }
}

} // namespace oxshmem

#endif
