//! A second build of `lock`, over loom's primitives.
#![allow(clippy::duplicate_mod, dead_code)]

#[path = "../lock.rs"]
mod lock;
mod locking;

use loom::sync::atomic::{AtomicBool, AtomicU64};
use oxshmem_base::model_check::spin_until as sleep_until;

const SPINS: u32 = 0;
const PATIENCE: std::time::Duration = std::time::Duration::ZERO;
