//! Puts and gets. The plain names take a user's arguments and check them; the `_at` forms take a
//! world PE and memory that is known to be symmetric.

use super::{Context, Route};
use crate::observer::{Event, Shape, Transfer};
use oxshmem_base::error;
use oxshmem_base::error::Result;
use oxshmem_node::memory::{Access, Symmetric, not_null};
use oxshmem_node::operands::{Atomic, Completion, Strided, Way};
use oxshmem_node::shm;

impl Context {
    /// # Safety
    /// `source` is readable for `len` bytes until the put completes locally.
    #[inline]
    pub unsafe fn put(
        &self,
        dest: *mut u8,
        source: *const u8,
        len: usize,
        rank: i32,
        completion: Completion,
    ) -> Result<()> {
        let pe = self.members.resolve("PE", rank)?;
        if len == 0 {
            return Ok(());
        }
        if let Some(transfer) = self.find_move(Way::Put, dest, source, Strided::single(len), pe)? {
            // SAFETY: the caller vouches for `source`.
            return unsafe { self.move_for_program(transfer, completion) };
        }
        let dest = self.job.memory.locate("dest", dest, len, Access::Write)?;
        let source = not_null("source", source)?;
        let _observed = self
            .job
            .observers
            .during(|| Event::Put(self.transfer(pe, dest, source, Shape::Contiguous(len), completion)));
        // SAFETY: `dest` was checked for `len` bytes, and the caller vouches for `source`.
        unsafe { self.put_at(pe, dest, source, len, completion) }
    }

    /// # Safety
    /// As for [`Self::put`], and `dest` is symmetric for `len` bytes.
    #[inline]
    pub unsafe fn put_at(
        &self,
        pe: usize,
        dest: Symmetric,
        source: *const u8,
        len: usize,
        completion: Completion,
    ) -> Result<()> {
        // SAFETY: the caller vouches for both sides.
        unsafe {
            match self.route(pe, dest)? {
                Route::Mapped(dest) => shm::copy(dest, source, len),
                Route::Served(dest) => dest.put(source, Strided::single(len), None)?,
                Route::Network(channel, to) => channel.put(to, source, len, completion)?,
            }
        }
        Ok(())
    }

    /// # Safety
    /// `dest` is writable for `len` bytes until the get completes.
    #[inline]
    pub unsafe fn get(
        &self,
        dest: *mut u8,
        source: *const u8,
        len: usize,
        rank: i32,
        completion: Completion,
    ) -> Result<()> {
        let pe = self.members.resolve("PE", rank)?;
        if len == 0 {
            return Ok(());
        }
        if let Some(transfer) = self.find_move(Way::Get, dest, source, Strided::single(len), pe)? {
            // SAFETY: the caller vouches for `dest`.
            return unsafe { self.move_for_program(transfer, completion) };
        }
        let source = self.job.memory.locate("source", source, len, Access::Read)?;
        let dest = not_null("dest", dest)?;
        let _observed = self
            .job
            .observers
            .during(|| Event::Get(self.transfer(pe, source, dest, Shape::Contiguous(len), completion)));
        // SAFETY: `source` was checked for `len` bytes, and the caller vouches for `dest`.
        unsafe { self.get_at(pe, dest, source, len, completion) }
    }

    /// # Safety
    /// As for [`Self::get`], and `source` is symmetric for `len` bytes.
    #[inline]
    pub unsafe fn get_at(
        &self,
        pe: usize,
        dest: *mut u8,
        source: Symmetric,
        len: usize,
        completion: Completion,
    ) -> Result<()> {
        // SAFETY: the caller vouches for both sides.
        unsafe {
            match self.route(pe, source)? {
                Route::Mapped(source) => shm::copy(dest, source, len),
                Route::Served(source) => source.get(dest, Strided::single(len))?,
                Route::Network(channel, from) => channel.get(from, dest, len, completion)?,
            }
        }
        Ok(())
    }

    /// # Safety
    /// Every block of `shape` is readable from `source`.
    pub unsafe fn put_strided(
        &self,
        dest: *mut u8,
        source: *const u8,
        shape: Strided,
        rank: i32,
    ) -> Result<()> {
        let pe = self.members.resolve("PE", rank)?;
        if shape.is_empty() {
            return Ok(());
        }
        if let Some(transfer) = self.find_move(Way::Put, dest, source, shape, pe)? {
            // SAFETY: the caller vouches for `source`.
            return unsafe { self.move_for_program(transfer, Completion::Local) };
        }
        let dest = self.locate_strided("dest", dest, shape, shape.dest_stride, Access::Write)?;
        let source = not_null("source", source)?;
        let _observed = self
            .job
            .observers
            .during(|| Event::Put(self.transfer(pe, dest, source, Shape::Strided(shape), Completion::Local)));
        // SAFETY: every block of `dest` was checked, and the caller vouches for `source`.
        unsafe { self.put_strided_at(pe, dest, source, shape) }
    }

