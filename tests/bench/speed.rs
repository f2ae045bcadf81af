//! The benchmarks for `cargo bench`: our seven solvers, each back end on a batch, boards with many
//! solutions, and reading and writing.

use criterion::{Criterion, SamplingMode, Throughput};
use std::fs::File;
use std::hint::black_box;
use std::time::Duration;
use sudoku81::{count_solutions, read_puzzles, solve, Backend, Grid, Layout, Solver};

fn puzzles(name: &str) -> Vec<Grid> {
    let path = format!("{}/inputs/{name}.in", env!("CARGO_MANIFEST_DIR"));
    read_puzzles(File::open(path).expect("the input exists")).expect("the input is well formed")
}

fn ladder(criterion: &mut Criterion) {
    for board in ["boj-2580-sample", "needs-guessing", "empty", "hard", "against-row-order"] {
        let puzzle = puzzles(board)[0];
        let mut group = criterion.benchmark_group(format!("ladder/{board}"));
        group.sampling_mode(SamplingMode::Flat);
        for &solver in Solver::LADDER {
            // Criterion runs each case at least eleven times, which for this one takes four
            // minutes.
            if (board, solver) != ("against-row-order", Solver::Copy2d) {
                group.bench_function(solver.name(), |timer| {
                    timer.iter(|| solver.solve(black_box(&puzzle)))
                });
            }
        }
        group.finish();
    }
}

fn batch(criterion: &mut Criterion) {
    let puzzles = puzzles("batch/minimal");
    let mut group = criterion.benchmark_group("batch");
    group.throughput(Throughput::Elements(puzzles.len() as u64));
    for backend in Backend::available() {
        group.bench_function(backend.name(), |timer| {
            timer.iter(|| backend.solve_all(black_box(&puzzles)))
        });
    }
    group.finish();
}

/// Times boards with many solutions. They are minimal puzzles with most of their clues removed.
fn many_solutions(criterion: &mut Criterion) {
    let minimal = puzzles("batch/minimal");
    let with_clues = |clues: usize| -> Vec<Grid> {
        let thinned = |puzzle: &Grid| {
            let mut cells = *puzzle.cells();
            // Steps of 38 visit every cell, and spread the clues that stay over the grid.
            let given = (0..81).map(|k| k * 38 % 81).filter(|&index| puzzle.cells()[index] != 0);
            given.skip(clues).for_each(|index| cells[index] = 0);
            Grid::from_cells(cells)
        };
        minimal.iter().filter_map(thinned).collect()
    };
    let mut group = criterion.benchmark_group("many-solutions");
    group.throughput(Throughput::Elements(minimal.len() as u64));
    for clues in [0, 5, 10, 17, 20] {
        let boards = with_clues(clues);
        group.bench_function(format!("{clues}-clues/batch"), |timer| {
            timer.iter(|| Backend::fastest().solve_all(black_box(&boards)))
        });
        group.bench_function(format!("{clues}-clues/alone"), |timer| {
            timer.iter(|| boards.iter().filter_map(solve).count())
        });
    }
    let boards = &with_clues(20)[..10];
    group.throughput(Throughput::Elements(boards.len() as u64));
    // The first limit is the default of `sudoku count`.
    for limit in [1000, 100_000] {
        group.bench_function(format!("20-clues/count-to-{limit}"), |timer| {
            timer.iter(|| boards.iter().map(|board| count_solutions(board, limit)).sum::<u64>())
        });
    }
    group.finish();
}

fn text(criterion: &mut Criterion) {
    let puzzles = puzzles("batch/minimal");
    let mut group = criterion.benchmark_group("text");
    group.throughput(Throughput::Elements(puzzles.len() as u64));
    for layout in [Layout::Line, Layout::Packed, Layout::Spaced, Layout::Array, Layout::Boxed] {
        let write = |text: &mut Vec<u8>| {
            text.clear();
            puzzles.iter().for_each(|puzzle| layout.write(puzzle, text));
        };
        let mut text = Vec::new();
        write(&mut text);
        group.bench_function(format!("read/{layout:?}"), |timer| {
            timer.iter(|| read_puzzles(black_box(&text[..])))
        });
        group.bench_function(format!("write/{layout:?}"), |timer| {
            timer.iter(|| write(black_box(&mut text)))
        });
    }
    let mut sheet = Vec::new();
    puzzles.iter().for_each(|puzzle| Layout::Spaced.write(puzzle, &mut sheet));
    let sheet = String::from_utf8_lossy(&sheet).replace(' ', ",").replace('0', "");
    // With a blank line after each grid, an empty first row cannot be mistaken for a gap.
    let lines: Vec<&str> = sheet.lines().collect();
    let sheet: String = lines.chunks(9).map(|rows| rows.join("\n") + "\n\n").collect();
    group.bench_function("read/Sheet", |timer| {
        timer.iter(|| read_puzzles(black_box(sheet.as_bytes())).expect("it is well formed"))
    });
    group.finish();
}

/// Times inputs that a careless reader would read in quadratic time. Each comes in two sizes, and
/// the speed in bytes per second should be about the same for both.
fn awkward_text(criterion: &mut Criterion) {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let mut group = criterion.benchmark_group("awkward-text");
    for size in [1000, 10_000] {
        let wide_record = format!("{line},").repeat(size / 20);
        for (name, text) in [
            ("wide-record", wide_record + &"\nthe seed was 0000012345".repeat(size)),
            ("wide-header", "name,".repeat(size) + &format!("\n\"{line}\",easy").repeat(size)),
            ("open-quotes", format!("{line},\"a\nb\"\"\n").repeat(size)),
            ("escaped-quotes", format!("[\"{}]\n{line}", "\\\"".repeat(3 * size))),
            ("spaces", format!("[\"{}]\n{line}", "  ".repeat(3 * size))),
        ] {
            group.throughput(Throughput::Bytes(text.len() as u64));
            group.bench_function(format!("{name}/{size}"), |timer| {
                timer.iter(|| read_puzzles(black_box(text.as_bytes())).expect("it is well formed"))
            });
        }
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    ladder(&mut criterion);
    batch(&mut criterion);
    many_solutions(&mut criterion);
    text(&mut criterion);
    awkward_text(&mut criterion);
    criterion.final_summary();
}
