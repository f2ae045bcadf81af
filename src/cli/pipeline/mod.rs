//! Streams batches through worker threads, and prints their reports in order.
//!
//! Each batch gets a ticket number. A finished report waits in a queue, and the worker that finds
//! the next ticket there prints it. The main thread is the first worker. It starts the other
//! threads only when there is enough work to pay for them.

use super::printer::{Printer, Report};
use super::{Failure, Status};
use crate::solver::lanes::Backend;
use crate::solver::LookAhead;
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{mpsc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(test)]
mod tests;

/// More threads than this would exceed our memory limit of 32 MiB.
const MOST_THREADS: u64 = 64;
/// A worker needs about a tenth of this. The default would reserve 2 MiB for each.
const STACK_SIZE: usize = 512 * 1024;
const SMALLEST_BATCH: usize = 2;
/// The batches of all workers together hold at most this many puzzles, which bounds memory.
const PUZZLES_IN_PROGRESS: usize = 4096;
/// No new batch starts while this many reports wait, so slow output cannot fill the memory.
const MOST_WAITING: usize = 4;
/// The target time for one batch. It hides the cost of locking, and still shares the work evenly.
const BATCH_TIME: Duration = Duration::from_millis(1);
/// Starting threads costs about this much.
const WORTH_THREADS: Duration = Duration::from_micros(200);

/// Where the work comes from.
pub trait WorkSource: Send {
    type Batch: Default;

    /// Replaces `batch` with up to `most` items. It is empty only at the end. After an error, the
    /// items that came before the error are still in it.
    fn fill(&mut self, batch: &mut Self::Batch, most: usize) -> Result<(), Failure>;
    fn size(batch: &Self::Batch) -> usize;

    /// Returns the warnings about the whole input. It is called after the last item.
    fn take_notes(&mut self) -> Vec<String> {
        Vec::new()
    }
}

/// Processes a batch, and writes the results into its report.
type Job<'a, B> = &'a (dyn Fn(&B, &mut LookAhead, &mut Report) + Sync);

struct Pipeline<'a, S: WorkSource> {
    feed: Mutex<Feed<S>>,
    job: Job<'a, S::Batch>,
    queue: Mutex<ReportQueue>,
    has_room: Condvar,
    printer: Mutex<Printer>,
}

struct Feed<S> {
    /// It is `None` once the input has ended or failed.
    source: Option<S>,
    next_ticket: u64,
}

/// The finished reports that wait to be printed.
#[derive(Default)]
struct ReportQueue {
    waiting: BTreeMap<u64, Report>,
    /// The ticket to print next. It advances only after the write, so only one worker prints at a
    /// time.
    due: u64,
    failure: Option<Failure>,
    /// Buffers of printed reports, for reuse. New memory would cost a page fault every 50 lines.
    spare_texts: Vec<Vec<u8>>,
}

struct Worker<S: WorkSource> {
    batch: S::Batch,
    batch_size: usize,
    largest_batch: usize,
    look_ahead: LookAhead,
    time_worked: Duration,
}

/// Runs `job` on every batch of `source`. It uses one worker per core, but at most `threads`.
pub fn run<S: WorkSource>(
    source: S,
    threads: Option<u64>,
    backend: Backend,
    job: impl Fn(&S::Batch, &mut LookAhead, &mut Report) + Sync,
) -> Result<Status, Failure> {
    let pipeline = Pipeline {
        feed: Mutex::new(Feed { source: Some(source), next_ticket: 0 }),
        job: &job,
        queue: Mutex::default(),
        has_room: Condvar::new(),
        printer: Mutex::new(Printer::new()),
    };
    let mut worker = Worker::new(backend, 1, SMALLEST_BATCH);
    while pipeline.step(&mut worker).is_some() {
        if worker.time_worked > WORTH_THREADS && S::size(&worker.batch) > 1 {
            // More threads than cores would only take turns, at a cost in time and memory.
            let cores = thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
            let threads = threads.unwrap_or(cores).min(cores).min(MOST_THREADS);
            pipeline.finish_on_threads(worker, threads as usize, backend);
            break;
        }
    }
    let queue = pipeline.queue.into_inner().unwrap_or_else(PoisonError::into_inner);
    let printer = pipeline.printer.into_inner().unwrap_or_else(PoisonError::into_inner);
    queue.failure.map_or(Ok(printer.status), Err)
}

