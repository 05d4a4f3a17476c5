/* A root that has nothing to copy for itself helps the others, and must not be misled by its own dest.
 * Neither call is in the standard, but programs make both.
 */
#include "../../support/pattern.h"

int main(void) {
    begin();
    const size_t bytes = 16 * KIB + 5;
    const int root = npes / 2;
    unsigned char *source = NEW(unsigned char, bytes + 1), *apart = NEW(unsigned char, bytes + 1);
    for (int only_on_root = 0; only_on_root < 2; only_on_root++) {
        unsigned char *dest = only_on_root && me != root ? apart : source;
        subject = only_on_root ? "in place on the root" : "in place";
        write_pattern(source, bytes, me, 0);
        dest[bytes] = GAP;
        shmem_barrier_all();
        CHECK_EQUAL(0, shmem_broadcastmem(SHMEM_TEAM_WORLD, dest, source, bytes, root));
        CHECK(holds_pattern(dest, bytes, root, 0) && dest[bytes] == GAP);
        CHECK(dest == source || holds_pattern(source, bytes, me, 0));
    }
    return finish();
}
