/* `departure HOW WHERE`: PE 1 goes, in the way HOW, while the others wait for it in WHERE. */
#include "../support/check.h"
#include <signal.h>
#include <unistd.h>

static long flag, lock, sync_array[SHMEM_SYNC_SIZE];

static bool is(const char *argument, const char *name) { return strcmp(argument, name) == 0; }

static int depart(const char *how) {
    if (is(how, "segfault")) *(volatile int *)strtol("8", NULL, 10) = 1;
    if (is(how, "abort")) abort();
    if (is(how, "kill")) raise(SIGKILL);
    if (is(how, "exit3")) exit(3);
    if (is(how, "_exit0")) _exit(0);
    if (is(how, "finalize")) shmem_finalize();
    if (is(how, "global_exit7")) shmem_global_exit(7);
    return 0;
}

static void await(const char *where, shmem_team_t team, long *block) {
    if (is(where, "barrier")) shmem_barrier_all();
    if (is(where, "wait")) shmem_long_wait_until(&flag, SHMEM_CMP_NE, 0);
    if (is(where, "lock")) shmem_set_lock(&lock);
    if (is(where, "malloc")) shmem_malloc(8);
    if (is(where, "reduce")) shmem_long_sum_reduce(team, block, block, 1000);
    if (is(where, "broadcast")) shmem_long_broadcast(team, block, &flag, 1, 1);
    if (is(where, "split")) split(team, 0, 1, 1);
    if (is(where, "active_set")) shmem_barrier(0, 0, npes, sync_array);
    if (is(where, "finalize")) shmem_finalize();
    if (is(where, "computing")) for (;;) nap_ms(100);
}

/* PE 1 has left main, and the others go on among themselves for longer than any check for lost PEs. */
static void work_without_pe_1(void) {
    if (me == 0) nap_ms(1000), shmem_long_p(&flag, 1, npes - 1);
    if (me == npes - 1) shmem_long_wait_until(&flag, SHMEM_CMP_NE, 0);
    CHECK_EQUAL(41, shmem_long_g(&sync_array[0], 1));
}

int main(int argc, char **argv) {
    if (argc != 3) return 99;
    begin();
    long *block = NEW(long, 1000);
    shmem_team_t team = split(SHMEM_TEAM_WORLD, 0, 1, npes);
    if (is(argv[2], "work")) sync_array[0] = 40 + me;
    if (me == 1) shmem_set_lock(&lock);
    /* Not a whole line, so it stays in the buffer for the library to flush. */
    printf("PE %d was here. ", me);
    shmem_barrier_all();
    if (me == 1) return depart(argv[1]);
    if (is(argv[2], "work")) work_without_pe_1();
    await(argv[2], team, block);
    return passed();
}
