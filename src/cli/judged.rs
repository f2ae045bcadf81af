//! `sudoku --judge NAME`, and reading a problem's cases.

use super::input::{Files, Input, Puzzles};
use super::printer::Report;
use super::{flags, output, pipeline, Args, Failure, Status};
use crate::judge::answer::{self, Answer, Answerer};
use crate::judge::cases::{reading_options, Case, SizedReader};
use crate::judge::problem::{LineBefore, Problem};
use crate::ladder::Solver;
use crate::solver::{LookAhead, Wanted};
use crate::text::read::Options;
use std::ffi::OsString;

/// A callback that gets some cases, their input, and the line on which each starts.
type CaseTaker<'a> = dyn FnMut(&[Case], &Input, &[u64]) -> Result<(), Failure> + 'a;

/// Reads the cases of `problem` in batches, and calls `take` on each. With `None`, it reads any
/// puzzles.
pub fn for_each_case(
    operands: &[OsString],
    problem: Option<&Problem>,
    take: &mut CaseTaker,
) -> Result<(), Failure> {
    let Some(problem) = problem.filter(|problem| !problem.is_nine_by_nine()) else {
        let options = problem.map_or(Options::default(), reading_options);
        return Files::new(operands, options)?.for_each(|puzzles| {
            let case = |k: usize| Case {
                title: puzzles.title(k),
                cells: puzzles.batch.grids[k].cells.to_vec(),
            };
            let cases: Vec<Case> = (0..puzzles.batch.grids.len()).map(case).collect();
            let lines: Vec<u64> = puzzles.batch.origins.iter().map(|origin| origin.line).collect();
            take(&cases, &puzzles.input, &lines)
        });
    };
    for input in Input::all_of(operands)? {
        let mut reader =
            SizedReader::new(problem, input.open("the problem's input").map_err(Failure::Error)?);
        while let Some((case, line)) =
            reader.next().map_err(|error| Failure::Error(format!("{input}: {error}")))?
        {
            take(&[case], &input, &[line])?;
        }
    }
    Ok(())
}

pub fn answer(
    args: &Args,
    problem: &Problem,
    solver: Solver,
    wanted: Wanted,
) -> Result<Status, Failure> {
    let backend = flags::backend()?;
    if problem.is_nine_by_nine() {
        let files = Files::new(&args.operands, reading_options(problem))?;
        return pipeline::run(files, args.threads()?, backend, |puzzles, look_ahead, report| {
            answer_batch(Answerer { problem, solver, wanted, look_ahead }, puzzles, report)
        });
    }
    let mut answerer =
        Answerer { problem, solver, wanted, look_ahead: &mut LookAhead::new(backend) };
    let mut number = 0;
    for_each_case(&args.operands, Some(problem), &mut |cases, _, _| {
        let mut text = Vec::new();
        let mut write = |answer: Answer| {
            number += 1;
            answer::write(problem, number, "", answer, &mut text)
        };
        answerer.answer_cases(cases, &mut write).map_err(Failure::Error)?;
        output::print(&text)
    })?;
    Ok(Status::Done)
}

fn answer_batch(mut answerer: Answerer, puzzles: &Puzzles, report: &mut Report) {
    let (problem, mut k) = (answerer.problem, 0);
    report.text.extend(puzzles.are_on_screen().then_some(b'\n'));
    let answered = answerer.answer_grids(&puzzles.batch.grids, &mut |answer| {
        let title =
            if problem.line_before == LineBefore::Title { puzzles.title(k) } else { String::new() };
        k += 1;
        answer::write(problem, puzzles.earlier + k as u64, &title, answer, &mut report.text);
    });
    if let Err(why) = answered {
        report.failure = Some(Failure::Error(format!("{}: {why}", puzzles.location(k))));
    }
}
