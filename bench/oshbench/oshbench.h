/* oshbench: sweeps a cluster's OpenSHMEM operations over sizes, and flags cliffs.
 *
 *     oshcc -O2 -pthread *.c -o oshbench
 *
 * It needs OpenSHMEM 1.4 and POSIX threads, and builds on any such library.
 */
#ifndef OSHBENCH_H
#define OSHBENCH_H

#define _GNU_SOURCE
#include <shmem.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define OPENSHMEM_VERSION (100 * SHMEM_MAJOR_VERSION + SHMEM_MINOR_VERSION)

/* -DTEAMS=0 uses active sets instead. Open MPI's header declares team collectives that do not work. */
#ifndef TEAMS
#if OPENSHMEM_VERSION >= 105 && !defined(OSHMEM_MAJOR_VERSION)
#define TEAMS 1
#else
#define TEAMS 0
#endif
#endif

enum { MOST_POINTS = 64, MOST_THREADS = 1024 };

struct point {
    size_t bytes;
    int threads;
    /* Seconds for each operation, in the quickest batch and in the middle one. */
    double best, median;
    /* Empty, or why this is a cliff. */
    char cliff[80];
};

struct row {
    const char *name, *about;
    enum { OVER_SIZES, OVER_THREADS, ONCE } sweep;
    /* The bytes that the row really moves when asked for `size`; 0 if that is too few. */
    size_t (*fit)(size_t size);
    /* Every PE runs it. It returns the seconds that `rounds` operations took, on PE 0. */
    double (*run)(const struct point *point, long rounds);
    /* Whether this PE has the right result, from a cleared destination. */
    bool (*is_right)(const struct point *point, long rounds);
    /* If not 0, the most rounds in a batch, since each takes longer than the part that is timed. */
    long most_rounds;
};

struct options {
    size_t sizes[MOST_POINTS];
    int n_sizes, threads, peer;
    /* One bit for each row. */
    unsigned long rows;
    double seconds, cliff;
    const char *csv;
    bool help;
    /* Empty, or what is wrong with the command line. */
    char mistake[200];
};

/* rows.c */
extern const struct row ROWS[];
extern const int N_ROWS;
/* Collective. Returns 0, or the heap bytes that it needs and did not get. */
size_t prepare_buffers(size_t largest, int peer);
void clear_destinations(const struct point *point);

/* options.c */
struct options parse_options(int argc, char **argv);
void print_help(void);

/* report.c */
/* Sets every point's `cliff`, and returns how many there are. */
int find_cliffs(const struct row *row, struct point *points, int count, double factor);
void print_table(const struct row *row, const struct point *points, int count);
void print_csv_head(FILE *out);
void print_csv(FILE *out, const struct row *row, const struct point *points, int count);

#endif
