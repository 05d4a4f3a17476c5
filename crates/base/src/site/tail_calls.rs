//! Finds the calls that an optimizer has turned into jumps, from DWARF's table of call sites.
//!
//! A function that ends with such a jump leaves only its caller's return address behind.

use super::Elf;
use addr2line::gimli::{self, AttributeValue, EndianSlice, LittleEndian};
use object::{Object, ObjectSection, ObjectSymbol, SymbolKind};
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

/// The longest chain of jumps that is followed.
const DEEPEST: usize = 4;

type Bytes<'a> = EndianSlice<'a, LittleEndian>;
type Unit<'a, 'b> = gimli::UnitRef<'a, Bytes<'b>>;
/// A debugging information entry.
type Die<'a> = gimli::DebuggingInformationEntry<Bytes<'a>>;

struct Call {
    caller: String,
    callee: String,
    /// An address just past the start of the instruction.
    after: u64,
    is_jump: bool,
}

pub struct TailCalls {
    sections: gimli::DwarfSections<Vec<u8>>,
    functions: HashMap<String, u64>,
    /// The code of each unit, and the calls of those units that have been read.
    units: Vec<(gimli::Range, gimli::DebugInfoOffset)>,
    calls: RefCell<HashMap<gimli::DebugInfoOffset, Rc<[Call]>>>,
}

impl TailCalls {
    pub fn load(file: Elf<'_>) -> Option<Self> {
        let bytes = |name| Some(file.section_by_name(name)?.uncompressed_data().ok()?.into_owned());
        let sections =
            gimli::DwarfSections::load(|id| Ok::<_, ()>(bytes(id.name()).unwrap_or_default())).ok()?;
        let functions = file.symbols().filter(|it| it.kind() == SymbolKind::Text && it.is_definition());
        let functions = functions.filter_map(|it| Some((it.name().ok()?.into(), it.address()))).collect();

        let dwarf = sections.borrow(|bytes| Bytes::new(bytes, LittleEndian));
        let (mut headers, mut units) = (dwarf.units(), Vec::new());
        while let Some(header) = headers.next().ok()? {
            let Some((offset, unit)) = header.debug_info_offset().zip(dwarf.unit(header).ok()) else {
                continue;
            };
            let mut ranges = dwarf.unit_ranges(&unit).ok()?;
            units.extend(std::iter::from_fn(|| Some((ranges.next().ok()??, offset))));
        }
        Some(Self { sections, functions, units, calls: RefCell::default() })
    }

    /// The jumps to `routine` that the call before `return_address` can lead to. None if it calls `routine`.
    pub fn jumps_to(&self, routine: &str, return_address: u64) -> Vec<u64> {
        let (mut found, calls) = (Vec::new(), self.calls_near(return_address.saturating_sub(1)));
        let call = calls.iter().find(|call| call.after == return_address && !call.is_jump);
        if let Some(call) = call.filter(|call| !call.callee.ends_with(routine)) {
            self.follow(&call.callee, &calls, routine, DEEPEST, &mut found);
        }
        found
    }

    /// `near` are the calls in the unit that calls `function`.
    fn follow(&self, function: &str, near: &Rc<[Call]>, routine: &str, depth: usize, found: &mut Vec<u64>) {
        let calls = match self.functions.get(function) {
            Some(&address) if near.iter().all(|call| call.caller != function) => self.calls_near(address),
            _ => near.clone(),
        };
        for jump in calls.iter().filter(|call| call.is_jump && call.caller == function) {
            // A wrapper of the Fortran module has a prefix.
            if jump.callee.ends_with(routine) {
                found.push(jump.after);
            } else if depth > 1 {
                self.follow(&jump.callee, &calls, routine, depth - 1, found);
            }
        }
    }

    /// The calls in the unit that has the code at `address`.
    fn calls_near(&self, address: u64) -> Rc<[Call]> {
        let unit = self.units.iter().find(|(code, _)| (code.begin..code.end).contains(&address));
        let Some(&(_, offset)) = unit else { return Rc::default() };
        let read = || self.read_calls(offset).unwrap_or_default().into();
        self.calls.borrow_mut().entry(offset).or_insert_with(read).clone()
    }

