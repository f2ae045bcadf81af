//! Runs someone else's program, so that it can neither hang us nor fill our memory.
//!
//! Its limit is CPU time, which is known only once it has ended. So the wall clock stops it, and
//! if it was short of CPU time by then, it runs again with what its limit needs on this machine.

use super::workspace::Workspace;
use crate::system::{self, Usage};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// The pause between asking whether a program has ended grows from the one to the other.
const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(2);
/// The wall clock allows this many times what the limit should take, and `SPARE_TIME`.
const SPARE_SHARE: f64 = 1.15;
const SPARE_TIME: Duration = Duration::from_millis(50);
/// A program that had over this share of a core was working: beside four busy loops, it gets 0.2.
const WORKING_SHARE: f64 = 0.1;
/// No machine is taken to be busier than this, so that every wait has an end.
const LEAST_SHARE: f64 = 0.02;
/// Only the end of stderr is kept. This holds Java's thousand lines on a stack overflow.
const KEPT_OF_STDERR: u64 = 256 * 1024;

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

    /// No answer is near 1 MiB. Stderr has room for a debugging log.
    pub fn most_bytes(self) -> u64 {
        match self {
            Stream::Stdout => 1 << 20,
            Stream::Stderr => 16 << 20,
        }
    }
}

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    /// It used up its CPU time.
    OutOfTime,
    /// It did not end, and used little CPU time however long it was given.
    Waiting,
    /// The same, but it had started another process. A script that is killed never reports its
    /// child's CPU time, so that one may have been working all along.
    Unmeasured,
    /// It printed too much.
    Flooded(Stream),
}

pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub usage: Usage,
    pub wall: Duration,
}

impl Run {
    /// Whether the CPU time that we could see shows it to have been at work.
    pub fn was_working(&self) -> bool {
        self.share() > WORKING_SHARE
    }

    fn share(&self) -> f64 {
        self.usage.cpu.div_duration_f64(self.wall)
    }
}

/// `limit` is CPU time. An error means that `command` could not be started.
pub fn run(
    command: &mut Command,
    input: &[u8],
    limit: Duration,
    workspace: &mut Workspace,
) -> io::Result<Run> {
    let (mut wall, mut is_first) = (wall_time(limit, 1.0), true);
    loop {
        let run = run_once(command, input, limit, wall, workspace)?;
        if !matches!(run.end, End::Waiting | End::Unmeasured) {
            return Ok(run);
        }
        wall = if run.was_working() {
            wall_time(limit, run.share()).max(if is_first { wall } else { 2 * wall })
        } else {
            // Either it waited, or the machine is busy. What a loop of our own gets tells which.
            match after_control(limit, wall, system::share_of_a_core(), is_first) {
                Some(longer) => longer,
                None => return Ok(run),
            }
        };
        is_first = false;
    }
}

/// The start of the last run's stderr, where a compiler has its first error.
pub fn start_of_stderr(workspace: &Workspace) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(workspace.folder.join(".stderr"))?.take(KEPT_OF_STDERR).read_to_end(&mut start)?;
    Ok(start)
}

/// What the wall clock must allow for `limit`, at this `share` of a core.
fn wall_time(limit: Duration, share: f64) -> Duration {
    limit.mul_f64(SPARE_SHARE / share.max(LEAST_SHARE)) + SPARE_TIME
}

/// The wall time for another run of a program that showed little CPU time in `wall`, on a machine
/// that gives this `share` of a core. `None` if it has had enough. One slow start is forgiven.
fn after_control(limit: Duration, wall: Duration, share: f64, is_first: bool) -> Option<Duration> {
    let needed = wall_time(limit, share);
    // The load may change, so it gets twice what is needed now.
    (is_first || wall < needed).then_some(2 * needed)
}

/// Runs `command` for at most `wall` time. As on a judge, all three streams are files.
pub fn run_once(
    command: &mut Command,
    input: &[u8],
    limit: Duration,
    wall: Duration,
    workspace: &mut Workspace,
) -> io::Result<Run> {
    let paths = [".stdin", ".stdout", ".stderr"].map(|name| workspace.folder.join(name));
    // A child of the last run may not have died yet, and must not write into this one's files.
    paths.iter().for_each(|path| _ = fs::remove_file(path));
    let unusable = |error: io::Error| {
        io::Error::other(format!("cannot write in {}: {error}", workspace.folder.display()))
    };
    fs::write(&paths[0], input).map_err(unusable)?;
    let [stdout, stderr] = [&paths[1], &paths[2]].map(|path| File::create(path).map_err(unusable));
    let (stdout, stderr) = (stdout?, stderr?);
    command.stdin(File::open(&paths[0])?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let flooded = || {
        let is_over = |(stream, file): &(Stream, &File)| {
            file.metadata().is_ok_and(|file| file.len() > stream.most_bytes())
        };
        [(Stream::Stdout, &stdout), (Stream::Stderr, &stderr)].into_iter().find(is_over)
    };

    let (start, child) = (Instant::now(), workspace.spawn(command));
    // On an old Windows, a deleted file's name stays taken while anyone holds that file.
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = child?;
    let ended = wait_until(&mut child, || start.elapsed() > wall || flooded().is_some());
    let (end, usage) = match ended? {
        Some((status, usage)) => {
            workspace.end_group();
            (End::Exited(status), usage)
        }
        None => {
            // It may have ended just now.
            let _ = child.kill();
            let (_, usage) = wait_until(&mut child, || false)?.unwrap_or_default();
            (if workspace.end_its_children() { End::Unmeasured } else { End::Waiting }, usage)
        }
    };
    let end = match flooded() {
        Some((stream, _)) => End::Flooded(stream),
        None if usage.cpu > limit => End::OutOfTime,
        None => end,
    };
    let wall = start.elapsed();
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    File::open(&paths[1])?.take(Stream::Stdout.most_bytes()).read_to_end(&mut stdout)?;
    let mut log = File::open(&paths[2])?;
    log.seek(SeekFrom::Start(log.metadata()?.len().saturating_sub(KEPT_OF_STDERR)))?;
    log.take(KEPT_OF_STDERR).read_to_end(&mut stderr)?;
    Ok(Run { end, stdout, stderr, usage, wall })
}

/// How `child` ended, or `None` if it is still running when it is time to stop.
fn wait_until(
    child: &mut Child,
    should_stop: impl Fn() -> bool,
) -> io::Result<Option<(ExitStatus, Usage)>> {
    let mut pause = SHORTEST_PAUSE;
    loop {
        let ended = system::try_wait(child)?;
        if ended.is_some() || should_stop() {
            return Ok(ended);
        }
        thread::sleep(pause);
        pause = LONGEST_PAUSE.min(pause * 5 / 4);
    }
}

#[test]
fn a_program_gets_the_wall_time_that_its_limit_needs_on_this_machine() {
    let more = |wall: u64, share: f64, is_first: bool| {
        let ms = Duration::from_millis;
        after_control(ms(1000), ms(wall), share, is_first).map(|wall| wall.as_millis())
    };
    assert_eq!(more(1200, 1.0, true), Some(2400));
    assert_eq!(more(2400, 0.6, false), None);
    assert_eq!(more(1200, 0.25, true), Some(9300));
    assert_eq!(more(2400, 0.25, false), Some(9300));
    assert_eq!(more(9300, 0.2, false), None);
    assert_eq!(more(60_000, 0.0, false), None);
}
