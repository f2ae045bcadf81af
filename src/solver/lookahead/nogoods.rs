//! A search that learns, for a board on which plain backtracking thrashes.
//!
//! Such a board is sparse, and it or one of its branches hides a contradiction among three or
//! four digits. Backtracking finds that again under every guess that has nothing to do with
//! it. This search traces each dead end back to the few placements that caused it, remembers
//! them as a *nogood*, and jumps back over the guesses that played no part.

use crate::grid::{units_of, Grid};

/// A digit in a cell: `9 * index + digit - 1`.
type Candidate = usize;
const CANDIDATES: usize = 729;

/// Nine candidates of which just one must be placed: the digits of a cell, or the places
/// of a digit in a unit.
type Group = usize;
const GROUPS: usize = 81 + 27 * 9;

/// A digit's candidates start with this much guilt for each of its clues.
const GUILT_OF_A_CLUE: f32 = 0.1;
/// What is left of old guilt after each dead end.
const FADING: f32 = 0.95;
/// Learning a nogood takes about as long as this many rounds of the lanes.
const ROUNDS_A_NOGOOD: u64 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    Solved(Grid),
    Unsolvable,
    Undecided,
}

/// What to guess next.
#[derive(Clone, Copy)]
pub enum Order {
    /// What had most to do with dead ends. This refutes a board soonest.
    ByGuilt,
    /// The lowest digit of the first open index, as the walk does. A nogood rules out no
    /// solution, so the first one found is still the smallest.
    ByIndex,
}

/// Why a candidate was placed or removed.
#[derive(Clone, Copy)]
enum Cause {
    /// Placed, as a clue or a guess.
    Assumed,
    /// Placed, as the last of this group.
    LastOf(Group),
    /// Removed, as it shares a group with this placement.
    Rival(Candidate),
    /// Removed, as the rest of this nogood is placed.
    Nogood(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Open,
    Placed,
    Removed,
}

/// What a jump back has to restore.
#[derive(Clone)]
struct State {
    statuses: [Status; CANDIDATES],
    /// For each group, how many of its candidates are not removed.
    sizes: [u8; GROUPS],
    /// The length of `placements`.
    placed: usize,
}

pub struct Learner {
    finding: Finding,
    groups_of: Vec<[Group; 4]>,
    members: Vec<[Candidate; 9]>,
    state: State,
    /// The state before each guess that stands.
    saved: Vec<State>,
    placements: Vec<Candidate>,
    causes: Vec<Cause>,
    /// For a placement, how many guesses stood when it was made.
    depths: Vec<usize>,
    /// Placements that cannot all stand.
    nogoods: Vec<Vec<Candidate>>,
    /// The nogoods that have each candidate first or second. Until one of those two is
    /// placed, a nogood cannot remove anything and needs no look.
    watchers: Vec<Vec<usize>>,
    /// Groups that are down to one candidate or none.
    pending: Vec<Group>,
    /// How much each candidate had to do with recent dead ends.
    guilt: Vec<f32>,
}

impl Learner {
    pub fn new(puzzle: &Grid) -> Learner {
        let mut groups_of = Vec::with_capacity(CANDIDATES);
        let (mut members, mut sizes) = (vec![[0; 9]; GROUPS], [0; GROUPS]);
        for candidate in 0..CANDIDATES {
            let (index, digit) = (candidate / 9, candidate % 9);
            let [row, column, block] = units_of(index).map(|unit| 81 + 9 * unit + digit);
            groups_of.push([index, row, column, block]);
            for group in groups_of[candidate] {
                members[group][usize::from(sizes[group])] = candidate;
                sizes[group] += 1;
            }
        }
        let mut learner = Learner {
            finding: Finding::Undecided,
            groups_of,
            members,
            state: State { statuses: [Status::Open; CANDIDATES], sizes, placed: 0 },
            saved: Vec::new(),
            placements: Vec::new(),
            causes: vec![Cause::Assumed; CANDIDATES],
            depths: vec![0; CANDIDATES],
            nogoods: Vec::new(),
            watchers: vec![Vec::new(); CANDIDATES],
            pending: Vec::new(),
            guilt: vec![0.0; CANDIDATES],
        };
        for index in (0..81).filter(|&index| puzzle.cells[index] != 0) {
            learner.add_clue(9 * index + usize::from(puzzle.cells[index]) - 1);
        }
        learner
    }

    fn add_clue(&mut self, clue: Candidate) {
        if self.state.statuses[clue] == Status::Removed {
            self.finding = Finding::Unsolvable;
            return;
        }
        self.place(clue, Cause::Assumed);
        for guilt in self.guilt.iter_mut().skip(clue % 9).step_by(9) {
            *guilt += GUILT_OF_A_CLUE;
        }
    }

    /// Searches from the clues, with what earlier calls have learnt, for up to `patience`
    /// dead ends. Adds its work to `rounds`.
    pub fn search(&mut self, order: Order, patience: u64, rounds: &mut u64) -> Finding {
        let mut dead_ends = 0;
        while self.finding == Finding::Undecided {
            match self.propagate() {
                Some(_) if self.saved.is_empty() => self.finding = Finding::Unsolvable,
                Some(emptied) => {
                    let nogood = self.trace_back(emptied);
                    self.learn(nogood);
                    dead_ends += 1;
                }
                None if dead_ends >= patience => {
                    self.jump_back(0);
                    break;
                }
                None => self.guess(order),
            }
        }
        *rounds += ROUNDS_A_NOGOOD * dead_ends;
        self.finding
    }

