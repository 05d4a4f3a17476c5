//! Collectives in which the members' parts differ in length.

use crate::call::{call, misuse};
use crate::collective_buffers::{Buffer, Dest, Elements, Source, check_usable};
use crate::{Pod, Result, Team};
use oxshmem_engine::collective::Uneven;
use std::ffi::CStr;

impl Team<'_> {
    /// Collective: an all-to-all in which `source_counts[j]` elements go to member `j`, and `dest_counts[j]` come from
    /// it. The parts lie end to end, and `dest` may be longer than they are. Either buffer may be symmetric or
    /// private; if all members pass the same symmetric `dest`, each part is copied only once.
    ///
    /// A member that is sent another count than it expects ends the job, and its `dest` is not touched.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let (me, pes) = (world.pe(), world.size());
    /// // Member `j` gets `j + 1` elements from each.
    /// let (sent, expected) = (Vec::from_iter(1..=pes), vec![me + 1; pes]);
    /// let (source, mut dest) = (vec![me; sent.iter().sum()], vec![0; (me + 1) * pes]);
    /// world.team().all_to_all_v(&mut dest, &expected, &source, &sent)?;
    /// assert_eq!(dest.last(), Some(&(pes - 1)));
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn all_to_all_v<T: Pod>(
        &self,
        mut dest: impl Dest<T>,
        dest_counts: &[usize],
        mut source: impl Source<T>,
        source_counts: &[usize],
    ) -> Result<()> {
        self.trade_parts::<T>(
            c"Team::all_to_all_v",
            (dest.elements(), dest_counts),
            (source.elements(), source_counts),
        )
    }

    /// Collective: [`all_to_all_v`](Self::all_to_all_v) for members that do not know what will come. It returns the
    /// parts end to end, and the count from each member.
    #[track_caller]
    pub fn all_to_all_vec<T: Pod>(&self, mut source: &[T], counts: &[usize]) -> Result<(Vec<T>, Vec<usize>)> {
        const NAME: &CStr = c"Team::all_to_all_vec";
        let source = source.elements();
        check_usable(NAME, &[source])?;
        self.edges_of_source::<T>(NAME, source, counts)?;
        let (told, mut heard) = (counts.to_vec(), vec![0usize; self.size()]);
        // SAFETY: both vectors have a word for each member.
        call(NAME, |_| unsafe {
            self.group().alltoall(heard.as_mut_ptr().cast(), told.as_ptr().cast(), size_of::<usize>())
        });
        let mut dest = room_for::<T>(&heard);
        self.trade_parts::<T>(NAME, ((&mut dest).elements(), &heard), (source, counts))?;
        Ok((dest, heard))
    }

    /// Collective: fills the start of every `dest` with the members' `source`s, in order, whose lengths are `counts`.
    /// Either buffer may be symmetric or private. Members that differ in `counts` end the job.
    #[track_caller]
    pub fn all_gather_v<T: Pod>(
        &self,
        mut dest: impl Dest<T>,
        counts: &[usize],
        mut source: impl Source<T>,
    ) -> Result<()> {
        self.gather_parts::<T>(c"Team::all_gather_v", dest.elements(), counts, source.elements())
    }

    /// Collective: the members' `source`s end to end, and the length of each.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let (text, lengths) = world.team().all_gather_vec(format!("PE {}. ", world.pe()).as_bytes())?;
    /// assert_eq!(&text[..lengths[0]], b"PE 0. ");
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn all_gather_vec<T: Pod>(&self, mut source: &[T]) -> Result<(Vec<T>, Vec<usize>)> {
        const NAME: &CStr = c"Team::all_gather_vec";
        let source = source.elements();
        check_usable(NAME, &[source])?;
        let counts = call(NAME, |_| self.gather(source.len));
        let mut dest = room_for::<T>(&counts);
        self.gather_parts::<T>(NAME, (&mut dest).elements(), &counts, source)?;
        Ok((dest, counts))
    }

    #[track_caller]
    fn trade_parts<T>(
        &self,
        name: &'static CStr,
        dest: (Elements, &[usize]),
        source: (Elements, &[usize]),
    ) -> Result<()> {
        let parts = self.uneven::<T>(name, dest, source)?;
        // SAFETY: the parts are inside the buffers, which the public call has borrowed.
        call(name, |_| unsafe { self.group().alltoall_uneven(&parts) });
        Ok(())
    }

    #[track_caller]
    fn gather_parts<T>(
        &self,
        name: &'static CStr,
        dest: Elements,
        counts: &[usize],
        source: Elements,
    ) -> Result<()> {
        let edges = self.edges::<T>(name, "dest", dest, counts)?;
        if source.len != counts[self.pe()] {
            let (len, count) = (source.len, counts[self.pe()]);
            return Err(misuse(
                name,
                format_args!("source has {len} elements, and its count is {count}; slice it to fit"),
            ));
        }
        check_usable(name, &[dest, source])?;
        // SAFETY: the edges are inside `dest`, and `source` is as long as this member's part.
        call(name, |_| unsafe {
            self.group().collect_between(&edges, dest.bytes.cast(), source.bytes.cast())
        });
        Ok(())
    }

    /// Checks the arguments of an all-to-all.
    #[track_caller]
    pub(super) fn uneven<T>(
        &self,
        name: &'static CStr,
        (dest, dest_counts): (Elements, &[usize]),
        (source, source_counts): (Elements, &[usize]),
    ) -> Result<Uneven> {
        let to = self.edges::<T>(name, "dest", dest, dest_counts)?;
        let from = self.edges_of_source::<T>(name, source, source_counts)?;
        check_usable(name, &[dest, source])?;
        Uneven::new(self.group(), (dest.bytes, &to), (source.bytes, &from))
            .map_err(|cause| misuse(name, cause))
    }

    fn edges_of_source<T>(&self, name: &CStr, source: Elements, counts: &[usize]) -> Result<Vec<usize>> {
        let (edges, total) = (self.edges::<T>(name, "source", source, counts)?, sum(counts));
        if total < source.len {
            let cause = format_args!(
                "source has {} elements, and its counts add up to {total}; slice it to fit",
                source.len
            );
            return Err(misuse(name, cause));
        }
        Ok(edges)
    }

    /// The byte at which each member's part starts, and at which the last ends.
    fn edges<T>(&self, name: &CStr, role: &str, buffer: Elements, counts: &[usize]) -> Result<Vec<usize>> {
        let (size, total, len) = (self.size(), sum(counts), buffer.len);
        if counts.len() != size {
            let cause =
                format_args!("{role} has {} counts for {size} members; give one for each", counts.len());
            return Err(misuse(name, cause));
        } else if total > len {
            let cause =
                format_args!("{role} has {len} elements, and its counts add up to {total}; lengthen it");
            return Err(misuse(name, cause));
        }
        let ends = counts.iter().scan(0, |end, count| {
            *end += count * size_of::<T>();
            Some(*end)
        });
        Ok([0].into_iter().chain(ends).collect())
    }
}

fn sum(counts: &[usize]) -> usize {
    counts.iter().copied().fold(0, usize::saturating_add)
}

fn room_for<T: Pod>(counts: &[usize]) -> Vec<T> {
    vec![T::zeroed(); sum(counts)]
}
