/* What the ARMCI programs here share. */
#include <parmci.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define TEXT(line) #line
#define AT(line) __FILE__ ":" TEXT(line) ": "
#define CHECK(condition) ((condition) ? (void)0 : ARMCI_Error(AT(__LINE__) #condition, 1))
#define OK(call) CHECK((call) == 0)
#define SMP ARMCI_DOMAIN_SMP

enum { MOST_RANKS = 8 };
static int me, ranks, next, previous;

static inline void find_ranks(void) {
    me = armci_msg_me(), ranks = armci_msg_nproc();
    next = (me + 1) % ranks, previous = (me + ranks - 1) % ranks;
    CHECK(ranks <= MOST_RANKS);
}

static inline int pass(void) {
    ARMCI_Finalize();
    CHECK(!ARMCI_Initialized());
    MPI_Finalize();
    puts("passed");
    return 0;
}
