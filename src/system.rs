//! CPU time and peak memory. std has no call for them, but links the system library that does.
//!
//! Judges charge CPU time. On a busy machine the wall clock is several times that, and it
//! changes from run to run.
#![allow(unsafe_code)]

use std::time::Duration;

pub use calls::{thread_time, try_wait};

/// The step in which CPU time advances, where that is coarse enough to matter.
pub const TICK: Duration = Duration::from_micros(if cfg!(windows) { 15_625 } else { 1 });

/// What a process has cost.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}

#[cfg(unix)]
mod calls {
    use super::{Duration, Usage};
    use std::ffi::{c_int, c_long};
    use std::io;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, ExitStatus};

    const IS_APPLE: bool = cfg!(target_vendor = "apple");
    const IS_LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
    /// `CLOCK_THREAD_CPUTIME_ID`. The last is FreeBSD's.
    const THREAD_CLOCK: c_int = if IS_APPLE {
        16
    } else if IS_LINUX {
        3
    } else {
        14
    };
    const WNOHANG: c_int = 1;
    /// The bytes in a unit of `ru_maxrss`.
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

    /// The CPU time of this thread so far.
    pub fn thread_time() -> Duration {
        let mut time = Time::default();
        // SAFETY: it only writes one `timespec`.
        unsafe { clock_gettime(THREAD_CLOCK, &mut time) };
        Duration::new(time.seconds as u64, time.fraction as u32)
    }

    /// How `child` ended, if it has. From then on its number may be another's: do not kill it.
    /// The usage includes the children that it waited for.
    pub fn try_wait(child: &mut Child) -> io::Result<Option<(ExitStatus, Usage)>> {
        let (mut status, mut used) = (0, Resources::default());
        // SAFETY: it only writes one `int` and one `rusage`.
        let ended = unsafe { wait4(child.id() as c_int, &mut status, WNOHANG, &mut used) };
        if ended < 0 {
            return Err(io::Error::last_os_error());
        }
        let duration = |time: Time| Duration::new(time.seconds as u64, time.fraction as u32 * 1000);
        let cpu = duration(used.user) + duration(used.system);
        let usage = Usage { cpu, peak_bytes: used.peak_memory as u64 * MEMORY_UNIT };
        Ok((ended > 0).then(|| (ExitStatus::from_raw(status), usage)))
    }
}

#[cfg(windows)]
mod calls {
    use super::{Duration, Usage};
    use std::io;
    use std::os::windows::io::{AsRawHandle, RawHandle};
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

    #[link(name = "kernel32")]
    extern "system" {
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

    /// The CPU time of this thread so far.
    pub fn thread_time() -> Duration {
        let (mut kernel, mut user) = (0, 0);
        // SAFETY: this thread's handle is always valid, and the call only writes four times.
        unsafe { GetThreadTimes(GetCurrentThread(), &mut 0, &mut 0, &mut kernel, &mut user) };
        Duration::from_nanos((kernel + user) * 100)
    }

    /// How `child` ended, if it has. The usage leaves out its own children.
    pub fn try_wait(child: &mut Child) -> io::Result<Option<(ExitStatus, Usage)>> {
        let Some(status) = child.try_wait()? else { return Ok(None) };
        let (process, size) = (child.as_raw_handle(), size_of::<Memory>() as u32);
        let (mut kernel, mut user, mut memory) = (0, 0, Memory { size, ..Memory::default() });
        // SAFETY: `child` keeps its handle open, and the calls only write four times and `size`
        // bytes of `memory`.
        unsafe {
            GetProcessTimes(process, &mut 0, &mut 0, &mut kernel, &mut user);
            K32GetProcessMemoryInfo(process, &mut memory, size);
        }
        let cpu = Duration::from_nanos((kernel + user) * 100);
        Ok(Some((status, Usage { cpu, peak_bytes: memory.peak_working_set as u64 })))
    }
}
