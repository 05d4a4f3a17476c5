/* Calls that are wrong on their own, and collectives that differ between PEs. */
#include "cases.h"

static long four[4], other[4], twelve[12], lock;
static uint64_t words[4];
static long psync[2][SHMEM_SYNC_SIZE] = {{-1, -1, -1}, {-1, -1, -1}}, pwrk[2][SHMEM_REDUCE_MIN_WRKDATA_SIZE];

CASE(pe_out_of_range) {
    if (me == 1) shmem_long_p(four, 1, wrong ? 3 : 2); /* @pe */
}

CASE(not_symmetric) {
    long on_stack;
    if (me == 1) shmem_long_p(wrong ? &on_stack : four, 1, 0); /* @stack */
}

CASE(null_source) {
    if (me == 1) shmem_long_put(four, NULL, wrong, 0); /* @null */
}

CASE(past_a_block) {
    long *block = shmem_malloc(32), *next = shmem_malloc(32); /* @small */
    if (me == 1) shmem_long_put(block, twelve, 4 + wrong, 0); /* @past_block */
    shmem_free(next);
    shmem_free(block);
}

CASE(between_blocks) {
    long *block = shmem_malloc(8);
    if (me == 1) shmem_long_atomic_inc(block + wrong, 0); /* @between */
    shmem_free(block);
}

CASE(past_a_variable) {
    long into[8];
    if (me == 1) shmem_long_iget(into, four, 1, 2, 2 + wrong, 0); /* @past_variable */
}

CASE(past_the_local_side) {
    if (me == 1) shmem_long_get(other, twelve, 4 + wrong, 0); /* @past_local */
}

CASE(past_in_a_collective) { shmem_long_fcollect(WORLD, four, other, 1 + wrong); /* @past_fcollect */ }

CASE(past_in_a_collect) { shmem_long_collect(WORLD, four, other, 1 + wrong); /* @past_collect */ }

CASE(past_a_shrunk_block) {
    long *block = shmem_realloc(shmem_malloc(64), 16); /* @shrink */
    if (me == 1) shmem_long_p(block + 1 + wrong, 1, 0); /* @past_shrunk */
    shmem_free(block);
}

CASE(use_after_free) {
    long *block = shmem_malloc(32);                     /* @doomed */
    if (wrong) shmem_free(block);                       /* @free */
    if (me == 1) four[0] = shmem_long_g(block + 1, 0);  /* @stale */
    if (!wrong) shmem_free(block);
}

CASE(double_free) {
    long *block = shmem_malloc(32);
    shmem_free(block);
    shmem_free(wrong ? block : NULL); /* @again */
}

CASE(misaligned) {
    if (me == 1) shmem_int_p((int *)((char *)four + 4 - wrong), 1, 0); /* @misaligned */
}

CASE(from_shmem_ptr) {
    long *theirs = shmem_ptr(four, 1);
    if (me == 0) shmem_long_p(wrong ? theirs : four, 1, 1); /* @pointer */
}

CASE(put_overlaps) {
    if (me == 1) shmem_long_put(twelve + 2 - wrong, twelve, 2, me); /* @overlap */
}

CASE(put_onto_itself) {
    if (me == 1) shmem_long_put(four, four, 2, wrong ? 1 : 0); /* @itself */
}

CASE(signal_in_dest) {
    if (me == 1) shmem_put64_signal(words, four, 2 + wrong, &words[2], 1, SHMEM_SIGNAL_SET, 0); /* @signal */
}

CASE(fetch_overlaps) {
    if (me == 1) shmem_long_atomic_fetch_inc_nbi(four + 1 - wrong, four, me); /* @fetch */
}

CASE(indices_overlap) {
    size_t indices[4];
    if (me == 1) shmem_uint64_test_some(words, 4, wrong ? words : indices, NULL, SHMEM_CMP_EQ, 9); /* @indices */
}

CASE(reduction_overlaps) { shmem_long_sum_reduce(WORLD, four + wrong, four, 2); /* @reduce_overlap */ }

CASE(alltoall_in_place) { shmem_long_alltoall(WORLD, four, wrong ? four : other, 1); /* @alltoall */ }

CASE(broadcast_in_place) { shmem_long_broadcast(WORLD, four, wrong ? four : other, 1, 0); /* @in_place */ }

CASE(destroyed_context) {
    shmem_ctx_t ctx;
    shmem_ctx_create(0, &ctx);
    if (wrong) shmem_ctx_destroy(ctx);
    if (me == 1) shmem_ctx_long_p(ctx, four, 1, 0); /* @dead_context */
    if (!wrong) shmem_ctx_destroy(ctx);
}

