/* Messages and collectives, which MPI carries. */
#include "shared.h"
#include <limits.h>
#include <math.h>
#include <string.h>

static const ARMCI_Group WORLD = COMEX_GROUP_WORLD;

static void require_data(const char *call, const void *data, int length) {
    if (length < 0 || (length > 0 && !data))
        FAIL(call, "the length is %d, or the buffer is NULL; pass a buffer and its length", length);
}

static void require_tag(const char *call, int tag) {
    if (tag < 0) FAIL(call, "tag is %d; use 0 or more", tag);
}

void armci_msg_snd(int tag, void *buffer, int len, int to) {
    require_rank(__func__, to);
    require_tag(__func__, tag);
    require_data(__func__, buffer, len);
    MPI_Send(buffer, len, MPI_BYTE, to, tag, cx_world->comm);
}

static int receive(const char *call, int tag, void *buffer, int room, int *length, int from) {
    require_tag(call, tag);
    require_data(call, buffer, room);
    MPI_Status status;
    MPI_Recv(buffer, room, MPI_BYTE, from, tag, cx_world->comm, &status);
    if (length) MPI_Get_count(&status, MPI_BYTE, length);
    return status.MPI_SOURCE;
}

void armci_msg_rcv(int tag, void *buffer, int buflen, int *msglen, int from) {
    require_rank(__func__, from);
    receive(__func__, tag, buffer, buflen, msglen, from);
}

int armci_msg_rcvany(int tag, void *buffer, int buflen, int *msglen) {
    require_running(__func__);
    return receive(__func__, tag, buffer, buflen, msglen, MPI_ANY_SOURCE);
}

static int member(const struct group *group, long rank) { return rank < group->size ? group->pes[rank] : -1; }

void armci_msg_bintree(int scope, int *root, int *up, int *left, int *right) {
    const struct group *group = ax_scope(__func__, scope, &WORLD);
    if (!root || !up || !left || !right) FAIL(__func__, "an argument is NULL; pass the addresses of four variables");
    long rank = group->rank;
    *root = group->pes[0];
    *up = *left = *right = -1;
    if (rank == MPI_UNDEFINED) return;
    if (rank > 0) *up = member(group, (rank - 1) / 2);
    *left = member(group, 2 * rank + 1);
    *right = member(group, 2 * rank + 2);
}

static void broadcast(const char *call, int scope, void *buffer, int len, int root, const ARMCI_Group *handle) {
    const struct group *group = ax_scope(call, scope, handle);
    if (group->rank == MPI_UNDEFINED) return;
    require_data(call, buffer, len);
    require_rank(call, root);
    int from = cx_rank_of(group, root);
    if (from == MPI_UNDEFINED) FAIL(call, "the root, %d, takes no part; pass the world rank of a member", root);
    /* Programs written on GA's own ARMCI may count on this barrier. */
    cx_meet(group);
    MPI_Bcast(buffer, len, MPI_BYTE, from, group->comm);
}

void armci_msg_bcast(void *buffer, int len, int root) { broadcast(__func__, SCOPE_ALL, buffer, len, root, &WORLD); }

void armci_msg_brdcst(void *buffer, int len, int root) { broadcast(__func__, SCOPE_ALL, buffer, len, root, &WORLD); }

void armci_msg_bcast_scope(int scope, void *buffer, int len, int root) {
    broadcast(__func__, scope, buffer, len, root, &WORLD);
}

void armci_msg_group_bcast_scope(int scope, void *buffer, int len, int root, ARMCI_Group *group) {
    broadcast(__func__, scope, buffer, len, root, group);
}

void armci_msg_clus_brdcst(void *buffer, int len) {
    broadcast(__func__, SCOPE_NODE, buffer, len, ax_node.first, &WORLD);
}

/* X(ARMCI's number, the letters in names, C type, MPI's type, absolute value) */
#define TYPES(X)                                                              \
    X(ARMCI_INT, i, int, MPI_INT, abs) X(ARMCI_LONG, l, long, MPI_LONG, labs) \
    X(ARMCI_LONG_LONG, ll, long long, MPI_LONG_LONG, llabs)                   \
    X(ARMCI_FLOAT, f, float, MPI_FLOAT, __builtin_fabsf) X(ARMCI_DOUBLE, d, double, MPI_DOUBLE, __builtin_fabs)

static MPI_Datatype mpi_type(const char *call, int type) {
#define MATCH(number, letters, c_type, in_mpi, absolute) if (type == number) return in_mpi;
    TYPES(MATCH)
    FAIL(call, "type is %d; use ARMCI_INT, ARMCI_LONG, ARMCI_LONG_LONG, ARMCI_FLOAT or ARMCI_DOUBLE", type);
}

static bool is_real(int type) { return type == ARMCI_FLOAT || type == ARMCI_DOUBLE; }

/* GA passes Fortran's strings on as they are, with no NUL at their end. */
static bool starts(const char *text, const char *word) { return strncmp(text, word, strlen(word)) == 0; }

