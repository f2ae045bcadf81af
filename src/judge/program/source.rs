//! A source file, and the toolchains that might build it on this machine.
//!
//! A laptop's tools can be broken in many ways. So before we blame the user's program, we build and
//! run a *control program* in the same way. It just prints one line. If it fails too, the toolchain
//! is broken and we try the next. If none is left, we give no verdict.

use super::build::{BuildError, Builder, Built};
use super::language::{Language, CONTROL_LINE};
use super::process::{self, End};
use super::tool::Tool;
use super::workspace::Workspace;
use crate::judge::problem::Driver;
use crate::judge::sites::{Library, Site};
use crate::text::read::Decoder;
use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

/// The CPU time that the control program may take.
const CONTROL_LIMIT: Duration = Duration::from_secs(2);
/// An old AddressSanitizer fails one start in four. This many starts miss that once in 5,000 runs.
const CONTROL_STARTS: usize = 30;
/// We stop repeating the control program after this long.
const CONTROL_TIME: Duration = Duration::from_millis(400);
/// A list of standards starts with the usual, the newest and the oldest. If these three report the
/// same error, such as a missing semicolon, we do not try the others.
const KEY_STANDARDS: usize = 3;
/// How many lines of a failed control program's messages we show.
const LINES_QUOTED: usize = 5;

/// With these options a sanitizer gives the exact line of an error, and ends the program. The second
/// set is for a machine on which AddressSanitizer does not work.
const SANITIZERS: [&str; 2] = [
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all",
    "-O0 -g -fsanitize=undefined -fno-sanitize-recover=all",
];

#[derive(Clone)]
pub struct SourceFile {
    pub file: PathBuf,
    pub text: String,
    arguments: Vec<OsString>,
    /// More compiler options, which turn on the sanitizers.
    extra: &'static str,
    language: &'static Language,
    driver: Option<&'static Driver>,
    site: &'static Site,
    /// The toolchains that are not known to be broken. The first is in use, and `tool` is its
    /// compiler.
    toolchains: VecDeque<Toolchain>,
    tool: Tool,
}

#[derive(Clone, Copy)]
struct Toolchain {
    tool: &'static str,
    standard: &'static str,
}

