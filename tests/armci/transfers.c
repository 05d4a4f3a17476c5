/* Puts, gets, accumulates, handles, atomics, mutexes and notices. Each rank works on the next. */
#include "job.h"
#include <complex.h>

enum { INTS = 4096 };
static void *blocks[MOST_RANKS];
static int *own, *remote, local[INTS];

static int shared_value(int rank, int i) { return 10000 * rank + i; }
static int local_value(int rank, int i) { return -10000 * rank - i - 1; }

static void reset(void) {
    ARMCI_Barrier();
    for (int i = 0; i < INTS; i++) own[i] = shared_value(me, i), local[i] = local_value(me, i);
    ARMCI_Barrier();
}

enum action { PUT, GET, ACC };
enum shape { CONTIGUOUS, STRIDED, VECTOR };
enum form { BLOCKING, WAITED, TESTED, AGGREGATED, WAIT_PROC, WAIT_ALL, FORMS };

/* A patch is 4 planes of 5 rows of 3. Locally it is dense. */
enum { WIDTH = 3, ROWS = 20, MOVED = WIDTH * ROWS };
static int remote_index(enum shape shape, int i) {
    return shape == CONTIGUOUS ? i : i / 15 * 200 + i / WIDTH % 5 * 16 + i % WIDTH;
}

static void operate(enum action action, enum shape shape, bool blocking, armci_hdl_t *handle) {
    int scale = 3, bytes = MOVED * sizeof(int), count[] = {WIDTH * sizeof(int), 5, 4};
    int dense[] = {12, 60}, sparse[] = {64, 800};
    void *here[ROWS], *there[ROWS];
    for (int row = 0; row < ROWS; row++)
        here[row] = local + row * WIDTH, there[row] = remote + remote_index(shape, row * WIDTH);
    void **from = action == GET ? there : here, **to = action == GET ? here : there;
    armci_giov_t vectors[] = {{from, to, 7, count[0]}, {NULL, NULL, 0, 4}, {from + 7, to + 7, ROWS - 7, count[0]}};
#define RUN(name, ...) OK(blocking ? ARMCI_##name(__VA_ARGS__, next) : ARMCI_Nb##name(__VA_ARGS__, next, handle))
    if (shape == CONTIGUOUS && action == PUT) RUN(Put, local, remote, bytes);
    if (shape == CONTIGUOUS && action == GET) RUN(Get, remote, local, bytes);
    if (shape == CONTIGUOUS && action == ACC) RUN(Acc, ARMCI_ACC_INT, &scale, local, remote, bytes);
    if (shape == STRIDED && action == PUT) RUN(PutS, local, dense, remote, sparse, count, 2);
    if (shape == STRIDED && action == GET) RUN(GetS, remote, sparse, local, dense, count, 2);
    if (shape == STRIDED && action == ACC) RUN(AccS, ARMCI_ACC_INT, &scale, local, dense, remote, sparse, count, 2);
    if (shape == VECTOR && action == PUT) RUN(PutV, vectors, 3);
    if (shape == VECTOR && action == GET) RUN(GetV, vectors, 3);
    if (shape == VECTOR && action == ACC) RUN(AccV, ARMCI_ACC_INT, &scale, vectors, 3);
    CHECK(there[0] == remote);
}

static void check_transfer(enum action action, enum shape shape, enum form form) {
    reset();
    /* As if never initialised. */
    armci_hdl_t handle = form == WAITED ? -3 : 12345;
    if (form == AGGREGATED) ARMCI_SET_AGGREGATE_HANDLE(&handle);
    operate(action, shape, form == BLOCKING, form < WAIT_PROC ? &handle : NULL);
    if (form == AGGREGATED) ARMCI_UNSET_AGGREGATE_HANDLE(&handle);
    if (form == WAITED || form == AGGREGATED) OK(ARMCI_Wait(&handle));
    while (form == TESTED && ARMCI_Test(&handle) != 0) {}
    if (form == WAIT_PROC) OK(ARMCI_WaitProc(next));
    if (form == WAIT_ALL) OK(ARMCI_WaitAll());

    for (int i = 0; action == GET && i <= MOVED; i++)
        CHECK(local[i] == (i < MOVED ? shared_value(next, remote_index(shape, i)) : local_value(me, i)));
    memset(local, 0, sizeof local);
    ARMCI_Barrier();
    int model[INTS];
    for (int i = 0; i < INTS; i++) model[i] = shared_value(me, i);
    for (int i = 0; action != GET && i < MOVED; i++) {
        int *element = &model[remote_index(shape, i)];
        *element = action == PUT ? local_value(previous, i) : *element + 3 * local_value(previous, i);
    }
    CHECK(memcmp(own, model, sizeof model) == 0);
}