static MPI_Op mpi_operation(const char *call, const char *op, int type) {
    REQUIRE_POINTER(call, op);
    if (starts(op, "+")) return MPI_SUM;
    if (starts(op, "*")) return MPI_PROD;
    if (starts(op, "max") || starts(op, "absmax")) return MPI_MAX;
    if (starts(op, "min") || starts(op, "absmin")) return MPI_MIN;
    if (!is_real(type)) {
        if (starts(op, "&&") || starts(op, "land")) return MPI_LAND;
        if (starts(op, "||") || starts(op, "lor")) return MPI_LOR;
        if (starts(op, "&") || starts(op, "band")) return MPI_BAND;
        if (starts(op, "|") || starts(op, "bor") || starts(op, "or")) return MPI_BOR;
    }
    FAIL(call, "op is \"%.6s\"; use +, *, min, max, absmin or absmax, or for integers &&, ||, & or |", op);
}

static void reduce(const char *call, int scope, void *x, int n, const char *op, int type, const ARMCI_Group *handle) {
    const struct group *group = ax_scope(call, scope, handle);
    if (group->rank == MPI_UNDEFINED) return;
    require_data(call, x, n);
    MPI_Datatype elements = mpi_type(call, type);
    MPI_Op operation = mpi_operation(call, op, type);
#define DROP_SIGNS(number, letters, c_type, in_mpi, absolute) \
    for (int i = 0; type == number && i < n; i++) ((c_type *)x)[i] = absolute(((c_type *)x)[i]);
    if (starts(op, "abs")) { TYPES(DROP_SIGNS) }
    cx_meet_to_reduce(group, x, n, elements, operation);
}

#define TYPED(number, letters, c_type, in_mpi, absolute)                                        \
    void armci_msg_##letters##gop(c_type *x, int n, const char *op) {                           \
        reduce(__func__, SCOPE_ALL, x, n, op, number, &WORLD);                                  \
    }                                                                                           \
    void armci_msg_clus_##letters##gop(c_type *x, int n, const char *op) {                      \
        reduce(__func__, SCOPE_NODE, x, n, op, number, &WORLD);                                 \
    }                                                                                           \
    void armci_msg_group_##letters##gop(c_type *x, int n, const char *op, ARMCI_Group *group) { \
        reduce(__func__, SCOPE_ALL, x, n, op, number, group);                                   \
    }
TYPES(TYPED)

void armci_msg_gop_scope(int scope, void *x, int n, const char *op, int type) {
    reduce(__func__, scope, x, n, op, type, &WORLD);
}

void armci_msg_group_gop_scope(int scope, void *x, int n, const char *op, int type, ARMCI_Group *group) {
    reduce(__func__, scope, x, n, op, type, group);
}

void armci_msg_reduce(void *x, int n, const char *op, int type) { reduce(__func__, SCOPE_ALL, x, n, op, type, &WORLD); }

void armci_msg_reduce_scope(int scope, void *x, int n, const char *op, int type) {
    reduce(__func__, scope, x, n, op, type, &WORLD);
}

void armci_msg_sel_scope(int scope, void *x, int n, const char *op, int type, int contribute) {
    const struct group *group = ax_scope(__func__, scope, &WORLD);
    if (group->rank == MPI_UNDEFINED) return;
    int key_bytes;
    MPI_Type_size(mpi_type(__func__, type), &key_bytes);
    if (!x || n < key_bytes) FAIL(__func__, "n is %d, or x is NULL; pass a record that starts with its key", n);
    REQUIRE_POINTER(__func__, op);
    bool least = starts(op, "min");
    if (!least && !starts(op, "max")) FAIL(__func__, "op is \"%.3s\"; use min or max", op);

    /* Of equal keys MPI takes the lower rank, so a member with nothing to give loses even to the worst key. */
    _Static_assert(sizeof(long) == sizeof(long long), "MPI has no pair for long long");
    int rank = contribute ? group->rank : INT_MAX;
    double worst = least ? INFINITY : -INFINITY;
    struct { double key; int rank; } real = {worst, rank};
    struct { long key; int rank; } whole = {least ? LONG_MAX : LONG_MIN, rank};
#define READ_KEY(number, letters, c_type, in_mpi, absolute)                    \
    if (contribute && type == number) {                                        \
        c_type key;                                                            \
        memcpy(&key, x, sizeof key);                                           \
        if (is_real(type)) real.key = (double)key; else whole.key = (long)key; \
    }
    TYPES(READ_KEY)
    /* A NaN has no order, so the members could disagree on the winner. */
    if (isnan(real.key)) real.key = worst;
    cx_meet_to_reduce(group, is_real(type) ? (void *)&real : (void *)&whole, 1,
                      is_real(type) ? MPI_DOUBLE_INT : MPI_LONG_INT, least ? MPI_MINLOC : MPI_MAXLOC);
    int winner = is_real(type) ? real.rank : whole.rank;
    if (winner != INT_MAX) MPI_Bcast(x, n, MPI_BYTE, winner, group->comm);
}

static void exchange(const char *call, void **ptr_arr, int n, const ARMCI_Group *handle) {
    const struct group *group = ax_own_group(call, handle);
    if (!ptr_arr || n != group->size) FAIL(call, "n is %d, or ptr_arr is NULL; pass %d entries", n, group->size);
    MPI_Allgather(MPI_IN_PLACE, 0, MPI_BYTE, ptr_arr, sizeof *ptr_arr, MPI_BYTE, group->comm);
}

void armci_exchange_address(void *ptr_arr[], int n) { exchange(__func__, ptr_arr, n, &WORLD); }

void armci_exchange_address_grp(void *ptr_arr[], int n, ARMCI_Group *group) { exchange(__func__, ptr_arr, n, group); }
