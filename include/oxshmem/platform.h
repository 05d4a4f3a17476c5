/* What device code needs of CUDA or HIP: groups of threads, fences, barriers and atomics.
 *
 * The headers of this folder are the inside of the device API, and programs do not use their names. They
 * need no header of a vendor's or of C++, so that run-time compilers take them too.
 */
#ifndef OXSHMEM_PLATFORM_H
#define OXSHMEM_PLATFORM_H

#define OXSHMEM_GPU_INLINE static __attribute__((device, unused, always_inline)) inline
/* For code that is long or seldom run, of which a source file should hold one copy. */
#ifdef __clang__
#define OXSHMEM_GPU_OUTLINE static __attribute__((device, unused)) __attribute((noinline))
#else
#define OXSHMEM_GPU_OUTLINE static __attribute__((device, unused)) __noinline__
#endif

namespace oxshmem {

/* uint64_t and size_t. */
typedef unsigned long word;

enum AtomicOp { FETCH, SET, SWAP, COMPARE_SWAP, ADD, AND, OR, XOR };

/* Loads, stores and atomics are relaxed, and have the scope of the system: other GPUs and the CPU take part. */
#ifdef __HIP__

OXSHMEM_GPU_INLINE unsigned thread_in_block() {
    unsigned row = __builtin_amdgcn_workitem_id_z() * __builtin_amdgcn_workgroup_size_y() + __builtin_amdgcn_workitem_id_y();
    return row * __builtin_amdgcn_workgroup_size_x() + __builtin_amdgcn_workitem_id_x();
}
OXSHMEM_GPU_INLINE unsigned threads_in_block() {
    return (unsigned)__builtin_amdgcn_workgroup_size_x() * __builtin_amdgcn_workgroup_size_y() * __builtin_amdgcn_workgroup_size_z();
}
OXSHMEM_GPU_INLINE unsigned block_x() { return __builtin_amdgcn_workgroup_id_x(); }
OXSHMEM_GPU_INLINE unsigned lanes() {
#if __has_builtin(__builtin_amdgcn_wavefrontsize)
    return __builtin_amdgcn_wavefrontsize();
#elif defined(__AMDGCN_WAVEFRONT_SIZE)
    return __AMDGCN_WAVEFRONT_SIZE;
#else
    return 64; /* The pass for the host. */
#endif
}

OXSHMEM_GPU_INLINE void fence_system() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
OXSHMEM_GPU_INLINE void sync_warp(unsigned) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}
OXSHMEM_GPU_INLINE void sync_block() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
OXSHMEM_GPU_INLINE unsigned from_first_lane(unsigned value, unsigned) { return __builtin_amdgcn_readfirstlane(value); }
OXSHMEM_GPU_INLINE bool any_lane(bool value) { return __builtin_amdgcn_uicmp(value, 0, 33 /* not equal */) != 0; }
OXSHMEM_GPU_INLINE unsigned ticks() { return (unsigned)__builtin_readcyclecounter(); }
OXSHMEM_GPU_INLINE void relax() { __builtin_amdgcn_s_sleep(1); }
OXSHMEM_GPU_INLINE void trap() { __builtin_trap(); }
OXSHMEM_GPU_INLINE bool is_global(const void *address) {
    typedef const __attribute__((address_space(0))) void *flat;
    return !__builtin_amdgcn_is_shared((flat)address) && !__builtin_amdgcn_is_private((flat)address);
}

