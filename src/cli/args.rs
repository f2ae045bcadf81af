//! Options and operands, and turning their values into types.

use super::input::looks_like_a_puzzle;
use super::{Command, Failure};
use crate::judge::problem::Problem;
use crate::judge::problems::by_name;
use crate::ladder::Solver;
use crate::solver::lanes::Backend;
use crate::text::Layout;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::time::Duration;

const WITH_VALUE: [&str; 12] = [
    "--against",
    "--save",
    "--steps",
    "--tests",
    "--clues",
    "--format",
    "--judge",
    "--limit",
    "--seed",
    "--solver",
    "--threads",
    "--time-limit",
];

/// A script may have a file of one of these names, and must go on getting it solved.
const GIVE_WAY_TO_FILES: [&str; 4] = ["help", "solve", "stress", "trace"];

/// A year. Much more would overflow the clock.
const LONGEST_LIMIT: f64 = 365.0 * 86_400.0;

const LAYOUTS: [(&str, Layout); 5] = [
    ("spaced", Layout::Spaced),
    ("packed", Layout::Packed),
    ("line", Layout::Line),
    ("array", Layout::Array),
    ("boxed", Layout::Boxed),
];

pub struct Args {
    pub command: &'static Command,
    pub operands: Vec<OsString>,
    options: Vec<(String, Option<String>)>,
}

impl Args {
    /// The first operand may name a command; the default is the first of `commands`. Faults
    /// wait for `validate`, so that `--help` works beside them.
    pub fn parse(mut words: impl Iterator<Item = OsString>, commands: &[&'static Command]) -> Args {
        let mut args = Args { command: commands[0], operands: Vec::new(), options: Vec::new() };
        let mut after_dashes = Vec::new();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy().into_owned();
            match text.as_str() {
                "--" => after_dashes.extend(words.by_ref()),
                "-h" => args.options.push(("--help".to_owned(), None)),
                "-V" => args.options.push(("--version".to_owned(), None)),
                name if WITH_VALUE.contains(&name) => {
                    let value = words.next().map(|value| value.to_string_lossy().into_owned());
                    args.options.push((text, value));
                }
                option
                    if option.starts_with('-') && option != "-" && !looks_like_a_puzzle(&word) =>
                {
                    args.options.push(match option.split_once('=') {
                        Some((name, value)) => (name.to_owned(), Some(value.to_owned())),
                        None => (text, None),
                    });
                }
                _ => args.operands.push(word),
            }
        }
        if args.starts_with_word("help", &after_dashes) {
            args.operands.remove(0);
            args.options.push(("--help".to_owned(), None));
        }
        if let Some(command) =
            commands.iter().find(|c| args.starts_with_word(c.name, &after_dashes))
        {
            args.command = command;
            args.operands.remove(0);
        }
        args.operands.append(&mut after_dashes);
        args
    }

    /// Whether the first operand is `word`, and is not meant as a file to solve.
    fn starts_with_word(&self, word: &str, after_dashes: &[OsString]) -> bool {
        let has_content =
            || std::fs::metadata(word).is_ok_and(|file| file.is_file() && file.len() > 0);
        let could_be_solved = || {
            let is_known = |(name, _): &(String, _)| self.command.options.contains(&name.as_str());
            after_dashes.is_empty() && self.options.iter().all(is_known)
        };
        self.operands.first().is_some_and(|first| first == word)
            && !(GIVE_WAY_TO_FILES.contains(&word) && could_be_solved() && has_content())
    }

    pub fn validate(&self) -> Result<(), Failure> {
        for (name, value) in &self.options {
            let fault = match (WITH_VALUE.contains(&name.as_str()), value) {
                _ if !self.command.options.contains(&name.as_str()) => {
                    format!("unknown option {name} for `{}`", self.command.title())
                }
                (true, None) => format!("{name} needs a value"),
                (false, Some(_)) => format!("{name} takes no value"),
                _ => continue,
            };
            return Err(Failure::Usage(fault));
        }
        Ok(())
    }

