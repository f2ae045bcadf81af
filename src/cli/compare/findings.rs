//! Describes the results of a run in sentences.

use super::{ARRAY_2D, FLAT};
use crate::judge::compare::{Accuracy, Benchmark, Pair};
use crate::text::words::{duration, three_figures};

/// What each of our solvers does better than the one before it, starting with the second.
const CHANGES: [&str; 6] = [
    "changing one board in place",
    "an array in place of nested vectors",
    "flattening",
    "bit masks in place of scans",
    "filling forced cells first",
    "SIMD instructions",
];

/// We call two solvers close only if we know that they differ by no more than this.
const CLOSE_PERCENT: u64 = 10;

/// Pairs each of our solvers, and each of the user's programs, with the one before it.
pub fn pairs(rows: usize) -> impl Iterator<Item = Pair> {
    (1..rows).filter(|&k| k != CHANGES.len() + 1).map(|k| [k, k - 1])
}

/// The pairs that the user asks about: their own programs, or else our flat and 2D solvers.
pub fn main_pairs(rows: usize) -> Vec<Pair> {
    if rows == CHANGES.len() + 1 {
        return vec![[FLAT, ARRAY_2D]];
    }
    pairs(rows).skip(CHANGES.len()).collect()
}

/// Describes the result for the user's own programs. It is empty if there are none.
pub fn of_programs(benchmark: &Benchmark) -> String {
    let programs = &benchmark.rows[CHANGES.len() + 1..];
    if let [only] = programs {
        let time = only.time();
        let bound = match time.accuracy {
            _ if time.value == 0.0 => return String::new(),
            Accuracy::Within(_) => "",
            Accuracy::Over => "over ",
            Accuracy::Under => "under ",
        };
        return format!(
            "Your program: {} takes {bound}{} for each puzzle.\n",
            only.name,
            duration(time.value)
        );
    }
    let pairs = pairs(benchmark.rows.len()).skip(CHANGES.len());
    pairs.map(|pair| "Your programs: ".to_owned() + &comparison(benchmark, pair)).collect()
}

/// Describes the results for our own solvers. We leave this out if the user gave programs, because
/// those may be a flat and a 2D solver too, and the two results could be confused.
pub fn of_our_solvers(benchmark: &Benchmark) -> String {
    if benchmark.rows.len() > CHANGES.len() + 1 {
        return String::new();
    }
    let mut text = "Our solvers: ".to_owned() + &comparison(benchmark, [FLAT, ARRAY_2D]);
    let gain = |(pair, change): (Pair, &str)| {
        let times = benchmark.speed_up(pair)?.times;
        let (over, figure) = (if times.noise().is_none() { "over " } else { "" }, times.value);
        (figure > 1.0 + CLOSE_PERCENT as f64 / 100.0 && !times.is_equal())
            .then(|| format!("  {change}: {over}{}x\n", three_figures(figure)))
    };
    let gains: String = pairs(benchmark.rows.len()).zip(CHANGES).filter_map(gain).collect();
    if !gains.is_empty() {
        text += &format!("These changes gain over {CLOSE_PERCENT}%, each compared with the row above it:\n{gains}");
    }
    text
}

fn comparison(benchmark: &Benchmark, pair: Pair) -> String {
    let [one, other] = pair.map(|k| &benchmark.rows[k].name);
    let cannot_tell = format!("this run cannot tell whether {one} or {other} is faster");
    let Some(times) = benchmark.speed_up(pair).map(|speed_up| speed_up.times) else {
        return format!("{cannot_tell}.\n{}\n", advice(benchmark, pair));
    };
    if let Some(gap) = times.widest_gap().filter(|_| times.is_equal()) {
        return match (100.0 * gap + 0.5) as u64 {
            percent @ ..=CLOSE_PERCENT => {
                format!("{one} and {other} are within {percent}% of each other.\n")
            }
            percent => format!(
                "{cannot_tell}: they may be up to {percent}% apart.\n{}\n",
                advice(benchmark, pair)
            ),
        };
    }
    let over = if times.noise().is_some() { "" } else { "over " };
    let (faster, slower, figure) =
        if times.value > 1.0 { (one, other, times.value) } else { (other, one, 1.0 / times.value) };
    format!("{faster} is {over}{} times as fast as {slower}.\n", three_figures(figure))
}

/// What to change, so that another run can tell which of `pair` is faster.
fn advice(benchmark: &Benchmark, pair: Pair) -> &'static str {
    let rows = pair.map(|k| &benchmark.rows[k]);
    if !rows.iter().all(|row| row.is_complete()) {
        "Try a longer --time-limit, or an easier board."
    } else if rows.iter().any(|row| row.is_mostly_start_up()) {
        "This board is too easy to time. Try a harder one, such as inputs/hard.in in our repository."
    } else {
        "Close other programs, or try a longer --time-limit."
    }
}
