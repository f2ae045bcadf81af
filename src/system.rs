//! System calls for CPU time, peak memory, the identity of a file, and Windows jobs. std has no
//! portable function for these, but it already links the system library that has them.
//!
//! We need CPU time because judges measure it. On a busy machine the wall time is several times as
//! long, and changes from run to run.
#![allow(unsafe_code)]

use std::sync::LazyLock;
use std::time::{Duration, Instant};

#[cfg(windows)]
pub use calls::{file_id, job_for, let_children_crash_at_once};
pub use calls::{thread_clock, try_wait};

/// The kind of operating system. It is a value, so a test on Unix can also run the code for
/// Windows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum System {
    Unix,
    Windows,
}

impl System {
    pub const OURS: System = if cfg!(windows) { System::Windows } else { System::Unix };

    /// The smallest step of the CPU clock.
    pub fn tick(self) -> Duration {
        Duration::from_micros(if self == System::Windows { 15_625 } else { 1 })
    }

    /// Whether we can find and measure the processes that a program starts.
    pub fn sees_children(self) -> bool {
        self == System::Unix
    }
}

/// The time and memory that a process has used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// The CPU time of this thread so far. If the system has no such clock, we use the wall clock, so
/// that time limits still work.
pub fn thread_time() -> Duration {
    or_wall_time(thread_clock())
}

fn or_wall_time(reading: Option<Duration>) -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    reading.unwrap_or_else(|| START.elapsed())
}

/// Measures the share of a core that a busy program gets right now, by running a short loop. It is
/// 1 on an idle machine, and 0.2 if each core has four other busy programs.
pub fn share_of_a_core() -> f64 {
    const SPIN: Duration = Duration::from_millis(200);
    let (before, start) = (thread_time(), Instant::now());
    while start.elapsed() < SPIN {}
    thread_time().saturating_sub(before).div_duration_f64(start.elapsed()).min(1.0)
}

/// Identifies a file under any of its names, by its disk and its number on that disk.
pub type FileId = (u64, u64);

/// Identifies the file behind a stream. Returns `None` for a terminal, a pipe or a device.
#[cfg(unix)]
pub fn file_id(stream: &impl std::os::fd::AsFd) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;
    let facts = std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()?;
    facts.is_file().then(|| (facts.dev(), facts.ino()))
}

/// For the systems that `build.rs` does not know. A call with a wrong struct layout could corrupt
/// memory, so we make none.
#[cfg(unknown_unix)]
mod calls {
    use super::{Duration, Usage};
    use std::io;
    use std::process::{Child, ExitStatus};

    pub fn thread_clock() -> Option<Duration> {
        None
    }

    pub fn try_wait(_: &mut Child) -> io::Result<Option<(ExitStatus, Usage)>> {
        Err(io::Error::other("we cannot measure a program's CPU time on this system"))
    }
}

