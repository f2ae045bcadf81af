//! Measurements as a table to read, or as CSV.

use super::measure::Measurement;
use crate::text::words::{duration, grouped, three_figures};

/// How many times faster than the base, after `>` or `<` if that is only a bound.
struct SpeedUp {
    bound: &'static str,
    times: f64,
    /// The number of puzzles that both finished, on which it was taken.
    puzzles: usize,
}

pub fn text(rows: &[Measurement], base: &Measurement) -> String {
    let width = rows.iter().map(|row| row.name.chars().count()).fold(9, usize::max);
    let line = |cells: [&str; 6]| {
        let [solver, time, gain, placements, fits, bar] = cells;
        format!("{solver:width$} {time:>13} {gain:>12} {placements:>13}  {fits:9} {bar}\n")
    };
    let is_timed = |row: &&Measurement| row.verdict.is_none();
    let fastest = rows.iter().filter(is_timed).map(|row| row.seconds).fold(f64::INFINITY, f64::min);
    let mut table =
        line(["solver", "time/puzzle", "vs vec-2d", "placements", "fits 1 s", "time, log scale"]);
    let mut notes = String::new();
    for row in rows {
        if let Some(verdict) = row.verdict {
            table += &line([&row.name, "-", "-", "-", "-", verdict.name()]);
            continue;
        }
        let (finished, all) = (row.finished(), row.times.len());
        let at_least = if finished == 0 { "> " } else { "" };
        let gain = speed_up(row, base).map_or("?".to_owned(), |gain| {
            format!("{} {}x", gain.bound, three_figures(gain.times)).trim_start().to_owned()
        });
        // A mark for each doubling. A float logarithm would load libm at every start.
        let doublings = ((row.seconds / fastest) as u64).checked_ilog2().unwrap_or(0);
        let ending = match finished {
            0 => "> out of time".to_owned(),
            _ if finished < all => format!(" on {finished} of {all}"),
            _ => String::new(),
        };
        table += &line([
            &row.name,
            &format!(
                "{}{}",
                if row.is_within_noise { "< " } else { at_least },
                duration(row.seconds)
            ),
            &gain,
            &row.placements.map_or("-".to_owned(), |mean| {
                format!("{at_least}{}", grouped((mean + 0.5) as u64))
            }),
            fits(row),
            &("#".repeat(1 + doublings as usize) + &ending),
        ]);
        if let Some(start_up) = row.start_up.map(duration) {
            notes += &format!("{} takes {start_up} to start on a board with one blank. Only \"fits 1 s\" counts that.\n", row.name);
        }
    }
    if rows.iter().any(|row| (1..row.times.len()).contains(&row.finished())) {
        notes += "Where time ran out, a row is for the puzzles finished, and a ratio for those that both finished.\n";
    }
    if rows.iter().all(|row| row.verdict.is_none()) {
        notes += "All answers that were reached agree.\n";
    }
    format!("{table}\n{notes}").trim_end().to_owned() + "\n"
}

pub fn csv(rows: &[Measurement], base: &Measurement) -> String {
    let mut table = "solver,status,microseconds_per_puzzle,speedup_over_vec_2d,speedup_bound,\
                     placements_per_puzzle,fits_one_second,puzzles_finished,puzzles_in_speedup,\
                     start_up_microseconds\n"
        .to_owned();
    let shown = |value: Option<f64>, digits: usize| {
        value.map(|value| format!("{value:.digits$}")).unwrap_or_default()
    };
    for row in rows {
        let status = if row.finished() == row.times.len() { "finished" } else { "out of time" };
        let gain = speed_up(row, base).filter(|_| row.verdict.is_none());
        let fields = [
            as_text(&row.name),
            row.verdict.map_or(status, |verdict| verdict.name()).to_owned(),
            shown(row.verdict.is_none().then_some(row.seconds * 1e6), 3),
            gain.as_ref()
                .map(|gain| match gain.times {
                    0.01.. => format!("{:.3}", gain.times),
                    small => three_figures(small),
                })
                .unwrap_or_default(),
            gain.as_ref().map_or("", |gain| gain.bound).to_owned(),
            shown(row.placements, 1),
            fits(row).to_owned(),
            row.finished().to_string(),
            gain.map_or(0, |gain| gain.puzzles).to_string(),
            shown(row.start_up.map(|seconds| seconds * 1e6), 3),
        ];
        table += &(fields.join(",") + "\n");
    }
    table
}

/// A field that a spreadsheet shows as it is. It would run one that starts like a formula.
fn as_text(name: &str) -> String {
    let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    match name.contains([',', ';', '"', '\t', '\r', '\n']) {
        true => format!("\"{guard}{}\"", name.replace('"', "\"\"")),
        false => format!("{guard}{name}"),
    }
}

fn speed_up(row: &Measurement, base: &Measurement) -> Option<SpeedUp> {
    let shared = row.times.iter().zip(&base.times).filter_map(|(own, base)| own.zip(*base));
    let (own, others, puzzles) =
        shared.fold((0.0, 0.0, 0), |(a, b, n), (own, base)| (a + own, b + base, n + 1));
    if puzzles > 0 && own > 0.0 {
        return Some(SpeedUp {
            bound: if row.is_within_noise { ">" } else { "" },
            times: others / own,
            puzzles,
        });
    }
    let is_whole = |row: &Measurement| row.finished() == row.times.len();
    let bound = match (is_whole(base), is_whole(row)) {
        _ if std::ptr::eq(row, base) => "",
        (true, false) => "<",
        (false, true) => ">",
        _ => return None,
    };
    Some(SpeedUp { bound, times: base.seconds / row.seconds, puzzles: 0 })
}

fn fits(row: &Measurement) -> &'static str {
    match row.fits_judge {
        Some(true) => "yes",
        Some(false) => "no",
        None => "unknown",
    }
}
