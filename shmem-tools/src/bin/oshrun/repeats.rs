//! Options that are given twice.

use crate::say;
use clap::{ArgAction, Command};
use oxshmem_base::{bail, error, error::Result};
use std::ffi::{OsStr, OsString};

/// An option's last value counts, so that a script's can be overridden. This says so, and fails where
/// the user cannot have meant it. `words` have been parsed once without an error.
pub fn check(command: Command, words: &[OsString]) -> Result<()> {
    let is_single = |option: &&clap::Arg| matches!(option.get_action(), ArgAction::Set);
    let singles: Vec<_> = command.get_arguments().filter(is_single).cloned().collect();
    let keeping_all = singles
        .iter()
        .fold(command, |command, option| command.mut_arg(option.get_id(), |it| it.action(ArgAction::Append)));
    let matches = keeping_all.try_get_matches_from(words).map_err(|cause| error!("{cause}"))?;
    let values = |id: &str| matches.get_raw(id).into_iter().flatten().collect::<Vec<&OsStr>>();
    let last =
        |id: &str| Some((matches.indices_of(id)?.next_back()?, matches.get_many::<usize>(id)?.next_back()?));

    if let (Some((n_at, n)), Some((c_at, c))) = (last("n_pes"), last("n_pes_by_c"))
        && n != c
    {
        let cause = format!("-n {n} and -c {c} both give the number of PEs, as in Open MPI");
        if c_at > n_at {
            bail!("{cause}; leave out -c, and for {c} cores each use --map-by slot:PE={c}");
        }
        say(&format!("oshrun: {cause}; the last counts"));
    }
    for option in &singles {
        let values = values(option.get_id().as_str());
        let Some(last) = values.last() else { continue };
        let Some(other) = values.iter().find(|value| *value != last) else { continue };
        let flag = option.get_long().map_or("-c".into(), |name| format!("--{name}"));
        let cause = format!("{flag} is given as both {} and {}", other.display(), last.display());
        if option.get_id() == "hostfile" {
            bail!("{cause}; join the files into one");
        }
        say(&format!("oshrun: {cause}; the last counts"));
    }
    Ok(())
}
