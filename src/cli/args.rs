//! Splits a command line into its command, flags and operands.

use super::{Command, Failure};
use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub struct Flag {
    pub name: &'static str,
    /// The name that the help gives its value, if it takes one.
    pub value: Option<&'static str>,
    pub help: &'static str,
}

impl Flag {
    pub const fn alone(name: &'static str, help: &'static str) -> Flag {
        Flag { name, value: None, help }
    }

    pub const fn with(name: &'static str, value: &'static str, help: &'static str) -> Flag {
        Flag { name, value: Some(value), help }
    }

    /// Makes a copy of this flag with another `help` text, for use in another command.
    pub const fn meaning(self, help: &'static str) -> Flag {
        Flag { help, ..self }
    }
}

pub const HELP: Flag = Flag::alone("--help", "show this help (or -h); every command has its own");
pub const VERSION: Flag = Flag::alone("--version", "show the version (or -V)");

pub struct Args {
    pub command: &'static Command,
    pub operands: Vec<OsString>,
    flags: Vec<(String, Option<OsString>)>,
}

impl Args {
    /// Parses the arguments. The first operand may name a command, and the default is the first of
    /// `commands`. Errors are left to `validate`, so that `--help` works on a wrong command line
    /// too.
    pub fn parse(mut words: impl Iterator<Item = OsString>, commands: &[&'static Command]) -> Args {
        let mut args = Args { command: commands[0], operands: Vec::new(), flags: Vec::new() };
        let takes_value = |name: &str| {
            commands.iter().any(|c| c.flag(name).is_some_and(|flag| flag.value.is_some()))
        };
        let mut after_dashes = Vec::new();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy().into_owned();
            match text.as_str() {
                "--" => after_dashes.extend(words.by_ref()),
                "-h" => args.flags.push((HELP.name.to_owned(), None)),
                "-V" => args.flags.push((VERSION.name.to_owned(), None)),
                name if takes_value(name) => args.flags.push((text, words.next())),
                flag if flag.starts_with('-') && flag != "-" && !looks_like_a_puzzle(&word) => {
                    args.flags.push(match flag.split_once('=') {
                        Some((name, _)) => (name.to_owned(), Some(after_equals(&word))),
                        None => (text, None),
                    });
                }
                _ => args.operands.push(word),
            }
        }
        if args.starts_with("help") {
            args.operands.remove(0);
            args.flags.push((HELP.name.to_owned(), None));
        }
        if let Some(command) = commands[1..].iter().find(|c| args.starts_with(c.name)) {
            args.command = command;
            args.operands.remove(0);
        }
        args.operands.append(&mut after_dashes);
        args
    }

    fn starts_with(&self, word: &str) -> bool {
        self.operands.first().is_some_and(|first| first == word)
    }

    pub fn validate(&self) -> Result<(), Failure> {
        for (name, value) in &self.flags {
            let fault = match (self.command.flag(name).map(|flag| flag.value), value) {
                (None, _) => format!("unknown option {name} for `{}`", self.command.title()),
                (Some(Some(_)), None) => format!("{name} needs a value"),
                (Some(None), Some(_)) => format!("{name} takes no value"),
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

    pub fn has(&self, flag: &Flag) -> bool {
        self.flags.iter().any(|(given, _)| given == flag.name)
    }

    pub fn values(&self, flag: &Flag) -> Vec<&OsStr> {
        let given = self.flags.iter().filter(|(given, _)| given == flag.name);
        given.filter_map(|(_, value)| value.as_deref()).collect()
    }

    /// The value of a flag. If the flag was given twice, the last one counts.
    pub fn value(&self, flag: &Flag) -> Option<&OsStr> {
        self.values(flag).pop()
    }

    /// The value of a flag as text. Use `value` for a path, which need not be valid UTF-8.
    pub fn text(&self, flag: &Flag) -> Option<Cow<'_, str>> {
        self.value(flag).map(OsStr::to_string_lossy)
    }

    /// Returns an error with this `reason` if both flags were given.
    pub fn exclude(&self, one: &Flag, other: &Flag, reason: &str) -> Result<(), Failure> {
        if self.has(one) && self.has(other) {
            return Err(Failure::Usage(format!(
                "{} {reason}, so leave out {}",
                one.name, other.name
            )));
        }
        Ok(())
    }

    pub fn number(&self, flag: &Flag, range: RangeInclusive<u64>) -> Result<Option<u64>, Failure> {
        self.text(flag).map(|value| whole_number(flag.name, &value, range)).transpose()
    }

    pub fn choice<T>(
        &self,
        flag: &Flag,
        choices: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Result<Option<T>, Failure> {
        self.text(flag).map(|value| pick(flag.name, &value, choices)).transpose()
    }
}

/// The value of `--name=value`. On Unix, a path may be any bytes.
#[cfg(unix)]
fn after_equals(word: &OsStr) -> OsString {
    use std::os::unix::ffi::OsStrExt;
    OsStr::from_bytes(word.as_bytes().splitn(2, |&byte| byte == b'=').nth(1).unwrap_or_default())
        .into()
}

#[cfg(not(unix))]
fn after_equals(word: &OsStr) -> OsString {
    word.to_string_lossy().split_once('=').unwrap_or_default().1.into()
}

/// Whether an argument is itself a puzzle. No flag or usual path has so many cell symbols.
pub fn looks_like_a_puzzle(word: &OsStr) -> bool {
    const LEAST_CELLS: usize = 60;
    let bytes = word.as_encoded_bytes();
    let cells = bytes.iter().filter(|byte| b"0123456789._*?xX-,".contains(byte)).count();
    let letters = bytes.iter().filter(|byte| byte.is_ascii_alphabetic() && !b"xX".contains(byte));
    cells >= LEAST_CELLS && cells > 2 * letters.count()
}

pub fn whole_number(what: &str, value: &str, range: RangeInclusive<u64>) -> Result<u64, Failure> {
    value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        let upper = if most == u64::MAX { "up".to_owned() } else { format!("to {most}") };
        Failure::Usage(format!("{what} is {value:?}; expected a whole number from {least} {upper}"))
    })
}

pub fn pick<T>(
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
