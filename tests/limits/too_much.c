/* Asks the heap, and then the teams' heap, for more than they hold. */
#include "../support/check.h"

#include <shmemx.h>

int main(void) {
    begin();
    CHECK(shmem_malloc(MIB * MIB * 8) == NULL);
    CHECK(shmemx_team_malloc(SHMEM_TEAM_WORLD, MIB * MIB * 8) == NULL);
    return finish();
}
