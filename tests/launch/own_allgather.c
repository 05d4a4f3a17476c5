/* Forks three PEs with no launcher. They find each other by an allgather over shared memory.
 * An argument names a way to misuse shmemx_init_attr. */
#define _GNU_SOURCE
#include "exchange.h"
#include <pthread.h>
#include <shmemx.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PES = 3 };
struct table {
    pthread_barrier_t barrier;
    char bytes[1 << 20];
};
static int me;

static int allgather(const void *mine, void *all, size_t bytes, void *context) {
    struct table *table = context;
    if (table == NULL) return 42;
    REQUIRE(PES * bytes <= sizeof table->bytes);
    memcpy(table->bytes + me * bytes, mine, bytes);
    pthread_barrier_wait(&table->barrier);
    memcpy(all, table->bytes, PES * bytes);
    pthread_barrier_wait(&table->barrier);
    return 0;
}

static int misuse(const char *way) {
    shmemx_init_attr_t attr = {0, 1, allgather, NULL};
    if (!strcmp(way, "pe")) attr.my_pe = 1;
    if (!strcmp(way, "negative")) attr.n_pes = -1;
    if (!strcmp(way, "no-function")) attr.allgather = NULL;
    if (!strcmp(way, "nested")) shmem_init(), attr.n_pes = 2;
    return shmemx_init_attr(strcmp(way, "null") ? &attr : NULL, SHMEM_THREAD_SINGLE, NULL);
}

int main(int argc, char **argv) {
    if (argc > 1) return misuse(argv[1]);
    struct table *table = mmap(NULL, sizeof *table, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    pthread_barrierattr_t shared;
    pthread_barrierattr_init(&shared);
    pthread_barrierattr_setpshared(&shared, PTHREAD_PROCESS_SHARED);
    pthread_barrier_init(&table->barrier, &shared, PES);
    for (me = PES - 1; me > 0 && fork() != 0;) me--;

    shmemx_init_attr_t attr = {me, PES, allgather, table};
    for (int round = 0; round < 2; round++) {
        int provided = -1;
        REQUIRE(shmemx_init_attr(&attr, SHMEM_THREAD_MULTIPLE, &provided) == 0);
        REQUIRE(provided == SHMEM_THREAD_MULTIPLE);
        /* A library that the program uses joins the same job. */
        shmem_init();
        REQUIRE(shmem_my_pe() == me && shmem_n_pes() == PES);
        shmem_finalize();
        exchange();
        shmem_finalize();
    }
    for (int status; wait(&status) > 0;) REQUIRE(status == 0);
    printf("PE %d\n", me);
    return 0;
}
