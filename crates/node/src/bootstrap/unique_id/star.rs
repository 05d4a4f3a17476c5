//! Allgathers over TCP, through the PE that made the unique id.
//!
//! A spoke opens with the secret, its number and the PE count. The hub answers with a byte once all have come.

use super::{Secret, interface};
use oxshmem_base::os::{capacity, descriptors::poll_until, uninterrupted};
use oxshmem_base::{bail, error, error::Error, error::Result};
use rustix::event::{PollFd, PollFlags};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

const HELLO: usize = size_of::<Secret>() + 8;
/// Connections beyond the PE count that may be open and silent. A further one closes the oldest.
const MOST_STRANGERS: usize = 16;
const LIMIT: &str = "SHMEM_LAUNCHER_TIMEOUT";

enum Role {
    Listening(TcpListener),
    Hub(BTreeMap<usize, TcpStream>),
    Unconnected,
    Spoke(TcpStream),
}

pub struct Star {
    address: SocketAddr,
    secret: Secret,
    pe: usize,
    n_pes: usize,
    patience: Option<Duration>,
    role: Role,
}

impl Star {
    /// The hub is the one that has the `listener`. Nothing is sent before the first allgather.
    pub fn new(
        address: SocketAddr,
        secret: Secret,
        listener: Option<TcpListener>,
        pe: usize,
        n_pes: usize,
        patience: Option<Duration>,
    ) -> Self {
        Self {
            address,
            secret,
            pe,
            n_pes,
            patience,
            role: listener.map_or(Role::Unconnected, Role::Listening),
        }
    }

    pub fn allgather(&mut self, mine: &[u8], all: &mut [u8]) -> Result<()> {
        match &self.role {
            Role::Listening(listener) => self.role = Role::Hub(self.admit(listener)?),
            Role::Unconnected => self.role = Role::Spoke(self.join()?),
            Role::Spoke(hub) => {
                let mut hub = hub;
                let trade = hub.write_all(mine).and_then(|()| hub.read_exact(all));
                return trade.map_err(|cause| self.lost("the PE that made the unique id", &cause));
            }
            Role::Hub(spokes) => {
                let part = |pe: usize| pe * mine.len()..(pe + 1) * mine.len();
                let lost = |pe: &usize, cause| self.lost(&format!("PE {pe}"), &cause);
                all[part(self.pe)].copy_from_slice(mine);
                for (pe, mut spoke) in spokes {
                    spoke.read_exact(&mut all[part(*pe)]).map_err(|cause| lost(pe, cause))?;
                }
                let mut spokes = spokes.iter();
                return spokes
                    .try_for_each(|(pe, mut spoke)| spoke.write_all(all).map_err(|cause| lost(pe, cause)));
            }
        }
        self.allgather(mine, all)
    }

    fn lost(&self, who: &str, cause: &io::Error) -> Error {
        match cause.kind() {
            ErrorKind::WouldBlock | ErrorKind::TimedOut => {
                error!(
                    "{who} has been silent in init for {} s; see what holds it, or raise {LIMIT}",
                    self.seconds()
                )
            }
            _ => error!("{who} has left in the middle of init; see its own message"),
        }
    }

    fn seconds(&self) -> f64 {
        self.patience.unwrap_or_default().as_secs_f64()
    }

    fn prepare(&self, socket: &TcpStream) -> io::Result<()> {
        socket.set_nonblocking(false)?;
        socket.set_nodelay(true)?;
        socket.set_read_timeout(self.patience)?;
        socket.set_write_timeout(self.patience)
    }

    fn join(&self) -> Result<TcpStream> {
        let address = self.address;
        let connect = || TcpStream::connect_timeout(&address, self.patience.unwrap_or(Duration::MAX));
        let mut hub = connect().map_err(|cause| {
            error!(
                "cannot reach the unique id's maker at {address}: {cause}; it must be a PE of the job, an id serves \
                 one init, and {} chooses its interface",
                interface::VARIABLE
            )
        })?;
        let numbers = [self.pe, self.n_pes].map(|number| (number as u32).to_be_bytes());
        let hello = [&self.secret, numbers.as_flattened()].concat();
        let greeting =
            self.prepare(&hub).and_then(|()| hub.write_all(&hello)).and_then(|()| hub.read_exact(&mut [0]));
        match greeting.map_err(|cause| cause.kind()) {
            Ok(()) => Ok(hub),
            Err(ErrorKind::WouldBlock | ErrorKind::TimedOut) => bail!(
                "the unique id's maker at {address} has not gathered all {} PEs in {} s; it must be one of them, and \
                 all must call init, or raise {LIMIT}",
                self.n_pes,
                self.seconds()
            ),
            Err(_) => bail!(
                "the unique id's maker at {address} has turned this PE away; see its own message, or if it has none, \
                 send all of the id's bytes to every PE"
            ),
        }
    }

