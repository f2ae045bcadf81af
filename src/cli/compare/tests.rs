//! Tests the figures and sentences of `compare`, on fake solvers with known times.

use super::{findings, pairs, report};
use crate::judge::compare::{Attempt, Benchmark, Elapsed, Row, Stop, TimedSolver, Work};
use crate::ladder::Solver;
use crate::system::System;
use std::cell::RefCell;

const LIMIT: f64 = 2.0;
const WINDOWS_TICK: f64 = 1.0 / 64.0;

/// The simulated wall clock that all solvers share. `turns` records which solver ran, in order.
#[derive(Default)]
struct Clock {
    now: f64,
    turns: Vec<usize>,
    /// From this time on, the machine takes twice as long.
    slows_at: Option<f64>,
    /// Whether every second process takes 1.5 times as long.
    has_a_slow_core: bool,
    processes: u32,
    /// If this is set, each run takes up to 30% longer, at random.
    noise: Option<crate::generate::Random>,
    /// Whether `compare` believes that it is on Windows. With `has_ticks`, CPU time moves in whole
    /// ticks.
    is_windows: bool,
    has_ticks: bool,
}

#[derive(Clone, Default)]
struct Script {
    /// The seconds for each puzzle.
    times: Vec<f64>,
    start_up: Option<f64>,
    /// The wall time of a run is this much more than its CPU time.
    sleep: f64,
}

struct Scripted<'a> {
    number: usize,
    script: Script,
    clock: &'a RefCell<Clock>,
}

impl Scripted<'_> {
    fn elapsed(&mut self, seconds: f64, runs: f64) -> Result<Elapsed, Stop> {
        let mut clock = self.clock.borrow_mut();
        let is_slow = clock.slows_at.is_some_and(|start| clock.now >= start);
        let cpu = if is_slow { 2.0 * seconds } else { seconds };
        clock.processes += u32::from(self.script.start_up.is_some());
        let is_on_slow_core =
            clock.has_a_slow_core && self.script.start_up.is_some() && clock.processes % 2 == 0;
        let cpu = if is_on_slow_core { 1.5 * cpu } else { cpu };
        let noise = clock.noise.as_mut().map_or(0, |random| random.below(30));
        let cpu = cpu * (1.0 + noise as f64 / 100.0);
        let wall = cpu + runs * self.script.sleep;
        let ticks = |time: f64| (time / WINDOWS_TICK).floor() * WINDOWS_TICK;
        let cpu = if clock.has_ticks { ticks(clock.now + cpu) - ticks(clock.now) } else { cpu };
        clock.now += wall;
        clock.turns.push(self.number);
        assert!(clock.turns.len() < 100_000, "it does not end");
        Ok(Elapsed { cpu, wall })
    }

    fn time(&self, k: usize) -> f64 {
        self.script.times[k] + self.script.start_up.unwrap_or(0.0)
    }
}

impl TimedSolver for Scripted<'_> {
    fn attempt(&mut self, k: usize, limit: f64) -> Result<Attempt, Stop> {
        let (time, placements) = (self.time(k), self.script.start_up.is_none().then_some(1001));
        Ok(Attempt {
            elapsed: self.elapsed(time.min(limit), 1.0)?,
            is_finished: time <= limit,
            placements,
        })
    }

    fn repeat(&mut self, work: &Work, times: u32) -> Result<Elapsed, Stop> {
        let once = match work {
            Work::Puzzles(positions) => positions.iter().map(|&k| self.time(k)).sum(),
            Work::StartUp => self.script.start_up.unwrap(),
        };
        self.elapsed(once * f64::from(times), f64::from(times))
    }

    fn is_a_program(&self) -> bool {
        self.script.start_up.is_some()
    }
}

/// Fakes our seven solvers. Puzzle `k` takes `sizes[k]` times the seconds given for each solver.
fn ladder(seconds: [f64; 7], sizes: &[f64]) -> Vec<Script> {
    let script = |own_solver: f64| Script {
        times: sizes.iter().map(|size| size * own_solver).collect(),
        ..Script::default()
    };
    seconds.map(script).into()
}

