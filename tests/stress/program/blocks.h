/* Allocation, in each kind of symmetric memory. */
#include "collectives.h"

static enum memory available(enum memory memory) {
    static const enum feature features[] = {ALWAYS, ALWAYS, HINTS, TEAM_BLOCKS, DEVICE};
    return may_use(features[memory]) ? memory : HEAP;
}

/* Only a team's block may be allocated while other lanes run, but for lane 0, which has the world team. */
static void *allocate(enum memory memory, size_t size) {
    void *block = memory == DEVICE_HEAP    ? shmemx_device_malloc(size)
                  : memory == TEAM_BLOCK   ? shmemx_team_malloc(lane->everyone.handle, size)
                  : memory == HINTED_BLOCK ? shmem_malloc_with_hints(size, SHMEM_MALLOC_ATOMICS_REMOTE)
                                           : shmem_malloc(size);
    CHECK(block != NULL);
    return block;
}

/* A slot's flag mostly lies in the same kind of memory. */
static void make_slots(void) {
    static _Alignas(16) unsigned char static_arrays[MAX_LANES][STATIC_SLOTS][LARGE_SLOT];
    static const enum memory sets[SLOTS / SET] = {STATIC, STATIC, HEAP, HINTED_BLOCK, TEAM_BLOCK, DEVICE_HEAP, DEVICE_HEAP};
    lane->flags[STATIC] = lane->static_flags;
    for (enum memory memory = HEAP; memory < MEMORIES; memory++) {
        if (available(memory) != memory) continue;
        lane->flags[memory] = allocate(memory, sizeof lane->static_flags);
        copy(lane->flags[memory], zeros, sizeof lane->static_flags, memory == DEVICE_HEAP);
    }
    for (int index = 0; index < SLOTS; index++) {
        size_t size = slot_size(index);
        enum memory memory = lane->memory[index] = available(sets[index / SET]);
        lane->flag_memory[index] = one_in(4) ? available(below(MEMORIES)) : memory;
        lane->arrays[index] = memory == STATIC ? static_arrays[lane->number][index] : allocate(memory, size);
        for (int pe = 0; pe < npes; pe++) {
            lane->slots[pe][index] = (struct slot){.home = pe, .index = index, .owner = NOBODY, .bytes = malloc(size)};
            fill(lane->slots[pe][index].bytes, size);
        }
        copy(lane->arrays[index], lane->slots[me][index].bytes, size, is_on_device(index));
    }
}

/* The room beyond the slot is never touched. It makes the heap grow and shrink, and blocks move. */
static void reallocate(void) {
    int index = STATIC_SLOTS + below(SLOTS - STATIC_SLOTS);
    enum memory memory = lane->memory[index];
    size_t size = slot_size(index), spare = one_in(8) && memory != DEVICE_HEAP ? below(80 * MIB) : length_up_to(MIB);
    unsigned char *old = lane->arrays[index];
    if (lane->number != 0 && memory != TEAM_BLOCK) return;
    barrier();
    if (memory == HEAP || memory == HINTED_BLOCK) {
        CHECK((lane->arrays[index] = shmem_realloc(old, size + spare)) != NULL);
        return;
    }
    lane->arrays[index] = allocate(memory, size + spare);
    copy(lane->arrays[index], old, size, memory == DEVICE_HEAP);
    if (memory == TEAM_BLOCK) shmemx_team_free(lane->everyone.handle, old);
    if (memory == DEVICE_HEAP) shmemx_device_free(old);
    barrier();
}

/* A block that only some PEs have, with a lock in it. At times it is left for the team's destroy. */
static void share_a_team_block(void) {
    struct team *team = any_team();
    size_t words = length_up_to(LARGE_SLOT / 8), in_use;
    uint64_t key = draw();
    bool is_left = one_in(4);
    int rank = rank_in(team, me), context = below(CONTEXTS);
    if (rank == NOBODY) return;
    struct {
        long lock, count;
        uint64_t words[];
    } *block = shmemx_team_calloc(team->handle, 1, sizeof *block + 8 * words);
    CHECK(block != NULL);
    shmemx_heap_query(NULL, NULL, NULL, &in_use);
    CHECK(in_use >= 8 * words);
    int target = number(context, team->members[(rank + 1) % team->size]), first = team->members[0];
    shmem_ctx_uint64_atomic_add(handle(context), &block->words[words - 1], key + rank, target);
    shmem_ctx_quiet(handle(context));
    shmem_set_lock(&block->lock);
    shmem_long_p(&block->count, shmem_long_g(&block->count, first) + 1, first);
    shmem_clear_lock(&block->lock);
    sync_members(team);
    expect_word(key + (rank + team->size - 1) % team->size, block->words[words - 1]);
    expect_word(rank == 0 ? team->size : 0, block->count);
    if (!is_left) shmemx_team_free(team->handle, block);
}
