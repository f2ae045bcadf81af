//! Builds a source file, once, in its workspace.

use super::language::Language;
use super::process::{self, End};
use super::workspace::Workspace;
use super::{java, supplied};
use crate::judge::problem::Driver;
use crate::judge::sites::Site;
use crate::text::read::Decoder;
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

/// A few seconds build any solver. A compiler that takes this long is probably stuck.
const BUILD_TIME: Duration = Duration::from_secs(60);
/// A warning with one of these words can explain a wrong answer or a crash. One of an unused
/// variable cannot.
const BEARING: &str = "return-type uninitialized array-bounds aggressive-loop overflow format= \
    -Wformat] parentheses misleading-indentation empty-body unused-value tautological recurs \
    implicit-function SyntaxWarning";

pub enum BuildError {
    /// The compiler's words.
    Rejected(String),
    /// Why the build could not be tried.
    NotTried(String),
}

pub struct Built {
    /// The command that runs it.
    pub words: Vec<OsString>,
    /// The compiler or interpreter, with the options that set its standard.
    pub tool: String,
    /// The compiler's warnings that may bear on a rejection.
    pub warnings: Vec<String>,
    /// Java's main class.
    pub class: Option<String>,
}

pub struct Builder<'a> {
    pub file: &'a Path,
    pub language: &'a Language,
    pub driver: Option<&'a Driver>,
    pub site: &'a Site,
    pub workspace: &'a mut Workspace,
}

impl Builder<'_> {
    /// Tries each standard that the site offers. If none builds it, the first one's errors count.
    pub fn build(mut self) -> Result<Built, BuildError> {
        let mut bytes = Vec::new();
        let read =
            fs::File::open(self.file).and_then(|file| Decoder::new(file).read_to_end(&mut bytes));
        read.map_err(|error| self.cannot("read", error))?;
        // A comment in an undeclared encoding does no harm once it is pasted into a judge's form.
        let mut texts = vec![bytes.clone(), String::from_utf8_lossy(&bytes).into_owned().into()];
        texts.dedup();
        let (tool, mut first_error) = (self.tool()?, None);
        for standard in (self.language.standards)(self.site) {
            for text in &texts {
                match self.build_as(tool, standard, text, self.usual_stem()) {
                    Err(BuildError::Rejected(said)) => _ = first_error.get_or_insert(said),
                    built => return built,
                }
            }
        }
        Err(BuildError::Rejected(first_error.unwrap_or_default()))
    }

    /// A judge, too, saves what was submitted under a name of its own.
    fn usual_stem(&self) -> &'static str {
        self.driver.map_or("Main", |_| "Solution")
    }

    /// Windows has a `python3` that only opens its store, so being found is not enough.
    fn tool(&self) -> Result<&'static str, BuildError> {
        let mut tools = self.language.tools.to_vec();
        tools.retain(|&tool| tool != "pypy3" || self.site.has_pypy);
        let answers = |tool: &&str| {
            let question = if *tool == "javac" { "-version" } else { "--version" };
            Command::new(tool).arg(question).output().is_ok_and(|said| said.status.success())
        };
        tools.iter().copied().find(answers).ok_or_else(|| {
            let (name, tools) = (self.language.name, tools.join(" or "));
            BuildError::NotTried(format!("{name} needs {tools}, which is not on your PATH"))
        })
    }

    fn build_as(
        &mut self,
        tool: &str,
        standard: &str,
        text: &[u8],
        stem: &str,
    ) -> Result<Built, BuildError> {
        let is_module =
            self.driver.is_none() && self.file.extension().is_some_and(|own| own == "mjs");
        let ending = if is_module { "mjs" } else { self.language.endings[0] };
        let (folder, source) = (self.workspace.folder.clone(), format!("{stem}.{ending}"));
        let main = self.driver.map_or(source.clone(), |_| format!("Driver.{ending}"));
        supplied::save(&folder, &source, text, self.driver)
            .map_err(|error| self.cannot("copy", error))?;

        let defines = self.site.defines;
        let words = |template: &str, file: &str, class: &str| -> Vec<OsString> {
            let word = |word: &str| match word {
                "TOOL" => tool.into(),
                "FILE" => file.into(),
                "BINARY" => folder.join(format!("Main{}", env::consts::EXE_SUFFIX)).into(),
                "CLASS" => class.into(),
                _ => word.into(),
            };
            let template = template.replace("STANDARD", standard).replace("DEFINES", defines);
            template.split_whitespace().map(word).collect()
        };
        // A script's driver loads it only when run, so there the script itself is checked.
        let is_script = self.language.run.contains("FILE");
        let (is_built, said) =
            self.compile(&words(self.language.build, if is_script { &source } else { &main }, ""))?;
        let wanted_stem =
            java::wanted_stem(&said).filter(|_| self.driver.is_none() && stem == "Main");
        if let Some(stem) = wanted_stem.filter(|&wanted| wanted != stem) {
            fs::remove_file(folder.join(&source)).map_err(|error| self.cannot("copy", error))?;
            return self.build_as(tool, standard, text, stem);
        }
        let own_name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let said =
            said.replace(&*folder.join("").to_string_lossy(), "").replace(&source, &own_name);
        if !is_built {
            return Err(BuildError::Rejected(said));
        }
        let class = match (ending, self.driver) {
            ("java", None) => Some(java::main_class(&folder, stem).ok_or_else(|| {
                BuildError::Rejected(format!("{own_name}: no class has a main method"))
            })?),
            _ => None,
        };
        Ok(Built {
            words: words(self.language.run, &main, class.as_deref().unwrap_or("Driver")),
            tool: format!("{tool} {standard}").trim_end().to_owned(),
            warnings: warnings(&said),
            class,
        })
    }

    /// Whether the compiler succeeded, and what it said.
    fn compile(&mut self, words: &[OsString]) -> Result<(bool, String), BuildError> {
        let (mut command, folder) = (Command::new(&words[0]), &self.workspace.folder);
        command.args(&words[1..]).current_dir(folder).env("TMPDIR", folder);
        let run = process::run(&mut command, b"", BUILD_TIME, self.workspace);
        let run = run.map_err(|error| self.cannot("build", error))?;
        let said = String::from_utf8_lossy(&[run.stderr, run.stdout].concat()).into_owned();
        match run.end {
            End::Exited(status) => Ok((status.success(), said)),
            End::Flooded(_) => Ok((false, said)),
            End::OutOfTime | End::Waiting | End::Unmeasured => {
                let why = format!(
                    "{} had not ended after {} s",
                    words[0].to_string_lossy(),
                    BUILD_TIME.as_secs()
                );
                Err(self.cannot("build", io::Error::other(why)))
            }
        }
    }

    fn cannot(&self, what: &str, error: io::Error) -> BuildError {
        BuildError::NotTried(format!("{}: cannot {what}: {error}", self.file.display()))
    }
}

fn warnings(said: &str) -> Vec<String> {
    // rustc gives the file and line under its warning.
    let said = said.replace("\n -->", " at").replace("\n  -->", " at").replace("\n   -->", " at");
    let bears = |line: &&str| {
        line.to_lowercase().contains("warning: ")
            && BEARING.split(' ').any(|word| line.contains(word))
    };
    said.lines().filter(bears).map(str::to_owned).collect()
}
