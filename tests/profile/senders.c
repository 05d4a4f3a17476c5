/* PE 3 is slow in the region "mesh", and the others wait for what it then writes. The argument says how.
 * Every PE also works in "solve", which is longer in all but delays nobody. */
#define _POSIX_C_SOURCE 200809L
#include <shmemx.h>
#include <string.h>
#include <time.h>

enum { SLOW = 3, STEPS = 5 };

static const char *way;
static int me;
static uint64_t count;
static long flags[4], message[64], flood;
static shmem_ctx_t context;

static int is(const char *name) { return strcmp(way, name) == 0; }

static void work(const char *region, long milliseconds) {
    shmemx_region_begin(region);
    nanosleep(&(struct timespec){0, milliseconds * 1000000}, NULL);
    shmemx_region_end(region);
}

static void send(long step, int pe) {
    long copy[64] = {[63] = step};
    if (is("signal")) shmem_putmem_signal(message, copy, 8, &count, step, SHMEM_SIGNAL_SET, pe);
    if (is("counter")) shmem_signal_add(&count, 1, pe);
    if (is("last_word")) shmem_long_put(message, copy, 64, pe);
    if (is("context")) shmem_ctx_long_atomic_set(context, &flags[me], step, pe), shmem_ctx_quiet(context);
    if (is("all") || is("any") || is("chain")) shmem_long_p(&flags[me], step, pe);
    /* The site's notes have run out by its last write. */
    for (int i = 0; is("flood") && i < 2000; i++) shmem_long_atomic_inc(&flood, pe);
}

static void receive(long step, int from) {
    if (is("signal") || is("counter")) shmem_signal_wait_until(&count, SHMEM_CMP_GE, is("counter") ? 3 * step : step);
    if (is("last_word")) shmem_long_wait_until(&message[63], SHMEM_CMP_GE, step);
    if (is("context") || is("chain")) shmem_long_wait_until(&flags[from], SHMEM_CMP_GE, step);
    if (is("all")) shmem_long_wait_until_all(flags + 1, 3, NULL, SHMEM_CMP_GE, step);
    if (is("any")) shmem_long_wait_until_any(flags, 4, NULL, SHMEM_CMP_GE, step);
    if (is("flood")) shmem_long_wait_until(&flood, SHMEM_CMP_GT, 2000 * (step - 1));
}

int main(int argc, char **argv) {
    shmem_init();
    shmem_ctx_create(0, &context);
    me = shmem_my_pe(), way = argv[argc - 1];
    for (long step = 1; step <= STEPS; step++) {
        work("solve", 50);
        if (me == SLOW) work("mesh", 40);
        /* A brief wait for one PE must not hide the waiter's own work from the next, for the slow one. */
        if (me == 1 && is("all")) nanosleep(&(struct timespec){0, 3000000}, NULL);
        if (is("chain")) {
            if (me != SLOW) receive(step, me + 1);
            if (me != 0) send(step, me - 1);
        } else if (me == 0) {
            receive(step, SLOW);
        } else if (me == SLOW || is("counter") || is("all")) {
            send(step, 0);
        }
        shmem_barrier_all();
    }
    shmem_finalize();
    return 0;
}
