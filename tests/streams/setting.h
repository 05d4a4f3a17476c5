/* Where a test's memory and stream are. The tests of tests/gpu/ put their own version in its place. */
#ifndef SETTING_H
#define SETTING_H

#include "../support/pattern.h"
#include <shmemx.h>

static inline void begin_in_setting(void) { begin(); }
/* Zeroed symmetric memory, and zeroed memory of this PE's own. */
static inline void *symmetric(size_t bytes) { return NEW(char, bytes); }
static inline void *private(size_t bytes) { return calloc(1, bytes); }
/* Copies between this PE's buffers, wherever they are, without the library. */
static inline void copy(void *to, const void *from, size_t bytes) { memcpy(to, from, bytes); }

static inline shmemx_stream_t new_stream(void) {
    shmemx_stream_t stream;
    shmemx_stream_create(SHMEMX_STREAM_HOST, &stream);
    return stream;
}

#endif
