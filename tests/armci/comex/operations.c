/* Calls every function of comex.h. Its argument, "native" or "portable", says what to expect of groups.
 * Each rank prints "passed" at its end. */
#include "comex.h"
#include <complex.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define WORLD COMEX_GROUP_WORLD
#define TEXT(line) #line
#define AT(line) __FILE__ ":" TEXT(line) ": "
#define CHECK(condition) ((condition) ? (void)0 : comex_error(AT(__LINE__) #condition, 1))
#define OK(call) CHECK((call) == COMEX_SUCCESS)
#define REFUSED(call) CHECK((call) == COMEX_FAILURE)

enum { MOST_RANKS = 16, BYTES = 600000 };
static int me, ranks, next, previous;
static bool native;
static void *blocks[MOST_RANKS];
static char *own, *remote, *local, *expected;

enum action { PUT, GET, ACC };
static enum action action;
static int type;
static union { int i; long l; float f; double d; float _Complex c; double _Complex z; } scale;
static enum form { BLOCKING, WAITED, TESTED, WAIT_PROC, WAIT_ALL, FORMS } form;

#define TYPES(X)                                                                     \
    X(COMEX_ACC_INT, int) X(COMEX_ACC_LNG, long) X(COMEX_ACC_FLT, float) X(COMEX_ACC_DBL, double) \
    X(COMEX_ACC_CPL, float _Complex) X(COMEX_ACC_DCP, double _Complex)

/* Fills `bytes` with small whole numbers of the current type, which depend on `seed`. */
static void fill(void *to, size_t bytes, int seed) {
#define FILL(number, T) \
    for (size_t i = 0; type == number && i < bytes / sizeof(T); i++) ((T *)to)[i] = (T)(i % 97 + seed + 2 * I);
    TYPES(FILL)
}

/* What the current action does to one block. */
static void model(char *dst, const char *src, int bytes) {
    if (action != ACC) memcpy(dst, src, (size_t)bytes);
#define ADD(number, T)                                                          \
    for (int at = 0; action == ACC && type == number && at < bytes; at += sizeof(T)) { \
        T sum, term, factor;                                                    \
        memcpy(&sum, dst + at, sizeof sum), memcpy(&term, src + at, sizeof term); \
        memcpy(&factor, &scale, sizeof factor);                                 \
        sum += factor * term;                                                   \
        memcpy(dst + at, &sum, sizeof sum);                                     \
    }
    TYPES(ADD)
}

static comex_request_t handle;

static void settle(void) {
    int pending = 1;
    if (form == WAITED) OK(comex_wait(&handle));
    while (form == TESTED && pending) OK(comex_test(&handle, &pending));
    if (form == WAIT_PROC) OK(comex_wait_proc(next, WORLD));
    if (form == WAIT_ALL) OK(comex_wait_all(WORLD));
}

