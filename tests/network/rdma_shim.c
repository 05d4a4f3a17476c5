/* Stands in for libucp on a machine with RDMA cards, and gives no more than UCX promises.
 *
 * Messages go through the real UCX, over TCP. Puts and gets go straight to the peer's memory, so they need
 * no CPU there. Each rule below names its source in UCX 1.22.
 *
 * SHIM=rc     one card with RC and UD, under UCX 1.13.
 * SHIM=rails  two such cards, under UCX 1.22.
 * SHIM=srd    an EFA card, under UCX 1.22.
 * SHIM=dc     a card with only DC, which cannot revoke keys, under UCX 1.18.
 *
 * shim_count(NAME) returns one of the counts below.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/uio.h>
#include <time.h>
#include <ucp/api/ucp.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))
#define REQUIRE(condition) ((condition) ? (void)0 : (fprintf(stderr, "RDMA shim: misuse: %s\n", #condition), abort()))
#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define ROUND_TRIP 50e-6
#define LINGER 0.05

static atomic_long puts_made, gets_made, emulated, with_handle, registered_bytes, send_events, ud_timeout, rma_card;
static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

long shim_count(const char *name) {
    const struct {
        const char *name;
        long value;
    } counts[] = {{"puts", puts_made},
                  {"gets", gets_made},
                  {"emulated transfers", emulated},
                  {"transfers with a handle", with_handle},
                  {"registered bytes", registered_bytes},
                  {"workers with send events", send_events},
                  {"UD time-out", ud_timeout},
                  {"card for RMA", rma_card}};
    for (size_t i = 0; i < LENGTH(counts); i++)
        if (strcmp(counts[i].name, name) == 0) return counts[i].value;
    abort();
}

static bool mode(const char *name) { return strcmp(getenv("SHIM"), name) == 0; }

static unsigned minor_version(void) { return mode("rc") ? 13 : mode("dc") ? 18 : 22; }

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + 1e-9 * time.tv_nsec;
}

/* ---- Settings. The real UCX has only TCP, so those of the cards stay here. ---- */

static struct setting {
    const char *name;
    char value[64];
} settings[] = {{"UD_TIMEOUT", "30s"}, {"RNDV_THRESH", "auto"}, {"RNDV_SCHEME", "auto"}, {"PROTOS", "all"},
                {"MAX_RMA_RAILS", "1"}, {"SINGLE_NET_DEVICE", "n"}, {"NODE_LOCAL_ID", "0"}};

static char *setting(const char *name) {
    for (size_t i = 0; i < LENGTH(settings); i++)
        if (strcmp(settings[i].name, name) == 0) return settings[i].value;
    return NULL;
}

static bool is_set(const char *name, const char *value) { return strcmp(setting(name), value) == 0; }

ucs_status_t ucp_config_modify(ucp_config_t *config, const char *name, const char *value) {
    bool takes_turns = strcmp(name, "SINGLE_NET_DEVICE") == 0 || strcmp(name, "NODE_LOCAL_ID") == 0;
    REQUIRE(!takes_turns || minor_version() >= 20);
    if (!setting(name)) return REAL(ucp_config_modify)(config, strncmp(name, "TCP_", 4) ? name : name + 4, value);
    snprintf(setting(name), sizeof settings->value, "%s", value);
    /* It goes by bandwidth, whatever the NUMA distance (ucp_proto_multi_filter_single_net_device). */
    rma_card = mode("rails") && is_set("SINGLE_NET_DEVICE", "y") ? atoi(setting("NODE_LOCAL_ID")) % 2 : 0;
    return UCS_OK;
}

__attribute__((constructor)) static void read_environment(void) {
    for (size_t i = 0; i < LENGTH(settings); i++) {
        char variable[64];
        snprintf(variable, sizeof variable, "UCX_%s", settings[i].name);
        if (getenv(variable)) ucp_config_modify(NULL, settings[i].name, getenv(variable));
    }
    prctl(PR_SET_PTRACER, getppid());
}