#[cfg(all(unix, not(unknown_unix)))]
mod calls {
    use super::{Duration, Usage};
    use std::ffi::{c_int, c_long};
    use std::io;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, ExitStatus};

    const IS_APPLE: bool = cfg!(target_vendor = "apple");
    const IS_LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
    /// `CLOCK_THREAD_CPUTIME_ID`, where we know it.
    const THREAD_CLOCK: Option<c_int> = if IS_APPLE {
        Some(16)
    } else if IS_LINUX {
        Some(3)
    } else if cfg!(target_os = "freebsd") {
        Some(14)
    } else {
        None
    };
    const WNOHANG: c_int = 1;
    /// The number of bytes in one unit of `ru_maxrss`.
    const MEMORY_UNIT: u64 = if IS_APPLE { 1 } else { 1024 };

    /// A `timespec`, whose fraction is nanoseconds, or a `timeval`, with microseconds. Apple's
    /// microseconds are an `int` and padding, so only the low 32 bits of a fraction count.
    #[repr(C)]
    #[derive(Default)]
    struct Time {
        seconds: c_long,
        fraction: c_long,
    }

    /// A `rusage`.
    #[repr(C)]
    #[derive(Default)]
    struct Resources {
        user: Time,
        system: Time,
        peak_memory: c_long,
        unused: [c_long; 13],
    }

    extern "C" {
        fn clock_gettime(clock: c_int, time: &mut Time) -> c_int;
        fn wait4(process: c_int, status: &mut c_int, options: c_int, used: &mut Resources)
            -> c_int;
    }

    /// The CPU time of this thread so far, if the system reports it.
    pub fn thread_clock() -> Option<Duration> {
        read_clock(THREAD_CLOCK?)
    }

    fn read_clock(clock: c_int) -> Option<Duration> {
        let mut time = Time::default();
        // SAFETY: it only writes one `timespec`.
        let result = unsafe { clock_gettime(clock, &mut time) };
        (result == 0).then(|| Duration::new(time.seconds as u64, time.fraction as u32))
    }

    /// Returns how `child` ended, if it has. Do not kill it after that, because its process ID may
    /// be reused. The usage includes the children that it waited for.
    pub fn try_wait(child: &mut Child) -> io::Result<Option<(ExitStatus, Usage)>> {
        let (mut status, mut used) = (0, Resources::default());
        // SAFETY: it only writes one `int` and one `rusage`.
        let ended = unsafe { wait4(child.id() as c_int, &mut status, WNOHANG, &mut used) };
        if ended < 0 {
            return Err(io::Error::last_os_error());
        } else if ended == 0 {
            // Until it has ended, `used` may hold anything.
            return Ok(None);
        }
        let duration = |time: Time| Duration::new(time.seconds as u64, time.fraction as u32 * 1000);
        let cpu = duration(used.user) + duration(used.system);
        let usage = Usage { cpu, peak_bytes: used.peak_memory as u64 * MEMORY_UNIT };
        Ok(Some((ExitStatus::from_raw(status), usage)))
    }

    #[test]
    fn a_clock_that_the_system_refuses_gives_way_to_one_that_runs() {
        assert_eq!(read_clock(9999), None);
        let before = super::or_wall_time(None);
        std::thread::sleep(Duration::from_millis(2));
        assert!(super::or_wall_time(None) > before);
    }
}

#[cfg(windows)]
mod calls {
    use super::{Duration, FileId, Usage};
    use std::io;
    use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
    use std::process::{Child, ExitStatus};

    /// A `FILETIME`, in units of 100 ns.
    type Time = u64;

    /// A `PROCESS_MEMORY_COUNTERS`.
    #[repr(C)]
    #[derive(Default)]
    struct Memory {
        size: u32,
        page_faults: u32,
        peak_working_set: usize,
        unused: [usize; 7],
    }

    /// A `BY_HANDLE_FILE_INFORMATION`.
    #[repr(C)]
    #[derive(Default)]
    struct FileFacts {
        attributes_and_times: [u32; 7],
        disk: u32,
        size_and_links: [u32; 3],
        number_high: u32,
        number_low: u32,
    }

    /// A `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
    #[repr(C)]
    #[derive(Default)]
    struct JobLimits {
        times: [u64; 2],
        flags: u32,
        unused_limits: [usize; 4],
        unused_classes: [u32; 2],
        unused_counters: [u64; 6],
        unused_memory: [usize; 4],
    }

    #[link(name = "kernel32")]
    extern "system" {
        fn CreateJobObjectW(security: Option<&u8>, name: Option<&u16>) -> HandleOrNull;
        fn SetInformationJobObject(job: RawHandle, kind: u32, limits: &JobLimits, size: u32)
            -> i32;
        fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
        fn GetFileType(file: RawHandle) -> u32;
        fn GetFileInformationByHandle(file: RawHandle, facts: &mut FileFacts) -> i32;
        fn SetErrorMode(mode: u32) -> u32;
        fn GetCurrentThread() -> RawHandle;
        fn GetThreadTimes(
            thread: RawHandle,
            start: &mut Time,
            end: &mut Time,
            kernel: &mut Time,
            user: &mut Time,
        ) -> i32;
        fn GetProcessTimes(
            process: RawHandle,
            start: &mut Time,
            end: &mut Time,
            kernel: &mut Time,
            user: &mut Time,
        ) -> i32;
        fn K32GetProcessMemoryInfo(process: RawHandle, memory: &mut Memory, size: u32) -> i32;
    }

