/* Groups: the table of handles, and the translation of ranks. */
#include "internal.h"

struct group *cx_world;

/* By handle, with NULL for a freed one. Handles are not reused, so they are in the order of creation,
 * which is the same on any two members. */
static struct group **groups;
static int handles, capacity;

static comex_group_t enter(struct group *group) {
    if (handles == capacity) {
        capacity = 2 * capacity + 8;
        groups = realloc(groups, (size_t)capacity * sizeof *groups);
        if (!groups) comex_error("out of memory for the table of groups", 1);
    }
    groups[handles] = group;
    return handles++;
}

struct group *cx_new_group(int size) {
    struct group *group = cx_zeroed(1, sizeof *group);
    *group = (struct group){.size = size, .pes = cx_zeroed((size_t)size, sizeof(int)), .comm = MPI_COMM_NULL};
    return group;
}

static void delete_group(struct group *group) {
    if (!group) return;
    delete_group(group->on_node);
    delete_group(group->leaders);
    if (group != cx_world && group->comm != MPI_COMM_NULL) MPI_Comm_free(&group->comm);
    free(group->pes);
    free(group);
}

static void dissolve(comex_group_t handle) {
    struct group *group = groups[handle];
    cx_free_blocks(group);
    if (group->team) cx_destroy_team(group);
    delete_group(group);
    groups[handle] = NULL;
}

void cx_start_groups(MPI_Comm world) {
    cx_world = cx_new_group(shmem_n_pes());
    cx_world->rank = shmem_my_pe();
    cx_world->comm = world;
    for (int pe = 0; pe < cx_world->size; pe++) cx_world->pes[pe] = pe;
    enter(cx_world);
}

void cx_end_groups(void) {
    while (handles > 0)
        if (groups[--handles]) dissolve(handles);
    cx_world = NULL;
}

struct group *cx_group(const char *call, comex_group_t handle) {
    if (handle >= 0 && handle < handles && groups[handle]) return groups[handle];
    if (!cx_world)
        cx_refuse(call, "the library is not running; call ARMCI_Init or comex_init first");
    else if (!cx_has_subgroups)
        cx_refuse(call, "the portable build has only the world group; use the native build");
    else
        cx_refuse(call, "group %d does not exist; it was freed, or never made", handle);
    return NULL;
}

struct group *cx_own_group(const char *call, comex_group_t handle) {
    struct group *group = cx_group(call, handle);
    if (!group || group->rank != MPI_UNDEFINED) return group;
    cx_refuse(call, "this rank is not in group %d; call only on its members", handle);
    return NULL;
}

int cx_pe(const char *call, int proc, comex_group_t handle) {
    const struct group *group = cx_group(call, handle);
    if (group && proc >= 0 && proc < group->size) return group->pes[proc];
    if (group) cx_refuse(call, "rank %d is not in group %d; use 0 to %d", proc, handle, group->size - 1);
    return -1;
}

int cx_rank_of(const struct group *group, int pe) {
    if (group == cx_world) return pe;
    for (int rank = 0; rank < group->size; rank++)
        if (group->pes[rank] == pe) return rank;
    return MPI_UNDEFINED;
}

static int list_members(const char *call, struct group *group, const int *ranks, comex_group_t parent) {
    bool *listed = cx_zeroed((size_t)cx_world->size, sizeof *listed);
    int status = COMEX_SUCCESS;
    for (int i = 0; i < group->size && status == COMEX_SUCCESS; i++) {
        int pe = group->pes[i] = cx_pe(call, ranks[i], parent);
        if (pe < 0)
            status = COMEX_FAILURE;
        else if (listed[pe])
            status = cx_refuse(call, "rank %d is in the list twice; list each member once", ranks[i]);
        else
            listed[pe] = true;
    }
    free(listed);
    return status;
}

void cx_connect(struct group *group) {
    MPI_Group everyone, members;
    MPI_Comm_group(cx_world->comm, &everyone);
    MPI_Group_incl(everyone, group->size, group->pes, &members);
    MPI_Comm_create_group(cx_world->comm, members, 0, &group->comm);
    MPI_Group_free(&members);
    MPI_Group_free(&everyone);
}

