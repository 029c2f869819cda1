//! Every sentence of an explanation, and the numbers and lists that go in them.

use std::fmt;

use crate::message::{Argument, Message, messages};
use crate::{Piece, Square};

messages! {
    /// A whole sentence.
    pub(super) enum Line {
        NothingToDo => "There is nothing to collect, so no move is needed.",
        KeepsColour { piece: Piece, colour: Shade }
            => "The {piece} starts on a {colour} square, and none of its moves changes colour.",
        OtherColour { square: Square, colour: Shade }
            => "So it never lands on {square}, which is {colour}.",
        Flood { piece: Piece, start: Square }
            => "Mark {start}, then every square that the {piece} can move to from a marked one, until there are no more.",
        NeverMarked { square: Square }
            => "That never marks {square}, so no route reaches it.",
        Solid => "Let the piece pass over treasures: that can only make a route shorter.",

        NoMoveNeeded => "The piece may start where it has to be, so no move is needed.",
        MustVisit { start: Square }
            => "Every route visits {start}, and moves can be taken back, so let the piece start there.",
        FromFirst { start: Square }
            => "Moves before the first treasure are wasted, so let the piece start on {start}.",
        EitherWay { start: Square }
            => "A route is as long in either direction, so let the piece start on {start}.",
        Backwards { end: Square }
            => "A route is as long backwards, so let the piece start on {end} and end where it likes.",
        Turned { start: Square }
            => "A round trip is as long from any of its squares, so let the piece start on {start}.",
        LooseRoute { legs: usize }
            => "At best a route starts on a treasure. It then has {legs} legs, from each treasure to the next.",
        TwoApart { sum: String, moves: u64 }
            => "From one of them to the next takes at least 2 moves, so it needs at least {sum} = {moves#move}.",
        SparedTwice { toll: Halves }
            => "It never comes to its first treasure or leaves its last, which spares it at most {toll} in tolls.",

        InOrder => "The order of the stops is fixed, so a route can do no better than the shortest way for each leg.",
        OneLeg { from: Square, to: Square, moves: u64 }
            => "The shortest way from {from} to {to} takes {moves#move}.",
        Rings { from: Square, to: Square, moves: u64 }
            => "Mark the squares that are 1 move from {from}, then those 1 move further, and so on: it takes {moves#move} to come to {to}.",
        LegsOf { legs: All, moves: u64 } => "The legs {legs} take {moves#move} each.",
        ManyLegs { legs: usize, moves: u64 }
            => "Measured one by one, the {legs} legs take {moves#move} in all.",
        LegsAddUp { sum: String, moves: u64 } => "Together they take {sum} = {moves#move}.",

        ChangesColour { piece: Piece } => "The {piece} changes colour with every move.",
        OnOddMoves { start: Square, colour: Shade }
            => "From {start}, it lands on {colour} squares only on moves 1, 3, 5 and so on.",
        OnEvenMoves { start: Square, colour: Shade }
            => "From {start}, it lands on {colour} squares only on moves 2, 4, 6 and so on.",
        MustLand { count: usize, colour: Shade, squares: Vec<Square> }
            => "It has to land on {count} {colour} squares: {squares}.",
        LastLanding { sum: String, moves: u64 }
            => "So it reaches the last of them no sooner than move {sum} = {moves}.",
        Parity { piece: Piece, colour: Shade, parity: &'static str, moves: u64 }
            => "The {piece} changes colour with every move, so a route that ends on a {colour} square has an {parity} number of moves: at least {moves}.",

        OpenRoute { legs: usize } => "A route has {legs} legs: from the start to a treasure, and then from each treasure to the next.",
        RouteTo { legs: usize, end: Square }
            => "A route has {legs} legs: one to each treasure on the way, and a last one to {end}.",
        RoundTrip { legs: usize, start: Square }
            => "A route has {legs} legs: one to each treasure, and a last one back to {start}.",
        EveryLeg { moves: u64 } => "Every leg takes at least {moves#move}.",
        LegTo { square: Square, moves: u64 }
            => "The leg to {square} takes at least {moves#move}, wherever it comes from.",
        LegsTo { squares: All, moves: u64 }
            => "The legs to {squares} take at least {moves#move} each, wherever they come from.",
        FirstLeg { start: Square, moves: u64 }
            => "The first leg, from {start}, takes at least {moves#move}.",
        LastLeg { end: Square, moves: u64 } => "The last leg, to {end}, takes at least {moves#move}.",
        OuterLegs { start: Square, moves: u64 }
            => "The first leg and the last take at least {moves#move} each, since no treasure is nearer to {start}.",
        NoneNearer { moves: u64 } => "No two treasures are less than {moves#move} apart.",
        OnlyPair { a: Square, b: Square, length: Word }
            => "Of the treasures, only {a} and {b} are {length} apart.",
        OnlyPairs { legs: All, length: Word }
            => "Of the treasures, only the pairs {legs} are {length} apart.",
        OtherPair { a: Square, b: Square, length: Word }
            => "Of the other pairs, only {a} and {b} are {length} apart.",
        OtherPairs { legs: All, length: Word }
            => "Of the other pairs, only {legs} are {length} apart.",
        OnlyGroup { group: All, length: Word, most: usize }
            => "Treasures are {length} apart only within the group {group}, so at most {most} of the legs between treasures are that short.",
        OnlyGroups { groups: All, length: Word, sum: String, most: usize }
            => "Treasures are {length} apart only within the groups {groups}, so at most {sum} = {most} of the legs between treasures are that short.",
        ManyGroups { treasures: usize, groups: usize, length: Word, most: usize }
            => "Linking treasures that are {length} apart leaves {groups} separate groups, so at most {treasures} − {groups} = {most} of the legs between treasures are that short.",
        WithinGroup => "A route takes each treasure once, so it has at most 2 legs within a group of 3, 3 within a group of 4, and so on.",
        OtherLegs { moves: u64 } => "Every other leg takes at least {moves#move}.",
        OtherLegsAndFirst { moves: u64 }
            => "Every other leg, the first included, takes at least {moves#move}.",
        Total { legs: usize, sum: String, moves: u64 }
            => "So the {legs} legs take at least {sum} = {moves#move}.",

        Tolls { tolls: Word } => "Give these squares a toll, counted in moves, and any others none: {tolls}.",
        Covered => "Check that every leg takes at least as many moves as the tolls at its two ends together.",
        CoveredBut => "Check that every leg takes at least as many moves as the tolls at its two ends together, except for these shortcuts.",
        Shortcut { leg: Leg, saving: Halves } => "The leg {leg} saves {saving}.",
        Shortcuts { legs: All, saving: Halves, worth: Halves }
            => "The legs {legs} save {saving} each, or {worth} in all.",
        InnerShortcut { leg: Leg, saving: Halves } => "The leg {leg} saves a further {saving}.",
        InnerShortcuts { legs: All, saving: Halves, worth: Halves }
            => "The legs {legs} save a further {saving} each, or {worth} in all.",
        Group { group: All, saving: Halves, most: usize, worth: Halves }
            => "Legs among {group} save up to {saving} each, and a route has at most {most} of them: {worth} in all.",
        InnerGroup { group: All, saving: Halves, most: usize, worth: Halves }
            => "Legs among {group} save up to {saving} more each, and a route has at most {most} of them: {worth} in all.",
        FirstSaves { saving: Halves } => "The first leg, wherever it goes, saves at most {saving}.",
        LastSaves { saving: Halves } => "The last leg, wherever it comes from, saves at most {saving}.",
        PaysTwice { sum: String, paid: Halves }
            => "A route pays each toll twice, coming and going: {sum} = {paid}.",
        PaysOnceAt { sum: String, squares: All, paid: Halves }
            => "A route pays each toll twice, coming and going, but only once on {squares}: {sum} = {paid}.",
        Spared { toll: Halves }
            => "It never leaves its last treasure, which spares it a toll of at most {toll}.",
        SparedOnce => "It never leaves its last treasure, which spares it one toll.",
        SparedOn { colour: Shade, toll: Halves, sum: String, left: Word }
            => "On a {colour} square that toll is at most {toll}, which leaves {sum} = {left}.",
        Leaves { sum: String, left: Word } => "That leaves at least {sum} = {left}.",
        Takes { left: Word } => "So it takes at least {left}.",

        LongProof { bound: u64, moves: u64 }
            => "That shows {bound} of the {moves#move}. No short argument was found for the rest: its proof is a long one, for a certificate.",
        SolidSearch { bound: u64, moves: u64 }
            => "That shows {bound} of the {moves#move}. No short argument was found for the rest: it took a search, with the treasures in the way.",
        Unproven { bound: u64, moves: u64 }
            => "That shows {bound}; the route of {moves#move} is not proven shortest.",
    }
}

messages! {
    /// What stands in a sentence, but has words of its own.
    pub(super) enum Word {
        Moves { moves: u64 } => "{moves#move}",
        AtMost { moves: u64 } => "at most {moves#move}",
        RoundedUp { amount: Halves, moves: u64 } => "{amount}, and so {moves#move}",
        Toll { toll: Halves, squares: All } => "{toll} on {squares}",
        Both { first: Message, rest: Message } => "{first}; {rest}",
    }
}

/// The colour of a square. As an argument it is `dark` or `light`, for a translation to select by.
#[derive(Clone, Copy)]
pub(super) struct Shade {
    is_dark: bool,
}

impl Shade {
    pub(super) fn new(is_dark: bool) -> Self {
        Self { is_dark }
    }
}

impl From<Shade> for Argument {
    fn from(shade: Shade) -> Self {
        if shade.is_dark { "dark" } else { "light" }.into()
    }
}

impl Word {
    /// An amount in half moves, as the whole moves that it comes to.
    pub(super) fn rounded(halves: i64) -> Self {
        let moves = (halves.max(0) as u64).div_ceil(2);
        match halves % 2 {
            0 => Self::Moves { moves },
            _ => Self::RoundedUp { amount: Halves(halves), moves },
        }
    }
}

/// A number of half moves.
#[derive(Clone, Copy)]
pub(super) struct Halves(pub(super) i64);

impl fmt::Display for Halves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "−" } else { "" };
        match (self.0.abs() / 2, self.0 % 2) {
            (whole, 0) => write!(f, "{sign}{whole}"),
            (0, _) => write!(f, "{sign}½"),
            (whole, _) => write!(f, "{sign}{whole}½"),
        }
    }
}

