/* Atomics, lists of words, and locks. */
#include "ordering.h"

static uint64_t tickets;

enum form { PLAIN, FETCHING, NON_BLOCKING };

#define ATOMIC(prefix, NAME, plain, fetching, result)                                                 \
    *model = (result);                                                                                \
    if (a.mine && form == PLAIN) ON(a, prefix, NAME##_atomic_##plain, word, value, a.pe);             \
    if (a.mine && form == FETCHING) *got = ON(a, prefix, NAME##_atomic_##fetching, word, value, a.pe); \
    if (a.mine && form == NON_BLOCKING) ON(a, prefix, NAME##_atomic_##fetching##_nbi, got, word, value, a.pe)

static void *begin_fetch(struct access a, enum form form, size_t size) {
    return a.mine && form != PLAIN ? borrow(zeros, size, form == FETCHING) : NULL;
}

static void end_atomic(struct access a, enum form form, void *got, const void *old, size_t size) {
    note_operation(a.slot, a.context, form == NON_BLOCKING ? QUIET : FENCE);
    if (got) end_transfer(a, form == FETCHING, got, copy_of(old, size), size);
}

#define DEFINE_INTEGER_ATOMIC(NAME, T)                                                             \
    static void atomic_##NAME(void) {                                                              \
        struct access a = begin_access(UPDATES);                                                   \
        size_t at = below(length_up_to(a.size / sizeof(T)));                                       \
        size_t op = one_in(4) && may_use(MORE_ATOMICS) ? 6 + below(2) : below(6);                  \
        enum form form = op == 5 ? 1 + below(2) : below(3);                                        \
        T *model = (T *)a.slot->bytes + at, *word = (T *)a.array + at, old = *model;               \
        T value = draw(), guess = old + below(2), *got = begin_fetch(a, form, sizeof(T));          \
        switch (op) {                                                                              \
        case 0: ATOMIC(shmem, NAME, add, fetch_add, old + value); break;                           \
        case 1: ATOMIC(shmem, NAME, and, fetch_and, old & value); break;                           \
        case 2: ATOMIC(shmem, NAME, or, fetch_or, old | value); break;                             \
        case 3: ATOMIC(shmem, NAME, xor, fetch_xor, old ^ value); break;                           \
        case 4: ATOMIC(shmem, NAME, set, swap, value); break;                                      \
        case 6: ATOMIC(shmemx, NAME, min, fetch_min, value < old ? value : old); break;            \
        case 7: ATOMIC(shmemx, NAME, max, fetch_max, value > old ? value : old); break;            \
        default:                                                                                   \
            *model = guess == old ? value : old;                                                   \
            if (a.mine && form == FETCHING)                                                        \
                *got = ON(a, shmem, NAME##_atomic_compare_swap, word, guess, value, a.pe);         \
            if (a.mine && form == NON_BLOCKING)                                                    \
                ON(a, shmem, NAME##_atomic_compare_swap_nbi, got, word, guess, value, a.pe);       \
        }                                                                                          \
        end_atomic(a, form, got, &old, sizeof old);                                                \
    }
DEFINE_INTEGER_ATOMIC(uint32, uint32_t)
DEFINE_INTEGER_ATOMIC(uint64, uint64_t)

/* A put comes first, since the slot's random bits may be a NaN. */
#define DEFINE_REAL_ATOMIC(T)                                                                 \
    static void atomic_##T(void) {                                                            \
        struct access a = begin_access(UPDATES);                                              \
        size_t at = below(a.size / sizeof(T)), op = below(3);                                 \
        enum form form = below(3);                                                            \
        T old = below(100), value = below(100) - 49.5, *got = begin_fetch(a, form, sizeof(T)); \
        T result, *model = &result, *word = (T *)a.array + at;                                \
        if (a.mine) ON(a, shmem, T##_p, word, old, a.pe);                                     \
        note_operation(a.slot, a.context, FENCE);                                             \
        order(a.slot, a.context);                                                             \
        switch (op) {                                                                         \
        case 0: ATOMIC(shmemx, T, add, fetch_add, old + value); break;                        \
        case 1: ATOMIC(shmemx, T, min, fetch_min, value < old ? value : old); break;          \
        default: ATOMIC(shmemx, T, max, fetch_max, value > old ? value : old);                \
        }                                                                                     \
        memcpy(a.slot->bytes + at * sizeof(T), &result, sizeof result);                       \
        end_atomic(a, form, got, &old, sizeof old);                                           \
    }
DEFINE_REAL_ATOMIC(float)
DEFINE_REAL_ATOMIC(double)

/* A list over the words of a few slots, which may name a word several times. */
static void gather_or_scatter_add(void) {
    enum { MOST = 300 };
    bool adds = one_in(2);
    struct access a = begin_access(adds ? UPDATES : READS);
    struct slot *slots[3] = {a.slot};
    size_t slot_count = 1 + below(LENGTH(slots)), count = length_up_to(allowed[DEVICE] ? 16 : MOST);
    for (size_t i = 1; i < slot_count; i++) {
        int home = below(npes);
        slots[i] = &lane->slots[home][any_index(false)];
        claim(slots[i], a.slot->owner, adds ? a.context : NOBODY);
    }
    uint64_t *addresses[MOST], values[MOST], expected[MOST];
    int pes[MOST];
    for (size_t i = 0; i < count; i++) {
        struct slot *slot = slots[below(slot_count)];
        size_t at = below(slot_size(slot->index) / 8);
        values[i] = draw();
        expected[i] = ((uint64_t *)slot->bytes)[at] += adds ? values[i] : 0;
        addresses[i] = (uint64_t *)lane->arrays[slot->index] + at;
        pes[i] = number(a.context, slot->home);
    }
    for (size_t i = 0; i < slot_count && adds; i++) note_operation(slots[i], a.context, FENCE);
    if (a.mine && adds) ON(a, shmemx, uint64_scatter_add, addresses, values, pes, count);
    if (!a.mine || adds) return;
    ON(a, shmemx, uint64_gather, values, addresses, pes, count);
    expect_bytes(expected, values, count * sizeof *values);
}

/* These race on purpose. Their sums are checked later. */
static void add_to_tally(void) {
    int context = below(CONTEXTS), target = below(npes), pe = number(context, target);
    uint64_t amount = draw();
    lane->tallies[target] += amount * npes;
    if (own_below(4) == 0 && may_use(GATHERS))
        shmemx_ctx_uint64_scatter_add(handle(context), &(uint64_t *){&lane->tally}, &amount, &pe, 1);
    else
        shmem_ctx_uint64_atomic_add(handle(context), &lane->tally, amount, pe);
}

static void add_to_accumulator(void) {
    int context = below(CONTEXTS), target = below(npes);
    long amount = draw();
    lane->accumulated[target] += 3 * (unsigned long)amount * npes;
    shmemx_ctx_long_acc(handle(context), &lane->accumulator, &amount, 3, 1, number(context, target));
}

static void draw_ticket(void) {
    int context = below(CONTEXTS);
    lane->tickets_drawn += npes;
    lane->ticket_sum += shmem_ctx_uint64_atomic_fetch_inc(handle(context), &tickets, number(context, 0));
}

static void count_under_lock(void) {
    bool polls = one_in(4);
    lane->locked_rounds += npes;
    if (!polls || shmem_test_lock(&lane->lock) != 0) shmem_set_lock(&lane->lock);
    shmem_uint64_p(&lane->guarded, shmem_uint64_g(&lane->guarded, npes - 1) + 1, npes - 1);
    shmem_clear_lock(&lane->lock);
}
