//! The user's program. We build it if it is a source file, and run it.

mod build;
mod function;
mod inspection;
mod java;
mod language;
mod process;
mod sanitized;
mod source;
mod supplied;
#[cfg(all(test, unix))]
mod tests;
mod tool;
mod workspace;

pub use build::BuildError;
pub use function::function_hint;
pub use inspection::{Inspection, StackLine};
pub use language::{Language, Runtime};
#[cfg(test)]
pub use process::Stream;
pub use process::{End, Run};

use super::problem::{Cases, Problem};
use super::sites::{Library, Site};
use crate::system::System;
use build::Built;
use inspection::Listing;
use language::LANGUAGES;
use sanitized::Sanitized;
use source::SourceFile;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use workspace::Workspace;

/// A driver prints this line before its answers. We ignore all earlier output, as the judge does.
const ANSWER_MARK: &str = "The boards:";
/// The CPU time for a run that looks inside the program. Most memory errors show at once, and the
/// stack is printed after half a second.
const INSPECTION_LIMIT: Duration = Duration::from_millis(2500);

/// A program to be judged. `stress` reaches processes and the clock only through this trait, so
/// tests can replace both.
pub trait UserProgram {
    /// Runs the program. `limit` is CPU time. An error means that it could not be started.
    fn run(&mut self, input: &[u8], limit: Duration) -> io::Result<Run>;
    /// Checks whether a failed run with this `stderr` was the fault of this machine's tools. If so,
    /// it rebuilds the program in another way and returns true. An error means that no way works
    /// here.
    fn blames_the_machine(&mut self, stderr: &[u8]) -> io::Result<bool>;
    /// Looks for a sanitizer's finding in `stderr`. If it has none, this runs `input` again under a
    /// sanitizer. If the program `is_stuck`, that run also takes a sample of its stack.
    fn inspect(&mut self, input: &[u8], stderr: &[u8], is_stuck: bool) -> Option<Inspection>;
    fn function_hint(&self, problem: &Problem) -> Option<String>;
    fn runtime(&self) -> Runtime;
    fn system(&self) -> System;
    /// The wall time since some fixed moment.
    fn now(&self) -> Duration;
}

pub struct Program {
    /// The command to run, unless we have built the program.
    command: Command,
    pub source: Option<SourceFile>,
    pub built: Option<Built>,
    sanitized: Option<Sanitized>,
    site: &'static Site,
    runtime: Runtime,
    has_driver: bool,
    workspace: Workspace,
    start: Instant,
}

impl Program {
    /// `first` is a source file or a command, and `arguments` follow it.
    pub fn new(
        first: &OsString,
        arguments: &[OsString],
        problem: &Problem,
        system: System,
    ) -> Result<Program, BuildError> {
        let (file, site, mut driver) = (Path::new(first), problem.site(), None);
        let mut language = Language::of(file);
        if problem.cases == Cases::Function(&[]) {
            return Err(BuildError::NotTried(format!(
                "only `sudoku bundle` takes {}",
                problem.name
            )));
        } else if problem.is_a_function() {
            let driver_for = |language: &Language| problem.driver(language.extensions[0]);
            driver = Some(language.and_then(driver_for).ok_or_else(|| {
                let served = LANGUAGES.iter().filter(|language| driver_for(language).is_some());
                let names: Vec<&str> = served.map(|language| language.name).collect();
                let (problem, names) = (problem.name, names.join(", "));
                BuildError::NotTried(format!(
                    "{problem} is a function; expected a source file in one of {names}"
                ))
            })?);
        } else if runs_by_itself(file) {
            language = None;
        }
        let mut workspace = Workspace::new(system).map_err(|error| {
            let parent = std::env::temp_dir();
            BuildError::Machine(format!("cannot make a folder in {}: {error}", parent.display()))
        })?;
        let source = language
            .map(|language| {
                SourceFile::new(file, arguments, language, driver, site, &mut workspace)
            })
            .transpose()?;
        // Like cmd, and unlike std, look for a bare name in this folder first.
        let is_here = cfg!(windows) && file.is_file();
        let first = &if is_here { Path::new(".").join(first).into() } else { first.clone() };
        let mut command = process::command(first);
        command.args(arguments);
        let mut program = Program {
            command,
            sanitized: None,
            source: None,
            built: None,
            site,
            runtime: Runtime::of(first),
            has_driver: driver.is_some(),
            workspace,
            start: Instant::now(),
        };
        if let Some(source) = source {
            program.build(source, None)?;
        }
        Ok(program)
    }

    /// Builds the source. After a `failure`, returns false if the toolchain works and nothing was
    /// rebuilt.
    fn build(
        &mut self,
        mut source: SourceFile,
        failure: Option<String>,
    ) -> Result<bool, BuildError> {
        let built = source.build(failure, &mut self.workspace)?;
        let is_new = built.is_some();
        if let Some(built) = built {
            self.runtime = Runtime::of(built.tool.as_ref());
            (self.built, self.sanitized) = (Some(built), None);
        }
        self.source = Some(source);
        Ok(is_new)
    }

