//! Telling a tariff as it is: the tolls, the shortcuts, and the sum.

use std::cmp::Reverse;

use super::ground::Ground;
use super::tariff::{Ending, Group, Tariff};
use super::telling::{Link, Telling};
use super::words::{All, Halves, Key, Leg, Line, Shade, Word, by_value, sum};
use crate::base::sort::Arrange;

pub(super) fn telling(ground: &Ground, tariff: &Tariff) -> Telling {
    let mut telling = Telling::of_legs(ground);
    let tolled = (0..tariff.tolls.len()).filter(|&stop| tariff.tolls[stop] > 0);
    let tolls = by_value(tolled.map(|stop| (stop, tariff.tolls[stop])));
    let kinds = tolls.iter().rev().map(|(stops, toll)| Word::Toll {
        toll: Halves(*toll),
        squares: All::of(ground.named(stops)),
    });
    let listed = kinds.reduce(|rest, first| Word::Both { first: first.into(), rest: rest.into() });
    telling.lines.extend(listed.map(|tolls| Line::Tolls { tolls }.into()));

    let (lines, mut savings): (Vec<_>, Vec<_>) = shortcuts(ground, tariff).into_iter().unzip();
    telling.say(if lines.is_empty() { Line::Covered } else { Line::CoveredBut });
    lines.into_iter().for_each(|line| telling.say(line));
    let paid = tell_payment(&mut telling, ground, &tolls);
    savings.insert(0, paid);
    if ground.is_loose {
        let untold = tariff.groups.iter().filter(|group| !group.is_told(ground));
        let spared = untold.map(Group::worth).sum::<i64>() - 2 * tariff.tolls[0];
        telling.say(Line::SparedTwice { toll: Halves(spared) });
        savings.push(spared);
    }
    tell_rest(&mut telling, ground, tariff, &savings);
    mark(&mut telling, ground, tariff);
    telling
}

/// Each line about shortcuts, and what they are worth. A group comes before those within it.
fn shortcuts(ground: &Ground, tariff: &Tariff) -> Vec<(Line, i64)> {
    let mut lines = Vec::new();
    let mut groups: Vec<_> = tariff.groups.iter().filter(|group| group.stops.len() > 2).collect();
    groups.arrange_by_key(|group| Reverse(group.stops.len()));
    lines.extend(pairs(ground, tariff, false));
    for whole in groups {
        let (group, most) = (All::of(ground.named(&whole.stops)), whole.stops.len() - 1);
        let (saving, worth) = (Halves(whole.saving), Halves(whole.worth()));
        let line = match tariff.is_nested(whole) {
            true => Line::InnerGroup { group, saving, most, worth },
            false => Line::Group { group, saving, most, worth },
        };
        lines.push((line, worth.0));
    }
    lines.extend(pairs(ground, tariff, true));
    if ground.is_loose {
        return lines;
    }
    // A toll below zero is told as no toll, and a saving on that leg.
    if let toll @ ..0 = tariff.tolls[0] {
        lines.push((Line::FirstSaves { saving: Halves(-toll) }, -toll));
    }
    if let Some(toll @ ..0) = ground.end().map(|end| tariff.tolls[end]) {
        lines.push((Line::LastSaves { saving: Halves(-toll) }, -toll));
    }
    lines
}

/// The same for single legs, within a group or not. Those that save alike share a line.
fn pairs(ground: &Ground, tariff: &Tariff, is_nested: bool) -> Vec<(Line, i64)> {
    let is_wanted = |group: &&Group| {
        group.stops.len() == 2 && group.is_told(ground) && tariff.is_nested(group) == is_nested
    };
    let leg = |pair: &Group| Leg(ground.squares[pair.stops[0]], ground.squares[pair.stops[1]]);
    let kinds =
        by_value(tariff.groups.iter().filter(is_wanted).map(|pair| (leg(pair), pair.saving)));
    let line = |(legs, saving): (Vec<Leg>, i64)| {
        let (worth, saving) = (Halves(saving * legs.len() as i64), Halves(saving));
        let line = match (is_nested, &legs[..]) {
            (false, &[leg]) => Line::Shortcut { leg, saving },
            (true, &[leg]) => Line::InnerShortcut { leg, saving },
            (false, _) => Line::Shortcuts { legs: All::of(legs), saving, worth },
            (true, _) => Line::InnerShortcuts { legs: All::of(legs), saving, worth },
        };
        (line, worth.0)
    };
    kinds.into_iter().map(line).collect()
}

