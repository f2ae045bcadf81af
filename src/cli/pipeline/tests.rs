//! Tests the pipeline with jobs that are slow or panic on purpose.

use super::{run, WorkSource, MOST_WAITING, WORTH_THREADS};
use crate::cli::{Failure, Status};
use crate::solver::lanes::Backend;
use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{mpsc, Mutex};
use std::thread;
use std::time::Duration;

const BATCHES: usize = 200;

/// Supplies batches that are just the numbers 1, 2, 3 and so on, and counts how many were taken.
struct Numbers<'a>(&'a AtomicUsize);

impl WorkSource for Numbers<'_> {
    type Batch = usize;

    fn fill(&mut self, batch: &mut usize, _: usize) -> Result<(), Failure> {
        *batch = self.0.fetch_add(1, SeqCst) + 1;
        Ok(())
    }

    fn size(&batch: &usize) -> usize {
        if batch <= BATCHES {
            2
        } else {
            0
        }
    }
}

/// Runs the pipeline. `job` gets a batch's number and the count of batches taken so far. Each batch
/// is slow enough to make the pipeline start threads, if the machine has several cores.
fn run_on(threads: u64, job: impl Fn(usize, &AtomicUsize) + Sync) -> Result<Status, Failure> {
    let taken = AtomicUsize::new(0);
    run(Numbers(&taken), Some(threads), Backend::fastest(), |&batch, _, _| {
        thread::sleep(2 * WORTH_THREADS);
        job(batch, &taken)
    })
}

fn has_two_cores() -> bool {
    thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
}

#[test]
fn no_more_threads_work_than_were_asked_for() {
    for threads in [1, 1 + usize::from(has_two_cores())] {
        let workers = Mutex::new(HashSet::new());
        let job = |_, _: &_| _ = workers.lock().unwrap().insert(thread::current().id());
        assert!(run_on(threads as u64, job).is_ok());
        assert_eq!(workers.into_inner().unwrap().len(), threads);
    }
}

#[test]
fn while_one_batch_is_late_only_a_few_more_are_taken() {
    let job = |batch: usize, taken: &AtomicUsize| {
        if batch == 10 {
            thread::sleep(Duration::from_millis(300));
            assert!(taken.load(SeqCst) <= batch + MOST_WAITING + 1);
        }
    };
    assert!(run_on(2, job).is_ok());
}

#[test]
fn a_workers_panic_ends_the_run() {
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(run_on(2, |batch, _| assert_ne!(batch, 10))));
    // The wait only turns a hang into a failure.
    let result = ended.recv_timeout(Duration::from_secs(60)).unwrap();
    assert!(matches!(result, Err(Failure::Error(message)) if message.starts_with("bug: ")));
}
