//! `oshrun --task`: what another launcher starts in a PE's place, where it cannot do the [`Setup`] itself, or
//! would do it differently. It sets its own process up and then becomes the program.
//!
//! Its words are `key=value`, so none is empty or looks like a launcher's colon or flag. Only `oshrun`
//! writes them.

use crate::binding::{Binding, Cpus};
use crate::mapping::{self, BindTo};
use crate::setup::{self, Program, Setup};
use crate::{launcher_kind::Kind, program};
use clap::ValueEnum;
use oxshmem_base::error;
use oxshmem_base::error::{Doing, Result};
use std::ffi::{OsStr, OsString};
use std::os::unix::{ffi::OsStrExt, process::CommandExt};
use std::path::PathBuf;
use std::process::Stdio;

pub const FLAG: &str = "--task";

pub struct Task {
    pub launcher: Kind,
    pub setup: Setup,
    /// The only PE that keeps its standard input, and the file to read instead of the launcher's.
    pub reader: Option<(usize, Option<PathBuf>)>,
}

impl Task {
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
            file.iter().for_each(|path| add("from", path));
        }
        for program in programs {
            add("pes", &format!("{}-{}", program.pes.start, program.pes.end - 1));
            program.directory.iter().for_each(|path| add("wdir", path));
            for (name, value) in &program.variables {
                add("env", &[name.as_os_str(), value].join(OsStr::new("=")));
            }
            add("run", &std::path::absolute(&program.path).doing("find the current directory")?);
            program.arguments.iter().for_each(|word| add("arg", word));
        }
        Ok(words)
    }

    fn parse(words: &[OsString]) -> Option<Self> {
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
                    program.variables.push(halves(value).map(|(name, value)| (name.into(), value.into()))?)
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
        let reader = text("stdin").and_then(|pe| Some((pe.parse().ok()?, value("from").map(PathBuf::from))));
        Some(Self { launcher: Kind::from_str(text("launcher")?, false).ok()?, setup, reader })
    }
}

fn halves(word: &OsStr) -> Option<(&OsStr, &OsStr)> {
    let mut halves = word.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    halves.next().zip(halves.next())
}

/// Returns only if the program cannot be started, with the status.
pub fn run(words: &[OsString]) -> Result<i32> {
    let Task { launcher, setup, reader } = Task::parse(words)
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
    setup.redirect(pe, &mut command)?;
    match reader {
        Some((reader, _)) if reader != pe => _ = command.stdin(Stdio::null()),
        Some((_, Some(path))) => {
            // A terminal must not become this session's, which would hang it up at the PE's exit.
            let flags =
                rustix::fs::OFlags::NOCTTY | rustix::fs::OFlags::CLOEXEC | rustix::fs::OFlags::NONBLOCK;
            let open = || {
                // Opening a pipe whose writer has finished would wait for ever.
                let file = rustix::fs::open(&path, flags, rustix::fs::Mode::empty())?;
                rustix::io::ioctl_fionbio(&file, false)?;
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
