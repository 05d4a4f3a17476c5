/* The barrier. GA calls it in every sync, sum and broadcast, so it is one exchange, in one library.
 *
 * It cannot be OpenSHMEM's own: a member may first need an MPI message that this rank has begun to send,
 * and MPI moves that only while it is polled.
 */
#include "internal.h"
#include <stdatomic.h>

/* For each PE, how many of its barrier steps have reached this one, and how many this one has waited for. Two
 * ranks meet in one order whatever their groups, so all groups share the counts. */
static long *arrived, *awaited;
/* Between nodes MPI meets, since the next quiet would wait a round trip for a count to be acknowledged. */
static bool by_counts;
/* OxSHMEM's checker cannot see MPI's collectives, and would report races across them. */
static bool checked;
/* Nothing is ever sent on it, so a probe of it polls MPI. */
static MPI_Comm silent;

enum { POLLS_PER_PROBE = 32 };

void cx_start_barriers(void) {
    awaited = cx_zeroed((size_t)cx_world->size, sizeof *awaited);
    arrived = shmem_calloc((size_t)cx_world->size, sizeof *arrived);
    if (!arrived) comex_error("the symmetric heap is too small; raise SHMEM_SYMMETRIC_SIZE", 1);
    MPI_Comm_dup(MPI_COMM_SELF, &silent);

    int one_node = 1;
    for (int pe = 0; pe < cx_world->size; pe++) one_node &= shmem_ptr(arrived, pe) != NULL;
    int anywhere[2] = {one_node, getenv("SHMEM_CHECK") != NULL};
    MPI_Allreduce(MPI_IN_PLACE, anywhere, 2, MPI_INT, MPI_LOR, cx_world->comm);
    checked = anywhere[1];
    by_counts = anywhere[0] || checked;
}

void cx_end_barriers(void) {
    MPI_Comm_free(&silent);
    shmem_free(arrived);
    free(awaited);
}

static void await_step(int pe) {
    long due = ++awaited[pe];
    for (unsigned polls = 1; !shmem_long_test(&arrived[pe], SHMEM_CMP_GE, due); polls++)
        if (polls % POLLS_PER_PROBE == 0) MPI_Iprobe(0, 0, silent, &(int){0}, MPI_STATUS_IGNORE);
}

/* A dissemination barrier. */
static void meet_by_counts(const struct group *group) {
    for (int distance = 1; distance < group->size; distance *= 2) {
        shmem_long_atomic_inc(&arrived[cx_world->rank], group->pes[(group->rank + distance) % group->size]);
        await_step(group->pes[(group->rank - distance + group->size) % group->size]);
    }
}

static void await_mpi(MPI_Request *request) {
    for (int over = 0; !over;) {
        MPI_Test(request, &over, MPI_STATUS_IGNORE);
        /* A target that polls answers sooner than one whose progress thread must be woken. */
        if (!over) shmem_long_test(arrived, SHMEM_CMP_LT, 0);
    }
}

static void meet_in_mpi(const struct group *group) {
    MPI_Request barrier;
    MPI_Ibarrier(group->comm, &barrier);
    await_mpi(&barrier);
}

void cx_meet(const struct group *group) {
    cx_complete_all();
    by_counts ? meet_by_counts(group) : meet_in_mpi(group);
    /* The program's loads, which follow, must see what the members completed before they came. */
    atomic_thread_fence(memory_order_acquire);
}

void cx_meet_to_reduce(const struct group *group, void *data, int count, MPI_Datatype type, MPI_Op op) {
    /* No member has a result before all have come, so a reduction with data is its own barrier. */
    checked || count == 0 ? cx_meet(group) : cx_complete_all();
    if (by_counts) {
        MPI_Allreduce(MPI_IN_PLACE, data, count, type, op, group->comm);
    } else {
        MPI_Request reduction;
        MPI_Iallreduce(MPI_IN_PLACE, data, count, type, op, group->comm, &reduction);
        await_mpi(&reduction);
    }
    /* As in cx_meet. */
    atomic_thread_fence(memory_order_acquire);
}

int comex_barrier(comex_group_t handle) {
    const struct group *group = cx_own_group(__func__, handle);
    if (!group) return COMEX_FAILURE;
    cx_meet(group);
    return COMEX_SUCCESS;
}
