/* Puts and gets of each size that takes another way to the card, from and to private memory and the heap, on
 * the default context and on one with its own worker. The heap grows by several chunks. */
#include "../support/pattern.h"

static const size_t SIZES[] = {8, 4 * KIB, 8 * KIB, 300 * KIB, 5 * MIB};

int main(void) {
    begin();
    char *landing = NEW(char, 5 * MIB), *far = shmem_malloc(40 * MIB), *private = malloc(5 * MIB);
    CHECK(far != NULL && private != NULL);
    shmem_ctx_t contexts[] = {SHMEM_CTX_DEFAULT, SHMEM_CTX_INVALID};
    CHECK_EQUAL(0, shmem_ctx_create(0, &contexts[1]));
    for (size_t round = 0; round < 4 * LENGTH(SIZES); round++) {
        size_t size = SIZES[round / 4];
        char *local = round & 1 ? private : far + 9 * MIB;
        shmem_ctx_t ctx = contexts[round >> 1 & 1];
        write_pattern(local, size, round + me, 0);
        shmem_ctx_putmem(ctx, landing, local, size, next);
        memset(local, 0, size);
        shmem_ctx_quiet(ctx);
        shmem_barrier_all();
        CHECK(holds_pattern(landing, size, round + previous, 0));
        shmem_ctx_getmem(ctx, local, landing, size, next);
        CHECK(holds_pattern(local, size, round + me, 0));
        shmem_barrier_all();
    }
    free(private);
    return finish();
}
