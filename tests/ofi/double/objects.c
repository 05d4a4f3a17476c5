/* Fabrics, domains, address vectors, completion queues and endpoints. fi_close(3) of each needs those that
 * were opened from it, or that it is bound to, to be closed first. */
#include "double.h"
#include <sys/epoll.h>

static int open_domains;

static int close_table(struct fid *fid) {
    LOCKED;
    Table *table = (Table *)fid;
    RULE(table->users == 0, "fi_av(3), fi_close");
    table->domain->children--;
    free(table->peers), free(table);
    return 0;
}

static int insert(struct fid_av *fid, const void *name, size_t n, fi_addr_t *index, uint64_t flags, void *context) {
    LOCKED;
    Table *table = (Table *)fid;
    RULE(n == 1, "docs/libfabric.md: an address is inserted at its first use");
    count("addresses");
    table->peers = realloc(table->peers, (table->count + 1) * sizeof(Peer));
    table->peers[*index = table->count++] = (Peer){*(const Address *)name, NULL};
    return 1;
}

static int open_table(struct fid_domain *domain, struct fi_av_attr *attributes, struct fid_av **out, void *context) {
    LOCKED;
    static struct fi_ops basics = {.close = close_table};
    static struct fi_ops_av calls = {.insert = insert};
    RULE(attributes->type == FI_AV_TABLE && !attributes->rx_ctx_bits, "fi_efa(7) and fi_cxi(7), \"Address vectors\"");
    Table *table = calloc(1, sizeof *table);
    *table = (Table){.fid = {{FI_CLASS_AV, NULL, &basics}, &calls}, .domain = (Domain *)domain};
    table->domain->children++, *out = &table->fid;
    return 0;
}

static void set_armed(Queue *queue, bool is_armed) {
    struct epoll_event interest = {.events = is_armed ? EPOLLIN : 0};
    epoll_ctl(queue->epoll_fd, EPOLL_CTL_MOD, queue->endpoint->socket, &interest);
    epoll_ctl(queue->epoll_fd, EPOLL_CTL_MOD, queue->endpoint->timer, &interest);
    queue->is_armed = is_armed, queue->armer = pthread_self();
}

static ssize_t read_queue(struct fid_cq *fid, void *entries, size_t room) {
    LOCKED;
    Queue *queue = (Queue *)fid;
    /* fi_cxi(7), "Wait Objects": progress by another thread after fi_trywait can leave a sleeper asleep. */
    if (provider == CXI && queue->is_armed && !pthread_equal(queue->armer, pthread_self())) set_armed(queue, false);
    make_progress(queue->endpoint);
    size_t taken = 0;
    /* fi_cq(3): a read returns up to `room` entries, and stops at an error. */
    for (Completion *first; taken < room && (first = queue->first) && !first->error && !(taken && one_in(4)); free(first))
        ((struct fi_cq_data_entry *)entries)[taken++] = first->entry, queue->first = first->next;
    set_timer(queue->endpoint);
    return taken ? (ssize_t)taken : queue->first ? -FI_EAVAIL : -FI_EAGAIN;
}

static ssize_t read_error(struct fid_cq *fid, struct fi_cq_err_entry *entry, uint64_t flags) {
    LOCKED;
    Queue *queue = (Queue *)fid;
    Completion *first = queue->first;
    if (!first || !first->error) return -FI_EAGAIN;
    *entry = (struct fi_cq_err_entry){.op_context = first->entry.op_context, .flags = first->entry.flags, .err = first->error};
    /* fi_cq(3): the entry has gained `src_addr`. */
    *(fi_addr_t *)(entry + 1) = FI_ADDR_NOTAVAIL;
    queue->first = first->next;
    free(first);
    return 1;
}

static const char *explain(struct fid_cq *fid, int number, const void *data, char *text, size_t room) { return "the card gave up"; }

static int control_queue(struct fid *fid, int command, void *argument) {
    RULE(command == FI_GETWAIT && ((Queue *)fid)->epoll_fd >= 0, "fi_cq(3), fi_control");
    *(int *)argument = ((Queue *)fid)->epoll_fd;
    return 0;
}

static int close_queue(struct fid *fid) {
    LOCKED;
    Queue *queue = (Queue *)fid;
    RULE(queue->endpoint == NULL, "fi_cq(3), fi_close");
    for (Completion *next; queue->first; queue->first = next) next = queue->first->next, free(queue->first);
    if (queue->epoll_fd >= 0) close(queue->epoll_fd);
    queue->domain->children--;
    free(queue);
    return 0;
}

