/* All-to-all with unequal sizes, back to back with no barrier, on teams and on an active set. */
#include "../support/group.h"
#include "../support/pattern.h"
#include <shmemx.h>

enum { MOST_PES = 64, LARGEST = 150000 };
static size_t dest_offsets[MOST_PES], dest_sizes[MOST_PES];
static char *dest, *source;

/* A quarter of the parts are empty. */
static size_t part(int round, int from, int to) {
    uint64_t mixed = (uint64_t)wide(round, from * MOST_PES + to);
    return mixed % 4 == 0 ? 0 : (mixed >> 8) % (round % 4 == 3 ? LARGEST : 100);
}

static void exchange(int round) {
    size_t source_offsets[MOST_PES], own_sizes[MOST_PES], received = 0, sent = 0;
    size_t *source_sizes = round % 2 ? dest_sizes : own_sizes;
    for (int rank = group.size - 1; rank >= 0; rank--) {
        dest_offsets[rank] = received;
        received += part(round, rank, group.rank) + 1;
        source_offsets[rank] = sent;
        source_sizes[rank] = part(round, group.rank, rank);
        write_pattern(source + sent, source_sizes[rank], group.rank, rank + round);
        sent += source_sizes[rank];
    }
    memset(dest, GAP, received);
    if (group.team == SHMEM_TEAM_INVALID)
        shmemx_alltoallv(dest, dest_offsets, dest_sizes, source, source_offsets, source_sizes, ACTIVE_SET, NULL);
    else
        CHECK_EQUAL(0, shmemx_alltoallvmem(group.team, dest, dest_offsets, dest_sizes, source,
                                           source_offsets, source_sizes));
    for (int rank = 0; rank < group.size; rank++) {
        CHECK_EQUAL(part(round, rank, group.rank), dest_sizes[rank]);
        CHECK(holds_pattern(dest + dest_offsets[rank], dest_sizes[rank], rank, group.rank + round));
        CHECK(holds_only(dest + dest_offsets[rank] + dest_sizes[rank], 1, GAP));
    }
}

static void exchange_if(bool member, const char *name) {
    subject = name;
    for (int round = 0; member && round < 12; round++) exchange(round);
}

int main(void) {
    begin();
    CHECK(npes <= MOST_PES);
    dest = NEW(char, (size_t)npes * LARGEST);
    source = malloc((size_t)npes * LARGEST);
    shmem_team_t backwards = split(SHMEM_TEAM_WORLD, npes - 1, -1, npes);
    exchange_if(use_team(SHMEM_TEAM_WORLD), "world");
    exchange_if(use_team(backwards), "backwards");
    exchange_if(use_team(SHMEM_TEAM_SHARED), "shared");
    exchange_if(use_active_set(0, 1, (npes + 1) / 2), "even PEs");
    shmem_team_destroy(backwards);
    shmem_free(dest);
    free(source);
    return finish();
}
