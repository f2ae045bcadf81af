//! Times the solvers in several passes. In a *pass*, each solver runs once, so a busy moment
//! affects them all.
//!
//! Programs that run one after another tend to alternate between cores, and cores differ in speed.
//! So each pass in a random order is followed by one in the reverse order, which puts each program
//! on the other core. Those two passes are a *round*.

use super::figure::Figure;
use super::row::{Row, Stop, Timing, Work};
use crate::generate::Random;
use crate::system::System;

const PASSES: u32 = 12;
/// A sample repeats its work for this many seconds plus this many ticks, so the clock's error is
/// small.
const SAMPLE_TIME: f64 = 0.005;
const SAMPLE_TICKS: f64 = 6.0;
/// The share of the time limit that one timing may use. Slower solvers skip some passes.
const BUDGET_SHARE: f64 = 0.2;
/// If a solver ran out of time, we compare it on as many puzzles as fit in this share of the
/// budget.
const SHARED_SHARE: f64 = 0.25;

/// The pairs that the user asks about get further passes, until each ratio is known to
/// `WANTED_NOISE`. We also stop when a solver has used `FURTHER_LIMITS` time limits, or after
/// `FURTHER_PASSES`. On a board that is too easy, more passes help little, so we stop sooner.
const WANTED_NOISE: f64 = 0.025;
const FURTHER_LIMITS: f64 = 4.0;
const FURTHER_LIMITS_IF_EASY: f64 = 1.5;
const FURTHER_PASSES: u32 = 300;
/// Fewer rounds than this can agree by chance.
const LEAST_ROUNDS: usize = 6;

/// The positions of two rows to compare.
pub type Pair = [usize; 2];

pub struct Benchmark<'a> {
    pub rows: Vec<Row<'a>>,
    budget: f64,
    /// The step of the CPU clock, in seconds.
    tick: f64,
    random: Random,
    /// The row and the index of each timing, in the order of the latest pass.
    turns: Vec<(usize, usize)>,
    passes: u32,
}

/// How many times as fast one row is as another.
pub struct SpeedUp {
    pub times: Figure,
    /// The number of puzzles that both were timed on. If it is 0, `times` is only a bound.
    pub puzzles: usize,
    /// Whether the ratio is exact enough to need no further passes.
    pub is_exact: bool,
}

