//! Keeps the lanes busy. After each round of sweeps a stuck lane guesses, a dead one
//! backtracks, and an idle one takes the next puzzle or another lane's open branch.

use super::blame::{Blame, PLACES};
use super::boards::{self, Board, Boards, LAST_GUESS};
use super::boxes::{BOXES, IN_BOX};
use super::choose::Chooser;
use super::lanes::{take_lane, LaneSet, Lanes};
use super::sweep::Triads;
use super::Outcome;
use crate::grid::Grid;
use std::collections::VecDeque;

/// What outlasts a task.
#[derive(Default)]
pub struct Memory {
	/// Each lane's untried branches, deepest last.
	branches: [VecDeque<Board>; 32],
	pub guesses: u64,
	pub rounds: u64,
}

pub struct Task<'a> {
	pub puzzles: &'a [Grid],
	pub outcomes: &'a mut [Outcome],
	pub limit: u64,
	pub patience: u64,
	/// If given, it chooses the guesses.
	pub blame: Option<&'a mut Blame>,
	pub memory: &'a mut Memory,
}

struct Schedule<'a, L> {
	task: Task<'a>,
	boards: Boards<L>,
	/// The puzzle that each busy lane works on.
	owners: [usize; 32],
	busy: LaneSet,
	started: usize,
}

#[inline(always)]
pub fn run<L: Lanes>(task: Task) {
	let (mut triads, mut chooser) = (Triads::<L>::new(), Chooser::new());
	let mut schedule =
		Schedule { task, boards: Boards([L::splat(0); 88]), owners: [0; 32], busy: 0, started: 0 };
	loop {
		schedule.employ_idle_lanes();
		if schedule.busy == 0 {
			return;
		}
		schedule.round(&mut triads, &mut chooser);
	}
}

impl<L: Lanes> Schedule<'_, L> {
	#[inline(always)]
	fn round(&mut self, triads: &mut Triads<L>, chooser: &mut Chooser<L>) {
		self.boards.transpose();
		let verdict = triads.narrow(&mut self.boards.0);
		let mut stuck = verdict.stuck & self.busy;
		let mut solved = verdict.solved & self.busy;
		let mut dead = verdict.dead & self.busy;
		let mut choices = L::splat(0);
		if stuck != 0 {
			choices = match &self.task.blame {
				Some(blame) => blame.choose(&self.boards.0),
				None => chooser.choose(&self.boards.0),
			};
		}
		self.boards.transpose();
		self.task.memory.rounds += 1;
		self.task.memory.guesses += u64::from(stuck.count_ones());
		while stuck != 0 {
			let lane = take_lane(&mut stuck);
			self.guess(lane, choices.words()[lane]);
		}
		while solved != 0 {
			let lane = take_lane(&mut solved);
			self.record_solution(lane);
			self.backtrack(lane);
		}
		while dead != 0 {
			let lane = take_lane(&mut dead);
			self.record_dead_end(lane);
			self.backtrack(lane);
		}
	}

	/// Tries the first option of a choice, and keeps the rest as a branch.
	#[inline(always)]
	fn guess(&mut self, lane: usize, choice: u16) {
		let (index, digit) = self.first_option(lane, usize::from(choice));
		let rest = *self.boards.slot(lane, index) & !digit;
		if rest != 0 {
			let branches = &mut self.task.memory.branches[lane];
			// Filled in place: a second copy would stall on the first.
			branches.push_back([0; 88]);
			if let Some(branch) = branches.back_mut() {
				self.boards.copy_to(lane, branch);
				branch[index] = rest;
				branch[LAST_GUESS] = choice;
			}
			*self.boards.slot(lane, index) = digit;
			*self.boards.slot(lane, LAST_GUESS) = choice;
			if let Some(blame) = &mut self.task.blame {
				blame.guesses[usize::from(choice)] += 1;
			}
		}
	}

	/// An index, and the bit of a digit to try there.
	#[inline(always)]
	fn first_option(&mut self, lane: usize, choice: usize) -> (usize, u16) {
		if choice < PLACES {
			let mask = *self.boards.slot(lane, choice);
			return (choice, mask & mask.wrapping_neg());
		}
		let (corner, digit) = (BOXES[(choice - PLACES) / 9].corner, 1 << (choice % 9));
		let offset = IN_BOX.iter().find(|&k| *self.boards.slot(lane, corner + k) & digit != 0);
		(corner + offset.unwrap_or(&0), digit)
	}

	#[inline(always)]
	fn record_solution(&mut self, lane: usize) {
		if self.is_wanted(lane) {
			let mut board = [0; 88];
			self.boards.copy_to(lane, &mut board);
			let outcome = &mut self.task.outcomes[self.owners[lane]];
			let earlier = (outcome.count > 0).then(|| outcome.smallest);
			boards::to_grid(&board, &mut outcome.smallest);
			if let Some(earlier) = earlier {
				outcome.smallest = earlier.min(outcome.smallest);
			}
			outcome.count += 1;
			// A restart would lose the count, so the more it holds, the longer to wait.
			outcome.patience = self.task.patience + outcome.count;
		}
	}

	#[inline(always)]
	fn record_dead_end(&mut self, lane: usize) {
		if self.is_wanted(lane) {
			self.task.outcomes[self.owners[lane]].patience -= 1;
			if let Some(blame) = &mut self.task.blame {
				blame.dead_ends[usize::from(*self.boards.slot(lane, LAST_GUESS))] += 1;
			}
		}
	}

	#[inline(always)]
	fn is_wanted(&self, lane: usize) -> bool {
		let outcome = &self.task.outcomes[self.owners[lane]];
		outcome.count < self.task.limit && outcome.patience > 0
	}

	#[inline(always)]
	fn backtrack(&mut self, lane: usize) {
		let wanted = self.is_wanted(lane);
		let branches = &mut self.task.memory.branches[lane];
		match branches.back() {
			Some(branch) if wanted => {
				self.boards.set(lane, branch);
				branches.pop_back();
			}
			_ => self.release(lane),
		}
	}

	#[inline(always)]
	fn release(&mut self, lane: usize) {
		self.task.memory.branches[lane].clear();
		self.busy &= !(1 << lane);
	}

	#[inline(always)]
	fn assign(&mut self, lane: usize, owner: usize, board: &Board) {
		self.boards.set(lane, board);
		self.owners[lane] = owner;
		self.busy |= 1 << lane;
	}

	#[inline(always)]
	fn employ_idle_lanes(&mut self) {
		let mut idle = !self.busy & (LaneSet::MAX >> (32 - L::WIDTH));
		while idle != 0 && self.started < self.task.puzzles.len() {
			let board = boards::from_grid(&self.task.puzzles[self.started]);
			self.assign(take_lane(&mut idle), self.started, &board);
			self.started += 1;
		}
		// With no puzzle left, share out the shallowest branches: they hold most work.
		let mut donors = self.busy;
		while donors != 0 && self.started == self.task.puzzles.len() {
			let donor = take_lane(&mut donors);
			if !self.is_wanted(donor) {
				self.release(donor);
			} else if idle != 0 {
				if let Some(branch) = self.task.memory.branches[donor].pop_front() {
					self.assign(take_lane(&mut idle), self.owners[donor], &branch);
				}
			}
		}
	}
}