void ucp_get_version(unsigned *major, unsigned *minor, unsigned *release_number) {
    *major = 1, *minor = minor_version(), *release_number = 0;
}

/* ---- Lanes. ---- */

static const char *transport(void) { return mode("srd") ? "srd" : mode("dc") ? "dc_mlx5" : "rc_mlx5"; }

/* With peer errors, a lane without a connection needs a card that revokes keys. From 1.19.1 that holds only
 * while rendezvous is on (ucp_wireup_add_rma_bw_lanes in select.c). Without the lane, RMA is emulated. */
static bool has_rma_lane(void) { return mode("srd") ? is_set("RNDV_THRESH", "inf") : !mode("dc"); }

void ucp_context_print_info(ucp_context_h context, FILE *stream) {
    (void)context;
    for (int card = 0; card <= mode("rails"); card++) {
        fprintf(stream, "#      resource %d :  md %d  dev %d  flags -- %s/card%d:1\n", 2 * card, card, card, transport(), card);
        fprintf(stream, "#      resource %d :  md %d  dev %d  flags -- ud_verbs/card%d:1\n", 2 * card + 1, card, card, card);
    }
}

/* The forms are those of ucp_ep_config_print in ucp_ep.c. */
void ucp_ep_print_info(ucp_ep_h endpoint, FILE *stream) {
    (void)endpoint;
    for (int card = 0; card <= mode("rails"); card++) {
        fprintf(stream, "#   lane[%d]:  %d:%s/card%d:1.0 md[%d]  -> md[%d]/ib/sysdev[255]", card, 2 * card, transport(), card, card, card);
        if (has_rma_lane()) fprintf(stream, " rma_bw#%d", card);
        fprintf(stream, card ? "\n" : " am\n");
    }
    if (minor_version() < 16) fprintf(stream, "#   am_send: 0..<egr/bcopy>..(inf)\n#    put[0]: 0..<bcopy>..(inf)\n");
}

/* ---- Requests, which take a round trip and finish only in their worker's progress. ---- */

struct request {
    struct request *next;
    ucp_ep_h endpoint;
    double due;
    bool finished, abandoned;
    /* A flush acknowledges the puts up to this number. */
    long flushes;
    /* A get reads this. */
    const struct key *key;
    struct iovec local, remote;
};

struct key {
    pid_t owner;
    ucp_rkey_h real;
};

static struct request *requests;
static struct worker {
    ucp_worker_h handle;
    int real_fd, fd;
    bool send_events;
} workers[1024];
static struct {
    ucp_ep_h handle;
    struct worker *worker;
} endpoints[4096];
static size_t n_workers, n_endpoints;

static struct worker *worker_of(ucp_worker_h handle) {
    size_t i = n_workers - 1;
    while (workers[i].handle != handle) i--;
    return &workers[i];
}

static bool is_under_way(const struct request *request, const struct worker *worker) {
    size_t i = n_endpoints - 1;
    while (endpoints[i].handle != request->endpoint) i--;
    return !request->finished && endpoints[i].worker == worker;
}

static struct request *begin(struct request what) {
    struct request *request = malloc(sizeof what);
    pthread_mutex_lock(&lock);
    *request = what;
    request->due = now() + ROUND_TRIP, request->next = requests, requests = request;
    pthread_mutex_unlock(&lock);
    return request;
}

static struct request *find(void *handle) {
    struct request *request = requests;
    while (request && request != handle) request = request->next;
    return request;
}

ucs_status_t ucp_request_check_status(void *handle) {
    pthread_mutex_lock(&lock);
    struct request *request = find(handle);
    bool finished = request && request->finished;
    pthread_mutex_unlock(&lock);
    return !request ? REAL(ucp_request_check_status)(handle) : finished ? UCS_OK : UCS_INPROGRESS;
}

void ucp_request_free(void *handle) {
    pthread_mutex_lock(&lock);
    struct request *request = find(handle);
    if (request) request->abandoned = true;
    pthread_mutex_unlock(&lock);
    if (!request) REAL(ucp_request_free)(handle);
}

