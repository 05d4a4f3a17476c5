/* A two-dimensional Fourier transform in the style of a spectral model, with regions for the profiler.
 *
 *     oshcc -O2 -g spectral.c -o spectral -lm
 *     SHMEM_PROFILE_SYNC=1 oshrun -np 4 --profile ./spectral [points] [steps] [delay in ms] [late PE]
 *
 * Each PE owns a band of rows. A step transforms the rows, transposes the field (pack, all-to-all,
 * unpack) and transforms the columns. The delay makes one PE slow in the first transform of each step, as
 * an uneven share of physics would. Without SHMEM_PROFILE_SYNC, the all-to-all then looks slow.
 */
#define _POSIX_C_SOURCE 200809L
#include <complex.h>
#include <math.h>
#include <shmem.h>
#include <shmemx.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define PI 3.14159265358979323846

/* Every PE has `band` rows of `points` values. With the last PEs, some of those rows are padding. */
static size_t points, band;
static int me, npes;
static double complex *roots;

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* Returns the time that it really took. */
static double linger(long milliseconds) {
    double start = seconds();
    struct timespec left = {milliseconds / 1000, milliseconds % 1000 * 1000000};
    while (nanosleep(&left, &left) != 0) continue;
    return seconds() - start;
}

/* The radix-2 transform, scaled so that it keeps the row's length. */
static void transform(double complex *row) {
    double scale = 1 / sqrt((double)points);
    for (size_t i = 0, reversed = 0; i < points; i++) {
        if (i <= reversed) {
            double complex first = row[i];
            row[i] = row[reversed] * scale;
            row[reversed] = first * scale;
        }
        for (size_t bit = points / 2; bit && !((reversed ^= bit) & bit);) bit /= 2;
    }
    for (size_t half = 1; half < points; half *= 2)
        for (size_t start = 0; start < points; start += 2 * half)
            for (size_t k = 0; k < half; k++) {
                double complex odd = row[start + half + k] * roots[k * (points / 2 / half)];
                row[start + half + k] = row[start + k] - odd;
                row[start + k] += odd;
            }
}

static void transform_band(double complex *field) {
    for (size_t row = 0; row < band; row++) transform(field + row * points);
}

/* The columns that a PE gets lie together, as one square block. */
static size_t packed(size_t row, size_t column) { return (column / band * band + row) * band + column % band; }

static void transpose(double complex *field, double complex *outgoing, double complex *incoming) {
    shmemx_region_begin("pack");
    for (size_t row = 0; row < band; row++)
        for (size_t column = 0; column < points; column++) outgoing[packed(row, column)] = field[row * points + column];
    shmemx_region_end("pack");

    shmemx_region_begin("alltoall");
    shmem_alltoallmem(SHMEM_TEAM_WORLD, incoming, outgoing, band * band * sizeof *field);
    shmemx_region_end("alltoall");

    shmemx_region_begin("unpack");
    for (size_t row = 0; row < band; row++)
        for (size_t column = 0; column < points; column++) field[row * points + column] = incoming[column * band + row];
    shmemx_region_end("unpack");
}

static double complex wave(size_t row, size_t column) {
    return cexp(2 * PI * I * (double)(3 * row + 5 * column) / (double)points);
}

/* A step turns the wave into a spike at its wave numbers, and the next turns that into the opposite wave. */
static double complex expected(long steps, size_t row, size_t column) {
    if (steps % 4 >= 2) row = (points - row) % points, column = (points - column) % points;
    if (steps % 2 == 0) return wave(row, column);
    return row == 5 && column == 3 ? (double)points : 0;
}

static long argument(int argc, char **argv, int index, long fallback) {
    if (index >= argc) return fallback;
    char *end;
    long value = strtol(argv[index], &end, 10);
    return *end || end == argv[index] ? -1 : value;
}

int main(int argc, char **argv) {
    shmem_init();
    me = shmem_my_pe(), npes = shmem_n_pes();
    long size = argument(argc, argv, 1, 512), steps = argument(argc, argv, 2, 20);
    long delay = argument(argc, argv, 3, 0), late = argument(argc, argv, 4, npes - 1);
    if (argc > 5 || size < 8 || size > 1 << 20 || size & (size - 1) || steps < 0 || delay < 0 || late < 0 || late >= npes) {
        if (me == 0) fprintf(stderr, "usage: spectral [points, a power of two from 8] [steps] [delay in ms] [late PE]\n");
        shmem_finalize();
        return 2;
    }
    points = (size_t)size, band = (points + (size_t)npes - 1) / (size_t)npes;
    size_t first = (size_t)me * band, blocks = band * band * (size_t)npes;

    /* Two steps in a row use different buffers, so that a PE may run ahead into the next all-to-all. */
    double complex *outgoing = shmem_calloc(3 * blocks, sizeof *outgoing);
    double complex *field = calloc(band * points, sizeof *field);
    roots = malloc(points / 2 * sizeof *roots);
    if (!outgoing || !field || !roots) {
        fprintf(stderr, "spectral: no memory for %zu points a side\n", points);
        shmem_global_exit(1);
    }
    for (size_t k = 0; k < points / 2; k++) roots[k] = cexp(-2 * PI * I * (double)k / (double)points);
    for (size_t i = 0; i < band * points; i++) field[i] = wave(first + i / points, i % points);

    shmem_barrier_all();
    double start = seconds(), delayed = 0;
    for (long step = 0; step < steps; step++) {
        shmemx_region_begin("compute_rows");
        transform_band(field);
        if (delay && me == late) delayed += linger(delay);
        shmemx_region_end("compute_rows");

        transpose(field, outgoing, outgoing + (size_t)(1 + step % 2) * blocks);

        shmemx_region_begin("compute_columns");
        transform_band(field);
        shmemx_region_end("compute_columns");
    }
    shmem_barrier_all();
    double elapsed = seconds() - start;

    static double error, worst;
    for (size_t i = 0; i < band * points && first + i / points < points; i++) {
        double off = cabs(field[i] - expected(steps, first + i / points, i % points));
        if (!(off <= error)) error = isnan(off) ? INFINITY : off;
    }
    shmem_double_max_reduce(SHMEM_TEAM_WORLD, &worst, &error, 1);
    int right = worst < 1e-6;
    if (delayed > 0) printf("spectral: PE %d was delayed by %.6f s\n", me, delayed);
    if (me == 0)
        printf("spectral: %zu x %zu points, %ld steps on %d PEs in %.6f s, largest error %.1e: %s\n", points, points,
               steps, npes, elapsed, worst, right ? "ok" : "WRONG");

    free(roots);
    free(field);
    shmem_free(outgoing);
    shmem_finalize();
    return !right;
}
