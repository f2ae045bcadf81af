//! Many puzzles, many threads, and streams that fail.

use crate::oracle::{mixed_boards, solutions};
use crate::support::{as_line, assert_says, run, stderr, text_of, BINARY};
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

fn spawn(args: &[&str], stdout: Stdio) -> Child {
    Command::new(BINARY)
        .args(args)
        .stdin(Stdio::piped())
        .stdout(stdout)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn answers_and_complaints_keep_input_order_on_any_number_of_threads() {
    let boards = mixed_boards(6, 199);
    let answer = |board| solutions(board, 1).first().map_or("No solution\n".to_owned(), as_line);
    let given = boards.iter().map(as_line).collect::<String>().repeat(60);
    let expected = boards.iter().map(answer).collect::<String>().repeat(60);
    let unsolved = (1..).zip(expected.lines()).filter(|&(_, answer)| answer == "No solution");
    let lines: Vec<String> = unsolved.map(|(line, _)| format!(" line {line}")).collect();
    for threads in ["1", "2", "7", "1000"] {
        let said =
            stderr(&run(&["--threads", threads], given.clone()).code(1).stdout(expected.clone()));
        // Some of the boards are full, and the note on those comes last.
        let (complaints, note) = said.trim_end().rsplit_once('\n').unwrap();
        assert!(note.contains("answered a full grid"), "{note}");
        assert!(complaints.lines().map(|message| message.split(':').nth(2).unwrap()).eq(&lines));
    }
}

#[test]
fn grids_stay_separated_across_batches_and_files() {
    let expected = vec![text_of("example.out"); 3002].join("\n");
    run(&["example.in", "-", "example.in", "--threads=3"], text_of("example.in").repeat(3000))
        .success()
        .stdout(expected);
}

#[test]
fn answers_before_a_fault_are_kept_and_none_follow_it() {
    let (puzzles, answers) =
        (text_of("batch/minimal.in").repeat(20), text_of("batch/minimal.out").repeat(20));
    let stopped = run(&["--threads", "4"], format!("{puzzles}1 2 3\n{}", text_of("example.in")));
    assert_says(&stopped.code(2).stdout(answers), "stdin: line 10001:");
    for (path, message) in [("absent.in", "absent.in: cannot open"), ("read", "read: cannot")] {
        assert_says(
            &run(&["example.in", path, "example.in"], "").code(2).stdout(text_of("example.out")),
            message,
        );
    }
}

#[test]
fn a_board_is_answered_while_the_input_is_still_open() {
    let mut child = spawn(&[], Stdio::piped());
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    for expected in [text_of("example.out"), format!("\n{}", text_of("example.out"))] {
        stdin.write_all(text_of("example.in").as_bytes()).unwrap();
        let mut answer = vec![0; expected.len()];
        stdout.read_exact(&mut answer).unwrap();
        assert_eq!(answer, expected.as_bytes());
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let mut child =
        spawn(&["generate", &u64::MAX.to_string(), "--seed=1", "--threads=3"], Stdio::piped());
    child.stdout.take().unwrap().read_exact(&mut [0; 100_000]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[cfg(target_os = "linux")]
mod linux {
    use super::{spawn, text_of, Read, Stdio, Write};
    use crate::support::input;
    use std::fs::{self, File};

    /// Reads a number from the `/proc` status file of a process.
    fn status(process: u32, field: &str) -> u64 {
        let page = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
        let line = page.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse().unwrap()
    }

    #[test]
    fn a_full_disk_is_reported() {
        let full = File::create("/dev/full").unwrap();
        let output = spawn(&[input("example.in").to_str().unwrap()], full.into())
            .wait_with_output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    }

    #[test]
    fn a_single_board_starts_no_thread() {
        let mut child = spawn(&["--threads=8", "--solver=vec-2d"], Stdio::piped());
        child.stdin.as_mut().unwrap().write_all(text_of("hard.in").as_bytes()).unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 162]).unwrap();
        assert_eq!(status(child.id(), "Threads:"), 1);
        assert!(child.wait().unwrap().success());
    }

    /// If each of these lines were kept, they would need over 32 MiB.
    #[test]
    fn rulers_and_empty_rows_inside_a_grid_take_no_memory() {
        let example = text_of("example.in");
        let (first_row, rest) = example.split_at(18);
        for spare in ["---------\n", ",,,,,,,,\n"] {
            let mut child = spawn(&[], Stdio::null());
            let text = first_row.to_owned() + &spare.repeat(400_000);
            child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
            assert!(status(child.id(), "VmHWM:") < 16 * 1024);
            child.stdin.as_mut().unwrap().write_all(rest.as_bytes()).unwrap();
            assert!(child.wait().unwrap().success());
        }
    }

    #[test]
    fn a_long_input_gets_every_core_unless_told_and_under_32_mib() {
        let cores = std::thread::available_parallelism().unwrap().get() as u64;
        for (flag, threads) in [("--format=boxed", cores.min(64)), ("--threads=1", 1)] {
            let mut child = spawn(&[flag], Stdio::null());
            let puzzles = text_of("batch/minimal.in");
            for _ in 0..1000 {
                child.stdin.as_mut().unwrap().write_all(puzzles.as_bytes()).unwrap();
            }
            assert_eq!(status(child.id(), "Threads:"), threads);
            assert!(status(child.id(), "VmHWM:") < 32 * 1024);
            assert!(child.wait().unwrap().success());
        }
    }
}
