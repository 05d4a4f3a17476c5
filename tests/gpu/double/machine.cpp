/* The machine's devices, memory, streams and kernels. One lock guards all of its books. */
#include "machine.h"

#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <dlfcn.h>
#include <fcntl.h>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <sys/mman.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>
#include <vector>

namespace machine {

using Work = std::function<void()>;
using Graph = std::vector<Work>;

struct Range {
    size_t len;
    enum { RESERVED, ALLOCATED, MAPPED, HOST_ALLOCATED, HOST_REGISTERED } origin;
    /* The physical device that has the memory. */
    int owner;
    bool allowed;
};

struct Memory {
    int file, owner;
    size_t len, charged;
    bool exportable;
};

struct Stream {
    int device;
    std::deque<Work> queue;
    uint64_t submitted = 0, finished = 0;
    bool destroyed = false, spoilt = false;
    Graph *capture = nullptr;
    std::condition_variable wake;
};

struct Event {
    Stream *stream;
    uint64_t position;
};

struct Module {
    std::string image;
    int device;
};

struct Function {
    std::string name;
    void *code;
    size_t arity;
    int device;
};

/* Never destroyed: streams run on while the process exits. */
static struct Books {
    std::mutex lock;
    std::condition_variable progress;
    std::vector<int> visible;
    bool initialized;
    /* Set by a kernel that faults. Every later call returns it. */
    Code sticky;
    uintptr_t next_address;
    size_t allocated;
    std::map<uintptr_t, Range> ranges, reservations;
    std::map<void *, const char *> objects;
    std::set<Stream *> streams;
    std::map<int, Stream *> null_streams;
    std::map<std::string, long> calls;
} &books = *new Books();

thread_local Thread running;
static thread_local int capture_mode;
#define LOCKED std::unique_lock<std::mutex> held(books.lock)

static std::string setting(const char *name, const char *usual) { return getenv(name) ? getenv(name) : usual; }
static size_t capacity() { return std::stoul(setting("GPU_DOUBLE_MEMORY", "268435456")); }
static bool is_device(int device) { return device >= 0 && device < device_count(); }

void require(bool condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "driver double: misuse: %s\n", what);
    abort();
}

template <class T> static Code publish(void **handle, T *object, const char *kind) {
    books.objects[*handle = object] = kind;
    return OK;
}

template <class T> static T *known(void *handle, const char *kind) {
    auto found = books.objects.find(handle);
    require(found != books.objects.end() && !strcmp(found->second, kind), "a handle is stale or of the wrong kind");
    return (T *)handle;
}

static Code retire(void *handle, const char *kind) {
    books.objects.erase(known<void>(handle, kind));
    return OK;
}

static void report() {
    LOCKED;
    FILE *file = fopen(getenv("GPU_DOUBLE_REPORT"), "a");
    for (auto &call : books.calls) fprintf(file, "called %s %ld\n", call.first.c_str(), call.second), fflush(file);
    fprintf(file, "left %zu\n", books.objects.size() + books.ranges.size() + books.reservations.size());
    fclose(file);
}

Code admit(const char *call, bool needs_device) {
    static const std::string failing = setting("GPU_DOUBLE_FAIL", "");
    static const size_t colon = failing.find(':');
    LOCKED;
    long made = ++books.calls[call];
    if (!failing.compare(0, colon, call) && (colon == failing.npos || made >= atol(&failing[colon + 1]))) return UNKNOWN;
    if (!needs_device) return OK;
    return !books.initialized ? NOT_INITIALIZED : current_device() < 0 ? INVALID_CONTEXT : books.sticky;
}

const char *error_name(int code) {
    switch (code) {
    case OUT_OF_MEMORY: return "OUT_OF_MEMORY";
    case NO_DEVICE: return "NO_DEVICE";
    case INVALID_CONTEXT: return "INVALID_CONTEXT";
    case ILLEGAL_ADDRESS: return "ILLEGAL_ADDRESS";
    case UNKNOWN: return "UNKNOWN";
    default: return nullptr;
    }
}

/* Devices. */

