//! Runs a program on an input, and judges what it does.

use super::samples::Sample;
use super::verdict::{bad_end, Verdict, ENDLESS_RECURSION};
use crate::judge::cases::{self, Case};
use crate::judge::problem::Problem;
use crate::judge::program::{End, Inspection, Run, Runtime, UserProgram};
use crate::judge::verify::{Fault, Verifier};
use crate::solver::lanes::Backend;
use crate::solver::{LookAhead, Wanted};
use crate::text::words::megabytes;
use std::io;
use std::time::Duration;

/// Experiments cannot wait for the full time limit, so they use a short limit. It is this many
/// times the quickest passed run, but at least twice the slowest and at least `LEAST_SHORT_LIMIT`.
const SHORT_LIMIT_FACTOR: u32 = 10;
const LEAST_SHORT_LIMIT: Duration = Duration::from_millis(300);
/// The short limit before any run has passed.
const FIRST_SHORT_LIMIT: Duration = Duration::from_secs(1);

pub struct Rejection {
    pub verdict: Verdict,
    pub fault: Fault,
    pub samples: Vec<Sample>,
    pub input: Vec<u8>,
    pub run: Run,
    /// Whether the output was right, although the run ended badly.
    pub has_right_output: bool,
    /// Whether the output starts with a whole grid that is wrong.
    pub has_wrong_grid: bool,
    pub inspection: Inspection,
}

impl Rejection {
    /// Looks inside the `program` while it runs this input again.
    pub fn inspect(&mut self, program: &mut dyn UserProgram) {
        let is_stuck = self.verdict == Verdict::TimeLimit;
        self.inspection =
            program.inspect(&self.input, &self.run.stderr, is_stuck).unwrap_or_default();
    }

    /// Whether the program printed a right answer, and then chose to exit with status 1.
    pub fn is_right_with_status_1(&self) -> bool {
        self.has_right_output
            && matches!(self.run.end, End::Exited(status) if status.code() == Some(1))
    }

    /// The hint for a sanitizer's finding, if there is one.
    pub fn sanitizers_hint(&self) -> Option<String> {
        let found = self.inspection.finding.clone()?;
        Some(match &self.fault.hint {
            _ if found.contains("stack-overflow") => format!("{ENDLESS_RECURSION} {found}"),
            // The output is wrong too, and fixing the sanitizer's line may not change that.
            Some(other) if self.verdict != Verdict::Crash => format!("{other} {found}"),
            _ => found,
        })
    }

    /// Whether the program was rejected for using too much CPU time, and not for waiting.
    pub fn is_for_cpu_time(&self) -> bool {
        self.verdict == Verdict::TimeLimit
            && matches!(self.run.end, End::OutOfTime | End::Unmeasured)
    }
}

/// The time and memory used by the runs that passed.
#[derive(Clone, Copy, Default)]
pub struct PassedRuns {
    /// The shortest CPU time of any run.
    pub quickest: Option<Duration>,
    /// The longest CPU time of any run.
    pub slowest: Duration,
    /// The CPU time of the most recent run.
    pub latest: Duration,
    /// The wall time of the most recent run.
    pub latest_wall: Duration,
    pub peak_bytes: u64,
    /// The longest wall time of a run in which we saw almost no CPU time.
    pub longest_unseen: Duration,
}

pub struct Referee<'a> {
    pub problem: &'a Problem,
    pub program: &'a mut dyn UserProgram,
    look_ahead: LookAhead,
    pub limit: Duration,
    pub passed_runs: PassedRuns,
    /// When the search for the cause of a failure must end, by the clock of `UserProgram::now`.
    pub deadline: Duration,
}

