/* The library's, the tests' and the examples' kernels, from their own sources, built for the CPU. */
#include "machine.h"
#include <unistd.h>

template <class T> static inline T *reached(T *address) {
    machine::require((uintptr_t)address % alignof(T) == 0, "a kernel's access is not aligned");
    return (T *)machine::reach(address);
}

#define SHMEMX_KERNEL_FUNCTION static inline
#define SHMEMX_KERNEL_AT reached
#define KERNEL extern "C" void

static inline unsigned oxshmem_thread() { return machine::running.thread; }
static inline unsigned oxshmem_threads() { return machine::running.threads; }
static inline unsigned oxshmem_block() { return machine::running.block; }
/* Thread 0 runs last, which is all that these kernels need of a barrier. */
static inline void oxshmem_sync_block() {}
static inline void oxshmem_relax() { usleep(50); }

#include "../../../crates/gpu/src/kernels/kernels.cu"

#include "../../../examples/gpu/particle_mesh.cu"
#include "../user_kernels.cu"
