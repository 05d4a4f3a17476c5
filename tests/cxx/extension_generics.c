/* The typed extensions under their generic names, as C11 and as C++. */
#include "../support/check.h"

#include <shmemx.h>

#ifdef __cplusplus
#include <complex>
typedef std::complex<float> complexf;
typedef std::complex<double> complexd;
#define UNIT(type) type(0, 1)
#else
#include <complex.h>
typedef float complex complexf;
typedef double complex complexd;
#define UNIT(type) I
#endif

#define COMMA ,
#define BOTH_FORMS(test, ...)  \
    test(__VA_ARGS__, );       \
    test(__VA_ARGS__, SHMEM_CTX_DEFAULT COMMA)

/* Each of the six calls adds scale * source to two cells. */
#define TEST_ACCUMULATES(type, scale, ...)                                                   \
    do {                                                                                     \
        type *dest = NEW(type, 3), source[2], times = scale, six = 6;                        \
        type *dests[2] = {dest, dest + 1}, *sources[2] = {source, source + 1};               \
        const ptrdiff_t step[1] = {1};                                                       \
        const size_t two[1] = {2};                                                           \
        shmemx_req_h request;                                                                \
        subject = #type;                                                                     \
        source[0] = times, source[1] = 5;                                                    \
        shmemx_acc(__VA_ARGS__ dest, source, times, 2, next);                                \
        shmemx_acc_nb(__VA_ARGS__ dest, source, times, 2, next, &request);                   \
        shmemx_req_wait(&request);                                                           \
        shmemx_acc_nd(__VA_ARGS__ dest, source, times, step, step, two, 1, next);            \
        shmemx_acc_nd_nb(__VA_ARGS__ dest, source, times, step, step, two, 1, next, NULL);   \
        shmemx_acc_vector(__VA_ARGS__ dests, sources, times, 1, 2, next);                    \
        shmemx_acc_vector_nb(__VA_ARGS__ dests, sources, times, 1, 2, next, NULL);           \
        shmemx_acc(__VA_ARGS__ dest + 2, source + 1, 2, 1, next);                            \
        shmem_barrier_all();                                                                 \
        CHECK(dest[0] == six * times * source[0] && dest[1] == six * times * source[1]);     \
        CHECK(dest[2] == source[1] + source[1]);                                             \
        shmem_free(dest);                                                                    \
    } while (0)

#define TEST_ATOMICS_AND_LISTS(type, ...)                                      \
    do {                                                                       \
        type *cell = NEW(type, 1), got[2], values[2] = {1, 2};                 \
        type *cells[2] = {cell, cell};                                         \
        const int pes[2] = {next, next};                                       \
        subject = #type;                                                       \
        shmemx_atomic_max(__VA_ARGS__ cell, 9, next);                          \
        shmem_quiet();                                                         \
        CHECK_EQUAL(9, shmemx_atomic_fetch_min(__VA_ARGS__ cell, 7, next));    \
        shmemx_atomic_min(__VA_ARGS__ cell, 5, next);                          \
        shmem_quiet();                                                         \
        CHECK_EQUAL(5, shmemx_atomic_fetch_max(__VA_ARGS__ cell, 6, next));    \
        shmemx_atomic_fetch_min_nbi(__VA_ARGS__ got, cell, 4, next);           \
        shmem_quiet();                                                         \
        shmemx_atomic_fetch_max_nbi(__VA_ARGS__ got + 1, cell, 8, next);       \
        shmem_quiet();                                                         \
        CHECK(got[0] == 6 && got[1] == 4);                                     \
        shmemx_scatter_add(__VA_ARGS__ cells, values, pes, 2);                 \
        shmem_quiet();                                                         \
        shmemx_gather(__VA_ARGS__ got, cells, pes, 2);                         \
        CHECK(got[0] == 11 && got[1] == 11);                                   \
        shmem_free(cell);                                                      \
    } while (0)

static void test_float_add(void) {
    static float cell;
    float old;
    subject = "float add";
    shmemx_atomic_add(&cell, 0.5f, next);
    shmem_quiet();
    CHECK_EQUAL(0.5, shmemx_atomic_fetch_add(SHMEM_CTX_DEFAULT, &cell, 0.25f, next));
    shmemx_atomic_fetch_add_nbi(&old, &cell, 1.0f, next);
    shmem_quiet();
    CHECK_EQUAL(0.75, old);
}

static void test_on_stream(void) {
    static double mine, from_previous, sum;
    shmemx_stream_t stream;
    subject = "streams";
    mine = me + 0.5;
    shmemx_stream_create(SHMEMX_STREAM_HOST, &stream);
    shmemx_put_on_stream(&from_previous, &mine, 1, next, stream);
    shmemx_barrier_all_on_stream(stream);
    CHECK_EQUAL(0, shmemx_sum_reduce_on_stream(SHMEM_TEAM_WORLD, &sum, &mine, 1, stream));
    shmemx_stream_destroy(stream);
    CHECK(from_previous == previous + 0.5 && sum == npes * npes / 2.0);
}

int main(void) {
    begin();
    BOTH_FORMS(TEST_ACCUMULATES, int, -3);
    BOTH_FORMS(TEST_ACCUMULATES, long, 1L << 20);
    BOTH_FORMS(TEST_ACCUMULATES, float, 0.5f);
    BOTH_FORMS(TEST_ACCUMULATES, double, 0.25);
    BOTH_FORMS(TEST_ACCUMULATES, complexf, UNIT(complexf));
    BOTH_FORMS(TEST_ACCUMULATES, complexd, UNIT(complexd));
    BOTH_FORMS(TEST_ATOMICS_AND_LISTS, int);
    BOTH_FORMS(TEST_ATOMICS_AND_LISTS, size_t);
    BOTH_FORMS(TEST_ATOMICS_AND_LISTS, double);
    test_float_add();
    test_on_stream();
    return finish();
}
