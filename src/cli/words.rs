//! Command lines as a shell writes them. We run programs without one.

use super::Failure;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;

/// The words of `command`, parted by spaces outside quotes. `None` if a quote is left open.
pub fn split(command: &str) -> Option<Vec<OsString>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut characters = command.chars();
    while let Some(character) = characters.next() {
        match (character, quote) {
            ('\'' | '"', None) => {
                quote = Some(character);
                word.get_or_insert_default();
            }
            _ if quote == Some(character) => quote = None,
            // On Windows a backslash is part of a path.
            ('\\', None) if cfg!(unix) => word.get_or_insert_default().extend(characters.next()),
            (_, None) if character.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    quote.is_none().then(|| words.into_iter().chain(word).map(OsString::from).collect())
}

/// `word`, in quotes if a shell would need them.
pub fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./=:,+@%".contains(c)) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', "'\\''"))
}

pub fn cannot_run(program: &OsStr, error: &io::Error) -> Failure {
    let name = program.to_string_lossy();
    let is_here = error.kind() == io::ErrorKind::NotFound
        && !name.contains('/')
        && Path::new(program).is_file();
    let hint = if is_here {
        format!("; for a program in this folder, write ./{name}")
    } else {
        String::new()
    };
    Failure::Usage(format!("cannot run {name:?}: {error}{hint}"))
}
