//! The flags that several commands share, and the functions that read their values. Any other flag
//! is declared in the file of its command.

use super::args::{pick, Args};
use super::Failure;
use crate::judge::problem::Problem;
use crate::judge::problems::by_name;
use crate::ladder::Solver;
use crate::solver::lanes::Backend;
use crate::text::Layout;
use std::time::Duration;

pub use super::args::Flag;

pub const FORMAT: Flag =
    Flag::with("--format", "NAME", "spaced, packed, line, array or boxed (default: as input)");
pub const JUDGE: Flag = Flag::with(
    "--judge",
    "NAME",
    "the problem (default: boj-2580); `sudoku bundle --help` lists them",
);
pub const SAVE: Flag =
    Flag::with("--save", "FILE", "write the submission to FILE. An existing FILE is replaced only if it is empty or an unedited submission");
pub const SEED: Flag = Flag::with("--seed", "N", "the seed for the random tests (default: 1)");
pub const SOLVER: Flag = Flag::with(
    "--solver",
    "NAME",
    "copy-2d, vec-2d, array-2d, flat, masks, pruned or lookahead (default)",
);
pub const THREADS: Flag =
    Flag::with("--threads", "N", "use at most N threads (default: one per core, up to 64)");
pub const TIME_LIMIT: Flag = Flag::with(
    "--time-limit",
    "SECONDS",
    "stop after this long, and report the search so far (default: 10)",
);
pub const HARD: Flag = Flag::alone("--hard", "add boards that are very slow to solve row by row");

/// One year, in seconds. A much larger limit would overflow the clock.
const LONGEST_LIMIT: f64 = 365.0 * 86_400.0;

const LAYOUTS: [(&str, Layout); 5] = [
    ("spaced", Layout::Spaced),
    ("packed", Layout::Packed),
    ("line", Layout::Line),
    ("array", Layout::Array),
    ("boxed", Layout::Boxed),
];

impl Args {
    pub fn layout(&self) -> Result<Option<Layout>, Failure> {
        self.choice(&FORMAT, LAYOUTS)
    }

    pub fn any_problem(&self) -> Result<Option<&'static Problem>, Failure> {
        self.choice(&JUDGE, by_name())
    }

    /// The problem that `--judge` names. It must have an input and an output, and not be a
    /// function.
    pub fn problem(&self) -> Result<Option<&'static Problem>, Failure> {
        match self.any_problem()? {
            Some(problem) if problem.is_a_function() => Err(Failure::Usage(format!(
                "{} is a function that the judge calls, so it has no input or output of its own",
                problem.name
            ))),
            problem => Ok(problem),
        }
    }

    /// The solver of `--solver`, which must be able to answer `problem`.
    pub fn solver(&self, problem: Option<&Problem>) -> Result<Option<Solver>, Failure> {
        let solver =
            self.choice(&SOLVER, Solver::LADDER.iter().map(|&solver| (solver.name(), solver)))?;
        match (solver, problem.map(Problem::solvers)) {
            (Some(solver), Some(able)) if !able.contains(&solver) => {
                let able: Vec<&str> = able.iter().map(|solver| solver.name()).collect();
                let remedy = match able[..] {
                    [] => "it needs no solver".to_owned(),
                    _ => format!("use {}", able.join(" or ")),
                };
                let (solver, name) = (solver.name(), self.text(&JUDGE).unwrap_or_default());
                Err(Failure::Usage(format!("--solver {solver} cannot serve {name}: {remedy}")))
            }
            _ => Ok(solver),
        }
    }

    pub fn time_limit(&self) -> Result<Option<Duration>, Failure> {
        let limit = |value: &str| match value.parse::<f64>() {
            Ok(seconds) if seconds > 0.0 => Ok(Duration::from_secs_f64(seconds.min(LONGEST_LIMIT))),
            _ => {
                Err(Failure::Usage(format!("--time-limit is {value:?}; expected seconds above 0")))
            }
        };
        self.text(&TIME_LIMIT).as_deref().map(limit).transpose()
    }

    pub fn threads(&self) -> Result<Option<u64>, Failure> {
        self.number(&THREADS, 1..=u64::MAX)
    }

    pub fn seed(&self) -> Result<Option<u64>, Failure> {
        self.number(&SEED, 0..=u64::MAX)
    }
}

/// Chooses the fastest back end, unless `SUDOKU_BACKEND` names another.
pub fn backend() -> Result<Backend, Failure> {
    const VARIABLE: &str = "SUDOKU_BACKEND";
    let Some(name) = std::env::var_os(VARIABLE).filter(|name| !name.is_empty()) else {
        return Ok(Backend::fastest());
    };
    let choices = Backend::available().into_iter().map(|backend| (backend.name(), backend));
    pick(VARIABLE, &name.to_string_lossy(), choices)
}
