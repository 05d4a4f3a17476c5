/* The ways to start under NVSHMEM's names. Usage: start WAY early|late [RANK COUNT FILE [maker]].
 * The program takes device 3 minus its rank, before init or after it, which is not what the library would choose.
 */
#include <nvshmem.h>
#include <nvshmemx.h>
/* After them on purpose. */
#ifdef WITH_MPI
#include <mpi.h>
#endif

#include "../../examples/gpu/driver.h"
#include "../support/check.h"
#include <sys/wait.h>
#include <unistd.h>

static void choose_device(int device) {
    gpu.is_hip = strcmp(getenv("SHMEM_DEVICE_DRIVER"), "hip") == 0;
    gpu.device = device;
    gpu.library = dlopen(gpu.is_hip ? "libamdhip64.so.6" : "libcuda.so.1", RTLD_NOW);
    GPU_CALL("cuInit", "hipInit", 0);
    if (!gpu.is_hip) GPU_CALL("cuDevicePrimaryCtxRetain", "", WORD(&gpu.context), WORD(device));
    gpu_enter();
}

/* The others wait for the maker's file. */
static void share_id(nvshmemx_uniqueid_t *id, bool is_maker, const char *path) {
    char draft[4096];
    FILE *file;
    if (is_maker) {
        snprintf(draft, sizeof draft, "%s.draft", path);
        CHECK_EQUAL(NVSHMEMX_SUCCESS, nvshmemx_get_uniqueid(id));
        CHECK((file = fopen(draft, "wb")) && fwrite(id, sizeof *id, 1, file) == 1 && fclose(file) == 0 && rename(draft, path) == 0);
        return;
    }
    while (!(file = fopen(path, "rb"))) nap_ms(10);
    CHECK(fread(id, sizeof *id, 1, file) == 1 && fclose(file) == 0);
}

/* It returns only in the children. */
static int fork_ranks(int count) {
    int status, failures = 0;
    for (int rank = 0; rank < count; rank++)
        if (fork() == 0) return rank;
    while (wait(&status) > 0) failures += status != 0;
    exit(failures);
}

static void use_the_job(int device) {
    int *word = nvshmem_malloc(sizeof(int)), status = nvshmemx_init_status();
    CHECK_EQUAL(NVSHMEM_STATUS_IS_INITIALIZED, status);
    CHECK_EQUAL(device, shmemx_device_id());
    nvshmem_int_p(word, me + 100, next);
    nvshmem_barrier_all();
    CHECK_EQUAL(previous + 100, nvshmem_int_g(word, me));
    nvshmem_free(word);
}

/* Each of these ends the job. */
static void start_wrongly(const char *way) {
    nvshmemx_init_attr_t attr = NVSHMEMX_INIT_ATTR_INITIALIZER;
    nvshmemx_uniqueid_t id = NVSHMEMX_UNIQUEID_INITIALIZER;
    if (!strcmp(way, "two-flags")) nvshmemx_init_attr(NVSHMEMX_INIT_WITH_MPI_COMM | NVSHMEMX_INIT_WITH_UNIQUEID, &attr);
    if (!strcmp(way, "no-shmem")) nvshmemx_init_attr(NVSHMEMX_INIT_WITH_SHMEM, &attr);
    if (!strcmp(way, "no-comm")) nvshmemx_init_attr(NVSHMEMX_INIT_WITH_MPI_COMM, NULL);
    if (!strcmp(way, "no-id")) nvshmemx_init_attr(NVSHMEMX_INIT_WITH_UNIQUEID, &attr);
    nvshmemx_set_attr_mpi_comm_args(&id, &attr);
    if (!strcmp(way, "no-mpi")) nvshmemx_init_attr(NVSHMEMX_INIT_WITH_MPI_COMM, &attr);
    nvshmemx_set_attr_uniqueid_args(0, 2, &id, &attr);
    if (!strcmp(way, "blank-id")) nvshmemx_init_attr(NVSHMEMX_INIT_WITH_UNIQUEID, &attr);
    nvshmem_init();
    if (!strcmp(way, "early-shared")) nvshmem_team_my_pe(NVSHMEM_TEAM_SHARED);
    nvshmem_barrier_all();
    if (!strcmp(way, "destroy-shared")) nvshmem_team_destroy(NVSHMEM_TEAM_SHARED);
}

