/* Copies in the caller's own memory. */
#include "shared.h"
#include <string.h>

ENTRY(void, ARMCI_Copy, void *src, void *dst, int n) {
    if (n < 0 || (n > 0 && (!src || !dst))) FAIL(CALL, "n is %d, or a buffer is NULL; pass two buffers and a size", n);
    if (n > 0) memmove(dst, src, (size_t)n);
}

/* Gives the end of what it has packed or unpacked. */
static char *copy_rows(char *rows, int level, const int *stride, const int *count, char *packed, bool packs) {
    if (level == 0) {
        memcpy(packs ? packed : rows, packs ? rows : packed, (size_t)count[0]);
        return packed + count[0];
    }
    for (ptrdiff_t i = 0; i < count[level]; i++)
        packed = copy_rows(rows + i * stride[level - 1], level - 1, stride, count, packed, packs);
    return packed;
}

static void copy(const char *call, void *ptr, int levels, const int *stride_arr, const int *count, char *buf,
                 bool packs) {
    if (levels < 0 || levels > ARMCI_MAX_STRIDE_LEVEL)
        FAIL(call, "stride_levels is %d; use 0 to %d", levels, ARMCI_MAX_STRIDE_LEVEL);
    REQUIRE_POINTER(call, count);
    for (int level = 0; level <= levels; level++) {
        if (count[level] == 0) return;
        if (count[level] < 0) FAIL(call, "count[%d] is %d; use 0 or more", level, count[level]);
    }
    if (levels > 0) REQUIRE_POINTER(call, stride_arr);
    REQUIRE_POINTER(call, ptr);
    REQUIRE_POINTER(call, buf);
    copy_rows(ptr, levels, stride_arr, count, buf, packs);
}

void armci_write_strided(void *ptr, int stride_levels, int stride_arr[], int count[], char *buf) {
    copy(__func__, ptr, stride_levels, stride_arr, count, buf, true);
}

void armci_read_strided(void *ptr, int stride_levels, int stride_arr[], int count[], char *buf) {
    copy(__func__, ptr, stride_levels, stride_arr, count, buf, false);
}