static int open_queue(struct fid_domain *domain, struct fi_cq_attr *attributes, struct fid_cq **out, void *context) {
    LOCKED;
    static struct fi_ops basics = {.close = close_queue, .control = control_queue};
    static struct fi_ops_cq calls = {.read = read_queue, .readerr = read_error, .strerror = explain};
    bool wants_descriptor = attributes->wait_obj == FI_WAIT_FD;
    /* fi_efa(7), "LIMITATIONS". */
    if (provider == EFA && wants_descriptor && setting("FI_EFA_ENABLE_SHM_TRANSFER", 1)) return -FI_ENOSYS;
    RULE(attributes->format == FI_CQ_FORMAT_DATA, "fi_cq(3): no smaller format has a message's address");
    count(wants_descriptor ? "queues with a descriptor" : "queues without one");
    Queue *queue = calloc(1, sizeof *queue);
    *queue = (Queue){.fid = {{FI_CLASS_CQ, NULL, &basics}, &calls}, .domain = (Domain *)domain, .epoll_fd = wants_descriptor ? epoll_create(1) : -1};
    queue->domain->children++, *out = &queue->fid;
    return 0;
}

/* fi_poll(3), fi_trywait: the descriptor means nothing until this has succeeded. */
static int try_wait(struct fid_fabric *fabric, struct fid **fids, int n) {
    LOCKED;
    Queue *queue = (Queue *)fids[0];
    RULE(n == 1 && fids[0]->fclass == FI_CLASS_CQ && queue->epoll_fd >= 0, "fi_poll(3), fi_trywait");
    if (queue->first) return -FI_EAGAIN;
    set_armed(queue, true);
    return 0;
}

static int bind_endpoint(struct fid *fid, struct fid *other, uint64_t flags) {
    LOCKED;
    Endpoint *endpoint = (Endpoint *)fid;
    RULE(!endpoint->is_enabled, "fi_endpoint(3), fi_ep_bind");
    if (other->fclass == FI_CLASS_AV) (endpoint->table = (Table *)other)->users++;
    else RULE(flags == (FI_TRANSMIT | FI_RECV), "fi_endpoint(3), fi_ep_bind"), (endpoint->queue = (Queue *)other)->endpoint = endpoint;
    return 0;
}

static int enable_endpoint(struct fid *fid, int command, void *argument) {
    LOCKED;
    Endpoint *endpoint = (Endpoint *)fid;
    RULE(command == FI_ENABLE && endpoint->table && endpoint->queue, "fi_endpoint(3), fi_enable");
    open_card(endpoint);
    endpoint->is_enabled = true;
    return 0;
}

static int close_endpoint(struct fid *fid) {
    LOCKED;
    Endpoint *endpoint = (Endpoint *)fid;
    RULE(endpoint->regions == 0, "prov/cxi/src/cxip_ep.c, cxip_free_endpoint");
    close_card(endpoint);
    endpoint->table->users--, endpoint->queue->endpoint = NULL, endpoint->domain->children--;
    free(endpoint);
    return 0;
}

static int set_option(struct fid *fid, int level, int option, const void *value, size_t len) {
    RULE(level == FI_OPT_ENDPOINT && option == FI_OPT_MIN_MULTI_RECV && len == sizeof(size_t), "fi_endpoint(3), fi_setopt");
    RULE(!((Endpoint *)fid)->is_enabled, "fi_endpoint(3), FI_OPT_MIN_MULTI_RECV");
    ((Endpoint *)fid)->least_room = *(const size_t *)value;
    return 0;
}

/* fi_efa(7), FI_OPT_EFA_EMULATED_READ and FI_OPT_EFA_EMULATED_WRITE, which follow FI_OPT_EFA_RNR_RETRY. */
static int get_option(struct fid *fid, int level, int option, void *value, size_t *len) {
    Endpoint *endpoint = (Endpoint *)fid;
    bool is_known = option == FI_OPT_EFA_RNR_RETRY + 1 || option == FI_OPT_EFA_RNR_RETRY + 2;
    if (provider != EFA || !is_known || endpoint->domain->api_version < FI_VERSION(1, 18)) return -FI_ENOPROTOOPT;
    RULE(*len == sizeof(bool), "fi_efa(7)");
    *(bool *)value = emulates_rma(endpoint);
    return 0;
}

