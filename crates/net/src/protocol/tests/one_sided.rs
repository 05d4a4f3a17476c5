//! What happens without the target's program, without the caller's next call, and without a timer.
//!
//! In every unsafe call here, the local buffer has the size that is named and outlives the job's last step.
#![allow(clippy::undocumented_unsafe_blocks)]

use super::cluster::{Cluster, RANGE};
use super::jobs::for_seeds;
use crate::fabric::Wakes;
use crate::protocol::{question::Question, records::Record};
use crate::{Blocker, Channel, PollReason, Signal, Target, Transport};
use oxshmem_base::error::Result;
use oxshmem_node::memory::Place;
use oxshmem_node::operands::Completion::{Deferred, Local};
use oxshmem_node::operands::{Atomic, AtomicOp, Strided};
use std::{sync::Arc, time::Duration};

struct Forbidden;

impl Blocker for Forbidden {
    fn await_answer(&self, _: usize, _: &mut dyn FnMut() -> Result<bool>) -> Result<()> {
        panic!("the call blocks")
    }
}

/// A target on PE 1, for a call that must not block.
fn without_waiting(offset: usize) -> Target<'static> {
    Target { pe: 1, place: Place::in_heap(offset), blocker: &Forbidden }
}

fn channels(job: &Cluster) -> [Arc<dyn Channel>; 2] {
    [job.pes[0].service.clone(), job.pes[0].open_channel().unwrap()]
}

fn add(value: u64) -> Atomic {
    Atomic::wide(AtomicOp::Add, value)
}

/// Data of each size, each followed by a flag in each way. Returns what the flag then adds up to.
fn put_and_flag(channel: &dyn Channel, data: &[u8], by_card: bool) -> u64 {
    let sizes = [8, 5000, 20_000, data.len()];
    for (index, len) in sizes.into_iter().enumerate() {
        let (to, flag) = (without_waiting(RANGE * (1 + index)), without_waiting(0));
        let signal = Signal { word: flag.place, atomic: add(1), by_card };
        unsafe { channel.put_signal(to, data.as_ptr(), len, signal, Deferred) }.unwrap();
        unsafe { channel.put(to, data.as_ptr(), len, Deferred) }.unwrap();
        channel.fence();
        let flagged = if by_card {
            unsafe { channel.card_atomic(flag, add(1), None, Deferred) }
        } else {
            channel.atomic(flag, add(1))
        };
        flagged.unwrap();
    }
    2 * sizes.len() as u64
}

#[test]
fn bursts_of_any_length_arrive_with_no_further_call_and_no_timer() {
    for seed in 0..16 {
        let (job, mut total) = (Cluster::with(seed, Wakes::Always, false), 0);
        for channel in channels(&job) {
            for length in [1, 1, 2, 3, 1, 40, 2, 300, 1] {
                (0..length).for_each(|_| channel.atomic(without_waiting(8), add(1)).unwrap());
                total += length;
                assert!(
                    job.compute_until(Duration::ZERO, || job.word(1, 8) == total).is_some(),
                    "{seed}: {length}"
                );
            }
        }
    }
}

#[test]
fn a_lone_operation_takes_one_message_and_a_stream_few() {
    let job = Cluster::new(4);
    let messages_for = |length: u64| {
        let (before, total) = (job.switch.counts().messages, job.word(1, 8) + length);
        (0..length).for_each(|_| job.pes[0].service.atomic(without_waiting(8), add(1)).unwrap());
        job.compute_until(Duration::ZERO, || false);
        assert_eq!(job.word(1, 8), total);
        job.switch.counts().messages - before
    };
    assert_eq!([1, 1, 2].map(messages_for), [1, 1, 2]);
    // 10,000 records fill three batches.
    assert!(messages_for(10_000) <= 9);
}

#[test]
fn a_quiet_adds_no_message_to_a_put_that_usually_has_one() {
    let job = Cluster::new(0);
    let messages = [(); 3].map(|()| {
        let (channel, before) = (job.pes[0].default_channel(), job.switch.counts().messages);
        channel.atomic(job.at(1, 8), add(1)).and_then(|()| channel.quiet(None, &job)).unwrap();
        job.switch.counts().messages - before
    });
    assert_eq!(messages, [3, 2, 2]);
}

#[test]
fn non_blocking_calls_do_not_block_and_finish_on_their_own() {
    for (seed, wakes) in
        (0..8).flat_map(|seed| [Wakes::Always, Wakes::ForMessages, Wakes::Never].map(|it| (seed, it)))
    {
        let (job, mut total) = (Cluster::with(seed, wakes, false), 0);
        for (fill, channel) in (1..).zip(channels(&job)) {
            let data = vec![fill; 1 << 20];
            job.stalled.set(Some(1));
            // These go beyond the window.
            (0..6).for_each(|_| total += put_and_flag(&*channel, &data, seed % 4 == 3));
            job.stalled.set(None);
            let sleep = if wakes == Wakes::Always { Duration::ZERO } else { Duration::from_millis(4) };
            let has_come = || job.word(1, 0) == total;
            assert!((0..20).any(|_| job.compute_until(sleep, has_come).is_some()), "{seed}, {wakes:?}");
            assert!(job.read(1, 4 * RANGE, data.len()) == data);
            channel.quiet(None, &job).unwrap();
        }
    }
}

