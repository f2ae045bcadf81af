//! A temporary folder and the programs that run for it, all of which end with us.
//!
//! std can neither kill a group of processes nor catch a signal. So a shell stands by, and
//! clears up when its stdin closes: when we are done, or when we die, even by Ctrl-C. It is in a
//! group of its own, so it works on when a program's is stopped. It never sees a user's words.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

pub struct Workspace {
    pub folder: PathBuf,
    /// With no shell, a program itself is still killed, and the folder is removed on a usual end.
    shell: Option<Child>,
}

impl Workspace {
    pub fn new() -> io::Result<Workspace> {
        let name = format!("sudoku-{:x}", RandomState::new().hash_one(std::process::id()));
        let folder = std::path::absolute(env::temp_dir().join(name))?;
        fs::create_dir(&folder)?;
        let mut command = cleaning_shell();
        command.env("SUDOKU_FOLDER", &folder);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Workspace { folder, shell: command.spawn().ok() })
    }

    /// On Unix, a program leads a group of its own. On Windows it shares our Ctrl-C.
    pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let child = command.spawn()?;
        self.tell_shell(&child.id().to_string());
        Ok(child)
    }

    /// Ends the children that `child` has started. Call this once for each `spawn`.
    pub fn end_group(&mut self, child: &mut Child) {
        self.tell_shell("end");
        // Windows finds a program's children only while the program itself is running.
        if cfg!(windows) && matches!(child.try_wait(), Ok(None)) {
            let mut command = Command::new("taskkill");
            command.args(["/T", "/F", "/PID", &child.id().to_string()]);
            let _ = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
        }
    }

    fn tell_shell(&mut self, line: &str) {
        let stdin = self.shell.as_mut().and_then(|shell| shell.stdin.as_mut());
        if let Some(stdin) = stdin.filter(|_| cfg!(unix)) {
            let _ = stdin.write_all(format!("{line}\n").as_bytes());
        }
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        // Waiting closes its stdin first.
        let _ = self.shell.as_mut().map(Child::wait);
        let _ = fs::remove_dir_all(&self.folder);
    }
}

#[cfg(unix)]
fn cleaning_shell() -> Command {
    use std::os::unix::process::CommandExt;
    const SCRIPT: &str = "while read group; do read end; kill -s KILL -- -$group; done
                          rm -rf -- \"$SUDOKU_FOLDER\"";
    let mut command = Command::new("/bin/sh");
    command.args(["-c", SCRIPT]).process_group(0);
    command
}

#[cfg(windows)]
fn cleaning_shell() -> Command {
    use std::os::windows::process::CommandExt;
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    let mut command = Command::new("cmd");
    command.raw_arg("/d /c set /p end= & rmdir /s /q \"%SUDOKU_FOLDER%\"");
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    command
}
