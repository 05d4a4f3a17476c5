/* Nodes, and the scopes that they give to collectives.
 *
 * GA takes a node's ranks to be consecutive, and loads and stores in their blocks. So a node here is a run of
 * consecutive ranks that map each other's heaps. Any placement is then correct, if not always the fastest.
 */
#include "shared.h"

struct node ax_node;

static int nodes;
/* By rank. */
static int *node_of;
/* By node, and then the number of ranks. */
static int *first_of;

void ax_start_nodes(void *probe) {
    int me = cx_world->rank, ranks = cx_world->size;
    int is_first = me == 0 || !shmem_ptr(probe, me - 1);
    node_of = cx_zeroed((size_t)ranks, sizeof *node_of);
    first_of = cx_zeroed((size_t)ranks + 1, sizeof *first_of);
    MPI_Allgather(&is_first, 1, MPI_INT, node_of, 1, MPI_INT, cx_world->comm);
    nodes = 0;
    for (int rank = 0; rank < ranks; rank++) {
        if (node_of[rank]) first_of[nodes++] = rank;
        node_of[rank] = nodes - 1;
    }
    first_of[nodes] = ranks;

    int first = first_of[node_of[me]], size = first_of[node_of[me] + 1] - first;
    ax_node = (struct node){.first = first, .size = size, .distance = cx_zeroed((size_t)size, sizeof(uintptr_t))};
    for (int i = 0; i < size; i++) ax_node.distance[i] = (uintptr_t)shmem_ptr(probe, first + i) - (uintptr_t)probe;
}

void ax_end_nodes(void) {
    free(ax_node.distance);
    free(first_of);
    free(node_of);
    ax_node = (struct node){0};
}

static void require_domain(const char *call, armci_domain_t domain) {
    ax_require_started(call);
    if (domain != ARMCI_DOMAIN_SMP) FAIL(call, "domain is %d; use ARMCI_DOMAIN_SMP", domain);
}

static int node_named(const char *call, armci_domain_t domain, int id) {
    require_domain(call, domain);
    if (id >= nodes) FAIL(call, "there is no node %d; use 0 to %d, or -1 for the caller's", id, nodes - 1);
    return id < 0 ? node_of[cx_world->rank] : id;
}

static int is_neighbour(const char *call, armci_domain_t domain, int proc) {
    /* GA asks this in every put and get. */
    if (domain == ARMCI_DOMAIN_SMP && ax_is_on_node(proc)) return 1;
    require_domain(call, domain);
    require_rank(call, proc);
    return 0;
}

int armci_domain_count(armci_domain_t domain) {
    require_domain(__func__, domain);
    return nodes;
}

int armci_domain_id(armci_domain_t domain, int glob_proc_id) {
    require_domain(__func__, domain);
    require_rank(__func__, glob_proc_id);
    return node_of[glob_proc_id];
}

int armci_domain_my_id(armci_domain_t domain) { return node_named(__func__, domain, -1); }

int armci_domain_nprocs(armci_domain_t domain, int id) {
    int node = node_named(__func__, domain, id);
    return first_of[node + 1] - first_of[node];
}

int armci_domain_glob_proc_id(armci_domain_t domain, int id, int loc_proc_id) {
    int node = node_named(__func__, domain, id), size = first_of[node + 1] - first_of[node];
    if (loc_proc_id < 0 || loc_proc_id >= size)
        FAIL(__func__, "node %d has no member %d; use 0 to %d", node, loc_proc_id, size - 1);
    return first_of[node] + loc_proc_id;
}

int armci_domain_same_id(armci_domain_t domain, int proc) { return is_neighbour(__func__, domain, proc); }

int armci_sameclusnode(int proc) { return is_neighbour(__func__, ARMCI_DOMAIN_SMP, proc); }

ENTRY(int, ARMCI_Same_node, int proc) { return is_neighbour(CALL, ARMCI_DOMAIN_SMP, proc); }

/* Collective over those whom it selects. */
static struct group *select_members(const struct group *whole, int scope) {
    struct group *part = cx_new_group(whole->size);
    bool *has_leader = cx_zeroed((size_t)nodes, sizeof *has_leader);
    part->size = 0;
    for (int rank = 0; rank < whole->size; rank++) {
        int pe = whole->pes[rank];
        if (scope == SCOPE_NODE ? ax_is_on_node(pe) : !has_leader[node_of[pe]]) part->pes[part->size++] = pe;
        has_leader[node_of[pe]] = true;
    }
    free(has_leader);
    part->rank = cx_rank_of(part, cx_world->rank);
    if (part->rank != MPI_UNDEFINED) cx_connect(part);
    return part;
}

const struct group *ax_scope(const char *call, int scope, const ARMCI_Group *group) {
    struct group *whole = ax_own_group(call, group);
    if (scope == SCOPE_ALL) return whole;
    if (scope != SCOPE_NODE && scope != SCOPE_MASTERS)
        FAIL(call, "scope is %d; use SCOPE_ALL, SCOPE_NODE or SCOPE_MASTERS", scope);
    ax_require_started(call);
    struct group **part = scope == SCOPE_NODE ? &whole->on_node : &whole->leaders;
    if (!*part) *part = select_members(whole, scope);
    return *part;
}
