//! Model checks. Loom fails them on a wrong value, a deadlock, or a payload that is read while written.

use super::*;
use oxshmem_base::model_check::{check, spin_until};

struct Yielding;

impl Waiter for Yielding {
    fn until(&self, _: usize, ready: impl FnMut() -> bool) -> Result<()> {
        spin_until(ready);
        Ok(())
    }
}

fn new_slot() -> FlagSlot {
    let post = |_| Post { sequence: AtomicU64::new(0), payload: UnsafeCell::new(Payload([0; PAYLOAD])) };
    FlagSlot {
        exchanges: std::array::from_fn(|_| std::array::from_fn(post)),
        broadcasts: std::array::from_fn(post),
    }
}

/// Runs `member` on each of `size` threads, with radix 2 so that three members need two levels.
/// Each member also has a plain variable.
fn model(size: usize, member: fn(&NodeFlags, &[UnsafeCell<u8>])) {
    model_on(&[0; 3][..size], member);
}

/// [`model`], with the socket of each member.
fn model_on(sockets: &'static [u32], member: fn(&NodeFlags, &[UnsafeCell<u8>])) {
    let size = sockets.len();
    let set_up = || ([(); 3].map(|()| Box::new(new_slot())), [0; 3].map(UnsafeCell::new));
    let thread = move |(slots, variables): &([Box<FlagSlot>; 3], [UnsafeCell<u8>; 3]), me| {
        let addresses = slots[..size].iter().map(|slot| &raw const **slot as usize).collect();
        let locations =
            Vec::from_iter(sockets.iter().map(|&it| Location { socket: Some(it), domain: Some(it) }));
        member(&NodeFlags::with_radix(me, addresses, &locations, 0, 2), &variables[..size]);
    };
    check(size, set_up, thread, |_, _| {});
}

#[test]
fn a_barrier_publishes_plain_stores() {
    for size in [2, 3] {
        model(size, |node_flags, variables| {
            // SAFETY: loom reports it if these accesses race.
            variables[node_flags.me].with_mut(|mine| unsafe { *mine = 1 });
            node_flags.barrier(&Yielding).unwrap();
            // SAFETY: as above.
            assert!(variables.iter().all(|variable| variable.with(|value| unsafe { *value }) == 1));
        });
    }
}

#[test]
fn back_to_back_exchanges_keep_their_payloads() {
    model(2, |node_flags, _| {
        for round in 1..=3 {
            let mut data = [round + node_flags.me as u8];
            node_flags.reduce(&Yielding, &mut data, |into, other| into[0] = into[0] * 10 + other[0]).unwrap();
            assert_eq!(data, [round * 10 + round + 1]);
        }
    });
}

#[test]
fn one_raised_flag_reaches_every_member() {
    model(3, |node_flags, _| assert!(node_flags.any(&Yielding, node_flags.me == 1, || {}).unwrap()));
    model(2, |node_flags, _| assert!(!node_flags.any(&Yielding, false, || {}).unwrap()));
}

#[test]
fn exchanges_of_one_step_keep_their_payloads_and_mix_with_others() {
    model(2, |node_flags, _| {
        for round in 1..=3 {
            node_flags.post(|payload| payload[0] = round + node_flags.me as u8);
            if round == 2 {
                spin_until(|| node_flags.have_all_posted());
            }
            let mut taken = Vec::new();
            node_flags.await_posts(&Yielding, 1, |_, posted| taken.push(posted.map(|it| it[0]))).unwrap();
            assert_eq!(taken, [[None, Some(round + 1)], [Some(round), None]][node_flags.me]);
        }
        let mut data = [1];
        node_flags.reduce(&Yielding, &mut data, |into, other| into[0] += other[0]).unwrap();
        assert_eq!(data, [2]);
    });
}

#[test]
fn a_gather_crosses_two_levels() {
    model(3, |node_flags, _| {
        let mut data = [0; 3];
        data[node_flags.me] = 7 + node_flags.me as u8;
        node_flags.gather(&Yielding, &mut data, 1).unwrap();
        assert_eq!(data, [7, 8, 9]);
    });
}

#[test]
fn a_tally_crosses_two_levels() {
    fn tally(node_flags: &NodeFlags, lens: [usize; 3]) -> Tally {
        let mut tally = Tally::new(lens[node_flags.me], [node_flags.me as u8; CARRIED], node_flags.me == 2);
        node_flags.tally(&Yielding, &mut tally).unwrap();
        assert!(tally.is_any_private());
        let start = lens[..node_flags.me].iter().sum();
        assert_eq!(
            node_flags.range_in(&tally, node_flags.me..node_flags.me + 1),
            start..start + lens[node_flags.me]
        );
        tally
    }
    model(3, |node_flags, _| assert_eq!(tally(node_flags, [2, 0, 3]).blocks(), Some(&[0, 0, 2, 2, 2][..])));
    // The last two members' blocks each fit a post, but not together.
    model(3, |node_flags, _| assert_eq!(tally(node_flags, [1, CARRIED, 1]).blocks(), None));
}

