//! Relays the PEs' output in whole lines.
//!
//! It has its own thread, so that a reader who stalls holds up the PEs but not their supervision.

use crate::ready;
use rustix::event::{PollFd, PollFlags};
use rustix::io::Errno;
use std::io::{self, IsTerminal, PipeReader, PipeWriter};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::{Duration, Instant};
use std::{process::Child, thread::JoinHandle};

/// A longer line is passed on in pieces, which bounds the memory.
const LONGEST_LINE: usize = 1 << 20;
/// On a terminal, an unfinished line that has waited this long is shown: it may be a prompt.
const PROMPT_DELAY: Duration = Duration::from_millis(250);

pub struct Relay {
    thread: JoinHandle<io::Result<()>>,
    /// Closed to say that no more output will come.
    running: Option<PipeWriter>,
    done: PipeReader,
}

impl Relay {
    /// Takes the standard output and error of `pes`.
    pub fn start(pes: &mut [Child], tagged: bool) -> io::Result<Self> {
        let mut sources = Vec::new();
        for (pe, child) in pes.iter_mut().enumerate() {
            let pipes = [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
            for (sink, pipe) in pipes.into_iter().flatten().enumerate() {
                rustix::io::ioctl_fionbio(&pipe, true)?;
                sources.push(Source { pe, sink, pipe, held: Vec::new(), heard: Instant::now() });
            }
        }
        let (stop, running) = io::pipe()?;
        let (done, working) = io::pipe()?;
        let is_alone = pes.len() == 1;
        let thread = std::thread::Builder::new().spawn(move || {
            let _closed_on_return = working;
            let (stdout, stderr) = (io::stdout(), io::stderr());
            let mut sinks = [stdout.as_fd(), stderr.as_fd()].map(|fd| Sink::new(fd, tagged, is_alone));
            relay(sources, &mut sinks, &stop)?;
            let [stdout, stderr] = &mut sinks;
            // An unfinished line must not run into oshrun's own message.
            if let Some(pe) = stderr.unfinished {
                stderr.write(pe, b"\n");
            }
            // A reader that has left, such as `head`, is not a fault of the job.
            stdout.failure.filter(|&cause| cause != Errno::PIPE).map_or(Ok(()), |cause| Err(cause.into()))
        })?;
        Ok(Self { thread, running: Some(running), done })
    }

    /// Has what is left passed on. The descriptor becomes ready when that is done.
    pub fn drain(&mut self) -> BorrowedFd<'_> {
        self.running = None;
        self.done.as_fd()
    }

    pub fn join(self) -> io::Result<()> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// One stream of one PE.
struct Source {
    pe: usize,
    sink: usize,
    pipe: OwnedFd,
    /// The start of a line.
    held: Vec<u8>,
    heard: Instant,
}

/// One of `oshrun`'s own streams.
struct Sink<'a> {
    fd: BorrowedFd<'a>,
    tagged: bool,
    /// How long an unfinished line is held, if not until its end.
    patience: Option<Duration>,
    /// The PE whose line has been written in part.
    unfinished: Option<usize>,
    failure: Option<Errno>,
}

fn relay(mut sources: Vec<Source>, sinks: &mut [Sink<'_>; 2], stop: &PipeReader) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    while !sources.is_empty() {
        let due = sources.iter().filter_map(|source| source.due(&sinks[source.sink])).min();
        let pipes = sources.iter().map(|source| ready::readable(&source.pipe));
        let mut ready = ready::wait(pipes.chain([ready::readable(stop)]), due)?;
        let is_stopping = ready.pop() == Some(true);
        let mut ready = ready.into_iter();
        sources.retain_mut(|source| {
            let sink = &mut sinks[source.sink];
            let is_open =
                if ready.next() == Some(true) { source.read(&mut buffer, sink) } else { !is_stopping };
            if !is_open || source.due(sink).is_some_and(|due| due <= Instant::now()) {
                sink.write(source.pe, &std::mem::take(&mut source.held));
            }
            // Closing the pipe passes a failure on to the PE, as SIGPIPE.
            is_open && sink.failure.is_none()
        });
    }
    Ok(())
}

impl Source {
    /// Returns whether the pipe is still open.
    fn read(&mut self, buffer: &mut [u8], sink: &mut Sink<'_>) -> bool {
        let fresh = match rustix::io::read(&self.pipe, &mut *buffer) {
            Err(Errno::AGAIN | Errno::INTR) => return true,
            Ok(0) | Err(_) => return false,
            Ok(len) => &buffer[..len],
        };
        self.heard = Instant::now();
        let whole = fresh.iter().rposition(|&byte| byte == b'\n').map(|at| self.held.len() + at + 1);
        self.held.extend(fresh);
        if let Some(len) = whole.or((self.held.len() > LONGEST_LINE).then_some(self.held.len())) {
            sink.write(self.pe, &self.held[..len]);
            self.held.drain(..len);
        }
        true
    }

    /// When the unfinished line is to be shown.
    fn due(&self, sink: &Sink<'_>) -> Option<Instant> {
        sink.patience.filter(|_| !self.held.is_empty()).map(|patience| self.heard + patience)
    }
}

impl<'a> Sink<'a> {
    fn new(fd: BorrowedFd<'a>, tagged: bool, is_alone: bool) -> Self {
        let patience = if is_alone { Some(Duration::ZERO) } else { fd.is_terminal().then_some(PROMPT_DELAY) };
        Self { fd, tagged, patience, unfinished: None, failure: None }
    }

    fn write(&mut self, pe: usize, bytes: &[u8]) {
        let mut text = Vec::with_capacity(bytes.len());
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.unfinished.is_some_and(|other| other != pe) {
                text.push(b'\n');
            }
            if self.tagged && self.unfinished != Some(pe) {
                text.extend(format!("[{pe}] ").bytes());
            }
            text.extend(line);
            self.unfinished = (!line.ends_with(b"\n")).then_some(pe);
        }
        let mut rest = &text[..];
        while !rest.is_empty() && self.failure.is_none() {
            match rustix::io::write(self.fd, rest) {
                Ok(len) => rest = &rest[len..],
                // Whoever shares the descriptor may have made it non-blocking.
                Err(Errno::AGAIN | Errno::INTR) => {
                    _ = ready::wait([PollFd::new(&self.fd, PollFlags::OUT)], None)
                }
                Err(cause) => self.failure = Some(cause),
            }
        }
    }
}
