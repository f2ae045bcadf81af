//! Times the rows. They take turns over several passes, so a slow stretch falls on all of them.

use super::figure::Figure;
use super::row::{Row, Stop, Timing, Work};
use crate::cli::Failure;
use crate::system::TICK;

const PASSES: u32 = 12;
/// A sample repeats its work for this many seconds and clock ticks, to outweigh the clock.
const SAMPLE_TIME: f64 = 0.005;
const SAMPLE_TICKS: f64 = 2.0;
/// The share of the time limit that one timing may take. Slower work sits out some passes.
const BUDGET_SHARE: f64 = 0.2;
/// Where time ran out, two rows are compared on puzzles that take both this share of a budget.
const SHARED_SHARE: f64 = 0.25;

/// The positions of two rows to compare.
pub type Pair = [usize; 2];

pub struct Race<'a> {
    pub rows: Vec<Row<'a>>,
    budget: f64,
}

/// How many times as fast one row is as another.
pub struct SpeedUp {
    pub times: Figure,
    /// The number of puzzles that both were timed on. With none, `times` is a bound.
    pub puzzles: usize,
}

impl<'a> Race<'a> {
    /// Times all that the rows and `pairs` need. `show` gets a few words on how far it is.
    pub fn run(
        rows: Vec<Row<'a>>,
        pairs: &[Pair],
        limit: f64,
        show: &mut dyn FnMut(&str),
    ) -> Result<Race<'a>, Failure> {
        let mut race = Race { rows, budget: BUDGET_SHARE * limit };
        race.plan(pairs);
        for pass in 0..PASSES {
            show(&format!("pass {pass} of {PASSES} done"));
            // All work has its turn in the first pass and the last, so it has two samples. A third
            // narrows the noise so much that it is worth up to the whole limit.
            let allowed = match pass {
                _ if pass == PASSES - 1 => f64::INFINITY,
                _ if pass == PASSES / 2 => limit / 2.0,
                _ => race.budget * f64::from(pass) / f64::from(PASSES),
            };
            for row in &mut race.rows {
                take_turn(row, allowed).or_else(|stop| row.stop(stop))?;
            }
        }
        Ok(race)
    }

    fn plan(&mut self, pairs: &[Pair]) {
        for row in self.rows.iter_mut().filter(|row| row.finished() > 0) {
            if row.entrant.has_start_up() {
                plan(row, Work::StartUp);
            }
            if row.is_whole() {
                plan(row, Work::Puzzles((0..row.count()).collect()));
            }
        }
        for &pair in pairs {
            let shared = self.shared(pair);
            for k in pair.into_iter().filter(|_| !shared.is_empty()) {
                plan(&mut self.rows[k], Work::Puzzles(shared.clone()));
            }
        }
    }

    fn shared(&self, [one, other]: Pair) -> Vec<usize> {
        self.rows[one].shared_with(&self.rows[other], SHARED_SHARE * self.budget)
    }

    /// That of the first row over the second. `None` if this run cannot tell which is faster.
    pub fn speed_up(&self, pair: Pair) -> Option<SpeedUp> {
        let (shared, [one, other]) = (self.shared(pair), pair.map(|k| &self.rows[k]));
        if one.verdict.or(other.verdict).is_some() {
            return None;
        }
        let time = |row: &Row| row.time_on(&shared).unwrap_or_else(|| row.time());
        Some(SpeedUp { times: time(other).over(time(one))?, puzzles: shared.len() })
    }
}

fn plan(row: &mut Row, work: Work) {
    if row.timings.iter().all(|timing| timing.work != work) {
        row.timings.push(Timing { work, samples: Vec::new(), spent: 0.0 });
    }
}

/// Adds a sample to each timing that has spent no more than `allowed`.
fn take_turn(row: &mut Row, allowed: f64) -> Result<(), Stop> {
    let sample_time = SAMPLE_TIME + SAMPLE_TICKS * TICK.as_secs_f64();
    for timing in row.timings.iter_mut().filter(|timing| timing.spent <= allowed) {
        let (mut repeats, mut cpu, mut spent) = (0, 0.0, 0.0);
        while spent < sample_time {
            // Reading the clock can cost more than the work, so it is read ever more rarely.
            let more = repeats / 4 + 1;
            let lap = row.entrant.repeat(&timing.work, more)?;
            repeats += more;
            cpu += lap.cpu;
            spent += lap.charge();
        }
        timing.samples.push(cpu / f64::from(repeats));
        timing.spent += spent;
    }
    Ok(())
}
