/* The card: it carries operations out as late and as disorderly as it may, and matches messages with buffers. */
#include "double.h"
#include <errno.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/timerfd.h>
#include <sys/uio.h>
#include <sys/un.h>

/* In microseconds: how long data takes to show once the target's card has it, and the pause after a full queue. */
enum { LINGER = 20000, BACK_OFF = 200 };

long microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static struct sockaddr_un socket_of(Address address) {
    struct sockaddr_un name = {.sun_family = AF_UNIX};
    snprintf(name.sun_path + 1, sizeof name.sun_path - 1, "libfabric-double-%d-%d", address.pid, address.endpoint);
    return name;
}

void open_card(Endpoint *endpoint) {
    static int endpoints;
    endpoint->address = (Address){getpid(), registry_fd(), endpoints++};
    /* Like libfabric's, the socket would outlive an exec. */
    endpoint->socket = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    endpoint->timer = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC);
    struct sockaddr_un name = socket_of(endpoint->address);
    RULE(bind(endpoint->socket, (struct sockaddr *)&name, sizeof name) == 0 && endpoint->timer >= 0, "the test's limits");
    epoll_ctl(endpoint->queue->epoll_fd, EPOLL_CTL_ADD, endpoint->socket, &(struct epoll_event){0});
    epoll_ctl(endpoint->queue->epoll_fd, EPOLL_CTL_ADD, endpoint->timer, &(struct epoll_event){0});
}

static void drop_receive(Endpoint *endpoint) {
    Receive *receive = endpoint->receives;
    if (receive->region) receive->region->users--;
    endpoint->receives = receive->next;
    free(receive);
}

static void drop_operation(Operation **link) {
    Operation *operation = *link;
    *link = operation->next;
    free(operation->copy), free(operation);
}

/* fi_endpoint(3), fi_close: what is outstanding is discarded. */
void close_card(Endpoint *endpoint) {
    while (endpoint->receives) drop_receive(endpoint);
    while (endpoint->operations) drop_operation(&endpoint->operations);
    close(endpoint->socket), close(endpoint->timer);
}

/* The timer makes the queue's descriptor readable when progress is due. */
void set_timer(Endpoint *endpoint) {
    long due = endpoint->queue->first ? 1 : 0;
    for (Operation *it = endpoint->operations; it; it = it->next) due = !due || it->due < due ? it->due : due;
    timerfd_settime(endpoint->timer, TFD_TIMER_ABSTIME, &(struct itimerspec){.it_value = {due / 1000000, due % 1000000 * 1000}}, NULL);
}

static void add_completion(Endpoint *endpoint, struct fi_cq_data_entry entry, int error) {
    Completion **last = &endpoint->queue->first;
    while (*last) last = &(*last)->next;
    *NEW(*last) = (Completion){.entry = entry, .error = error};
}

static void complete(Endpoint *endpoint, Operation *operation, int error) {
    /* fi_cq(3), "COMPLETION FIELDS": the address and the length mean something only for a receive. */
    if (operation->context) add_completion(endpoint, (struct fi_cq_data_entry){.op_context = operation->context, .len = -1}, error);
    operation->context = NULL;
}

static int copy(const Peer *peer, bool writes, void *local, uint64_t remote, size_t len) {
    struct iovec near = {local, len}, far = {(void *)remote, len};
    return (writes ? process_vm_writev : process_vm_readv)(peer->address.pid, &near, 1, &far, 1, 0) == (ssize_t)len ? 0 : FI_EIO;
}

/* fi_atomic(3), "Completions": it excludes other cards' atomics, and nothing that a CPU does. */
static int apply_atomic(const Peer *peer, const Operation *operation, uint64_t remote) {
    uint64_t old = 0, operand = 0, expected = 0;
    memcpy(&operand, operation->local, operation->len);
    if (operation->compare) memcpy(&expected, operation->compare, operation->len);
    pthread_mutex_lock(&peer->registry->atomics);
    int error = copy(peer, false, &old, remote, operation->len);
    enum fi_op op = operation->op;
    uint64_t new = op == FI_SUM ? old + operand : op == FI_BAND ? old & operand : op == FI_BOR ? old | operand : op == FI_BXOR ? old ^ operand
                 : op == FI_ATOMIC_WRITE || (op == FI_CSWAP && old == expected) ? operand : old;
    if (op != FI_ATOMIC_READ) error = error ?: copy(peer, true, &new, remote, operation->len);
    pthread_mutex_unlock(&peer->registry->atomics);
    if (operation->result) memcpy(operation->result, &old, operation->len);
    return error;
}

