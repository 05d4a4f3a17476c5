/* Registered memory, and the memory modes of fi_mr(3). */
#include "double.h"
#include "../../gpu/double/machine.h"
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>

static Registry *own;
static int own_fd;
static size_t pinned;
static long fast_keys;
static Region *regions[MOST_REGIONS];

static Registry *map_registry(int fd) {
    Registry *registry = mmap(NULL, sizeof(Registry), PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    return registry == MAP_FAILED ? NULL : registry;
}

int registry_fd(void) {
    if (own) return own_fd;
    own_fd = memfd_create("libfabric-double", MFD_CLOEXEC);
    RULE(ftruncate(own_fd, sizeof(Registry)) == 0 && (own = map_registry(own_fd)), "the test's limits");
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_setpshared(&attributes, PTHREAD_PROCESS_SHARED);
    pthread_mutex_init(&own->atomics, &attributes);
    /* Under Yama, this lets the job's other PEs, which have the same parent, reach into this one. */
    prctl(PR_SET_PTRACER, getppid());
    return own_fd;
}

/* Null if the process has gone. */
Registry *open_registry(Address address) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd/%d", address.pid, address.registry_fd);
    int fd = open(path, O_RDWR | O_CLOEXEC);
    Registry *registry = map_registry(fd);
    if (fd >= 0) close(fd);
    return registry;
}

/* The GPU double's memory faults at its own address. */
char *where_it_is(const void *address) { return (char *)address + (IS_DEVICE_ADDRESS(address) ? SHADOW : 0); }

static int bind_region(struct fid *fid, struct fid *other, uint64_t flags) {
    LOCKED;
    Region *region = (Region *)fid;
    RULE(region->domain->modes & FI_MR_ENDPOINT && other->fclass == FI_CLASS_EP && !flags, "fi_mr(3), fi_mr_bind");
    RULE(!region->endpoint && ((Endpoint *)other)->is_enabled, "prov/cxi/src/cxip_mr.c, cxip_mr_bind");
    (region->endpoint = (Endpoint *)other)->regions++;
    region->window->endpoint = region->endpoint->address.endpoint;
    return 0;
}

static int enable(Region *region) {
    Window *window = region->window;
    /* fi_cxi(7), "Optimized MRs"; "Optimized RMA" says that a card has room for few. */
    if (provider == CXI && window->access & FI_REMOTE_WRITE) {
        bool is_fast = window->key < 100;
        if (is_fast && fast_keys >= setting("OFI_DOUBLE_FAST", 100)) return -FI_ENOSPC;
        fast_keys += region->is_fast = is_fast;
        count(is_fast ? "fast keys" : "slow keys");
    }
    region->fid.key = window->key;
    region->is_enabled = true;
    window->is_enabled = true;
    return 0;
}

static int control_region(struct fid *fid, int command, void *argument) {
    LOCKED;
    RULE(command == FI_ENABLE && ((Region *)fid)->endpoint, "fi_mr(3), FI_MR_ENDPOINT");
    return enable((Region *)fid);
}

static int close_region(struct fid *fid) {
    LOCKED;
    Region *region = (Region *)fid;
    Window *window = region->window;
    RULE(region->users == 0, "fi_efa(7), \"MR ABORTING\": no posted receive may use it");
    RULE(msync((void *)(window->start & -4096), window->len, MS_ASYNC) == 0, "fi_mr(3), FI_MR_ALLOCATED: it is still mapped");
    window->is_enabled = false;
    regions[window - own->windows] = NULL;
    pinned -= window->len, fast_keys -= region->is_fast, region->domain->children--;
    if (region->endpoint) region->endpoint->regions--;
    free(region);
    return 0;
}

