//! A compiler or an interpreter, and where the program that it stands for really is.
//!
//! What is on the PATH may be a launcher, as `py.exe` is, whose child's CPU time we would never
//! see. And the `java` there may be older than `javac`. So each tool is asked once.

use super::language::Language;
use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;

pub struct Tool {
    pub name: &'static str,
    /// What runs its programs, unless they run by themselves.
    pub runner: OsString,
    /// The launcher of the venv that Python is to use.
    venv: Option<String>,
}

impl Tool {
    /// `None` unless it answers. Windows has a `python3` that only opens its store.
    pub fn ask(name: &'static str, language: &Language) -> Option<Tool> {
        let mut command = Command::new(name);
        let output =
            command.args(language.question).env("PYTHONIOENCODING", "utf-8").output().ok()?;
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        output.status.success().then(|| Tool::from_answer(name, &said))
    }

    fn from_answer(name: &'static str, said: &str) -> Tool {
        let value = |key: &str| said.lines().find_map(|line| line.trim().strip_prefix(key));
        let java =
            |home: &str| Path::new(home).join(format!("bin/java{}", env::consts::EXE_SUFFIX));
        let real = value("runner = ").map(PathBuf::from).or(value("java.home = ").map(java));
        let usual = if name == "javac" { "java" } else { name };
        let runner = real.filter(|real| real.is_file()).map_or(usual.into(), OsString::from);
        Tool { name, runner, venv: value("venv = ").map(str::to_owned) }
    }

    /// The command of these `words`, to be run in `folder`.
    pub fn command(&self, words: &[OsString], folder: &Path) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder);
        // A leak is no fault on a judge.
        command.env("ASAN_OPTIONS", "detect_leaks=0:print_legend=0");
        // From the temporary folder, Node would not find a library that the user has here.
        if let (None, Ok(modules)) = (env::var_os("NODE_PATH"), path::absolute("node_modules")) {
            command.env("NODE_PATH", modules);
        }
        // This is how that launcher tells the real Python of its venv.
        command.envs(self.venv.iter().map(|venv| ("__PYVENV_LAUNCHER__", venv)));
        command
    }
}

#[test]
fn a_runner_is_started_by_its_real_path_if_that_exists() {
    let real = env::current_exe().unwrap();
    let tool = Tool::from_answer("py", &format!("runner = {}\r\nvenv = here\r\n", real.display()));
    assert_eq!((Path::new(&tool.runner), tool.venv.as_deref()), (&*real, Some("here")));
    assert_eq!(Tool::from_answer("py", "runner = \n").runner, "py");
    assert_eq!(Tool::from_answer("javac", "    java.home = /absent\n").runner, "java");
}
