/* Programs of several cases, of which the first argument names one. */
#ifndef THREAD_CASES_H
#define THREAD_CASES_H

#include "../support/check.h"

#include <pthread.h>
#include <unistd.h>

struct named_case {
    const char *name;
    void (*run)(void);
};
#define CASE(name) {#name, name}

static inline void run_case(const struct named_case *cases, size_t count, const char *name) {
    subject = name;
    for (size_t i = 0; i < count; i++)
        if (strcmp(cases[i].name, name) == 0) {
            cases[i].run();
            return;
        }
    CHECK(!"the case is known");
}

/* Each thread gets its number. */
static inline void in_threads(long count, void *(*work)(void *)) {
    pthread_t threads[count];
    for (long t = 0; t < count; t++) CHECK_EQUAL(0, pthread_create(&threads[t], NULL, work, (void *)t));
    for (long t = 0; t < count; t++) pthread_join(threads[t], NULL);
}

#endif
