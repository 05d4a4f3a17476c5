/* What Rust cannot express: long double by value, its arithmetic, and a variadic function. */
#include <stddef.h>
#include <string.h>

#define WEAK_TWIN(name) extern __typeof__(p##name) name __attribute__((weak, alias("p" #name)))
#define SITE __builtin_return_address(0)
#define DEFAULT_CONTEXT ((void *)1)

void oxshmem_put_wide(void *dest, const void *value, int pe, void *ctx, const char *call, void *site);
void oxshmem_get_wide(void *value, const void *source, int pe, void *ctx, const char *call, void *site);
void oxshmem_pcontrol(int level, void *site);

_Static_assert(sizeof(long double) == 16, "the Rust side moves 16 bytes");

/* x86 leaves six of the bytes unset; they must not carry this PE's stack to another. */
static void put(long double *dest, long double value, int pe, void *ctx, const char *call, void *site) {
    /* A store of the whole value would let the compiler drop the zeros. */
    unsigned char padded[sizeof value] = {0};
    memcpy(padded, &value, __LDBL_MANT_DIG__ == 64 ? 10 : sizeof value);
    oxshmem_put_wide(dest, padded, pe, ctx, call, site);
}

static long double get(const long double *source, int pe, void *ctx, const char *call, void *site) {
    long double value;
    oxshmem_get_wide(&value, source, pe, ctx, call, site);
    return value;
}

void pshmem_longdouble_p(long double *dest, long double value, int pe) {
    put(dest, value, pe, DEFAULT_CONTEXT, "shmem_longdouble_p", SITE);
}
WEAK_TWIN(shmem_longdouble_p);

void pshmem_ctx_longdouble_p(void *ctx, long double *dest, long double value, int pe) {
    put(dest, value, pe, ctx, "shmem_ctx_longdouble_p", SITE);
}
WEAK_TWIN(shmem_ctx_longdouble_p);

long double pshmem_longdouble_g(const long double *source, int pe) {
    return get(source, pe, DEFAULT_CONTEXT, "shmem_longdouble_g", SITE);
}
WEAK_TWIN(shmem_longdouble_g);

long double pshmem_ctx_longdouble_g(void *ctx, const long double *source, int pe) {
    return get(source, pe, ctx, "shmem_ctx_longdouble_g", SITE);
}
WEAK_TWIN(shmem_ctx_longdouble_g);

void pshmem_pcontrol(int level, ...) { oxshmem_pcontrol(level, SITE); }
WEAK_TWIN(shmem_pcontrol);

/* The kernels of reductions. Their arrays need no alignment. */
#define KERNEL(name, result)                                                               \
    void oxshmem_longdouble_##name(char *dest, const char *left, const char *right, size_t count) { \
        for (size_t at = 0; at < count * sizeof(long double); at += sizeof(long double)) { \
            long double a, b;                                                              \
            memcpy(&a, left + at, sizeof a);                                               \
            memcpy(&b, right + at, sizeof b);                                              \
            a = result;                                                                    \
            memcpy(dest + at, &a, sizeof a);                                               \
        }                                                                                  \
    }

KERNEL(sum, a + b)
KERNEL(product, (a * b))
KERNEL(min, b < a ? b : a)
KERNEL(max, b > a ? b : a)
