/* PE 0 and PE 1 wait for each other for as long as PE 0's non-blocking puts take, and the others have finalized.
 * That is no deadlock. */
#include "../support/check.h"

enum { PUTS = 56 };
static const size_t BYTES = 96 * MIB;

static long flag;

int main(void) {
    begin();
    char *block = shmem_malloc(BYTES);
    CHECK(block != NULL);
    if (me == 0) {
        for (int i = 0; i < PUTS; i++) shmem_putmem_nbi(block, block, BYTES, 1);
        shmem_fence();
        shmem_long_p(&flag, 1, 1);
    }
    if (me < 2) shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    if (me == 1) shmem_long_p(&flag, 1, 0);
    return finish();
}