int cx_create_group(const char *call, int n, const int *ranks, comex_group_t parent, comex_group_t *created) {
    if (created) *created = COMEX_GROUP_NULL;
    /* GA's own ARMCI asks for a group on every run and does without, so this is no error to report. */
    if (!cx_has_subgroups) return COMEX_FAILURE;
    if (!cx_group(call, parent)) return COMEX_FAILURE;
    if (n < 0 || n > cx_world->size || (n > 0 && !ranks) || !created)
        return cx_refuse(call, "n is %d, or a pointer is NULL; list 0 to %d ranks", n, cx_world->size);

    struct group *group = cx_new_group(n);
    int status = list_members(call, group, ranks, parent);
    group->rank = cx_rank_of(group, cx_world->rank);
    if (status == COMEX_SUCCESS && group->rank != MPI_UNDEFINED) {
        cx_connect(group);
        if (!cx_make_team(group)) status = cx_refuse(call, "a member is in too many groups; free some");
    }
    if (status == COMEX_SUCCESS)
        *created = enter(group);
    else
        delete_group(group);
    return status;
}

int cx_free_group(const char *call, comex_group_t handle) {
    if (handle == COMEX_GROUP_NULL) return COMEX_SUCCESS;
    if (!cx_group(call, handle)) return COMEX_FAILURE;
    if (handle == COMEX_GROUP_WORLD) return cx_refuse(call, "the world group lasts until the end; do not free it");
    if (groups[handle]->rank != MPI_UNDEFINED) cx_meet(groups[handle]);
    dissolve(handle);
    return COMEX_SUCCESS;
}

int comex_group_create(int n, int *pid_list, comex_group_t parent, comex_group_t *created) {
    return cx_create_group(__func__, n, pid_list, parent, created);
}

int comex_group_free(comex_group_t group) { return cx_free_group(__func__, group); }

static bool can_answer(const char *call, comex_group_t group, const void *result) {
    if (!result) cx_refuse(call, "the place for the result is NULL; pass a variable's address");
    return result && cx_group(call, group);
}

int comex_group_rank(comex_group_t group, int *rank) {
    if (!can_answer(__func__, group, rank)) return COMEX_FAILURE;
    *rank = groups[group]->rank;
    return COMEX_SUCCESS;
}

int comex_group_size(comex_group_t group, int *size) {
    if (!can_answer(__func__, group, size)) return COMEX_FAILURE;
    *size = groups[group]->size;
    return COMEX_SUCCESS;
}

int comex_group_comm(comex_group_t group, MPI_Comm *comm) {
    /* ARMCI may go on after a failure. MPI then stops it. */
    if (comm) *comm = MPI_COMM_NULL;
    if (!can_answer(__func__, group, comm)) return COMEX_FAILURE;
    *comm = groups[group]->comm;
    return COMEX_SUCCESS;
}

static int translate(const char *call, int n, comex_group_t from, const int *given, comex_group_t to, int *found) {
    if (n == 0) return COMEX_SUCCESS;
    if (n < 0 || !given) return cx_refuse(call, "n is %d, or the ranks are NULL; pass an array and its length", n);
    if (!can_answer(call, to, found)) return COMEX_FAILURE;
    for (int i = 0; i < n; i++) {
        int pe = cx_pe(call, given[i], from);
        if (pe < 0) return COMEX_FAILURE;
        found[i] = cx_rank_of(groups[to], pe);
    }
    return COMEX_SUCCESS;
}

int comex_group_translate_ranks(int n, comex_group_t group_from, int *ranks_from, comex_group_t group_to,
                                int *ranks_to) {
    return translate(__func__, n, group_from, ranks_from, group_to, ranks_to);
}

int comex_group_translate_world(comex_group_t group, int group_rank, int *world_rank) {
    return translate(__func__, 1, group, &group_rank, COMEX_GROUP_WORLD, world_rank);
}
