/* PEs turn to peers that they have never heard from. With WITH_MPI, that is after MPI has closed the launcher's link. */
#include "../support/check.h"
#include <unistd.h>
#ifdef WITH_MPI
#include <mpi.h>
#endif

static long flag, counter, owner;

int main(int argc, char **argv) {
#ifdef WITH_MPI
    MPI_Init(&argc, &argv);
#endif
    begin();
#ifdef WITH_MPI
    MPI_Finalize();
    /* MPICH has turned the buffer off, so that PEs would mix their lines. */
    static char line[BUFSIZ];
    setvbuf(stdout, line, _IOLBF, sizeof line);
#endif
    int n = npes;
    owner = me;
    if (argc > 1 && !strcmp(argv[1], "global-exit")) {
        printf("unfinished;");
        shmem_barrier_all();
        if (me == 1) shmem_global_exit(5);
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    }

    /* The put must arrive although neither PE calls the library again. */
    shmem_long_p(&flag, me + 1, (me + 7) % n);
    while (!__atomic_load_n(&flag, __ATOMIC_ACQUIRE)) usleep(1000);
    CHECK(flag == (me + n - 7) % n + 1);
    shmem_barrier_all();

    shmem_ctx_t context;
    CHECK(shmem_ctx_create(SHMEM_CTX_PRIVATE, &context) == 0);
    CHECK(shmem_ctx_long_g(context, &owner, (me + 11) % n) == (me + 11) % n);
    shmem_ctx_destroy(context);

    /* Now both ends of each pair start at once. */
    for (int pe = 0; pe < n; pe++) shmem_long_atomic_inc(&counter, pe);
    shmem_barrier_all();
    CHECK(counter == n);
    return finish();
}
