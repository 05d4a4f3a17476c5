//! Counts, from every member's plan, the cache lines that cross between sockets.

use super::*;
use oxshmem_base::os::machine::{Level, recorded};
use std::collections::{BTreeMap, BTreeSet};

/// A PE on each core of a recorded machine: socket after socket, and by turns.
fn placements(name: &str) -> [Vec<Location>; 2] {
    let folder = tempfile::tempdir().unwrap();
    let (machine, cpus) = recorded::expand(name, folder.path());
    let blocks = Vec::from_iter(machine.units(Level::Core, &cpus).iter().map(|core| machine.place(&core[0])));
    let by_turns = (0..blocks.len()).map(|pe| blocks[pe % 2 * blocks.len() / 2 + pe / 2]).collect();
    [blocks, by_turns]
}

/// Only their plans are used, so they have no slots.
fn members(locations: &[Location]) -> Vec<NodeFlags> {
    let size = locations.len();
    (0..size).map(|me| NodeFlags::with_radix(me, vec![0; size].into(), locations, 0, RADIX)).collect()
}

#[derive(Debug, PartialEq)]
struct Counts {
    steps: usize,
    /// The most crossings that follow each other.
    in_a_row: usize,
    /// A line counts once for each other socket that reads it.
    lines: usize,
    readers: usize,
}

fn counts([steps, in_a_row, lines, readers]: [usize; 4]) -> Counts {
    Counts { steps, in_a_row, lines, readers }
}

/// Plays an exchange, and checks that each member hears of each exactly once, and all in the same order.
fn play(plans: &[&[Step]], locations: &[Location]) -> (Vec<usize>, Counts) {
    let mut held = Vec::from_iter((0..plans.len()).map(|place| (vec![place], 0)));
    let (mut lines, mut readers) = (BTreeSet::new(), BTreeMap::<_, usize>::new());
    for level in (0..LEVELS).rev() {
        let step_of = |place: usize| plans[place].iter().find(|step| step.level == level);
        let posted = held.clone();
        for (me, step) in (0..plans.len()).filter_map(|me| Some((me, step_of(me)?))) {
            held[me].0.clear();
            assert_eq!(step.parts.iter().filter(|part| part.holder == me).count(), 1);
            assert!(step.parts.len() <= RADIX);
            for part in &step.parts {
                assert_eq!(step_of(part.holder).map(|theirs| &theirs.mine), Some(&part.places));
                let crosses = locations[part.holder].socket != locations[me].socket;
                held[me].0.extend(&posted[part.holder].0);
                held[me].1 = held[me].1.max(posted[part.holder].1 + usize::from(crosses));
                lines.extend(crosses.then_some((part.holder, level, locations[me].socket)));
                *readers.entry((part.holder, level)).or_default() += usize::from(part.holder != me);
            }
        }
    }
    let order = held[0].0.clone();
    assert!(held.iter().all(|(theirs, _)| *theirs == order));
    assert_eq!([order.len(), BTreeSet::from_iter(&order).len()], [plans.len(); 2]);
    let steps = plans.iter().map(|steps| steps.len()).max().unwrap();
    assert!(steps <= LEVELS);
    let in_a_row = held.iter().map(|(_, crossings)| *crossings).max().unwrap();
    (order, counts([steps, in_a_row, lines.len(), readers.into_values().max().unwrap_or(0)]))
}

fn barrier(members: &[NodeFlags], locations: &[Location]) -> Counts {
    play(&Vec::from_iter(members.iter().map(|it| &*it.steps)), locations).1
}

fn gather(members: &[NodeFlags], locations: &[Location]) -> Counts {
    let (order, counts) = play(&Vec::from_iter(members.iter().map(|it| &*it.ordered_steps)), locations);
    assert!(order.is_sorted());
    counts
}

