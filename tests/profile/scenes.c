/* Small programs for the profiler's tests. The first argument names one. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <shmem.h>
#include <shmemx.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define REGION(name, ...) (shmemx_region_begin(name), __VA_ARGS__, shmemx_region_end(name))

static int me, npes, next;
static long words[1024], gathered[1024], flag;
static uint64_t signal_word;
static char **arguments;

static void nap(long milliseconds) { nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000}, NULL); }

static void require(int holds) {
    if (!holds) shmem_global_exit(3);
}

static void counts(void) {
    static double real;
    static long double wide;
    shmemx_region_begin("outer");
    for (int i = 0; i < 5000; i++) shmem_long_p(words, i, next); /* site: p */
    shmemx_region_begin("inner");
    for (size_t size = 8; size <= 4096; size *= 8) shmem_getmem(gathered, words + 256, size, next); /* site: get */
    for (int pe = 0; pe < npes; pe++) shmem_long_atomic_fetch_add(&flag, 1, pe);                    /* site: add */
    shmemx_region_end("inner");
    shmem_putmem_signal(words + 1, gathered, 24, &signal_word, 1, SHMEM_SIGNAL_SET, next);
    shmemx_region_end("outer");
    shmem_double_p(&real, 2.5, next);
    shmem_longdouble_p(&wide, 3.5L, next); /* site: wide */
    shmem_barrier_all();
    require(real == 2.5 && wide == 3.5L && flag == npes);
    shmem_long_alltoall(SHMEM_TEAM_WORLD, gathered, words, 10); /* site: alltoall */
    shmem_long_broadcast(SHMEM_TEAM_WORLD, gathered + 512, words, 100, 1);
}

/* A long wait hides among calls that are too short to be timed each. */
static void rare_wait(void) {
    for (int i = 0; i <= 20000; i++) {
        if (i == 15000 && me == 1) nap(300), shmem_long_atomic_set(&flag, 1, 0);
        if (me == 0) shmem_long_wait_until(&flag, SHMEM_CMP_GE, i >= 15000);
    }
}

/* The PEs pause at different times, across a collective. */
static void pauses(void) {
    shmemx_region_begin("whole");
    shmem_long_p(words, 1, next);
    shmem_pcontrol(0);
    REGION("hidden", shmem_long_p(words + 1, 1, next), nap(400));
    if (me == 0) shmem_pcontrol(1);
    shmem_barrier_all();
    shmem_pcontrol(2);
    shmem_long_p(words + 2, 1, next);
    shmemx_region_end("whole");
}

static void names(void) {
    for (char **name = arguments; *name; name++) REGION(*name, nap(me == 1 && name == arguments ? 1000 : 0), shmem_barrier_all());
}

/* PE 1 is late in a region that the others never enter, and then PE 2 in one that they share. */
static void edges(void) {
    shmemx_region_begin_collective("step", SHMEM_TEAM_WORLD);
    if (me == 1) REGION("output", nap(400));
    shmemx_region_end("step");
    REGION("input", nap(me == 2 ? 300 : 0));
    shmem_long_broadcast(SHMEM_TEAM_WORLD, gathered, words, 1, 2);
}

static void first_use(void) {
    static long sync[SHMEM_BARRIER_SYNC_SIZE];
    REGION("input", nap(me == 1 ? 300 : 0));
    shmem_barrier(0, 0, npes, sync);
}

/* Only the odd PEs meet; PE 0 goes on only when they have. */
static void team(void) {
    shmem_team_t odd;
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 1, 2, npes / 2, NULL, 0, &odd);
    if (odd != SHMEM_TEAM_INVALID) {
        shmemx_region_begin_collective("odd", odd);
        nap(me == 3 ? 300 : 0);
        shmemx_region_end("odd");
        words[0] = me;
        shmem_long_sum_reduce(odd, gathered, words, 1);
        require(gathered[0] == npes / 2 * (npes / 2));
        if (me == 1) shmem_long_atomic_set(&flag, 1, 0);
        shmem_team_destroy(odd);
    }
    if (me == 0) shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
}

/* PE 1 comes to each meeting only after PE 0 has left it. */
static void runs_ahead(void) {
    long turns = atol(arguments[0]);
    for (long turn = 1; turn <= turns; turn++) {
        if (me == 1) shmem_long_wait_until(&flag, SHMEM_CMP_GE, turn);
        words[turn] = me == 0 ? turn : 0;
        shmem_long_broadcast(SHMEM_TEAM_WORLD, gathered + turn, words + turn, 1, 0);
        require(gathered[turn] == turn);
        if (me == 0) shmem_long_atomic_set(&flag, turn, 1);
    }
    shmem_barrier_all();
}

