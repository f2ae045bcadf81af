//! Runs the user's program, so that it can neither hang us nor fill our memory.
//!
//! The limit is on CPU time, which we learn only after the program has ended. So we stop it by the
//! wall clock. If it had not used up its CPU time by then, we run it again with more wall time.

use super::workspace::Workspace;
use crate::system::{self, Usage};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// We poll to see whether a program has ended. The pause grows from the shortest to the longest.
const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(2);
/// The wall clock allows the expected time, plus this share of it. That extra time is kept within
/// `LEAST_EXTRA` and `MOST_EXTRA`.
const EXTRA_SHARE: f64 = 0.2;
const LEAST_EXTRA: Duration = Duration::from_millis(50);
const MOST_EXTRA: Duration = Duration::from_millis(500);
/// A repeated run gets up to this much more, as a process that we cannot see may be slow to start.
const SLOW_START: Duration = Duration::from_millis(1500);
/// A program that used more than this share of a core was working, not waiting. Beside four busy
/// loops, a working program gets about 0.2.
const WORKING_SHARE: f64 = 0.1;
/// We assume that a program gets at least this share of a core, so that every wait ends.
const LEAST_SHARE: f64 = 0.02;
/// We keep only the end of stderr. This is enough for Java's long report of a stack overflow.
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

    /// The output limit. No answer comes near 1 MiB, and stderr has room for a debugging log.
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
    /// It did not end, and used little CPU time however long we waited.
    Waiting,
    /// Like `Waiting`, but it had started another process. A killed script does not report the CPU
    /// time of its child, so the child may have been working.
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
    /// Whether the measured CPU time shows that the program was working, and not waiting.
    pub fn was_working(&self) -> bool {
        self.share() > WORKING_SHARE
    }

    fn share(&self) -> f64 {
        self.usage.cpu.div_duration_f64(self.wall)
    }
}

/// Runs `command` with a `limit` on CPU time. An error means that it could not be started.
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
            // Either it waited, or the machine is busy. We time a busy loop of our own to find out.
            match after_control(limit, wall, system::share_of_a_core(), is_first) {
                Some(longer) => longer,
                None => return Ok(run),
            }
        };
        is_first = false;
    }
}

/// Reads the start of the last run's stderr, where a compiler prints its first error.
pub fn start_of_stderr(workspace: &Workspace) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(workspace.folder.join(".stderr"))?.take(KEPT_OF_STDERR).read_to_end(&mut start)?;
    Ok(start)
}

/// Makes a command for a tool or for a user's program.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    // On Windows, Python would otherwise crash on a character that the local code page lacks.
    command.env("PYTHONIOENCODING", "utf-8");
    command
}

/// The wall time needed to use `limit` of CPU time, if a program gets this `share` of a core.
fn wall_time(limit: Duration, share: f64) -> Duration {
    let extra = limit.mul_f64(EXTRA_SHARE).min(MOST_EXTRA);
    (limit + extra).div_f64(share.max(LEAST_SHARE)).max(limit + LEAST_EXTRA)
}

/// Decides on another run for a program that used little CPU time in `wall`, on a machine that
/// gives this `share` of a core. Returns the new wall time, or `None` if it has had enough. The
/// first run is always repeated, as it may have been slow to start.
fn after_control(limit: Duration, wall: Duration, share: f64, is_first: bool) -> Option<Duration> {
    let had_enough = wall.mul_f64(share.max(LEAST_SHARE)) >= limit;
    // On a busy machine the load may change, so it gets up to twice what is needed now.
    let needed = wall_time(limit, share).div_f64(share.max(0.5));
    (is_first || !had_enough).then_some(needed + limit.min(SLOW_START))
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
    // A child of the last run may still be alive. It must not write into the files of this run.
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
    // Close our handles. On old Windows, the name of a deleted file cannot be reused while it is
    // open.
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = child?;
    let ended = wait_until(&mut child, || start.elapsed() > wall || flooded().is_some());
    let (end, usage) = match ended? {
        Some((status, usage)) => {
            workspace.end_group();
            (End::Exited(status), usage)
        }
        None => {
            // This fails, harmlessly, if the program has just ended.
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

/// Waits for `child` to end. Returns `None` if it is still running when `should_stop` is true.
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
    assert_eq!(more(1200, 1.0, true), Some(2200));
    assert_eq!(more(1200, 0.9, false), None);
    assert_eq!(more(2400, 0.6, false), None);
    assert_eq!(more(1200, 0.25, true), Some(10_600));
    assert_eq!(more(2400, 0.25, false), Some(10_600));
    assert_eq!(more(9600, 0.2, false), None);
    assert_eq!(more(60_000, 0.0, false), None);
}
