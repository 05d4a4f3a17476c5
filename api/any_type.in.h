/* What the overloads for any trivially copyable type are made of. */

template <class __T> struct oxshmem_same {
    typedef __T __type;
};

/* A count or a PE number. Its conversion makes our template lose to an overload that the program has written. */
template <class __I> struct oxshmem_number {
    template <class __U> OXSHMEM_WRAPPER oxshmem_number(__U __given) : __value(static_cast<__I>(__given)) {}
    OXSHMEM_WRAPPER operator __I() const { return __value; }
    __I __value;
};

template <class __T> constexpr size_t oxshmem_size() {
    static_assert(__is_trivially_copyable(__T),
                  "OpenSHMEM moves elements as bytes, so their type must be trivially copyable; "
                  "for void pointers, call the routine whose name has `mem`");
    return sizeof(__T);
}

/* A product that overflows becomes one that the library refuses. */
template <class __T> OXSHMEM_WRAPPER size_t oxshmem_bytes(oxshmem_number<size_t> __count) {
    return __count.__value > ~size_t(0) / oxshmem_size<__T>() ? ~size_t(0) : __count.__value * sizeof(__T);
}

template <class __T> OXSHMEM_WRAPPER ptrdiff_t oxshmem_bytes(oxshmem_number<ptrdiff_t> __stride) {
    const ptrdiff_t __most = __PTRDIFF_MAX__, __size = oxshmem_size<__T>();
    if (__stride.__value > __most / __size) return __most;
    return __stride.__value < -__most / __size ? -__most : __stride.__value * __size;
}

/* The widest integer that an element divides into. */
template <class __T, size_t __size = sizeof(__T) % 8 ? sizeof(__T) & (0 - sizeof(__T)) : 8> struct oxshmem_word;
template <class __T> struct oxshmem_word<__T, 1> : oxshmem_same<uint8_t> {};
template <class __T> struct oxshmem_word<__T, 2> : oxshmem_same<uint16_t> {};
template <class __T> struct oxshmem_word<__T, 4> : oxshmem_same<uint32_t> {};
template <class __T> struct oxshmem_word<__T, 8> : oxshmem_same<uint64_t> {};
