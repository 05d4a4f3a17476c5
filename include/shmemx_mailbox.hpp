/* Typed mailboxes for C++11 and later. */
#ifndef OXSHMEM_SHMEMX_MAILBOX_HPP
#define OXSHMEM_SHMEMX_MAILBOX_HPP

#include "oxshmem/owner.hpp"

#include <cstddef>
#include <type_traits>
#include <vector>

namespace shmemx {
namespace detail {

/* An exchange that is under way on this thread. A refused push pulls for them all. */
class exchange {
public:
    exchange(const exchange &) = delete;
    exchange &operator=(const exchange &) = delete;

    static void pull_all() {
        for (exchange *each = innermost(); each != nullptr; each = each->outer_) each->pull();
    }

    void finish() {
        shmemx_mailbox_done(handle_);
        while (!has_ended_) pull_all();
    }

protected:
    explicit exchange(shmemx_mailbox_t handle) : handle_(handle), outer_(innermost()) { innermost() = this; }
    virtual ~exchange() { innermost() = outer_; }

private:
    virtual void receive(int sender, const void *items, std::size_t bytes) = 0;

    static exchange *&innermost() {
        static thread_local exchange *found = nullptr;
        return found;
    }

    void pull() {
        /* The closure may be what has led here, and still needs its run. */
        if (is_receiving_ || has_ended_) return;
        is_receiving_ = true;
        /* The program may catch what the closure throws, and go on with the exchange. */
        struct reset {
            bool &flag;
            ~reset() { flag = false; }
        } at_exit{is_receiving_};
        void *items;
        int sender;
        std::ptrdiff_t bytes;
        while ((bytes = shmemx_mailbox_pull(handle_, &items, &sender)) > 0)
            receive(sender, items, static_cast<std::size_t>(bytes));
        has_ended_ = bytes == SHMEMX_MAILBOX_END;
    }

    shmemx_mailbox_t handle_;
    exchange *outer_;
    bool is_receiving_ = false, has_ended_ = false;
};

template <class T, class Receive> class typed_exchange : public exchange {
public:
    typed_exchange(shmemx_mailbox_t handle, Receive &closure) : exchange(handle), closure_(closure) {}

private:
    void receive(int sender, const void *items, std::size_t bytes) override {
        closure_(sender, static_cast<const T *>(items), bytes / sizeof(T));
    }

    Receive &closure_;
};

} // namespace detail

/* Construction and destruction are collective over the team. */
template <class T> class mailbox {
    static_assert(std::is_trivially_copyable<T>::value, "items travel as bytes");
    static_assert(alignof(T) <= 16, "runs are aligned to 16 bytes");

public:
    /* Each item is one T. Throws std::bad_alloc on every member if one has no room. */
    explicit mailbox(shmem_team_t team) { create(team, sizeof(T), 0); }

    /* Each item is an array of 1 to `longest` elements. */
    mailbox(shmem_team_t team, std::size_t longest) {
        static_assert(alignof(T) <= 8, "items of varying sizes are aligned to 8 bytes");
        create(team, bytes(longest), SHMEMX_MAILBOX_VARYING);
    }

    mailbox(const mailbox &) = delete;
    mailbox &operator=(const mailbox &) = delete;

    ~mailbox() {
        if (owner_.others_come_too()) shmemx_mailbox_destroy(handle_);
    }

    /* Collective: one phase. It calls `produce()`, and `receive(sender, items, count)` for each run that
     * arrives. Both may push. It returns once every member's items were received. */
    template <class Produce, class Receive> void exchange(Produce produce, Receive receive) {
        detail::typed_exchange<T, Receive> phase(handle_, receive);
        produce();
        phase.finish();
    }

    /* Only inside an exchange. Outside `receive`, it may call that of any exchange under way. */
    void push(int pe, const T &item) {
        if (!shmemx_mailbox_push(handle_, &item, sizeof(T), pe)) push_later(pe, item);
    }

    void push(int pe, const T *elements, std::size_t count) {
        if (!shmemx_mailbox_push(handle_, elements, bytes(count), pe)) push_later(pe, elements, bytes(count));
    }

private:
    static std::size_t bytes(std::size_t count) {
        return count > PTRDIFF_MAX / sizeof(T) ? PTRDIFF_MAX : count * sizeof(T);
    }

    /* Both take a copy, since a closure may change the original. */
    void push_later(int pe, T item) {
        do detail::exchange::pull_all();
        while (!shmemx_mailbox_push(handle_, &item, sizeof(T), pe));
    }

    void push_later(int pe, const void *item, std::size_t size) {
        const char *first = static_cast<const char *>(item);
        const std::vector<char> copy(first, first + size);
        do detail::exchange::pull_all();
        while (!shmemx_mailbox_push(handle_, copy.data(), size, pe));
    }

    void create(shmem_team_t team, std::size_t size, long options) {
        if (shmemx_mailbox_create(team, size, options, &handle_) != 0) throw detail::no_room();
    }

    shmemx_mailbox_t handle_;
    detail::owner owner_;
};

} // namespace shmemx
#endif