impl<'a> Benchmark<'a> {
    /// Times every row, and every one of the `pairs`. The `main_pairs` are timed more exactly.
    /// `show` is called with a short progress message.
    pub fn run(
        rows: Vec<Row<'a>>,
        pairs: &[Pair],
        main_pairs: &[Pair],
        limit: f64,
        system: System,
        show: &mut dyn FnMut(&str),
    ) -> Result<Benchmark<'a>, Stop> {
        let tick = system.tick().as_secs_f64();
        // A coarse clock needs longer samples, and so a larger budget.
        let budget = (f64::from(PASSES) * SAMPLE_TICKS * tick).clamp(BUDGET_SHARE * limit, limit);
        let mut benchmark = Benchmark {
            rows,
            budget,
            tick,
            random: Random::new(1, 0),
            turns: Vec::new(),
            passes: 0,
        };
        benchmark.plan(pairs);
        for pass in 0..PASSES {
            show(&format!("pass {pass} of {PASSES} done"));
            // Everything runs in the first and the last pass, so it has two samples. A third sample
            // reduces the noise so much that the middle pass may use up to the whole limit.
            let allowed = match pass {
                _ if pass == PASSES - 1 => f64::INFINITY,
                _ if pass == PASSES / 2 => limit / 2.0,
                _ => benchmark.budget * f64::from(pass) / f64::from(PASSES),
            };
            benchmark.pass(|_, timing| timing.spent <= allowed)?;
        }
        let mut unclear = Vec::new();
        for pass in 0..FURTHER_PASSES {
            if pass % 2 == 0 {
                unclear = main_pairs
                    .iter()
                    .filter(|&&pair| benchmark.is_unclear(pair, limit))
                    .flatten()
                    .collect();
            }
            if unclear.is_empty() {
                break;
            }
            show(&format!("{} passes done; timing two solvers more exactly", PASSES + pass));
            benchmark.pass(|row, _| unclear.contains(&&row))?;
        }
        Ok(benchmark)
    }

    /// Runs one pass. It adds a sample to each timing for which `has_turn` is true.
    fn pass(&mut self, has_turn: impl Fn(usize, &Timing) -> bool) -> Result<(), Stop> {
        if self.passes % 2 == 0 {
            self.random.shuffle(&mut self.turns);
        } else {
            self.turns.reverse();
        }
        let round = self.passes / 2;
        self.passes += 1;
        for &(number, k) in &self.turns {
            let row = &mut self.rows[number];
            if has_turn(number, &row.timings[k]) {
                take_turn(row, k, round, self.tick)?;
            }
        }
        Ok(())
    }

    /// Whether further passes could tell more about `pair`, and there is time for them.
    fn is_unclear(&self, pair: Pair, limit: f64) -> bool {
        let is_exact = self.speed_up(pair).is_some_and(|speed_up| speed_up.is_exact);
        let has_time = |row: &Row| {
            let limits =
                if row.is_mostly_start_up() { FURTHER_LIMITS_IF_EASY } else { FURTHER_LIMITS };
            row.timings.iter().map(|timing| timing.spent).sum::<f64>() < limits * limit
        };
        !is_exact && !self.shared(pair).is_empty() && pair.iter().all(|&k| has_time(&self.rows[k]))
    }

    fn plan(&mut self, pairs: &[Pair]) {
        for row in self.rows.iter_mut().filter(|row| row.finished() > 0) {
            if row.solver.is_a_program() {
                plan(row, Work::StartUp);
            }
            if row.is_complete() {
                plan(row, Work::Puzzles((0..row.count()).collect()));
            }
        }
        for &pair in pairs {
            let shared = self.shared(pair);
            for k in pair.into_iter().filter(|_| !shared.is_empty()) {
                plan(&mut self.rows[k], Work::Puzzles(shared.clone()));
            }
        }
        for (number, row) in self.rows.iter().enumerate() {
            self.turns.extend((0..row.timings.len()).map(|k| (number, k)));
        }
    }

    fn shared(&self, [one, other]: Pair) -> Vec<usize> {
        self.rows[one].shared_with(&self.rows[other], SHARED_SHARE * self.budget)
    }

    /// How many times as fast the first row is as the second. `None` if this run cannot tell.
    pub fn speed_up(&self, pair: Pair) -> Option<SpeedUp> {
        let (shared, [one, other]) = (self.shared(pair), pair.map(|k| &self.rows[k]));
        let time = |row: &Row| row.time_on(&shared).unwrap_or_else(|| row.time());
        let is_known = |row: &Row| time(row).noise().is_some();
        let by_round = [one, other].map(|row| {
            row.times_by_round(&shared, self.passes.div_ceil(2)).filter(|_| is_known(row))
        });
        let [Some((own, own_tick)), Some((others, other_tick))] = by_round else {
            let times = time(other).bound_over(time(one))?;
            return Some(SpeedUp { times, puzzles: shared.len(), is_exact: false });
        };
        // Runs in the same round met the same load, so their ratio has little noise.
        let ratios_from = |round: u32| {
            let pairs = own.iter().zip(&others).skip(round as usize);
            Vec::from_iter(pairs.filter_map(|(&own, &other)| Some(other? / own?)))
        };
        // In the further passes no other solver runs between these two, so we prefer those rounds.
        let further = ratios_from(PASSES / 2);
        let ratios = if further.len() >= LEAST_ROUNDS { further } else { ratios_from(0) };
        let (has_enough, tick_noise) = (ratios.len() >= LEAST_ROUNDS, own_tick + other_tick);
        let times = Figure::median(ratios, tick_noise);
        let is_exact = has_enough && times.noise() <= Some(WANTED_NOISE.max(tick_noise));
        Some(SpeedUp { times, puzzles: shared.len(), is_exact })
    }
}

fn plan(row: &mut Row, work: Work) {
    if row.timings.iter().all(|timing| timing.work != work) {
        row.timings.push(Timing {
            work,
            samples: Vec::new(),
            rounds: Vec::new(),
            repeats: 0,
            step: 0.0,
            spent: 0.0,
        });
    }
}

/// Adds a sample to the `k`-th timing.
fn take_turn(row: &mut Row, k: usize, round: u32, tick: f64) -> Result<(), Stop> {
    let timing = &mut row.timings[k];
    let (mut repeats, mut cpu, mut spent) = (0, 0.0, 0.0);
    // The first sample sets the number of repeats. Later samples keep it, so that a backward pass
    // is exactly the reverse of its forward pass.
    while repeats == 0 || timing.repeats == 0 && spent < SAMPLE_TIME + SAMPLE_TICKS * tick {
        // Reading the clock can cost more than the work, so we read it less and less often.
        let more = timing.repeats.max(repeats / 4 + 1);
        let elapsed = row.solver.repeat(&timing.work, more)?;
        repeats += more;
        cpu += elapsed.cpu;
        spent += elapsed.charge();
    }
    timing.repeats = repeats;
    timing.samples.push(cpu / f64::from(repeats));
    timing.rounds.push(round);
    timing.step = tick / f64::from(repeats);
    timing.spent += spent;
    Ok(())
}
