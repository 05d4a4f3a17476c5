//! The handles that C programs hold, and how a call finds the context or team behind one.

pub mod context;
pub mod table;
pub mod team;
