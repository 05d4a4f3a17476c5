//! Start-up and shutdown.

use crate::allocation::LiveBlocks;
use crate::call::{PE, call, refusal, runtime};
use crate::dropped::TeamRef;
use crate::{Context, HeapUsage, Result, Team};
use oxshmem_engine::runtime::{self, ThreadLevel};
use oxshmem_node::bootstrap::Bootstrap;
use std::ffi::CStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};

/// Whether a [`World`] exists. Taking it acquires, and giving it up releases, all that a world did.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// This process as a PE of its job. Everything else borrows it.
///
/// While it exists, a panic on any thread ends the whole job with the panic's message, unless a later
/// `set_hook` replaces the hook that does so. Dropping it does not wait, so an error that `main` returns is
/// printed; the PE then finalizes when it exits with status 0.
///
/// ```
/// let world = shmem_core::World::init()?;
/// println!("PE {} of {}", world.pe(), world.size());
/// world.barrier();
/// # Ok::<(), shmem_core::Error>(())
/// ```
///
/// Collectives must come in one order, so the world stays on one thread. A [`Context`] can be shared.
///
/// ```compile_fail,E0277
/// let world = shmem_core::World::init().unwrap();
/// std::thread::scope(|threads| { threads.spawn(|| world.barrier()); });
/// ```
pub struct World {
    context: Context<'static>,
    pub(super) blocks: LiveBlocks,
    _taken: Taken,
}

/// Holds [`TAKEN`]. It is the world's last field, so it goes after everything else.
struct Taken;

impl Drop for Taken {
    fn drop(&mut self) {
        TAKEN.store(false, Ordering::Release);
    }
}

impl World {
    /// Collective: joins the job that `oshrun` or another launcher started, or makes a job of one PE.
    /// A process has one world at a time.
    pub fn init() -> Result<Self> {
        Self::start(c"World::init", None)
    }

    pub(super) fn start(name: &CStr, bootstrap: Option<Arc<dyn Bootstrap>>) -> Result<Self> {
        if TAKEN.swap(true, Ordering::Acquire) {
            let name = name.to_string_lossy();
            oxshmem_base::bail!(Misuse, "{name}: this process has a World already; pass that one on");
        }
        let taken = Taken;
        if runtime::is_initialized() {
            // SAFETY: the world that this runtime served is gone, and with it every borrower.
            unsafe { finalize(name) };
        }
        oxshmem_base::racy::allow();
        oxshmem_init::init(bootstrap, ThreadLevel::Multiple).map_err(|cause| refusal(name, cause))?;
        PE.store(runtime().job.me, Ordering::Relaxed);
        oxshmem_init::finalize_at_exit();
        end_job_on_panic();
        let context = Context::over(runtime().context.clone());
        Ok(Self { context, blocks: Default::default(), _taken: taken })
    }

    /// This PE's number.
    #[inline]
    pub fn pe(&self) -> usize {
        runtime().job.me
    }

    /// The number of PEs in the job.
    #[inline]
    pub fn size(&self) -> usize {
        runtime().job.n_pes
    }

    /// The default context, through which one-sided operations go.
    #[inline]
    pub fn context(&self) -> &Context<'_> {
        &self.context
    }

    /// The team of all PEs.
    #[inline]
    pub fn team(&self) -> Team<'_> {
        Team::new(&self.blocks.dropped, TeamRef::World)
    }

    /// The team of the PEs that share memory with this one.
    pub fn node_team(&self) -> Team<'_> {
        Team::new(&self.blocks.dropped, TeamRef::Node)
    }

    /// How much of this PE's symmetric heap is in use.
    #[track_caller]
    pub fn heap_usage(&self) -> HeapUsage {
        call(c"World::heap_usage", |runtime| {
            let (usage, on_teams) = (runtime.heap.usage(&runtime.job), runtime.world.bytes_on_all_teams());
            Ok(HeapUsage { size: usage.size, used: usage.used, available: usage.available, on_teams })
        })
    }

    /// Collective: completes the default context's operations, and waits for every PE to do the same.
    #[inline]
    #[track_caller]
    pub fn barrier(&self) {
        call(c"World::barrier", |runtime| runtime.world.group().barrier_for_program());
    }

    /// Ends every PE with `status`, whatever it is doing.
    pub fn exit(&self, status: i32) -> ! {
        // A closed standard output must not keep the job alive.
        let _ = std::io::Write::flush(&mut std::io::stdout());
        runtime::global_exit(status)
    }

    /// Collective: completes all operations and frees everything now, instead of at exit.
    pub fn finalize(self) {
        let Self { context, blocks, _taken: taken } = self;
        drop((context, blocks));
        // SAFETY: the world is consumed, so nothing borrows it, and no new one can start yet.
        unsafe { finalize(c"World::finalize") };
        drop(taken);
    }
}

/// # Safety
/// No value of this API is alive.
unsafe fn finalize(name: &CStr) {
    // SAFETY: the caller vouches that nobody uses the runtime.
    unsafe { oxshmem_init::finalize(oxshmem_engine::mailbox::forget_all) }
        .unwrap_or_else(|cause| runtime::fail(&name.to_string_lossy(), &cause));
}

fn end_job_on_panic() {
    static HOOKED: Once = Once::new();
    // The hook cannot be changed during a panic, which then ends the process by itself.
    if std::thread::panicking() {
        return;
    }
    HOOKED.call_once(|| {
        let earlier = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Relaxed: it only chooses how the panic is reported.
            let in_job = TAKEN.load(Ordering::Relaxed);
            if !in_job || std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0") {
                earlier(panic);
            }
            if in_job {
                runtime::fail("panic", &panic.to_string().replacen('\n', " ", 1));
            }
        }));
    });
}
