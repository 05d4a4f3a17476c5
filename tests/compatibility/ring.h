/* Checks for programs that must also compile with Open MPI 4.1's header, which has no teams. */
#include <mpp/shmem.h>
#include <stdio.h>
#include <string.h>

static int me, npes, next, previous;

#define CHECK(condition)                                                              \
    do {                                                                              \
        if (!(condition)) {                                                           \
            fprintf(stderr, "line %d: PE %d: failed: %s\n", __LINE__, me, #condition); \
            shmem_global_exit(1);                                                     \
        }                                                                             \
    } while (0)

static inline void begin(void) {
    char name[SHMEM_MAX_NAME_LEN];
    shmem_init();
    me = shmem_my_pe(), npes = shmem_n_pes();
    next = (me + 1) % npes, previous = (me + npes - 1) % npes;
    shmem_info_get_name(name);
    CHECK(strncmp(name, "OxSHMEM", 7) == 0);
}

static inline int finish(void) {
    shmem_finalize();
    puts("passed");
    return 0;
}

/* The major version of the Open MPI whose header this is, or 0. */
#ifdef OSHMEM_MAJOR_VERSION
#define OPEN_MPI OSHMEM_MAJOR_VERSION
#else
#define OPEN_MPI 0
#endif
