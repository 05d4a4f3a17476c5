/* Runs the calls of shmemx_gpu.h in one kernel, and holds every byte of their cells to a model.
 *
 * every_call KERNELS [STEP [FIRST]] takes each STEPth call. PE 0 prints the names that it has checked.
 */
#include "host.h"

#include <math.h>

typedef enum { SIGNED, UNSIGNED, REAL, HALF, BFLOAT16 } kind_t;

typedef struct {
    const char *name, *family;
    int scope;
    size_t size;
    kind_t kind;
} call_t;

#define TYPE(T) sizeof(T), (T)0.5 != 0 ? REAL : (T)-1 > 0 ? UNSIGNED : SIGNED
#define BITS(bits) bits / 8, UNSIGNED
#define NARROW(kind) 2, kind
#define CALL(number, name, family, scope, type, ...) {name, family, scope, type},
static const call_t calls[] = {
#include "calls.inc"
};

/* The collectives' team has the PEs in reverse. */
static shmem_team_t team;
static int pe_of(int rank) { return npes - 1 - rank; }

static bool is(const call_t *call, const char *family) { return strcmp(call->family, family) == 0; }
static bool has(const call_t *call, const char *part) { return strstr(call->family, part) != NULL; }
static bool starts(const call_t *call, const char *part) { return strstr(call->family, part) == call->family; }
static bool watches(const call_t *call) { return starts(call, "wait_until") || starts(call, "test"); }

static uint64_t draw(uint64_t *seed) {
    uint64_t x = *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (x ^ x >> 29) * 0xd6e8feb86659fd93u >> 7 ^ x << 31;
}

static uint64_t bits_at(const call_t *call, const void *array, size_t index) {
    uint64_t bits = 0;
    memcpy(&bits, (const char *)array + index * call->size, call->size);
    return bits;
}

static void set_bits(const call_t *call, void *array, size_t index, uint64_t bits) {
    memcpy((char *)array + index * call->size, &bits, call->size);
}

/* Every floating type is a sign, an exponent, and this many digits. */
static int digits(const call_t *call) { return call->kind == HALF ? 10 : call->kind == BFLOAT16 ? 7 : call->size == 4 ? 23 : 52; }
static int bias(const call_t *call) { return (1 << (8 * (int)call->size - 2 - digits(call))) - 1; }

static long double value_of(const call_t *call, uint64_t bits) {
    int spare = 64 - 8 * (int)call->size, d = digits(call);
    if (call->kind < REAL) return call->kind == SIGNED ? (long double)((int64_t)(bits << spare) >> spare) : bits;
    int exponent = (int)(bits >> d) & (2 * bias(call) + 1);
    long double fraction = bits & ((1ul << d) - 1);
    long double size = exponent > 2 * bias(call) ? (fraction ? NAN : INFINITY)
                       : exponent                ? ldexpl(fraction + (1ul << d), exponent - bias(call) - d)
                                                 : ldexpl(fraction, 1 - bias(call) - d);
    return bits >> (63 - spare) ? -size : size;
}

/* To the nearest, and on a tie to the even. */
static uint64_t rounded(const call_t *call, double value) {
    uint64_t sign = (uint64_t)!!signbit(value) << (8 * call->size - 1), infinity = (2ul * bias(call) + 1) << digits(call);
    if (!isfinite(value)) return sign | infinity | !!isnan(value);
    int exponent = value == 0 || ilogb(value) < 1 - bias(call) ? 1 - bias(call) : ilogb(value);
    uint64_t bits = ((uint64_t)(exponent + bias(call) - 1) << digits(call)) + (uint64_t)nearbyint(ldexp(fabs(value), digits(call) - exponent));
    return sign | (bits < infinity ? bits : infinity);
}

static uint64_t combined(const call_t *call, uint64_t a, uint64_t b) {
    long double x = value_of(call, a), y = value_of(call, b);
    if (has(call, "min")) return y < x ? b : a;
    if (has(call, "max")) return y > x ? b : a;
    if (call->kind >= REAL) return rounded(call, has(call, "sum") ? (double)x + (double)y : (double)x * (double)y);
    return has(call, "and") ? a & b : has(call, "xor") ? a ^ b : has(call, "or") ? a | b : has(call, "prod") ? a * b : a + b;
}

/* Which of a wait's elements count, and which of those meet its condition. */
static unsigned hits(const call_t *call, const cell_t *cell, unsigned *counted) {
    unsigned met = 0;
    bool is_array = has(call, "_a") || has(call, "_some");
    *counted = 0;
    for (size_t i = 0; i < (is_array ? cell->nelems : 1); i++) {
        long double x = value_of(call, bits_at(call, cell->dest, i));
        long double y = value_of(call, has(call, "vector") ? bits_at(call, cell->source, i) : bits_at(call, &cell->value, 0));
        bool by_cmp[] = {[SHMEM_CMP_EQ] = x == y, [SHMEM_CMP_NE] = x != y, [SHMEM_CMP_GT] = x > y,
                         [SHMEM_CMP_LE] = x <= y, [SHMEM_CMP_LT] = x < y,  [SHMEM_CMP_GE] = x >= y};
        *counted |= (unsigned)!(is_array && cell->status[i]) << i;
        met |= (unsigned)by_cmp[cell->cmp] << i;
    }
    return met & *counted;
}

