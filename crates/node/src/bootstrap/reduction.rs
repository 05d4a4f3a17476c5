//! How the PEs agree before they have a network: a reduction through the launcher, in which no PE hears
//! from more than a few others.
//!
//! In each round some PEs speak for a span of PE numbers, and a speaker of the next round combines what they say.

use super::Bootstrap;
use oxshmem_base::codec::{Field, Reader};
use oxshmem_base::{VENDOR, error, error::Result, os::host, struct_codec};

/// Changes with any encoding at start-up, so that PEs of different builds refuse each other.
const FORMAT: u32 = 2;
/// In a larger job the last parts are long, so one PE combines them for all.
const MOST_PES_WITHOUT_ROOT: usize = 4096;
/// A caller's allgather brings every PE's part at once, and a decoded one is large.
const MOST_DECODED: usize = 64;

/// What a span of PEs has to say.
pub trait Summary: Sized {
    /// Differs between the summaries of one start-up, so that other PEs speak for each.
    const TURN: usize;

    fn write(&self, out: &mut Vec<u8>);
    fn read(from: &mut Reader<'_>) -> Option<Self>;
    /// `parts` are of spans that follow each other, and there is at least one.
    fn combine(parts: Vec<Self>) -> Self;
    /// Drops what only combining needs.
    fn finish(&mut self) {}

    fn encode(&self) -> Vec<u8> {
        let mut bytes = host::fingerprint((VENDOR, FORMAT)).encoded();
        self.write(&mut bytes);
        bytes
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let from = &mut Reader::new(bytes, &[]);
        u64::read(from).filter(|&build| build == host::fingerprint((VENDOR, FORMAT)))?;
        Self::read(from)
    }
}

/// Collective over all PEs. Returns the summary of them all.
pub fn reduce<S: Summary>(bootstrap: &dyn Bootstrap, mine: S) -> Result<S> {
    let (me, n_pes, fan_in) = (bootstrap.pe(), bootstrap.n_pes(), bootstrap.fan_in());
    let (mut round, mut part) = (Round { n_pes, span: 1, turn: S::TURN }, mine.encode());
    loop {
        let spans = n_pes.div_ceil(round.span);
        let is_last = spans == 1 || n_pes <= fan_in || (spans <= fan_in && n_pes <= MOST_PES_WITHOUT_ROOT);
        let next = Round { span: round.span.saturating_mul(fan_in), turn: round.turn + 3, ..round };
        let speakers = if is_last || next.speaker_for(me) == me {
            let first = if is_last { 0 } else { me - me % next.span };
            (first..n_pes).step_by(round.span).take(fan_in).map(|pe| round.speaker_for(pe)).collect()
        } else {
            Vec::new()
        };
        let decode = |(bytes, pe): (Vec<u8>, &usize)| {
            S::decode(&bytes)
                .ok_or_else(|| error!("PE {pe} does not run this {VENDOR}; install one build on every node"))
        };
        let heard = bootstrap.exchange(&std::mem::take(&mut part), &speakers)?;
        let (mut heard, mut parts) = (heard.into_iter().zip(&speakers).map(decode).peekable(), Vec::new());
        while heard.peek().is_some() {
            parts.extend(combined(heard.by_ref().take(MOST_DECODED).collect::<Result<_>>()?));
        }
        if let Some(mut summary) = combined(parts) {
            if is_last || next.span >= n_pes {
                summary.finish();
            }
            if is_last {
                return Ok(summary);
            }
            part = summary.encode();
        }
        round = next;
    }
}

fn combined<S: Summary>(mut parts: Vec<S>) -> Option<S> {
    if parts.len() > 1 { Some(S::combine(parts)) } else { parts.pop() }
}

#[derive(Clone, Copy)]
struct Round {
    n_pes: usize,
    /// How many PEs one speaks for.
    span: usize,
    turn: usize,
}

impl Round {
    fn speaker_for(self, pe: usize) -> usize {
        let first = pe - pe % self.span;
        first + self.turn % self.span.min(self.n_pes - first)
    }
}

/// Whether every PE says yes.
pub struct Vote(pub bool);

impl Summary for Vote {
    const TURN: usize = 1;

