/* Operations on bytes, on every route: loads and stores where the PE's heap is mapped, and else the ring.
 *
 * `call` is a literal that names the user's call in messages. `pe` is a world PE. A symmetric address is
 * this PE's own, in the device heap or in the host's symmetric memory. A local one is any that the kernel
 * can use. A function that takes a group has a barrier at each end.
 */
#ifndef OXSHMEM_CORE_H
#define OXSHMEM_CORE_H

#include "ring.h"

namespace oxshmem {

/* The values of SHMEM_CMP_ and SHMEM_SIGNAL_. */
enum Comparison { EQ, NE, GT, LE, LT, GE };
enum SignalOp { SIGNAL_SET = 1, SIGNAL_ADD };

enum Completion { BLOCKING, NONBLOCKING };

OXSHMEM_GPU_INLINE bool in_heap(const State *state, const void *address) {
    return (word)address - (word)state->heap < state->heap_bytes;
}

/* As shmem_ptr: where loads and stores reach `pe`'s copy, or 0. */
OXSHMEM_GPU_INLINE void *peer_address(const State *state, const void *address, int pe) {
    if ((unsigned)pe >= (unsigned)state->n_pes || !in_heap(state, address)) return 0;
    word window = state->peers[pe] & ~(word)PEER_FLAGS;
    return window ? (void *)(window + ((word)address - (word)state->heap)) : (void *)0;
}

/* Whether this device's atomics on `pe`'s mapped heap exclude the owner's. */
OXSHMEM_GPU_INLINE bool has_atomics(const State *state, int pe) { return !(state->peers[pe] & NO_ATOMICS); }

/* As peer_address, but it checks the PE, and every block of one side of `shape`. The CPU checks what is not mapped. */
OXSHMEM_GPU_INLINE char *reach(const State *state, const char *call, const void *address, Shape shape, long stride, int pe) {
    if ((unsigned)pe >= (unsigned)state->n_pes)
        fail(state, call, "PE %d does not exist; pass a number from 0 to %d", (word)(long)pe, state->n_pes - 1);
    if (!in_heap(state, address) || !shape.block || !shape.count) return 0;
    word offset = (word)address - (word)state->heap, above = state->heap_bytes - offset;
    word step = stride < 0 ? -(word)stride : (word)stride;
    bool fits = shape.block <= above;
    if (fits && shape.count > 1 && step) fits = shape.count - 1 <= (stride < 0 ? offset : above - shape.block) / step;
    if (!fits)
        fail(state, call, "%u bytes at %p run out of the device heap; check the count and the strides",
             shape.block * shape.count, (word)address);
    return (char *)peer_address(state, address, pe);
}

OXSHMEM_GPU_INLINE char *reach_word(const State *state, const char *call, const void *address, word width, int pe) {
    if ((word)address % width) fail(state, call, "%p is not aligned to %u bytes; do not pack or offset it", (word)address, width);
    return reach(state, call, address, contiguous(width), 0, pe);
}

/* Starts a put or a get. Returns what post_transfer does. */
OXSHMEM_GPU_INLINE word start_transfer(const State *state, Group group, const char *call, CommandKind kind, void *dest,
                                   const void *source, Shape shape, int pe, Completion completion) {
    bool is_put = kind == COMMAND_PUT;
    const void *remote = is_put ? dest : source;
    void *local = is_put ? (void *)source : dest;
    char *there = reach(state, call, remote, shape, is_put ? shape.dest_stride : shape.source_stride, pe);
    word pending = 0;
    /* The local side is ready: written for a put, no longer read for a get. */
    sync_group(group);
    if (shape.block && shape.count) {
        if (!local) fail(state, call, "the local buffer is null; pass memory that holds %u bytes", shape.block * shape.count);
        if (there) copy(group, is_put ? there : dest, is_put ? source : there, shape);
        else pending = post_transfer(state, group, call, kind, remote, local, shape, pe, completion == BLOCKING);
    }
    return completion == BLOCKING ? pending : 0;
}

OXSHMEM_GPU_INLINE void end_transfer(const State *state, Group group, word pending) {
    if (pending) await_commands(state, group.scope == BLOCK ? this_warp() : group, pending);
    sync_group(group);
}

OXSHMEM_GPU_INLINE void put(const State *state, Group group, const char *call, void *dest, const void *source, Shape shape,
                        int pe, Completion completion) {
    end_transfer(state, group, start_transfer(state, group, call, COMMAND_PUT, dest, source, shape, pe, completion));
}

OXSHMEM_GPU_INLINE void get(const State *state, Group group, const char *call, void *dest, const void *source, Shape shape,
                        int pe, Completion completion) {
    end_transfer(state, group, start_transfer(state, group, call, COMMAND_GET, dest, source, shape, pe, completion));
}

/* One store. T is an unsigned integer of 1, 2, 4 or 8 bytes. */
template <class T> OXSHMEM_GPU_INLINE void put_value(const State *state, const char *call, T *dest, T value, int pe) {
    if (T *there = (T *)reach_word(state, call, dest, sizeof(T), pe)) store(there, value);
    else post_word(state, call, COMMAND_PUT, BY_VALUE, dest, sizeof(T), 0, value, 0, pe);
}

template <class T> OXSHMEM_GPU_INLINE T get_value(const State *state, const char *call, const T *source, int pe) {
    const T *there = (const T *)reach_word(state, call, source, sizeof(T), pe);
    return there ? load(there) : (T)post_word(state, call, COMMAND_GET, BY_VALUE | ANSWERED, source, sizeof(T), 0, 0, 0, pe);
}

/* A relaxed atomic. T is unsigned or word. Without `fetch` it may not wait, and returns anything. */
template <class T>
OXSHMEM_GPU_INLINE T atomic(const State *state, const char *call, T *dest, AtomicOp op, T operand, T compare, bool fetch, int pe) {
    T *there = (T *)reach_word(state, call, dest, sizeof(T), pe);
    /* Without atomics on the link even a load takes the ring, so that it stays behind this thread's updates. */
    if (there && has_atomics(state, pe)) return apply(there, op, operand, compare);
    return (T)post_word(state, call, COMMAND_ATOMIC, fetch ? BY_VALUE | ANSWERED : 0, dest, sizeof(T), op, operand, compare, pe);
}

OXSHMEM_GPU_INLINE void send_signal(const State *state, const char *call, word *sig_addr, word value, int sig_op, int pe, bool by_ring) {
    if (sig_op != SIGNAL_SET && sig_op != SIGNAL_ADD)
        fail(state, call, "%d is not a signal operation; pass SHMEM_SIGNAL_SET or SHMEM_SIGNAL_ADD", (word)(long)sig_op);
    word *there = (word *)reach_word(state, call, sig_addr, sizeof(word), pe), op = sig_op == SIGNAL_SET ? SET : ADD;
    /* A store of one word is atomic over any link. */
    if (there && !by_ring && (op == SET || has_atomics(state, pe))) {
        fence_system();
        apply(there, op, value, (word)0);
    } else {
        post_word(state, call, COMMAND_ATOMIC, AFTER_EARLIER, sig_addr, sizeof(word), (unsigned)op, value, 0, pe);
    }
}

/* It takes effect after this thread's earlier puts to `pe`'s device heap, and those that a barrier has shown it. */
OXSHMEM_GPU_INLINE void signal(const State *state, const char *call, word *sig_addr, word value, int sig_op, int pe) {
    send_signal(state, call, sig_addr, value, sig_op, pe, false);
}

OXSHMEM_GPU_INLINE void put_signal(const State *state, Group group, const char *call, void *dest, const void *source, word bytes,
                               word *sig_addr, word value, int sig_op, int pe, Completion completion) {
    word pending = start_transfer(state, group, call, COMMAND_PUT, dest, source, contiguous(bytes), pe, completion);
    /* Every thread's share comes before the signal. */
    sync_group(group);
    if (group.rank == 0) send_signal(state, call, sig_addr, value, sig_op, pe, bytes && !in_heap(state, dest));
    end_transfer(state, group, pending);
}

/* Completes this thread's operations, those that a barrier has shown it, and those of kernels that have ended. */
OXSHMEM_GPU_INLINE void quiet(const State *state) {
    fence_system();
    if (word tickets = load(&state->counters->tickets)) await_commands(state, this_thread(), tickets);
}

/* Orders the same operations before this thread's later ones, for each PE. */
OXSHMEM_GPU_INLINE void fence(const State *state) {
    Counters *counters = state->counters;
    fence_system();
    if (word tickets = load(&counters->tickets)) {
        /* A later store would overtake a command. */
        if (load(&counters->mixed)) await_commands(state, this_thread(), tickets);
        else fetch_add(&counters->fences, (word)1);
    }
}

OXSHMEM_GPU_INLINE void check_comparison(const State *state, const char *call, int cmp) {
    if ((unsigned)cmp > GE) fail(state, call, "%d is not a comparison; pass one of the SHMEM_CMP_ constants", (word)(long)cmp);
}

template <class T> OXSHMEM_GPU_INLINE bool compares(T seen, int cmp, T value) {
    return cmp == EQ ? seen == value : cmp == NE ? seen != value : cmp == GT ? seen > value
         : cmp == LE ? seen <= value : cmp == LT ? seen < value : seen >= value;
}

/* Waits on one of this PE's integers, and returns the value that met the condition. The group is a thread or
 * a warp, and then sees what was put before that value. It checks no argument. */
template <class T> OXSHMEM_GPU_INLINE T wait_until(const State *state, Group group, const T *ivar, int cmp, T value) {
    for (Waiting wait;;) {
        T seen = (T)share(group, group.rank == 0 ? (word)load(ivar) : 0);
        if (compares(seen, cmp, value)) {
            if (group.rank == 0) fence_system();
            /* No test can catch its absence: so far, only single threads wait here. */
            sync_group(group);
            return seen;
        }
        spin(state, group, wait);
    }
}

} // namespace oxshmem

#endif