static void check_accumulate_types(void) {
#define EVERY_RANK_ADDS(op, type, factor)                                                  \
    {                                                                                      \
        type scale = factor, terms[] = {1, (type)me}, *sums = blocks[0];                   \
        ARMCI_Barrier();                                                                   \
        if (me == 0) sums[0] = sums[1] = 0;                                                \
        ARMCI_Barrier();                                                                   \
        OK(ARMCI_Acc(op, &scale, terms, sums, sizeof terms, 0));                           \
        ARMCI_Barrier();                                                                   \
        OK(ARMCI_Get(sums, terms, sizeof terms, 0));                                       \
        CHECK(terms[0] == scale * ranks && terms[1] == scale * (ranks * (ranks - 1) / 2)); \
    }
    EVERY_RANK_ADDS(ARMCI_ACC_INT, int, -2)
    EVERY_RANK_ADDS(ARMCI_ACC_LNG, long, 1L << 40)
    EVERY_RANK_ADDS(ARMCI_ACC_FLT, float, 0.5f)
    EVERY_RANK_ADDS(ARMCI_ACC_DBL, double, 0.25)
    EVERY_RANK_ADDS(ARMCI_ACC_CPL, float _Complex, 1 + 2 * I)
    EVERY_RANK_ADDS(ARMCI_ACC_DCP, double _Complex, 3 - I)
}

