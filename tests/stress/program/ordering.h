/* Who may touch a slot. `claim` puts in only the ordering that the standard or the manual demands, so a library
 * that gives less is caught. */
#ifndef ORDERING_H
#define ORDERING_H

#include "buffers.h"

static shmem_ctx_t handle(int context) { return lane->contexts[me][context].handle; }

/* The number that one of this PE's contexts has for a PE of the world. */
static int number(int context, int pe) { return lane->contexts[me][context].reversed ? npes - 1 - pe : pe; }

/* For a call that enqueues. */
static shmemx_stream_t stream(void) {
    lane->stream_is_busy = true;
    return lane->stream;
}

/* This completes no put at its target. */
static void synchronize_stream(void) {
    if (own_below(4) == 0) shmemx_stream_drain(lane->stream);
    shmemx_stream_synchronize(lane->stream);
    CHECK(shmemx_stream_query(lane->stream));
    lane->stream_is_busy = false;
}

static void finish_request(shmemx_req_h *request) {
    if (own_below(2)) CHECK_EQUAL(0, shmemx_req_wait(request));
    while (shmemx_req_test(request) != 0) nap_ms(0);
}

static void lend(int context, struct loan loan) {
    loan.next = lane->contexts[me][context].loans;
    lane->contexts[me][context].loans = copy_of(&loan, sizeof loan);
}

static void end_loan(struct loan **link) {
    struct loan *loan = *link;
    if (loan->request != SHMEMX_REQ_INVALID) finish_request(&loan->request);
    give_back(loan->buffer, loan->expected, loan->size);
    *link = loan->next;
    free(loan);
}

/* `actor` has completed its operations on `target`, or with NOBODY, on every PE. */
static void note_quiet(int actor, int context, int target) {
    struct context *state = &lane->contexts[actor][context];
    for (int pe = 0; pe < npes; pe++)
        if (target == NOBODY || target == pe) state->quieted[pe] = ++lane->step;
    for (struct loan **link = &state->loans; *link != NULL;)
        if (target == NOBODY || target == (*link)->target) end_loan(link);
        else link = &(*link)->next;
}

static void quiet(int actor, int context, int target) {
    if (context == STREAM) {
        target = NOBODY;
        if (actor == me && allowed[STREAMS]) shmemx_quiet_on_stream(stream()), synchronize_stream();
    } else if (actor == me) {
        if (target == NOBODY) shmem_ctx_quiet(handle(context));
        if (target != NOBODY) shmem_ctx_pe_quiet(handle(context), &(int){number(context, target)}, 1);
    }
    note_quiet(actor, context, target);
}

/* Puts the slot's last operation before what its owner does next. A fence can do that only for an
 * update, on the same context, of the same PE: `next_context` is NOBODY for anything else.
 * A stream keeps its own order, but for puts, which need a quiet on the stream. */
static void order(struct slot *slot, int next_context) {
    if (slot->need == NOTHING) return;
    struct context *state = &lane->contexts[slot->owner][slot->context];
    if (state->quieted[slot->home] > slot->step) {
        slot->need = NOTHING;
    } else if (next_context != slot->context || (slot->need == QUIET && next_context != STREAM)) {
        quiet(slot->owner, slot->context, one_in(2) ? slot->home : NOBODY);
        slot->need = NOTHING;
    } else if (slot->need == FENCE && state->fenced < slot->step) {
        if (slot->owner == me && next_context == STREAM) shmemx_quiet_on_stream(stream());
        if (slot->owner == me && next_context != STREAM) shmem_ctx_fence(handle(slot->context));
        state->fenced = ++lane->step;
    }
}

static void note_operation(struct slot *slot, int context, enum need need) {
    slot->need = need;
    slot->context = context;
    slot->step = ++lane->step;
}

static uint64_t *flag_of(const struct slot *slot) {
    return &lane->flags[lane->flag_memory[slot->index]][slot->home][slot->index];
}

