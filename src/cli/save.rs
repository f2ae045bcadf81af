//! Writes files safely. We replace a file only if nothing can be lost: it is empty, or a device, or
//! exactly what the same command could have written.

use super::Failure;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

/// We never save a file this long, so we refuse a longer one without reading it.
const LONGEST: u64 = 1 << 20;

pub struct Destination<'a> {
    path: &'a Path,
    /// What a file must be for us to replace it, such as "a verdict".
    what: &'a str,
    could_be_ours: &'a dyn Fn(&str) -> bool,
}

impl<'a> Destination<'a> {
    /// Checks the file. Call this before the work starts, so that a refusal wastes no time.
    pub fn new(
        path: &'a OsStr,
        what: &'a str,
        could_be_ours: &'a dyn Fn(&str) -> bool,
    ) -> Result<Destination<'a>, Failure> {
        let destination = Destination { path: Path::new(path), what, could_be_ours };
        destination.check().map(|()| destination)
    }

    /// Writes the file. It may have changed during the work, so it is checked again.
    pub fn save(&self, text: &[u8]) -> Result<(), Failure> {
        self.check()?;
        // A device such as `/dev/null` cannot be truncated.
        let file =
            File::options().write(true).create(true).truncate(self.path.is_file()).open(self.path);
        file.and_then(|mut file| file.write_all(text))
            .map_err(|error| self.refusal(&format!("cannot write: {error}")))
    }

    /// The message that confirms a save.
    pub fn saved(&self) -> String {
        format!("saved {}", self.path.display())
    }

    fn check(&self) -> Result<(), Failure> {
        let is_ours = || fs::read_to_string(self.path).is_ok_and(|old| (self.could_be_ours)(&old));
        let lacks_folder = |folder: &Path| folder != Path::new("") && !folder.exists();
        match fs::metadata(self.path) {
            Ok(old) if old.is_dir() => Err(self.refusal("it is a folder. Give the name of a file")),
            Ok(old) if !old.is_file() || old.len() == 0 => Ok(()),
            Ok(old) if old.len() < LONGEST && is_ours() => Ok(()),
            Ok(_) => Err(self.refusal(&format!(
                "not replaced, as it is not {} and may be your work. Give another name, or remove \
                 the file first",
                self.what
            ))),
            Err(_) if self.path.parent().is_some_and(lacks_folder) => {
                Err(self.refusal("its folder does not exist. Make that first"))
            }
            Err(_) => Ok(()),
        }
    }

    fn refusal(&self, why: &str) -> Failure {
        Failure::Error(format!("{}: {why}", self.path.display()))
    }
}

#[test]
fn a_file_that_appears_during_the_work_is_not_replaced() {
    let path = std::env::temp_dir().join(format!("sudoku-save-test-{}", std::process::id()));
    let destination = Destination::new(path.as_os_str(), "empty", &|_| false).ok().unwrap();
    fs::write(&path, "mine").unwrap();
    let (saved, text) = (destination.save(b"ours"), fs::read_to_string(&path).unwrap());
    fs::remove_file(&path).unwrap();
    assert!(saved.is_err() && text == "mine");
}
