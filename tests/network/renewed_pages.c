/* Bulk puts from addresses whose pages have been replaced since the last put from them. UCX keeps local
 * buffers pinned, so with RDMA a pin that is not dropped in time would send the old pages. */
#include "../support/pattern.h"
#include <sys/mman.h>

enum { BYTES = 256 * 1024 };

static char *landing;
static int seed;

/* PE 0 sends from `source` to the last PE, which must find what `writer` wrote at `written`. */
static void send_from(const char *name, const char *source, char *written, int writer) {
    subject = name;
    seed++;
    if (me == writer) write_pattern(written, BYTES, seed, 0);
    shmem_barrier_all();
    if (me == 0) shmem_putmem(landing, source, BYTES, npes - 1);
    shmem_barrier_all();
    if (me == npes - 1) CHECK(holds_pattern(landing, BYTES, seed, 0));
}

int main(void) {
    begin();
    landing = NEW(char, BYTES);
    char *mapped = NULL;
    for (int round = 0; round < 2; round++) {
        int flags = MAP_PRIVATE | MAP_ANONYMOUS | (mapped ? MAP_FIXED : 0);
        mapped = mmap(mapped, BYTES, PROT_READ | PROT_WRITE, flags, -1, 0);
        CHECK(mapped != MAP_FAILED);
        send_from("private memory", mapped, mapped, 0);

        /* The heap keeps its first chunks, so the end of the block is what it gives back. */
        char *block = shmem_malloc(64 * MIB), *end = block + 64 * MIB - BYTES;
        CHECK(block != NULL);
        send_from("the heap", end, end, 0);
        CHECK(me != 0 || shmem_ptr(end, 1) != NULL);
        send_from("a neighbour's heap", shmem_ptr(end, 1), end, 1);
        shmem_free(block);
    }
    return finish();
}
