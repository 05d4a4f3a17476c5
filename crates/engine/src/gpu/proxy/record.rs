//! What proxies send each other. A message is a run of records, and each request gets one [`Record::Done`].

use oxshmem_base::tagged_enum;
use oxshmem_node::operands::Atomic;

tagged_enum! {
    /// Offsets are in the receiver's device heap. An `ordered` request starts once the earlier ones are done.
    pub enum Record<'a>: u8 {
        /// The blocks lie end to end in `data`.
        0 => Put { id: u64, ordered: bool, offset: u64, stride: i64, block: u32, data: &'a [u8] },
        1 => Get { id: u64, ordered: bool, offset: u64, stride: i64, block: u32, count: u32 },
        2 => Atomic { id: u64, offset: u64, atomic: Atomic },
        /// The sender's network card has written the heap, and running kernels must come to see that.
        3 => Flush { id: u64 },
        /// With the blocks of a get, or an atomic's old value.
        4 => Done { id: u64, data: &'a [u8] },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use oxshmem_base::codec::{Field, Reader};
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_messages_hold_only_the_records_that_they_spell(
            message in vec(prop_oneof![6 => Just(0), 2 => 0..6u8, 1 => any::<u8>()], 0..120),
        ) {
            let (mut reader, mut spelt) = (Reader::new(&message, &[]), Vec::new());
            while let Some(record) = Record::read(&mut reader) {
                record.write(&mut spelt);
                prop_assert_eq!(&spelt[..], &message[..message.len() - reader.len()]);
            }
        }
    }
}