    pub fn limit_operands(&self, most: usize) -> Result<(), Failure> {
        match self.operands.get(most) {
            Some(extra) => Err(Failure::Usage(format!("unexpected argument {extra:?}"))),
            None => Ok(()),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.options.iter().any(|(given, _)| given == name)
    }

    /// An option's value; the last, if it was given twice.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.values(name).pop()
    }

    pub fn values(&self, name: &str) -> Vec<&str> {
        let given = self.options.iter().filter(|(given, _)| given == name);
        given.filter_map(|(_, value)| value.as_deref()).collect()
    }

    /// Refuses two options together, for this reason.
    pub fn exclude(&self, one: &str, other: &str, reason: &str) -> Result<(), Failure> {
        if self.has(one) && self.has(other) {
            return Err(Failure::Usage(format!("{one} {reason}, so leave out {other}")));
        }
        Ok(())
    }

    pub fn number(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Failure> {
        self.value(name).map(|value| whole_number(name, value, range)).transpose()
    }

    pub fn choice<T>(
        &self,
        name: &str,
        choices: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Result<Option<T>, Failure> {
        self.value(name).map(|value| pick(name, value, choices)).transpose()
    }

    pub fn layout(&self) -> Result<Option<Layout>, Failure> {
        self.choice("--format", LAYOUTS)
    }

    /// The problem of `--judge`, which must be one with an input and an output.
    pub fn problem(&self) -> Result<Option<&'static Problem>, Failure> {
        let is_function = |name: &&str| {
            by_name().any(|(known, problem)| known == *name && problem.is_a_function())
        };
        if let Some(name) = self.value("--judge").filter(is_function) {
            return Err(Failure::Usage(format!(
                "{name} is a function that the judge calls, so only `sudoku bundle` takes it"
            )));
        }
        self.choice("--judge", by_name().filter(|(_, problem)| !problem.is_a_function()))
    }

    /// The solver of `--solver`, which must be able to answer `problem`.
    pub fn solver(&self, problem: Option<&Problem>) -> Result<Option<Solver>, Failure> {
        let solver =
            self.choice("--solver", Solver::LADDER.iter().map(|&solver| (solver.name(), solver)))?;
        match (solver, problem.map(Problem::solvers)) {
            (Some(solver), Some(able)) if !able.contains(&solver) => {
                let able: Vec<&str> = able.iter().map(|solver| solver.name()).collect();
                let remedy = match able[..] {
                    [] => "it needs no solver".to_owned(),
                    _ => format!("use {}", able.join(" or ")),
                };
                let name = self.value("--judge").unwrap_or_default();
                Err(Failure::Usage(format!(
                    "--solver {} cannot serve {name}: {remedy}",
                    solver.name()
                )))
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
        self.value("--time-limit").map(limit).transpose()
    }

    pub fn threads(&self) -> Result<Option<u64>, Failure> {
        self.number("--threads", 1..=u64::MAX)
    }
}

/// The fastest back end, unless the environment names another.
pub fn backend() -> Result<Backend, Failure> {
    const VARIABLE: &str = "SUDOKU_BACKEND";
    let Some(name) = std::env::var_os(VARIABLE).filter(|name| !name.is_empty()) else {
        return Ok(Backend::fastest());
    };
    let choices = Backend::available().into_iter().map(|backend| (backend.name(), backend));
    pick(VARIABLE, &name.to_string_lossy(), choices)
}

pub fn whole_number(what: &str, value: &str, range: RangeInclusive<u64>) -> Result<u64, Failure> {
    value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        let upper = if most == u64::MAX { "up".to_owned() } else { format!("to {most}") };
        Failure::Usage(format!("{what} is {value:?}; expected a whole number from {least} {upper}"))
    })
}

fn pick<T>(
    what: &str,
    value: &str,
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> Result<T, Failure> {
    let mut names = Vec::new();
    for (name, choice) in choices {
        if name == value {
            return Ok(choice);
        }
        names.push(name);
    }
    Err(Failure::Usage(format!("{what} is {value:?}; expected one of {}", names.join(", "))))
}