CASE(invalid_context) {
    if (me == 1) shmem_ctx_long_p(wrong ? SHMEM_CTX_INVALID : SHMEM_CTX_DEFAULT, four, 1, 0); /* @no_context */
}

CASE(invalid_team) { shmem_team_sync(wrong ? SHMEM_TEAM_INVALID : WORLD); /* @no_team */ }

CASE(destroy_world) { shmem_team_destroy(wrong ? WORLD : SHMEM_TEAM_INVALID); /* @world */ }

static shmem_team_t split(int start, int stride, int size) {
    shmem_team_t team;
    shmem_team_split_strided(WORLD, start, stride, size, NULL, 0, &team); /* @split */
    return team;
}

CASE(team_with_private_context) {
    shmem_team_t team = split(0, 1, 3);
    shmem_ctx_t ctx;
    shmem_team_create_ctx(team, wrong ? SHMEM_CTX_PRIVATE : 0, &ctx); /* @team_context */
    shmem_team_destroy(team);                                         /* @team_destroy */
}

CASE(stride_zero) { shmem_team_destroy(split(0, 0, 1 + wrong)); }

CASE(triplet_wraps) { shmem_team_destroy(split(1, 1, 2 + wrong)); }

CASE(triplets_differ) { shmem_team_destroy(split(0, 1, 2 + (wrong && me == 2))); }

static void split_2d(int xrange) {
    shmem_team_t x, y;
    shmem_team_split_2d(WORLD, xrange, NULL, 0, &x, NULL, 0, &y); /* @split_2d */
    shmem_team_destroy(x);
    shmem_team_destroy(y);
}

CASE(xrange_zero) { split_2d(!wrong); }

CASE(xranges_differ) { split_2d(1 + (wrong && me == 1)); }

static void *use_context(void *ctx) {
    shmem_ctx_quiet(ctx); /* @foreign */
    return NULL;
}

CASE(private_context_shared) {
    shmem_ctx_t ctx;
    shmem_ctx_create(wrong ? SHMEM_CTX_PRIVATE : SHMEM_CTX_SERIALIZED, &ctx); /* @private */
    if (me == 1) pthread_join(spawn(use_context, ctx), NULL);
    shmem_ctx_destroy(ctx);
}

/* The copies are long, so that a thread is nearly always inside one. */
enum { LONG_COPY = 1 << 20 };
static char bulk[LONG_COPY];

static void *keep_copying(void *ctx) {
    void *into = malloc(LONG_COPY);
    for (int i = 0; wrong || i < 3; i++) shmem_ctx_getmem(ctx, into, bulk, LONG_COPY, 0); /* @copy */
    free(into);
    return NULL;
}

CASE(serialized_context_shared) {
    shmem_ctx_t ctx;
    shmem_ctx_create(wrong ? SHMEM_CTX_SERIALIZED : 0, &ctx); /* @serialized */
    if (me == 1) {
        pthread_t thread = spawn(keep_copying, ctx);
        keep_copying(ctx);
        pthread_join(thread, NULL);
    }
    shmem_ctx_destroy(ctx);
}

CASE(private_context_left) {
    shmem_ctx_t ctx;
    shmem_ctx_create(wrong ? SHMEM_CTX_PRIVATE : 0, &ctx); /* @left */
}

static void *sync_team(void *team) {
    shmem_team_sync(team); /* @thread_sync */
    return NULL;
}

CASE(threads_in_one_team) {
    shmem_team_t team = split(0, 1, 3);
    if (wrong && me != 1) pause();
    pthread_t thread = spawn(sync_team, wrong ? WORLD : team);
    sync_team(WORLD);
    pthread_join(thread, NULL);
    shmem_team_destroy(team);
}

CASE(small_alignment) { shmem_free(shmem_align(wrong ? 4 : 8, 64)); /* @align */ }

CASE(null_output) {
    shmem_team_t team;
    shmem_ctx_get_team(SHMEM_CTX_DEFAULT, wrong ? NULL : &team); /* @get_team */
}

CASE(null_config) { shmem_team_get_config(WORLD, wrong ? SHMEM_TEAM_NUM_CONTEXTS : 0, NULL); /* @config */ }

CASE(set_outside_the_job) { shmem_barrier(0, 0, 3 + wrong, psync[0]); /* @big_set */ }

CASE(caller_outside_the_set) {
    if (wrong || me < 2) shmem_barrier(0, 0, 2, psync[0]); /* @outsider */
}

