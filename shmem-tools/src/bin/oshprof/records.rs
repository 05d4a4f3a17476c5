//! Splits one PE's file into its records. It trusts nothing in the file.

use oxshmem_base::error::Result;
use oxshmem_base::limits::MAX_PES;
use oxshmem_base::profile::format::{ALIGN, Header, MAGIC, Plain, ProfileRecord, RecordHeader, VERSION};
use oxshmem_base::{bail, error};
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

const FIRST_RECORD: usize = size_of::<Header>().next_multiple_of(ALIGN);
/// No record is longer than this and a list of every PE. Nor is the padding before one.
const LONGEST_NAME: u64 = 16 << 20;

pub struct Records<'a> {
    pub header: Header,
    /// Each one's id, kind and content.
    all: Vec<(u64, u64, &'a [u8])>,
}

/// An error's text follows the file's name.
pub fn damaged(id: u64) -> oxshmem_base::error::Error {
    error!("is damaged at byte {id}")
}

/// The part of a file that is in use. It stops at the first thing that is wrong, however large the file.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |cause| error!("cannot be read: {cause}");
    // Opening a pipe could block, and opening a device could act on it.
    if !path.metadata().map_err(unreadable)?.is_file() {
        bail!("is not a plain file");
    }
    let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
    let mut bytes = Vec::new();
    let mut read_up_to = |bytes: &mut Vec<u8>, end: u64| {
        file.by_ref().take(end.saturating_sub(bytes.len() as u64)).read_to_end(bytes).map_err(unreadable)
    };
    read_up_to(&mut bytes, FIRST_RECORD as u64)?;
    // A job that still runs may have made the file longer by now.
    let header = header_of(&bytes, path.metadata().map_err(unreadable)?.len())?;
    let (used, longest) = (header.used.get(), LONGEST_NAME + 4 * header.n_pes);
    let mut padding = 0;
    while (bytes.len() as u64) < used {
        let offset = bytes.len();
        read_up_to(&mut bytes, used.min((offset + ALIGN) as u64))?;
        let frame = RecordHeader::split(&bytes[offset..]).ok_or_else(|| damaged(offset as u64))?.0;
        padding = if frame.kind == 0 { padding + bytes.len() - offset } else { 0 };
        if frame.len.max(padding as u64) > longest || (frame.kind == 0 && frame.len != 0) {
            return Err(damaged((offset - padding.saturating_sub(ALIGN)) as u64));
        }
        let end = (offset + size_of::<RecordHeader>() + frame.len as usize).next_multiple_of(ALIGN);
        read_up_to(&mut bytes, used.min(end as u64))?;
    }
    Ok(bytes)
}

/// `bytes` are the first of the `len` that the file has.
fn header_of(bytes: &[u8], len: u64) -> Result<Header> {
    if !bytes.iter().zip(&MAGIC).all(|(found, wanted)| found == wanted) {
        bail!("is not an OxSHMEM profile");
    }
    let version =
        bytes.get(MAGIC.len()..).and_then(<[u8]>::first_chunk).map(|word| u64::from_le_bytes(*word));
    if let Some(version) = version.filter(|&version| version != VERSION) {
        bail!("has version {version} of the format, but this oshprof reads version {VERSION}");
    }
    let cut = |needed| error!("is cut short: it has {len} bytes of {needed}");
    let (header, _) = Header::split(bytes).ok_or_else(|| cut(size_of::<Header>() as u64))?;
    if header.used.get() > len {
        return Err(cut(header.used.get()));
    }
    if header.pe >= header.n_pes || header.n_pes > MAX_PES as u64 || header.ticks_per_second.get() == 0 {
        return Err(damaged(0));
    }
    Ok(header)
}

impl<'a> Records<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let header = header_of(bytes, bytes.len() as u64)?;
        let used = &bytes[..header.used.get() as usize];
        let (mut all, mut offset) = (Vec::new(), FIRST_RECORD);
        while offset < used.len() {
            let record = RecordHeader::split(&used[offset..])
                .and_then(|(frame, rest)| Some((rest.get(..frame.len as usize)?, frame)));
            let (content, frame) = record.ok_or_else(|| damaged(offset as u64))?;
            all.push((offset as u64, frame.kind, content));
            offset += (size_of::<RecordHeader>() + content.len()).next_multiple_of(ALIGN);
        }
        Ok(Self { header, all })
    }

    /// Visits each record of one kind, in order, with its id and its tail. `None` means that it makes no sense.
    pub fn each<R: ProfileRecord>(
        &self,
        mut visit: impl FnMut(u64, R, &'a [u8]) -> Option<()>,
    ) -> Result<()> {
        self.all.iter().filter(|&&(_, kind, _)| kind == R::KIND).try_for_each(|&(id, _, content)| {
            R::split(content).and_then(|(record, tail)| visit(id, record, tail)).ok_or_else(|| damaged(id))
        })
    }
}
