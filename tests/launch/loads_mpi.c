/* Loads the MPI library that it is given, "before" or "after" shmem_init, and starts it second. */
#include "exchange.h"
#include <dlfcn.h>
#include <string.h>

int main(int argc, char **argv) {
    REQUIRE(argc == 3);
    if (!strcmp(argv[2], "before")) REQUIRE(dlopen(argv[1], RTLD_NOW));
    shmem_init();
    void *mpi = dlopen(argv[1], RTLD_NOW | RTLD_GLOBAL);
    REQUIRE(mpi);
    int (*mpi_init)(int *, char ***) = dlsym(mpi, "MPI_Init");
    int (*mpi_finalize)(void) = dlsym(mpi, "MPI_Finalize");
    REQUIRE(mpi_init(NULL, NULL) == 0);
    exchange();
    /* This fails if MPI has not found the other ranks. */
    shmem_finalize();
    REQUIRE(mpi_finalize() == 0);
    puts("passed");
    return 0;
}
