//! Init.

use crate::instance::{DEPTH, EXIT_FINALIZES, INSTANCE, Instance};
use crate::{exit, last_thread, start::start_job, tools::Tools};
use oxshmem_base::os::{locked, say, threads};
use oxshmem_base::settings::{self, Settings};
use oxshmem_base::{VENDOR, error, error::Result, os::stdio::StandardPlaceholders};
use oxshmem_engine::runtime::{self, Runtime, ThreadLevel, absence, current, is_fork_child, is_initialized};
use oxshmem_node::bootstrap::{self, Bootstrap};
use oxshmem_node::ending;
use std::{sync::Once, sync::atomic::Ordering::Relaxed};

/// Collective, unless nested. Without a `bootstrap` it finds the launcher.
pub fn init(bootstrap: Option<std::sync::Arc<dyn Bootstrap>>, level: ThreadLevel) -> Result<()> {
    if is_fork_child() {
        return Err(absence());
    }
    let mut instance = locked(&INSTANCE);
    // SAFETY: finalize needs the lock.
    match (unsafe { current() }.map(|runtime| &runtime.job), bootstrap) {
        (None, bootstrap) => start(&mut instance, bootstrap)?,
        (Some(job), Some(asked)) if (asked.pe(), asked.n_pes()) != (job.me, job.n_pes) => {
            return Err(error!(
                Misuse,
                "this process is PE {} of {} already, so it cannot be PE {} of {}; call shmem_finalize first",
                job.me,
                job.n_pes,
                asked.pe(),
                asked.n_pes()
            ));
        }
        (Some(_), _) => {}
    }
    DEPTH.fetch_add(1, Relaxed);
    // SAFETY: finalize needs the lock.
    if let Some(runtime) = unsafe { current() }.filter(|_| level == ThreadLevel::Multiple) {
        runtime.allow_threads();
    }
    Ok(())
}

/// An init that needs no finalize, and does nothing when repeated.
pub fn init_until_exit() -> Result<()> {
    if !is_initialized() {
        init(None, ThreadLevel::Single)?;
        finalize_at_exit();
    }
    Ok(())
}

/// Lets an exit with status 0 stand for this init's finalize.
pub fn finalize_at_exit() {
    EXIT_FINALIZES.store(true, Relaxed);
}

fn start(instance: &mut Option<Instance>, bootstrap: Option<std::sync::Arc<dyn Bootstrap>>) -> Result<()> {
    crate::other_copy::refuse()?;
    exit::watch();
    let placeholders = StandardPlaceholders::reserve();
    let settings = Settings::from_environment()?;
    let earlier_threads = threads::ids();
    bootstrap::refuse_unseen_mpi()?;
    let bootstrap = bootstrap.map_or_else(|| bootstrap::connect(&settings), Ok)?;
    static GREETED: Once = Once::new();
    GREETED.call_once(|| {
        if bootstrap.pe() == 0 {
            greet(&settings)
        }
    });
    let (mut job, services) = start_job(settings, bootstrap)?;
    let tools = Tools::attach(&mut job)?;
    let runtime = Runtime::new(job)?;
    let job = runtime.job.clone();
    ending::set_other_pes((job.n_pes > 1 || !job.bootstrap.ends_pes_gently()).then(|| ending::OtherPes {
        node_shared: job.node_shared.clone(),
        bootstrap: job.bootstrap.clone(),
        has_other_nodes: job.topology.nodes > 1,
    }));
    if let Some(earlier) = earlier_threads {
        last_thread::watch(&earlier);
        job.note_library_threads(&earlier);
    }

    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        // SAFETY: the handler is a plain function. It runs after the one that unshares static data.
        unsafe { libc::pthread_atfork(None, None, Some(runtime::disown_in_child)) };
        if job.n_pes > 1 {
            ending::flush_on_sigterm();
        }
    });
    for gate in tools.gates(&job) {
        // SAFETY: finalize closes the gate before it drops the runtime.
        unsafe { job.memory.open_fast_path(gate, job.network.is_none()) };
        job.card_words.limit_gate();
    }
    let (runtime, _placeholders) = (runtime::install(runtime), job.network.is_some().then_some(placeholders));
    let instance = instance.insert(Instance { tools, services: Some(services), _placeholders });
    // A peer may aim at this PE as soon as its own init returns.
    runtime.world.group().sync()?;
    instance.tools.start(runtime);
    Ok(())
}

fn greet(settings: &Settings) {
    settings.hints.iter().for_each(|hint| say(&format!("oxshmem: {hint}")));
    if settings.print_version || settings.print_info {
        say(&format!("{VENDOR}, OpenSHMEM 1.6"));
    }
    if settings.print_info {
        say(settings::describe().trim_end());
    }
}
