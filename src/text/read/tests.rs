//! Tests of the reader's options. The tests for all layouts are in `tests/suite/`.

use super::{Batch, Options, Reader};
use std::io::Read;

#[test]
fn a_typed_board_that_starts_with_1_to_9_is_answered_at_its_ninth_row() {
    /// A terminal at which nothing more is typed. An attempt to read from it is an error.
    struct Idle;
    impl Read for Idle {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::ErrorKind::WouldBlock.into())
        }
    }
    let waits = |second_row: &str, is_typed: bool| {
        let text = format!("123456789\n{second_row}\n{}", "000000000\n".repeat(7));
        let mut reader = Reader::new(Options { is_typed, ..Options::default() });
        reader.read(&mut text.as_bytes().chain(Idle), &mut Batch::default(), 1).is_err()
    };
    assert!(!waits("400000000", true));
    assert!(waits("100000000", true), "clues that clash may be under a header");
    assert!(waits("400000000", false));
}
