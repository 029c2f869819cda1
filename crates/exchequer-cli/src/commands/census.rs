//! `exchequer census`.

use exchequer::census::Census;
use exchequer::{Coords, End, English, ErrorKind, Naming, Piece, Puzzle, draw};

use super::puzzle::in_source;
use crate::args::CensusArgs;
use crate::failure::{Failure, Result, Status};
use crate::io::messages::tell;
use crate::io::output::{print, save_picture, style};
use crate::watch::watched;

pub(crate) fn run(args: &CensusArgs) -> Result<Status> {
    let (puzzle, coords) = load(args)?;
    let naming = Naming::new(coords, puzzle.board());
    let census = census(args, &puzzle)?;
    let histogram = watched(args.effort.allowed(true), |limits| census.take(limits));
    if args.json && histogram.as_ref().is_err_and(|error| error.kind() == ErrorKind::Stopped) {
        print(r#"{"status":"unknown"}"#)?;
    }
    let histogram = histogram?;

    let saved = save_picture(args.image.as_deref(), || draw::histogram_svg(&histogram));
    if args.json {
        print(&naming.census_json(&histogram))?;
    } else {
        print(&naming.census_text(&histogram, style()))?;
        if let Some(hardest) = histogram.puzzles().next() {
            print(&format!("\nTo see a route: {}", route_command(&hardest, coords)))?;
        }
    }
    saved.map(|()| Status::Answered)
}

fn census(args: &CensusArgs, puzzle: &Puzzle) -> Result<Census> {
    let mut census = Census::new(puzzle);
    let has_treasures = !puzzle.treasures().is_empty();
    if let Some(size) = args.size {
        census = census.treasures(size);
        if has_treasures && !census.includes_puzzle() {
            tell("warning", &format!("ignoring the puzzle's own treasures, as a set has {size}"));
        }
    } else if !has_treasures {
        return Err(Failure::new(
            "a census needs a number of treasures",
            "give one, as in --treasures 6, or list a puzzle's squares",
        ));
    }
    if let Some(size) = args.sample {
        census = census.sample(size, super::seed(args.seed));
    }
    if let Some(examples) = args.examples {
        census = census.examples(examples as usize);
    }
    Ok(census)
}

/// The puzzle as `route` would read it, but that it needs no treasures.
fn load(args: &CensusArgs) -> Result<(Puzzle, Option<Coords>)> {
    let given = &args.puzzle;
    if given.keys.words("title").next().is_some() {
        return Err(Failure::new("a census has no title", "drop --title"));
    }
    // With a number of treasures the flags are complete, so a pipe is read only on request.
    let is_named = given.file.is_some() || given.keys.words("treasures").eq(["-"]);
    let source = given.source().filter(|_| is_named || args.size.is_none());
    if source.is_none() && !given.legend.is_empty() {
        return Err(Failure::new("--legend needs a grid", "give one with --file"));
    }
    let mut draft = given.laid_over(given.read(source, &English)?.unwrap_or_default(), &English)?;
    let failure = |error| in_source(source, error, &English);
    draft.place().map_err(failure)?;
    draft.treasures.get_or_insert_default();
    let coords = draft.coords;
    match draft.build().map_err(failure)?.puzzle() {
        Some(puzzle) => Ok((puzzle.clone(), coords)),
        None => Err(Failure::new(
            "a census needs one piece, not a chess position",
            "give --piece and --from",
        )),
    }
}

/// The command that solves a puzzle, with no flag that has its default.
fn route_command(puzzle: &Puzzle, coords: Option<Coords>) -> String {
    let board = puzzle.board();
    let start = puzzle.fixed_start().map_or("any".into(), |start| start.to_string());
    let holes = Vec::from_iter(board.blocked().iter().map(ToString::to_string)).join(",");
    let flags = [
        ((board.files(), board.ranks()) != (8, 8)).then(|| format!("--board {board}")),
        (!holes.is_empty()).then(|| format!("--blocked {holes}")),
        (puzzle.piece() != Piece::KNIGHT).then(|| format!("--piece {}", puzzle.piece())),
        Some(format!("--from {start}")),
        match puzzle.end() {
            End::Any => None,
            End::Start => Some("--return".into()),
            end => Some(format!("--to {end}")),
        },
        puzzle.is_solid().then(|| "--solid".into()),
        coords.map(|coords| format!("--coords {coords}")),
    ];
    let words =
        flags.into_iter().flatten().chain(puzzle.treasures().iter().map(ToString::to_string));
    format!("exchequer route {}", Vec::from_iter(words).join(" "))
}
