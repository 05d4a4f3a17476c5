/* The byte-exact result of each collective that only moves data, on the current group. */
#ifndef MOVEMENT_H
#define MOVEMENT_H

#include "../support/group.h"
#include "../support/pattern.h"

enum movement { BROADCAST, COLLECT, FCOLLECT, ALLTOALL, ALLTOALLS };
enum { DST = 3, SST = 2, MARGIN = 32 };

static struct {
    enum movement kind;
    unsigned char *dest, *source;
    size_t width, count;
    /* The count that this PE passes, which in a collect is its own. */
    size_t own_count;
    size_t dest_bytes, source_bytes;
    int root;
} move;

/* Enough for dest or source in any of the collectives. */
static inline size_t movement_bytes(size_t width, size_t count) {
    return width * (count + 2) * DST * npes + MARGIN;
}

static inline size_t count_from(int rank) {
    if (move.kind != COLLECT || move.count == 0) return move.count;
    return rank % 4 == 1 ? 0 : move.count + rank % 3;
}

/* Differs from call to call, so that stale data shows. */
static inline size_t seed_of(int rank) { return rank + 71 * (move.kind + move.count + move.width); }

/* Only dest is ready before the sync: a peer may not read source before its owner has entered. */
static inline void before_movement(enum movement kind, size_t width, size_t count) {
    size_t senders = kind == BROADCAST ? 1 : group.size, blocks = kind >= ALLTOALL ? group.size : 1;
    move.kind = kind;
    move.width = width;
    move.count = count;
    move.own_count = count_from(group.rank);
    move.root = (int)((width + count) % group.size);
    move.dest_bytes = width * (count + 2) * senders * (kind == ALLTOALLS ? DST : 1) + MARGIN;
    move.source_bytes = width * move.own_count * blocks * (kind == ALLTOALLS ? SST : 1);
    memset(move.dest, GAP, move.dest_bytes);
    sync_group();
    write_pattern(move.source, move.source_bytes, seed_of(group.rank), 0);
}

/* Checks the block from `rank` at `at`, and returns where the next one starts. */
static inline const unsigned char *check_block(const unsigned char *at, int rank) {
    size_t width = move.width, bytes = width * count_from(rank);
    if (move.kind != ALLTOALLS) {
        CHECK(holds_pattern(at, bytes, seed_of(rank), move.kind == ALLTOALL ? group.rank * bytes : 0));
        return at + bytes;
    }
    for (size_t e = 0; e < move.count; e++, at += DST * width) {
        CHECK(holds_pattern(at, width, seed_of(rank), SST * width * (group.rank * move.count + e)));
        CHECK(holds_only(at + width, (DST - 1) * width, GAP));
    }
    return at;
}

/* Source is overwritten first: on return no peer may still be reading it. */
static inline void after_movement(void) {
    const unsigned char *at = move.dest;
    memset(move.source, 0, move.source_bytes);
    if (move.kind != BROADCAST)
        for (int rank = 0; rank < group.size; rank++) at = check_block(at, rank);
    else if (group.rank != move.root || group.team != SHMEM_TEAM_INVALID)
        at = check_block(at, move.root);
    CHECK(holds_only(at, move.dest + move.dest_bytes - at, GAP));
}

#define MOVEMENT(kind, width, count, call) \
    (subject = #call, before_movement(kind, width, count), call, after_movement())

/* Runs one team collective, whose name and arguments follow dest, source. */
#define TEAM_MOVEMENT(kind, T, count, CALL, name, op, ...) \
    MOVEMENT(kind, sizeof(T), count,                       \
             CHECK_EQUAL(0, CALL(name, op, group.team, (T *)move.dest, (const T *)move.source, __VA_ARGS__)))

#define UNTYPED(name, op, ...) shmem_##op##name(__VA_ARGS__)

#define TEAM_MOVEMENTS(CALL, name, T, broadcast_count, count, strided_count)                       \
    TEAM_MOVEMENT(BROADCAST, T, broadcast_count, CALL, name, broadcast, move.own_count, move.root); \
    TEAM_MOVEMENT(COLLECT, T, count, CALL, name, collect, move.own_count);                         \
    TEAM_MOVEMENT(FCOLLECT, T, count, CALL, name, fcollect, move.own_count);                       \
    TEAM_MOVEMENT(ALLTOALL, T, count, CALL, name, alltoall, move.own_count);                       \
    TEAM_MOVEMENT(ALLTOALLS, T, strided_count, CALL, name, alltoalls, DST, SST, move.own_count)

#endif
