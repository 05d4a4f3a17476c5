//! Puts, gets and accumulates between sections.

use crate::section::Pairing;
use crate::shared::elements;
use crate::{Accumulable, Context, Pod, Result, Scope, Section, Shared};
use oxshmem_engine::context::transfer::{Action, Blocks, FinishedBy};
use oxshmem_node::accumulate::Scale;
use std::ffi::CStr;

impl Context<'_> {
    /// Copies the section `from` of `source` to the section `to` of `pe`'s `dest`. [`Section`] has an example.
    #[track_caller]
    pub fn put_section<T: Pod>(
        &self,
        dest: &[Shared<T>],
        to: &Section,
        source: &[T],
        from: &Section,
        pe: usize,
    ) -> Result<()> {
        let how = (c"Context::put_section", Action::Put, FinishedBy::Return);
        // SAFETY: `source` is free again on return.
        unsafe { self.start_sections(how, (elements(dest), to), (source, from), pe) }
    }

    /// Copies the section `from` of `pe`'s `source` to the section `to` of `dest`.
    #[track_caller]
    pub fn get_section<T: Pod>(
        &self,
        dest: &mut [T],
        to: &Section,
        source: &[Shared<T>],
        from: &Section,
        pe: usize,
    ) -> Result<()> {
        let how = (c"Context::get_section", Action::Get, FinishedBy::Return);
        // SAFETY: `dest` is filled on return.
        unsafe { self.start_sections(how, (dest, to), (elements(source), from), pe) }
    }

    /// [`accumulate`](Self::accumulate), from the section `from` of `source` to the section `to` of `pe`'s `dest`.
    #[track_caller]
    pub fn accumulate_section<T: Accumulable>(
        &self,
        dest: &[Shared<T>],
        to: &Section,
        source: &[T],
        from: &Section,
        scale: T,
        pe: usize,
    ) -> Result<()> {
        let how = (c"Context::accumulate_section", Action::Accumulate(Scale::of(scale)), FinishedBy::Return);
        // SAFETY: `source` is free again on return.
        unsafe { self.start_sections(how, (elements(dest), to), (source, from), pe) }
    }

    /// # Safety
    /// The local slice stays borrowed until the transfer has finished.
    #[track_caller]
    unsafe fn start_sections<T>(
        &self,
        (name, action, finished_by): (&'static CStr, Action, FinishedBy),
        dest: (*mut [T], &Section),
        source: (*const [T], &Section),
        pe: usize,
    ) -> Result<()> {
        let Pairing { dest, source, ref grid } = Pairing::new(name, dest, source)?;
        // SAFETY: each side is inside its slice, and the caller keeps the local one borrowed.
        self.generally(name, pe, &|context, pe| unsafe {
            context.start_blocks(action, Blocks::Grid { dest, source, grid }, pe, finished_by).map(drop)
        })
    }
}

impl<'buffers> Scope<'buffers> {
    /// Starts a [`Context::put_section`].
    #[track_caller]
    pub fn put_section<T: Pod>(
        &self,
        dest: &'buffers [Shared<T>],
        to: &Section,
        source: &'buffers [T],
        from: &Section,
        pe: usize,
    ) -> Result<()> {
        let how = (c"Scope::put_section", Action::Put, FinishedBy::Quiet);
        // SAFETY: `source` stays borrowed past the scope's quiet.
        unsafe { self.context.start_sections(how, (elements(dest), to), (source, from), pe) }
    }

    /// Starts a [`Context::get_section`].
    #[track_caller]
    pub fn get_section<T: Pod>(
        &self,
        dest: &'buffers mut [T],
        to: &Section,
        source: &'buffers [Shared<T>],
        from: &Section,
        pe: usize,
    ) -> Result<()> {
        let how = (c"Scope::get_section", Action::Get, FinishedBy::Quiet);
        // SAFETY: `dest` stays borrowed past the scope's quiet.
        unsafe { self.context.start_sections(how, (dest, to), (elements(source), from), pe) }
    }

    /// Starts a [`Context::accumulate_section`].
    #[track_caller]
    pub fn accumulate_section<T: Accumulable>(
        &self,
        dest: &'buffers [Shared<T>],
        to: &Section,
        source: &'buffers [T],
        from: &Section,
        scale: T,
        pe: usize,
    ) -> Result<()> {
        let how = (c"Scope::accumulate_section", Action::Accumulate(Scale::of(scale)), FinishedBy::Quiet);
        // SAFETY: `source` stays borrowed past the scope's quiet.
        unsafe { self.context.start_sections(how, (elements(dest), to), (source, from), pe) }
    }
}
