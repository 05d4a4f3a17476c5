//! The codec, the bounds checks, and the order of batches, on one link whose batches are moved by hand.

use crate::fabric::simulated::fuzz::{config, noise};
use crate::fabric::simulated::{Simulated, Switch};
use crate::fabric::{Capabilities, LARGEST_MESSAGE, Usage, Version, Wakes};
use crate::protocol::records::{Header, RECORD_OVERHEAD, Record, Sizes, WorkerId};
use crate::protocol::serve::{Refusal, Responder, SMALLEST_SHARE};
use crate::protocol::{inbox::Inbox, registrations::Registrations, stream::WINDOW};
use crate::protocol::{link::Link, question::Question};
use oxshmem_base::codec::{Field, Reader};
use oxshmem_node::accumulate::{Number, Scale};
use oxshmem_node::memory::{Memory, Place};
use oxshmem_node::operands::{ATOMIC_OPS, COMPOSED_OPS};
use oxshmem_node::operands::{Atomic, AtomicOp, Strided};
use oxshmem_node::{node_shared::NodeShared, status::PeStatus};
use proptest::{collection::vec, prelude::*, sample::Index};
use std::sync::Arc;

const HEAP: usize = 128 << 10;

/// One end of a link, with a heap.
struct Side {
    memory: Arc<Memory>,
    node_shared: NodeShared,
    registrations: Registrations<Simulated>,
    inbox: Inbox,
    link: Link<Simulated>,
}

impl Side {
    fn new() -> Self {
        let (memory, node_shared) = super::lone_pe(0, 2, HEAP);
        let (version, wakes, message) = (Version::default(), Wakes::Always, LARGEST_MESSAGE);
        let capabilities = Capabilities {
            version,
            dialect: 0,
            rma: false,
            forces_rma: false,
            atomic_widths: 0,
            wakes,
            message,
            large_message: None,
        };
        let fabric = Simulated {
            switch: Switch::new(0),
            pe: 0,
            capabilities,
            largest_registration: 0,
            emulates_rma: false,
        };
        let registrations = Registrations::new(0, memory.clone(), Arc::new(fabric));
        let link = Link::new(1, WorkerId::default(), LARGEST_MESSAGE, false);
        Self { memory, node_shared, registrations, inbox: Inbox::default(), link }
    }

    fn heap(&self) -> Vec<u8> {
        // SAFETY: the mapping is this long, and only this thread uses it.
        unsafe { std::slice::from_raw_parts(self.memory.heap.base() as *const u8, HEAP) }.to_vec()
    }

    /// The finished batches, each as the two parts that a fabric would deliver.
    fn outgoing(&mut self) -> Vec<[Vec<u8>; 2]> {
        self.link.stream.finish();
        // SAFETY: whatever the tests lend outlives this call.
        let copy = |lent: *const [u8]| unsafe { (*lent).to_vec() };
        let batches = self.link.stream.finished.drain(..);
        batches.map(|batch| [batch.bytes, batch.lent.map(copy).unwrap_or_default()]).collect()
    }

