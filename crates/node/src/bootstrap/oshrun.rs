//! A PE started by `oshrun`.

use super::environment::{self, Identity};
use super::{Bootstrap, lifeline, mpi, socket, stdio};
use oxshmem_base::error::{Doing, Result, failure_line};
use oxshmem_base::os::stdio::{StandardPlaceholders, flush_and_exit};
use oxshmem_base::oshrun_protocol::{self, Reply, Request, RequestKind};
use oxshmem_base::{bail, error, os::locked};
use std::io::{self, Read};
use std::os::unix::net::{SocketAddr, UnixStream};
use std::{os::fd::AsFd, os::linux::net::SocketAddrExt};
use std::{sync::Mutex, sync::Once, time::Duration};

/// How long a failing PE waits for `oshrun` to take its message, before it prints it itself.
const END_JOB_PATIENCE: Duration = Duration::from_secs(5);

/// A connection to `oshrun`.
pub struct Oshrun {
    stream: UnixStream,
    token: String,
    identity: Identity,
    /// Held from a question to its answer.
    asking: Mutex<()>,
}

impl Oshrun {
    pub fn connect() -> Result<Self> {
        static PREPARE_PROCESS: Once = Once::new();
        let link = Self::open()?;
        let lifeline = oshrun_protocol::lifeline_name(&environment::text(oshrun_protocol::SOCKET)?);
        PREPARE_PROCESS.call_once(|| {
            lifeline::hold(&lifeline);
            stdio::buffer_stdout_by_line();
        });
        Ok(link)
    }

    fn open() -> Result<Self> {
        let identity = Identity::from_variables(oshrun_protocol::PE, oshrun_protocol::N_PES)?;
        let token = environment::text(oshrun_protocol::TOKEN)?;
        let name = environment::text(oshrun_protocol::SOCKET)?;
        let address = SocketAddr::from_abstract_name(name).doing("name oshrun's socket")?;
        let stream = UnixStream::connect_addr(&address).map_err(|cause| {
            error!(
                "cannot reach oshrun: {cause}; a PE must share oshrun's network namespace, and a \
                 program that is to run alone must have {} unset",
                oshrun_protocol::SOCKET
            )
        })?;
        Ok(Self { stream, token, identity, asking: Mutex::new(()) })
    }

    fn send(&self, kind: RequestKind<'_>) -> io::Result<()> {
        let request = Request { token: self.token.as_bytes(), pe: self.identity.pe, kind };
        socket::send_all(self.stream.as_fd(), &request.encode())
    }

    fn ask(&self, kind: RequestKind<'_>) -> io::Result<Reply> {
        let _asking = locked(&self.asking);
        self.send(kind)?;
        let mut len = [0; 4];
        (&self.stream).read_exact(&mut len)?;
        let mut body = vec![0; u32::from_le_bytes(len) as usize];
        (&self.stream).read_exact(&mut body)?;
        Reply::decode(&body).ok_or_else(|| io::ErrorKind::InvalidData.into())
    }
}

/// Without its launcher, MPI makes every process rank 0 of 1, and the results are wrong in silence.
///
/// This goes by the environment, since `oshrun` may not be the bootstrap: the caller can give its own,
/// and an Open MPI that starts alone sets the variables of a PMIx launcher.
pub fn refuse_unseen_mpi() -> Result<()> {
    let excuses = [oshrun_protocol::SEPARATE_MPI, "OMPI_COMM_WORLD_RANK", "PMI_RANK"];
    if matches!(environment::number(oshrun_protocol::N_PES), Ok(2..))
        && !excuses.into_iter().any(environment::is_set)
        && mpi::state() != mpi::State::Unused
        && mpi::world_size().is_none_or(|size| size == 1)
    {
        bail!(
            "oshrun did not see that this program calls MPI, so each PE is an MPI job of its own; name \
             that MPI's mpirun with --launcher, or accept this with --launcher none"
        );
    }
    Ok(())
}

impl Bootstrap for Oshrun {
    fn name(&self) -> &'static str {
        "oshrun"
    }

    fn identity(&self) -> Identity {
        self.identity
    }

    /// One request brings them all.
    fn fan_in(&self) -> usize {
        16
    }

    fn exchange(&self, mine: &[u8], wanted: &[usize]) -> Result<Vec<Vec<u8>>> {
        let list: Vec<u8> = wanted.iter().flat_map(|&pe| (pe as u32).to_le_bytes()).collect();
        match self.ask(RequestKind::Exchange { n_pes: self.n_pes() as u32, mine, wanted: &list }) {
            Ok(Reply::Gathered(parts)) if parts.len() == wanted.len() => Ok(parts),
            Ok(Reply::Leave(status)) => flush_and_exit(status),
            Ok(Reply::Refused(reason)) => bail!("oshrun refused this process: {reason}"),
            Ok(_) => bail!("oshrun's answer fits no question; use the oshrun that came with the library"),
            Err(cause) => {
                bail!("lost the connection to oshrun ({cause}); it has died, or runs as another user")
            }
        }
    }

    fn fetch(&self, pe: usize) -> Option<Vec<u8>> {
        match self.ask(RequestKind::Fetch { pe: pe as u32 }) {
            Ok(Reply::Gathered(mut parts)) => parts.pop(),
            _ => None,
        }
    }

    fn finished(&self) {
        if let Err(cause) = refuse_unseen_mpi() {
            end_job(1, Some(&failure_line(self.pe(), "shmem_finalize", &cause)));
        }
        // A dead oshrun has no use for the news.
        let _ = self.send(RequestKind::Finished);
    }

    fn end_job(&self, status: i32, message: Option<&str>) {
        // It takes a connection of its own, since another thread may be using ours.
        end_job(status, message);
    }
}

pub fn end_job(status: i32, message: Option<&str>) {
    let _placeholders = StandardPlaceholders::reserve();
    let reply = Oshrun::open().ok().and_then(|link| {
        link.stream.set_read_timeout(Some(END_JOB_PATIENCE)).ok()?;
        link.ask(RequestKind::EndJob { status, message }).ok()
    });
    if reply != Some(Reply::Noted) {
        stdio::report(message);
    }
}
