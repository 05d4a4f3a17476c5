//! The parts of UCX's UCP interface that OxSHMEM uses. [`Ucp`] loads them at run time.
//!
//! `generate.sh` makes the bindings from the headers of UCX 1.13. Later versions keep that ABI:
//! their structures only grow at the end, and a mask says which fields are set.

#![allow(non_camel_case_types, non_upper_case_globals, unsafe_op_in_unsafe_fn, clippy::all)]

use libc::{FILE, sockaddr, socklen_t};

include!("bindings.rs");

/// The data type of a list of ranges, each laid out as a [`libc::iovec`].
pub const UCP_DATATYPE_IOV: ucp_datatype_t = 2;

/// The parts of UCT, the layer below UCP, that carry out a card's atomics. [`uct::Uct`] loads them.
///
/// Its functions that the header has inline go through `uct_iface_ops`, which is the same up to UCX 1.22.
/// `uct_iface_attr` has no mask, and has grown at its end.
pub mod uct {
    include!("uct.rs");
}
