/* Stands in for libucp, and adds an RDMA card to what the real UCX has. The card does only atomics, through
 * UCT's interface; UCP still carries messages and RMA over TCP.
 *
 * CARD=verbs  add and compare-swap on 8 bytes, as most cards have.
 * CARD=pcie   add and compare-swap on 4 and 8 bytes.
 * CARD=mlx5   every operation on 4 and 8 bytes.
 * CARD=none   no atomics.
 *
 * CARD_COUNT=N  lists N such cards, mlx5_0 and so on, in place of the one.
 *
 * CARD_FAULT=unpinned  refuses to register memory.
 * CARD_FAULT=apart     reaches no other card.
 * CARD_FAULT=rails     reaches only cards of the same number.
 * CARD_FAULT=stale     refuses every key.
 *
 * The sender reads the target's word, pauses and writes it, under a lock of the target's card. So an atomic
 * works while its target is stopped, and does not exclude a CPU's. Do not stop a PE that has an atomic under
 * way: it may hold that lock. Atomics happen late and in any order, and complete later still. Posts are often
 * turned away. What a real card would answer with an error breaks the connection; misuse of UCT aborts.
 *
 * card_count(NAME) returns a count of this process's.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/uio.h>
#include <ucp/api/ucp.h>
#include <uct/api/uct.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))
#define REQUIRE(condition) ((condition) ? (void)0 : (fputs("card: not so: " #condition "\n", stderr), abort()))
enum { REGIONS = 1024, PAIRS = 1024, DEPTH = 8 };

static atomic_long atomics, registrations, connections, devices;

long card_count(const char *name) {
    const struct {
        const char *name;
        long value;
    } counts[] = {{"atomics", atomics},
                  {"live registrations", registrations},
                  {"live connections", connections},
                  {"live devices", devices}};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        if (strcmp(counts[i].name, name) == 0) return counts[i].value;
    abort();
}

static bool is(const char *variable, const char *value) {
    return getenv(variable) && strcmp(getenv(variable), value) == 0;
}

static const char *transport(void) { return is("CARD", "mlx5") || is("CARD", "pcie") ? "rc_mlx5" : "rc_verbs"; }

static uint64_t abilities(size_t width) {
    if (is("CARD", "mlx5")) return UCS_MASK(UCT_ATOMIC_OP_LAST);
    bool some = is("CARD", "pcie") || (is("CARD", "verbs") && width == 8);
    return some ? UCS_BIT(UCT_ATOMIC_OP_ADD) | UCS_BIT(UCT_ATOMIC_OP_CSWAP) : 0;
}

void ucp_context_print_info(const ucp_context_h context, FILE *stream) {
    REAL(ucp_context_print_info)(context, stream);
    const char *start = "#      resource 9  :  md 9  dev 9  flags --", *count = getenv("CARD_COUNT");
    if (!count) fprintf(stream, "%s %s/double:1\n", start, transport());
    for (int card = 0; count && card < atoi(count); card++) fprintf(stream, "%s %s/mlx5_%d:1\n", start, transport(), card);
}

/* ---- The card: a file in memory, which its peers map. No key or pair's number is used twice. ---- */

struct card_address {
    pid_t pid;
    int fd, number;
};

struct pair_address {
    pid_t pid;
    unsigned number;
};

struct card {
    pthread_mutex_t lock;
    struct card_address address;
    unsigned regions_made, pairs_made;
    struct region {
        uint64_t key, start, size;
    } regions[REGIONS];
    struct pair_address peers[PAIRS];
};

static struct card *_Atomic own;

static bool is_own(uct_md_h md) { return md && md == (uct_md_h)own; }

static struct card *map(int fd) { return mmap(NULL, sizeof *own, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0); }

static void lock(struct card *card) {
    if (pthread_mutex_lock(&card->lock) == EOWNERDEAD) pthread_mutex_consistent(&card->lock);
}

static void unlock(struct card *card) { pthread_mutex_unlock(&card->lock); }

ucs_status_t uct_md_open(uct_component_h component, const char *name, const uct_md_config_t *config, uct_md_h *made) {
    int number = -1;
    bool is_listed = getenv("CARD_COUNT") ? sscanf(name, "mlx5_%d", &number) == 1 : strcmp(name, "double") == 0;
    if (!is_listed) return REAL(uct_md_open)(component, name, config, made);
    /* Keys and connections of two domains would not go together. */
    REQUIRE(devices++ == 0);
    int fd = memfd_create("card", MFD_CLOEXEC);
    REQUIRE(fd >= 0 && ftruncate(fd, sizeof *own) == 0);
    struct card *card = map(fd);
    pthread_mutexattr_t shared;
    pthread_mutexattr_init(&shared);
    pthread_mutexattr_setpshared(&shared, PTHREAD_PROCESS_SHARED);
    pthread_mutexattr_setrobust(&shared, PTHREAD_MUTEX_ROBUST);
    pthread_mutex_init(&card->lock, &shared);
    card->address = (struct card_address){getpid(), fd, number};
    /* Under Yama, the launcher's other children may then reach this process's memory. */
    prctl(PR_SET_PTRACER, getppid());
    *made = (uct_md_h)(own = card);
    return UCS_OK;
}

