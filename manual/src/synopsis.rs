//! Folds the typed and sized forms of a routine into one prototype, as the standard writes them.

use crate::header::Function;
use crate::roff::{self, escape};

const TYPES: [(&str, &str); 26] = [
    ("char", "char"),
    ("schar", "signed char"),
    ("short", "short"),
    ("int", "int"),
    ("long", "long"),
    ("longlong", "long long"),
    ("uchar", "unsigned char"),
    ("ushort", "unsigned short"),
    ("uint", "unsigned int"),
    ("ulong", "unsigned long"),
    ("ulonglong", "unsigned long long"),
    ("int8", "int8_t"),
    ("int16", "int16_t"),
    ("int32", "int32_t"),
    ("int64", "int64_t"),
    ("uint8", "uint8_t"),
    ("uint16", "uint16_t"),
    ("uint32", "uint32_t"),
    ("uint64", "uint64_t"),
    ("size", "size_t"),
    ("ptrdiff", "ptrdiff_t"),
    ("float", "float"),
    ("double", "double"),
    ("longdouble", "long double"),
    ("complexf", "float _Complex"),
    ("complexd", "double _Complex"),
];
const SIZES: [&str; 5] = ["128", "64", "32", "16", "8"];
const WIDTH: usize = 70;

/// A function's name, taken apart.
struct Form {
    /// With `TYPENAME` or `SIZE` in it.
    pattern: String,
    /// `TYPE` or `SIZE`, and what it stands for here.
    choice: Option<(&'static str, &'static str)>,
}

fn form(name: &str) -> Form {
    let prefixes = ["shmem_ctx_", "shmem_", "shmemx_ctx_", "shmemx_"];
    let typed = prefixes.iter().find_map(|prefix| {
        let (word, rest) = name.strip_prefix(prefix)?.split_once('_')?;
        let &(_, c_type) = TYPES.iter().find(|(type_name, _)| *type_name == word)?;
        Some(Form { pattern: format!("{prefix}TYPENAME_{rest}"), choice: Some(("TYPE", c_type)) })
    });
    let sized = || {
        let &size = SIZES.iter().find(|size| name.contains(**size))?;
        Some(Form { pattern: name.replace(size, "SIZE"), choice: Some(("SIZE", size)) })
    };
    typed.or_else(sized).unwrap_or_else(|| Form { pattern: name.into(), choice: None })
}

/// A name without its context, type or size: `shmem_put_nbi` for `shmem_ctx_int_put_nbi`.
pub fn untyped(name: &str) -> String {
    form(name).pattern.replacen("_ctx_", "_", 1).replace("TYPENAME_", "").replace("SIZE", "")
}

/// The name that all of a routine's forms share, the one for bytes included.
pub fn family(name: &str) -> String {
    let name = untyped(name);
    name.split_once('_')
        .map_or(name.clone(), |(prefix, rest)| format!("{prefix}_{}", rest.replace("mem", "")))
}

/// The functions of one pattern.
struct Folded<'a> {
    pattern: String,
    members: Vec<&'a Function>,
}

impl Folded<'_> {
    /// A declaration has `TYPE` in it only if the members differ there: `int pe` stays, even for `int`.
    fn declarations(&self) -> Vec<String> {
        let with_name =
            |member: &Function, at: usize| member.declarations[at].replace(&member.name, &self.pattern);
        let [first, second, ..] = self.members[..] else { return self.members[0].declarations.clone() };
        let c_type = form(&first.name).choice.map_or("", |(_, c_type)| c_type);
        let declaration = |at| match with_name(first, at) {
            same if same == with_name(second, at) => same,
            typed => typed.replacen(c_type, "TYPE", 1),
        };
        (0..first.declarations.len()).map(declaration).collect()
    }

    /// What `TYPE` or `SIZE` may be.
    fn choices(&self) -> Option<String> {
        let choices: Vec<_> = self.members.iter().filter_map(|member| form(&member.name).choice).collect();
        let values: Vec<_> = choices.iter().map(|(_, value)| *value).collect();
        (values.len() > 1).then(|| format!("{} is one of: {}.", choices[0].0, values.join(", ")))
    }
}

/// `is_generic` tells which names are also type-generic.
pub fn to_roff(header: &str, functions: &[Function], is_generic: impl Fn(&str) -> bool) -> String {
    let mut folds: Vec<Folded<'_>> = Vec::new();
    for function in functions {
        let pattern = form(&function.name).pattern;
        match folds.iter_mut().find(|fold| fold.pattern == pattern) {
            Some(fold) => fold.members.push(function),
            None => folds.push(Folded { pattern, members: vec![function] }),
        }
    }
    // Prototypes that allow the same choices stand together, above the list.
    let mut blocks: Vec<(Option<String>, String)> = Vec::new();
    for fold in &folds {
        let (choices, declarations) = (fold.choices(), fold.declarations());
        let mut text = prototype(&declarations);
        let generic = untyped(&fold.members[0].name);
        if fold.pattern.contains("TYPENAME") && is_generic(&generic) {
            let renamed: Vec<_> = declarations.iter().map(|it| it.replace(&fold.pattern, &generic)).collect();
            text += &prototype(&renamed);
        }
        match blocks.iter_mut().find(|(same, _)| *same == choices) {
            Some((_, block)) => *block += &text,
            None => blocks.push((choices, text)),
        }
    }
    let mut roff = roff::unfilled(&format!("#include <{header}>\n"));
    for (choices, block) in blocks {
        roff += &format!(".PP\n{}", roff::unfilled(&block));
        roff += &choices.map(|choices| format!(".IP\n{}\n", escape(&choices))).unwrap_or_default();
    }
    roff
}

fn prototype(declarations: &[String]) -> String {
    let mut lines = vec![format!("{}(", declarations[0])];
    for (at, parameter) in declarations.iter().enumerate().skip(1) {
        let item = format!("{parameter}{}", if at + 1 == declarations.len() { ");" } else { ", " });
        match lines.last_mut() {
            Some(line) if line.len() + item.len() <= WIDTH => *line += &item,
            _ => lines.push(format!("    {item}")),
        }
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_finds_its_family() {
        for (name, expected) in [
            ("shmem_ctx_putmem_nbi", "shmem_put_nbi"),
            ("shmem_uint64_put_signal", "shmem_put_signal"),
            ("shmem_ctx_iput128", "shmem_iput"),
            ("shmem_team_split_2d", "shmem_team_split_2d"),
            ("shmemalign", "shmemalign"),
        ] {
            assert_eq!(family(name), expected);
        }
    }
}
