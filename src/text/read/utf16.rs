//! The decoder for all input. It converts UTF-16 with a byte-order mark, as PowerShell and Excel
//! save it, to UTF-8. Any other input is passed on unchanged, without its byte-order mark.

use std::collections::VecDeque;
use std::io::{self, Read};

enum Encoding {
    Unknown,
    /// UTF-8, or anything else that agrees with ASCII.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder<R> {
    source: R,
    encoding: Encoding,
    /// Bytes that were read but are too few to decode.
    raw: Vec<u8>,
    ready: VecDeque<u8>,
    ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        let (raw, ready) = (Vec::new(), VecDeque::new());
        Decoder { source, encoding: Encoding::Unknown, raw, ready, ended: false }
    }

    fn decode(&mut self) {
        if let Encoding::Unknown = self.encoding {
            let (encoding, mark_length) = match self.raw[..] {
                [0xFF, 0xFE, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
                [0xFE, 0xFF, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
                [0xEF, 0xBB, 0xBF, ..] => (Encoding::Bytes, 3),
                [0xFE | 0xFF | 0xEF] | [0xEF, 0xBB] if !self.ended => return,
                _ => (Encoding::Bytes, 0),
            };
            self.encoding = encoding;
            self.raw.drain(..mark_length);
        }
        let Encoding::Utf16(to_unit) = self.encoding else {
            return self.ready.extend(self.raw.drain(..));
        };
        for pair in self.raw.chunks_exact(2) {
            // No cell or separator needs a surrogate pair, so we do not decode those.
            let unit = char::from_u32(to_unit([pair[0], pair[1]]).into());
            let character = unit.unwrap_or(char::REPLACEMENT_CHARACTER);
            self.ready.extend(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
        self.raw.drain(..self.raw.len() / 2 * 2);
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.is_empty() && !self.ended {
            let count = self.source.read(buffer)?;
            if let Encoding::Bytes = self.encoding {
                return Ok(count);
            }
            self.ended = count == 0;
            self.raw.extend_from_slice(&buffer[..count]);
            self.decode();
        }
        self.ready.read(buffer)
    }
}
