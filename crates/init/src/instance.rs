//! What init makes and finalize takes down. Both nest, and may repeat.

use crate::{start::Services, tools::Tools};
use oxshmem_base::os::stdio::StandardPlaceholders;
use oxshmem_engine::runtime::current;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// Orders init and finalize calls from different threads, and so the relaxed values below.
pub static INSTANCE: Mutex<Option<Instance>> = Mutex::new(None);
/// Init calls that still need their finalize.
pub static DEPTH: AtomicUsize = AtomicUsize::new(0);
/// Whether exit stands for a finalize, as after `start_pes`.
pub static EXIT_FINALIZES: AtomicBool = AtomicBool::new(false);

/// What lasts as long as the runtime, and is none of the engine's concern.
pub struct Instance {
    pub tools: Tools,
    pub services: Option<Services>,
    /// A network library opens sockets at any time.
    pub _placeholders: Option<StandardPlaceholders>,
}

/// Whether leaving the job needs a library that has destructors of its own.
pub fn uses_other_libraries() -> bool {
    let Ok(_instance) = INSTANCE.try_lock() else { return false };
    // SAFETY: finalize needs the lock.
    unsafe { current() }
        .is_some_and(|runtime| runtime.job.network.is_some() || runtime.job.device.get().is_some())
}
