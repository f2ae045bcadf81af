//! Tests with real processes. They also cover the code for Windows that Wine cannot run.

use super::{End, Program, UserProgram};
use crate::judge::problems::PROBLEMS;
use crate::system::System;
use std::ffi::OsString;
use std::time::Duration;

/// Runs a program that only sleeps, as if on `system`. It is either built by us or a command.
fn end_of_a_sleeper(system: System, is_built: bool) -> End {
    let scratch = super::Workspace::new(system).unwrap();
    let source = scratch.folder.join("sleeper.rs");
    std::fs::write(&source, "fn main() { loop { std::thread::park() } }").unwrap();
    let first = if is_built { source.into() } else { OsString::from("sleep") };
    let mut program =
        Program::new(&first, &["99".into()], &PROBLEMS[0], System::Unix).ok().unwrap();
    // We build it for the real system, and then pretend to be on the other.
    program.workspace.system = system;
    program.run(b"", Duration::from_millis(50)).unwrap().end
}

#[test]
fn where_children_cannot_be_seen_only_a_program_that_we_built_is_called_waiting() {
    assert!(matches!(end_of_a_sleeper(System::Unix, false), End::Waiting));
    assert!(matches!(end_of_a_sleeper(System::Windows, false), End::Unmeasured));
    assert!(matches!(end_of_a_sleeper(System::Windows, true), End::Waiting));
}

#[test]
fn only_the_end_of_stderr_is_kept() {
    let script = ["-c", "yes | head -n 1000000 >&2; echo last >&2"].map(OsString::from);
    let mut program = Program::new(&"sh".into(), &script, &PROBLEMS[0], System::Unix).ok().unwrap();
    let stderr = program.run(b"", Duration::from_secs(60)).unwrap().stderr;
    assert!(stderr.len() < 300_000 && stderr.ends_with(b"y\nlast\n"));
    assert!(super::process::start_of_stderr(&program.workspace).unwrap().ends_with(b"y\n"));
}
