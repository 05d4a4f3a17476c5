//! Splits one PE's file into its records. It trusts nothing in the file.

use shmem_core::error::Result;
use shmem_core::limits::MAX_PES;
use shmem_core::profile::format::{ALIGN, Frame, Header, MAGIC, Plain, Record, VERSION};
use shmem_core::{bail, error};

pub struct Records<'a> {
    pub header: Header,
    /// Each one's id, kind and content.
    all: Vec<(u64, u64, &'a [u8])>,
}

/// An error's text follows the file's name.
pub fn damaged(id: u64) -> shmem_core::error::Error {
    error!("is damaged at byte {id}")
}

impl<'a> Records<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        if !bytes.iter().zip(&MAGIC).all(|(found, wanted)| found == wanted) {
            bail!("is not an OxSHMEM profile");
        }
        let version =
            bytes.get(MAGIC.len()..).and_then(<[u8]>::first_chunk).map(|word| u64::from_le_bytes(*word));
        if let Some(version) = version.filter(|&version| version != VERSION) {
            bail!("has version {version} of the format, but this oshprof reads version {VERSION}");
        }
        let cut = |needed| error!("is cut short: it has {} bytes of {needed}", bytes.len());
        let (header, _) = Header::split(bytes).ok_or_else(|| cut(size_of::<Header>() as u64))?;
        let used = bytes.get(..header.used.get() as usize).ok_or_else(|| cut(header.used.get()))?;
        if header.pe >= header.n_pes || header.n_pes > MAX_PES as u64 || header.ticks_per_second.get() == 0 {
            return Err(damaged(0));
        }

        let (mut all, mut offset) = (Vec::new(), size_of::<Header>().next_multiple_of(ALIGN));
        while offset < used.len() {
            let record = Frame::split(&used[offset..])
                .and_then(|(frame, rest)| Some((rest.get(..frame.len as usize)?, frame)));
            let (content, frame) = record.ok_or_else(|| damaged(offset as u64))?;
            all.push((offset as u64, frame.kind, content));
            offset += (size_of::<Frame>() + content.len()).next_multiple_of(ALIGN);
        }
        Ok(Self { header, all })
    }

    /// Visits each record of one kind, in order, with its id and its tail. `None` means that it makes no sense.
    pub fn each<R: Record>(&self, mut visit: impl FnMut(u64, R, &'a [u8]) -> Option<()>) -> Result<()> {
        self.all.iter().filter(|&&(_, kind, _)| kind == R::KIND).try_for_each(|&(id, _, content)| {
            R::split(content).and_then(|(record, tail)| visit(id, record, tail)).ok_or_else(|| damaged(id))
        })
    }
}
