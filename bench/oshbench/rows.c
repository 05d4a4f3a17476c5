/* The operations that are timed, and the checks of their results. */
#include "oshbench.h"

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define WORD sizeof(long)
/* Threads work a page apart. */
enum { THREAD_WORDS = 512, STRIDE = 2 };

static int me, npes, peer;
/* Collectives take turns between two destinations, since a PE may run ahead by one call. */
static long *source, *dests[2];

#if TEAMS
#define ON_ALL(team_call, set_call, ...) team_call(SHMEM_TEAM_WORLD, __VA_ARGS__)
#else
static long psync[2][SHMEM_SYNC_SIZE], *pwrk[2];
#define ON_ALL(team_call, set_call, ...) set_call(__VA_ARGS__, 0, 0, npes, psync[turn])
#endif

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static long pattern(int pe, size_t index) { return (pe + 1) * 1000003L + (long)index; }

static bool has_pattern(const long *words, size_t stride, int pe, size_t first, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (words[i * stride] != pattern(pe, first + i * stride)) return false;
    return true;
}

size_t prepare_buffers(size_t largest, int chosen_peer) {
    me = shmem_my_pe(), npes = shmem_n_pes(), peer = chosen_peer;
    size_t words = (largest / WORD + THREAD_WORDS - 1) / THREAD_WORDS * THREAD_WORDS;
    if (words < MOST_THREADS * THREAD_WORDS) words = MOST_THREADS * THREAD_WORDS;
    size_t work = TEAMS ? 0 : words / 2 + 1 + SHMEM_REDUCE_MIN_WRKDATA_SIZE;
    size_t bytes = (3 * words + 2 * work) * WORD;
    if (!(source = shmem_align(4096, bytes))) return bytes;
    for (size_t i = 0; i < words; i++) source[i] = pattern(me, i);
    for (size_t turn = 0; turn < 2; turn++) {
        dests[turn] = source + (1 + turn) * words;
#if !TEAMS
        pwrk[turn] = source + 3 * words + turn * work;
        for (int i = 0; i < SHMEM_SYNC_SIZE; i++) psync[turn][i] = SHMEM_SYNC_VALUE;
#endif
    }
    shmem_barrier_all();
    return 0;
}

static size_t words_of(const struct point *point) { return point->bytes / WORD; }
static size_t block_of(const struct point *point) { return words_of(point) / (size_t)npes; }

void clear_destinations(const struct point *point) {
    /* A strided row spreads its bytes out, but never past the buffer. */
    size_t words = STRIDE * words_of(point) + (size_t)point->threads * THREAD_WORDS;
    size_t room = (size_t)(dests[1] - dests[0]);
    for (int turn = 0; turn < 2; turn++) memset(dests[turn], 0, (words < room ? words : room) * WORD);
}

static size_t whole_words(size_t size) { return size / WORD * WORD; }
static size_t whole_blocks(size_t size) { return whole_words(size / (size_t)npes) * (size_t)npes; }
static size_t strided_blocks(size_t size) { return whole_blocks(size / STRIDE); }

/* ---- PE 0 and its peer. The others wait in a barrier. ---- */

static double put(const struct point *point, long rounds) {
    double start = now();
    for (long i = 0; me == 0 && i < rounds; i++) {
        shmem_putmem(dests[0], source, point->bytes, peer);
        shmem_quiet();
    }
    return now() - start;
}

static bool put_is_right(const struct point *point, long rounds) {
    (void)rounds;
    return me != peer || has_pattern(dests[0], 1, 0, 0, words_of(point));
}

static double get(const struct point *point, long rounds) {
    double start = now();
    for (long i = 0; me == 0 && i < rounds; i++) shmem_getmem(dests[0], source, point->bytes, peer);
    return now() - start;
}

static bool get_is_right(const struct point *point, long rounds) {
    (void)rounds;
    return me != 0 || has_pattern(dests[0], 1, peer, 0, words_of(point));
}

/* ---- Round trips between PE 0 and a peer that need not be inside the library. ---- */

/* Some libraries receive only inside their calls, so a spin gives up after this many seconds, and waits. */
static const double LONGEST_SPIN = 0.01;
static const double HEAD_START = 100e-6;

enum habit { WAIT_UNTIL, SPIN_ON_LOAD, SPIN_ON_QUIET };

static void await_count(enum habit habit, long count) {
    double end = habit == WAIT_UNTIL ? 0 : now() + LONGEST_SPIN;
    for (unsigned spins = 1; end && (spins % 256 || now() < end); spins++) {
        if (__atomic_load_n(dests[0], __ATOMIC_ACQUIRE) >= count) return;
        if (habit == SPIN_ON_QUIET) shmem_quiet();
    }
    shmem_long_wait_until(dests[0], SHMEM_CMP_GE, count);
}

static double ping_pong(enum habit habit, long rounds) {
    double start = now();
    for (long i = 1; (me == 0 || me == peer) && i <= rounds; i++) {
        if (me == 0) shmem_long_p(dests[0], i, peer);
        await_count(habit, i);
        if (me != 0) shmem_long_p(dests[0], i, 0);
    }
    return now() - start;
}