    fn guess(&mut self, order: Order) {
        let next = match order {
            Order::ByGuilt => self.most_guilty(),
            Order::ByIndex => self.state.statuses.iter().position(|&status| status == Status::Open),
        };
        if let Some(candidate) = next {
            self.saved.push(self.state.clone());
            return self.place(candidate, Cause::Assumed);
        }
        let mut solution = Grid::EMPTY;
        for &placement in &self.placements {
            solution.cells[placement / 9] = (placement % 9) as u8 + 1;
        }
        self.finding = Finding::Solved(solution);
    }

    /// The open candidate with most guilt for each option of its smallest group.
    fn most_guilty(&self) -> Option<Candidate> {
        let (mut best, mut best_score) = (None, -1.0);
        for (candidate, &guilt) in self.guilt.iter().enumerate() {
            // An open candidate has a rival in each group, so half of its guilt is the most.
            if guilt / 2.0 > best_score && self.state.statuses[candidate] == Status::Open {
                let sizes = self.groups_of[candidate].iter().map(|&group| self.state.sizes[group]);
                let score = guilt / f32::from(sizes.fold(9, u8::min));
                if score > best_score {
                    best = Some(candidate);
                    best_score = score;
                }
            }
        }
        best
    }

    fn place(&mut self, candidate: Candidate, cause: Cause) {
        self.state.statuses[candidate] = Status::Placed;
        self.causes[candidate] = cause;
        self.depths[candidate] = self.saved.len();
        self.placements.push(candidate);
        self.state.placed += 1;
        for group in self.groups_of[candidate] {
            for rival in self.members[group] {
                self.remove(rival, Cause::Rival(candidate));
            }
        }
        let mut k = 0;
        while let Some(&number) = self.watchers[candidate].get(k) {
            let (nogood, statuses) = (&mut self.nogoods[number], &self.state.statuses);
            if nogood[0] == candidate {
                nogood.swap(0, 1);
            }
            match (2..nogood.len()).find(|&other| statuses[nogood[other]] != Status::Placed) {
                Some(other) => {
                    nogood.swap(1, other);
                    self.watchers[nogood[1]].push(number);
                    self.watchers[candidate].swap_remove(k);
                }
                None => {
                    let last = nogood[0];
                    self.remove(last, Cause::Nogood(number));
                    k += 1;
                }
            }
        }
    }

    #[inline]
    fn remove(&mut self, candidate: Candidate, cause: Cause) {
        if self.state.statuses[candidate] != Status::Open {
            return;
        }
        self.state.statuses[candidate] = Status::Removed;
        self.causes[candidate] = cause;
        for &group in &self.groups_of[candidate] {
            self.state.sizes[group] -= 1;
            if self.state.sizes[group] < 2 {
                self.pending.push(group);
            }
        }
    }

    /// Places the last candidate of each group that has one left. Returns a group with none.
    fn propagate(&mut self) -> Option<Group> {
        let (mut k, mut emptied) = (0, None);
        while let (Some(&group), None) = (self.pending.get(k), emptied) {
            let statuses = &self.state.statuses;
            match self.members[group].iter().find(|&&last| statuses[last] != Status::Removed) {
                None => emptied = Some(group),
                Some(&last) if statuses[last] == Status::Open => {
                    self.place(last, Cause::LastOf(group))
                }
                Some(_) => {}
            }
            k += 1;
        }
        self.pending.clear();
        emptied
    }

    /// The placements that emptied a group, latest first. Those since the latest guess are
    /// replaced by their own causes, until just one of them is left.
    fn trace_back(&mut self, emptied: Group) -> Vec<Candidate> {
        self.guilt.iter_mut().for_each(|guilt| *guilt = (*guilt * FADING).max(f32::EPSILON));
        let (mut is_cause, mut nogood) = ([false; CANDIDATES], Vec::new());
        let mut recent = self.accuse(emptied, &mut is_cause);
        // What was placed before the first guess always stands, and need not be named.
        for k in (self.saved[0].placed..self.placements.len()).rev() {
            let placement = self.placements[k];
            if is_cause[placement] {
                self.guilt[placement] += 1.0;
                match self.causes[placement] {
                    Cause::LastOf(group) if recent > 1 => {
                        recent = recent - 1 + self.accuse(group, &mut is_cause)
                    }
                    _ => nogood.push(placement),
                }
            }
        }
        nogood
    }

    /// Marks the placements that removed members of `group`. Returns how many of the newly
    /// marked came since the latest guess.
    fn accuse(&mut self, group: Group, is_cause: &mut [bool; CANDIDATES]) -> usize {
        let mut recent = 0;
        for &member in &self.members[group] {
            let causes = match &self.causes[member] {
                Cause::Rival(rival) => ::std::slice::from_ref(rival),
                Cause::Nogood(number) => &self.nogoods[*number][1..],
                Cause::Assumed | Cause::LastOf(_) => continue,
            };
            self.guilt[member] += 0.5;
            for &cause in causes {
                recent += usize::from(!is_cause[cause] && self.depths[cause] == self.saved.len());
                is_cause[cause] = true;
            }
        }
        recent
    }

    /// Goes back to where the rest of `nogood` had been placed, and removes its first.
    fn learn(&mut self, nogood: Vec<Candidate>) {
        self.jump_back(nogood.get(1).map_or(0, |&second| self.depths[second]));
        if let [first, second, ..] = nogood[..] {
            self.watchers[first].push(self.nogoods.len());
            self.watchers[second].push(self.nogoods.len());
        }
        self.remove(nogood[0], Cause::Nogood(self.nogoods.len()));
        self.nogoods.push(nogood);
    }

    /// Undoes all but the first `depth` guesses.
    fn jump_back(&mut self, depth: usize) {
        if let Some(state) = self.saved.drain(depth..).next() {
            self.state = state;
        }
        self.placements.truncate(self.state.placed);
    }
}
