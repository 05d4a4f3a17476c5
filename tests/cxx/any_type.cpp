// The overloads that only copy take any trivially copyable type, and count in its elements.
#include "../support/check.h"

#include <complex>
#include <shmemx.h>

struct __attribute__((packed)) Odd {
    char tag;
    short value;
};

// Eight bytes that need not be aligned to eight.
struct Pair {
    int first, second;
};

// No default constructor, and no address.
struct Particle {
    explicit Particle(double mass) : position{}, mass(mass) {}
    void operator&() const = delete;
    double position[4], mass;
};

enum class Colour : short { red };
typedef float Vector[3];

static const int COUNT = 6;
static uint64_t signal_word;

// Every byte of a buffer says whose it is and where it lies, so a wrong scale or offset shows.
template <class T> class Buffers {
public:
    T *dest, *source;

    Buffers() : length(4 * COUNT * (size_t)npes), block(NEW(unsigned char, 2 * bytes() + alignof(T))) {
        dest = reinterpret_cast<T *>(block + alignof(T));
        source = dest + length;
        for (size_t i = 0; i < bytes(); i++) block[alignof(T) + bytes() + i] = byte(me, i);
        shmem_barrier_all();
    }
    ~Buffers() { shmem_free(block); }

    struct Origin {
        int pe;
        long index;
    };

    static void check_element(const T *element, Origin from) {
        for (size_t i = 0; i < sizeof(T); i++)
            CHECK_EQUAL(from.pe < 0 ? 0 : byte(from.pe, from.index * sizeof(T) + i),
                        reinterpret_cast<const unsigned char *>(element)[i]);
    }

    // `origin(i)` is where dest[i] came from; a negative PE means that it is untouched.
    template <class Find> void check(const char *name, Find origin) {
        subject = name;
        shmem_barrier_all();
        for (size_t i = 0; i < length; i++) check_element(dest + i, origin((long)i));
        memset(static_cast<void *>(dest), 0, bytes());
        shmem_barrier_all();
    }

    // `blocks` blocks of `size` elements, `to` apart here and `from` apart on `pe`.
    void check(const char *name, int pe, long blocks = 1, long size = COUNT, long to = COUNT, long from = 0) {
        check(name, [=](long i) { return Origin{i / to < blocks && i % to < size ? pe : -1, i / to * from + i % to}; });
    }

private:
    size_t bytes() const { return length * sizeof(T); }
    static unsigned char byte(int pe, size_t at) { return (unsigned char)(wide(pe, at) | 1); }

    size_t length;
    unsigned char *block;
};

#define CHECK_CALL(call, ...) (call, it.check(#call, __VA_ARGS__))

template <class T, class... Ctx> static void test_transfers(Buffers<T> &it, Ctx... ctx) {
    T *dest = it.dest;
    const T *source = it.source;
    CHECK_CALL(shmem_put(ctx..., dest, source, COUNT, next), previous);
    CHECK_CALL(shmem_get(ctx..., dest, source, COUNT, next), next);
    CHECK_CALL(shmem_put_nbi(ctx..., dest, it.source, COUNT, next), previous);
    CHECK_CALL(shmem_get_nbi(ctx..., dest, it.source, COUNT, next), next);
    CHECK_CALL(shmem_p(ctx..., dest, source[0], next), previous, 1, 1);
    CHECK_CALL(shmem_iput(ctx..., dest, source, 2, 3, COUNT, next), previous, COUNT, 1, 2, 3);
    CHECK_CALL(shmem_iget(ctx..., dest, source, 3, 2, COUNT, next), next, COUNT, 1, 3, 2);
    CHECK_CALL(shmem_ibput(ctx..., dest, source, 3, 4, 2, COUNT, next), previous, COUNT, 2, 3, 4);
    CHECK_CALL(shmem_ibget(ctx..., dest, source, 4, 3, 2, COUNT, next), next, COUNT, 2, 4, 3);
    const uint64_t before = signal_word;
    shmem_barrier_all();
    CHECK_CALL(shmem_put_signal(ctx..., dest, source, COUNT, &signal_word, 1, SHMEM_SIGNAL_ADD, next), previous);
    CHECK_CALL(shmem_put_signal_nbi(ctx..., dest, source, COUNT, &signal_word, 2, SHMEM_SIGNAL_ADD, next), previous);
    CHECK_EQUAL(before + 3, signal_word);
    T *const addresses[] = {it.source, it.source + 3};
    const int pes[] = {next, next};
    CHECK_CALL(shmemx_gather(ctx..., dest, addresses, pes, 2), next, 2, 1, 1, 3);
}