static void check_values(void) {
    armci_hdl_t handle;
    ARMCI_INIT_HANDLE(&handle);
#define VALUES(Name, type, base)                                              \
    reset();                                                                  \
    OK(ARMCI_PutValue##Name(base + me, remote, next));                        \
    OK(ARMCI_NbPutValue##Name(base - me, (type *)remote + 1, next, &handle)); \
    OK(ARMCI_Wait(&handle));                                                  \
    CHECK(ARMCI_GetValue##Name(remote, next) == base + me);                   \
    ARMCI_Barrier();                                                          \
    CHECK(((type *)own)[0] == base + previous && ((type *)own)[1] == base - previous);
    VALUES(Int, int, 7)
    VALUES(Long, long, (1L << 40))
    VALUES(Float, float, 0.5f)
    VALUES(Double, double, 1e12)
}

/* The target looks at the data as soon as it sees the flag or the notice, with no barrier. */
static void check_signals(void) {
    enum { LAST = INTS - 1, BYTES = LAST * sizeof(int) };
    for (int way = 0, number; way < 5; way++) {
        reset();
        int stride = BYTES / 3, count[] = {stride, 3}, *flag = remote + LAST;
        if (way == 0) OK(ARMCI_Put_flag(local, remote, BYTES, flag, -1, next));
        if (way == 1) OK(ARMCI_PutS_flag(local, &stride, remote, &stride, count, 1, flag, -1, next));
        if (way == 2) OK(ARMCI_PutS_flag_dir(local, &stride, remote, &stride, count, 1, flag, -1, next));
        if (way < 3) {
            while (ARMCI_GetValueInt(own + LAST, me) != -1) sched_yield();
        } else {
            OK(ARMCI_NbPut(local, remote, BYTES, next, NULL));
            CHECK(armci_notify(next) == way - 2);
            OK(armci_notify_wait(previous, &number));
            CHECK(number == way - 2);
        }
        for (int i = 0; i < LAST; i++) CHECK(own[i] == local_value(previous, i));
    }
}

static void check_fences(void) {
    ARMCI_Group world;
    ARMCI_Group_get_world(&world);
    for (int way = 0; way < 3; way++) {
        reset();
        OK(ARMCI_NbPut(local, remote, sizeof local, next, NULL));
        way == 0 ? ARMCI_Fence(next) : way == 1 ? ARMCI_AllFence() : ARMCI_GroupFence(&world);
        MPI_Barrier(ARMCI_COMM_WORLD);
        CHECK(own[INTS - 1] == local_value(previous, INTS - 1));
    }
}

static void check_atomics_and_mutexes(void) {
    reset();
    int small = me, *counters = blocks[0];
    long large = (1L << 40) + me;
    OK(ARMCI_Rmw(ARMCI_SWAP, &small, remote + 9, 0, next));
    OK(ARMCI_Rmw(ARMCI_SWAP_LONG, &large, remote + 10, 0, next));
    OK(ARMCI_Rmw(ARMCI_FETCH_AND_ADD_LONG, &large, remote + 10, 5, next));
    CHECK(small == shared_value(next, 9) && large == (1L << 40) + me);
    OK(ARMCI_Rmw(ARMCI_FETCH_AND_ADD, &small, counters, 1, 0));
    int tickets = 1 << small;
    armci_msg_igop(&tickets, 1, "+");
    memcpy(&large, own + 10, sizeof large);
    CHECK(tickets == (1 << ranks) - 1 && own[9] == previous && large == (1L << 40) + previous + 5);

    OK(ARMCI_Create_mutexes(me));
    CHECK(ARMCI_Create_mutexes(1) == 1);
    for (int round = 0; round < 10; round++) {
        ARMCI_Lock(ranks - 2, ranks - 1);
        int seen = ARMCI_GetValueInt(counters + 1, 0);
        sched_yield();
        OK(ARMCI_PutValueInt(seen + 1, counters + 1, 0));
        ARMCI_Unlock(ranks - 2, ranks - 1);
    }
    OK(ARMCI_Destroy_mutexes());
    CHECK(ARMCI_GetValueInt(counters + 1, 0) == 1 + 10 * ranks);
}

/* More operations than the backend keeps requests for. */
static void check_a_long_aggregate(void) {
    reset();
    armci_hdl_t handle;
    ARMCI_SET_AGGREGATE_HANDLE(&handle);
    static int copies[INTS + 100];
    for (int i = 0; i < INTS + 100; i++) OK(ARMCI_NbGet(remote + i % INTS, copies + i, sizeof(int), next, &handle));
    OK(ARMCI_Wait(&handle));
    for (int i = 0; i < INTS + 100; i++) CHECK(copies[i] == shared_value(next, i % INTS));
}

static void check_copies(void) {
    char patch[] = "ab..cd..;ef..gh..", packed[9] = "", copy[9];
    int strides[] = {4, 9}, count[] = {2, 2, 2};
    armci_write_strided(patch, 2, strides, count, packed);
    ARMCI_Copy(packed, copy, sizeof copy);
    armci_read_strided(patch, 2, strides, count, "12345678");
    CHECK(strcmp(copy, "abcdefgh") == 0 && strcmp(patch, "12..34..;56..78..") == 0);
}

int main(int argc, char **argv) {
    OK(ARMCI_Init_args(&argc, &argv));
    find_ranks();
    OK(ARMCI_Malloc(blocks, sizeof local));
    own = blocks[me], remote = blocks[next];
    for (enum action action = PUT; action <= ACC; action++)
        for (enum shape shape = CONTIGUOUS; shape <= VECTOR; shape++)
            for (enum form form = BLOCKING; form < FORMS; form++) check_transfer(action, shape, form);
    check_accumulate_types();
    check_values();
    check_signals();
    check_fences();
    check_atomics_and_mutexes();
    check_a_long_aggregate();
    check_copies();
    OK(ARMCI_Free(own));
    return pass();
}
