/* `huge_pages CASE`: which parts of the heap are resident, and which are on huge pages.
 *
 * Huge pages are expected exactly if the kernel collapses a memory file of this program's own. */
#define _GNU_SOURCE
#include "../support/usage.h"
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define FRAME (2 * MIB)
/* More than the library populates on a guess, at first. */
#define BEYOND_GUESS (160 * MIB)

static bool collapses, huge_at_fault;

static size_t huge_bytes(const void *inside) {
    char line[512];
    size_t total = 0, kib;
    unsigned long start = 0, end = 0, low, high, at = (unsigned long)inside;
    FILE *maps = fopen("/proc/self/smaps", "r");
    CHECK(maps != NULL);
    while (fgets(line, sizeof line, maps))
        if (sscanf(line, "%lx-%lx ", &low, &high) == 2) start = low, end = high;
        else if (start <= at && at < end && sscanf(line, "ShmemPmdMapped: %zu", &kib) == 1) total += kib * KIB;
    fclose(maps);
    return total;
}

static size_t resident_bytes(char *block, size_t bytes) {
    size_t page = sysconf(_SC_PAGESIZE), count = 0;
    unsigned char *pages = malloc(bytes / page);
    CHECK_EQUAL(0, mincore(block, bytes, pages));
    for (size_t i = 0; i < bytes / page; i++) count += pages[i] & 1;
    free(pages);
    return count * page;
}

static long faults(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_minflt;
}

/* By system call, since a program that imports madvise keeps its globals private. */
static void learn_kernel(void) {
    int file = memfd_create("probe", 0);
    CHECK_EQUAL(0, ftruncate(file, FRAME));
    char *room = mmap(NULL, 2 * FRAME, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    char *frame = mmap(room + -(uintptr_t)room % FRAME, FRAME, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0);
    syscall(SYS_madvise, frame, FRAME, MADV_HUGEPAGE);
    frame[0] = 1;
    huge_at_fault = huge_bytes(frame) > 0;
    collapses = syscall(SYS_madvise, frame, FRAME, 25 /* MADV_COLLAPSE */) == 0;
    munmap(room, 2 * FRAME);
    close(file);
}

static char *block_of(size_t bytes) {
    char *block = shmem_align(FRAME, bytes);
    CHECK(block != NULL);
    return block;
}

/* Fills a block, meets, and reads the neighbour's. Returns the faults that the filling took. */
static long use(char *block, size_t bytes, bool huge) {
    long before = faults();
    memset(block, me + 1, bytes);
    long filling = faults() - before;
    shmem_barrier_all();
    /* A page that the kernel was moving gets a second try. */
    nap_ms(50);
    shmem_barrier_all();
    before = faults();
    for (size_t at = 0; at < bytes; at += 4 * KIB) shmem_char_p(&block[at], me + 11, next);
    long putting = faults() - before;
    shmem_barrier_all();
    for (size_t at = 0; at < bytes; at += 4 * KIB) CHECK(block[at] == previous + 11 && block[at + 1] == me + 1);
    char *theirs = shmem_ptr(block, next);
    if (huge || huge_at_fault) {
        CHECK(huge_bytes(block) >= bytes && huge_bytes(theirs) >= bytes);
        CHECK(putting < (long)(bytes / FRAME) + 20);
    } else {
        CHECK(huge_bytes(block) == 0 && huge_bytes(theirs) == 0);
    }
    return filling;
}

/* Each round reuses the allowance that the last one earned. */
static void dense(void) {
    bool guesses = collapses && access("/sys/devices/system/node/node1", F_OK) != 0;
    for (int round = 0; round < 4; round++) {
        char *block = block_of(96 * MIB);
        CHECK(use(block, 96 * MIB, collapses) < 200 || !guesses);
        shmem_free(block);
    }
}

static void filled_later(void) {
    char *sparse = block_of(512 * MIB), *block = block_of(BEYOND_GUESS);
    CHECK_EQUAL(0, resident_bytes(block, BEYOND_GUESS));
    use(block, BEYOND_GUESS, collapses);
    CHECK_EQUAL(0, resident_bytes(sparse, 512 * MIB));
}

static void small_blocks(void) {
    char *first = block_of(FRAME / 4);
    for (int i = 1; i < 16; i++) CHECK(shmem_malloc(FRAME / 4) == first + i * FRAME / 4);
    use(first, 4 * FRAME, collapses);
}

static void sparse(void) {
    char *block = block_of(BEYOND_GUESS);
    for (size_t at = 0; at < BEYOND_GUESS; at += 64 * KIB) block[at] = 1;
    for (int i = 0; i < 3; i++) nap_ms(1), shmem_barrier_all();
    CHECK(resident_bytes(block, BEYOND_GUESS) <= BEYOND_GUESS / 16 || huge_at_fault || sysconf(_SC_PAGESIZE) > 4096);

    /* Guesses that do not come true are not made again. */
    size_t resident = 0;
    for (int i = 0; i < 20; i++) {
        block = block_of(32 * MIB);
        resident += resident_bytes(block, 32 * MIB);
        block[0] = block[32 * MIB - 1] = 1;
        nap_ms(1);
    }
    CHECK(resident <= 128 * MIB);
}

/* Both ends of the zeroed block share a huge page with a live one. */
static void zeroed(void) {
    char *before = shmem_malloc(3 * MIB), *block = shmem_malloc(6 * MIB), *after = shmem_malloc(3 * MIB);
    memset(before, 1, 3 * MIB), memset(after, 1, 3 * MIB);
    for (int filled = 1; filled >= 0; filled--) {
        memset(block, filled, 6 * MIB);
        block[0] = block[3 * MIB] = block[6 * MIB - 1] = 1;
        shmem_free(block);
        CHECK(shmem_calloc(6, MIB) == block);
        CHECK(block[0] == 0 && memcmp(block, block + 1, 6 * MIB - 1) == 0);
        CHECK(before[0] == 1 && memcmp(before, after, 3 * MIB) == 0 && memcmp(after, after + 1, 3 * MIB - 1) == 0);
        if (filled) CHECK(huge_bytes(block) >= 12 * MIB || !collapses);
    }
}

/* A child goes on writing while its parent collapses the pages. */
static void forked(void) {
    volatile char *block = block_of(BEYOND_GUESS);
    size_t bytes = 8 * FRAME;
    int status;
    memset((char *)block, 0, bytes);
    if (fork() == 0) {
        for (int round = 0; round < 100; round++)
            for (size_t at = 0; at < bytes; at += 4 * KIB) block[at]++;
        _exit(0);
    }
    shmem_barrier_all();
    CHECK(wait(&status) > 0 && status == 0);
    for (size_t at = 0; at < bytes; at += 4 * KIB) CHECK_EQUAL(100, block[at]);
}

static void none(void) { use(block_of(8 * MIB), 8 * MIB, false); }

int main(int argc, char **argv) {
#define CASE(name) if (strcmp(argv[1], subject = #name) == 0) name(), ran = true
    bool ran = false;
    if (argc == 3) CHECK_EQUAL(0, prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0));
    learn_kernel();
    begin();
    CASE(dense);
    CASE(filled_later);
    CASE(small_blocks);
    CASE(sparse);
    CASE(zeroed);
    CASE(forked);
    CASE(none);
    return ran ? finish() : 99;
}
