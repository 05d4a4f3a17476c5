/* Transfers on streams, in graphs and by plans. */
#include "teams.h"

/* Only lane 0 has a device's stream: on one hardware queue, two threads' waits would hold up each other. */
static void create_stream(void) {
    lane->stream_kind = lane->number == 0 && allowed[DEVICE] ? own_below(4) : HOST_STREAM;
    lane->stream = NULL;
    if (lane->stream_kind == HOST_STREAM) shmemx_stream_create(SHMEMX_STREAM_HOST, &lane->stream);
    if (lane->stream_kind == DEVICE_STREAM) shmemx_stream_create(SHMEMX_STREAM_DEVICE, &lane->stream);
    if (lane->stream_kind == OWN_STREAM) lane->stream = gpu_new_stream();
}

static void destroy_stream(void) {
    if (lane->stream_kind <= DEVICE_STREAM) shmemx_stream_destroy(lane->stream);
    if (lane->stream_kind == OWN_STREAM) GPU_CALL("cuStreamDestroy_v2", "hipStreamDestroy", WORD(lane->stream));
}

static void replace_stream(void) {
    int actor = below(npes);
    quiet(actor, STREAM, NOBODY);
    if (actor == me) destroy_stream(), create_stream();
}

/* Rows of bytes, with their strides in a slot and in a local buffer. */
struct rows {
    size_t at, length, count, far, near, local_size;
};

static struct rows draw_rows(size_t room) {
    struct rows r = {.count = one_in(3) ? 2 + below(7) : 1};
    r.length = length_up_to(room / r.count - 2);
    r.far = r.length + below(3);
    r.near = r.length + below(3);
    r.at = below(room - r.count * r.far + 1);
    r.local_size = r.count * r.near;
    return r;
}

static void move_rows(struct rows r, struct slot *slot, unsigned char *image, bool puts) {
    for (size_t row = 0; row < r.count; row++) {
        unsigned char *far = slot->bytes + r.at + row * r.far, *near = image + row * r.near;
        memcpy(puts ? far : near, puts ? near : far, r.length);
    }
}

struct late_put {
    void *dest, *source;
    size_t size;
    int pe;
};

static void put_in_callback(void *argument) {
    struct late_put *put = argument;
    shmem_putmem(put->dest, put->source, put->size, put->pe);
    shmem_quiet();
    free(put);
}

/* The driver lets no other thread wait during a capture, and cannot capture its null stream. */
static bool begins_graph(const void *local) {
    bool can = lane_count == 1 && (lane->stream_kind == DEVICE_STREAM || lane->stream_kind == OWN_STREAM);
    if (!can || !is_device_buffer(local) || own_below(2) || !may_use(GRAPHS)) return false;
    gpu_begin_capture(lane->stream);
    return true;
}

static void transfer_on_stream(void) {
    bool puts = one_in(2);
    struct access a = begin_access(ENQUEUES);
    struct rows r = draw_rows(a.size);
    enum { USUAL, NBI, VALUE, SIGNAL, CALLBACK } form = r.count > 1 ? USUAL : below(puts ? 5 : 2);
    if (form == VALUE) r.length = least(r.length, 16);
    unsigned char *image = malloc(r.local_size), *far = a.array + r.at;
    fill(image, r.local_size);
    unsigned char *near = a.mine ? borrow(image, r.local_size, form == VALUE) : NULL;
    move_rows(r, a.slot, image, puts);
    note_operation(a.slot, STREAM, puts ? FENCE : QUIET);
    if (a.mine) {
        bool in_graph = form != CALLBACK && begins_graph(near);
        if (r.count > 1 && puts) shmemx_ibputmem_on_stream(far, near, r.far, r.near, r.length, r.count, a.pe, stream());
        else if (r.count > 1) shmemx_ibgetmem_on_stream(near, far, r.near, r.far, r.length, r.count, a.pe, stream());
        else if (!puts) (form == NBI ? shmemx_getmem_nbi_on_stream : shmemx_getmem_on_stream)(near, far, r.length, a.pe, stream());
        else if (form <= NBI) (form == NBI ? shmemx_putmem_nbi_on_stream : shmemx_putmem_on_stream)(far, near, r.length, a.pe, stream());
        else if (form == VALUE) shmemx_pmem_on_stream(far, near, r.length, a.pe, stream());
        else if (form == SIGNAL) shmemx_putmem_signal_on_stream(far, near, r.length, flag_of(a.slot), 1, SHMEM_SIGNAL_ADD, a.pe, stream());
        else shmemx_call_on_stream(put_in_callback, copy_of(&(struct late_put){far, near, r.length, a.pe}, sizeof(struct late_put)), stream());
        if (in_graph) gpu_launch_graph(gpu_end_capture(lane->stream), lane->stream);
        end_transfer(a, form == VALUE, near, image, r.local_size);
    } else {
        free(image);
    }
    if (form == SIGNAL) take_over(a.slot, a.slot->home);
}

