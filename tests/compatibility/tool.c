/* A profiling tool, as a shared library that links no OpenSHMEM. */
#include <pshmem.h>
#include <shmem.h>
#include <stdio.h>

static int locks;

void shmem_set_lock(long *lock) {
    locks++;
    pshmem_set_lock(lock);
}

void shmem_finalize(void) {
    pshmem_finalize();
    fprintf(stderr, "tool: %d lock\n", locks);
}
