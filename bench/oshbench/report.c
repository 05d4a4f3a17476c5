/* Cliffs, the table and the CSV. */
#include "oshbench.h"

/* A point may take this much longer than one that has more to do, or more threads to do it with. */
static const double NOISE = 1.25;

static double per_byte(const struct point *point) { return point->best / (double)point->bytes; }

static void judge_size(struct point *point, const struct point *first, const struct point *end, double factor) {
    const struct point *quickest = point, *smaller = point > first ? point - 1 : point;
    for (const struct point *bigger = point + 1; bigger < end; bigger++)
        if (bigger->best < quickest->best) quickest = bigger;
    if (point->best > NOISE * quickest->best)
        snprintf(point->cliff, sizeof point->cliff, "%.1fx the time of %zu bytes", point->best / quickest->best,
                 quickest->bytes);
    else if (per_byte(point) > factor * per_byte(smaller))
        snprintf(point->cliff, sizeof point->cliff, "%.1fx the time per byte of %zu bytes",
                 per_byte(point) / per_byte(smaller), smaller->bytes);
}

static void judge_threads(struct point *point, const struct point *fewer) {
    if (point->best > NOISE * fewer->best)
        snprintf(point->cliff, sizeof point->cliff, "%.1fx slower in all than with %d", point->best / fewer->best,
                 fewer->threads);
}

int find_cliffs(const struct row *row, struct point *points, int count, double factor) {
    int cliffs = 0;
    for (int i = 0; i < count; i++) {
        points[i].cliff[0] = 0;
        if (row->sweep == OVER_SIZES) judge_size(&points[i], points, points + count, factor);
        if (row->sweep == OVER_THREADS && i > 0) judge_threads(&points[i], &points[i - 1]);
        cliffs += points[i].cliff[0] != 0;
    }
    return cliffs;
}

void print_table(const struct row *row, const struct point *points, int count) {
    bool over_threads = row->sweep == OVER_THREADS;
    printf("\n%s: %s\n%10s %13s %13s %11s\n", row->name, row->about, over_threads ? "threads" : "bytes", "best ns",
           "median ns", over_threads ? "Mop/s" : "MB/s");
    for (const struct point *point = points; point < points + count; point++)
        printf("%10zu %13.1f %13.1f %11.1f%s%s\n", over_threads ? (size_t)point->threads : point->bytes, 1e9 * point->best,
               1e9 * point->median, 1e-6 * (over_threads ? 1 : (double)point->bytes) / point->best,
               *point->cliff ? "  CLIFF: " : "", point->cliff);
    if (count == 0) puts("  every size is too small for a long from each PE");
    fflush(stdout);
}

void print_csv_head(FILE *out) { fputs("row,pes,threads,bytes,best_ns,median_ns,cliff\n", out); }

void print_csv(FILE *out, const struct row *row, const struct point *points, int count) {
    for (const struct point *point = points; point < points + count; point++)
        fprintf(out, "%s,%d,%d,%zu,%.2f,%.2f,%s\n", row->name, shmem_n_pes(), point->threads, point->bytes,
                1e9 * point->best, 1e9 * point->median, point->cliff);
    fflush(out);
}
