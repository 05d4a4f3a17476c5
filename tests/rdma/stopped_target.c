/* Operations on the last PE while it is stopped: stopped_target MEMORY SECONDS STEP...
 *
 * Each step runs once to connect and fetch keys, and once with the target stopped. After SECONDS the target
 * is continued. PE 0 prints whether the step had completed by then.
 */
#include "../support/check.h"
#include <dirent.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { WORDS = 1024, LOCKS = 12 };

typedef struct {
    uint64_t table[WORDS], inbox[WORDS], word, signal;
    long locks[LOCKS], guarded[LOCKS];
    double real;
} shared_t;

static shared_t *shared;
static int target;
static pid_t target_pid;

/* ---- The steps. `round` makes their values differ from the last time's. ---- */

static void gets_of_all_kinds(int round) {
    uint64_t copies[WORDS] = {0};
    (void)round;
    CHECK_EQUAL((uint64_t)wide(target, 7), shmem_uint64_g(&shared->table[7], target));
    shmem_uint64_get(copies, shared->table, 8, target);
    for (int i = 8; i < 40; i++) shmem_uint64_get_nbi(&copies[i], &shared->table[i], 1, target);
    /* A blocking get among others that are outstanding. */
    copies[40] = shmem_uint64_g(&shared->table[40], target);
    shmem_uint64_get_nbi(&copies[41], &shared->table[41], WORDS - 41, target);
    shmem_quiet();
    for (int i = 0; i < WORDS; i++) CHECK_EQUAL((uint64_t)wide(target, i), copies[i]);
}

static void puts_with_quiet(int round) {
    uint64_t values[WORDS], copies[WORDS];
    for (int i = 0; i < WORDS; i++) values[i] = wide(round, i);
    shmem_uint64_p(&shared->inbox[0], values[0], target);
    shmem_quiet();
    shmem_uint64_put_nbi(&shared->inbox[1], &values[1], 7, target);
    shmem_quiet();
    shmem_uint64_put(&shared->inbox[8], &values[8], WORDS - 8, target);
    shmem_quiet();
    shmem_uint64_get(copies, shared->inbox, WORDS, target);
    CHECK(memcmp(values, copies, sizeof values) == 0);
}

static void one_atomic(int round) {
    (void)round;
    shmem_uint64_atomic_fetch_add(&shared->word, 1, target);
}

