/* The library's own functions, and what each provider offers. */
#include "double.h"
#include <signal.h>

Provider provider;
pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static const char *const NAMES[] = {"cxi", "efa", "verbs;ofi_rxm"};

void unlock(int *unused) { pthread_mutex_unlock(&lock); }

void broken(const char *rule, const char *source) {
    fprintf(stderr, "libfabric double: misuse: %s; see %s\n", rule, source);
    abort();
}

long setting(const char *name, long otherwise) { return getenv(name) ? atol(getenv(name)) : otherwise; }

static struct {
    char name[64];
    long count;
} counts[32];

void count(const char *name) {
    int at = 0;
    while (counts[at].count && strcmp(counts[at].name, name)) at++;
    if (!counts[at].count++) snprintf(counts[at].name, sizeof counts[at].name, "%s", name);
}

void report(void) {
    for (int at = 0; getenv("OFI_DOUBLE_REPORT") && counts[at].count; at++)
        fprintf(stderr, "double: %s = %ld\n", counts[at].name, counts[at].count);
}

bool one_in(unsigned chances) {
    static unsigned seed = 1;
    return rand_r(&seed) % chances == 0;
}

static void take_signal(int number) { _exit(99); }

__attribute__((constructor)) static void load(void) {
    const char *name = getenv("OFI_DOUBLE");
    RULE(name != NULL, "double.h");
    provider = !strcmp(name, "cxi") ? CXI : !strcmp(name, "efa") ? EFA : VERBS;
    /* As prov/shm/src/smr_signal.h does, which efa uses. */
    signal(SIGINT, take_signal);
}

const char *fi_strerror(int number) { return strerror(number); }

char *fi_tostr_r(char *text, size_t room, const void *data, enum fi_type type) {
    RULE(data && type == FI_TYPE_VERSION, "src/fi_tostr.c");
    snprintf(text, room, "%s", getenv("OFI_DOUBLE_VERSION") ?: "2.6.0");
    return text;
}

/* An entry, with all of its parts. */
typedef struct {
    struct fi_info info;
    struct fi_tx_attr transmit;
    struct fi_rx_attr receive;
    struct fi_ep_attr endpoint;
    struct fi_domain_attr domain;
    struct fi_fabric_attr fabric;
    struct fid_nic nic;
    struct fi_bus_attr bus;
    char device[16];
} Entry;

struct fi_info *fi_dupinfo(const struct fi_info *info) {
    RULE(info == NULL, "src/abi_1_0.c: an older version's copy loses the newer fields");
    Entry *entry = calloc(1, sizeof *entry);
    entry->info = (struct fi_info){.tx_attr = &entry->transmit, .rx_attr = &entry->receive, .ep_attr = &entry->endpoint,
                                   .domain_attr = &entry->domain, .fabric_attr = &entry->fabric};
    return &entry->info;
}

void fi_freeinfo(struct fi_info *info) {
    for (struct fi_info *next; info; info = next) {
        next = info->next;
        free(info->fabric_attr->prov_name);
        free(info);
    }
}

/* The memory modes that an offer requires, given those that the caller can follow. */
static int required_modes(const struct fi_info *hints) {
    int offered = hints->domain_attr->mr_mode, for_gpus = hints->caps & FI_HMEM ? FI_MR_HMEM : 0;
    /* fi_cxi(7), "Memory registration modes"; prov/cxi/src/cxip_info.c lists the provider's keys first. */
    if (provider == CXI) return FI_MR_ENDPOINT | FI_MR_ALLOCATED | (offered & FI_MR_PROV_KEY);
    /* fi_efa(7), "Memory registration modes"; fi_verbs(7), "Modes". */
    return FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY | (offered & FI_MR_LOCAL) | for_gpus;
}

static struct fi_info *offer(uint32_t version, const struct fi_info *hints, const char *name, char *fabric, int card) {
    Entry *entry = (Entry *)fi_dupinfo(NULL);
    snprintf(entry->device, sizeof entry->device, "%.3s%d", name, card);
    /* fi_getinfo(3), "MODE": a provider may keep any mode that it is offered. */
    entry->info.caps = hints->caps, entry->info.mode = hints->mode, entry->info.nic = &entry->nic;
    entry->transmit = (struct fi_tx_attr){.msg_order = hints->tx_attr->msg_order, .inject_size = INJECT_SIZE, .size = QUEUE_SIZE, .iov_limit = 1};
    entry->endpoint = (struct fi_ep_attr){.type = FI_EP_RDM, .protocol = 100 + provider, .max_msg_size = LARGEST_TRANSFER};
    entry->domain = (struct fi_domain_attr){.name = entry->device, .threading = hints->domain_attr->threading, .mr_mode = required_modes(hints),
                                            .mr_key_size = 4, .cq_cnt = 32, .ep_cnt = 128};
    entry->fabric = (struct fi_fabric_attr){.name = fabric, .prov_name = strdup(name), .api_version = version};
    entry->nic.bus_attr = &entry->bus;
    entry->bus = (struct fi_bus_attr){.bus_type = FI_BUS_PCI, .attr.pci = {.domain_id = 0xd0, .bus_id = 0x41 + 0x80 * card}};
    return &entry->info;
}

__asm__(".symver old_getinfo, fi_getinfo@FABRIC_1.3");
int old_getinfo(uint32_t version, const char *node, const char *service, uint64_t flags, const struct fi_info *hints, struct fi_info **found) {
    int major = 2, minor = 6;
    if (getenv("OFI_DOUBLE_VERSION")) sscanf(getenv("OFI_DOUBLE_VERSION"), "%d.%d", &major, &minor);
    if (version > (uint32_t)FI_VERSION(major, minor)) return -FI_ENOSYS;
    RULE(version <= FI_VERSION(1, 18), "fabric(7), \"ABI CHANGES\": later versions have fields that 1.17's headers lack");
    const char *wanted = hints->fabric_attr->prov_name ?: "";
    /* fi_cxi(7), "Message Ordering"; fi_efa(7), "RDM Endpoint capabilities"; fi_verbs(7), "Msg Ordering". */
    uint64_t orders[] = {FI_ORDER_SAS | FI_ORDER_WAW | FI_ORDER_RMA_WAW, FI_ORDER_SAS, FI_ORDER_SAS | FI_ORDER_RMA_RAW};
    if (strncmp(NAMES[provider], wanted, strlen(wanted)) || hints->tx_attr->msg_order & ~orders[provider] ||
        required_modes(hints) & ~hints->domain_attr->mr_mode || hints->ep_attr->type != FI_EP_RDM ||
        hints->domain_attr->data_progress == FI_PROGRESS_AUTO || (hints->caps & FI_HMEM && getenv("OFI_DOUBLE_NO_HMEM")))
        return -FI_ENODATA;
    /* fi_getinfo(3) lists the fastest first, which need not be what serves a caller best. */
    if (!*wanted) *found = offer(version, hints, "shm", "shm", 0), found = &(*found)->next;
    if (provider == EFA) *found = offer(version, hints, "efa", "efa-direct", 0), found = &(*found)->next;
    for (int card = 0; card < 2; card++) *found = offer(version, hints, NAMES[provider], "fabric", card), found = &(*found)->next;
    return 0;
}

__asm__(".symver new_getinfo, fi_getinfo@@FABRIC_1.9");
int new_getinfo(void) { broken("fi_getinfo is looked up without its version", "libfabric.map.in"); }
