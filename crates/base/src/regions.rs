//! The rules of nesting, which both tools hold regions to.

use crate::bail;
use crate::error::Result;

/// The most regions that one thread has open. No program nests this deep on purpose.
pub const DEEPEST: usize = 256;

/// Checks that `name` may begin inside as many as are `open`.
#[inline]
pub fn refuse_depth(open: usize, name: &[u8]) -> Result<()> {
    if open == DEEPEST {
        bail!(
            Limit,
            "{:?} would be inside {DEEPEST} other regions, the limit; end each region that the program begins",
            String::from_utf8_lossy(name)
        );
    }
    Ok(())
}

/// Checks that `name` may end.
#[inline]
pub fn refuse_end(innermost: Option<&[u8]>, name: &[u8]) -> Result<()> {
    let text = String::from_utf8_lossy;
    match innermost {
        Some(innermost) if innermost == name => Ok(()),
        Some(innermost) => bail!(
            "this thread's innermost region is {:?}, not {:?}; end regions in the reverse order of their \
             beginnings",
            text(innermost),
            text(name)
        ),
        None => bail!(
            "this thread has no open region, so {:?} cannot end; end it on the thread that began it",
            text(name)
        ),
    }
}
