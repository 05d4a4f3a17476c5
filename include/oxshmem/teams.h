/* Teams in kernels, and their sync. crates/gpu/src/teams.rs has the twin of each number and structure, and
 * they grow by the rules of state.h.
 *
 * Invariant: one collective of a team is under way at a time on each member.
 */
#ifndef OXSHMEM_TEAMS_H
#define OXSHMEM_TEAMS_H

#include "core.h"

namespace oxshmem {

enum { TEAM_INVALID = 0, TEAM_WORLD = 2, TEAM_SHARED = 3 };
enum { MOST_TEAMS = 4096, RADIX = 8, MOST_PARTNERS = 56, TILES = 16, TILE_BYTES = 64 << 10 };

struct Team {
    word handle;
    /* The same on every member, and far from any other team's. */
    word id;
    /* The members' world PEs, or 0 if they are `start + rank * stride`. */
    const unsigned *list;
    int rank, size, start, stride;
    word slot;
    /* The slot of each member that this one signals in a sync. */
    unsigned short partners[MOST_PARTNERS];
};

struct Teams {
    /* In pinned memory, by the index in their handles. */
    const Team *created;
    /* In the device heap. A slot is a team's id, its count of syncs, and a flag for each partner. */
    word *slots;
    word slot_words;
    /* Room for reductions, if some PE's heap is not mapped. */
    word *tile_locks;
    char *tiles;
    Team predefined[2];
};

OXSHMEM_GPU_INLINE const Teams *teams_of(const State *state) { return (const Teams *)state->teams; }

OXSHMEM_GPU_INLINE const Team *find_team(const State *state, const char *call, word handle) {
    const Teams *teams = teams_of(state);
    if (handle == TEAM_WORLD || handle == TEAM_SHARED) return &teams->predefined[handle - TEAM_WORLD];
    if (handle == TEAM_INVALID) fail(state, call, "the team is SHMEM_TEAM_INVALID; call only on PEs that the split made members");
    const Team *team = teams->created + (handle >> 4) % MOST_TEAMS;
    if (team->handle != handle)
        fail(state, call, "the handle %p is not a live team; destroy a team only after the kernels that use it have ended", handle);
    return team;
}

/* A copy that a loop can keep in registers: the record may lie across the bus. */
struct Members {
    const unsigned *list;
    int rank, size, start, stride;
};

OXSHMEM_GPU_INLINE Members members_of(const Team *team) { return Members{team->list, team->rank, team->size, team->start, team->stride}; }

OXSHMEM_GPU_INLINE int pe_of(Members members, int rank) { return members.list ? (int)members.list[rank] : members.start + rank * members.stride; }

/* The world PE that is `ahead` ranks on, round the team. `ahead` is at most its size. */
OXSHMEM_GPU_INLINE int pe_ahead(Members members, int ahead) {
    int rank = members.rank + ahead;
    return pe_of(members, rank < members.size ? rank : rank - members.size);
}

/* -1 for a PE that is not a member. */
OXSHMEM_GPU_INLINE int rank_of(Members members, int pe) {
    int rank = members.list ? members.size - 1 : (pe - members.start) / members.stride;
    while (members.list && rank >= 0 && pe_of(members, rank) != pe) rank--;
    return rank >= 0 && rank < members.size && pe_of(members, rank) == pe ? rank : -1;
}

/* The threads of the group that do its waiting: a warp serves the inbox faster than a thread. */
OXSHMEM_GPU_INLINE Group waiters_of(Group group) { return group.scope == BLOCK ? this_warp() : group; }
OXSHMEM_GPU_INLINE bool is_waiter(Group group) { return group.rank < lanes(); }

/* Completes every command that a barrier has shown the group's rank 0, for that thread. */
OXSHMEM_GPU_INLINE void complete_commands(const State *state, Group group) {
    if (!is_waiter(group)) return;
    Group waiters = waiters_of(group);
    if (word tickets = share(waiters, load(&state->counters->tickets))) await_commands(state, waiters, tickets);
}

/* What this sync writes in the flags. Slots are never cleared, and no earlier team's values are near it. */
OXSHMEM_GPU_INLINE word next_mark(word *slot, word id) {
    word count = slot[0] == id ? slot[1] + 1 : 1;
    slot[0] = id, slot[1] = count;
    return id + count;
}

/* A partner may be one sync ahead, and no more. */
OXSHMEM_GPU_INLINE bool have_arrived(const word *flags, unsigned count, word mark) {
    bool all = true;
#pragma unroll
    for (unsigned nth = 0; nth < RADIX - 1; nth++) all &= nth >= count || load(flags + nth) - mark <= 1;
    return all;
}

/* Dissemination, with stores alone, since a link may have no atomics. The group is a thread or a warp. */
OXSHMEM_GPU_OUTLINE void meet(const State *state, Group group, const char *call, const Team *team) {
    const Teams *teams = teams_of(state);
    Members members = members_of(team);
    word *slot = teams->slots + team->slot * teams->slot_words;
    word mark = share(group, group.rank == 0 ? next_mark(slot, team->id) : 0);
#pragma unroll 1
    for (unsigned reach = 1, first = 0; reach < (unsigned)members.size; reach *= RADIX, first += RADIX - 1) {
        unsigned count = (members.size - 1) / reach < RADIX ? (members.size - 1) / reach : RADIX - 1;
        /* Releases what the group wrote, and what earlier rounds have heard. One fence serves for all the stores. */
        if (group.rank == 0) fence_system();
#pragma unroll 1
        for (unsigned nth = 0; group.rank == 0 && nth < count; nth++) {
            word *flag = teams->slots + team->partners[first + nth] * teams->slot_words + 2 + first + nth;
            int pe = pe_ahead(members, (nth + 1) * reach);
            if (word *there = (word *)peer_address(state, flag, pe)) store(there, mark);
            else signal(state, call, flag, mark, SIGNAL_SET, pe);
        }
        for (Waiting wait; !share(group, group.rank == 0 && have_arrived(slot + 2 + first, count, mark));)
            spin(state, group, wait);
        /* Acquires what the partners wrote before their signals. */
        if (group.rank == 0) fence_system();
    }
}

enum Meeting { SYNC, BARRIER };

/* Returns once every member has entered, and publishes the group's stores. A barrier first completes its commands. */
OXSHMEM_GPU_INLINE void meet_team(const State *state, Group group, const char *call, const Team *team, Meeting meeting) {
    /* Every thread's stores and commands come before the signals. */
    sync_group(group);
    if (meeting == BARRIER) complete_commands(state, group);
    if (is_waiter(group)) meet(state, waiters_of(group), call, team);
    /* No thread goes on before the waiters have heard from everyone. */
    sync_group(group);
}

OXSHMEM_GPU_INLINE void team_sync(const State *state, Group group, const char *call, word team) {
    meet_team(state, group, call, find_team(state, call, team), SYNC);
}

OXSHMEM_GPU_INLINE void team_barrier(const State *state, Group group, const char *call, word team) {
    const Team *found = find_team(state, call, team);
    meet_team(state, group, call, found, BARRIER);
    /* A member alone sends no signal, whose fence would complete its stores to other PEs. */
    if (found->size == 1) fence_system();
}

} // namespace oxshmem

#endif
