//! The network addresses that a node has learnt. It keeps them once, in a table whose untouched pages cost nothing.

use crate::node_shared::NodeShared;
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::os::mapping::Mapping;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU8, AtomicU32};

const LENGTH: usize = size_of::<AtomicU32>();

/// Each PE's entry is a length, 0 until the address is there, and room for the longest address.
pub struct AddressBook {
    mapping: Mapping,
    stride: usize,
}

impl AddressBook {
    /// Every PE of the node passes the same numbers.
    pub fn open(node_shared: &NodeShared, n_pes: usize, longest: usize) -> Result<Self> {
        let stride = LENGTH + longest.next_multiple_of(LENGTH);
        let mapping = node_shared.map_annex(n_pes * stride).doing("map the node's table of addresses")?;
        Ok(Self { mapping, stride })
    }

    fn entry(&self, pe: usize) -> (&AtomicU32, &[AtomicU8]) {
        assert!((pe + 1) * self.stride <= self.mapping.size());
        let start = self.mapping.base() + pe * self.stride;
        // SAFETY: the entry is inside the mapping and aligned, and is only ever used through these atomics.
        unsafe {
            (
                &*(start as *const _),
                std::slice::from_raw_parts((start + LENGTH) as *const _, self.stride - LENGTH),
            )
        }
    }

    pub fn get(&self, pe: usize) -> Option<Vec<u8>> {
        let (len, bytes) = self.entry(pe);
        // Pairs with the store in `insert`.
        let bytes = bytes.get(..len.load(Acquire) as usize).filter(|bytes| !bytes.is_empty())?;
        Some(bytes.iter().map(|byte| byte.load(Relaxed)).collect())
    }

    /// False if `address` cannot be one. PEs that insert at once write the same bytes.
    pub fn insert(&self, pe: usize, address: &[u8]) -> bool {
        let (len, bytes) = self.entry(pe);
        let fits = (1..=bytes.len()).contains(&address.len());
        // Acquires, so that `get` then finds the bytes that another PE wrote.
        if fits && len.load(Acquire) == 0 {
            bytes.iter().zip(address).for_each(|(byte, &value)| byte.store(value, Relaxed));
            len.store(address.len() as u32, Release);
        }
        fits
    }
}
