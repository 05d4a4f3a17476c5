//! Keeps what each PE waits for, to print it when the job times out or is interrupted.

use crate::token;
use oxshmem_base::os::MutexGuard;
use oxshmem_base::waits::{ROW_BYTES, Row, notice, table as table_of};
use std::os::unix::net::{SocketAddr, UnixDatagram};
use std::sync::Mutex;
use std::{io, os::linux::net::SocketAddrExt};

static ROWS: Mutex<Vec<Vec<Row>>> = Mutex::new(Vec::new());

fn rows() -> MutexGuard<'static, Vec<Vec<Row>>> {
    oxshmem_base::os::locked(&ROWS)
}

pub struct Listener {
    socket: UnixDatagram,
    secret: String,
}

impl Listener {
    /// # Safety
    /// The process has one thread: this names the socket in its environment.
    pub unsafe fn open() -> io::Result<Self> {
        let (name, secret) = (format!("oshrun-waits-{}", token::random()?), token::random()?);
        let socket = UnixDatagram::bind_addr(&SocketAddr::from_abstract_name(&name)?)?;
        // SAFETY: the caller vouches that no other thread reads the environment.
        unsafe { std::env::set_var(notice::VARIABLE, format!("{name}:{secret}")) };
        Ok(Self { socket, secret })
    }

    /// Listens, on a thread, for as long as this process lives. A job can do without that.
    pub fn serve(self, n_pes: usize) {
        let listen = move || {
            let mut datagram = vec![0; 2 * ROW_BYTES];
            while let Ok(len) = oxshmem_base::os::uninterrupted(|| self.socket.recv(&mut datagram)) {
                if let Some((pe, waits)) = notice::decode(&datagram[..len], &self.secret, n_pes) {
                    let mut rows = rows();
                    rows.resize(n_pes, Vec::new());
                    rows[pe] = waits;
                }
            }
        };
        let _ = std::thread::Builder::new().stack_size(128 << 10).spawn(listen);
    }
}

/// The lines that follow the reason. There are none if no PE waits.
pub fn table() -> String {
    let rows = rows().clone();
    if rows.iter().all(Vec::is_empty) { String::new() } else { table_of(&rows) }
}
