//! Finds the file name and the main class of a Java program, from the output of `javac`.

use std::fs;
use std::path::Path;

/// How a class file holds the name `main`, and the signature of that method.
const MAIN: &[u8] = b"\x01\x00\x04main";
const SIGNATURE: &[u8] = b"([Ljava/lang/String;)V";

/// The name that the source file must have, if the compiler's errors say so.
pub fn wanted_stem(said: &str) -> Option<&str> {
    let (_, rest) = said.split_once("should be declared in a file named ")?;
    let stem = rest.split_once(".java")?.0;
    (!stem.contains(['/', '\\', '.'])).then_some(stem)
}

/// Finds the full name of the class to run. Among several, we prefer the one named like the file.
/// The package `sudoku81` is ours.
pub fn main_class(folder: &Path, stem: &str) -> Option<String> {
    let (mut folders, mut classes) = (vec![(folder.to_owned(), String::new())], Vec::new());
    while let Some((folder, package)) = folders.pop() {
        for path in fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()) {
            let name = path.file_stem()?.to_string_lossy().into_owned();
            if path.is_dir() && name != "sudoku81" {
                folders.push((path, format!("{package}{name}.")));
            } else if path.extension().is_some_and(|extension| extension == "class") {
                let bytes = fs::read(&path).ok()?;
                let has = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
                if has(MAIN) {
                    classes.push((!has(SIGNATURE), name != stem, format!("{package}{name}")));
                }
            }
        }
    }
    classes.into_iter().min().map(|(_, _, class)| class)
}
