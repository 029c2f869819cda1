//! `exchequer distance`.

use exchequer::format::Trip;
use exchequer::graph::{DistanceTable, cross_infinite};
use exchequer::{Answer, Board, Limits, Piece, Puzzle, Square, draw};

use crate::args::{DistanceArgs, Ground};
use crate::failure::{Failure, Result, Status};
use crate::io::output::{print, save_picture, style};
use crate::watch::watched;

/// The paths are counted unasked, so the count gets only what keeps it quick.
const COUNT_MEMORY: usize = 256 << 20;
/// How far the infinite board's table reaches on each side of its centre.
const RADIUS: u32 = 7;

pub(crate) fn run(args: &DistanceArgs) -> Result<Status> {
    let Ground::Board(board) = &args.board else { return infinite(args) };
    let (board, piece) = args.moves.on(board)?;
    let missing = || {
        Failure::new(
            "the square to measure from is missing",
            "give one, as in `exchequer distance a8`",
        )
    };
    let from: Square = args.from.as_ref().ok_or_else(missing)?.parse()?;
    let Some(to) = &args.to else {
        return table(args, |limits| DistanceTable::new(&board, piece, from, limits));
    };

    let puzzle = Puzzle::builder(board)
        .piece(piece)
        .start(from)
        .end(exchequer::End::At(to.parse()?))
        .build()?;
    let (answer, counts) = watched(args.effort.allowed(false), |limits| {
        (exchequer::solve(&puzzle, limits), exchequer::count(&puzzle, &limits.memory(COUNT_MEMORY)))
    });
    let answer = answer?;
    let saved = save_picture(args.image.as_deref(), || draw::route_svg(&puzzle, &answer));
    let status = match answer {
        Answer::Optimal(route) => {
            show(args, Trip::on_board(route, counts.map(|counts| counts.routes)))?
        }
        Answer::Unreachable(obstruction) => show(args, Trip::none(obstruction.to_string()))?,
        _ => return Err(exchequer::Error::stopped().into()),
    };
    saved.map(|()| status)
}

fn infinite(args: &DistanceArgs) -> Result<Status> {
    if !args.moves.blocked.is_empty() {
        return Err(Failure::new(
            "an infinite board has no blocked squares",
            "give the board a size",
        ));
    }
    let (from, piece) =
        (args.from.as_deref().unwrap_or("0,0"), args.moves.piece.unwrap_or(Piece::KNIGHT));
    let window = |side: u32, from| {
        table(args, |limits| DistanceTable::infinite(&Board::new(side, side)?, piece, from, limits))
    };
    let (from, to) = match (from.parse::<Square>(), offset(from)?, &args.to) {
        (_, from, Some(to)) => (from, offset(to)?),
        // A named square is seen on a chessboard, or a larger square that holds it.
        (Ok(square), ..) => return window(square.file().max(square.rank()).max(7) + 1, square),
        (_, (0, 0), None) => return window(2 * RADIUS + 1, Square::new(RADIUS, RADIUS)),
        (_, to, None) => ((0, 0), to),
    };
    if args.image.is_some() || args.csv {
        return Err(Failure::new(
            "on the infinite board, --image and --csv are for the table",
            "leave out the offset",
        ));
    }
    let offset = (to.0 - from.0, to.1 - from.1);
    let crossing = watched(args.effort.allowed(false), |limits| {
        cross_infinite(piece, offset, &limits.memory(COUNT_MEMORY))
    })?;
    let none = || Trip::none(format!("the piece never lands on {},{}", offset.0, offset.1));
    show(args, crossing.map_or_else(none, Trip::infinite))
}

/// An offset such as `-1,2`, or a square's offset from a1.
fn offset(text: &str) -> Result<(i64, i64)> {
    let number = |text: &str| text.trim().parse::<i32>().ok().map(i64::from);
    let pair =
        text.trim_matches(['(', ')']).split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
    let square =
        || text.parse::<Square>().ok().map(|square| (square.file().into(), square.rank().into()));
    let help = "write the files to the right and the ranks up, such as -1,2";
    pair.or_else(square)
        .ok_or_else(|| Failure::new(format!("{text:?} is not an offset or a square"), help))
}

fn show(args: &DistanceArgs, trip: Trip) -> Result<Status> {
    let trip = match trip.moves().zip(args.within) {
        Some((moves, within)) if moves > within.into() => {
            Trip::none(format!("it takes {moves} moves, not {within} or fewer"))
        }
        _ => trip,
    };
    print(&if args.json { trip.json() } else { trip.text(style()) })?;
    Ok(if trip.moves().is_some() { Status::Answered } else { Status::No })
}

fn table(
    args: &DistanceArgs,
    make: impl FnOnce(&Limits) -> exchequer::Result<DistanceTable>,
) -> Result<Status> {
    let table = watched(args.effort.allowed(false), make)?.within(args.within.unwrap_or(u32::MAX));
    let saved = save_picture(args.image.as_deref(), || draw::table_svg(&table));
    print(&match (args.json, args.csv) {
        (true, _) => table.json(),
        (_, true) => table.csv(),
        _ => table.text(style()),
    })?;
    saved.map(|()| Status::Answered)
}
