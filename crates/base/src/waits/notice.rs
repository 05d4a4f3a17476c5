//! How a PE's rows reach `oshrun`: as datagrams, which need no help from the launcher in between.

use super::Row;
use crate::codec::{Field, Reader};
use crate::os::thread_sanitizer::IgnoredAccesses;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

/// `NAME:SECRET`: `oshrun`'s abstract socket, and the word that opens each datagram.
pub const VARIABLE: &str = "OSHRUN_WAITS";
/// A stopped `oshrun` must not stop the PEs.
const PATIENCE: Duration = Duration::from_millis(200);

/// What a PE on another host than `oshrun`'s says when the launcher ends it.
static LAST_WORDS: Mutex<String> = Mutex::new(String::new());

fn encode(secret: &str, n_pes: usize, pe: usize, rows: &[u8]) -> Vec<u8> {
    [secret.as_bytes(), &[n_pes as u64, pe as u64].encoded(), rows].concat()
}

/// The sender and its rows, if the datagram is from this job.
pub fn decode(datagram: &[u8], secret: &str, n_pes: usize) -> Option<(usize, Vec<Row>)> {
    let from = &mut Reader::new(datagram.strip_prefix(secret.as_bytes())?, &[]);
    let [count, pe] = <[u64; 2]>::read(from)?.map(|word| word as usize);
    (count == n_pes && pe < n_pes).then(|| (pe, Row::decode_all(&from.to_vec())))
}

/// Failure is not an error: the table only helps to explain one.
pub fn send(pe: usize, n_pes: usize, rows: &[u8]) {
    static LISTENER: OnceLock<Option<String>> = OnceLock::new();
    // ThreadSanitizer cannot see how a `OnceLock` passes from one thread to the next.
    let _ignored = IgnoredAccesses::begin();
    let listener = LISTENER.get_or_init(|| std::env::var(VARIABLE).ok());
    let Some((name, secret)) = listener.as_ref().and_then(|both| both.split_once(':')) else { return };
    let sent = UnixDatagram::unbound().and_then(|socket| {
        socket.set_write_timeout(Some(PATIENCE))?;
        socket.send_to_addr(&encode(secret, n_pes, pe, rows), &SocketAddr::from_abstract_name(name)?)
    });
    if sent.is_err_and(|cause| cause.kind() == std::io::ErrorKind::ConnectionRefused)
        && let Ok(mut words) = LAST_WORDS.lock()
    {
        let line = |row: &Row| format!("oshrun: PE {pe}: {}\n", row.without_symbols());
        *words = Row::decode_all(rows).iter().map(line).collect();
    }
}

/// It neither blocks nor allocates, so a signal handler may call it.
pub fn say_last_words() {
    if let Ok(words) = LAST_WORDS.try_lock()
        && !words.is_empty()
    {
        // SAFETY: the string is readable for its length.
        unsafe { libc::write(libc::STDERR_FILENO, words.as_ptr().cast(), words.len()) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::Origin;

    /// A statically linked program keeps these bytes for ever.
    #[test]
    fn datagrams_are_as_released() {
        let (site, object) = (Origin::Source("x:3".into()), Origin::Code { module: "/a".into(), address: 7 });
        let rows = vec![Row { call: "f".into(), site, object, awaited: "PE 2".into() }];
        let datagram = b"ab\x03\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0f\0 x:3\x007 /a\0PE 2\0";
        assert_eq!(encode("ab", 3, 1, &Row::encode_all(rows.iter(), 99)), datagram);
        assert_eq!(decode(datagram, "ab", 3), Some((1, rows)));
        assert_eq!(decode(datagram, "ab", 4).or(decode(datagram, "ac", 3)), None);
    }
}
