//! `exchequer tour`.

use std::time::Instant;

use exchequer::format::{Draft, read_tour};
use exchequer::tour::{Outcome, Tour};
use exchequer::{ErrorKind, Naming, draw};

use super::ground::{merge, setup};
use crate::args::TourArgs;
use crate::failure::{Failure, Result, Status};
use crate::io::input::Source;
use crate::io::messages::tell;
use crate::io::output::{print, save_picture, style};
use crate::watch::{note_time_limit, watched};

pub(crate) fn run(args: &TourArgs) -> Result<Status> {
    let [drawn, checked] =
        [&args.drawing.file, &args.check].map(|path| Some(Source::new(Some(path.as_ref()?))));
    if drawn.is_some_and(Source::is_stdin) && checked.is_some_and(Source::is_stdin) {
        return Err(Failure::new(
            "--file and --check can't both read standard input",
            "put one of them in a file",
        ));
    }
    let mut draft = args.drawing.draft(args.board.as_ref(), &args.moves)?;
    for (key, flag) in [("start", &args.from), ("end", &args.to)] {
        if let Some(text) = flag {
            merge(&mut draft, key, text)?;
        }
    }
    if let Some(source) = checked {
        return check(args, source, draft);
    }
    let tour = wanted(args, &mut draft)?;
    if args.count { count(args, &tour, draft.naming()) } else { find(args, &tour, &draft) }
}

fn wanted(args: &TourArgs, draft: &mut Draft) -> Result<Tour> {
    let tour = setup(draft)?.tour(args.closed).symmetric(args.symmetric);
    Ok(match args.seed {
        Some(seed) => tour.seed(seed),
        None => tour,
    })
}

fn find(args: &TourArgs, tour: &Tour, draft: &Draft) -> Result<Status> {
    let effort = args.effort.allowed(false);
    let began = Instant::now();
    let outcome = watched(effort, |limits| tour.find(limits))?;
    let saved = save_picture(args.image.as_deref(), || draw::tour_svg(tour, &outcome));
    match &outcome {
        _ if args.json => print(&tour.json(&outcome, draft.coords))?,
        Outcome::Found(squares) if args.csv => print(&tour.csv(squares))?,
        // Words would spoil a file that is meant to be numbers.
        Outcome::Impossible(reason) if args.csv => tell("no tour", &draft.naming().renamed(reason)),
        _ if args.csv => tell("note", "stopped before a tour was found or ruled out"),
        _ => print(&draft.naming().tour_text(tour, &outcome, style()))?,
    }
    saved?;
    Ok(match outcome {
        Outcome::Found(_) => Status::Answered,
        Outcome::Impossible(_) => Status::No,
        _ => {
            note_time_limit(effort, began);
            Status::Unknown
        }
    })
}

fn count(args: &TourArgs, tour: &Tour, naming: Naming) -> Result<Status> {
    let count = watched(args.effort.allowed(true), |limits| {
        tour.count(&args.memory.map_or(*limits, |mib| limits.memory(mib.saturating_mul(1 << 20))))
    });
    if args.json && count.as_ref().is_err_and(|error| error.kind() == ErrorKind::Stopped) {
        print(&Outcome::Unknown.json())?;
    }
    let count = count?;
    print(&if args.json {
        tour.count_json(&count)
    } else {
        naming.renamed(&tour.count_text(&count))
    })?;
    Ok(Status::Answered)
}

fn check(args: &TourArgs, source: Source, mut draft: Draft) -> Result<Status> {
    let attempt = read_tour(&source.text()?, &mut draft)
        .map_err(|error| Failure::from(error).within(source))?;
    let tour = wanted(args, &mut draft)?;
    let verdict = tour.check(&attempt)?;
    print(&if args.json {
        draft.naming().tour_verdict_json(&verdict)
    } else {
        draft.naming().tour_verdict_text(&tour, &verdict, style())
    })?;
    Ok(if verdict.error.is_none() { Status::Answered } else { Status::No })
}
