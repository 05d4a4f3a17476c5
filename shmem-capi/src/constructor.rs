//! What the library does when it is loaded.
//!
//! `libshmem.so` asks the loader to run this before every other constructor, the C library's and the
//! sanitizers' included. Then there is no `environ` yet, and nothing may be allocated.

use oxshmem_base::{os::loader::Object, oshrun_protocol, settings::parse_auto_switch};
use oxshmem_node::memory::statics;
use std::ffi::{CStr, c_char, c_int};

/// The variables in which launchers give the number of PEs, on the node where they know it.
const COUNTS: [&str; 4] =
    ["OMPI_COMM_WORLD_LOCAL_SIZE", "MPI_LOCALNRANKS", "PMI_SIZE", oshrun_protocol::N_PES];
/// Those that only show that there is a launcher.
const RANKS: [&str; 4] = ["PMIX_RANK", "PMI_RANK", "PMI_ID", "PALS_RANKID"];

type Strings = *const *const c_char;

unsafe extern "C" {
    static mut environ: Strings;
}

/// In `libshmem.a`, the priority puts it before the program's own constructors.
#[used]
#[unsafe(link_section = ".init_array.00000")]
static CONSTRUCTOR: unsafe extern "C" fn(c_int, Strings, Strings) = construct;

fn calls_the_library(object: Object) -> bool {
    let mut names = object.imports().filter_map(|name| name.to_str().ok());
    names.any(|name| name.contains("shmem") || name.ends_with("start_pes"))
}

unsafe extern "C" fn construct(_: c_int, _: Strings, variables: Strings) {
    // SAFETY: the C library passes constructors the environment, a list of C strings that ends with null.
    let value = |name: &str| unsafe {
        let entries = (0..).map_while(|at| variables.as_ref().and_then(|_| (*variables.add(at)).as_ref()));
        let mut texts = entries.filter_map(|entry| CStr::from_ptr(entry).to_str().ok());
        texts.find_map(|text| text.strip_prefix(name)?.strip_prefix('='))
    };
    let neighbours_expected = match COUNTS.into_iter().find_map(value) {
        Some(count) => count != "1",
        None => RANKS.into_iter().any(|name| value(name).is_some()),
    };
    // Init reports a value that is not valid.
    let setting = value("SHMEM_SHARE_GLOBALS").and_then(|text| parse_auto_switch(text.trim()).ok()?);
    // SAFETY: this is the constructor, and `environ` gets the value that the C library will give it.
    unsafe {
        let first = environ.is_null() && !variables.is_null();
        // A preload reaches shells and every other program that a job starts.
        let used = || !first || Object::all_while_loading().any(calls_the_library);
        statics::prepare(first, neighbours_expected && used(), setting);
        if crate::compat::has_foreign_callers() {
            if first {
                environ = variables;
            }
            // A program that starts through another library's Fortran bindings never reaches our init.
            crate::compat::refuse_foreign_callers()
                .unwrap_or_else(|cause| oxshmem_engine::runtime::fail("start-up", &cause));
        }
    }
}