CASE(small_stride) {
    if (me == 1) shmem_long_iput(four, other, 1, !wrong, 2, 0); /* @stride */
}

CASE(root_out_of_range) { shmem_long_broadcast(WORLD, four, other, 1, 2 + wrong); /* @root */ }

CASE(unknown_cmp) { shmem_long_test(four, wrong ? 77 : SHMEM_CMP_EQ, 0); /* @cmp */ }

CASE(unknown_sig_op) {
    if (me == 1) shmem_long_put_signal(four, other, 1, words, 1, wrong ? 77 : SHMEM_SIGNAL_ADD, 0); /* @sig_op */
}

CASE(psync_not_initialized) { shmem_barrier(0, 0, 3, wrong ? &lock : psync[0]); /* @psync */ }

CASE(psync_null) { shmem_barrier(0, 0, 3, wrong ? NULL : psync[0]); /* @no_psync */ }

CASE(pwrk_differs) {
    shmem_long_sum_to_all(four, other, 1, 0, 0, 3, pwrk[wrong && me == 1], psync[0]); /* @pwrk */
}

CASE(sizes_differ) { shmem_free(shmem_malloc(wrong && me == 2 ? 200 : 100)); /* @sizes */ }

CASE(alignments_differ) { shmem_free(shmem_align(wrong && me == 2 ? 128 : 64, 8)); /* @alignments */ }

CASE(calloc_counts_differ) {
    int odd = wrong && me == 2;
    shmem_free(shmem_calloc(odd ? 2 : 4, odd ? 8 : 4)); /* @calloc */
}

CASE(hints_differ) {
    shmem_free(shmem_malloc_with_hints(8, wrong && me == 2 ? SHMEM_MALLOC_ATOMICS_REMOTE : 0)); /* @hints */
}

CASE(frees_differ) {
    void *blocks[] = {shmem_malloc(8), shmem_malloc(16)};
    shmem_free(blocks[wrong && me == 1]); /* @frees */
    shmem_free(blocks[1]);
}

CASE(collectives_differ) {
    if (wrong && me == 1) shmem_long_sum_reduce(WORLD, four, other, 1); /* @odd_one */
    shmem_barrier_all();                                                /* @usual */
}

CASE(one_barrier_too_many) {
    if (!wrong || me == 2) shmem_barrier_all();
}

CASE(roots_differ) { shmem_long_broadcast(WORLD, four, other, 1, wrong ? me : 0); /* @roots */ }

CASE(counts_differ) { shmem_long_sum_reduce(WORLD, four, other, 1 + (wrong && me == 1)); /* @counts */ }

CASE(buffers_differ) { shmem_long_sum_reduce(WORLD, four + (wrong && me == 1), other, 1); /* @buffers */ }

CASE(operations_differ) {
    if (wrong && me == 1)
        shmem_long_max_reduce(WORLD, four, other, 1); /* @max */
    else
        shmem_long_sum_reduce(WORLD, four, other, 1); /* @sum */
}

CASE(strides_differ) { shmem_long_alltoalls(WORLD, twelve, four, 1 + (wrong && me == 1), 1, 1); /* @strides */ }

CASE(lock_taken_twice) {
    if (me != 1) return;
    shmem_set_lock(&lock); /* @first_take */
    if (!wrong) shmem_clear_lock(&lock);
    shmem_set_lock(&lock); /* @second_take */
    shmem_clear_lock(&lock);
}

CASE(lock_tested_while_held) {
    if (me != 1) return;
    if (wrong) shmem_set_lock(&lock);
    if (shmem_test_lock(&lock) == 0) shmem_clear_lock(&lock); /* @test_lock */
}

CASE(lock_not_held) {
    if (me != 1) return;
    if (!wrong) shmem_set_lock(&lock);
    shmem_clear_lock(&lock); /* @clear */
}

CASE(lock_not_zero) {
    static long locks[] = {0, 1};
    shmem_set_lock(&locks[wrong]); /* @dirty */
    shmem_clear_lock(&locks[wrong]);
}

CASE(past_a_team_block) {
    long *block = shmemx_team_malloc(WORLD, 8 * me); /* @team_block */
    if (me == 0) shmem_long_p(block + 1 + wrong, 1, 1); /* @past_team */
    shmemx_team_free(WORLD, block);
}

CASE(past_on_a_stream) {
    shmemx_stream_t stream;
    shmemx_stream_create(SHMEMX_STREAM_HOST, &stream);
    if (me == 1) shmemx_long_put_on_stream(four, twelve, 4 + wrong, 0, stream); /* @stream */
    shmemx_stream_destroy(stream);
}
