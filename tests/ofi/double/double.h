/* Stands in for libfabric with an RDMA card. It promises as little as the provider's manual does, and aborts
 * when its caller breaks a rule. Each rule names its source: a manual page of libfabric 2.6, or a file of it.
 *
 * Messages travel as datagrams between Unix sockets. RMA and atomics reach into the target's process, which
 * need not run. Nothing moves unless the initiator reads its completion queue (fi_domain(3), FI_PROGRESS_MANUAL).
 *
 * OFI_DOUBLE          cxi, efa or verbs
 * OFI_DOUBLE_VERSION  the library's version; 2.6.0 by default
 * OFI_DOUBLE_PINNED   the most bytes that can be registered
 * OFI_DOUBLE_FAST     how many of cxi's fast keys the card has room for
 * OFI_DOUBLE_NO_HMEM  if set, the provider has no support for GPUs
 * OFI_DOUBLE_LOSE     the card loses its link after this many operations
 * OFI_DOUBLE_REPORT   if set, closing the fabric prints lines of "double: name = count"
 */
#define _GNU_SOURCE
#include <pthread.h>
#include <rdma/fabric.h>
#include <rdma/fi_atomic.h>
#include <rdma/fi_cm.h>
#include <rdma/fi_errno.h>
#include <rdma/fi_ext.h>
#include <rdma/fi_rma.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"

#define RULE(condition, source) ((condition) ? (void)0 : broken(#condition, source))
#define NEW(pointer) (pointer = calloc(1, sizeof *pointer))
/* Holds the one lock until the end of the block. */
#define LOCKED __attribute__((cleanup(unlock))) int locked_ = pthread_mutex_lock(&lock)

enum { MOST_REGIONS = 1024, QUEUE_SIZE = 64, INJECT_SIZE = 64, LARGEST_SEND = 16384, LARGEST_TRANSFER = 3 << 20 };

typedef enum { CXI, EFA, VERBS } Provider;

/* An endpoint's name. */
typedef struct {
    int pid, registry_fd, endpoint;
} Address;

/* A region, as the cards of other processes see it. */
typedef struct {
    _Atomic bool is_enabled;
    uint64_t key, first_address, start, len, access;
    int endpoint;
} Window;

/* What a process shares with those cards. */
typedef struct {
    pthread_mutex_t atomics;
    Window windows[MOST_REGIONS];
} Registry;

typedef struct {
    struct fid_domain fid;
    int modes, children;
    uint64_t caps;
    uint32_t api_version;
} Domain;

typedef struct {
    Address address;
    Registry *registry;
} Peer;

typedef struct {
    struct fid_av fid;
    Domain *domain;
    Peer *peers;
    size_t count;
    int users;
} Table;

typedef struct Completion {
    struct Completion *next;
    struct fi_cq_data_entry entry;
    int error;
} Completion;

typedef struct {
    struct fid_cq fid;
    Domain *domain;
    struct Endpoint *endpoint;
    Completion *first;
    int epoll_fd;
    bool is_armed;
    pthread_t armer;
} Queue;

typedef struct {
    struct fid_mr fid;
    Domain *domain;
    struct Endpoint *endpoint;
    Window *window;
    int users;
    bool is_enabled, is_fast;
} Region;

typedef struct Receive {
    struct Receive *next;
    char *start;
    size_t room;
    bool takes_many;
    Region *region;
    void *context;
} Receive;

typedef enum { SEND, WRITE, READ, ATOMIC } Verb;

typedef struct Operation {
    struct Operation *next;
    Verb verb;
    fi_addr_t peer;
    uint64_t flags, address, key;
    /* `copy` holds the source once the caller has it back. */
    char *local, *copy, *compare, *result;
    size_t len;
    enum fi_op op;
    void *context;
    /* The time at which the card gets to it, in microseconds. */
    long due;
} Operation;

typedef struct Endpoint {
    struct fid_ep fid;
    Domain *domain;
    Table *table;
    Queue *queue;
    Address address;
    int socket, timer, regions;
    bool is_enabled, scribbles;
    uint64_t caps, order;
    size_t least_room;
    Receive *receives;
    Operation *operations;
} Endpoint;

/* library.c */
extern Provider provider;
extern pthread_mutex_t lock;
void unlock(int *);
_Noreturn void broken(const char *rule, const char *source);
long setting(const char *name, long otherwise);
void count(const char *name);
void report(void);
bool one_in(unsigned chances);

/* memory.c */
int registry_fd(void);
Registry *open_registry(Address);
int register_memory(struct fid *, const struct fi_mr_attr *, uint64_t flags, struct fid_mr **);
char *where_it_is(const void *address);
Region *check_local(Endpoint *, const void *start, size_t len, void **descriptor, uint64_t access);
uint64_t check_remote(const Peer *, const Operation *);

/* posting.c */
extern struct fi_ops_msg message_calls;
extern struct fi_ops_rma rma_calls;
extern struct fi_ops_atomic atomic_calls;
bool emulates_rma(const Endpoint *);

/* card.c */
void open_card(Endpoint *);
void close_card(Endpoint *);
long microseconds(void);
void set_timer(Endpoint *);
void make_progress(Endpoint *);
