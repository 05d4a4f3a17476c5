//! Named regions, which only the tools look at.

use super::Runtime;
use crate::{collective::Group, observer::Event};
use oxshmem_base::{bail, error::Result};

impl Runtime {
    /// Opens a region on this thread. With a `team`, all of its members open and close it together.
    #[inline]
    pub fn begin_region(&self, name: &[u8], team: Option<&Group>) -> Result<()> {
        check_name(name)?;
        self.job.observers.propose(|| Event::RegionBegins { name, team: team.map(Group::for_event) })
    }

    /// Closes this thread's innermost region, which has this name.
    #[inline]
    pub fn end_region(&self, name: &[u8]) -> Result<()> {
        check_name(name)?;
        self.job.observers.propose(|| Event::RegionEnds(name))
    }
}

#[inline]
fn check_name(name: &[u8]) -> Result<()> {
    if name.is_empty() {
        bail!(Misuse, "the region's name is empty; give it one");
    }
    Ok(())
}