int register_memory(struct fid *fid, const struct fi_mr_attr *attributes, uint64_t flags, struct fid_mr **out) {
    LOCKED;
    static struct fi_ops basics = {.close = close_region, .bind = bind_region, .control = control_region};
    static uint64_t keys = 1000;
    Domain *domain = (Domain *)fid;
    const uint64_t *newer = (const uint64_t *)(attributes + 1), start = (uintptr_t)attributes->mr_iov->iov_base;
    const size_t len = attributes->mr_iov->iov_len;
    RULE(!(newer[0] | newer[1] | newer[2] | newer[3]), "prov/cxi/src/cxip_mr.c: it copies the newest fi_mr_attr whole");
    RULE(attributes->iov_count == 1 && !attributes->offset && len > 0, "fi_mr(3), fi_mr_attr");
    RULE(IS_DEVICE_ADDRESS(start) == (attributes->iface != FI_HMEM_SYSTEM), "fi_mr(3), iface");
    RULE(attributes->iface == FI_HMEM_SYSTEM || domain->caps & FI_HMEM, "fi_mr(3), iface");
    if (pinned + len > (size_t)setting("OFI_DOUBLE_PINNED", -1)) return -FI_ENOMEM;
    uint64_t key = domain->modes & FI_MR_PROV_KEY ? keys++ : attributes->requested_key;
    RULE(key <= UINT32_MAX, "fi_cxi(7), \"Memory registration modes\"");
    int vacant = -1;
    for (int at = MOST_REGIONS - 1; at >= 0; at--) {
        if (!regions[at]) vacant = at;
        else RULE(regions[at]->window->key != key, "fi_mr(3), requested_key");
    }
    if (vacant < 0) return -FI_ENOMEM;
    if (attributes->iface == FI_HMEM_CUDA) {
        char name[64];
        snprintf(name, sizeof name, "regions on CUDA device %d", attributes->device.cuda), count(name);
    }
    count(attributes->access & FI_REMOTE_WRITE ? "regions for peers" : "local regions");
    Region *region = NEW(regions[vacant]);
    *region = (Region){.fid = {{FI_CLASS_MR, NULL, &basics}, region, FI_KEY_NOTAVAIL}, .domain = domain, .window = &own->windows[vacant]};
    *region->window = (Window){.key = key, .first_address = domain->modes & FI_MR_VIRT_ADDR ? start : 0,
                               .start = (uintptr_t)where_it_is((void *)start), .len = len, .access = attributes->access, .endpoint = -1};
    pinned += len, domain->children++, *out = &region->fid;
    return domain->modes & FI_MR_ENDPOINT ? 0 : enable(region);
}

/* The region of a local buffer, if it has one. */
Region *check_local(Endpoint *endpoint, const void *start, size_t len, void **descriptor, uint64_t access) {
    Region *region = descriptor ? *descriptor : NULL;
    if (!region) {
        RULE(!(endpoint->domain->modes & FI_MR_LOCAL), "fi_mr(3), FI_MR_LOCAL");
        RULE(!(IS_DEVICE_ADDRESS(start) && endpoint->domain->modes & FI_MR_HMEM), "fi_mr(3), FI_MR_HMEM");
        return NULL;
    }
    int at = 0;
    while (at < MOST_REGIONS && regions[at] != region) at++;
    RULE(at < MOST_REGIONS && region->is_enabled && region->domain == endpoint->domain, "fi_mr(3): a descriptor is valid or null");
    RULE(!region->endpoint || region->endpoint == endpoint, "fi_mr(3), FI_MR_ENDPOINT");
    uint64_t first = (uintptr_t)where_it_is(start);
    RULE(first >= region->window->start && first + len <= region->window->start + region->window->len, "fi_mr(3), fi_mr_desc");
    RULE(region->window->access & access, "fi_mr(3), access");
    return region;
}

/* The address in the target's process. */
uint64_t check_remote(const Peer *peer, const Operation *operation) {
    for (const Window *window = peer->registry->windows; window < peer->registry->windows + MOST_REGIONS; window++) {
        if (!window->is_enabled || window->key != operation->key) continue;
        uint64_t offset = operation->address - window->first_address;
        RULE(offset < window->len && offset + operation->len <= window->len, "fi_mr(3), FI_MR_VIRT_ADDR");
        RULE(window->endpoint < 0 || window->endpoint == peer->address.endpoint, "fi_mr(3), FI_MR_ENDPOINT");
        RULE(window->access & (operation->verb == READ ? FI_REMOTE_READ : FI_REMOTE_WRITE), "fi_mr(3), access");
        return window->start + offset;
    }
    broken("the key is of no enabled region", "fi_mr(3), fi_mr_enable and fi_close");
}
