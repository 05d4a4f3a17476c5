/* Runs the sweeps. PE 0 keeps the time and makes every choice, and the others follow it. */
#include "oshbench.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { BATCHES = 5, SECOND_LOOKS = 2, BAD_USAGE = 2 };

static int me;

static long as_on_pe_0(long mine) {
    static long posted;
    posted = mine;
    shmem_barrier_all();
    long agreed = shmem_long_g(&posted, 0);
    shmem_barrier_all();
    return agreed;
}

static double run_checked(const struct row *row, const struct point *point, long rounds) {
    clear_destinations(point);
    shmem_barrier_all();
    double seconds = row->run(point, rounds);
    shmem_barrier_all();
    if (row->is_right && !row->is_right(point, rounds)) {
        fprintf(stderr, "oshbench: PE %d: %s of %zu bytes gave a wrong result\n", me, row->name, point->bytes);
        shmem_global_exit(1);
    }
    return seconds;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A point that was measured before keeps the better of its figures. */
static void measure(const struct row *row, struct point *point, double seconds) {
    /* The search for the number of rounds also warms up. */
    double wanted = seconds / BATCHES / point->threads, times[BATCHES];
    long rounds = 2;
    for (long next = rounds; next;) {
        rounds = next;
        double growth = wanted / run_checked(row, point, rounds);
        next = as_on_pe_0(growth < 1.5 ? 0 : (long)((double)rounds * (growth < 16 ? growth : 16)));
        if (row->most_rounds && next > row->most_rounds) next = rounds < row->most_rounds ? row->most_rounds : 0;
    }
    for (int batch = 0; batch < BATCHES; batch++) times[batch] = run_checked(row, point, rounds) / (double)rounds;
    qsort(times, BATCHES, sizeof *times, compare_times);
    if (point->best == 0 || times[0] < point->best) point->best = times[0], point->median = times[BATCHES / 2];
}

static int list_points(const struct row *row, const struct options *options, struct point *points) {
    int count = 0;
    if (row->sweep == ONCE) points[count++] = (struct point){.threads = 1};
    for (int threads = 1; row->sweep == OVER_THREADS && threads < 2 * options->threads; threads *= 2)
        points[count++] = (struct point){sizeof(long), threads < options->threads ? threads : options->threads, 0, 0, ""};
    for (int i = 0; row->sweep == OVER_SIZES && i < options->n_sizes; i++) {
        size_t bytes = row->fit(options->sizes[i]);
        if (bytes > (count ? points[count - 1].bytes : 0)) points[count++] = (struct point){.bytes = bytes, .threads = 1};
    }
    return count;
}

/* Returns the number of cliffs. One must outlast further measurements, since noise only adds time. */
static int sweep(const struct row *row, const struct options *options, struct point *points, int count) {
    for (int i = 0; i < count; i++) measure(row, &points[i], options->seconds);
    for (int look = 0; look < SECOND_LOOKS && as_on_pe_0(find_cliffs(row, points, count, options->cliff)); look++)
        for (int i = 0; i < count; i++)
            if (as_on_pe_0(points[i].cliff[0])) measure(row, &points[i], options->seconds);
    return find_cliffs(row, points, count, options->cliff);
}

static bool needs_threads(const struct options *options) {
    for (int i = 0; i < N_ROWS; i++)
        if (options->rows >> i & 1 && ROWS[i].sweep == OVER_THREADS) return true;
    return false;
}

static void run_rows(const struct options *options, bool has_threads, FILE *csv) {
    bool prints = me == 0 && csv != stdout;
    char vendor[SHMEM_MAX_NAME_LEN];
    shmem_info_get_name(vendor);
    if (prints) printf("oshbench on %s: %d PEs, peer %d, %s\n", vendor, shmem_n_pes(), options->peer, TEAMS ? "teams" : "active sets");
    if (csv) print_csv_head(csv);
    int cliffs = 0;
    for (const struct row *row = ROWS; row < ROWS + N_ROWS; row++) {
        if (!(options->rows >> (row - ROWS) & 1)) continue;
        if (row->sweep == OVER_THREADS && !has_threads) {
            if (me == 0) fprintf(stderr, "oshbench: %s is left out: the library lacks SHMEM_THREAD_MULTIPLE\n", row->name);
            continue;
        }
        struct point points[MOST_POINTS];
        int count = list_points(row, options, points);
        cliffs += sweep(row, options, points, count);
        if (prints) print_table(row, points, count);
        if (csv) print_csv(csv, row, points, count);
    }
    if (prints) printf("\nEvery result is right. Cliffs: %d.\n", cliffs);
}

static int cannot_write(const char *path) {
    if (me == 0) fprintf(stderr, "oshbench: cannot write %s: %s\n", path, strerror(errno));
    return 1;
}

static int run(struct options *options, bool has_threads) {
    int npes = shmem_n_pes();
    if (options->peer >= npes && !*options->mistake)
        snprintf(options->mistake, sizeof options->mistake, "--peer %d is not in the job; use 0 to %d", options->peer, npes - 1);
    if (*options->mistake) {
        if (me == 0) fprintf(stderr, "oshbench: %s\n", options->mistake);
        return BAD_USAGE;
    }
    if (options->help) {
        if (me == 0) print_help();
        return 0;
    }
    if (options->peer < 0) options->peer = npes - 1;
    options->threads = (int)as_on_pe_0(options->threads);
    size_t lacking = prepare_buffers(options->sizes[options->n_sizes - 1], options->peer);
    if (lacking) {
        if (me == 0)
            fprintf(stderr, "oshbench: the heap has no room for %zu MiB; raise SHMEM_SYMMETRIC_SIZE or lower --sizes\n",
                    (lacking >> 20) + 1);
        return 1;
    }
    FILE *csv = me != 0 || !options->csv ? NULL : strcmp(options->csv, "-") ? fopen(options->csv, "w") : stdout;
    int status = me == 0 && options->csv && !csv ? cannot_write(options->csv) : 0;
    if (as_on_pe_0(status)) return 1;
    run_rows(options, has_threads, csv);
    return csv && ferror(csv) ? cannot_write(options->csv) : 0;
}

int main(int argc, char **argv) {
    struct options options = parse_options(argc, argv);
    int provided;
    if (shmem_init_thread(needs_threads(&options) ? SHMEM_THREAD_MULTIPLE : SHMEM_THREAD_SINGLE, &provided) != 0) {
        fputs("oshbench: shmem_init_thread failed; try --rows without the thread rows\n", stderr);
        return 1;
    }
    me = shmem_my_pe();
    int status = run(&options, provided == SHMEM_THREAD_MULTIPLE);
    fflush(stdout);
    shmem_finalize();
    return status;
}
