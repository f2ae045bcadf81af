//! Tests `stress` on scripted programs. Each solver is a closure, and the clock is simulated.

mod boards;
mod hints;
mod verdicts;

use super::variants::{fitting, next_blank};
use super::{Inputs, Investigation, Level, Referee, Sample, StressResult};
use crate::board::blanks;
use crate::judge::cases::{reading_options, SizedReader};
use crate::judge::problem::Problem;
use crate::judge::problems::by_name;
use crate::judge::program::{End, Inspection, Run, Runtime, UserProgram};
use crate::ladder::steps::{SearchStrategy, Steps};
use crate::solver::lanes::Backend;
use crate::system::{System, Usage};
use crate::text::read::{ReadError, Reader};
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

fn problem(name: &str) -> &'static Problem {
    by_name().find(|&(known, _)| known == name).unwrap().1
}

fn inputs(problem: &Problem) -> Inputs<'_> {
    Inputs { problem, seed: 1, is_hard: false, backend: Backend::fastest() }
}

/// The boards of an input that is all in memory.
fn read_boards(problem: &Problem, mut text: &[u8]) -> Result<Vec<Vec<u8>>, ReadError> {
    if !problem.is_nine_by_nine() {
        let mut reader = SizedReader::new(problem, text);
        let cases = std::iter::from_fn(|| reader.next().transpose());
        return cases.map(|case| Ok(case?.0.cells)).collect();
    }
    let grids = Reader::new(reading_options(problem)).read_all(&mut text)?;
    Ok(grids.iter().map(|grid| grid.cells.to_vec()).collect())
}

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn status(code: u8) -> ExitStatus {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::from_raw(i32::from(code) << 8);
    #[cfg(windows)]
    return std::os::windows::process::ExitStatusExt::from_raw(code.into());
}

/// What a solver does on one board.
#[derive(Default)]
struct Act {
    grid: Option<Vec<u8>>,
    words: &'static str,
    stderr: &'static str,
    status: u8,
    /// The CPU time, in addition to the millisecond that a program takes to start.
    cpu: Duration,
    megabytes: u64,
    /// How the run ends, if it does not exit normally.
    end: Option<End>,
}

fn prints(grid: Vec<u8>) -> Act {
    Act { grid: Some(grid), ..Act::default() }
}

fn hangs() -> Act {
    Act { cpu: ms(999_000), ..Act::default() }
}

fn solves(cells: &[u8]) -> Act {
    let mut steps = Steps::new(cells, SearchStrategy::FewestCandidates).unwrap();
    steps.solutions(1, u64::MAX);
    prints(steps.cells)
}

fn hangs_over(most_blanks: usize, cells: &[u8]) -> Act {
    if blanks(cells).len() > most_blanks {
        hangs()
    } else {
        solves(cells)
    }
}

/// Fills each blank with the first digit that fits, and stops at a dead end.
fn greedy(cells: &[u8], strategy: SearchStrategy) -> Vec<u8> {
    let mut cells = cells.to_vec();
    while let Some(index) = next_blank(&cells, strategy) {
        let Some(&digit) = fitting(&cells, index).first() else { break };
        cells[index] = digit;
    }
    cells
}

struct Script<'a> {
    problem: &'static Problem,
    /// The solver gets a board, and the number of boards before it in the same run.
    solver: &'a dyn Fn(&[u8], usize) -> Act,
    limit: Duration,
    seed: u64,
    is_hard: bool,
    system: System,
    runtime: Runtime,
    finding: Option<&'static str>,
    function_hint: Option<&'static str>,
    /// This many of the next runs crash because the machine is broken.
    broken_runs: u32,
    now: Duration,
    /// The boards and the limit of each run.
    runs: Vec<(Vec<Vec<u8>>, Duration)>,
}

impl<'a> Script<'a> {
    fn new(name: &str, solver: &'a dyn Fn(&[u8], usize) -> Act) -> Script<'a> {
        Script {
            problem: problem(name),
            solver,
            limit: ms(1000),
            seed: 1,
            is_hard: false,
            system: System::Unix,
            runtime: Runtime::Native,
            finding: None,
            function_hint: None,
            broken_runs: 0,
            now: ms(5000),
            runs: Vec::new(),
        }
    }

    fn referee(&mut self) -> Referee<'_> {
        let limit = self.limit;
        Referee::new(self.problem, self, Backend::fastest(), limit)
    }

    fn stress(&mut self, tests: Option<u64>) -> StressResult {
        let inputs = Inputs { seed: self.seed, is_hard: self.is_hard, ..inputs(self.problem) };
        super::run(self.referee(), &inputs, tests, &mut |_| {}).unwrap()
    }

    /// Runs the tests, and returns the hint for the rejection. It is empty if there is no hint.
    fn hint(&mut self) -> String {
        self.stress(Some(60)).rejection.expect("it passed").fault.hint.unwrap_or_default()
    }

    /// Like `hint`, but for just this board and with no shrinking.
    fn hint_on(&mut self, cells: &[u8]) -> String {
        let smallest = &[Sample { cells: cells.to_vec(), source: cells.to_vec() }];
        let referee = &mut self.referee();
        let rejection = &referee.judge(smallest, referee.limit).unwrap().expect("it passed");
        let mut investigation =
            Investigation { referee, rejection, level: Level::Easy, smallest, passed: &[] };
        super::experiments::hint(&mut investigation).unwrap_or_default()
    }
}

impl UserProgram for Script<'_> {
    fn run(&mut self, input: &[u8], limit: Duration) -> io::Result<Run> {
        let boards = read_boards(self.problem, input).unwrap();
        let (mut stdout, mut stderr, mut end) = (Vec::new(), Vec::new(), End::Exited(status(0)));
        let mut usage = Usage { cpu: ms(1), peak_bytes: 0 };
        for (k, board) in boards.iter().enumerate() {
            let act = (self.solver)(board, k);
            stdout.extend(act.words.bytes());
            act.grid.inspect(|grid| self.problem.notation.write(grid, &mut stdout));
            stderr.extend(act.stderr.bytes());
            usage = Usage { cpu: usage.cpu + act.cpu, peak_bytes: act.megabytes << 20 };
            end = act.end.unwrap_or(End::Exited(status(act.status)));
        }
        if self.broken_runs > 0 {
            (self.broken_runs, end, stderr) =
                (self.broken_runs - 1, End::Exited(status(9)), b"machine".to_vec());
        }
        if usage.cpu > limit {
            (end, usage.cpu, stdout) = (End::OutOfTime, limit, Vec::new());
        }
        self.now += usage.cpu;
        self.runs.push((boards, limit));
        assert!(self.runs.len() < 5000, "it does not end");
        Ok(Run { end, stdout, stderr, usage, wall: usage.cpu })
    }

    fn blames_the_machine(&mut self, stderr: &[u8]) -> io::Result<bool> {
        Ok(stderr == b"machine")
    }

    fn inspect(&mut self, _: &[u8], _: &[u8], is_stuck: bool) -> Option<Inspection> {
        self.now += ms(if is_stuck { 700 } else { 0 });
        Some(Inspection { finding: self.finding.map(str::to_owned), stack: Vec::new() })
    }

    fn function_hint(&self, _: &Problem) -> Option<String> {
        self.function_hint.map(str::to_owned)
    }

    fn runtime(&self) -> Runtime {
        self.runtime
    }

    fn system(&self) -> System {
        self.system
    }

    fn now(&self) -> Duration {
        self.now
    }
}
