//! The values of `--map-by` and `--bind-to`, in Open MPI's spellings.

use clap::ValueEnum;
use oxshmem_base::limits::MAX_NODE_PES;
use std::{fmt, str::FromStr};

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq)]
pub enum BindTo {
    /// An even share of the allowed cores
    Share,
    /// One core
    #[value(alias = "core:overload-allowed")]
    Core,
    /// One hardware thread
    #[value(alias = "hwthread:overload-allowed")]
    Hwthread,
    /// One socket
    #[value(alias = "package")]
    Socket,
    /// One NUMA domain
    Numa,
    /// Every allowed CPU
    None,
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq)]
pub enum Object {
    Slot,
    Node,
    Hwthread,
    Core,
    #[value(alias = "package")]
    Socket,
    Numa,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapBy {
    pub object: Object,
    /// The N of `ppr:N:`.
    pub per_object: Option<usize>,
    /// The N of `:PE=N`.
    pub width: Option<usize>,
}

pub fn name(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|it| it.get_name().into()).unwrap_or_default()
}

impl FromStr for MapBy {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let count = |text: &str| {
            let count = text.parse().ok().filter(|count| (1..=MAX_NODE_PES).contains(count));
            count.ok_or_else(|| format!("{text:?} is not a whole number from 1 to {MAX_NODE_PES}"))
        };
        let text = text.to_ascii_lowercase();
        let mut fields = text.split([':', ',']).peekable();
        let per_object =
            fields.next_if_eq(&"ppr").map(|_| count(fields.next().unwrap_or_default())).transpose()?;
        let object = match fields.next().unwrap_or_default() {
            "" if per_object.is_none() && !text.is_empty() => Some(Object::Slot),
            "slot" if per_object.is_some() => None,
            name => Object::from_str(name, true).ok(),
        };
        let object = object.ok_or(
            "use slot, node, hwthread, core, socket, numa, or ppr:N: and one of the last five; for any other \
             mapping, start the job with Open MPI's mpirun",
        )?;
        let mut width = None;
        for modifier in fields {
            match modifier.strip_prefix("pe=") {
                Some(number) => width = Some(count(number)?),
                None if modifier == "oversubscribe" => {}
                None => {
                    return Err(format!(
                        "the modifiers are PE=N and OVERSUBSCRIBE; for {modifier:?}, start the job with Open \
                         MPI's mpirun"
                    ));
                }
            }
        }
        Ok(Self { object, per_object, width })
    }
}

impl fmt::Display for MapBy {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let before = self.per_object.map(|count| format!("ppr:{count}:")).unwrap_or_default();
        let after = self.width.map(|width| format!(":PE={width}")).unwrap_or_default();
        write!(out, "{before}{}{after}", name(self.object))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    #[test]
    fn open_mpis_spellings_are_read() {
        for (given, meant) in [
            ("NUMA", "numa"),
            ("ppr:2:package:pe=4", "ppr:2:socket:PE=4"),
            ("node:PE=2,OVERSUBSCRIBE", "node:PE=2"),
            (":OVERSUBSCRIBE", "slot"),
        ] {
            assert_eq!(given.parse::<MapBy>().unwrap().to_string(), meant);
        }
        for bad in ["", "l3cache", "ppr", "ppr:2", "ppr:0:node", "ppr:2:slot", "core:PE=", "socket:span"] {
            assert!(bad.parse::<MapBy>().is_err(), "{bad}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_mappings_are_refused_or_print_as_they_read(
            text in r"(?i)(ppr:[0-9]{0,2}:)?(slot|node|core|package|.?)([:,](pe=[0-9]{0,2}|pe=[0-9]{20}|oversubscribe|.?)){0,2}",
        ) {
            if let Ok(map) = text.parse::<MapBy>() {
                prop_assert!(map.per_object != Some(0) && map.width != Some(0));
                prop_assert_eq!(map.to_string().parse(), Ok(map));
            }
        }
    }
}