const USUAL: [f64; 7] = [0.24, 0.04, 0.02, 0.02, 0.005, 1e-4, 1e-5];

fn program(times: &[f64], start_up: f64) -> Script {
    Script { times: times.to_vec(), start_up: Some(start_up), ..Script::default() }
}

fn benchmark(scripts: Vec<Script>, clock: &RefCell<Clock>) -> Benchmark<'_> {
    let names = Solver::LADDER.iter().map(|solver| solver.name()).chain(["a.c", "b.c"]);
    let row = |(number, (script, name)): (usize, (Script, &str))| {
        let count = script.times.len();
        let solver = Box::new(Scripted { number, script, clock });
        Row::after_trial(name.to_owned(), solver, count, LIMIT).ok().unwrap()
    };
    let rows: Vec<Row> = scripts.into_iter().zip(names).enumerate().map(row).collect();
    let (pairs, main_pairs) = (pairs(rows.len()), findings::main_pairs(rows.len()));
    let system = if clock.borrow().is_windows { System::Windows } else { System::Unix };
    Benchmark::run(rows, &pairs, &main_pairs, LIMIT, system, &mut |_| {}).ok().unwrap()
}

/// Runs the solvers, and returns the text report and the CSV.
fn reports(scripts: Vec<Script>) -> (String, String) {
    let clock = RefCell::default();
    let benchmark = benchmark(scripts, &clock);
    (findings::of_programs(&benchmark) + &report::text(&benchmark), report::csv(&benchmark))
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    let text = text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    parts.iter().for_each(|part| assert!(text.contains(part), "{part:?} is not in\n{text}"));
}

#[test]
fn the_table_gives_each_puzzles_time_and_says_what_matters() {
    let (text, csv) = reports(ladder(USUAL, &[0.5, 1.5]));
    let expected = "\
solver    time/puzzle   +/-  vs vec-2d   placements  fits 1 s  time, log scale
copy-2d        240 ms    2%      0.17x        1,001  yes       ###############
vec-2d        40.0 ms    2%      1.00x        1,001  yes       ############
array-2d      20.0 ms    2%      2.00x        1,001  yes       ###########
flat          20.0 ms    2%      2.00x        1,001  yes       ###########
masks         5.00 ms    2%      8.00x        1,001  yes       #########
";
    assert!(text.starts_with(expected), "{text}");
    let findings = "
Our solvers: flat and array-2d are within 2% of each other.
These changes gain over 10%, each compared with the row above it:
  changing one board in place: 6.00x
  an array in place of nested vectors: 2.00x
  bit masks in place of scans: 4.00x
  filling forced cells first: 50.0x
  SIMD instructions: 10.0x
A placement is one digit that a solver writes into a cell.
All answers that were reached agree.
";
    assert!(text.ends_with(findings), "{text}");
    assert_has(&csv, &["\nmasks,finished,5000.000,8.000,,1001.0,yes,2,2,,,2.0\n"]);
}

#[test]
fn a_gap_is_told_either_way_and_a_loss_is_no_gain() {
    let with_flat =
        |flat: f64| reports(ladder([0.02, 0.02, 0.02, flat, 0.05, 0.05, 0.05], &[1.0])).0;
    assert_has(
        &with_flat(0.016),
        &["Our solvers: flat is 1.25 times as fast as array-2d.", "flattening: 1.25x"],
    );
    let text = with_flat(0.05);
    assert_has(&text, &["Our solvers: array-2d is 2.50 times as fast as flat."]);
    assert!(!text.contains("gain"), "{text}");
    // A ratio may always be 2% off.
    for (flat, words) in
        [(0.0202, "within 3% of"), (0.0198, "within 3% of"), (0.0206, "1.03 times")]
    {
        assert_has(&with_flat(flat), &[words]);
    }
    let text = with_flat(0.0185);
    assert!(text.contains("flat is 1.08 times") && !text.contains("flattening"), "{text}");
}

