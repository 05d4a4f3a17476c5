/* The calls that post an operation. They check it, and leave it to card.c. */
#include "double.h"

/* fi_efa(7), FI_OPT_EFA_USE_DEVICE_RDMA and FI_EFA_USE_DEVICE_RDMA. */
bool emulates_rma(const Endpoint *endpoint) {
    return provider == EFA && !setting("FI_EFA_USE_DEVICE_RDMA", endpoint->domain->api_version >= FI_VERSION(1, 18));
}

/* fi_getinfo(3), FI_CONTEXT2: the structure is the provider's until the operation completes. */
static void claim(Endpoint *endpoint, void *context) {
    for (Operation *other = endpoint->operations; other; other = other->next) RULE(other->context != context, "fi_getinfo(3), FI_CONTEXT");
    for (Receive *other = endpoint->receives; other; other = other->next) RULE(other->context != context, "fi_getinfo(3), FI_CONTEXT");
    if (endpoint->scribbles) memset(context, 0xa5, sizeof(struct fi_context2));
}

static ssize_t post(Endpoint *endpoint, Operation operation, uint64_t capability, void **descriptor, uint64_t access) {
    static const char *const NAMES[] = {"messages", "puts", "gets", "atomics"};
    const uint64_t levels = FI_INJECT_COMPLETE | FI_TRANSMIT_COMPLETE | FI_DELIVERY_COMPLETE;
    RULE(endpoint->is_enabled && endpoint->caps & capability, "fi_endpoint(3), fi_enable; fi_getinfo(3), \"CAPABILITIES\"");
    RULE(operation.peer < endpoint->table->count, "fi_av(3), FI_AV_TABLE");
    RULE(!(operation.flags & ~(FI_COMPLETION | levels)), "prov/cxi/include/cxip.h, CXIP_READMSG_ALLOWED_FLAGS");
    RULE(operation.len <= LARGEST_TRANSFER, "fi_endpoint(3), max_msg_size");
    check_local(endpoint, operation.local, operation.len, descriptor, access);
    int queued = 0;
    Operation **last = &endpoint->operations;
    for (; *last; last = &(*last)->next) queued += (*last)->context != NULL;
    /* fi_msg(3), "ERRORS": a provider may lack room at any time, and no event says when it has some again. */
    if (queued >= QUEUE_SIZE || one_in(16)) return -FI_EAGAIN;
    claim(endpoint, operation.context);
    count(operation.verb != SEND && emulates_rma(endpoint) ? "emulated transfers" : NAMES[operation.verb]);
    operation.local = where_it_is(operation.local);
    operation.due = microseconds() + (one_in(8) ? 150 : 0);
    *NEW(*last) = operation;
    set_timer(endpoint);
    return 0;
}

static ssize_t post_send(struct fid_ep *fid, const struct fi_msg *message, uint64_t flags) {
    LOCKED;
    RULE(message->iov_count == 1, "fi_endpoint(3), iov_limit");
    RULE(message->msg_iov->iov_len <= LARGEST_SEND, "fi_cxi(7), \"Messaging\": only 256 larger ones can be under way");
    Operation operation = {.verb = SEND, .peer = message->addr, .flags = flags, .local = message->msg_iov->iov_base,
                           .len = message->msg_iov->iov_len, .context = message->context};
    return post((Endpoint *)fid, operation, FI_MSG, message->desc, FI_SEND);
}

