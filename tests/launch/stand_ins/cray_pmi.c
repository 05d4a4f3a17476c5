/* Stands in for Cray's libpmi2.so.0, with its store in STAND_IN_STORE, or else in PALS_SPOOL_DIR.
 *
 * It is as strict as pmi2.h allows, and has the limits that users of Cray's library report: no ; or = in a
 * value, a complaint about a missing key, and a store of few entries unless PMI_MAX_KVS_ENTRIES was set when
 * the library was loaded.
 */
#include <fcntl.h>
#include <glob.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FAIL = -1, MAX_KEY = 64, MAX_VALUE = 1024 };
static int rank, size, fences, is_initialized, is_finalized;
static size_t most_entries = 1;

__attribute__((constructor)) static void size_the_store(void) {
    if (getenv("PMI_MAX_KVS_ENTRIES")) most_entries = strtoul(getenv("PMI_MAX_KVS_ENTRIES"), NULL, 10);
}

static const char *in_spool(const char *format, ...) {
    static char path[4096];
    int used = snprintf(path, sizeof path, "%s/", getenv(getenv("STAND_IN_STORE") ? "STAND_IN_STORE" : "PALS_SPOOL_DIR"));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path + used, sizeof path - (size_t)used, format, arguments);
    va_end(arguments);
    return path;
}

static int create(const char *path, const char *text) {
    FILE *file = fopen(path, "wx");
    return file && fputs(text, file) >= 0 && fclose(file) == 0 ? 0 : FAIL;
}

static size_t count(const char *pattern) {
    glob_t found;
    size_t matches = glob(pattern, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return matches;
}

int PMI_CRAY_Get_app_size(int *answer) { return *answer = size, 0; }
int PMI_Get_size(int *answer) { return *answer = size, is_initialized ? 0 : FAIL; }
int PMI_Get_rank(int *answer) { return *answer = rank, is_initialized ? 0 : FAIL; }
int PMI2_Initialized(void) { return is_initialized; }

int PMI2_Init(int *spawned, int *job_size, int *job_rank, int *appnum) {
    FILE *info = fopen(getenv("PALS_APINFO"), "r");
    if (is_initialized || is_finalized || !info) return FAIL;
    /* Slurm writes the real format, which this does not read. */
    if (getenv("SLURM_STEP_NUM_TASKS")) size = atoi(getenv("SLURM_STEP_NUM_TASKS"));
    else if (fscanf(info, "%d", &size) != 1) return FAIL;
    fclose(info);
    *job_rank = rank = atoi(getenv("PALS_RANKID"));
    *job_size = size, *spawned = *appnum = 0, is_initialized = 1;
    create(in_spool("init-%d", rank), "");
    while (count(in_spool("init-*")) < (size_t)size) usleep(1000);
    return 0;
}

#ifdef STARTS_AT_ONCE
/* As when Cray's MPI has started the library before shmem_init. */
__attribute__((constructor)) static void start(void) {
    int ignored;
    if (PMI2_Init(&ignored, &ignored, &ignored, &ignored) != 0) abort();
}
#endif

int PMI2_Finalize(void) {
    if (!is_initialized) abort();
    is_initialized = 0, is_finalized = 1;
    return create(in_spool("finalize-%d", rank), "");
}

int PMI2_Abort(int flag, const char *message) {
    fprintf(stderr, "PMI2_Abort: %s\n", message);
    _exit(flag);
}

int PMI2_KVS_Put(const char *key, const char *value) {
    if (!is_initialized || strlen(key) >= MAX_KEY || strlen(value) >= MAX_VALUE || strpbrk(value, ";=")) return FAIL;
    if (count(in_spool("key-*")) >= most_entries) return FAIL;
    return create(in_spool("key-%d-%s", fences, key), value);
}

int PMI2_KVS_Fence(void) {
    if (!is_initialized) return FAIL;
    create(in_spool("fence-%d-%d", fences, rank), "");
    while (count(in_spool("fence-%d-*", fences)) < (size_t)size) usleep(1000);
    return fences++, 0;
}

int PMI2_KVS_Get(const char *job, int source, const char *key, char *value, int room, int *length) {
    (void)job, (void)source;
    for (int fence = 0; is_initialized && fence < fences; fence++) {
        FILE *file = fopen(in_spool("key-%d-%s", fence, key), "r");
        if (!file) continue;
        int is_read = room >= MAX_VALUE && fgets(value, room, file);
        fclose(file);
        /* Libraries differ in whether this counts the NUL. */
        return is_read ? (*length = (int)strlen(value) + 1, 0) : FAIL;
    }
    fprintf(stderr, "_pmi2_kvs_get: key %s not found\n", key);
    return FAIL;
}
