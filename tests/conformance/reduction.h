/* Inputs and expected results of reductions and scans on the current group.
 *
 * Four ranks contribute to each element and the rest give the operator's identity, so results are
 * exact and in range at any PE count. The four move on by one rank per element.
 */
#ifndef REDUCTION_H
#define REDUCTION_H

#include "../support/group.h"

static struct {
    void *dest, *source, *in_place;
    size_t count;
} reduction;

static inline void allocate_reduction(size_t bytes) {
    reduction.dest = NEW(char, bytes + 16);
    reduction.source = NEW(char, bytes + 16);
    reduction.in_place = NEW(char, bytes + 16);
}

static inline int place_of(int rank, size_t i) { return (int)((rank + i) % group.size); }
static inline bool contributes(int rank, size_t i) { return place_of(rank, i) < 4; }

static inline double _Complex imaginary_unit(void) {
    const double parts[2] = {0, 1};
    double _Complex unit;
    memcpy(&unit, parts, sizeof unit);
    return unit;
}

/* Inputs, as INPUT(T, rank, i). */
#define ANY_VALUE(T, r, i) ((T)wide(r, i))
#define BITS_TO_KEEP(T, r, i) (contributes(r, i) ? (T)(wide(r, i) | wide(i, r + 9)) : (T)-1)
#define BITS_TO_SET(T, r, i) (contributes(r, i) ? (T)(wide(r, i) & wide(i, r + 9)) : (T)0)
#define INTEGER_TERM(T, r, i) (contributes(r, i) ? (T)((T)wide(r, i) / 4) : (T)0)
#define REAL_TERM(T, r, i) (contributes(r, i) ? (T)(wide(r, i) % 4096 / 8.0) : (T)0)
#define COMPLEX_TERM(T, r, i) ((T)(REAL_TERM(double, r, i) + REAL_TERM(double, r, i + group.size) * imaginary_unit()))
#define FACTOR(T, r, i) (contributes(r, i) ? (T)(place_of(r, i) + 2) : (T)1)
#define COMPLEX_FACTOR(T, r, i) ((T)(FACTOR(double, r, i) + 3.0 * contributes(r, i) * imaginary_unit()))

#define AND(a, b) ((a) & (b))
#define OR(a, b) ((a) | (b))
#define XOR(a, b) ((a) ^ (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define SUM(a, b) ((a) + (b))
#define PRODUCT(a, b) ((a) * (b))

/* Runs CALL(name, op, dest, source) apart and in place. The result combines the first `ranks`
 * inputs, and is 0 if there are none. The element after the last must not change. */
#define REDUCTION(CALL, name, T, op, INPUT, COMBINE, ranks)                                     \
    {                                                                                           \
        T *dest = (T *)reduction.dest, *source = (T *)reduction.source;                         \
        T *in_place = (T *)reduction.in_place;                                                  \
        size_t count = reduction.count;                                                         \
        subject = #name " " #op;                                                                \
        for (size_t i = 0; i <= count; i++) dest[i] = 77, in_place[i] = INPUT(T, group.rank, i); \
        in_place[count] = 77;                                                                   \
        sync_group();                                                                           \
        memcpy(source, in_place, count * sizeof(T));                                            \
        CALL(name, op, dest, source);                                                           \
        memset(source, 0, count * sizeof(T));                                                   \
        CALL(name, op, in_place, in_place);                                                     \
        for (size_t i = 0; i < count; i++) {                                                    \
            T want = 0;                                                                         \
            for (int r = 0; r < (ranks); r++) {                                                 \
                T input = INPUT(T, r, i);                                                       \
                want = r == 0 ? input : (T)COMBINE(want, input);                                \
            }                                                                                   \
            CHECK(dest[i] == want);                                                             \
            CHECK(in_place[i] == want);                                                         \
        }                                                                                       \
        CHECK(dest[count] == (T)77 && in_place[count] == (T)77);                                \
    }

#define ON_TEAM(name, op, dest, source) CHECK_EQUAL(0, TYPED(name, op, group.team, dest, source, count))

#define BITWISE_REDUCTIONS(CALL, name, T, tail)                         \
    REDUCTION(CALL, name, T, and_##tail, BITS_TO_KEEP, AND, group.size) \
    REDUCTION(CALL, name, T, or_##tail, BITS_TO_SET, OR, group.size)    \
    REDUCTION(CALL, name, T, xor_##tail, ANY_VALUE, XOR, group.size)

#define ORDERING_REDUCTIONS(CALL, name, T, tail)                     \
    REDUCTION(CALL, name, T, max_##tail, ANY_VALUE, MAX, group.size) \
    REDUCTION(CALL, name, T, min_##tail, ANY_VALUE, MIN, group.size)

#define ARITHMETIC_REDUCTIONS(CALL, name, T, tail, term, factor) \
    REDUCTION(CALL, name, T, sum_##tail, term, SUM, group.size)  \
    REDUCTION(CALL, name, T, prod_##tail, factor, PRODUCT, group.size)

#define SCANS(name, T, term)                                           \
    REDUCTION(ON_TEAM, name, T, sum_inscan, term, SUM, group.rank + 1) \
    REDUCTION(ON_TEAM, name, T, sum_exscan, term, SUM, group.rank)

#endif
