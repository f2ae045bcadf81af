//! Running the binary, and finding files.

use crate::oracle::Cells;
use assert_cmd::assert::Assert;
use assert_cmd::Command;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};

pub const BINARY: &str = env!("CARGO_BIN_EXE_sudoku");

/// The path of the built `tests/programs/learner.rs`. Under Wine it comes from `BUILT_LEARNER`.
pub static LEARNER: LazyLock<String> = LazyLock::new(|| {
    env::var("BUILT_LEARNER").unwrap_or_else(|_| {
        let source = include_str!("../programs/learner.rs");
        let program = compile("learner", source, &["--edition=2021", "-O"], "rustc");
        program.to_str().unwrap().to_owned()
    })
});

/// A command that runs the binary in `inputs/`. The timeout only turns a hang into a failure.
pub fn sudoku(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args).current_dir(input("")).timeout(Duration::from_secs(120));
    command
}

pub fn run(args: &[&str], stdin: impl Into<Vec<u8>>) -> Assert {
    sudoku(args).write_stdin(stdin).assert()
}

pub fn input(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs").join(name)
}

pub fn text_of(name: &str) -> String {
    fs::read_to_string(input(name)).unwrap()
}

/// Every NAME.in in `folder` and below.
pub fn cases_under(folder: &Path) -> Vec<PathBuf> {
    let mut cases = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            cases.extend(cases_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "in") {
            cases.push(path);
        }
    }
    cases.sort();
    cases
}

/// An empty folder under `target/`.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Compiles `source` in an empty folder. Any warning is an error.
pub fn compile(name: &str, source: &str, flags: &[&str], rustc: &str) -> PathBuf {
    let (folder, program) = (scratch(name), format!("Main{}", env::consts::EXE_SUFFIX));
    fs::write(folder.join("Main.rs"), source).unwrap();
    let run = Command::new(rustc)
        .args(flags)
        .args(["-o", &program, "Main.rs"])
        .current_dir(&folder)
        .assert();
    run.append_context("program", name.to_owned()).success().stderr("");
    folder.join(program)
}

/// The problems that have test files in `inputs/judge/`.
pub fn problems() -> Vec<String> {
    let name = |case: &PathBuf| case.file_stem().unwrap().to_str().unwrap().to_owned();
    cases_under(&input("judge")).iter().map(name).collect()
}

pub fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

pub fn stderr(run: &Assert) -> String {
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

#[track_caller]
pub fn assert_says(run: &Assert, words: &str) {
    assert!(stderr(run).contains(words), "{words:?} is not in {:?}", stderr(run));
}

#[track_caller]
pub fn assert_prints(run: &Assert, words: &str) {
    assert!(stdout(run).contains(words), "{words:?} is not in {:?}", stdout(run));
}

pub fn as_line(cells: &Cells) -> String {
    cells.iter().map(|&cell| char::from(b'0' + cell)).chain(['\n']).collect()
}

/// The cells of some text that holds one grid of digits and dots.
pub fn as_cells(text: &str) -> Cells {
    let cells = text.bytes().filter(|byte| byte.is_ascii_digit() || *byte == b'.');
    cells.map(|byte| byte.saturating_sub(b'0')).collect::<Vec<u8>>().try_into().unwrap()
}
