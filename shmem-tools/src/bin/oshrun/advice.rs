//! What to do about other launchers' flags. The advice is read from the manual, so the two cannot differ.

/// A link to `docs/migrating.md`, which so becomes part of the packaged crate.
const PAGE: &str = include_str!("migrating.md");
const TABLE: &str = "| Flag | Instead |";

/// `name` is a flag without its dashes.
pub fn for_flag(name: &str) -> Option<&'static str> {
    let mut rows = rows();
    rows.find(|(flags, _)| {
        flags.split('`').any(|flag| flag.strip_prefix('-').is_some_and(|it| undashed(it) == name))
    })
    .map(|(_, advice)| advice)
}

fn undashed(flag: &str) -> &str {
    flag.trim_start_matches('-')
}

fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = PAGE.lines().skip_while(|line| *line != TABLE).skip(2);
    rows.map_while(|row| row.strip_prefix("| ")?.strip_suffix(" |")?.split_once(" | "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::CommandFactory;

    #[test]
    fn the_whole_table_is_read_and_names_no_option_of_ours() {
        assert!(for_flag("mca").is_some_and(|advice| advice.starts_with("Remove it; `SHMEM_TRANSPORT`")));
        assert!(for_flag("kill-on-bad-exit").is_some() && for_flag("").is_none());
        for option in crate::options::Options::command().get_arguments() {
            let long = option.get_long().into_iter().chain(option.get_all_aliases().unwrap_or_default());
            for name in long.map(String::from).chain(option.get_short().map(String::from)) {
                assert_eq!(for_flag(&name), None, "{name}");
            }
        }
    }
}
