//! Someone else's program: building it if it is a source file, and running it.

mod build;
mod java;
mod language;
mod process;
mod supplied;
mod workspace;

pub use build::BuildError;
pub use language::Runtime;
pub use process::{End, Run};

use super::problem::{Cases, Problem};
use super::sites::Site;
use build::{Builder, Built};
use language::{Language, LANGUAGES};
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use workspace::Workspace;

/// A driver prints this before its answers. The judge ignores what a function prints, and so do we.
const ANSWER_MARK: &str = "The boards:";

pub struct Program {
    command: Command,
    /// For a source file, what came of building it.
    pub built: Option<Built>,
    pub runtime: Runtime,
    has_driver: bool,
    workspace: Workspace,
}

impl Program {
    /// `first` is a source file or a command, and `arguments` follow it.
    pub fn new(
        first: &OsString,
        arguments: &[OsString],
        problem: &Problem,
        site: &Site,
    ) -> Result<Program, BuildError> {
        let (file, mut driver) = (Path::new(first), None);
        let mut language = Language::of(file);
        if problem.cases == Cases::Function(&[]) {
            return Err(BuildError::NotTried(format!(
                "only `sudoku bundle` takes {}",
                problem.name
            )));
        } else if let Cases::Function(drivers) = problem.cases {
            let driver_for =
                |language: &Language| drivers.iter().find(|d| d.ending == language.endings[0]);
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
        let mut workspace = Workspace::new().map_err(|error| {
            BuildError::NotTried(format!("cannot make a temporary folder: {error}"))
        })?;
        let builder =
            |language| Builder { file, language, driver, site, workspace: &mut workspace }.build();
        let built = language.map(builder).transpose()?;
        let words = built.as_ref().map_or(std::slice::from_ref(first), |built| &built.words);
        let mut command = Command::new(&words[0]);
        // On Windows, Python would write in the code page, and fail on what that lacks.
        command.args(&words[1..]).args(arguments).env("PYTHONIOENCODING", "utf-8");
        if built.is_some() {
            command.current_dir(&workspace.folder);
            // A leak is no fault on a judge.
            command.env("ASAN_OPTIONS", "detect_leaks=0:print_legend=0");
            // From the temporary folder, Node would not find a library that the user has here.
            if let (None, Ok(modules)) =
                (std::env::var_os("NODE_PATH"), std::path::absolute("node_modules"))
            {
                command.env("NODE_PATH", modules);
            }
        }
        let (runtime, has_driver) = (Runtime::of(&words[0]), driver.is_some());
        Ok(Program { command, built, runtime, has_driver, workspace })
    }

    /// An error means that it could not be started.
    pub fn run(&mut self, input: &[u8], limit: Duration) -> io::Result<Run> {
        let mut run = process::run(&mut self.command, input, limit, &mut self.workspace)?;
        if self.has_driver {
            let printed = String::from_utf8_lossy(&run.stdout).into_owned();
            let answer = printed.rsplit_once(ANSWER_MARK).map_or("", |(_, answer)| answer);
            run.stdout = answer.trim_start().into();
        }
        Ok(run)
    }
}

/// Whether a name with a source file's ending is a command all the same: one on the PATH, or
/// a path to an executable script. Some disks mark every file executable, so that is not enough.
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
