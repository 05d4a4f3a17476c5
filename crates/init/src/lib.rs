//! Start-up and ending: the only place that knows every part.

mod exit;
mod exit_listener;
mod finalize;
mod init;
mod instance;
mod last_thread;
mod other_copy;
mod start;
mod tools;

pub use exit::leave_before_exit;
pub use finalize::finalize;
pub use init::{finalize_at_exit, init, init_until_exit};