    fn read_calls(&self, offset: gimli::DebugInfoOffset) -> Option<Vec<Call>> {
        let dwarf = self.sections.borrow(|bytes| Bytes::new(bytes, LittleEndian));
        let unit = dwarf.unit(dwarf.debug_info.header_from_offset(offset).ok()?).ok()?;
        let (unit, units) = (unit.unit_ref(&dwarf), OnceCell::new());
        let links = Links { dwarf: &dwarf, units: &units };
        // The functions that the entry lies in, each with its depth.
        let (mut entries, mut around, mut calls) = (unit.entries(), Vec::new(), Vec::new());
        while let Some(entry) = entries.next_dfs().ok()? {
            around.truncate(around.partition_point(|&(depth, _)| depth < entry.depth()));
            match entry.tag() {
                gimli::DW_TAG_subprogram => around.push((entry.depth(), entry.offset())),
                gimli::DW_TAG_call_site | gimli::DW_TAG_GNU_call_site => {
                    calls.extend(around.last().and_then(|&(_, caller)| links.call_at(unit, caller, entry)));
                }
                _ => {}
            }
        }
        Some(calls)
    }
}

/// Follows references between entries. After link-time optimization they lead into other units.
struct Links<'a, 'b> {
    dwarf: &'a gimli::Dwarf<Bytes<'b>>,
    units: &'a OnceCell<Vec<gimli::Unit<Bytes<'b>>>>,
}

type Found<'a, 'b> = (Unit<'a, 'b>, Die<'b>);

impl<'a, 'b> Links<'a, 'b> {
    /// DWARF 5 has names of its own for what was GNU's extension before.
    fn call_at(&self, unit: Unit<'a, 'b>, caller: gimli::UnitOffset, entry: &Die<'b>) -> Option<Call> {
        let address = |name| unit.attr_address(entry.attr_value(name)?).ok()?;
        let after = address(gimli::DW_AT_call_return_pc).or_else(|| address(gimli::DW_AT_low_pc));
        let callee = self.follow(unit, entry, [gimli::DW_AT_call_origin, gimli::DW_AT_abstract_origin])?;
        Some(Call {
            caller: self.name_of((unit, unit.entry(caller).ok()?))?,
            callee: self.name_of(callee)?,
            after: after.or_else(|| address(gimli::DW_AT_call_pc)?.checked_add(1))?,
            is_jump: entry.has_attr(gimli::DW_AT_call_tail_call)
                || entry.has_attr(gimli::DW_AT_GNU_tail_call),
        })
    }

    fn follow(&self, unit: Unit<'a, 'b>, entry: &Die<'b>, names: [gimli::DwAt; 2]) -> Option<Found<'a, 'b>> {
        let (unit, offset) = match names.into_iter().find_map(|name| entry.attr_value(name))? {
            AttributeValue::UnitRef(offset) => (unit, offset),
            AttributeValue::DebugInfoRef(offset) => {
                let mut headers = self.dwarf.units();
                let all = || std::iter::from_fn(|| self.dwarf.unit(headers.next().ok()??).ok()).collect();
                let inside = |unit: &'a gimli::Unit<_>| {
                    Some((unit.unit_ref(self.dwarf), offset.to_unit_offset(&unit.header)?))
                };
                self.units.get_or_init(all).iter().find_map(inside)?
            }
            _ => return None,
        };
        Some((unit, unit.entry(offset).ok()?))
    }

    /// A function's symbol, or else its name. A copy or a definition refers to the entry that has them.
    fn name_of(&self, function: Found<'a, 'b>) -> Option<String> {
        let next = |(unit, entry): &Found<'a, 'b>| {
            self.follow(*unit, entry, [gimli::DW_AT_abstract_origin, gimli::DW_AT_specification])
        };
        let chain: Vec<_> = std::iter::successors(Some(function), next).take(4).collect();
        let find =
            |name| chain.iter().find_map(|(unit, entry)| unit.attr_string(entry.attr_value(name)?).ok());
        Some(find(gimli::DW_AT_linkage_name).or_else(|| find(gimli::DW_AT_name))?.to_string_lossy().into())
    }
}
