/* Nodes, groups, memory, messages and collectives. The argument is the number of ranks on a node. */
#include "job.h"
#include <limits.h>
#include <math.h>

static int per_node, nodes, leader;

static void check_nodes(void) {
    CHECK(armci_domain_count(SMP) == nodes && armci_domain_my_id(SMP) == me / per_node);
    CHECK(armci_domain_nprocs(SMP, -1) == per_node && armci_domain_nprocs(SMP, nodes - 1) == per_node);
    for (int rank = 0; rank < ranks; rank++) {
        int near = rank / per_node == me / per_node;
        CHECK(armci_domain_id(SMP, rank) == rank / per_node);
        CHECK(armci_domain_glob_proc_id(SMP, rank / per_node, rank % per_node) == rank);
        CHECK(armci_domain_same_id(SMP, rank) == near && ARMCI_Same_node(rank) == near);
        CHECK(armci_sameclusnode(rank) == near);
    }
}

/* Each member's block is read by plain loads if it is near, and by gets of both its addresses. */
static void check_blocks(void **blocks, ARMCI_Group *group) {
    int rank, size;
    OK(ARMCI_Group_rank(group, &rank));
    ARMCI_Group_size(group, &size);
    *(int *)blocks[rank] = 100 + me;
    void *by_owner[MOST_RANKS];
    by_owner[rank] = blocks[rank];
    armci_exchange_address_grp(by_owner, size, group);
    armci_msg_group_barrier(group);
    for (int member = 0; member < size; member++) {
        int proc = ARMCI_Absolute_id(group, member);
        CHECK(!ARMCI_Same_node(proc) || *(int *)blocks[member] == 100 + proc);
        CHECK(ARMCI_GetValueInt(blocks[member], proc) == 100 + proc);
        CHECK(ARMCI_GetValueInt(by_owner[member], proc) == 100 + proc);
    }
}

static void check_memory(void) {
    ARMCI_Group world;
    ARMCI_Group_get_world(&world);
    void *blocks[MOST_RANKS], *uneven[MOST_RANKS];
    ARMCI_Set_shm_limit(1);
    CHECK(ARMCI_Uses_shm() && ARMCI_Uses_shm_grp(&world));
    CHECK(ARMCI_Malloc(blocks, me == 0 ? 1L << 60 : 8) == 1 && blocks[me] == NULL);
    OK(ARMCI_Malloc_memdev(blocks, 64, "dram"));
    check_blocks(blocks, &world);

    /* The far end of a block that is larger than the caller's own. */
    enum { LARGE = 1 << 20 };
    OK(ARMCI_Malloc(uneven, me == 0 ? LARGE : 0));
    OK(ARMCI_PutValueInt(me, (int *)((char *)uneven[0] + LARGE) - 1 - me, 0));
    armci_msg_barrier();
    for (int rank = 0; me == 0 && rank < ranks; rank++) CHECK(((int *)((char *)uneven[0] + LARGE))[-1 - rank] == rank);
    OK(ARMCI_Free(me == 0 ? uneven[0] : NULL));
    OK(ARMCI_Free_memdev(blocks[me]));

    char *buffer = ARMCI_Malloc_local(100);
    CHECK(buffer != NULL);
    OK(ARMCI_Free_local(memset(buffer, 1, 100)));
    blocks[me] = (char *)0x1000 + me;
    armci_exchange_address(blocks, ranks);
    CHECK(blocks[next] == (char *)0x1000 + next);
}

