//! Searches for the boards that are hardest for a solver. It makes random changes to a board, and
//! keeps those that increase the solver's effort.
//!
//! `cargo run --release --example hunt -- TARGET SECONDS SEED FILE...`
//!
//! TARGET is the name of a back end, `pruned` or `score`. For a back end, the effort is rounds. For
//! the other two it is placements. `score` is the solver for Luogu P1074, on boards with 24 clues
//! or more.

#[path = "../../src/generate/random.rs"]
mod random;

/// The files of `pruned` expect these definitions from the module that includes them.
const BOX: usize = 3;
static PLACEMENTS: AtomicU64 = AtomicU64::new(0);
macro_rules! meter {
    () => {
        PLACEMENTS.fetch_add(1, Relaxed)
    };
}
include!("../../src/ladder/pruned/size.rs");
include!("../../src/ladder/pruned/board.rs");
include!("../../src/ladder/pruned/digit.rs");
include!("../../src/ladder/pruned/walk.rs");
include!("../../src/ladder/pruned/singles.rs");
include!("../../src/ladder/pruned/rescue.rs");
include!("../../src/ladder/pruned/score.rs");

use random::Random;
use std::error::Error;
use std::fs::File;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use sudoku81::{read_puzzles, Backend, Grid, Layout};

/// A search ends after this many changes in a row that do not increase the effort.
const STALE_STEPS: usize = 1500;
const KEPT: usize = 8;
const LEAST_SCORED_CLUES: usize = 24;

type Find = (u64, Grid);

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [target, seconds, seed, _, ..] = &args[..] else {
        return Err("usage: hunt TARGET SECONDS SEED FILE...".into());
    };
    let deadline = Instant::now() + Duration::from_secs(seconds.parse()?);
    let mut random = Random::new(seed.parse()?, 0);
    let mut starts = Vec::new();
    for path in &args[3..] {
        starts.extend(read_puzzles(File::open(path)?)?);
    }
    let backend = Backend::available().into_iter().find(|backend| backend.name() == target);
    let effort: Box<dyn Fn(&Grid) -> u64> = match (backend, target.as_str()) {
        (Some(backend), _) => Box::new(move |board| backend.effort(board)),
        (None, "pruned") => Box::new(placements_to_solve),
        (None, "score") => Box::new(placements_to_score),
        _ => return Err(format!("{target} is not pruned, score or a back end of this CPU").into()),
    };

    // The worst unsolvable boards, and the worst solvable ones.
    let mut worst: [Vec<Find>; 2] = Default::default();
    while Instant::now() < deadline {
        let champions = &worst[random.below(2)];
        let start = match champions.get(random.below(2 * KEPT)) {
            Some(&(_, champion)) => champion,
            None => shuffled(&starts[random.below(starts.len())], &mut random),
        };
        let find = climb(start, &effort, deadline, &mut random);
        let finds = &mut worst[usize::from(sudoku81::solve(&find.1).is_some())];
        finds.push(find);
        finds.sort_unstable_by(|a, b| b.cmp(a));
        finds.dedup();
        finds.truncate(KEPT);
    }
    for (kind, finds) in ["unsolvable", "solvable"].iter().zip(worst) {
        for (effort, board) in finds {
            let mut line = Vec::new();
            Layout::Line.write(&board, &mut line);
            let line = String::from_utf8(line)?;
            println!("{} # {kind}, effort {effort} on {target}", line.trim_end());
        }
    }
    Ok(())
}

fn placements_to_solve(board: &Grid) -> u64 {
    solve(&mut board.cells().clone());
    PLACEMENTS.swap(0, Relaxed)
}

fn placements_to_score(board: &Grid) -> u64 {
    if board.cells().iter().filter(|&&cell| cell != 0).count() >= LEAST_SCORED_CLUES {
        best_score(board.cells());
    }
    PLACEMENTS.swap(0, Relaxed)
}

/// Changes a board step by step. It keeps each change that does not reduce the effort, and does not
/// change whether the board is solvable.
fn climb(
    start: Grid,
    effort_of: &dyn Fn(&Grid) -> u64,
    deadline: Instant,
    random: &mut Random,
) -> Find {
    let is_solvable = sudoku81::solve(&start).is_some();
    let (mut best, mut stale) = ((effort_of(&start), start), 0);
    while stale < STALE_STEPS && Instant::now() < deadline {
        let board = mutated(&best.1, random);
        let effort = effort_of(&board);
        stale += 1;
        if effort >= best.0 && sudoku81::solve(&board).is_some() == is_solvable {
            if effort > best.0 {
                stale = 0;
            }
            best = (effort, board);
        }
    }
    best
}

/// Adds, removes or moves a few clues. Sometimes it applies a symmetry of Sudoku instead.
fn mutated(board: &Grid, random: &mut Random) -> Grid {
    if random.below(16) == 0 {
        return shuffled(board, random);
    }
    let mut cells = *board.cells();
    for _ in 0..=random.below(2) {
        let clues: Vec<usize> = (0..81).filter(|&index| cells[index] != 0).collect();
        let (index, digit) = (random.below(81), random.below(9) as u8 + 1);
        match (random.below(3), clues.get(random.below(clues.len()))) {
            (0, Some(&clue)) => cells[clue] = 0,
            (1, Some(&clue)) => cells.swap(clue, index),
            _ => cells[index] = digit,
        }
    }
    Grid::from_cells(cells).unwrap_or(*board)
}

/// The same puzzle with its digits renamed and its bands, stacks and lines rearranged.
fn shuffled(board: &Grid, random: &mut Random) -> Grid {
    let [rows, columns] = [(); 2].map(|()| {
        let lines = random.order::<3>().map(|band| random.order::<3>().map(|line| band * 3 + line));
        lines.concat()
    });
    let (names, is_flipped) = (random.order::<9>(), random.below(2) == 0);
    let cells = std::array::from_fn(|index| {
        let (row, column) = (rows[index / 9], columns[index % 9]);
        let source = if is_flipped { column * 9 + row } else { row * 9 + column };
        match board.cells()[usize::from(source)] {
            0 => 0,
            digit => names[usize::from(digit) - 1] + 1,
        }
    });
    Grid::from_cells(cells).unwrap_or(*board)
}
