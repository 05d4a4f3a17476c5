//! Keeping libfabric a guest: the program's signal handlers stay, and its children get no socket.

use super::devices;
use oxshmem_base::os::{environment::with_defaults, loader::Object};
use std::ffi::{CStr, c_int};
use std::ptr::{null, null_mut};

/// Runs `work`, which loads or starts libfabric, and then undoes what that did to the process. libfabric
/// reads its settings only from the environment, to which `tuning` is added meanwhile.
pub fn admit<T>(tuning: &[(&str, &str)], work: impl FnOnce() -> T) -> T {
    let handlers = handlers();
    let result = with_defaults(&[&defaults(), tuning].concat(), work);
    restore(&handlers);
    close_on_exec();
    result
}

fn defaults() -> Vec<(&'static str, &'static str)> {
    let mut wanted = vec![
        // As they load, the libraries of `psm` and `psm2` take over SIGSEGV, SIGINT and others.
        ("IPATH_NO_BACKTRACE", "1"),
        ("HFI_NO_BACKTRACE", "1"),
    ];
    if devices::has_efa() {
        // Neighbours have their own way. With its shared memory, `efa` offers no descriptor.
        wanted.push(("FI_EFA_ENABLE_SHM_TRANSFER", "0"));
        // On an old kernel it would abort at a `fork`.
        wanted.push(("FI_EFA_FORK_SAFE", "1"));
    }
    wanted
}

/// Whether a file is libfabric, one of its providers, or a library that only those load.
fn is_of_libfabric(path: &CStr) -> bool {
    let path = path.to_string_lossy();
    let name = path.rsplit('/').next().unwrap_or_default();
    name.ends_with("-fi.so") || ["libfabric", "libpsm", "libinfinipath"].iter().any(|it| name.starts_with(it))
}

fn handlers() -> Vec<(c_int, libc::sigaction)> {
    let action = |signal| {
        // SAFETY: all zero is a valid action, and the call only fills it in.
        unsafe {
            let mut action = std::mem::zeroed();
            libc::sigaction(signal, null(), &mut action);
            action
        }
    };
    (1..32).map(|signal| (signal, action(signal))).collect()
}

/// A handler that another thread of the program has set meanwhile stays.
fn restore(before: &[(c_int, libc::sigaction)]) {
    for ((signal, old), (_, new)) in before.iter().zip(handlers()) {
        let is_libfabrics = |object: Object, headers: oxshmem_base::os::loader::ProgramHeaders| {
            headers.holds(new.sa_sigaction).then(|| is_of_libfabric(object.path))
        };
        if new.sa_sigaction != old.sa_sigaction && Object::find_map(is_libfabrics) == Some(true) {
            // SAFETY: the action was in force before.
            unsafe { libc::sigaction(*signal, old, null_mut()) };
        }
    }
}

/// libfabric opens its sockets without `O_CLOEXEC`, at any time and unannounced. A child that kept them would
/// hide this PE's death from its peers. So libfabric's own calls, and no others, are led to the flagged forms.
fn close_on_exec() {
    use libc::{SOCK_CLOEXEC, sockaddr, socklen_t};
    unsafe extern "C" fn socket(family: c_int, kind: c_int, protocol: c_int) -> c_int {
        // SAFETY: this and the next three pass their caller's arguments on.
        unsafe { libc::socket(family, kind | SOCK_CLOEXEC, protocol) }
    }
    unsafe extern "C" fn socketpair(family: c_int, kind: c_int, protocol: c_int, ends: *mut c_int) -> c_int {
        // SAFETY: as above.
        unsafe { libc::socketpair(family, kind | SOCK_CLOEXEC, protocol, ends) }
    }
    unsafe extern "C" fn accept(listener: c_int, address: *mut sockaddr, len: *mut socklen_t) -> c_int {
        // SAFETY: as above.
        unsafe { libc::accept4(listener, address, len, SOCK_CLOEXEC) }
    }
    unsafe extern "C" fn epoll_create(_size: c_int) -> c_int {
        // SAFETY: as above.
        unsafe { libc::epoll_create1(libc::EPOLL_CLOEXEC) }
    }
    let replacements = [
        (c"socket", socket as *const ()),
        (c"socketpair", socketpair as *const ()),
        (c"accept", accept as *const ()),
        (c"epoll_create", epoll_create as *const ()),
    ];
    Object::find_map(|object, headers| {
        if is_of_libfabric(object.path) {
            // SAFETY: each has the signature of the function that it stands for.
            unsafe { object.redirect(headers, &replacements) };
        }
        None::<()>
    });
}