static void kernel(void *milliseconds) { nap((long)milliseconds); }

/* The stream's wait is satisfied only after the barrier. */
static void stream(void) {
    shmemx_stream_t queue;
    shmemx_stream_create(SHMEMX_STREAM_HOST, &queue);
    shmemx_region_begin_collective("launch", SHMEM_TEAM_WORLD);
    shmemx_call_on_stream(kernel, (void *)(me == 1 ? 300L : 0), queue);
    shmemx_putmem_on_stream(gathered, words, 64, next, queue);
    shmemx_signal_wait_until_on_stream(&signal_word, SHMEM_CMP_EQ, 1, queue);
    shmemx_region_end("launch");
    shmem_barrier_all();
    shmem_signal_set(&signal_word, 1, next);
    shmemx_stream_synchronize(queue);
    shmemx_stream_destroy(queue);
}

/* The PEs differ in their turns of the loop, so a meeting inside it could not pair up. */
static void openmp(void) {
    shmemx_region_begin("solve");
#pragma omp parallel for num_threads(3) schedule(static, 1)
    for (int i = 0; i < 3 + 3 * me; i++) {
        shmemx_region_begin_collective("fft", SHMEM_TEAM_WORLD);
        nap(me == 0 && i == 2 ? 450 : 0);
        shmemx_region_end("fft");
        shmem_long_atomic_inc(&flag, next);
    }
    shmemx_region_end("solve");
}

static void *brief_thread(void *unused) {
    REGION("task", shmem_long_atomic_inc(&flag, next));
    shmemx_region_begin("left open");
    return unused;
}

static void many_threads(void) {
    for (int i = 0; i < 200; i++) {
        pthread_t thread;
        require(pthread_create(&thread, NULL, brief_thread, NULL) == 0 && pthread_join(thread, NULL) == 0);
    }
}

static void many_regions(void) {
    for (int i = 0; i < 4000; i++) {
        char name[20];
        snprintf(name, sizeof name, "step %d", i);
        REGION(name, shmem_quiet());
    }
}

static void cramped(void) {
    require(setrlimit(RLIMIT_FSIZE, &(struct rlimit){200000, 200000}) == 0);
    many_regions();
}

static void crash(void) {
    shmemx_region_begin("doomed");
    for (int i = 0; i < 1000; i++) shmem_long_p(words, i, next);
    shmem_barrier_all();
    if (me == 1) nap(500), raise(atoi(arguments[0]));
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1); /* site: stuck */
}

static void restart(void) {
    for (int life = 0; life < 2; life++) {
        REGION("life", shmem_long_broadcast(SHMEM_TEAM_WORLD, gathered, words, 1, 0));
        if (fork() == 0) exit(0);
        wait(NULL);
        shmem_finalize();
        shmem_init();
    }
}

static void wrong_end(void) { shmemx_region_begin("a"), shmemx_region_end("b"); }
static void spare_end(void) { shmemx_region_end("a"); }
static void no_name(void) { shmemx_region_begin(NULL); }
static void empty_name(void) { shmemx_region_begin(""); }
static void no_team(void) { shmemx_region_begin_collective("a", SHMEM_TEAM_INVALID); }

static void never_ends(void) {
    for (int i = 0; i < 1000; i++) shmemx_region_begin("a");
}

#define SCENE(name) {#name, name}
static const struct {
    const char *name;
    void (*play)(void);
} SCENES[] = {
    SCENE(counts),    SCENE(rare_wait),    SCENE(pauses),       SCENE(names),      SCENE(edges),
    SCENE(team),      SCENE(runs_ahead),   SCENE(stream),       SCENE(openmp),     SCENE(many_threads),
    SCENE(crash),     SCENE(many_regions), SCENE(restart),      SCENE(wrong_end),  SCENE(spare_end),
    SCENE(no_name),   SCENE(empty_name),   SCENE(no_team),      SCENE(never_ends), SCENE(cramped),
    SCENE(first_use),
};

int main(int argc, char **argv) {
    int provided;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    me = shmem_my_pe(), npes = shmem_n_pes(), next = (me + 1) % npes, arguments = argv + 2;
    for (size_t i = 0; argc > 1 && i < sizeof SCENES / sizeof *SCENES; i++)
        if (!strcmp(argv[1], SCENES[i].name)) {
            SCENES[i].play();
            shmem_finalize();
            return 0;
        }
    return 2;
}
