//! Start-up from an MPI communicator.

use crate::call::refusal;
use crate::{Result, World};
use mpi::traits::{Communicator, CommunicatorCollectives};
use oxshmem_base::{error, os::locked};
use oxshmem_node::bootstrap::CallerAllgather;
use std::ffi::CStr;
use std::sync::{Arc, Mutex};

impl World {
    /// Collective over `communicator`: makes a job of its ranks, with PE numbers equal to them. MPI is used
    /// only during this call, on this thread. It needs the `mpi` feature.
    ///
    /// ```
    /// let universe = mpi::initialize().unwrap();
    /// let world = shmem_core::World::from_communicator(&universe.world())?;
    /// assert_eq!(world.pe() as i32, mpi::traits::Communicator::rank(&universe.world()));
    /// # Ok::<(), shmem_core::Error>(())
    /// ```
    pub fn from_communicator(communicator: &impl Communicator) -> Result<Self> {
        const NAME: &CStr = c"World::from_communicator";
        let allgather: &Allgather<'_> = &|mine, all| communicator.all_gather_into(mine, all);
        // SAFETY: only the lifetime changes, and `Loan` ends the loan before this call returns or unwinds.
        let lent = Arc::new(Mutex::new(Some(Lent(unsafe {
            std::mem::transmute::<&Allgather<'_>, &Allgather<'static>>(allgather)
        }))));
        let _loan = Loan(lent.clone());
        let bootstrap = CallerAllgather::new(
            communicator.rank() as usize,
            communicator.size() as usize,
            move |mine, all| {
                let lent = lent.lock().ok();
                let Lent(allgather) =
                    lent.as_deref().and_then(Option::as_ref).ok_or_else(|| error!("init is over"))?;
                allgather(mine, all);
                Ok(())
            },
        );
        Self::start(NAME, Some(Arc::new(bootstrap.map_err(|cause| refusal(NAME, cause))?)))
    }
}

type Allgather<'a> = dyn Fn(&[u8], &mut [u8]) + 'a;

struct Lent(&'static Allgather<'static>);

// SAFETY: a bootstrap's allgather is called only by init, on the thread that lent it.
unsafe impl Send for Lent {}

struct Loan(Arc<Mutex<Option<Lent>>>);

impl Drop for Loan {
    fn drop(&mut self) {
        *locked(&self.0) = None;
    }
}
