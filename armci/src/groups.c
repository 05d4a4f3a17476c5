/* Groups. They are COMEX's, named through a pointer. */
#include "shared.h"

static ARMCI_Group default_group;

void ax_start_groups(void) { default_group = COMEX_GROUP_WORLD; }

static struct group *find(const char *call, const ARMCI_Group *group) {
    REQUIRE_POINTER(call, group);
    struct group *found = cx_group(call, *group);
    must(!found);
    return found;
}

struct group *ax_own_group(const char *call, const ARMCI_Group *group) {
    REQUIRE_POINTER(call, group);
    struct group *found = cx_own_group(call, *group);
    must(!found);
    return found;
}

ENTRY(void, ARMCI_Group_create, int n, int *pid_list, ARMCI_Group *group_out) {
    must(cx_create_group(CALL, n, pid_list, default_group, group_out));
}

ENTRY(void, ARMCI_Group_create_child, int n, int *pid_list, ARMCI_Group *group_out, ARMCI_Group *group_parent) {
    REQUIRE_POINTER(CALL, group_parent);
    must(cx_create_group(CALL, n, pid_list, *group_parent, group_out));
}

ENTRY(void, ARMCI_Group_free, ARMCI_Group *group) {
    REQUIRE_POINTER(CALL, group);
    must(cx_free_group(CALL, *group));
}

ENTRY(int, ARMCI_Group_rank, ARMCI_Group *group, int *rank) {
    REQUIRE_POINTER(CALL, rank);
    *rank = find(CALL, group)->rank;
    return 0;
}

ENTRY(void, ARMCI_Group_size, ARMCI_Group *group, int *size) {
    REQUIRE_POINTER(CALL, size);
    *size = find(CALL, group)->size;
}

ENTRY(void, ARMCI_Group_set_default, ARMCI_Group *group) {
    find(CALL, group);
    default_group = *group;
}

ENTRY(void, ARMCI_Group_get_default, ARMCI_Group *group_out) {
    REQUIRE_POINTER(CALL, group_out);
    *group_out = default_group;
}

ENTRY(void, ARMCI_Group_get_world, ARMCI_Group *group_out) {
    REQUIRE_POINTER(CALL, group_out);
    *group_out = COMEX_GROUP_WORLD;
}

ENTRY(int, ARMCI_Absolute_id, ARMCI_Group *group, int group_rank) {
    REQUIRE_POINTER(CALL, group);
    int pe = cx_pe(CALL, group_rank, *group);
    must(pe < 0);
    return pe;
}

MPI_Comm armci_group_comm(ARMCI_Group *group) { return find(__func__, group)->comm; }
