//! PMI-2 through Cray's library, as PALS and `srun --mpi=cray_shasta` serve it. They have no wire protocol.
//!
//! Cray's MPI uses the same library, which is started and finalized once in a process.

use super::environment::{self, Identity};
use super::pmi_text;
use super::session::{PARTING_PATIENCE, Session, refuse_after_mpi, timed_out};
use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::os::float::{DefaultEnvironment, Guarded};
use oxshmem_base::os::{environment::with_defaults, spawn_without_signals};
use oxshmem_base::{bail, error, launchers};
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::{mem::ManuallyDrop, sync::mpsc::channel, time::Duration};

/// Slurm has a library of the same name, so the places where Cray installs its own are tried too.
const PATHS: [&str; 3] =
    ["libpmi2.so.0", "/opt/cray/pe/lib64/libpmi2.so.0", "/opt/cray/pe/pmi/default/lib/libpmi2.so.0"];
const CRAYS_MARK: &[u8] = b"PMI_CRAY_Get_app_size\0";
/// `PMI2_MAX_VALLEN`, which counts the NUL.
const VALUE_BYTES: usize = 1024;
/// Slurm's server cannot take a message with a value of the full length.
const LONGEST_VALUE: usize = 896;
const OTHERWISE: &str = "load the module cray-pmi, or use PMIx: srun --mpi=pmix, or mpiexec --pmi=pmix";

type Query = unsafe extern "C" fn(*mut c_int) -> c_int;

#[derive(Clone, Copy)]
struct Api {
    initialized: unsafe extern "C" fn() -> c_int,
    init: unsafe extern "C" fn(*mut c_int, *mut c_int, *mut c_int, *mut c_int) -> c_int,
    finalize: unsafe extern "C" fn() -> c_int,
    abort: unsafe extern "C" fn(c_int, *const c_char) -> c_int,
    put: unsafe extern "C" fn(*const c_char, *const c_char) -> c_int,
    fence: unsafe extern "C" fn() -> c_int,
    get: unsafe extern "C" fn(*const c_char, c_int, *const c_char, *mut c_char, c_int, *mut c_int) -> c_int,
    /// PMI-1's `PMI_Get_rank` and `PMI_Get_size`. PMI-2 gives both only to the caller that starts it.
    queries: Option<(Query, Query)>,
}

impl Api {
    fn load() -> Result<Self> {
        let _initialisers = DefaultEnvironment::enter();
        // SAFETY: the initialisers have no precondition. A library is never unloaded, since it may run a thread.
        let open = |path| unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }.map(ManuallyDrop::new);
        // SAFETY: the symbol is only looked for.
        let is_crays =
            |library: &ManuallyDrop<Library>| unsafe { library.get::<*mut c_void>(CRAYS_MARK) }.is_ok();
        let crays = PATHS.into_iter().filter_map(|path| open(path).ok()).find(is_crays);
        crays.map_or_else(|| open(PATHS[0]), Ok).and_then(|library| Self::from_library(&library)).map_err(
            |cause| {
                error!("the launcher speaks Cray's PMI, whose library cannot be loaded: {cause}; {OTHERWISE}")
            },
        )
    }

    fn from_library(library: &Library) -> std::result::Result<Self, libloading::Error> {
        // SAFETY: each field has the signature that `pmi2.h` or `pmi.h` gives the function.
        unsafe {
            let query = |name: &[u8]| library.get::<Query>(name).ok().map(|query| *query);
            Ok(Self {
                initialized: *library.get(b"PMI2_Initialized\0")?,
                init: *library.get(b"PMI2_Init\0")?,
                finalize: *library.get(b"PMI2_Finalize\0")?,
                abort: *library.get(b"PMI2_Abort\0")?,
                put: *library.get(b"PMI2_KVS_Put\0")?,
                fence: *library.get(b"PMI2_KVS_Fence\0")?,
                get: *library.get(b"PMI2_KVS_Get\0")?,
                queries: query(b"PMI_Get_rank\0").zip(query(b"PMI_Get_size\0")),
            })
        }
    }

    /// Returns this process's rank and the job's size.
    fn start(&self) -> Result<(c_int, c_int)> {
        let (mut spawned, mut size, mut rank, mut program) = (0, 0, 0, 0);
        // SAFETY: every pointer is to a live integer.
        let status = unsafe {
            match self.queries.filter(|_| (self.initialized)() != 0) {
                Some((get_rank, get_size)) => get_rank(&mut rank) | get_size(&mut size),
                None => (self.init)(&mut spawned, &mut size, &mut rank, &mut program),
            }
        };
        check("PMI2_Init", status, OTHERWISE).map(|()| (rank, size))
    }
}

pub struct Pmi2Client {
    api: Api,
    identity: Identity,
    /// It has been finalized, or a call has failed and may still be inside the library.
    is_over: bool,
}

