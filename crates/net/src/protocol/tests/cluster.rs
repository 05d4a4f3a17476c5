//! A job over the simulated fabric. One thread plays every PE, and whichever PE waits lets the others run.

use crate::fabric::simulated::{Random, Simulated, Switch};
use crate::fabric::{Capabilities, LARGEST_MESSAGE, Version, Wakes};
use crate::protocol::{directory::Directory, start::Opened, terms::Terms};
use crate::protocol::{network::Network, progress::ProgressLoop};
use crate::{Blocker, PollReason, Target, Transport};
use oxshmem_base::{bail, error::Result, partition::Partition, settings::Settings};
use oxshmem_node::{address_book::AddressBook, memory::Place};
use std::cell::{Cell, RefCell};
use std::{sync::Arc, time::Duration};

pub const PES: usize = 3;
pub const HEAP: usize = 2 << 20;
/// The heap is registered in ranges of this size, but for its last one.
pub const RANGE: usize = 96 << 10;
/// A wait gives up after this many steps.
const PATIENCE: usize = 20_000;

pub struct Cluster {
    pub pes: Vec<Network<Simulated>>,
    pub switch: Arc<Switch>,
    /// What each PE's progress thread would run.
    threads: Vec<RefCell<ProgressLoop<Simulated>>>,
    random: RefCell<Random>,
    /// A PE that makes no progress.
    pub stalled: Cell<Option<usize>>,
    /// It runs after each step.
    pub invariant: Cell<fn(&Self)>,
}

impl Cluster {
    /// Of eight seeds in a row, each has another mix of RMA, batching and sizes of message.
    pub fn new(seed: u64) -> Self {
        let wakes = if seed & 1 == 0 {
            Wakes::Always
        } else {
            [Wakes::ForMessages, Wakes::Never][seed as usize / 8 % 2]
        };
        Self::with(seed, wakes, false)
    }

    pub fn with(seed: u64, wakes: Wakes, emulates_rma: bool) -> Self {
        let [rma, unbatched, large] = [1, 2, 4].map(|bit| seed & bit != 0);
        let (message, large_message) = if large { (LARGEST_MESSAGE, Some(128 << 10)) } else { (8000, None) };
        let version = Version(1, 0, 0);
        let capabilities = Capabilities {
            version,
            dialect: 0,
            rma,
            forces_rma: false,
            atomic_widths: 8,
            wakes,
            message,
            large_message,
        };
        let settings = Settings { batch: !unbatched, ..Settings::from_environment().unwrap() };
        let switch = Switch::new(seed);
        let fabric = |pe| Simulated {
            switch: switch.clone(),
            pe,
            capabilities,
            largest_registration: RANGE,
            emulates_rma,
        };
        let opened: Vec<_> = (0..PES).map(|pe| Opened::new(fabric(pe)).unwrap()).collect();
        let terms = opened.iter().zip(0..).map(|(it, pe)| it.terms(pe)).reduce(Terms::then).unwrap();
        let addresses: Vec<_> = opened.iter().map(|it| it.address.clone()).collect();
        let by_node = Arc::new(Partition::by_label((0..PES as u64).map(|pe| (pe, 1))).0);
        let join = |(me, opened): (usize, Opened<_>)| {
            let (memory, node_shared) = super::lone_pe(me, PES, HEAP);
            let book = AddressBook::open(&node_shared, PES, terms.longest_address as usize).unwrap();
            addresses.iter().enumerate().for_each(|(pe, address)| assert!(book.insert(pe, address)));
            let directory = Directory { book, by_node: by_node.clone(), launcher: None };
            let channels =
                opened.join(me, terms, directory, &settings, memory, Arc::new(node_shared)).unwrap();
            let service = channels.service.clone();
            let network = Network { thread: None.into(), channels, service, threads: 0 };
            (0..HEAP / RANGE - 1).for_each(|at| network.register(at * RANGE..(at + 1) * RANGE).unwrap());
            network
        };
        let pes: Vec<_> = opened.into_iter().enumerate().map(join).collect();
        let threads = pes.iter().map(|pe| ProgressLoop::new(pe.channels.clone()).into()).collect();
        Self {
            pes,
            switch,
            threads,
            random: Random(!seed).into(),
            stalled: None.into(),
            invariant: Cell::new(|_| {}),
        }
    }

    pub fn below(&self, limit: usize) -> usize {
        self.random.borrow_mut().below(limit)
    }

    pub fn spread(&self, bits: usize) -> usize {
        self.random.borrow_mut().spread(bits)
    }

    pub fn at(&self, pe: usize, offset: usize) -> Target<'_> {
        Target { pe, place: Place::in_heap(offset), blocker: self }
    }

    /// A copy of some of `pe`'s heap.
    pub fn read(&self, pe: usize, offset: usize, len: usize) -> Vec<u8> {
        let start = self.pes[pe].service.shared.memory.resolve(Place::in_heap(offset), len).unwrap();
        // SAFETY: the bytes were resolved, and only this thread uses them.
        unsafe { std::slice::from_raw_parts(start, len) }.to_vec()
    }

    pub fn word(&self, pe: usize, offset: usize) -> u64 {
        u64::from_ne_bytes(self.read(pe, offset, 8).try_into().unwrap())
    }

    /// Some PE polls as a wait does, and at times its progress thread runs.
    pub fn step(&self) -> Result<()> {
        let pe = self.below(PES);
        if self.stalled.get() != Some(pe) {
            self.pes[pe].poll(PollReason::Wait)?;
            if self.below(16) == 0 {
                self.run_thread(pe, true);
            }
        }
        self.invariant.get()(self);
        Ok(())
    }

    /// A PE's progress thread takes a turn if a descriptor wakes it, or if `is_time`. Returns how long it would sleep.
    pub fn run_thread(&self, pe: usize, is_time: bool) -> Option<Duration> {
        let causes = self.pes[pe].service.shared.wakeup.sleep(Duration::ZERO).with_alarm(is_time);
        (is_time || causes != Default::default()).then(|| self.threads[pe].borrow_mut().turn(causes))
    }

    /// Every program computes until `is_done`, or for 5 ms. A progress thread runs when it is woken, or after
    /// a sleep of at most `longest_sleep`. Returns the microseconds that it took.
    pub fn compute_until(&self, longest_sleep: Duration, is_done: impl Fn() -> bool) -> Option<u64> {
        self.pes.iter().for_each(Network::end_wait);
        let mut due = [Some(0); PES];
        (0..5000).find(|&now| {
            self.switch.tick();
            for pe in (0..PES).filter(|&pe| self.stalled.get() != Some(pe)) {
                if let Some(sleep) = self.run_thread(pe, due[pe].is_some_and(|due| due <= now)) {
                    due[pe] = (sleep <= longest_sleep).then(|| now + sleep.as_micros() as u64);
                }
            }
            self.invariant.get()(self);
            is_done()
        })
    }

    /// Ends the job as finalize does.
    pub fn finalize(&self) {
        self.pes.iter().for_each(|network| network.drain(self).unwrap());
        self.switch.hurry();
        (0..600).for_each(|_| self.step().unwrap());
        self.pes.iter().for_each(Network::expect_disconnects);
        self.pes.iter().for_each(Network::close);
    }
}

impl Blocker for Cluster {
    fn await_answer(&self, pe: usize, ready: &mut dyn FnMut() -> Result<bool>) -> Result<()> {
        for _ in 0..PATIENCE {
            if ready()? {
                return Ok(());
            }
            self.step()?;
        }
        bail!("stuck on PE {pe}")
    }
}
