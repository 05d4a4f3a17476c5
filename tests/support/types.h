/* The standard's type lists, as X(TYPENAME, TYPE), and the ways to call a typed function.
 *
 * With -DGENERIC the calls use the C11 generic names, or in C++ the overloads.
 */
#ifndef TYPES_H
#define TYPES_H

#include "../support/check.h"

#define OLD_AMO_TYPES(X) X(int, int) X(long, long) X(longlong, long long)
#define OLD_INTEGER_TYPES(X) X(short, short) OLD_AMO_TYPES(X)
#define AMO_FLOAT_TYPES(X) X(float, float) X(double, double)
#define FLOAT_TYPES(X) AMO_FLOAT_TYPES(X) X(longdouble, long double)
#define COMPLEX_TYPES(X) X(complexf, float _Complex) X(complexd, double _Complex)
#define BITWISE_AMO_TYPES(X)                                                       \
    X(uint, unsigned int) X(ulong, unsigned long) X(ulonglong, unsigned long long) \
    X(int32, int32_t) X(int64, int64_t) X(uint32, uint32_t) X(uint64, uint64_t)
#define AMO_TYPES(X) OLD_AMO_TYPES(X) BITWISE_AMO_TYPES(X) X(size, size_t) X(ptrdiff, ptrdiff_t)
#define BITWISE_REDUCE_TYPES(X)                                                            \
    BITWISE_AMO_TYPES(X) X(size, size_t) X(uchar, unsigned char) X(ushort, unsigned short) \
    X(int8, int8_t) X(int16, int16_t) X(uint8, uint8_t) X(uint16, uint16_t)
#define INTEGER_TYPES(X) \
    X(char, char) X(schar, signed char) X(ptrdiff, ptrdiff_t) OLD_INTEGER_TYPES(X) BITWISE_REDUCE_TYPES(X)
#define RMA_TYPES(X) INTEGER_TYPES(X) FLOAT_TYPES(X)

#ifdef GENERIC
#define TYPED(name, op, ...) shmem_##op(__VA_ARGS__)
#define TYPED_ON_CTX(name, op, ...) shmem_##op(__VA_ARGS__)
#else
#define TYPED(name, op, ...) shmem_##name##_##op(__VA_ARGS__)
#define TYPED_ON_CTX(name, op, ...) shmem_ctx_##name##_##op(__VA_ARGS__)
#endif

#endif
