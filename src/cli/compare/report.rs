//! Prints the results as a table or as CSV.

use super::{findings, BASE};
use crate::judge::compare::{Benchmark, Figure, Row, SpeedUp};
use crate::text::words::{duration, grouped, three_figures};

pub fn text(benchmark: &Benchmark) -> String {
    let rows = &benchmark.rows;
    let width = rows.iter().map(|row| row.name.chars().count()).fold(9, usize::max);
    let line = |cells: [&str; 7]| {
        let [solver, time, noise, gain, placements, fits, bar] = cells;
        format!(
            "{solver:width$} {time:>11} {noise:>5} {gain:>10} {placements:>12}  {fits:8}  {bar}\n"
        )
    };
    let times = || rows.iter().map(|row| row.time().value);
    let fastest = times().filter(|&time| time > 0.0).fold(f64::INFINITY, f64::min);
    let slowest = times().fold(0.0, f64::max);
    let mut text = line([
        "solver",
        "time/puzzle",
        "+/-",
        "vs vec-2d",
        "placements",
        "fits 1 s",
        "time, log scale",
    ]);
    let mut notes = "A placement is one digit that a solver writes into a cell.\n".to_owned();
    for (k, row) in rows.iter().enumerate() {
        let time = row.time();
        let (at_least, drawn) = if row.is_complete() { ("", time.value) } else { ("> ", slowest) };
        let ending = match row.finished() as u64 {
            _ if row.is_complete() => String::new(),
            0 => "> out of time".to_owned(),
            finished => format!("> finished {}", grouped(finished)),
        };
        // The bar has one `#` per doubling. A float logarithm would link libm, which slows every
        // start.
        let doublings = ((drawn / fastest) as u64).checked_ilog2().unwrap_or(0);
        let gain = over_base(benchmark, k).map(|gain| signed(gain.times, three_figures) + "x");
        let placements = row.placements().map(|mean| grouped((mean + 0.5) as u64));
        text += &line([
            &row.name,
            &if time.value > 0.0 { signed(time, duration) } else { "?".to_owned() },
            &time.noise().map_or("-".to_owned(), |noise| format!("{:.0}%", 100.0 * noise)),
            gain.as_deref().unwrap_or("?"),
            &placements.map_or("-".to_owned(), |mean| format!("{at_least}{mean}")),
            fits(row),
            &("#".repeat(1 + doublings as usize) + &ending),
        ]);
        if let Some(start_up) = row.start_up().map(|start_up| signed(start_up, duration)) {
            notes += &format!("{} takes {start_up} to start on a board with one blank. Only \"fits 1 s\" counts that.\n", row.name);
        }
    }
    if rows.iter().any(|row| row.finished() > 0 && !row.is_complete()) {
        notes += "Where time ran out, the ratio uses only puzzles that both solvers finished.\n";
    }
    notes += "All answers that were reached agree.\n";
    format!("{text}\n{}{notes}", findings::of_our_solvers(benchmark))
}

/// Says how we built or ran each of the user's source files, one on each line.
pub fn toolchains(benchmark: &Benchmark) -> String {
    let line = |row: &Row| Some(format!("{}: {}\n", row.name, row.solver.toolchain()?));
    benchmark.rows.iter().filter_map(line).collect()
}

pub fn csv(benchmark: &Benchmark) -> String {
    let mut text = "solver,status,microseconds_per_puzzle,speedup_over_vec_2d,speedup_bound,\
                     placements_per_puzzle,fits_one_second,puzzles_finished,puzzles_in_speedup,\
                     start_up_microseconds,time_bound,time_noise_percent\n"
        .to_owned();
    let shown = |value: Option<f64>, digits: usize| {
        value.map(|value| format!("{value:.digits$}")).unwrap_or_default()
    };
    for (k, row) in benchmark.rows.iter().enumerate() {
        let status = if row.is_complete() { "finished" } else { "out of time" };
        let (time, gain) = (row.time(), over_base(benchmark, k));
        let times = gain.as_ref().map(|gain| gain.times);
        let fields = [
            as_text(&row.name),
            status.to_owned(),
            shown(Some(time.value * 1e6), 3),
            match times.map(|times| times.value) {
                Some(small @ ..0.01) => three_figures(small),
                value => shown(value, 3),
            },
            times.map_or("", Figure::sign).to_owned(),
            shown(row.placements(), 1),
            fits(row).to_owned(),
            row.finished().to_string(),
            gain.map_or(0, |gain| gain.puzzles).to_string(),
            shown(row.start_up().map(|start_up| start_up.value * 1e6), 3),
            time.sign().to_owned(),
            shown(time.noise().map(|noise| 100.0 * noise), 1),
        ];
        text += &(fields.join(",") + "\n");
    }
    text
}

/// Makes a CSV field that a spreadsheet shows as text, even if it starts like a formula.
fn as_text(name: &str) -> String {
    let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    match name.contains([',', ';', '"', '\t', '\r', '\n']) {
        true => format!("\"{guard}{}\"", name.replace('"', "\"\"")),
        false => format!("{guard}{name}"),
    }
}

/// The speed-up of row `k` over `vec-2d`. For `vec-2d` itself it is 1, even if it ran out of time.
fn over_base(benchmark: &Benchmark, k: usize) -> Option<SpeedUp> {
    let itself =
        SpeedUp { times: Figure::ONE, puzzles: benchmark.rows[k].finished(), is_exact: true };
    if k == BASE {
        Some(itself)
    } else {
        benchmark.speed_up([k, BASE])
    }
}

/// Formats a figure with its sign, such as `> 2.00 s`.
fn signed(figure: Figure, show: fn(f64) -> String) -> String {
    format!("{} {}", figure.sign(), show(figure.value)).trim_start().to_owned()
}

fn fits(row: &Row) -> &'static str {
    match row.fits_judge() {
        Some(true) => "yes",
        Some(false) => "no",
        None => "unknown",
    }
}
