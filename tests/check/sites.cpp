// Calls in the places where C++ hides a line. With "race" both PEs write one word; with "stuck" PE 1 waits for ever,
// and with "absent" it never finalizes.
#include <complex>
#include <cstring>
#include <shmem.h>
#include <unistd.h>

namespace grid {
long word, flag;
std::complex<double> mine, sum;

template <class T> static void send(T *dest, T value) {
    shmem_p(dest, value, 0); /* @send */
}

// An optimizer ends these with jumps.
__attribute__((noinline)) void complete() {
    shmem_quiet(); /* @complete */
}

struct Exchange {
    __attribute__((noinline)) static void finish(int steps) {
        usleep(steps);
        complete();
    }
};
} // namespace grid

int main(int argc, char **argv) {
    shmem_init();
    if (shmem_my_pe() == 0 || !std::strcmp(argv[1], "race")) grid::send(&grid::word, 1L);
    grid::Exchange::finish(argc);
    shmem_sum_reduce(SHMEM_TEAM_WORLD, &grid::sum, &grid::mine, 1); /* @reduce */
    if (shmem_my_pe() == 1 && !std::strcmp(argv[1], "stuck")) shmem_wait_until(&grid::flag, SHMEM_CMP_EQ, 1L); /* @wait */
    shmem_barrier_all(); /* @barrier */
    if (shmem_my_pe() == 1 && !std::strcmp(argv[1], "absent")) pause();
    shmem_finalize(); /* @finalize */
}
