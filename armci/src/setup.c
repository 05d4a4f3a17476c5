/* Start, end and errors, of ARMCI and of the MPI under it. */
#include "shared.h"

MPI_Comm ARMCI_COMM_WORLD = MPI_COMM_WORLD;

/* COMEX may be running without ARMCI. */
static bool running;

static void start(const char *call, MPI_Comm comm) {
    if (running) return;
    must(cx_start(call, comm));
    ax_start_groups();
    ax_start_nodes(ax_start_notices(call));
    ARMCI_COMM_WORLD = cx_world->comm;
    running = true;
}

void ax_require_started(const char *call) {
    if (!running || !cx_world) FAIL(call, "ARMCI is not running; it lasts from ARMCI_Init to ARMCI_Finalize");
}

void armci_msg_init(int *argc, char ***argv) {
    int started;
    MPI_Initialized(&started);
    if (!started) MPI_Init(argc, argv);
}

ENTRY(int, ARMCI_Init, void) {
    start(CALL, MPI_COMM_WORLD);
    return 0;
}

ENTRY(int, ARMCI_Init_args, int *argc, char ***argv) {
    armci_msg_init(argc, argv);
    start(CALL, MPI_COMM_WORLD);
    return 0;
}

ENTRY(int, ARMCI_Init_mpi_comm, MPI_Comm comm) {
    start(CALL, comm);
    return 1;
}

ENTRY(int, ARMCI_Initialized, void) { return running; }

ENTRY(void, ARMCI_Finalize, void) {
    if (!running) return;
    if (!cx_mpi_is_up()) FAIL(CALL, "MPI has ended; call MPI_Finalize last");
    if (!cx_world) FAIL(CALL, "COMEX has ended under ARMCI; leave comex_finalize to this call");
    running = false;
    ARMCI_COMM_WORLD = MPI_COMM_WORLD;
    cx_meet(cx_world);
    ax_end_transfers();
    ax_end_nodes();
    ax_end_notices();
    comex_finalize();
}

void armci_msg_finalize(void) {
    PARMCI_Finalize();
    if (cx_mpi_is_up()) MPI_Finalize();
}

ENTRY(void, ARMCI_Error, const char *msg, int code) {
    cx_refuse(CALL, "%s (code %d)", msg ? msg : "no message", code);
    cx_abort(code);
}

void armci_msg_abort(int code) {
    cx_refuse(__func__, "the program ends the job (code %d)", code);
    cx_abort(code);
}

ENTRY(void, ARMCI_Cleanup, void) {}

static int ask_mpi(const char *call, int (*question)(MPI_Comm, int *)) {
    if (!cx_mpi_is_up()) FAIL(call, "MPI is not running; call MPI_Init or armci_msg_init first");
    int answer;
    question(MPI_COMM_WORLD, &answer);
    return answer;
}

int armci_msg_me(void) { return cx_world ? cx_world->rank : ask_mpi(__func__, MPI_Comm_rank); }

int armci_msg_nproc(void) { return cx_world ? cx_world->size : ask_mpi(__func__, MPI_Comm_size); }

double armci_timer(void) { return shmemx_wtime(); }
