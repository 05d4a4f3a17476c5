//! The socket on which PEs meet at start-up and ask for the job to be ended. It never blocks.

use crate::token;
use oxshmem_base::os::descriptors::peer_is_same_user;
use oxshmem_base::oshrun_protocol::{self, Reply, Request, RequestKind};
use rustix::event::{PollFd, PollFlags};
use std::io::{self, ErrorKind, Read, Write};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::time::Instant;

/// A PE's call of `end_job`.
pub struct EndRequest {
    pub pe: usize,
    pub status: i32,
    pub message: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    /// Before init, or after finalize.
    Outside,
    Connected,
    /// The connection closed at this time, without a finalize.
    Lost(Instant),
}

pub struct Server {
    pub name: String,
    pub token: String,
    listener: UnixListener,
    _lifeline: UnixListener,
    /// Oldest first, so that a PE's farewell is read before its next greeting.
    connections: Vec<Connection>,
    job: JobState,
    /// Cleared when descriptors run out, until one is closed.
    accepting: bool,
}

struct JobState {
    presence: Vec<Presence>,
    /// What each PE has given to the exchange under way.
    parts: Vec<Option<Vec<u8>>>,
    /// The parts of the last exchange, which PEs fetch later.
    published: Vec<Vec<u8>>,
    end_requests: Vec<EndRequest>,
}

impl JobState {
    fn parts_of(&self, pes: &[usize]) -> Reply {
        Reply::Gathered(pes.iter().filter_map(|&pe| self.published.get(pe).cloned()).collect())
    }
}

struct Connection {
    stream: UnixStream,
    pe: Option<usize>,
    /// The PEs whose parts it waits for, if it waits in an exchange.
    wanted: Option<Vec<usize>>,
    received: Vec<u8>,
    /// A reply, and how much of it has gone. A PE has one question open at a time.
    unsent: Option<(Vec<u8>, usize)>,
}

impl Server {
    pub fn open(n_pes: usize) -> io::Result<Self> {
        let (name, token) = (format!("oshrun-{}", token::random()?), token::random()?);
        let listen = |name: &str| UnixListener::bind_addr(&SocketAddr::from_abstract_name(name)?);
        // First, or someone who saw the other name could take this one.
        let _lifeline = listen(&oshrun_protocol::lifeline_name(&name))?;
        let listener = listen(&name)?;
        listener.set_nonblocking(true)?;
        let job = JobState {
            presence: vec![Presence::Outside; n_pes],
            parts: vec![None; n_pes],
            published: vec![Vec::new(); n_pes],
            end_requests: vec![],
        };
        Ok(Self { name, token, listener, _lifeline, connections: Vec::new(), job, accepting: true })
    }

    /// What to wait for. [`Self::serve`] takes the readiness of each, in this order.
    pub fn interests(&self) -> impl Iterator<Item = PollFd<'_>> {
        let accept = if self.accepting { PollFlags::IN } else { PollFlags::empty() };
        let connections = self.connections.iter().map(|connection| {
            let write = if connection.unsent.is_some() { PollFlags::OUT } else { PollFlags::empty() };
            PollFd::new(&connection.stream, PollFlags::IN | write)
        });
        std::iter::once(PollFd::new(&self.listener, accept)).chain(connections)
    }

    pub fn serve(&mut self, ready: &[bool]) -> io::Result<Vec<EndRequest>> {
        let mut connection_is_ready = ready[1..].iter();
        self.connections.retain_mut(|connection| {
            let is_open =
                connection_is_ready.next() != Some(&true) || connection.serve(&self.token, &mut self.job);
            if let (false, Some(pe)) = (is_open, connection.pe) {
                self.job.presence[pe] = Presence::Lost(Instant::now());
                self.job.parts[pe] = None;
            }
            self.accepting |= !is_open;
            is_open
        });
        if self.job.parts.iter().all(Option::is_some) {
            self.job.published = self.job.parts.iter_mut().filter_map(Option::take).collect();
            for connection in &mut self.connections {
                if let Some(wanted) = connection.wanted.take() {
                    connection.send(&self.job.parts_of(&wanted));
                }
            }
        }
        if ready[0] {
            self.accept()?;
        }
        Ok(std::mem::take(&mut self.job.end_requests))
    }

    /// The PEs that others are waiting for in an exchange.
    pub fn awaited(&self) -> impl Iterator<Item = (usize, Presence)> {
        let any_waits = self.job.parts.iter().any(Option::is_some);
        self.job
            .presence
            .iter()
            .copied()
            .enumerate()
            .filter(move |&(pe, _)| any_waits && self.job.parts[pe].is_none())
    }

    /// Answers every PE that waits in an exchange.
    pub fn answer_waiting(&mut self, reply: &Reply) {
        for connection in &mut self.connections {
            if connection.wanted.take().is_some() {
                connection.send(reply);
            }
        }
    }

    fn accept(&mut self) -> io::Result<()> {
        loop {
            match self.listener.accept() {
                Ok((stream, _)) => {
                    if peer_is_same_user(&stream) {
                        stream.set_nonblocking(true)?;
                        let received = Vec::new();
                        self.connections.push(Connection {
                            stream,
                            pe: None,
                            wanted: None,
                            received,
                            unsent: None,
                        });
                    }
                }
                Err(cause) if cause.kind() == ErrorKind::WouldBlock => return Ok(()),
                // When every PE reports an error at once, the extra connections close soon.
                Err(cause)
                    if cause.raw_os_error() == Some(libc::EMFILE)
                        && self.connections.iter().any(|connection| connection.pe.is_none()) =>
                {
                    self.accepting = false;
                    return Ok(());
                }
                Err(cause) => return Err(cause),
            }
        }
    }
}

