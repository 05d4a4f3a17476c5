//! Operations on a device heap that only its owner can reach: each PE runs a thread that makes copies
//! and applies atomics for the others.
//!
//! It all rides on the host's symmetric memory, so it works the same on a node and between nodes. A PE
//! has a few slots of pinned memory. It writes a request for one into the owner's mailbox and sets the
//! slot's bit there; the owner reads or fills the slot and answers. While the owner works on one piece
//! of a transfer, the caller copies the next.
//!
//! Invariant: an operation returns only once it has been applied, so fence and quiet need not know of it.

mod client;
mod layout;
mod server;

pub use layout::{Staging, area_bytes, create_area};
pub use server::Service;
