/* Which addresses are symmetric, and direct pointers to other PEs' objects. */
#include "../support/check.h"

long initialized_global = 17, zeroed_global;
static const long constants[3] = {11, 22, 33};
/* In a position-independent program this table is relocated, then made read-only. */
static const struct {
    const char *text;
    long value;
} relocated = {"text", 44};

static void test_statics(void) {
    static long local_static = 5;
    long *const words[] = {&initialized_global, &zeroed_global, &local_static};
    subject = "statics";
    CHECK_EQUAL(17, shmem_long_g(&initialized_global, next));
    CHECK_EQUAL(0, shmem_long_g(&zeroed_global, next));
    CHECK_EQUAL(5, shmem_long_g(&local_static, next));
    shmem_barrier_all();
    for (size_t i = 0; i < LENGTH(words); i++) shmem_long_p(words[i], wide(me, i), next);
    shmem_barrier_all();
    for (size_t i = 0; i < LENGTH(words); i++) CHECK_EQUAL(wide(previous, i), *words[i]);
}

static void test_constants_as_source(void) {
    static long dest[3];
    long copy[3] = {0};
    subject = "const globals";
    shmem_long_get(copy, constants, 3, next);
    CHECK(memcmp(copy, constants, sizeof copy) == 0);
    shmem_long_iget(copy, constants, 1, 2, 2, next);
    CHECK_EQUAL(33, copy[1]);
    CHECK_EQUAL(44, shmem_long_g(&relocated.value, next));
    CHECK_EQUAL(0, shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, constants, 3, npes - 1));
    CHECK(memcmp(dest, constants, sizeof dest) == 0);
    shmem_barrier_all();
    CHECK_EQUAL(0, shmem_long_sum_reduce(SHMEM_TEAM_WORLD, dest, constants, 3));
    CHECK_EQUAL(22 * npes, dest[1]);
}

static void test_accessibility(void) {
    long on_stack = 0, *private = calloc(1, sizeof *private), *block = NEW(long, 4);
    subject = "accessibility";
    for (int pe = 0; pe < npes; pe++) {
        CHECK_EQUAL(1, shmem_pe_accessible(pe));
        CHECK_EQUAL(1, shmem_addr_accessible(&block[3], pe));
        CHECK_EQUAL(1, shmem_addr_accessible(&zeroed_global, pe));
        CHECK_EQUAL(0, shmem_addr_accessible(&on_stack, pe));
        CHECK_EQUAL(0, shmem_addr_accessible(private, pe));
    }
    CHECK_EQUAL(0, shmem_addr_accessible(NULL, me));
    CHECK_EQUAL(0, shmem_pe_accessible(-1));
    CHECK_EQUAL(0, shmem_pe_accessible(npes));
    CHECK_EQUAL(0, shmem_addr_accessible(block, npes));
    free(private);
    shmem_free(block);
}

static void test_direct_pointers(void) {
    long *by_ptr = NEW(long, npes), *by_team_ptr = NEW(long, npes);
    int neighbours = shmem_team_n_pes(SHMEM_TEAM_SHARED);
    subject = "direct pointers";
    CHECK(shmem_team_ptr(SHMEM_TEAM_INVALID, by_ptr, 0) == NULL);
    zeroed_global = wide(me, 0);
    for (int rank = 0; rank < neighbours; rank++) {
        int pe = shmem_team_translate_pe(SHMEM_TEAM_SHARED, rank, SHMEM_TEAM_WORLD);
        long *row = shmem_ptr(by_ptr, pe), *cell = shmem_team_ptr(SHMEM_TEAM_SHARED, &by_team_ptr[me], rank);
        CHECK(row != NULL && cell != NULL);
        row[me] = wide(me, pe);
        *cell = wide(pe, me);
    }
    shmem_barrier_all();

    shmem_team_t backwards = split(SHMEM_TEAM_WORLD, npes - 1, -1, npes);
    for (int pe = 0; pe < npes; pe++) {
        bool shared = shmem_team_translate_pe(SHMEM_TEAM_WORLD, pe, SHMEM_TEAM_SHARED) >= 0;
        CHECK_EQUAL(shared ? wide(pe, me) : 0, by_ptr[pe]);
        CHECK_EQUAL(shared ? wide(me, pe) : 0, by_team_ptr[pe]);
        CHECK(shmem_team_ptr(backwards, by_ptr, npes - 1 - pe) == shmem_ptr(by_ptr, pe));
        const long *global = shmem_ptr(&zeroed_global, pe);
        if (global != NULL) CHECK_EQUAL(wide(pe, 0), *global);
    }
}

/* A store through a pointer sends no wake-up, and the waiter must notice it all the same. */
static void test_store_wakes_waiter(void) {
    long *flag = NEW(long, 1);
    int rank = shmem_team_my_pe(SHMEM_TEAM_SHARED), size = shmem_team_n_pes(SHMEM_TEAM_SHARED);
    if (rank == 0) nap_ms(30);
    *(volatile long *)shmem_team_ptr(SHMEM_TEAM_SHARED, flag, (rank + 1) % size) = 1;
    shmem_long_wait_until(flag, SHMEM_CMP_NE, 0);
    CHECK_EQUAL(1, *flag);
}

int main(void) {
    begin();
    test_statics();
    test_constants_as_source();
    test_accessibility();
    test_direct_pointers();
    test_store_wakes_waiter();
    return finish();
}