/* In each round every member puts to the next with a signal, gets from it, and waits for the one before. */
static void exchange_by_plan(void) {
    struct team *team = any_team();
    int rank = rank_in(team, me), halo = below(SLOTS), field = (halo + 1 + below(SLOTS - 1)) % SLOTS;
    struct rows out = draw_rows(slot_size(halo)), in = draw_rows(slot_size(field));
    for (int member = 0; member < team->size; member++) {
        struct slot *slots = lane->slots[team->members[(member + 1) % team->size]];
        claim(&slots[halo], team->members[member], NOBODY);
        claim(&slots[field], team->members[member], NOBODY);
    }
    int target = team->members[(rank + 1) % team->size];
    struct slot *own = &lane->slots[me][halo], *sent = &lane->slots[target][halo];
    unsigned char *source = NULL, *dest = NULL, *image = malloc(LARGE_SLOT);
    shmemx_plan_t plan = NULL;
    if (rank != NOBODY) {
        source = borrow(zeros, out.local_size, false), dest = borrow(zeros, in.local_size, false);
        unsigned char *far_halo = lane->arrays[halo] + out.at, *far_field = lane->arrays[field] + in.at;
        shmemx_plan_create(&plan);
        if (out.count == 1) shmemx_plan_putmem(plan, far_halo, source, out.length, target);
        if (out.count > 1) shmemx_plan_ibputmem(plan, far_halo, source, out.far, out.near, out.length, out.count, target);
        if (in.count == 1) shmemx_plan_getmem(plan, dest, far_field, in.length, target);
        if (in.count > 1) shmemx_plan_ibgetmem(plan, dest, far_field, in.near, in.far, in.length, in.count, target);
        if (own_below(2)) shmemx_plan_signal_op(plan, flag_of(sent), 1, 0, SHMEM_SIGNAL_ADD, target);
        else shmemx_plan_signal_op(plan, flag_of(sent), sent->flag[target] + 1, 1, SHMEM_SIGNAL_SET, target);
        shmemx_plan_signal_wait_until(plan, flag_of(own), SHMEM_CMP_GE, own->flag[me] + 1, 1);
        shmemx_plan_commit(plan);
    }
    for (size_t rounds = 1 + below(3); rounds > 0; rounds--) {
        for (int member = 0; member < team->size; member++) {
            struct slot *slot = &lane->slots[team->members[(member + 1) % team->size]][halo];
            fill(image, out.local_size);
            move_rows(out, slot, image, true);
            slot->owner = slot->home;
            slot->flag[slot->home]++;
            if (member == rank) copy(source, image, out.local_size, is_device_buffer(source));
        }
        if (rank == NOBODY) continue;
        if (own_below(2) && may_use(STREAMS)) shmemx_plan_start_on_stream(plan, stream()), synchronize_stream();
        else shmemx_plan_start(plan);
        expect_slot(own);
        move_rows(in, &lane->slots[target][field], memset(image, 0, in.local_size), false);
        expect_memory(image, dest, in.local_size, is_device_buffer(dest));
        copy(dest, zeros, in.local_size, is_device_buffer(dest));
        if (rounds > 1) sync_members(team);
    }
    free(image);
    if (rank == NOBODY) return;
    shmemx_plan_destroy(plan);
    give_back(source, NULL, out.local_size);
    give_back(dest, NULL, in.local_size);
}
