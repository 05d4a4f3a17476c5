/* Device memory is the local side of transfers to and from globals. */
#include "../support/check.h"
#include <shmemx.h>

enum { COUNT = 30000 };

static long source[COUNT], dest[COUNT];

int main(void) {
    begin();
    for (size_t i = 0; i < COUNT; i++) source[i] = wide(me, i);
    long *block = shmemx_device_malloc(sizeof source);
    CHECK(block != NULL);
    shmem_long_get(block, source, COUNT, next);
    shmem_long_put(dest, block, COUNT, next);
    shmem_barrier_all();
    CHECK(memcmp(dest, source, sizeof dest) == 0);
    return finish();
}
