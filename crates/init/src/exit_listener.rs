//! A sleeping thread that acts on an early ending even if the program is computing, or blocks or handles every signal.

use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{os::flush_c_streams, os::threads::ServiceThread};
use oxshmem_node::{ending, node_shared::NodeShared};
use std::time::Duration;
use std::{sync::Arc, sync::atomic::AtomicBool, sync::atomic::Ordering::Relaxed, thread::sleep};

/// How long the program has to notice by itself, in a wait. `oshrun`'s SIGTERM comes later.
const GRACE: Duration = Duration::from_millis(200);

pub struct ExitListener {
    node_shared: Arc<NodeShared>,
    /// Relaxed: the wake-up orders it.
    dismissed: Arc<AtomicBool>,
    _thread: ServiceThread,
}

impl ExitListener {
    pub fn start(node_shared: Arc<NodeShared>) -> Result<Self> {
        let dismissed = Arc::new(AtomicBool::new(false));
        let (watched, is_dismissed) = (node_shared.clone(), dismissed.clone());
        let thread = ServiceThread::start(c"oxshmem-end", move || {
            if let Some(ending) = watched.await_ending(|| is_dismissed.load(Relaxed)) {
                flush_c_streams();
                if !ending::is_left_to_launcher(ending) {
                    ending::follow(ending);
                    sleep(GRACE);
                    ending::exit(ending);
                }
            }
        });
        Ok(Self { node_shared, dismissed, _thread: thread.doing("start a thread")? })
    }
}

impl Drop for ExitListener {
    fn drop(&mut self) {
        self.dismissed.store(true, Relaxed);
        self.node_shared.wake_listeners();
    }
}
