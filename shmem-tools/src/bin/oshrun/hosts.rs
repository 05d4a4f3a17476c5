//! Host lists and host files, and how many PEs each host gets.

use crate::host_ranges::{self, MOST_NAMES};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{bail, error, limits::MAX_PES};
use std::collections::{HashMap, VecDeque};
use std::{io::Read, path::Path};

const LARGEST_FILE: u64 = 64 << 20;
const FORMS: &str = "write `host`, `host:4` or `host slots=4`";

/// Made only by the parser, so the name is safe to give to a launcher, which may give it to a shell.
#[derive(Debug, Clone, PartialEq)]
pub struct Host {
    name: String,
    pub slots: usize,
    max_slots: Option<usize>,
}

impl Host {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_this_one(&self) -> bool {
        Self::names_this_one(&self.name)
    }

    /// A batch system may give the domain where the kernel does not.
    pub fn is_this_one_in_any_domain(&self) -> bool {
        self.is_this_one() || self.name.split('.').next().is_some_and(Self::names_this_one)
    }

    /// Gives it exactly this many slots, or its `max_slots` if that is lower.
    pub fn set_capacity(&mut self, pes: usize) {
        self.slots = self.max_slots.map_or(pes, |most| most.min(pes));
        self.max_slots = Some(self.slots);
    }

    fn names_this_one(host: &str) -> bool {
        let own = oxshmem_base::os::host::name();
        let short = own.split('.').next().unwrap_or_default();
        ["localhost", "127.0.0.1", &own, short].iter().any(|name| host.eq_ignore_ascii_case(name))
    }
}

/// Reads the values of `-H`: entries with commas between them.
pub fn from_lists(lists: &[String]) -> Result<Vec<Host>> {
    let entries = lists.iter().flat_map(|list| host_ranges::split_list(list));
    let mut budget = MOST_NAMES;
    merge(entries.filter(|entry| !entry.trim().is_empty()).map(|entry| parse_entry(entry, &mut budget)))
}

pub fn from_file(path: &Path) -> Result<Vec<Host>> {
    parse_file(&read(path)?).map_err(|cause| error!("{}: {cause}", path.display()))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
    if read.doing(&format!("read the host file {}", path.display()))? as u64 > LARGEST_FILE {
        bail!("{} is over {} MiB, so it is not a host file", path.display(), LARGEST_FILE >> 20);
    }
    Ok(bytes)
}

/// How PEs are numbered over the hosts.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// A host's PEs follow each other.
    Block,
    /// The hosts take turns.
    Cyclic,
}

impl Order {
    pub fn name(self) -> &'static str {
        match self {
            Self::Block => "block",
            Self::Cyclic => "cyclic",
        }
    }
}

/// The hosts that get PEs, with `slots` set to how many. When the slots run out, they are filled again,
/// up to any `max_slots`.
pub fn place(hosts: &[Host], n_pes: usize, order: Order) -> Result<Vec<Host>> {
    let mut placed: Vec<_> = hosts.iter().map(|host| Host { slots: 0, ..host.clone() }).collect();
    let mut left = n_pes;
    while left > 0 {
        let room = hosts.iter().zip(&placed).map(|(host, placed)| {
            host.slots.min(host.max_slots.map_or(usize::MAX, |most| most - placed.slots))
        });
        let before = left;
        for host in in_order(room.collect(), order).take(before) {
            placed[host].slots += 1;
            left -= 1;
        }
        if left == before {
            bail!("the hosts' max_slots allow {} PEs, not {n_pes}; lower -np or add hosts", n_pes - left);
        }
    }
    placed.retain(|host| host.slots > 0);
    Ok(placed)
}

/// The index of each PE's host, given how many PEs each host has.
pub fn in_order(counts: Vec<usize>, order: Order) -> impl Iterator<Item = usize> {
    let mut turns: VecDeque<_> = counts.into_iter().enumerate().filter(|&(_, count)| count > 0).collect();
    std::iter::from_fn(move || {
        let (host, count) = turns.pop_front()?;
        match order {
            _ if count == 1 => {}
            Order::Block => turns.push_front((host, count - 1)),
            Order::Cyclic => turns.push_back((host, count - 1)),
        }
        Some(host)
    })
}

fn parse_file(bytes: &[u8]) -> Result<Vec<Host>> {
    from_lines(&lines(bytes))
}

