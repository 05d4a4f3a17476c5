/* What the entry points in entries.c share. mod.rs has the functions that are only declared here. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HIDDEN __attribute__((visibility("hidden")))
#define INLINE static inline __attribute__((always_inline))
/* The tools know an entry point by its symbol, so it stays one function. */
#define FAST __attribute__((noinline))
#define ENTRY __attribute__((noinline, cold))

/* CFI_cdesc_t, as gfortran and Flang lay it out. */
struct array {
    void *first;
    size_t element;
    int version;
    unsigned char rank;
    struct {
        ptrdiff_t lower, extent, stride;
    } axes[15];
};

struct call {
    const char *name;
    void *return_address, *packed;
    bool has_gaps;
};
#define CALL(name) struct call call = {name, __builtin_return_address(0), NULL, false}

struct piece {
    size_t done;
    void *dest, *source;
    int ndims;
    ptrdiff_t dst[16], sst[16];
    size_t counts[16];
};

enum use { MOVED, READ, WRITTEN, SYMMETRIC, KEPT };

HIDDEN extern bool oxshmem_arrays_are_common;
HIDDEN void *oxshmem_arrays_take(struct call *, const struct array *, const char *role, enum use, size_t needed,
                                 bool may_need_more);
HIDDEN void oxshmem_arrays_unpack(struct call *);
HIDDEN bool oxshmem_arrays_next_piece(struct piece *, const struct array *dest, const struct array *source,
                                      size_t len, size_t unit);
HIDDEN size_t oxshmem_arrays_grid_span(const ptrdiff_t *strides, const size_t *counts, int ndims, size_t unit);
HIDDEN size_t oxshmem_arrays_members(void *team);
HIDDEN bool oxshmem_arrays_is_root(void *team, int root);
HIDDEN void oxshmem_arrays_limit_collect(const struct call *, void *team, const struct array *, void *address);
HIDDEN size_t oxshmem_arrays_type_size(int type);
HIDDEN _Noreturn void oxshmem_arrays_fail(const char *name, const char *cause, void *return_address);

#define grid_span oxshmem_arrays_grid_span
#define members oxshmem_arrays_members
#define is_root oxshmem_arrays_is_root
#define type_size oxshmem_arrays_type_size

/* Sizes stop at SIZE_MAX, which no array has. */
INLINE size_t times(size_t a, size_t b) { return __builtin_mul_overflow(a, b, &a) ? SIZE_MAX : a; }
INLINE size_t plus(size_t a, size_t b) { return __builtin_add_overflow(a, b, &a) ? SIZE_MAX : a; }

/* The elements from the start of the first block to the end of the last. The routine refuses a stride below 1. */
INLINE size_t span(size_t blocks, ptrdiff_t stride, size_t block) {
    return blocks && block && stride > 0 ? plus(times(blocks - 1, stride), block) : 0;
}

/* Where the last of the parts of an alltoallv ends. */
static size_t end_of_parts(const size_t *offsets, const size_t *sizes, size_t parts) {
    size_t end = 0;
    for (size_t i = 0; i < parts; i++)
        if (sizes[i] && plus(offsets[i], sizes[i]) > end) end = plus(offsets[i], sizes[i]);
    return end;
}

/* Whether `first` can go straight to a routine that needs so many bytes. */
INLINE bool holds(const struct array *array, size_t needed) {
    size_t size = array->element;
    if (!array->rank) return true;
    for (int i = 0; i < array->rank; i++) {
        ptrdiff_t extent = array->axes[i].extent;
        if ((size_t)array->axes[i].stride != size) return false;
        if (extent < 0) return extent == -1 && i == array->rank - 1;
        size *= extent;
    }
    return needed <= size;
}

/* The library's own references to a routine would pass by a tool that replaces it, so the loader is asked.
 * Relaxed: every thread finds the same address. */
static __attribute__((noinline)) void *find(void **found, const char *name, void *own) {
    void *routine = __atomic_load_n(found, __ATOMIC_RELAXED);
    if (routine) return routine;
    if (!(routine = dlsym(RTLD_DEFAULT, name))) routine = own, dlerror();
    __atomic_store_n(found, routine, __ATOMIC_RELAXED);
    return routine;
}
#define DECLARE(result, name, ...) result name(__VA_ARGS__); static void *found_##name
#define ROUTINE(name) ((__typeof__(name) *)find(&found_##name, #name, (void *)name))
#define FOUND(name) ((__typeof__(name) *)__atomic_load_n(&found_##name, __ATOMIC_RELAXED))
#define IS_READY(name) (FOUND(name) && __atomic_load_n(&oxshmem_arrays_are_common, __ATOMIC_RELAXED))

/* It is in the compiled module, which a program need not link. */
void oxshmem_show_arrays(void) __attribute__((weak));

HIDDEN void oxshmem_arrays_ask_module(void) {
    if (oxshmem_show_arrays) oxshmem_show_arrays();
}

/* For the module's own procedures. */
ENTRY void oxshmem_fortran_fail(const char *name, const char *cause) {
    oxshmem_arrays_fail(name, cause, __builtin_return_address(0));
}

/* Objects that gfortran compiled against the module of release 0.1 pass its own form of descriptor, to
 * procedures that the module no longer has. These are weak, for programs that still link that module. */
#define FORMER __attribute__((weak, cold))

struct former_array {
    void *first;
    size_t offset, element;
    int version;
    unsigned char rank;
    ptrdiff_t span;
    struct {
        ptrdiff_t stride, lower, upper;
    } axes[];
};

static __attribute__((noinline)) const struct array *convert(struct array *to, const struct former_array *from) {
    if (!from) return NULL;
    to->first = from->first, to->element = from->element, to->rank = from->rank;
    for (int i = 0; i < from->rank; i++) {
        to->axes[i].extent = from->axes[i].upper - from->axes[i].lower + 1;
        to->axes[i].stride = from->axes[i].stride * (ptrdiff_t)from->element;
    }
    return to;
}
