/* Runs a set of checks twice: by the plain functions, then by their context forms.
 *
 * The context's team numbers the PEs backwards, so a call that ignores it reaches the wrong PE.
 */
#ifndef ROUTE_H
#define ROUTE_H

#include "types.h"

static shmem_ctx_t ctx;
/* The next PE of the world ring, as `ctx` numbers it. */
static int target;

#define ROUTED(name, op, ...)                                \
    (ctx == SHMEM_CTX_DEFAULT ? TYPED(name, op, __VA_ARGS__) \
                              : TYPED_ON_CTX(name, op, ctx, __VA_ARGS__))
#define ROUTED_UNTYPED(op, ...) \
    (ctx == SHMEM_CTX_DEFAULT ? shmem_##op(__VA_ARGS__) : shmem_ctx_##op(ctx, __VA_ARGS__))

static inline void on_both_routes(void (*checks)(void)) {
    ctx = SHMEM_CTX_DEFAULT;
    target = next;
    checks();

    shmem_team_t backwards = split(SHMEM_TEAM_WORLD, npes - 1, -1, npes);
    CHECK_EQUAL(0, shmem_team_create_ctx(backwards, 0, &ctx));
    target = npes - 1 - next;
    checks();
    shmem_ctx_destroy(ctx);
    shmem_team_destroy(backwards);
}

/* Alternates between a heap and a static object, starting with a different one on each route. */
static inline void *heap_or_static(void *heap, void *fixed) {
    static int turns[2];
    int route = ctx != SHMEM_CTX_DEFAULT;
    return (turns[route]++ + route) % 2 ? fixed : heap;
}

#endif