Code init() {
    LOCKED;
    if (!books.initialized) {
        for (char digit : setting("CUDA_VISIBLE_DEVICES", "0,1,2,3"))
            if (digit >= '0' && digit <= '3') books.visible.push_back(digit - '0');
        int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE;
        require(mmap((void *)ARENA, 2 * SHADOW, PROT_NONE, flags, -1, 0) == (void *)ARENA, "no room for the arena");
        /* Processes get different addresses. */
        books.next_address = ARENA + getpid() % 1024 * GRANULE;
        books.initialized = true;
        if (getenv("GPU_DOUBLE_REPORT")) atexit(report);
    }
    return books.visible.empty() ? NO_DEVICE : OK;
}

int device_count() { return books.visible.size(); }

Code describe(int device, char *uuid, char *name, int name_len, size_t *memory) {
    if (!is_device(device)) return INVALID_DEVICE;
    if (uuid) memset(uuid, 'a' + books.visible[device], 16);
    if (name) snprintf(name, name_len, "driver double, not a GPU");
    if (memory) *memory = capacity();
    return OK;
}

static bool linked(int one, int other, bool for_atomics) {
    static const std::string links = setting("GPU_DOUBLE_LINKS", "full");
    return one == other || links == "full" || (links == "pcie" && !for_atomics);
}

Code link(int device, int peer, int *access, int *atomics) {
    if (!is_device(device) || !is_device(peer) || device == peer) return INVALID_DEVICE;
    if (access) *access = linked(device, peer, false);
    if (atomics) *atomics = linked(device, peer, true);
    return OK;
}

/* Captures. */

/* Whether a call that a capture forbids may go ahead. If not, the capture is spoilt. */
static bool may_block() {
    const int relaxed = 2;
    bool may = true;
    for (Stream *stream : books.streams)
        if (stream->capture && capture_mode != relaxed) stream->spoilt = true, may = false;
    return may;
}

int swap_capture_mode(int mode) { return std::swap(mode, capture_mode), mode; }

/* Memory. */

static const Range *range_holding(std::map<uintptr_t, Range> &table, const void *address, size_t len) {
    auto after = table.upper_bound((uintptr_t)address);
    if (after == table.begin()) return nullptr;
    --after;
    return (uintptr_t)address + len <= after->first + after->second.len ? &after->second : nullptr;
}

static Range &exactly(std::map<uintptr_t, Range> &table, void *address, size_t len) {
    auto found = table.find((uintptr_t)address);
    require(found != table.end() && found->second.len == len, "the range is not one whole mapping or reservation");
    return found->second;
}

static void *new_addresses(size_t len) {
    uintptr_t start = books.next_address;
    books.next_address += (len / GRANULE + 2) * GRANULE;
    require(IS_DEVICE_ADDRESS(books.next_address), "the arena is used up");
    return (void *)start;
}

static void back(void *address, size_t len, int protection, int file) {
    int flags = MAP_FIXED | (file < 0 ? MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE : MAP_SHARED);
    require(mmap((char *)address + SHADOW, len, protection, flags, file, 0) != MAP_FAILED, "cannot map");
}

/* Fresh memory is not zero. Only the start is spoilt, which keeps large blocks cheap. */
static void spoil(void *bytes, size_t len) { memset(bytes, 0xd5, std::min<size_t>(len, 64 << 10)); }

