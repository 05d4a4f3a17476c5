/* The _any routines report every match, whatever calls come between. */
#include "cases.h"

enum { SLOTS = 4, CALLS = 2000 };
static int slots[SLOTS], others[SLOTS], values[SLOTS], status[SLOTS];
static unsigned seen;

static void note(size_t index) {
    CHECK(index < SLOTS);
    seen |= 1u << index;
}

static void fill(int *array, int value) {
    for (int i = 0; i < SLOTS; i++) array[i] = value;
}

static void *ask_once(void *unused) {
    note(shmem_int_test_any(slots, SLOTS, NULL, SHMEM_CMP_EQ, 0));
    return unused;
}

static void ask(const char *pattern, int between) {
    if (strcmp(pattern, "a new thread for each call") == 0) {
        in_threads(1, ask_once);
        return;
    }
    fill(values, 0);
    fill(status, 0);
    note(between % 2 ? shmem_int_test_any_vector(slots, SLOTS, status, SHMEM_CMP_EQ, values)
                     : shmem_int_wait_until_any_vector(slots, SLOTS, status, SHMEM_CMP_EQ, values));
    fill(values, strcmp(pattern, "other values in one array") == 0);
    status[0] = strcmp(pattern, "another status in one array") == 0;
    for (int i = 0; i < between; i++)
        shmem_int_test_any_vector(strcmp(pattern, "another array") == 0 ? others : slots,
                                  strcmp(pattern, "fewer elements") == 0 ? 1 : SLOTS, status,
                                  strcmp(pattern, "another comparison") == 0 ? SHMEM_CMP_NE : SHMEM_CMP_EQ, values);
}

int main(void) {
    const char *patterns[] = {"another comparison", "other values in one array", "another status in one array",
                              "another array", "fewer elements", "the same call", "a new thread for each call"};
    begin_with_threads();
    subject = "one round";
    for (int call = 0; call < SLOTS; call++) ask_once(NULL);
    CHECK_EQUAL((1u << SLOTS) - 1, seen);
    for (size_t p = 0; p < LENGTH(patterns); p++)
        for (int between = 1; between <= 2 * SLOTS; between++) {
            subject = patterns[p];
            seen = 0;
            for (int call = 0; call < CALLS && seen != (1u << SLOTS) - 1; call++) ask(subject, between);
            CHECK_EQUAL((1u << SLOTS) - 1, seen);
        }
    return finish();
}
