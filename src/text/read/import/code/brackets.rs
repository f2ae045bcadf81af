//! The open brackets: which name a grid stands under, and which grids are in one record or pair.
//! Their depth also tells `code.rs` and `line.rs` whether a list may go on in the next line.

use super::error::DEEPEST;
use super::found::Context;
use super::names::{Meaning, Name};
use super::tokens::Bracket;

#[derive(Clone, Copy)]
struct Frame {
    bracket: Bracket,
    /// A number of its own, and the name of the value in hand.
    serial: u64,
    name: Option<Name>,
}

pub struct Brackets {
    /// The first stands for the line.
    frames: Vec<Frame>,
    serial: u64,
}

impl Default for Brackets {
    fn default() -> Brackets {
        let line = Frame { bracket: Bracket::Tuple, serial: 0, name: None };
        Brackets { frames: vec![line], serial: 0 }
    }
}

impl Brackets {
    pub fn depth(&self) -> usize {
        self.frames.len() - 1
    }

    /// What tells the innermost open bracket from all others. Outside them it is 0.
    pub fn innermost(&self) -> u64 {
        self.frames[1..].last().map_or(0, |frame| frame.serial)
    }

    fn new_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    pub fn open(&mut self, bracket: Bracket) {
        // Prose may leave any number open, so the oldest are forgotten.
        if self.depth() > DEEPEST {
            self.frames.remove(1);
        }
        let serial = self.new_serial();
        self.frames.push(Frame { bracket, serial, name: None });
    }

    pub fn close(&mut self) {
        self.frames.truncate(self.depth().max(1));
    }

    /// Names the value to come, or with `None` ends it.
    pub fn set_name(&mut self, name: Option<Name>) {
        let depth = self.depth();
        self.frames[depth].name = name;
    }

    pub fn has_name(&self) -> bool {
        self.frames[self.depth()].name.is_some()
    }

    /// The name that the value in hand stands directly under, or just within a call.
    pub fn key(&self) -> Option<Name> {
        self.frames
            .iter()
            .rfind(|frame| frame.name.is_some() || frame.bracket != Bracket::Call)?
            .name
    }

    pub fn is_in_a_tuple(&self) -> bool {
        self.depth() > 0 && self.frames[self.depth()].bracket == Bracket::Tuple
    }

    pub fn is_under(&self, meaning: Meaning) -> bool {
        self.frames.iter().any(|frame| frame.name.is_some_and(|name| name.meaning == meaning))
    }

    /// Outside all brackets, each line is a new record.
    pub fn end_line(&mut self) {
        if self.depth() == 0 {
            self.frames[0].serial = self.new_serial();
        }
    }

    /// The context of a line of text, which is a record of its own wherever it stands.
    pub fn new_record(&mut self) -> Context {
        self.set_name(None);
        Context { record: self.new_serial(), ..Context::default() }
    }

    /// A record is what has the nearest name, or a tuple. The items of a list are not beside
    /// each other, so those of one list share their slot.
    pub fn context(&mut self) -> Context {
        let is_record = |frame: &Frame| frame.name.is_some() || frame.bracket == Bracket::Tuple;
        let depth = self.frames.iter().rposition(is_record).unwrap_or(0);
        let Frame { serial: record, name, .. } = self.frames[depth];
        let lists = self.frames[depth + 1..].iter().filter(|frame| frame.bracket == Bracket::List);
        let mut serials = lists.map(|list| list.serial);
        let (list, pair) = (serials.next(), serials.next());
        let slot = list.unwrap_or_else(|| self.new_serial());
        let meaning = match name.unwrap_or_default().meaning {
            Meaning::Nothing if self.is_under(Meaning::Solution) => Meaning::MentionsSolution,
            meaning => meaning,
        };
        // The keys of a data frame's column are row numbers, which every column has.
        let key = name.filter(|name| !name.is_index).map_or(0, |name| name.hash);
        Context { record, slot, pair, meaning, key }
    }
}
