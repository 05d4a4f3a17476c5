/* Mutexes. An OpenSHMEM lock has no owner, so every rank's mutexes are in one symmetric array. */
#include "internal.h"

static long *locks;
/* Where each rank's mutexes start in `locks`, and where the last one's end. */
static size_t *first_of;

int cx_create_mutexes(const char *call, int num) {
    if (!cx_group(call, COMEX_GROUP_WORLD)) return COMEX_FAILURE;
    if (locks) return cx_refuse(call, "a set of mutexes exists; destroy it first");
    size_t ranks = (size_t)cx_world->size;
    int *counts = cx_zeroed(ranks, sizeof *counts);
    MPI_Allgather(&num, 1, MPI_INT, counts, 1, MPI_INT, cx_world->comm);
    bool negative = false;
    first_of = cx_zeroed(ranks + 1, sizeof *first_of);
    for (size_t rank = 0; rank < ranks; rank++) {
        negative |= counts[rank] < 0;
        first_of[rank + 1] = first_of[rank] + (size_t)counts[rank];
    }
    free(counts);
    /* One more, since an empty set exists too. */
    if (!negative) locks = shmem_calloc(first_of[ranks] + 1, sizeof *locks);
    if (locks) return COMEX_SUCCESS;
    cx_end_mutexes();
    return cx_refuse(call, negative ? "num is negative on a rank; use 0 or more"
                                        : "the symmetric heap has no room for the mutexes; ask for fewer");
}

void cx_end_mutexes(void) {
    if (locks) shmem_free(locks);
    free(first_of);
    locks = NULL;
    first_of = NULL;
}

int cx_destroy_mutexes(const char *call) {
    if (!locks) return cx_refuse(call, "there are no mutexes; create a set first");
    cx_meet(cx_world);
    cx_end_mutexes();
    return COMEX_SUCCESS;
}

static int apply(const char *call, void (*change)(long *), int mutex, int proc) {
    if (cx_pe(call, proc, COMEX_GROUP_WORLD) < 0) return COMEX_FAILURE;
    size_t count = locks ? first_of[proc + 1] - first_of[proc] : 0;
    if (mutex < 0 || (size_t)mutex >= count)
        return cx_refuse(call, "rank %d has no mutex %d; it created %zu, numbered from 0", proc, mutex, count);
    change(locks + first_of[proc] + mutex);
    return COMEX_SUCCESS;
}

/* Libraries differ in whether these take a pointer to volatile. */
static void take(long *lock) { shmem_set_lock(lock); }
static void give(long *lock) { shmem_clear_lock(lock); }

int cx_lock(const char *call, int mutex, int proc) { return apply(call, take, mutex, proc); }
int cx_unlock(const char *call, int mutex, int proc) { return apply(call, give, mutex, proc); }

int comex_create_mutexes(int num) { return cx_create_mutexes(__func__, num); }
int comex_destroy_mutexes(void) { return cx_destroy_mutexes(__func__); }
int comex_lock(int mutex, int proc) { return cx_lock(__func__, mutex, proc); }
int comex_unlock(int mutex, int proc) { return cx_unlock(__func__, mutex, proc); }
