/* Non-blocking calls return while their target is stopped, and a handle stands for the right operations.
 * It needs 2 ranks on 2 nodes. */
#include "job.h"
#include <signal.h>
#include <unistd.h>

static bool is_stopped(int pid) {
    char path[64], state = 0;
    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    FILE *file = fopen(path, "r");
    CHECK(file && fscanf(file, "%*d %*s %c", &state) == 1);
    fclose(file);
    return state == 'T';
}

static void work_on_stopped_rank(void **blocks) {
    int pid = ARMCI_GetValueInt(blocks[1], 1), found[5] = {0};
    armci_msg_snd(0, NULL, 0, 1);
    while (!is_stopped(pid)) usleep(1000);
    /* Its other threads stop a moment after the first. */
    usleep(200000);

    armci_hdl_t ordinary, aggregate;
    ARMCI_INIT_HANDLE(&ordinary);
    ARMCI_SET_AGGREGATE_HANDLE(&aggregate);
    OK(ARMCI_NbGet(blocks[1], &found[0], sizeof(int), 1, &ordinary));
    CHECK(ARMCI_Test(&ordinary) == 1);
    OK(ARMCI_NbGet(blocks[0], &found[1], sizeof(int), 0, &ordinary));
    CHECK(ARMCI_Test(&ordinary) == 0 && found[1] == getpid());

    OK(ARMCI_NbGet(blocks[1], &found[2], sizeof(int), 1, &aggregate));
    OK(ARMCI_NbGet(blocks[0], &found[3], sizeof(int), 0, &aggregate));
    OK(ARMCI_NbPutValueInt(0, blocks[0], 0, &aggregate));
    CHECK(ARMCI_Test(&aggregate) == 1);
    OK(ARMCI_NbGet(blocks[1], &found[4], sizeof(int), 1, NULL));

    OK(kill(pid, SIGCONT));
    OK(ARMCI_Wait(&aggregate));
    CHECK(found[2] == pid && found[3] == getpid());
    OK(ARMCI_WaitAll());
    CHECK(found[0] == pid && found[4] == pid);
}

int main(int argc, char **argv) {
    OK(ARMCI_Init_args(&argc, &argv));
    find_ranks();
    void *blocks[MOST_RANKS];
    OK(ARMCI_Malloc(blocks, sizeof(int)));
    *(int *)blocks[me] = getpid();
    ARMCI_Barrier();
    if (me == 0) {
        work_on_stopped_rank(blocks);
    } else {
        armci_msg_rcv(0, NULL, 0, NULL, 0);
        raise(SIGSTOP);
    }
    return pass();
}
