//! Ranges of host names, as Slurm and Flux write them: `node[01-16,20]`, `rack[1-2]n[1-8]`.

use oxshmem_base::{bail, error, error::Result};

/// The names that the ranges of one list or file may stand for, all together.
pub const MOST_NAMES: usize = 200_000;
/// DNS allows no longer name, and this bounds the memory.
const LONGEST_PATTERN: usize = 255;

/// Splits at the commas that are outside brackets.
pub fn split_list(list: &str) -> impl Iterator<Item = &str> {
    let mut is_inside = false;
    list.split(move |c| {
        is_inside = c == '[' || (is_inside && c != ']');
        c == ',' && !is_inside
    })
}

/// The names that `pattern` stands for, with the last range counting fastest. They are taken off `budget`.
pub fn expand(pattern: &str, budget: &mut usize) -> Result<Vec<String>> {
    let malformed = || error!("{pattern:?} has a bad range; write it like node[01-16] or node[1-3,7]");
    let (mut names, mut rest) = (vec![String::new()], pattern);
    while let Some((text, after)) = rest.split_once('[') {
        let inside;
        (inside, rest) = after.split_once(']').ok_or_else(malformed)?;
        let ranges: Vec<_> =
            inside.split(',').map(parse_range).collect::<Option<_>>().ok_or_else(malformed)?;
        let count = ranges.iter().map(|range| (range.last - range.first) as usize + 1).sum::<usize>();
        if names.len().saturating_mul(count) > *budget {
            bail!("with {pattern:?}, the ranges stand for more than {MOST_NAMES} hosts; check its numbers");
        }
        if names[0].len() + text.len() + rest.split('[').next().map_or(0, str::len) > LONGEST_PATTERN {
            bail!("a range makes host names of more than {LONGEST_PATTERN} characters; shorten them");
        }
        let numbers = || ranges.iter().flat_map(|it| (it.first..=it.last).map(|number| (number, it.digits)));
        let longer = |name| numbers().map(move |(number, digits)| format!("{name}{text}{number:0digits$}"));
        names = names.iter().flat_map(longer).collect();
    }
    if rest.len() < pattern.len() {
        *budget -= names.len();
    }
    Ok(names.into_iter().map(|name| name + rest).collect())
}

struct Range {
    first: u32,
    last: u32,
    /// Every number is padded with zeros to the length of the first.
    digits: usize,
}

fn parse_range(text: &str) -> Option<Range> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let number = |text: &str| {
        text.parse().ok().filter(|_| text.len() <= 10 && text.bytes().all(|byte| byte.is_ascii_digit()))
    };
    Some(Range { first: number(first)?, last: number(last)?, digits: first.len() })
        .filter(|range| range.first <= range.last)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    fn names(pattern: &str) -> Result<String> {
        expand(pattern, &mut { MOST_NAMES }).map(|names| names.join(" "))
    }

    #[test]
    fn ranges_keep_their_padding_and_order() {
        assert_eq!(names("n[08-10,3]").unwrap(), "n08 n09 n10 n3");
        assert_eq!(names("n[9-10].ib").unwrap(), "n9.ib n10.ib");
        assert_eq!(names("r[1-2]n[1,5]").unwrap(), "r1n1 r1n5 r2n1 r2n5");
        assert_eq!(names("plain").unwrap(), "plain");
        assert_eq!(Vec::from_iter(split_list("a[1,2]:4,b,c[3,4]")), ["a[1,2]:4", "b", "c[3,4]"]);
    }

    #[test]
    fn bad_and_huge_ranges_are_refused() {
        for pattern in
            ["n[", "n[]", "n[1-]", "n[4-1]", "n[a-c]", "n[1,,2]", "n[+1]", "n[[1]]", "n[1-99999999999]"]
        {
            assert!(names(pattern).unwrap_err().to_string().contains("bad range"), "{pattern}");
        }
        for pattern in ["n[0-4294967295]", "n[1-1000]m[1-1000]"] {
            assert!(names(pattern).unwrap_err().to_string().contains("more than 200000"), "{pattern}");
        }
        let mut budget = 5;
        assert!(expand("a[1-3]", &mut budget).is_ok() && expand("b[1-3]", &mut budget).is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_lists_keep_within_their_budget(list in r"([an,]|\[[0-9]{1,2}(-[0-9]{1,2})?(,0?[0-9])?\]|[\[\]-]|[0-9]{9,11}|.){0,7}") {
            prop_assert_eq!(&Vec::from_iter(split_list(&list)).join(","), &list);
            for pattern in split_list(&list) {
                let mut budget = 300;
                if let Ok(names) = expand(pattern, &mut budget) {
                    prop_assert_eq!(names.len(), if pattern.contains('[') { 300 - budget } else { 1 });
                    prop_assert!(!names.is_empty() && names.iter().all(|name| !name.contains('[')));
                }
            }
        }
    }
}