void uct_md_close(uct_md_h md) {
    if (!is_own(md)) return REAL(uct_md_close)(md);
    REQUIRE(registrations == 0 && connections == 0);
    struct card *card = atomic_exchange(&own, NULL);
    close(card->address.fd);
    munmap(card, sizeof *card);
    devices--;
}

ucs_status_t uct_md_query(uct_md_h md, uct_md_attr_t *attributes) {
    if (!is_own(md)) return REAL(uct_md_query)(md, attributes);
    /* The real driver for verbs unpacks the keys. */
    *attributes = (uct_md_attr_t){.rkey_packed_size = sizeof(uint64_t)};
    return UCS_OK;
}

ucs_status_t uct_md_mem_reg(uct_md_h md, void *start, size_t size, unsigned flags, uct_mem_h *made) {
    if (!is_own(md)) return REAL(uct_md_mem_reg)(md, start, size, flags, made);
    if (is("CARD_FAULT", "unpinned")) return UCS_ERR_IO_ERROR;
    REQUIRE(flags & UCT_MD_MEM_ACCESS_REMOTE_ATOMIC);
    lock(own);
    unsigned number = own->regions_made++;
    own->regions[number % REGIONS] = (struct region){(uint64_t)getpid() << 32 | number, (uintptr_t)start, size};
    *made = &own->regions[number % REGIONS];
    unlock(own);
    registrations++;
    return UCS_OK;
}

ucs_status_t uct_md_mem_dereg(uct_md_h md, uct_mem_h region) {
    if (!is_own(md)) return REAL(uct_md_mem_dereg)(md, region);
    lock(own);
    *(struct region *)region = (struct region){0};
    unlock(own);
    registrations--;
    return UCS_OK;
}

ucs_status_t uct_md_mkey_pack(uct_md_h md, uct_mem_h region, void *packed) {
    if (!is_own(md)) return REAL(uct_md_mkey_pack)(md, region, packed);
    memcpy(packed, &((struct region *)region)->key, sizeof(uint64_t));
    return UCS_OK;
}

/* ---- Atomics. ---- */

struct pair {
    uct_ep_t base;
    struct pair_address address, peer;
    struct card *target;
    bool broken;
};

struct operation {
    struct pair *pair;
    uct_atomic_op_t op;
    size_t width;
    uint64_t value, compare, address, key;
    void *result;
    uct_completion_t *completion;
    ucs_status_t status;
    uint64_t old;
};

struct interface {
    uct_iface_t base;
    uct_error_handler_t on_failure;
    void *failure_argument;
    atomic_flag in_use;
    unsigned seed, pairs, posted;
    struct operation queue[DEPTH];
};

/* An interface serves one thread at a time, and its callbacks may not call it. */
static struct interface *enter(uct_iface_h base) {
    struct interface *interface = (struct interface *)base;
    REQUIRE(!atomic_flag_test_and_set(&interface->in_use));
    return interface;
}

static void leave(struct interface *interface) { atomic_flag_clear(&interface->in_use); }

static bool one_in(struct interface *interface, int count) { return rand_r(&interface->seed) % count == 0; }

static uint64_t outcome(const struct operation *it) {
    switch (it->op) {
    case UCT_ATOMIC_OP_ADD: return it->old + it->value;
    case UCT_ATOMIC_OP_AND: return it->old & it->value;
    case UCT_ATOMIC_OP_OR: return it->old | it->value;
    case UCT_ATOMIC_OP_XOR: return it->old ^ it->value;
    case UCT_ATOMIC_OP_SWAP: return it->value;
    default: return it->old == it->compare ? it->value : it->old;
    }
}