#[test]
fn the_card_needs_no_cpu_at_its_target() {
    for seed in [1, 3, 5, 9] {
        let (job, mut words) = (Cluster::new(seed), [0u64; 40]);
        let (channel, first) = (job.pes[0].default_channel(), words.as_mut_ptr());
        let exchange = |round: u64| unsafe {
            channel.put(job.at(1, 64), (&raw const round).cast(), 8, Local)?;
            channel.card_atomic(job.at(1, 0), add(1), None, Deferred)?;
            channel.card_atomic(job.at(1, 0), add(1), Some(first.cast()), Local)?;
            channel.get(job.at(1, 64), first.add(1).cast(), 8, Local)?;
            (2..40).try_for_each(|at| channel.get(job.at(1, 0), first.add(at).cast(), 8, Deferred))?;
            channel.quiet(None, &job)
        };
        exchange(1).unwrap();
        job.stalled.set(Some(1));
        exchange(2).unwrap();
        assert!(words[..2] == [3, 2] && words[2..] == [4; 38], "{seed}: {words:?}");
        // A record that the target has not applied holds up only the gets that would read it.
        channel.atomic(job.at(1, 128), add(1)).unwrap();
        channel.fence();
        unsafe { channel.get(job.at(1, 64), first.cast(), 8, Local) }.unwrap();
        assert!(unsafe { channel.get(job.at(1, 128), first.cast(), 8, Local) }.is_err());
    }
}

#[test]
fn a_pe_reaches_its_own_words_through_its_card_and_refused_ones_by_records() {
    let job = Cluster::new(1);
    let refused = 20 * RANGE;
    job.pes[0].register(refused..refused + RANGE + 8).unwrap();
    for (offset, by_card) in [(8, 2), (refused, 0)] {
        let before = job.switch.counts().atomics;
        for pe in [0, 1] {
            unsafe { job.pes[pe].service.card_atomic(job.at(0, offset), add(1), None, Local) }.unwrap();
            assert_eq!(job.word(0, offset), 1 + pe as u64);
        }
        assert_eq!(job.switch.counts().atomics - before, by_card);
    }
}

#[test]
fn a_local_buffer_is_cut_at_the_edges_of_its_registrations() {
    for_seeds(4, |job| {
        let (channel, len) = (job.pes[0].default_channel(), 3 * RANGE);
        let local = job.pes[0].service.shared.memory.resolve(Place::in_heap(18 * RANGE - 100), len).unwrap();
        unsafe {
            local.write_bytes(5, len);
            channel.put(job.at(1, 3000), local, len, Local).and_then(|()| channel.quiet(None, job)).unwrap();
        }
        assert!(job.read(1, 3000, len) == vec![5; len]);
    });
}

#[test]
fn emulated_rma_is_neither_used_nor_reported() {
    for emulates in [false, true] {
        let (job, data) = (Cluster::with(1, Wakes::Always, emulates), [1; 8192]);
        let channel = job.pes[0].default_channel();
        unsafe { channel.put(job.at(1, 0), data.as_ptr(), 8192, Local) }.unwrap();
        channel.quiet(None, &job).unwrap();
        assert_eq!(job.switch.counts().transfers, usize::from(!emulates));
        assert_eq!(job.pes[0].route(1).unwrap().contains("by RMA"), !emulates);
    }
}

#[test]
fn a_queued_put_keeps_its_copy_while_the_card_reads_a_part() {
    for seed in [1, 5, 9, 13, 17, 21] {
        let job = Cluster::new(seed);
        let channel = job.pes[0].default_channel();
        let put = |at, byte, len| {
            unsafe { channel.put(job.at(1, at), vec![byte; len].as_ptr(), len, Local) }.unwrap()
        };
        put(0, 1, 8192);
        channel.fence();
        // Its first half has a key, and its second goes as a record.
        put(RANGE - 1000, 2, 2000);
        let mut reused = Vec::new();
        job.await_answer(1, &mut || {
            reused.push(vec![0xeeu8; 2000]);
            Ok(reused.len() > 3000)
        })
        .unwrap();
        channel.quiet(None, &job).unwrap();
        assert!(job.read(1, RANGE - 1000, 2000) == [2; 2000] && job.switch.counts().transfers == 2, "{seed}");
    }
}

#[test]
fn every_kind_of_read_finds_an_earlier_put() {
    for_seeds(8, |job| {
        let (channel, shape) =
            (job.pes[0].default_channel(), Strided { block: 8, count: 2, dest_stride: 8, source_stride: 16 });
        for round in 1..30u64 {
            let mut found = [0u64; 2];
            let (at, dest) = (job.at(1, 16), found.as_mut_ptr().cast());
            unsafe {
                channel.put(at, (&raw const round).cast(), 8, Local).unwrap();
                match round % 3 {
                    0 => channel.get(at, dest, 8, Local),
                    1 => channel.get_strided(at, dest, shape, Local),
                    _ => channel.fetch_atomic(at, add(0), dest, Local),
                }
                .unwrap();
            }
            assert_eq!(found[0], round);
            channel.quiet(None, job).unwrap();
        }
    });
}