/// Reads a source file as text. A comment in CP949 or GBK is garbled, which does no harm.
pub fn read(file: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    Decoder::new(File::open(file)?).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl SourceFile {
    pub fn new(
        file: &Path,
        arguments: &[OsString],
        language: &'static Language,
        driver: Option<&'static Driver>,
        site: &'static Site,
        workspace: &mut Workspace,
    ) -> Result<SourceFile, BuildError> {
        let text = read(file).map_err(|error| {
            BuildError::NotTried(format!("{}: cannot read: {error}", file.display()))
        })?;
        let mut tools = language.tools.to_vec();
        tools.retain(|&tool| tool != "pypy3" || site.has_pypy);
        let standards = (language.standards)(site);
        let toolchains_of = |&tool: &&'static str| {
            standards.iter().map(move |&standard| Toolchain { tool, standard })
        };
        let mut toolchains = tools.iter().flat_map(toolchains_of).collect();
        let tool = first_tool(&mut toolchains, language, workspace).ok_or_else(|| {
            let (name, tools) = (language.name, tools.join(" or "));
            BuildError::NotTried(format!("{name} needs {tools}, which is not on your PATH. You can also build the program yourself, and run `sudoku stress -- PROGRAM`"))
        })?;
        let (file, arguments) = (file.to_owned(), arguments.to_vec());
        Ok(SourceFile {
            file,
            text,
            arguments,
            extra: "",
            language,
            driver,
            site,
            toolchains,
            tool,
        })
    }

    /// Builds the file with the first toolchain that works. If the program has already run and
    /// failed, `failure` is its stderr. Then `None` means that the toolchain works, so the program
    /// is at fault.
    pub fn build(
        &mut self,
        mut failure: Option<String>,
        workspace: &mut Workspace,
    ) -> Result<Option<Built>, BuildError> {
        let (mut has_been_built, mut no_verdict) = (failure.is_some(), None);
        loop {
            if let Some(said) = &failure {
                let library = self.site.missing_library(said);
                match self.run_control(library, workspace) {
                    Err(BuildError::Rejected(why)) => {
                        let first =
                            no_verdict.unwrap_or_else(|| self.explain(&why, library, workspace));
                        if !self.drop_toolchain(workspace) {
                            return Err(BuildError::Machine(first));
                        }
                        no_verdict = Some(first);
                        continue;
                    }
                    Err(error) => return Err(error),
                    Ok(()) if no_verdict.take().is_some() => {}
                    Ok(()) if has_been_built => return Ok(None),
                    Ok(()) => return Err(BuildError::Rejected(said.clone())),
                }
            }
            match self.try_standards(workspace) {
                Err(BuildError::Rejected(said)) => (failure, has_been_built) = (Some(said), false),
                built => return built.map(Some),
            }
        }
    }

    /// Tries each standard of the current compiler. If all fail, returns the errors of the first.
    fn try_standards(&mut self, workspace: &mut Workspace) -> Result<Built, BuildError> {
        let mut errors: Vec<String> = Vec::new();
        while let Some(toolchain) =
            self.toolchains.get(errors.len()).filter(|toolchain| toolchain.tool == self.tool.name)
        {
            match (Builder { standard: toolchain.standard, ..self.builder(workspace) })
                .build(&self.text)
            {
                Err(BuildError::Rejected(said)) => errors.push(said),
                built => {
                    self.toolchains.drain(..errors.len());
                    return built;
                }
            }
            let first = errors[0].lines().find(|line| line.contains("error")).unwrap_or_default();
            if errors.len() == KEY_STANDARDS && errors.iter().all(|said| said.contains(first)) {
                break;
            }
        }
        Err(BuildError::Rejected(errors.into_iter().next().unwrap_or_default()))
    }

    /// Moves on to the next toolchain. Returns false if none is left.
    fn drop_toolchain(&mut self, workspace: &mut Workspace) -> bool {
        self.toolchains.pop_front();
        self.toolchains.front().is_some_and(|toolchain| toolchain.tool == self.tool.name)
            || first_tool(&mut self.toolchains, self.language, workspace)
                .map(|tool| self.tool = tool)
                .is_some()
    }

    /// Explains why there is no verdict. The control program loaded `library`, and failed with
    /// `why`.
    fn explain(&self, why: &str, library: Option<&Library>, workspace: &mut Workspace) -> String {
        let toolchain = format!("{} {}", self.tool.name, self.toolchains[0].standard);
        let (toolchain, site) = (toolchain.trim_end(), self.site.name);
        match library.filter(|_| self.run_control(None, workspace).is_ok()) {
            Some(library) => format!(
                "cannot judge it: {site} has {}, and {toolchain} does not find it here. Install it, or \
                 build the program yourself and give `-- PROGRAM`",
                library.name
            ),
            None => format!(
                "cannot judge it, as a one-line program of ours fails here too, with {toolchain} in {}:\n{}",
                workspace.folder.display(),
                why.trim().lines().take(LINES_QUOTED).collect::<Vec<_>>().join("\n")
            ),
        }
    }

    pub fn has_sanitizers(&self) -> bool {
        self.language.name.starts_with('C')
    }

    /// Builds a copy with the first sanitizers under which the control program works.
    pub fn build_with_sanitizers(mut self, workspace: &mut Workspace) -> Option<Built> {
        SANITIZERS.iter().find_map(|extra| {
            self.extra = extra;
            // The headers of a driver take long to compile, and the real build has tested them.
            SourceFile { driver: None, ..self.clone() }.run_control(None, workspace).ok()?;
            self.builder(workspace).build(&self.text).ok()
        })
    }

    /// Whether the source has `#pragma GCC optimize`, with any spacing.
    pub fn has_pragma(&self) -> bool {
        let is_pragma = |line: &str| {
            String::from_iter(line.split_whitespace()).starts_with("#pragmaGCCoptimize")
        };
        self.text.lines().any(is_pragma)
    }

    /// The standard that the judge would try first.
    pub fn first_standard(&self) -> &'static str {
        (self.language.standards)(self.site)[0]
    }

    fn builder<'a>(&'a self, workspace: &'a mut Workspace) -> Builder<'a> {
        Builder {
            file: &self.file,
            language: self.language,
            driver: self.driver,
            site: self.site,
            tool: &self.tool,
            standard: self.toolchains[0].standard,
            extra: self.extra,
            arguments: &self.arguments,
            folder: workspace.folder.clone(),
            workspace,
        }
    }

    /// Builds and runs the control program. It also loads `library`, and the headers of our driver.
    /// If it fails, `Rejected` says how.
    fn run_control(
        &self,
        library: Option<&Library>,
        workspace: &mut Workspace,
    ) -> Result<(), BuildError> {
        let driver = self.driver.map_or("", |driver| driver.text);
        let headers = driver.lines().filter(|line| line.starts_with("#include <"));
        let lines = library.iter().map(|library| library.import).chain(headers);
        let text = Vec::from_iter(lines.chain([self.language.control])).join("\n");
        let (file, folder) = (Path::new("control"), workspace.folder.join("control"));
        let built =
            (Builder { file, driver: None, folder: folder.clone(), ..self.builder(workspace) })
                .build(&text);
        let result = built
            .and_then(|built| run_repeatedly(built.run, workspace).map_err(BuildError::Rejected));
        // Remove it, so that its Java class is not mistaken for the user's.
        let _ = fs::remove_dir_all(folder);
        result
    }
}

/// Finds the first toolchain whose compiler is installed, and drops those before it.
fn first_tool(
    toolchains: &mut VecDeque<Toolchain>,
    language: &Language,
    workspace: &mut Workspace,
) -> Option<Tool> {
    loop {
        let name = toolchains.front()?.tool;
        match Tool::ask(name, language, workspace) {
            None => toolchains.retain(|toolchain| toolchain.tool != name),
            tool => return tool,
        }
    }
}

fn run_repeatedly(mut control: Command, workspace: &mut Workspace) -> Result<(), String> {
    let start = Instant::now();
    for _ in (0..CONTROL_STARTS).take_while(|&k| k == 0 || start.elapsed() < CONTROL_TIME) {
        let run = process::run(&mut control, b"", CONTROL_LIMIT, workspace)
            .map_err(|error| format!("it cannot be started: {error}"))?;
        let what = match run.end {
            End::Exited(status) if !status.success() => format!("it ended with {status}"),
            End::Exited(_) if run.stdout.trim_ascii() == CONTROL_LINE.as_bytes() => continue,
            End::Exited(_) => "it did not print just its line".to_owned(),
            End::OutOfTime => format!("it used over {} s of CPU time", CONTROL_LIMIT.as_secs()),
            End::Flooded(_) => "it printed too much".to_owned(),
            End::Waiting | End::Unmeasured => "it did not end".to_owned(),
        };
        return Err(format!(
            "{what}\n{}",
            String::from_utf8_lossy(&[run.stderr, run.stdout].concat())
        ));
    }
    Ok(())
}
