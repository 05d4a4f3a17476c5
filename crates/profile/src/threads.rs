//! Gives each thread a profile. A thread that ends leaves its profile to the next one that starts, so the
//! file grows only with the threads that run at once.

use crate::process_profile::ProcessProfile;
use crate::thread_profile::ThreadProfile;
use oxshmem_base::call::local::{self, Local};
use oxshmem_base::os::locked;
use std::sync::Mutex;

struct Pool {
    profiles: Vec<&'static ThreadProfile>,
    ever_made: u64,
}

// SAFETY: no thread uses a profile while it is here, and the lock orders its hand-over.
unsafe impl Send for Pool {}

static POOL: Mutex<Pool> = Mutex::new(Pool { profiles: Vec::new(), ever_made: 0 });

/// Hands the profile in when its thread ends. It holds the process's id.
struct Return(u32);

thread_local!(static RETURN: Return = Return(std::process::id()));

impl Drop for Return {
    fn drop(&mut self) {
        // A fork child must leave its parent's file alone.
        if let Some(profile) = existing(local::get()).filter(|_| self.0 == std::process::id()) {
            local::get().profile.set(std::ptr::null());
            profile.end_all_regions();
            locked(&POOL).profiles.push(profile);
        }
    }
}

#[inline(always)]
pub fn existing(local: &Local) -> Option<&'static ThreadProfile> {
    // SAFETY: only `assign` stores a pointer there, and it is never freed.
    unsafe { local.profile.get().cast::<ThreadProfile>().as_ref() }
}

/// This thread's profile.
#[inline(always)]
pub fn profile(process: &'static ProcessProfile) -> &'static ThreadProfile {
    existing(local::get()).unwrap_or_else(|| assign(process))
}

#[cold]
fn assign(process: &'static ProcessProfile) -> &'static ThreadProfile {
    let profile = {
        let pool = &mut *locked(&POOL);
        pool.profiles.pop().unwrap_or_else(|| {
            pool.ever_made += 1;
            Box::leak(Box::new(ThreadProfile::new(process, pool.ever_made - 1)))
        })
    };
    profile.regions.choose_current();
    local::get().profile.set(std::ptr::from_ref(profile).cast());
    // The main thread still calls from exit handlers, which run after its destructors. Any other thread
    // that calls after its own keeps the profile.
    if !profile.is_main() {
        _ = RETURN.try_with(|_| ());
    }
    profile
}