static ssize_t post_receive(struct fid_ep *fid, const struct fi_msg *message, uint64_t flags) {
    LOCKED;
    Endpoint *endpoint = (Endpoint *)fid;
    RULE(endpoint->is_enabled && message->iov_count == 1 && message->addr == FI_ADDR_UNSPEC, "fi_msg(3), fi_recvmsg");
    RULE(!(flags & FI_MULTI_RECV) || endpoint->caps & FI_MULTI_RECV, "fi_getinfo(3), FI_MULTI_RECV");
    Receive receive = {.start = message->msg_iov->iov_base, .room = message->msg_iov->iov_len,
                       .takes_many = flags & FI_MULTI_RECV, .context = message->context};
    receive.region = check_local(endpoint, receive.start, receive.room, message->desc, FI_RECV);
    if (one_in(4)) return -FI_EAGAIN;
    claim(endpoint, receive.context);
    /* The buffer is the provider's from here on. */
    memset(receive.start, 0xa5, receive.room);
    Receive **last = &endpoint->receives;
    while (*last) last = &(*last)->next;
    *NEW(*last) = receive;
    if (receive.region) receive.region->users++;
    return 0;
}

static ssize_t post_transfer(struct fid_ep *fid, Verb verb, const struct fi_msg_rma *message, uint64_t flags) {
    LOCKED;
    RULE(message->iov_count == 1 && message->rma_iov_count == 1, "fi_endpoint(3), iov_limit");
    RULE(message->rma_iov->len == message->msg_iov->iov_len, "fi_rma(3), fi_msg_rma");
    Operation operation = {.verb = verb, .peer = message->addr, .flags = flags, .address = message->rma_iov->addr, .key = message->rma_iov->key,
                           .local = message->msg_iov->iov_base, .len = message->msg_iov->iov_len, .context = message->context};
    return post((Endpoint *)fid, operation, FI_RMA, message->desc, verb == READ ? FI_READ : FI_WRITE);
}

static ssize_t post_write(struct fid_ep *fid, const struct fi_msg_rma *message, uint64_t flags) { return post_transfer(fid, WRITE, message, flags); }

static ssize_t post_read(struct fid_ep *fid, const struct fi_msg_rma *message, uint64_t flags) { return post_transfer(fid, READ, message, flags); }

static ssize_t post_compare(struct fid_ep *fid, const struct fi_msg_atomic *message, const struct fi_ioc *compare, void **compare_descriptor,
                            size_t compares, struct fi_ioc *result, void **result_descriptor, size_t results, uint64_t flags) {
    LOCKED;
    RULE(provider == CXI, "fi_efa(7), FI_OPT_EFA_EMULATED_ATOMICS; fi_rxm(7), \"FI_ATOMIC limitations\": the CPU would do it");
    RULE((message->op == FI_CSWAP) == (compares == 1) && (message->op != FI_ATOMIC_READ || results == 1), "fi_atomic(3)");
    RULE(message->iov_count == 1 && message->msg_iov->count == 1 && message->rma_iov->count == 1, "fi_atomic(3), fi_query_atomic");
    Operation operation = {.verb = ATOMIC, .peer = message->addr, .flags = flags, .address = message->rma_iov->addr, .key = message->rma_iov->key,
                           .local = message->msg_iov->addr, .compare = compares ? compare->addr : NULL, .result = results ? result->addr : NULL,
                           .len = message->datatype == FI_UINT32 ? 4 : 8, .op = message->op, .context = message->context};
    return post((Endpoint *)fid, operation, FI_ATOMIC, message->desc, FI_WRITE);
}

static ssize_t post_fetch(struct fid_ep *fid, const struct fi_msg_atomic *message, struct fi_ioc *result, void **descriptor, size_t results, uint64_t flags) {
    return post_compare(fid, message, NULL, NULL, 0, result, descriptor, results, flags);
}

static ssize_t post_update(struct fid_ep *fid, const struct fi_msg_atomic *message, uint64_t flags) { return post_fetch(fid, message, NULL, NULL, 0, flags); }

struct fi_ops_msg message_calls = {.sendmsg = post_send, .recvmsg = post_receive};
struct fi_ops_rma rma_calls = {.writemsg = post_write, .readmsg = post_read};
struct fi_ops_atomic atomic_calls = {.writemsg = post_update, .readwritemsg = post_fetch, .compwritemsg = post_compare};