#[test]
fn a_busy_period_shows_in_the_times_but_not_in_their_ratios() {
    let clock = RefCell::new(Clock { slows_at: Some(0.8), ..Clock::default() });
    let benchmark = benchmark(ladder([0.012; 7], &[1.0]), &clock);
    for row in &benchmark.rows {
        let time = row.time();
        assert!((0.014..0.019).contains(&time.value) && time.noise() > Some(0.15), "{time:?}");
    }
    assert_has(&report::text(&benchmark), &["flat and array-2d are within 2% of each other"]);
    let passes: Vec<Vec<usize>> = clock.borrow().turns[..13 * 7].chunks(7).map(Vec::from).collect();
    assert!(clock.borrow().turns[13 * 7..].iter().all(|row| [2, 3].contains(row)));
    assert!(passes.iter().all(|pass| (0..7).all(|row| pass.contains(&row))));
    assert!(passes.windows(2).all(|two| two[0] != two[1]), "{passes:?}");
}

#[test]
fn two_programs_are_told_apart_on_cores_that_differ_and_come_first() {
    for is_windows in [false, true] {
        let programs = vec![program(&[0.08], 0.006), program(&[0.1], 0.006)];
        let clock = RefCell::new(Clock { has_a_slow_core: true, is_windows, ..Clock::default() });
        let benchmark = benchmark([ladder(USUAL, &[1.0]), programs].concat(), &clock);
        let times = benchmark.speed_up([7, 8]).unwrap().times;
        assert!(
            (times.value / 1.25 - 1.0).abs() < times.noise().unwrap() && !times.is_equal(),
            "{times:?}"
        );
        let text = findings::of_programs(&benchmark) + &report::text(&benchmark);
        assert!(text.starts_with("Your programs: a.c is 1.") && !text.contains("gain"), "{text}");
        assert_eq!(text.matches("times as fast").count() + text.matches("each other").count(), 1);
        assert!(benchmark.rows[7..]
            .iter()
            .all(|row| row.timings.iter().all(|timing| timing.spent < 4.2 * LIMIT)));
    }
}

#[test]
fn with_the_tick_of_windows_the_noise_covers_the_truth_and_nothing_takes_no_time() {
    let (mut missed, mut told) = (Vec::new(), 0);
    for (step, has_a_slow_core) in (0..80).map(|k| (k / 2, k % 2 == 0)) {
        let time = 0.02 + 0.005 * f64::from(step);
        let programs = vec![program(&[time], 0.006), program(&[1.25 * time], 0.006)];
        let clock = RefCell::new(Clock {
            has_a_slow_core,
            is_windows: true,
            has_ticks: true,
            ..Clock::default()
        });
        let benchmark = benchmark([ladder(USUAL, &[1.0]), programs].concat(), &clock);
        let times = benchmark.speed_up([7, 8]).unwrap().times;
        missed.extend(
            Some((time, times))
                .filter(|_| (1.25 / times.value - 1.0).abs() > times.noise().unwrap()),
        );
        told += usize::from(!times.is_equal());
    }
    // The true ratio should lie within the stated noise 19 times in 20.
    assert!(missed.len() <= 80 / 20 && told >= 70, "{told} told; {missed:?}");

    let quick = Script { sleep: 0.05, ..program(&[0.0], 1e-9) };
    let clock = RefCell::new(Clock { is_windows: true, has_ticks: true, ..Clock::default() });
    let text = report::text(&benchmark([ladder(USUAL, &[1.0]), vec![quick]].concat(), &clock));
    assert_has(&text, &["\na.c < ", "a.c takes < "]);
    assert!(!text.contains("0.00 ns") && !text.contains("NaN"), "{text}");
}

#[test]
fn slow_work_skips_passes_and_quick_work_is_repeated() {
    let clock = RefCell::default();
    let benchmark = benchmark(ladder([1.5, 0.7, 0.11, 0.02, 0.002, 1e-4, 1e-9], &[1.0]), &clock);
    let samples: Vec<usize> =
        benchmark.rows.iter().map(|row| row.timings[0].samples.len()).collect();
    // array-2d and flat get four further passes, so that they share six rounds.
    assert_eq!(samples, [2, 3, 5 + 4, 12 + 4, 12, 12, 12]);
    assert!(benchmark.rows[4..].iter().all(|row| (0.06..0.08).contains(&row.timings[0].spent)));
    let csv = report::csv(&benchmark);
    assert_has(&csv, &["\ncopy-2d,finished,1500000.000,0.467,,1001.0,no,", "1001.0,yes,"]);
}

