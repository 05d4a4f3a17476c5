/* The standard's transfers and contexts. */
#include "ordering.h"

static void put(void) {
    struct access a = begin_access(UPDATES);
    size_t size = length_up_to(a.size), at = below(a.size - size + 1);
    bool blocking = one_in(2), signals = one_in(4) && a.slot->owner != a.slot->home, adds = one_in(2);
    fill(a.slot->bytes + at, size);
    note_operation(a.slot, a.context, FENCE);
    if (a.mine) {
        unsigned char *dest = a.array + at, *source = borrow(a.slot->bytes + at, size, false);
        uint64_t *flag = flag_of(a.slot), value = adds ? 1 : a.slot->flag[a.slot->home] + 1;
        int op = adds ? SHMEM_SIGNAL_ADD : SHMEM_SIGNAL_SET;
        if (signals && blocking) ON(a, shmem, putmem_signal, dest, source, size, flag, value, op, a.pe);
        if (signals && !blocking) ON(a, shmem, putmem_signal_nbi, dest, source, size, flag, value, op, a.pe);
        if (!signals && blocking) ON(a, shmem, putmem, dest, source, size, a.pe);
        if (!signals && !blocking) ON(a, shmem, putmem_nbi, dest, source, size, a.pe);
        end_transfer(a, blocking, source, NULL, size);
    }
    if (signals) take_over(a.slot, a.slot->home);
}

static void get(void) {
    struct access a = begin_access(READS);
    size_t size = length_up_to(a.size), at = below(a.size - size + 1);
    bool blocking = one_in(2);
    if (!blocking) note_operation(a.slot, a.context, QUIET);
    if (!a.mine) return;
    unsigned char *dest = borrow(zeros, size, false);
    if (blocking) ON(a, shmem, getmem, dest, a.array + at, size, a.pe);
    if (!blocking) ON(a, shmem, getmem_nbi, dest, a.array + at, size, a.pe);
    end_transfer(a, blocking, dest, copy_of(a.slot->bytes + at, size), size);
}

/* Enough single words, at times, to fill several batches. On a device each may be a kernel. */
static void burst(void) {
    struct access a = begin_access(UPDATES);
    size_t words = a.size / 8, count = length_up_to(is_on_device(a.slot->index) ? 16 : words), first = below(words);
    uint64_t *model = (uint64_t *)a.slot->bytes, *array = (uint64_t *)a.array;
    for (size_t i = 0; i < count; i++) {
        size_t at = (first + i) % words;
        uint64_t value = draw();
        model[at] = value % 2 ? value : model[at] + value;
        if (a.mine && value % 2) ON(a, shmem, uint64_p, &array[at], value, a.pe);
        if (a.mine && value % 2 == 0) ON(a, shmem, uint64_atomic_add, &array[at], value, a.pe);
    }
    note_operation(a.slot, a.context, FENCE);
}

static void strided(void) {
    bool puts = one_in(2);
    struct access a = begin_access(puts ? UPDATES : READS);
    size_t length = least(a.size, allowed[DEVICE] ? 2 * KIB : a.size) / sizeof(uint32_t);
    size_t block = one_in(2) ? 1 : length_up_to(length / 8), far = block + below(4), near = block + below(3);
    size_t count = length_up_to(length / (far > near ? far : near));
    size_t at = below(length - count * far + 1), size = count * near * sizeof(uint32_t);
    uint32_t *model = (uint32_t *)a.slot->bytes + at, *array = (uint32_t *)a.array + at, *image = malloc(size);
    fill((unsigned char *)image, size);
    uint32_t *local = a.mine ? borrow(image, size, false) : NULL;
    for (size_t i = 0; i < count; i++)
        memcpy(puts ? &model[i * far] : &image[i * near], puts ? &image[i * near] : &model[i * far], block * 4);
    if (puts) note_operation(a.slot, a.context, FENCE);
    if (!a.mine) return free(image);
    if (puts && block == 1) ON(a, shmem, iput32, array, local, far, near, count, a.pe);
    if (puts && block > 1) ON(a, shmem, ibput32, array, local, far, near, block, count, a.pe);
    if (!puts && block == 1) ON(a, shmem, iget32, local, array, near, far, count, a.pe);
    if (!puts && block > 1) ON(a, shmem, ibget32, local, array, near, far, block, count, a.pe);
    give_back(local, image, size);
}

/* Where the slot is out of reach of loads and stores, a put stands in. */
static void load_and_store(void) {
    struct access a = begin_access(READS | NEEDS_HOST_MEMORY);
    size_t size = length_up_to(a.size), at = below(a.size - size + 1);
    unsigned char *direct = a.mine ? shmem_ptr(a.array + at, a.slot->home) : NULL, *model = a.slot->bytes + at;
    if (direct) expect_bytes(model, direct, size);
    fill(model, size);
    if (direct) memcpy(direct, model, size);
    if (a.mine && !direct) ON(a, shmem, putmem, a.array + at, model, size, a.pe);
    note_operation(a.slot, a.context, FENCE);
}

static void create_context(int actor, int context) {
    static const long options[] = {0, SHMEM_CTX_PRIVATE, SHMEM_CTX_SERIALIZED};
    struct context *state = &lane->contexts[actor][context];
    long option = options[below(LENGTH(options))];
    state->reversed = one_in(2);
    shmem_team_t team = state->reversed ? lane->reversed.handle : lane->everyone.handle;
    if (actor == me) CHECK_EQUAL(0, shmem_team_create_ctx(team, option, &state->handle));
}

static void destroy_context(int actor, int context) {
    if (actor == me) shmem_ctx_destroy(handle(context));
    note_quiet(actor, context, NOBODY);
}

static void replace_context(void) {
    int actor = below(npes), context = 1 + below(CONTEXTS - 1);
    destroy_context(actor, context);
    create_context(actor, context);
}

/* Sessions are hints, so they change nothing in the model. */
static void start_or_stop_session(void) {
    int actor = below(npes), context = 1 + below(CONTEXTS - 1);
    bool starts = one_in(2);
    if (actor == me && starts) shmem_ctx_session_start(handle(context), SHMEM_CTX_SESSION_BATCH, NULL, 0);
    if (actor == me && !starts) shmem_ctx_session_stop(handle(context));
}
