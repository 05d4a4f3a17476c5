/* With -DLIBRARY, a library that calls MPI and never starts it. Without, a program that uses it. */
#ifdef LIBRARY
#include <mpi.h>

int world_size(void) {
    int size;
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    return size;
}
#else
#include "ring.h"

int world_size(void);

int main(void) {
    begin();
    CHECK(world_size() == npes);
    return finish();
}
#endif