/// The worst of all roots. It checks that each member's parents lead to the root, and post for it.
fn broadcast(members: &[NodeFlags], locations: &[Location]) -> Counts {
    let mut worst = [0; 4];
    for root in 0..members.len() {
        let (mut lines, mut readers) = (BTreeSet::new(), vec![0; members.len()]);
        for leaf in 0..members.len() {
            let (mut place, mut steps, mut in_a_row) = (leaf, 0, 0);
            while let Some(parent) = members[place].family(root).0 {
                assert!(members[parent].family(root).1 && steps < members.len());
                let crosses = locations[parent].socket != locations[place].socket;
                lines.extend(crosses.then_some((parent, locations[place].socket)));
                readers[parent] += usize::from(steps == 0);
                (place, steps, in_a_row) = (parent, steps + 1, in_a_row + usize::from(crosses));
            }
            assert_eq!(place, root);
            let found = [steps, in_a_row, lines.len(), *readers.iter().max().unwrap()];
            worst = std::array::from_fn(|index| worst[index].max(found[index]));
        }
    }
    counts(worst)
}

/// The figures of `docs/architecture.md`.
#[test]
fn following_the_sockets_spares_most_crossings_of_128_pes() {
    let unbound = members(&[Location::default(); 128]);
    let found = placements("epyc-7763").map(|locations| {
        let bound = members(&locations);
        [barrier, gather, broadcast].map(|count| [count(&unbound, &locations), count(&bound, &locations)])
    });
    let blocks =
        [[[3, 1, 128, 7], [3, 1, 16, 8]], [[3, 1, 128, 7], [3, 1, 16, 8]], [[3, 2, 16, 8], [4, 1, 1, 12]]];
    let by_turns =
        [[[3, 3, 298, 7], [3, 1, 16, 8]], [[3, 3, 298, 7], [3, 1, 128, 9]], [[3, 3, 16, 8], [4, 1, 1, 12]]];
    assert_eq!(found, [blocks, by_turns].map(|rows| rows.map(|row| row.map(counts))));
}

#[test]
fn on_every_recorded_machine_one_crossing_is_on_the_critical_path() {
    for name in ["xeon-e5-2680", "xeon-gold-6230", "epyc-9654", "arm-128"] {
        for locations in placements(name) {
            let members = members(&locations);
            let [barrier, gather, broadcast] =
                [barrier, gather, broadcast].map(|it| it(&members, &locations));
            assert_eq!(
                [barrier.in_a_row, gather.in_a_row, broadcast.in_a_row, broadcast.lines],
                [1; 4],
                "{name}"
            );
            assert_eq!(barrier.lines, 2 * (locations.len() / 2).div_ceil(RADIX), "{name}");
        }
    }
}

/// Teams in any order, with uneven and many sockets, and with members that span sockets or domains.
#[test]
fn any_placement_gives_sound_plans() {
    let mut state = 1u64;
    let mut below = |limit: u32| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as u32 % limit
    };
    for round in 0..120 {
        let (size, sockets, domains) =
            (9 + below(60), 1 + below(if round % 8 == 0 { 20 } else { 3 }), 1 + below(10));
        let mut locations = Vec::from_iter((0..size).map(|_| match (below(sockets), below(20)) {
            (_, 0) => Location::default(),
            (socket, 1) => Location { socket: Some(socket), domain: None },
            (socket, _) => Location { socket: Some(socket), domain: Some(socket * domains + below(domains)) },
        }));
        if round % 2 == 1 {
            locations.sort();
        }
        let members = members(&locations);
        let [barrier, _, broadcast] = [barrier, gather, broadcast].map(|count| count(&members, &locations));
        assert!(
            broadcast.in_a_row <= 1 && (barrier.in_a_row <= 1 || sockets >= RADIX as u32),
            "{locations:?}"
        );
    }
}

#[test]
fn a_node_too_deep_for_its_sockets_still_fits_its_slots() {
    let on = |socket| Location { socket: Some(socket), domain: Some(socket) };
    let locations = Vec::from_iter((0..520).map(|place| on(u32::from(place > 0))));
    assert_eq!(barrier(&members(&locations), &locations).steps, LEVELS);
}
