/* scenarios KERNELS CASE [NUMBER]: the device API's ordering, its teams, and its answer to bad arguments. */
#include "host.h"

enum { APART = 16 << 10, ARRAY = 1 << 20 };

static uint64_t *failed_line, *first, *words;
static char *dest, *source;

static void expect_success(void) {
    uint64_t line;
    gpu_synchronize(stream);
    gpu_copy(&line, failed_line, sizeof line);
    if (line) fprintf(stderr, "PE %d: the check in line %d of scenarios.cu failed\n", me, (int)line);
    CHECK_EQUAL(0, line);
}

static shmem_team_t listed(const int *pes, int size) {
    shmem_team_t team;
    CHECK_EQUAL(0, shmemx_team_from_list(SHMEM_TEAM_WORLD, pes, size, NULL, 0, &team));
    return team;
}

static shmem_team_t strided(int start, int stride, int size) {
    shmem_team_t team;
    CHECK_EQUAL(0, shmem_team_split_strided(SHMEM_TEAM_WORLD, start, stride, size, NULL, 0, &team));
    return team;
}

/* With three PEs or more, no stride gives this order. */
static shmem_team_t shuffled(void) {
    int pes[MOST_PES];
    for (int rank = 0; rank < npes; rank++) pes[rank] = (rank + 1) % npes;
    return listed(pes, npes);
}

static void start_collectives(shmem_team_t team, shmem_team_t other, int scope, size_t bytes, size_t dest_offset, size_t source_offset) {
    LAUNCH("collectives", other ? 2 : 1, WORD(failed_line), WORD(team), WORD(other), scope, WORD(dest + dest_offset),
           WORD(source + source_offset), bytes, APART, WORD(first));
}

static void meet(shmem_team_t team, int scope, uint64_t count) {
    static uint64_t round = 1;
    if (team != SHMEM_TEAM_INVALID) LAUNCH("meetings", 1, WORD(failed_line), WORD(team), scope, WORD(words), round, round + count);
    round += count;
    expect_success();
    shmem_barrier_all();
}

/* Every PE calls. */
static void use(shmem_team_t team, const char *name) {
    int64_t ranks[MOST_PES], zero = 0;
    subject = name;
    for (int pe = 0; pe < npes; pe++) ranks[pe] = shmem_team_translate_pe(SHMEM_TEAM_WORLD, pe, team);
    gpu_copy(dest, ranks, npes * sizeof *ranks);
    gpu_copy(first, &zero, sizeof zero);
    LAUNCH("queries", 1, WORD(failed_line), WORD(team), shmem_team_my_pe(team), shmem_team_n_pes(team), WORD(dest));
    if (team != SHMEM_TEAM_INVALID) start_collectives(team, NULL, BY_WARP, 19, 0, 0);
    meet(team, BY_THREAD, 1);
}

static void teams(shmem_team_t early, shmem_team_t early_list) {
    use(SHMEM_TEAM_SHARED, "the shared team");
    use(early, "a team from before the device");
    use(early_list, "a list from before the device");
    use(strided(0, 2, (npes + 1) / 2), "the even PEs");
    shmem_team_t team = shuffled();
    use(team, "a list");
    shmem_team_destroy(team);
    use(strided(npes - 1, -1, npes), "a team in the slots of another");

    subject = "a split while a kernel waits";
    uint64_t *flag = shmemx_device_calloc(1, sizeof *flag);
    LAUNCH("wait_for", 1, WORD(flag));
    shmem_team_destroy(shuffled());
    shmem_signal_set(flag, 1, next);
    expect_success();
}

