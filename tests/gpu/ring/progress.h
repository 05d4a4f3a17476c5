/* Operations that must end although a device has no room for another kernel, or serves nothing for a while. */
#include <oxshmem/calls.h>
#include <pthread.h>
#include <sys/resource.h>

enum { DATA_WORDS = 9000 };
static word host_words[DATA_WORDS];

static word *filled(word seed) {
    for (int i = 0; i < DATA_WORDS; i++) host_words[i] = pattern(seed, i);
    return host_words;
}

static void check_holds(word *at, int pe, word seed) {
    static word seen[DATA_WORDS];
    shmem_getmem(seen, at, sizeof seen, pe);
    for (int i = 0; i < DATA_WORDS; i++) CHECK(seen[i] == pattern(seed, i));
}

__global__ void waiting_kernel(word *flag, const word *data, word seed, word *started) {
    store(started, (word)1);
    wait_until(STATE, threads_in_block() == 1 ? this_thread() : this_warp(), flag, EQ, (word)1);
    for (word i = block_x() + 16 * thread_in_block(); i < DATA_WORDS; i += 997) EXPECT(data[i] == pattern(seed, i));
}

/* More blocks wait than the device holds. Meanwhile the CPUs work on its memory, this PE's and the others'. */
static void full_device() {
    word *data = device_words(DATA_WORDS), *spare = device_words(DATA_WORDS), *flags = device_words(3), *started = pinned<word>(2);
    for (int round = 0; round < 2; round++) {
        waiting_kernel<<<12, round ? 32 : 1>>>(flags + round, data, round + previous, started + round);
        while (!*(volatile word *)(started + round)) usleep(100);
        shmem_barrier_all();
        shmem_putmem(spare, filled(round + me), sizeof host_words, me);
        CHECK(shmem_ulong_atomic_fetch_add(flags + 2, 1, next) == (word)round);
        word *zeros = device_words(5000);
        CHECK(own(zeros + 4999) == 0 && !shmem_ulong_test(flags + round, SHMEM_CMP_NE, 0));
        shmem_putmem(zeros, host_words, 8 * 5000, me);
        shmemx_device_free(zeros);
        check_holds(spare, next, round + next);
        shmem_putmem_signal_nbi(data, spare, sizeof host_words, flags + round, 1, SHMEM_SIGNAL_ADD, next);
        CALL(DeviceSynchronize);
        shmem_barrier_all();
    }
}

__global__ void polling_kernel(word *flags) {
    while (!calls::g("g", flags, 8, STATE->my_pe)) {}
    while (!calls::fetch("fetch", flags + 1, 8, FETCH, 0, 0, STATE->my_pe)) {}
    while (!calls::fetch("compare_swap", flags + 2, 8, COMPARE_SWAP, 2, 1, STATE->my_pe)) {}
}

/* The host's stores go through the inbox, and only the kernel that polls for them can serve it. */
static void polling() {
    word *flags = device_words(3);
    polling_kernel<<<1, 1>>>(flags);
    for (int i = 0; i < 3; i++) shmem_ulong_p(flags + i, 1, me);
    CALL(DeviceSynchronize);
    CHECK(own(flags + 2) == 2);
}

__global__ void late_get_kernel(word *go, word *dest, word *source) {
    while (!load(go)) {}
    get(STATE, this_thread(), "get", dest, source, contiguous(8), next_pe(), NONBLOCKING);
    quiet(STATE);
}

/* The driver waits for the kernel, whose get has the proxy look among the registered buffers. */
static void unregister() {
    word *source = device_words(1), *go = pinned<word>(1), *dest;
    pthread_t thread;
    char buffer[64];
    CALL(Malloc, (void **)&dest, 8);
    shmemx_buffer_register(buffer, 64);
    late_get_kernel<<<1, 1>>>(go, dest, source);
    CHECK(pthread_create(&thread, NULL, [](void *go) { return usleep(200000), *(volatile word *)go = 1, go; }, go) == 0);
    shmemx_buffer_unregister(buffer);
    CHECK(pthread_join(thread, NULL) == 0);
    CALL(DeviceSynchronize);
}

/* It waits outside the library, so with one hardware queue its device takes no work. */
__global__ void deaf_kernel(word *flags) {
    store(flags, (word)1);
    while (!load(flags + 1)) {}
}

static word *make_deaf() {
    word *flags = pinned<word>(2);
    deaf_kernel<<<1, 1>>>(flags);
    while (!*(volatile word *)flags) usleep(100);
    return flags + 1;
}

/* PE 1's device is deaf until all of PE 0's calls have returned. */
static void overlap() {
    static word have_returned, fetched[DATA_WORDS], old = 9;
    word *data = device_words(DATA_WORDS), *source = device_words(DATA_WORDS), *flags = device_words(2);
    shmem_putmem(source, filled(me), sizeof host_words, me);
    volatile word *release = me == 1 ? make_deaf() : NULL;
    shmem_barrier_all();
    if (me == 0) {
        shmem_putmem_signal_nbi(data, source, sizeof host_words, flags, 1, SHMEM_SIGNAL_ADD, 1);
        shmem_getmem_nbi(fetched, source, sizeof fetched, 1);
        shmem_ulong_atomic_add(flags + 1, 3, 1);
        shmem_ulong_atomic_fetch_add_nbi(&old, flags + 1, 1, 1);
        shmem_ulong_atomic_set(&have_returned, 1, 1);
        shmem_quiet();
        CHECK(old == 3 && memcmp(fetched, filled(1), sizeof fetched) == 0);
    } else if (me == 1) {
        shmem_ulong_wait_until(&have_returned, SHMEM_CMP_EQ, 1);
        *release = 1;
        shmem_signal_wait_until(flags, SHMEM_CMP_EQ, 1);
        check_holds(data, me, 0);
    }
}

__global__ void three_puts_kernel(word *words) {
    for (word i = 0; i < 3; i++) put_value(STATE, "p", words + i, i, 1);
    get_value(STATE, "g", words, 1);
}

static void few_commands() {
    word *words = device_words(3);
    if (me == 0) three_puts_kernel<<<1, 1>>>(words);
    CALL(DeviceSynchronize);
}

__global__ void vain_kernel(word *flag) { wait_until(STATE, this_thread(), flag, NE, (word)0); }

/* It never ends. PE 2 has no command and nothing in its inbox. */
static void stuck() {
    word *words = device_words(3);
    if (me == 1) make_deaf();
    shmem_barrier_all();
    if (me == 0) three_puts_kernel<<<1, 1>>>(words);
    if (me == 2) vain_kernel<<<1, 1>>>(words);
    CALL(DeviceSynchronize);
}

static double cpu_seconds() {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec + 1e-6 * (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static void idle() {
    few_commands();
    shmem_barrier_all();
    double before = cpu_seconds();
    usleep(500000);
    fprintf(stderr, "idle: %.3f of a core\n", (cpu_seconds() - before) / 0.5);
}