#[test]
fn only_the_slowest_puzzle_decides_what_fits() {
    let (_, csv) = reports(ladder([1.1, 0.9, 0.1, 0.1, 0.1, 0.1, 0.1], &[1.0, 0.2]));
    assert_has(&csv, &["660000.000,0.818,,1001.0,no,", "540000.000,1.000,,1001.0,yes,"]);
}

#[test]
fn a_solver_that_ran_out_of_time_never_looks_faster() {
    let (text, csv) = reports(ladder([8.0, 4.0, 4.0, 4.0, 0.4, 0.01, 0.001], &[0.001, 1.0]));
    assert_has(
        &text,
        &[
            // 8 ms for the first, 0.5 s lost on the second, and 1.492 s on its second try.
            "copy-2d > 750 ms - 0.50x > 1,001 no ###########> finished 1\n",
            "vec-2d > 750 ms - 1.00x > 1,001 no ###########> finished 1\n",
            "masks 200 ms 2% 10.0x 1,001 yes #########\n",
            "Where time ran out",
        ],
    );
    assert_has(&csv, &["\ncopy-2d,out of time,750000.000,0.500,,1001.0,no,1,1,,>,\n"]);
}

#[test]
fn a_ratio_on_part_of_the_puzzles_takes_a_bounded_time() {
    let (_, csv) = reports(ladder([0.023, 0.011, 0.011, 0.011, 0.001, 0.001, 0.001], &[1.0; 200]));
    // A tenth of a second holds three puzzles of 23 + 11 ms, and nine of 1 + 11 ms.
    assert_has(&csv, &[",unknown,86,3,,>,\n", ",11.000,,1001.0,yes,200,9,"]);
}

#[test]
fn a_bound_is_shown_only_where_it_tells_which_is_faster() {
    let (text, csv) = reports(ladder([9.0, 9.0, 9.0, 9.0, 1.99, 0.5, 0.5], &[1.0]));
    assert_has(
        &text,
        &[
            "copy-2d > 2.00 s - ? > 1,001 no ###> out of time",
            "masks 1.99 s 2% ? 1,001",
            "pruned 500 ms 2% > 3.92x",
            "Our solvers: this run cannot tell whether flat or array-2d is faster.\nTry a longer --time-limit",
        ],
    );
    assert!(!text.contains("Where time ran out"));
    assert_has(&csv, &["\npruned,finished,500000.000,3.922,>,1001.0,yes,1,0,"]);
    let (text, csv) = reports(ladder([9.0, 0.01, 0.01, 9.0, 0.5, 0.5, 0.5], &[1.0]));
    assert_has(&text, &["array-2d is over 196 times as fast as flat", "in place: over 196x"]);
    assert_has(&csv, &["\ncopy-2d,out of time,2000000.000,0.0051,<,"]);
}

#[test]
fn a_programs_start_up_is_taken_off_but_counts_for_the_judge() {
    let with = |programs: [Script; 2]| reports([ladder(USUAL, &[1.0]), programs.into()].concat());
    let (text, csv) = with([program(&[0.4], 0.7), program(&[0.1], 0.05)]);
    assert_has(
        &text,
        &[
            "a.c 400 ms 9% 0.10",
            "Your programs: b.c is 4.00 times as fast as a.c.",
            "x - no #",
            "b.c takes 50.0 ms to",
        ],
    );
    assert_has(&csv, &["\nb.c,finished,100000.000,0.400,,,yes,1,1,50000.000,,4.0\n"]);

    // The noise of the 0.5 s start-up hides such short times.
    let (text, _) = with([program(&[0.0], 0.5), program(&[0.01], 0.5)]);
    assert_has(
        &text,
        &[
            "a.c < 20.0 ms - > 1.96x",
            "b.c < 30.2 ms",
            "cannot tell whether b.c or a.c is faster.\nThis board is too easy to time. Try a harder one, such as inputs/hard.in",
        ],
    );

    let scripts = [ladder(USUAL, &[1.0, 1.0]), vec![program(&[0.1, 9.0], 0.1)]].concat();
    // It had 2 s, minus 0.5 s for a first try at the second puzzle, and minus two start-ups.
    assert_has(&reports(scripts).0, &["a.c > 650 ms"]);
}

