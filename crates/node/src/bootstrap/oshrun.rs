//! A PE started by `oshrun`.

use super::environment::{self, Place};
use super::{Bootstrap, lifeline, mpi, socket, stdio};
use oxshmem_base::error::{Doing, Result, failure_line};
use oxshmem_base::os::stdio::{StandardPlaceholders, flush_and_exit};
use oxshmem_base::wire::{self, Operation, Reply, Request};
use oxshmem_base::{bail, error};
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixStream};
use std::sync::Once;
use std::time::Duration;

/// How long a failing PE waits for `oshrun` to take its message, before it prints it itself.
const END_JOB_PATIENCE: Duration = Duration::from_secs(5);

pub struct Oshrun {
    link: Link,
}

impl Oshrun {
    pub fn connect() -> Result<Self> {
        static PREPARE_PROCESS: Once = Once::new();
        let link = Link::open()?;
        let lifeline = wire::lifeline_name(&environment::text(wire::SOCKET)?);
        PREPARE_PROCESS.call_once(|| {
            lifeline::hold(&lifeline);
            stdio::buffer_stdout_by_line();
        });
        Ok(Self { link })
    }
}

/// Without its launcher, MPI makes every process rank 0 of 1, and the results are wrong in silence.
///
/// This goes by the environment, since `oshrun` may not be the bootstrap: the caller can give its own,
/// and an Open MPI that starts alone sets the variables of a PMIx launcher.
pub fn refuse_unseen_mpi() -> Result<()> {
    let excuses = [wire::SEPARATE_MPI, "OMPI_COMM_WORLD_RANK", "PMI_RANK"];
    if matches!(environment::number(wire::N_PES), Ok(2..))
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

    fn pe(&self) -> usize {
        self.link.place.pe
    }

    fn n_pes(&self) -> usize {
        self.link.place.n_pes
    }

    fn virtual_node(&self) -> u32 {
        self.link.place.virtual_node
    }

    fn allgather(&self, mine: &[u8]) -> Result<Vec<Vec<u8>>> {
        match self.link.ask(Operation::Allgather(mine)) {
            Ok(Reply::Gathered(parts)) if parts.len() == self.n_pes() => Ok(parts),
            Ok(Reply::Leave(status)) => flush_and_exit(status),
            Ok(Reply::Refused(reason)) => bail!("oshrun refused this process: {reason}"),
            Ok(_) => bail!("oshrun's job is not of {} PEs; leave {} to oshrun", self.n_pes(), wire::N_PES),
            Err(cause) => {
                bail!("lost the connection to oshrun ({cause}); it has died, or runs as another user")
            }
        }
    }

    fn finished(&self) {
        if let Err(cause) = refuse_unseen_mpi() {
            end_job(1, Some(&failure_line(self.pe(), "shmem_finalize", &cause)));
        }
        // A dead oshrun has no use for the news.
        let _ = self.link.send(Operation::Finished);
    }

    fn end_job(&self, status: i32, message: Option<&str>) {
        // It takes a connection of its own, since another thread may be using ours.
        end_job(status, message);
    }
}

pub fn end_job(status: i32, message: Option<&str>) {
    let _placeholders = StandardPlaceholders::reserve();
    let reply = Link::open().ok().and_then(|link| {
        link.stream.set_read_timeout(Some(END_JOB_PATIENCE)).ok()?;
        link.ask(Operation::EndJob { status, message }).ok()
    });
    if reply != Some(Reply::Noted) {
        stdio::report(message);
    }
}

struct Link {
    stream: UnixStream,
    token: String,
    place: Place,
}

impl Link {
    fn open() -> Result<Self> {
        let place = Place::from_variables(wire::PE, wire::N_PES)?;
        let token = environment::text(wire::TOKEN)?;
        let name = environment::text(wire::SOCKET)?;
        let address = SocketAddr::from_abstract_name(name).doing("name oshrun's socket")?;
        let stream = UnixStream::connect_addr(&address).map_err(|cause| {
            error!(
                "cannot reach oshrun: {cause}; a PE must share oshrun's network namespace, and a \
                 program that is to run alone must have {} unset",
                wire::SOCKET
            )
        })?;
        Ok(Self { stream, token, place })
    }

    fn send(&self, operation: Operation<'_>) -> io::Result<()> {
        let request = Request { token: self.token.as_bytes(), pe: self.place.pe, operation };
        socket::send_all(self.stream.as_fd(), &request.encode())
    }

    fn ask(&self, operation: Operation<'_>) -> io::Result<Reply> {
        self.send(operation)?;
        let mut len = [0; 4];
        (&self.stream).read_exact(&mut len)?;
        let mut body = vec![0; u32::from_le_bytes(len) as usize];
        (&self.stream).read_exact(&mut body)?;
        Reply::decode(&body).ok_or_else(|| io::ErrorKind::InvalidData.into())
    }
}
