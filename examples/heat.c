/* Heat flow in a square plate whose edges are held at zero, by the five-point stencil.
 *
 *     oshcc -O2 heat.c -o heat -lm && oshrun -np 4 ./heat [points per side] [steps]
 *
 * The PEs form a grid, and each owns one tile of the plate. In each step a PE puts its borders into
 * its neighbours' halos and signals them, so the loop needs no barrier. The plate starts as a sum of
 * sine waves, each of which decays at a known rate, and the result is checked against that.
 */
#include <limits.h>
#include <math.h>
#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define PI 3.14159265358979323846
/* Diffusivity times the time step, over the squared spacing. The scheme is stable up to 1/4. */
#define RATE 0.2

/* Opposite sides differ in the lowest bit. */
enum { NORTH, SOUTH, WEST, EAST, SIDES };

/* The points of one axis that a PE owns. */
struct span {
    int first, count;
};

struct tile {
    struct span rows, columns;
    /* The row length of every PE's arrays, halo included. */
    ptrdiff_t pitch;
    /* -1 at the plate's edge. */
    int neighbour[SIDES];
    /* The index, in the neighbour's array, of the halo that faces this tile. */
    ptrdiff_t halo[SIDES];
};

/* For each side, the last step whose halo has arrived. Static variables are symmetric. */
static uint64_t arrived[SIDES];

static struct span share(int points, int part, int parts) {
    int first = (int)((long)points * part / parts);
    return (struct span){first, (int)((long)points * (part + 1) / parts) - first};
}

/* The width of the squarest grid of PEs. It is never less than the height. */
static int grid_width(int npes) {
    int height = (int)sqrt(npes);
    while (npes % height != 0) height--;
    return npes / height;
}

static struct tile tile_of(int pe, int points, int width, int height) {
    int x = pe % width, y = pe / width;
    ptrdiff_t pitch = (points + width - 1) / width + 2;
    return (struct tile){
        .rows = share(points, y, height),
        .columns = share(points, x, width),
        .pitch = pitch,
        .neighbour = {y > 0 ? pe - width : -1, y < height - 1 ? pe + width : -1,
                      x > 0 ? pe - 1 : -1, x < width - 1 ? pe + 1 : -1},
        .halo = {(share(points, y - 1, height).count + 1) * pitch + 1, 1,
                 pitch + share(points, x - 1, width).count + 1, pitch},
    };
}

static double exact(int points, int row, int column, int steps) {
    static const int waves[][2] = {{1, 1}, {2, 5}, {7, 3}};
    double sum = 0;
    for (size_t w = 0; w < sizeof waves / sizeof *waves; w++) {
        double down = PI * waves[w][0] / (points + 1), across = PI * waves[w][1] / (points + 1);
        double decay = 1 - RATE * (4 - 2 * cos(down) - 2 * cos(across));
        sum += pow(decay, steps) * sin(down * (row + 1)) * sin(across * (column + 1));
    }
    return sum;
}

/* Steps alternate between two arrays, so a neighbour that is one step ahead writes to the other. */
static void exchange_halos(const struct tile *t, double *plate, uint64_t step) {
    const ptrdiff_t border[SIDES] = {t->pitch + 1, t->rows.count * t->pitch + 1, t->pitch + 1,
                                     t->pitch + t->columns.count};
    for (int side = 0; side < SIDES; side++) {
        int pe = t->neighbour[side];
        if (pe < 0) continue;
        double *to = &plate[t->halo[side]], *from = &plate[border[side]];
        uint64_t *signal = &arrived[side ^ 1];
        if (side == NORTH || side == SOUTH) {
            shmem_double_put_signal(to, from, t->columns.count, signal, step, SHMEM_SIGNAL_SET, pe);
        } else {
            shmem_double_iput(to, from, t->pitch, t->pitch, t->rows.count, pe);
            shmem_fence();
            shmem_signal_set(signal, step, pe);
        }
    }
    /* Keeps this step's signals ahead of the next step's. */
    shmem_fence();
    for (int side = 0; side < SIDES; side++)
        if (t->neighbour[side] >= 0) shmem_signal_wait_until(&arrived[side], SHMEM_CMP_GE, step);
}

static void diffuse(const struct tile *t, double *restrict next, const double *restrict now) {
    for (int row = 1; row <= t->rows.count; row++)
        for (ptrdiff_t i = row * t->pitch + 1; i <= row * t->pitch + t->columns.count; i++)
            next[i] = now[i] + RATE * (now[i - 1] + now[i + 1] + now[i - t->pitch] + now[i + t->pitch] - 4 * now[i]);
}

static double seconds(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return now.tv_sec + 1e-9 * now.tv_nsec;
}

/* 0 if the text is not a count. */
static int count_in(const char *text) {
    char *end;
    long count = strtol(text, &end, 10);
    return *end == '\0' && count > 0 && count < INT_MAX / 2 ? (int)count : 0;
}

static int give_up(const char *reason) {
    if (shmem_my_pe() == 0) fprintf(stderr, "heat: %s\n", reason);
    shmem_finalize();
    return 2;
}

int main(int argc, char **argv) {
    static double error, worst_error;
    int points = argc > 1 ? count_in(argv[1]) : 512, steps = argc > 2 ? count_in(argv[2]) : 1000;

    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes(), width = grid_width(npes), height = npes / width;
    if (argc > 3 || points == 0 || steps == 0) return give_up("usage: heat [points per side] [steps]");
    if (points < width) return give_up("some PEs would have no points; use more points or fewer PEs");

    /* Every PE must ask for the same size, so all allocate for the largest tile. */
    struct tile t = tile_of(me, points, width, height);
    size_t cells = (size_t)t.pitch * ((points + height - 1) / height + 2);
    double *plates = shmem_calloc(2 * cells, sizeof *plates);
    if (plates == NULL) return give_up("the plate does not fit in memory; use fewer points");
    double *now = plates, *next = plates + cells;

    for (int r = 0; r < t.rows.count; r++)
        for (int c = 0; c < t.columns.count; c++)
            now[(r + 1) * t.pitch + c + 1] = exact(points, t.rows.first + r, t.columns.first + c, 0);
    shmem_barrier_all();

    double began = seconds();
    for (int step = 1; step <= steps; step++) {
        exchange_halos(&t, now, step);
        diffuse(&t, next, now);
        double *old = now;
        now = next;
        next = old;
    }
    shmem_barrier_all();
    double took = seconds() - began;

    for (int r = 0; r < t.rows.count; r++)
        for (int c = 0; c < t.columns.count; c++) {
            double miss = now[(r + 1) * t.pitch + c + 1] - exact(points, t.rows.first + r, t.columns.first + c, steps);
            error = fmax(error, isnan(miss) ? INFINITY : fabs(miss));
        }
    shmem_double_max_reduce(SHMEM_TEAM_WORLD, &worst_error, &error, 1);

    int right = worst_error < 1e-9;
    if (me == 0) {
        printf("%d x %d points on %d x %d PEs: %d steps in %.3f s\n", points, points, height, width, steps, took);
        printf("largest error against the exact solution: %.1e (%s)\n", worst_error, right ? "correct" : "WRONG");
    }
    shmem_free(plates);
    shmem_finalize();
    return !right;
}
