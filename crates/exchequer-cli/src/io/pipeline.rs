//! Answering lines on several threads, in order and in bounded memory.
//!
//! Each thread takes a job, answers it, and hands the answers in. Whoever hands in the job that is
//! next due writes it, with any that were waiting behind it.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Condvar, Mutex, PoisonError};

use exchequer::format::refusal_json;

use super::input::{MAX_TEXT, Source};
use super::lines::{Job, Lines};
use super::lock;
use super::messages::{LeftOut, MAX_TOLD, Warnings, skipping, tell};
use crate::failure::{Failure, Result, Status};
use crate::spelling::as_line;
use crate::watch::Interrupt;

/// Threads pause while this many bytes of answers wait behind a slow one.
const MAX_WAITING: usize = 1 << 20;

/// What a job's lines came to.
#[derive(Default)]
pub(crate) struct Answers {
    /// The line being answered is appended here, without its ending.
    pub(crate) text: Vec<u8>,
    pub(crate) warnings: Vec<String>,
    /// How many answers the time limit cut short.
    pub(crate) unproven: usize,
    invalid: Vec<String>,
    skipped: Vec<String>,
}

#[derive(Default)]
struct Writer {
    due: u64,
    waiting: BTreeMap<u64, Answers>,
    waiting_bytes: usize,
    warnings: Warnings,
    invalid: usize,
    left_out: LeftOut,
    unproven: usize,
    failure: Option<Failure>,
}

pub(crate) struct Pipeline<'a> {
    source: Source<'a>,
    interrupt: &'a Interrupt,
    reader: Mutex<Lines>,
    /// The number of jobs taken.
    taken: AtomicU64,
    writer: Mutex<Writer>,
    written: Condvar,
}

impl<'a> Pipeline<'a> {
    pub(crate) fn new(source: Source<'a>, interrupt: &'a Interrupt) -> Result<Self> {
        let reader = Mutex::new(Lines::new(source.utf8()?));
        Ok(Self {
            source,
            interrupt,
            reader,
            taken: AtomicU64::new(0),
            writer: Mutex::default(),
            written: Condvar::new(),
        })
    }

    /// Takes each game in PGN as one line.
    pub(crate) fn with_games(self) -> Self {
        lock(&self.reader).join_games();
        self
    }

    /// Answers every line, in jobs of at most `job_lines`.
    pub(crate) fn run(
        self,
        threads: usize,
        job_lines: usize,
        answer: impl Fn(&str, &mut Answers) -> exchequer::Result<()> + Sync,
    ) -> Result<Status> {
        let work = || self.work(job_lines, &answer);
        std::thread::scope(|scope| {
            // A thread that the system refuses is done without.
            (1..threads).for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, work));
            work();
        });
        if self.interrupt.is_pressed() {
            return Ok(Status::Interrupted);
        }
        let writer = self.writer.into_inner().unwrap_or_else(PoisonError::into_inner);
        writer.left_out.sum_up();
        if writer.unproven > 0 {
            tell(
                "note",
                &format!(
                    "the time limit cut {} of the answers short; --time-limit allows more",
                    writer.unproven
                ),
            );
        }
        if writer.invalid > MAX_TOLD {
            tell(
                "error",
                &format!("{} lines in all were invalid; the answers say why", writer.invalid),
            );
        }
        writer
            .failure
            .map_or(Ok(if writer.invalid > 0 { Status::BadInput } else { Status::Answered }), Err)
    }

    fn work(
        &self,
        job_lines: usize,
        answer: &impl Fn(&str, &mut Answers) -> exchequer::Result<()>,
    ) {
        let mut job = Job::default();
        while let Some(number) = self.take(&mut job, job_lines) {
            self.interrupt.during(|| {
                let mut answers =
                    Answers { text: Vec::with_capacity(1 << 12), ..Answers::default() };
                for (line, text) in job.entries() {
                    self.answer_line(line, text, &mut answers, answer);
                }
                self.hand_in(number, answers);
            });
        }
    }

    fn take(&self, job: &mut Job, job_lines: usize) -> Option<u64> {
        let is_full =
            |writer: &mut Writer| writer.waiting_bytes > MAX_WAITING && writer.failure.is_none();
        let writer = self
            .written
            .wait_while(lock(&self.writer), is_full)
            .unwrap_or_else(PoisonError::into_inner);
        if writer.failure.is_some() || self.interrupt.is_pressed() {
            return None;
        }
        drop(writer);
        let mut lines = lock(&self.reader);
        if let Err(error) = lines.fill(job, job_lines) {
            lock(&self.writer).failure.get_or_insert(self.source.failure(&error));
        }
        (!job.is_empty()).then(|| self.taken.fetch_add(1, SeqCst))
    }

    fn answer_line(
        &self,
        line: usize,
        text: Option<&str>,
        answers: &mut Answers,
        answer: &impl Fn(&str, &mut Answers) -> exchequer::Result<()>,
    ) {
        let outcome = match text {
            Some(text) => answer(text, answers),
            None => Err(exchequer::Error::long_line(MAX_TEXT)),
        };
        if let Err(error) = outcome {
            let error = error.spelled(as_line);
            let line = line + error.line().unwrap_or(1) - 1;
            if error.kind() == exchequer::ErrorKind::Skipped {
                return answers.skipped.push(skipping(self.source, line, &error));
            }
            let json = refusal_json(text.unwrap_or_default(), line, &error);
            answers.text.extend_from_slice(json.as_bytes());
            answers.invalid.push(format!("{}: line {line}: {}", self.source, error.message()));
        }
        answers.text.push(b'\n');
    }

    fn hand_in(&self, number: u64, answers: Answers) {
        let writer = &mut *lock(&self.writer);
        writer.waiting_bytes += answers.text.capacity();
        writer.waiting.insert(number, answers);
        while let Some(answers) = writer.waiting.remove(&writer.due) {
            writer.due += 1;
            writer.waiting_bytes -= answers.text.capacity();
            if let Err(error) = writer.write(answers) {
                writer.failure.get_or_insert(error.into());
            }
            // Another thread may be waiting for input that never comes, so leave from here.
            let is_cut_short = self.interrupt.is_pressed() && writer.due == self.taken.load(SeqCst);
            if is_cut_short || matches!(writer.failure, Some(Failure::ClosedPipe)) {
                std::process::exit(
                    if is_cut_short { Status::Interrupted } else { Status::Answered } as i32,
                );
            }
        }
        self.written.notify_all();
    }
}

impl Writer {
    fn write(&mut self, answers: Answers) -> std::io::Result<()> {
        self.warnings.tell(answers.warnings);
        answers.skipped.iter().for_each(|warning| self.left_out.skip(warning));
        answers
            .invalid
            .iter()
            .take(MAX_TOLD.saturating_sub(self.invalid))
            .for_each(|line| tell("error", line));
        self.invalid += answers.invalid.len();
        self.unproven += answers.unproven;
        let mut out = std::io::stdout().lock();
        out.write_all(&answers.text).and_then(|()| out.flush())
    }
}
