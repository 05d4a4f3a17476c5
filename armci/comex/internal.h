/* What the files of the backend share with each other and with ARMCI. Only native.c uses more than OpenSHMEM 1.4.
 *
 * `call` names the program's call, in either interface, for messages. A function that takes it and returns
 * an int gives COMEX_SUCCESS, or prints the cause and gives COMEX_FAILURE, unless its comment says otherwise.
 */
#ifndef COMEX_INTERNAL_H
#define COMEX_INTERNAL_H

#include "comex.h"
#include <shmem.h>
#include <stdbool.h>

/* These names share a program with the user's. */
#pragma GCC visibility push(hidden)

/* Prints why `call` is refused, and returns COMEX_FAILURE. */
__attribute__((cold, format(printf, 2, 3))) int cx_refuse(const char *call, const char *format, ...);

/* Ends the job, with `code` as its status if that is from 1 to 255, and otherwise 1. */
__attribute__((cold, noreturn)) void cx_abort(int code);

/* calloc that ends the job when it fails, since the other ranks would wait for this one. */
void *cx_zeroed(size_t count, size_t size);

bool cx_mpi_is_up(void);
int cx_start(const char *call, MPI_Comm comm);

/* A world rank is also a PE number. */
struct group {
    int size;
    int rank; /* MPI_UNDEFINED for a non-member, which has no communicator, team or blocks. */
    int *pes;
    MPI_Comm comm;
    void *team; /* The native build's shmem_team_t. */
    struct block *blocks;
    long allocations;
    /* ARMCI's scopes, made at their first use: the members on this node, and the first on each node. */
    struct group *on_node, *leaders;
};

/* NULL while COMEX is not running. */
extern struct group *cx_world;

void cx_start_groups(MPI_Comm world);
void cx_end_groups(void);
/* These three say why, and give NULL or -1, if there is no such group, membership or rank. */
struct group *cx_group(const char *call, comex_group_t handle);
struct group *cx_own_group(const char *call, comex_group_t handle);
int cx_pe(const char *call, int proc, comex_group_t handle);

/* A list for `size` members, with no communicator yet. */
struct group *cx_new_group(int size);
/* The rank of a PE, or MPI_UNDEFINED. */
int cx_rank_of(const struct group *group, int pe);
/* Makes the communicator. Collective over the members. */
void cx_connect(struct group *group);
int cx_create_group(const char *call, int n, const int *ranks, comex_group_t parent, comex_group_t *created);
int cx_free_group(const char *call, comex_group_t handle);

/* `*reserved` receives the size of every member's block. */
int cx_create_block(const char *call, void **addresses, size_t bytes, comex_group_t handle, size_t *reserved);
int cx_free_block(const char *call, void *address, comex_group_t handle);
void cx_free_blocks(struct group *group);

int cx_create_mutexes(const char *call, int num);
int cx_destroy_mutexes(const char *call);
int cx_lock(const char *call, int mutex, int proc);
int cx_unlock(const char *call, int mutex, int proc);
void cx_end_mutexes(void);

void cx_start_transfers(void);
void cx_end_transfers(void);
void cx_complete_all(void);

void cx_start_barriers(void);
void cx_end_barriers(void);
/* Completes the caller's operations, and progresses MPI until every member has. */
void cx_meet(const struct group *group);
/* As cx_meet, and reduces `count` elements in place. */
void cx_meet_to_reduce(const struct group *group, void *data, int count, MPI_Datatype type, MPI_Op op);

/* X(COMEX's number, OpenSHMEM's name, C type) */
#define ACCUMULATE_TYPES(X)                                                               \
    X(COMEX_ACC_INT, int, int) X(COMEX_ACC_LNG, long, long) X(COMEX_ACC_FLT, float, float) \
    X(COMEX_ACC_DBL, double, double) X(COMEX_ACC_CPL, complexf, float _Complex)            \
    X(COMEX_ACC_DCP, complexd, double _Complex)

/* One call's work, with its arguments checked. */
struct operation {
    enum action { PUT, GET, ACCUMULATE } action;
    int type;
    const void *scale;
    size_t element; /* Its size; 1 unless this is an accumulate. */
    int pe;
    bool blocking;
    comex_request_t *handle; /* NULL, or the work that the operation is to join: most often COMPLETE. */
};

enum { COMPLETE = 0 };

/* No count is 0. */
struct patch {
    char *src, *dst;
    const int *src_stride, *dst_stride, *count;
    int levels;
};

typedef void row_visitor(const struct operation *operation, char *src, char *dst, size_t bytes);
void cx_each_row(const struct operation *operation, const struct patch *patch, row_visitor *visit);

/* portable.c and native.c each define the rest. */

/* Starts OpenSHMEM, and gives the world group's communicator. */
int cx_open(const char *call, MPI_Comm given, MPI_Comm *world);
void cx_close(MPI_Comm world);

extern const bool cx_has_subgroups;
/* Collective over the members. The world group has no team of its own. */
bool cx_make_team(struct group *group);
void cx_destroy_team(struct group *group);
void *cx_allocate(const struct group *group, size_t bytes);
void cx_release(const struct group *group, void *block);

void cx_move_patch(const struct operation *operation, const struct patch *patch);
void cx_move_vectors(const struct operation *operation, const comex_giov_t *vectors, int count);
/* Whether the operation is locally complete. It always is after a `wait`. */
bool cx_settle(comex_request_t handle, bool wait);
/* Completes at least the operations on `pe`. */
void cx_quiet_pe(int pe);

#pragma GCC visibility pop
#endif
