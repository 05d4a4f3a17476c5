//! The device code's headers, for a driver that compiles it at run time.

macro_rules! header {
    ($folder:literal, $name:literal) => {
        [concat!($name, "\0"), concat!(include_str!(concat!("kernels/", $folder, $name)), "\0")]
    };
}

/// What `kernels.cu` includes, for a run-time compiler: each name and text, as C strings.
pub const HEADERS: &[[&str; 2]] = &[
    header!("oxshmem/", "platform.h"),
    header!("oxshmem/", "state.h"),
    header!("oxshmem/", "copy.h"),
    header!("oxshmem/", "inbox.h"),
    header!("oxshmem/", "ring.h"),
    header!("oxshmem/", "core.h"),
    header!("oxshmem/", "fold.h"),
    header!("oxshmem/", "checks.h"),
    header!("oxshmem/", "teams.h"),
    header!("oxshmem/", "reduce.h"),
    header!("oxshmem/", "collectives.h"),
    header!("", "streams.cu"),
];
