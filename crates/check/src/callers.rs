//! Numbers for the program's calls and threads, and what a routine's name says about it.

use oxshmem_base::call::Entry;
use oxshmem_base::os::host::fingerprint;
use oxshmem_base::site::Site;
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A number that no other thread of this process has had. It is not 0.
#[inline]
pub fn this_thread() -> u64 {
    // Relaxed: it only counts.
    static NEXT: AtomicU64 = AtomicU64::new(1);
    thread_local!(static NUMBER: Cell<u64> = const { Cell::new(0) });
    NUMBER.with(|number| {
        if number.get() == 0 {
            number.set(NEXT.fetch_add(1, Relaxed));
        }
        number.get()
    })
}

/// Entry points share code between types of one size, so only the name tells these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Traits {
    pub alignment: u64,
    pub floating: bool,
    /// The name gives a number of bits, and no type.
    pub sized: bool,
    pub non_blocking: bool,
    /// Extensions and the Rust API promise some things that the standard does not.
    pub standard: bool,
    /// Equal for reductions of one operation on one kind of number.
    pub arithmetic: Option<u64>,
}

#[derive(Default)]
pub struct Callers {
    numbers: FxHashMap<(usize, Site), u32>,
    all: Vec<(Entry, Traits)>,
}

impl Callers {
    #[inline]
    pub fn number(&mut self, call: Entry) -> u32 {
        self.numbers.get(&(call.name_id(), call.site)).copied().unwrap_or_else(|| self.add(call))
    }

    #[cold]
    fn add(&mut self, call: Entry) -> u32 {
        let number = self.all.len() as u32;
        self.all.push((call, Traits::of(call.name())));
        self.numbers.insert((call.name_id(), call.site), number);
        number
    }

    pub fn entry(&self, caller: u32) -> Entry {
        self.all[caller as usize].0
    }

    #[inline]
    pub fn traits(&self, caller: u32) -> Traits {
        self.all[caller as usize].1
    }

    pub fn describe(&self, caller: u32) -> String {
        self.all.get(caller as usize).map_or_else(String::new, |(call, _)| call.describe())
    }
}

impl Traits {
    fn of(routine: &str) -> Self {
        let mut words = routine.split('_').skip(1).filter(|&word| word != "ctx");
        let word = words.next().unwrap_or_default();
        let bits = word.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let alignment = match word {
            "short" | "ushort" => 2,
            "int" | "uint" | "float" | "complexf" => 4,
            "long" | "ulong" | "longlong" | "ulonglong" | "size" | "ptrdiff" | "double" | "complexd" => 8,
            "longdouble" => 16,
            _ => bits
                .parse::<u64>()
                .ok()
                .filter(|bits| bits.is_power_of_two())
                .map_or(1, |bits| (bits / 8).max(1)),
        };
        let floating = matches!(word, "float" | "double");
        let operation = words.find(|word| ["sum", "prod", "min", "max", "and", "or", "xor"].contains(word));
        let arithmetic =
            operation.map(|operation| fingerprint((operation, floating, word.starts_with("complex"))));
        let standard = routine.starts_with("sh") && !routine.starts_with("shmemx_");
        let sized = !bits.is_empty() && !word.contains("int");
        Self { alignment, floating, sized, standard, non_blocking: routine.ends_with("_nbi"), arithmetic }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_its_element() {
        for (name, alignment, floating) in [
            ("shmem_putmem_nbi", 1, false),
            ("shmem_ctx_uint16_put", 2, false),
            ("shmem_ctx_float_atomic_set", 4, true),
            ("shmem_iget64", 8, false),
            ("shmem_put128_signal", 16, false),
            ("shmem_schar_p", 1, false),
            ("put", 1, false),
        ] {
            let traits = Traits::of(name);
            assert_eq!((traits.alignment, traits.floating), (alignment, floating), "{name}");
        }
    }

    #[test]
    fn reductions_differ_by_operation_and_kind_of_number() {
        let of = |name| Traits::of(name).arithmetic.unwrap();
        assert_eq!(of("shmem_long_sum_reduce"), of("shmem_int64_sum_reduce"));
        assert_ne!(of("shmem_long_sum_reduce"), of("shmem_long_max_reduce"));
        assert_ne!(of("shmem_long_sum_reduce"), of("shmem_double_sum_reduce"));
    }
}