#define IN_FORM(name, ...)                                 \
    (form == BLOCKING ? comex_##name(__VA_ARGS__, next, WORLD) \
                      : comex_nb##name(__VA_ARGS__, next, WORLD, form >= WAIT_PROC ? NULL : &handle))
#define RUN(shape, ...)                                   \
    OK(action == PUT   ? IN_FORM(put##shape, __VA_ARGS__) \
       : action == GET ? IN_FORM(get##shape, __VA_ARGS__) \
                       : IN_FORM(acc##shape, type, &scale, __VA_ARGS__))

static char *src, *dst, *source_copy;

/* Only `span` bytes of each buffer take part. */
static void prepare(size_t span) {
    src = action == GET ? remote : local;
    dst = action == GET ? local : remote;
    fill(local, span, me), fill(own, span, 100 + me), fill(&scale, sizeof scale, 3);
    fill(expected, span, action == GET ? me : 100 + next);
    fill(source_copy, span, action == GET ? 100 + next : me);
    OK(comex_barrier(WORLD));
}

/* A write's source is spoilt at once, and the result is read back with no fence. */
static void compare(size_t span) {
    settle();
    if (action != GET) {
        memset(local, 0, span);
        OK(comex_get(remote, local, (int)span, next, WORLD));
    }
    CHECK(memcmp(local, expected, span) == 0);
    OK(comex_barrier(WORLD));
}

static void check_contiguous(int bytes) {
    prepare((size_t)bytes + 32);
    RUN(, src, dst + 16, bytes);
    model(expected + 16, source_copy, bytes);
    compare((size_t)bytes + 32);
}

static void check_strided(int gap) {
    int count[] = {48, 5, 3, 12}, src_stride[] = {64, 400, 1600}, dst_stride[] = {80 + gap, 480, 1920};
    prepare(24000);
    RUN(s, src, src_stride, dst, dst_stride, count, 3);
    for (int row = 0; row < 5 * 3 * 12; row++) {
        int i = row % 5, j = row / 5 % 3, k = row / 15;
        model(expected + i * (80 + gap) + j * 480 + k * 1920, source_copy + i * 64 + j * 400 + k * 1600, 48);
    }
    compare(24000);
}

/* Three descriptors, one of them empty. An accumulate names each destination of the first twice. */
static void check_vector(void) {
    enum { SMALL = 200 };
    void *from[SMALL + 1], *to[SMALL + 1];
    prepare(32000);
    for (int i = 0; i <= SMALL; i++) {
        int at = i == SMALL ? 8000 : 32 * (action == ACC ? i / 2 : SMALL - 1 - i);
        from[i] = src + 16 * i, to[i] = dst + at;
        model(expected + at, source_copy + 16 * i, i == SMALL ? 16000 : 16);
    }
    comex_giov_t vectors[] = {{from, to, SMALL, 16}, {NULL, NULL, 0, 16}, {from + SMALL, to + SMALL, 1, 16000}};
    RUN(v, vectors, 3);
    compare(32000);
}

static void check_transfers(void) {
    int turn = 0;
    for (action = PUT; action <= ACC; action++) {
        /* One more round than there are forms, so that accumulates have every type. */
        for (type = COMEX_ACC_INT; type <= COMEX_ACC_LNG; type++) {
            form = turn++ % FORMS;
            check_contiguous(form == BLOCKING ? 0 : 16);
            check_contiguous(form <= WAITED ? BYTES - 32 : 4096);
            check_strided(0);
            check_vector();
        }
        /* A stride that is no whole number of elements. */
        type = COMEX_ACC_DCP, form = TESTED;
        check_strided(8);
    }
}

/* More handles than a backend keeps apart, waited for late, backwards and twice. */
static void check_handles(void) {
    enum { MANY = 5000 };
    static comex_request_t handles[MANY];
    type = COMEX_ACC_INT, action = GET;
    prepare(MANY * sizeof(int));
    for (int i = 0; i < MANY; i++) OK(comex_nbget((int *)remote + i, (int *)local + i, 4, next, WORLD, handles + i));
    for (int i = 2 * MANY - 1; i >= 0; i--) {
        OK(comex_wait(handles + i / 2));
        CHECK(((int *)local)[i / 2] == ((int *)source_copy)[i / 2]);
    }
    OK(comex_barrier(WORLD));

    /* ARMCI puts a value from a variable that is gone before the wait. */
    long value = 41 + me;
    OK(comex_nbput(&value, remote, sizeof value, next, WORLD, &handle));
    value = 0;
    OK(comex_wait(&handle));
    OK(comex_fence_proc(next, WORLD));
    MPI_Barrier(MPI_COMM_WORLD);
    CHECK(*(long *)own == 41 + previous);
    OK(comex_barrier(WORLD));
}

static long sum_over(MPI_Comm comm, long value) {
    MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_LONG, MPI_SUM, comm);
    return value;
}

/* All ranks update rank 0 at once. */
static void check_contention(void) {
    enum { ROUNDS = 20, COUNT = 3000 };
    struct cells { int added, swapped; long added_long, swapped_long, guarded, sums[COUNT]; } *far = blocks[0];
    static long ones[COUNT];
    long tickets = 0, swapped_out = 0, total = (long)ranks * ROUNDS, two = 2;
    for (int i = 0; i < COUNT; i++) ones[i] = 1;
    memset(own, 0, sizeof *far);
    OK(comex_create_mutexes(me == ranks - 1 ? 3 : me % 2));
    OK(comex_barrier(WORLD));
    for (int round = 0; round < ROUNDS; round++) {
        int narrow;
        long wide;
        OK(comex_acc(COMEX_ACC_LNG, &two, ones, far->sums, sizeof ones, 0, WORLD));
        OK(comex_rmw(COMEX_FETCH_AND_ADD, &narrow, &far->added, 1, 0, WORLD));
        OK(comex_rmw(COMEX_FETCH_AND_ADD_LONG, &wide, &far->added_long, -1, 0, WORLD));
        tickets += narrow - wide;
        narrow = 1, wide = 1L << 40;
        OK(comex_rmw(COMEX_SWAP, &narrow, &far->swapped, 0, 0, WORLD));
        OK(comex_rmw(COMEX_SWAP_LONG, &wide, &far->swapped_long, 0, 0, WORLD));
        swapped_out += narrow + (wide >> 40);

        OK(comex_lock(2, ranks - 1));
        OK(comex_get(&far->guarded, &wide, sizeof wide, 0, WORLD));
        wide++;
        OK(comex_put(&wide, &far->guarded, sizeof wide, 0, WORLD));
        OK(comex_unlock(2, ranks - 1));
    }
    OK(comex_fence_all(WORLD));
    CHECK(sum_over(MPI_COMM_WORLD, tickets) == total * (total - 1));
    CHECK(sum_over(MPI_COMM_WORLD, swapped_out) == 2 * (total - 1));
    const struct cells *here = (struct cells *)own;
    CHECK(me != 0 || here->guarded == total);
    for (int i = 0; me == 0 && i < COUNT; i++) CHECK(here->sums[i] == 2 * total);

    REFUSED(comex_lock(3, ranks - 1));
    REFUSED(comex_create_mutexes(1));
    OK(comex_destroy_mutexes());
    REFUSED(comex_destroy_mutexes());
    REFUSED(comex_create_mutexes(me == 0 ? -1 : 1));
}

/* Each member has a size of its own, and the first has none. Each writes the next one's last bytes. */
static void check_blocks(comex_group_t group) {
    int rank, size, world_rank;
    void *uneven[MOST_RANKS], *other[MOST_RANKS];
    MPI_Comm comm;
    OK(comex_group_rank(group, &rank));
    OK(comex_group_size(group, &size));
    OK(comex_group_comm(group, &comm));
    CHECK(sum_over(comm, rank + 1) == size * (size + 1) / 2);
    OK(comex_malloc(uneven, (size_t)rank * 40000, group));
    OK(comex_malloc_mem_dev(other, 0, group, "host"));
    if (rank + 1 < size) {
        /* ARMCI names a target by its world rank, whatever the block's group. */
        int *last = (int *)uneven[rank + 1] + (rank + 1) * 10000 - 1, one = 1, mark = 100 + rank;
        OK(comex_group_translate_world(group, rank + 1, &world_rank));
        OK(comex_put(&mark, last, sizeof mark, rank + 1, group));
        OK(comex_acc(COMEX_ACC_INT, &one, &one, last, sizeof one, world_rank, WORLD));
    }
    OK(comex_barrier(group));
    CHECK(rank == 0 || ((int *)uneven[rank])[rank * 10000 - 1] == 100 + rank);
    if (size > 1) REFUSED(comex_free(rank == 0 ? other[0] : uneven[rank], group));
    if (size > 1) REFUSED(comex_free(rank == 0 ? uneven[0] : NULL, group));
    OK(comex_free(rank == 0 && size > 1 ? NULL : uneven[rank], group));
    REFUSED(comex_free(uneven[rank], group));
    OK(comex_free_dev(other[rank], group));
    other[rank] = &rank;
    REFUSED(comex_malloc(other, rank == 0 ? SIZE_MAX / 2 : 8, group));
    CHECK(other[rank] == NULL);
}

static void check_groups(void) {
    int list[MOST_RANKS], found[MOST_RANKS], size = 0, rank;
    comex_group_t most, alone;
    MPI_Comm comm;
    /* Backwards, and without rank 1. */
    for (int i = ranks - 1; i >= 0; i--)
        if (i != 1) list[size++] = i;
    OK(comex_group_translate_ranks(size, WORLD, list, WORLD, found));
    CHECK(memcmp(list, found, (size_t)size * sizeof *list) == 0);
    if (!native) {
        REFUSED(comex_group_create(size, list, WORLD, &most));
        OK(comex_group_comm(WORLD, &comm));
        CHECK(comm == MPI_COMM_WORLD);
        return;
    }
    OK(comex_group_create(size, list, WORLD, &most));
    OK(comex_group_rank(most, &rank));
    OK(comex_group_translate_ranks(1, WORLD, &me, most, found));
    CHECK(found[0] == rank && (me == 1 ? rank == MPI_UNDEFINED : list[rank] == me));
    if (me == 1) {
        REFUSED(comex_barrier(most));
    } else {
        check_blocks(most);
        OK(comex_group_create(1, &rank, most, &alone));
        OK(comex_group_translate_world(alone, 0, found));
        CHECK(found[0] == me);
        check_blocks(alone);
        /* The group and its block are left to comex_finalize. */
        OK(comex_malloc(&(void *){NULL}, 100, alone));
    }
    OK(comex_group_free(most));
    REFUSED(comex_group_size(most, &size));
    REFUSED(comex_group_create(1, &ranks, WORLD, &most));
    REFUSED(comex_group_create(2, (int[]){0, 0}, WORLD, &most));
    CHECK(most == COMEX_GROUP_NULL);
}

static void check_refusals(void) {
    int count[] = {8, -1}, stride[] = {8};
    REFUSED(comex_put(local, remote, 8, ranks, WORLD));
    REFUSED(comex_get(remote, local, -8, next, WORLD));
    REFUSED(comex_put(NULL, remote, 8, next, WORLD));
    REFUSED(comex_put(local, remote, 8, next, 99));
    REFUSED(comex_acc(0, &scale, local, remote, 8, next, WORLD));
    REFUSED(comex_acc(COMEX_ACC_DBL, &scale, local, remote, 12, next, WORLD));
    REFUSED(comex_puts(local, stride, remote, stride, count, 1, next, WORLD));
    REFUSED(comex_gets(remote, stride, local, stride, count, COMEX_MAX_STRIDE_LEVEL + 1, next, WORLD));
    REFUSED(comex_putv(&(comex_giov_t){NULL, NULL, 1, 8}, 1, next, WORLD));
    REFUSED(comex_rmw(0, local, remote, 1, next, WORLD));
    REFUSED(comex_wait(NULL));
    REFUSED(comex_group_free(WORLD));
    CHECK(comex_malloc_local(SIZE_MAX) == NULL);
}

/* After the first run has ended: even and odd ranks each run a COMEX of their own, backwards. */
static void check_other_communicators(void) {
    MPI_Comm half;
    MPI_Comm_split(MPI_COMM_WORLD, me % 2, -me, &half);
    if (native) {
        OK(comex_init_comm(half));
        check_blocks(WORLD);
        OK(comex_finalize());
    } else if (ranks > 1) {
        REFUSED(comex_init_comm(half));
    }
    MPI_Comm_free(&half);
}

int main(int argc, char **argv) {
    REFUSED(comex_init());
    OK(comex_init_args(&argc, &argv));
    CHECK(argc == 2);
    if (strcmp(argv[1], "error") == 0) comex_error("the program gives up", 7);
    native = strcmp(argv[1], "native") == 0;
    OK(comex_init());
    CHECK(comex_initialized());
    OK(comex_group_rank(WORLD, &me));
    OK(comex_group_size(WORLD, &ranks));
    CHECK(ranks <= MOST_RANKS);
    next = (me + 1) % ranks, previous = (me + ranks - 1) % ranks;
    OK(comex_malloc(blocks, BYTES, WORLD));
    own = blocks[me], remote = blocks[next];
    local = comex_malloc_local(3 * BYTES), expected = local + BYTES, source_copy = expected + BYTES;

    check_transfers();
    check_handles();
    check_contention();
    check_blocks(WORLD);
    check_groups();
    check_refusals();

    OK(comex_free_local(local));
    OK(comex_finalize());
    OK(comex_finalize());
    CHECK(!comex_initialized());
    REFUSED(comex_barrier(WORLD));
    check_other_communicators();
    MPI_Finalize();
    puts("passed");
    return 0;
}
