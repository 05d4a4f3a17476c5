/* The PEs that run the collective in hand: a team, or an active set. */
#ifndef GROUP_H
#define GROUP_H

#include "check.h"

static struct {
    /* SHMEM_TEAM_INVALID for an active set. */
    shmem_team_t team;
    int start, log_stride;
    int rank, size;
    long sync[SHMEM_SYNC_SIZE];
} group;

/* The arguments that name the active set. */
#define ACTIVE_SET group.start, group.log_stride, group.size

/* These two answer whether the caller is a member. */
static inline bool use_team(shmem_team_t team) {
    group.team = team;
    group.rank = shmem_team_my_pe(team);
    group.size = shmem_team_n_pes(team);
    return team != SHMEM_TEAM_INVALID;
}

static inline bool use_active_set(int start, int log_stride, int size) {
    group.team = SHMEM_TEAM_INVALID;
    group.start = start;
    group.log_stride = log_stride;
    group.size = size;
    group.rank = (me - start) >> log_stride;
    return me >= start && (me - start) % (1 << log_stride) == 0 && group.rank < size;
}

static inline void clear_sync_array(long *sync) {
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++) sync[i] = SHMEM_SYNC_VALUE;
}

__attribute__((constructor)) static void clear_group_sync_array(void) { clear_sync_array(group.sync); }

static inline void sync_group(void) {
    if (group.team == SHMEM_TEAM_INVALID)
        shmem_sync(ACTIVE_SET, group.sync);
    else
        CHECK_EQUAL(0, shmem_sync(group.team));
}

#endif
