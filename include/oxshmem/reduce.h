/* One member's share of a reduction: it folds a range of every source in rank order, and writes it to every dest.
 *
 * Invariant: an element is folded once in the whole team, and written only after all its copies were read. So
 * every member gets the same bits, and dest may be source.
 */
#ifndef OXSHMEM_REDUCE_H
#define OXSHMEM_REDUCE_H

#include "fold.h"
#include "teams.h"

namespace oxshmem {

/* Up to 16 bytes of elements. */
struct Unit {
    word low, high;
};

OXSHMEM_GPU_INLINE Unit load_unit(const void *at, unsigned width) {
    if (width == 16) return same_bits<Unit>(*(const Wide *)at);
    return Unit{width == 8   ? *(const word *)at
                : width == 4 ? *(const unsigned *)at
                : width == 2 ? *(const unsigned short *)at
                             : *(const unsigned char *)at, 0};
}

OXSHMEM_GPU_INLINE void store_unit(void *at, Unit unit, unsigned width) {
    if (width == 16) *(Wide *)at = same_bits<Wide>(unit);
    else if (width == 8) *(word *)at = unit.low;
    else if (width == 4) *(unsigned *)at = (unsigned)unit.low;
    else if (width == 2) *(unsigned short *)at = (unsigned short)unit.low;
    else *(unsigned char *)at = (unsigned char)unit.low;
}

OXSHMEM_GPU_INLINE Unit fold_units(Fold fold, Unit a, Unit b, unsigned width) {
    return Unit{fold_words(fold, a.low, b.low), width == 16 ? fold_words(fold, a.high, b.high) : 0};
}

OXSHMEM_GPU_INLINE bool all_mapped(const State *state, Members members) {
#pragma unroll 1
    for (int rank = 0; rank < members.size; rank++)
        if (!peer_address(state, state->heap, pe_of(members, rank))) return false;
    return true;
}

OXSHMEM_GPU_INLINE void reduce_unit(const State *state, Members members, Fold fold, char *dest, const char *source, unsigned width) {
    /* This many loads are under way at once, since each crosses a link. */
    enum { AT_ONCE = 4 };
    Unit result = {0, 0};
#pragma unroll 1
    for (int first = 0; first < members.size; first += AT_ONCE) {
        Unit theirs[AT_ONCE] = {};
#pragma unroll
        for (int i = 0; i < AT_ONCE; i++)
            if (first + i < members.size) theirs[i] = load_unit(peer_address(state, source, pe_of(members, first + i)), width);
#pragma unroll
        for (int i = 0; i < AT_ONCE; i++)
            if (first + i < members.size) result = first + i ? fold_units(fold, result, theirs[i], width) : theirs[i];
    }
#pragma unroll 1
    for (int ahead = 1; ahead <= members.size; ahead++) store_unit(peer_address(state, dest, pe_ahead(members, ahead)), result, width);
}

/* Every member's heap is mapped. */
OXSHMEM_GPU_INLINE void reduce_directly(const State *state, Group group, Members members, Fold fold, char *dest, const char *source,
                                    word bytes) {
    word bits = (word)dest | (word)source | 16, widest = bits & -bits, whole = bytes / widest;
    /* After the widest units come single elements. */
    word units = whole + bytes % widest / fold.size;
#pragma unroll 1
    for (word i = group.rank; i < units; i += group.size) {
        word at = i < whole ? i * widest : whole * widest + (i - whole) * fold.size;
        reduce_unit(state, members, fold, dest + at, source + at, i < whole ? (unsigned)widest : fold.size);
    }
}

/* Who holds a tile waits only for transfers, never for a program, so the tile always comes free. */
OXSHMEM_GPU_INLINE void lock_tile(const State *state, Group group, word *lock) {
    if (!is_waiter(group)) return;
    Group waiters = waiters_of(group);
    for (Waiting wait; share(waiters, waiters.rank == 0 && (load(lock) || swap(lock, (word)1)));) spin(state, waiters, wait);
    /* Orders the last holder's accesses before ours. No test can miss it: the holder's fence has drained its stores. */
    if (group.rank == 0) fence_system();
}

/* The tile holds the result so far, and then as many members' pieces as fit. */
OXSHMEM_GPU_INLINE void reduce_piece(const State *state, Group group, const char *call, Members members, Fold fold, char *tile, char *dest,
                                 const char *source, word bytes) {
    word pitch = (bytes + 15) / 16 * 16, places = TILE_BYTES / pitch;
#pragma unroll 1
    for (int next = 0; next < members.size;) {
        word filled = next ? 1 : 0;
#pragma unroll 1
        for (; filled < places && next < members.size; filled++, next++)
            get(state, group, call, tile + filled * pitch, source, contiguous(bytes), pe_of(members, next), NONBLOCKING);
        complete_commands(state, group);
        /* The pieces have arrived for every thread. The barrier in the next transfer ends the folding. */
        sync_group(group);
#pragma unroll 1
        for (word at = 8 * group.rank; at < bytes; at += 8 * group.size) {
            word result = *(word *)(tile + at);
#pragma unroll 1
            for (word place = 1; place < filled; place++) result = fold_words(fold, result, *(word *)(tile + place * pitch + at));
            *(word *)(tile + at) = result;
        }
    }
#pragma unroll 1
    for (int ahead = 1; ahead <= members.size; ahead++)
        put(state, group, call, dest, tile, contiguous(bytes), pe_ahead(members, ahead), NONBLOCKING);
    complete_commands(state, group);
}

/* `spread` differs between groups that may run at the same time, so that they seldom want the same tile. */
OXSHMEM_GPU_INLINE void reduce_range(const State *state, Group group, const char *call, Members members, Fold fold, char *dest,
                                 const char *source, word bytes, word spread) {
    if (all_mapped(state, members)) return reduce_directly(state, group, members, fold, dest, source, bytes);
    const Teams *teams = teams_of(state);
    word *lock = teams->tile_locks + spread % TILES, most = TILE_BYTES / (members.size <= 2 ? 2 : 4);
    char *tile = teams->tiles + spread % TILES * TILE_BYTES;
    lock_tile(state, group, lock);
#pragma unroll 1
    for (word at = 0; at < bytes; at += most)
        reduce_piece(state, group, call, members, fold, tile, dest + at, source + at, bytes - at < most ? bytes - at : most);
    /* A put to a PE that is not mapped has completed since the group's last access, and that took a fence. */
    if (group.rank == 0) store(lock, (word)0);
}

} // namespace oxshmem

#endif
