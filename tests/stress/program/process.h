/* Steps that move no data: regions, pauses, forks and early ends. */
#include "collectives.h"
#include <sys/wait.h>
#include <unistd.h>

/* test_random_programs.py expects it. */
enum { EARLY_STATUS = 7 };

static void end_region(void) { shmemx_region_end(lane->regions[--lane->open_regions]); }

static void begin_or_end_region(void) {
    static const char *const names[] = {"pack", "solve", "exchange"};
    if (lane->open_regions == MAX_REGIONS || (lane->open_regions > 0 && one_in(2))) return end_region();
    const char *name = lane->regions[lane->open_regions++] = names[below(LENGTH(names))];
    if (one_in(2)) shmemx_region_begin(name);
    else shmemx_region_begin_collective(name, one_in(2) ? lane->everyone.handle : lane->reversed.handle);
}

/* Lets the others run ahead, and aim at a PE that is outside the library. */
static void lag(void) {
    if ((int)below(npes) == me) nap_ms(2);
}

/* The child finds a static slot as it was, and its stores stay its own. A driver's exit handlers need its threads. */
static void fork_a_child(void) {
    int pe = below(npes), index = below(STATIC_SLOTS), status;
    bool runs_handlers = one_in(2) && lane_count == 1 && !allowed[DEVICE];
    struct slot *slot = &lane->slots[pe][index];
    claim(slot, pe, NOBODY);
    if (pe != me) return;
    pid_t child = fork();
    if (child == 0) {
        status = memcmp(slot->bytes, lane->arrays[index], slot_size(index)) != 0;
        explicit_bzero(lane->arrays[index], slot_size(index));
        (runs_handlers ? exit : _exit)(status);
    }
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    expect_word(0, status);
    expect_slot(slot);
}

static int thread_level(void) { return lane_count > 1 ? SHMEM_THREAD_MULTIPLE : SHMEM_THREAD_SINGLE; }

/* As a library inside the program would. Only the outermost finalize ends the job. */
static void init_and_finalize_again(void) {
    int provided;
    if (lane_count > 1) return;
    CHECK_EQUAL(0, shmem_init_thread(thread_level(), &provided));
    shmem_finalize();
}

/* One PE ends the job, with whatever is in flight. */
static void end_early(void) {
    if ((int)below(npes) != me) return;
    bool is_global = may_use(GLOBAL_EXIT) || !may_use(EXIT);
    print_used_features();
    (is_global ? shmem_global_exit : exit)(EARLY_STATUS);
}
