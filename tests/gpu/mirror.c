/* Preloaded, it runs a conformance program, unchanged, on device memory.
 *
 * The program's shmem_calloc and malloc blocks go to the device, as TEST_SYMMETRIC and TEST_LOCAL say
 * (see setting.h). The program gets a mirror of each in host memory, and every library call gets the
 * device's address instead. A page of a mirror is fetched when the program touches it. At the next call,
 * the bytes that the program changed are written back and the page is dropped.
 *
 * wrap.py writes the calls, which this file includes.
 */
#define _GNU_SOURCE
#include "setting.h"
#include <pshmem.h>
#include <signal.h>
#include <sys/mman.h>

enum { PAGE = 64 << 10, MOST_BLOCKS = 64, MOST_PAGES = 1024 };

static struct block {
    char *mirror, *twin, *device;
    size_t size;
} blocks[MOST_BLOCKS];
static struct page {
    struct block *block;
    size_t offset, size;
} pages[MOST_PAGES];
static int block_count, page_count;
static long translated;
static char *program_base;

static struct block *block_holding(const void *address) {
    for (struct block *block = blocks; block < blocks + block_count; block++)
        if ((size_t)((const char *)address - block->mirror) <= block->size) return block;
    return NULL;
}

static void fetch_page(int signal_number, siginfo_t *fault, void *unused) {
    struct block *block = block_holding(fault->si_addr);
    (void)unused;
    if (!block || page_count == MOST_PAGES) {
        signal(signal_number, SIG_DFL);
        return;
    }
    size_t offset = ((char *)fault->si_addr - block->mirror) / PAGE * PAGE, size = smaller(PAGE, block->size - offset);
    pages[page_count++] = (struct page){block, offset, size};
    copy(block->twin + offset, block->device + offset, size);
    mprotect(block->mirror + offset, PAGE, PROT_READ | PROT_WRITE);
    memcpy(block->mirror + offset, block->twin + offset, size);
}

/* Other PEs may be writing the bytes between. Runs are joined over gaps too short to hold a variable. */
static void write_back(void) {
    enum { JOINED = 3 };
    for (; page_count > 0; page_count--) {
        const struct page page = pages[page_count - 1];
        char *now = page.block->mirror + page.offset, *before = page.block->twin + page.offset;
        for (size_t start = memcmp(now, before, page.size) ? 0 : page.size; start < page.size; start++) {
            if (now[start] == before[start]) continue;
            size_t end = start + 1;
            for (size_t i = end; i < page.size && i <= end + JOINED; i++)
                if (now[i] != before[i]) end = i + 1;
            gpu_start_copy(page.block->device + page.offset + start, now + start, end - start, gpu.copies);
            start = end;
        }
        gpu_synchronize(gpu.copies);
        mprotect(now, PAGE, PROT_NONE);
    }
}

static void *on_device(const void *address) {
    struct block *block = block_holding(address);
    translated += block != NULL;
    return block ? block->device + ((const char *)address - block->mirror) : (void *)address;
}

static void *mirror_of(void *device, size_t size) {
    CHECK(block_count < MOST_BLOCKS);
    char *mirror = mmap(NULL, size + PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    blocks[block_count++] = (struct block){mirror, calloc(1, size), device, size};
    return mirror;
}

void shmem_init(void) {
    struct sigaction action = {.sa_sigaction = fetch_page, .sa_flags = SA_SIGINFO};
    Dl_info program;
    pshmem_init();
    shmemx_device_init(-1);
    gpu_attach();
    sigaction(SIGSEGV, &action, NULL);
    CHECK(dladdr(__builtin_return_address(0), &program));
    program_base = program.dli_fbase;
}

void shmem_finalize(void) {
    /* A program that never used device memory has shown nothing. */
    CHECK(translated > 0);
    write_back();
    pshmem_finalize();
}

void *shmem_calloc(size_t count, size_t size) {
    write_back();
    return chosen("TEST_SYMMETRIC", "host") ? pshmem_calloc(count, size) : mirror_of(shmemx_device_calloc(count, size), count * size);
}

void *__libc_malloc(size_t size);
void __libc_free(void *block);

/* Only the program's own blocks move. It is small, so they are asked for from near its start. */
void *malloc(size_t size) {
    bool from_program = program_base && (size_t)((char *)__builtin_return_address(0) - program_base) < 8 * MIB;
    return from_program && !chosen("TEST_LOCAL", "host") ? mirror_of(private(size), size) : __libc_malloc(size);
}

void free(void *block) {
    if (!block_holding(block)) __libc_free(block);
}

#include "wrapped.c"
