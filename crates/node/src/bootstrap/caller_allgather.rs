//! A job whose PEs find each other through the caller's own allgather.

use super::{Bootstrap, Identity};
use oxshmem_base::{bail, codec::Field, error::Result};

/// A part this long is not one that init sent.
const LONGEST_PART: usize = 1 << 24;

type Allgather = dyn Fn(&[u8], &mut [u8]) -> Result<()> + Send + Sync;

pub struct CallerAllgather {
    identity: Identity,
    allgather: Box<Allgather>,
}

impl CallerAllgather {
    /// `allgather(mine, all)` fills `all` with every PE's `mine`, in PE order. As with
    /// `MPI_Allgather`, every PE gives the same length. It is called only during init.
    pub fn new(
        pe: usize,
        n_pes: usize,
        allgather: impl Fn(&[u8], &mut [u8]) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Self> {
        Ok(Self { identity: Identity::new(pe, n_pes)?, allgather: Box::new(allgather) })
    }

    fn gather_equal(&self, mine: &[u8]) -> Result<Vec<u8>> {
        let mut all = vec![0; mine.len() * self.identity.n_pes];
        (self.allgather)(mine, &mut all)?;
        Ok(all)
    }
}

impl Bootstrap for CallerAllgather {
    fn name(&self) -> &'static str {
        "caller's allgather"
    }

    fn identity(&self) -> Identity {
        self.identity
    }

    /// Every PE hears from every other in any case.
    fn fan_in(&self) -> usize {
        usize::MAX
    }

    fn exchange(&self, mine: &[u8], wanted: &[usize]) -> Result<Vec<Vec<u8>>> {
        // The lengths go first, with the numbers that show whether the callback is sound.
        let header = [self.pe(), self.n_pes(), mine.len()].map(|word| word as u32);
        let (headers, mut lengths) = (self.gather_equal(&header.encoded())?, Vec::new());
        for (slot, header) in headers.chunks(header.size()).filter_map(<[u32; 3]>::decoded).enumerate() {
            let [pe, n_pes, len] = header.map(|word| word as usize);
            if (pe, n_pes) != (slot, self.n_pes()) || len > LONGEST_PART {
                bail!(
                    Misuse,
                    "the allgather put PE {pe} of {n_pes} where PE {slot} of {} belongs; it must gather \
                     in PE order, and every PE must give the same n_pes",
                    self.n_pes()
                );
            }
            lengths.push(len);
        }
        let width = lengths.iter().fold(1, |width, &len| len.max(width));
        let mut padded = mine.to_vec();
        padded.resize(width, 0);
        let parts = self.gather_equal(&padded)?;
        Ok(wanted.iter().map(|&pe| parts[pe * width..][..lengths[pe]].to_vec()).collect())
    }

    fn ends_pes_gently(&self) -> bool {
        false
    }

    /// The launcher's other processes may be waiting for these.
    fn has_bystanders(&self) -> bool {
        super::mpi::world_size() != Some(self.identity.n_pes)
    }

    fn end_job(&self, status: i32, message: Option<&str>) {
        super::end_job_unconnected(status, message);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
    use std::sync::{Arc, Barrier, Mutex};

    #[test]
    fn parts_of_unequal_length_arrive_whole() {
        let parts = [vec![], vec![1, 0, 0], vec![2]];
        let exchange = Arc::new((Barrier::new(3), Mutex::new(vec![Vec::new(); 3])));
        std::thread::scope(|scope| {
            for pe in 0..3 {
                let (exchange, parts) = (exchange.clone(), &parts);
                let allgather = move |mine: &[u8], all: &mut [u8]| {
                    exchange.1.lock().unwrap()[pe] = mine.to_vec();
                    exchange.0.wait();
                    all.copy_from_slice(&exchange.1.lock().unwrap().concat());
                    exchange.0.wait();
                    Ok(())
                };
                let bootstrap = CallerAllgather::new(pe, 3, allgather).unwrap();
                scope.spawn(move || assert_eq!(bootstrap.exchange(&parts[pe], &[0, 1, 2]).unwrap(), parts));
            }
        });
    }

    #[test]
    fn an_allgather_that_gathers_nothing_is_refused() {
        let error = CallerAllgather::new(1, 2, |_, _| Ok(())).unwrap().exchange(b"x", &[0]).unwrap_err();
        assert!(error.to_string().contains("must gather in PE order"), "{error}");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_allgathers_give_parts_or_an_error(
            words in vec(prop_oneof![4 => Just(None), 2 => (0..9u32).prop_map(Some), 1 => any::<u32>().prop_map(Some)], 6),
        ) {
            let headers: Vec<u32> = words.iter().zip([0, 2, 1, 1, 2, 3]).map(|(word, right)| word.unwrap_or(right)).collect();
            let bytes: Vec<u8> = headers.iter().flat_map(|word| word.to_le_bytes()).collect();
            let allgather = move |_: &[u8], all: &mut [u8]| {
                all.iter_mut().zip(&bytes).for_each(|(to, from)| *to = *from);
                Ok(())
            };
            let found = CallerAllgather::new(0, 2, allgather).unwrap().exchange(b"x", &[0, 1]).ok();
            let expected = match headers[..] {
                [0, 2, first, 1, 2, second] if first.max(second) as usize <= LONGEST_PART => Some(vec![first, second]),
                _ => None,
            };
            prop_assert_eq!(found.map(|parts| Vec::from_iter(parts.iter().map(|part| part.len() as u32))), expected);
        }
    }
}
