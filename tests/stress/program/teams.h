/* Making and destroying teams. */
#ifndef TEAMS_H
#define TEAMS_H

#include "ordering.h"

static int rank_in(const struct team *team, int pe) {
    for (int rank = 0; rank < team->size; rank++)
        if (team->members[rank] == pe) return rank;
    return NOBODY;
}

static struct team *any_team(void) { return one_in(3) ? &lane->everyone : &lane->teams[below(TEAMS)]; }

static struct team members_of(const struct team *parent, int start, int stride, int size) {
    struct team team = {.handle = SHMEM_TEAM_INVALID, .size = size};
    for (int rank = 0; rank < size; rank++) team.members[rank] = parent->members[start + rank * stride];
    return team;
}

static struct team split_strided(const struct team *parent) {
    int start = below(parent->size), stride = 1 + below(2);
    bool down = one_in(3);
    int most = 1 + (down ? start : parent->size - 1 - start) / stride, size = one_in(3) ? 1 + (int)below(most) : most;
    struct team team = members_of(parent, start, down ? -stride : stride, size);
    if (rank_in(parent, me) != NOBODY) team.handle = split(parent->handle, start, down ? -stride : stride, size);
    return team;
}

/* Keeps one row or one column. */
static struct team split_2d(const struct team *parent) {
    int width = 1 + below(parent->size), chosen = below(parent->size), x = chosen % width, first = chosen - x;
    bool by_row = one_in(2);
    struct team team = by_row ? members_of(parent, first, 1, parent->size - first < width ? parent->size - first : width)
                              : members_of(parent, x, width, (parent->size - x + width - 1) / width);
    if (rank_in(parent, me) == NOBODY) return team;
    shmem_team_t row, column;
    CHECK_EQUAL(0, shmem_team_split_2d(parent->handle, width, NULL, 0, &row, NULL, 0, &column));
    shmem_team_destroy(by_row ? column : row);
    if (rank_in(&team, me) != NOBODY) team.handle = by_row ? row : column;
    if (rank_in(&team, me) == NOBODY) shmem_team_destroy(by_row ? row : column);
    return team;
}

static struct team from_list(const struct team *parent) {
    struct team team = {.handle = SHMEM_TEAM_INVALID, .size = one_in(2) ? parent->size : 1 + (int)below(parent->size)};
    int ranks[MAX_PES];
    for (int rank = 0; rank < parent->size; rank++) {
        int other = below(rank + 1);
        ranks[rank] = other < rank ? ranks[other] : rank;
        ranks[other] = rank;
    }
    for (int rank = 0; rank < team.size; rank++) team.members[rank] = parent->members[ranks[rank]];
    if (rank_in(&team, me) != NOBODY)
        CHECK_EQUAL(0, shmemx_team_from_list(parent->handle, ranks, team.size, NULL, 0, &team.handle));
    return team;
}

static struct team subteam(const struct team *parent) {
    return one_in(2) && may_use(LISTED_TEAMS) ? from_list(parent) : one_in(3) ? split_2d(parent) : split_strided(parent);
}

/* The old team may have collectives outstanding, with requests or on streams. */
static void replace_team(void) {
    struct team team = subteam(one_in(2) ? &lane->everyone : any_team()), *old = &lane->teams[below(TEAMS)];
    expect_word(rank_in(&team, me), shmem_team_my_pe(team.handle));
    shmem_team_destroy(old->handle);
    *old = team;
}

/* Only lane 0 has active sets, since threads that name the same set at once would be in one collective. */
static struct team any_active_set(void) {
    int start = below(npes), log_stride = below(2), size = 1 + below(1 + ((npes - 1 - start) >> log_stride));
    struct team set = members_of(&lane->everyone, start, 1 << log_stride, size);
    set.is_active_set = true;
    set.log_stride = log_stride;
    return set;
}

#define TRIPLET(set) (set)->members[0], (set)->log_stride, (set)->size

static void sync_members(const struct team *team) {
    if (rank_in(team, me) == NOBODY) return;
    if (team->is_active_set) (shmem_sync)(TRIPLET(team), lane->sync);
    if (!team->is_active_set) CHECK_EQUAL(0, shmem_team_sync(team->handle));
}

#endif
