//! PMIx, as Open MPI's `mpirun` and `srun --mpi=pmix` serve it.
//!
//! PMIx counts its inits, so MPI in the same process holds and drops a reference of its own.

use super::environment::{self, Identity};
use super::mpi;
use super::pmix_abi::{self as abi, Api, Bytes, Data, Info, Proc, ReturnCode, Value};
use super::session::{Session, refuse_after_mpi, timed_out};
use oxshmem_base::{bail, error, error::Result, os::float::Guarded};
use std::ffi::{CStr, CString, c_void};
use std::ptr::{null, null_mut};
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

/// Up to here, collecting all data costs less than the round trips that fetch some of it.
const MOST_PES_COLLECTED: usize = 64;

fn key(round: u64) -> CString {
    CString::new(format!("oxshmem-{round}")).expect("keys hold no NUL")
}

/// A server before version 4 that has fetched some of a PE's data does not look for more. Slurm's fails in that
/// case too, so only Open MPI's is trusted.
fn server_finds_later_keys() -> bool {
    let major = || environment::text("PMIX_VERSION").ok()?.split('.').next()?.parse::<u32>().ok();
    environment::is_set("OMPI_COMM_WORLD_RANK") && major() >= Some(4)
}

pub struct PmixClient {
    api: Api,
    me: Proc,
    identity: Identity,
    /// Whether we hold a reference.
    is_attached: bool,
    /// Whether we took a second one, for an `MPI_Finalize` that drops a reference which it never took.
    holds_spare: bool,
    /// Otherwise each fence brings every PE's data to every node.
    fetches_on_demand: bool,
}

/// A call that PMIx finishes on its own thread, with the arguments that must live until then.
struct Pending {
    owner: Proc,
    key: CString,
    collect: Info,
    done: Sender<(ReturnCode, Vec<u8>)>,
}

unsafe extern "C" fn finish(status: ReturnCode, value: *mut Value, pending: *mut c_void) {
    let status = if status == abi::OPERATION_SUCCEEDED { abi::SUCCESS } else { status };
    // SAFETY: this is the box from `await_call`, and it is finished once. Any value is lent for the call.
    unsafe {
        let found = value.as_ref().filter(|it| status == abi::SUCCESS && it.kind == abi::BYTE_OBJECT);
        let bytes = found.map_or(Vec::new(), |value| value.data.bytes.to_vec());
        // The receiver is gone if it has timed out.
        let _ = Box::from_raw(pending.cast::<Pending>()).done.send((status, bytes));
    }
}

unsafe extern "C" fn finish_fence(status: ReturnCode, pending: *mut c_void) {
    // SAFETY: as there.
    unsafe { finish(status, null_mut(), pending) }
}

impl PmixClient {
    pub fn open() -> Result<Self> {
        // The server drops a client from any open fence when it sees that client's old connection
        // close. So a neighbour's `MPI_Finalize` could make our first fence hang.
        refuse_after_mpi()?;
        let me = Proc { namespace: [0; 256], rank: 0 };
        let mut client = Self {
            api: Api::load()?,
            me,
            identity: Identity::new(0, 1)?,
            is_attached: false,
            holds_spare: false,
            fetches_on_demand: false,
        };
        client.attach()?;
        let n_pes = client.get(abi::RANK_WILDCARD, abi::JOB_SIZE, abi::UINT32, |data| {
            // SAFETY: `get` has checked the type.
            unsafe { data.uint32 }
        })?;
        client.identity = Identity::new(client.me.rank as usize, n_pes as usize)?;
        client.fetches_on_demand = n_pes as usize > MOST_PES_COLLECTED && server_finds_later_keys();
        Ok(client)
    }

    /// For the calls of one statement.
    fn api(&self) -> Guarded<Api> {
        Guarded::new(self.api)
    }

    fn attach(&mut self) -> Result<()> {
        if !self.is_attached {
            self.init()?;
            self.is_attached = true;
        }
        Ok(())
    }

    fn init(&mut self) -> Result<()> {
        // SAFETY: `me` is writable, and the list of options is empty.
        let status = unsafe { (self.api().init)(&mut self.me, null_mut(), 0) };
        self.check("PMIx_Init", status)
    }

    fn is_on_one_host(&self) -> bool {
        environment::number("OMPI_COMM_WORLD_LOCAL_SIZE").is_ok_and(|here| here == self.identity.n_pes)
    }

    fn check(&self, call: &str, status: ReturnCode) -> Result<()> {
        if status == abi::SUCCESS {
            return Ok(());
        }
        // SAFETY: PMIx returns a static string for any status.
        let name = unsafe { CStr::from_ptr((self.api().error_string)(status)) }.to_string_lossy();
        bail!(
            "{call} failed with {name}; the launcher or a PE has died, or libpmix does not suit the launcher"
        )
    }

    /// Reads a value of the type `kind`, which must be a number or a byte object.
    fn get<T>(&self, rank: u32, key: &CStr, kind: u16, read: impl FnOnce(&Data) -> T) -> Result<T> {
        let mut value: *mut Value = null_mut();
        // SAFETY: the arguments outlive the call, and the list of options is empty.
        let status =
            unsafe { (self.api().get)(&Proc { rank, ..self.me }, key.as_ptr(), null(), 0, &mut value) };
        self.check("PMIx_Get", status)?;
        // SAFETY: on success the value is ours. It and a byte object's bytes come from `malloc`.
        unsafe {
            let result = ((*value).kind == kind).then(|| read(&(*value).data));
            if (*value).kind == abi::BYTE_OBJECT {
                libc::free((*value).data.bytes.start.cast_mut().cast());
            }
            libc::free(value.cast());
            result
                .ok_or_else(|| error!("PMIx gave {key:?} the wrong type; libpmix does not suit the launcher"))
        }
    }

