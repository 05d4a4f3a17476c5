//! What the tools keep for each thread.
//!
//! In a shared library each use of a `thread_local!` calls `__tls_get_addr`, which costs as much as the
//! rest of the profiler. On x86_64 this variable is reached by a TLS descriptor instead, as all are on
//! aarch64. That takes five instructions, and still works after `dlopen`.

use super::Entry;
use crate::site::Site;
use std::cell::Cell;

/// It starts as zeros.
#[repr(C)]
pub struct Local {
    /// The site of the call that has just begun. The C ABI's stubs count on it being first.
    pub site: Cell<Site>,
    /// Its name is null until there is one.
    pub(super) latest_call: Cell<Entry>,
    /// Null, or the profiler's record of this thread.
    pub profile: Cell<*const ()>,
}

#[cfg(target_arch = "x86_64")]
std::arch::global_asm!(
    ".pushsection .tbss,\"awT\",@nobits",
    ".globl oxshmem_local",
    ".hidden oxshmem_local",
    ".type oxshmem_local, @object",
    ".balign 8",
    "oxshmem_local: .zero {size}",
    ".size oxshmem_local, {size}",
    ".popsection",
    size = const size_of::<Local>(),
);

/// The reference cannot leave its thread, since a `Local` is not `Sync`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn get<'a>() -> &'a Local {
    // SAFETY: this is the ABI's sequence for a descriptor, and zeros are a valid `Local`. The call keeps
    // all other registers, but glibc before 2.40 may lose the vector ones on a thread's first use.
    unsafe {
        let local: *const Local;
        std::arch::asm!(
            "leaq oxshmem_local@tlsdesc(%rip), %rax",
            "call *oxshmem_local@tlscall(%rax)",
            "addq %fs:0, %rax",
            out("rax") local,
            out("xmm0") _, out("xmm1") _, out("xmm2") _, out("xmm3") _,
            out("xmm4") _, out("xmm5") _, out("xmm6") _, out("xmm7") _,
            out("xmm8") _, out("xmm9") _, out("xmm10") _, out("xmm11") _,
            out("xmm12") _, out("xmm13") _, out("xmm14") _, out("xmm15") _,
            options(att_syntax, pure, nomem),
        );
        &*local
    }
}

/// The reference cannot leave its thread, since a `Local` is not `Sync`.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub fn get<'a>() -> &'a Local {
    // SAFETY: zeros are a valid `Local`.
    thread_local!(static LOCAL: Local = const { unsafe { std::mem::zeroed() } });
    // SAFETY: the variable has no destructor, so it lasts as long as its thread.
    LOCAL.with(|local| unsafe { &*std::ptr::from_ref(local) })
}
