/* Every put and get, for every type and width: contiguous, strided, blocked, non-blocking and with
 * a signal. Each PE writes to and reads from the next one. */
#include "../support/pattern.h"
#include "../support/route.h"

enum { COUNT = 5, DST = 4, SST = 3, BLOCK = 2, ROW = 32 * 16 };

struct area {
    long double scalar;
    unsigned char source[ROW], put[ROW], put_nbi[ROW], iput[ROW], ibput[ROW];
    unsigned char signalled[ROW], signalled_nbi[ROW];
    uint64_t set_signal, added_signal;
};

static struct area static_area, *heap_area, *area;
/* Private memory: the source of puts and the destination of gets. */
static unsigned char *local, *local_nbi, *fetched_nbi;
static size_t width;

static void prepare(const char *name, size_t element_bytes) {
    subject = name;
    width = element_bytes;
    area = (struct area *)heap_or_static(heap_area, &static_area);
    shmem_barrier_all();
    memset(area, GAP, sizeof *area);
    area->set_signal = area->added_signal = 40;
    write_pattern(area->source, ROW, me, 0);
    write_pattern(local_nbi, ROW, me, 0);
    memset(fetched_nbi, GAP, ROW);
    shmem_barrier_all();
}

static bool holds_blocks(const unsigned char *row, int owner, int dst, int sst, int block) {
    unsigned char want[ROW];
    memset(want, GAP, ROW);
    for (int b = 0; b < COUNT; b++)
        write_pattern(want + b * dst * width, block * width, owner, b * sst * width);
    return memcmp(row, want, ROW) == 0;
}

static void complete(void) {
    shmem_ctx_quiet(ctx);
    shmem_barrier_all();
}

/* A blocking put frees its source, and a blocking get has its data, without a quiet. */
#define BLOCKING_PUT(call) (write_pattern(local, ROW, me, 0), call, memset(local, 0, ROW))
#define BLOCKING_GET(call, dst, sst, block) \
    (memset(local, GAP, ROW), call, CHECK(holds_blocks(local, next, dst, sst, block)))

static void check_contiguous(void) {
    /* The signal alone proves that the data is there. */
    CHECK_EQUAL(7, shmem_signal_wait_until(&area->set_signal, SHMEM_CMP_NE, 40));
    CHECK(holds_blocks(area->signalled, previous, 1, 1, 1));
    shmem_ctx_quiet(ctx);
    CHECK(holds_blocks(fetched_nbi, next, 1, 1, 1));
    CHECK_EQUAL(47, shmem_signal_wait_until(&area->added_signal, SHMEM_CMP_NE, 40));
    CHECK(holds_blocks(area->signalled_nbi, previous, 1, 1, 1));
    complete();
    CHECK(holds_blocks(area->put, previous, 1, 1, 1));
    CHECK(holds_blocks(area->put_nbi, previous, 1, 1, 1));
}

static void check_strided(void) {
    CHECK(holds_blocks(area->iput, previous, DST, SST, 1));
    CHECK(holds_blocks(area->ibput, previous, DST, SST, BLOCK));
}

#define BY_TYPE(name, op, tail, ...) ROUTED(name, op##tail, __VA_ARGS__)
#define BY_WIDTH(name, op, tail, ...) ROUTED_UNTYPED(op##name##tail, __VA_ARGS__)

#define CONTIGUOUS(CALL, name, T)                                                                \
    BLOCKING_PUT(CALL(name, put, , (T *)area->put, (const T *)local, COUNT, target));            \
    BLOCKING_GET(CALL(name, get, , (T *)local, (const T *)area->source, COUNT, target), 1, 1, 1); \
    BLOCKING_PUT(CALL(name, put, _signal, (T *)area->signalled, (const T *)local, COUNT,         \
                      &area->set_signal, 7, SHMEM_SIGNAL_SET, target));                          \
    CALL(name, put, _signal_nbi, (T *)area->signalled_nbi, (T *)local_nbi, COUNT,                \
         &area->added_signal, 7, SHMEM_SIGNAL_ADD, target);                                      \
    CALL(name, put, _nbi, (T *)area->put_nbi, (T *)local_nbi, COUNT, target);                    \
    CALL(name, get, _nbi, (T *)fetched_nbi, (T *)area->source, COUNT, target);                   \
    check_contiguous()

