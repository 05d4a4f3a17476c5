/* Races between the library's operations. PE 1 owns the memory. */
#include "cases.h"

static long data[8], sum, one = 1;

static long get(void) { return shmem_long_g(data, 1); /* @get */ }

static void put(void) { shmem_long_p(data, 1, 1); /* @put */ }

static void barrier_unless_wrong(void) {
    if (!wrong) shmem_barrier_all();
}

CASE(put_put) {
    if (me == 0) put();
    barrier_unless_wrong();
    if (me == 2) put();
}

CASE(put_get) {
    if (me == 0) put();
    barrier_unless_wrong();
    if (me == 2) get();
}

CASE(atomic_put) {
    if (me == 0) shmem_long_atomic_inc(data, 1); /* @inc */
    if (me == 2) wrong ? put() : shmem_long_atomic_set(data, 1, 1);
}

CASE(atomic_types) {
    if (me == 0) shmem_long_atomic_set(data, 1, 1);
    if (me == 2) wrong ? shmem_int_atomic_set((int *)data, 1, 1) : shmem_long_atomic_set(data, 2, 1); /* @narrow */
}

CASE(atomic_domains) {
    shmem_ctx_t ctx;
    shmem_team_create_ctx(wrong ? SHMEM_TEAM_SHARED : WORLD, 0, &ctx);
    if (me == 0) shmem_long_atomic_add(data, 1, 1);
    if (me == 1) shmem_ctx_long_atomic_add(ctx, data, 1, wrong ? shmem_team_my_pe(SHMEM_TEAM_SHARED) : 1); /* @domain */
    shmem_ctx_destroy(ctx);
}

CASE(accumulate_put) {
    if (me == 0) shmemx_long_acc(data, &one, 2, 1, 1); /* @acc */
    if (me == 2) wrong ? put() : shmemx_long_acc(data, &one, 2, 1, 1);
}

CASE(strides_interleave) {
    long from[4] = {0};
    if (me != 1) shmem_long_iput(data + (me == 2) * (1 + wrong), from, 2, 1, 3, 1); /* @iput */
}

CASE(missing_fence) {
    if (me != 0) return;
    put();
    if (!wrong) shmem_fence();
    put();
}

CASE(missing_quiet) {
    if (me != 0) return;
    put();
    wrong ? shmem_fence() : shmem_quiet();
    get();
}

CASE(quiet_of_another_pe) {
    int target = wrong ? 2 : 1;
    if (me != 0) return;
    put();
    shmem_pe_quiet(&target, 1);
    get();
}

CASE(sync_completes_nothing) {
    if (me == 0) put();
    wrong ? shmem_sync_all() : shmem_barrier_all();
    if (me == 2) get();
}

CASE(barrier_skips_contexts) {
    shmem_ctx_t ctx;
    shmem_ctx_create(0, &ctx);
    if (me == 0) shmem_ctx_long_p(ctx, data, 1, 1); /* @on_context */
    if (!wrong) shmem_ctx_quiet(ctx);
    shmem_barrier_all();
    shmem_barrier_all();
    if (me == 2) get();
    shmem_ctx_destroy(ctx);
}

CASE(flag_without_fence) {
    static long flag;
    if (me == 0) {
        put();
        if (!wrong) shmem_fence();
        shmem_long_atomic_set(&flag, 1, 1);
    } else if (me == 1) {
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
        get();
    }
}

CASE(flag_on_a_third_pe) {
    static long flag;
    if (me == 0) {
        put();
        wrong ? shmem_fence() : shmem_quiet();
        shmem_long_p(&flag, 1, 2);
    } else if (me == 2) {
        while (!shmem_long_test(&flag, SHMEM_CMP_EQ, 1)) continue;
        get();
    }
}

CASE(signal_proves_only_its_data) {
    static uint64_t signal;
    static long relayed;
    if (me == 0) {
        if (wrong) put();
        shmem_long_put_signal(data + wrong, &one, 1, &signal, 1, SHMEM_SIGNAL_SET, 1);
    } else if (me == 1) {
        shmem_signal_wait_until(&signal, SHMEM_CMP_EQ, 1);
        shmem_long_atomic_set(&relayed, 1, 2);
    } else {
        shmem_long_wait_until(&relayed, SHMEM_CMP_EQ, 1);
        get();
    }
}

CASE(counter_without_quiet) {
    static long done;
    if (me == 0) {
        put();
        if (!wrong) shmem_quiet();
        shmem_long_atomic_inc(&done, 0);
    } else if (me == 2) {
        while (shmem_long_atomic_fetch(&done, 0) == 0) usleep(100);
        get();
    }
}

CASE(different_locks) {
    static long locks[2];
    long *lock = &locks[wrong && me == 2];
    if (me == 1) return;
    shmem_set_lock(lock);
    put();
    shmem_clear_lock(lock);
}

CASE(team_leaves_one_out) {
    shmem_team_t team;
    shmem_team_split_strided(WORLD, 0, wrong ? 1 : 2, 2, NULL, 0, &team);
    if (me == 0) put();
    shmem_quiet();
    if (team != SHMEM_TEAM_INVALID) shmem_team_sync(team);
    if (me == 2) get();
    shmem_team_destroy(team);
}

CASE(broadcast_orders_only_the_root) {
    if (me == 0) put();
    shmem_quiet();
    shmem_long_broadcast(WORLD, &sum, &one, 1, wrong ? 1 : 0);
    if (me == 2) get();
}

CASE(collective_still_running) {
    shmem_long_sum_reduce(WORLD, data, &one, 1); /* @reduce */
    barrier_unless_wrong();
    if (me == 0) put();
}

CASE(source_still_arriving) {
    if (me == 0) put();
    barrier_unless_wrong();
    if (me == 1) shmem_long_put(&sum, data, 1, 2); /* @forward */
}

CASE(busy_buffer) {
    long buffer;
    if (me != 0) return;
    shmem_long_get_nbi(&buffer, data, 1, 1); /* @fill */
    if (!wrong) shmem_quiet();
    shmem_long_put(&sum, &buffer, 1, 2); /* @send */
}

CASE(free_under_traffic) {
    long *block = shmem_malloc(8);
    shmem_ctx_t ctx;
    shmem_ctx_create(0, &ctx);
    if (me == 0) shmem_ctx_long_p(ctx, block, 1, 1); /* @pending */
    if (!wrong) shmem_ctx_quiet(ctx);
    shmem_free(block); /* @free */
    shmem_ctx_destroy(ctx);
}

CASE(plan_without_its_wait) {
    static uint64_t signal;
    shmemx_plan_t plan;
    shmemx_plan_create(&plan);
    if (me == 0) shmemx_plan_putmem(plan, data, &one, sizeof one, 1);
    if (me == 0) shmemx_plan_signal_op(plan, &signal, 1, 0, SHMEM_SIGNAL_SET, 1);
    if (me == 1 && !wrong) shmemx_plan_signal_wait_until(plan, &signal, SHMEM_CMP_EQ, 1, 0);
    shmemx_plan_commit(plan);
    shmemx_plan_start(plan); /* @plan */
    if (me == 1) get();
    shmemx_plan_destroy(plan);
}