impl<'a> Referee<'a> {
    pub fn new(
        problem: &'a Problem,
        program: &'a mut dyn UserProgram,
        backend: Backend,
        limit: Duration,
    ) -> Referee<'a> {
        Referee {
            problem,
            program,
            look_ahead: LookAhead::new(backend),
            limit,
            passed_runs: PassedRuns::default(),
            deadline: Duration::MAX,
        }
    }

    /// The CPU time after which a run on an easy input seems to be stuck.
    pub fn short_limit(&self) -> Duration {
        let usual =
            self.passed_runs.quickest.map_or(FIRST_SHORT_LIMIT, |time| SHORT_LIMIT_FACTOR * time);
        usual.max(2 * self.passed_runs.slowest).max(LEAST_SHORT_LIMIT).min(self.limit)
    }

    /// The memory limit in bytes, if we judge memory. We do not judge it for Java or for scripts,
    /// because their runtime's own memory varies and each judge allows for it differently.
    pub fn most_bytes(&self) -> Option<u64> {
        Some(self.problem.megabytes? << 20).filter(|_| self.program.runtime() == Runtime::Native)
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_sub(self.program.now())
    }

    /// Writes `samples` in the problem's format.
    pub fn input(&self, samples: &[Sample]) -> Vec<u8> {
        cases::write(self.problem, &cases_of(samples))
    }

    /// Runs the program on `samples` with a time limit of `given`. Returns `None` if it passes. An
    /// error means that it could not be started or judged.
    pub fn judge(&mut self, samples: &[Sample], given: Duration) -> io::Result<Option<Rejection>> {
        self.judge_text(self.input(samples), samples, given, Some(self.problem))
    }

    /// Like `judge_text` with the full limit. If the program fails, the control program shows whether
    /// that is the machine's fault. If so, we build the program in another way and run it again.
    pub fn judge_with_control(
        &mut self,
        input: &[u8],
        samples: &[Sample],
        format: Option<&Problem>,
    ) -> io::Result<Option<Rejection>> {
        while let Some(failure) = self.judge_text(input.to_vec(), samples, self.limit, format)? {
            let has_passed = self.passed_runs.quickest.is_some();
            let tools_work =
                failure.is_right_with_status_1() || has_passed && failure.is_for_cpu_time();
            if tools_work || !self.program.blames_the_machine(&failure.run.stderr)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// Like `judge`, but within the deadline. The outer `None` means that there was no time to tell.
    pub fn experiment(&mut self, samples: &[Sample], given: Duration) -> Option<Option<Rejection>> {
        self.experiment_on(self.input(samples), samples, given, Some(self.problem))
    }

    /// Like `judge_text`, but within the deadline.
    pub fn experiment_on(
        &mut self,
        input: Vec<u8>,
        samples: &[Sample],
        given: Duration,
        format: Option<&Problem>,
    ) -> Option<Option<Rejection>> {
        // A run that is stopped takes a little more than its limit on the wall clock.
        let allowed = Some(given.min(self.time_left() / 4 * 3))
            .filter(|&time| time >= given.min(LEAST_SHORT_LIMIT) / 2)?;
        let result = self.judge_text(input, samples, allowed, format).ok()?;
        let is_timeout = result.as_ref().is_some_and(|result| result.verdict == Verdict::TimeLimit);
        (allowed == given || !is_timeout).then_some(result)
    }

    /// Like `judge`, but the caller supplies the `input` text for the `samples`. The output must
    /// have the exact `format` of a problem. With `None`, it may have any layout.
    fn judge_text(
        &mut self,
        input: Vec<u8>,
        samples: &[Sample],
        given: Duration,
        format: Option<&Problem>,
    ) -> io::Result<Option<Rejection>> {
        let run = self.program.run(&input, given)?;
        let system = self.program.system();
        let ending =
            format.and(self.too_much_memory(&run)).or_else(|| bad_end(&run, given, system));
        let wrong_output = self.verify(format, &cases_of(samples), &run.stdout)?;
        let has_right_output = wrong_output.is_none();
        let has_wrong_grid =
            wrong_output.as_ref().is_some_and(|(_, fault)| fault.picture.is_some());
        let (verdict, fault) = match (ending, wrong_output) {
            (None, None) => {
                self.passed_runs.add(&run);
                return Ok(None);
            }
            (Some((Verdict::Crash, fault)), None) => {
                (Verdict::Crash, after_a_right_answer(fault, &run))
            }
            (Some(fault), _) | (None, Some(fault)) => fault,
        };
        Ok(Some(Rejection {
            verdict,
            fault,
            samples: samples.to_vec(),
            input,
            run,
            has_right_output,
            has_wrong_grid,
            inspection: Inspection::default(),
        }))
    }

    fn too_much_memory(&self, run: &Run) -> Option<(Verdict, Fault)> {
        let most = self.most_bytes().filter(|&most| run.usage.peak_bytes > most)?;
        let (held, most) = (megabytes(run.usage.peak_bytes), megabytes(most));
        let what = format!("the program held {held} of memory, and the problem allows {most}");
        Some((Verdict::MemoryLimit, Fault::answer(what)))
    }

    fn verify(
        &mut self,
        format: Option<&Problem>,
        cases: &[Case],
        output: &[u8],
    ) -> io::Result<Option<(Verdict, Fault)>> {
        let mut verifier = Verifier::new(format, Wanted::Any, output);
        let unanswered =
            |why| io::Error::other(format!("bug: a test of ours has no answer: {why}"));
        verifier.check(cases, &mut self.look_ahead).map_err(unanswered)?;
        if let Some(fault) = verifier.fault.as_mut().filter(|_| cases.len() > 1) {
            fault.what = format!("case {}: {}", verifier.number, fault.what);
        }
        Ok(verifier.finish().err().map(|fault| (Verdict::of(&fault), fault)))
    }
}

pub fn cases_of(samples: &[Sample]) -> Vec<Case> {
    (1..)
        .zip(samples)
        .map(|(number, sample)| Case::numbered(number, sample.cells.clone()))
        .collect()
}

impl PassedRuns {
    fn add(&mut self, run: &Run) {
        (self.latest, self.latest_wall) = (run.usage.cpu, run.wall);
        self.quickest = Some(self.quickest.unwrap_or(self.latest).min(self.latest));
        self.slowest = self.slowest.max(self.latest);
        self.peak_bytes = self.peak_bytes.max(run.usage.peak_bytes);
        if !run.was_working() {
            self.longest_unseen = self.longest_unseen.max(run.wall);
        }
    }
}

fn after_a_right_answer(crash: Fault, run: &Run) -> Fault {
    let what = format!("{}, though it had printed a right answer", crash.what);
    let has_exited = matches!(run.end, End::Exited(status) if status.code() > Some(0));
    let hint =
        "Exit with status 0. Your answer was right, but any other status is a runtime error.";
    Fault { what, hint: crash.hint.or(has_exited.then(|| hint.to_owned())), ..crash }
}
