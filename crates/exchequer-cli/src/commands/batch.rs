//! `exchequer batch`.

use std::sync::Mutex;
use std::time::Instant;

use exchequer::format::{Report, read_entry};
use exchequer::{Answer, ErrorKind, Limits};

use crate::args::BatchArgs;
use crate::failure::{Result, Status};
use crate::io::input::Source;
use crate::io::lock;
use crate::io::pipeline::{Answers, Pipeline};
use crate::spelling::as_flag;
use crate::watch::{Effort, Interrupt};

/// The most lines that a thread takes at once: enough to make taking them a small cost.
const JOB_LINES: usize = 128;
/// A puzzle with more treasures than this gets all the threads, and the memory, to itself.
const LARGE: usize = 400;
/// What a count may use beside others. One that needs more waits for a turn alone.
const SHARED_MEMORY: usize = 64 << 20;

pub(crate) fn run(args: &BatchArgs) -> Result<Status> {
    let interrupt = Interrupt::catch();
    let Effort { time, threads } = args.effort.allowed(args.count);
    let stop = || interrupt.is_pressed();
    let defaults = args.defaults();
    let alone = Mutex::new(());
    let answer_line = |line: &str, answers: &mut Answers| {
        let mut draft = read_entry(line, &defaults)?;
        answers.warnings.extend(draft.warnings_spelled(as_flag));
        let id = draft.id.take();
        let naming = draft.naming();
        let problem = draft.build()?;

        let is_large = problem.puzzle().is_some_and(|puzzle| puzzle.treasures().len() > LARGE);
        let mut turn = is_large.then(|| lock(&alone));
        let began = Instant::now();
        let limits = || Limits::default().stop_when(&stop).time(time);
        let own = limits().threads(if turn.is_some() { threads } else { 1 });
        // An exercise's search keeps its positions, so the threads share the memory.
        let own = if problem.exercise().is_some() {
            own.memory(Limits::DEFAULT_MEMORY / threads)
        } else {
            own
        };
        let solved = exchequer::Solved::new(problem, &own)?;
        let answer = solved.answer();
        let counts = (args.count && !solved.problem().is_forced()).then(|| {
            match exchequer::count(&solved, &own.memory(SHARED_MEMORY / threads)) {
                Err(error) if error.kind() == ErrorKind::TooLarge => {
                    // The wait for a turn is not this puzzle's time.
                    let left = time.saturating_sub(began.elapsed());
                    turn.get_or_insert_with(|| lock(&alone));
                    exchequer::count(&solved, &limits().time(left))
                }
                counts => counts,
            }
        });
        let certificate =
            args.certificate.then(|| exchequer::certify(&solved, answer, &own.time(time)));
        answers.unproven += usize::from(matches!(
            answer,
            Answer::Feasible { .. } | Answer::Unknown | Answer::Undecided { .. }
        ));
        Report::new(answer)
            .id(id.as_ref())
            .naming(naming)
            .counts(counts.as_ref())
            .certificate(certificate.as_ref())
            .time(began.elapsed())
            .push_json(&mut answers.text);
        Ok(())
    };
    let pipeline = Pipeline::new(Source::new(args.file.as_deref()), &interrupt)?.with_games();
    pipeline.run(threads, if args.count || args.certificate { 1 } else { JOB_LINES }, answer_line)
}
