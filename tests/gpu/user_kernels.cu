/* Kernels such as a program would have, which use shmemx_kernel.h. */
#include <shmemx_kernel.h>

#ifndef KERNEL
#define KERNEL extern "C" __attribute__((global)) void
#endif

/* Sends `bytes` to the next PE with a signal, and a word with a second signal, then waits for both from
 * the previous one. `words` are the two signals, the word that arrives, and what the calls returned. */
KERNEL pass_on(const shmemx_view_t *view_at, char *dest, const char *source, long bytes, shmemx_word_t *words, long op) {
    const shmemx_view_t view = *SHMEMX_KERNEL_AT(view_at);
    int next = (view.my_pe + 1) % view.n_pes;
    int failures = shmemx_kernel_putmem_signal_block(view, dest, source, bytes, words, 5, (int)op, next);
    if (oxshmem_thread() != 0) return;
    failures += shmemx_kernel_putmem(view, words + 2, source, 8, next);
    failures += shmemx_kernel_signal_op(view, words + 1, 7, (int)op, next);
    if (failures == 0) {
        shmemx_kernel_signal_wait_until(words, SHMEMX_KERNEL_EQ, 5);
        shmemx_kernel_signal_wait_until(words + 1, SHMEMX_KERNEL_GT, 6);
    }
    *SHMEMX_KERNEL_AT(words + 3) = -failures;
}

KERNEL count_up(shmemx_word_t *word, long times) {
    for (long i = 0; i < times; i++) {
        oxshmem_add(word, 1);
        if (i % 64 == 0) oxshmem_relax();
    }
}

/* total += *part */
KERNEL add_to(shmemx_word_t *total, const shmemx_word_t *part) { *SHMEMX_KERNEL_AT(total) += *SHMEMX_KERNEL_AT(part); }