/* Small numbers on both sides of 0, until a wait would end. */
static void draw_condition(const call_t *call, cell_t *cell, uint64_t *seed) {
    for (unsigned met, counted;;) {
        for (size_t i = 0; i < ELEMENTS; i++) {
            set_bits(call, cell->dest, i, draw(seed) % 3 - 1);
            set_bits(call, cell->source, i, draw(seed) % 3 - 1);
            cell->status[i] = (int)(draw(seed) % 2) * 7;
        }
        cell->value = draw(seed) % 3 - 1;
        met = hits(call, cell, &counted);
        if (starts(call, "test") || (has(call, "_all") ? met == counted : met || !counted)) return;
    }
}

/* Any PE can tell how any other's cell began. */
static cell_t at_start(size_t number, int pe) {
    const call_t *call = &calls[number];
    uint64_t seed = number * MOST_PES + pe, words[sizeof(cell_t) / 8];
    cell_t cell;
    for (size_t i = 0; i < LENGTH(words); i++) words[i] = draw(&seed);
    memcpy(&cell, words, sizeof cell);
    cell.number = number, cell.scope = call->scope, cell.result = 0, cell.pe = (pe + 1) % npes;
    cell.nelems = ELEMENTS, cell.dst = 3, cell.sst = 2, cell.cmp = draw(&seed) % 6, cell.sig_op = SHMEM_SIGNAL_ADD;
    cell.team = WORD(team), cell.dest_team = WORD(SHMEM_TEAM_WORLD), cell.src_pe = 0, cell.PE_root = number % npes;
    cell.is_collective = has(call, "barrier") || has(call, "sync") || has(call, "broadcast") || has(call, "fcollect") ||
                         has(call, "alltoall") || has(call, "reduce");
    if (watches(call)) draw_condition(call, &cell, &seed);
    if (is(call, "signal_wait_until")) cell.cmp = SHMEM_CMP_GT, cell.value = cell.sig_addr[0] - 9;
    if (has(call, "compare_swap")) set_bits(call, cell.dest, 0, ~number), cell.cond = ~number + (pe == 1);
    /* Near in size, so that the order of a sum shows in its last digits. */
    for (size_t i = 0; has(call, "reduce") && call->kind >= REAL && i < ELEMENTS * MOST_PES; i++)
        set_bits(call, cell.source, i, rounded(call, ldexp((double)(int64_t)draw(&seed), -61 - (int)(draw(&seed) % 4))));
    return cell;
}

/* `_any` may give any index that meets the condition. It gave `chosen`. */
static void expect_watch(const call_t *call, cell_t *cell, uint64_t chosen) {
    unsigned counted, met = hits(call, cell, &counted);
    if (has(call, "_any")) cell->result = !met ? SIZE_MAX : chosen < ELEMENTS && met >> chosen & 1 ? chosen : (size_t)__builtin_ctz(met);
    else if (!has(call, "_some")) cell->result = starts(call, "test") && met == counted;
    for (size_t i = 0; has(call, "_some") && i < ELEMENTS; i++)
        if (met >> i & 1) cell->indices[cell->result++] = i;
}

static void expect_atomic(const call_t *call, cell_t *cell, const cell_t *caller, const cell_t *target) {
    uint64_t old = bits_at(call, cell->dest, 0), operand = has(call, "inc") ? 1 : bits_at(call, &caller->value, 0);
    if (is(call, "atomic_fetch")) {
        cell->result = bits_at(call, target->source, 0);
        return;
    }
    if (has(call, "fetch") || has(call, "swap")) cell->result = bits_at(call, target->dest, 0);
    if (has(call, "compare") && bits_at(call, &caller->cond, 0) != old) return;
    set_bits(call, cell->dest, 0, has(call, "swap") || has(call, "set") ? operand : combined(call, old, operand));
}

static void expect_collective(const call_t *call, cell_t *cell) {
    size_t bytes = cell->nelems * call->size;
    for (int rank = 0; rank < npes; rank++) {
        cell_t theirs = at_start(cell->number, pe_of(rank));
        if (is(call, "broadcast") && rank == (int)cell->PE_root) memcpy(cell->dest, theirs.source, bytes);
        if (is(call, "fcollect")) memcpy(cell->dest + rank * bytes, theirs.source, bytes);
        if (is(call, "alltoall")) memcpy(cell->dest + rank * bytes, theirs.source + pe_of(me) * bytes, bytes);
        for (size_t i = 0; has(call, "reduce") && i < cell->nelems; i++) {
            uint64_t bits = bits_at(call, theirs.source, i);
            set_bits(call, cell->dest, i, rank ? combined(call, bits_at(call, cell->dest, i), bits) : bits);
        }
    }
}