static double wait_until(const struct point *point, long rounds) { return (void)point, ping_pong(WAIT_UNTIL, rounds); }
static double spin_on_load(const struct point *point, long rounds) { return (void)point, ping_pong(SPIN_ON_LOAD, rounds); }
static double spin_on_quiet(const struct point *point, long rounds) { return (void)point, ping_pong(SPIN_ON_QUIET, rounds); }

/* Only the fetch is timed. The peer has left the barrier by then, and stays out of the library until it has come. */
static double fetch_from_busy(const struct point *point, long rounds) {
    (void)point;
    double seconds = 0;
    for (long i = 1; i <= rounds; i++) {
        shmem_barrier_all();
        if (me == 0) {
            double start = now();
            for (double end = start + HEAD_START; start < end;) start = now();
            shmem_long_atomic_fetch_inc(dests[0], peer);
            seconds += now() - start;
        } else if (me == peer) {
            await_count(SPIN_ON_LOAD, i);
        }
    }
    return seconds;
}

static bool peer_has_count(const struct point *point, long rounds) { return (void)point, me != peer || *dests[0] == rounds; }

/* ---- Collectives over all PEs. ---- */

/* Defines a row's `run` from a statement, which may use `point` and `turn`. */
#define COLLECTIVE(name, ...)                                      \
    static double name(const struct point *point, long rounds) {   \
        double start = now();                                      \
        for (long i = 0; i < rounds; i++) {                        \
            int turn = (int)(i % 2);                               \
            (void)point, (void)turn;                               \
            __VA_ARGS__;                                           \
        }                                                          \
        return now() - start;                                      \
    }

COLLECTIVE(barrier, shmem_barrier_all())
/* The root does not wait for the others, so without the barrier it could time only its own part. */
COLLECTIVE(broadcast, ON_ALL(shmem_long_broadcast, shmem_broadcast64, dests[turn], source, words_of(point), 0);
           shmem_barrier_all())
COLLECTIVE(collect, ON_ALL(shmem_long_collect, shmem_collect64, dests[turn], source, block_of(point)))
COLLECTIVE(fcollect, ON_ALL(shmem_long_fcollect, shmem_fcollect64, dests[turn], source, block_of(point)))
COLLECTIVE(alltoall, ON_ALL(shmem_long_alltoall, shmem_alltoall64, dests[turn], source, block_of(point)))
COLLECTIVE(alltoalls,
           ON_ALL(shmem_long_alltoalls, shmem_alltoalls64, dests[turn], source, STRIDE, STRIDE, block_of(point)))
#if TEAMS
COLLECTIVE(reduce, shmem_long_sum_reduce(SHMEM_TEAM_WORLD, dests[turn], source, words_of(point)))
#else
COLLECTIVE(reduce, shmem_long_sum_to_all(dests[turn], source, (int)words_of(point), 0, 0, npes, pwrk[turn], psync[turn]))
#endif

static const long *last_dest(long rounds) { return dests[(rounds - 1) % 2]; }

static bool broadcast_is_right(const struct point *point, long rounds) {
    return me == 0 || has_pattern(last_dest(rounds), 1, 0, 0, words_of(point));
}

/* Whether each PE's block came from the word `first` of its source. */
static bool has_blocks(const struct point *point, long rounds, size_t stride, size_t first) {
    size_t block = block_of(point);
    for (int pe = 0; pe < npes; pe++)
        if (!has_pattern(last_dest(rounds) + (size_t)pe * block * stride, stride, pe, first, block)) return false;
    return true;
}

static bool collect_is_right(const struct point *point, long rounds) { return has_blocks(point, rounds, 1, 0); }

static bool alltoall_is_right(const struct point *point, long rounds) {
    return has_blocks(point, rounds, 1, (size_t)me * block_of(point));
}

static bool alltoalls_is_right(const struct point *point, long rounds) {
    return has_blocks(point, rounds, STRIDE, (size_t)me * block_of(point) * STRIDE);
}

static bool has_sums(const struct point *point, long rounds, int pes) {
    long first = 0;
    for (int pe = 0; pe < pes; pe++) first += pattern(pe, 0);
    for (size_t i = 0; i < words_of(point); i++)
        if (last_dest(rounds)[i] != first + pes * (long)i) return false;
    return true;
}

static bool reduce_is_right(const struct point *point, long rounds) { return has_sums(point, rounds, npes); }

#if TEAMS && OPENSHMEM_VERSION >= 106
COLLECTIVE(scan, shmem_long_sum_inscan(SHMEM_TEAM_WORLD, dests[turn], source, words_of(point)); shmem_barrier_all())

static bool scan_is_right(const struct point *point, long rounds) { return has_sums(point, rounds, me + 1); }
#endif

/* ---- Threads of PE 0, each with a private context and a word of its own on the peer. ---- */