int main(int argc, char **argv) {
    const char *way = argv[1];
    if (!strcmp(way, "size")) {
        nvshmem_init();
        printf("%d", nvshmem_malloc(7 * MIB) != NULL);
        printf(" %d\n", nvshmem_malloc(7 * MIB) != NULL);
        return nvshmem_finalize(), 0;
    }
    if (argc == 2) return start_wrongly(way), 0;
    bool early = !strcmp(argv[2], "early"), from_shmem = !strcmp(way, "shmem");
    int rank = argc > 3 ? atoi(argv[3]) : atoi(getenv("OSHRUN_PE") ? getenv("OSHRUN_PE") : "0");
    unsigned flags = 0;
    nvshmemx_init_attr_t attr;
    nvshmemx_uniqueid_t id;
    static long host_word;

    if (from_shmem) shmem_init(), flags = NVSHMEMX_INIT_WITH_SHMEM;
    if (!strcmp(way, "forked")) {
        CHECK_EQUAL(NVSHMEMX_SUCCESS, nvshmemx_get_uniqueid(&id));
        rank = fork_ranks(atoi(argv[4]));
        nvshmemx_set_attr_uniqueid_args(rank, atoi(argv[4]), &id, &attr);
        flags = NVSHMEMX_INIT_WITH_UNIQUEID;
    }
    if (!strcmp(way, "id")) {
        share_id(&id, argc > 6, argv[5]);
        nvshmemx_set_attr_uniqueid_args(rank, atoi(argv[4]), &id, &attr);
        flags = NVSHMEMX_INIT_WITH_UNIQUEID;
    }
#ifdef WITH_MPI
    /* World rank 0 stays out, and the others are numbered backwards. */
    MPI_Comm comm;
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_split(MPI_COMM_WORLD, rank ? 0 : MPI_UNDEFINED, -rank, &comm);
    if (!rank) return MPI_Finalize(), passed();
    MPI_Comm_rank(comm, &rank);
    attr.mpi_comm = &comm;
    flags = NVSHMEMX_INIT_WITH_MPI_COMM;
#endif

    CHECK_EQUAL(NVSHMEM_STATUS_NOT_INITIALIZED, nvshmemx_init_status());
    if (early) choose_device(3 - rank);
    if (flags) CHECK_EQUAL(0, nvshmemx_init_attr(flags, &attr));
    else nvshmem_init();
    learn_job();
    CHECK_EQUAL(rank, nvshmem_my_pe());
    CHECK_EQUAL(npes, nvshmem_team_n_pes(NVSHMEM_TEAM_WORLD));
    CHECK_EQUAL(shmem_team_my_pe(SHMEM_TEAM_SHARED), nvshmem_team_my_pe(NVSHMEMX_TEAM_NODE));
    CHECK_EQUAL(early ? NVSHMEM_STATUS_IS_INITIALIZED : NVSHMEM_STATUS_IS_BOOTSTRAPPED, nvshmemx_init_status());
    if (!early) choose_device(3 - rank);
    use_the_job(3 - rank);

    int provided;
    CHECK_EQUAL(0, nvshmem_init_thread(NVSHMEM_THREAD_MULTIPLE, &provided));
    CHECK_EQUAL(NVSHMEM_THREAD_MULTIPLE, provided);
    nvshmem_finalize();
    use_the_job(3 - rank);
    nvshmem_finalize();
    CHECK_EQUAL(NVSHMEM_STATUS_NOT_INITIALIZED, nvshmemx_init_status());

    if (from_shmem) {
        /* Even a spare finalize leaves the OpenSHMEM code its job. */
        nvshmem_finalize();
        shmem_long_p(&host_word, me + 1, next);
        shmem_barrier_all();
        CHECK_EQUAL(previous + 1, host_word);
        shmem_finalize();
    }
    if (!strcmp(way, "plain")) {
        nvshmem_init();
        use_the_job(3 - rank);
        nvshmem_finalize();
    }
#ifdef WITH_MPI
    MPI_Finalize();
#endif
    return passed();
}