#[test]
fn a_scan_crosses_two_levels() {
    model(3, |node_flags, _| {
        let (mut data, mut before) = ([1 << node_flags.me], 0);
        node_flags
            .scan(&Yielding, &mut data, |into, other| into[0] += other[0], |part| before += part[0])
            .unwrap();
        assert_eq!((data, before), ([7], (1 << node_flags.me) - 1));
    });
}

#[test]
fn a_reduction_pools_each_socket_first() {
    model_on(&[0, 1, 0], |node_flags, _| {
        let digits = |into: &mut [u8], other: &[u8]| into[0] = into[0] * 4 + other[0];
        let mut data = [node_flags.me as u8 + 1];
        node_flags.reduce(&Yielding, &mut data, digits).unwrap();
        assert_eq!(data, [(4 + 3) * 4 + 2]);
    });
}

#[test]
fn a_broadcast_is_handed_on_within_a_socket() {
    model_on(&[0, 1, 0], |node_flags, _| {
        assert_eq!(node_flags.family(1).0, [Some(1), None, Some(0)][node_flags.me]);
        let mut data = [if node_flags.me == 1 { 9 } else { 0 }];
        node_flags.broadcast(&Yielding, 1, &mut data).unwrap();
        assert_eq!(data, [9]);
    });
}

#[test]
fn an_exchange_reads_few_posts_and_no_post_has_many_readers() {
    for (size, depth, posts, readers) in [(2, 1, 1, 1), (16, 2, 6, 3), (128, 3, 13, 10)] {
        let plans: Vec<_> = (0..size).map(|me| plan::flat(me, size, RADIX)).collect();
        let mut reads = std::collections::HashMap::<_, usize>::new();
        for (me, step) in plans.iter().enumerate().flat_map(|(me, steps)| steps.iter().map(move |s| (me, s)))
        {
            for part in step.parts.iter().filter(|part| part.holder != me) {
                *reads.entry((part.holder, step.level)).or_default() += 1;
            }
        }
        let read_by = |steps: &[Step]| steps.iter().map(|step| step.parts.len() - 1).sum::<usize>();
        let most = |count: &dyn Fn(&[Step]) -> usize| plans.iter().map(|steps| count(steps)).max().unwrap();
        assert_eq!((most(&<[Step]>::len), most(&read_by)), (depth, posts));
        assert!(reads.values().all(|&count| count <= readers), "{:?}", reads.values().max());
    }
}

#[test]
fn a_root_that_runs_ahead_does_not_lap_its_ring() {
    model(2, |node_flags, _| {
        for round in 1..=RING as u8 + 2 {
            let mut data = [if node_flags.me == 0 { round } else { 0 }];
            node_flags.broadcast(&Yielding, 0, &mut data).unwrap();
            assert_eq!(data, [round]);
        }
    });
}

#[test]
fn a_slot_passes_to_a_new_group_while_a_peer_still_reads_the_last_barrier() {
    model(2, |node_flags, _| {
        node_flags.barrier(&Yielding).unwrap();
        if node_flags.me == 0 {
            let stranger = new_slot();
            let slots = [node_flags.slots[0], &raw const stranger as usize].into();
            // SAFETY: the slots live, and the base is this slot's high water.
            let next =
                unsafe { NodeFlags::new(0, slots, &[Location::default(); 2], node_flags.high_water()) };
            for sequence in 2..=3 {
                stranger.exchanges[0][sequence % 2].publish(sequence as u64, &[]);
                next.barrier(&Yielding).unwrap();
            }
            assert_eq!(next.high_water(), 3);
        }
    });
}

#[test]
fn every_plan_fits_its_slot_and_reads_posts_that_exist() {
    for size in (1..=80).chain([511, 512, 513, oxshmem_base::limits::MAX_NODE_PES]) {
        let plans: Vec<_> = (0..size).map(|me| plan::flat(me, size, RADIX)).collect();
        for steps in &plans {
            assert!(steps.len() <= LEVELS);
            for (step, part) in steps.iter().flat_map(|step| step.parts.iter().map(move |part| (step, part)))
            {
                let posts = |theirs: &Step| theirs.level == step.level && theirs.mine == part.places;
                assert!(plans[part.holder].iter().any(posts), "size {size}");
            }
        }
    }
}
