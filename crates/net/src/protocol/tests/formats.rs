//! What travels beside records, and what a link keeps of it: headers, terms, keys and postponed questions.

use super::cluster::{Cluster, PES};
use crate::fabric::simulated::fuzz::{config, noise};
use crate::fabric::{Usage, simulated::Simulated};
use crate::protocol::keys::{RemoteKeys, RemoteRange};
use crate::protocol::records::{Header, Record, WorkerId};
use crate::protocol::{postponed::Postponed, terms::Offer};
use oxshmem_base::codec::{Field, Reader};
use oxshmem_node::{bootstrap::reduction::Summary, memory::Place};
use proptest::{collection::vec, prelude::*};
use std::collections::VecDeque;

#[test]
fn fuzzed_headers_find_a_link_only_if_they_are_whole_and_of_this_job() {
    let job = Cluster::new(0);
    let damage = proptest::option::of((0..Header::SIZE, 1..=255u8));
    proptest!(config(), |(pe in 0..5u32, channel in 0..3u32, damage in damage, len in 28..40usize)| {
        let links = &mut job.pes[0].service.lock().links;
        let sender = WorkerId { pe, channel, ..links.sender };
        let mut bytes = Header { sender, position: 0, applied: 0, wants_ack: false }.encoded();
        damage.inspect(|&(at, bits)| bytes[at] ^= bits);
        let word = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
        let is_valid = len >= Header::SIZE && bytes[..8] == sender.job.to_le_bytes() && bytes[32] < 2;
        let expected = (is_valid && word(8) < PES).then_some((word(8), word(12) != 0));
        bytes.resize(len, 0);
        let found = links.of(Reader::new(&bytes, &[])).map(|id| &links.all[id]);
        prop_assert_eq!(found.map(|link| (link.pe, link.is_to_context)), expected);
    });
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn fuzzed_terms_encode_to_what_they_were_read_from(noise in noise()) {
        for start in 0..noise.len() {
            let read = || Offer::read(&mut Reader::new(&noise[start..], &[]));
            let Some((one, other)) = read().zip(read()) else { continue };
            let (offer, mut again) = (Offer::combine(vec![one, other]), Vec::new());
            offer.write(&mut again);
            // An excuse is text, and so may have been mended.
            prop_assert!(offer.0.is_err() || noise[start..].starts_with(&again));
        }
    }

    #[test]
    fn fuzzed_keys_reach_only_what_was_last_said_of_a_place(
        base in prop_oneof![Just(0), Just(u64::MAX - 63), any::<u64>().prop_map(|it| it & !63)],
        steps in vec((any::<bool>(), 0..63u64, 1..20u64, any::<u64>()), 1..12),
    ) {
        let (mut keys, mut model) = (RemoteKeys::<Simulated>::default(), Vec::<(u64, u64, u64)>::new());
        for (learns, first, len, address) in steps {
            model.retain(|&(other, other_len, _)| first + len <= other || other + other_len <= first);
            if learns {
                keys.learn(Usage::Rma, Place(base + first), RemoteRange { len, address, key: None });
                model.push((first, len, address));
            } else {
                keys.forget(&(base + first..(base + first).saturating_add(len)));
            }
            for at in 0..64 {
                let range = model.iter().find(|(first, len, _)| (*first..first + len).contains(&at));
                let expected = range.map(|(first, len, address)| (first + len - at, address.wrapping_add(at - first)));
                let found = keys.find(Usage::Rma, Place(base + at));
                prop_assert_eq!(found.map(|reach| (reach.len as u64, reach.address)), expected);
            }
        }
    }

    #[test]
    fn fuzzed_postponed_questions_come_back_in_order(steps in vec((vec(noise(), 0..4), 1..4usize), 1..8)) {
        let (mut postponed, mut model) = (Postponed::default(), VecDeque::new());
        for (all_places, mut room) in steps {
            for places in all_places {
                let record = Record::GetVector { block: room as u32, places: &places };
                postponed.push(record);
                model.push_back(record.encoded());
            }
            let (expected, mut taken) = (Vec::from_iter(model.drain(..room.min(model.len()))), Vec::new());
            postponed.drain_while(|record| {
                taken.push(record.encoded());
                room -= 1;
                room > 0
            });
            prop_assert_eq!((taken, postponed.is_empty()), (expected, model.is_empty()));
        }
    }
}
