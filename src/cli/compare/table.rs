//! Measurements as a table to read, or as CSV.

use super::measure::Measurement;
use crate::baseline::Solver;

pub fn text(rows: &[Measurement]) -> String {
	let line = |cells: [&str; 6]| {
		let [solver, time, gain, placements, fits, bar] = cells;
		format!("{solver:9} {time:>13} {gain:>12} {placements:>13}  {fits:9} {bar}\n")
	};
	let fastest = rows.iter().map(|row| row.seconds).fold(f64::INFINITY, f64::min);
	let mut table =
		line(["solver", "time/puzzle", "vs vec-2d", "placements", "fits 1 s", "time, log scale"]);
	for row in rows {
		let at_least = if row.finished { "" } else { "> " };
		let gain = speed_up(row, rows).map_or("?".to_owned(), |(bound, gain)| {
			format!("{bound}{}{}x", if bound.is_empty() { "" } else { " " }, three_figures(gain))
		});
		// A mark for each doubling. A float logarithm would load libm at every start.
		let doublings = ((row.seconds / fastest) as u64).checked_ilog2().unwrap_or(0);
		let bar = "#".repeat(1 + doublings as usize);
		table += &line([
			row.solver.name(),
			&format!("{at_least}{}", duration(row.seconds)),
			&gain,
			&format!("{at_least}{}", grouped(row.placements)),
			fits(row),
			&format!("{bar}{}", if row.finished { "" } else { "> out of time" }),
		]);
	}
	table + "\nAll answers that were reached agree.\n"
}

pub fn csv(rows: &[Measurement]) -> String {
	let mut table = "solver,status,microseconds_per_puzzle,speedup_over_vec_2d,speedup_bound,\
                     placements_per_puzzle,fits_one_second\n"
		.to_owned();
	for row in rows {
		let status = if row.finished { "finished" } else { "out of time" };
		let (bound, gain) = match speed_up(row, rows) {
			Some((bound, gain)) => (bound, format!("{gain:.3}")),
			None => ("", String::new()),
		};
		let (name, microseconds, placements) =
			(row.solver.name(), row.seconds * 1e6, row.placements);
		table += &format!(
			"{name},{status},{microseconds:.3},{gain},{bound},{placements:.1},{}\n",
			fits(row)
		);
	}
	table
}

/// How many times faster than `vec-2d`, after `>` or `<` if that is only a bound.
fn speed_up(row: &Measurement, rows: &[Measurement]) -> Option<(&'static str, f64)> {
	let base = rows.iter().find(|base| base.solver == Solver::Vec2d)?;
	let bound = match (base.finished, row.finished) {
		_ if row.solver == base.solver => "",
		(true, true) => "",
		(true, false) => "<",
		(false, true) => ">",
		(false, false) => return None,
	};
	Some((bound, base.seconds / row.seconds))
}

fn fits(row: &Measurement) -> &'static str {
	match row.fits_judge {
		Some(true) => "yes",
		Some(false) => "no",
		None => "unknown",
	}
}

fn duration(seconds: f64) -> String {
	let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "us")];
	let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
	format!("{} {unit}", three_figures(seconds / size))
}

fn three_figures(value: f64) -> String {
	match value {
		100.0.. => grouped(value),
		10.0.. => format!("{value:.1}"),
		_ => format!("{value:.2}"),
	}
}

/// A whole number with commas between thousands.
fn grouped(value: f64) -> String {
	let mut digits = format!("{value:.0}");
	for place in (1..digits.len()).rev().skip(2).step_by(3) {
		digits.insert(place, ',');
	}
	digits
}
