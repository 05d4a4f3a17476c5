//! Reads the command line: where each program starts, and the spellings that the parser lacks.

use crate::options::{Options, ProgramOptions};
use crate::{advice, program, say};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, Args, Command, CommandFactory, FromArgMatches, error::ErrorKind};
use oxshmem_base::{bail, error::Result};
use std::collections::HashMap;
use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;

pub fn parse(words: &[OsString]) -> Result<Options> {
    let mut notes = Vec::new();
    let outcome = try_parse(words, &mut notes);
    notes.iter().for_each(|note| say(&format!("oshrun: {note}")));
    outcome.unwrap_or_else(|usage| usage.exit())
}

/// The outer error is for the parser to print, as the help is. `notes` gets what the user may not have meant.
fn try_parse(mut words: &[OsString], notes: &mut Vec<String>) -> clap::error::Result<Result<Options>> {
    let mut parser = Options::command();
    parser.build();
    let mut options: Option<Options> = None;
    loop {
        let flags = Flags::read(&parser, words);
        if let Some((flag, advice)) = flags.unsupported {
            let message = format!("oshrun does not take {flag}. {advice}\n");
            return Err(clap::Error::raw(ErrorKind::UnknownArgument, message));
        }
        let rest = &words[flags.len..];
        let colon = if flags.is_closed { None } else { next_program(&parser, rest, notes) };
        let own = [&["oshrun".into()], &flags.rewritten[..], &rest[..colon.unwrap_or(rest.len())]].concat();
        let matches = parser.clone().try_get_matches_from(&own)?;
        notes.extend(flags.overridden);
        let parsed = Options::from_arg_matches(&matches)?;
        let job = match options.take() {
            None => parsed,
            Some(mut job) => {
                if let Err(refusal) = refuse_job_options(&parser, &matches) {
                    return Ok(Err(refusal));
                }
                job.others.push(parsed.first);
                job
            }
        };
        match colon {
            Some(colon) => (options, words) = (Some(job), &rest[colon + 1..]),
            None => return Ok(Ok(job)),
        }
    }
}

fn refuse_job_options(parser: &Command, given: &clap::ArgMatches) -> Result<()> {
    let own = ProgramOptions::augment_args(Command::new(""));
    let is_own = |option: &Arg| own.get_arguments().any(|own| own.get_id() == option.get_id());
    let is_given =
        |option: &Arg| given.value_source(option.get_id().as_str()) == Some(ValueSource::CommandLine);
    let takes_effect = |option: &&Arg| given.try_contains_id(option.get_id().as_str()).is_ok();
    match parser.get_arguments().filter(takes_effect).find(|option| !is_own(option) && is_given(option)) {
        Some(option) => bail!(
            "--{} is for the whole job, so put it before the first program; after a colon come only -np, \
             -x, -env and -wdir",
            option.get_long().unwrap_or_default()
        ),
        None => Ok(()),
    }
}

/// The colon in `command` at which another program starts. Any other, as in `cut -d : -f 1`, is an argument.
fn next_program(parser: &Command, command: &[OsString], notes: &mut Vec<String>) -> Option<usize> {
    (1..command.len()).filter(|&at| command[at] == ":").find(|&at| {
        let words = command[at + 1..].split(|word| word == ":").next().unwrap_or_default();
        let flags = Flags::read(parser, words);
        let is_runnable = |word: &OsString| program::find(word).is_some_and(|it| program::is_executable(&it));
        if flags.unsupported.is_some() {
            let has_count = (0..words.len()).any(|at| Flags::read(parser, &words[at..]).has_count);
            return has_count && words.iter().any(is_runnable);
        }
        let Some(name) = words.get(flags.len).filter(|_| !flags.has_unknown || flags.has_count) else {
            return false;
        };
        if !flags.has_count && is_runnable(name) {
            notes.push(format!(
                "\":\" is passed to {} as an argument, since no -np follows it; to run {} as another \
                 program, give its -np",
                command[0].display(),
                name.display()
            ));
        }
        let is_program =
            if flags.has_unknown { words.iter().any(is_runnable) } else { !program::is_data(name) };
        flags.has_count && is_program
    })
}

