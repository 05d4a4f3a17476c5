/* Linked into a program, this drops the last element of each strided put. */
#include <pshmem.h>

void shmem_double_iput(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t count, int pe) {
    pshmem_double_iput(dest, source, dst, sst, count - 1, pe);
}
