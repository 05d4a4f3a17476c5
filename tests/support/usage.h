/* What this process uses, by /proc and by shim.c. */
#ifndef USAGE_H
#define USAGE_H

#include "check.h"
#include <dirent.h>
#include <dlfcn.h>

/* One of the counts that shim.c keeps. */
static inline long ucx_count(const char *name) {
    long (*count)(const char *) = dlsym(dlopen(getenv("SHMEM_UCX_LIBRARY"), RTLD_NOW | RTLD_NOLOAD), "shim_count");
    CHECK(count != NULL);
    return count(name);
}

/* A number from /proc/self/status, such as "VmHWM:" in KiB. */
static inline long status_field(const char *name) {
    char line[256];
    long value = -1;
    FILE *status = fopen("/proc/self/status", "r");
    CHECK(status != NULL);
    while (fgets(line, sizeof line, status))
        if (strncmp(line, name, strlen(name)) == 0) value = atol(line + strlen(name));
    fclose(status);
    CHECK(value >= 0);
    return value;
}

static inline int open_descriptors(void) {
    int count = 0;
    DIR *folder = opendir("/proc/self/fd");
    CHECK(folder != NULL);
    while (readdir(folder)) count++;
    closedir(folder);
    return count - 3; /* ".", ".." and the listing's own */
}

#endif
