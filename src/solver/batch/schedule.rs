//! Keeps the lanes busy. After each round of sweeps, a stuck lane guesses and a lane at a dead end
//! backtracks. An idle lane takes the next puzzle, or a branch from another lane.

use super::boards::{self, Boards, Cells};
use super::boxes::GridBox;
use super::branches::BranchInfo;
use super::choice::{Choice, Guess, Subject};
use super::choose::{first_open, Chooser};
use super::sweep::{SweepMode, Triads};
use super::task::{State, Strategy, Task};
use crate::grid::Grid;
use crate::solver::lanes::{take_lane, LaneSet, Lanes, Work, MOST_LANES};
use crate::solver::search::{Found, Sought};

/// Choosing guesses is costly, so we wait until one lane in this many is stuck. With 16 lanes,
/// three stuck lanes wait and four do not.
const STUCK_SHARE: usize = 4;
/// If a board has many solutions, any guess is good. So once a count sees a board with several, it
/// guesses in index order for this many rounds.
const QUICK_ROUNDS: u32 = 4;
/// We treat puzzles as hard if they have had more dead ends each than this. Newspaper puzzles have
/// under one, and the hardest have dozens.
const HARD_DEAD_ENDS: usize = 2;
/// The rule `crowded_out` saves a tenth of the rounds with 23 clues, and almost none with 30. We
/// look only at the first puzzle of a batch, because the puzzles of one file are usually similar.
const FEW_CLUES: usize = 26;

struct Schedule<'a, 'b, L> {
    task: Task<'a, 'b>,
    boards: Boards<L>,
    infos: [BranchInfo; MOST_LANES],
    busy: LaneSet,
    /// The number of puzzles that have been given a lane.
    started: usize,
    /// For this many more rounds, a count guesses in index order.
    quick_rounds: u32,
    dead_ends: usize,
    has_few_clues: bool,
}

impl Work for Task<'_, '_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let mut cells = [L::splat(0); 81];
        let (mut triads, mut chooser) = (Triads::new(), Chooser::new());
        let (boards, infos) = (Boards::new(), [BranchInfo::default(); MOST_LANES]);
        let has_few_clues = self.puzzles.first().map_or(0, Grid::clue_count) <= FEW_CLUES;
        let mut schedule = Schedule {
            task: self,
            boards,
            infos,
            busy: 0,
            started: 0,
            quick_rounds: 0,
            dead_ends: 0,
            has_few_clues,
        };
        loop {
            schedule.fill_idle_lanes();
            if schedule.busy == 0 {
                return;
            }
            schedule.round(&mut cells, &mut triads, &mut chooser);
        }
    }
}

impl<L: Lanes> Schedule<'_, '_, L> {
    #[inline(always)]
    fn round(&mut self, cells: &mut Cells<L>, triads: &mut Triads<L>, chooser: &mut Chooser<L>) {
        self.boards.spread_to(cells);
        let mode = self.mode();
        let status = triads.narrow(cells, mode);
        // If we only count, a board that clearly has two solutions needs no last guess.
        let two_solutions =
            if self.task.receiver.is_none() { status.two_solutions & self.busy } else { 0 };
        self.quick_rounds =
            if two_solutions != 0 { QUICK_ROUNDS } else { self.quick_rounds.saturating_sub(1) };
        let stuck = status.stuck & !two_solutions & self.busy;
        let mut solved = status.solved & self.busy | two_solutions;
        let mut dead = status.dead & self.busy;
        self.boards.gather_from(cells);
        self.task.memory.effort.rounds += 1;
        // The last puzzles never wait for more stuck lanes, so every search ends.
        let may_wait = mode != SweepMode::Quick && self.started < self.task.puzzles.len();
        let worth_choosing = if may_wait { L::WIDTH / STUCK_SHARE } else { 1 };
        if stuck.count_ones() as usize >= worth_choosing {
            self.guess_in(stuck, cells, chooser);
        }
        while solved != 0 {
            let lane = take_lane(&mut solved);
            self.record_solutions(lane, 1 + u64::from(two_solutions >> lane & 1));
            self.backtrack(lane);
        }
        while dead != 0 {
            let lane = take_lane(&mut dead);
            self.record_dead_end(lane);
            self.backtrack(lane);
        }
    }

    #[inline(always)]
    fn mode(&self) -> SweepMode {
        if self.quick_rounds > 0 || matches!(self.task.strategy, Strategy::InOrder) {
            SweepMode::Quick
        } else if self.has_few_clues && self.dead_ends > HARD_DEAD_ENDS * self.started {
            SweepMode::Thorough
        } else {
            SweepMode::Usual
        }
    }

    /// Chooses a guess for all lanes at once, and then makes it in each `stuck` lane.
    #[inline(always)]
    fn guess_in(&mut self, mut stuck: LaneSet, cells: &Cells<L>, chooser: &mut Chooser<L>) {
        match &self.task.strategy {
            Strategy::BestCell if self.quick_rounds == 0 => {
                chooser.rank(cells);
                while stuck != 0 {
                    let lane = take_lane(&mut stuck);
                    self.guess(lane, chooser.guess(cells, lane), None);
                }
            }
            Strategy::BestCell | Strategy::InOrder => {
                let indexes = first_open(cells);
                while stuck != 0 {
                    let lane = take_lane(&mut stuck);
                    let index = usize::from(indexes.words()[lane % L::WIDTH]);
                    let guess = Guess::least_of(*self.boards.mask(lane, index), index);
                    self.guess(lane, guess, None);
                }
            }
            Strategy::ByFailures(failures) => {
                let choices = failures.choose(cells);
                while stuck != 0 {
                    let lane = take_lane(&mut stuck);
                    let choice = Choice(choices.words()[lane % L::WIDTH]);
                    let guess = self.first_option(lane, choice);
                    self.guess(lane, guess, Some(choice));
                }
            }
        }
    }

