//! Formats numbers and lists for messages.

use std::time::Duration;

/// A count with its noun, such as `1 row` or `8 rows`.
pub fn plural(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Joins alternatives, as in `1, 2 or 9`.
pub fn one_of(items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// A whole number with commas between thousands.
pub fn grouped(value: u64) -> String {
    let mut digits = value.to_string();
    for position in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(position, ',');
    }
    digits
}

/// Rounds to about three digits, as in `0.0041`, `1.20`, `30.4` or `3,087`.
pub fn three_figures(value: f64) -> String {
    match value {
        99.95.. => grouped((value + 0.5) as u64),
        9.995.. => format!("{value:.1}"),
        0.1.. | ..=0.0 => format!("{value:.2}"),
        // Show two digits after the zeros. A float logarithm would link libm, which slows every
        // start.
        _ => {
            format!("{value:.*}", ((1.0 / value) as u64).checked_ilog10().unwrap_or(0) as usize + 2)
        }
    }
}

/// Formats a time with its unit, such as `39.4 ms`.
pub fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "us")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", three_figures(seconds / size))
}

/// Formats a CPU time. A time below the clock's `tick` cannot be measured, and is shown as a bound.
pub fn cpu_time(time: Duration, tick: Duration) -> String {
    let bound = if time < tick { "under " } else { "" };
    format!("{bound}{}", duration(time.max(tick).as_secs_f64()))
}

/// Formats a size, such as `256 MB`. It rounds up, and means MiB, as judges do.
pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", grouped(bytes.div_ceil(1 << 20)))
}

#[test]
fn a_small_ratio_is_never_shown_as_zero() {
    assert_eq!([0.00412, 0.05, 0.5, 12.34].map(three_figures), ["0.0041", "0.050", "0.50", "12.3"]);
}
