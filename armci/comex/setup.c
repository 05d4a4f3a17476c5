/* Start, end and errors. */
#include "internal.h"
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool cx_mpi_is_up(void) {
    int started, ended;
    MPI_Initialized(&started);
    MPI_Finalized(&ended);
    return started && !ended;
}

int cx_refuse(const char *call, const char *format, ...) {
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    int rank = 0;
    if (cx_world)
        rank = cx_world->rank;
    else if (cx_mpi_is_up())
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    fprintf(stderr, "%s: rank %d: %s: %s\n", strncmp(call, "comex", 5) ? "armci" : "comex", rank, call, cause);
    return COMEX_FAILURE;
}

void cx_abort(int code) {
    int status = code >= 1 && code <= 255 ? code : 1;
    fflush(NULL);
    if (cx_mpi_is_up()) MPI_Abort(MPI_COMM_WORLD, status);
    exit(status);
}

void comex_error(const char *msg, int code) {
    cx_refuse(__func__, "%s (code %d)", msg ? msg : "no message", code);
    cx_abort(code);
}

void *cx_zeroed(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) comex_error("out of memory for the backend's own tables", 1);
    return memory;
}

int cx_start(const char *call, MPI_Comm comm) {
    if (cx_world) return COMEX_SUCCESS;
    if (!cx_mpi_is_up()) return cx_refuse(call, "MPI is not running; call MPI_Init first");
    if (comm == MPI_COMM_NULL) return cx_refuse(call, "the communicator is MPI_COMM_NULL; call only on its members");
    MPI_Comm world;
    if (cx_open(call, comm, &world) != COMEX_SUCCESS) return COMEX_FAILURE;

    int rank, size, agrees;
    MPI_Comm_rank(world, &rank);
    MPI_Comm_size(world, &size);
    agrees = rank == shmem_my_pe() && size == shmem_n_pes();
    MPI_Allreduce(MPI_IN_PLACE, &agrees, 1, MPI_INT, MPI_LAND, world);
    if (!agrees) {
        cx_close(world);
        return cx_refuse(call, "PE numbers differ from MPI ranks; start the job with the launcher of its MPI");
    }
    cx_start_groups(world);
    cx_start_transfers();
    cx_start_barriers();
    return COMEX_SUCCESS;
}

int comex_init(void) { return cx_start(__func__, MPI_COMM_WORLD); }

int comex_init_comm(MPI_Comm comm) { return cx_start(__func__, comm); }

int comex_init_args(int *argc, char ***argv) {
    int started;
    MPI_Initialized(&started);
    if (!started) MPI_Init(argc, argv);
    return cx_start(__func__, MPI_COMM_WORLD);
}

int comex_initialized(void) { return cx_world != NULL; }

int comex_finalize(void) {
    if (!cx_world) return COMEX_SUCCESS;
    MPI_Comm world = cx_world->comm;
    cx_meet(cx_world);
    cx_end_mutexes();
    cx_end_groups();
    cx_end_barriers();
    cx_end_transfers();
    cx_close(world);
    return COMEX_SUCCESS;
}
