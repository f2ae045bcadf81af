//! `sudoku count`

use super::args::{self, Args};
use super::input::{Files, Puzzles};
use super::{output, pipeline, Command, Failure, Status};
use crate::grid::Grid;
use crate::solver::guided;
use crate::solver::lookahead::LookAhead;
use crate::text::words::plural;
use crate::text::Layout;
use std::io::Write;
use std::ops::ControlFlow;

const DEFAULT_LIMIT: u64 = 1000;
/// A list is printed in pieces of this many bytes.
const PIECE: usize = 64 * 1024;

pub const COMMAND: Command =
    Command { name: "count", options: &["--format", "--limit", "--list", "--threads"], help, run };

fn help() -> String {
    format!(
        "\
Prints the number of solutions of each puzzle. A count that reaches the limit
has a + after it. Zero is an ordinary answer.

Usage: sudoku count [FILE...] [OPTIONS]

Options:
  --limit N       stop at N solutions (default: {DEFAULT_LIMIT}); 2 tests for uniqueness
  --list          print the solutions themselves, smallest first, one puzzle after
                  another; stderr tells if there are none, or more than the limit
  --format NAME   with --list: spaced, packed, line, array or boxed
                  (default: as the input)
  --threads N     count on at most N threads (default: one a core)
"
    )
}

fn run(args: &Args) -> Result<Status, Failure> {
    let limit = args.number("--limit", 1..=u64::MAX)?.unwrap_or(DEFAULT_LIMIT);
    let (files, threads, layout) =
        (Files::new(&args.operands, None), args.threads()?, args.layout()?);
    if args.has("--list") {
        let mut lister =
            Lister { limit, look_ahead: LookAhead::new(args::backend()?), previous: None };
        files.for_each(|puzzles| {
            (0..puzzles.batch.grids.len()).try_for_each(|k| lister.list(puzzles, k, layout))
        })?;
        return Ok(Status::Done);
    }
    if layout.is_some() {
        return Err(Failure::Usage("--format needs --list".to_owned()));
    }
    let at_limit = format!("{limit}+\n");
    pipeline::run(files, threads, |puzzles: &Puzzles, look_ahead, report| {
        for count in look_ahead.count_all(&puzzles.batch.grids, limit, None) {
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
                layout.part_from(self.previous.replace(layout), &mut text);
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
            &mut self.look_ahead,
            &mut visit,
        );
        printed.and_then(|()| output::print(&text))?;
        if has_more {
            let listed = plural(limit, "solution");
            output::note(&format!(
                "{}: stopped at the limit of {listed}; there are more",
                puzzles.place(k)
            ));
        } else if count == 0 {
            output::note(&puzzles.explain_unsolvable(k));
        }
        Ok(())
    }
}