    /// Turns off Windows Error Reporting. It can keep a crashed child alive, which would seem to
    /// wait.
    pub fn let_children_crash_at_once() {
        const SEM_FAILCRITICALERRORS: u32 = 1;
        const SEM_NOGPFAULTERRORBOX: u32 = 2;
        // SAFETY: it only sets flags of this process, which its children inherit.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    }

    /// Puts `child` in a job. Windows ends it and its children when the handle is dropped or we
    /// exit.
    pub fn job_for(child: &Child) -> Option<OwnedHandle> {
        const EXTENDED_LIMITS: u32 = 9;
        const KILL_ON_JOB_CLOSE: u32 = 0x2000;
        let limits = JobLimits { flags: KILL_ON_JOB_CLOSE, ..JobLimits::default() };
        // SAFETY: it reads nothing, and the handle that it gives is ours alone.
        let job = OwnedHandle::try_from(unsafe { CreateJobObjectW(None, None) }).ok()?;
        let (handle, size) = (job.as_raw_handle(), size_of::<JobLimits>() as u32);
        // SAFETY: both handles are open, and the first call only reads `size` bytes of `limits`.
        let is_in_job = unsafe {
            SetInformationJobObject(handle, EXTENDED_LIMITS, &limits, size) != 0
                && AssignProcessToJobObject(handle, child.as_raw_handle()) != 0
        };
        is_in_job.then_some(job)
    }

    /// Identifies the file behind a stream. Returns `None` for a console, a pipe or a device, and
    /// on a network disk that has no file numbers.
    pub fn file_id(stream: &impl AsHandle) -> Option<FileId> {
        const FILE_TYPE_DISK: u32 = 1;
        let (file, mut facts) = (stream.as_handle().as_raw_handle(), FileFacts::default());
        // SAFETY: `stream` keeps its handle open, and the second call only writes `facts`.
        let is_known = unsafe {
            GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &mut facts) != 0
        };
        let number = u64::from(facts.number_high) << 32 | u64::from(facts.number_low);
        (is_known && number != 0).then_some((facts.disk.into(), number))
    }

    /// The CPU time of this thread so far, if the system reports it.
    pub fn thread_clock() -> Option<Duration> {
        let (mut kernel, mut user) = (0, 0);
        // SAFETY: this thread's handle is always valid, and the call only writes the four `Time`
        // values.
        let result =
            unsafe { GetThreadTimes(GetCurrentThread(), &mut 0, &mut 0, &mut kernel, &mut user) };
        (result != 0).then(|| Duration::from_nanos((kernel + user) * 100))
    }

    /// Returns how `child` ended, if it has. The usage does not include its own children.
    pub fn try_wait(child: &mut Child) -> io::Result<Option<(ExitStatus, Usage)>> {
        let Some(status) = child.try_wait()? else { return Ok(None) };
        let (process, size) = (child.as_raw_handle(), size_of::<Memory>() as u32);
        let (mut kernel, mut user, mut memory) = (0, 0, Memory { size, ..Memory::default() });
        // SAFETY: `child` keeps its handle open. The calls only write the four `Time` values and
        // `size` bytes of `memory`.
        unsafe {
            GetProcessTimes(process, &mut 0, &mut 0, &mut kernel, &mut user);
            K32GetProcessMemoryInfo(process, &mut memory, size);
        }
        let cpu = Duration::from_nanos((kernel + user) * 100);
        Ok(Some((status, Usage { cpu, peak_bytes: memory.peak_working_set as u64 })))
    }
}
