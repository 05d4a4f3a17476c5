/* `pressure CASE`: traffic that fills mailboxes, and the ways to wait for it. */
#include "mail.h"
#include <pthread.h>

static shmemx_mailbox_t first, second;
static long handled, checksum;

#define EACH(item, items, bytes) for (const long *item = items; item < (const long *)items + bytes / sizeof(long); item++)

static void forward(shmemx_mailbox_t mailbox, long item, int pe) {
    CHECK_EQUAL(1, shmemx_mailbox_push(mailbox, &item, sizeof item, pe));
}

static void count(int sender, const void *items, size_t bytes) {
    (void)sender;
    EACH(item, items, bytes) handled++, checksum += *item;
}

/* Item n makes 2n and 2n + 1, so far more are alive at once than the buffers hold. */
enum { TREE = 1 << 16 };

static void branch(int sender, const void *items, size_t bytes) {
    count(sender, items, bytes);
    EACH(item, items, bytes)
        for (long child = 2 * *item; child < 2 * *item + 2 && child < TREE; child++)
            forward(first, child, (uint64_t)wide(child, 0) % npes);
}

static void tree(void) {
    first = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    for (int phase = 0; phase < 2; phase++) {
        handled = checksum = 0;
        while (me == 0 && !shmemx_mailbox_push(first, &(long){1}, sizeof(long), next)) drain(first, branch);
        end_phase(first, branch);
        CHECK_EQUAL(TREE - 1, sum_of(handled));
        CHECK_EQUAL(TREE * (TREE - 1L) / 2, sum_of(checksum));
    }
}

/* One item is all that there is, so every member but one is idle throughout. */
static void hop(int sender, const void *items, size_t bytes) {
    count(sender, items, bytes);
    EACH(item, items, bytes)
        if (*item > 0) forward(first, *item - 1, (uint64_t)wide(*item, 1) % npes);
}

static void lone_item(void) {
    first = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    while (me == npes - 1 && !shmemx_mailbox_push(first, &(long){200}, sizeof(long), 0)) drain(first, hop);
    end_phase(first, hop);
    CHECK_EQUAL(201, sum_of(handled));
}

/* PE 0 feeds a chain whose last member sleeps. Nothing on PE 0's own lane tells it to stop. */
enum { FLOOD = 400000 };

static void pass_along(int sender, const void *items, size_t bytes) {
    if (me == npes - 1) count(sender, items, bytes);
    if (me != npes - 1) EACH(item, items, bytes) forward(second, *item, next);
}

static void flood_chain(void) {
    if (me == npes - 1) nap_ms(500);
    for (long item = 0; me == 0 && item < FLOOD; item++)
        while (!shmemx_mailbox_push(first, &item, sizeof item, 1)) drain(first, pass_along), drain(second, pass_along);
    shmemx_mailbox_done(first);
    while (!drain(first, pass_along))
        if (second != first) drain(second, pass_along);
    if (second != first) end_phase(second, pass_along);
    CHECK_EQUAL(FLOOD, sum_of(handled));
    CHECK_EQUAL(FLOOD * (FLOOD - 1L) / 2, sum_of(checksum));
}

static void chain(void) {
    first = second = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    flood_chain();
}

static void chain_of_two(void) {
    first = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    second = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    flood_chain();
}

/* PE 0 comes to wait with buffers in its overflow and one more open. Between nodes, not each brings a credit. */
static void burst(int sender, const void *items, size_t bytes) {
    (void)sender, (void)bytes;
    for (long i = 0; i < *(const long *)items; i++) forward(first, 0, next);
    handled += *(const long *)items == 0 ? bytes / sizeof(long) : 0;
}

static void overflow_tail(void) {
    long sent = 0;
    first = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    for (long items = 100; items < 300; sent += items, items += 15) {
        while (me == 0 && !shmemx_mailbox_push(first, &items, sizeof items, 0)) drain(first, burst);
        if (me != 0) nap_ms(10);
        end_phase(first, burst);
    }
    CHECK_EQUAL(sent, sum_of(handled));
}

/* An overflow leaves a buffer open, which must take no item of the program's own until PE 1 pulls. */
static void held_back(void) {
    static long is_pulling;
    first = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    if (me == 0) {
        while (!shmemx_mailbox_push(first, &(long){10001}, sizeof(long), 0)) drain(first, burst);
        drain(first, burst), drain(first, burst);
    }
    shmem_barrier_all();
    if (me == 1) nap_ms(200), shmem_long_atomic_set(&is_pulling, 1, 1);
    while (me == 0 && !shmemx_mailbox_push(first, &(long){0}, sizeof(long), 1)) drain(first, burst);
    CHECK(me != 0 || shmem_long_atomic_fetch(&is_pulling, 1) == 1);
    end_phase(first, burst);
    CHECK_EQUAL(10002, sum_of(handled));
}

