/* What the typed calls of api/device.tsv are made of. A type is only a size here, so that a source file pays
 * for no template of a call that it does not make.
 */
#ifndef OXSHMEM_CALLS_H
#define OXSHMEM_CALLS_H

#include "module.h"

#include "collectives.h"
#include "waits.h"

/* A program that uses one of these has included its vendor's header. */
struct __half;
struct __nv_bfloat16;
struct __hip_bfloat16;
struct hip_bfloat16;

/* The compiler decides whether to inline it. */
#define OXSHMEM_GPU_CALL static __attribute__((device, unused)) inline

namespace oxshmem {

/* Each has a Type only for the types that its calls take. */
template <class T> struct OnlyHalf {};
template <class T> struct OnlyBfloat {};
template <> struct OnlyHalf<__half> { typedef __half Type; };
template <> struct OnlyBfloat<__nv_bfloat16> { typedef __nv_bfloat16 Type; };
template <> struct OnlyBfloat<__hip_bfloat16> { typedef __hip_bfloat16 Type; };
template <> struct OnlyBfloat<hip_bfloat16> { typedef hip_bfloat16 Type; };

namespace calls {

OXSHMEM_GPU_INLINE Group group_of(Scope scope) { return scope == THREAD ? this_thread() : scope == WARP ? this_warp() : this_block(); }

OXSHMEM_GPU_INLINE int team_my_pe(const char *call, word team) {
    const State *state = state_for(call);
    return team == TEAM_INVALID ? -1 : find_team(state, call, team)->rank;
}

OXSHMEM_GPU_INLINE int team_n_pes(const char *call, word team) {
    const State *state = state_for(call);
    return team == TEAM_INVALID ? -1 : find_team(state, call, team)->size;
}

OXSHMEM_GPU_CALL int translate(const char *call, word from, int rank, word to) {
    const State *state = state_for(call);
    if (from == TEAM_INVALID || to == TEAM_INVALID) return -1;
    Members source = members_of(find_team(state, call, from)), dest = members_of(find_team(state, call, to));
    return (unsigned)rank < (unsigned)source.size ? rank_of(dest, pe_of(source, rank)) : -1;
}

OXSHMEM_GPU_CALL void put(const char *call, Scope scope, void *dest, const void *source, word nelems, word size, int pe,
                        Completion completion) {
    const State *state = state_for(call);
    oxshmem::put(state, group_of(scope), call, dest, source, contiguous(bytes_in(state, call, nelems, size)), pe, completion);
}

OXSHMEM_GPU_CALL void get(const char *call, Scope scope, void *dest, const void *source, word nelems, word size, int pe,
                        Completion completion) {
    const State *state = state_for(call);
    oxshmem::get(state, group_of(scope), call, dest, source, contiguous(bytes_in(state, call, nelems, size)), pe, completion);
}

OXSHMEM_GPU_INLINE Shape strided(const State *state, const char *call, long dst, long sst, word nelems, word size) {
    if (dst < 1 || sst < 1 || (dst | sst) >> 56)
        fail(state, call, "the strides are %d and %d; pass counts of elements, from 1 up", (word)dst, (word)sst);
    return Shape{size, bytes_in(state, call, nelems, 1), dst * (long)size, sst * (long)size};
}

OXSHMEM_GPU_CALL void iput(const char *call, Scope scope, void *dest, const void *source, long dst, long sst, word nelems, word size, int pe) {
    const State *state = state_for(call);
    oxshmem::put(state, group_of(scope), call, dest, source, strided(state, call, dst, sst, nelems, size), pe, BLOCKING);
}

OXSHMEM_GPU_CALL void iget(const char *call, Scope scope, void *dest, const void *source, long dst, long sst, word nelems, word size, int pe) {
    const State *state = state_for(call);
    oxshmem::get(state, group_of(scope), call, dest, source, strided(state, call, dst, sst, nelems, size), pe, BLOCKING);
}

OXSHMEM_GPU_CALL void put_signal(const char *call, Scope scope, void *dest, const void *source, word nelems, word size, word *sig_addr,
                               word value, int sig_op, int pe, Completion completion) {
    const State *state = state_for(call);
    oxshmem::put_signal(state, group_of(scope), call, dest, source, bytes_in(state, call, nelems, size), sig_addr, value, sig_op, pe,
                        completion);
}

OXSHMEM_GPU_INLINE void p(const char *call, void *dest, word bits, word size, int pe) {
    const State *state = state_for(call);
    if (size == 1) put_value(state, call, (unsigned char *)dest, (unsigned char)bits, pe);
    else if (size == 2) put_value(state, call, (unsigned short *)dest, (unsigned short)bits, pe);
    else if (size == 4) put_value(state, call, (unsigned *)dest, (unsigned)bits, pe);
    else put_value(state, call, (word *)dest, bits, pe);
}

/* True for about one call in 64. */
OXSHMEM_GPU_INLINE bool now_and_then() { return scrambled_ticks() >> 26 == 0; }

OXSHMEM_GPU_INLINE word g(const char *call, const void *source, word size, int pe) {
    const State *state = state_for(call);
    /* A program may spin on it, for a flag that comes through the inbox. */
    if (now_and_then()) serve_for_poller(state);
    return size == 1   ? get_value(state, call, (const unsigned char *)source, pe)
           : size == 2 ? get_value(state, call, (const unsigned short *)source, pe)
           : size == 4 ? get_value(state, call, (const unsigned *)source, pe)
                       : get_value(state, call, (const word *)source, pe);
}

OXSHMEM_GPU_INLINE word atomic(const char *call, const void *dest, word size, AtomicOp op, word operand, word compare, bool fetch, int pe) {
    const State *state = state_for(call);
    /* Programs spin on these, for a flag or a lock whose holder may be waiting for this PE's inbox. Where only
     * its own host uses that, a sample of the calls will do. */
    bool is_urgent = !state->patience && (op == FETCH || op == SWAP || op == COMPARE_SWAP);
    if (is_urgent || (fetch && now_and_then())) serve_for_poller(state);
    return size == 8 ? oxshmem::atomic(state, call, (word *)dest, op, operand, compare, fetch, pe)
                     : oxshmem::atomic(state, call, (unsigned *)dest, op, (unsigned)operand, (unsigned)compare, fetch, pe);
}

OXSHMEM_GPU_INLINE void update(const char *call, void *dest, word size, AtomicOp op, word operand, int pe) {
    atomic(call, dest, size, op, operand, 0, false, pe);
}

OXSHMEM_GPU_INLINE word fetch(const char *call, const void *dest, word size, AtomicOp op, word operand, word compare, int pe) {
    return atomic(call, dest, size, op, operand, compare, true, pe);
}

OXSHMEM_GPU_CALL word watch(const char *call, Wanted wanted, bool waits, const void *ivars, word nelems, word *indices, const int *status,
                          int cmp, word value, const void *values, unsigned size, Element element) {
    Condition condition = {ivars, nelems, status, cmp, value, values, size, element == SIGNED};
    return oxshmem::watch(state_for(call), call, condition, wanted, waits, indices);
}

OXSHMEM_GPU_CALL int sync(const char *call, Scope scope, word team) { return team_sync(state_for(call), group_of(scope), call, team), 0; }

OXSHMEM_GPU_CALL int barrier(const char *call, Scope scope, word team) {
    return team_barrier(state_for(call), group_of(scope), call, team), 0;
}

OXSHMEM_GPU_CALL int exchange(const char *call, Scope scope, CollectiveKind kind, word team, void *dest, const void *source, word nelems,
                            word size, int root, Fold fold = Fold()) {
    const State *state = state_for(call);
    word bytes = bytes_in(state, call, nelems, size);
    return collective(state, group_of(scope), call, Collective{team, (word)kind, (char *)dest, (const char *)source, bytes, root, fold}), 0;
}

OXSHMEM_GPU_INLINE int reduce(const char *call, Scope scope, word team, void *dest, const void *source, word nreduce, word size,
                          Element element, Combine op) {
    Fold fold = {(unsigned char)element, (unsigned char)size, (unsigned char)op};
    return exchange(call, scope, REDUCE, team, dest, source, nreduce, size, 0, fold);
}

} // namespace calls
} // namespace oxshmem

#endif
