//! Named regions, which only the profiler looks at.

use super::Runtime;
use crate::bail;
use crate::collective::Group;
use crate::error::Result;
use crate::observer::Event;

impl Runtime {
    /// Opens a region on this thread. With a `team`, all of its members open and close it together.
    #[inline]
    pub fn begin_region(&self, name: &[u8], team: Option<&Group>) -> Result<()> {
        check_name(name)?;
        self.job.observers.raise(|| Event::RegionBegins { name, team });
        self.job.observers.profiler().map_or(Ok(()), |profiler| profiler.begin_region(name, team))
    }

    /// Closes this thread's innermost region, which has this name.
    #[inline]
    pub fn end_region(&self, name: &[u8]) -> Result<()> {
        check_name(name)?;
        self.job.observers.raise(|| Event::RegionEnds(name));
        self.job.observers.profiler().map_or(Ok(()), |profiler| profiler.end_region(name))
    }
}

#[inline]
fn check_name(name: &[u8]) -> Result<()> {
    if name.is_empty() {
        bail!("the region's name is empty; give it one");
    }
    Ok(())
}
