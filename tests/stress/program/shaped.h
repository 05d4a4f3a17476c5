/* Puts, gets and accumulates that are contiguous, N-dimensional or vectors, with requests or without. */
#include "ordering.h"
#include <complex.h>

enum { MAX_DIMS = 4, MAX_ROWS = 8 * 8 * 8 };
enum outline { CONTIGUOUS, DIMENSIONS, BLOCKS };
enum completion { AT_RETURN, BY_REQUEST, BY_QUIET };

/* One side of a transfer, in elements from its lowest. */
struct side {
    size_t span, rows[MAX_ROWS];
    ptrdiff_t strides[MAX_DIMS];
};

struct shape {
    enum outline outline;
    size_t row_length, row_count, counts[MAX_DIMS];
    int ndims;
    struct side far, near;
};

/* Repeats the rows so far `count` times, upwards or downwards. */
static void add_dimension(struct side *side, size_t rows, int dimension, size_t count) {
    size_t stride = side->span + below(3);
    bool down = one_in(4);
    for (size_t i = count; i-- > 0;)
        for (size_t row = 0; row < rows; row++) side->rows[i * rows + row] = side->rows[row] + (down ? count - 1 - i : i) * stride;
    side->strides[dimension] = down ? -(ptrdiff_t)stride : (ptrdiff_t)stride;
    side->span += (count - 1) * stride;
}

/* The rows of a vector are those of a random N-dimensional array. The dimensions come in any order. */
static void draw_shape(struct shape *s, enum outline outline, size_t room) {
    int ndims = outline == CONTIGUOUS ? 1 : 2 + below(MAX_DIMS - 1), first = below(ndims);
    size_t length = length_up_to(outline == CONTIGUOUS ? room : room / 2);
    *s = (struct shape){outline, length, 1, .ndims = ndims, .far.span = length, .near.span = length};
    s->counts[first] = length;
    s->far.strides[first] = s->near.strides[first] = 1;
    for (int d = (first + 1) % ndims; d != first; d = (d + 1) % ndims) {
        size_t fitting = room / ((s->far.span > s->near.span ? s->far.span : s->near.span) + 2);
        s->counts[d] = fitting < 2 ? 1 : 1 + below(least(fitting, allowed[DEVICE] ? 3 : 8));
        add_dimension(&s->far, s->row_count, d, s->counts[d]);
        add_dimension(&s->near, s->row_count, d, s->counts[d]);
        s->row_count *= s->counts[d];
    }
}

static enum completion any_completion(void) { return one_in(2) && may_use(REQUESTS) ? 1 + below(2) : AT_RETURN; }