    /// Says which tool built or ran the source file.
    pub fn toolchain(&self) -> Option<String> {
        let Built { tool, standard, .. } = self.built.as_ref()?;
        Some(match self.runtime {
            Runtime::Native => format!("built by: {tool} {standard}"),
            Runtime::Java => format!("built by: {tool}"),
            runtime => format!("run by: {tool} ({runtime:?})"),
        })
    }

    /// Starts to build the copy with sanitizers, if the language has them.
    pub fn prepare_sanitizers(&mut self) {
        let source = self
            .source
            .as_ref()
            .filter(|source| source.has_sanitizers() && self.sanitized.is_none());
        if let Some(source) = source {
            self.sanitized = Some(Sanitized::start(source.clone(), self.workspace.system));
        }
    }
}

impl UserProgram for Program {
    fn blames_the_machine(&mut self, stderr: &[u8]) -> io::Result<bool> {
        let (said, folder) = (String::from_utf8_lossy(stderr), &self.workspace.folder);
        let Some(source) = self.source.take() else {
            // Check for a full disk, which would lose the program's output.
            std::fs::write(folder.join("control"), [0; 4096]).map_err(|error| {
                io::Error::other(format!("cannot write in {}: {error}", folder.display()))
            })?;
            // We did not build this command, so we cannot run a control program. Its stderr
            // decides.
            return self.site.missing_library(&said).map_or(
                Ok(false),
                |Library { name, .. }| {
                    let site = self.site.name;
                    Err(io::Error::other(format!(
                        "cannot judge it: {site} has {name}, so install that here too"
                    )))
                },
            );
        };
        self.build(source, Some(said.into_owned())).map_err(|error| match error {
            BuildError::Rejected(said) => io::Error::other(format!(
                "cannot judge it: it builds only in a way that does not work here. Otherwise:\n{said}"
            )),
            BuildError::NotTried(why) | BuildError::Machine(why) => io::Error::other(why),
        })
    }

    fn run(&mut self, input: &[u8], limit: Duration) -> io::Result<Run> {
        let mut run = loop {
            let command = self.built.as_mut().map_or(&mut self.command, |built| &mut built.run);
            match process::run(command, input, limit, &mut self.workspace) {
                Err(_) if self.built.is_some() && self.blames_the_machine(b"")? => {}
                run => break run?,
            }
        };
        // This system cannot list child processes. We assume that a solver that we built has none.
        if !self.system().sees_children()
            && self.built.is_some()
            && matches!(run.end, End::Unmeasured)
        {
            run.end = End::Waiting;
        }
        // If a function printed too much, keep that output so that the report can show it.
        if self.has_driver && !matches!(run.end, End::Flooded(_)) {
            let printed = String::from_utf8_lossy(&run.stdout).into_owned();
            let answer = printed.rsplit_once(ANSWER_MARK).map_or("", |(_, answer)| answer);
            run.stdout = answer.trim_start().into();
        }
        Ok(run)
    }

    fn inspect(&mut self, input: &[u8], stderr: &[u8], is_stuck: bool) -> Option<Inspection> {
        self.prepare_sanitizers();
        let (source, built) = (self.source.as_ref()?, self.built.as_mut()?);
        let (saved_name, own_name) =
            (&built.saved_name.clone(), &source.file.file_name()?.to_string_lossy());
        let listing = Listing { text: &source.text, saved_name, own_name };
        // LeetCode's own build has a sanitizer.
        if let finding @ Some(_) = listing.inspect(stderr).finding {
            return Some(Inspection { finding, stack: Vec::new() });
        }
        let (built, workspace) = match &mut self.sanitized {
            Some(sanitized) => sanitized.wait().map(|(built, workspace)| (built, workspace))?,
            None => is_stuck.then_some((built, &mut self.workspace))?,
        };
        let command = if is_stuck { built.sample.as_mut()? } else { &mut built.run };
        let run = process::run(command, input, INSPECTION_LIMIT, workspace);
        Some(listing.inspect(&run.ok()?.stderr))
    }

    fn function_hint(&self, problem: &Problem) -> Option<String> {
        function_hint(&self.source.as_ref()?.file, problem)
    }

    fn runtime(&self) -> Runtime {
        self.runtime
    }

    fn system(&self) -> System {
        self.workspace.system
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }
}

/// Whether `file` is a command, although its extension is that of a source file. It is if it is on
/// the PATH, or is a path to an executable script. Some disks mark every file as executable, so we
/// also look for `#!`.
#[cfg(unix)]
fn runs_by_itself(file: &Path) -> bool {
    use std::io::Read;
    use std::os::unix::fs::PermissionsExt;
    let Ok(mut opened) = std::fs::File::open(file) else { return true };
    let mut start = [0; 2];
    let is_script = opened.read_exact(&mut start).is_ok() && start == *b"#!";
    let is_executable = opened.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0);
    is_script && is_executable && file.components().count() > 1
}

#[cfg(not(unix))]
fn runs_by_itself(file: &Path) -> bool {
    !file.exists()
}
