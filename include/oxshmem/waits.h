/* Waits and tests by one thread, on an array of this PE's integers. */
#ifndef OXSHMEM_WAITS_H
#define OXSHMEM_WAITS_H

#include "checks.h"

namespace oxshmem {

/* What is asked of the elements that `status` does not leave out. */
struct Condition {
    const void *ivars;
    word count;
    const int *status;
    int cmp;
    /* `values` has one for each element. If it is 0, `value` serves for all. */
    word value;
    const void *values;
    unsigned width;
    bool is_signed;
};

enum Wanted { ALL, ANY, SOME };

/* The answer of ANY without a hit: SIZE_MAX. */
OXSHMEM_GPU_INLINE word no_index() { return ~(word)0; }

OXSHMEM_GPU_INLINE word load_integer(const void *array, word index, unsigned width) {
    return width == 8   ? load((const word *)array + index)
           : width == 4 ? load((const unsigned *)array + index)
                        : load((const unsigned short *)array + index);
}

OXSHMEM_GPU_INLINE bool holds(const Condition &c, word index) {
    /* With their top bits on top, integers of any width compare as words. */
    unsigned shift = 64 - 8 * c.width;
    word seen = load_integer(c.ivars, index, c.width) << shift;
    word value = (c.values ? load_integer(c.values, index, c.width) : c.value) << shift;
    return c.is_signed ? compares((long)seen, c.cmp, (long)value) : compares(seen, c.cmp, value);
}

OXSHMEM_GPU_INLINE bool is_left_out(const Condition &c, word index) { return c.status && c.status[index]; }

OXSHMEM_GPU_INLINE void check_condition(const State *state, const char *call, const Condition &c) {
    check_comparison(state, call, c.cmp);
    check_in_heap(state, call, c.ivars, c.width, c.count, c.width);
}

/* A program that polls waits, just as our own loops do. */
OXSHMEM_GPU_INLINE void serve_for_poller(const State *state) { serve(state, this_thread()); }

/* ALL gives 1 or 0, ANY an index, and SOME how many it has put in `indices`. */
OXSHMEM_GPU_INLINE word watch(const State *state, const char *call, const Condition &c, Wanted wanted, bool waits, word *indices) {
    check_condition(state, call, c);
    /* An element that has once met the condition counts for ALL, whatever it holds later. */
    word start = 0;
    /* Repeated calls for ANY must come to every element that meets it, so each starts somewhere else. */
    word first = wanted == ANY ? (word)scrambled_ticks() * c.count >> 32 : 0;
    for (Waiting wait;;) {
        word hits = 0, nth = start, index = 0;
        bool is_empty = true;
        for (; nth < c.count; nth++) {
            index = first + nth < c.count ? first + nth : first + nth - c.count;
            if (is_left_out(c, index)) continue;
            is_empty = false;
            bool hit = holds(c, index);
            if (wanted == (hit ? ANY : ALL)) break;
            if (hit && wanted == SOME) indices[hits++] = index;
        }
        if (wanted == ALL) start = nth;
        bool met = wanted == ALL ? nth == c.count : wanted == ANY ? nth < c.count : hits != 0;
        /* Acquires what was put before the values. */
        if (met) fence_system();
        if (!met && !waits) serve_for_poller(state);
        if (met || is_empty || !waits) return wanted == ALL ? met : wanted == SOME ? hits : met ? index : no_index();
        spin(state, this_thread(), wait);
    }
}

OXSHMEM_GPU_INLINE word signal_wait_until(const State *state, const char *call, const word *sig_addr, int cmp, word value) {
    check_condition(state, call, Condition{sig_addr, 1, 0, cmp, value, 0, sizeof(word), false});
    return wait_until(state, this_thread(), sig_addr, cmp, value);
}

OXSHMEM_GPU_INLINE word signal_fetch(const State *state, const char *call, const word *sig_addr) {
    check_in_heap(state, call, sig_addr, sizeof(word), 1, sizeof(word));
    serve_for_poller(state);
    word value = load(sig_addr);
    /* Acquires what was put before that value. */
    fence_system();
    return value;
}

} // namespace oxshmem

#endif
