//! Ends a program together with the children that it has started.

use std::process::{Child, Command, Stdio};

/// Each run leads a process group of its own. std can neither kill a group nor catch a signal,
/// so a `sh` does the killing: when told to, or when we die, even by Ctrl-C. It stands outside
/// the group, so it works on when that is stopped, and it never sees the program's words.
#[cfg(unix)]
pub struct Guard(Option<Child>);

#[cfg(unix)]
impl Guard {
    pub fn new() -> Guard {
        use std::os::unix::process::CommandExt;
        const SCRIPT: &str = "while read group; do read end; kill -s KILL -- -$group; done";
        let mut command = Command::new("/bin/sh");
        command.args(["-c", SCRIPT]).process_group(0);
        Guard(
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok(),
        )
    }

    pub fn spawn(&mut self, command: &mut Command) -> std::io::Result<Child> {
        use std::os::unix::process::CommandExt;
        let child = command.process_group(0).spawn()?;
        self.tell(&format!("{}\n", child.id()));
        Ok(child)
    }

    /// Call this once for each `spawn`.
    pub fn end(&mut self, _: &mut Child) {
        self.tell("end\n");
    }

    fn tell(&mut self, line: &str) {
        use std::io::Write;
        if let Some(stdin) = self.0.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            // With no shell, the program itself is still killed.
            let _ = stdin.write_all(line.as_bytes());
        }
    }
}

#[cfg(unix)]
impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes its stdin first.
        let _ = self.0.as_mut().map(Child::wait);
    }
}

/// On Windows the program shares our console, and so our Ctrl-C.
#[cfg(not(unix))]
pub struct Guard;

#[cfg(not(unix))]
impl Guard {
    pub fn new() -> Guard {
        Guard
    }

    pub fn spawn(&mut self, command: &mut Command) -> std::io::Result<Child> {
        command.spawn()
    }

    /// Windows finds a program's children only while the program itself is running.
    pub fn end(&mut self, child: &mut Child) {
        if let Ok(None) = child.try_wait() {
            let mut command = Command::new("taskkill");
            command.args(["/T", "/F", "/PID", &child.id().to_string()]);
            let _ = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
        }
    }
}
