/* N-dimensional and vector puts and gets, and requests. */
#include "../support/pattern.h"
#include "forms.h"

static char fixed[ROOM], *heap, *symmetric, local[ROOM], expected[ROOM];
static bool putting;
static char *dest, *source;

static void prepare(const char *name) {
    subject = name;
    dest = putting ? symmetric : local;
    source = putting ? local : symmetric;
    write_pattern(source, ROOM, me, 0);
    memset(dest, GAP, ROOM);
    memset(expected, GAP, ROOM);
    shmem_barrier_all();
}

static void expect(size_t to, size_t from, size_t bytes) {
    write_pattern(expected + to, bytes, putting ? previous : next, from);
}

/* A get is checked before any quiet, and a put's source is spoilt before one. */
static void compare(void) {
    if (putting) {
        memset(source, 0, ROOM);
        complete_everywhere();
    }
    CHECK(memcmp(dest, expected, ROOM) == 0);
    shmem_barrier_all();
}

static void check_shapes(void) {
    for (size_t bytes = 0; form != BLOCKING && bytes < ROOM; bytes = bytes * 30 + 1) {
        prepare("contiguous");
        putting ? NONBLOCKING(putmem, dest + 1, source, bytes) : NONBLOCKING(getmem, dest + 1, source, bytes);
        expect(1, 0, bytes);
        compare();
    }
    for (const struct box *box = BOXES; box < BOXES + LENGTH(BOXES); box++) {
        prepare(box->title);
        char *to = dest + box->dest_start, *from = source + box->source_start;
        putting ? IN_FORM(putmem_nd, to, from, box->dst, box->sst, box->counts, box->ndims)
                : IN_FORM(getmem_nd, to, from, box->dst, box->sst, box->counts, box->ndims);
        for (size_t i = 0, size = box_size(box); i < size; i++) expect(DEST_OF(box, i), SOURCE_OF(box, i), 1);
        compare();
    }
    for (size_t n = 0; n < LENGTH(VECTORS); n++) {
        static void *dests[MOST_BLOCKS], *sources[MOST_BLOCKS];
        size_t bytes = VECTORS[n][0], blocks = VECTORS[n][1];
        prepare("vector");
        for (size_t b = 0; b < blocks; b++) {
            dests[b] = dest + block_dest(VECTORS[n], b), sources[b] = source + b * bytes;
            expect(block_dest(VECTORS[n], b), b * bytes, bytes);
        }
        putting ? IN_FORM(putmem_vector, dests, sources, bytes, blocks)
                : IN_FORM(getmem_vector, dests, sources, bytes, blocks);
        compare();
    }
}

static void check_forms(void) {
    for (form = 0; form < FORMS; form++) {
        symmetric = heap_or_static(heap, fixed);
        putting = true, check_shapes();
        putting = false, check_shapes();
    }
}

/* Transfers that take many messages: the request alone must cover them all. */
static void check_large(void) {
    enum { ROW = 300000, ROWS = 8, ALL = ROW * ROWS };
    subject = "large";
    char *far = NEW(char, ALL + ROWS), *near = malloc(ALL);
    ptrdiff_t tight[] = {1, ROW}, loose[] = {1, ROW + 1};
    size_t counts[] = {ROW, ROWS};
    write_pattern(near, ALL, me, 0);
    shmemx_putmem_nd_nb(far, near, loose, tight, counts, 2, next, &request);
    CHECK_EQUAL(0, shmemx_req_wait(&request));
    memset(near, GAP, ALL);
    shmem_barrier_all();
    shmemx_getmem_nd_nb(near, far, tight, loose, counts, 2, next, &request);
    while (shmemx_req_test(&request) != 0) continue;
    CHECK(holds_pattern(near, ALL, me, 0));
    shmem_free(far);
    free(near);
}

/* More requests than the library has handles for, ended in reverse, one after its context is gone. */
static void check_many_requests(void) {
    enum { MANY = 20000 };
    static shmemx_req_h requests[MANY];
    subject = "many requests";
    write_pattern(heap, MANY, me, 0);
    memset(local, GAP, MANY);
    shmem_barrier_all();
    for (int i = 0; i < MANY; i++) shmemx_getmem_nb(local + i, heap + i, 1, (me + i) % npes, requests + i);
    for (int i = MANY - 1; i >= 0; i--) {
        CHECK_EQUAL(0, shmemx_req_wait(requests + i));
        CHECK(holds_pattern(local + i, 1, (me + i) % npes, i));
        CHECK_EQUAL(0, shmemx_req_test(requests + i));
    }
    shmem_ctx_t passing;
    CHECK_EQUAL(0, shmem_ctx_create(SHMEM_CTX_PRIVATE, &passing));
    shmemx_ctx_getmem_nb(passing, local, heap, MANY, next, &request);
    shmem_ctx_destroy(passing);
    CHECK_EQUAL(0, shmemx_req_wait(&request));
    CHECK(holds_pattern(local, MANY, next, 0));
}

int main(void) {
    begin();
    heap = NEW(char, ROOM);
    on_both_routes(check_forms);
    check_large();
    check_many_requests();
    shmem_free(heap);
    return finish();
}
