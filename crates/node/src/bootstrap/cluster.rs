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
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// After init a PE serves nobody while it fetches, and can ask its peers instead.
const FETCH_PATIENCE: Duration = Duration::from_secs(1);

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
    /// A fetch after init has failed. No further one is worth waiting for, and might get its answer.
    has_failed: bool,
}

static PROCESS: Mutex<Process> =
    Mutex::new(Process { session: None, rounds: 0, is_in_job: false, has_failed: false });

fn process() -> MutexGuard<'static, Process> {
    locked(&PROCESS)
}

/// For a process that is ending. Another thread's fetch is soon over, but an init may hold the session for long.
fn process_unless_stuck() -> Option<std::sync::MutexGuard<'static, Process>> {
    let start = Instant::now();
    while start.elapsed() < 2 * FETCH_PATIENCE {
        match PROCESS.try_lock() {
            Ok(process) => return Some(process),
            Err(_) => std::thread::sleep(Duration::from_millis(1)),
        }
    }
    PROCESS.try_lock().ok()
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
    let Some(mut process) = process_unless_stuck() else { return };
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
        let Process { session, rounds, has_failed, .. } = &mut *process();
        let session = session.as_mut().filter(|session| session.is_open() && !*has_failed)?;
        let limit = match session.is_mpis_too() {
            true if self.began_with_mpi || mpi::has_library() => return None,
            // An answer that was given up on would reach the link's next user.
            true => self.limit,
            false => Some(FETCH_PATIENCE),
        };
        session.fetch(*rounds, pe, limit).inspect_err(|_| *has_failed = true).ok()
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
    // If the session is stuck or cannot be had, the launcher learns from this process's exit.
    let Some(mut process) = process_unless_stuck() else { return };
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

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc::{Sender, channel};

    /// It tells of its calls, and takes a while over a fetch.
    struct Slow(Sender<&'static str>);

    impl Session for Slow {
        fn identity(&self) -> Identity {
            Identity { pe: 0, n_pes: 2, virtual_node: 0 }
        }

        fn publish(&mut self, _: u64, _: &[u8], _: Option<Duration>) -> Result<()> {
            Ok(())
        }

        fn fetch(&mut self, _: u64, _: usize, _: Option<Duration>) -> Result<Vec<u8>> {
            self.0.send("fetch").unwrap();
            std::thread::sleep(Duration::from_millis(50));
            Ok(vec![1])
        }

        fn is_open(&self) -> bool {
            true
        }

        fn abort(&mut self, _: i32) {}

        fn close_for_mpi(&mut self) {
            self.0.send("close").unwrap();
        }
    }

    #[test]
    fn a_first_contact_on_another_thread_does_not_cost_the_goodbye() {
        let (sender, calls) = channel();
        process().session = Some(Box::new(Slow(sender)));
        let cluster = Cluster::connect(Protocol::Pmi1, None).unwrap();
        std::thread::scope(|scope| {
            scope.spawn(|| assert_eq!(cluster.fetch(1), Some(vec![1])));
            assert_eq!(calls.recv(), Ok("fetch"));
            say_goodbye(None);
        });
        assert_eq!(calls.try_recv(), Ok("close"));
    }
}
