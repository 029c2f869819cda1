//! `exchequer route`.

use std::path::Path;
use std::time::Instant;

use exchequer::format::{Report, route_line};
use exchequer::{Answer, Counts, ErrorKind, Limits, Problem, Solved, draw};

use super::puzzle::Loaded;
use crate::args::RouteArgs;
use crate::failure::{Failure, Result, Status};
use crate::io::messages::tell;
use crate::io::output::{print, save, save_picture, style};
use crate::watch::{note_time_limit, watched};

/// Text gives the counts unasked up to this many treasures, if this much memory is enough. A limit
/// on memory keeps them quick, and unlike one on time it gives the same output on every run.
const UNASKED_TREASURES: usize = 16;
const UNASKED_MEMORY: usize = 16 << 20;

pub(crate) fn run(args: &RouteArgs) -> Result<Status> {
    let loaded = args.puzzle.load()?;
    let Loaded { problem, id, title, naming } = &loaded;
    let effort = args.effort.allowed(args.count || args.random);
    let began = Instant::now();
    let (solved, counts, explanation, certificate) = watched(effort, |limits| {
        let (solved, counts) = solve(args, problem, limits)?;
        let explain = || exchequer::explain(&solved, solved.answer(), &limits.time(effort.time));
        let explanation = args.explain.then(explain);
        let certify = |_| exchequer::certify(&solved, solved.answer(), &limits.time(effort.time));
        let certificate = args.certificate.as_ref().map(certify);
        Result::Ok((solved, counts, explanation, certificate))
    })?;
    let answer = solved.answer();
    let report = Report::new(answer)
        .naming(*naming)
        .id(id.as_ref())
        .counts(counts.as_ref())
        .explanation(explanation.as_ref())
        .certificate(certificate.as_ref().filter(|certificate| certificate.is_err()))
        .time(began.elapsed());

    let saved = save_picture(args.image.as_deref(), || match &explanation {
        Some(Ok(explanation)) => draw::argument_svg(explanation),
        _ => draw::route_svg(problem, answer),
    });
    let is_replaced = args.certificate.as_deref() == Some(Path::new("-"));
    let certified = match args.certificate.as_deref().zip(certificate.as_ref()) {
        Some((_, Ok(certificate))) if is_replaced => print(&certificate.to_string()),
        Some((path, Ok(certificate))) => save(path, format!("{certificate}\n").as_bytes()),
        Some((_, Err(error))) if is_replaced || args.all || !args.json => {
            tell("warning", &format!("no certificate was written: {}", error.message()));
            Ok(())
        }
        _ => Ok(()),
    };
    match answer {
        _ if is_replaced => {}
        Answer::Optimal(_) if args.all => list_all(args, &loaded, &solved, counts.as_ref())?,
        _ if args.json => print(&report.json())?,
        _ => print(&report.title(title.as_deref()).text(problem, style()))?,
    }
    let is_proven = matches!(answer, Answer::Optimal(_) | Answer::Unreachable(_));
    let is_count_stopped =
        matches!(&counts, Some(Err(error)) if error.kind() == ErrorKind::Stopped);
    if !is_proven || is_count_stopped {
        note_time_limit(effort, began);
    }
    saved.and(certified).map(|()| Status::from(answer))
}

fn solve(
    args: &RouteArgs,
    problem: &Problem,
    limits: &Limits,
) -> Result<(Solved, Option<exchequer::Result<Counts>>)> {
    let solved = match args.random {
        true => Solved::at_random(problem.clone(), super::seed(args.seed), limits)
            .map_err(|error| Failure::from(error).within("--random has to count the routes"))?,
        false => Solved::new(problem.clone(), limits)?,
    };
    let treasures = problem.puzzle().map_or(0, |puzzle| puzzle.treasures().len());
    let is_proven = matches!(solved.answer(), Answer::Optimal(_));
    let counts = if problem.is_forced() {
        None
    } else if args.count {
        Some(exchequer::count(&solved, limits))
    } else if is_proven && !args.json && !args.all && treasures <= UNASKED_TREASURES {
        exchequer::count(&solved, &limits.memory(UNASKED_MEMORY)).ok().map(Ok)
    } else {
        None
    };
    Ok((solved, counts))
}

fn list_all(
    args: &RouteArgs,
    Loaded { id, naming, .. }: &Loaded,
    solved: &Solved,
    counts: Option<&exchequer::Result<Counts>>,
) -> Result<()> {
    let limits = args.effort.allowed(false).limits();
    let incomplete = |error| Failure::from(error).within("the list is not complete");
    if let (Some(Ok(counts)), false) = (counts, args.json) {
        tell("note", &format!("the number of shortest routes is {}", counts.routes));
    }
    let mut began = Instant::now();
    for route in exchequer::all_routes(solved, &limits)? {
        let route = route.map_err(incomplete)?;
        if args.json {
            print(
                &Report::new(&Answer::Optimal(route))
                    .naming(*naming)
                    .id(id.as_ref())
                    .counts(counts)
                    .time(began.elapsed())
                    .json(),
            )?;
        } else {
            print(&naming.renamed(&route_line(&route)))?;
        }
        began = Instant::now();
    }
    Ok(())
}
