//! Lets `MPI_Init` follow `shmem_init` under `srun --mpi=pmi2`.
//!
//! Slurm answers a task's first `cmd=init` and ignores a second, so MPI would wait for ever. A
//! sleeping thread therefore stands between the process and Slurm. It answers that one request
//! itself, and passes on all else.

use super::{socket, stdio};
use oxshmem_base::os::spawn_without_signals;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, AsRawFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;

/// Turns `ours` and `inherited`, two descriptors of Slurm's socket, into descriptors of the relay's.
pub fn insert(ours: &mut File, inherited: RawFd) -> io::Result<()> {
    let (near, far) = UnixStream::pair()?;
    // SAFETY: `inherited` stays an open PMI socket, and MPI has not begun to use it.
    if unsafe { libc::dup2(near.as_raw_fd(), inherited) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let slurm = std::mem::replace(ours, OwnedFd::from(near).into());
    // When either side hangs up, dropping both sockets tells the other.
    spawn_without_signals("oxshmem-pmi", move || _ = relay(&far, &slurm)).map(drop)
}

fn relay(mut process: &UnixStream, mut slurm: &File) -> io::Result<()> {
    let mut buffer = [0; 4096];
    loop {
        let is_request = socket::await_input(&[slurm.as_fd(), process.as_fd()], None)? == 1;
        let len = if is_request { process.read(&mut buffer)? } else { slurm.read(&mut buffer)? };
        match &buffer[..len] {
            [] => return Ok(()),
            reply if !is_request => socket::send_all(process.as_fd(), reply)?,
            request if request.starts_with(b"cmd=init pmi_version=1 ") => {
                socket::send_all(
                    process.as_fd(),
                    b"cmd=response_to_init rc=0 pmi_version=1 pmi_subversion=1\n",
                )?;
            }
            request if request.starts_with(b"cmd=init ") => {
                stdio::report(Some(
                    "oxshmem: this MPI speaks PMI-2, which cannot follow shmem_init under srun --mpi=pmi2; \
                     use --mpi=pmix, or call MPI_Init and then shmemx_init_mpi_comm",
                ));
                return socket::send_all(slurm.as_fd(), b"cmd=abort exitcode=1\n");
            }
            request => socket::send_all(slurm.as_fd(), request)?,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
    use std::io::Write;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_lines_pass_unchanged_and_only_a_greeting_is_answered(
            talk in vec((r"cmd=(get|ini|initack|init pmi_version=1 ).{0,9}\n", vec(any::<u8>(), 1..20), 1..400usize), 0..4),
        ) {
            let ((mut process, far), (ours, mut slurm)) = (UnixStream::pair()?, UnixStream::pair()?);
            let thread = std::thread::spawn(move || relay(&far, &OwnedFd::from(ours).into()));
            let take = |from: &mut UnixStream, len| {
                let mut bytes = vec![0; len];
                from.set_read_timeout(Some(std::time::Duration::from_secs(60)))?;
                from.read_exact(&mut bytes).map(|()| bytes)
            };
            for (request, reply, times) in talk {
                let mut reply = reply.repeat(times);
                process.write_all(request.as_bytes())?;
                if request.starts_with("cmd=init ") {
                    reply = b"cmd=response_to_init rc=0 pmi_version=1 pmi_subversion=1\n".into();
                } else {
                    prop_assert_eq!(take(&mut slurm, request.len())?, request.as_bytes());
                    slurm.write_all(&reply)?;
                }
                prop_assert_eq!(take(&mut process, reply.len())?, reply);
            }
            drop(process);
            prop_assert!(thread.join().unwrap().is_ok() && slurm.read(&mut [0])? == 0);
        }
    }
}
