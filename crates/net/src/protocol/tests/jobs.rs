//! The whole protocol against what OpenSHMEM promises.
//!
//! In every unsafe call here, the local buffer has the size that is named and lives until a quiet.
#![allow(clippy::undocumented_unsafe_blocks)]

use super::cluster::{Cluster, HEAP, PES, RANGE};
use crate::fabric::simulated::Counts;
use crate::protocol::stream::WINDOW;
use crate::{Blocker, Channel, Signal, Transport};
use oxshmem_node::operands::Completion::{Deferred, Local};
use oxshmem_node::operands::{Atomic, AtomicOp, MemoryKind, Strided, Way};
use oxshmem_node::{accumulate::Scale, status::PeStatus};
use std::{ops::Range, sync::Arc};

/// Runs `test` on a job for each seed. A failure's output names the seed.
pub fn for_seeds<R>(count: u64, test: impl Fn(&Cluster) -> R) -> Vec<R> {
    let run = |seed| {
        println!("seed {seed}");
        test(&Cluster::new(seed))
    };
    (0..count).map(run).collect()
}

/// The bytes of each PE's heap that one context has to itself.
const SHARE: usize = (HEAP / (2 * PES)) & !7;

/// A context that issues random operations, with only those fences and quiets that their overlaps need.
struct Program<'a> {
    job: &'a Cluster,
    channel: Arc<dyn Channel>,
    me: usize,
    start: usize,
    /// What its share of each PE's heap must come to hold.
    model: [Vec<u8>; PES],
    /// By PE: what was written since the last fence, and written or read since the last quiet.
    unfenced: [Vec<Range<usize>>; PES],
    written: [Vec<Range<usize>>; PES],
    read: [Vec<Range<usize>>; PES],
    /// By PE: buffers that are busy until a quiet, each with what it must hold then.
    busy: [Vec<(Vec<u8>, Vec<u8>)>; PES],
}

impl<'a> Program<'a> {
    fn new(job: &'a Cluster, index: usize) -> Self {
        let (me, start, model) = (index / 2, index * SHARE, [(); PES].map(|()| vec![0; SHARE]));
        let network = &job.pes[me];
        let channel = if index % 2 == 1 { network.open_channel().unwrap() } else { network.service.clone() };
        let (unfenced, written, read, busy) = Default::default();
        Self { job, channel, me, start, model, unfenced, written, read, busy }
    }

    fn quiet(&mut self, pes: Option<&[usize]>) {
        self.channel.quiet(pes, self.job).unwrap();
        for pe in (0..PES).filter(|pe| pes.is_none_or(|pes| pes.contains(pe))) {
            assert!(
                self.job.read(pe, self.start, SHARE) == self.model[pe],
                "a write is missing or misplaced"
            );
            for (mut buffer, expected) in self.busy[pe].drain(..) {
                assert!(buffer == expected, "a get has the wrong bytes");
                buffer.fill(0xee);
            }
            (self.unfenced[pe], self.written[pe], self.read[pe]) = Default::default();
        }
    }

    fn order(&mut self, pe: usize, range: Range<usize>, reads: bool, writes: bool) {
        let meets =
            |earlier: &[Range<usize>]| earlier.iter().any(|it| it.start < range.end && range.start < it.end);
        if (writes && meets(&self.read[pe])) || (reads && meets(&self.written[pe])) {
            self.quiet([None, Some(&[pe][..])][self.job.below(2)]);
        } else if writes && meets(&self.unfenced[pe]) {
            self.channel.fence();
            self.unfenced = Default::default();
        }
        self.read[pe].extend(reads.then(|| range.clone()));
        self.unfenced[pe].extend(writes.then(|| range.clone()));
        self.written[pe].extend(writes.then_some(range));
    }

