//! A learner's 2D solver for Baekjoon 2580, for `stress` and `compare` to judge. Its argument
//! selects a bug. With no argument it is correct.

use std::io::{self, Write};
use std::process::{self, Command};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{env, hint, thread};

type Board = Vec<Vec<u8>>;

static PLACEMENTS: AtomicU64 = AtomicU64::new(0);

fn spin_if(is_stuck: bool) {
    while hint::black_box(is_stuck) {}
}

/// With the bug `overlooks box 678`, the box test leaves out those three of its nine cells.
fn fits(board: &Board, row: usize, column: usize, digit: u8, bug: &str) -> bool {
    let overlooks = |unit: &str, k: usize| {
        let cells = bug.strip_prefix("overlooks ").and_then(|rest| rest.strip_prefix(unit));
        cells.is_some_and(|cells| cells.contains(char::from(b'0' + k as u8)))
    };
    (0..9).all(|k| {
        (board[row][k] != digit || overlooks("row", k))
            && (board[k][column] != digit || overlooks("column", k))
            && (board[row / 3 * 3 + k / 3][column / 3 * 3 + k % 3] != digit || overlooks("box", k))
    })
}

fn fill(board: &mut Board, index: usize, bug: &str) -> bool {
    if index == 81 {
        return true;
    }
    let cell = if bug == "backwards" { 80 - index } else { index };
    let (row, column) = (cell / 9, cell % 9);
    if board[row][column] != 0 {
        // `black_box` stops the compiler from turning this into a loop, so it overflows the stack.
        return hint::black_box(fill(board, index + usize::from(bug != "recurses"), bug));
    }
    spin_if(bug == "hangs-on-a-blank");
    for digit in 1..=if bug == "stops-at-8" { 8 } else { 9 } {
        if fits(board, row, column, digit, bug) {
            board[row][column] = digit;
            let placements = PLACEMENTS.fetch_add(1, Ordering::Relaxed);
            if placements > 100_000 && bug == "gives-up" {
                process::exit(4);
            }
            if fill(board, index + 1, bug) {
                return true;
            }
            spin_if(bug == "hangs-at-a-dead-end");
            if bug != "never-clears" {
                board[row][column] = 0;
            }
        }
    }
    false
}

/// Runs the bugs that happen before the input is read.
fn misbehave(bug: &str) -> io::Result<()> {
    match bug {
        "sleeps" => {
            if let Some(path) = env::args_os().nth(2) {
                std::fs::write(path, format!("{}\n", process::id()))?;
            }
            thread::sleep(Duration::from_secs(100));
        }
        "floods-stdout" => drop(io::copy(&mut io::repeat(b'1'), &mut io::stdout())?),
        "floods-stderr" => drop(io::copy(&mut io::repeat(b'1'), &mut io::stderr())?),
        "leaves-a-child" => {
            let child = Command::new(env::current_exe()?).arg("sleeps").spawn()?;
            if let Some(path) = env::args_os().nth(2) {
                std::fs::write(path, format!("{}\n", child.id()))?;
            }
        }
        "holds-100-mb" => drop(hint::black_box(vec![1u8; 100 << 20])),
        "starts-slowly"
            if std::fs::File::create_new(env::args_os().nth(2).unwrap_or_default()).is_ok() =>
        {
            thread::sleep(Duration::from_secs(100));
        }
        "hoards" => drop(hint::black_box(vec![1u8; 300 << 20])),
        // The first figure is this process's CPU time in nanoseconds.
        "burns" => {
            while std::fs::read_to_string("/proc/self/schedstat")?
                .split(' ')
                .next()
                .and_then(|time| time.parse().ok())
                < Some(400_000_000)
            {}
        }
        "starts-with-a-blank-line" => println!(),
        "opens-a-file" => drop(std::fs::File::open("absent.txt")?),
        "prompts" => println!("Enter the board:"),
        "aborts" => process::abort(),
        "never-reads" => process::exit(0),
        _ => {}
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let bug = env::args().nth(1).unwrap_or_default();
    misbehave(&bug)?;
    let input = io::read_to_string(io::stdin())?;
    let row_of = |line: &str| line.split(' ').filter_map(|word| word.parse().ok()).collect();
    let mut board: Board = input.lines().map(row_of).collect();
    if bug == "knows-one-board" || bug == "stops-reading" && input.starts_with('[') {
        board = vec![vec![0; 9]; 9];
    }
    spin_if(bug == "hangs-on-a-line" && board.len() < 9);
    let blanks = input.matches('0').count();
    if bug == "naps" && blanks > 1 {
        thread::sleep(Duration::from_millis(200));
    }
    if bug == "toils" && blanks > 1 {
        (0..150_000_000).for_each(|step: u64| _ = hint::black_box(step));
    }
    fill(&mut board, 0, &bug);
    if bug == "transposes" {
        board = (0..9).map(|column| board.iter().map(|row| row[column]).collect()).collect();
    }
    let mut output = io::stdout().lock();
    for row in &board {
        match bug.as_str() {
            "prints-lists" => writeln!(output, "{row:?}")?,
            _ => writeln!(output, "{}", row.iter().map(|d| format!("{d} ")).collect::<String>())?,
        }
    }
    if let Some(status) = bug.strip_prefix("returns-") {
        eprintln!("last words");
        process::exit(status.parse().unwrap_or(0));
    }
    Ok(())
}
