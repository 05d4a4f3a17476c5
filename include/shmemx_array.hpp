/* An array that owns its symmetric memory, for C++11 and later. */
#ifndef OXSHMEM_SHMEMX_ARRAY_HPP
#define OXSHMEM_SHMEMX_ARRAY_HPP

#include "oxshmem/owner.hpp"

#include <cstddef>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

namespace shmemx {

/* Construction and destruction are collective: over all PEs, or over the team that is given. */
template <class T> class array {
    static_assert(std::is_trivially_copyable<T>::value, "elements travel as bytes");
    static_assert(alignof(T) <= 64, "symmetric blocks are aligned to 64 bytes");

public:
    typedef T value_type;
    typedef std::size_t size_type;
    typedef T *iterator;
    typedef const T *const_iterator;

    /* Owns nothing, and is not collective. */
    array() = default;

    /* `size` elements of T(), ready on every member when it returns. Throws std::bad_alloc on every member
     * if one has no room. */
    explicit array(size_type size) : array(SHMEM_TEAM_WORLD, size) {}

    /* Owns nothing on a PE that is no member. */
    array(shmem_team_t team, size_type size) : team_(team) {
        if (team == SHMEM_TEAM_INVALID) return;
        /* A request for nothing would not meet the members that ask for more. */
        const size_type room = size == 0 ? 1 : size;
        void *block = is_world() ? shmem_calloc(room, sizeof(T)) : shmemx_team_calloc(team, room, sizeof(T));
        if (block == nullptr) throw detail::no_room();
        data_ = static_cast<T *>(block);
        size_ = size;
        construct(std::is_trivially_default_constructible<T>());
    }

    array(array &&other) noexcept { swap(other); }

    /* Collective if this array owns memory, which it frees. */
    array &operator=(array &&other) noexcept {
        array(std::move(other)).swap(*this);
        return *this;
    }

    ~array() {
        if (data_ == nullptr || !owner_.others_come_too()) return;
        if (is_world()) shmem_free(data_);
        else shmemx_team_free(team_, data_);
    }

    void swap(array &other) noexcept {
        std::swap(data_, other.data_);
        std::swap(size_, other.size_);
        std::swap(team_, other.team_);
    }

    size_type size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T *data() { return data_; }
    const T *data() const { return data_; }
    iterator begin() { return data_; }
    const_iterator begin() const { return data_; }
    iterator end() { return data_ + size_; }
    const_iterator end() const { return data_ + size_; }
    T &operator[](size_type index) { return data_[index]; }
    const T &operator[](size_type index) const { return data_[index]; }
    T &at(size_type index) { return data_[checked(index)]; }
    const T &at(size_type index) const { return data_[checked(index)]; }

private:
    bool is_world() const { return team_ == SHMEM_TEAM_WORLD; }

    /* The zeros will do, and pages that are never written cost nothing. */
    void construct(std::true_type) {}

    void construct(std::false_type) {
        struct element {
            T value; /* T may be an array. */
        };
        for (size_type i = 0; i < size_; i++) new (static_cast<void *>(data_ + i)) element();
        shmem_team_sync(team_);
    }

    size_type checked(size_type index) const {
        if (index < size_) return index;
        throw std::out_of_range("PE " + std::to_string(shmem_my_pe()) + ": shmemx::array::at: index " +
                                std::to_string(index) + " is not below the size, " + std::to_string(size_));
    }

    T *data_ = nullptr;
    size_type size_ = 0;
    shmem_team_t team_ = SHMEM_TEAM_INVALID;
    detail::owner owner_;
};

} // namespace shmemx
#endif