/* The group is every rank but the first, in reverse. */
static void check_groups(void) {
    int list[MOST_RANKS], size = ranks - 1, rank, sum = ranks * size / 2;
    for (int i = 0; i < size; i++) list[i] = size - i;
    ARMCI_Group world, group, child, found;
    ARMCI_Group_get_world(&world);
    ARMCI_Group_create(size, list, &group);
    OK(ARMCI_Group_rank(&group, &rank));
    CHECK(rank == (me ? size - me : MPI_UNDEFINED) && ARMCI_Absolute_id(&group, 0) == size);
    CHECK((armci_group_comm(&group) == MPI_COMM_NULL) == (me == 0) && armci_group_comm(&world) == ARMCI_COMM_WORLD);
    if (me > 0) {
        void *blocks[MOST_RANKS];
        for (int way = 0; way < 2; way++) {
            OK(way ? ARMCI_Malloc_group_memdev(blocks, 8, &group, "dram") : ARMCI_Malloc_group(blocks, 8, &group));
            check_blocks(blocks, &group);
            OK(ARMCI_Free_group(blocks[rank], &group));
        }
#define GROUP_SUM(letters, type)                            \
    {                                                       \
        type x = (type)me;                                  \
        armci_msg_group_##letters##gop(&x, 1, "+", &group); \
        CHECK(x == sum);                                    \
    }
        GROUP_SUM(i, int) GROUP_SUM(l, long) GROUP_SUM(ll, long long) GROUP_SUM(f, float) GROUP_SUM(d, double)
        int from = me, near = 1, leaders = 1;
        armci_msg_group_bcast_scope(SCOPE_ALL, &from, sizeof from, size, &group);
        armci_msg_group_gop_scope(SCOPE_NODE, &near, 1, "+", ARMCI_INT, &group);
        armci_msg_group_gop_scope(SCOPE_MASTERS, &leaders, 1, "+", ARMCI_INT, &group);
        CHECK(from == size && near == per_node - (leader == 0));
        CHECK(leaders == (me == leader + per_node - 1 ? nodes - (per_node == 1) : 1));

        ARMCI_Group_set_default(&group);
        ARMCI_Group_get_default(&found);
        ARMCI_Group_create(1, (int[]){0}, &child);
        CHECK(found == group && ARMCI_Absolute_id(&child, 0) == size);
        ARMCI_Group_free(&child);
        ARMCI_Group_set_default(&world);
        ARMCI_Group_create_child(1, (int[]){size - 1}, &child, &group);
        CHECK(ARMCI_Absolute_id(&child, 0) == 1);
        ARMCI_Group_free(&child);
    }
    ARMCI_Group_free(&group);
}

