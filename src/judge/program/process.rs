//! Runs someone else's program, so that it can neither hang us nor fill our memory.
//!
//! Its limit is CPU time, which is known only once it has ended. So the wall clock stops it, and
//! if it was short of CPU time by then, it runs again with more.

use super::workspace::Workspace;
use crate::system::{self, Usage};
use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus};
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
/// One that had under this share was not, even if it wakes now and then.
const WAITING_SHARE: f64 = 0.02;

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

/// `limit` is CPU time. An error means that `command` could not be started.
pub fn run(
    command: &mut Command,
    input: &[u8],
    limit: Duration,
    workspace: &mut Workspace,
) -> io::Result<Run> {
    let (mut wall, mut earlier_cpu) = (limit.mul_f64(SPARE_SHARE) + SPARE_TIME, None);
    loop {
        let run = run_once(command, input, limit, wall, workspace)?;
        if !matches!(run.end, End::Waiting) {
            return Ok(run);
        }
        match more_wall_time(limit, wall, run.usage.cpu, earlier_cpu) {
            Some(longer) => (wall, earlier_cpu) = (longer, Some(run.usage.cpu)),
            None => return Ok(run),
        }
    }
}

/// The wall time for another run of a program that got only `cpu` in `wall`. `None` if it was
/// waiting, and not starved: it used hardly more than in the `earlier`, shorter run.
fn more_wall_time(
    limit: Duration,
    wall: Duration,
    cpu: Duration,
    earlier: Option<Duration>,
) -> Option<Duration> {
    let share = cpu.div_duration_f64(wall);
    if share > WORKING_SHARE {
        let needed = limit.mul_f64(SPARE_SHARE / share) + SPARE_TIME;
        return Some(if earlier.is_some() { needed.max(2 * wall) } else { needed });
    }
    let has_gained = |earlier: Duration| share > WAITING_SHARE && 2 * cpu > 3 * earlier;
    earlier.is_none_or(has_gained).then_some(2 * wall)
}

/// As on a judge, all three streams are files.
fn run_once(
    command: &mut Command,
    input: &[u8],
    limit: Duration,
    wall: Duration,
    workspace: &mut Workspace,
) -> io::Result<Run> {
    let paths = [".stdin", ".stdout", ".stderr"].map(|name| workspace.folder.join(name));
    // A child of the last run may not have died yet, and must not write into this one's files.
    paths.iter().for_each(|path| _ = fs::remove_file(path));
    fs::write(&paths[0], input)?;
    let (stdout, stderr) = (File::create(&paths[1])?, File::create(&paths[2])?);
    command.stdin(File::open(&paths[0])?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let flooded = || {
        let is_over = |(stream, file): &(Stream, &File)| {
            file.metadata().is_ok_and(|file| file.len() > stream.most_bytes())
        };
        [(Stream::Stdout, &stdout), (Stream::Stderr, &stderr)].into_iter().find(is_over)
    };

    let (start, mut child) = (Instant::now(), workspace.spawn(command)?);
    let ended = wait_until(&mut child, || start.elapsed() > wall || flooded().is_some());
    workspace.end_group(&mut child);
    let (status, usage) = match ended? {
        Some((status, usage)) => (Some(status), usage),
        None => {
            // It may have ended just now.
            let _ = child.kill();
            (None, wait_until(&mut child, || false)?.unwrap_or_default().1)
        }
    };
    let end = match (flooded(), status) {
        (Some((stream, _)), _) => End::Flooded(stream),
        _ if usage.cpu > limit => End::OutOfTime,
        (None, Some(status)) => End::Exited(status),
        (None, None) => End::Waiting,
    };
    let wall = start.elapsed();
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    File::open(&paths[1])?.take(Stream::Stdout.most_bytes()).read_to_end(&mut stdout)?;
    File::open(&paths[2])?.take(Stream::Stderr.most_bytes()).read_to_end(&mut stderr)?;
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
fn a_starved_program_gets_more_time_and_a_waiting_one_does_not() {
    let more = |wall: u64, cpu: u64, earlier: Option<u64>| {
        let ms = Duration::from_millis;
        more_wall_time(ms(1000), ms(wall), ms(cpu), earlier.map(ms)).map(|wall| wall.as_millis())
    };
    assert_eq!(more(1200, 300, None), Some(4650));
    assert_eq!(more(1500, 950, Some(950)), Some(3000));
    assert_eq!(more(1200, 60, None), Some(2400));
    assert_eq!(more(2400, 120, Some(60)), Some(4800));
    assert_eq!(more(2400, 65, Some(60)), None);
    assert_eq!(more(2400, 20, Some(10)), None);
}
