//! Decides which pages there are, and what each holds.

use crate::header::{self, Function};
use crate::markdown::{self, Section, sections};
use crate::roff::{self, bold, escape};
use crate::synopsis::{self, family};
use crate::{Result, read, read_all};
use pulldown_cmark::HeadingLevel::{self, H1, H2, H3};
use std::collections::HashSet;
use std::path::Path;

pub struct Page {
    pub section: u8,
    /// The first is the page's own.
    pub names: Vec<String>,
    /// More names that lead here, too many to show.
    pub aliases: Vec<String>,
    summary: String,
    body: String,
    related: Vec<(String, u8)>,
}

impl Page {
    fn new(section: u8, names: Vec<String>, summary: &str, body: String) -> Self {
        let summary = summary.trim_end_matches('.').replace('`', "");
        Self { section, names, aliases: Vec::new(), summary, body, related: Vec::new() }
    }

    pub fn to_roff(&self) -> String {
        let (title, version) = (escape(&self.names[0].to_uppercase()), env!("CARGO_PKG_VERSION"));
        let mut roff =
            format!(".TH {title} {} \"\" \"OxSHMEM {version}\" OxSHMEM\n.nh\n.ad l\n", self.section);
        roff += &format!(".SH NAME\n{} \\- {}\n", escape(&self.names.join(", ")), escape(&self.summary));
        let related = self.related.iter().map(|(name, section)| format!("{}({section})", bold(name)));
        let related: Vec<_> = related.chain([format!("{}(7)", bold("oxshmem"))]).collect();
        format!("{roff}{}.SH SEE ALSO\n{}\n", self.body, related.join(", "))
    }
}

pub fn all(checkout: &Path) -> Result<Vec<Page>> {
    let guides = read_all(&checkout.join("docs"), ".md")?;
    let overview = read(&checkout.join("docs/routines/README.md"))?;
    let arguments = sections(&overview, H2).into_iter().find(|section| section.heading == "Common arguments");
    let glossary = markdown::glossary(arguments.ok_or("docs/routines/README.md lacks its arguments")?.body);

    let mut pages = Vec::new();
    for (_, text) in &guides {
        for (level, below) in [(H1, H2), (H2, H3)] {
            pages.extend(sections(text, level).into_iter().filter_map(|section| command(section, below)));
        }
    }
    let standard = standard_routines(checkout, &glossary)?;
    let described: HashSet<_> = standard.iter().flat_map(|page| page.aliases.clone()).collect();
    pages.extend(standard);
    for (stem, text) in read_all(&checkout.join("include"), ".h")? {
        for mut group in header::groups(&text).into_iter().filter(|_| stem.starts_with("shmem")) {
            group.functions.retain(|function| !described.contains(&function.name));
            if !group.functions.is_empty() {
                let page = extension((&format!("{stem}.h"), &text), &group, &guides, &pages);
                pages.push(page);
            }
        }
    }
    pages.extend(guide("shmem".into(), &without_page_table(&overview)));
    pages.extend(guides.iter().filter_map(|(stem, text)| guide(format!("oxshmem-{stem}"), text)));
    pages.push(index(&pages));
    Ok(pages)
}

/// A section's first paragraph, and the rest.
fn summary_and_rest(body: &str) -> (&str, &str) {
    body.split_once("\n\n").unwrap_or((body, ""))
}

fn first_sentence(text: &str) -> &str {
    text.split_once(". ").map_or(text, |(first, _)| first)
}

/// The page for a section such as "oshcc and oshc++". Code right after its summary is the synopsis.
fn command(section: Section<'_>, below: HeadingLevel) -> Option<Page> {
    let words = section.heading.split([' ', ',', '`']).filter(|word| !["", "and"].contains(word));
    let names: Vec<_> =
        words.map(|word| word.starts_with("osh").then(|| word.into())).collect::<Option<_>>()?;
    let (summary, rest) = summary_and_rest(section.body);
    let usage = rest.strip_prefix("```\n").and_then(|rest| rest.split_once("```\n"));
    let mut body =
        usage.map(|(usage, _)| format!(".SH SYNOPSIS\n{}", roff::unfilled(usage))).unwrap_or_default();
    body += ".SH DESCRIPTION\n";
    body += &markdown::to_roff(usage.map_or(section.body, |(_, rest)| rest), below);
    Some(Page::new(1, names, first_sentence(&summary.replace('\n', " ")), body))
}

