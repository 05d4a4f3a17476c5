/* Linked into a program, this makes a context's quiet complete nothing. */
#include <shmem.h>

void shmem_ctx_quiet(shmem_ctx_t ctx) { shmem_ctx_fence(ctx); }
