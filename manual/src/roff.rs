//! The few pieces of man(7) that the pages use.

/// Makes one line of text safe anywhere but at the start of a line, and keeps it fit to paste into a shell.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '\\' => escaped += "\\e",
            '-' => escaped += "\\-",
            '\'' => escaped += "\\(aq",
            '"' => escaped += "\\(dq",
            '`' => escaped += "\\(ga",
            '^' => escaped += "\\(ha",
            '~' => escaped += "\\(ti",
            '\n' => escaped.push(' '),
            _ if letter.is_ascii() => escaped.push(letter),
            _ => escaped += &format!("\\[u{:04X}]", u32::from(letter)),
        }
    }
    escaped
}

/// Escaped text as a line of its own, which a leading dot would turn into a request.
pub fn line(escaped: &str) -> String {
    format!("{}{}\n", if escaped.starts_with('.') { "\\&" } else { "" }, escaped.trim_end())
}

/// Plain text whose lines and spaces are kept.
pub fn unfilled(text: &str) -> String {
    format!(".nf\n{}.fi\n", text.lines().map(|text| line(&escape(text))).collect::<String>())
}

pub fn bold(text: &str) -> String {
    format!("\\fB{}\\fR", escape(text))
}

/// A term with its meaning, both escaped.
pub fn entry(term: &str, meaning: &str) -> String {
    format!(".TP\n\\&{}{}", line(term), line(meaning))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_never_becomes_a_request() {
        assert_eq!(unfilled("./a -n\n'b\\n µ"), ".nf\n\\&./a \\-n\n\\(aqb\\en \\[u00B5]\n.fi\n");
    }
}