    /// The blocking calls have no time limit that every launcher honours. If `start` returns success, it has
    /// seen to it that [`finish`] is called.
    fn await_call(
        &self,
        call: &str,
        rank: u32,
        round: u64,
        limit: Option<Duration>,
        start: impl FnOnce(*mut Pending) -> ReturnCode,
    ) -> Result<Vec<u8>> {
        let ((done, outcome), owner) = (channel(), Proc { rank, ..self.me });
        let collect = Info::flag(abi::COLLECT_DATA, !self.fetches_on_demand);
        let pending = Box::into_raw(Box::new(Pending { owner, key: key(round), collect, done }));
        match start(pending) {
            abi::SUCCESS => {}
            // SAFETY: PMIx has not taken the box.
            status => unsafe { finish(status, null_mut(), pending.cast()) },
        }
        let limit = limit.unwrap_or(Duration::MAX);
        let (status, bytes) = outcome.recv_timeout(limit).map_err(|_| timed_out(limit))?;
        self.check(call, status).map(|()| bytes)
    }
}

impl Session for PmixClient {
    fn identity(&self) -> Identity {
        self.identity
    }

    fn publish(&mut self, round: u64, mine: &[u8], limit: Option<Duration>) -> Result<()> {
        self.attach()?;
        if !mine.is_empty() {
            let (key, bytes) = (key(round), Bytes { start: mine.as_ptr(), len: mine.len() });
            let mut value = Value { kind: abi::BYTE_OBJECT, data: Data { bytes } };
            // SAFETY: PMIx copies the key and the value before it returns.
            self.check("PMIx_Put", unsafe { (self.api().put)(abi::SCOPE_GLOBAL, key.as_ptr(), &mut value) })?;
            // SAFETY: PMIx is initialised.
            self.check("PMIx_Commit", unsafe { (self.api().commit)() })?;
        }
        // SAFETY: the arguments live until the callback.
        let fence = |it: *mut Pending| unsafe {
            let (everyone, collect) = (&raw const (*it).owner, &raw const (*it).collect);
            (self.api().fence_nb)(everyone, 1, collect, 1, finish_fence, it.cast())
        };
        self.await_call("PMIx_Fence", abi::RANK_WILDCARD, round, limit, fence).map(drop)
    }

    fn fetch(&mut self, round: u64, pe: usize, limit: Option<Duration>) -> Result<Vec<u8>> {
        if !self.fetches_on_demand {
            // SAFETY: `get` has checked the type, and no empty object is published.
            return self.get(pe as u32, &key(round), abi::BYTE_OBJECT, |data| unsafe { data.bytes.to_vec() });
        }
        // SAFETY: the arguments live until the callback.
        let get = |it: *mut Pending| unsafe {
            (self.api().get_nb)(&raw const (*it).owner, (*it).key.as_ptr(), null(), 0, finish, it.cast())
        };
        self.await_call("PMIx_Get", pe as u32, round, limit, get)
    }

    fn is_open(&self) -> bool {
        self.is_attached
    }

    /// Our reference keeps PMIx up, and it lets threads take turns.
    fn is_mpis_too(&self) -> bool {
        false
    }

    fn make_way_for_mpi(&mut self) -> Result<()> {
        // Open MPI 4 fails if PMIx has been up and shut down. Open MPI 5 skips `PMIx_Init` if PMIx is up,
        // and so never learns its own rank.
        if self.holds_spare || mpi::state() != mpi::State::Unused || mpi::open_mpi_version() < Some(5) {
            return Ok(());
        }
        if mpi::tell_open_mpi_5(self.me) {
            self.init()?;
            self.holds_spare = true;
        } else if mpi::is_loaded() || self.is_on_one_host() {
            // A last resort: across hosts, mpirun 5 often leaves a fence hanging after a reconnection.
            self.close();
        }
        Ok(())
    }

    fn abort(&mut self, status: i32) {
        if self.attach().is_ok() {
            // SAFETY: PMIx is initialised, and an empty list of processes means the whole job.
            unsafe { (self.api().abort)(status, c"a PE ended the OpenSHMEM job".as_ptr(), null_mut(), 0) };
        }
    }

    fn close(&mut self) {
        let has_spare = std::mem::take(&mut self.holds_spare) && mpi::state() == mpi::State::Unused;
        for _ in 0..usize::from(std::mem::take(&mut self.is_attached)) + usize::from(has_spare) {
            // SAFETY: this drops a reference that we hold.
            unsafe { (self.api().finalize)(null(), 0) };
        }
    }

    fn close_for_mpi(&mut self) {
        (self.is_attached, self.holds_spare) = (false, false);
        // SAFETY: this drops every reference, and the process ends before MPI can miss its own.
        while unsafe { (self.api().initialized)() != 0 && (self.api().finalize)(null(), 0) == abi::SUCCESS } {
        }
    }
}