/// Reads what [`lines`] returns.
pub fn from_lines(lines: &[(usize, String)]) -> Result<Vec<Host>> {
    let mut budget = MOST_NAMES;
    merge(lines.iter().map(|(number, line)| {
        parse_entry(line, &mut budget).map_err(|cause| error!("line {number}: {cause}"))
    }))
}

/// The lines that say something, without their comments, each after its number.
pub fn lines(bytes: &[u8]) -> Vec<(usize, String)> {
    let text = decode(bytes).replace("\r\n", "\n");
    let entries = text.split(['\n', '\r']).enumerate().filter_map(|(index, line)| {
        // Joined files hold a byte-order mark in the middle, and DOS editors end one with Ctrl-Z.
        let line =
            line.split('#').next()?.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\x1a".contains(c));
        (!line.is_empty()).then(|| (index + 1, line.to_owned()))
    });
    entries.collect()
}

fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

/// `budget` is how many more names the ranges may stand for.
fn parse_entry(entry: &str, budget: &mut usize) -> Result<Vec<Host>> {
    let spaced = entry.replace('=', " = ").replace(':', " : ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    let (pattern, mut rest) = words.split_first().unwrap_or((&"", &[]));
    let names = host_ranges::expand(pattern, budget)?;
    if !names.iter().all(|name| is_host_name(name)) {
        bail!(
            "{entry:?} does not start with a host name: letters, digits, dots, hyphens and underscores, \
             after any user@, one host or range at a time"
        );
    }
    let count = |word: &str| {
        let count = word.parse().ok().filter(|&count| count <= MAX_PES);
        count.ok_or_else(|| error!("{word:?} in {entry:?} is not a number of slots; {FORMS}"))
    };
    let (mut slots, mut max_slots) = (None, None);
    while !rest.is_empty() {
        let (field, number);
        (field, number, rest) = match rest {
            [key, "=", number, rest @ ..] => match key.to_ascii_lowercase().as_str() {
                "slots" | "cpu" | "count" => (&mut slots, number, rest),
                "max_slots" | "max-slots" => (&mut max_slots, number, rest),
                _ => bail!("{key:?} in {entry:?} is not known; {FORMS}"),
            },
            [":", number, rest @ ..] | [number, rest @ ..] => (&mut slots, number, rest),
            [] => break,
        };
        if field.replace(count(number)?).is_some() {
            bail!("{entry:?} gives its slots twice; {FORMS}");
        }
    }
    let slots = slots.or(max_slots).unwrap_or(1);
    if max_slots.is_some_and(|most| most < slots) {
        bail!("{entry:?} has more slots than max_slots; lower one or raise the other");
    }
    Ok(names.into_iter().map(|name| Host { name, slots, max_slots }).collect())
}

/// Nothing that a shell or `ssh` would read as code or as an option.
fn is_host_name(word: &str) -> bool {
    let is_plain = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
    };
    word.splitn(2, '@').all(is_plain) && !word.chars().all(|c| c.is_ascii_digit())
}

