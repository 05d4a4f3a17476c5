/* Preloaded, it shows a process a machine that support/machines.py has written to the folder $MACHINE.
 *
 * Files in sysfs about CPUs, domains and devices are read from there. A binding is only noted there, under the
 * process's id, so it lasts across exec and holds for children. The process really stays where it is.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

/* UCX and the C library size things by the CPUs that really exist, so they keep the real machine. */
static bool is_simulated_for(const void *caller) {
    Dl_info object;
    return !dladdr(caller, &object) || !strstr(object.dli_fname, "/libuc");
}

/* Rust opens files by this name, and C by others. */
int open64(const char *path, int flags, ...) {
    static const char *const folders[] = {"/sys/devices/system/cpu/", "/sys/devices/system/node/", "/sys/bus/pci/",
                                          "/sys/class/"};
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    char moved[PATH_MAX];
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        if (strncmp(path, folders[i], strlen(folders[i])) == 0 && is_simulated_for(__builtin_return_address(0))) {
            snprintf(moved, sizeof moved, "%s%s", getenv("MACHINE"), path);
            return open(moved, flags, mode);
        }
    return open(path, flags, mode);
}

static int open_binding(pid_t pid, int flags) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/bindings/%d", getenv("MACHINE"), pid);
    return open(path, flags | O_CLOEXEC, 0644);
}

/* 0 above the first process. */
static pid_t parent_of(pid_t pid) {
    char path[32], text[512] = "";
    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool has_text = read(fd, text, sizeof text - 1) > 0;
    close(fd);
    return has_text ? atoi(strrchr(text, ')') + 4) : 0;
}

int sched_setaffinity(pid_t pid, size_t size, const cpu_set_t *set) {
    int fd = open_binding(pid ? pid : getpid(), O_WRONLY | O_CREAT | O_TRUNC);
    if (write(fd, set, size) != (ssize_t)size) abort();
    return close(fd);
}

int sched_getaffinity(pid_t pid, size_t size, cpu_set_t *set) {
    if (!is_simulated_for(__builtin_return_address(0))) return REAL(sched_getaffinity)(pid, size, set);
    int fd;
    /* The binding of process 0 has every CPU. */
    for (pid = pid ? pid : getpid(); (fd = open_binding(pid, O_RDONLY)) < 0; pid = parent_of(pid))
        if (pid == 0) abort();
    memset(set, 0, size);
    if (read(fd, set, size) <= 0) abort();
    return close(fd);
}

/* With MACHINE_CPUS="0 64 1,2", each PE of oshrun starts bound to its entry. */
__attribute__((constructor)) static void bind_pe(void) {
    char *entry = getenv("MACHINE_CPUS"), *pe = getenv("OSHRUN_PE");
    if (!entry || !pe) return;
    for (int skipped = 0; skipped < atoi(pe); skipped++) entry = strchr(entry, ' ') + 1;
    cpu_set_t set;
    CPU_ZERO(&set);
    do {
        long cpu = strtol(entry, &entry, 10);
        CPU_SET(cpu, &set);
    } while (*entry++ == ',');
    sched_setaffinity(0, sizeof set, &set);
}
