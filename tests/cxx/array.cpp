// shmemx::array. With an argument, it makes the mistake of that name instead.
#include "../support/check.h"

#include <shmemx_array.hpp>
#include <shmemx_mailbox.hpp>
#include <vector>

struct alignas(64) Body {
    double mass = 2, speed = 3;
};

static size_t used() {
    size_t heap, on_teams;
    shmemx_heap_query(NULL, &heap, NULL, &on_teams);
    return heap + on_teams;
}

static void test_elements() {
    subject = "elements";
    shmemx::array<long> numbers(3);
    CHECK(numbers.size() == 3 && numbers.end() - numbers.begin() == 3 && numbers[2] == 0);
    shmem_p(&numbers[1], me + 1, next);
    shmem_barrier_all();
    CHECK_EQUAL(previous + 1, numbers.at(1));
    try {
        numbers.at(3) = 0;
        CHECK(false);
    } catch (const std::out_of_range &error) {
        CHECK(strstr(error.what(), "index 3 is not below the size, 3"));
    }
    CHECK_EQUAL(2, shmemx::array<Body[2]>(5)[4][1].mass);
}

// The last PE takes longest to fill its elements, and must not overwrite what the others put.
static void test_is_ready_on_every_pe() {
    subject = "ready";
    const size_t longest = 50000;
    shmemx::array<Body> bodies(me == npes - 1 ? longest : 0);
    if (me == 0) shmem_p(&bodies.data()[longest - 1].speed, 7.0, npes - 1);
    shmem_barrier_all();
    CHECK((uintptr_t)bodies.data() % 64 == 0 && bodies.empty() == (me != npes - 1));
    if (me == npes - 1) CHECK(bodies[0].speed == 3 && bodies[longest - 1].speed == 7);
}

static void test_moves() {
    subject = "moves";
    std::vector<shmemx::array<int>> arrays;
    for (int i = 0; i < 5; i++) arrays.emplace_back(100), arrays.back()[0] = i;
    const size_t of_five = used();
    arrays[0] = std::move(arrays[4]);
    CHECK(arrays[0][0] == 4 && arrays[3][0] == 3 && arrays[4].empty() && used() == of_five / 5 * 4);
}

static void test_on_a_team() {
    subject = "team";
    shmem_team_t evens = split(SHMEM_TEAM_WORLD, 0, 2, (npes + 1) / 2);
    {
        shmemx::array<Body> bodies(evens, 4);
        CHECK_EQUAL(me % 2 ? 0 : 4, bodies.size());
        if (me % 2 == 0) CHECK_EQUAL(2, shmem_g(&bodies[3], 0).mass);
    }
    CHECK_EQUAL(0, used());
    shmem_team_destroy(evens);
}

// All throw together, so what they leave is freed.
static void test_no_room() {
    subject = "no room";
    try {
        shmemx::array<int> fits(100);
        shmemx::array<double> too_large(SIZE_MAX / 4);
        CHECK(false);
    } catch (const std::bad_alloc &) {
        CHECK_EQUAL(0, used());
    }
}

template <class Owner, class Argument> static int throw_alone(Argument argument) {
    try {
        Owner owned(argument);
        if (me == 0) throw std::runtime_error("PE 0 gives up");
        shmem_wait_until(&npes, SHMEM_CMP_EQ, 0);
    } catch (const std::exception &error) {
        fprintf(stderr, "%s\n", error.what());
        shmem_global_exit(3);
    }
    return 0;
}

int main(int argc, char **argv) {
    begin();
    const std::string mistake = argc > 1 ? argv[1] : "";
    static Body body;
    if (mistake == "array") return throw_alone<shmemx::array<int>>(10);
    if (mistake == "mailbox") return throw_alone<shmemx::mailbox<int>>(SHMEM_TEAM_WORLD);
    // In bytes, each of these wraps round to one element.
    if (mistake == "count") shmem_put(&body, &body, SIZE_MAX / 64 + 2, next);
    if (mistake == "stride") shmem_iput(&body, &body, (ptrdiff_t)(SIZE_MAX / 64 + 2), 1, 2, next);
    for (auto test : {test_elements, test_is_ready_on_every_pe, test_moves, test_on_a_team, test_no_room}) {
        test();
        CHECK_EQUAL(0, used());
    }
    shmemx::array<int> outlives_finalize(1);
    return finish();
}
