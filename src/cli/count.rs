//! `sudoku count`

use super::flags::{self, Flag, FORMAT, THREADS};
use super::input::{Files, Puzzles};
use super::{output, pipeline, Args, Command, Failure, Status};
use crate::grid::Grid;
use crate::solver::{counts, guide, guided, LookAhead};
use crate::text::read::Options;
use crate::text::words::plural;
use crate::text::Layout;
use std::io::Write;
use std::ops::ControlFlow;

const DEFAULT_LIMIT: u64 = 1000;
/// A list is printed in pieces of this many bytes.
const PIECE: usize = 64 * 1024;

const LIMIT: Flag = Flag::with("--limit", "N", "stop at N solutions (default: 1000)");
const LIST: Flag = Flag::alone("--list", "print the solutions in sorted order. A message on stderr says if there are none, or more than the limit");

pub const COMMAND: Command = Command {
    name: "count",
    about: "\
Counts the solutions of each puzzle. If the count reaches the limit, it is
printed with a +, as in 1000+. A count of 0 is not an error.

Usage: sudoku count [FILE...] [OPTIONS]

Examples:
  sudoku count input.txt --limit 2           1 means a unique solution
  sudoku count input.txt --list --limit 3    print the first three solutions
",
    flags: &[
        LIMIT,
        LIST,
        FORMAT.meaning("with --list: spaced, packed, line, array or boxed (default: as input)"),
        THREADS,
    ],
    notes: String::new,
    run,
};

fn run(args: &Args) -> Result<Status, Failure> {
    let limit = args.number(&LIMIT, 1..=u64::MAX)?.unwrap_or(DEFAULT_LIMIT);
    let (files, threads, layout) =
        (Files::new(&args.operands, Options::default())?, args.threads()?, args.layout()?);
    if args.has(&LIST) {
        let mut lister =
            Lister { limit, look_ahead: LookAhead::new(flags::backend()?), previous: None };
        files.for_each(|puzzles| {
            (0..puzzles.batch.grids.len()).try_for_each(|k| lister.list(puzzles, k, layout))
        })?;
        return Ok(Status::Done);
    }
    if layout.is_some() {
        return Err(Failure::Usage("--format needs --list".to_owned()));
    }
    let at_limit = format!("{limit}+\n");
    pipeline::run(files, threads, flags::backend()?, |puzzles: &Puzzles, look_ahead, report| {
        for &count in counts(&puzzles.batch.grids, limit, look_ahead) {
            if count == limit {
                report.text.extend_from_slice(at_limit.as_bytes());
            } else {
                // Writing to a vector cannot fail.
                let _ = writeln!(report.text, "{count}");
            }
        }
    })
}

struct Lister {
    limit: u64,
    look_ahead: LookAhead,
    /// The layout of the last solution printed.
    previous: Option<Layout>,
}

impl Lister {
    /// Prints the solutions of the `k`-th of `puzzles`.
    fn list(&mut self, puzzles: &Puzzles, k: usize, layout: Option<Layout>) -> Result<(), Failure> {
        let (layout, limit) = (layout.unwrap_or(puzzles.batch.origins[k].layout), self.limit);
        let (mut text, mut count, mut has_more, mut printed) = (Vec::new(), 0, false, Ok(()));
        let mut visit = |solution: &Grid| {
            has_more = count == limit;
            if !has_more {
                count += 1;
                layout.separate_from(self.previous.replace(layout), &mut text);
                layout.write(solution, &mut text);
            }
            if text.len() >= PIECE {
                printed = output::print(&text);
                text.clear();
            }
            if has_more || printed.is_err() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        guided::list(
            &puzzles.batch.grids[k],
            limit.saturating_add(1),
            &mut guide(&mut self.look_ahead),
            &mut visit,
        );
        printed.and_then(|()| output::print(&text))?;
        if has_more {
            let listed = plural(limit, "solution");
            output::note(&format!(
                "{}: stopped at the limit of {listed}; there are more",
                puzzles.location(k)
            ));
        } else if count == 0 {
            output::note(&puzzles.explain_unsolvable(k));
        }
        Ok(())
    }
}