/* PE 0 overflows towards PE 1, which first awaits PE 2 elsewhere. That must end a phase with PE 0 before. */
static void unrelated(void) {
    enum { ITEMS = 2000 };
    shmemx_mailbox_t of[3];
    for (int absent = 0; absent < 3; absent++) {
        shmem_team_t pair = split(SHMEM_TEAM_WORLD, absent == 0, 1 + (absent == 1), 2);
        if (me != absent) of[absent] = new_mailbox(pair, sizeof(long), 0);
    }
    if (me == 0) {
        first = of[2];
        while (!shmemx_mailbox_push(first, &(long){ITEMS}, sizeof(long), 0)) drain(first, burst);
        drain(first, burst), drain(first, burst);
    }
    shmem_barrier_all();
    for (long item = 0; me == 2 && item < ITEMS; item++)
        while (!shmemx_mailbox_push(of[1], &item, sizeof item, 0)) drain(of[1], count);
    if (me != 1) end_phase(of[1], count);
    if (me != 0) end_phase(of[0], count);
    if (me != 2) end_phase(of[2], count);
    CHECK_EQUAL(2 * ITEMS, sum_of(handled));
}

/* Each hop has a mailbox of its own, so the PE that overflows shares none with PE 0. */
static void pass_to_next_pair(int sender, const void *items, size_t bytes) {
    if (me == npes - 1) count(sender, items, bytes);
    if (me != npes - 1) EACH(item, items, bytes) forward(second, *item, 1);
}

static void chain_of_pairs(void) {
    for (int sender = 0; sender < npes - 1; sender++) {
        shmem_team_t pair = split(SHMEM_TEAM_WORLD, sender, 1, 2);
        if (me == sender || me == sender + 1) *(me == sender ? &second : &first) = new_mailbox(pair, sizeof(long), 0);
    }
    if (me == npes - 1) nap_ms(500);
    for (long item = 0; me == 0 && item < FLOOD; item++)
        while (!shmemx_mailbox_push(second, &item, sizeof item, 1)) drain(second, count);
    if (me != 0) end_phase(first, pass_to_next_pair);
    if (me != npes - 1) end_phase(second, count);
    CHECK_EQUAL(FLOOD * (FLOOD - 1L) / 2, sum_of(checksum));
}

/* Two mailboxes feed each other. Once the overflow is gone, they must not go on holding each other back. */
static void to_second(int sender, const void *items, size_t bytes) {
    EACH(item, items, bytes)
        for (long i = 0; i < *item; i++) forward(second, i == 0, next);
    count(sender, items, bytes);
}

static void back_to_first(int sender, const void *items, size_t bytes) {
    EACH(item, items, bytes)
        if (*item != 0) forward(first, 0, next);
    count(sender, items, bytes);
}

static void circle(void) {
    enum { ITEMS = 5000 };
    first = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    second = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    for (long round = 1; round <= 3; round++) {
        while (!shmemx_mailbox_push(first, &(long){ITEMS}, sizeof(long), me)) drain(first, to_second), drain(second, back_to_first);
        while (handled < round * (ITEMS + 2)) drain(first, to_second), drain(second, back_to_first);
    }
    shmemx_mailbox_done(first);
    while (!drain(first, to_second)) drain(second, back_to_first);
    end_phase(second, back_to_first);
    CHECK_EQUAL(3 * (ITEMS + 2), handled);
}

/* Each request gets three replies, which must come in its order. */
static long asked[32], answered[32];

static void answer(int sender, const void *items, size_t bytes) {
    EACH(item, items, bytes)
        for (int part = 0; part < 3; part++) forward(second, 3 * *item + part, sender);
}

static void take_answer(int sender, const void *items, size_t bytes) {
    EACH(item, items, bytes) CHECK_EQUAL(answered[sender]++, *item);
}

static void request_and_reply(void) {
    first = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    second = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    for (long i = 0; i < 20000; i++) {
        int pe = i % 2 ? 0 : (uint64_t)wide(me, i) % npes;
        while (!shmemx_mailbox_push(first, &asked[pe], sizeof(long), pe)) drain(first, answer), drain(second, take_answer);
        asked[pe]++;
    }
    shmemx_mailbox_done(first);
    while (!drain(first, answer)) drain(second, take_answer);
    end_phase(second, take_answer);
    for (int pe = 0; pe < npes; pe++) CHECK_EQUAL(3 * asked[pe], answered[pe]);
}

