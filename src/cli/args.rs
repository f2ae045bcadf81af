//! Options and operands, and turning their values into types.

use super::{Command, Failure};
use crate::search::Backend;
use crate::write::Layout;
use std::ffi::OsString;
use std::ops::RangeInclusive;

const WITH_VALUE: [&str; 8] = [
	"--clues",
	"--format",
	"--judge",
	"--limit",
	"--seed",
	"--solver",
	"--threads",
	"--time-limit",
];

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
	/// The first operand may name a command. Faults wait for `validate`, so that
	/// `--help` works beside them.
	pub fn parse(
		mut words: impl Iterator<Item = OsString>,
		named: &[&'static Command],
		default: &'static Command,
	) -> Args {
		let (mut command, mut operands, mut options) = (None, Vec::new(), Vec::new());
		while let Some(word) = words.next() {
			let text = word.to_string_lossy().into_owned();
			match text.as_str() {
				"--" => operands.extend(words.by_ref()),
				"-h" => options.push(("--help".to_owned(), None)),
				"-V" => options.push(("--version".to_owned(), None)),
				name if WITH_VALUE.contains(&name) => {
					let value = words.next().map(|value| value.to_string_lossy().into_owned());
					options.push((text, value));
				}
				option if option.starts_with('-') && option != "-" => {
					options.push(match option.split_once('=') {
						Some((name, value)) => (name.to_owned(), Some(value.to_owned())),
						None => (text, None),
					});
				}
				operand => match named.iter().find(|known| known.name == operand) {
					Some(&known) if command.is_none() && operands.is_empty() => {
						command = Some(known)
					}
					_ => operands.push(word),
				},
			}
		}
		Args { command: command.unwrap_or(default), operands, options }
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
		self.options.iter().rev().find(|(given, _)| given == name)?.1.as_deref()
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