template <class T> static void test_streams(Buffers<T> &it) {
    shmemx_stream_t stream;
    shmemx_stream_create(SHMEMX_STREAM_HOST, &stream);
#define ON_STREAM(name, ...)                                                                            \
    (shmemx_##name##_on_stream(it.dest, it.source, __VA_ARGS__, next, stream), shmemx_quiet_on_stream(stream), \
     shmemx_stream_synchronize(stream))
    CHECK_CALL(ON_STREAM(put, COUNT), previous);
    CHECK_CALL(ON_STREAM(get, COUNT), next);
    CHECK_CALL(ON_STREAM(put_nbi, COUNT), previous);
    CHECK_CALL(ON_STREAM(get_nbi, COUNT), next);
    CHECK_CALL(ON_STREAM(put_signal, COUNT, &signal_word, 1, SHMEM_SIGNAL_ADD), previous);
    CHECK_CALL(ON_STREAM(put_signal_nbi, COUNT, &signal_word, 1, SHMEM_SIGNAL_ADD), previous);
    CHECK_CALL(ON_STREAM(iput, 2, 3, COUNT), previous, COUNT, 1, 2, 3);
    CHECK_CALL(ON_STREAM(iget, 3, 2, COUNT), next, COUNT, 1, 3, 2);
    shmemx_stream_destroy(stream);
}

#define BLOCKING(name, ...) CHECK_EQUAL(0, shmem_##name(SHMEM_TEAM_WORLD, it.dest, it.source, __VA_ARGS__))
#define STARTED(name, ...)                                                                                  \
    (CHECK_EQUAL(0, shmemx_##name##_nb(SHMEM_TEAM_WORLD, it.dest, it.source, __VA_ARGS__, &request)), \
     shmemx_req_wait(&request))

template <class T> static typename Buffers<T>::Origin strided(long i) {
    return {i % 2 == 0 && i / 2 < COUNT * npes ? (int)(i / 2 / COUNT) : -1, 3 * (me * COUNT + i / 2 % COUNT)};
}

template <class T> static void test_collectives(Buffers<T> &it) {
    typedef typename Buffers<T>::Origin Origin;
    shmemx_req_h request;
    auto owner = [](long i) { return i < COUNT * npes ? (int)(i / COUNT) : -1; };
    auto gathered = [=](long i) { return Origin{owner(i), i % COUNT}; };
    auto exchanged = [=](long i) { return Origin{owner(i), me * COUNT + i % COUNT}; };
    CHECK_CALL(BLOCKING(broadcast, COUNT, npes - 1), npes - 1);
    CHECK_CALL(STARTED(broadcast, COUNT, npes - 1), npes - 1);
    CHECK_CALL(BLOCKING(fcollect, COUNT), gathered);
    CHECK_CALL(STARTED(fcollect, COUNT), gathered);
    CHECK_CALL(BLOCKING(collect, COUNT), gathered);
    CHECK_CALL(STARTED(collect, COUNT), gathered);
    CHECK_CALL(BLOCKING(alltoall, COUNT), exchanged);
    CHECK_CALL(STARTED(alltoall, COUNT), exchanged);
    CHECK_CALL(BLOCKING(alltoalls, 2, 3, COUNT), strided<T>);
}

template <class T> static void test_type() {
    Buffers<T> it;
    test_transfers(it);
    test_transfers(it, SHMEM_CTX_DEFAULT);
    test_streams(it);
    test_collectives(it);
}

template <class T> static void test_g() {
    Buffers<T> it;
    subject = "shmem_g";
    const T got[] = {shmem_g(it.source + 1, next), shmem_g(SHMEM_CTX_DEFAULT, it.source + 2, next)};
    it.check_element(got, {next, 1});
    it.check_element(got + 1, {next, 2});
}

template <class T> static void test_started_alltoalls() {
    Buffers<T> it;
    shmemx_req_h request;
    CHECK_CALL(STARTED(alltoalls, 2, 3, COUNT), strided<T>);
}

int main() {
    begin();
    test_type<Odd>();
    test_type<Pair>();
    test_type<Particle>();
    test_type<Vector>();
    test_type<std::complex<double>>();
    test_g<Odd>();
    test_g<Particle>();
    test_g<Colour>();
    test_g<std::complex<float>>();
    test_started_alltoalls<Pair>();
    test_started_alltoalls<Colour>();
    return finish();
}
