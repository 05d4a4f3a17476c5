/* Mistakes in the extensions' calls, and races between them. */
#include "cases.h"

static long data[8], other[8];
static size_t offsets[3], sizes[3], spare[3];

/* Each PE sends `own` bytes to each other, which has room for 8. */
static void exchange(void *dest, size_t *dest_sizes, const void *source, size_t own) {
    size_t from[3] = {0, 0, 0}, lengths[3] = {own, own, own};
    for (int pe = 0; pe < 3; pe++) offsets[pe] = 8 * pe;
    shmemx_alltoallvmem(WORLD, dest, offsets, dest_sizes, source, from, lengths); /* @exchange */
    if (dest_sizes[0] != 8) abort();
}

CASE(alltoallv_past_a_block) {
    long *block = shmem_malloc(24); /* @room */
    exchange(block, sizes, data, wrong && me == 2 ? 9 : 8);
    shmem_free(block);
}

CASE(alltoallv_past_its_source) {
    static long word;
    exchange(data, sizes, &word, wrong && me == 2 ? 16 : 8);
}

CASE(alltoallv_parts_overlap) { exchange(data, sizes, other, wrong && me == 0 ? 9 : 8); }

CASE(alltoallv_in_place) { exchange(data, sizes, wrong ? data : other, 8); }

CASE(alltoallv_into_a_freed_block) {
    long *block = shmem_malloc(24);
    if (wrong) shmem_free(block); /* @early_free */
    exchange(block, sizes, data, 8);
    shmem_free(block);
}

CASE(alltoallv_dests_differ) { exchange(data + (wrong && me == 1), sizes, other, 8); }

CASE(alltoallv_tables_differ) { exchange(data, wrong && me == 1 ? spare : sizes, other, 8); }

CASE(alltoallv_under_a_put) {
    exchange(data, sizes, other, 8);
    if (!wrong) shmem_barrier_all();
    if (me == 0) shmem_long_p(data + 2, 1, 1); /* @early_put */
}

CASE(accumulate_past_a_variable) {
    if (me == 0) shmemx_long_acc(data + 4, other, 1, 4 + wrong, 1); /* @long_acc */
}

/* Each row lies inside a block, but not inside the same. */
CASE(rows_leave_their_block) {
    char *first = shmem_malloc(64), *second = shmem_malloc(64); /* @pair */
    ptrdiff_t dst[] = {wrong ? second - first : 32, 16, 1}, sst[] = {0, 0, 1};
    if (me == 0) shmemx_putmem_nd(first, other, dst, sst, (size_t[]){2, 2, 4}, 3, 1); /* @rows */
    shmem_free(first);
    shmem_free(second);
}

CASE(vector_past_a_variable) {
    void *dests[] = {data, &other[6 + wrong]}, *sources[] = {&data[2], &data[4]};
    if (me == 0) shmemx_putmem_vector(dests, sources, 16, 2, 1); /* @vector */
}

static void on_a_pair(void (*use)(long *block, int pe)) {
    shmem_team_t pair;
    if (me == 2) return;
    shmemx_team_from_list(WORLD, (int[]){1, 0}, 2, NULL, 0, &pair);
    long *block = shmemx_team_calloc(pair, 1, 8); /* @of_pair */
    if (me == 0) use(block, 1), shmem_quiet(), use(block, 1 + wrong);
    shmem_team_destroy(pair);
}

static void put_to(long *block, int pe) { shmem_long_p(block, 1, pe); /* @put_to */ }
static void add_to(long *block, int pe) { shmem_long_atomic_inc(block, pe); /* @add_to */ }

CASE(put_outside_the_team) { on_a_pair(put_to); }

CASE(atomic_outside_the_team) { on_a_pair(add_to); }

CASE(collective_outside_the_team) {
    shmem_team_t row, column;
    shmem_team_split_2d(WORLD, 2, NULL, 0, &row, NULL, 0, &column);
    long *block = shmemx_team_malloc(row, 8);
    shmem_long_sum_reduce(wrong ? WORLD : row, block, data, 1); /* @wider */
    shmem_team_destroy(row);
    shmem_team_destroy(column);
}

CASE(block_of_a_destroyed_team) {
    shmem_team_t team;
    shmemx_team_from_list(WORLD, (int[]){2, 1, 0}, 3, NULL, 0, &team);
    long *block = shmemx_team_malloc(team, 8);
    if (wrong) shmem_team_destroy(team); /* @destroy */
    if (me == 0) put_to(block, 1);
    shmem_barrier_all();
    shmem_team_destroy(team);
}

CASE(plan_outlives_its_block) {
    long *block = shmem_malloc(8);
    shmemx_plan_t plan;
    shmemx_plan_create(&plan);
    shmemx_plan_putmem(plan, block, data, 8, (me + 1) % 3);
    shmemx_plan_commit(plan);
    if (wrong) shmem_free(block); /* @under_plan */
    shmemx_plan_start(plan);      /* @start */
    shmemx_plan_destroy(plan);
    shmem_free(block);
}

CASE(roots_differ_on_a_stream) {
    shmemx_stream_t stream;
    shmemx_stream_create(SHMEMX_STREAM_HOST, &stream);
    shmemx_broadcastmem_on_stream(WORLD, data, other, 8, wrong && me == 1, stream); /* @streamed */
    shmemx_stream_synchronize(stream);
    shmemx_stream_destroy(stream);
}

CASE(regions_cross) {
    shmemx_region_begin("a");
    shmemx_region_begin("b");
    shmemx_region_end(wrong ? "a" : "b"); /* @crossed */
    shmemx_region_end("a");
}

CASE(region_leaves_one_out) {
    if (wrong && me == 2) return;
    shmemx_region_begin_collective("step", WORLD);
    shmemx_region_end("step"); /* @step */
}

CASE(buffer_before_its_request) {
    long buffers[2];
    shmemx_req_h first, second;
    if (me != 0) return;
    shmemx_getmem_nb(&buffers[0], data, 8, 1, &first);
    shmemx_getmem_nb(&buffers[1], data, 8, 1, &second); /* @second */
    shmemx_req_wait(&first);
    shmem_long_put(other, &buffers[wrong], 1, 2); /* @use */
    shmemx_req_wait(&second);
}

CASE(put_before_a_request_ends) {
    long buffer;
    shmemx_req_h request = SHMEMX_REQ_INVALID;
    if (me == 0) shmemx_getmem_nb(&buffer, data, 8, 1, &request); /* @request */
    while (!wrong && shmemx_req_test(&request) != 0) continue;
    shmem_sync_all();
    if (me == 2) put_to(data, 1);
    shmemx_req_wait(&request);
}

CASE(request_ends_at_its_own_quiet) {
    long buffer;
    shmemx_req_h request;
    if (me != 0) return;
    shmemx_getmem_nb(&buffer, data, 8, 1, &request); /* @quieted */
    shmem_pe_quiet((int[]){1 + wrong}, 1);
    shmem_long_put(other, &buffer, 1, 2);
    shmemx_req_wait(&request);
}
