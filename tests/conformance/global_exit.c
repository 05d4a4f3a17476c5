/* One PE ends the job with status 0 while the rest wait in a barrier that it never joins. Its
 * buffered output is flushed as in a normal exit. */
#include "../support/check.h"

int main(void) {
    static int arrivals;
    /* The pointer hides _Noreturn, so that the compiler keeps the check after the call. */
    void (*volatile end_job)(int) = shmem_global_exit;
    begin();
    passed();
    if (me == npes - 1) {
        shmem_int_wait_until(&arrivals, SHMEM_CMP_EQ, npes - 1);
        nap_ms(50);
        end_job(0);
    } else {
        fflush(stdout);
        shmem_int_atomic_inc(&arrivals, npes - 1);
        shmem_barrier_all();
    }
    puts("outlived the job");
    fflush(stdout);
    return 1;
}
