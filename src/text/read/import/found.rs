//! A grid that was found, and the rules that tell whether it is stored with a puzzle.

use super::line::names::Meaning;
use crate::board::keeps_clues;
use crate::grid::Grid;
use crate::text::read::Origin;

/// Where a grid is: in which record, and in which slot (such as a column) of that record.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub record: u64,
    pub slot: u64,
    /// Identifies its list, if that is inside another list, as in `[[a, b], [c, d]]`.
    pub pair: Option<u64>,
    pub meaning: Meaning,
    /// The hash of the key whose value it is, or 0. An `Option` here slows down reading arrays.
    pub key: u32,
}

#[derive(Clone, Copy)]
pub struct FoundGrid {
    pub grid: Grid,
    pub origin: Origin,
    pub context: Context,
}

impl FoundGrid {
    pub fn is_full(&self) -> bool {
        !self.grid.cells.contains(&0)
    }

    /// Whether the grid is full, and its column name or key calls it a solution.
    pub fn is_named_solution(&self) -> bool {
        self.is_full()
            && matches!(self.context.meaning, Meaning::Solution | Meaning::MentionsSolution)
    }

    /// Whether the grid is called a solution, so its puzzle may come later in the input.
    pub fn may_wait(&self) -> bool {
        self.is_named_solution() || self.context.meaning == Meaning::SolutionTitle
    }

    /// Whether the grid looks like a map of clues. A real puzzle has at most nine ones.
    fn is_ones_and_zeros(&self) -> bool {
        self.grid.cells.iter().all(|&cell| cell <= 1) && self.grid.clue_count() > 9
    }

    /// Whether the grid could belong to another grid. If not, it is certainly a puzzle.
    pub fn may_be_stored(&self) -> bool {
        use Meaning::*;
        self.is_full()
            || self.is_ones_and_zeros()
            || matches!(self.context.meaning, Solution | MentionsSolution | Position | Notes)
    }

    /// Whether the grid belongs to `puzzle`: as its solution, a saved game, or a map of its clues.
    pub fn is_stored_with(&self, puzzle: &FoundGrid) -> bool {
        let (own, other) = (self.context, puzzle.context);
        let keeps_clues = keeps_clues(&self.grid.cells, &puzzle.grid.cells);
        let pairs = || puzzle.grid.cells.iter().zip(&self.grid.cells);
        let marks_clues = |mark: u8| pairs().all(|(&clue, &cell)| (clue != 0) == (cell == mark));
        let is_tied =
            own.meaning == Meaning::SolutionTitle || own.pair.is_some() && own.pair == other.pair;
        match own.meaning {
            _ if self.is_full() && is_tied && keeps_clues => true,
            _ if own.record != other.record || own.slot == other.slot => false,
            Meaning::Solution if other.meaning != Meaning::Solution => true,
            _ if self.is_full() => keeps_clues || !puzzle.is_full(),
            Meaning::MentionsSolution | Meaning::Position if keeps_clues => true,
            Meaning::MentionsSolution | Meaning::Notes if self.grid == Grid::EMPTY => true,
            meaning => {
                self.is_ones_and_zeros()
                    && (meaning == Meaning::ClueMap || marks_clues(0) || marks_clues(1))
            }
        }
    }
}
