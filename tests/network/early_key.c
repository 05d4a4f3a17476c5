/* The library's own words lie in the heap's first chunk, so a peer may ask for that chunk's key before the
 * first allocation has registered it. The profiler's barriers do. Transfers there must work afterwards. */
#include "../support/check.h"

static long dest, source;
static char data[64 * KIB];

int main(void) {
    begin();
    shmem_long_broadcast(SHMEM_TEAM_WORLD, &dest, &source, 1, 0);
    shmem_barrier_all();
    CHECK(shmem_malloc((size_t)1 << 60) == NULL);
    char *block = NEW(char, sizeof data);
    memset(data, me + 1, sizeof data);
    shmem_putmem(block, data, sizeof data, next);
    shmem_barrier_all();
    CHECK(block[0] == previous + 1 && block[sizeof data - 1] == previous + 1);
    return finish();
}