/* Each PE calls on the next. `place` is the cell's address. */
static cell_t at_end(size_t number, const cell_t *place, uint64_t result) {
    const call_t *call = &calls[number];
    cell_t cell = at_start(number, me), caller = at_start(number, previous), target = at_start(number, next);
    size_t size = call->size;
    bool strided = is(call, "iput") || is(call, "iget"), puts = starts(call, "put") || is(call, "iput");
    if (has(call, "put_signal") || is(call, "signal_op")) cell.sig_addr[0] += caller.value;

    if (puts || strided || starts(call, "get")) {
        for (size_t i = 0; i < cell.nelems; i++)
            memcpy(cell.dest + i * size * (strided ? cell.dst : 1), (puts ? &caller : &target)->source + i * size * (strided ? cell.sst : 1), size);
    } else if (is(call, "p")) memcpy(cell.dest, &caller.value, size);
    else if (is(call, "g")) cell.result = bits_at(call, target.source, 0);
    else if (starts(call, "atomic")) expect_atomic(call, &cell, &caller, &target);
    else if (watches(call)) expect_watch(call, &cell, result);
    else if (cell.is_collective) expect_collective(call, &cell);
    else if (is(call, "signal_fetch") || is(call, "signal_wait_until")) cell.result = cell.sig_addr[0];
    else if (is(call, "my_pe")) cell.result = me;
    else if (is(call, "team_my_pe")) cell.result = pe_of(me);
    else if (is(call, "n_pes") || is(call, "team_n_pes")) cell.result = npes;
    else if (is(call, "team_translate_pe")) cell.result = pe_of(0);
    else if (is(call, "ptr")) cell.result = WORD(shmem_ptr(place->dest, next));
    else CHECK(is(call, "signal_op") || is(call, "fence") || is(call, "quiet"));
    return cell;
}

static void run_and_compare(const cell_t *start, cell_t *cells, size_t count) {
    cell_t *got = malloc(count * sizeof *got);
    gpu_copy(cells, start, count * sizeof *got);
    shmem_barrier_all();
    LAUNCH("every_call", 1, WORD(cells), count);
    gpu_synchronize(stream);
    shmem_barrier_all();
    gpu_copy(got, cells, count * sizeof *got);
    for (size_t i = 0; i < count; i++) {
        cell_t want = at_end(start[i].number, cells + i, got[i].result);
        subject = calls[want.number].name;
        for (size_t at = 0; at < sizeof want; at++) {
            if (((char *)&want)[at] == ((char *)&got[i])[at]) continue;
            fprintf(stderr, "PE %d: %s: byte %zu of the cell is wrong\n", me, subject, at);
            CHECK_EQUAL(((unsigned char *)&want)[at], ((unsigned char *)&got[i])[at]);
        }
        if (me == 0) puts(subject);
    }
    free(got);
}

/* Every value of a narrow type, against others of every size, and so overflows, subnormals and ties. */
static void check_rounding(size_t number, size_t step) {
    const call_t *call = &calls[number];
    size_t count = 0x10000 / step, bytes = 2 * count;
    uint16_t *all = malloc(npes * bytes), *got = malloc(bytes), *array = shmemx_device_malloc(bytes);
    uint64_t seed = number;
    for (size_t i = 0; i < npes * count; i++) all[i] = (uint16_t)(i < count ? i * step : i % 2 ? draw(&seed) : all[i - count] + draw(&seed) % 4096);
    gpu_copy(array, all + me * count, bytes);
    LAUNCH("reduce_narrow", 1, WORD(array), count, call->kind == HALF, has(call, "sum"));
    gpu_synchronize(stream);
    gpu_copy(got, array, bytes);
    subject = call->name;
    for (size_t i = 0; i < count; i++) {
        uint64_t want = all[i];
        for (int pe = 1; pe < npes; pe++) want = combined(call, want, all[pe * count + i]);
        if (isnan(value_of(call, want))) CHECK(isnan(value_of(call, got[i])));
        else CHECK_EQUAL(want, got[i]);
    }
    free(all), free(got), shmemx_device_free(array);
}

int main(int argc, char **argv) {
    size_t step = argc > 2 ? (size_t)atol(argv[2]) : 1, count = 0;
    begin();
    CHECK(argc > 1 && step > 0 && npes <= MOST_PES);
    CHECK_EQUAL(0, shmem_team_split_strided(SHMEM_TEAM_WORLD, npes - 1, -1, npes, NULL, 0, &team));
    load_kernels(argv[1]);
    cell_t *start = malloc(LENGTH(calls) * sizeof *start);
    for (size_t number = argc > 3 ? (size_t)atol(argv[3]) : 0; number < LENGTH(calls); number += step) start[count++] = at_start(number, me);
    run_and_compare(start, shmemx_device_malloc(count * sizeof *start), count);
    for (const call_t *call = calls; call < calls + LENGTH(calls); call++)
        if (call->kind > REAL && call->scope == BY_BLOCK && (is(call, "sum_reduce") || is(call, "prod_reduce")))
            check_rounding(call - calls, small ? 61 * step : 1);
    free(start);
    return finish();
}