/* ---- Puts.
 *
 * After ucp_ep_flush_nbx "the target buffer may not be updated yet" (UCT_FLUSH_FLAG_LOCAL in uct.h), and
 * under relaxed ordering writes "reach memory in an arbitrary order" (ibv_reg_mr(3)). So a put lingers in
 * its card. A read through that card pushes out what the card has acknowledged, which is how UCX makes its
 * own remote flush (uct_rc_verbs_ep_flush_remote). Here it does so only for the memory under its key. */

static struct put {
    struct put *next;
    ucp_ep_h endpoint;
    const struct key *key;
    pid_t owner;
    long number;
    int card;
    bool acknowledged;
    double due;
    struct iovec remote;
    char bytes[];
} *lingering;

/* Stores, newest first, the puts that `get` pushes out, or with no get those that are due. */
static void store_puts(const struct request *get) {
    pthread_mutex_lock(&lock);
    double time = now();
    for (struct put **link = &lingering, *put; (put = *link);) {
        if (get ? put->key == get->key && put->acknowledged && put->card == 0 : put->due <= time) {
            process_vm_writev(put->owner, &(struct iovec){put->bytes, put->remote.iov_len}, 1, &put->remote, 1, 0);
            *link = put->next;
            free(put);
        } else {
            link = &put->next;
        }
    }
    pthread_mutex_unlock(&lock);
}

static void *run_card(void *unused) {
    while (usleep(LINGER * 1e6 / 2) == 0) store_puts(NULL);
    return unused;
}

