//! `exchequer distance`.

use exchequer::format::{Setup, read_offset};
use exchequer::graph::{DistanceTable, Trip};
use exchequer::{Board, End, Limits, Naming, Piece, Square, draw};

use super::ground::setup;
use crate::args::{DistanceArgs, Ground};
use crate::failure::{Failure, Result, Status};
use crate::io::messages::tell;
use crate::io::output::{print, save_picture, style};
use crate::watch::watched;

pub(crate) fn run(args: &DistanceArgs) -> Result<Status> {
    let size = match &args.board {
        Some(Ground::Infinite) => return infinite(args),
        Some(Ground::Board(board)) => Some(board),
        None => None,
    };
    let mut draft = args.drawing.draft(size, &args.moves)?;
    let Setup { board, piece, start, end, .. } = setup(&mut draft)?;
    let naming = draft.naming();
    let read =
        |word: &Option<String>| word.as_ref().map(|word| naming.read_square(word)).transpose();
    let from = read(&args.from)?.or(start).ok_or_else(|| {
        Failure::new(
            "the square to measure from is missing",
            "give one, as in `exchequer distance a8`",
        )
    })?;
    let to = match (read(&args.to)?, end) {
        (None, End::At(end)) if !args.csv => Some(end),
        (None, End::At(_) | End::Start) => {
            tell("warning", "ignoring the file's end, since the table has every square");
            None
        }
        (to, _) => to,
    };
    match to {
        Some(to) => trip(args, naming, |limits| Trip::new(&board, piece, from, to, limits)),
        None => table(args, naming, |limits| DistanceTable::new(&board, piece, from, limits)),
    }
}

fn infinite(args: &DistanceArgs) -> Result<Status> {
    if !args.moves.blocked.is_empty() || args.drawing.file.is_some() {
        return Err(Failure::new(
            "--blocked and --file don't go with --board infinite",
            "give the board a size",
        ));
    }
    // Offsets are pairs already, and each convention gives the same distances between them.
    let naming = Naming::new(args.moves.coords, &Board::STANDARD);
    let from = args.from.as_deref().unwrap_or("0,0");
    let piece = args.moves.piece.unwrap_or(Piece::KNIGHT);
    let around =
        |from| table(args, naming, |limits| DistanceTable::infinite_around(piece, from, limits));
    let (from, to) = match (from.parse::<Square>(), read_offset(from)?, &args.to) {
        (_, from, Some(to)) => (from, read_offset(to)?),
        (Ok(square), ..) => return around(Some(square)),
        (_, (0, 0), None) => return around(None),
        (_, to, None) => ((0, 0), to),
    };
    if args.image.is_some() || args.csv {
        return Err(Failure::new(
            "on the infinite board, --image and --csv are for the table",
            "leave out the offset",
        ));
    }
    trip(args, naming, |limits| Trip::infinite(piece, (to.0 - from.0, to.1 - from.1), limits))
}

fn trip(
    args: &DistanceArgs,
    naming: Naming,
    make: impl FnOnce(&Limits) -> exchequer::Result<Trip>,
) -> Result<Status> {
    let mut trip = watched(args.effort.allowed(false), make)?;
    if let Some(most) = args.within {
        trip = trip.within(most);
    }
    let saved = args.image.as_deref().map_or(Ok(()), |path| match draw::trip_svg(&trip) {
        Some(svg) => save_picture(Some(path), || svg),
        None => Err(Failure::new("the path is too long to draw", "leave out --image")),
    });
    print(&if args.json { naming.trip_json(&trip) } else { naming.trip_text(&trip, style()) })?;
    saved.map(|()| if trip.moves().is_some() { Status::Answered } else { Status::No })
}

fn table(
    args: &DistanceArgs,
    naming: Naming,
    make: impl FnOnce(&Limits) -> exchequer::Result<DistanceTable>,
) -> Result<Status> {
    let table = watched(args.effort.allowed(false), make)?.within(args.within.unwrap_or(u32::MAX));
    let saved = save_picture(args.image.as_deref(), || draw::table_svg(&table));
    print(&match (args.json, args.csv) {
        (true, _) => table.json(),
        (_, true) => naming.table_csv(&table),
        _ => naming.table_text(&table, style()),
    })?;
    saved.map(|()| Status::Answered)
}
