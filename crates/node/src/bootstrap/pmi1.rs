//! PMI-1, as Hydra and `srun --mpi=pmi2` serve it: lines of `key=value` words on an inherited socket.
//!
//! MPI may use the same socket. That works because each side reads its answer before it returns.

use super::environment::{self, Identity};
use super::session::{PARTING_PATIENCE, Session, refuse_after_mpi, timed_out};
use super::{mpi, pmi_text, pmi1_relay, socket};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{bail, error};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsFd, BorrowedFd, RawFd};
use std::os::unix::fs::FileTypeExt;
use std::time::{Duration, Instant};

/// Both servers read a request into 1,024 bytes. This leaves room for the words around a value.
const LONGEST_VALUE: usize = 640;

pub struct Pmi1Client {
    /// Our own descriptor, since `MPI_Finalize` closes the inherited one.
    socket: File,
    inherited: RawFd,
    identity: Identity,
    store: String,
    longest_value: usize,
    /// Slurm answers one greeting only, and we have used it.
    needs_relay: bool,
    is_closed: bool,
}

impl Pmi1Client {
    pub fn open(limit: Option<Duration>) -> Result<Self> {
        refuse_after_mpi()?;
        if !environment::is_set("PMI_FD") {
            bail!("the launcher offers PMI on a port, which is not supported; start it without -pmi-port");
        }
        let inherited = RawFd::try_from(environment::number("PMI_FD")?).unwrap_or(RawFd::MAX);
        // SAFETY: the descriptor is only duplicated, which fails cleanly if it is not open.
        let socket = unsafe { BorrowedFd::borrow_raw(inherited) }.try_clone_to_owned().map(File::from);
        let is_socket = |file: &File| file.metadata().is_ok_and(|file| file.file_type().is_socket());
        let Some(socket) = socket.ok().filter(is_socket) else {
            bail!(
                "PMI_FD={inherited} is not the launcher's socket; a wrapper must leave that descriptor open"
            );
        };
        let greets = mpi::state() == mpi::State::Unused;
        let mut client = Self {
            socket,
            inherited,
            identity: Identity::from_variables("PMI_RANK", "PMI_SIZE")?,
            store: String::new(),
            longest_value: LONGEST_VALUE,
            needs_relay: greets && environment::is_set("PMI_JOBID"),
            is_closed: false,
        };
        if greets {
            client.ask("cmd=init pmi_version=1 pmi_subversion=1", limit)?;
        }
        if let Ok(with_nul @ 32..) =
            field(&client.ask("cmd=get_maxes", limit)?, "vallen_max")?.parse::<usize>()
        {
            client.longest_value = LONGEST_VALUE.min(with_nul - 1);
        }
        client.store = field(&client.ask("cmd=get_my_kvsname", limit)?, "kvsname")?.into();
        Ok(client)
    }

    fn ask(&self, request: &str, limit: Option<Duration>) -> Result<String> {
        let deadline = limit.and_then(|limit| Instant::now().checked_add(limit));
        let reply = match self.send(request).and_then(|()| self.receive(deadline)) {
            Ok(reply) => reply,
            Err(cause) if cause.kind() == ErrorKind::TimedOut => {
                return Err(timed_out(limit.unwrap_or_default()));
            }
            Err(cause) => {
                bail!("lost the connection to the launcher ({cause}); it has died or is ending the job")
            }
        };
        if field(&reply, "rc").is_ok_and(|code| code != "0") {
            bail!("the launcher answered {reply:?} to {request:.80}; every PE must call init");
        }
        Ok(reply)
    }

    fn send(&self, request: &str) -> io::Result<()> {
        socket::send_all(self.socket.as_fd(), format!("{request}\n").as_bytes())
    }