static int get_name(struct fid *fid, void *name, size_t *len) {
    RULE(((Endpoint *)fid)->is_enabled, "fi_cxi(7), \"Addressing Format\": the port is assigned as it is enabled");
    RULE(*len >= sizeof(Address), "fi_cm(3), fi_getname");
    memcpy(name, &((Endpoint *)fid)->address, *len = sizeof(Address));
    return 0;
}

static int open_endpoint(struct fid_domain *domain, struct fi_info *info, struct fid_ep **out, void *context) {
    LOCKED;
    static struct fi_ops basics = {.close = close_endpoint, .bind = bind_endpoint, .control = enable_endpoint};
    static struct fi_ops_ep options = {.setopt = set_option, .getopt = get_option};
    static struct fi_ops_cm names = {.getname = get_name};
    Endpoint *endpoint = calloc(1, sizeof *endpoint);
    *endpoint = (Endpoint){.fid = {{FI_CLASS_EP, NULL, &basics}, &options, &names, &message_calls, &rma_calls, .atomic = &atomic_calls},
                           .domain = (Domain *)domain, .scribbles = info->mode & FI_CONTEXT2, .caps = info->caps,
                           .order = info->tx_attr->msg_order, .least_room = 64};
    count("endpoints");
    endpoint->domain->children++, *out = &endpoint->fid;
    return 0;
}

/* efa and ofi_rxm have atomics too, which the target's CPU applies. */
static int query_atomic(struct fid_domain *domain, enum fi_datatype type, enum fi_op op, struct fi_atomic_attr *limits, uint64_t flags) {
    bool fits = op == FI_CSWAP ? flags == FI_COMPARE_ATOMIC : op == FI_ATOMIC_READ ? flags == FI_FETCH_ATOMIC : flags != FI_COMPARE_ATOMIC;
    *limits = (struct fi_atomic_attr){.count = 1, .size = type == FI_UINT32 ? 4 : 8};
    return fits ? 0 : -FI_EOPNOTSUPP;
}

static int close_domain(struct fid *fid) {
    LOCKED;
    RULE(((Domain *)fid)->children == 0, "fi_domain(3), fi_close");
    open_domains--;
    free(fid);
    return 0;
}

static int open_domain(struct fid_fabric *fabric, struct fi_info *info, struct fid_domain **out, void *context) {
    LOCKED;
    static struct fi_ops basics = {.close = close_domain};
    static struct fi_ops_domain calls = {.av_open = open_table, .cq_open = open_queue, .endpoint = open_endpoint, .query_atomic = query_atomic};
    static struct fi_ops_mr memory = {.regattr = register_memory};
    const char *granted = getenv("SLINGSHOT_DEVICES");
    /* fi_cxi(7), "Authorization Keys". */
    if (provider == CXI && granted && !strstr(granted, info->domain_attr->name)) return -FI_ENOSYS;
    RULE(info->domain_attr->threading == FI_THREAD_SAFE, "fi_domain(3), \"Multi-threading Support\": any thread registers memory");
    Domain *domain = calloc(1, sizeof *domain);
    *domain = (Domain){.fid = {{FI_CLASS_DOMAIN, NULL, &basics}, &calls, &memory}, .modes = info->domain_attr->mr_mode,
                       .caps = info->caps, .api_version = fabric->api_version};
    open_domains++, *out = &domain->fid;
    return 0;
}

static int close_fabric(struct fid *fid) {
    LOCKED;
    RULE(open_domains == 0, "fi_fabric(3), fi_close");
    count("closed fabrics"), report();
    free(fid);
    return 0;
}

int fi_fabric(struct fi_fabric_attr *attributes, struct fid_fabric **out, void *context) {
    static struct fi_ops basics = {.close = close_fabric};
    static struct fi_ops_fabric calls = {.domain = open_domain, .trywait = try_wait};
    RULE(strcmp(attributes->name, "efa-direct"), "fi_efa(7), \"RMA operations\": its target must have inserted the initiator");
    RULE(strcmp(attributes->name, "shm"), "fi_shm(7): it reaches only one node");
    *NEW(*out) = (struct fid_fabric){{FI_CLASS_FABRIC, NULL, &basics}, &calls, attributes->api_version};
    return 0;
}
