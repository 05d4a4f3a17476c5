//! A PE started by a cluster's launcher, which speaks PMI-1, PMI-2 or PMIx.
//!
//! A launcher lets a process say goodbye once, but a program may init again, or go on to use MPI.
//! So the session belongs to the process, and is closed only when the process exits.

use super::session::{PARTING_PATIENCE, Session};
use super::{Bootstrap, Identity, Launcher, mpi, pmi1, pmi2, pmix, stdio};
use oxshmem_base::bail;
use oxshmem_base::error::{Result, failure_line};
use oxshmem_base::os::stdio::flush_and_exit;
use oxshmem_base::os::{MutexGuard, flush_c_streams, locked, spawn_without_signals, without_signals};
use std::{sync::Mutex, time::Duration};

#[derive(Clone, Copy)]
pub enum Protocol {
    Pmi1,
    Pmi2,
    Pmix,
}

struct Process {
    session: Option<Box<dyn Session>>,
    /// The exchanges so far.
    rounds: u64,
    /// Between init and finalize.
    is_in_job: bool,
}

static PROCESS: Mutex<Process> = Mutex::new(Process { session: None, rounds: 0, is_in_job: false });

fn process() -> MutexGuard<'static, Process> {
    locked(&PROCESS)
}

impl Process {
    fn session(&mut self, protocol: Protocol, limit: Option<Duration>) -> Result<&mut dyn Session> {
        let session = match self.session.take() {
            Some(session) => session,
            None => {
                let session: Box<dyn Session> = match protocol {
                    Protocol::Pmi1 => Box::new(pmi1::Pmi1Client::open(limit)?),
                    Protocol::Pmi2 => Box::new(without_signals(|| pmi2::Pmi2Client::open(limit))?),
                    Protocol::Pmix => Box::new(without_signals(pmix::PmixClient::open)?),
                };
                stdio::buffer_stdout_by_line();
                session
            }
        };
        Ok(self.session.insert(session).as_mut())
    }
}

/// Tells a cluster's launcher, if there is one, that this process is about to exit: with a `status` of its
/// own, or with `None` because all the launcher's processes are leaving an ended job.
pub fn say_goodbye(status: Option<i32>) {
    let Ok(mut process) = PROCESS.try_lock() else { return };
    let was_in_job = std::mem::take(&mut process.is_in_job);
    match (status, super::launcher(), process.session.as_mut()) {
        // A launcher takes an exit without `MPI_Finalize` for a failure, whatever its status.
        (None, Launcher::Cluster(protocol), _) if mpi::state() == mpi::State::Initialized => {
            let _ = process.session(protocol, Some(PARTING_PATIENCE)).map(Session::close_for_mpi);
        }
        // Init has not finished, so the other PEs can be reached in no other way.
        (Some(status @ 1..), _, Some(session)) if was_in_job => {
            flush_c_streams();
            abort(session.as_mut(), status);
        }
        (.., Some(session)) => session.close(),
        (.., None) => {}
    }
}

pub struct Cluster {
    protocol: Protocol,
    identity: Identity,
    limit: Option<Duration>,
    began_with_mpi: bool,
}

impl Cluster {
    pub fn connect(protocol: Protocol, limit: Option<Duration>) -> Result<Self> {
        let mut process = process();
        let identity = process.session(protocol, limit)?.identity();
        process.is_in_job = true;
        drop(process);
        let cluster = Self { protocol, identity, limit, began_with_mpi: mpi::is_loaded() };
        // Open MPI 4's `mpirun` hangs if the job is aborted while another PE is still connecting to it.
        cluster.refuse_lone_mpi().inspect_err(|_| drop(cluster.exchange(&[], &[]))).map(|()| cluster)
    }

    /// Under another MPI's launcher, every process is rank 0 of 1, and the results are wrong in silence.
    fn refuse_lone_mpi(&self) -> Result<()> {
        if self.identity.n_pes > 1 && mpi::world_size() == Some(1) {
            bail!(
                "the job has {} PEs, but MPI has 1 rank, because this launcher does not suit the program's \
                 MPI; use that MPI's own mpirun, or oshrun",
                self.identity.n_pes
            );
        }
        Ok(())
    }
}

impl Bootstrap for Cluster {
    fn name(&self) -> &'static str {
        match self.protocol {
            Protocol::Pmi1 => "PMI-1",
            Protocol::Pmi2 => "PMI-2",
            Protocol::Pmix => "PMIx",
        }
    }

    fn identity(&self) -> Identity {
        self.identity
    }

    /// Each part costs a request, and each round a fence.
    fn fan_in(&self) -> usize {
        8
    }

    fn exchange(&self, mine: &[u8], wanted: &[usize]) -> Result<Vec<Vec<u8>>> {
        let mut process = process();
        process.rounds += 1;
        let (round, session) = (process.rounds, process.session(self.protocol, self.limit)?);
        session.publish(round, mine, self.limit)?;
        let part =
            |&pe| if pe == self.pe() { Ok(mine.to_vec()) } else { session.fetch(round, pe, self.limit) };
        wanted.iter().map(part).collect()
    }

    fn fetch(&self, pe: usize) -> Option<Vec<u8>> {
        let mut process = process();
        let round = process.rounds;
        let session = process.session.as_mut()?;
        let may_have_mpi = self.began_with_mpi || mpi::has_library();
        session.serves_after_init(may_have_mpi).then(|| session.fetch(round, pe, self.limit).ok())?
    }

    fn started(&self) -> Result<()> {
        process().session(self.protocol, self.limit)?.make_way_for_mpi()
    }

    fn finished(&self) {
        // MPI may have started after init.
        if let Err(cause) = self.refuse_lone_mpi() {
            super::end_job_unconnected(1, Some(&failure_line(self.pe(), "shmem_finalize", &cause)));
            flush_and_exit(1);
        }
        process().is_in_job = false;
    }

    fn ends_pes_gently(&self) -> bool {
        false
    }

    fn end_job(&self, status: i32, message: Option<&str>) {
        end_job(self.protocol, status, message);
    }
}

pub fn end_job(protocol: Protocol, status: i32, message: Option<&str>) {
    // The launcher may kill this process as soon as it hears.
    flush_c_streams();
    stdio::report(message);
    stdio::await_reader();
    // If the session is busy or cannot be had, the launcher learns from this process's exit.
    let Ok(mut process) = PROCESS.try_lock() else { return };
    process.is_in_job = false;
    if let Ok(session) = process.session(protocol, Some(PARTING_PATIENCE)) {
        abort(session, status);
    }
}

/// A launcher that has lost a node may never answer, and PMIx waits for the answer without a limit.
fn abort(session: &mut dyn Session, status: i32) {
    // Without the thread, only the limit is lost.
    let _ = spawn_without_signals("oxshmem-abort", move || {
        std::thread::sleep(PARTING_PATIENCE);
        // SAFETY: `_exit` has no precondition.
        unsafe { libc::_exit(status) }
    });
    session.abort(status);
}
