/* `churn CASE ROUNDS`: makes and destroys one kind of thing, and prints by how much this PE's use of
 * memory, mappings and descriptors has grown since a tenth of the rounds.
 */
#include "../support/usage.h"
#include <malloc.h>

enum { LIVE = 16 };
static long word;

/* Each round frees or moves one of the live blocks. A few are large enough to make the heap grow. */
static void blocks(uint64_t round) {
    static char *live[LIVE];
    uint64_t lot = wide(round, 0);
    char **block = &live[lot % LIVE];
    size_t size = 1 + (lot >> 16) % (round % 1000 == 0 ? 200 * MIB : 4 * KIB);
    if (lot >> 62 != 0) shmem_free(*block), *block = NULL;
    *block = lot >> 62 == 0 ? shmem_realloc(*block, size) : lot >> 62 == 1 ? shmem_align(256, size) : shmem_malloc(size);
    CHECK(*block != NULL);
    shmem_char_p(*block + size - 1, 1, next);
}

static void teams(uint64_t round) {
    static long sum;
    shmem_team_t team = split(SHMEM_TEAM_WORLD, npes - 1, -1, 1 + round % npes), row, column;
    if (team == SHMEM_TEAM_INVALID) return;
    shmem_ctx_t left_to_the_team;
    CHECK_EQUAL(0, shmem_team_split_2d(team, 2, NULL, 0, &row, NULL, 0, &column));
    CHECK_EQUAL(0, shmem_team_create_ctx(row, 0, &left_to_the_team));
    shmem_ctx_long_g(left_to_the_team, &word, 0);
    CHECK_EQUAL(0, shmem_long_sum_reduce(team, &sum, &word, 1));
    shmem_team_destroy(team);
    shmem_team_destroy(row);
    shmem_team_destroy(column);
}

static void contexts(uint64_t round) {
    shmem_ctx_t ctx;
    CHECK_EQUAL(0, shmem_ctx_create(round % 2 ? SHMEM_CTX_PRIVATE : 0, &ctx));
    shmem_ctx_long_atomic_inc(ctx, &word, next);
    shmem_ctx_destroy(ctx);
}

static void lives(uint64_t round) {
    shmem_finalize();
    shmem_init();
    shmem_long_p(NEW(long, 1), round, next);
}

struct use {
    long allocated_kib, resident_kib, mappings, descriptors;
};

static struct use measure(void) {
    shmem_barrier_all();
    struct mallinfo2 heap = mallinfo2();
    struct use use = {(heap.uordblks + heap.hblkhd) / KIB, status_field("VmRSS:"), 0, open_descriptors()};
    FILE *maps = fopen("/proc/self/maps", "r");
    for (int c; (c = getc(maps)) != EOF;) use.mappings += c == '\n';
    fclose(maps);
    shmem_barrier_all();
    return use;
}

int main(int argc, char **argv) {
    if (argc != 3) return 99;
    const char *name = argv[1];
    void (*one_round)(uint64_t) = strcmp(name, "blocks") == 0  ? blocks
                                  : strcmp(name, "teams") == 0 ? teams
                                  : strcmp(name, "lives") == 0 ? lives
                                                               : contexts;
    uint64_t round = 0, count = strtoull(argv[2], NULL, 10);
    begin();
    while (round < count / 10) one_round(++round);
    struct use before = measure();
    while (round < count) one_round(++round);
    struct use after = measure();
    printf("%ld %ld %ld %ld\n", after.allocated_kib - before.allocated_kib, after.resident_kib - before.resident_kib,
           after.mappings - before.mappings, after.descriptors - before.descriptors);
    shmem_finalize();
    return 0;
}
