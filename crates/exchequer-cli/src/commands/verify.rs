//! `exchequer verify`.

use exchequer::{Error, Verification, verify};

use crate::args::VerifyArgs;
use crate::failure::{Failure, Result, Status};
use crate::io::input::{MAX_TEXT, Source};
use crate::io::lines::{Job, Lines};
use crate::io::objects::Joiner;
use crate::io::output::print;

/// The most lines that are checked between two writes.
const JOB_LINES: usize = 64;

pub(crate) fn run(args: &VerifyArgs) -> Result<Status> {
    let source = Source::new(args.file.as_deref());
    let mut lines = Lines::new(source.utf8()?);
    let (mut job, mut joiner) = (Job::default(), Joiner::default());
    let mut worst = None;
    loop {
        lines.fill(&mut job, JOB_LINES).map_err(|error| source.failure(&error))?;
        let found = verify_job(&job, &mut joiner);
        worst = worst.max(found.iter().map(|found| status(&found.1)).max());
        let out: String = found.iter().map(|(line, found)| describe(args, *line, found)).collect();
        match if out.is_empty() { Ok(()) } else { print(&out) } {
            // A reader that has gone must not turn a fault into a success.
            Err(Failure::ClosedPipe) => break,
            printed => printed?,
        }
        if job.is_empty() {
            break;
        }
    }
    let help = "make one with exchequer route --certificate FILE";
    worst.ok_or_else(|| Failure::new(format!("{source} has no certificate"), help))
}

/// Checks each certificate that a job completes, and gives its first line. An empty job is the end.
fn verify_job(job: &Job, joiner: &mut Joiner) -> Vec<(usize, Verification)> {
    let mut found = Vec::new();
    for (number, text) in job.entries() {
        let judge = |line, text: &str| found.push((line, verify(text)));
        match text {
            Some(text) => joiner.push(number, text, judge),
            None => {
                joiner.finish(judge);
                found.push((number, Error::long_line(MAX_TEXT).into()));
            }
        }
    }
    if job.is_empty() {
        joiner.finish(|line, text| found.push((line, verify(text))));
    }
    found
}

fn status(found: &Verification) -> Status {
    match found.is_valid() {
        true => Status::Answered,
        false if found.is_false() => Status::No,
        false => Status::BadInput,
    }
}

fn describe(args: &VerifyArgs, line: usize, found: &Verification) -> String {
    match found.is_valid() {
        _ if args.json => found.json(Some(line)) + "\n",
        true => format!("{found}\n"),
        false => format!("Line {line}: {found}\n"),
    }
}
