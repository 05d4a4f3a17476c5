/* The smallest job that does something. With an argument it starts by shmem_init_thread. */
#include "check.h"

int main(int argc, char **argv) {
    static long inbox;
    int provided;
    (void)argv;
    if (argc == 1)
        shmem_init();
    else if (shmem_init_thread(SHMEM_THREAD_SINGLE, &provided) != 0)
        return 1;
    learn_job();
    shmem_long_p(&inbox, wide(me, 0), next);
    shmem_barrier_all();
    CHECK_EQUAL(wide(previous, 0), inbox);
    return finish();
}