#[test]
fn a_program_that_sleeps_cannot_hold_us_for_ever() {
    let sleeper = Script { sleep: 1.0, ..program(&[1e-6; 500], 1e-6) };
    let clock = RefCell::default();
    let benchmark = benchmark([ladder([1e-6; 7], &[1.0; 500]), vec![sleeper]].concat(), &clock);
    assert!(benchmark.rows[7].finished() == 20 && clock.borrow().now < 60.0);
}

#[test]
fn a_program_that_finishes_nothing_is_not_run_again() {
    let (text, _) = reports([ladder(USUAL, &[1.0]), vec![program(&[9.0], 0.1)]].concat());
    assert!(text.contains("> 2.00 s") && !text.contains("to start"), "{text}");
}

#[test]
fn a_time_of_zero_does_not_stretch_the_bars() {
    let idle = Script { sleep: 30.0, ..program(&[0.0; 2], 0.25) };
    let (text, _) = reports([ladder(USUAL, &[1.0; 2]), vec![idle]].concat());
    assert_has(&text, &["a.c ? - ", "5.00 ms 2% 8.00x 1,001 yes #########\n"]);
}

#[test]
fn a_stopped_puzzle_is_tried_again_only_with_more_time() {
    // The first takes 0.5 s, and each of the others is stopped after 0.5 s.
    let clock = RefCell::default();
    let script = Script { times: vec![0.5, 0.75, 0.75], ..Script::default() };
    let solver = Box::new(Scripted { number: 0, script, clock: &clock });
    let row = Row::after_trial(String::new(), solver, 3, LIMIT).ok().unwrap();
    assert_eq!((row.finished(), clock.borrow().turns.len()), (1, 4));
    assert_eq!(row.shared_with(&row, 0.0), []);
}

/// Times two programs on a noisy machine. Returns the seconds that this took, and the result.
fn on_a_noisy_machine(times: [f64; 2], start_up: f64) -> (f64, String) {
    let clock =
        RefCell::new(Clock { noise: Some(crate::generate::Random::new(1, 0)), ..Clock::default() });
    let programs = times.map(|time| program(&[time], start_up));
    let text = findings::of_programs(&benchmark(
        [ladder([1e-4; 7], &[1.0]), programs.into()].concat(),
        &clock,
    ));
    let seconds = clock.borrow().now;
    (seconds, text)
}

#[test]
fn further_passes_tell_two_close_programs_apart_and_end_when_they_have() {
    let (seconds, text) = on_a_noisy_machine([0.02, 0.0215], 0.001);
    assert_has(&text, &["a.c is 1.0"]);
    assert!((2.0..10.0).contains(&seconds), "{seconds}");
}

#[test]
fn further_passes_end_on_time_and_sooner_on_a_board_that_is_too_easy() {
    let (seconds, _) = on_a_noisy_machine([0.3, 0.3], 0.001);
    assert!((16.0..19.0).contains(&seconds), "{seconds}");
    let (seconds, text) = on_a_noisy_machine([0.002, 0.002], 0.06);
    assert_has(&text, &["too easy to time"]);
    assert!((6.0..8.0).contains(&seconds), "{seconds}");
}

#[test]
fn the_time_of_one_program_is_called_a_bound_if_it_is_one() {
    for (time, words) in
        [(0.4, "takes 400 ms"), (9.0, "takes over 2.00 s"), (0.0, "takes under 20.0 ms")]
    {
        assert_has(
            &reports([ladder(USUAL, &[1.0]), vec![program(&[time], 0.5)]].concat()).0,
            &[&format!("Your program: a.c {words} for each")],
        );
    }
}
