/* For programs that print how long something took. */
#include <stdlib.h>
#include <time.h>

static inline long now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static inline int compare(const void *a, const void *b) { return *(const long *)a - *(const long *)b; }

static inline long median(long *values, size_t count) {
    qsort(values, count, sizeof *values, compare);
    return values[count / 2];
}
