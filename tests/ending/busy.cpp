// `busy HOW STATUS WHAT`: each PE writes to a C++ file, a C file and stdout, and flushes none. Then the last PE
// ends the job in the way HOW, while the others do WHAT.
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <shmem.h>
#include <string>
#include <thread>
#include <unistd.h>
#include <vector>

static std::ofstream results;
// Large enough that its destructor unmaps it.
static std::vector<long> field(1 << 20);
static long never;

static void compute() {
    for (volatile long *cells = field.data();;) cells[1000] = cells[2000] + 1;
}

static struct Joiner {
    std::thread thread;
    ~Joiner() {
        if (thread.joinable() && thread.get_id() != std::this_thread::get_id()) thread.join();
        if (thread.joinable()) thread.detach();
    }
} joiner;

static void end(const std::string &how, int status) {
    usleep(100000);
    if (how == "global_exit") shmem_global_exit(status);
    if (how == "exit") exit(status);
    if (how == "error") shmem_long_p(&never, 1, -1);
}

static void before(const std::string &what) {
    if (what == "handle_sigterm") signal(SIGTERM, [](int) {});
    if (what == "compute_in_threads") std::thread(compute).detach();
    if (what == "finalize_at_exit") atexit(shmem_finalize);
    if (what == "barrier_at_exit") atexit(shmem_barrier_all);
    if (what == "slow_handler") atexit([] { std::this_thread::sleep_for(std::chrono::seconds(2)); });
    if (what == "join_waiting_thread") joiner.thread = std::thread([] { shmem_long_wait_until(&never, SHMEM_CMP_NE, 0); });
    if (what == "read") {
        int ends[2];
        if (pipe(ends) == 0) std::thread(fgetc, fdopen(ends[0], "r")).detach();
    }
    if (what == "block_signals") {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, nullptr);
    }
}

int main(int, char **argv) {
    std::string how = argv[1], what = argv[3];
    int provided, status = atoi(argv[2]);
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    std::string me = std::to_string(shmem_my_pe());
    results.open("cxx." + me);
    results << "result\n";
    fputs("result\n", fopen(("c." + me).c_str(), "w"));
    printf("unfinished;");
    before(what);
    shmem_barrier_all();

    if (shmem_my_pe() == shmem_n_pes() - 1) {
        if (what == "compute_in_threads") std::thread(end, how, status).detach(), compute();
        end(how, status);
    }
    if (what == "return" || what == "finalize_at_exit") return 0;
    if (what == "wait") shmem_barrier_all();
    while (what == "block_signals") pause();
    for (void *volatile block; what == "allocate"; free(block)) block = malloc(100000);
    if (what == "print") {
        FILE *numbers = fopen(("numbers." + me).c_str(), "w");
        for (long number = 0; number < 3000000; number++) fprintf(numbers, "%ld\n", number);
    }
    compute();
}
