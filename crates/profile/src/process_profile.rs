//! What a PE's threads share: the file, the clock, and the names of regions, calls and call sites.

use crate::clock::TickClock;
use crate::file::{ProfileFile, Stored};
use oxshmem_base::error;
use oxshmem_base::error::Result;
use oxshmem_base::os::openmp::OpenMp;
use oxshmem_base::os::{host, locked};
use oxshmem_base::profile::format::{
    CallSite, Header, Locality, MAGIC, Name, Process, ProfileRecord, Region, VERSION, module_stamp,
};
use oxshmem_base::profile::{file_of, remove_from};
use oxshmem_base::site::{Origin, Site};
use oxshmem_engine::job::Job;
use std::collections::HashMap;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

/// In [`ProcessProfile::pauses`].
const PAUSED: u64 = 1 << 63;

/// It lasts as long as the process, so a later init goes on with it.
pub struct ProcessProfile {
    pub me: usize,
    pub n_pes: usize,
    pub clock: TickClock,
    pub openmp: OpenMp,
    /// The main thread's region outside parallel constructs. OpenMP's threads work inside it.
    // Relaxed, as all below: each is a plain number, and OpenMP orders this one before a loop's start.
    pub serial_region: AtomicU64,
    pub has_timeline: bool,
    spans_left: AtomicUsize,
    /// While running, the ticks spent paused. While paused, [`PAUSED`] and the time that stands still.
    pauses: AtomicU64,
    neighbours: Vec<usize>,
    index: Mutex<Index>,
}

struct Index {
    file: ProfileFile,
    names: HashMap<&'static str, u64>,
    places: HashMap<Site, u64>,
    regions: HashMap<(u64, &'static [u8]), NamedRegion>,
    keys: HashMap<u64, u64>,
}

/// A region of this PE. The default is the outside of all regions.
#[derive(Clone, Copy, Default)]
pub struct NamedRegion {
    pub id: u64,
    pub key: u64,
    pub name: &'static [u8],
}

impl ProcessProfile {
    pub fn create(job: &Job, folder: &Path) -> Result<Self> {
        let clock = TickClock::new();
        let header = Header {
            magic: u64::from_le_bytes(MAGIC),
            version: VERSION,
            job: job.topology.job_id,
            pe: job.me as u64,
            n_pes: job.n_pes as u64,
            node: job.topology.node_of(job.me) as u64,
            synced: job.settings.profile_sync.into(),
            ticks_per_second: clock.ticks_per_second.into(),
            ..Header::default()
        };
        let create = || {
            std::fs::create_dir_all(folder)?;
            if job.me == 0 {
                remove_from(folder, job.n_pes)?;
            }
            ProfileFile::create(&file_of(folder, job.me), header)
        };
        let mut file = create().map_err(|cause| {
            error!(
                Setting,
                "cannot store a profile in {}: {cause}; set SHMEM_PROFILE to a folder in which every PE can \
                 write and map files",
                folder.display()
            )
        })?;
        let program = std::env::current_exe().unwrap_or_default();
        file.append(Process {}, &[host::name().as_bytes(), program.as_os_str().as_bytes()].join(&0));
        let (names, places, regions, keys) = Default::default();
        Ok(Self {
            me: job.me,
            n_pes: job.n_pes,
            clock,
            openmp: OpenMp::find(),
            serial_region: 0.into(),
            has_timeline: job.settings.profile_timeline != 0,
            spans_left: job.settings.profile_timeline.into(),
            pauses: 0.into(),
            neighbours: job.topology.neighbours.clone(),
            index: Mutex::new(Index { file, names, places, regions, keys }),
        })
    }

    pub fn append<R: ProfileRecord>(&self, record: R, tail: &[u8]) -> Stored<R> {
        locked(&self.index).file.append(record, tail)
    }

    pub fn edit_header(&self, edit: impl FnOnce(&Header)) {
        edit(locked(&self.index).file.header);
    }

    pub fn flush(&self) {
        locked(&self.index).file.flush();
    }

    pub fn name_id(&self, name: &'static str) -> u64 {
        let Index { file, names, .. } = &mut *locked(&self.index);
        *names.entry(name).or_insert_with(|| file.append(Name {}, name.as_bytes()).id)
    }

    pub fn place_id(&self, site: Site) -> u64 {
        if let Some(&id) = locked(&self.index).places.get(&site) {
            return id;
        }
        // Not under the lock: this takes the loader's, which a library's constructor holds when it calls us.
        let id = match site.origin() {
            Origin::Unknown => 0,
            Origin::Source(place) => self.append(CallSite::default(), place.as_bytes()).id,
            Origin::Code { module, address } => {
                let place = CallSite { address, stamp: module_stamp(&module) };
                self.append(place, module.as_os_str().as_bytes()).id
            }
        };
        locked(&self.index).places.insert(site, id);
        id
    }

    pub fn region(&self, parent: u64, name: &[u8]) -> NamedRegion {
        let index = &mut *locked(&self.index);
        let regions: &HashMap<(u64, &[u8]), NamedRegion> = &index.regions;
        if let Some(&known) = regions.get(&(parent, name)) {
            return known;
        }
        let key = host::fingerprint((index.keys.get(&parent), name));
        let id = index.file.append(Region { parent, key }, name).id;
        let named = NamedRegion { id, key, name: name.to_vec().leak() };
        index.keys.insert(id, key);
        index.regions.insert((parent, named.name), named);
        named
    }

    pub fn locality_of(&self, pe: usize) -> Locality {
        match self.neighbours.binary_search(&pe) {
            Ok(_) if pe == self.me => Locality::Own,
            Ok(_) => Locality::SharedMemory,
            Err(_) => Locality::Network,
        }
    }

    /// Whether the timeline has room for one more span.
    pub fn claim_span(&self) -> bool {
        self.spans_left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok()
    }

    #[inline(always)]
    pub fn is_paused(&self) -> bool {
        self.pauses.load(Relaxed) & PAUSED != 0
    }

    /// A reading of the clock, on a scale that stands still during pauses.
    #[inline]
    pub fn running_time(&self, now: u64) -> u64 {
        let pauses = self.pauses.load(Relaxed);
        if pauses & PAUSED != 0 { pauses & !PAUSED } else { now.saturating_sub(pauses) }
    }

    pub fn set_paused(&self, paused: bool) {
        let now = self.clock.now();
        // Either number is the clock less the other.
        let flipped = |was: u64| now.saturating_sub(was & !PAUSED) | if paused { PAUSED } else { 0 };
        _ = self
            .pauses
            .fetch_update(Relaxed, Relaxed, |was| ((was & PAUSED != 0) != paused).then(|| flipped(was)));
    }
}