/* Each form of an operation that takes the word from `model` to `outcome`, given `operand`. */
#define EVERY_FORM(blocking, outcome, ...)                                                                     \
    do {                                                                                                       \
        uint64_t operand = wide(round, ++turn), old = ~model;                                                  \
        CHECK_EQUAL(model, shmem_uint64_atomic_##blocking(word, ##__VA_ARGS__, target));                       \
        model = (outcome);                                                                                     \
        operand = wide(round, ++turn);                                                                         \
        shmem_uint64_atomic_##blocking##_nbi(&old, word, ##__VA_ARGS__, target);                               \
        shmem_quiet();                                                                                         \
        CHECK_EQUAL(model, old);                                                                               \
        model = (outcome);                                                                                     \
        (void)operand;                                                                                         \
    } while (0)

#define WITHOUT_FETCH(name, outcome, ...)                                                                      \
    do {                                                                                                       \
        uint64_t operand = wide(round, ++turn);                                                                \
        shmem_##name(word, ##__VA_ARGS__, target);                                                             \
        shmem_quiet();                                                                                         \
        model = (outcome);                                                                                     \
        CHECK_EQUAL(model, shmem_uint64_atomic_fetch(word, target));                                           \
        (void)operand;                                                                                         \
    } while (0)

static void atomics(int round) {
    uint64_t *word = &shared->word, model, turn = 0;
    WITHOUT_FETCH(uint64_atomic_set, operand, operand);
    WITHOUT_FETCH(uint64_atomic_inc, model + 1);
    WITHOUT_FETCH(uint64_atomic_add, model + operand, operand);
    WITHOUT_FETCH(uint64_atomic_and, model & operand, operand);
    WITHOUT_FETCH(uint64_atomic_or, model | operand, operand);
    WITHOUT_FETCH(uint64_atomic_xor, model ^ operand, operand);
    WITHOUT_FETCH(signal_set, operand, operand);
    WITHOUT_FETCH(signal_add, model + operand, operand);
    EVERY_FORM(fetch, model);
    EVERY_FORM(swap, operand, operand);
    EVERY_FORM(compare_swap, operand, model, operand);
    EVERY_FORM(compare_swap, model, model + 1, operand);
    EVERY_FORM(fetch_inc, model + 1);
    EVERY_FORM(fetch_add, model + operand, operand);
    EVERY_FORM(fetch_and, model & operand, operand);
    EVERY_FORM(fetch_or, model | operand, operand);
    EVERY_FORM(fetch_xor, model ^ operand, operand);
    /* More than the card's queue holds. */
    for (int i = 0; i < 300; i++) shmem_uint64_atomic_inc(word, target);
    shmem_quiet();
    CHECK_EQUAL(model + 300, shmem_uint64_atomic_fetch(word, target));
    shmem_double_atomic_set(&shared->real, round + 0.5, target);
    shmem_quiet();
    CHECK_EQUAL(round + 0.5, shmem_double_atomic_swap(&shared->real, -1, target));
}

static void put_with_signal(int round) {
    uint64_t value = wide(round, 0);
    shmem_uint64_put_signal(shared->inbox, &value, 1, &shared->signal, round, SHMEM_SIGNAL_SET, target);
    shmem_quiet();
    CHECK_EQUAL(round, shmem_uint64_atomic_fetch(&shared->signal, target));
    CHECK_EQUAL(value, shmem_uint64_g(shared->inbox, target));
}

/* Every PE but the target takes part. The locks' homes are spread over the PEs. */
static void locks(int round) {
    int on_target = 0;
    for (int i = 0; i < LOCKS; i++) {
        if (i % 2 || shmem_test_lock(&shared->locks[i]) != 0) shmem_set_lock(&shared->locks[i]);
        long count = shmem_long_atomic_fetch(&shared->guarded[i], target);
        CHECK(count >= (round - 1) * target);
        shmem_long_atomic_set(&shared->guarded[i], count + 1, target);
        on_target += shmem_long_atomic_fetch(&shared->locks[i], target) != 0;
        shmem_clear_lock(&shared->locks[i]);
    }
    CHECK(on_target > 0);
}

static const struct step {
    const char *name;
    void (*run)(int round);
} steps[] = {{"gets", gets_of_all_kinds}, {"puts", puts_with_quiet},   {"one", one_atomic},
             {"atomics", atomics},        {"signal", put_with_signal}, {"locks", locks}};

/* ---- Stopping and continuing. ---- */

static bool all_threads_are_stopped(void) {
    char path[320], state = 'T';
    snprintf(path, sizeof path, "/proc/%d/task", target_pid);
    DIR *threads = opendir(path);
    CHECK(threads != NULL);
    for (struct dirent *thread; state == 'T' && (thread = readdir(threads));) {
        if (thread->d_name[0] == '.') continue;
        snprintf(path, sizeof path, "/proc/%d/task/%s/stat", target_pid, thread->d_name);
        FILE *file = fopen(path, "r");
        CHECK(file != NULL && fscanf(file, "%*d (%*[^)]) %c", &state) == 1);
        fclose(file);
    }
    closedir(threads);
    return state == 'T';
}

static atomic_bool completed;

static void *continue_target(void *seconds) {
    for (int tick = 0; tick < 10 * atoi(seconds) && !completed; tick++) nap_ms(100);
    printf("%s: %s\n", subject, completed ? "completed" : "waited");
    CHECK(all_threads_are_stopped());
    CHECK_EQUAL(0, kill(target_pid, SIGCONT));
    return NULL;
}

/* A barrier without the target. PE 0 needs no team for a step that it takes alone. */
static void meet(shmem_team_t senders) {
    shmem_quiet();
    if (senders != SHMEM_TEAM_INVALID) CHECK_EQUAL(0, shmem_team_sync(senders));
}

static void run_with_target_stopped(const struct step *step, shmem_team_t senders, char *seconds) {
    pthread_t waker;
    step->run(1);
    meet(senders);
    if (me == 0) {
        CHECK_EQUAL(0, kill(target_pid, SIGSTOP));
        while (!all_threads_are_stopped()) nap_ms(1);
        completed = false;
        CHECK_EQUAL(0, pthread_create(&waker, NULL, continue_target, seconds));
    }
    meet(senders);
    step->run(2);
    meet(senders);
    completed = true;
    if (me == 0) pthread_join(waker, NULL);
}

int main(int argc, char **argv) {
    static shared_t static_block;
    static int pid, steps_done;
    begin();
    CHECK(argc > 3);
    target = npes - 1;
    long hints = strcmp(argv[1], "hinted") == 0 ? SHMEM_MALLOC_ATOMICS_REMOTE : 0;
    shared = strcmp(argv[1], "static") == 0 ? &static_block : shmem_malloc_with_hints(sizeof *shared, hints);
    CHECK(shared != NULL);
    memset(shared, 0, sizeof *shared);
    for (int i = 0; i < WORDS; i++) shared->table[i] = wide(me, i);
    pid = getpid();
    shmem_team_t senders = split(SHMEM_TEAM_WORLD, 0, 1, target);
    shmem_barrier_all();
    target_pid = shmem_int_g(&pid, target);
    for (int argument = 3; argument < argc; argument++) {
        const struct step *step = steps;
        subject = argv[argument];
        while (strcmp(step->name, subject) != 0) CHECK(++step < steps + LENGTH(steps));
        if (me == target) {
            while (__atomic_load_n(&steps_done, __ATOMIC_ACQUIRE) != argument) nap_ms(10);
            for (int i = 0; i < LOCKS && step->run == locks; i++) CHECK_EQUAL(2 * target, shared->guarded[i]);
        } else if (me == 0 || step->run == locks) {
            run_with_target_stopped(step, step->run == locks ? senders : SHMEM_TEAM_INVALID, argv[2]);
        }
        if (me == 0) shmem_int_p(&steps_done, argument, target);
        shmem_barrier_all();
    }
    shmem_finalize();
}