impl<S: WorkSource> Worker<S> {
    fn new(backend: Backend, threads: usize, batch_size: usize) -> Self {
        let largest_batch = PUZZLES_IN_PROGRESS / threads;
        Worker {
            batch: S::Batch::default(),
            batch_size: batch_size.min(largest_batch),
            largest_batch,
            look_ahead: LookAhead::new(backend),
            time_worked: Duration::ZERO,
        }
    }
}

impl<S: WorkSource> Pipeline<'_, S> {
    fn finish_on_threads(&self, first: Worker<S>, threads: usize, backend: Backend) {
        let batch_size = first.batch_size;
        let serve = |mut worker: Worker<S>| {
            let work = AssertUnwindSafe(|| while self.step(&mut worker).is_some() {});
            // After a panic this worker's report never comes, so the others must be told to stop.
            if panic::catch_unwind(work).is_err() {
                let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
                queue.failure = Some(Failure::Error("bug: a worker has panicked".to_owned()));
                self.has_room.notify_all();
            }
        };
        thread::scope(|scope| {
            let (starting, started) = mpsc::channel::<()>();
            for starting in std::iter::repeat_n(starting, threads - 1) {
                let work = move || {
                    drop(starting);
                    serve(Worker::new(backend, threads, batch_size))
                };
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work);
            }
            // A new thread may wait behind this one for milliseconds, although another core is
            // idle. Sleeping until all have started lets the system move them to other cores.
            let _ = started.recv();
            serve(Worker { largest_batch: PUZZLES_IN_PROGRESS / threads, ..first });
        });
    }

    /// Reads, processes and submits one batch. Returns `None` when there are no more.
    fn step(&self, worker: &mut Worker<S>) -> Option<()> {
        let is_full = |queue: &mut ReportQueue| {
            queue.failure.is_none() && queue.waiting.len() >= MOST_WAITING
        };
        let mut queue = self.has_room.wait_while(self.queue.lock().ok()?, is_full).ok()?;
        if queue.failure.is_some() {
            return None;
        }
        let text = queue.spare_texts.pop().unwrap_or_default();
        drop(queue);

        let mut feed = self.feed.lock().ok()?;
        let failure = feed.source.as_mut()?.fill(&mut worker.batch, worker.batch_size).err();
        let (ticket, size) = (feed.next_ticket, S::size(&worker.batch));
        feed.next_ticket += 1;
        let ended = feed.source.take_if(|_| failure.is_some() || size == 0);
        let warnings = ended.map(|mut source| source.take_notes()).unwrap_or_default();
        drop(feed);

        let mut report = Report { size, text, warnings, failure, ..Report::default() };
        let start = Instant::now();
        if size > 0 {
            (self.job)(&worker.batch, &mut worker.look_ahead, &mut report);
        }
        let spent = start.elapsed();
        worker.time_worked += spent;
        let size =
            if spent < BATCH_TIME { worker.batch_size * 2 } else { worker.batch_size * 3 / 4 };
        worker.batch_size = size.clamp(SMALLEST_BATCH, worker.largest_batch);
        self.submit(ticket, report)
    }

    /// Queues a report, and prints all that are next in order. The queue is unlocked during each
    /// write.
    fn submit(&self, ticket: u64, report: Report) -> Option<()> {
        let mut queue = self.queue.lock().ok()?;
        queue.waiting.insert(ticket, report);
        loop {
            let due = queue.due;
            let Some(mut report) = queue.waiting.remove(&due) else { return Some(()) };
            drop(queue);
            let printed = self.printer.lock().ok()?.print(&mut report);
            report.text.clear();
            queue = self.queue.lock().ok()?;
            queue.spare_texts.push(report.text);
            match printed {
                Ok(()) => queue.due += 1,
                Err(failure) => queue.failure = Some(failure),
            }
            self.has_room.notify_all();
        }
    }
}