    fn issue(&mut self) {
        #[derive(Clone, Copy, PartialEq)]
        enum Kind {
            Put,
            Get,
            Accumulate,
            Atomic,
            Fetch,
        }
        let job = self.job;
        let kind = [Kind::Put, Kind::Put, Kind::Put, Kind::Get, Kind::Accumulate, Kind::Atomic, Kind::Fetch];
        let (kind, pe) = (kind[job.below(kind.len())], (self.me + 1 + job.below(PES - 1)) % PES);
        let completion = [Local, Deferred][job.below(2)];
        let (block, count) = match kind {
            Kind::Atomic | Kind::Fetch => (8, 1),
            _ if job.below(4) == 0 => (8 + job.spread(10) * 8, 2 + job.spread(4)),
            Kind::Accumulate => (8 + job.spread(12) * 8, 1),
            _ => (1 + job.spread(18), 1),
        };
        let stride = block + job.below(3) * 8;
        let extent = stride * (count - 1) + block;
        // Small offsets are likelier, so that operations overlap.
        let offset = job.spread(19) % (SHARE - extent) / 8 * 8;
        self.order(pe, offset..offset + extent, matches!(kind, Kind::Get | Kind::Fetch), kind != Kind::Get);

        let (at, channel) = (job.at(pe, self.start + offset), &self.channel);
        let pattern: Vec<_> = (0..251).map(|_| job.below(256) as u8).collect();
        let mut buffer = pattern.repeat(block * count / 251 + 1)[..block * count].to_vec();
        let mut expected = buffer.clone();
        let blocks = self.model[pe][offset..].chunks_mut(stride).zip(expected.chunks_mut(block));
        let word = |bytes: &[u8]| u64::from_ne_bytes(bytes.try_into().unwrap());
        let add = Atomic::wide(AtomicOp::Add, word(&pattern[..8]));
        for (remote, local) in blocks.map(|(remote, local)| (&mut remote[..block], local)) {
            match kind {
                Kind::Put => remote.copy_from_slice(local),
                Kind::Get => local.copy_from_slice(remote),
                _ => remote.chunks_mut(8).zip(local.chunks_mut(8)).for_each(|(remote, local)| {
                    let sum = word(remote).wrapping_add(word(local));
                    if kind == Kind::Fetch {
                        local.copy_from_slice(remote);
                    }
                    remote.copy_from_slice(&sum.to_ne_bytes());
                }),
            }
        }
        let shape = Strided { block, count, dest_stride: stride as isize, source_stride: stride as isize };
        let (local, scale) = (buffer.as_mut_ptr(), Scale::of(1i64));
        // One thread plays cards and CPUs alike, so here the two kinds of atomic may share a word.
        let by_card = job.pes[pe].card_atomic_widths() != 0 && job.below(2) == 0;
        let issued = unsafe {
            match kind {
                Kind::Put if count == 1 => channel.put(at, local, block, completion),
                Kind::Put => channel.put_strided(at, local, shape.unpacking()),
                Kind::Get if count == 1 => channel.get(at, local, block, completion),
                Kind::Get => channel.get_strided(at, local, shape.packing(), completion),
                Kind::Accumulate if job.below(2) == 0 => {
                    channel.accumulate(at, local, shape.unpacking(), scale)
                }
                Kind::Accumulate => {
                    let entry = |(to, from)| (at.place.plus(to), local.offset(from).cast_const());
                    let blocks: Vec<_> = shape.unpacking().offsets().map(entry).collect();
                    channel.accumulate_vector(pe, &blocks, block, scale, job)
                }
                Kind::Atomic if by_card => channel.card_atomic(at, add, None, Deferred),
                Kind::Fetch if by_card => channel.card_atomic(at, add, Some(local), completion),
                Kind::Atomic => channel.atomic(at, add),
                Kind::Fetch => channel.fetch_atomic(at, add, local, completion),
            }
        };
        issued.unwrap();
        if completion == Deferred {
            return self.busy[pe].push((buffer, expected));
        }
        if let Some(ticket) = channel.ticket(pe, false).filter(|_| kind == Kind::Accumulate) {
            channel.await_due(ticket, job).unwrap();
        }
        assert!(buffer == expected, "a blocking get has the wrong bytes");
        // The buffer is the program's again, so nothing may read it late.
        buffer.fill(0xee);
        self.busy[pe].push((buffer.clone(), buffer));
    }
}

fn run_programs(job: &Cluster) -> Counts {
    let mut programs: Vec<_> = (0..2 * PES).map(|index| Program::new(job, index)).collect();
    for _ in 0..80 {
        let program = &mut programs[job.below(2 * PES)];
        (0..=job.spread(4)).for_each(|_| program.issue());
        (0..job.spread(5)).for_each(|_| job.step().unwrap());
    }
    programs.iter_mut().for_each(|program| program.quiet(None));
    let counts = job.switch.counts();
    job.finalize();
    counts
}

