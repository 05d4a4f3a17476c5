/* The library's kernels, for CUDA and HIP. After a change, run generate.sh.
 *
 * Every argument is 8 bytes wide, and mod.rs has the twin of every number and structure here.
 */
#define KERNEL extern "C" __attribute__((global)) void

#include "streams.cu"

namespace oxshmem {

OXSHMEM_GPU_INLINE word thread_in_grid() { return (word)block_x() * threads_in_block() + thread_in_block(); }

KERNEL oxshmem_atomic(void *at, word op, word width, word operand, word compare, word *fetched) {
    /* No test can catch its absence: the interpreter starts each kernel with a fence. */
    fence_system();
    word old = apply_bytes(at, width, op, operand, compare);
    if (fetched) store(fetched, old);
    /* No test can catch its absence: the kernel's end follows at once. */
    fence_system();
}

/* Serves the inbox when no other kernel does. It waits for nothing but entries that others have claimed, and each
 * warp takes only a few, so that it never keeps a hardware queue for long. Claims follow each other, and each needs
 * a trip over the bus, so a block claims an entry for each of its warps at once. It has at most 256 threads. */
KERNEL oxshmem_serve(const State *state, word *served, word number) {
    const unsigned MOST_ENTRIES = 16, EMPTY = ~0u;
    __attribute__((shared)) word first, tags[8];
    __attribute__((shared)) unsigned claimed;
    Group warp = this_warp();
    unsigned thread = thread_in_block(), index = thread / lanes(), taken = 0;
    if (thread == 0) store(served + 1, number);
    while (taken < MOST_ENTRIES) {
        if (thread == 0) first = load(&state->counters->claimed);
        sync_block();
        word next = first;
        if (warp.rank == 0) tags[index] = load(&entry_at(state, next + index)->tag);
        /* No test can catch its absence: a tag that comes late only makes the run shorter. */
        sync_block();
        if (thread == 0) {
            unsigned run = 1, warps = threads_in_block() / lanes();
            while (run < warps && tags[run] / ENTRY_FLAGS == next + run + 1 && !(tags[run] & ORDERED)) run++;
            claimed = tags[0] / ENTRY_FLAGS <= next ? EMPTY : claim_entries(state, next, tags[0], run) ? run : 0;
        }
        sync_block();
        unsigned count = claimed;
        if (count == EMPTY) break;
        if (index < count) apply_entry(state, warp, next + index);
        taken += count > 0;
    }
    if (thread_in_grid() == 0) store(served, 2 * number + (taken > 0));
}

KERNEL oxshmem_zero(word *dest, word count, word threads) {
    for (word i = thread_in_grid(); i < count; i += threads) dest[i] = 0;
}

KERNEL oxshmem_copy(char *dest, const char *source, word size, word count, long dst, long sst, word threads) {
    copy_part(dest, source, Shape{size, count, dst, sst}, (unsigned)thread_in_grid(), (unsigned)threads);
    /* No test can catch its absence: the kernel's end follows at once. */
    fence_system();
}

template <class T> OXSHMEM_GPU_INLINE void fold_element(Fold fold, char *into, const char *other) {
    *(T *)into = (T)fold_words(fold, *(T *)into, *(const T *)other);
}

template <class T> OXSHMEM_GPU_INLINE void fold_complex(word op, T *into, const T *other) {
    T a = into[0], b = other[0], a_im = into[1], b_im = other[1];
    into[0] = op == FOLD_SUM ? a + b : a * b - a_im * b_im;
    into[1] = op == FOLD_SUM ? a_im + b_im : a * b_im + a_im * b;
}

/* into[i] = into[i] op other[i], with one thread for each element of `size` bytes. */
KERNEL oxshmem_fold(char *into, const char *other, word count, word size, word kind, word op) {
    word i = thread_in_grid();
    if (i >= count) return;
    into += i * size;
    other += i * size;
    Fold fold = {(unsigned char)kind, (unsigned char)size, (unsigned char)op};
    if (kind == COMPLEX && size == 8) fold_complex(op, (float *)into, (const float *)other);
    else if (kind == COMPLEX) fold_complex(op, (double *)into, (const double *)other);
    else if (size == 1) fold_element<unsigned char>(fold, into, other);
    else if (size == 2) fold_element<unsigned short>(fold, into, other);
    else if (size == 4) fold_element<unsigned>(fold, into, other);
    else fold_element<word>(fold, into, other);
}

} // namespace oxshmem
