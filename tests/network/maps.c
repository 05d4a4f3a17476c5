/* Prints "PE inode path" for each shared mapping, and "PE 0 ucx" if UCX is loaded. */
#include "../support/check.h"

int main(void) {
    begin();
    long *word = NEW(long, 1);
    for (int pe = 0; pe < npes; pe++) shmem_long_atomic_inc(word, pe);
    shmem_barrier_all();
    char line[4400], access[5], path[4096];
    long inode;
    FILE *maps = fopen("/proc/self/maps", "r");
    CHECK(maps != NULL);
    while (fgets(line, sizeof line, maps)) {
        if (sscanf(line, "%*s %4s %*s %*s %ld %4095s", access, &inode, path) != 3) continue;
        if (access[3] == 's') printf("%d %ld %s\n", me, inode, path);
        if (strstr(path, "libucp")) printf("%d 0 ucx\n", me);
    }
    fflush(stdout);
    shmem_finalize();
}
