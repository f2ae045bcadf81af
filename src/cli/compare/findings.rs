//! What a run's figures say, in sentences.

use super::race::{Pair, Race};
use super::{ARRAY_2D, FLAT};
use crate::text::words::three_figures;

/// What each rung changes in the one under it, from the second rung on.
const CHANGES: [&str; 6] = [
    "changing one board in place",
    "an array in place of nested vectors",
    "flattening",
    "bit masks in place of scans",
    "filling in singles",
    "the vector look-ahead",
];

/// Each rung with the one under it, and each user's program with the one before it.
pub fn pairs(rows: usize) -> impl Iterator<Item = Pair> {
    (1..rows).filter(|&k| k != CHANGES.len() + 1).map(|k| [k, k - 1])
}

pub fn sentences(race: &Race) -> String {
    let mut text = duel(race, [FLAT, ARRAY_2D]);
    let gain = |(pair, change): (Pair, &str)| {
        let times = race.speed_up(pair)?.times;
        let (over, figure) = (if times.noise().is_none() { "over " } else { "" }, times.value);
        (figure > 1.0 && !times.is_level())
            .then(|| format!("  {change}: {over}{}x\n", three_figures(figure)))
    };
    let gains: String = pairs(race.rows.len()).zip(CHANGES).filter_map(gain).collect();
    if !gains.is_empty() {
        text += &format!("What does make a difference here, each over the row above it:\n{gains}");
    }
    for pair in pairs(race.rows.len()).skip(CHANGES.len()) {
        if pair.iter().all(|&k| race.rows[k].verdict.is_none()) {
            text += &duel(race, pair);
        }
    }
    text
}

fn duel(race: &Race, pair: Pair) -> String {
    let [one, other] = pair.map(|k| &race.rows[k].name);
    let Some(times) = race.speed_up(pair).map(|speed_up| speed_up.times) else {
        return format!("This run cannot tell whether {one} or {other} is faster.\n");
    };
    if times.is_level() {
        return format!(
            "Between {one} and {other} there is no gap to measure: it is within the noise.\n"
        );
    }
    let over = if times.noise().is_some() { "" } else { "over " };
    let (faster, slower, figure) =
        if times.value > 1.0 { (one, other, times.value) } else { (other, one, 1.0 / times.value) };
    format!("Here {faster} is {over}{} times as fast as {slower}.\n", three_figures(figure))
}