/* The caller holds the target's lock. The low bytes come first on every machine that the library runs on. */
static ucs_status_t carry_out(struct interface *interface, struct operation *it) {
    const struct card *card = it->pair->target;
    const struct region *region = &card->regions[(uint32_t)it->key % REGIONS];
    if (memcmp(&card->peers[it->pair->peer.number], &it->pair->address, sizeof it->pair->address) != 0)
        return UCS_ERR_ENDPOINT_TIMEOUT;
    if (region->key != it->key || is("CARD_FAULT", "stale") || it->address % it->width != 0 ||
        it->address < region->start || it->address + it->width > region->start + region->size)
        return UCS_ERR_CONNECTION_RESET;
    uint64_t new;
    struct iovec word = {(void *)it->address, it->width}, from = {&new, it->width}, to = {&it->old, it->width};
    if (process_vm_readv(card->address.pid, &to, 1, &word, 1, 0) < 0) {
        REQUIRE(errno == ESRCH);
        return UCS_ERR_ENDPOINT_TIMEOUT;
    }
    if (one_in(interface, 64)) usleep(20);
    new = outcome(it);
    return process_vm_writev(card->address.pid, &from, 1, &word, 1, 0) < 0 ? UCS_ERR_ENDPOINT_TIMEOUT : UCS_OK;
}

static void complete(struct interface *interface, unsigned index) {
    struct operation it = interface->queue[index];
    interface->queue[index] = interface->queue[--interface->posted];
    if (it.status == UCS_OK) memcpy(it.result, &it.old, it.width);
    uct_completion_update_status(it.completion, it.status);
    if (--it.completion->count == 0) it.completion->func(it.completion);
}

static unsigned progress(uct_iface_h base) {
    struct interface *interface = enter(base);
    unsigned completed = 0;
    for (unsigned tries = interface->posted; tries > 0 && !one_in(interface, 4); tries--) {
        unsigned index = rand_r(&interface->seed) % interface->posted;
        struct operation *it = &interface->queue[index];
        if (it->status != UCS_INPROGRESS) {
            complete(interface, index);
            completed++;
        } else if (it->pair->broken) {
            it->status = UCS_ERR_CANCELED;
        } else {
            lock(it->pair->target);
            it->status = carry_out(interface, it);
            unlock(it->pair->target);
            if (it->status == UCS_OK) continue;
            it->pair->broken = true;
            uct_ep_h pair = &it->pair->base;
            ucs_status_t status = it->status;
            complete(interface, index);
            completed++;
            interface->on_failure(interface->failure_argument, pair, status);
        }
    }
    leave(interface);
    return completed;
}

static ucs_status_t post(uct_ep_h base, struct operation it) {
    struct interface *interface = enter(base->iface);
    it.pair = (struct pair *)base;
    it.status = UCS_INPROGRESS;
    REQUIRE(it.pair->target && (abilities(it.width) & UCS_BIT(it.op)) && it.completion->count > 0);
    bool room = interface->posted < DEPTH && !one_in(interface, 8);
    if (room) {
        memset(it.result, 0xa5, it.width);
        interface->queue[interface->posted++] = it;
        atomics++;
    }
    leave(interface);
    return room ? UCS_INPROGRESS : UCS_ERR_NO_RESOURCE;
}

#define ENTRIES(bits)                                                                                          \
    static ucs_status_t fetch##bits(uct_ep_h pair, unsigned op, uint##bits##_t value, uint##bits##_t *result,  \
                                    uint64_t address, uct_rkey_t key, uct_completion_t *completion) {          \
        REQUIRE(op != UCT_ATOMIC_OP_CSWAP);                                                                    \
        return post(pair, (struct operation){NULL, op, bits / 8, value, 0, address, key, result, completion,   \
                                             UCS_OK, 0});                                                      \
    }                                                                                                          \
    static ucs_status_t compare_swap##bits(uct_ep_h pair, uint##bits##_t compare, uint##bits##_t value,        \
                                           uint64_t address, uct_rkey_t key, uint##bits##_t *result,           \
                                           uct_completion_t *completion) {                                     \
        return post(pair, (struct operation){NULL, UCT_ATOMIC_OP_CSWAP, bits / 8, value, compare, address,     \
                                             key, result, completion, UCS_OK, 0});                             \
    }
ENTRIES(32)
ENTRIES(64)

/* ---- Queue pairs. An atomic needs both ends to be connected to each other. ---- */

static ucs_status_t create_pair(const uct_ep_params_t *params, uct_ep_h *made) {
    struct interface *interface = enter(params->iface);
    struct pair *pair = malloc(sizeof *pair);
    lock(own);
    REQUIRE(own->pairs_made < PAIRS);
    *pair = (struct pair){.base.iface = params->iface, .address = {getpid(), own->pairs_made++}};
    unlock(own);
    *made = &pair->base;
    interface->pairs++;
    connections++;
    leave(interface);
    return UCS_OK;
}

static ucs_status_t pair_address(uct_ep_h pair, uct_ep_addr_t *address) {
    memcpy(address, &((struct pair *)pair)->address, sizeof(struct pair_address));
    return UCS_OK;
}

static void set_peer(struct pair *pair, struct pair_address peer) {
    lock(own);
    pair->peer = own->peers[pair->address.number] = peer;
    unlock(own);
}