/// The options at the start of some words.
#[derive(Default)]
struct Flags {
    /// With `-np` as `--np`, `-genv A b` as `--genv=A=b`, and so on.
    rewritten: Vec<OsString>,
    /// How many of the words they are.
    len: usize,
    /// They end with `--`.
    is_closed: bool,
    has_count: bool,
    has_unknown: bool,
    /// An option's last value counts, so that a script's can be overridden. Each of these says so.
    overridden: Vec<String>,
    /// Another launcher's flag, and the advice on it. Nothing after it has been read.
    unsupported: Option<(String, &'static str)>,
}

impl Flags {
    fn read(parser: &Command, words: &[OsString]) -> Self {
        let mut flags = Self::default();
        let (mut rest, mut latest) = (words.iter(), HashMap::new());
        while let Some(word) = rest.next().filter(|word| word.as_bytes().starts_with(b"-") && *word != "-") {
            if word == "--" {
                flags.rewritten.push(word.clone());
                (flags.len, flags.is_closed) = (flags.len + 1, true);
                break;
            }
            let text = word.to_string_lossy();
            let (flag, joined) = text.split_once('=').map_or((&*text, None), |(it, value)| (it, Some(value)));
            let name = flag.trim_start_matches('-');
            let long = parser.get_arguments().find(|option| {
                option.get_long() == Some(name)
                    || option.get_all_aliases().unwrap_or_default().contains(&name)
            });
            let short = parser.get_arguments().find(|option| {
                let mut letters =
                    option.get_short().into_iter().chain(option.get_all_short_aliases().unwrap_or_default());
                letters.any(|letter| name.starts_with(letter)) && (name.len() == 1 || !flag.starts_with("--"))
            });
            if let Some(advice) = long.is_none().then(|| advice::for_flag(name)).flatten() {
                flags.unsupported = Some((flag.into(), advice));
                break;
            }
            let option = long.or(short);
            let id = option.map_or("", |option| option.get_id().as_str());
            let joined = if long.is_none() && name.len() > 1 { name.get(1..) } else { joined };
            let wanted = option.and_then(Arg::get_num_args).filter(|_| joined.is_none());
            let values = rest.by_ref().take(wanted.map_or(0, |values| values.min_values()));
            let mut values: Vec<_> = values.cloned().collect();
            if let ("env" | "genv", [pair]) = (id, &mut values[..])
                && !pair.as_bytes().contains(&b'=')
            {
                pair.extend(rest.next().into_iter().flat_map(|value| ["=".as_ref(), value.as_os_str()]));
            }
            let value = joined.or_else(|| values.first()?.to_str());
            flags.has_count |= id == "n_pes" && value.is_some_and(|it| it.parse::<usize>().is_ok());
            if let Some((option, value)) =
                option.filter(|it| matches!(it.get_action(), ArgAction::Set)).zip(value)
                && let Some((other, was_c)) = latest.insert(id, (value.to_owned(), flag.starts_with("-c")))
                && other != value
            {
                // To srun, -c is the CPUs for each task.
                let has_c = was_c || flag.starts_with("-c");
                let hint = if has_c {
                    " (-c is -np, as in Open MPI; for N cores each, use --map-by slot:PE=N)"
                } else {
                    ""
                };
                let name = option.get_long().unwrap_or_default();
                flags
                    .overridden
                    .push(format!("--{name} is given as both {other} and {value}{hint}; the last counts"));
            }
            flags.has_unknown |= option.is_none();
            let dash = if long.is_some() && !text.starts_with("--") { "-" } else { "" };
            flags.rewritten.push([dash.as_ref(), word.as_os_str()].into_iter().collect());
            flags.rewritten.extend(values);
            flags.len = words.len() - rest.len();
        }
        flags
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
    use std::os::unix::ffi::OsStringExt;

    fn read(line: &str) -> Options {
        try_parse(&Vec::from_iter(line.split(' ').map(OsString::from)), &mut Vec::new()).unwrap().unwrap()
    }

    fn programs(line: &str) -> Vec<String> {
        let text =
            |it: &ProgramOptions| format!("{:?} {}", it.n_pes, it.command.join(" ".as_ref()).display());
        read(line).programs().map(text).collect()
    }

    #[test]
    fn every_spelling_of_the_job_size_is_read() {
        let plain = ["-np 3", "--np 3", "-n 3", "--n 3", "-n3", "-np=3", "-c 3", "-c3"];
        for flag in plain.iter().chain(&[
            "-np 1 -np 3",
            "-c 1 -np 3",
            "-n 4 -c 3",
            "-f a -f b -n 3",
            "-f hosts -np 3",
        ]) {
            assert_eq!(programs(&format!("{flag} a.out")), ["Some(3) a.out"], "{flag}");
        }
        for flag in plain {
            assert_eq!(programs(&format!("-n 1 a : {flag} b")), ["Some(1) a", "Some(3) b"], "{flag}");
        }
    }

    #[test]
    fn words_after_the_program_are_its_own() {
        let line = "-x A=b -tag-output -genv C -d -np 2 a.out -np 5 -- --help";
        assert_eq!(programs(line), ["Some(2) a.out -np 5 -- --help"]);
    }

    #[test]
    fn each_program_keeps_its_own_colons() {
        assert_eq!(
            programs("-n 1 cut -d : -f 1 : -env A 1 -n 2 b : : -n 3 -- c : -n 4 d"),
            ["Some(1) cut -d : -f 1", "Some(2) b :", "Some(3) c : -n 4 d"]
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_lines_are_refused_or_keep_each_programs_words(
            phrases in vec(prop_oneof![
                6 => prop::string::bytes_regex("-np [1-3]|: -n [1-3] sh|sh|:|--|-x A=b|-genv A b|-l|-wdir /|-f a").unwrap(),
                1 => prop::string::bytes_regex(
                    r"(?s-u)-{0,3}(n|np|c|x|env|genv|H|stdin|timeout|map-by|profile|mca|\xc3\xa9|)[= ]?([-0-9=:]|1e99|nan|ppr|\xc3\xa9|.){0,3}"
                ).unwrap(),
            ], 0..8),
        ) {
            let words = phrases.iter().flat_map(|phrase| phrase.split(|&byte| byte == b' '));
            let words = Vec::from_iter(words.map(|word| OsString::from_vec(word.into())));
            if let Ok(Ok(options)) = try_parse(&words, &mut Vec::new()) {
                prop_assert!(options.others.iter().all(|program| program.n_pes.is_some()));
                prop_assert!(words.ends_with(&options.programs().last().unwrap().command));
                for ProgramOptions { command, .. } in options.programs() {
                    prop_assert!(words.windows(command.len()).any(|run| run == command));
                }
            }
        }
    }
}
