/* Splitting, numbering, translation and configuration of teams. */
#include "../support/check.h"

static int *gathered;

/* The team must be world PEs start, start + stride, and so on, in that order. */
static void check_members(shmem_team_t team, int start, int stride, int size) {
    static int mine;
    int rank = -1;
    for (int i = 0; i < size; i++)
        if (start + i * stride == me) rank = i;
    CHECK_EQUAL(rank >= 0, team != SHMEM_TEAM_INVALID);
    CHECK_EQUAL(rank, shmem_team_my_pe(team));
    CHECK_EQUAL(rank >= 0 ? size : -1, shmem_team_n_pes(team));
    if (rank < 0) return;

    mine = me;
    memset(gathered, -1, size * sizeof *gathered);
    CHECK_EQUAL(0, shmem_team_sync(team));
    CHECK_EQUAL(0, shmem_int_fcollect(team, gathered, &mine, 1));
    int members = 0;
    for (int i = 0; i < size; i++) {
        CHECK_EQUAL(start + i * stride, gathered[i]);
        CHECK_EQUAL(gathered[i], shmem_team_translate_pe(team, i, SHMEM_TEAM_WORLD));
        CHECK_EQUAL(i, shmem_team_translate_pe(SHMEM_TEAM_WORLD, gathered[i], team));
    }
    for (int pe = 0; pe < npes; pe++) members += shmem_team_translate_pe(SHMEM_TEAM_WORLD, pe, team) != -1;
    CHECK_EQUAL(size, members);
    CHECK_EQUAL(-1, shmem_team_translate_pe(team, size, SHMEM_TEAM_WORLD));
    CHECK_EQUAL(-1, shmem_team_translate_pe(team, -1, SHMEM_TEAM_WORLD));
}

static void test_strided(int start, int stride, int size) {
    subject = "split_strided";
    if (size == 0) return;
    shmem_team_t team = split(SHMEM_TEAM_WORLD, start, stride, size);
    check_members(team, start, stride, size);
    if (team == SHMEM_TEAM_INVALID) return;

    subject = "split of a split";
    shmem_team_t child = split(team, size - 1, -2, (size + 1) / 2);
    check_members(child, start + (size - 1) * stride, -2 * stride, (size + 1) / 2);
    if (child != SHMEM_TEAM_INVALID) CHECK_EQUAL(size - 1, shmem_team_translate_pe(child, 0, team));
    shmem_team_destroy(child);
    shmem_team_destroy(team);
}

static int contexts_of(shmem_team_t team) {
    shmem_team_config_t config = {-5};
    CHECK_EQUAL(0, shmem_team_get_config(team, SHMEM_TEAM_NUM_CONTEXTS, &config));
    return config.num_contexts;
}

static void test_2d(int xrange) {
    const shmem_team_config_t row_config = {2}, column_config = {3};
    int width = xrange < npes ? xrange : npes, x = me % width, y = me / width;
    shmem_team_t row, column;
    subject = "split_2d";
    CHECK_EQUAL(0, shmem_team_split_2d(SHMEM_TEAM_WORLD, xrange, &row_config, SHMEM_TEAM_NUM_CONTEXTS, &row,
                                       &column_config, SHMEM_TEAM_NUM_CONTEXTS, &column));
    check_members(row, y * width, 1, npes - y * width < width ? npes - y * width : width);
    check_members(column, x, width, (npes - x + width - 1) / width);
    CHECK_EQUAL(2, contexts_of(row));
    CHECK_EQUAL(3, contexts_of(column));
    CHECK_EQUAL(y, shmem_team_translate_pe(row, x, column));
    shmem_team_destroy(row);
    shmem_team_destroy(column);
}

static void test_configuration(void) {
    shmem_team_config_t config = {4};
    shmem_team_t masked, unmasked;
    subject = "configuration";
    CHECK_EQUAL(0, shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, &config, SHMEM_TEAM_NUM_CONTEXTS, &masked));
    CHECK_EQUAL(0, shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, &config, 0, &unmasked));
    CHECK_EQUAL(4, contexts_of(masked));
    CHECK_EQUAL(0, contexts_of(unmasked));
    CHECK_EQUAL(0, shmem_team_get_config(masked, 0, NULL));
    CHECK_EQUAL(0, shmem_team_get_config(unmasked, 0, &config));
    CHECK_EQUAL(4, config.num_contexts);
    shmem_team_destroy(masked);
    shmem_team_destroy(unmasked);
}

static void check_refused(shmem_team_t parent, int start, int stride, int size) {
    shmem_team_t team = SHMEM_TEAM_WORLD;
    CHECK(shmem_team_split_strided(parent, start, stride, size, NULL, 0, &team) != 0);
    CHECK(team == SHMEM_TEAM_INVALID);
}

static void test_failures(void) {
    shmem_team_t row = SHMEM_TEAM_WORLD, column = SHMEM_TEAM_WORLD;
    shmem_team_config_t config;
    subject = "failures";
    check_refused(SHMEM_TEAM_INVALID, 0, 1, 1);
    check_refused(SHMEM_TEAM_WORLD, 0, 1, npes + 1);
    check_refused(SHMEM_TEAM_WORLD, npes, 1, 1);
    check_refused(SHMEM_TEAM_WORLD, -1, 1, 1);
    check_refused(SHMEM_TEAM_WORLD, 0, -1, 2);
    check_refused(SHMEM_TEAM_WORLD, 0, 1 << 30, 5);
    CHECK(shmem_team_split_2d(SHMEM_TEAM_INVALID, 1, NULL, 0, &row, NULL, 0, &column) != 0);
    CHECK(row == SHMEM_TEAM_INVALID && column == SHMEM_TEAM_INVALID);
    CHECK(shmem_team_get_config(SHMEM_TEAM_INVALID, SHMEM_TEAM_NUM_CONTEXTS, &config) != 0);
    CHECK_EQUAL(-1, shmem_team_translate_pe(SHMEM_TEAM_INVALID, 0, SHMEM_TEAM_WORLD));
    CHECK_EQUAL(-1, shmem_team_translate_pe(SHMEM_TEAM_WORLD, 0, SHMEM_TEAM_INVALID));
    shmem_team_destroy(SHMEM_TEAM_INVALID);
}

/* The shared team's members need not be evenly spaced in the world. */
static void test_split_of_shared_team(void) {
    int size = shmem_team_n_pes(SHMEM_TEAM_SHARED), rank = shmem_team_my_pe(SHMEM_TEAM_SHARED);
    shmem_team_t backwards = split(SHMEM_TEAM_SHARED, size - 1, -1, size);
    subject = "split of the shared team";
    CHECK_EQUAL(size - 1 - rank, shmem_team_my_pe(backwards));
    CHECK_EQUAL(me, shmem_team_translate_pe(backwards, size - 1 - rank, SHMEM_TEAM_WORLD));
    CHECK_EQUAL(0, shmem_team_sync(backwards));
    shmem_team_destroy(backwards);
}

int main(void) {
    begin();
    gathered = NEW(int, npes);
    check_members(SHMEM_TEAM_WORLD, 0, 1, npes);
    test_strided(0, 1, npes);
    test_strided(npes - 1, -1, npes);
    test_strided(1, 2, npes / 2);
    test_strided(npes - 1, -3, (npes + 2) / 3);
    test_strided(npes / 2, 0, 1);
    test_strided(0, -1, 1);
    const int xranges[] = {1, 2, 3, npes, npes + 5};
    for (size_t i = 0; i < LENGTH(xranges); i++) test_2d(xranges[i]);
    test_failures();
    test_configuration();
    test_split_of_shared_team();
    return finish();
}
