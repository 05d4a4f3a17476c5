/* Makes the wrong call that its argument names. */
#include "job.h"

int main(int argc, char **argv) {
#define IF(name) if (strcmp(argv[1], name) == 0)
    int x[4] = {0};
    IF("no_mpi") ARMCI_Init();
    armci_msg_init(&argc, &argv);
    IF("no_init") ARMCI_Put(x, x, 4, 0);
    ARMCI_Init();
    find_ranks();
    void *blocks[MOST_RANKS];
    ARMCI_Malloc(blocks, 64);
    ARMCI_Group stale = 5;
    IF("rank") ARMCI_Get(blocks[0], x, 4, ranks);
    IF("address") ARMCI_Put(x, x + 1, 4, next);
    IF("levels") ARMCI_NbPutS(x, x, blocks[next], x, x, 9, next, NULL);
    IF("vector") ARMCI_GetV(&(armci_giov_t){NULL, blocks, 1, 4}, 1, next);
    IF("element") ARMCI_Acc(ARMCI_ACC_DBL, &(double){1}, x, blocks[next], 12, next);
    IF("handle") ARMCI_Wait(NULL);
    IF("atomic") ARMCI_Rmw(1, x, blocks[next], 1, next);
    IF("mutex") ARMCI_Lock(0, 1);
    IF("size") ARMCI_Malloc(blocks, -1);
    IF("free") ARMCI_Free(blocks[next]);
    IF("memget") ARMCI_Memget(8, &(armci_meminfo_t){0}, 0);
    IF("group") armci_msg_group_barrier(&stale);
    IF("node") armci_domain_nprocs(SMP, 1);
    IF("operator") armci_msg_dgop(&(double){1}, 1, "&&");
    IF("scope") armci_msg_gop_scope(1, x, 1, "+", ARMCI_INT);
    IF("root") armci_msg_bcast(x, 4, -1);
    IF("copy") armci_write_strided(x, 1, x, (int[]){4, -1}, (char *)x);
    IF("error") ARMCI_Error("the program gives up", 7);
    IF("abort") armci_msg_abort(9);
    IF("late_end") MPI_Finalize();
    return pass();
}