    /// # Safety
    /// As for [`Self::put_strided`], and every block of `dest` is symmetric.
    pub unsafe fn put_strided_at(
        &self,
        pe: usize,
        dest: Symmetric,
        source: *const u8,
        shape: Strided,
    ) -> Result<()> {
        // SAFETY: the caller vouches for both sides.
        unsafe {
            match self.route(pe, dest)? {
                Route::Mapped(dest) => shm::copy_strided(dest, source, shape),
                Route::Served(dest) => dest.put(source, shape, None)?,
                Route::Network(channel, to) => channel.put_strided(to, source, shape)?,
            }
        }
        Ok(())
    }

    /// # Safety
    /// Every block of `shape` is writable from `dest` until the get completes.
    pub unsafe fn get_strided(
        &self,
        dest: *mut u8,
        source: *const u8,
        shape: Strided,
        rank: i32,
        completion: Completion,
    ) -> Result<()> {
        let pe = self.members.resolve("PE", rank)?;
        if shape.is_empty() {
            return Ok(());
        }
        if let Some(transfer) = self.find_move(Way::Get, dest, source, shape, pe)? {
            // SAFETY: the caller vouches for `dest`.
            return unsafe { self.move_for_program(transfer, completion) };
        }
        let source = self.locate_strided("source", source, shape, shape.source_stride, Access::Read)?;
        let dest = not_null("dest", dest)?;
        let _observed = self
            .job
            .observers
            .during(|| Event::Get(self.transfer(pe, source, dest, Shape::Strided(shape), completion)));
        // SAFETY: every block of `source` was checked, and the caller vouches for `dest`.
        unsafe { self.get_strided_at(pe, dest, source, shape, completion) }
    }

    /// # Safety
    /// As for [`Self::get_strided`], and every block of `source` is symmetric.
    #[inline]
    pub unsafe fn get_strided_at(
        &self,
        pe: usize,
        dest: *mut u8,
        source: Symmetric,
        shape: Strided,
        completion: Completion,
    ) -> Result<()> {
        // SAFETY: the caller vouches for both sides.
        unsafe {
            match self.route(pe, source)? {
                Route::Mapped(source) => shm::copy_strided(dest, source, shape),
                Route::Served(source) => source.get(dest, shape)?,
                Route::Network(channel, from) => channel.get_strided(from, dest, shape, completion)?,
            }
        }
        Ok(())
    }

    /// Checks every block of one side of `shape`, and returns the first.
    pub fn locate_strided(
        &self,
        role: &str,
        first: *const u8,
        shape: Strided,
        stride: isize,
        access: Access,
    ) -> Result<Symmetric> {
        let too_far = || {
            error!(
                "{} blocks at a stride of {stride} bytes overflow {role}; check the count and strides",
                shape.count
            )
        };
        let extent = shape.extent(stride).ok_or_else(too_far)?;
        let lowest =
            self.job.memory.locate(role, first.wrapping_offset(extent.start), extent.len(), access)?;
        Ok(lowest.offset(-extent.start))
    }

    /// Puts, then applies `signal` to `word`. An empty put still signals.
    ///
    /// # Safety
    /// `source` is readable for `len` bytes.
    pub unsafe fn put_signal(
        &self,
        dest: *mut u8,
        source: *const u8,
        len: usize,
        word: *mut u64,
        signal: Atomic,
        rank: i32,
    ) -> Result<()> {
        let pe = self.members.resolve("PE", rank)?;
        if self.job.device.get().is_some()
            // SAFETY: the caller vouches for `source`.
            && unsafe { self.put_then_signal((dest, source, len), word.cast(), signal, rank)? }
        {
            return Ok(());
        }
        let word = self.locate_word("sig_addr", word.cast(), signal)?;
        let observe = |dest| {
            let put = move || self.transfer(pe, dest, source, Shape::Contiguous(len), Completion::Local);
            self.job.observers.during(|| Event::PutSignal { put: put(), word, signal })
        };
        if len == 0 {
            let _observed = observe(word);
            return self.atomic_at(pe, word, signal);
        }
        let dest = self.job.memory.locate("dest", dest, len, Access::Write)?;
        let source = not_null("source", source)?;
        self.job.memory.on(pe, word)?;
        let _observed = observe(dest);
        // SAFETY: `dest` was checked for `len` bytes, and the caller vouches for `source`.
        unsafe {
            match self.route(pe, dest)? {
                Route::Mapped(dest) => shm::copy(dest, source, len),
                Route::Served(dest) => dest.put(source, Strided::single(len), None)?,
                Route::Network(channel, to) => {
                    return channel.put_signal(to, source, len, (word.place(), signal));
                }
            }
        }
        self.atomic_at(pe, word, signal)
    }

    /// Describes a transfer to observers.
    #[inline(always)]
    pub fn transfer(
        &self,
        pe: usize,
        remote: Symmetric,
        local: *const u8,
        shape: Shape,
        completion: Completion,
    ) -> Transfer<'_> {
        Transfer { context: self.for_event(), pe, remote, local, shape, completion }
    }
}
