/* The command line. It is read before init, which must know whether threads will call. */
#include "oshbench.h"

#include <ctype.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

/* Reductions over active sets count their elements in an int. */
static const double LARGEST_SIZE = 8.0 * (1 << 30);

void print_help(void) {
    puts("Usage: oshrun -np N oshbench [OPTION...]\n"
         "Times OpenSHMEM operations over a sweep of sizes, checks their results and flags cliffs.\n\n"
         "  --rows A,B        the rows to run [default: all]\n"
         "  --sizes LIST      sizes, and ranges that double, such as 8,100,4k:1m [default: 8:64m]\n"
         "  --time SECONDS    time for each point [default: 0.05]\n"
         "  --threads N       the most threads [default: PE 0's CPUs, and at least 2]\n"
         "  --peer PE         the other side of PE 0's operations [default: the last PE]\n"
         "  --cliff FACTOR    the rise in time per byte that is a cliff [default: 2]\n"
         "  --csv FILE        also write CSV; - writes it in place of the table\n"
         "  --help            print this\n\n"
         "Rows:");
    for (int i = 0; i < N_ROWS; i++) printf("  %-17s %s\n", ROWS[i].name, ROWS[i].about);
}

static bool parse_number(const char *text, double least, double most, double *number) {
    char *end;
    *number = strtod(text, &end);
    return end != text && !*end && *number >= least && *number <= most;
}

static bool parse_count(const char *text, int least, int most, int *count) {
    double number;
    return parse_number(text, least, most, &number) && (*count = (int)number) == number;
}

/* Moves `text` past the size. Returns 0 for a bad one. */
static size_t take_size(const char **text) {
    static const char UNITS[] = "kmg";
    char *end;
    double size = strtod(*text, &end);
    const char *unit = *end ? strchr(UNITS, tolower((unsigned char)*end)) : NULL;
    *text = unit ? end + 1 : end;
    if (unit) size *= (double)(1L << 10 * (unit - UNITS + 1));
    return size >= 8 && size <= LARGEST_SIZE ? (size_t)size : 0;
}

static int compare_sizes(const void *a, const void *b) {
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

static bool parse_sizes(const char *text, struct options *options) {
    options->n_sizes = 0;
    do {
        size_t first = take_size(&text), last = first;
        if (*text == ':') text++, last = take_size(&text);
        if (!first || last < first || (*text && *text != ',')) return false;
        for (size_t size = first; size <= last; size *= 2) {
            if (options->n_sizes == MOST_POINTS) return false;
            options->sizes[options->n_sizes++] = size;
        }
    } while (*text++);
    qsort(options->sizes, (size_t)options->n_sizes, sizeof *options->sizes, compare_sizes);
    return true;
}

static bool parse_rows(const char *text, unsigned long *rows) {
    *rows = 0;
    do {
        size_t length = strcspn(text, ",");
        int row = 0;
        while (row < N_ROWS && (strncmp(ROWS[row].name, text, length) || ROWS[row].name[length])) row++;
        if (row == N_ROWS) return false;
        *rows |= 1UL << row;
        text += length;
    } while (*text++);
    return true;
}

static int default_threads(void) {
    int cpus = 0;
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cpus = CPU_COUNT(&allowed);
#endif
    return cpus > 2 ? cpus : 2;
}

/* Returns NULL, or what the value should be like. An unknown option gives an empty text. */
static const char *apply(const char *name, const char *value, struct options *options) {
    if (!strcmp(name, "--rows")) return parse_rows(value, &options->rows) ? NULL : "names from --help, with commas";
    if (!strcmp(name, "--sizes"))
        return parse_sizes(value, options) ? NULL : "up to 64 sizes from 8 to 8g, such as 8,100,4k:1m";
    if (!strcmp(name, "--time")) return parse_number(value, 1e-6, 3600, &options->seconds) ? NULL : "seconds, such as 0.2";
    if (!strcmp(name, "--threads")) return parse_count(value, 1, MOST_THREADS, &options->threads) ? NULL : "1 to 1024";
    if (!strcmp(name, "--peer")) return parse_count(value, 0, 1 << 30, &options->peer) ? NULL : "a PE's number";
    if (!strcmp(name, "--cliff")) return parse_number(value, 1, 1e9, &options->cliff) ? NULL : "a factor of 1 or more";
    if (!strcmp(name, "--csv")) return *(options->csv = value) ? NULL : "a file's name, or -";
    return "";
}

struct options parse_options(int argc, char **argv) {
    struct options options = {.threads = default_threads(), .peer = -1, .rows = ~0UL, .seconds = 0.05, .cliff = 2};
    parse_sizes("8:64m", &options);
    for (int i = 1; i < argc && !*options.mistake; i++) {
        if (!strcmp(argv[i], "--help") || !strcmp(argv[i], "-h")) {
            options.help = true;
            continue;
        }
        char name[40];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(argv[i], "="), argv[i]);
        const char *equals = strchr(argv[i], '=');
        const char *value = equals ? equals + 1 : i + 1 < argc ? argv[++i] : "";
        const char *valid = apply(name, value, &options);
        if (valid && *valid)
            snprintf(options.mistake, sizeof options.mistake, "%s \"%.40s\" is not valid; use %s", name, value, valid);
        else if (valid)
            snprintf(options.mistake, sizeof options.mistake, "%s is not an option; see --help", name);
    }
    return options;
}
