//! Defines entry points.

/// Exports each function as a strong `pNAME` and a weak `NAME` at one address, so that a tool can
/// replace the one and call the other. `NAME` is the list's parts, joined. The body sees it as `CALL`.
///
/// The body is an unsafe block, whose contract is the routine's in the specification.
macro_rules! export {
    ($([$($part:expr),+]($($argument:ident: $type:ty),* $(,)?) $(-> $result:ty)? $body:block)+) => {$(
        const _: () = {
            #[allow(dead_code)]
            const CALL: $crate::call::Call = $crate::call::Call::named(concat!($($part),+, "\0"));

            #[unsafe(export_name = concat!("p", $($part),+))]
            #[allow(unused_unsafe, clippy::macro_metavars_in_unsafe)]
            unsafe extern "C" fn entry($($argument: $type),*) $(-> $result)? {
                // SAFETY: the core checks what can be checked, and the C caller vouches for the rest.
                unsafe { $body }
            }
        };
        // In any other module the alias would land in another object file, and vanish.
        std::arch::global_asm!(
            concat!(".weak ", $($part),+),
            concat!(".type ", $($part),+, ", %function"),
            concat!(".set ", $($part),+, ", p", $($part),+),
        );
    )+};
}

/// [`export!`] for routines with a context form: `shmem_NAME` and `shmem_ctx_NAME`. The first argument
/// names the context, which is the default one in the plain form.
macro_rules! export_with_context {
    ($([$($part:expr),+]($context:ident $(, $argument:ident: $type:ty)* $(,)?) $(-> $result:ty)? $body:block)+) => {$(
        export! {
            ["shmem_", $($part),+]($($argument: $type),*) $(-> $result)? {
                let $context = $crate::contexts::Ctx::DEFAULT;
                $body
            }
            ["shmem_ctx_", $($part),+]($context: $crate::contexts::Ctx $(, $argument: $type)*) $(-> $result)? $body
        }
    )+};
}
