/* MPI and OpenSHMEM in one program, started in either order. */
#include "ring.h"
#include <mpi.h>

int main(void) {
    int sum;
#ifdef MPI_FIRST
    MPI_Init(NULL, NULL);
    begin();
#else
    begin();
    MPI_Init(NULL, NULL);
#endif
    MPI_Allreduce(&me, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    CHECK(npes > 1 && sum == npes * (npes - 1) / 2);
    finish();
    return MPI_Finalize();
}
