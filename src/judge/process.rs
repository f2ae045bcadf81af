//! Runs someone else's program, so that it can neither hang us nor fill our memory.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// No answer is near this long.
pub const MOST_STDOUT: usize = 1 << 20;
/// Room for a debugging log, of which only the end is kept.
pub const MOST_STDERR: usize = 16 << 20;
const STDERR_KEPT: usize = 4096;
/// How often to ask whether a silent program has ended.
const POLL: Duration = Duration::from_millis(2);
/// A fresh guard after this many runs ends whatever the program has left running.
const RUNS_A_GUARD: u32 = 64;

pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    /// It ended, but a child that we cannot reach kept its output open until the limit.
    HeldOpen,
    /// It printed too much to the stream of this name.
    Flooded(&'static str),
}

pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr_tail: Vec<u8>,
    pub time: Duration,
}

pub struct Program {
    words: Vec<OsString>,
    guard: Option<Guard>,
    runs: u32,
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Program {
    /// `words` are the program and its arguments.
    pub fn new(words: Vec<OsString>) -> Program {
        Program { words, guard: None, runs: 0 }
    }

    /// An error means that it could not be started.
    pub fn run(&mut self, input: &[u8], limit: Duration) -> io::Result<Run> {
        let (program, arguments) = self.words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if self.guard.is_none() || self.runs % RUNS_A_GUARD == 0 {
            self.guard = Guard::new();
        }
        self.runs = self.runs.wrapping_add(1);
        self.guard.iter().for_each(|guard| guard.adopt(&mut command));
        let start = Instant::now();
        let mut child = command.spawn()?;
        let run = attach(&mut child, input)
            .and_then(|chunks| self.watch(&mut child, &chunks, start, limit));
        if !matches!(run, Ok(Run { end: End::Exited(_), .. })) {
            self.guard = None;
            // It may have ended by itself meanwhile.
            let _ = child.kill().and_then(|()| child.wait());
        }
        run
    }

    fn watch(
        &mut self,
        child: &mut Child,
        chunks: &Receiver<Chunk>,
        start: Instant,
        limit: Duration,
    ) -> io::Result<Run> {
        let (mut stdout, mut stderr_tail, mut stderr_size) = (Vec::new(), Vec::new(), 0);
        let (mut exit, mut pause) = (None, Duration::from_micros(10));
        let end = loop {
            let chunk = chunks.recv_timeout(POLL);
            if exit.is_none() {
                exit = child.try_wait()?.map(|status| (status, start.elapsed()));
            }
            match (chunk, exit) {
                (Ok(Chunk::Stdout(bytes)), _) => stdout.extend(bytes),
                (Ok(Chunk::Stderr(bytes)), _) => {
                    stderr_size += bytes.len();
                    stderr_tail.extend(bytes);
                    stderr_tail.drain(..stderr_tail.len().saturating_sub(STDERR_KEPT));
                }
                (Err(mpsc::RecvTimeoutError::Disconnected), Some((status, time))) => {
                    break if time > limit + POLL { End::OutOfTime } else { End::Exited(status) };
                }
                // Its streams close just before it ends, unless it closed them itself.
                (Err(mpsc::RecvTimeoutError::Disconnected), None) => {
                    thread::sleep(pause);
                    pause = POLL.min(pause * 2);
                }
                // It has ended, but a child of its own holds the streams.
                (Err(mpsc::RecvTimeoutError::Timeout), Some(_)) => self.guard = None,
                (Err(mpsc::RecvTimeoutError::Timeout), None) => {}
            }
            if stdout.len() > MOST_STDOUT {
                break End::Flooded("stdout");
            } else if stderr_size > MOST_STDERR {
                break End::Flooded("stderr");
            } else if exit.is_none() && start.elapsed() > limit {
                break End::OutOfTime;
            } else if start.elapsed() > limit + 100 * POLL {
                break End::HeldOpen;
            }
        };
        Ok(Run { end, stdout, stderr_tail, time: exit.map_or(start.elapsed(), |(_, time)| time) })
    }
}

/// Serves each stream from a thread, which ends when the stream does.
fn attach(child: &mut Child, input: &[u8]) -> io::Result<Receiver<Chunk>> {
    let streams = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let (Some(mut stdin), Some(stdout), Some(stderr)) = streams else {
        return Err(io::ErrorKind::BrokenPipe.into());
    };
    let (input, (sender, receiver)) = (input.to_vec(), mpsc::sync_channel(4));
    // A program may end without reading; its output then tells.
    thread::Builder::new().spawn(move || stdin.write_all(&input))?;
    forward(stdout, Chunk::Stdout, sender.clone())?;
    forward(stderr, Chunk::Stderr, sender)?;
    Ok(receiver)
}

fn forward(
    mut stream: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let pump = move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = stream.read(&mut buffer) {
            if sender.send(wrap(buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(pump).map(drop)
}

/// Leads the process group that the program runs in, and kills all of it once our pipe to it
/// closes: when it is dropped, or when we die, even by Ctrl-C. std can neither catch a signal
/// nor kill a group, so this is a `sh` beside the program, which never sees the program's words.
struct Guard(Child);

#[cfg(unix)]
impl Guard {
    fn new() -> Option<Guard> {
        use std::os::unix::process::CommandExt;
        let mut command = Command::new("/bin/sh");
        command.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .ok()
            .map(Guard)
    }

    fn adopt(&self, command: &mut Command) {
        use std::os::unix::process::CommandExt;
        command.process_group(self.0.id() as i32);
    }
}

/// Elsewhere the program shares our console, and so our Ctrl-C.
#[cfg(not(unix))]
impl Guard {
    fn new() -> Option<Guard> {
        None
    }

    fn adopt(&self, _: &mut Command) {}
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes its stdin first.
        let _ = self.0.wait();
    }
}
