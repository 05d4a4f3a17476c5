//! Gives each thread a sheet. A thread that ends leaves its sheet to the next one that starts, so the
//! profile grows only with the threads that run at once.

use crate::book::Book;
use crate::sheet::Sheet;
use oxshmem_base::call::local::{self, Local};
use oxshmem_base::os::locked;
use std::sync::Mutex;

struct Spare {
    sheets: Vec<&'static Sheet>,
    ever_made: u64,
}

// SAFETY: no thread uses a sheet while it is here, and the lock orders its hand-over.
unsafe impl Send for Spare {}

static SPARE: Mutex<Spare> = Mutex::new(Spare { sheets: Vec::new(), ever_made: 0 });

/// Hands the sheet in when its thread ends. It holds the process's id.
struct Return(u32);

thread_local!(static RETURN: Return = Return(std::process::id()));

impl Drop for Return {
    fn drop(&mut self) {
        // A fork child must leave its parent's file alone.
        if let Some(sheet) = issued(local::get()).filter(|_| self.0 == std::process::id()) {
            local::get().profile.set(std::ptr::null());
            while sheet.end_region() {}
            locked(&SPARE).sheets.push(sheet);
        }
    }
}

#[inline(always)]
pub fn issued(local: &Local) -> Option<&'static Sheet> {
    // SAFETY: only `issue` stores a pointer there, and it is never freed.
    unsafe { local.profile.get().cast::<Sheet>().as_ref() }
}

/// This thread's sheet.
#[inline(always)]
pub fn sheet(book: &'static Book) -> &'static Sheet {
    issued(local::get()).unwrap_or_else(|| issue(book))
}

#[cold]
fn issue(book: &'static Book) -> &'static Sheet {
    let sheet = {
        let spare = &mut *locked(&SPARE);
        spare.sheets.pop().unwrap_or_else(|| {
            spare.ever_made += 1;
            Box::leak(Box::new(Sheet::new(book, spare.ever_made - 1)))
        })
    };
    sheet.choose_region();
    local::get().profile.set(std::ptr::from_ref(sheet).cast());
    // The main thread still calls from exit handlers, which run after its destructors. Any other thread
    // that calls after its own keeps the sheet.
    if !sheet.is_main() {
        _ = RETURN.try_with(|_| ());
    }
    sheet
}
