//! Numbers and names, for people.

use crate::profile::OUTSIDE;

/// Three digits of a number that is below 1000.
fn short(number: f64) -> String {
    let decimals = if number < 9.995 { 2 } else { usize::from(number < 99.95) };
    format!("{number:.decimals$}")
}

pub fn time(seconds: f64) -> String {
    let unit = [(1.0, "s"), (1e-3, "ms"), (1e-6, "us"), (1e-9, "ns")]
        .into_iter()
        .find(|unit| seconds >= unit.0 * 0.9995);
    unit.map_or("0".into(), |(size, name)| format!("{} {name}", short(seconds / size)))
}

pub fn bytes(bytes: f64) -> String {
    let units =
        [(40, "TiB"), (30, "GiB"), (20, "MiB"), (10, "KiB")].map(|(power, name)| (2f64.powi(power), name));
    match units.into_iter().find(|unit| bytes >= unit.0) {
        Some((size, name)) if bytes % size == 0.0 => format!("{} {name}", bytes / size),
        Some((size, name)) => format!("{} {name}", short(bytes / size)),
        None => format!("{bytes:.0} B"),
    }
}

pub fn percent(part: f64, whole: f64) -> String {
    format!("{:.0}%", if whole > 0.0 { 100.0 * part / whole } else { 0.0 })
}

pub fn pes(count: usize) -> String {
    format!("{count} PE{}", if count == 1 { "" } else { "s" })
}

pub fn in_region(region: &str) -> String {
    if region == OUTSIDE { "outside all regions".into() } else { format!("in region \"{region}\"") }
}

/// A path or a call site without its folders.
pub fn without_folders(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Spells out the characters that would steer a terminal or break a line.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_have_three_digits_and_a_unit() {
        assert_eq!(
            [0.0, 0.5, 0.99999, 12.34, 2.5e-6].map(time),
            ["0", "500 ms", "1.00 s", "12.3 s", "2.50 us"]
        );
        assert_eq!([0.0, 1023.0, 4096.0, 1_572_864.0].map(bytes), ["0 B", "1023 B", "4 KiB", "1.50 MiB"]);
    }
}