static void check_reductions(void) {
    int sum = ranks * (ranks - 1) / 2, all = (1 << ranks) - 1;
#define REDUCES(call, type, given, op, result)                 \
    {                                                          \
        type x[] = {given, given, 77};                         \
        call(x, 2, op);                                        \
        CHECK(x[0] == (result) && x[1] == x[0] && x[2] == 77); \
    }
#define ARITHMETIC(letters, type)                                                     \
    REDUCES(armci_msg_##letters##gop, type, me, "+", sum)                             \
    REDUCES(armci_msg_##letters##gop, type, 2, "*", all + 1)                          \
    REDUCES(armci_msg_##letters##gop, type, -1 - me, "max", -1)                       \
    REDUCES(armci_msg_##letters##gop, type, -1 - me, "min", -ranks)                   \
    REDUCES(armci_msg_##letters##gop, type, -1 - me, "absmax", ranks)                 \
    REDUCES(armci_msg_##letters##gop, type, -1 - me, "absmin  and a Fortran tail", 1) \
    REDUCES(armci_msg_clus_##letters##gop, type, me, "max", leader + per_node - 1)
    ARITHMETIC(i, int) ARITHMETIC(l, long) ARITHMETIC(ll, long long) ARITHMETIC(f, float) ARITHMETIC(d, double)
    const char *logic[][4] = {{"&&", "||", "&", "|"}, {"land", "lor", "band", "bor"}, {"&&", "||", "&", "or"}};
    for (int i = 0; i < 3; i++) {
        REDUCES(armci_msg_igop, int, 1 << me, logic[i][0], 1)
        REDUCES(armci_msg_igop, int, 2 * me, logic[i][1], 1)
        REDUCES(armci_msg_lgop, long, 256 | 1 << me, logic[i][2], 256)
        REDUCES(armci_msg_lgop, long, 1 | 1 << me, logic[i][3], all)
    }
    int x[] = {1, 1, 1};
    armci_msg_gop_scope(SCOPE_MASTERS, &x[0], 1, "+", ARMCI_INT);
    armci_msg_reduce_scope(SCOPE_NODE, &x[1], 1, "+", ARMCI_INT);
    armci_msg_reduce(&x[2], 1, "+", ARMCI_INT);
    armci_msg_dgop(NULL, 0, "+");
    CHECK(x[0] == (me == leader ? nodes : 1) && x[1] == per_node && x[2] == ranks);
}

static void check_selections(void) {
#define SELECTS(number, type, value, op, contributes, winner) \
    {                                                         \
        struct { type key; int rank; } x = {value, me};       \
        armci_msg_sel(&x, sizeof x, op, number, contributes); \
        CHECK(x.rank == (winner));                            \
    }
    SELECTS(ARMCI_INT, int, -me, "min", 1, ranks - 1)
    SELECTS(ARMCI_LONG, long, LONG_MAX, "min", me > 0, 1)
    SELECTS(ARMCI_LONG_LONG, long long, LLONG_MAX - 9 + me, "max", 1, ranks - 1)
    SELECTS(ARMCI_FLOAT, float, me / 8.0f, "max", me < ranks - 1, ranks - 2)
    SELECTS(ARMCI_DOUBLE, double, me % 2 ? me : NAN, "min", 1, 1)
    SELECTS(ARMCI_DOUBLE, double, -me, "max", 0, me)
}

static void check_messages(void) {
    int x[] = {me, me, me, me}, root, up, left, right, length;
    armci_msg_bcast(&x[0], sizeof(int), 1);
    armci_msg_brdcst(&x[1], sizeof(int), ranks - 1);
    armci_msg_bcast_scope(SCOPE_MASTERS, &x[2], sizeof(int), ranks - per_node);
    armci_msg_clus_brdcst(&x[3], sizeof(int));
    CHECK(x[0] == 1 && x[1] == ranks - 1 && x[2] == (me == leader ? ranks - per_node : me) && x[3] == leader);

    /* Counts a scope's members up its tree. */
    for (int scope = SCOPE_ALL; scope; scope = scope == SCOPE_ALL ? SCOPE_NODE : 0) {
        armci_msg_bintree(scope, &root, &up, &left, &right);
        int count = 1;
        if (left >= 0) armci_msg_rcv(scope, x, sizeof x, &length, left), count += x[0];
        CHECK(left < 0 || length == sizeof(int));
        if (right >= 0) CHECK(armci_msg_rcvany(scope, x, sizeof x, NULL) == right), count += x[0];
        if (up >= 0) armci_msg_snd(scope, &count, sizeof count, up);
        CHECK((up < 0) == (me == root) && (up >= 0 || count == (scope == SCOPE_ALL ? ranks : per_node)));
    }
}

/* GA's users count on a sum or a broadcast to complete earlier puts. */
static void check_completion(void) {
    void *blocks[MOST_RANKS];
    OK(ARMCI_Malloc(blocks, 20 * sizeof(int)));
    for (int round = 0, x = 0; round < 20; round++) {
        OK(ARMCI_PutValueInt(1000 + round, (int *)blocks[next] + round, next));
        round % 2 ? armci_msg_igop(&x, 1, "+") : armci_msg_bcast(&x, sizeof x, 0);
        CHECK(ARMCI_GetValueInt((int *)blocks[me] + round, me) == 1000 + round);
    }
}

/* As a profiler would. */
static int barriers;
void ARMCI_Barrier(void) {
    barriers++;
    PARMCI_Barrier();
}

int main(int argc, char **argv) {
    armci_msg_init(&argc, &argv);
    find_ranks();
    per_node = atoi(argv[1]), nodes = ranks / per_node, leader = me - me % per_node;
    double start = armci_timer();
    CHECK(!ARMCI_Initialized());
    OK(ARMCI_Init());
    OK(ARMCI_Init());
    CHECK(ARMCI_Initialized());
    check_nodes();
    check_memory();
    check_groups();
    check_reductions();
    check_selections();
    check_messages();
    check_completion();
    ARMCI_Barrier();
    ARMCI_Cleanup();
    CHECK(barriers == 1 && armci_timer() > start);
    return pass();
}
