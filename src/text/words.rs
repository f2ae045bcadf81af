//! Small pieces of messages.

/// Such as `1 row` or `8 rows`.
pub fn plural(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A whole number with commas between thousands.
pub fn grouped(value: u64) -> String {
    let mut digits = value.to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// Such as `1.20`, `30.4` or `3,087`.
pub fn three_figures(value: f64) -> String {
    match value {
        100.0.. => grouped((value + 0.5) as u64),
        10.0.. => format!("{value:.1}"),
        _ => format!("{value:.2}"),
    }
}

/// Such as `39.4 ms`.
pub fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "us")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", three_figures(seconds / size))
}