/* Items move though no buffer fills and nobody is done. */
static void polling(void) {
    first = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    for (long round = 1; round <= 20; round++) {
        while (!shmemx_mailbox_push(first, &round, sizeof round, previous)) drain(first, count);
        while (handled < round) drain(first, count);
    }
    end_phase(first, count);
    CHECK_EQUAL(20 * 21 / 2, checksum);
}

static double cpu_seconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return used.tv_sec + 1e-9 * used.tv_nsec;
}

/* PE 1 waits for room, and the others for the end. An item lies in a mailbox that they leave alone. */
static void idle(void) {
    first = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    second = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    while (!shmemx_mailbox_push(second, &(long){0}, sizeof(long), next)) drain(second, count);
    shmemx_mailbox_done(second);
    double before = cpu_seconds();
    if (me == 0) nap_ms(1000);
    for (long item = 0; me == 1 && item < 1000; item++)
        while (!shmemx_mailbox_push(first, &item, sizeof item, 0)) drain(first, count);
    end_phase(first, count);
    CHECK(cpu_seconds() - before < 0.2);
    while (!drain(second, count)) {}
    CHECK_EQUAL(1000 + npes, sum_of(handled));
}

/* PE 0's items reach PE 1 while that still waits in another mailbox. It must hear of them again later. */
static void after_another(bool has_two) {
    enum { ITEMS = 2000 };
    shmem_team_t pair = split(SHMEM_TEAM_WORLD, 1, 1, 2);
    shmemx_mailbox_t earlier = pair == SHMEM_TEAM_INVALID ? SHMEMX_MAILBOX_INVALID : new_mailbox(pair, 1, 0);
    first = new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0);
    second = has_two ? new_mailbox(SHMEM_TEAM_WORLD, sizeof(long), 0) : first;
    if (me == 2) nap_ms(300);
    if (earlier != SHMEMX_MAILBOX_INVALID) end_phase(earlier, count);
    if (me == 0) {
        /* They come from a run, so they overflow, and PE 1 can push nothing before it has pulled them. */
        void *run;
        while (!shmemx_mailbox_push(first, &(long){0}, sizeof(long), 0)) drain(first, count);
        while (shmemx_mailbox_pull(first, &run, NULL) == 0) {}
        for (long item = 0; item < ITEMS; item++) forward(second, item, 1);
    }
    for (long item = 0; me == 1 && item < ITEMS; item++)
        while (!shmemx_mailbox_push(first, &item, sizeof item, 1)) drain(first, count), drain(second, count);
    shmemx_mailbox_done(first);
    while (!drain(first, count))
        if (second != first) drain(second, count);
    if (second != first) end_phase(second, count);
    CHECK_EQUAL(2 * ITEMS, sum_of(handled));
}

static void early_items(void) { after_another(false); }
static void early_items_in_two(void) { after_another(true); }

static _Thread_local long thread_sum;

static void add_up(int sender, const void *items, size_t bytes) {
    (void)sender;
    EACH(item, items, bytes) thread_sum += *item;
}

static void *use_own_mailbox(void *team) {
    shmemx_mailbox_t mailbox = new_mailbox(team, sizeof(long), 0);
    for (long item = 0; item < 3000L * npes; item++)
        while (!shmemx_mailbox_push(mailbox, &(long){item / npes}, sizeof item, item % npes)) drain(mailbox, add_up);
    end_phase(mailbox, add_up);
    CHECK_EQUAL(npes * 3000L * 2999 / 2, thread_sum);
    shmemx_mailbox_destroy(mailbox);
    return NULL;
}

static void threads(void) {
    pthread_t other;
    CHECK_EQUAL(0, pthread_create(&other, NULL, use_own_mailbox, split(SHMEM_TEAM_WORLD, 0, 1, npes)));
    use_own_mailbox(SHMEM_TEAM_WORLD);
    pthread_join(other, NULL);
}

/* A mailbox that was left to finalize takes no part in the next life. */
static void second_life(void) {
    polling();
    shmem_finalize();
    begin();
    handled = checksum = 0;
    polling();
}

int main(int argc, char **argv) {
    static const case_t cases[] = {
        {"tree", tree},       {"lone-item", lone_item}, {"chain", chain}, {"chain-of-two", chain_of_two},
        {"polling", polling}, {"threads", threads},     {"idle", idle},   {"request-and-reply", request_and_reply},
        {"second-life", second_life}, {"held-back", held_back}, {"overflow-tail", overflow_tail},
        {"early-items", early_items}, {"early-items-in-two", early_items_in_two},
        {"unrelated", unrelated}, {"chain-of-pairs", chain_of_pairs}, {"circle", circle},
    };
    return run_case(cases, LENGTH(cases), argc > 1 ? argv[1] : "");
}