    /// Places a digit, and saves the cell's other candidates as a branch. A failure is counted for
    /// `choice`.
    #[inline(always)]
    fn guess(&mut self, lane: usize, Guess { index, digit }: Guess, choice: Option<Choice>) {
        let rest = *self.boards.mask(lane, index) & !digit;
        // The last sweep may have settled the cell without counting it yet.
        if rest == 0 {
            return;
        }
        if let (Strategy::ByFailures(failures), Some(choice)) = (&mut self.task.strategy, choice) {
            failures.record_guess(choice);
            self.infos[lane].last_choice = Some(choice);
        }
        let branch = self.task.memory.branches[lane].push();
        self.boards.copy_to(lane, &mut branch.board);
        *self.boards.mask(lane, index) = digit;
        branch.board[index] = rest;
        branch.info = self.infos[lane];
        self.task.memory.effort.guesses += 1;
    }

    #[inline(always)]
    fn first_option(&mut self, lane: usize, choice: Choice) -> Guess {
        match choice.subject() {
            Subject::DigitOfCell { index } => {
                Guess::least_of(*self.boards.mask(lane, index), index)
            }
            Subject::CellOfDigit { box_number, digit } => {
                let (grid_box, bit) = (GridBox::numbered(box_number), 1 << digit);
                let first = (0..9).find(|&k| *self.boards.mask(lane, grid_box.index(k)) & bit != 0);
                Guess { index: grid_box.index(first.unwrap_or(0)), digit: bit }
            }
        }
    }

    #[inline(always)]
    fn record_solutions(&mut self, lane: usize, count: u64) {
        if !self.is_wanted(lane) {
            return;
        }
        if let Some(receiver) = &mut self.task.receiver {
            let puzzle = self.infos[lane].puzzle;
            let earlier = self.task.outcomes[puzzle].count;
            let solution = &boards::to_grid::<L>(&self.boards.get(lane));
            receiver(Found { puzzle, earlier, solution });
        }
        let branches = &mut self.task.memory.branches[lane];
        if self.task.sought == Sought::Smallest && !branches.is_empty() {
            branches.keep_below(&self.boards.get(lane));
        }
        let outcome = &mut self.task.outcomes[self.infos[lane].puzzle];
        let limit = self.task.sought.limit();
        outcome.count = limit.min(outcome.count + count);
        outcome.state = if outcome.count == limit {
            State::AtLimit
        } else {
            // A restart would lose the count, so a larger count allows more dead ends.
            State::Open { dead_ends_left: self.task.max_dead_ends.saturating_add(outcome.count) }
        };
    }

    #[inline(always)]
    fn record_dead_end(&mut self, lane: usize) {
        let BranchInfo { puzzle, last_choice } = self.infos[lane];
        let state = &mut self.task.outcomes[puzzle].state;
        match state {
            State::Open { dead_ends_left: 0 } => *state = State::GaveUp,
            State::Open { dead_ends_left } => *dead_ends_left -= 1,
            State::AtLimit | State::GaveUp => return,
        }
        self.task.memory.effort.dead_ends += 1;
        self.dead_ends += 1;
        if let (Strategy::ByFailures(failures), Some(choice)) =
            (&mut self.task.strategy, last_choice)
        {
            failures.record_dead_end(choice);
        }
    }

    #[inline(always)]
    fn is_wanted(&self, lane: usize) -> bool {
        matches!(self.task.outcomes[self.infos[lane].puzzle].state, State::Open { .. })
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        if !(self.is_wanted(lane) && self.resume(lane, lane)) {
            self.release(lane);
        }
    }

    /// Moves a branch from lane `donor` into `lane`. Returns false if there is none.
    #[inline(always)]
    fn resume(&mut self, lane: usize, donor: usize) -> bool {
        let branches = &mut self.task.memory.branches[donor];
        // Another lane gets the oldest branch, which has the most work in it.
        let branch =
            if lane == donor { branches.take_deepest() } else { branches.take_shallowest() };
        if let Some(branch) = branch {
            self.boards.set(lane, &branch.board);
            self.infos[lane] = branch.info;
            self.busy |= 1 << lane;
        }
        branch.is_some()
    }

    #[inline(always)]
    fn release(&mut self, lane: usize) {
        self.task.memory.branches[lane].clear();
        self.busy &= !(1 << lane);
    }

    #[inline(always)]
    fn fill_idle_lanes(&mut self) {
        let mut idle = !self.busy & (LaneSet::MAX >> (MOST_LANES - L::WIDTH));
        while idle != 0 && self.started < self.task.puzzles.len() {
            let lane = take_lane(&mut idle);
            self.boards.set(lane, &boards::from_grid::<L>(&self.task.puzzles[self.started]));
            self.infos[lane] = BranchInfo { puzzle: self.started, ..BranchInfo::default() };
            self.busy |= 1 << lane;
            self.started += 1;
        }
        // When no puzzle is left, idle lanes take branches, unless the order of the search matters.
        let is_in_order = matches!(self.task.strategy, Strategy::InOrder);
        if self.started < self.task.puzzles.len() || is_in_order {
            return;
        }
        let mut donors = self.busy;
        while donors != 0 {
            let donor = take_lane(&mut donors);
            if !self.is_wanted(donor) {
                self.release(donor);
            } else if idle != 0 && self.resume(idle.trailing_zeros() as usize, donor) {
                take_lane(&mut idle);
            }
        }
    }
}
