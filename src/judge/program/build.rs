//! Builds a source file with one toolchain: one compiler and one language standard.

use super::language::Language;
use super::process::{self, End};
use super::tool::{Tool, TOOL_TIME};
use super::workspace::Workspace;
use super::{java, supplied};
use crate::judge::problem::Driver;
use crate::judge::sites::Site;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A warning with one of these words can explain a wrong answer or a crash. Other warnings, such as
/// one about an unused variable, cannot.
const RELEVANT_WARNINGS: &str =
    "return-type uninitialized array-bounds aggressive-loop overflow format= \
    -Wformat] parentheses misleading-indentation empty-body unused-value tautological recurs \
    implicit-function SyntaxWarning";

const CLANG_NOTE: &str =
    "(This is clang. Most judges have GCC, which takes a few things that clang refuses.)\n";

pub enum BuildError {
    /// The compiler's error messages.
    Rejected(String),
    /// Why the build could not be tried.
    NotTried(String),
    /// Why this machine cannot judge any program of this kind.
    Machine(String),
}

pub struct Built {
    /// The compiler or interpreter.
    pub tool: &'static str,
    /// The options that set its standard.
    pub standard: &'static str,
    /// The compiler's warnings that may explain a rejection.
    pub warnings: Vec<String>,
    /// Java's main class.
    pub class: Option<String>,
    /// The name under which we saved the source. A judge also renames a submission.
    pub saved_name: String,
    /// The commands of the same names in `Language`.
    pub run: Command,
    pub sample: Option<Command>,
}

pub struct Builder<'a> {
    /// The file name that messages show.
    pub file: &'a Path,
    pub arguments: &'a [OsString],
    pub language: &'a Language,
    pub driver: Option<&'a Driver>,
    pub site: &'a Site,
    pub tool: &'a Tool,
    pub standard: &'static str,
    /// More compiler options, which follow those of the standard.
    pub extra: &'static str,
    /// The folder to build in. It is inside the workspace.
    pub folder: PathBuf,
    pub workspace: &'a mut Workspace,
}

impl Builder<'_> {
    pub fn build(&mut self, text: &str) -> Result<Built, BuildError> {
        self.build_as(text, self.driver.map_or("Main", |_| "Solution"))
    }

    fn build_as(&mut self, text: &str, stem: &str) -> Result<Built, BuildError> {
        let is_module =
            self.driver.is_none() && self.file.extension().is_some_and(|own| own == "mjs");
        let extension = if is_module { "mjs" } else { self.language.extensions[0] };
        let (folder, source) = (self.folder.clone(), format!("{stem}.{extension}"));
        let main = self.driver.map_or(source.clone(), |_| format!("Driver.{extension}"));
        supplied::save(&folder, &source, text, self.driver)
            .map_err(|error| self.cannot("copy", error))?;

        let (tool, standard, defines) = (self.tool, self.standard, self.site.defines);
        let portability_flags =
            tool.portability_flags(self.language, self.workspace.system) + " " + self.extra;
        let binary = format!("Main{}", env::consts::EXE_SUFFIX);
        let words = |template: &str, file: &str, class: &str| -> Vec<OsString> {
            let word = |word: &str| match word {
                "TOOL" => tool.program.clone().into(),
                "RUNNER" => tool.runner.clone(),
                "FILE" => file.into(),
                // MinGW's linker cannot open a path that has a name such as Müller in it.
                "OUTPUT" => binary.clone().into(),
                "BINARY" => folder.join(&binary).into(),
                "CLASS" => class.into(),
                _ => word.into(),
            };
            let template = template.replace("STANDARD", standard).replace("DEFINES", defines);
            let template = template.replace("STACK", self.site.java_stack);
            template
                .replace("PORTABILITY", &portability_flags)
                .split_whitespace()
                .map(word)
                .collect()
        };
        // A driver loads a script only at run time, so we check the syntax of the script itself.
        let is_script = self.language.run.contains("FILE");
        let (is_built, said) =
            self.compile(&words(self.language.build, if is_script { &source } else { &main }, ""))?;
        let wanted_stem =
            java::wanted_stem(&said).filter(|_| self.driver.is_none() && stem == "Main");
        if let Some(stem) = wanted_stem.filter(|&wanted| wanted != stem) {
            fs::remove_file(folder.join(&source)).map_err(|error| self.cannot("copy", error))?;
            return self.build_as(text, stem);
        }
        let own_name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let said =
            said.replace(&*folder.join("").to_string_lossy(), "").replace(&source, &own_name);
        if !is_built {
            let note = if tool.is_clang { CLANG_NOTE } else { "" };
            return Err(BuildError::Rejected(format!("{note}{said}")));
        }
        let class = match (extension, self.driver) {
            ("java", None) => Some(java::main_class(&folder, stem).ok_or_else(|| {
                BuildError::Rejected(format!("{own_name}: no class has a main method"))
            })?),
            _ => None,
        };
        let command = |template: &str| {
            let words = words(template, &main, class.as_deref().unwrap_or("Driver"));
            tool.command(&[&words, self.arguments].concat(), &folder)
        };
        let (run, sample) = (command(self.language.run), self.language.sample);
        let sample = (!sample.is_empty()).then(|| command(sample));
        Ok(Built {
            tool: tool.name,
            standard,
            warnings: warnings(&said),
            class,
            saved_name: source,
            run,
            sample,
        })
    }

    /// Runs the compiler. Returns whether it succeeded, and its messages.
    fn compile(&mut self, words: &[OsString]) -> Result<(bool, String), BuildError> {
        let mut command = self.tool.command(words, &self.folder);
        command.env("TMPDIR", &self.folder);
        // MinGW keeps its files in the folder TMP, and may fail if that name is not ASCII. We then
        // give it `C:\Windows\Temp`, in which each user can read only their own files.
        let is_ascii = self.folder.as_os_str().is_ascii();
        let windows = env::var_os("SystemRoot").filter(|_| !is_ascii);
        command
            .env("TMP", windows.map_or(self.folder.clone(), |root| Path::new(&root).join("Temp")));
        let run = process::run_once(&mut command, b"", TOOL_TIME, TOOL_TIME, self.workspace);
        let run = run.map_err(|error| self.cannot("build", error))?;
        let stderr = process::start_of_stderr(self.workspace).unwrap_or(run.stderr);
        let said = String::from_utf8_lossy(&[stderr, run.stdout].concat()).into_owned();
        match run.end {
            End::Exited(status) => Ok((status.success(), said)),
            End::Flooded(_) => Ok((false, said)),
            End::OutOfTime | End::Waiting | End::Unmeasured => {
                let why = format!(
                    "{} had not ended after {} s",
                    words[0].to_string_lossy(),
                    TOOL_TIME.as_secs()
                );
                Err(self.cannot("build", io::Error::other(why)))
            }
        }
    }

    fn cannot(&self, what: &str, error: io::Error) -> BuildError {
        let (file, folder) = (self.file.display(), self.folder.display());
        BuildError::Machine(format!("{file}: cannot {what} it in {folder}: {error}"))
    }
}

fn warnings(said: &str) -> Vec<String> {
    // rustc prints the file and line number on the line after the warning.
    let said = said.replace("\n -->", " at").replace("\n  -->", " at").replace("\n   -->", " at");
    let is_relevant = |line: &&str| {
        line.to_lowercase().contains("warning: ")
            && RELEVANT_WARNINGS.split(' ').any(|word| line.contains(word))
    };
    said.lines().filter(is_relevant).map(str::to_owned).collect()
}