struct worker {
    pthread_t thread;
    pthread_barrier_t *ready;
    void (*work)(shmem_ctx_t, long *word, long rounds);
    long *word, rounds;
    double start, end;
};

static void give_up(const char *what) {
    fprintf(stderr, "oshbench: PE %d cannot create %s; lower --threads\n", me, what);
    shmem_global_exit(1);
}

static void *work_on_private_context(void *argument) {
    struct worker *worker = argument;
    shmem_ctx_t context;
    if (shmem_ctx_create(SHMEM_CTX_PRIVATE, &context) != 0) give_up("a private context");
    /* A context may connect on first use. */
    shmem_ctx_long_g(context, source, peer);
    pthread_barrier_wait(worker->ready);
    worker->start = now();
    worker->work(context, worker->word, worker->rounds);
    worker->end = now();
    shmem_ctx_destroy(context);
    return NULL;
}

/* Each thread does all the rounds. The result is scaled as if they had shared them. */
static double on_threads(const struct point *point, long rounds, void (*work)(shmem_ctx_t, long *, long)) {
    static struct worker workers[MOST_THREADS];
    if (me != 0) return 0;
    pthread_barrier_t ready;
    pthread_barrier_init(&ready, NULL, (unsigned)point->threads);
    for (int i = 0; i < point->threads; i++) {
        workers[i] = (struct worker){.ready = &ready, .work = work, .word = dests[0] + i * THREAD_WORDS, .rounds = rounds};
        if (pthread_create(&workers[i].thread, NULL, work_on_private_context, &workers[i]) != 0) give_up("a thread");
    }
    double start = 0, end = 0;
    for (int i = 0; i < point->threads; i++) {
        pthread_join(workers[i].thread, NULL);
        if (i == 0 || workers[i].start < start) start = workers[i].start;
        if (workers[i].end > end) end = workers[i].end;
    }
    pthread_barrier_destroy(&ready);
    return (end - start) / point->threads;
}

static void put_counts(shmem_ctx_t context, long *word, long rounds) {
    for (long i = 1; i <= rounds; i++) {
        shmem_ctx_long_p(context, word, i, peer);
        shmem_ctx_quiet(context);
    }
}

static void add_ones(shmem_ctx_t context, long *word, long rounds) {
    for (long i = 0; i < rounds; i++) shmem_ctx_long_atomic_fetch_add(context, word, 1, peer);
}

static double thread_put(const struct point *point, long rounds) { return on_threads(point, rounds, put_counts); }
static double thread_add(const struct point *point, long rounds) { return on_threads(point, rounds, add_ones); }

static bool threads_are_right(const struct point *point, long rounds) {
    for (int i = 0; me == peer && i < point->threads; i++)
        if (dests[0][i * THREAD_WORDS] != rounds) return false;
    return true;
}

const struct row ROWS[] = {
    {"put", "a put and a quiet, from PE 0 to the peer", OVER_SIZES, whole_words, put, put_is_right, 0},
    {"get", "a get by PE 0 from the peer", OVER_SIZES, whole_words, get, get_is_right, 0},
    {"wait_until", "a round trip of puts, each awaited in the library", ONCE, NULL, wait_until, peer_has_count, 0},
    {"spin_on_load", "a round trip of puts, each awaited with plain loads", ONCE, NULL, spin_on_load, peer_has_count, 0},
    {"spin_on_quiet", "a round trip of puts, each awaited with loads and quiets", ONCE, NULL, spin_on_quiet, peer_has_count, 0},
    {"fetch_from_busy", "a fetching add on a peer that has just begun to compute", ONCE, NULL, fetch_from_busy, peer_has_count, 100},
    {"barrier", "a barrier", ONCE, NULL, barrier, NULL, 0},
    {"broadcast", "a broadcast from PE 0, and a barrier", OVER_SIZES, whole_words, broadcast, broadcast_is_right, 0},
    {"reduce", "a sum of longs", OVER_SIZES, whole_words, reduce, reduce_is_right, 0},
#if TEAMS && OPENSHMEM_VERSION >= 106
    {"scan", "an inclusive sum scan of longs, and a barrier", OVER_SIZES, whole_words, scan, scan_is_right, 0},
#endif
    {"collect", "a collect of equal parts", OVER_SIZES, whole_blocks, collect, collect_is_right, 0},
    {"fcollect", "an fcollect", OVER_SIZES, whole_blocks, fcollect, collect_is_right, 0},
    {"alltoall", "an all-to-all", OVER_SIZES, whole_blocks, alltoall, alltoall_is_right, 0},
    {"alltoalls", "an all-to-all of every other long", OVER_SIZES, strided_blocks, alltoalls, alltoalls_is_right, 0},
    {"thread_put", "a put and a quiet, on private contexts", OVER_THREADS, NULL, thread_put, threads_are_right, 0},
    {"thread_add", "a fetching add, on private contexts", OVER_THREADS, NULL, thread_add, threads_are_right, 0},
};
const int N_ROWS = sizeof ROWS / sizeof *ROWS;
