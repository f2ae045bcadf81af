//! Runs someone else's program, so that it can neither hang us nor fill our memory.

use super::group::Guard;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

const STDERR_KEPT: usize = 4096;
/// How often to ask whether a silent program has ended.
const POLL: Duration = Duration::from_millis(2);

#[derive(Clone, Copy)]
pub enum Stream {
    Stdout,
    Stderr,
}

impl Stream {
    pub fn name(self) -> &'static str {
        match self {
            Stream::Stdout => "stdout",
            Stream::Stderr => "stderr",
        }
    }

    /// No answer is near 1 MiB. Stderr has room for a debugging log, of which the end is kept.
    pub fn most_bytes(self) -> usize {
        match self {
            Stream::Stdout => 1 << 20,
            Stream::Stderr => 16 << 20,
        }
    }
}

pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    /// It ended, but a child that we cannot reach kept its output open until the limit.
    HeldOpen,
    /// It printed too much.
    Flooded(Stream),
}

pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr_tail: Vec<u8>,
    pub time: Duration,
}

type Chunk = (Stream, Vec<u8>);

/// Runs the command of these `words`. An error means that it could not be started.
pub fn run(
    words: &[OsString],
    input: &[u8],
    limit: Duration,
    guard: &mut Guard,
) -> io::Result<Run> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = guard.spawn(&mut command)?;
    let mut guard = Some(guard);
    let mut end_group =
        |child: &mut Child| guard.take().into_iter().for_each(|guard| guard.end(child));
    let run = attach(&mut child, input)
        .and_then(|chunks| watch(&mut child, &chunks, start, limit, &mut end_group));
    end_group(&mut child);
    // It has most often ended by itself.
    let _ = child.kill().and_then(|()| child.wait());
    run
}

fn watch(
    child: &mut Child,
    chunks: &Receiver<Chunk>,
    start: Instant,
    limit: Duration,
    end_group: &mut dyn FnMut(&mut Child),
) -> io::Result<Run> {
    let (mut stdout, mut stderr_tail, mut stderr_size) = (Vec::new(), Vec::new(), 0);
    let (mut exit, mut pause) = (None, Duration::from_micros(10));
    let end = loop {
        let chunk = chunks.recv_timeout(POLL);
        if exit.is_none() {
            exit = child.try_wait()?.map(|status| (status, start.elapsed()));
        }
        match (chunk, exit) {
            (Ok((Stream::Stdout, bytes)), _) => stdout.extend(bytes),
            (Ok((Stream::Stderr, bytes)), _) => {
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
            (Err(mpsc::RecvTimeoutError::Timeout), Some(_)) => end_group(child),
            (Err(mpsc::RecvTimeoutError::Timeout), None) => {}
        }
        if stdout.len() > Stream::Stdout.most_bytes() {
            break End::Flooded(Stream::Stdout);
        } else if stderr_size > Stream::Stderr.most_bytes() {
            break End::Flooded(Stream::Stderr);
        } else if exit.is_none() && start.elapsed() > limit {
            break End::OutOfTime;
        } else if start.elapsed() > limit + 100 * POLL {
            break End::HeldOpen;
        }
    };
    Ok(Run { end, stdout, stderr_tail, time: exit.map_or(start.elapsed(), |(_, time)| time) })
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
    forward(stdout, Stream::Stdout, sender.clone())?;
    forward(stderr, Stream::Stderr, sender)?;
    Ok(receiver)
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    stream: Stream,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let pump = move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send((stream, buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(pump).map(drop)
}