#[test]
fn random_programs_agree_with_the_model() {
    for (seed, counts) in for_seeds(24, run_programs).into_iter().enumerate() {
        let used_card = counts.transfers > 10 && counts.atomics > 10;
        assert!(counts.overtakings > 10 && used_card == (seed % 2 == 1), "{seed}: {counts:?}");
    }
}

#[test]
fn a_seed_gives_one_run() {
    // A thread's pool of buffers outlives a job, so each run has its own thread.
    let run = |seed| std::thread::spawn(move || run_programs(&Cluster::new(seed))).join().unwrap();
    assert!(run(1) == run(1) && run(1) != run(9));
}

#[test]
fn a_flag_is_never_seen_ahead_of_its_data() {
    // Round `n` fills `length(n)` bytes with `n`, across the edge of a key's range, and then sets the flag.
    const DATA: usize = RANGE - 2000;
    fn length(round: u64) -> usize {
        [8, 3000, 5000, 70_000, 150_000][round as usize % 5]
    }
    for_seeds(16, |job| {
        job.invariant.set(|job| {
            let round = job.word(1, 0);
            let data = job.read(1, DATA, length(round));
            assert!(data.iter().step_by(499).chain(data.last()).all(|&byte| u64::from(byte) >= round));
        });
        let (channel, mut sources) = (job.pes[0].default_channel(), Vec::new());
        for round in 1..=45 {
            let (data, atomic) = (vec![round as u8; length(round)], Atomic::wide(AtomicOp::Set, round));
            let (to, flag, source) = (job.at(1, DATA), job.at(1, 0), data.as_ptr());
            let completion = [Local, Deferred][job.below(2)];
            let by_card = job.pes[0].card_atomic_widths() != 0 && job.below(2) == 0;
            if round % 3 == 0 {
                let signal = Signal { word: flag.place, atomic, by_card };
                unsafe { channel.put_signal(to, source, data.len(), signal, completion) }.unwrap();
            } else {
                unsafe { channel.put(to, source, data.len(), completion) }.unwrap();
                channel.fence();
                match round % 3 {
                    1 if by_card => unsafe { channel.card_atomic(flag, atomic, None, Deferred) }.unwrap(),
                    1 => channel.atomic(flag, atomic).unwrap(),
                    _ => unsafe { channel.put(flag, (&raw const round).cast(), 8, Local) }.unwrap(),
                }
            }
            sources.extend((completion == Deferred).then_some(data));
            channel.fence();
            (0..job.spread(8)).for_each(|_| job.step().unwrap());
        }
        channel.quiet(None, job).unwrap();
        assert_eq!(job.word(1, 0), 45);
    });
}

#[test]
fn contending_atomics_each_fetch_another_count() {
    for_seeds(8, |job| {
        let channels = [1, 1, 1, 2, 2].map(|pe| job.pes[pe].open_channel().unwrap());
        let mut fetched = vec![u64::MAX; 300];
        for word in &mut fetched {
            let (add, completion) = (Atomic::wide(AtomicOp::Add, 1), [Local, Deferred][job.below(8).min(1)]);
            let channel = &channels[job.below(channels.len())];
            unsafe { channel.fetch_atomic(job.at(0, 8), add, (&raw mut *word).cast(), completion) }.unwrap();
        }
        channels.iter().for_each(|channel| _ = channel.quiet(None, job).unwrap());
        fetched.sort();
        assert!(fetched.into_iter().eq(0..300) && job.word(0, 8) == 300);
    });
}

#[test]
fn a_sender_stops_at_its_credit_and_goes_on_with_its_target() {
    for_seeds(8, |job| {
        let (channel, data) = (job.pes[0].default_channel(), [7; 4000]);
        let put = || unsafe { channel.put(job.at(1, HEAP - 4000), data.as_ptr(), 4000, Local) };
        job.stalled.set(Some(1));
        let sent = 4000 * (0..WINDOW / 1000).take_while(|_| put().is_ok()).count();
        // One window is under way, and one waits in the queue.
        assert!((WINDOW + WINDOW / 2..2 * WINDOW + (128 << 10)).contains(&sent), "{sent}");
        job.stalled.set(None);
        (0..100).try_for_each(|_| put()).and_then(|()| channel.quiet(None, job)).unwrap();
        assert!(job.switch.counts().message_bytes > sent && job.read(1, HEAP - 4000, 4000) == data);
    });
}

