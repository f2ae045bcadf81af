//! Counts a rung's placements, and stops it when its time is up.
//!
//! A rung marks each placement with `meter!`. It is compiled twice: with the marks as calls
//! to `placed`, and with the marks as nothing. A submission leaves their lines out.

use crate::system::thread_time;
use std::cell::Cell;
use std::time::Duration;

/// Reading the clock costs as much as many placements, so it is read once in this many.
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

/// Runs a metered rung, until this thread's CPU time is `deadline`.
pub fn measure<T>(deadline: Option<Duration>, rung: impl FnOnce() -> T) -> Reading<T> {
    PLACEMENTS.set(0);
    DEADLINE.set(deadline);
    EXPIRED.set(false);
    let result = rung();
    Reading { result: (!EXPIRED.get()).then_some(result), placements: PLACEMENTS.get() }
}

#[inline]
pub fn count(placements: u64) {
    PLACEMENTS.set(PLACEMENTS.get() + placements);
}

/// Counts a digit written to a cell. True means time is up: leave as if solved.
#[inline]
pub fn placed() -> bool {
    count(1);
    if PLACEMENTS.get() % CLOCK_INTERVAL != 0 {
        return false;
    }
    EXPIRED.set(DEADLINE.get().is_some_and(|deadline| thread_time() >= deadline));
    EXPIRED.get()
}
