//! Splits and quotes command lines as a shell would. We run programs without a shell.

use super::Failure;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;

/// Splits `command` at the spaces outside quotes. Returns `None` if a quote is not closed.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shell {
    Posix,
    /// Both cmd and PowerShell.
    Windows,
    PowerShellOnly,
}

impl Shell {
    pub const OURS: Shell = if cfg!(windows) { Shell::Windows } else { Shell::Posix };
}

/// Quotes `words` as one command line. Also returns the shell that the line is for, because a few
/// characters cannot be quoted in a way that works in both cmd and PowerShell.
pub fn command_line(words: &[OsString], shell: Shell) -> (String, Shell) {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let is_shared = words.iter().all(|word| !word.contains(['$', '`', '"', '%', '!', '“', '”']));
    let shell = if shell == Shell::Windows && !is_shared { Shell::PowerShellOnly } else { shell };
    (words.iter().map(|word| quoted(word, shell)).collect::<Vec<_>>().join(" "), shell)
}

fn quoted(word: &str, shell: Shell) -> String {
    let plain = if shell == Shell::Posix { "-_./=:,+@%" } else { "-_./=:+\\" };
    // PowerShell would split `-Dname.x` at the dot.
    let may_be_split = shell != Shell::Posix && word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty()
        && !may_be_split
        && word.chars().all(|c| c.is_alphanumeric() || plain.contains(c))
    {
        return word.to_owned();
    }
    match shell {
        Shell::Posix => format!("'{}'", word.replace('\'', "'\\''")),
        // A backslash would escape the closing quote, unless it is doubled.
        Shell::Windows => format!("\"{word}{}\"", &word[word.trim_end_matches('\\').len()..]),
        // PowerShell treats curly quotes like straight ones.
        Shell::PowerShellOnly => {
            format!("'{}'", word.replace('\'', "''").replace('‘', "‘‘").replace('’', "’’"))
        }
    }
}

pub fn cannot_run(program: &OsStr, error: &io::Error) -> Failure {
    let name = program.to_string_lossy();
    let bytes = Path::new(program).is_file().then(|| std::fs::read(program).ok()).flatten();
    let is_source = |bytes: &[u8]| !bytes.starts_with(b"#!") && !bytes.contains(&0);
    Failure::Usage(match (bytes, error.kind()) {
        // The operating system never reports this kind, so the error is one of our own messages.
        (_, io::ErrorKind::Other) => return Failure::Error(error.to_string()),
        (Some(bytes), _) if is_source(&bytes) => format!(
            "{name}: we do not build that language. Build it yourself, and give the command that \
             runs it, as in `sudoku stress -- PROGRAM` or `--against \"PROGRAM ARG\"`"
        ),
        (Some(_), io::ErrorKind::NotFound) if !name.contains('/') => {
            format!("cannot run {name:?}: {error}; for a program in this folder, write ./{name}")
        }
        _ => format!("cannot run {name:?}: {error}"),
    })
}

#[test]
fn words_are_quoted_for_their_shell() {
    let line = |words: &[&str], shell: Shell| {
        command_line(&words.iter().map(OsString::from).collect::<Vec<_>>(), shell)
    };
    assert_eq!(line(&["a b", "it's", "x.py"], Shell::Posix).0, r"'a b' 'it'\''s' x.py");
    let (text, shell) = line(&[r".\a.exe", r"C:\My Code\", "-Dx.y", "a&b"], Shell::Windows);
    assert_eq!((&*text, shell), (r#".\a.exe "C:\My Code\\" "-Dx.y" "a&b""#, Shell::Windows));
    let (text, shell) = line(&["$HOME's", "a b"], Shell::Windows);
    assert_eq!((&*text, shell), ("'$HOME''s' 'a b'", Shell::PowerShellOnly));
}
