/* Stands in for libucp, and passes every call on to the real one, which it is linked with.
 *
 * SHIM=batches   delays each active message on its own, so that they also overtake each other.
 * SHIM=rma       delays RMA puts and the flushes behind them, but no active message.
 * SHIM=unpinned  refuses to register memory.
 * SHIM=apart     finds no way to any peer.
 * SHIM=old       claims to be UCX 1.9.
 * SHIM=other     claims to be UCX 1.99.
 * UCX's documentation allows the first three; over TCP they never happen. rdma_shim.c plays RDMA cards.
 *
 * shim_count(NAME) returns how often a call was made.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <ucp/api/ucp.h>

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))
#define DELAY 0.002

static atomic_long messages, bytes_sent, puts_made, gets_made, endpoints, workers, registrations, keys;

long shim_count(const char *name) {
    const struct {
        const char *name;
        long value;
    } counts[] = {{"messages", messages},   {"puts", puts_made},  {"gets", gets_made},
                  {"endpoints", endpoints}, {"workers", workers}, {"live registrations", registrations},
                  {"live keys", keys},      {"bytes", bytes_sent}};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        if (strcmp(counts[i].name, name) == 0) return counts[i].value;
    abort();
}

static bool mode(const char *name) { return getenv("SHIM") && strcmp(getenv("SHIM"), name) == 0; }

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + 1e-9 * time.tv_nsec;
}

/* ---- Delayed operations. A flush is its own request, and stays listed until that is freed. ---- */

struct held {
    struct held *next;
    enum { MESSAGE, PUT, FLUSH, FLUSH_STARTED } kind;
    ucp_ep_h endpoint;
    double due;
    uint64_t address;
    ucp_rkey_h key;
    ucs_status_ptr_t request;
    size_t size;
    char bytes[];
};

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static struct held *all_held;
static struct {
    ucp_ep_h endpoint;
    ucp_worker_h worker;
} owners[4096];

static struct held *hold(struct held what, const void *first, size_t first_size, const void *second) {
    struct held *held = malloc(sizeof what + what.size), **end = &all_held;
    *held = what;
    if (first_size) memcpy(held->bytes, first, first_size);
    if (what.size > first_size) memcpy(held->bytes + first_size, second, what.size - first_size);
    pthread_mutex_lock(&lock);
    while (*end) end = &(*end)->next;
    *end = held;
    pthread_mutex_unlock(&lock);
    return held;
}

static void free_held(void *request, ucs_status_t status, void *held) {
    (void)status;
    REAL(ucp_request_free)(request);
    free(held);
}

static void start(struct held *held) {
    ucp_request_param_t param = {
        .op_attr_mask = UCP_OP_ATTR_FIELD_CALLBACK | UCP_OP_ATTR_FIELD_USER_DATA | UCP_OP_ATTR_FIELD_FLAGS,
        .flags = held->kind == MESSAGE ? UCP_AM_SEND_FLAG_EAGER : 0,
        .cb.send = free_held,
        .user_data = held,
    };
    ucs_status_ptr_t request =
        held->kind == MESSAGE
            ? REAL(ucp_am_send_nbx)(held->endpoint, 0, NULL, 0, held->bytes, held->size, &param)
            : REAL(ucp_put_nbx)(held->endpoint, held->bytes, held->size, held->address, held->key, &param);
    if (!UCS_PTR_IS_PTR(request)) free(held);
}

static ucp_worker_h owner(ucp_ep_h endpoint) {
    long i = endpoints - 1;
    while (owners[i].endpoint != endpoint) i--;
    return owners[i].worker;
}

/* Starts what is due on a worker, or everything on an endpoint. True if the worker has more. */
static bool release(ucp_worker_h worker, ucp_ep_h closing) {
    bool more = false;
    double time = now();
    pthread_mutex_lock(&lock);
    for (struct held **link = &all_held, *held; (held = *link);) {
        bool mine = held->kind != FLUSH_STARTED && owner(held->endpoint) == worker;
        bool due = held->kind != FLUSH_STARTED && (held->endpoint == closing || (mine && held->due <= time));
        more |= mine && !due;
        if (due && held->kind != FLUSH) {
            *link = held->next;
            start(held);
            continue;
        }
        if (due) {
            held->request = REAL(ucp_ep_flush_nbx)(held->endpoint, &(ucp_request_param_t){0});
            held->kind = FLUSH_STARTED;
        }
        link = &held->next;
    }
    pthread_mutex_unlock(&lock);
    return more;
}

/* The flush that `request` stands for, or NULL if it is one of UCX's. */
static struct held *find(void *request, bool unlist) {
    struct held **link = &all_held, *found;
    pthread_mutex_lock(&lock);
    while ((found = *link) && found != request) link = &found->next;
    if (found && unlist) *link = found->next;
    pthread_mutex_unlock(&lock);
    return found;
}

/* ---- UCP's functions. ---- */

void ucp_get_version(unsigned *major, unsigned *minor, unsigned *release_number) {
    REAL(ucp_get_version)(major, minor, release_number);
    if (mode("old") || mode("other")) *minor = mode("old") ? 9 : 99;
}

