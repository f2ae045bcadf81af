//! Tracks the open brackets in code. They tell which name a grid has, which grids belong to one
//! record, and whether a list may continue on the next line.

use super::tokens::Bracket;
use crate::text::read::error::DEEPEST;
use crate::text::read::import::found::Context;
use crate::text::read::import::line::names::{Meaning, Name};

#[derive(Clone, Copy)]
struct Frame {
    bracket: Bracket,
    /// A number that identifies this bracket. `name` is the name of the current value inside it.
    serial: u64,
    name: Option<Name>,
}

pub struct Brackets {
    /// The open brackets, from the outside in. The first frame stands for the line itself.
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

    /// The number that identifies the innermost open bracket, or 0 if none is open.
    pub fn innermost(&self) -> u64 {
        self.frames[1..].last().map_or(0, |frame| frame.serial)
    }

    fn new_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    pub fn open(&mut self, bracket: Bracket) {
        // Ordinary text may leave any number of brackets open, so we forget the oldest.
        if self.depth() > DEEPEST {
            self.frames.remove(1);
        }
        let serial = self.new_serial();
        self.frames.push(Frame { bracket, serial, name: None });
    }

    pub fn close(&mut self) {
        self.frames.truncate(self.depth().max(1));
    }

    /// Sets the name of the next value. `None` means that the named value has ended.
    pub fn set_name(&mut self, name: Option<Name>) {
        let depth = self.depth();
        self.frames[depth].name = name;
    }

    pub fn has_name(&self) -> bool {
        self.frames[self.depth()].name.is_some()
    }

    /// The name of the current value. We look through function calls, as in `a = array([...])`.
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

    /// Starts a record for a line of text, and returns its context.
    pub fn new_record(&mut self) -> Context {
        self.set_name(None);
        Context { record: self.new_serial(), ..Context::default() }
    }

    /// Finds the nearest frame that has a name or is a tuple, and returns its position and that name.
    /// Keys that are numbers do not count, because pandas writes a column as `{"0": ..., "1": ...}`,
    /// which is really a list.
    #[inline]
    pub fn record(&self) -> (usize, Name) {
        for (depth, frame) in self.frames.iter().enumerate().rev() {
            match frame.name {
                Some(name) if !name.is_index => return (depth, name),
                _ if frame.bracket == Bracket::Tuple => return (depth, Name::default()),
                _ => {}
            }
        }
        (0, Name::default())
    }

    /// The context of the current value. The items of one list share a slot, because none of them is
    /// stored with another.
    pub fn context(&mut self) -> Context {
        let (depth, name) = self.record();
        let lists = self.frames[depth + 1..].iter().filter(|frame| frame.bracket == Bracket::List);
        let mut serials = lists.map(|list| list.serial);
        let (list, pair) = (serials.next(), serials.next());
        let slot = list.unwrap_or_else(|| self.new_serial());
        let meaning = match name.meaning {
            Meaning::Nothing if self.is_under(Meaning::Solution) => Meaning::MentionsSolution,
            meaning => meaning,
        };
        Context { record: self.frames[depth].serial, slot, pair, meaning, key: name.hash }
    }
}