/* Older compilers have no atomics of under 4 bytes. */
template <class T> OXSHMEM_GPU_INLINE T load(const T *at) {
    return sizeof(T) < 4 ? *(const volatile T *)at : __atomic_load_n(at, __ATOMIC_RELAXED);
}
template <class T> OXSHMEM_GPU_INLINE void store(T *at, T value) {
    if (sizeof(T) < 4) *(volatile T *)at = value;
    else __atomic_store_n(at, value, __ATOMIC_RELAXED);
}
template <class T> OXSHMEM_GPU_INLINE T swap(T *at, T value) { return __atomic_exchange_n(at, value, __ATOMIC_RELAXED); }
template <class T> OXSHMEM_GPU_INLINE T fetch_add(T *at, T value) { return __atomic_fetch_add(at, value, __ATOMIC_RELAXED); }
template <class T> OXSHMEM_GPU_INLINE T compare_swap(T *at, T expected, T value) {
    __atomic_compare_exchange_n(at, &expected, value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
    return expected;
}
/* PCIe carries only add, swap and compare-and-swap, and an AMD GPU drops any other atomic there in silence. */
#define OXSHMEM_BITWISE(name, operator)                                                                    \
    template <class T> OXSHMEM_GPU_INLINE T name(T *at, T value) {                                             \
        T old = load(at);                                                                                  \
        for (T seen; (seen = compare_swap(at, old, (T)(old operator value))) != old;) old = seen;          \
        return old;                                                                                        \
    }
OXSHMEM_BITWISE(fetch_and, &)
OXSHMEM_BITWISE(fetch_or, |)
OXSHMEM_BITWISE(fetch_xor, ^)
#undef OXSHMEM_BITWISE

#else

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
#error "OxSHMEM's device code needs compute capability 6.0 or more; compile with -arch=sm_60 or later"
#endif

#define OXSHMEM_SPECIAL(function, name)               \
    OXSHMEM_GPU_INLINE unsigned function() {              \
        unsigned value;                               \
        asm("mov.u32 %0, %%" name ";" : "=r"(value)); \
        return value;                                 \
    }
OXSHMEM_SPECIAL(thread_x, "tid.x")
OXSHMEM_SPECIAL(thread_y, "tid.y")
OXSHMEM_SPECIAL(thread_z, "tid.z")
OXSHMEM_SPECIAL(threads_x, "ntid.x")
OXSHMEM_SPECIAL(threads_y, "ntid.y")
OXSHMEM_SPECIAL(threads_z, "ntid.z")
OXSHMEM_SPECIAL(block_x, "ctaid.x")
#undef OXSHMEM_SPECIAL

OXSHMEM_GPU_INLINE unsigned thread_in_block() { return (thread_z() * threads_y() + thread_y()) * threads_x() + thread_x(); }
OXSHMEM_GPU_INLINE unsigned threads_in_block() { return threads_x() * threads_y() * threads_z(); }
OXSHMEM_GPU_INLINE unsigned lanes() { return 32; }
OXSHMEM_GPU_INLINE unsigned first_lanes(unsigned count) { return ~0u >> (32 - count); }

OXSHMEM_GPU_INLINE void fence_system() { asm volatile("membar.sys;" ::: "memory"); }
OXSHMEM_GPU_INLINE void sync_warp(unsigned count) { asm volatile("bar.warp.sync %0;" ::"r"(first_lanes(count)) : "memory"); }
OXSHMEM_GPU_INLINE void sync_block() {
    __syncthreads();
    /* Otherwise clang 14 moves the load of a shared variable above the barrier, if its address is never taken. */
    asm volatile("" ::: "memory");
}
OXSHMEM_GPU_INLINE unsigned from_first_lane(unsigned value, unsigned count) {
    asm volatile("shfl.sync.idx.b32 %0, %0, 0, 31, %1;" : "+r"(value) : "r"(first_lanes(count)));
    return value;
}
OXSHMEM_GPU_INLINE bool any_lane(bool value) {
    unsigned active, votes;
    asm volatile("activemask.b32 %0;" : "=r"(active));
    asm volatile("{ .reg .pred mine; setp.ne.u32 mine, %1, 0; vote.sync.ballot.b32 %0, mine, %2; }"
                 : "=r"(votes)
                 : "r"((unsigned)value), "r"(active));
    return votes != 0;
}
OXSHMEM_GPU_INLINE unsigned ticks() {
    unsigned value;
    asm volatile("mov.u32 %0, %%clock;" : "=r"(value));
    return value;
}
OXSHMEM_GPU_INLINE void relax() {}
OXSHMEM_GPU_INLINE void trap() { asm volatile("trap;"); }
OXSHMEM_GPU_INLINE bool is_global(const void *address) {
    unsigned answer;
    asm("{ .reg .pred inside; isspacep.global inside, %1; selp.u32 %0, 1, 0, inside; }" : "=r"(answer) : "l"(address));
    return answer;
}

template <class T> OXSHMEM_GPU_INLINE T load(const T *at) { return *(const volatile T *)at; }
template <class T> OXSHMEM_GPU_INLINE void store(T *at, T value) { *(volatile T *)at = value; }
#define OXSHMEM_ATOM(name, T, instruction, kind)                                                              \
    OXSHMEM_GPU_INLINE T name(T *at, T value) {                                                                   \
        asm volatile("atom.sys." instruction " %0, [%1], %0;" : "+" kind(value) : "l"(at) : "memory");        \
        return value;                                                                                         \
    }
#define OXSHMEM_ATOMS(T, bits, kind)                                                                          \
    OXSHMEM_ATOM(swap, T, "exch.b" bits, kind)                                                                \
    OXSHMEM_ATOM(fetch_add, T, "add.u" bits, kind)                                                            \
    OXSHMEM_ATOM(fetch_and, T, "and.b" bits, kind)                                                            \
    OXSHMEM_ATOM(fetch_or, T, "or.b" bits, kind)                                                              \
    OXSHMEM_ATOM(fetch_xor, T, "xor.b" bits, kind)                                                            \
    OXSHMEM_GPU_INLINE T compare_swap(T *at, T expected, T value) {                                               \
        asm volatile("atom.sys.cas.b" bits " %0, [%1], %2, %0;" : "+" kind(value) : "l"(at), kind(expected) : "memory"); \
        return value;                                                                                         \
    }
OXSHMEM_ATOMS(unsigned, "32", "r")
OXSHMEM_ATOMS(word, "64", "l")
#undef OXSHMEM_ATOMS
#undef OXSHMEM_ATOM

#endif

/* Its high bits are as good as random, at no cost in memory traffic. The hash keeps a loop from falling in step with the clock. */
OXSHMEM_GPU_INLINE unsigned scrambled_ticks() { return ticks() * 0x9e3779b1u; }

/* Returns the old value, but 0 for SET. T is unsigned or word. */
template <class T> OXSHMEM_GPU_INLINE T apply(T *at, word op, T operand, T compare) {
    switch (op) {
    case FETCH: return load(at);
    case SET: return store(at, operand), 0;
    case SWAP: return swap(at, operand);
    case COMPARE_SWAP: return compare_swap(at, compare, operand);
    case ADD: return fetch_add(at, operand);
    case AND: return fetch_and(at, operand);
    case OR: return fetch_or(at, operand);
    default: return fetch_xor(at, operand);
    }
}

OXSHMEM_GPU_INLINE word apply_bytes(void *at, word width, word op, word operand, word compare) {
    return width == 8 ? apply((word *)at, op, operand, compare) : apply((unsigned *)at, op, (unsigned)operand, (unsigned)compare);
}

enum Scope { THREAD, WARP, BLOCK };

/* The threads that make a call together, with the same arguments. */
struct Group {
    Scope scope;
    unsigned rank, size;
};

OXSHMEM_GPU_INLINE Group this_thread() { return Group{THREAD, 0, 1}; }
OXSHMEM_GPU_INLINE Group this_block() { return Group{BLOCK, thread_in_block(), threads_in_block()}; }
/* A block's last warp may have fewer threads than lanes. */
OXSHMEM_GPU_INLINE Group this_warp() {
    unsigned lane = thread_in_block() % lanes(), left = threads_in_block() - (thread_in_block() - lane);
    return Group{WARP, lane, left < lanes() ? left : lanes()};
}

/* A barrier, after which each thread of the group sees what the others did before it. */
OXSHMEM_GPU_INLINE void sync_group(Group group) {
    if (group.scope == WARP) sync_warp(group.size);
    else if (group.scope == BLOCK) sync_block();
}

/* As sync_group, for a thread or a warp. */
OXSHMEM_GPU_INLINE void sync_lanes(Group group) {
    if (group.scope == WARP) sync_warp(group.size);
}

/* The value of rank 0, in a thread or a warp. It orders no memory. */
OXSHMEM_GPU_INLINE word share(Group group, word value) {
    if (group.scope == THREAD) return value;
    word high = from_first_lane((unsigned)(value >> 32), group.size);
    return high << 32 | from_first_lane((unsigned)value, group.size);
}

} // namespace oxshmem

#endif