#define STRIDED(CALL, name, T)                                                                   \
    BLOCKING_PUT(CALL(name, iput, , (T *)area->iput, (T *)local, DST, SST, COUNT, target));      \
    BLOCKING_PUT(                                                                                \
        CALL(name, ibput, , (T *)area->ibput, (T *)local, DST, SST, BLOCK, COUNT, target));      \
    BLOCKING_GET(CALL(name, iget, , (T *)local, (T *)area->source, DST, SST, COUNT, target),     \
                 DST, SST, 1);                                                                   \
    BLOCKING_GET(                                                                                \
        CALL(name, ibget, , (T *)local, (T *)area->source, DST, SST, BLOCK, COUNT, target), DST, \
        SST, BLOCK)

#define TEST_TYPE(name, T)                                                           \
    prepare(#name, sizeof(T));                                                       \
    ROUTED(name, p, (T *)&area->scalar, (T)wide(me, 0), target);                     \
    STRIDED(BY_TYPE, name, T);                                                       \
    CONTIGUOUS(BY_TYPE, name, T);                                                    \
    check_strided();                                                                 \
    CHECK_EQUAL((T)wide(previous, 0), *(T *)&area->scalar);                          \
    CHECK(holds_only((T *)&area->scalar + 1, sizeof area->scalar - sizeof(T), GAP)); \
    CHECK_EQUAL((T)wide(me, 0), ROUTED(name, g, (const T *)&area->scalar, target));

#define TEST_WIDTH(bits)              \
    prepare(#bits " bits", bits / 8); \
    STRIDED(BY_WIDTH, bits, void);    \
    CONTIGUOUS(BY_WIDTH, bits, void); \
    check_strided();

/* The count is tested before the addresses, so NULL is legal with it. */
static void test_zero_counts(void) {
    prepare("zero counts", 1);
    ROUTED_UNTYPED(putmem, NULL, NULL, 0, target);
    ROUTED_UNTYPED(getmem, NULL, NULL, 0, target);
    ROUTED_UNTYPED(putmem_nbi, NULL, NULL, 0, target);
    ROUTED_UNTYPED(getmem_nbi, NULL, NULL, 0, target);
    ROUTED_UNTYPED(iput32, NULL, NULL, 2, 2, 0, target);
    ROUTED_UNTYPED(iget32, NULL, NULL, 2, 2, 0, target);
    ROUTED_UNTYPED(ibput32, NULL, NULL, 2, 2, 2, 0, target);
    ROUTED_UNTYPED(ibget32, NULL, NULL, 2, 2, 2, 0, target);
    ROUTED_UNTYPED(ibput32, area->put, local_nbi, 2, 2, 0, 2, target);
    ROUTED_UNTYPED(putmem, area->put, local_nbi, 0, target);
    ROUTED_UNTYPED(getmem, fetched_nbi, area->source, 0, target);
    complete();
    CHECK(holds_only(area->put, ROW, GAP));
    CHECK(holds_only(fetched_nbi, ROW, GAP));
}

static void test_all(void) {
    RMA_TYPES(TEST_TYPE)
    TEST_WIDTH(8) TEST_WIDTH(16) TEST_WIDTH(32) TEST_WIDTH(64) TEST_WIDTH(128)
    prepare("bytes", 1);
    CONTIGUOUS(BY_WIDTH, mem, void);
    test_zero_counts();
}

int main(void) {
    begin();
    heap_area = NEW(struct area, 1);
    local = (unsigned char *)malloc(3 * ROW);
    local_nbi = local + ROW;
    fetched_nbi = local + 2 * ROW;
    on_both_routes(test_all);
    free(local);
    return finish();
}