#[test]
fn messages_keep_their_order_and_follow_fenced_puts() {
    for_seeds(16, |job| {
        let mut sent = [const { Vec::new() }; 2];
        let message = |index: u8| (1 + job.below(2), vec![index; job.spread(18)]);
        for (index, (pe, bytes)) in (1..=30).map(|index| (index, message(index))) {
            let channel = job.pes[pe].default_channel();
            unsafe { channel.put(job.at(0, pe * 8192), [index; 5000].as_ptr(), 5000, Local) }.unwrap();
            channel.fence();
            job.pes[pe].send(0, 5, &bytes, job).unwrap();
            assert!(job.pes[0].receive(pe, 6).is_none());
            sent[pe - 1].push((index, bytes));
            while job.below(3) > 0 && !sent[pe - 1].is_empty() {
                let ((index, bytes), mut received) = (sent[pe - 1].remove(0), None);
                let mut has_come = || {
                    received = job.pes[0].receive(pe, 5);
                    Ok(received.is_some())
                };
                job.await_answer(pe, &mut has_come).unwrap();
                assert!(received == Some(bytes) && job.read(0, pe * 8192, 1)[0] >= index);
            }
        }
    });
}

#[test]
fn a_group_that_runs_ahead_is_stopped_and_no_other() {
    let (job, bytes) = (Cluster::new(4), vec![1; 1 << 20]);
    let send = |group| job.pes[0].send(1, group, &bytes, &job).and_then(|()| job.pes[0].drain(&job));
    assert_eq!((0..8).take_while(|_| send(1).is_ok()).count(), 4);
    send(2).unwrap();
    assert_eq!(std::iter::from_fn(|| job.pes[1].receive(0, 1)).count(), 4);
    send(1).unwrap();
}

#[test]
fn a_probe_brings_the_state_of_a_pe() {
    let job = Cluster::new(0);
    job.pes[2].service.shared.node_shared.mark_left();
    job.await_answer(2, &mut || Ok(job.pes[0].probe(2)? == Some(PeStatus::Left))).unwrap();
}

#[test]
fn memory_without_a_key_is_reached_by_messages() {
    let (job, mut data) = (Cluster::new(1), vec![9; 8192]);
    let (channel, refused) = (job.pes[0].default_channel(), (HEAP / RANGE - 1) * RANGE);
    job.pes[1].register(refused..HEAP).unwrap();
    // Half of these bytes are in the last range that has a key.
    let at = job.at(1, refused - 4096);
    unsafe { channel.put(at, data.as_ptr(), 8192, Local) }.and_then(|()| channel.quiet(None, &job)).unwrap();
    assert!(job.read(1, refused - 4096, 8192) == data && job.switch.counts().transfers == 1);
    assert!(!unsafe { channel.start_rdma(Way::Get, at, &mut data[..], MemoryKind::Host) }.unwrap());
    channel.quiet(None, &job).unwrap();
}

#[test]
fn a_key_must_be_forgotten_with_its_range() {
    for forgets in [true, false] {
        let job = Cluster::new(1);
        let channel = job.pes[0].default_channel();
        let put = |byte| {
            unsafe { channel.put(job.at(1, RANGE), [byte; 8192].as_ptr(), 8192, Local) }?;
            channel.quiet(None, &job).map(drop)
        };
        put(1).unwrap();
        if forgets {
            job.pes[0].forget(RANGE..2 * RANGE);
        }
        job.pes[1].deregister(RANGE..2 * RANGE);
        job.pes[1].register(RANGE..2 * RANGE).unwrap();
        assert_eq!((put(2).is_ok(), job.read(1, RANGE, 1)[0]), (forgets, 1 + u8::from(forgets)));
        assert_eq!(job.pes[0].service.lock().links.existing(1).unwrap().lost, !forgets);
    }
}
