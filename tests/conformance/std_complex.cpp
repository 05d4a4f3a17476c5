// From C++, the complex reductions take std::complex as well as C's complex types, under their
// typed names and their overloaded ones.
#include "../support/check.h"

#include <complex>

template <class Real, class Call> static void check_sum(const char *name, int ranks, Call call) {
    using Complex = std::complex<Real>;
    Complex *cells = NEW(Complex, 2), want = 0;
    subject = name;
    cells[1] = Complex(me + 1, -2 * me);
    for (int pe = 0; pe < ranks; pe++) want += Complex(pe + 1, -2 * pe);
    shmem_barrier_all();
    call(&cells[0], static_cast<const Complex *>(&cells[1]));
    CHECK(cells[0] == want);
    shmem_free(cells);
}

// Powers of i stay exact at any PE count.
template <class Real, class Call> static void check_product(const char *name, Call call) {
    using Complex = std::complex<Real>;
    Complex *cells = NEW(Complex, 2), want = Complex(2, 3);
    subject = name;
    cells[1] = me == 0 ? want : Complex(0, 1);
    for (int pe = 1; pe < npes; pe++) want *= Complex(0, 1);
    shmem_barrier_all();
    call(&cells[0], &cells[1]);
    CHECK(cells[0] == want);
    shmem_free(cells);
}

static long sync_array[SHMEM_REDUCE_SYNC_SIZE];
template <class Real> static std::complex<Real> work[SHMEM_REDUCE_MIN_WRKDATA_SIZE + 1];

#define ON_TEAM(function) \
    [](auto *dest, auto *source) { CHECK_EQUAL(0, function(SHMEM_TEAM_WORLD, dest, source, 1)); }
#define ON_SET(function, Real) \
    [](auto *dest, auto *source) { function(dest, source, 1, 0, 0, npes, work<Real>, sync_array); }

#define TEST_TEAM_FORMS(prefix, Real)                                              \
    check_sum<Real>(#prefix "sum_reduce", npes, ON_TEAM(prefix##sum_reduce));      \
    check_sum<Real>(#prefix "sum_inscan", me + 1, ON_TEAM(prefix##sum_inscan));    \
    check_sum<Real>(#prefix "sum_exscan", me, ON_TEAM(prefix##sum_exscan));        \
    check_product<Real>(#prefix "prod_reduce", ON_TEAM(prefix##prod_reduce))

#define TEST_ALL_FORMS(prefix, Real)                                               \
    TEST_TEAM_FORMS(shmem_, Real);                                                 \
    TEST_TEAM_FORMS(prefix, Real);                                                 \
    check_sum<Real>(#prefix "sum_to_all", npes, ON_SET(prefix##sum_to_all, Real)); \
    check_product<Real>(#prefix "prod_to_all", ON_SET(prefix##prod_to_all, Real))

static void test_c_type_on_active_set() {
    static double _Complex in, out, c_work[SHMEM_REDUCE_MIN_WRKDATA_SIZE + 1];
    double parts[2] = {1, -2};
    subject = "double _Complex";
    memcpy(&in, parts, sizeof in);
    shmem_complexd_sum_to_all(&out, &in, 1, 0, 0, npes, c_work, sync_array);
    memcpy(parts, &out, sizeof out);
    CHECK(parts[0] == npes && parts[1] == -2 * npes);
}

int main() {
    for (long &word : sync_array) word = SHMEM_SYNC_VALUE;
    begin();
    TEST_ALL_FORMS(shmem_complexf_, float);
    TEST_ALL_FORMS(shmem_complexd_, double);
    test_c_type_on_active_set();
    return finish();
}