    /// Waits for every other PE. A connection that lacks the secret is dropped, and delays no one.
    fn admit(&self, listener: &TcpListener) -> Result<BTreeMap<usize, TcpStream>> {
        if capacity::spare_descriptors() < self.n_pes {
            bail!(
                Limit,
                "a unique id's maker needs a descriptor for each of {} PEs; raise ulimit -n",
                self.n_pes
            );
        }
        let failed = |cause: io::Error| error!("cannot accept the other PEs at {}: {cause}", self.address);
        let deadline = self.patience.and_then(|patience| Instant::now().checked_add(patience));
        let (mut spokes, mut unknown) = (BTreeMap::new(), Vec::<(TcpStream, Vec<u8>)>::new());
        listener.set_nonblocking(true).map_err(failed)?;
        while spokes.len() + 1 < self.n_pes {
            let mut interests = vec![PollFd::new(listener, PollFlags::IN)];
            interests.extend(unknown.iter().map(|(socket, _)| PollFd::new(socket, PollFlags::IN)));
            uninterrupted(|| poll_until(&mut interests, deadline)).map_err(failed)?;
            match listener.accept() {
                Ok((socket, _)) => {
                    socket.set_nonblocking(true).map_err(failed)?;
                    unknown.push((socket, Vec::new()));
                }
                Err(cause)
                    if matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::ConnectionAborted) => {}
                Err(cause) => return Err(failed(cause)),
            }
            let excess = unknown.len().saturating_sub(self.n_pes + MOST_STRANGERS);
            for (socket, mut hello) in std::mem::take(&mut unknown).into_iter().skip(excess) {
                let reading = (&socket).take((HELLO - hello.len()) as u64).read_to_end(&mut hello);
                if reading.is_err_and(|cause| cause.kind() == ErrorKind::WouldBlock) {
                    unknown.push((socket, hello));
                } else if let Some(pe) = self.identify(&hello)? {
                    self.prepare(&socket).map_err(failed)?;
                    if pe == self.pe || spokes.insert(pe, socket).is_some() {
                        bail!(Misuse, "two processes claim to be PE {pe}; give each its own rank");
                    }
                }
            }
            if spokes.len() + 1 < self.n_pes && deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                let absent = (0..self.n_pes).find(|pe| *pe != self.pe && !spokes.contains_key(pe));
                bail!(
                    "only {} of {} PEs have come with the unique id in {} s, and PE {} has not; see what holds it, \
                     or raise {LIMIT}",
                    spokes.len() + 1,
                    self.n_pes,
                    self.seconds(),
                    absent.expect("some are missing")
                );
            }
        }
        // A process that was forked may hold the socket too, so closing it here would leave the port open.
        let _ = rustix::net::shutdown(listener, rustix::net::Shutdown::Both);
        for (pe, mut spoke) in &spokes {
            spoke.write_all(&[0]).map_err(|cause| self.lost(&format!("PE {pe}"), &cause))?;
        }
        Ok(spokes)
    }

    /// The sender's number, or `None` for a stranger.
    fn identify(&self, hello: &[u8]) -> Result<Option<usize>> {
        // The time taken does not tell how much of a guess was right.
        let difference = hello.iter().zip(self.secret).fold(0, |sum, (given, known)| sum | (given ^ known));
        if hello.len() != HELLO || difference != 0 {
            return Ok(None);
        }
        let number = |at: usize| u32::from_be_bytes(std::array::from_fn(|byte| hello[at + byte])) as usize;
        let (pe, n_pes) = (number(HELLO - 8), number(HELLO - 4));
        if n_pes != self.n_pes || pe >= n_pes {
            bail!(
                Misuse,
                "PE {pe} says that the job has {n_pes} PEs, and this one says {}; give all the same nranks",
                self.n_pes
            );
        }
        Ok(Some(pe))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    #[test]
    fn silent_and_wrong_callers_hold_no_one_up() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (address, patience) = (listener.local_addr().unwrap(), Some(Duration::from_secs(60)));
        let gather = |secret, listener, pe: usize| {
            let mut all = [0; 6];
            Star::new(address, [secret; 16], listener, pe, 3, patience)
                .allgather(&[pe as u8, 9], &mut all)
                .map(|()| all)
        };
        let silent: Vec<_> = (0..40).map(|_| TcpStream::connect(address).unwrap()).collect();
        (&silent[39]).write_all(&[1; HELLO - 1]).unwrap();
        std::thread::scope(|scope| {
            let hub = scope.spawn(|| gather(1, Some(listener), 1));
            assert!(gather(2, None, 0).unwrap_err().to_string().contains("turned this PE away"));
            for pe in [hub, scope.spawn(|| gather(1, None, 0)), scope.spawn(|| gather(1, None, 2))] {
                assert_eq!(pe.join().unwrap().unwrap(), [0, 9, 1, 9, 2, 9]);
            }
        });
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_greetings_admit_only_a_pe_of_the_job(
            numbers in vec(prop_oneof![9 => 0..5u32, 1 => any::<u32>()], 0..4),
            flipped in proptest::option::of(0..size_of::<Secret>()),
        ) {
            let mut hello = vec![7; size_of::<Secret>()];
            flipped.inspect(|&at| hello[at] ^= 1);
            hello.extend(numbers.iter().flat_map(|number| number.to_be_bytes()));
            let expected = match (flipped, &numbers[..]) {
                (None, &[pe @ 0..3, 3]) => Some(Some(pe as usize)),
                (None, [_, _]) => None,
                _ => Some(None),
            };
            let star = Star::new(([127, 0, 0, 1], 0).into(), [7; 16], None, 0, 3, None);
            prop_assert_eq!(star.identify(&hello).ok(), expected);
        }
    }
}
