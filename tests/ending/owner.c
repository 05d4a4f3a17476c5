/* Owns the job from a constructor, and with -DFINALIZES until a destructor. */
#include <shmem.h>
#include <stdio.h>

int pe;

__attribute__((constructor)) static void begin(void) {
    shmem_init();
    pe = shmem_my_pe();
}

#ifdef FINALIZES
__attribute__((destructor)) static void end(void) {
    shmem_finalize();
    printf("finalized\n");
}
#endif
