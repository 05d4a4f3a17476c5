/* Every PE works on one word of PE 0's: one_word ROUNDS. Its low half hands out tickets, and in its high
 * half each PE flips a bit of its own. */
#include "../support/check.h"

int main(int argc, char **argv) {
    static uint64_t tickets, all_tickets;
    begin();
    CHECK(argc == 2);
    uint64_t count = atoi(argv[1]), total = count * npes, own_bit = (uint64_t)1 << (32 + me);
    uint64_t *word = shmem_malloc_with_hints(sizeof *word, SHMEM_MALLOC_ATOMICS_REMOTE);
    CHECK(word != NULL && count % 2 == 0);
    *word = 0;
    shmem_barrier_all();
    /* So that no PE is done before the others have connected. */
    shmem_uint64_atomic_fetch_add(word, 0, 0);
    shmem_barrier_all();
    for (uint64_t round = 0; round < count; round++) {
        tickets += (uint32_t)shmem_uint64_atomic_fetch_inc(word, 0);
        CHECK_EQUAL(round % 2 * own_bit, shmem_uint64_atomic_fetch_xor(word, own_bit, 0) & own_bit);
    }
    shmem_barrier_all();
    CHECK_EQUAL(0, shmem_uint64_sum_reduce(SHMEM_TEAM_WORLD, &all_tickets, &tickets, 1));
    CHECK_EQUAL(total * (total - 1) / 2, all_tickets);
    if (me == 0) CHECK_EQUAL(total, *word);
    return finish();
}
