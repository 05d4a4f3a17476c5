//! Gathers and scatter-adds over a list of (PE, address) pairs.
//!
//! A neighbour's element is prefetched some places ahead, so that the cache misses overlap. The elements of
//! other nodes are sorted by PE, and each PE's travel together.

use super::{Context, Route, transfer::UNPACKED};
use crate::observer::{Event, Shape};
use oxshmem_base::os::cpu::{self, PREFETCHED};
use oxshmem_base::{bail, error::Result, pieces};
use oxshmem_node::memory::{Access, Place, direct};
use oxshmem_node::operands::{Atomic, Completion, Strided, Word};
use oxshmem_node::shm;
use rustc_hash::FxHashMap;

/// The bytes of a list that are sorted by PE at a time, which bounds a call's memory.
const ROUND: usize = 2 << 20;

/// A list of symmetric addresses, each with a PE of the context's team.
pub trait Pairs {
    fn count(&self) -> usize;
    fn pair(&self, index: usize) -> (*mut u8, i32);
}

/// Two arrays of one length.
impl Pairs for (&[*mut u8], &[i32]) {
    #[inline(always)]
    fn count(&self) -> usize {
        self.0.len().min(self.1.len())
    }

    #[inline(always)]
    fn pair(&self, index: usize) -> (*mut u8, i32) {
        (self.0[index], self.1[index])
    }
}

/// What a gather reads from one PE of another node.
#[derive(Default)]
struct Wanted {
    places: Vec<Place>,
    indices: Vec<usize>,
}

impl Context {
    /// Copies the `size` bytes at each pair to `dest`, end to end, and returns when all are there.
    ///
    /// # Safety
    /// `dest` is writable for `size` bytes for each pair.
    #[inline]
    pub unsafe fn gather(&self, dest: *mut u8, sources: &impl Pairs, size: usize) -> Result<()> {
        let (count, members) = (if size == 0 { 0 } else { sources.count() }, self.members.clone());
        self.check_on_host("dest", dest, count, size)?;
        let mapped = |index| {
            let (source, rank) = sources.pair(index);
            direct::VALUES.range(source, size, members.world_pe(rank as u32 as usize))
        };
        for (first, len) in pieces(0..count, (ROUND / size.max(size_of::<Place>())).max(1)) {
            let mut far = FxHashMap::default();
            for index in first..first + len {
                if let Some(there) =
                    (index + PREFETCHED < count).then(|| mapped(index + PREFETCHED)).flatten()
                {
                    cpu::prefetch(there);
                }
                // SAFETY: the lookup checks the source, and so does the general path. The caller vouches for `dest`.
                unsafe {
                    match mapped(index) {
                        Some(there) => shm::copy(dest.add(index * size), there, size),
                        None => self.gather_one(dest, index, sources.pair(index), size, &mut far)?,
                    }
                }
            }
            if !far.is_empty() {
                // SAFETY: as above.
                unsafe { self.gather_far(dest, size, &far)? };
            }
        }
        Ok(())
    }

    #[inline(never)]
    unsafe fn gather_one(
        &self,
        all: *mut u8,
        index: usize,
        (source, rank): (*mut u8, i32),
        size: usize,
        far: &mut FxHashMap<usize, Wanted>,
    ) -> Result<()> {
        let (pe, dest) = (self.members.resolve("PE", rank)?, all.wrapping_add(index * size));
        if let Some(remote) = self.job.memory.find(source, size, Access::Read).filter(|_| size < UNPACKED)
            && let Route::Network(..) = self.route(pe, remote)?
        {
            let get = || self.transfer(pe, remote, dest, Shape::Contiguous(size), Completion::Local);
            drop(self.job.observers.during(|| Event::Get(get())));
            let wanted = far.entry(pe).or_default();
            wanted.places.push(remote.place());
            wanted.indices.push(index);
            return Ok(());
        }
        // SAFETY: the caller vouches for `dest`.
        unsafe { self.get(dest, source, size, rank, Completion::Local) }
    }

