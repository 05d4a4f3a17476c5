//! `oshrun --task`: what another launcher starts in a PE's place, where it cannot do the [`Setup`] itself, or
//! would do it differently. It sets its own process up and then becomes the program.
//!
//! Its words are `key=value`, so none is empty or looks like a launcher's colon or flag. Only `oshrun`
//! writes them. Any user can read a command line, so a program's variables travel in the environment.

use crate::binding::{Binding, Cpus};
use crate::mapping::{self, BindTo};
use crate::setup::{self, Program, Setup};
use crate::{launcher_kind::Kind, options::Variables, program};
use clap::ValueEnum;
use oxshmem_base::error;
use oxshmem_base::error::{Doing, Result};
use std::ffi::{OsStr, OsString};
use std::os::unix::{ffi::OsStrExt, process::CommandExt};
use std::path::PathBuf;
use std::process::Stdio;

pub const FLAG: &str = "--task";
const CARRIER: &str = "OSHRUN_ENV_";

pub struct Task {
    pub launcher: Kind,
    pub setup: Setup,
    /// The only PE that keeps its standard input, and the file to read instead of the launcher's, from an offset.
    pub reader: Option<(usize, Option<(PathBuf, u64)>)>,
}

/// The variables that carry the program's own, each as `NAME=VALUE`.
fn carriers(program: &Program) -> impl Iterator<Item = (OsString, OsString)> {
    program.variables.iter().enumerate().map(|(index, (name, value))| {
        let carrier = format!("{CARRIER}{}_{index}", program.pes.start);
        (carrier.into(), [name.as_os_str(), value].join(OsStr::new("=")))
    })
}

impl Task {
    /// What the launcher must give every host.
    pub fn variables(&self) -> Variables {
        self.setup.programs.iter().flat_map(carriers).collect()
    }

    /// The command line that serves `programs`, which are some of the job's.
    pub fn words(&self, programs: &[Program]) -> Result<Vec<OsString>> {
        let mut words =
            vec![std::env::current_exe().doing("find this program's own path")?.into(), FLAG.into()];
        let mut add = |key: &str, value: &dyn AsRef<OsStr>| {
            words.push([key.as_ref(), "=".as_ref(), value.as_ref()].into_iter().collect::<OsString>());
        };
        let Setup { n_pes, binding, reports_bindings, output, .. } = &self.setup;
        add("launcher", &mapping::name(self.launcher));
        add("np", &n_pes.to_string());
        add("map-by", &binding.map.to_string());
        add("bind-to", &mapping::name(binding.to));
        reports_bindings.then(|| add("report", &"bindings"));
        output.iter().for_each(|path| add("output", path));
        if let Some((pe, file)) = &self.reader {
            add("stdin", &pe.to_string());
            if let Some((path, offset)) = file {
                add("from", path);
                add("offset", &offset.to_string());
            }
        }
        for program in programs {
            add("pes", &format!("{}-{}", program.pes.start, program.pes.end - 1));
            program.directory.iter().for_each(|path| add("wdir", path));
            carriers(program).for_each(|(carrier, _)| add("env", &carrier));
            add("run", &std::path::absolute(&program.path).doing("find the current directory")?);
            program.arguments.iter().for_each(|word| add("arg", word));
        }
        Ok(words)
    }

    fn parse(words: &[OsString], carried: &Variables) -> Option<Self> {
        let pairs: Vec<_> = words.iter().map(|word| halves(word)).collect::<Option<_>>()?;
        let value = |wanted: &str| pairs.iter().find(|(key, _)| *key == wanted).map(|(_, value)| *value);
        let text = |wanted: &str| value(wanted)?.to_str();
        let mut programs = Vec::new();
        for &(key, value) in &pairs {
            match (key.to_str()?, programs.last_mut()) {
                ("pes", _) => {
                    let (first, last) = value.to_str()?.split_once('-')?;
                    let pes = first.parse().ok()?..last.parse::<usize>().ok()?.checked_add(1)?;
                    programs.push(Program { pes, ..Program::default() });
                }
                ("wdir", Some(program)) => program.directory = Some(value.into()),
                ("env", Some(program)) => {
                    let (name, value) = halves(&carried.iter().find(|(carrier, _)| carrier == value)?.1)?;
                    program.variables.push((name.into(), value.into()));
                }
                ("run", Some(program)) => program.path = value.into(),
                ("arg", Some(program)) => program.arguments.push(value.into()),
                _ => {}
            }
        }
        let binding = Binding {
            map: text("map-by")?.parse().ok()?,
            to: BindTo::from_str(text("bind-to")?, false).ok()?,
        };
        let setup = Setup {
            n_pes: text("np")?.parse().ok().filter(|&n_pes| n_pes > 0)?,
            programs,
            binding,
            reports_bindings: value("report").is_some(),
            output: value("output").map(PathBuf::from),
        };
        let file = value("from").map(PathBuf::from).zip(text("offset").and_then(|it| it.parse().ok()));
        let reader = text("stdin").and_then(|pe| Some((pe.parse().ok()?, file)));
        Some(Self { launcher: Kind::from_str(text("launcher")?, false).ok()?, setup, reader })
    }
}