ucs_status_t ucp_worker_create(ucp_context_h context, const ucp_worker_params_t *params, ucp_worker_h *made) {
    workers++;
    return REAL(ucp_worker_create)(context, params, made);
}

unsigned ucp_worker_progress(ucp_worker_h worker) {
    release(worker, NULL);
    return REAL(ucp_worker_progress)(worker);
}

ucs_status_t ucp_worker_arm(ucp_worker_h worker) {
    return release(worker, NULL) ? UCS_ERR_BUSY : REAL(ucp_worker_arm)(worker);
}

ucs_status_t ucp_ep_create(ucp_worker_h worker, const ucp_ep_params_t *params, ucp_ep_h *made) {
    if (mode("apart")) return UCS_ERR_UNREACHABLE;
    ucs_status_t status = REAL(ucp_ep_create)(worker, params, made);
    pthread_mutex_lock(&lock);
    if ((size_t)endpoints == sizeof owners / sizeof *owners) abort();
    owners[endpoints].endpoint = *made;
    owners[endpoints++].worker = worker;
    pthread_mutex_unlock(&lock);
    return status;
}

ucs_status_ptr_t ucp_ep_close_nbx(ucp_ep_h endpoint, const ucp_request_param_t *param) {
    release(NULL, endpoint);
    return REAL(ucp_ep_close_nbx)(endpoint, param);
}

ucs_status_ptr_t ucp_am_send_nbx(ucp_ep_h endpoint, unsigned id, const void *header, size_t header_size,
                                 const void *data, size_t size, const ucp_request_param_t *param) {
    long turn = messages++;
    bool listed = (param->op_attr_mask & UCP_OP_ATTR_FIELD_DATATYPE) && param->datatype == ucp_dt_make_iov();
    if (listed && size != 1) abort();
    ucp_dt_iov_t body = listed ? *(const ucp_dt_iov_t *)data : (ucp_dt_iov_t){(void *)data, size};
    bytes_sent += header_size + body.length;
    if (!mode("batches")) return REAL(ucp_am_send_nbx)(endpoint, id, header, header_size, data, size, param);
    double due = now() + DELAY * (3 - turn % 3) / 3;
    hold((struct held){.kind = MESSAGE, .endpoint = endpoint, .due = due, .size = header_size + body.length},
         header, header_size, body.buffer);
    return NULL;
}

ucs_status_ptr_t ucp_put_nbx(ucp_ep_h endpoint, const void *data, size_t size, uint64_t address,
                             ucp_rkey_h key, const ucp_request_param_t *param) {
    long turn = puts_made++;
    if (!mode("rma")) return REAL(ucp_put_nbx)(endpoint, data, size, address, key, param);
    double due = now() + DELAY * (3 - turn % 3) / 3;
    hold((struct held){.kind = PUT, .endpoint = endpoint, .due = due, .address = address, .key = key, .size = size},
         data, size, NULL);
    return NULL;
}

ucs_status_ptr_t ucp_get_nbx(ucp_ep_h endpoint, void *data, size_t size, uint64_t address, ucp_rkey_h key,
                             const ucp_request_param_t *param) {
    gets_made++;
    return REAL(ucp_get_nbx)(endpoint, data, size, address, key, param);
}

ucs_status_ptr_t ucp_ep_flush_nbx(ucp_ep_h endpoint, const ucp_request_param_t *param) {
    if (!mode("rma")) return REAL(ucp_ep_flush_nbx)(endpoint, param);
    return hold((struct held){.kind = FLUSH, .endpoint = endpoint, .due = now() + DELAY}, NULL, 0, NULL);
}

ucs_status_t ucp_request_check_status(void *request) {
    struct held *flush = find(request, false);
    if (flush && flush->kind == FLUSH) return UCS_INPROGRESS;
    if (flush) request = flush->request;
    return UCS_PTR_IS_PTR(request) ? REAL(ucp_request_check_status)(request) : UCS_PTR_STATUS(request);
}

void ucp_request_free(void *request) {
    struct held *flush = find(request, true);
    if (flush) request = flush->request;
    if (UCS_PTR_IS_PTR(request)) REAL(ucp_request_free)(request);
    free(flush);
}

ucs_status_t ucp_mem_map(ucp_context_h context, const ucp_mem_map_params_t *params, ucp_mem_h *made) {
    if (mode("unpinned")) return UCS_ERR_IO_ERROR;
    registrations++;
    return REAL(ucp_mem_map)(context, params, made);
}

ucs_status_t ucp_mem_unmap(ucp_context_h context, ucp_mem_h registration) {
    registrations--;
    return REAL(ucp_mem_unmap)(context, registration);
}

ucs_status_t ucp_ep_rkey_unpack(ucp_ep_h endpoint, const void *packed, ucp_rkey_h *made) {
    keys++;
    return REAL(ucp_ep_rkey_unpack)(endpoint, packed, made);
}

void ucp_rkey_destroy(ucp_rkey_h key) {
    keys--;
    REAL(ucp_rkey_destroy)(key);
}