    /// Runs `work` on a responder with `room` for answers.
    fn serve<R>(
        &mut self,
        room: usize,
        work: impl FnOnce(&mut Responder<'_, Simulated>, &mut Link<Simulated>) -> R,
    ) -> R {
        let Self { memory, node_shared, registrations, inbox, link } = self;
        let piece_size = Sizes::new(LARGEST_MESSAGE, LARGEST_MESSAGE).piece;
        work(
            &mut Responder { memory, node_shared, registrations, inbox, forces_rma: false, piece_size, room },
            link,
        )
    }

    fn take(&mut self, [first, second]: &[Vec<u8>; 2]) -> Result<(), Refusal> {
        self.serve(WINDOW, |responder, link| responder.receive(link, Reader::new(first, second)).map(drop))
    }

    fn send_to(&mut self, other: &mut Self) -> Result<(), Refusal> {
        self.outgoing().iter().try_for_each(|batch| other.take(batch))
    }
}

/// Numbers that are often at an edge.
fn edgy() -> impl Strategy<Value = u64> {
    let near = |centre: u64| (-40i64..40).prop_map(move |step| centre.wrapping_add_signed(step));
    prop_oneof![3 => near(0), 3 => near(HEAP as u64), 3 => 0..HEAP as u64, 1 => near(1 << 63), 1 => any::<u64>()]
}

/// One of each kind of record that is made from the same parts.
fn every_kind([a, b, c, d]: [u64; 4], data: &[u8]) -> [Record<'_>; 20] {
    let op = [&ATOMIC_OPS[..], &COMPOSED_OPS].concat()[c as usize % 15];
    let atomic = Atomic {
        op,
        width: 4 << (d % 2),
        operand: b,
        compare: if op == AtomicOp::CompareSwap { d } else { 0 },
    };
    let stuck = PeStatus::Stuck { episode: b as u32, checks: c as u32 };
    let (place, stride, block) = (Place(a), b as i64, c as u32 % 9);
    let scale = Scale { number: Number::ALL[d as usize % Number::ALL.len()], bits: [b, c] };
    [
        Record::Put { place, data },
        Record::PutStrided { place, stride, block, data },
        Record::Atomic { place, atomic },
        Record::Get { place, len: b as u32 },
        Record::GetStrided { place, stride, block, count: d as u32 },
        Record::FetchAtomic { place, atomic },
        Record::Data { data },
        Record::AskKey { place, for_atomics: b % 2 == 1 },
        Record::Key { start: place, len: b, address: c, key: data },
        Record::Message { group: a, rest: b, data },
        Record::Throttle { group: a, stop: b % 2 == 1 },
        Record::Hello { address: data },
        Record::Seek { sought: 1, pe: 0, channel: 0, ends_job: false, address: data },
        Record::GetVector { block, places: data },
        Record::AtomicVector { atomic, data },
        Record::Accumulate { place, stride, block: 4 * block, scale, data },
        Record::AccumulateVector { block: 4 * block, scale, data },
        Record::End { ending: b as u32 },
        Record::Ping {},
        Record::Pong { status: [PeStatus::Running, PeStatus::Left, PeStatus::Gone, stuck][a as usize % 4] },
    ]
}

/// Whether `record` should be applied, worked out block by block in wide arithmetic.
fn is_valid(record: Record<'_>) -> bool {
    let inside = |place: Place, stride: i64, block: usize, count: usize| {
        (0..count.max(1) as i128).all(|index| {
            let start = i128::from(place.0) + index * i128::from(stride);
            (0..HEAP as i128).contains(&start) && start + block as i128 <= HEAP as i128
        })
    };
    match record {
        Record::Put { place, data } => inside(place, 0, data.len(), 1),
        Record::Get { place, len } => inside(place, 0, len as usize, 1),
        Record::PutStrided { place, stride, block, data } => {
            let block = block as usize;
            block > 0 && data.len() % block == 0 && inside(place, stride, block, data.len() / block)
        }
        Record::Accumulate { place, stride, block, scale, data } => {
            (block as usize).is_multiple_of(scale.number.size())
                && is_valid(Record::PutStrided { place, stride, block, data })
        }
        Record::AccumulateVector { block, scale, data } => {
            let (block, entry) = (block as usize, 8 + block as usize);
            let is_inside = |entry: &[u8]| inside(Place(u64::decoded(entry).unwrap()), 0, block, 1);
            let is_whole = block > 0 && block % scale.number.size() == 0 && data.len() % entry == 0;
            is_whole && data.chunks(entry).all(is_inside)
        }
        Record::GetStrided { place, stride, block, count } => {
            let (block, count) = (block as usize, count as usize);
            (1..=LARGEST_MESSAGE).contains(&(block * count)) && inside(place, stride, block, count)
        }
        Record::Atomic { place, atomic } | Record::FetchAtomic { place, atomic } => {
            inside(place, 0, atomic.width.into(), 1) && place.0 % u64::from(atomic.width) == 0
        }
        Record::GetVector { block, places } => {
            let is_inside = |&place| inside(Place(u64::from_le_bytes(place)), 0, block as usize, 1);
            matches!(places.as_chunks(), (places @ [_, ..], []) if block > 0 && places.iter().all(is_inside))
        }
        Record::AtomicVector { atomic, data } => {
            let is_word =
                |&place| is_valid(Record::Atomic { place: Place(u64::from_le_bytes(place)), atomic });
            data.len() % 16 == 0 && data.as_chunks().0.iter().step_by(2).all(is_word)
        }
        Record::Data { .. } | Record::Key { .. } => false,
        _ => true,
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn fuzzed_records_read_back_and_no_prefix_of_them_does(parts: [u64; 4], data in vec(any::<u8>(), 0..40)) {
        for record in every_kind(parts, &data) {
            let mut bytes = Vec::new();
            record.write(&mut bytes);
            prop_assert_eq!(bytes.len(), record.size());
            let overhead = RECORD_OVERHEAD << u8::from(matches!(record, Record::Accumulate { .. }));
            prop_assert!(bytes.len() <= overhead + data.len());
            let mut reader = Reader::new(&bytes, &[]);
            prop_assert_eq!(Record::read(&mut reader), Some(record));
            prop_assert!(reader.is_empty());
            prop_assert!((0..bytes.len()).all(|len| Record::read(&mut Reader::new(&bytes[..len], &[])).is_none()));
        }
    }

    #[test]
    fn fuzzed_records_encode_to_what_they_were_read_from(noise in noise()) {
        for start in 0..noise.len() {
            let (mut reader, mut again) = (Reader::new(&noise[start..], &[]), Vec::new());
            while let Some(record) = Record::read(&mut reader) {
                record.write(&mut again);
            }
            prop_assert!(noise[start..].starts_with(&again));
        }
    }

    #[test]
    fn a_record_is_applied_only_if_all_it_names_exists(
        parts in [edgy(), edgy(), edgy(), edgy()],
        data in prop_oneof![
            vec(1..=255u8, 0..25),
            vec(edgy().prop_map(u64::to_le_bytes), 1..3).prop_map(|words| words.concat()),
        ],
    ) {
        for record in every_kind(parts, &data) {
            let (mut sender, mut target) = (Side::new(), Side::new());
            sender.link.stream.push(record);
            let outcome = sender.send_to(&mut target);
            prop_assert_eq!(outcome.is_ok(), is_valid(record), "{:?}", record);
            prop_assert!(outcome.is_ok() || target.heap() == vec![0; HEAP]);
        }
    }

    #[test]
    fn fuzzed_batches_write_nothing_beside_an_answer(
        parts in [edgy(), edgy(), edgy(), edgy()],
        data in vec(any::<u8>(), 0..25),
        kinds in vec(any::<Index>(), 1..6),
        damage in vec((any::<Index>(), prop_oneof![0..24u8, any::<u8>()]), 0..4),
        split: Index,
        question in 0..4usize,
    ) {
        let (mut sender, mut target, mut dest) = (Side::new(), Side::new(), [0u8; 64]);
        let (start, shape) = (dest[24..].as_mut_ptr(), Strided { block: 4, count: 2, dest_stride: 12, source_stride: 4 });
        let questions = [
            Question::Bytes { dest: start, len: 16 },
            Question::Blocks { dest: start, shape },
            Question::Done,
            Question::Key(Usage::Rma),
        ];
        target.link.ask(Record::Ping {}, questions[question]);
        kinds.iter().for_each(|kind| sender.link.stream.push(*kind.get(&every_kind(parts, &data))));
        let mut bytes = sender.outgoing().remove(0).concat();
        damage.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        // That byte could make a place in this process's own static data, which is fair to write to.
        let static_mark = Place::in_statics(0).0.to_be_bytes()[0];
        bytes.iter_mut().filter(|byte| **byte == static_mark).for_each(|byte| *byte = 0);
        let tail = bytes.split_off(bytes.len() - split.index(data.len() + 1).min(bytes.len()));
        let _ = target.take(&[bytes, tail]);
        target.outgoing();
        prop_assert!(dest[..24] == [0; 24] && dest[40..] == [0; 24]);
    }

    #[test]
    fn batches_are_applied_in_order_however_they_arrive(
        puts in vec((0..HEAP / 2, prop_oneof![1..64usize, 1..60_000usize], any::<bool>()), 1..12),
        arrival in Just((0..32).collect::<Vec<usize>>()).prop_shuffle(),
    ) {
        let (mut sender, mut target, mut expected) = (Side::new(), Side::new(), vec![0; HEAP]);
        let sources: Vec<_> = (1..).zip(&puts).map(|(value, &(_, len, _))| vec![value; len]).collect();
        for (&(offset, len, flush), source) in puts.iter().zip(&sources) {
            expected[offset..offset + len].copy_from_slice(source);
            let record = Record::Put { place: Place::in_heap(offset), data: &[] };
            // SAFETY: the sources outlive the batches.
            unsafe { sender.link.stream.push_lending(record, &source[..]) };
            sender.link.stream.note_write(0..u64::MAX);
            if flush {
                sender.link.stream.finish();
            }
        }
        let mut fetched = vec![0; HEAP];
        let question = Question::Bytes { dest: fetched.as_mut_ptr(), len: HEAP };
        sender.link.ask(Record::Get { place: Place::in_heap(0), len: HEAP as u32 }, question);
        sender.link.pursue(sender.link.issued()).unwrap();
        let batches = sender.outgoing();
        for batch in arrival.iter().filter_map(|&index| batches.get(index)) {
            target.take(batch).unwrap();
        }
        prop_assert!(!sender.link.is_settled());
        target.outgoing().iter().rev().for_each(|batch| sender.take(batch).unwrap());
        prop_assert!(sender.link.is_settled());
        prop_assert!(target.heap() == expected && fetched == expected);
    }
}

#[test]
fn a_header_has_its_stated_size() {
    let header = Header { sender: WorkerId::default(), position: 0, applied: 0, wants_ack: false };
    assert_eq!(header.size(), Header::SIZE);
}

#[test]
fn a_batch_that_comes_twice_is_refused() {
    let (mut sender, mut target) = (Side::new(), Side::new());
    let add = Record::Atomic { place: Place::in_heap(0), atomic: Atomic::wide(AtomicOp::Add, 1) };
    sender.link.stream.push(add);
    let batch = sender.outgoing().remove(0);
    assert_eq!((target.take(&batch), target.take(&batch)), (Ok(()), Err("a message out of sequence")));
    assert_eq!(target.heap()[0], 1);
}

#[test]
fn an_answer_longer_than_its_question_is_refused() {
    let (mut asker, mut peer, mut dest) = (Side::new(), Side::new(), [0u8; 8]);
    asker.link.ask(Record::Ping {}, Question::Bytes { dest: dest.as_mut_ptr(), len: 4 });
    peer.link.stream.push(Record::Data { data: &[1; 8] });
    assert_eq!((peer.send_to(&mut asker), dest), (Err("an answer that fits no question"), [0; 8]));
}

#[test]
fn credit_runs_out_and_the_acknowledgements_restore_it() {
    let (mut sender, mut target) = (Side::new(), Side::new());
    while sender.link.admits_record().unwrap() {
        sender.link.stream.push(Record::Put { place: Place::in_heap(0), data: &[7; 1000] });
        assert!(sender.link.stream.end() < (WINDOW + 2 * LARGEST_MESSAGE) as u64);
    }
    sender.send_to(&mut target).unwrap();
    target.send_to(&mut sender).unwrap();
    assert!(sender.link.admits_record().unwrap());
    assert!(sender.outgoing().is_empty(), "an acknowledgement needs none of its own");
}

#[test]
fn answers_wait_for_room_and_keep_their_order() {
    const LEN: usize = 1000;
    let (mut asker, mut target) = (Side::new(), Side::new());
    let (mut copies, mut counts) = (vec![[0u8; LEN]; 100], [u64::MAX; 100]);
    asker.link.stream.push(Record::Put { place: Place::in_heap(8), data: &[7; LEN] });
    for (copy, count) in copies.iter_mut().zip(&mut counts) {
        let get = Record::Get { place: Place::in_heap(8), len: LEN as u32 };
        asker.link.ask(get, Question::Bytes { dest: copy.as_mut_ptr(), len: LEN });
        let fetch = Record::FetchAtomic { place: Place::in_heap(0), atomic: Atomic::wide(AtomicOp::Add, 1) };
        asker.link.ask(fetch, Question::Bytes { dest: std::ptr::from_mut(count).cast(), len: 8 });
    }
    let [batch, _] = asker.outgoing().remove(0);
    target.serve(0, |responder, link| responder.receive(link, Reader::new(&batch, &[]))).unwrap();
    assert!((SMALLEST_SHARE..SMALLEST_SHARE + 2 * LEN).contains(&(target.link.stream.end() as usize)));
    assert_eq!(target.serve(0, |responder, link| responder.resume(link)), Ok(false));
    while target.serve(3 * LEN, |responder, link| responder.resume(link)).unwrap() {}
    target.send_to(&mut asker).unwrap();
    assert!(asker.link.is_settled() && target.link.postponed.is_empty());
    assert!(copies == [[7; LEN]; 100] && counts.into_iter().eq(0..100));
}

#[test]
fn answers_leave_a_pe_its_own_credit() {
    let (mut asker, mut target, mut copy) = (Side::new(), Side::new(), vec![0; HEAP]);
    while asker.link.admits_record().unwrap() {
        let question = Question::Bytes { dest: copy.as_mut_ptr(), len: HEAP };
        asker.link.ask(Record::Get { place: Place::in_heap(0), len: HEAP as u32 }, question);
    }
    asker.send_to(&mut target).unwrap();
    target.link.stream.finish();
    assert!(target.link.stream.end() >= WINDOW as u64 && target.link.admits_record().unwrap());
}
