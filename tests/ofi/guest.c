/* With connections up, libfabric has left the C library's code alone, no descriptor of its survives an exec,
 * and a child of fork can exit without harm to its parent. */
#define _GNU_SOURCE
#include "../support/check.h"
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *const HOOKED[] = {"mmap", "munmap", "madvise", "brk"};
static long word;

static int inheritable(void) {
    int count = 0;
    for (int fd = 0; fd < 1024; fd++) count += fcntl(fd, F_GETFD) == 0;
    return count;
}

static void talk(shmem_ctx_t ctx) {
    for (int pe = 0; pe < npes; pe++) shmem_ctx_long_atomic_fetch_inc(ctx, &word, pe);
    shmem_barrier_all();
}

int main(void) {
    char code[LENGTH(HOOKED)][16];
    for (size_t i = 0; i < LENGTH(HOOKED); i++) memcpy(code[i], dlsym(RTLD_DEFAULT, HOOKED[i]), sizeof code[i]);
    int before = inheritable();
    begin();
    shmem_ctx_t ctx;
    CHECK_EQUAL(0, shmem_ctx_create(0, &ctx));
    talk(SHMEM_CTX_DEFAULT), talk(ctx);
    CHECK(inheritable() <= before);
    for (size_t i = 0; i < LENGTH(HOOKED); i++) CHECK(memcmp(code[i], dlsym(RTLD_DEFAULT, HOOKED[i]), sizeof code[i]) == 0);

    int status;
    pid_t child = fork();
    if (child == 0) exit(7);
    CHECK(waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 7);
    talk(SHMEM_CTX_DEFAULT), talk(ctx);
    CHECK_EQUAL(4 * npes, word);
    return finish();
}
