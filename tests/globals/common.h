/* What the programs of this folder share. */
#include "../support/check.h"
#include <sys/wait.h>
#include <unistd.h>

/* A multiple of every page size. */
#define PAGE (64 * KIB)

/* A child's exit status, or minus the signal that killed it. */
static inline int status_of(pid_t child) {
    int status;
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

/* The ring reaches `word`, in both directions, and it is the one that its owner sees. */
static inline void check_reach(long *word) {
    *word = wide(me, 1);
    shmem_barrier_all();
    CHECK_EQUAL(wide(next, 1), shmem_long_atomic_swap(word, wide(me, 2), next));
    shmem_barrier_all();
    CHECK_EQUAL(wide(previous, 2), *word);
}

/* Runs the scene that the first argument names. */
struct scene {
    const char *name;
    void (*run)(void);
};

static inline int play(const struct scene *scenes, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(scenes[i].name, name) != 0) continue;
        subject = name;
        scenes[i].run();
        return finish();
    }
    return 2;
}
