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

/// A line that gives a program just these `words`, and the shell that it is for. A few
/// characters cannot be quoted in a way that cmd and PowerShell share.
pub fn command_line(words: &[OsString], shell: Shell) -> (String, Shell) {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let is_shared = words.iter().all(|word| !word.contains(['$', '`', '"', '%', '!', '“', '”']));
    let shell = if shell == Shell::Windows && !is_shared { Shell::PowerShellOnly } else { shell };
    (words.iter().map(|word| quoted(word, shell)).collect::<Vec<_>>().join(" "), shell)
}

fn quoted(word: &str, shell: Shell) -> String {
    let plain = if shell == Shell::Posix { "-_./=:,+@%" } else { "-_./=:+\\" };
    // PowerShell would part `-Dname.x` at its dot.
    let may_be_parted = shell != Shell::Posix && word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty()
        && !may_be_parted
        && word.chars().all(|c| c.is_alphanumeric() || plain.contains(c))
    {
        return word.to_owned();
    }
    match shell {
        Shell::Posix => format!("'{}'", word.replace('\'', "'\\''")),
        // A backslash would escape the closing quote, unless it is doubled.
        Shell::Windows => format!("\"{word}{}\"", &word[word.trim_end_matches('\\').len()..]),
        // PowerShell takes curly quotes for straight ones.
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
        // The system never gives this kind: the error is our own.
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