fn halves(word: &OsStr) -> Option<(&OsStr, &OsStr)> {
    let mut halves = word.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    halves.next().zip(halves.next())
}

/// Returns only if the program cannot be started, with the status.
pub fn run(words: &[OsString]) -> Result<i32> {
    let carried = Vec::from_iter(
        std::env::vars_os().filter(|(name, _)| name.as_bytes().starts_with(CARRIER.as_bytes())),
    );
    let Task { launcher, setup, reader } = Task::parse(words, &carried)
        .ok_or_else(|| error!("{FLAG} is for oshrun's own use; install one version on every node"))?;
    let rank = launcher.rank()?;
    let pe = rank.global;
    let program =
        setup.program_of(pe).ok_or_else(|| error!("the launcher has started a PE {pe} too many"))?;
    let cpus = Cpus::here();
    let own = match setup.binding.to {
        BindTo::None => cpus.allowed.clone(),
        _ => {
            let (index, count) = rank.on_node?;
            setup.binding.plan(&cpus, count)?.swap_remove(index)
        }
    };
    program.check_directory()?;
    setup.report(pe, &own, &cpus);
    // One line for each program is enough, however large the job.
    if pe == program.pes.start {
        setup::warn_of_crowded_threads(pe, program.threads(&Vec::new()), &own);
    }
    let mut command = Setup::command(program, &Vec::new(), &own, &cpus);
    carried.iter().for_each(|(carrier, _)| _ = command.env_remove(carrier));
    setup.redirect(pe, &mut command)?;
    match reader {
        Some((reader, _)) if reader != pe => _ = command.stdin(Stdio::null()),
        Some((_, Some((path, offset)))) => {
            // A terminal must not become this session's, which would hang it up at the PE's exit.
            let flags =
                rustix::fs::OFlags::NOCTTY | rustix::fs::OFlags::CLOEXEC | rustix::fs::OFlags::NONBLOCK;
            let open = || {
                // Opening a pipe whose writer has finished would wait for ever.
                let file = rustix::fs::open(&path, flags, rustix::fs::Mode::empty())?;
                rustix::io::ioctl_fionbio(&file, false)?;
                if offset > 0 {
                    rustix::fs::seek(&file, rustix::fs::SeekFrom::Start(offset))?;
                }
                Ok::<_, std::io::Error>(file)
            };
            command.stdin(open().doing("open oshrun's standard input (--stdin)")?);
        }
        _ => {}
    }
    let cause = command.exec();
    crate::say(&format!("oshrun: {}", program::cannot_start(&program.path, pe, &cause)));
    Ok(crate::CANNOT_RUN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_tasks_arrive_whole_or_are_refused(
            given in vec((vec("(?s)(pes=|:|.){0,3}", 0..3), vec(("[A-Z]", "(?s)[=\n]?secret.?"), 0..3)), 1..4),
            offset: u64,
            damage: (Index, Index),
            text in r"([-=:0-9]|18446744073709551615|.){0,3}",
        ) {
            let program = |(pe, (arguments, variables)): (usize, &(Vec<String>, Vec<_>))| Program {
                pes: pe..pe + 1,
                path: "/a".into(),
                arguments: arguments.iter().map(Into::into).collect(),
                directory: None,
                variables: variables.iter().map(|(name, value): &(String, String)| (name.into(), value.into())).collect(),
            };
            let (programs, binding) = (given.iter().enumerate().map(program).collect(), Binding::new("core".parse().unwrap(), None).unwrap());
            let setup = Setup { n_pes: given.len(), programs, binding, reports_bindings: false, output: None };
            let task = Task { launcher: Kind::Hydra, setup, reader: Some((1, Some(("/b".into(), offset)))) };
            let describe = |task: &Task| (task.words(&task.setup.programs).unwrap().split_off(2), task.variables());
            let (mut words, carried) = describe(&task);
            prop_assert!(words.iter().all(|word| !word.to_string_lossy().contains("secret")));
            prop_assert_eq!(describe(&Task::parse(&words, &carried).unwrap()), describe(&task));

            let word = damage.0.get_mut(&mut words);
            *word = [OsStr::from_bytes(&word.as_bytes()[..damage.1.index(word.len())]), text.as_ref()].into_iter().collect();
            prop_assert!(Task::parse(&words, &carried).is_none_or(|task| task.setup.n_pes > 0));
        }
    }
}