fn standard_routines(checkout: &Path, glossary: &[(String, String)]) -> Result<Vec<Page>> {
    let header = read(&checkout.join("include/shmem.h"))?;
    let mut unplaced: Vec<_> =
        header::groups(&header).into_iter().flat_map(|group| group.functions).collect();
    let mut pages = Vec::new();
    for (_, text) in
        read_all(&checkout.join("docs/routines"), ".md")?.iter().filter(|file| file.0 != "README")
    {
        let sections = sections(text, H2);
        let title = |section: &Section<'_>| section.heading.split(',').next().unwrap_or_default().to_owned();
        for section in &sections {
            let names: Vec<_> = section.heading.split(", ").map(String::from).collect();
            let mut functions = Vec::new();
            for name in &names {
                let count = functions.len();
                functions.extend(unplaced.extract_if(.., |it| it.name == *name || family(&it.name) == *name));
                if functions.len() == count {
                    return Err(
                        format!("docs/routines names {name}, but shmem.h has no such routine left").into()
                    );
                }
            }
            let (summary, rest) = summary_and_rest(section.body);
            let synopsis = synopsis::to_roff("shmem.h", &functions, |name| header::is_generic(&header, name));
            let description = markdown::to_roff(rest, H3);
            let body = format!(".SH SYNOPSIS\n{synopsis}.SH DESCRIPTION\n{description}");
            let mut page = Page::new(3, names, summary, body + &arguments(&functions, glossary));
            page.aliases = functions.into_iter().map(|function| function.name).collect();
            let others = sections.iter().map(title).filter(|other| *other != page.names[0]);
            page.related = others.map(|other| (other, 3)).chain([("shmem".into(), 7)]).collect();
            pages.push(page);
        }
    }
    Ok(pages)
}

/// The glossary's entries for the parameters that these functions take.
fn arguments(functions: &[Function], glossary: &[(String, String)]) -> String {
    let taken = glossary.iter().filter(|(term, _)| functions.iter().any(|it| it.declarations.contains(term)));
    let entries: String = taken.map(|(term, meaning)| roff::entry(&bold(term), meaning)).collect();
    if entries.is_empty() { entries } else { format!(".SH ARGUMENTS\n{entries}") }
}

fn extension(
    (file, text): (&str, &str),
    group: &header::Group,
    guides: &[(String, String)],
    earlier: &[Page],
) -> Page {
    let mut names = Vec::new();
    for function in &group.functions {
        let short = synopsis::untyped(&function.name);
        let is_taken =
            earlier.iter().any(|page| page.names.contains(&short) || page.aliases.contains(&short));
        let name = if is_taken { function.name.clone() } else { short };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let body = format!(
        ".SH SYNOPSIS\n{}.SH DESCRIPTION\n{}.PP\nThis is an extension to OpenSHMEM 1.6.\n",
        synopsis::to_roff(file, &group.functions, |name| header::is_generic(text, name)),
        roff::line(&escape(&group.comment))
    );
    let mut page = Page::new(3, names, first_sentence(&group.comment), body);
    page.aliases = group.functions.iter().map(|function| function.name.clone()).collect();
    let is_named_in = |text: &str| {
        let text = text.replace("TYPENAME_", "").replace("TYPE_", "");
        page.names.iter().chain(&page.aliases).any(|name| text.contains(name))
    };
    let naming = guides.iter().filter(|(_, text)| is_named_in(text));
    page.related =
        naming.map(|(stem, _)| (format!("oxshmem-{stem}"), 7)).chain([("shmem".into(), 7)]).collect();
    page
}

/// The overview's table links files, which the index replaces.
fn without_page_table(overview: &str) -> String {
    let paragraphs = overview.split("\n\n").filter(|paragraph| !paragraph.starts_with("| Page |"));
    paragraphs.collect::<Vec<_>>().join("\n\n")
}

fn guide(name: String, text: &str) -> Option<Page> {
    let whole = sections(text, H1).into_iter().next()?;
    let opening = if whole.body.starts_with("## ") { "" } else { ".SH DESCRIPTION\n" };
    Some(Page::new(7, vec![name], whole.heading, format!("{opening}{}", markdown::to_roff(whole.body, H2))))
}

fn index(pages: &[Page]) -> Page {
    let mut body = String::new();
    for (section, title) in [(1, "COMMANDS"), (7, "GUIDES"), (3, "ROUTINES")] {
        body += &format!(".SH {title}\n");
        for page in pages.iter().filter(|page| page.section == section) {
            body += &roff::entry(&format!("{}({section})", bold(&page.names[0])), &escape(&page.summary));
        }
    }
    Page::new(7, vec!["oxshmem".into()], "The index of the OxSHMEM manual", body)
}
