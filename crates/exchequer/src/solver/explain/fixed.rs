//! Arguments that need no choice of order: a square out of reach, and legs that add up.

use super::ground::is_dark;
use super::telling::{Link, Telling};
use super::words::{All, Key, Leg, Line, Shade, by_value, sum};
use crate::{Puzzle, Square};

/// Up to this many legs are told in their order, and more by their lengths.
const MAX_IN_TURN: usize = 10;
/// More legs than this, or more different lengths, are not listed.
const MAX_LEGS: usize = 16;
const MAX_LENGTHS: usize = 9;

pub(super) fn out_of_reach(puzzle: &Puzzle, square: Square) -> Telling {
    let (piece, start) = (puzzle.piece(), puzzle.anchored().start());
    let mut telling = Telling::default();
    if puzzle.has_free_start() {
        telling.say(Line::MustVisit { start });
    }
    let keeps_colour = puzzle.piece().steps().iter().all(|step| (step.0 + step.1) % 2 == 0);
    if keeps_colour && is_dark(start) != is_dark(square) {
        telling.say(Line::KeepsColour { piece, colour: Shade::new(is_dark(start)) });
        telling.say(Line::OtherColour { square, colour: Shade::new(is_dark(square)) });
    } else {
        telling.say(Line::Flood { piece, start });
        telling.say(Line::NeverMarked { square });
    }
    telling.marks.rings.push(square);
    telling.marks.key = Some(Key::OutOfReach.into());
    telling
}

/// From each leg and its moves.
pub(super) fn legs_add_up(legs: &[(Leg, u64)]) -> Telling {
    let moves = legs.iter().map(|leg| leg.1).sum();
    let mut telling = Telling { bound: moves, ..Telling::default() };
    let lengths = by_value(legs.iter().map(|&(leg, moves)| (leg, moves as i64)));
    match *legs {
        [] => telling.say(Line::NothingToDo),
        [(Leg(from, to), 1)] => telling.say(Line::OneLeg { from, to, moves }),
        [(Leg(from, to), _)] => telling.say(Line::Rings { from, to, moves }),
        _ if legs.len() <= MAX_IN_TURN => {
            telling.say(Line::InOrder);
            for &(Leg(from, to), moves) in legs {
                telling.say(Line::OneLeg { from, to, moves });
            }
            let terms: Vec<_> = legs.iter().map(|leg| (1, 2 * leg.1 as i64)).collect();
            telling.say(Line::LegsAddUp { sum: sum(&terms), moves });
        }
        _ if legs.len() > MAX_LEGS || lengths.len() > MAX_LENGTHS => {
            telling.say(Line::InOrder);
            telling.say(Line::ManyLegs { legs: legs.len(), moves });
        }
        _ => {
            telling.say(Line::InOrder);
            for &(ref legs, moves) in &lengths {
                let moves = moves as u64;
                telling.say(match legs[..] {
                    [Leg(from, to)] => Line::OneLeg { from, to, moves },
                    _ => Line::LegsOf { legs: All::of(legs), moves },
                });
            }
            let terms: Vec<_> = lengths.iter().map(|kind| (kind.0.len(), 2 * kind.1)).collect();
            telling.say(Line::LegsAddUp { sum: sum(&terms), moves });
        }
    }
    let link = |&(Leg(from, to), moves): &(Leg, u64)| Link {
        ends: (from, to),
        label: moves.to_string(),
        is_dashed: false,
    };
    telling.marks.links = legs.iter().map(link).collect();
    telling.marks.key = (!legs.is_empty()).then(|| Key::Legs.into());
    telling
}