/* Zero, FI_EAGAIN, or why it has failed. */
static int carry_out(Endpoint *endpoint, Operation *operation) {
    static unsigned long operations;
    Peer *peer = &endpoint->table->peers[operation->peer];
    if (operations++ >= (unsigned long)setting("OFI_DOUBLE_LOSE", -1)) return FI_EHOSTUNREACH;
    if (operation->verb == SEND) {
        struct sockaddr_un name = socket_of(peer->address);
        return sendto(endpoint->socket, operation->local, operation->len, 0, (struct sockaddr *)&name, sizeof name) < 0 ? errno : 0;
    }
    if (!peer->registry && !(peer->registry = open_registry(peer->address))) return FI_EHOSTUNREACH;
    uint64_t remote = check_remote(peer, operation);
    if (operation->verb == ATOMIC) return apply_atomic(peer, operation, remote);
    return copy(peer, operation->verb == WRITE, operation->local, remote, operation->len);
}

/* Whether it may complete before it has taken effect: fi_cq(3), "COMPLETION EVENT SEMANTICS". verbs has
 * only the card's acknowledgement, whatever the flags say (prov/verbs/src/verbs_rma.c). */
static bool may_linger(const Operation *operation) {
    if (operation->verb == SEND) return !(operation->flags & (FI_TRANSMIT_COMPLETE | FI_DELIVERY_COMPLETE));
    bool writes = operation->verb == WRITE || (operation->verb == ATOMIC && !operation->result);
    return writes && (provider == VERBS || !(operation->flags & FI_DELIVERY_COMPLETE));
}

/* fi_endpoint(3), msg_order: only what was asked for is kept. */
static void land_writes_before(Endpoint *endpoint, const Operation *read) {
    for (Operation *it = endpoint->operations; endpoint->order & FI_ORDER_RMA_RAW && it != read; it = it->next)
        if (it->verb == WRITE && it->peer == read->peer && it->len) complete(endpoint, it, carry_out(endpoint, it)), it->len = it->due = 0;
}

static void transmit(Endpoint *endpoint) {
    long now = microseconds();
    for (Operation **link = &endpoint->operations, *operation; (operation = *link);) {
        bool has_ended = false;
        if (operation->verb == WRITE && !operation->len) {
            has_ended = true;
        } else if (operation->due > now || one_in(4)) {
            /* Later ones pass it. */
        } else if (operation->context && may_linger(operation)) {
            operation->local = operation->copy = memcpy(malloc(operation->len), operation->local, operation->len);
            operation->due = now + LINGER;
            complete(endpoint, operation, 0);
        } else {
            if (operation->verb == READ) land_writes_before(endpoint, operation);
            int error = carry_out(endpoint, operation);
            has_ended = error != FI_EAGAIN;
            if (has_ended) complete(endpoint, operation, error);
            else operation->due = now + BACK_OFF;
        }
        if (has_ended) drop_operation(link);
        else link = &operation->next;
    }
}

/* fi_msg(3) and fi_cq(3), FI_MULTI_RECV: messages lie end to end, and the release may be an entry of its own. */
static void receive(Endpoint *endpoint) {
    for (Receive *buffer; (buffer = endpoint->receives);) {
        ssize_t len = recv(endpoint->socket, buffer->start, buffer->room, MSG_TRUNC);
        if (len < 0) return;
        RULE((size_t)len <= buffer->room, "fi_endpoint(3), FI_OPT_MIN_MULTI_RECV");
        struct fi_cq_data_entry entry = {buffer->context, FI_MSG | FI_RECV, len, buffer->takes_many ? buffer->start : NULL, 0};
        buffer->start += len, buffer->room -= len;
        bool is_full = buffer->takes_many && buffer->room < endpoint->least_room, is_apart = is_full && one_in(2);
        entry.flags |= is_full && !is_apart ? FI_MULTI_RECV : 0;
        add_completion(endpoint, entry, 0);
        if (is_apart) add_completion(endpoint, (struct fi_cq_data_entry){.op_context = buffer->context, .flags = FI_MULTI_RECV, .len = -1}, 0);
        if (is_full || !buffer->takes_many) drop_receive(endpoint);
    }
}

void make_progress(Endpoint *endpoint) {
    transmit(endpoint);
    receive(endpoint);
}