/// Adds up the tolls, given as the stops that have each, and returns the total.
fn tell_payment(telling: &mut Telling, ground: &Ground, tolls: &[(Vec<usize>, i64)]) -> i64 {
    let (mut twice, mut once, mut ends, mut paid) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for (stops, toll) in tolls {
        let single: Vec<_> = stops.iter().copied().filter(|&s| ground.legs_at(s) == 1).collect();
        twice.push((stops.len() - single.len(), *toll));
        once.push((single.len(), *toll));
        paid += toll * (2 * stops.len() - single.len()) as i64;
        ends.extend(ground.named(&single));
    }
    let doubled = match sum(&twice) {
        terms if terms.contains(' ') => format!("2 × ({terms})"),
        term if term.is_empty() => "0".into(),
        term => format!("2 × {term}"),
    };
    telling.say(match ends.is_empty() {
        true => Line::PaysTwice { sum: doubled, paid: Halves(paid) },
        false => Line::PaysOnceAt {
            sum: format!("{doubled} + {}", sum(&once)),
            squares: All::of(ends),
            paid: Halves(paid),
        },
    });
    paid
}

/// Takes the other `amounts` from the first, and then the toll that the last treasure is spared.
fn tell_rest(telling: &mut Telling, ground: &Ground, tariff: &Tariff, amounts: &[i64]) {
    let difference = |ending: Ending| {
        let terms = amounts.iter().copied().chain((ending.spared > 0).then_some(ending.spared));
        terms.map(|amount| Halves(amount).to_string()).collect::<Vec<_>>().join(" − ")
    };
    let mut endings: Vec<_> = tariff.endings(ground).collect();
    endings.arrange_by_key(|ending| ending.spared);
    let Some(&worst) = endings.last() else { return };
    let needs_parity = tariff.needs_parity(ground);
    if needs_parity && endings.len() > 1 {
        telling.say(Line::SparedOnce);
        for ending in endings {
            telling.say(Line::SparedOn {
                colour: Shade::new(ground.ends_on_dark(ending.parity.unwrap_or(0))),
                toll: Halves(ending.spared),
                sum: difference(ending),
                left: Word::rounded(ending.halves),
            });
        }
    } else {
        if worst.spared > 0 {
            telling.say(Line::Spared { toll: Halves(worst.spared) });
        }
        let left = Word::rounded(worst.halves);
        telling.say(match amounts.len() > 1 || worst.spared > 0 {
            true => Line::Leaves { sum: difference(worst), left },
            false => Line::Takes { left },
        });
    }
    telling.bound = worst.whole();
    telling.round_up(ground, worst.parity.filter(|_| needs_parity));
}

fn mark(telling: &mut Telling, ground: &Ground, Tariff { tolls, .. }: &Tariff) {
    let marks = &mut telling.marks;
    for (b, &square) in ground.squares.iter().enumerate() {
        if tolls[b] > 0 {
            marks.badges.push((square, Halves(tolls[b]).to_string()));
        }
        // No leg joins the start to a fixed end.
        for a in (usize::from(ground.is_loose)..b).filter(|&a| !ground.stops.is_closing(a, b)) {
            let change = 2 * ground.moves(a, b) - tolls[a].max(0) - tolls[b].max(0);
            if change < 0 {
                let (ends, label) = ((ground.squares[a], square), Halves(change).to_string());
                marks.links.push(Link { ends, label, is_dashed: false });
            }
        }
    }
    let key = if marks.links.is_empty() { Key::Tolls } else { Key::TollsAndShortcuts };
    marks.key = Some(key.into());
}
