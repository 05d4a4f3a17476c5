/* Times put, get and accumulate from the first rank to the last. It uses comex.h alone, so it links
 * with any COMEX backend.
 *
 *     benchmark [SECONDS_PER_CASE]
 *
 * Each line gives the operation, the shape, the bytes, and the microseconds for one operation:
 * - latency: contiguous, and each write is followed by comex_fence_proc;
 * - stream: contiguous, with one fence for each WINDOW operations;
 * - patch: a square of doubles in a wider matrix, with a fence after each write.
 * The target waits in comex_barrier, where backends without a progress thread serve it. Every case
 * checks the data that it moved.
 */
#include "comex.h"
#include <stdio.h>

enum action { PUT, GET, ACC };
enum shape { LATENCY, STREAM, PATCH };
static const char *const ACTIONS[] = {"put", "get", "acc"}, *const SHAPES[] = {"latency", "stream", "patch"};

enum { WINDOW = 16, MATRIX_WIDTH = 512, ELEMENTS = MATRIX_WIDTH * MATRIX_WIDTH };

/* It moves `rows` rows of `width` doubles. */
static const struct trial {
    enum shape shape;
    int width, rows;
} TRIALS[] = {{LATENCY, 1, 1}, {LATENCY, 1024, 1}, {LATENCY, 131072, 1}, {STREAM, 1, 1},
              {STREAM, 1024, 1}, {PATCH, 32, 32},  {PATCH, 256, 256}};

static int rank, target;
static double *local, *own, *remote;

static void require(int holds, const char *what) {
    if (!holds) comex_error(what, 1);
}

static int operate(enum action action, const struct trial *trial) {
    const comex_group_t world = COMEX_GROUP_WORLD;
    int bytes = trial->width * (int)sizeof(double), wide = MATRIX_WIDTH * sizeof(double);
    int count[] = {bytes, trial->rows};
    double scale = 2;
    if (trial->shape == PATCH) {
        if (action == PUT) return comex_puts(local, &bytes, remote, &wide, count, 1, target, world);
        if (action == GET) return comex_gets(remote, &wide, local, &bytes, count, 1, target, world);
        return comex_accs(COMEX_ACC_DBL, &scale, local, &bytes, remote, &wide, count, 1, target, world);
    }
    if (action == PUT) return comex_put(local, remote, bytes, target, world);
    if (action == GET) return comex_get(remote, local, bytes, target, world);
    return comex_acc(COMEX_ACC_DBL, &scale, local, remote, bytes, target, world);
}

/* Runs for `seconds` or more, adds its operations to `done`, and returns the time for one. */
static double repeat(enum action action, const struct trial *trial, double seconds, long *done) {
    int window = trial->shape == STREAM ? WINDOW : 1;
    long operations = 0;
    double start = MPI_Wtime(), elapsed;
    do {
        /* Rounds grow, so that reading the clock costs a fast operation nothing. */
        for (long round = operations / window / 4; round >= 0; round--) {
            for (int i = 0; i < window; i++) require(operate(action, trial) == COMEX_SUCCESS, "an operation failed");
            if (action != GET) comex_fence_proc(target, COMEX_GROUP_WORLD);
            operations += window;
        }
        elapsed = MPI_Wtime() - start;
    } while (elapsed < seconds);
    *done += operations;
    return elapsed / (double)operations;
}

/* Local elements start as 1, and remote ones as 3. */
static void verify(enum action action, const struct trial *trial, long done) {
    if (rank != (action == GET ? 0 : target)) return;
    double expected = action == PUT ? 1 : action == GET ? 3 : 3 + 2 * (double)done;
    for (int row = 0; row < trial->rows; row++) {
        const double *found = action == GET ? local + row * trial->width : own + row * MATRIX_WIDTH;
        for (int i = 0; i < trial->width; i++) require(found[i] == expected, "the data is wrong");
    }
}

static void measure(enum action action, const struct trial *trial, double seconds, MPI_Comm comm) {
    for (int i = 0; i < ELEMENTS; i++) local[i] = 1, own[i] = 3;
    comex_barrier(COMEX_GROUP_WORLD);
    long done = 0;
    if (rank == 0) {
        repeat(action, trial, seconds / 4, &done);
        double each = repeat(action, trial, seconds, &done);
        size_t bytes = sizeof(double) * (size_t)(trial->width * trial->rows);
        printf("%s %-7s %8zu %12.4f\n", ACTIONS[action], SHAPES[trial->shape], bytes, each * 1e6);
        fflush(stdout);
    }
    comex_barrier(COMEX_GROUP_WORLD);
    MPI_Bcast(&done, 1, MPI_LONG, 0, comm);
    verify(action, trial, done);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    if (comex_init() != COMEX_SUCCESS) MPI_Abort(MPI_COMM_WORLD, 1);
    int size;
    MPI_Comm comm;
    comex_group_rank(COMEX_GROUP_WORLD, &rank);
    comex_group_size(COMEX_GROUP_WORLD, &size);
    comex_group_comm(COMEX_GROUP_WORLD, &comm);
    double seconds = argc > 1 ? atof(argv[1]) : 0.2;
    require(size >= 2 && argc <= 2 && seconds > 0, "usage: benchmark [SECONDS_PER_CASE], on 2 or more ranks");

    void *blocks[size];
    require(comex_malloc(blocks, ELEMENTS * sizeof(double), COMEX_GROUP_WORLD) == COMEX_SUCCESS, "no memory");
    target = size - 1;
    own = blocks[rank];
    remote = blocks[target];
    local = comex_malloc_local(ELEMENTS * sizeof(double));
    require(local != NULL, "no memory");

    for (enum action action = PUT; action <= ACC; action++)
        for (size_t i = 0; i < sizeof TRIALS / sizeof *TRIALS; i++) measure(action, &TRIALS[i], seconds, comm);

    comex_free_local(local);
    comex_free(own, COMEX_GROUP_WORLD);
    comex_finalize();
    MPI_Finalize();
    return 0;
}
