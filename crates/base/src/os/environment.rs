//! Lending variables to a library that reads only the environment.

use std::ffi::{CString, c_char};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::{sync::Mutex, sync::atomic::AtomicPtr};

unsafe extern "C" {
    static environ: AtomicPtr<*mut c_char>;
}

/// The lists that were lent, by address. Leak checkers would report them if nothing pointed to them.
static LENT: Mutex<Vec<usize>> = Mutex::new(Vec::new());

/// Runs `work` with those of `defaults` that are not set added to the environment.
///
/// `setenv` may free the list while another thread's `getenv` reads it. This swaps in a second list and
/// frees neither, so a reader sees one or the other, whole.
pub fn with_defaults<T>(defaults: &[(&str, &str)], work: impl FnOnce() -> T) -> T {
    // SAFETY: C's `environ` is a pointer, which has the layout of the atomic.
    let list = unsafe { &environ };
    // It acquires the entries of a list that an earlier call left in place.
    let original = list.load(Acquire);
    // SAFETY: the list ends with a null. A thread that changes it meanwhile is at fault, as for any `getenv`.
    let entry =
        |index| (!original.is_null()).then(|| unsafe { *original.add(index) }).filter(|it| !it.is_null());
    let added = (defaults.iter().filter(|(name, _)| std::env::var_os(name).is_none()))
        .filter_map(|(name, value)| CString::new(format!("{name}={value}")).ok().map(CString::into_raw));
    let extended: Vec<_> = (0..).map_while(entry).chain(added).chain([std::ptr::null_mut()]).collect();
    let extended = extended.leak().as_mut_ptr();
    super::locked(&LENT).push(extended as usize);
    // It publishes the entries to readers, which follow the pointer.
    list.store(extended, Release);
    let result = work();
    // If `work` has added variables, the list is a third one, and stays.
    let _ = list.compare_exchange(extended, original, Release, Relaxed);
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn defaults_last_for_the_call_and_never_replace_a_value() {
        let read = || ["OXSHMEM_TEST_LENT", "CARGO_PKG_NAME"].map(|name| std::env::var(name).ok());
        let before = read();
        let during = with_defaults(&[("OXSHMEM_TEST_LENT", "yes"), ("CARGO_PKG_NAME", "other")], read);
        assert_eq!(during, [Some("yes".into()), Some(env!("CARGO_PKG_NAME").into())]);
        assert_eq!(read(), before);
    }
}