impl Connection {
    /// Returns whether the connection is still open.
    fn serve(&mut self, token: &str, job: &mut JobState) -> bool {
        self.send_more();
        let mut received = std::mem::take(&mut self.received);
        let outcome = self.stream.read_to_end(&mut received);
        let mut rest = &received[..];
        while let Some(body) = oshrun_protocol::take_frame(&mut rest) {
            if let Err(reason) = self.handle(body, token, job) {
                self.send(&Reply::Refused(reason));
                return false;
            }
        }
        self.received = rest.to_vec();
        outcome.is_err_and(|cause| cause.kind() == ErrorKind::WouldBlock)
    }

    fn handle(&mut self, body: &[u8], token: &str, job: &mut JobState) -> Result<(), String> {
        let Request { token: shown, pe, kind } = Request::decode(body)
            .ok_or("its library is of another version; use the oshrun that came with the library")?;
        if shown != token.as_bytes() || pe >= job.presence.len() || self.pe.is_some_and(|own| own != pe) {
            return Err("it is not a PE of this job; leave the OSHRUN_ variables as oshrun sets them".into());
        }
        match kind {
            RequestKind::Allgather(part) => {
                self.join_exchange(job, pe, part, (0..job.presence.len()).collect())?
            }
            RequestKind::Exchange { n_pes, .. } if n_pes as usize != job.presence.len() => {
                return Err(format!(
                    "the job is not of {n_pes} PEs; leave {} to oshrun",
                    oshrun_protocol::N_PES
                ));
            }
            RequestKind::Exchange { mine, wanted, .. } => {
                let wanted = wanted.as_chunks().0.iter().map(|&pe| u32::from_le_bytes(pe) as usize);
                self.join_exchange(job, pe, mine, wanted.collect())?;
            }
            RequestKind::Fetch { pe } => self.send(&job.parts_of(&[pe as usize])),
            RequestKind::EndJob { status, message } => {
                job.end_requests.push(EndRequest { pe, status, message: message.map(String::from) });
                self.send(&Reply::Noted);
            }
            RequestKind::Finished => {
                if self.pe.take().is_some() {
                    job.presence[pe] = Presence::Outside;
                }
            }
        }
        Ok(())
    }

    fn join_exchange(
        &mut self,
        job: &mut JobState,
        pe: usize,
        part: &[u8],
        wanted: Vec<usize>,
    ) -> Result<(), String> {
        if self.pe.is_none() && job.presence[pe] == Presence::Connected {
            return Err(format!(
                "another process is PE {pe} already; to run a program from a PE, unset {} for it",
                oshrun_protocol::SOCKET
            ));
        }
        (self.pe, self.wanted) = (Some(pe), Some(wanted));
        (job.presence[pe], job.parts[pe]) = (Presence::Connected, Some(part.to_vec()));
        Ok(())
    }

    fn send(&mut self, reply: &Reply) {
        self.unsent = Some((reply.encode(), 0));
        self.send_more();
    }

    fn send_more(&mut self) {
        let Some((frame, sent)) = self.unsent.take() else { return };
        self.unsent = match self.stream.write(&frame[sent..]) {
            Ok(more) if sent + more < frame.len() => Some((frame, sent + more)),
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => Some((frame, sent)),
            // After an error, the next read finds the connection closed.
            _ => None,
        };
    }
}