    fn receive(&self, deadline: Option<Instant>) -> io::Result<String> {
        let (mut line, mut buffer) = (Vec::new(), [0; 1024]);
        while !line.ends_with(b"\n") {
            socket::await_input(&[self.socket.as_fd()], deadline)?;
            match (&self.socket).read(&mut buffer)? {
                0 => return Err(ErrorKind::UnexpectedEof.into()),
                len => line.extend(&buffer[..len]),
            }
        }
        Ok(String::from_utf8_lossy(&line).trim_end().into())
    }
}

impl Session for Pmi1Client {
    fn identity(&self) -> Identity {
        self.identity
    }

    fn publish(&mut self, round: u64, mine: &[u8], limit: Option<Duration>) -> Result<()> {
        refuse_after_mpi()?;
        for (key, value) in pmi_text::pieces(round, self.identity.pe, mine, self.longest_value) {
            self.ask(&format!("cmd=put kvsname={} key={key} value={value}", self.store), limit)?;
        }
        self.ask("cmd=barrier_in", limit).map(drop)
    }

    fn fetch(&mut self, round: u64, pe: usize, limit: Option<Duration>) -> Result<Vec<u8>> {
        pmi_text::assemble(round, pe, |key| {
            let reply = self.ask(&format!("cmd=get kvsname={} key={key}", self.store), limit)?;
            field(&reply, "value").map(String::from)
        })
    }

    fn is_open(&self) -> bool {
        !self.is_closed
    }

    fn make_way_for_mpi(&mut self) -> Result<()> {
        if std::mem::take(&mut self.needs_relay) {
            pmi1_relay::insert(&mut self.socket, self.inherited)
                .doing("share the launcher's socket with MPI")?;
        }
        Ok(())
    }

    fn abort(&mut self, status: i32) {
        if self.send(&format!("cmd=abort exitcode={status}")).is_ok() {
            // No answer comes. Exiting before the launcher has acted would give it another status.
            let _ = self.receive(Some(Instant::now() + Duration::from_secs(1)));
        }
    }

    fn close_for_mpi(&mut self) {
        if !std::mem::replace(&mut self.is_closed, true) {
            // A dead launcher needs none.
            let _ = self.ask("cmd=finalize", Some(PARTING_PATIENCE));
        }
    }
}

fn field<'a>(reply: &'a str, name: &str) -> Result<&'a str> {
    let value = reply.split(' ').find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
    value.ok_or_else(|| error!("the launcher's answer {reply:?} has no {name}; it does not speak PMI-1"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::test_runner::RngSeed;
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixDatagram;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_replies_give_data_or_an_error(
            theirs in vec(any::<u8>(), 1..60),
            damage in vec((any::<Index>(), any::<Index>(), 0..9usize, r"(?s)( rc=-1| value=|[=. \n0f]|.){0,3}"), 0..3),
        ) {
            let mut replies = vec![b"cmd=put_result rc=0\n".to_vec(), b"cmd=barrier_out\n".to_vec()];
            for (_, piece) in pmi_text::pieces(1, 1, &theirs, 31) {
                replies.push(format!("cmd=get_result rc=0 msg=success value={piece}\n").into());
            }
            for (which, at, cut, text) in &damage {
                let reply = which.get_mut(&mut replies);
                let at = at.index(reply.len() + 1);
                reply.splice(at..reply.len().min(at + cut), text.bytes());
            }
            // Each read gets one datagram, and an empty one reads as the end.
            let (ours, launcher) = UnixDatagram::pair().unwrap();
            replies.iter().chain([&Vec::new()]).for_each(|reply| _ = launcher.send(reply).unwrap());
            let mut client = Pmi1Client {
                socket: OwnedFd::from(ours).into(),
                inherited: -1,
                identity: Identity::new(0, 2).unwrap(),
                store: "store".into(),
                longest_value: LONGEST_VALUE,
                needs_relay: false,
                is_closed: false,
            };
            match client.publish(1, b"mine", None).and_then(|()| client.fetch(1, 1, None)) {
                Ok(found) => prop_assert!(found == theirs || !damage.is_empty()),
                Err(error) => prop_assert!(!damage.is_empty() && error.to_string().contains("launcher")),
            }
        }
    }
}
