/* A tool replaces some functions and reaches the library through their twins. The library never
 * calls the replaced names itself, so the tool counts only the program's calls. */
#include "../support/check.h"
#include <pshmem.h>

static int puts_seen, barriers_seen, quiets_seen, syncs_seen, queries_seen;

void shmem_long_p(long *dest, long value, int pe) {
    puts_seen++;
    pshmem_long_p(dest, value, pe);
}

void shmem_barrier_all(void) {
    barriers_seen++;
    pshmem_barrier_all();
}

void shmem_quiet(void) {
    quiets_seen++;
    pshmem_quiet();
}

/* This name is a generic macro too. */
void shmem_sync(int start, int log_stride, int size, long *sync) {
    syncs_seen++;
    pshmem_sync(start, log_stride, size, sync);
}

int _my_pe(void) {
    queries_seen++;
    return p_my_pe();
}

int main(void) {
    static long sync[SHMEM_SYNC_SIZE], lock;
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++) sync[i] = SHMEM_SYNC_VALUE;
    begin();
    long *inbox = NEW(long, 2);
    shmem_pcontrol(0);
    shmem_long_p(&inbox[0], wide(me, 0), next);
    shmem_pcontrol(3, "any", 4.0, "arguments");
    shmem_p(&inbox[1], wide(me, 1), next);
    shmem_quiet();
    shmem_sync(0, 0, npes, sync);
    CHECK_EQUAL(wide(previous, 0), inbox[0]);
    CHECK_EQUAL(wide(previous, 1), inbox[1]);
    CHECK_EQUAL(me, _my_pe());
    shmem_barrier_all();
    shmem_set_lock(&lock);
    shmem_clear_lock(&lock);
    shmem_free(inbox);
    shmem_finalize();
    CHECK_EQUAL(2, puts_seen);
    CHECK(barriers_seen == 1 && quiets_seen == 1 && syncs_seen == 1 && queries_seen == 1);
    return passed();
}
