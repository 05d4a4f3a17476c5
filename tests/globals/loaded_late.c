/* `loaded_late LIBRARY plain|thread|lock` loads the library with dlopen, as an interpreter does. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define CALL(type, name, ...) ((type(*) __VA_ARGS__)dlsym(library, "shmem_" #name))

static long counter = 10;

static void *idle(void *unused) {
    pause();
    return unused;
}

int main(int argc, char **argv) {
    pthread_t thread;
    if (strcmp(argv[argc - 1], "thread") == 0 && pthread_create(&thread, NULL, idle, NULL) != 0) return 2;
    if (strcmp(argv[argc - 1], "lock") == 0 && mlock(&counter, sizeof counter) != 0) return 2;
    void *library = dlopen(argv[1], RTLD_NOW);
    CALL(void, init, (void))();
    CALL(void, long_atomic_add, (long *, long, int))(&counter, 5, 1 - CALL(int, my_pe, (void))());
    CALL(void, finalize, (void))();
    return counter != 15 || puts("passed") < 0;
}
