//! The grammars of the settings' values.

use std::time::Duration;

/// A value, or what a valid one looks like.
pub type Parsed<T> = Result<T, &'static str>;

pub fn turn_on(switch: &mut bool) -> Parsed<()> {
    *switch = true;
    Ok(())
}

pub fn parse_switch(text: &str) -> Parsed<bool> {
    let is_among = |words: &[&str]| words.iter().any(|word| text.eq_ignore_ascii_case(word));
    let on = is_among(&["1", "on", "yes", "true"]);
    if on || is_among(&["0", "off", "no", "false", ""]) { Ok(on) } else { Err("1 or 0") }
}

/// It allocates nothing, since the library's constructor calls it.
pub fn parse_auto_switch(text: &str) -> Parsed<Option<bool>> {
    if text.is_empty() || text.eq_ignore_ascii_case("auto") {
        return Ok(None);
    }
    parse_switch(text).map(Some).map_err(|_| "auto, 1 or 0")
}

/// An empty text stands for the first choice.
pub fn parse_choice<T: Copy>(text: &str, choices: &[(&str, T)], valid: &'static str) -> Parsed<T> {
    let found = choices.iter().find(|(word, _)| text.is_empty() || text.eq_ignore_ascii_case(word));
    found.map(|&(_, choice)| choice).ok_or(valid)
}

pub fn parse_timeout(text: &str) -> Parsed<Option<Duration>> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.map(|limit| Some(limit).filter(|limit| !limit.is_zero())).ok_or("a number of seconds, or 0")
}

pub fn parse_count(text: &str) -> Parsed<usize> {
    if text.is_empty() { Ok(0) } else { parse_size(text).map_err(|_| "a count, such as 5000 or 100k") }
}

/// The standard's grammar: a number, then an optional k, m, g or t, after which text is ignored.
pub fn parse_size(text: &str) -> Parsed<usize> {
    const VALID: &str = "a number with an optional k, m, g or t, such as 512m or 1.5g";
    let (number, suffix) = text.split_at(text.find(|c| "kKmMgGtT".contains(c)).unwrap_or(text.len()));
    let power = suffix.chars().next().and_then(|c| "kmgt".find(c.to_ascii_lowercase())).map_or(0, |i| i + 1);
    let bytes = number.trim_end().parse::<f64>().map_err(|_| VALID)? * 1024f64.powi(power as i32);
    if (0.0..=(1u64 << 62) as f64).contains(&bytes) { Ok(bytes.ceil() as usize) } else { Err(VALID) }
}