static ucs_status_t connect_pair(uct_ep_h base, const uct_device_addr_t *device, const uct_ep_addr_t *address) {
    struct pair *pair = (struct pair *)base;
    struct card_address card;
    struct pair_address peer;
    memcpy(&card, device, sizeof card);
    memcpy(&peer, address, sizeof peer);
    REQUIRE(!pair->target && card.pid == peer.pid);
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd/%d", card.pid, card.fd);
    int fd = open(path, O_RDWR | O_CLOEXEC);
    if (fd < 0) return UCS_ERR_UNREACHABLE;
    pair->target = map(fd);
    close(fd);
    set_peer(pair, peer);
    return UCS_OK;
}

static void destroy_pair(uct_ep_h base) {
    struct interface *interface = enter(base->iface);
    struct pair *pair = (struct pair *)base;
    for (unsigned index = interface->posted; index-- > 0;) {
        if (interface->queue[index].pair != pair) continue;
        interface->queue[index].status = UCS_ERR_CANCELED;
        complete(interface, index);
    }
    set_peer(pair, (struct pair_address){0});
    if (pair->target) munmap(pair->target, sizeof *own);
    free(pair);
    interface->pairs--;
    connections--;
    leave(interface);
}

/* ---- Interfaces. The real UCT calls these through the table. ---- */

static ucs_status_t query(uct_iface_h interface, uct_iface_attr_t *attributes) {
    (void)interface;
    *attributes = (uct_iface_attr_t){
        .cap.atomic32.fop_flags = abilities(4),
        .cap.atomic64.fop_flags = abilities(8),
        .cap.flags = UCT_IFACE_FLAG_CONNECT_TO_EP | UCT_IFACE_FLAG_ATOMIC_DEVICE,
        .device_addr_len = sizeof(struct card_address),
        .ep_addr_len = sizeof(struct pair_address),
    };
    return UCS_OK;
}

static ucs_status_t device_address(uct_iface_h interface, uct_device_addr_t *address) {
    (void)interface;
    memcpy(address, &own->address, sizeof own->address);
    return UCS_OK;
}

static int is_reachable(uct_iface_h interface, const uct_device_addr_t *device, const uct_iface_addr_t *address) {
    (void)interface, (void)address;
    struct card_address theirs;
    memcpy(&theirs, device, sizeof theirs);
    if (is("CARD_FAULT", "rails")) return theirs.number == own->address.number;
    return !is("CARD_FAULT", "apart") || memcmp(device, &own->address, sizeof own->address) == 0;
}

static void close_interface(uct_iface_h interface) {
    REQUIRE(enter(interface)->pairs == 0);
    free(interface);
}

ucs_status_t uct_md_iface_config_read(uct_md_h md, const char *name, const char *prefix, const char *file,
                                      uct_iface_config_t **made) {
    if (!is_own(md)) return REAL(uct_md_iface_config_read)(md, name, prefix, file, made);
    /* Anything that the real uct_config_release takes. */
    uct_component_h *components;
    unsigned count;
    REQUIRE(uct_query_components(&components, &count) == UCS_OK);
    ucs_status_t status = uct_md_config_read(components[0], prefix, file, (uct_md_config_t **)made);
    uct_release_component_list(components);
    return status;
}

ucs_status_t uct_iface_open(uct_md_h md, uct_worker_h worker, const uct_iface_params_t *params,
                            const uct_iface_config_t *config, uct_iface_h *made) {
    if (!is_own(md)) return REAL(uct_iface_open)(md, worker, params, config, made);
    REQUIRE(strcmp(params->mode.device.tl_name, transport()) == 0);
    char port[32] = "double:1";
    if (own->address.number >= 0) snprintf(port, sizeof port, "mlx5_%d:1", own->address.number);
    REQUIRE(strcmp(params->mode.device.dev_name, port) == 0);
    REQUIRE(params->field_mask & UCT_IFACE_PARAM_FIELD_ERR_HANDLER);
    struct interface *interface = calloc(1, sizeof *interface);
    interface->base.ops = (uct_iface_ops_t){
        .ep_atomic32_fetch = fetch32,
        .ep_atomic64_fetch = fetch64,
        .ep_atomic_cswap32 = compare_swap32,
        .ep_atomic_cswap64 = compare_swap64,
        .ep_create = create_pair,
        .ep_get_address = pair_address,
        .ep_connect_to_ep = connect_pair,
        .ep_destroy = destroy_pair,
        .iface_progress = progress,
        .iface_query = query,
        .iface_get_device_address = device_address,
        .iface_is_reachable = is_reachable,
        .iface_close = close_interface,
    };
    interface->on_failure = params->err_handler;
    interface->failure_argument = params->err_handler_arg;
    interface->seed = 1;
    *made = &interface->base;
    return UCS_OK;
}