static void start_card(void) {
    pthread_t thread;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    REQUIRE(pthread_create(&thread, NULL, run_card, NULL) == 0);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

/* Gets take the card for RMA, which counts as 0 here. Short puts have a lane of their own (UCP_LANE_TYPE_RMA in put_offload.c), and
 * others are spread over up to MAX_RMA_RAILS cards. */
static int card_for_put(size_t size) {
    return mode("rails") && (size <= 200 ? !is_set("PROTOS", "^put/offload/short") : !is_set("MAX_RMA_RAILS", "1"));
}

static void finish(struct request *request) {
    for (struct put *put = lingering; put; put = put->next)
        put->acknowledged |= put->endpoint == request->endpoint && put->number <= request->flushes;
    if (request->key)
        REQUIRE(process_vm_readv(request->key->owner, &request->local, 1, &request->remote, 1, 0) == (ssize_t)request->local.iov_len);
    request->finished = true;
}

/* ---- Registration. A buffer that no one region holds is registered anew, joined with every region that it
 * overlaps (ucs_rcache_check_overlap in rcache.c). From 1.16 a handle spares it that (datatype_iter.inl). ---- */

static struct region {
    char *start, *end;
    /* Null in the cache. */
    ucp_mem_h handle;
} regions[4096];

static void add_region(struct region region) {
    size_t i = 0;
    while (regions[i].start) REQUIRE(++i < LENGTH(regions));
    regions[i] = region;
}

static void cache(char *start, char *end) {
    for (struct region *it = regions; it < regions + LENGTH(regions); it++)
        if (!it->handle && it->start <= start && end <= it->end) return;
    for (struct region *it = regions; it < regions + LENGTH(regions); it++)
        if (!it->handle && it->start < end && start < it->end) {
            start = it->start < start ? it->start : start, end = it->end > end ? it->end : end;
            *it = (struct region){0};
        }
    add_region((struct region){start, end, NULL});
    registered_bytes += end - start;
}

static void use_buffer(char *start, size_t size, const ucp_request_param_t *param) {
    bool has_handle = param->op_attr_mask & UCP_OP_ATTR_FIELD_MEMH, covered = false;
    pthread_mutex_lock(&lock);
    for (struct region *it = regions; has_handle && !covered && it < regions + LENGTH(regions); it++)
        covered = it->handle == param->memh && it->start <= start && start + size <= it->end;
    REQUIRE(covered == has_handle);
    with_handle += has_handle;
    /* Smaller ones are copied. */
    if (size > 8192 && !(has_handle && minor_version() >= 16)) cache(start, start + size);
    pthread_mutex_unlock(&lock);
}

ucs_status_t ucp_mem_map(ucp_context_h context, const ucp_mem_map_params_t *params, ucp_mem_h *made) {
    ucs_status_t status = REAL(ucp_mem_map)(context, params, made);
    char *start = params->address;
    pthread_mutex_lock(&lock);
    add_region((struct region){start, start + params->length, *made});
    cache(start, start + params->length);
    pthread_mutex_unlock(&lock);
    return status;
}

ucs_status_t ucp_mem_unmap(ucp_context_h context, ucp_mem_h handle) {
    pthread_mutex_lock(&lock);
    for (struct region *it = regions; it < regions + LENGTH(regions); it++)
        if (it->handle == handle) *it = (struct region){0};
    pthread_mutex_unlock(&lock);
    return REAL(ucp_mem_unmap)(context, handle);
}

/* A packed key starts with its owner's process. */
ucs_status_t ucp_rkey_pack(ucp_context_h context, ucp_mem_h handle, void **packed, size_t *size) {
    void *real;
    REQUIRE(REAL(ucp_rkey_pack)(context, handle, &real, size) == UCS_OK);
    pid_t *owner = *packed = malloc(sizeof(pid_t) + *size);
    *owner = getpid();
    memcpy(owner + 1, real, *size);
    *size += sizeof(pid_t);
    REAL(ucp_rkey_buffer_release)(real);
    return UCS_OK;
}

void ucp_rkey_buffer_release(void *packed) { free(packed); }

ucs_status_t ucp_ep_rkey_unpack(ucp_ep_h endpoint, const void *packed, ucp_rkey_h *made) {
    struct key *key = malloc(sizeof *key);
    memcpy(&key->owner, packed, sizeof(pid_t));
    *made = (ucp_rkey_h)key;
    return REAL(ucp_ep_rkey_unpack)(endpoint, (const char *)packed + sizeof(pid_t), &key->real);
}

void ucp_rkey_destroy(ucp_rkey_h key) {
    pthread_mutex_lock(&lock);
    for (struct request *request = requests; request; request = request->next)
        REQUIRE(request->finished || request->abandoned || request->key != (void *)key);
    pthread_mutex_unlock(&lock);
    REAL(ucp_rkey_destroy)(((struct key *)key)->real);
    free(key);
}

/* ---- Transfers. ---- */

ucs_status_ptr_t ucp_put_nbx(ucp_ep_h endpoint, const void *data, size_t size, uint64_t address,
                             ucp_rkey_h handle, const ucp_request_param_t *param) {
    const struct key *key = (void *)handle;
    emulated += !has_rma_lane();
    if (!has_rma_lane()) return REAL(ucp_put_nbx)(endpoint, data, size, address, key->real, param);
    use_buffer((char *)data, size, param);
    struct put *put = malloc(sizeof *put + size);
    pthread_mutex_lock(&lock);
    *put = (struct put){lingering, endpoint, key, key->owner, ++puts_made, card_for_put(size), false, now() + LINGER, {(void *)address, size}};
    memcpy(put->bytes, data, size);
    lingering = put;
    pthread_mutex_unlock(&lock);
    return NULL;
}

ucs_status_ptr_t ucp_get_nbx(ucp_ep_h endpoint, void *data, size_t size, uint64_t address, ucp_rkey_h handle,
                             const ucp_request_param_t *param) {
    const struct key *key = (void *)handle;
    emulated += !has_rma_lane();
    if (!has_rma_lane()) return REAL(ucp_get_nbx)(endpoint, data, size, address, key->real, param);
    gets_made++;
    use_buffer(data, size, param);
    struct request get = {.endpoint = endpoint, .key = key, .local = {data, size}, .remote = {(void *)address, size}};
    store_puts(&get);
    return begin(get);
}

ucs_status_ptr_t ucp_ep_flush_nbx(ucp_ep_h endpoint, const ucp_request_param_t *param) {
    if (!has_rma_lane()) return REAL(ucp_ep_flush_nbx)(endpoint, param);
    return begin((struct request){.endpoint = endpoint, .flushes = puts_made});
}

ucs_status_t ucp_ep_create(ucp_worker_h worker, const ucp_ep_params_t *params, ucp_ep_h *made) {
    ucs_status_t status = REAL(ucp_ep_create)(worker, params, made);
    pthread_mutex_lock(&lock);
    REQUIRE(n_endpoints < LENGTH(endpoints));
    endpoints[n_endpoints].handle = *made;
    endpoints[n_endpoints++].worker = worker_of(worker);
    pthread_mutex_unlock(&lock);
    return status;
}

/* ---- Wake-up. A worker "must be re-armed after it has been signaled" (ucp_worker_arm in ucp.h), and wakes
 * only for the events that it was made with. On srd it never does (ucp_worker_iface_activate). ---- */

static void watch(struct worker *worker, int operation, bool armed) {
    struct epoll_event event = {.events = armed && !mode("srd") ? EPOLLIN : 0};
    REQUIRE(epoll_ctl(worker->fd, operation, worker->real_fd, &event) == 0);
}

ucs_status_t ucp_worker_create(ucp_context_h context, const ucp_worker_params_t *params, ucp_worker_h *made) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_card);
    ud_timeout = atol(setting("UD_TIMEOUT"));
    struct worker worker = {.fd = epoll_create1(EPOLL_CLOEXEC)};
    REQUIRE(REAL(ucp_worker_create)(context, params, made) == UCS_OK);
    REQUIRE(REAL(ucp_worker_get_efd)(worker.handle = *made, &worker.real_fd) == UCS_OK);
    unsigned events = params->field_mask & UCP_WORKER_PARAM_FIELD_EVENTS ? params->events : ~0u;
    REQUIRE(events & UCP_WAKEUP_RX);
    send_events += worker.send_events = events & (UCP_WAKEUP_TX | UCP_WAKEUP_RMA) && !mode("srd");
    watch(&worker, EPOLL_CTL_ADD, false);
    pthread_mutex_lock(&lock);
    REQUIRE(n_workers < LENGTH(workers));
    workers[n_workers++] = worker;
    pthread_mutex_unlock(&lock);
    return UCS_OK;
}

