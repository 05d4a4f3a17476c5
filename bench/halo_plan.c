/* Starts 26 small halo faces, each with a signal: by 26 calls, and by one plan.
 *
 *   oshcc -O2 bench/halo_plan.c -o halo_plan
 *   oshrun -np 2 ./halo_plan [FACE_BYTES [STEPS]]
 *
 * "start" is the time until the calls or the plan have returned and all is on its way. "step" adds the
 * wait for the neighbours' faces. Each is the best mean of five rounds, on PE 0. Both ways send the same
 * bytes and end with the same signal values; the plan may merge the signals that go to one word.
 */
#include <shmemx.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FACES = 26, ROUNDS = 5 };

static int me, npes;
static size_t face;
static char *inner, *halo;
static uint64_t arrived, expected;
static shmemx_plan_t plan;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + 1e-9 * time.tv_nsec;
}

/* The faces go round the other PEs. */
static int distance(int f) { return npes > 1 ? 1 + f % (npes - 1) : 0; }

static void start_calls(void) {
    for (int f = 0; f < FACES; f++)
        shmem_putmem_signal_nbi(halo + f * face, inner + f * face, face, &arrived, 1, SHMEM_SIGNAL_ADD, (me + distance(f)) % npes);
    /* Like a plan's start, a look at a signal sends what is held back in a batch. */
    shmem_signal_fetch(&arrived);
}

static void start_plan(void) { shmemx_plan_start(plan); }

/* Lowers `best` to this round's means, in microseconds, where they are better. */
static void run_round(void (*start)(void), long steps, double best[2]) {
    double starting = 0;
    memset(halo, 0, FACES * face);
    shmem_barrier_all();
    double begun = now();
    for (long step = 0; step < steps; step++) {
        double before = now();
        start();
        starting += now() - before;
        shmem_signal_wait_until(&arrived, SHMEM_CMP_GE, expected += FACES);
    }
    double means[2] = {1e6 * starting / steps, 1e6 * (now() - begun) / steps};
    for (int i = 0; i < 2; i++) best[i] = means[i] < best[i] ? means[i] : best[i];
    shmem_barrier_all();
    for (size_t i = 0; i < FACES * face; i++)
        if (halo[i] != (char)(1 + (me + npes - distance(i / face)) % npes)) {
            fprintf(stderr, "halo_plan: PE %d: face %zu did not arrive\n", me, i / face);
            shmem_global_exit(1);
        }
}

int main(int argc, char **argv) {
    long bytes = argc > 1 ? atol(argv[1]) : 64, steps = argc > 2 ? atol(argv[2]) : 5000;
    if (bytes <= 0 || steps <= 0) return fprintf(stderr, "usage: halo_plan [FACE_BYTES [STEPS]]\n"), 2;
    shmem_init();
    me = shmem_my_pe(), npes = shmem_n_pes(), face = bytes;
    inner = shmem_calloc(FACES, face), halo = shmem_calloc(FACES, face);
    if (!inner || !halo) return fprintf(stderr, "halo_plan: out of memory\n"), 1;
    memset(inner, 1 + me, FACES * face);
    shmemx_plan_create(&plan);
    for (int f = 0; f < FACES; f++) {
        shmemx_plan_putmem(plan, halo + f * face, inner + f * face, face, (me + distance(f)) % npes);
        shmemx_plan_signal_op(plan, &arrived, 1, 0, SHMEM_SIGNAL_ADD, (me + distance(f)) % npes);
    }
    shmemx_plan_commit(plan);

    double calls[2] = {1e9, 1e9}, planned[2] = {1e9, 1e9};
    for (int round = 0; round < ROUNDS; round++) {
        run_round(start_calls, steps, calls);
        run_round(start_plan, steps, planned);
    }
    if (me == 0) {
        printf("%d faces of %zu bytes on %d PEs\n%-8s %10s %10s\n", FACES, face, npes, "", "start us", "step us");
        printf("%-8s %10.3f %10.3f\n%-8s %10.3f %10.3f\n", "calls", calls[0], calls[1], "plan", planned[0], planned[1]);
    }
    shmem_finalize();
    return 0;
}