#define COMPLETING(routine, ...)                                                \
    (completion == AT_RETURN ? ON(a, shmemx, routine, __VA_ARGS__, a.pe)        \
                             : ON(a, shmemx, routine##_nb, __VA_ARGS__, a.pe, completion == BY_REQUEST ? &request : NULL))

#define LIST_ROWS(T, list, base, side) \
    T *list[MAX_ROWS];                 \
    for (size_t row = 0; row < s.row_count; row++) list[row] = (void *)((base) + (side).rows[row])

static void end_shaped(struct access a, enum completion completion, shmemx_req_h request, void *buffer, void *expected, size_t size) {
    bool is_over = completion == AT_RETURN || (completion == BY_REQUEST && request == SHMEMX_REQ_INVALID);
    if (is_over) give_back(buffer, expected, size);
    if (!is_over) lend(a.context, (struct loan){NULL, buffer, expected, size, a.slot->home, request});
}

static void put_or_get(enum outline outline) {
    bool puts = one_in(2);
    struct access a = begin_access(puts ? UPDATES : READS);
    struct shape s;
    draw_shape(&s, outline, a.size);
    enum completion completion = outline == CONTIGUOUS ? 1 + below(2) : any_completion();
    bool waits = completion == BY_REQUEST && one_in(3);
    size_t at = below(a.size - s.far.span + 1);
    unsigned char *model = a.slot->bytes + at, *array = a.array + at, *image = malloc(s.near.span);
    fill(image, s.near.span);
    unsigned char *local = a.mine ? borrow(image, s.near.span, false) : NULL;
    for (size_t row = 0; row < s.row_count; row++) {
        unsigned char *far = model + s.far.rows[row], *near = image + s.near.rows[row];
        memcpy(puts ? far : near, puts ? near : far, s.row_length);
    }
    if (puts || (completion != AT_RETURN && !waits)) note_operation(a.slot, a.context, puts ? FENCE : QUIET);
    if (!a.mine) return free(image);

    shmemx_req_h request = SHMEMX_REQ_INVALID, *wanted = completion == BY_REQUEST ? &request : NULL;
    LIST_ROWS(void, fars, array, s.far);
    LIST_ROWS(void, nears, local, s.near);
    void *far = array + s.far.rows[0], *near = local + s.near.rows[0];
    if (outline == CONTIGUOUS && puts) ON(a, shmemx, putmem_nb, far, near, s.row_length, a.pe, wanted);
    if (outline == CONTIGUOUS && !puts) ON(a, shmemx, getmem_nb, near, far, s.row_length, a.pe, wanted);
    if (outline == DIMENSIONS && puts) COMPLETING(putmem_nd, far, near, s.far.strides, s.near.strides, s.counts, s.ndims);
    if (outline == DIMENSIONS && !puts) COMPLETING(getmem_nd, near, far, s.near.strides, s.far.strides, s.counts, s.ndims);
    if (outline == BLOCKS && puts) COMPLETING(putmem_vector, fars, nears, s.row_length, s.row_count);
    if (outline == BLOCKS && !puts) COMPLETING(getmem_vector, nears, fars, s.row_length, s.row_count);
    if (waits) finish_request(&request);
    end_shaped(a, completion, request, local, image, s.near.span);
}

static void transfer_with_request(void) { put_or_get(CONTIGUOUS); }
static void transfer_nd(void) { put_or_get(DIMENSIONS); }
static void transfer_vector(void) { put_or_get(BLOCKS); }

/* A request frees its buffer, or fills it, with no quiet. */
static void finish_a_transfer(void) {
    struct loan **link = &lane->contexts[me][own_below(CONTEXTS)].loans;
    while (*link != NULL && ((*link)->request == SHMEMX_REQ_INVALID || own_below(2))) link = &(*link)->next;
    if (*link != NULL) end_loan(link);
}

/* `NUMBER` makes a T of a random word. Integers wrap, in the type `SUM`. Other types first get a put of small
 * whole numbers, whose sums are exact. */
#define DEFINE_ACCUMULATE(NAME, T, SUM, NUMBER, is_integer)                                                   \
    static void accumulate_##NAME(enum outline outline) {                                                     \
        struct access a = begin_access(UPDATES | NEEDS_HOST_MEMORY);                                          \
        struct shape s;                                                                                       \
        draw_shape(&s, outline, a.size / sizeof(T));                                                          \
        if (outline == BLOCKS && one_in(2)) s.far.rows[below(s.row_count)] = s.far.rows[0];                   \
        enum completion completion = any_completion();                                                        \
        size_t at = below(a.size / sizeof(T) - s.far.span + 1), size = s.near.span * sizeof(T);               \
        T *model = (T *)a.slot->bytes + at, *array = (T *)a.array + at, *image = malloc(size);                \
        uint64_t word = draw();                                                                               \
        T scale = one_in(3) ? 1 : NUMBER(word);                                                               \
        for (size_t i = 0; i < s.near.span; i++) word = wide(word, 0), image[i] = NUMBER(word);               \
        if (!is_integer) {                                                                                    \
            for (size_t i = 0; i < s.far.span; i++) word = wide(word, 0), model[i] = NUMBER(word);            \
            if (a.mine) ON(a, shmem, putmem, array, model, s.far.span * sizeof(T), a.pe);                     \
            note_operation(a.slot, a.context, FENCE);                                                         \
            order(a.slot, a.context);                                                                         \
        }                                                                                                     \
        for (size_t row = 0; row < s.row_count; row++)                                                        \
            for (size_t i = 0; i < s.row_length; i++)                                                         \
                model[s.far.rows[row] + i] += (SUM)scale * (SUM)image[s.near.rows[row] + i];                  \
        note_operation(a.slot, a.context, FENCE);                                                             \
        if (!a.mine) return free(image);                                                                      \
                                                                                                              \
        shmemx_req_h request = SHMEMX_REQ_INVALID;                                                            \
        T *local = borrow(image, size, true), *far = array + s.far.rows[0], *near = local + s.near.rows[0];   \
        LIST_ROWS(T, fars, array, s.far);                                                                     \
        LIST_ROWS(T, nears, local, s.near);                                                                   \
        if (outline == CONTIGUOUS) COMPLETING(NAME##_acc, far, near, scale, s.row_length);                    \
        if (outline == DIMENSIONS)                                                                            \
            COMPLETING(NAME##_acc_nd, far, near, scale, s.far.strides, s.near.strides, s.counts, s.ndims);    \
        if (outline == BLOCKS) COMPLETING(NAME##_acc_vector, fars, nears, scale, s.row_length, s.row_count);  \
        end_shaped(a, completion, request, local, image, size);                                               \
    }
#define WHOLE(word) ((long)(word))
#define SMALL_REAL(word) ((int)((word) % 100) + 1)
#define SMALL_COMPLEX(word) (SMALL_REAL(word) + SMALL_REAL((word) >> 32) * I)
DEFINE_ACCUMULATE(int, int, unsigned, (int)WHOLE, true)
DEFINE_ACCUMULATE(long, long, unsigned long, WHOLE, true)
DEFINE_ACCUMULATE(float, float, float, SMALL_REAL, false)
DEFINE_ACCUMULATE(double, double, double, SMALL_REAL, false)
DEFINE_ACCUMULATE(complexf, float complex, float complex, SMALL_COMPLEX, false)
DEFINE_ACCUMULATE(complexd, double complex, double complex, SMALL_COMPLEX, false)

static void accumulate(void) {
    static void (*const types[])(enum outline) = {accumulate_int,    accumulate_long,     accumulate_float,
                                                  accumulate_double, accumulate_complexf, accumulate_complexd};
    enum outline outline = one_in(3) && may_use(ND) ? DIMENSIONS : one_in(2) && may_use(VECTORS) ? BLOCKS : CONTIGUOUS;
    types[below(LENGTH(types))](outline);
}
