//! Ends a process whose own threads have all ended, as the C library would if ours did not keep it alive.

use oxshmem_base::os::{locked, spawn_without_signals, threads};
use std::sync::{Mutex, OnceLock};
use std::{ffi::c_void, time::Duration};

const INTERVAL: Duration = Duration::from_millis(100);

/// The threads that the launcher's and the network's libraries started in init.
static OF_OTHER_LIBRARIES: Mutex<Vec<i32>> = Mutex::new(Vec::new());

/// Call at the end of init, with the threads that ran before it. Nothing happens until the caller ends.
pub fn watch(earlier: &[i32]) {
    extern "C" fn on_thread_end(_: *mut c_void) {
        // UCX reads `/proc/self/net` to connect, and that goes with the main thread.
        if threads::is_main() && crate::instance::uses_other_libraries() {
            return exit_after_last_thread();
        }
        // Without the thread, only a process that never finalizes stays.
        let _ = spawn_without_signals("oxshmem-last", exit_after_last_thread);
    }
    static KEY: OnceLock<Option<libc::pthread_key_t>> = OnceLock::new();
    let is_new = |id: &i32| !earlier.contains(id) && threads::blocks_sigterm(*id);
    locked(&OF_OTHER_LIBRARIES).extend(threads::ids().into_iter().flatten().filter(is_new));
    let mut key = 0;
    // SAFETY: the destructor is a plain function that ignores the value, which only must not be null.
    unsafe {
        let create = || (libc::pthread_key_create(&mut key, Some(on_thread_end)) == 0).then_some(key);
        KEY.get_or_init(create).map(|key| libc::pthread_setspecific(key, std::ptr::dangling()));
    }
}

fn exit_after_last_thread() {
    // The program's threads bear its name, whatever that is.
    let is_named_by_us =
        |name: String| name.starts_with("oxshmem-") && name != threads::name(std::process::id() as i32);
    let is_ours = |&id: &i32| locked(&OF_OTHER_LIBRARIES).contains(&id) || is_named_by_us(threads::name(id));
    // Twice, since a listing can miss a thread that starts as another ends.
    let mut sightings = 0;
    while let Some(all) = threads::ids() {
        let others = all.into_iter().filter(|&id| id != threads::own_id() && !threads::has_ended(id));
        let (ours, programs): (Vec<_>, Vec<_>) = others.partition(is_ours);
        sightings = if programs.is_empty() { sightings + 1 } else { 0 };
        if ours.is_empty() {
            return;
        } else if sightings == 2 {
            oxshmem_node::ending::enter_exit(Some(0));
            std::process::exit(0);
        }
        std::thread::sleep(INTERVAL);
    }
}
