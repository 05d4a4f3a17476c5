/* A tool that makes each put of 1 KiB slow (-DSLOW) or short (-DWRONG). */
#define _POSIX_C_SOURCE 200809L
#include <pshmem.h>
#include <shmem.h>
#include <time.h>

void shmem_putmem(void *dest, const void *source, size_t bytes, int pe) {
#ifdef SLOW
    if (bytes == 1024) nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
#else
    if (bytes == 1024) bytes -= 8;
#endif
    pshmem_putmem(dest, source, bytes, pe);
}
