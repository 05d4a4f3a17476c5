/* Flags and locks declared volatile, as OpenSHMEM 1.3 asked. It is built as C and as C++. */
#include "ring.h"

#define FLAGS(T, NAME)                                                              \
    {                                                                               \
        static volatile T flags[2];                                                 \
        T values[2] = {1, 2};                                                       \
        size_t indices[2];                                                          \
        shmem_putmem((void *)(uintptr_t)flags, values, sizeof values, next);        \
        NAME(wait_until)(&flags[1], SHMEM_CMP_EQ, 2);                               \
        NAME(wait_until_all)(flags, 2, NULL, SHMEM_CMP_GT, 0);                      \
        NAME(wait_until_all_vector)(flags, 2, NULL, SHMEM_CMP_EQ, values);          \
        CHECK(NAME(wait_until_any)(flags, 2, NULL, SHMEM_CMP_EQ, 2) == 1);          \
        CHECK(NAME(wait_until_any_vector)(flags, 1, NULL, SHMEM_CMP_EQ, values) == 0); \
        CHECK(NAME(wait_until_some)(flags, 2, indices, NULL, SHMEM_CMP_EQ, 2) == 1); \
        CHECK(NAME(wait_until_some_vector)(flags, 2, indices, NULL, SHMEM_CMP_EQ, values) == 2); \
        CHECK(NAME(test)(flags, SHMEM_CMP_EQ, 1) && !NAME(test)(flags, SHMEM_CMP_EQ, 2)); \
        CHECK(!NAME(test_all)(flags, 2, NULL, SHMEM_CMP_EQ, 1));                    \
        CHECK(NAME(test_all_vector)(flags, 2, NULL, SHMEM_CMP_EQ, values));         \
        CHECK(NAME(test_any)(flags, 2, NULL, SHMEM_CMP_EQ, 2) == 1);                \
        CHECK(NAME(test_any_vector)(flags, 2, NULL, SHMEM_CMP_NE, values) == SIZE_MAX); \
        CHECK(NAME(test_some)(flags, 2, indices, NULL, SHMEM_CMP_EQ, 1) == 1);      \
        CHECK(NAME(test_some_vector)(flags, 2, indices, NULL, SHMEM_CMP_EQ, values) == 2); \
    }

#define GENERIC(name) shmem_##name
#define OF_LONG(name) shmem_long_##name
#define OF_UINT32(name) shmem_uint32_##name

/* In C the typed functions keep the standard's prototypes, so the compiler warns. */
#if defined __cplusplus || defined WITH_TYPED
static void test_typed(void) {
    static volatile long lock, flag;
    static volatile uint64_t signal;
    FLAGS(long, OF_LONG)
    FLAGS(uint32_t, OF_UINT32)
    shmem_long_p((long *)(uintptr_t)&flag, 5, next);
    shmem_wait(&flag, 0);
    shmem_long_wait(&flag, 0);
    shmem_signal_set((uint64_t *)(uintptr_t)&signal, 7, next);
    CHECK(shmem_signal_wait_until(&signal, SHMEM_CMP_NE, 0) == 7 && shmem_signal_fetch(&signal) == 7);
    if (me == 0) shmem_set_lock(&lock);
    shmem_barrier_all();
    CHECK(me == 0 || shmem_test_lock(&lock) == 1);
    shmem_barrier_all();
    if (me == 0) shmem_clear_lock(&lock);

    /* The volatile forms make none of this ambiguous. */
    void (*wait)(long *, size_t, const int *, int, long) = shmem_long_wait_until_all;
    wait(NULL, 0, NULL, SHMEM_CMP_EQ, 0);
    shmem_long_wait_until_all(NULL, 0, NULL, SHMEM_CMP_EQ, 0);
}
#else
static void test_typed(void) {}
#endif

int main(void) {
    begin();
    FLAGS(short, GENERIC)
    FLAGS(int, GENERIC)
    FLAGS(long, GENERIC)
    FLAGS(unsigned long long, GENERIC)
    test_typed();
    return finish();
}
