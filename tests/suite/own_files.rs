//! Checks that no command overwrites the user's own files.

use crate::support::{
    assert_says, input, problems, scratch, stderr, stdout, sudoku, text_of, BINARY, LEARNER,
};
use assert_cmd::assert::Assert;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Folder {
        let folder = scratch(&format!("desk-{name}"));
        for file in ["example.in", "example.out", "hard.out"] {
            fs::copy(input(file), folder.join(file)).unwrap();
        }
        Folder(folder)
    }

    fn run(&self, args: &[&str]) -> Assert {
        sudoku(args).current_dir(&self.0).assert()
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.join(file)).unwrap()
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.join(file), text).unwrap();
    }

    /// Runs `args`, which name the file `mine`. The command must refuse before it prints anything.
    #[track_caller]
    fn assert_keeps(&self, text: &str, args: &[&str]) {
        self.write("mine", text);
        let run = self.run(args).code(2).stdout("");
        assert!(stderr(&run).starts_with("sudoku: mine: not replaced"), "{}", stderr(&run));
        assert_says(&run, "Give another name");
        assert_eq!(self.read("mine"), text);
    }
}

#[test]
fn a_bundle_replaces_only_an_empty_file_or_an_unedited_bundle() {
    let (folder, save) = (Folder::new("bundle"), ["bundle", "--save", "mine"]);
    folder.write("mine", "");
    for problem in problems() {
        let run = folder.run(&[&save[..], &["--judge", &problem]].concat()).success().stdout("");
        assert_says(&run, "sudoku: saved mine\n");
        assert!(folder.read("mine").starts_with(&format!("// {problem},")));
    }
    folder.run(&[&save[..], &["--solver", "flat"]].concat()).success();
    let flat = folder.read("mine");
    folder.write("mine", &flat.replace(env!("CARGO_PKG_VERSION"), "0.3.0").replace('\n', "\r\n"));
    folder.run(&save).success();
    for edited in [
        "fn main() {}\n".to_owned(),
        flat.clone() + "// mine\n",
        flat.replace("1..10", "1..9"),
        flat.replacen('\n', " Mine.\n", 1),
    ] {
        folder.assert_keeps(&edited, &save);
    }
}

#[test]
fn a_failing_input_is_saved_only_in_a_new_or_empty_file() {
    let folder = Folder::new("stress");
    let save = ["stress", "--save", "mine", "--time-limit=60", "--", &LEARNER, "transposes"];
    assert_says(&folder.run(&save).code(1), "sudoku: saved mine\n");
    let saved = folder.read("mine");
    folder.write("mine", "");
    folder.run(&save).code(1);
    assert_eq!(folder.read("mine"), saved);
    for mine in ["print(1)\n".to_owned(), text_of("example.in"), saved] {
        folder.assert_keeps(&mine, &save);
    }
    folder.assert_keeps("print(1)\n", &["stress", "--save", "mine", "--", "absent"]);
}

#[test]
fn a_bundle_spares_a_file_that_is_not_utf8() {
    let (folder, korean) = (Folder::new("cp949"), b"// \xC7\xD1\xB1\xDB\nfn main() {}\n");
    fs::write(folder.0.join("Main.rs"), korean).unwrap();
    assert_says(&folder.run(&["bundle", "--save", "Main.rs"]).code(2), "not replaced");
    assert_eq!(fs::read(folder.0.join("Main.rs")).unwrap(), korean);
}

#[test]
fn a_bundle_is_not_saved_under_another_languages_extension() {
    let folder = Folder::new("language");
    for name in ["Main.cpp", "Main.JAVA", "main.kt"] {
        assert_says(&folder.run(&["bundle", "--save", name]).code(2), "is written in Rust");
        assert!(!folder.0.join(name).exists());
    }
    folder.run(&["bundle", "--save", "submission.txt"]).success();
}

#[test]
fn a_report_replaces_only_a_verdict() {
    let folder = Folder::new("check");
    let check = |output: &'static str| ["check", "example.in", output, "example.out", "mine"];
    for (output, status) in
        [("hard.out", 1), ("example.out", 0), ("example.in", 1), ("hard.out", 1)]
    {
        assert!(!stderr(&folder.run(&check(output)).code(status)).contains("saved"));
    }
    for mine in [folder.read("mine") + "ask why\n", text_of("hard.out"), "accepted: twice\n".into()]
    {
        folder.assert_keeps(&mine, &check("example.out"));
    }
}

#[test]
fn a_device_is_written_and_a_folder_or_a_missing_one_is_named() {
    let folder = Folder::new("kinds");
    folder.run(&["bundle", "--save", if cfg!(windows) { "NUL" } else { "/dev/null" }]).success();
    for (path, why) in [(".", "it is a folder"), ("absent/f.in", "its folder does not exist")] {
        assert_says(&folder.run(&["stress", "--save", path, "--", &LEARNER]).code(2), why);
    }
}

#[test]
fn an_input_that_is_also_the_output_is_refused() {
    let folder = Folder::new("append");
    let open = |name: &str| File::options().read(true).append(true).open(folder.0.join(name));
    for (args, output, status) in [
        (&["hard.out", "example.in"][..], "example.in", 2),
        (&["count", "-"], "example.in", 2),
        (&["--judge=uva-989", "./example.in"], "example.in", 2),
        (&["example.in", "-"], "hard.out", 0),
    ] {
        let mut command = Command::new(BINARY);
        command.args(args).current_dir(&folder.0).stdin(open("example.in").unwrap());
        let run = Assert::new(command.stdout(open(output).unwrap()).output().unwrap()).code(status);
        assert_eq!(stderr(&run).contains("is also the output"), status == 2);
        assert_eq!(folder.read("example.in"), text_of("example.in"));
    }
}

#[test]
fn no_escape_code_in_a_name_reaches_the_terminal() {
    let folder = Folder::new("escapes");
    // Windows does not allow escape codes in a file name.
    let odd = if cfg!(windows) { "odd" } else { "odd\x1b[2J" };
    folder.write(odd, &text_of("unsolvable/dead-end.in"));
    for args in [&["absent\x1b[2J"][..], &[odd], &["check", odd, "example.out"]] {
        let run = folder.run(args).failure();
        let said = stdout(&run) + &stderr(&run);
        assert!(
            !said.contains('\x1b') && (said.contains("odd") || said.contains("absent")),
            "{said}"
        );
    }
}
