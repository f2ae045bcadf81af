//! A temporary folder and the programs that run in it. All of them are removed when we exit.
//!
//! std can neither kill a process group nor catch a signal. So we start a helper shell, which
//! cleans up when its stdin closes. That happens when we finish or die, even by Ctrl-C. The shell
//! has its own process group, so it keeps working if the program's group is stopped. It is never
//! given any text from the user.

use crate::system::System;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

pub struct Workspace {
    pub folder: PathBuf,
    pub system: System,
    /// The helper shell. Without it we still kill the program, and remove the folder on a normal
    /// exit.
    shell: Option<Child>,
    /// On Unix, a process that only gives its ID to the programs' process group. The shell then
    /// knows the group before a program starts, so Ctrl-C cannot leave a program running. The
    /// process exits at once, but its group exists until we wait for it.
    group_leader: Option<Child>,
    /// Whether we are waiting for the shell to confirm that it killed the last program's group.
    awaits_reply: bool,
    /// Windows has jobs in place of groups. Closing a job's handle ends all its processes.
    #[cfg(windows)]
    job: Option<std::os::windows::io::OwnedHandle>,
}

impl Workspace {
    pub fn new(system: System) -> io::Result<Workspace> {
        #[cfg(windows)]
        crate::system::let_children_crash_at_once();
        let name = format!("sudoku-{:x}", RandomState::new().hash_one(std::process::id()));
        let folder = std::path::absolute(env::temp_dir().join(name))?;
        fs::create_dir(&folder)?;
        // Tools print real paths, and on macOS this folder is behind a symbolic link. On Windows,
        // tools do not accept a canonical path.
        let folder = if cfg!(unix) { fs::canonicalize(folder)? } else { folder };
        let mut command = cleaning_shell();
        command.env("SUDOKU_FOLDER", &folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        Ok(Workspace {
            folder,
            system,
            shell: command.spawn().ok(),
            group_leader: None,
            awaits_reply: false,
            #[cfg(windows)]
            job: None,
        })
    }

    /// Starts a program. On Unix it gets a separate process group. On Windows it shares our Ctrl-C.
    pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
        self.reply();
        #[cfg(unix)]
        {
            use std::os::unix::process::CommandExt;
            if self.group_leader.is_none() {
                self.group_leader =
                    Command::new("/bin/sh").args(["-c", ":"]).process_group(0).spawn().ok();
            }
            let group = self.group_leader.as_ref().map_or(0, Child::id);
            command.process_group(group as i32);
            if group != 0 {
                self.tell_shell(&group.to_string());
            }
        }
        let child = command.spawn()?;
        #[cfg(windows)]
        {
            self.job = crate::system::job_for(&child);
        }
        // The program may start its own process group, as `timeout` does.
        self.tell_shell(&child.id().to_string());
        Ok(child)
    }

    /// Kills any processes that a finished program left running.
    pub fn end_group(&mut self) {
        #[cfg(windows)]
        drop(self.job.take());
        self.awaits_reply = self.tell_shell("end");
    }

    /// Kills the children of a program that we killed. Returns whether it may have had any.
    pub fn end_its_children(&mut self) -> bool {
        // The group leader must go first, or the shell would always find a process in the group.
        self.end_group_leader();
        self.end_group();
        self.reply() != Some(b'0') || !self.system.sees_children()
    }

    fn end_group_leader(&mut self) {
        if let Some(mut group_leader) = self.group_leader.take() {
            // Kill it first, because a program may have stopped it with a signal.
            let _ = group_leader.kill().and_then(|()| group_leader.wait());
        }
    }

    /// Sends a line to the helper shell. Returns false if there is no shell.
    fn tell_shell(&mut self, line: &str) -> bool {
        let stdin = self.shell.as_mut().and_then(|shell| shell.stdin.as_mut());
        let tell = |stdin: &mut dyn Write| stdin.write_all(format!("{line}\n").as_bytes());
        cfg!(unix) && stdin.is_some_and(|stdin| tell(stdin).is_ok())
    }

    /// Waits for the shell's reply to `end`. It is `1` if the shell killed a process, and else `0`.
    fn reply(&mut self) -> Option<u8> {
        let (stdout, mut digit) = (self.shell.as_mut()?.stdout.as_mut()?, [0]);
        let has_come =
            std::mem::take(&mut self.awaits_reply) && stdout.read_exact(&mut digit).is_ok();
        has_come.then_some(digit[0])
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        // `wait` closes the shell's stdin, which makes the shell clean up.
        let _ = self.shell.as_mut().map(Child::wait);
        self.end_group_leader();
        let _ = fs::remove_dir_all(&self.folder);
    }
}

#[cfg(unix)]
fn cleaning_shell() -> Command {
    use std::os::unix::process::CommandExt;
    const SCRIPT: &str = r#"
        trap '' PIPE
        end() {
            found=0
            for group in $groups; do kill -s KILL -- -$group && found=1; done
            groups=
            printf $found
        }
        groups=
        while read word; do
            if [ $word = end ]; then end; else groups="$groups $word"; fi
        done
        end
        rm -rf -- "$SUDOKU_FOLDER"
    "#;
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