ucs_status_t ucp_worker_get_efd(ucp_worker_h handle, int *fd) {
    pthread_mutex_lock(&lock);
    *fd = worker_of(handle)->fd;
    pthread_mutex_unlock(&lock);
    return UCS_OK;
}

ucs_status_t ucp_worker_arm(ucp_worker_h handle) {
    bool busy = false;
    pthread_mutex_lock(&lock);
    struct worker *worker = worker_of(handle);
    for (struct request *request = requests; request; request = request->next)
        busy |= worker->send_events && is_under_way(request, worker);
    pthread_mutex_unlock(&lock);
    ucs_status_t status = busy ? UCS_ERR_BUSY : REAL(ucp_worker_arm)(handle);
    if (status == UCS_OK) watch(worker, EPOLL_CTL_MOD, true);
    return status;
}

unsigned ucp_worker_progress(ucp_worker_h handle) {
    unsigned events = REAL(ucp_worker_progress)(handle);
    pthread_mutex_lock(&lock);
    struct worker *worker = worker_of(handle);
    if (events) watch(worker, EPOLL_CTL_MOD, false);
    for (struct request **link = &requests, *request; (request = *link);) {
        if (is_under_way(request, worker) && request->due <= now()) finish(request), events++;
        if (request->finished && request->abandoned) {
            *link = request->next;
            free(request);
        } else {
            link = &request->next;
        }
    }
    pthread_mutex_unlock(&lock);
    return events;
}
