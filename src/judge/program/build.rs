//! Builds a source file, once, in a temporary folder.

use super::language::Language;
use crate::judge::problem::Driver;
use crate::text::read::Decoder;
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

/// What LeetCode imports for a Java solution. It shares the first line, to move no other.
const JAVA_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

pub enum BuildError {
    /// The compiler's words.
    Rejected(String),
    /// Why the build could not be tried.
    NotTried(String),
}

/// The command that runs `file`, through `driver` if there is one.
pub fn build(
    file: &Path,
    language: &Language,
    driver: Option<&Driver>,
    folder: &Path,
) -> Result<Vec<OsString>, BuildError> {
    let failure = |what: &str, error: io::Error| {
        BuildError::NotTried(format!("{}: cannot {what}: {error}", file.display()))
    };
    let mut text = read(file).map_err(|error| failure("read", error))?;
    let tool = language.tools.iter().find(|tool| is_installed(tool)).ok_or_else(|| {
        let (name, tools) = (language.name, language.tools.join(" or "));
        BuildError::NotTried(format!("{name} needs {tools}, which is not on your PATH"))
    })?;
    // A judge, too, saves what was submitted under a name of its own.
    let (mut stem, mut ending, mut class) = ("Main".to_owned(), language.endings[0], String::new());
    if driver.is_some() {
        (stem, class) = ("Solution".to_owned(), "Driver".to_owned());
        text.insert_str(0, if ending == "java" { JAVA_IMPORTS } else { "" });
    } else if ending == "java" {
        (stem, class) = java_names(&text);
    } else if file.extension().is_some_and(|own| own == "mjs") {
        ending = "mjs";
    }
    let save = |stem: &str, text: &str| {
        let name = format!("{stem}.{ending}");
        fs::write(folder.join(&name), text).map(|()| name).map_err(|error| failure("copy", error))
    };
    let source = save(&stem, &text)?;
    let main = driver.map_or(Ok(source.clone()), |driver| save("Driver", driver.text))?;
    let words = |template: &str, file: &Path| -> Vec<OsString> {
        let word = |word: &str| match word {
            "TOOL" => tool.into(),
            "FILE" => file.into(),
            "FOLDER" => folder.into(),
            "BINARY" => folder.join(format!("Main{}", env::consts::EXE_SUFFIX)).into(),
            "CLASS" => class.clone().into(),
            _ => word.into(),
        };
        template.split(' ').map(word).collect()
    };
    // A script's driver loads it only when run, so there the script itself is checked.
    let is_script = language.run.contains("FILE");
    let command = words(language.build, if is_script { &source } else { &main }.as_ref());
    let built = Command::new(&command[0]).args(&command[1..]).current_dir(folder).output();
    let built = built.map_err(|error| failure("build", error))?;
    if !built.status.success() {
        let said = String::from_utf8_lossy(&[built.stderr, built.stdout].concat()).into_owned();
        let own_name = file.file_name().unwrap_or_default().to_string_lossy();
        let said = said.replace(&*folder.join("").to_string_lossy(), "");
        return Err(BuildError::Rejected(said.replace(&source, &own_name)));
    }
    Ok(words(language.run, &folder.join(main)))
}

/// The text as a judge's form would get it, however the editor saved it.
fn read(file: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    Decoder::new(fs::File::open(file)?).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Windows has a `python3` that only opens its store, so being found is not enough.
fn is_installed(tool: &str) -> bool {
    let asked = Command::new(tool)
        .arg(if tool == "javac" { "-version" } else { "--version" })
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status();
    asked.is_ok_and(|status| status.success())
}

/// The name that Java wants the file to have, and the full name of the class to run.
fn java_names(text: &str) -> (String, String) {
    let name_after = |start: &str| {
        let rest = text.lines().find_map(|line| line.strip_prefix(start))?;
        rest.trim_start().split(|c: char| !(c.is_alphanumeric() || "_$.".contains(c))).next()
    };
    let is_main = text.contains("class Main").then_some("Main");
    let public = name_after("public class ").or(name_after("public final class "));
    let class = public.or(is_main).or(name_after("class ")).unwrap_or("Main");
    let package = name_after("package ").map(|name| format!("{name}.")).unwrap_or_default();
    (class.to_owned(), package + class)
}
