/* Fences, barriers, notices, atomics and mutexes. */
#include "../comex/transfers.h"
#include "shared.h"

_Static_assert(ARMCI_SWAP == COMEX_SWAP && ARMCI_FETCH_AND_ADD_LONG == COMEX_FETCH_AND_ADD_LONG,
               "these pass through unchanged");

static int complete_all(const char *call) {
    require_running(call);
    cx_complete_all();
    return 0;
}

ENTRY(int, ARMCI_WaitProc, int proc) { return must(cx_complete_rank(CALL, proc, COMEX_GROUP_WORLD)); }

ENTRY(int, ARMCI_WaitAll, void) { return complete_all(CALL); }

ENTRY(void, ARMCI_Fence, int proc) { must(cx_complete_rank(CALL, proc, COMEX_GROUP_WORLD)); }

ENTRY(void, ARMCI_AllFence, void) { complete_all(CALL); }

/* GA passes its own number for the group, which is not ARMCI's. */
ENTRY(void, ARMCI_GroupFence, ARMCI_Group *group) {
    (void)group;
    complete_all(CALL);
}

static void meet_all(const char *call) {
    require_running(call);
    cx_meet(cx_world);
}

ENTRY(void, ARMCI_Barrier, void) { meet_all(CALL); }

PROFILED(p, void, armci_msg_barrier, void) { meet_all(CALL); }

PROFILED(p, void, armci_msg_group_barrier, ARMCI_Group *group) { cx_meet(ax_own_group(CALL, group)); }

/* Counts of notices, by the other rank. Only `arrived` is symmetric. */
static int *arrived, *sent, *taken;

void *ax_start_notices(const char *call) {
    size_t ranks = (size_t)cx_world->size;
    sent = cx_zeroed(ranks, sizeof *sent);
    taken = cx_zeroed(ranks, sizeof *taken);
    arrived = shmem_calloc(ranks, sizeof *arrived);
    if (!arrived) FAIL(call, "the symmetric heap is too small; raise SHMEM_SYMMETRIC_SIZE");
    return arrived;
}

void ax_end_notices(void) {
    shmem_free(arrived);
    free(taken);
    free(sent);
}

PROFILED(p, int, armci_notify, int proc) {
    ax_require_started(CALL);
    require_rank(CALL, proc);
    shmem_fence();
    shmem_int_atomic_inc(&arrived[cx_world->rank], proc);
    return sent[proc] = (int)((unsigned)sent[proc] + 1);
}

PROFILED(p, int, armci_notify_wait, int proc, int *pval) {
    ax_require_started(CALL);
    require_rank(CALL, proc);
    REQUIRE_POINTER(CALL, pval);
    /* Unlike a comparison of sizes, this survives the counts' wrapping. */
    shmem_int_wait_until(&arrived[proc], SHMEM_CMP_NE, taken[proc]);
    *pval = taken[proc] = (int)((unsigned)taken[proc] + 1);
    return 0;
}

ENTRY(int, ARMCI_Rmw, int op, void *ploc, void *prem, int extra, int proc) {
    return must(cx_rmw(CALL, op, ploc, ax_symmetric(prem, proc), extra, proc, COMEX_GROUP_WORLD));
}

ENTRY(int, ARMCI_Create_mutexes, int num) { return cx_create_mutexes(CALL, num); }

ENTRY(int, ARMCI_Destroy_mutexes, void) { return cx_destroy_mutexes(CALL); }

ENTRY(void, ARMCI_Lock, int mutex, int proc) { must(cx_lock(CALL, mutex, proc)); }

ENTRY(void, ARMCI_Unlock, int mutex, int proc) { must(cx_unlock(CALL, mutex, proc)); }
