/* With SHMEMX_INLINE, an optimizing compiler may reach a neighbour without calling the library.
 *
 * These are GNU inline definitions: they emit no function, so a routine's address, and every call
 * that the compiler does not inline, is the library's. */
#if defined SHMEMX_INLINE && defined __GNUC__ && !defined __NO_INLINE__ && !defined __CUDACC__ && \
    !defined __HIP__
#define OXSHMEM_INLINED

/* A lookup fails whenever the library has to see the call. A later library that needs another
 * layout keeps this one, and lets every lookup fail. */
struct oxshmem_window {
    uintptr_t __base, __span, __word_span;
    const uintptr_t *__table; /* 0 for a PE that is not mapped */
};
struct oxshmem_gate {
    size_t __n_pes, __me;
    struct oxshmem_window __heap, __statics;
    uintptr_t __contexts[256]; /* handles less 1, of contexts that number PEs as the world does */
};
extern const struct oxshmem_gate *const oxshmem_gate_v1 __attribute__((__visibility__("default")));

#define OXSHMEM_INLINE extern __inline__ __attribute__((__gnu_inline__))
#define OXSHMEM_LIKELY(condition) __builtin_expect(!!(condition), 1)
/* The compiler must treat an inlined access as it treats a call: it moves no access across. */
#define OXSHMEM_BARRIER __asm__ __volatile__("" : : : "memory")
#define OXSHMEM_HIDE(pointer) __asm__("" : "+r"(pointer))
/* The library's routine. A direct call would be taken for recursion. A barrier follows each call, so
 * that it is neither a tail call nor merged with another, and the tools find its line. */
#define OXSHMEM_LIBRARY(result, parameters, name) \
    __extension__({ \
        result(*__routine) parameters = name; \
        OXSHMEM_HIDE(__routine); \
        __routine; \
    })

#define OXSHMEM_IS_WORLD(ctx) \
    ((uintptr_t)(ctx) == 1 || oxshmem_gate_v1->__contexts[(uintptr_t)(ctx) / 16 % 256] == (uintptr_t)(ctx) - 1)

#define OXSHMEM_IN(window, span, address, bytes) \
    (__offset = (uintptr_t)(address) - oxshmem_gate_v1->window.__base, \
     __table = oxshmem_gate_v1->window.__table, \
     __offset < oxshmem_gate_v1->window.span && (bytes) <= oxshmem_gate_v1->window.span - __offset)

/* Runs the last argument if `valid` and the gate has the bytes at `address` on `__pe`. They are then
 * at `__there`. A scalar needs no length: a span ends 16 bytes before its memory does. */
#define OXSHMEM_DIRECTLY(valid, span, address, bytes, ...) \
    uintptr_t __offset; \
    const uintptr_t *__table; \
    size_t __bytes = (bytes); \
    OXSHMEM_BARRIER; \
    if (OXSHMEM_LIKELY(valid) && \
        OXSHMEM_LIKELY(OXSHMEM_IN(__heap, span, address, __bytes) || \
                       OXSHMEM_IN(__statics, span, address, __bytes)) && \
        OXSHMEM_LIKELY((unsigned)__pe < oxshmem_gate_v1->__n_pes) && \
        OXSHMEM_LIKELY(__table[(unsigned)__pe] != 0)) { \
        void *__there = (void *)(__table[(unsigned)__pe] + __offset); \
        __VA_ARGS__ \
    }

/* Moves a value in one access on each side, at any alignment. */
#define OXSHMEM_MOVE(type, to, from) \
    { \
        typedef type __attribute__((__may_alias__, __aligned__(1))) __any; \
        *(volatile __any *)(to) = *(const volatile __any *)(from); \
    }

#define OXSHMEM_P(valid, type) \
    OXSHMEM_DIRECTLY(valid, __span, __dest, 0, \
        typedef type __attribute__((__may_alias__, __aligned__(1))) __any; \
        *(volatile __any *)__there = __value; \
        OXSHMEM_BARRIER; \
        return;)

#define OXSHMEM_G(valid, type) \
    OXSHMEM_DIRECTLY(valid, __span, __source, 0, \
        typedef type __attribute__((__may_alias__, __aligned__(1))) __any; \
        type __found = *(const volatile __any *)__there; \
        OXSHMEM_BARRIER; \
        return __found;)

/* memmove may store a short word twice, which could undo its reader's answer. Long copies are the
 * library's, which knows the processor. `local` is hidden, or a compiler warns of sizes that are
 * never chosen. */
typedef uint64_t oxshmem_pair __attribute__((__vector_size__(16)));
#define OXSHMEM_COPY(valid, size, remote, local, to, from) \
    OXSHMEM_DIRECTLY((valid) && (local) && __nelems <= 65536 / (size), __span, remote, __nelems * (size), \
        OXSHMEM_HIDE(local); \
        if (__bytes == 8) OXSHMEM_MOVE(uint64_t, to, from) \
        else if (__bytes == 4) OXSHMEM_MOVE(uint32_t, to, from) \
        else if (__bytes == 16) OXSHMEM_MOVE(oxshmem_pair, to, from) \
        else __builtin_memmove(to, from, __bytes); \
        OXSHMEM_BARRIER; \
        return;)
#define OXSHMEM_PUT(valid, size) OXSHMEM_COPY(valid, size, __dest, __source, __there, __source)
#define OXSHMEM_GET(valid, size) OXSHMEM_COPY(valid, size, __source, __dest, __dest, __there)

/* As in the library, every write releases and every read acquires. `apply` sets `__old` if
 * `finish` needs it. */
#define OXSHMEM_ATOMIC(valid, type, address, apply, finish) \
    OXSHMEM_DIRECTLY((valid) && (uintptr_t)(address) % sizeof(type) == 0, __word_span, address, 0, \
        type *__word = (type *)__there; \
        type __old __attribute__((__unused__)); \
        apply; \
        OXSHMEM_BARRIER; \
        finish;)

#define OXSHMEM_DELIVER(type) \
    typedef type __attribute__((__may_alias__, __aligned__(1))) __any; \
    *(__any *)__fetch = __old; \
    OXSHMEM_BARRIER; \
    return

#define OXSHMEM_QUERY(member) \
    if (OXSHMEM_LIKELY(oxshmem_gate_v1->__n_pes != 0)) return (int)oxshmem_gate_v1->member;

$definitions

#endif
