//! The C ABI: thin entry points over the engine. To follow a call to its end, start at [`rma`].
//!
//! An entry point first tries the fast path of `memory::direct`. Everything else (remote PEs, errors,
//! tools) goes through [`call::Call::run`]. Each entry point's safety contract is its routine's in the
//! OpenSHMEM specification, and a private `unsafe fn` has that of the entry points that call it.

#[macro_use]
mod export;
#[macro_use]
mod site;
#[macro_use]
mod types;

mod active_sets;
mod atomics;
mod binding;
mod call;
mod collectives;
mod compat;
mod constructor;
mod contexts;
mod device;
mod device_code;
mod fortran;
mod handles;
mod heap;
mod indexed;
mod init_attr;
mod locks;
mod mailboxes;
mod nvshmem;
mod ordering;
mod plans;
mod pointers;
mod regions;
mod requests;
mod rma;
mod setup;
mod signals;
mod streams;
mod teams;
mod transfers;
mod type_codes;
mod waits;
