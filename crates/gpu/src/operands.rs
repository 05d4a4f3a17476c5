//! What describes an operation in which device memory takes part.

use crate::{BufferRef, Device};
use oxshmem_node::memory::{Place, Symmetric};
use oxshmem_node::operands::{Atomic, AtomicOp, Strided, Way};

/// A symmetric object.
#[derive(Clone, Copy)]
pub enum RemoteObject {
    Host(Symmetric),
    /// By its offset in the device heap.
    Device(usize),
}

impl RemoteObject {
    pub fn offset(self, bytes: isize) -> Self {
        match self {
            Self::Host(object) => Self::Host(object.offset(bytes)),
            Self::Device(offset) => Self::Device(offset.wrapping_add_signed(bytes)),
        }
    }

    pub fn plus(self, bytes: usize) -> Self {
        self.offset(bytes as isize)
    }

    pub fn place(self) -> Place {
        match self {
            Self::Host(object) => object.place(),
            Self::Device(offset) => Place::in_device_heap(offset),
        }
    }
}

/// A transfer whose arguments have been checked. `pe` is a world PE.
#[derive(Clone, Copy)]
pub struct Move {
    pub way: Way,
    pub pe: usize,
    pub remote: RemoteObject,
    pub local: BufferRef,
    pub shape: Strided,
}

impl Move {
    /// The remote and the local one of two things that belong to the destination and the source; or the reverse.
    pub fn arrange<T>(&self, first: T, second: T) -> (T, T) {
        if self.way == Way::Put { (first, second) } else { (second, first) }
    }

    pub fn part(&self, (to, from, shape): (isize, isize, Strided)) -> Self {
        let (far, near) = self.arrange(to, from);
        Self { remote: self.remote.offset(far), local: self.local.offset(near), shape, ..*self }
    }
}

/// A word of the device heap that has been checked for an atomic.
#[derive(Clone, Copy)]
pub struct DeviceWord {
    pub pe: usize,
    pub offset: usize,
}

impl DeviceWord {
    /// Where this device can apply `atomic` itself.
    pub fn mapped(self, device: &Device, atomic: Atomic) -> Option<*mut u8> {
        let peer = device.peer(self.pe);
        // A load or a store of one word is atomic over any link.
        let plain = matches!(atomic.op, AtomicOp::Set | AtomicOp::Fetch);
        (peer.window != 0 && (peer.atomics || plain)).then_some((peer.window + self.offset) as *mut u8)
    }
}