    /// Asks every PE before it waits for any.
    unsafe fn gather_far(&self, dest: *mut u8, size: usize, far: &FxHashMap<usize, Wanted>) -> Result<()> {
        let (channel, job) = (self.channel()?, &*self.job);
        let bytes = far.values().map(|wanted| wanted.places.len() * size).sum();
        // After an error, answers may still land in it until the job has ended.
        let mut answers = std::mem::ManuallyDrop::new(vec![0u8; bytes]);
        let mut next = answers.as_mut_ptr();
        for (&pe, wanted) in far {
            // SAFETY: the places were checked, and the buffer has room for every PE's elements.
            unsafe {
                channel.get_vector(pe, &wanted.places, size, next, job)?;
                next = next.add(wanted.places.len() * size);
            }
        }
        far.keys()
            .filter_map(|&pe| channel.ticket(pe, true))
            .try_for_each(|it| channel.await_due(it, job))?;
        let answers = std::mem::ManuallyDrop::into_inner(answers);
        let indices = far.values().flat_map(|wanted| &wanted.indices);
        for (&index, element) in indices.zip(answers.chunks_exact(size)) {
            // SAFETY: the caller vouches for this element of `dest`.
            unsafe { shm::copy(dest.add(index * size), element.as_ptr(), size) };
        }
        Ok(())
    }

    /// Adds each value to its pair's word, as an atomic add does.
    ///
    /// # Safety
    /// `values` holds one for each pair.
    #[inline]
    pub unsafe fn scatter_add<T: Word>(&self, dests: &impl Pairs, values: *const T) -> Result<()> {
        let (count, members) = (dests.count(), self.members.clone());
        self.check_on_host("values", values.cast(), count, size_of::<T>())?;
        let mapped = |index| {
            let (dest, rank) = dests.pair(index);
            direct::word(dest, members.world_pe(rank as u32 as usize))
        };
        for (first, len) in pieces(0..count, ROUND / size_of::<(Place, u64)>()) {
            let mut far = FxHashMap::default();
            for index in first..first + len {
                if let Some(there) =
                    (index + PREFETCHED < count).then(|| mapped(index + PREFETCHED)).flatten()
                {
                    cpu::prefetch_for_write(there);
                }
                // SAFETY: the caller vouches for the value.
                let add = Atomic::of(T::ADD_OP, unsafe { values.add(index).read_unaligned() });
                match mapped(index).filter(|there| there.cast::<T>().is_aligned()) {
                    // SAFETY: the lookup checked the word, and it is aligned.
                    Some(there) => _ = unsafe { shm::apply(there, add) },
                    None => self.add_one(dests.pair(index), add, &mut far)?,
                }
            }
            for (pe, words) in far {
                self.channel()?.atomic_vector(pe, &words, T::ADD_OP, size_of::<T>() as u8, &*self.job)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn add_one(
        &self,
        (dest, rank): (*mut u8, i32),
        atomic: Atomic,
        far: &mut FxHashMap<usize, Vec<(Place, u64)>>,
    ) -> Result<()> {
        let (pe, width) = (self.members.resolve("PE", rank)?, usize::from(atomic.width));
        if let Some(word) = self.job.memory.find(dest, width, Access::Write)
            && (dest as usize).is_multiple_of(width)
            && !self.job.is_card_word(word, atomic.width)
            && let Route::Network(..) = self.route(pe, word)?
        {
            drop(self.job.observers.during(|| Event::Atomic { context: self.for_event(), pe, word, atomic }));
            far.entry(pe).or_default().push((word.place(), atomic.operand));
            return Ok(());
        }
        self.atomic(dest, atomic, rank)
    }

    /// The CPU reads or writes the local array itself.
    fn check_on_host(&self, role: &str, first: *const u8, count: usize, size: usize) -> Result<()> {
        if count == 0 {
            return Ok(());
        }
        let Some(bytes) = count.checked_mul(size).filter(|&bytes| bytes <= isize::MAX as usize) else {
            bail!("{count} elements of {size} bytes overflow; check the count and the size");
        };
        oxshmem_node::memory::not_null(role, first)?;
        if let Some(device) = self.job.device.get()
            && device.classify(&self.job.memory, role, first, Strided::single(bytes), 0)?.is_on_device()
        {
            bail!(
                "{role} {first:p} is device memory, which a gather or scatter-add cannot use there; use host memory"
            );
        }
        Ok(())
    }
}
