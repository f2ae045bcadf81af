//! A compiler or an interpreter, and the path of the real program behind its name.
//!
//! A name on the PATH may be a launcher, such as `py.exe`, and we cannot see the CPU time of its
//! child. Also, `java` on the PATH may be older than `javac`. So we ask each tool for the real
//! path.

use super::language::Language;
use super::process::{self, End};
use super::workspace::Workspace;
use crate::system::System;
use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// A few seconds build any solver. A tool that takes this long is probably stuck.
pub const TOOL_TIME: Duration = Duration::from_secs(60);
/// A judge gives 8 MB of stack or more. MinGW would give 2 MB, and Microsoft's linker 1 MB.
const GNU_STACK: &str = "-Wl,--stack=8388608";
const MSVC_STACK: &str = "/STACK:8388608";
/// Fast input code often uses these functions, which Windows lacks.
const UNIX_NAMES: &str = "-Dgetchar_unlocked=getchar -Dputchar_unlocked=putchar \
    -Dgetc_unlocked=getc -Dputc_unlocked=putc -Dfread_unlocked=fread -Dfwrite_unlocked=fwrite";

#[derive(Clone)]
pub struct Tool {
    pub name: &'static str,
    /// The command to start. On Windows it may end in `.bat`, which std does not add by itself.
    pub program: String,
    /// The interpreter or virtual machine that runs the built program, if it needs one.
    pub runner: OsString,
    /// The launcher of the virtual environment that Python should use.
    venv: Option<String>,
    /// On macOS, `g++` is really clang.
    pub is_clang: bool,
    links_with_msvc: bool,
}

impl Tool {
    /// Runs the tool once. Returns `None` if that fails: Windows has a `python3` that only opens
    /// its store.
    pub fn ask(name: &'static str, language: &Language, workspace: &mut Workspace) -> Option<Tool> {
        let extensions: &[&str] = if cfg!(windows) { &["", ".bat", ".cmd"] } else { &[""] };
        extensions.iter().find_map(|extension| {
            let program = format!("{name}{extension}");
            let mut command = process::command(&program);
            command.args(language.question);
            // With pipes in place of files, a process that the tool leaves running would hang us.
            let run = process::run_once(&mut command, b"", TOOL_TIME, TOOL_TIME, workspace).ok()?;
            let said = [run.stdout, run.stderr].concat();
            matches!(run.end, End::Exited(status) if status.success())
                .then(|| Tool::from_answer(name, program, &String::from_utf8_lossy(&said)))
        })
    }

    fn from_answer(name: &'static str, program: String, said: &str) -> Tool {
        let value = |key: &str| said.lines().find_map(|line| line.trim().strip_prefix(key));
        let java =
            |home: &str| Path::new(home).join(format!("bin/java{}", env::consts::EXE_SUFFIX));
        let real = value("runner = ").map(PathBuf::from).or(value("java.home = ").map(java));
        let usual = if name == "javac" { "java" } else { &program };
        let runner = real.filter(|real| real.is_file()).map_or(usual.into(), OsString::from);
        let venv = value("venv = ").map(str::to_owned);
        let (is_clang, links_with_msvc) =
            (said.contains("clang version"), said.contains("-windows-msvc"));
        Tool { name, program, runner, venv, is_clang, links_with_msvc }
    }

    /// The options that make a compiler on this `system` behave like a judge's compiler.
    pub fn portability_flags(&self, language: &Language, system: System) -> String {
        let clang = if self.is_clang { "-Wno-c++11-narrowing" } else { "" };
        // Microsoft's C library includes the math functions, and has no library `m`.
        let math = if language.name == "C" && !self.links_with_msvc { "-lm" } else { "" };
        match (system, language.name, self.links_with_msvc) {
            (System::Unix, ..) => format!("{clang} {math}"),
            (_, "Rust", true) => format!("-Clink-arg={MSVC_STACK}"),
            (_, "Rust", false) => format!("-Clink-arg={GNU_STACK}"),
            (.., true) => format!("{clang} {UNIX_NAMES} -Wl,{MSVC_STACK}"),
            // Without `-static`, the program may load the libraries of another MinGW on the PATH.
            (.., false) => format!("{clang} {math} {UNIX_NAMES} {GNU_STACK} -static"),
        }
    }

    /// Makes a command from these `words`, to be run in `folder`.
    pub fn command(&self, words: &[OsString], folder: &Path) -> Command {
        let mut command = process::command(&words[0]);
        command.args(&words[1..]).current_dir(folder);
        // A judge does not reject a memory leak.
        command.env("ASAN_OPTIONS", "detect_leaks=0:print_legend=0:handle_abort=1");
        command.env("UBSAN_OPTIONS", "print_stacktrace=1");
        // Node runs in the temporary folder, and would not find the libraries in the user's folder.
        if let (None, Ok(modules)) = (env::var_os("NODE_PATH"), path::absolute("node_modules")) {
            command.env("NODE_PATH", modules);
        }
        // A venv's launcher sets this variable to tell the real Python which venv to use.
        command.envs(self.venv.iter().map(|venv| ("__PYVENV_LAUNCHER__", venv)));
        command
    }
}

#[test]
fn a_runner_is_started_by_its_real_path_if_that_exists() {
    let real = env::current_exe().unwrap();
    let tool =
        |name: &'static str, said: &str| Tool::from_answer(name, format!("{name}.bat"), said);
    let python = tool("py", &format!("runner = {}\r\nvenv = here\r\n", real.display()));
    assert_eq!((Path::new(&python.runner), python.venv.as_deref()), (&*real, Some("here")));
    assert_eq!(tool("py", "runner = \n").runner, "py.bat");
    assert_eq!(tool("javac", "    java.home = /absent\n").runner, "java");
}

#[test]
fn portability_flags_depend_on_the_system_and_the_compiler() {
    let options = |file: &str, said: &str, system: System| {
        Tool::from_answer("", String::new(), said)
            .portability_flags(Language::of(file.as_ref()).unwrap(), system)
            .trim()
            .to_owned()
    };
    assert_eq!(options("a.cpp", "g++ (Debian) 12.2.0", System::Unix), "");
    assert_eq!(options("a.cpp", "Apple clang version 17", System::Unix), "-Wno-c++11-narrowing");
    assert_eq!(
        options("a.rs", "host: x86_64-pc-windows-msvc", System::Windows),
        "-Clink-arg=/STACK:8388608"
    );
    assert_eq!(
        options("a.rs", "host: x86_64-pc-windows-gnu", System::Windows),
        "-Clink-arg=-Wl,--stack=8388608"
    );
    assert_eq!(options("a.c", "gcc (Debian) 12.2.0", System::Unix), "-lm");
    assert!(!options("a.c", "Target: x86_64-pc-windows-msvc", System::Windows).contains("-lm"));
    let mingw = options("a.c", "gcc.exe (MinGW-W64) 13.2.0", System::Windows);
    assert!(mingw.contains("getchar_unlocked=") && mingw.ends_with("--stack=8388608 -static"));
    assert!(options("a.c", "Target: x86_64-pc-windows-msvc", System::Windows)
        .ends_with(" -Wl,/STACK:8388608"));
}
