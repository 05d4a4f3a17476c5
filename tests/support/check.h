/* What every self-checking program needs. It compiles as C and as C++.
 *
 * A failed check ends the job with status 1. Each PE prints "passed" at its end, so a job that
 * stops early with status 0 does not pass. CONFORMANCE_SMALL=1 shrinks sizes and loop counts.
 */
#ifndef CHECK_H
#define CHECK_H

#include <shmem.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define KIB ((size_t)1024)
#define MIB (KIB * KIB)
#define LENGTH(array) (sizeof(array) / sizeof(array)[0])

/* The world team as a ring. */
static int me, npes, next, previous;
static bool small;
/* Names the case in hand, for checks that many cases share. */
static const char *subject = "";

static inline void check_at(const char *file, int line, const char *text, bool holds) {
    if (holds) return;
    fprintf(stderr, "%s:%d: PE %d: %s: failed: %s\n", file, line, me, subject, text);
    shmem_global_exit(1);
}

static inline void check_equal_at(const char *file, int line, const char *text, long double want,
                                  long double got) {
    if (want == got) return;
    fprintf(stderr, "%s:%d: PE %d: %s: %s: expected %.21Lg, got %.21Lg\n", file, line, me, subject,
            text, want, got);
    shmem_global_exit(1);
}

#define CHECK(condition) check_at(__FILE__, __LINE__, #condition, (condition))
#define CHECK_EQUAL(want, got) check_equal_at(__FILE__, __LINE__, #got, (want), (got))

/* Call once the library is up. */
static inline void learn_job(void) {
    const char *setting = getenv("CONFORMANCE_SMALL");
    small = setting != NULL && strcmp(setting, "1") == 0;
    me = shmem_my_pe();
    npes = shmem_n_pes();
    next = (me + 1) % npes;
    previous = (me + npes - 1) % npes;
}

static inline void begin(void) {
    shmem_init();
    learn_job();
}

static inline void begin_with_threads(void) {
    int provided;
    CHECK_EQUAL(0, shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided));
    learn_job();
    CHECK_EQUAL(SHMEM_THREAD_MULTIPLE, provided);
}

static inline int passed(void) {
    puts("passed");
    return 0;
}

static inline int finish(void) {
    shmem_finalize();
    return passed();
}

static inline int rounds(int usual) { return small ? usual / 20 + 2 : usual; }

static inline void nap_ms(long ms) {
    struct timespec length = {ms / 1000, ms % 1000 * 1000000};
    nanosleep(&length, NULL);
}

static inline void *zeroed_block(size_t count, size_t size) {
    void *block = shmem_calloc(count, size);
    CHECK(block != NULL);
    return block;
}

#define NEW(type, count) ((type *)zeroed_block((count), sizeof(type)))

/* SHMEM_TEAM_INVALID on the PEs that are left out. */
static inline shmem_team_t split(shmem_team_t parent, int start, int stride, int size) {
    shmem_team_t team;
    CHECK_EQUAL(0, shmem_team_split_strided(parent, start, stride, size, NULL, 0, &team));
    return team;
}

/* A value that fills all 64 bits, so that a call of the wrong width or sign changes it. */
static inline int64_t wide(uint64_t a, uint64_t b) {
    uint64_t mixed = (a * 1000003 + b + 1) * 0x9e3779b97f4a7c15u;
    return (int64_t)((mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9u);
}

#endif