#[test]
fn a_wait_that_stops_polling_does_not_keep_the_worker() {
    let job = Cluster::new(0);
    job.pes[1].poll(PollReason::Wait).unwrap();
    job.pes[0].service.atomic(without_waiting(8), add(1)).unwrap();
    let has_come = |microseconds| {
        (0..microseconds).for_each(|_| job.switch.tick());
        job.run_thread(1, true);
        job.word(1, 8) == 1
    };
    assert_eq!([1000, 250_000].map(has_come), [false, true]);
}

#[test]
fn an_answer_leaves_with_the_next_operation_of_a_brisk_loop_or_as_it_closes() {
    let job = Cluster::new(0);
    job.switch.hurry();
    let (asker, target) = (&job.pes[0], &job.pes[1]);
    let mut fetched = [u64::MAX; 2];
    for (round, word) in fetched.iter_mut().enumerate() {
        unsafe { asker.service.fetch_atomic(without_waiting(8), add(1), (&raw mut *word).cast(), Deferred) }
            .unwrap();
        (0..8).for_each(|_| job.switch.tick());
        for _ in 0..64 {
            target.begin_series();
            target.end_series();
        }
        let before = job.switch.counts().messages;
        target.poll(PollReason::Test).unwrap();
        assert_eq!(job.word(1, 8), round as u64 + 1);
        if round == 0 {
            target.service.atomic(job.at(0, 8), add(1)).unwrap();
        } else {
            target.close();
        }
        (0..16).for_each(|_| _ = asker.poll(PollReason::Wait).unwrap());
        assert_eq!((*word, job.switch.counts().messages - before), (round as u64, 2));
    }
}

#[test]
fn a_lease_that_is_renewed_again_and_again_holds_nothing_for_good() {
    let job = Cluster::new(0);
    job.switch.hurry();
    let (streamer, mut fetched) = (&job.pes[0], u64::MAX);
    let stream_to = |pe| {
        (0..1000).for_each(|_| streamer.service.atomic(Target { pe, ..without_waiting(8) }, add(1)).unwrap())
    };
    let others_poll = || (1..3).for_each(|pe| _ = job.pes[pe].poll(PollReason::Wait).unwrap());
    for _ in 0..64 {
        streamer.begin_series();
        streamer.end_series();
    }
    stream_to(2);
    unsafe { job.pes[2].service.fetch_atomic(job.at(0, 8), add(1), (&raw mut fetched).cast(), Deferred) }
        .unwrap();
    // That takes 1.5 ms on the fabric's clock, and PE 0's progress thread never runs.
    for _ in 0..75 {
        stream_to(1);
        (0..10).for_each(|_| others_poll());
    }
    assert!(streamer.service.lock().lease.is_held);
    assert_eq!((job.word(2, 8), fetched), (1000, 0));
}

#[test]
fn answers_that_a_test_has_begun_to_give_need_no_further_call() {
    const LEN: usize = 8000;
    let (job, mut copies) = (Cluster::new(4), vec![[1u8; LEN]; 100]);
    job.switch.hurry();
    job.switch.complete_at_once(true);
    job.compute_until(Duration::ZERO, || false);
    // No time passes, so the target's test finds the message before its descriptor tells of it.
    job.pes[0].service.lock().on_link(1, |link| {
        for copy in &mut copies {
            let get = Record::Get { place: Place::in_heap(0), len: LEN as u32 };
            link.ask(get, Question::Bytes { dest: copy.as_mut_ptr(), len: LEN });
        }
        link.pursue(link.issued())
    });
    assert!(job.pes[1].poll(PollReason::Test).unwrap());
    let mut sleep = None;
    for _ in 0..100 {
        sleep = job.run_thread(1, sleep == Some(Duration::ZERO));
        job.pes[0].poll(PollReason::Wait).unwrap();
    }
    assert!(copies == [[0; LEN]; 100]);
}

#[test]
fn a_silent_peer_is_sent_a_message_each_second_and_still_given_up() {
    let job = Cluster::new(0);
    job.switch.hurry();
    let (network, quarter) = (&job.pes[0], Duration::from_millis(250));
    network.probe(1).unwrap();
    job.switch.complete_at_once(false);
    let stays = |_: &u32| {
        (0..3).for_each(|_| _ = network.poll(PollReason::Wait).unwrap());
        let mut dispatcher = network.service.lock();
        dispatcher.check_silence(quarter);
        !dispatcher.links.get(1).unwrap().lost
    };
    let limit = network.service.shared.peer_timeout.unwrap().as_secs();
    let waited = quarter * (0..1000).take_while(stays).count() as u32;
    job.pes[1].poll(PollReason::Wait).unwrap();
    assert_eq!((waited.as_secs(), job.switch.counts().messages as u64), (limit, 1 + limit));
}
