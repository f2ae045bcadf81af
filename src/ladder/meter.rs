//! Counts a solver's placements, and stops the solver when its time is up.
//!
//! A solver has a `meter!` line after each placement. Each plain solver is compiled twice. In one
//! copy `meter!` calls `placed`, and in the other it does nothing, so the timed code is not slowed.
//! A submission has no `meter!` lines.

use crate::system::thread_time;
use std::cell::Cell;
use std::time::Duration;

/// Reading the clock costs as much as many placements, so we read it once per this many.
const CLOCK_INTERVAL: u64 = 4096;

thread_local! {
    static PLACEMENTS: Cell<u64> = const { Cell::new(0) };
    static DEADLINE: Cell<Option<Duration>> = const { Cell::new(None) };
    static EXPIRED: Cell<bool> = const { Cell::new(false) };
}

pub struct Reading<T> {
    /// `None` if time ran out.
    pub result: Option<T>,
    pub placements: u64,
}

/// Runs a solver and counts its placements. It is stopped when this thread's CPU time is
/// `deadline`.
pub fn measure<T>(deadline: Option<Duration>, solve: impl FnOnce() -> T) -> Reading<T> {
    PLACEMENTS.set(0);
    DEADLINE.set(deadline);
    EXPIRED.set(false);
    let result = solve();
    Reading { result: (!EXPIRED.get()).then_some(result), placements: PLACEMENTS.get() }
}

#[inline]
pub fn count(placements: u64) {
    PLACEMENTS.set(PLACEMENTS.get() + placements);
}

/// Counts one placement. Returns true if time is up, and then the solver returns as if it were
/// done.
#[inline]
pub fn placed() -> bool {
    count(1);
    if PLACEMENTS.get() % CLOCK_INTERVAL != 0 {
        return false;
    }
    EXPIRED.set(DEADLINE.get().is_some_and(|deadline| thread_time() >= deadline));
    EXPIRED.get()
}
