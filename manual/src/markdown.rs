//! Splits Markdown into sections, and turns it into roff.

use crate::roff::{self, bold, escape};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// A table whose lines fit in this many columns is aligned. A wider one becomes a list.
const TABLE_WIDTH: usize = 72;

/// A heading with the text up to the next of its level.
pub struct Section<'a> {
    pub heading: &'a str,
    pub body: &'a str,
}

pub fn sections(text: &str, level: HeadingLevel) -> Vec<Section<'_>> {
    let headings: Vec<_> = Parser::new(text)
        .into_offset_iter()
        .filter(
            |(event, _)| matches!(event, Event::Start(Tag::Heading { level: found, .. }) if *found == level),
        )
        .map(|(_, place)| place)
        .collect();
    let ends = headings.iter().skip(1).map(|next| next.start).chain([text.len()]);
    let section = |(place, end): (&std::ops::Range<usize>, usize)| Section {
        heading: text[place.clone()].trim_matches(['#', ' ', '\n']),
        body: text[place.end..end].trim(),
    };
    headings.iter().zip(ends).map(section).collect()
}

/// The man page for a link's target, if that is a file of docs/.
pub fn linked_page(target: &str) -> Option<String> {
    let path = target.split('#').next()?.trim_start_matches("../").strip_suffix(".md")?;
    if path.starts_with("routines/") {
        return Some("shmem".into());
    }
    (!path.contains(['/', ':']) && path != "README").then(|| format!("oxshmem-{path}"))
}

/// A run of text, with and without its fonts.
#[derive(Default)]
struct Text {
    roff: String,
    plain: String,
}

impl Text {
    fn push(&mut self, plain: &str, style: fn(&str) -> String) {
        self.roff += &style(plain);
        self.plain += plain;
    }
}

#[derive(Default)]
struct Writer {
    roff: String,
    text: Text,
    /// The next number in each open list, if it is numbered.
    lists: Vec<Option<u64>>,
    rows: Vec<Vec<Text>>,
    link: Option<(String, usize)>,
    /// A paragraph here needs no request to start it.
    is_fresh: bool,
}

/// Headings of the `top` level become a man page's sections, and deeper ones its subsections.
pub fn to_roff(markdown: &str, top: HeadingLevel) -> String {
    let mut writer = Writer { is_fresh: true, ..Writer::default() };
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(tag) => writer.start(tag),
            Event::End(TagEnd::Heading(level)) => {
                let text = std::mem::take(&mut writer.text).plain;
                let (request, text) = if level <= top { (".SH", text.to_uppercase()) } else { (".SS", text) };
                writer.roff += &format!("{request} {}\n", escape(&text));
                writer.is_fresh = true;
            }
            Event::End(tag) => writer.end(tag),
            Event::Text(text) | Event::InlineHtml(text) => writer.text.push(&text, escape),
            Event::Code(text) => writer.text.push(&text, bold),
            Event::SoftBreak | Event::HardBreak => writer.text.push(" ", escape),
            _ => {}
        }
    }
    writer.roff
}

/// The table rows that start with code: that code, and the next cell as roff.
pub fn glossary(markdown: &str) -> Vec<(String, String)> {
    let rows =
        markdown.lines().filter_map(|line| line.strip_prefix("| `")?.strip_suffix(" |")?.split_once("` | "));
    rows.map(|(term, meaning)| (term.into(), to_roff(meaning, HeadingLevel::H1))).collect()
}

impl Writer {
    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Paragraph | Tag::CodeBlock(_) => self.start_block(),
            Tag::List(first) => {
                self.flush();
                self.roff += if self.lists.is_empty() { "" } else { ".RS\n" };
                self.lists.push(first);
            }
            Tag::Item => {
                let mark = match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
                    _ => "\\(bu".into(),
                };
                self.roff += &format!(".IP {mark} 4\n");
                self.is_fresh = true;
            }
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            Tag::Strong => self.text.roff += "\\fB",
            Tag::Emphasis => self.text.roff += "\\fI",
            Tag::Link { dest_url, .. } => self.link = Some((dest_url.to_string(), self.text.plain.len())),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph | TagEnd::Item => self.flush(),
            TagEnd::CodeBlock => {
                self.roff +=
                    &format!(".RS 4\n{}.RE\n", roff::unfilled(&std::mem::take(&mut self.text).plain));
            }
            TagEnd::List(_) => {
                self.lists.pop();
                self.roff += if self.lists.is_empty() { "" } else { ".RE\n" };
            }
            TagEnd::TableCell => {
                self.rows.last_mut().expect("a row is open").push(std::mem::take(&mut self.text))
            }
            TagEnd::Table => self.write_table(),
            TagEnd::Strong | TagEnd::Emphasis => self.text.roff += "\\fR",
            TagEnd::Link => self.end_link(),
            _ => {}
        }
    }

    fn start_block(&mut self) {
        self.flush();
        if !std::mem::take(&mut self.is_fresh) {
            self.roff += if self.lists.is_empty() { ".PP\n" } else { ".IP\n" };
        }
    }

    fn flush(&mut self) {
        let text = std::mem::take(&mut self.text);
        if !text.plain.is_empty() {
            self.roff += &roff::line(text.roff.trim_start());
            self.is_fresh = false;
        }
    }

    /// A link to a guide names its man page, in place of a label that only names the file.
    fn end_link(&mut self) {
        let Some((target, start)) = self.link.take() else { return };
        let Some(page) = linked_page(&target) else { return };
        let label = self.text.plain[start..].to_owned();
        let before = self.text.roff.strip_suffix(&escape(&label)).filter(|_| target.contains(&label));
        match before.map(str::len) {
            Some(end) => {
                self.text.roff.truncate(end);
                self.text.plain.truncate(start);
            }
            None => self.text.push(" in ", escape),
        }
        self.text.push(&page, bold);
        self.text.push("(7)", escape);
    }

    fn write_table(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        let width = |column: usize| rows.iter().map(|row| row[column].plain.chars().count() + 2).max();
        let widths: Vec<_> = (0..rows[0].len()).filter_map(width).collect();
        if widths.iter().sum::<usize>() <= TABLE_WIDTH {
            let pad = |(cell, &width): (&Text, _)| format!("{:width$}", cell.plain);
            let lines: Vec<String> =
                rows.iter().map(|row| row.iter().zip(&widths).map(pad).collect()).collect();
            self.start_block();
            self.roff += &roff::unfilled(&lines.join("\n"));
            return;
        }
        for row in &rows[1..] {
            let cells = rows[0].iter().zip(row).skip(1).filter(|(_, cell)| !cell.plain.is_empty());
            let labelled = |(head, cell): (&Text, &Text)| match widths.len() {
                2 => cell.roff.clone(),
                _ => format!("\\fI{}\\fR: {}", escape(&head.plain), cell.roff),
            };
            self.roff += &roff::entry(&row[0].roff, &cells.map(labelled).collect::<Vec<_>>().join("\n.br\n"));
        }
        self.is_fresh = false;
    }
}
