//! The two simplest arguments: the squares of one colour, and the least that each leg can take.

use super::ground::{Ground, is_dark};
use super::tariff::Tariff;
use super::telling::Telling;
use super::words::{All, Key, Line, Shade, by_value};

/// With more squares than this, or more different lengths, legs are not listed.
pub(super) const MAX_SQUARES: usize = 16;
const MAX_LENGTHS: usize = 6;

/// Only every second move lands on a colour. As a tariff, that is a toll of one move on it.
pub(super) fn colours(ground: &Ground, parity: u64) -> Option<(Telling, Tariff)> {
    let has_colour = |&stop: &usize| ground.parity_at(stop) == Some(parity);
    let stops: Vec<_> = ground.treasures().chain(ground.end()).filter(has_colour).collect();
    let count = stops.len();
    if count < 2 {
        return None;
    }
    let (start, colour) = (ground.squares[0], Shade::new(ground.ends_on_dark(parity)));
    let mut telling = Telling { bound: 2 * count as u64 - parity, ..Telling::default() };
    telling.say(Line::ChangesColour { piece: ground.piece });
    telling.say(match parity {
        0 => Line::OnEvenMoves { start, colour },
        _ => Line::OnOddMoves { start, colour },
    });
    telling.say(Line::MustLand { count, colour, squares: ground.named(&stops) });
    let sum = format!("2 × {count}{}", if parity == 1 { " − 1" } else { "" });
    telling.say(Line::LastLanding { sum, moves: telling.bound });
    telling.round_up(ground, ground.parity());
    telling.marks.rings = ground.named(&stops);
    telling.marks.key = Some(Key::Colour { colour }.into());
    let tolls = (0..ground.squares.len()).map(|stop| 2 * i64::from(has_colour(&stop))).collect();
    Some((telling, Tariff { tolls, groups: Vec::new() }))
}

/// The same where a route may start on one of the treasures of the commoner colour, and end on another.
pub(super) fn colours_from_anywhere(ground: &Ground) -> Option<(Telling, Tariff)> {
    if !ground.is_loose || !ground.changes_colour {
        return None;
    }
    let (dark, light): (Vec<_>, Vec<_>) =
        ground.treasures().partition(|&stop| is_dark(ground.squares[stop]));
    let colour = Shade::new(dark.len() >= light.len());
    let stops = if dark.len() >= light.len() { dark } else { light };
    let count = stops.len();
    let mut telling = Telling { bound: 2 * (count as u64 - 1), ..Telling::default() };
    telling.say(Line::ChangesColour { piece: ground.piece });
    telling.say(Line::MustLand { count, colour, squares: ground.named(&stops) });
    telling.say(Line::TwoApart { sum: format!("2 × {}", count - 1), moves: telling.bound });
    telling.marks.rings = ground.named(&stops);
    telling.marks.key = Some(Key::Colour { colour }.into());
    let mut tolls = vec![0; ground.squares.len()];
    stops.iter().for_each(|&stop| tolls[stop] = 2);
    tolls[0] = -2;
    Some((telling, Tariff { tolls, groups: Vec::new() }))
}

/// The leg to a treasure is no shorter than the way from the nearest other stop.
pub(super) fn reach(ground: &Ground) -> Option<Telling> {
    if ground.is_loose {
        return None;
    }
    let least = |stop| (stop, ground.nearest(stop).min(ground.moves(0, stop)));
    let last = ground.end().map(|end| (end, ground.nearest(end)));
    let lengths = by_value(ground.treasures().map(least).chain(last));
    let mut telling = Telling::of_legs(ground);
    if let [(_, moves)] = lengths[..] {
        telling.say(Line::EveryLeg { moves: moves as u64 });
    } else if ground.legs() > MAX_SQUARES || lengths.len() > MAX_LENGTHS {
        return None;
    } else {
        for (stops, moves) in &lengths {
            let moves = *moves as u64;
            telling.say(match ground.named(stops)[..] {
                [square] => Line::LegTo { square, moves },
                ref squares => Line::LegsTo { squares: All::of(squares), moves },
            });
        }
    }
    let legs: Vec<_> = lengths.iter().map(|(stops, moves)| (stops.len(), *moves)).collect();
    telling.add_up(ground, &legs);
    for (stops, moves) in &lengths {
        let badges = stops.iter().map(|&stop| (ground.squares[stop], moves.to_string()));
        telling.marks.badges.extend(badges);
    }
    telling.marks.key = Some(Key::Reach.into());
    Some(telling)
}