/// Adds up repeated names, each at its first place.
fn merge(entries: impl Iterator<Item = Result<Vec<Host>>>) -> Result<Vec<Host>> {
    let (mut hosts, mut places) = (Vec::<Host>::new(), HashMap::new());
    for entry in entries {
        for named in entry? {
            let place = *places.entry(named.name.to_ascii_lowercase()).or_insert(hosts.len());
            match hosts.get_mut(place) {
                Some(host) => {
                    host.slots += named.slots;
                    host.max_slots = host.max_slots.zip(named.max_slots).map(|(one, other)| one + other);
                }
                None => hosts.push(named),
            }
        }
    }
    hosts.retain(|host| host.slots > 0);
    if hosts.is_empty() {
        bail!("no host has a slot; {FORMS}");
    }
    Ok(hosts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn summary(hosts: Result<Vec<Host>>) -> String {
        hosts
            .unwrap()
            .iter()
            .map(|host| format!("{}:{}", host.name, host.slots))
            .collect::<Vec<_>>()
            .join(",")
    }

    #[test]
    fn files_are_read_as_people_write_them() {
        let text =
            "\u{feff}# rack 1\r\na slots=4\r\n\r\n\tb:2 # old\r\nA\rc SLOTS = 3 max_slots=8\nd 2\ne:0\nme@f";
        assert_eq!(summary(parse_file(text.as_bytes())), "a:5,b:2,c:3,d:2,me@f:1");
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(summary(parse_file(&utf16)), "a:5,b:2,c:3,d:2,me@f:1");
    }

    #[test]
    fn a_bad_line_is_refused_by_number() {
        let code = ["a;id", "$(id)", "`id`", "-oProxyCommand=id", "me@-o", "a|b", "'a'"];
        let unclear = [
            "a b",
            "a,b",
            "n[4-1]",
            "[1-4]",
            "n[1-4];id",
            "a:",
            "a:-1",
            "a:2 slots=3",
            "a slot=2",
            "4",
            "fe80::1",
            "a:3 max_slots=2",
        ];
        for line in code.iter().chain(&unclear) {
            let error = parse_file(format!("good\r\n{line}\n").as_bytes()).unwrap_err().to_string();
            assert!(error.starts_with("line 2: "), "{line}: {error}");
        }
        assert!(parse_file(b"# nothing\n").is_err());
    }

    #[test]
    fn slots_fill_in_order_and_then_again() {
        let hosts = from_lists(&["a:2,b".into(), "c max_slots=1".into()]).unwrap();
        assert_eq!(summary(place(&hosts, 2, Order::Block)), "a:2");
        assert_eq!(summary(place(&hosts, 9, Order::Block)), "a:6,b:2,c:1");
        assert!(place(&hosts[2..], 2, Order::Block).is_err());
    }

    #[test]
    fn hosts_take_turns_while_they_have_slots() {
        let hosts = from_lists(&["n[1-2]:3,m".into()]).unwrap();
        assert_eq!(summary(place(&hosts, 4, Order::Cyclic)), "n1:2,n2:1,m:1");
        assert_eq!(summary(place(&hosts, 9, Order::Cyclic)), "n1:4,n2:4,m:1");
        assert_eq!(Vec::from_iter(in_order(vec![3, 1, 2], Order::Cyclic)), [0, 1, 2, 0, 2, 0]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn every_spelling_gives_the_same_hosts(
            entries in prop::collection::vec((1..5usize, 0..4usize, "[ \t]{0,2}(#[ -~]{0,9})?(\n|\r\n|\r){1,2}"), 1..9),
            mark in "\u{feff}?",
        ) {
            let mut text = mark;
            let mut expected = Vec::new();
            for (index, (slots, form, end)) in entries.iter().enumerate() {
                text += &match form {
                    0 => format!("n{index}:{slots}{end}"),
                    1 => format!("n{index} slots={slots}{end}"),
                    2 => format!("  n{index}\tslots = {slots}{end}"),
                    _ => format!("n{index}{end}").repeat(*slots),
                };
                expected.push(format!("n{index}:{slots}"));
            }
            prop_assert_eq!(summary(parse_file(text.as_bytes())), expected.join(","));
        }

        #[test]
        fn fuzzed_files_are_placed_or_refused(
            bytes in prop::string::bytes_regex(
                r"(?s-u)(\xff\xfe|\xfe\xff|\xef\xbb\xbf)?([ab]| (max_)?slots=|:|[0-9]{1,21}|\[[0-3][-,][0-9]\]|[ \n\n\r#@=]|[0-3]\n|.){0,12}"
            ).unwrap(),
            n_pes in 1..50usize,
        ) {
            match parse_file(&bytes).and_then(|hosts| place(&hosts, n_pes, Order::Block)) {
                Ok(placed) => prop_assert_eq!(placed.iter().map(|host| host.slots).sum::<usize>(), n_pes),
                Err(refusal) => prop_assert!(!refusal.to_string().contains(char::is_control)),
            }
        }

        #[test]
        fn no_accepted_name_is_code(text in "[a-c0-2]{0,2}[ -~\n\u{80}-\u{ff}]{0,3}", n_pes in 1..50usize) {
            if let Ok(hosts) = parse_file(text.as_bytes()) {
                for host in &hosts {
                    prop_assert!(host.name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-@".contains(&byte)));
                    prop_assert!(!host.name.starts_with('-'));
                }
                prop_assert_eq!(place(&hosts, n_pes, Order::Block).unwrap().iter().map(|host| host.slots).sum::<usize>(), n_pes);
            }
        }
    }
}