impl Pmi2Client {
    pub fn open(limit: Option<Duration>) -> Result<Self> {
        refuse_after_mpi()?;
        oxshmem_base::os::loader::require_dynamic("Cray's PMI")?;
        let (store, entries) = launchers::cray_store_size(launchers::crays_job_size());
        // Otherwise loading the library would itself wait for the other PEs, with no limit.
        let defaults = [(store, entries.as_str()), ("PMI_NO_PREINITIALIZE", "1")];
        let (api, (rank, size)) = with_defaults(&defaults, || {
            let api = Api::load()?;
            within(limit, move || api.start()).map(|place| (api, place))
        })?;
        let identity = Identity::new(rank as usize, size as usize)?;
        // Another launcher's library would make each task a job of its own.
        let is_alone = identity.n_pes == 1 && launchers::refuse_unsupported().is_err();
        if is_alone || identity.pe != environment::number("PALS_RANKID")? {
            bail!(
                "{} is not this launcher's, since it makes this task {rank} of {size}; {OTHERWISE}",
                PATHS[0]
            );
        }
        Ok(Self { api, identity, is_over: false })
    }

    fn require_open(&self) -> Result<()> {
        if self.is_over {
            bail!("the link to the launcher has failed earlier");
        }
        refuse_after_mpi()
    }
}

impl Session for Pmi2Client {
    fn identity(&self) -> Identity {
        self.identity
    }

    fn publish(&mut self, round: u64, mine: &[u8], limit: Option<Duration>) -> Result<()> {
        self.require_open()?;
        let (api, pieces) = (self.api, pmi_text::pieces(round, self.identity.pe, mine, LONGEST_VALUE));
        let outcome = within(limit, move || {
            for (key, value) in pieces {
                // SAFETY: the library has been started, and copies both strings.
                let status = unsafe { (api.put)(c_text(&key).as_ptr(), c_text(&value).as_ptr()) };
                check("PMI2_KVS_Put", status, "its store may be full, so raise PMI_MAX_KVS_ENTRIES")?;
            }
            // SAFETY: the library has been started.
            check("PMI2_KVS_Fence", unsafe { (api.fence)() }, "the launcher or a PE has died")
        });
        self.is_over = outcome.is_err();
        outcome
    }

    /// The fence has brought every value to this node, so this does not wait.
    fn fetch(&mut self, round: u64, pe: usize, _limit: Option<Duration>) -> Result<Vec<u8>> {
        self.require_open()?;
        let api = Guarded::new(self.api);
        pmi_text::assemble(round, pe, |key| {
            let (mut value, mut len) = ([0u8; VALUE_BYTES + 1], 0);
            let (this_job, room) = (std::ptr::null(), VALUE_BYTES as c_int);
            // SAFETY: the library has been started, and writes at most `room` bytes.
            let status = unsafe {
                (api.get)(
                    this_job,
                    pe as c_int,
                    c_text(key).as_ptr(),
                    value.as_mut_ptr().cast(),
                    room,
                    &mut len,
                )
            };
            check("PMI2_KVS_Get", status, "every PE must call init")?;
            // Libraries differ in whether `len` counts the NUL.
            Ok(CStr::from_bytes_until_nul(&value).unwrap_or_default().to_string_lossy().into_owned())
        })
    }

    fn is_open(&self) -> bool {
        !self.is_over
    }

    fn abort(&mut self, status: i32) {
        // SAFETY: the message is a string. Any flag but 0 means the whole job.
        unsafe { (Guarded::new(self.api).abort)(status.max(1), c"a PE ended the OpenSHMEM job".as_ptr()) };
    }

    fn close_for_mpi(&mut self) {
        if !std::mem::replace(&mut self.is_over, true) {
            let api = self.api;
            // SAFETY: the library has been started, and is not used again. A dead launcher needs no goodbye.
            let _ = within(Some(PARTING_PATIENCE), move || Ok(unsafe { (api.finalize)() }));
        }
    }
}

/// PMI-2 has no time limits, so a call that waits runs on a thread, which is abandoned if it takes too long.
/// Any thread that the library starts from it blocks every signal too.
fn within<T: Send + 'static>(
    limit: Option<Duration>,
    call: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let (done, outcome) = channel();
    let run = move || {
        // The receiver is gone if it has timed out.
        let _ = done.send(call());
    };
    let thread =
        spawn_without_signals("oxshmem-pmi2", run).doing("start a thread for the launcher's library")?;
    let limit = limit.unwrap_or(Duration::MAX);
    let result = outcome.recv_timeout(limit).map_err(|_| timed_out(limit))?;
    // A program may count its threads. This one has nothing left to do, and cannot panic.
    let _ = thread.join();
    result
}

fn check(call: &str, status: c_int, advice: &str) -> Result<()> {
    if status != 0 {
        bail!("{call} failed with status {status}; {advice}");
    }
    Ok(())
}

fn c_text(text: &str) -> CString {
    CString::new(text).expect("keys and values hold no NUL")
}
