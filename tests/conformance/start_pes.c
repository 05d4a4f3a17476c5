/* The oldest interface: start_pes, the unprefixed names, and no finalize. The implied finalize is
 * collective, so a PE that has left main stays reachable. */
#include "../support/pattern.h"

static long static_word;

int main(void) {
    start_pes(12345);
    learn_job();
    CHECK_EQUAL(me, _my_pe());
    CHECK_EQUAL(npes, _num_pes());

    char *block = shmalloc(100), *aligned = shmemalign(4096, 10);
    CHECK(block != NULL && aligned != NULL && (uintptr_t)aligned % 4096 == 0);
    write_pattern(block, 100, me, 0);
    start_pes(0);
    block = shrealloc(block, 100000);
    CHECK(block != NULL && holds_pattern(block, 100, me, 0));
    shfree(aligned);
    static_word = wide(me, 0);
    shmem_barrier_all();
    if (me == 0) return passed();

    char copy[100];
    nap_ms(100);
    shmem_getmem(copy, block, sizeof copy, 0);
    CHECK(holds_pattern(copy, sizeof copy, 0, 0));
    CHECK_EQUAL(wide(0, 0), shmem_long_g(&static_word, 0));
    return passed();
}
