//! A puzzle as a certificate sees it: numbered stops, their distances, and how far a checker must
//! search to learn those.

use super::CertifyError;
use crate::board::piece::Kind;
use crate::engine::distance::Metric;
use crate::engine::tsp::Stops;
use crate::solver::route::itinerary::{self, Itinerary};
use crate::{Limits, Piece, Puzzle, Result, Square};

/// The most stops in a proof.
const MAX_STOPS: usize = 2000;
/// The most squares that a checker's searches may cover in all.
const MAX_SEARCHED: u64 = 1 << 31;

pub(crate) struct Chart {
    /// The stops that are squares. A free end is one more, in `stops`. In a
    /// [loose](Puzzle::is_loose) puzzle, stop 0 is a dummy at no distance, whose square means nothing.
    pub(crate) squares: Vec<Square>,
    pub(crate) stops: Stops,
    pub(crate) radius: u32,
}

impl Chart {
    /// For a puzzle that is not ordered and has a route, and is anchored or loose. No treasure counts
    /// as solid.
    pub(crate) fn of(puzzle: &Puzzle, limits: &Limits) -> Result<Self> {
        let itinerary = Itinerary::of(puzzle);
        if itinerary.squares.len() >= MAX_STOPS {
            return Err(CertifyError::ManyTreasures { most: MAX_STOPS - 3 }.into());
        }
        let metric = Metric::new(puzzle.board(), puzzle.piece())?;
        if metric.search_size() * itinerary.squares.len() as u64 > MAX_SEARCHED {
            return Err(CertifyError::LongSearch.into());
        }
        let stops = itinerary::distances(&metric, &itinerary, limits)?;
        let squares = itinerary.squares;
        let pairs = (0..squares.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let legs = pairs.map(|(a, b)| (squares[a], squares[b], stops.distance(a, b)));
        let radius = radius(puzzle.piece(), legs);
        if puzzle.is_loose() {
            let squares = [&squares[..1], &squares].concat();
            return Ok(Self { squares, stops: stops.with_dummy(0), radius });
        }
        Ok(Self { squares, stops, radius })
    }
}

/// The least radius at which a checker finds the true lengths of these legs.
pub(super) fn radius(piece: Piece, legs: impl Iterator<Item = (Square, Square, u32)>) -> u32 {
    let mut radius = 0;
    for (from, to, moves) in legs {
        if moves > radius + 1 && floor(piece, from, to) < Some(moves.into()) {
            radius = moves - 1;
        }
    }
    radius
}

/// The moves that a checker grants without a search, or `None` if it knows that there is no way. For a
/// leaper, every route has their parity.
pub(crate) fn floor(piece: Piece, from: Square, to: Square) -> Option<u64> {
    let offset = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
    let (files, ranks) = (u64::from(offset.0), u64::from(offset.1));
    let Kind::Leaper(short, long) = piece.0 else {
        return match piece.0 {
            Kind::King => Some(files.max(ranks)),
            Kind::Bishop if (files + ranks) % 2 == 1 => None,
            _ => Some(u64::from(from != to) * (2 - u64::from(piece.covers(offset)))),
        };
    };
    let (short, long) = (u64::from(short), u64::from(long));
    let unit = gcd(short, long);
    let is_striped = ((short + long) / unit).is_multiple_of(2);
    if files % unit != 0 || ranks % unit != 0 || (is_striped && (files + ranks) / unit % 2 == 1) {
        return None;
    }
    let parity = if is_striped { files / unit } else { (files + ranks) / unit };
    let moves = files.max(ranks).div_ceil(long).max((files + ranks).div_ceil(short + long));
    Some(moves + (moves + parity) % 2)
}

fn gcd(a: u64, b: u64) -> u64 {
    if a == 0 { b } else { gcd(b % a, a) }
}