/* `taker` waits until the slot's flag has gone up by one, and then owns the slot. */
static void take_over(struct slot *slot, int taker) {
    uint64_t *flag = flag_of(slot), value = ++slot->flag[taker];
    size_t way = below(4);
    slot->owner = taker;
    slot->need = NOTHING;
    if (one_in(6) && may_use(STREAMS)) {
        note_operation(slot, STREAM, QUIET);
        if (taker == me && way > 0) shmemx_signal_wait_until_on_stream(flag, SHMEM_CMP_GE, value, stream());
        if (taker == me && way == 0)
            shmemx_wait_until_all_on_stream(SHMEMX_TYPE_UINT64, flag, 1, NULL, SHMEM_CMP_EQ, value, NULL, stream());
        return;
    }
    if (taker != me) return;
    if (way == 0) expect_word(value, shmem_signal_wait_until(flag, SHMEM_CMP_GE, value));
    if (way == 1) shmem_uint64_wait_until(flag, SHMEM_CMP_EQ, value);
    if (way == 2) expect_word(0, shmem_uint64_wait_until_any(flag, 1, NULL, SHMEM_CMP_NE, value - 1));
    if (way == 3)
        while (!shmem_uint64_test(flag, SHMEM_CMP_GT, value - 1)) nap_ms(0);
    if (slot->home == me) expect_slot(slot);
}

static void hand_over(struct slot *slot, int taker) {
    int context = one_in(4) ? (int)below(CONTEXTS) : slot->context;
    size_t way = below(4);
    bool follows_puts = taker == slot->home;
    if (context != STREAM) order(slot, follows_puts ? context : NOBODY);
    if (context == STREAM && !follows_puts) order(slot, STREAM);
    if (slot->owner == me) {
        uint64_t *flag = flag_of(slot), value = slot->flag[taker] + 1;
        int pe = number(context, taker);
        if (context == STREAM)
            shmemx_signal_op_on_stream(flag, way % 2 ? value : 1, way % 2 ? SHMEM_SIGNAL_SET : SHMEM_SIGNAL_ADD, pe, stream());
        else if (way == 0) shmem_ctx_uint64_atomic_inc(handle(context), flag, pe);
        else if (way == 1) shmem_ctx_uint64_atomic_set(handle(context), flag, value, pe);
        else if (way == 2) shmem_ctx_signal_add(handle(context), flag, 1, pe);
        else shmem_ctx_signal_set(handle(context), flag, value, pe);
    }
    take_over(slot, taker);
}

/* Lets `actor` update the slot on `context`, or with NOBODY, do anything to it. */
static void claim(struct slot *slot, int actor, int context) {
    if (slot->owner != NOBODY && slot->owner != actor) hand_over(slot, actor);
    slot->owner = actor;
    order(slot, context);
}

/* A claimed slot, and how its owner reaches it. */
struct access {
    struct slot *slot;
    size_t size;
    int context;
    bool mine;
    /* These three hold only if the access is `mine`. */
    unsigned char *array;
    shmem_ctx_t ctx;
    int pe;
};

enum intent { READS = 0, UPDATES = 1, NEEDS_HOST_MEMORY = 2, ENQUEUES = 4 };

/* Mostly keeps a slot's owner and context, so that operations pile up between waits. */
static struct access begin_access(int intent) {
    int home = below(npes), index = any_index(intent & NEEDS_HOST_MEMORY);
    struct slot *slot = &lane->slots[home][index];
    int actor = slot->owner == NOBODY || one_in(6) ? (int)below(npes) : slot->owner;
    int context = intent & ENQUEUES ? STREAM : one_in(5) || slot->context == STREAM ? (int)below(CONTEXTS) : slot->context;
    claim(slot, actor, intent & (UPDATES | ENQUEUES) ? context : NOBODY);
    if (is_on_device(index)) may_use(DEVICE);
    return (struct access){slot, slot_size(index), context, actor == me, lane->arrays[index], handle(context),
                           number(context, home)};
}

/* Calls a routine on an access's context. The default one takes the routine's plain form. */
#define ON(a, prefix, routine, ...) \
    ((a).context == 0 ? prefix##_##routine(__VA_ARGS__) : prefix##_ctx_##routine((a).ctx, __VA_ARGS__))

static void end_transfer(struct access a, bool blocking, void *buffer, void *expected, size_t size) {
    if (blocking) give_back(buffer, expected, size);
    if (!blocking) lend(a.context, (struct loan){.buffer = buffer, .expected = expected, .size = size, .target = a.slot->home});
}

#endif
