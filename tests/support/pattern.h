/* Byte sequences, one per seed, that show a lost, shifted or misdirected transfer. */
#ifndef PATTERN_H
#define PATTERN_H

#include "check.h"

/* GAP fills the bytes that a call must leave alone; no pattern holds it. The period is prime, so
 * that a shift by any power of two shows. */
enum { GAP = 0xff, PERIOD = 8191 };

static unsigned char pattern_table[2 * PERIOD];

__attribute__((constructor)) static void fill_pattern_table(void) {
    for (int i = 0; i < 2 * PERIOD; i++)
        pattern_table[i] = (unsigned char)(((uint64_t)wide(0, i % PERIOD) >> 32) % GAP);
}

static inline const unsigned char *pattern_at(size_t seed, size_t offset) {
    return &pattern_table[(seed * 1009 + offset) % PERIOD];
}

static inline size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

/* Writes the part of the sequence that starts at `offset`. */
static inline void write_pattern(void *to, size_t bytes, size_t seed, size_t offset) {
    for (size_t done = 0; done < bytes; done += PERIOD)
        memcpy((char *)to + done, pattern_at(seed, offset), smaller(PERIOD, bytes - done));
}

static inline bool holds_pattern(const void *at, size_t bytes, size_t seed, size_t offset) {
    for (size_t done = 0; done < bytes; done += PERIOD)
        if (memcmp((const char *)at + done, pattern_at(seed, offset), smaller(PERIOD, bytes - done)))
            return false;
    return true;
}

static inline bool holds_only(const void *at, size_t bytes, int value) {
    const unsigned char *first = (const unsigned char *)at;
    return bytes == 0 || (*first == value && memcmp(first, first + 1, bytes - 1) == 0);
}

#endif