impl From<Halves> for Argument {
    fn from(amount: Halves) -> Self {
        Self::Text(amount.to_string())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Leg(pub(super) Square, pub(super) Square);

impl fmt::Display for Leg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}–{}", self.0, self.1)
    }
}

impl From<Leg> for Argument {
    fn from(leg: Leg) -> Self {
        Self::Text(leg.to_string())
    }
}

/// A list that is never cut short, since the reader has to check it.
#[derive(Clone)]
pub(super) struct All(Vec<String>);

impl All {
    pub(super) fn of(items: impl IntoIterator<Item = impl ToString>) -> Self {
        Self(items.into_iter().map(|item| item.to_string()).collect())
    }
}

impl From<All> for Argument {
    fn from(all: All) -> Self {
        Self::List(all.0.into_iter().map(Self::Text).collect(), 0)
    }
}

/// Terms to be added, each so many times an amount of half moves: `1 + 1 + 3 × 2`.
pub(super) fn sum(terms: &[(usize, i64)]) -> String {
    let mut parts = Vec::new();
    for &(times, amount) in terms {
        match times {
            0..=2 => parts.extend(vec![Halves(amount).to_string(); times]),
            _ => parts.push(format!("{times} × {}", Halves(amount))),
        }
    }
    parts.join(" + ")
}

/// Items by their values, the least first.
pub(super) fn by_value<T>(items: impl IntoIterator<Item = (T, i64)>) -> Vec<(Vec<T>, i64)> {
    let mut kinds: Vec<(Vec<T>, i64)> = Vec::new();
    for (item, value) in items {
        match kinds.binary_search_by_key(&value, |kind| kind.1) {
            Ok(at) => kinds[at].0.push(item),
            Err(at) => kinds.insert(at, (vec![item], value)),
        }
    }
    kinds
}

messages! {
    /// What the marks in a picture mean.
    pub(super) enum Key {
        OutOfReach => "The ringed square is out of reach",
        Legs => "Each line is a leg, with the fewest moves that it takes",
        Colour { colour: Shade } => "Only every second move can land on a ringed, {colour} square",
        Reach => "Each box has the fewest moves of a leg to its square",
        Groups => "Lines join near squares, with the moves between them",
        Tolls => "Boxes are tolls: no leg is shorter than those at its two ends",
        TollsAndShortcuts => "Boxes are tolls; lines are shortcuts, with what they save",
    }
}