Code allocate(void **address, size_t len, Kind kind) {
    LOCKED;
    if (!may_block()) return CAPTURE_UNSUPPORTED;
    if (len == 0) return INVALID_VALUE;
    if (kind == DEVICE) {
        if (len > capacity() - books.allocated) return OUT_OF_MEMORY;
        books.allocated += len;
        back(*address = new_addresses(len), len, PROT_READ | PROT_WRITE, -1);
    } else {
        *address = mmap(nullptr, len, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    }
    spoil((char *)*address + (kind == DEVICE ? SHADOW : 0), len);
    auto origin = kind == DEVICE ? Range::ALLOCATED : Range::HOST_ALLOCATED;
    books.ranges[(uintptr_t)*address] = {len, origin, books.visible[current_device()], true};
    return OK;
}

Code release(void *address, Kind kind) {
    LOCKED;
    if (!may_block()) return CAPTURE_UNSUPPORTED;
    for (Stream *stream : std::set<Stream *>(books.streams))
        books.progress.wait(held, [&] { return stream->finished == stream->submitted; });
    auto found = books.ranges.find((uintptr_t)address);
    auto origin = kind == DEVICE ? Range::ALLOCATED : Range::HOST_ALLOCATED;
    require(found != books.ranges.end() && found->second.origin == origin, "freeing what was not allocated");
    size_t len = found->second.len;
    if (kind == DEVICE) back(address, len, PROT_NONE, -1), books.allocated -= len;
    else munmap(address, len);
    books.ranges.erase(found);
    return OK;
}

Code pin(void *address, size_t len) {
    LOCKED;
    if (IS_DEVICE_ADDRESS(address) || len == 0) return INVALID_VALUE;
    if (range_holding(books.ranges, address, 1)) return ALREADY_REGISTERED;
    books.ranges[(uintptr_t)address] = {len, Range::HOST_REGISTERED, -1, true};
    return OK;
}

Code unpin(void *address) {
    LOCKED;
    unsigned char resident;
    require(mincore((void *)((uintptr_t)address & -getpagesize()), 1, &resident) == 0, "unpinning what was unmapped");
    return books.ranges.erase((uintptr_t)address) ? OK : NOT_REGISTERED;
}

Kind inspect(const void *address, int *device) {
    LOCKED;
    const Range *range = range_holding(books.ranges, address, 1);
    if (!range || !IS_DEVICE_ADDRESS(address)) return range ? PINNED : PAGEABLE;
    for (int ordinal = 0; ordinal < device_count(); ordinal++)
        if (books.visible[ordinal] == range->owner) *device = ordinal;
    return DEVICE;
}

Code reserve(void **address, size_t len, size_t alignment) {
    LOCKED;
    if (len % GRANULE || alignment > GRANULE || (alignment & (alignment - 1))) return INVALID_VALUE;
    books.reservations[(uintptr_t)(*address = new_addresses(len))] = {len, Range::RESERVED, -1, false};
    return OK;
}

Code unreserve(void *address, size_t len) {
    LOCKED;
    exactly(books.reservations, address, len);
    auto inside = books.ranges.lower_bound((uintptr_t)address);
    if (inside != books.ranges.end() && inside->first < (uintptr_t)address + len) return INVALID_VALUE;
    books.reservations.erase((uintptr_t)address);
    return OK;
}

Code create_memory(void **memory, size_t len, int device, bool exportable) {
    LOCKED;
    if (len == 0 || len % GRANULE) return INVALID_VALUE;
    if (!is_device(device)) return INVALID_DEVICE;
    if (len > capacity() - books.allocated) return OUT_OF_MEMORY;
    books.allocated += len;
    int owner = books.visible[device], file = memfd_create(("gpu" + std::to_string(owner)).c_str(), MFD_CLOEXEC);
    std::vector<char> spoilt(64 << 10, 0x55);
    require(ftruncate(file, len) == 0 && pwrite(file, spoilt.data(), spoilt.size(), 0) > 0, "no memory file");
    return publish(memory, new Memory{file, owner, len, len, exportable}, "memory");
}

Code release_memory(void *handle) {
    LOCKED;
    Memory *memory = known<Memory>(handle, "memory");
    if (memory->charged) close(memory->file);
    books.allocated -= memory->charged;
    return retire(handle, "memory");
}

Code map(void *address, size_t len, void *handle) {
    LOCKED;
    Memory *memory = known<Memory>(handle, "memory");
    if ((uintptr_t)address % GRANULE || len != memory->len) return INVALID_VALUE;
    require(range_holding(books.reservations, address, len), "mapping outside a reservation");
    require(!range_holding(books.ranges, address, 1), "mapping twice");
    back(address, len, PROT_NONE, memory->file);
    books.ranges[(uintptr_t)address] = {len, Range::MAPPED, memory->owner, false};
    return OK;
}

Code unmap(void *address, size_t len) {
    LOCKED;
    exactly(books.ranges, address, len);
    back(address, len, PROT_NONE, -1);
    books.ranges.erase((uintptr_t)address);
    return OK;
}

Code allow(void *address, size_t len, int device) {
    LOCKED;
    Range &range = exactly(books.ranges, address, len);
    if (!is_device(device) || !linked(books.visible[device], range.owner, false)) return INVALID_DEVICE;
    range.allowed = true;
    return mprotect((char *)address + SHADOW, len, PROT_READ | PROT_WRITE) ? UNKNOWN : OK;
}

Code export_memory(int *file, void *handle) {
    LOCKED;
    Memory *memory = known<Memory>(handle, "memory");
    return memory->exportable && (*file = fcntl(memory->file, F_DUPFD_CLOEXEC, 3)) >= 0 ? OK : INVALID_VALUE;
}

/* As some drivers do, it uses the caller's descriptor until the memory is mapped. */
Code import_memory(void **memory, int file) {
    LOCKED;
    char name[64] = "";
    struct stat status;
    int owner = -1;
    require(readlink(("/proc/self/fd/" + std::to_string(file)).c_str(), name, sizeof name - 1) > 0 &&
                sscanf(name, "/memfd:gpu%d", &owner) == 1 && fstat(file, &status) == 0,
            "importing what was not exported");
    for (int device : books.visible)
        if (device == owner) return publish(memory, new Memory{file, owner, (size_t)status.st_size, 0, false}, "memory");
    return INVALID_DEVICE;
}

/* A kernel that faults takes its device with it. */
[[noreturn]] static void fault(std::unique_lock<std::mutex> &held) {
    books.sticky = ILLEGAL_ADDRESS;
    books.progress.notify_all();
    held.unlock();
    for (;;) pause();
}

void *reach(const void *address) {
    static thread_local uintptr_t start, end;
    if (IS_DEVICE_ADDRESS(address)) return (char *)address + SHADOW;
    if ((uintptr_t)address < start || (uintptr_t)address >= end) {
        LOCKED;
        const Range *range = range_holding(books.ranges, address, 1);
        if (!range || range->origin != Range::HOST_ALLOCATED) fault(held);
        start = std::prev(books.ranges.upper_bound((uintptr_t)address))->first;
        end = start + range->len;
    }
    return (void *)address;
}

/* Streams. */

static void run(Stream *stream) {
    LOCKED;
    for (unsigned seed = (uintptr_t)stream;;) {
        bool was_idle = stream->queue.empty();
        stream->wake.wait(held, [&] { return !stream->queue.empty() || stream->destroyed; });
        if (stream->queue.empty()) return (void)books.streams.erase(stream);
        Work work = std::move(stream->queue.front());
        stream->queue.pop_front();
        held.unlock();
        /* Waking a thread is late already. Now and then it is much later. */
        if (rand_r(&seed) % (was_idle ? 16 : 64) == 0) usleep(200);
        work();
        held.lock();
        stream->finished++;
        books.progress.notify_all();
    }
}

static Stream *start_stream() {
    Stream *stream = new Stream();
    stream->device = current_device();
    books.streams.insert(stream);
    std::thread(run, stream).detach();
    return stream;
}

static Stream *stream_of(void *handle) {
    if ((uintptr_t)handle <= 2) {
        Stream *&stream = books.null_streams[current_device()];
        return stream ? stream : stream = start_stream();
    }
    Stream *stream = known<Stream>(handle, "stream");
    require(stream->device == current_device(), "a stream is used while another device is current");
    return stream;
}

static Code submit(Stream *stream, Work work) {
    if (stream->capture) return stream->capture->push_back(std::move(work)), OK;
    stream->queue.push_back(std::move(work));
    stream->submitted++;
    stream->wake.notify_one();
    return OK;
}

static Code await(std::unique_lock<std::mutex> &held, Stream *stream, uint64_t position, bool block) {
    if (!may_block() || stream->capture) return stream->spoilt = stream->capture, CAPTURE_UNSUPPORTED;
    if (block) books.progress.wait(held, [&] { return stream->finished >= position || books.sticky; });
    return books.sticky ? books.sticky : stream->finished >= position ? OK : NOT_READY;
}

Code create_stream(void **stream) {
    LOCKED;
    return publish(stream, start_stream(), "stream");
}

Code destroy_stream(void *handle) {
    LOCKED;
    Stream *stream = stream_of(handle);
    stream->destroyed = true;
    stream->wake.notify_one();
    return retire(handle, "stream");
}

Code query(void *handle, bool block) {
    LOCKED;
    Stream *stream = stream_of(handle);
    return await(held, stream, stream->submitted, block);
}

Code create_event(void **event) {
    LOCKED;
    return publish(event, new Event(), "event");
}

Code destroy_event(void *event) {
    LOCKED;
    return retire(event, "event");
}

Code record(void *event, void *handle) {
    LOCKED;
    Stream *stream = stream_of(handle);
    require(!stream->capture, "an event that is recorded in a capture can never be queried");
    *known<Event>(event, "event") = {stream, stream->submitted};
    return OK;
}

Code query_event(void *handle) {
    LOCKED;
    if (!may_block()) return CAPTURE_UNSUPPORTED;
    Event *event = known<Event>(handle, "event");
    return !event->stream || event->stream->finished >= event->position ? OK : NOT_READY;
}

Code copy(void *dest, const void *source, size_t len, void *handle) {
    LOCKED;
    Stream *stream = stream_of(handle);
    bool pageable = false;
    auto bytes_at = [&](const void *address) {
        const Range *range = range_holding(books.ranges, address, len);
        pageable |= !range;
        if (!IS_DEVICE_ADDRESS(address)) return (char *)address;
        require(range && range->allowed, "a copy runs outside one device allocation");
        return (char *)address + SHADOW;
    };
    char *to = bytes_at(dest), *from = bytes_at(source);
    require(to + len <= from || from + len <= to, "a copy overlaps itself");
    submit(stream, [=] { memcpy(to, from, len); });
    return pageable ? await(held, stream, stream->submitted, true) : OK;
}

Code operate(void *handle, Word operation, uintptr_t address, uint64_t value) {
    LOCKED;
    if (address % 8 || !range_holding(books.ranges, (void *)address, 8)) return INVALID_VALUE;
    require(!stream_of(handle)->capture, "a word operation is captured with its value fixed");
    return submit(stream_of(handle), [=] {
        uint64_t *word = (uint64_t *)reach((void *)address);
        if (operation == WRITE) return __atomic_store_n(word, value, __ATOMIC_SEQ_CST);
        for (;; usleep(50)) {
            int64_t ahead = __atomic_load_n(word, __ATOMIC_SEQ_CST) - value;
            if (operation == AWAIT_EQUAL ? ahead == 0 : ahead >= 0) return;
        }
    });
}

bool is_capturing(void *handle) {
    LOCKED;
    return stream_of(handle)->capture;
}

Code begin_capture(void *handle) {
    LOCKED;
    stream_of(handle)->capture = new Graph();
    return OK;
}

Code end_capture(void *handle, void **graph) {
    LOCKED;
    Stream *stream = stream_of(handle);
    *graph = stream->capture;
    stream->capture = nullptr;
    return stream->spoilt ? CAPTURE_UNSUPPORTED : OK;
}

Code launch_graph(void *graph, void *handle) {
    LOCKED;
    for (Work &work : *(Graph *)graph) submit(stream_of(handle), work);
    return OK;
}

/* Kernels. */

Code load_module(void **module, const char *image) {
    LOCKED;
    return publish(module, new Module{image, current_device()}, "module");
}

Code unload_module(void *module) {
    LOCKED;
    return retire(module, "module");
}

Code find_function(void **function, void *handle, const char *name) {
    LOCKED;
    Module *module = known<Module>(handle, "module");
    Dl_info self;
    dladdr((void *)&init, &self);
    void *code = dlsym(dlopen(self.dli_fname, RTLD_NOW | RTLD_NOLOAD), name);
    size_t at = module->image.find(std::string(" ") + name + "("), arity = 1;
    if (!code || at == module->image.npos) return NOT_FOUND;
    while (module->image[++at] != ')') arity += module->image[at] == ',';
    *function = new Function{name, code, arity, module->device};
    return OK;
}

/* Every parameter is a word, so one type fits all kernels. Threads run one by one, the first one last. */
Code launch(void *handle, unsigned blocks, unsigned threads, void *on, void **arguments) {
    LOCKED;
    const Function *function = (Function *)handle;
    uint64_t a[8] = {};
    if (blocks == 0 || threads == 0 || threads > 1024) return INVALID_VALUE;
    require(function->device == current_device() && function->arity <= 8, "the kernel is another device's");
    for (size_t i = 0; i < function->arity; i++) a[i] = *(uint64_t *)arguments[i];
    if (function->name == "oxshmem_atomic" && a[1] > 1) {
        const Range *range = range_holding(books.ranges, (void *)a[0], a[2]);
        require(range && linked(books.visible[current_device()], range->owner, true), "an atomic crosses a link without");
    }
    return submit(stream_of(on), [=] {
        using W = uint64_t;
        for (unsigned index = blocks * threads; index-- > 0;) {
            running = {index / threads, index % threads, threads};
            ((void (*)(W, W, W, W, W, W, W, W))function->code)(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
        }
    });
}

} // namespace machine
