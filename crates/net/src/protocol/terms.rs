//! What every PE's fabric can do, as the PEs agree on it during init.

use super::pool::MOST_CHANNELS;
use crate::fabric::{Capabilities, Fabric, Version};
use oxshmem_base::codec::{Field, Reader};
use oxshmem_base::{bail, error::Error, error::Result, os::host, struct_codec};
use oxshmem_node::bootstrap::reduction::{Summary, Uniform};

/// A version of the fabric's library, and the first PE that has it.
#[derive(Clone, Copy)]
struct Release {
    version: Version,
    pe: u32,
}
struct_codec!(Release { version, pe });

#[derive(Clone, Copy)]
pub struct Terms {
    dialect: Uniform,
    oldest: Release,
    newest: Release,
    pub atomic_widths: u8,
    pub large_messages: bool,
    pub channels: u8,
    /// The first PE's random number.
    pub secret: u64,
    pub longest_address: u32,
}
struct_codec!(Terms {
    dialect,
    oldest,
    newest,
    atomic_widths,
    large_messages,
    channels,
    secret,
    longest_address
});

fn dialect_of<F: Fabric>(fabric: &F) -> u64 {
    host::fingerprint((F::NAME, fabric.capabilities().dialect))
}

impl Terms {
    /// Of `pe` alone.
    pub fn new<F: Fabric>(fabric: &F, pe: usize, address: &[u8]) -> Self {
        let Capabilities { version, rma, atomic_widths, large_message, .. } = fabric.capabilities();
        let release = Release { version, pe: pe as u32 };
        Self {
            dialect: Uniform::new(pe, dialect_of(fabric)),
            oldest: release,
            newest: release,
            atomic_widths: if rma { atomic_widths } else { 0 },
            large_messages: large_message.is_some(),
            channels: fabric.affordable_workers().min(MOST_CHANNELS) as u8,
            secret: host::random(),
            longest_address: address.len() as u32,
        }
    }

    pub fn then(self, next: Self) -> Self {
        Self {
            dialect: self.dialect.then(next.dialect),
            oldest: if next.oldest.version < self.oldest.version { next.oldest } else { self.oldest },
            newest: if next.newest.version > self.newest.version { next.newest } else { self.newest },
            atomic_widths: self.atomic_widths & next.atomic_widths,
            large_messages: self.large_messages && next.large_messages,
            channels: self.channels.min(next.channels),
            secret: self.secret,
            longest_address: self.longest_address.max(next.longest_address),
        }
    }

    /// It fails on every PE or on none, so none is left waiting for one that has given up.
    pub fn check<F: Fabric>(&self, fabric: &F) -> Result<()> {
        let (name, setting) = (F::NAME, F::LIBRARY_SETTING);
        if let Some(pe) = self.dialect.dissenter(dialect_of(fabric)) {
            bail!(
                "this PE uses {name}, and PE {pe} another network library or provider; give every PE the same \
                 SHMEM_NETWORK and SHMEM_OFI_PROVIDER"
            );
        }
        let mut pair = [self.oldest, self.newest];
        pair.sort_by_key(|release| release.pe);
        let [Release { version: first, pe }, Release { version, pe: other }] = pair;
        if !F::can_connect(first, version) {
            bail!(
                "PE {pe} has {name} {first} and PE {other} has {name} {version}, which cannot connect; install \
                 one version on every node, or pick one with {setting}"
            );
        }
        Ok(())
    }
}

/// The terms, or why the first PE without a fabric has none.
pub struct Offer(pub Result<Terms>);

impl Summary for Offer {
    const TURN: usize = 2;

    fn write(&self, out: &mut Vec<u8>) {
        self.0.is_ok().write(out);
        match &self.0 {
            Ok(terms) => terms.write(out),
            Err(excuse) => excuse.to_string().as_bytes().write(out),
        }
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        let excuse = |text| -> Error { oxshmem_base::error!("{}", String::from_utf8_lossy(text)) };
        Some(Self(if bool::read(from)? { Ok(Terms::read(from)?) } else { Err(excuse(Field::read(from)?)) }))
    }

    fn combine(parts: Vec<Self>) -> Self {
        let join = |all: Self, next: Self| Self(all.0.and_then(|terms| Ok(terms.then(next.0?))));
        parts.into_iter().reduce(join).expect("there is a part")
    }
}
