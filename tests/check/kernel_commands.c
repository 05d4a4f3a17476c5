/* A single-threaded program whose device stream reaches the host's heap, so that a kernel posts commands. */
#include "../../examples/gpu/driver.h"
#include "../support/check.h"

int main(void) {
    int provided;
    shmemx_stream_t stream;
    CHECK_EQUAL(0, shmem_init_thread(SHMEM_THREAD_SINGLE, &provided));
    learn_job();
    shmemx_device_init(-1);
    gpu_attach();
    shmemx_stream_create(SHMEMX_STREAM_DEVICE, &stream);
    long *word = NEW(long, 1), *on_device = gpu_malloc(sizeof(long)), got;
    for (long round = 0; round < 3; round++) {
        *word = 10 * me + round;
        /* The race check goes on from here, until the command makes it rest. */
        shmem_barrier_all();
        shmemx_long_get_on_stream(on_device, word, 1, next, stream);
        shmemx_stream_synchronize(stream);
        gpu_copy(&got, on_device, sizeof got);
        CHECK_EQUAL(10 * next + round, got);
        shmem_barrier_all();
    }
    return finish();
}