    fn write(&self, out: &mut Vec<u8>) {
        self.0.write(out);
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        bool::read(from).map(Self)
    }

    fn combine(parts: Vec<Self>) -> Self {
        Self(parts.iter().all(|part| part.0))
    }
}

/// A value that must be equal on all PEs: the first PE's, and that of the first which differs, if any does.
#[derive(Clone, Copy)]
pub struct Uniform {
    pes: [u32; 2],
    values: [u64; 2],
}
struct_codec!(Uniform { pes, values });

impl Uniform {
    pub fn new(pe: usize, value: u64) -> Self {
        Self { pes: [pe as u32; 2], values: [value; 2] }
    }

    pub fn then(self, next: Self) -> Self {
        let other = usize::from(next.values[0] == self.values[0]);
        let joined =
            Self { pes: [self.pes[0], next.pes[other]], values: [self.values[0], next.values[other]] };
        if self.values[0] == self.values[1] { joined } else { self }
    }

    /// The first PE whose value is not `mine`.
    pub fn dissenter(self, mine: u64) -> Option<usize> {
        self.values.iter().position(|&value| value != mine).map(|index| self.pes[index] as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::super::Identity;
    use super::*;
    use std::sync::{Barrier, Mutex};

    /// The PEs that it covers, in the order of combining.
    struct Pes(Vec<u8>);

    impl Summary for Pes {
        const TURN: usize = 2;

        fn write(&self, out: &mut Vec<u8>) {
            self.0.as_slice().write(out);
        }

        fn read(from: &mut Reader<'_>) -> Option<Self> {
            <&[u8]>::read(from).map(|pes| Self(pes.to_vec()))
        }

        fn combine(parts: Vec<Self>) -> Self {
            Self(parts.into_iter().flat_map(|part| part.0).collect())
        }
    }

    struct Thread<'a>(Identity, &'a Barrier, &'a Mutex<Vec<Vec<u8>>>);

    impl Bootstrap for Thread<'_> {
        fn name(&self) -> &'static str {
            "threads"
        }

        fn identity(&self) -> Identity {
            self.0
        }

        fn fan_in(&self) -> usize {
            3
        }

        fn exchange(&self, mine: &[u8], wanted: &[usize]) -> Result<Vec<Vec<u8>>> {
            self.2.lock().unwrap()[self.pe()] = mine.to_vec();
            self.1.wait();
            let parts = wanted.iter().take(3).map(|&pe| self.2.lock().unwrap()[pe].clone()).collect();
            self.1.wait();
            Ok(parts)
        }

        fn end_job(&self, _: i32, _: Option<&str>) {}
    }

    #[test]
    fn every_pe_counts_once_and_in_order() {
        for n_pes in [1, 2, 3, 4, 9, 10, 26, 28] {
            let (barrier, parts) = (&Barrier::new(n_pes), &Mutex::new(vec![Vec::new(); n_pes]));
            let run = |pe| {
                let thread = Thread(Identity { pe, n_pes, virtual_node: 0 }, barrier, parts);
                assert_eq!(reduce(&thread, Pes(vec![pe as u8])).unwrap().0, Vec::from_iter(0..n_pes as u8));
            };
            std::thread::scope(|scope| (0..n_pes).for_each(|pe| _ = scope.spawn(move || run(pe))));
        }
    }

    #[test]
    fn the_first_dissenter_is_found_however_the_parts_are_grouped() {
        let of = |first: usize, values: &[u64]| {
            (first..).zip(values).map(|(pe, &value)| Uniform::new(pe, value)).reduce(Uniform::then).unwrap()
        };
        let values = [5, 5, 5, 7, 5, 9];
        for cut in 1..values.len() {
            let all = of(0, &values[..cut]).then(of(cut, &values[cut..]));
            assert_eq!([5, 7, 9].map(|mine| all.dissenter(mine)), [Some(3), Some(0), Some(0)]);
        }
        assert_eq!(of(0, &values[..3]).dissenter(5), None);
    }

    #[test]
    fn another_build_is_not_read() {
        assert!(Vote::decode(&Vote(true).encode()).is_some_and(|vote| vote.0));
        assert!(Vote::decode(&[host::fingerprint(VENDOR).encoded(), vec![1]].concat()).is_none());
    }
}
