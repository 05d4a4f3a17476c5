/* What the C++ classes that own something collective share. Not part of the interface. */
#ifndef OXSHMEM_OWNER_HPP
#define OXSHMEM_OWNER_HPP

#include "../shmemx.h"

#include <exception>
#include <new>

namespace shmemx {
namespace detail {

/* What every member throws together when one has no room. */
class no_room : public std::bad_alloc {
public:
    no_room() noexcept { alive()++; }
    no_room(const no_room &other) noexcept : std::bad_alloc(other) { alive()++; }
    ~no_room() override { alive()--; }
    const char *what() const noexcept override { return "no room in symmetric memory"; }

    static int &alive() {
        static thread_local int count = 0;
        return count;
    }
};

/* Says whether a destructor may make a collective call. */
class owner {
public:
    bool others_come_too() const {
        int is_initialized;
        shmem_query_initialized(&is_initialized);
        /* A local of main outlives the finalize. A PE that throws alone would hang before it could say why. */
        return is_initialized && (thrown() <= thrown_at_birth_ || no_room::alive() > caught_at_birth_);
    }

private:
    static int thrown() {
#if __cplusplus >= 201703L
        return std::uncaught_exceptions();
#else
        return std::uncaught_exception();
#endif
    }

    int thrown_at_birth_ = thrown(), caught_at_birth_ = no_room::alive();
};

} // namespace detail
} // namespace shmemx
#endif
