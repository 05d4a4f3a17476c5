/* Every accumulate, for every type. Values are small whole numbers, so sums are exact. */
#include "forms.h"
#include <complex.h>

static const size_t LENGTHS[] = {0, 1, 7, 33, 1024, 4099, ROOM - 1};

static double _Complex value(int pe, size_t at) { return (double)((at + pe) % 11) - 3 + (double)(at % 5) * I; }

/* Buffers of any type are filled, and compared, as bytes. */
static double _Complex fixed[ROOM], *heap, source_space[ROOM], expected_space[ROOM], filling[2][ROOM];

#define DEFINE(name, type)                                                                          \
    static void check_##name(void) {                                                                \
        const size_t bytes = ROOM * sizeof(type);                                                   \
        type *dest = heap_or_static(heap, fixed), *source = (type *)source_space;                   \
        type *expected = (type *)expected_space, *mine = (type *)filling[0];                        \
        type *theirs = (type *)filling[1], scale = (type)(-3 + 2 * I);                              \
        static type *dests[MOST_BLOCKS], *sources[MOST_BLOCKS];                                     \
        for (size_t i = 0; i < ROOM; i++) mine[i] = (type)value(me, i), theirs[i] = (type)value(previous, i); \
        for (size_t n = 0; n < LENGTH(LENGTHS); n++) {                                              \
            subject = #name " contiguous";                                                          \
            prepare(dest, bytes);                                                                   \
            IN_FORM(name##_acc, dest + 1, source, scale, LENGTHS[n]);                               \
            for (size_t i = 0; i < LENGTHS[n]; i++) expected[i + 1] += scale * theirs[i];           \
            compare(dest, bytes);                                                                   \
        }                                                                                           \
        for (const struct box *box = BOXES; box < BOXES + LENGTH(BOXES); box++) {                   \
            subject = box->title;                                                                    \
            prepare(dest, bytes);                                                                   \
            IN_FORM(name##_acc_nd, dest + box->dest_start, source + box->source_start, scale,       \
                    box->dst, box->sst, box->counts, box->ndims);                                   \
            for (size_t i = 0, size = box_size(box); i < size; i++)                                 \
                expected[DEST_OF(box, i)] += scale * theirs[SOURCE_OF(box, i)];                     \
            compare(dest, bytes);                                                                   \
        }                                                                                           \
        for (size_t n = 0; n < LENGTH(VECTORS); n++) {                                              \
            subject = #name " vector";                                                              \
            size_t length = VECTORS[n][0], blocks = VECTORS[n][1];                                  \
            prepare(dest, bytes);                                                                   \
            for (size_t b = 0; b < blocks; b++) {                                                   \
                dests[b] = dest + block_dest(VECTORS[n], b), sources[b] = source + b * length;      \
                for (size_t i = 0; i < length; i++)                                                 \
                    expected[dests[b] - dest + i] += scale * theirs[b * length + i];                \
            }                                                                                       \
            IN_FORM(name##_acc_vector, dests, sources, scale, length, blocks);                      \
            compare(dest, bytes);                                                                   \
        }                                                                                           \
    }

static void prepare(void *dest, size_t bytes) {
    memcpy(dest, filling[0], bytes);
    memcpy(expected_space, filling[0], bytes);
    memcpy(source_space, filling[0], bytes);
    shmem_barrier_all();
}

/* The source is spoilt first: a call that has completed locally must have no more use for it. */
static void compare(const void *dest, size_t bytes) {
    memset(source_space, 0x7f, bytes);
    complete_everywhere();
    CHECK(memcmp(dest, expected_space, bytes) == 0);
}

#define ACC_TYPES(X) X(int, int) X(long, long) AMO_FLOAT_TYPES(X) COMPLEX_TYPES(X)
ACC_TYPES(DEFINE)

/* The forms differ alike for every type, so each type takes one of them on each route. */
static void check_types(void) {
    static int turn;
#define CALL(name, type) form = turn++ % FORMS, check_##name();
    ACC_TYPES(CALL)
}

/* All PEs add to PE 0 at once, from different starts and in different shapes. No addend is lost. */
static void check_contention(void) {
    enum { COUNT = 6000 };
    subject = "contention";
    long *sums = NEW(long, COUNT);
    static long ones[COUNT], *dests[COUNT / 3], *sources[COUNT / 3];
    for (int i = 0; i < COUNT; i++) ones[i] = 1;
    for (int i = 0; i < COUNT / 3; i++) dests[i] = sums + 3 * i, sources[i] = ones;
    int times = rounds(300);
    for (int round = 0; round < times; round++) {
        size_t cut = (size_t)(round * 613 + me * 1777) % COUNT;
        shmemx_long_acc(sums + cut, ones, 1, COUNT - cut, 0);
        shmemx_long_acc(sums, ones, 1, cut, 0);
        shmemx_long_acc_nd(sums, ones, 10, (ptrdiff_t[]){60, 1}, (ptrdiff_t[]){0, 0}, (size_t[]){100, 60}, 2, 0);
        shmemx_long_acc_vector(dests, sources, 100, 3, COUNT / 3, 0);
    }
    shmem_barrier_all();
    for (int i = 0; me == 0 && i < COUNT; i++) CHECK_EQUAL(111L * times * npes, sums[i]);
    shmem_free(sums);
}

/* A fence orders an accumulate after a put, and a put after an accumulate. */
static void check_order(void) {
    enum { COUNT = 30000 };
    subject = "order";
    double *cells = NEW(double, COUNT);
    static double twos[COUNT], found[COUNT];
    static int flag;
    for (int i = 0; i < COUNT; i++) twos[i] = 2;
    for (int round = 1; round <= rounds(20); round++) {
        shmem_double_put_nbi(cells, twos, COUNT, next);
        shmem_fence();
        shmemx_double_acc_nb(cells, twos, round, COUNT, next, NULL);
        shmem_fence();
        shmem_int_atomic_set(&flag, round, next);
        shmem_int_wait_until(&flag, SHMEM_CMP_EQ, round);
        memcpy(found, cells, sizeof found);
        for (int i = 0; i < COUNT; i++) CHECK_EQUAL(2 + 2 * round, found[i]);
        shmem_barrier_all();
    }
    shmem_free(cells);
}

int main(void) {
    begin();
    heap = NEW(double _Complex, ROOM);
    on_both_routes(check_types);
    check_contention();
    check_order();
    shmem_free(heap);
    return finish();
}
