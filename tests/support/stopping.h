/* Stopping another PE of this machine. */
#include "check.h"
#include <signal.h>
#include <unistd.h>

static inline void await_stop(long pid) {
    char path[64], state = 0;
    snprintf(path, sizeof path, "/proc/%ld/stat", pid);
    for (; state != 'T'; nap_ms(1)) {
        FILE *file = fopen(path, "r");
        CHECK(file != NULL && fscanf(file, "%*d (%*[^)]) %c", &state) == 1);
        fclose(file);
    }
}

static inline void stop(long pid) {
    CHECK_EQUAL(0, kill(pid, SIGSTOP));
    await_stop(pid);
}
