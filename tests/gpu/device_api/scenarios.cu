/* Kernels whose threads write just before a call and read just after it, with no fence or barrier of their own. */
#include "kernel.h"

#define EXPECT(condition) (void)((condition) || (*failed_line = __LINE__))
#define IN_SCOPE(name, ...) \
    (scope == BY_THREAD ? name(__VA_ARGS__) : scope == BY_WARP ? name##_warp(__VA_ARGS__) : name##_block(__VA_ARGS__))
/* The callers share the numbers below `end`. */
#define EACH(i, end) for (word i = my_thread() - them.first; i < (end); i += them.count)

DEVICE unsigned char byte_of(word rank, word round, word index) { return (unsigned char)(37 * rank + 11 * round + 3 * index + index / 251); }
DEVICE unsigned term_of(word rank, word round, word index) { return (unsigned)((rank + 1) * (index + round) * 0x9e3779b1); }

/* A second block uses `other`, and the arrays `apart` bytes on. `first` counts the launches, so replays differ. */
KERNEL collectives(word *failed_line, shmem_team_t team, shmem_team_t other, word scope, unsigned char *dest, unsigned char *source,
                   word bytes, word apart, word *first) {
    Callers them = callers(scope, 0);
    if (!is_one_of(them)) return;
    if (BLOCK_NUMBER) team = other, dest += apart, source += apart, first++;
    word rank = shmemx_gpu_team_my_pe(team), size = shmemx_gpu_team_n_pes(team), round = *first, root = (round + 1) % size;

    EACH(i, bytes) source[i] = byte_of(rank, round, i);
    IN_SCOPE(shmemx_gpu_broadcastmem, team, dest, source, bytes, (int)root);
    EACH(i, bytes) EXPECT(dest[i] == byte_of(root, round, i));

    EACH(i, bytes) source[i] = byte_of(rank, round + 1, i);
    IN_SCOPE(shmemx_gpu_fcollectmem, team, dest, source, bytes);
    EACH(i, bytes * size) EXPECT(dest[i] == byte_of(i / bytes, round + 1, i % bytes));

    EACH(i, bytes * size) source[i] = byte_of(rank, round + 2, i);
    IN_SCOPE(shmemx_gpu_alltoallmem, team, dest, source, bytes);
    EACH(i, bytes * size) EXPECT(dest[i] == byte_of(i / bytes, round + 2, rank * bytes + i % bytes));

    /* Out of place, and then in place. */
    unsigned *terms = (unsigned *)(((word)source + 3) / 4 * 4);
    for (word pass = 0; pass < 2; pass++) {
        unsigned *sums = pass ? terms : (unsigned *)(((word)dest + 3) / 4 * 4);
        EACH(i, bytes) terms[i] = term_of(rank, round + pass, i);
        IN_SCOPE(shmemx_gpu_uint_sum_reduce, team, sums, terms, bytes);
        EACH(i, bytes) EXPECT(sums[i] == (unsigned)(size * (size + 1) / 2) * term_of(0, round + pass, i));
    }
    if (my_thread() == them.first) *first = round + 3;
}

/* Alone, so that it can be large. */
KERNEL reduce_in_place(word *failed_line, shmem_team_t team, shmem_team_t other, word *terms, word count) {
    Callers them = callers(BY_BLOCK, 0);
    if (BLOCK_NUMBER) team = other, terms += count;
    word rank = shmemx_gpu_team_my_pe(team), size = shmemx_gpu_team_n_pes(team);
    EACH(i, count) terms[i] = (rank + 1) * (i + BLOCK_NUMBER);
    shmemx_gpu_ulong_sum_reduce_block(team, terms, terms, count);
    EACH(i, count) EXPECT(terms[i] == size * (size + 1) / 2 * (i + BLOCK_NUMBER));
}

/* `words` has three rows of a word for each thread. */
KERNEL meetings(word *failed_line, shmem_team_t team, word scope, word *words, word from, word to) {
    Callers them = callers(scope, 1);
    if (!is_one_of(them)) return;
    word *sent = words, *stored = sent + all_threads(), *fetched = stored + all_threads();
    word mine = my_thread() - them.first, other = (mine + them.count / 2) % them.count;
    int size = shmemx_gpu_team_n_pes(team);
    /* In a large team, this member does not hear from us directly. */
    int pe = shmemx_gpu_team_translate_pe(team, (shmemx_gpu_team_my_pe(team) + size - 1) % size, SHMEM_TEAM_WORLD);
    for (word round = from; round < to; round++) {
        /* A sync that does not wait for its last caller has time to end. */
        bool is_late = round == from + 1 && shmemx_gpu_my_pe() == 0 && mine == them.count - 1 && mine;
        for (int turn = 0; is_late && turn < 300; turn++) (void)*(volatile word *)failed_line;
        stored[mine] = round;
        IN_SCOPE(shmemx_gpu_team_sync, team);
        shmemx_gpu_ulong_p(sent + mine, round, pe);
        shmemx_gpu_ulong_get_nbi(fetched + mine, stored + other, 1, pe);
        IN_SCOPE(shmemx_gpu_barrier, team);
        EXPECT(sent[other] == round && fetched[other] == round);
    }
}

DEVICE void await(word *flags, word way, word value) {
    word index, values[2] = {~0ul, value};
    const int status[2] = {1, 0};
    if (way == 0) shmemx_gpu_ulong_wait_until(flags + 1, SHMEM_CMP_GE, value);
    if (way == 1) shmemx_gpu_ulong_wait_until_all(flags, 2, status, SHMEM_CMP_GE, value);
    if (way == 2) shmemx_gpu_ulong_wait_until_any(flags, 2, 0, SHMEM_CMP_GE, value);
    if (way == 3) shmemx_gpu_ulong_wait_until_some_vector(flags, 2, &index, 0, SHMEM_CMP_GE, values);
    if (way == 4) shmemx_gpu_signal_wait_until(flags + 1, SHMEM_CMP_GE, value);
    while (way == 5 && !shmemx_gpu_ulong_test(flags + 1, SHMEM_CMP_GE, value)) {}
    while (way == 6 && shmemx_gpu_signal_fetch(flags + 1) < value) {}
}

/* A message goes round the PEs, so each waits for it. `alone` is a team of this PE, and `data` has a word for each round. */
KERNEL messages(word *failed_line, word *data, word *flags, shmem_team_t alone, word rounds) {
    if (my_thread()) return;
    int me = shmemx_gpu_my_pe(), pe = (me + 1) % shmemx_gpu_n_pes();
    for (word round = 1; round <= rounds; round++) {
        if (me) await(flags, round % 7, round), EXPECT(data[round] == round);
        shmemx_gpu_ulong_p(data + round, round, pe);
        if (round % 4 == 1) shmemx_gpu_fence();
        if (round % 4 == 2) shmemx_gpu_quiet();
        if (round % 4 == 3) shmemx_gpu_barrier(alone);
        if (round % 4) shmemx_gpu_ulong_atomic_set(flags + 1, round, pe);
        else shmemx_gpu_signal_op(flags + 1, 1, SHMEM_SIGNAL_ADD, pe);
        if (!me) await(flags, round % 7, round), EXPECT(data[round] == round);
    }
}

/* Every thread adds to words[0] on PE 0, and one of each block adds to words[2] under a lock. */
KERNEL contend(word *words) {
    shmemx_gpu_ulong_atomic_add(words, my_thread(), 0);
    if (my_thread()) return;
    while (shmemx_gpu_ulong_atomic_compare_swap(words + 1, 0, 1, 0)) {}
    shmemx_gpu_fence();
    shmemx_gpu_ulong_p(words + 2, shmemx_gpu_ulong_g(words + 2, 0) + 1, 0);
    shmemx_gpu_quiet();
    shmemx_gpu_ulong_atomic_set(words + 1, 0, 0);
}

/* Four of the five words at `zeros` meet the condition, and stay so. */
KERNEL fair_choice(word *failed_line, word *zeros) {
    const int status[5] = {0, 0, 1, 0, 0};
    word by_waits = 0, by_tests = 0;
    for (int call = 0; call < 400 && !my_thread() && (by_waits & by_tests) != 0x1b; call++) {
        by_waits |= 1 << shmemx_gpu_ulong_wait_until_any(zeros, 5, status, SHMEM_CMP_EQ, 0);
        by_tests |= 1 << shmemx_gpu_ulong_test_any(zeros, 5, status, SHMEM_CMP_EQ, 0);
    }
    EXPECT(my_thread() || (by_waits == 0x1b && by_tests == 0x1b));
}

KERNEL wait_for(word *flag) {
    if (!my_thread()) shmemx_gpu_signal_wait_until(flag, SHMEM_CMP_NE, 0);
}

KERNEL queries(word *failed_line, shmem_team_t team, word rank, word size, const long *rank_of_pe) {
    if (my_thread()) return;
    EXPECT(shmemx_gpu_team_my_pe(team) == (int)rank && shmemx_gpu_team_n_pes(team) == (int)size);
    for (int pe = 0; pe < shmemx_gpu_n_pes(); pe++) {
        EXPECT(shmemx_gpu_team_translate_pe(SHMEM_TEAM_WORLD, pe, team) == rank_of_pe[pe]);
        EXPECT(rank_of_pe[pe] < 0 || shmemx_gpu_team_translate_pe(team, (int)rank_of_pe[pe], SHMEM_TEAM_WORLD) == pe);
    }
    EXPECT(shmemx_gpu_team_translate_pe(team, (int)size, SHMEM_TEAM_WORLD) == -1 && shmemx_gpu_team_translate_pe(team, -1, team) == -1);
    EXPECT(!shmemx_gpu_ptr(failed_line, -1) && !shmemx_gpu_ptr(&rank, 0));
}

/* The names of these cases are in test_device_api.py. `other` is memory outside the device heap. */
KERNEL misuse(word which, int *heap, int *other, shmem_team_t dead) {
    int n_pes = shmemx_gpu_n_pes();
    if (which == 0) shmemx_gpu_int_p(heap, 1, n_pes);
    if (which == 1) shmemx_gpu_int_put_block(other, heap, 1, 1);
    if (which == 2) shmemx_gpu_int_get_warp(other, heap, -1, 1);
    if (which == 3) shmemx_gpu_barrier_block(dead);
    if (which == 4) shmemx_gpu_team_sync_block(SHMEM_TEAM_INVALID);
    if (which == 5) shmemx_gpu_int_broadcast_block(SHMEM_TEAM_WORLD, heap, heap, 1, n_pes);
    if (which == 6) shmemx_gpu_int_sum_reduce_block(SHMEM_TEAM_WORLD, heap, other, 1);
    if (which == 7) shmemx_gpu_int_fcollect_block(SHMEM_TEAM_WORLD, heap, heap, 1ul << 50);
    if (which == 8) shmemx_gpu_int_wait_until(heap, 6, 0);
    if (which == 9) shmemx_gpu_int_test(other, SHMEM_CMP_EQ, 0);
    if (which == 10) shmemx_gpu_long_atomic_inc((long *)(heap + 1), 1);
    if (which == 11) shmemx_gpu_signal_op((word *)heap, 1, 0, 1);
    if (which == 12) shmemx_gpu_int_iput(heap, heap, 0, 1, 1, 1);
}
