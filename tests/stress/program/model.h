/* What each PE's memory holds, and the draws that make the program.
 *
 * Every PE draws the same steps and applies all of them to its model, but makes only its own calls.
 * So no draw may depend on `me`, but for those of `own_below`. The steps have one order, so the waits among them cannot deadlock.
 *
 * A slot is a symmetric array on one PE. It has one owner at a time, which makes every result certain.
 */
#ifndef MODEL_H
#define MODEL_H

#include "../../../examples/gpu/driver.h"
#include "features.h"
#include <inttypes.h>

enum { MAX_PES = 19, MAX_LANES = 4, TEAMS = 4, STARTED = 6, SPARES = 6, MAX_REGIONS = 4, NOBODY = -1 };
/* Slots come in sets, each with every size and in one kind of memory. The first sets are static. */
enum { SET = 6, SLOTS = 7 * SET, STATIC_SLOTS = 2 * SET };
enum { SMALL_SLOT = 512, MEDIUM_SLOT = 12 << 10, LARGE_SLOT = 160 << 10 };
/* The model treats a lane's stream as one more context. */
enum { CONTEXTS = 3, STREAM = CONTEXTS };

enum memory { STATIC, HEAP, HINTED_BLOCK, TEAM_BLOCK, DEVICE_HEAP, MEMORIES };

/* What must come between an operation and the next one on its slot. */
enum need { NOTHING, FENCE, QUIET };

struct slot {
    int home, index, owner;
    unsigned char *bytes;
    /* The owner's last operation. */
    enum need need;
    int context;
    uint64_t step;
    /* This slot's flag on each PE. */
    uint64_t flag[MAX_PES];
};

/* The buffer of a non-blocking call, which is busy until a quiet, or until its request ends. */
struct loan {
    struct loan *next;
    unsigned char *buffer, *expected;
    size_t size;
    int target;
    shmemx_req_h request;
};

/* A context of one PE. Only that PE has the handle and the loans. */
struct context {
    shmem_ctx_t handle;
    struct loan *loans;
    bool reversed;
    /* The steps of the last fence, and of the last quiet that covered each target. */
    uint64_t fenced, quieted[MAX_PES];
};

/* A team, or an active set. */
struct team {
    shmem_team_t handle;
    int size, members[MAX_PES];
    bool is_active_set;
    int log_stride;
};

/* A non-blocking collective of this PE's. It works on copies, since later steps may use the slots. */
struct started {
    shmemx_req_h request;
    unsigned char *dest, *source, *expected;
    size_t size;
};

/* A local buffer of LARGE_SLOT bytes that is not from malloc alone. */
struct spare {
    unsigned char *bytes;
    bool on_device, registered, symmetric, busy;
};

enum stream_kind { HOST_STREAM, DEVICE_STREAM, OWN_STREAM, NULL_STREAM };

/* The same thread on every PE. Lanes share the default context and the tickets, and run at once. */
struct lane {
    int number;
    uint64_t seed, random, step;
    const char *doing;
    unsigned char *arrays[SLOTS];
    enum memory memory[SLOTS], flag_memory[SLOTS];
    struct slot slots[MAX_PES][SLOTS];
    struct context contexts[MAX_PES][CONTEXTS + 1];
    struct team everyone, reversed, teams[TEAMS];
    const char *regions[MAX_REGIONS];
    int open_regions;
    uint64_t tallies[MAX_PES], locked_rounds, tickets_drawn, ticket_sum;
    unsigned long accumulated[MAX_PES];
    /* These differ between PEs. */
    uint64_t own_random;
    struct started started[STARTED];
    struct spare spares[SPARES];
    shmemx_stream_t stream;
    enum stream_kind stream_kind;
    bool stream_is_busy;
    shmem_ctx_t copier;
    /* Symmetric. */
    uint64_t (*flags[MEMORIES])[SLOTS], static_flags[MAX_PES][SLOTS], tally, guarded;
    unsigned char *bounce;
    long lock, accumulator, sync[SHMEM_SYNC_SIZE];
    size_t part_offsets[MAX_PES], part_sizes[MAX_PES];
};

static int lane_count;
static _Thread_local struct lane *lane;

static uint64_t draw(void) { return (uint64_t)wide(lane->seed, lane->random++); }
static size_t below(size_t limit) { return draw() % limit; }
static size_t own_below(size_t limit) { return (uint64_t)wide(lane->seed + 1 + me, lane->own_random++) % limit; }
static bool one_in(size_t chances) { return below(chances) == 0; }
static size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* From 1 to `most`, with every order of magnitude about as likely. */
static size_t length_up_to(size_t most) { return 1 + below(least((size_t)1 << below(65 - __builtin_clzl(most)), most)); }

static size_t slot_size(int index) { return index % SET < 3 ? SMALL_SLOT : index % SET < 5 ? MEDIUM_SLOT : LARGE_SLOT; }
static bool is_on_device(int index) { return lane->memory[index] == DEVICE_HEAP; }

static int any_index(bool on_host) {
    int index = below(SLOTS);
    return on_host && is_on_device(index) ? any_index(on_host) : index;
}

static void *copy_of(const void *bytes, size_t size) {
    void *copy = malloc(size);
    CHECK(copy != NULL);
    return memcpy(copy, bytes, size);
}

static void fill(unsigned char *bytes, size_t size) {
    uint64_t state = draw();
    for (size_t i = 0; i < size; i++) bytes[i] = (state += 0x9e3779b97f4a7c15u) >> 56;
}

static void expect_bytes(const void *want, const void *got, size_t size) {
    const unsigned char *wanted = want, *found = got;
    if (memcmp(want, got, size) == 0) return;
    size_t at = 0;
    while (at + 1 < size && wanted[at] == found[at]) at++;
    fprintf(stderr, "PE %d, lane %d, step %" PRIu64 " (%s): byte %zu of %zu is %#x, and the model has %#x\n", me,
            lane->number, lane->step, lane->doing, at, size, found[at], wanted[at]);
    shmem_global_exit(1);
}

static void expect_word(uint64_t want, uint64_t got) { expect_bytes(&want, &got, sizeof want); }

#endif