static void collectives(void) {
    for (int scope = BY_THREAD; scope <= BY_BLOCK; scope++) {
        subject = (const char *[]){"by a thread", "by a warp", "by a block"}[scope];
        start_collectives(SHMEM_TEAM_WORLD, NULL, scope, 0, 0, 0);
        start_collectives(SHMEM_TEAM_WORLD, NULL, scope, 45 << scope, 0, 0);
        start_collectives(SHMEM_TEAM_WORLD, NULL, scope, 37, 3, 8);
        meet(SHMEM_TEAM_WORLD, scope, 3);
    }
    subject = "a graph's replays";
    gpu_begin_capture(stream);
    start_collectives(SHMEM_TEAM_WORLD, NULL, BY_BLOCK, 8, 0, 0);
    void *graph = gpu_end_capture(stream);
    for (int replay = 0; replay < 3; replay++) gpu_launch_graph(graph, stream);
    expect_success();
}

/* Slots are given out in order, and teams whose slots are 16 apart want the same room for their reductions. */
static void two_at_once(void) {
    shmem_team_t team = strided(0, 1, npes), other = team;
    for (int made = 0; made < 16; made++) other = strided(npes - 1, -1, npes);
    subject = "two teams at once";
    start_collectives(team, other, BY_BLOCK, 50, 0, 0);
    /* Each member's share is more than a piece of that room. */
    LAUNCH("reduce_in_place", 2, WORD(failed_line), WORD(team), WORD(other), WORD(dest), npes * (npes > 2 ? 2100 : 4200));
    expect_success();
}

static void ordering(shmem_team_t alone) {
    subject = "messages";
    LAUNCH("messages", 1, WORD(failed_line), WORD(dest), WORD(first), WORD(alone), 2 * 4 * 7);
    expect_success();

    subject = "any";
    LAUNCH("fair_choice", 1, WORD(failed_line), WORD(words + 8));
    expect_success();

    subject = "atomics";
    LAUNCH("contend", 2, WORD(words));
    expect_success();
    shmem_barrier_all();
    CHECK_EQUAL(npes * THREADS * (THREADS - 1), shmem_uint64_g(words, 0));
    CHECK_EQUAL(2 * npes, shmem_uint64_g(words + 2, 0));
}

static void misuse(int which) {
    shmem_team_t dead = strided(0, 1, npes);
    shmem_team_destroy(dead);
    /* It takes the dead team's place. */
    strided(0, 1, npes);
    if (me == 0) LAUNCH("misuse", 1, which, WORD(dest), WORD(gpu_malloc(8)), WORD(dead));
    gpu_synchronize(stream);
    shmem_barrier_all();
}

int main(int argc, char **argv) {
    begin();
    CHECK(argc > 2 && npes <= MOST_PES);
    const char *name = argv[2];
    shmem_team_t alone = listed(&me, 1);
    /* From here on, the members of a team have it in different slots. */
    for (int more = 0; more < me % 3; more++) listed(&me, 1);
    shmem_team_t early = strided(npes - 1, -1, npes), early_list = shuffled();

    load_kernels(argv[1]);
    failed_line = shmemx_device_calloc(1, 8), first = shmemx_device_calloc(2, 8), words = shmemx_device_calloc(3 * THREADS, 8);
    dest = shmemx_device_malloc(ARRAY), source = shmemx_device_malloc(2 * APART);
    bool is_all = strcmp(name, "all") == 0;
    if (is_all || strcmp(name, "ordering") == 0) ordering(alone);
    if (is_all) gpu_copy(first, (uint64_t[2]){0}, 16);
    if (is_all || strcmp(name, "collectives") == 0) collectives();
    if (is_all || strcmp(name, "two-at-once") == 0) two_at_once();
    if (is_all || strcmp(name, "teams") == 0) teams(early, early_list);
    if (strcmp(name, "one-team") == 0) use(early_list, "a large team");
    if (strcmp(name, "misuse") == 0) misuse(atoi(argv[3]));
    if (strcmp(name, "no-state") == 0) module = gpu_load_module(argv[1]), LAUNCH("contend", 1, WORD(words)), gpu_synchronize(stream);
    CHECK(*subject);
    return finish();
}
