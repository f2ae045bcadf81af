//! The open brackets. They change how no text is read: they only tell which name a grid
//! stands under, and which grids are in one record.

use super::error::DEEPEST;
use super::ledger::Place;
use super::names::{Meaning, Name};
use super::tokens::Bracket;

#[derive(Clone, Copy)]
struct Level {
    bracket: Bracket,
    /// A number of its own, and the name of the value in hand.
    serial: u64,
    name: Option<Name>,
}

pub struct Brackets {
    /// The first stands for the line.
    levels: Vec<Level>,
    serial: u64,
}

impl Default for Brackets {
    fn default() -> Brackets {
        let line = Level { bracket: Bracket::Tuple, serial: 0, name: None };
        Brackets { levels: vec![line], serial: 0 }
    }
}

impl Brackets {
    pub fn depth(&self) -> usize {
        self.levels.len() - 1
    }

    fn new_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    pub fn open(&mut self, bracket: Bracket) {
        // Prose may leave any number open, so the oldest are forgotten.
        if self.depth() > DEEPEST {
            self.levels.remove(1);
        }
        let serial = self.new_serial();
        self.levels.push(Level { bracket, serial, name: None });
    }

    pub fn close(&mut self) {
        self.levels.truncate(self.depth().max(1));
    }

    /// Names the value to come, or with `None` ends it.
    pub fn set_name(&mut self, name: Option<Name>) {
        let depth = self.depth();
        self.levels[depth].name = name;
    }

    pub fn has_name(&self) -> bool {
        self.levels[self.depth()].name.is_some()
    }

    /// The name that the value in hand stands directly under, or just within a call.
    pub fn key(&self) -> Option<Name> {
        self.levels
            .iter()
            .rfind(|level| level.name.is_some() || level.bracket != Bracket::Call)?
            .name
    }

    pub fn is_under(&self, meaning: Meaning) -> bool {
        self.levels.iter().any(|level| level.name.is_some_and(|name| name.meaning == meaning))
    }

    /// Outside all brackets, each line is a new record.
    pub fn end_line(&mut self) {
        if self.depth() == 0 {
            self.levels[0].serial = self.new_serial();
        }
    }

    /// The place of a line of text, which is a record of its own wherever it stands.
    pub fn new_record(&mut self) -> Place {
        self.set_name(None);
        Place { record: self.new_serial(), slot: 0, meaning: Meaning::Nothing }
    }

    /// A record is what has the nearest name, or a tuple. The items of a list are not beside
    /// each other, so those of one list share their slot.
    pub fn place(&mut self) -> Place {
        let is_record = |level: &Level| level.name.is_some() || level.bracket == Bracket::Tuple;
        let depth = self.levels.iter().rposition(is_record).unwrap_or(0);
        let Level { serial: record, name, .. } = self.levels[depth];
        let list = self.levels[depth + 1..].iter().find(|level| level.bracket == Bracket::List);
        let slot = list.map(|list| list.serial).unwrap_or_else(|| self.new_serial());
        let meaning = match name {
            _ if self.is_under(Meaning::Solution) => Meaning::Solution,
            _ => name.unwrap_or_default().meaning,
        };
        Place { record, slot, meaning }
    }
}
