/* Preloaded, it shows HIDDEN_FD as PMI_FD to Slurm's libpmi2 alone. So a PE must use that library, not PMI-1. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>

char *getenv(const char *name) {
    char *(*real)(const char *) = (char *(*)(const char *))dlsym(RTLD_NEXT, "getenv");
    Dl_info caller;
    int is_asked = !strcmp(name, "PMI_FD") && dladdr(__builtin_return_address(0), &caller) &&
                   strstr(caller.dli_fname, "libpmi2");
    return real(is_asked ? "HIDDEN_FD" : name);
}
