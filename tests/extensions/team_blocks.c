/* The standard's calls on the blocks of two teams, which have one address. It needs 4 PEs or more. */
#include "../support/check.h"

#include <shmemx.h>

enum { LOCKS = 16, LONG = 5000, MOST_PES = 8, HOLES = 40 };

static shmem_team_t team;
static int rank, size, side, right, left;
static struct block {
    long locks[LOCKS], counts[LOCKS], sync[2], word, source[LONG], dest[LONG], all[MOST_PES];
    uint64_t signal;
} *block;

static int pe_of(int member) { return 2 * member + side; }

static void test_locks(void) {
    subject = "locks";
    /* The other team has data where this one has locks. */
    for (int turn = 0; turn < 2; turn++) {
        for (int i = 0; i < LOCKS; i++) block->locks[i] = side == turn ? 0 : 42;
        shmem_barrier_all();
        for (int i = 0; side == turn && i < LOCKS; i++) {
            if (i % 2 || shmem_test_lock(&block->locks[i]) != 0) shmem_set_lock(&block->locks[i]);
            shmem_long_p(&block->counts[i], shmem_long_g(&block->counts[i], side) + 1, side);
            shmem_clear_lock(&block->locks[i]);
        }
        shmem_barrier_all();
        for (int i = 0; i < LOCKS; i++)
            CHECK_EQUAL(side == turn ? size : 42, side == turn ? shmem_long_g(&block->counts[i], side) : block->locks[i]);
    }
    /* Both teams hold their locks at once. */
    memset(block->locks, 0, sizeof block->locks);
    shmem_barrier_all();
    for (int i = 0; rank == 0 && i < LOCKS; i++) CHECK_EQUAL(0, shmem_test_lock(&block->locks[i]));
    shmem_barrier_all();
    for (int i = 0; rank == 0 && i < LOCKS; i++) shmem_clear_lock(&block->locks[i]);
}

static void test_one_sided(void) {
    subject = "puts, signals, atomics and waits";
    for (int i = 0; i < LONG; i++) block->source[i] = me;
    shmem_long_put_signal(block->dest, block->source, LONG, &block->signal, 1, SHMEM_SIGNAL_ADD, right);
    shmem_signal_wait_until(&block->signal, SHMEM_CMP_EQ, 1);
    CHECK_EQUAL(left, block->dest[LONG - 1]);
    CHECK_EQUAL(0, shmem_long_atomic_fetch_add(&block->word, me + 1, right));
    CHECK_EQUAL(0, shmem_long_wait_until_any(&block->word, 1, NULL, SHMEM_CMP_EQ, left + 1));
    shmem_barrier_all();
    long strided[2];
    shmem_long_iget(strided, block->source, 1, LONG - 1, 2, right);
    CHECK(strided[0] == right && strided[1] == right);
    shmem_barrier_all();
}

static void test_collectives(void) {
    subject = "collectives";
    long sum = size * (size - 1 + side);
    shmem_long_sum_reduce(team, block->dest, block->source, LONG);
    CHECK_EQUAL(sum, block->dest[LONG - 1]);
    shmem_barrier(side, 1, size, &block->sync[0]);
    shmem_long_broadcast(team, block->dest, block->source, LONG, size - 1);
    CHECK_EQUAL(pe_of(size - 1), block->dest[LONG - 1]);
    shmem_team_sync(team);
    shmem_long_sum_to_all(block->dest, block->source, LONG, side, 1, size, block->all, &block->sync[1]);
    CHECK_EQUAL(sum, block->dest[LONG - 1]);
    shmem_team_sync(team);
    shmem_long_alltoall(team, block->all, block->source, 1);
    for (int member = 0; member < size; member++) CHECK_EQUAL(pe_of(member), block->all[member]);
}

static void test_addresses(void) {
    subject = "addresses";
    for (int pe = 0; pe < npes; pe++) {
        bool is_member = pe % 2 == side, is_near = shmem_ptr(&size, pe) != NULL;
        long *there = shmem_ptr(block->source, pe);
        CHECK_EQUAL(is_member, shmem_addr_accessible(block->source, pe));
        CHECK_EQUAL(is_member && is_near, there != NULL);
        CHECK(there == shmem_team_ptr(SHMEM_TEAM_WORLD, block->source, pe));
        if (there != NULL) CHECK_EQUAL(pe, *there);
    }
}

/* The two sides' holes take turns, so a block for all PEs fits in none of them. */
static void test_holes_that_take_turns(void) {
    subject = "holes";
    char *pages[HOLES];
    for (int i = 0; i < HOLES; i++) pages[i] = shmemx_team_calloc(team, 1, 1);
    for (int i = side; i < HOLES; i += 2) shmemx_team_free(team, pages[i]);
    char *common = shmemx_team_calloc(SHMEM_TEAM_WORLD, 1, 1);
    CHECK(common > pages[HOLES - 1]);
    shmem_char_p(common, 7, next);
    shmem_barrier_all();
    CHECK_EQUAL(7, *common);
    for (int i = 1 - side; i < HOLES; i += 2) CHECK_EQUAL(0, *pages[i]);
}

static void make_mistake(const char *mistake) {
    if (strcmp(mistake, "free") == 0) shmem_free(block);
    if (strcmp(mistake, "realloc") == 0) shmem_realloc(block, 8);
    if (strcmp(mistake, "freed_lock") == 0) {
        shmemx_team_free(team, block);
        shmem_set_lock(block->locks);
    }
}

int main(int argc, char **argv) {
    begin();
    side = me % 2;
    shmem_team_t sides[] = {split(SHMEM_TEAM_WORLD, 0, 2, (npes + 1) / 2), split(SHMEM_TEAM_WORLD, 1, 2, npes / 2)};
    team = sides[side];
    rank = shmem_team_my_pe(team);
    size = shmem_team_n_pes(team);
    right = pe_of((rank + 1) % size);
    left = pe_of((rank + size - 1) % size);
    block = shmemx_team_calloc(team, 1, sizeof *block);
    if (argc > 1) make_mistake(argv[1]);
    test_locks();
    test_one_sided();
    test_collectives();
    test_addresses();
    test_holes_that_take_turns();
    return finish();
}
