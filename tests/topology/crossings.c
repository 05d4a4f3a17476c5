/* Counts the pages of other sockets' buffers that the PEs touch in large collectives.
 *
 * The argument has each PE's socket as a digit. PE 0 prints each count, in units of one `dest`.
 */
#include "../support/check.h"
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

static size_t page, len;
static long *source, *dest, touched, all_touched;
static const char *sockets;

static void count_page(int signal, siginfo_t *fault, void *context) {
    (void)signal, (void)context;
    if (mprotect((void *)((uintptr_t)fault->si_addr / page * page), page, PROT_READ | PROT_WRITE) != 0) abort();
    touched++;
}

static void protect_far_buffers(int access) {
    for (int pe = 0; pe < npes; pe++)
        if (sockets[pe] != sockets[me] && shmem_ptr(dest, pe)) {
            CHECK_EQUAL(0, mprotect(shmem_ptr(source, pe), len, access));
            CHECK_EQUAL(0, mprotect(shmem_ptr(dest, pe), len, access));
        }
}

static void report(const char *name) {
    protect_far_buffers(PROT_READ | PROT_WRITE);
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &all_touched, &touched, 1);
    if (me == 0) fprintf(stderr, "%s %g\n", name, (double)all_touched * page / len);
    touched = 0;
    protect_far_buffers(PROT_NONE);
}

int main(int argc, char **argv) {
    begin();
    CHECK(argc == 2 && strlen(sockets = argv[1]) == (size_t)npes);
    page = sysconf(_SC_PAGESIZE), len = npes * 8 * page;
    size_t count = len / sizeof(long), block = count / npes;
    source = shmem_align(page, len), dest = shmem_align(page, len);
    for (size_t i = 0; i < count; i++) source[i] = i * 100 + me;
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = count_page, .sa_flags = SA_SIGINFO}, NULL);
    protect_far_buffers(PROT_NONE);

    shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, count, 3);
    for (size_t i = 0; i < count; i++) CHECK_EQUAL(i * 100 + 3, dest[i]);
    report("broadcast");
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, dest, source, count);
    for (size_t i = 0; i < count; i++) CHECK_EQUAL(i * 100 * npes + npes * (npes - 1) / 2, dest[i]);
    report("reduce");
    shmem_long_fcollect(SHMEM_TEAM_WORLD, dest, source, block);
    for (size_t i = 0; i < count; i++) CHECK_EQUAL(i % block * 100 + i / block, dest[i]);
    report("fcollect");
    shmem_long_collect(SHMEM_TEAM_WORLD, dest, source + 1, block);
    for (size_t i = 0; i < count; i++) CHECK_EQUAL((i % block + 1) * 100 + i / block, dest[i]);
    report("collect");
    protect_far_buffers(PROT_READ | PROT_WRITE);
    return finish();
}
