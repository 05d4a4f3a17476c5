//! One wait as bytes, and all of them as text.

use crate::site::{Origin, Symbols};
use std::path::{Path, PathBuf};
use std::{collections::HashMap, ffi::OsStr, os::unix::ffi::OsStrExt};

/// Where a list of rows ends before its buffer does. Fields end in NUL, and no call's name is empty.
pub const END: u8 = 0;
/// Lines of a table. A job with more different waits than this gains little from the rest.
const MOST_LINES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub call: String,
    pub site: Origin,
    /// The static variable that is watched, if any.
    pub object: Origin,
    pub awaited: String,
}

impl Row {
    /// As many of `rows` as fit `room` bytes.
    pub fn encode_all<'a>(rows: impl Iterator<Item = &'a Self>, room: usize) -> Vec<u8> {
        let mut all = Vec::new();
        for Self { call, site, object, awaited } in rows {
            let fields = [call.as_bytes(), &encode(site), &encode(object), awaited.as_bytes(), &[]].join(&0);
            if all.len() + fields.len() <= room {
                all.extend(fields);
            }
        }
        all
    }

    pub fn decode_all(bytes: &[u8]) -> Vec<Self> {
        let fields: Vec<_> = bytes.split(|&byte| byte == 0).collect();
        let rows = fields.as_chunks().0.iter().take_while(|[call, ..]: &&[&[u8]; 4]| !call.is_empty());
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        rows.map(|&[call, site, object, awaited]| Self {
            call: text(call),
            site: decode(site),
            object: decode(object),
            awaited: text(awaited),
        })
        .collect()
    }

    /// Reading debug information would hold up a job that is only slow.
    pub(super) fn without_symbols(&self) -> String {
        self.describe(&mut Modules { open: Symbols::absent, known: HashMap::new() })
    }

    fn describe(&self, modules: &mut Modules) -> String {
        let place = match &self.site {
            Origin::Unknown => String::new(),
            Origin::Source(place) => format!(" at {place}"),
            Origin::Code { module, address } => {
                format!(" at {}", modules.get(module).describe(*address, &self.call))
            }
        };
        let object = match &self.object {
            Origin::Code { module, address } => format!("{} ", modules.get(module).variable(*address)),
            _ => String::new(),
        };
        let line = format!("in {}{place}, waiting for {object}{}", self.call, self.awaited);
        line.replace(char::is_control, "?")
    }
}

struct Modules {
    open: fn(&Path) -> Symbols,
    known: HashMap<PathBuf, Symbols>,
}

impl Modules {
    fn get(&mut self, module: &Path) -> &Symbols {
        self.known.entry(module.to_owned()).or_insert_with(|| (self.open)(module))
    }
}

fn encode(origin: &Origin) -> Vec<u8> {
    match origin {
        Origin::Unknown => Vec::new(),
        Origin::Source(place) => format!(" {place}").into_bytes(),
        Origin::Code { module, address } => {
            [format!("{address} ").as_bytes(), module.as_os_str().as_bytes()].concat()
        }
    }
}

fn decode(bytes: &[u8]) -> Origin {
    let Some(space) = bytes.iter().position(|&byte| byte == b' ') else { return Origin::Unknown };
    let rest = &bytes[space + 1..];
    match String::from_utf8_lossy(&bytes[..space]).parse() {
        Ok(address) => Origin::Code { module: OsStr::from_bytes(rest).into(), address },
        Err(_) => Origin::Source(String::from_utf8_lossy(rest).into_owned()),
    }
}

/// One line for each different wait, with the PEs that are in it. Each line starts with a line break.
pub fn table(rows_by_pe: &[Vec<Row>]) -> String {
    let (mut lines, mut numbers) = (Vec::<(Option<&Row>, Vec<usize>)>::new(), HashMap::new());
    for (pe, rows) in rows_by_pe.iter().enumerate() {
        for row in rows.iter().map(Some).chain(rows.is_empty().then_some(None)) {
            let number = *numbers.entry(row).or_insert(lines.len());
            if number == lines.len() {
                lines.push((row, Vec::new()));
            }
            if lines[number].1.last() != Some(&pe) {
                lines[number].1.push(pe);
            }
        }
    }
    // Those that do not wait are the likely cause, so they are never left out.
    lines.sort_by_key(|(row, _)| row.is_some());
    let left_out = lines.split_off(lines.len().min(MOST_LINES)).len();
    let labels: Vec<_> = lines.iter().map(|(_, pes)| list_pes(pes.iter().copied()) + ":").collect();
    let width = labels.iter().map(String::len).max().unwrap_or(0).min(24);
    let mut modules = Modules { open: Symbols::load, known: HashMap::new() };
    let mut text = String::new();
    for (label, (row, _)) in labels.iter().zip(lines) {
        let state = row.map_or("no wait reported (computing, polling or ended)".into(), |row| {
            row.describe(&mut modules)
        });
        text += &format!("\n  {label:width$} {state}");
    }
    if left_out > 0 {
        text += &format!("\n  and {left_out} other waits");
    }
    text
}

/// As in `PEs 0-3, 8`. A long list is cut short.
pub fn list_pes(pes: impl Iterator<Item = usize>) -> String {
    const MOST_RUNS: usize = 8;
    let mut runs: Vec<(usize, usize)> = Vec::new();
    for pe in pes {
        match runs.last_mut() {
            Some((_, last)) if *last + 1 == pe => *last = pe,
            _ => runs.push((pe, pe)),
        }
    }
    let run = |&(first, last): &(usize, usize)| {
        if first == last { first.to_string() } else { format!("{first}-{last}") }
    };
    let plural = if matches!(runs[..], [(first, last)] if first == last) { "" } else { "s" };
    let more = if runs.len() > MOST_RUNS { ", ..." } else { "" };
    format!("PE{plural} {}{more}", runs.iter().take(MOST_RUNS).map(run).collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(call: &str, site: Origin) -> Row {
        Row { call: call.into(), site, object: Origin::Unknown, awaited: "PE 2".into() }
    }

    #[test]
    fn rows_survive_their_encoding_and_a_stale_tail() {
        let rows = [
            row("a", Origin::Unknown),
            row("b", Origin::Source("12 x.rs:3".into())),
            row("c", Origin::Code { module: "/a b/c".into(), address: 7 }),
        ];
        let mut bytes = Row::encode_all(rows.iter(), 4096);
        assert_eq!(Row::decode_all(&bytes), rows);
        bytes.extend([END, b'x', 0, 0, 0, 0, 0]);
        assert_eq!(Row::decode_all(&bytes), rows);
        assert_eq!(Row::decode_all(&Row::encode_all(rows.iter(), 12)), rows[..1]);
    }

    #[test]
    fn equal_waits_share_a_line() {
        let wait = vec![row("f", Origin::Source("x\n.rs:3".into()))];
        assert_eq!(
            table(&[wait.clone(), wait.clone(), vec![], wait]),
            "\n  PE 2:       no wait reported (computing, polling or ended)\
             \n  PEs 0-1, 3: in f at x?.rs:3, waiting for PE 2"
        );
    }
}
