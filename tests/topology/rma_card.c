/* Each PE prints its number and the card that rdma_shim.c gives its puts and gets. */
#include "../support/usage.h"

int main(void) {
    begin();
    printf("%d %ld\n", me, ucx_count("card for RMA"));
    shmem_finalize();
    return 0;
}
