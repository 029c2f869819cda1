//! Reasons why there is no tour, which a person can check.

use super::Tour;
use super::symmetry::{self, opposite};
use crate::graph::{DistanceTable, MoveGraph};
use crate::message::messages;
use crate::{Limits, Message, Piece, Result, Square};

messages! {
    /// Why there is no tour.
    pub(super) enum NoTour {
        Narrow { width: u32 } => "on a board {width} wide, a knight can't reach every square",
        OddBoard => "a knight goes from light to dark and back, so a closed tour needs an even \
            number of squares",
        FourWideClosed => "on a board 4 wide, each move from one of the two outer lines lands on \
            an inner one, which has as many squares; a closed tour would alternate between them, \
            and so visit only one colour of the outer lines",
        FourWideFrom { start: Square } => "on a board 4 wide, each move from one of the two outer \
            lines lands on an inner one, which has as many squares; a tour from {start} would \
            alternate between them, and so visit only one colour of the outer lines",
        ThreeWide => "a board 3 wide has closed tours only from 3x10 on (Schwenk's theorem)",
        MinorityStart { start: Square } => "a knight goes from light to dark and back; {start} is \
            light, and there are fewer light squares than dark",
        FewSquares { squares: usize } => "the board has {squares#free square}",
        Apart { piece: Piece, one: Square, other: Square }
            => "the {piece} can't get from {one} to {other}",
        DeadEnds { piece: Piece, squares: Vec<Square> }
            => "the {piece} has only one move from {squares}, so the tour would have to end there",
        DeadEndsFrom { piece: Piece, start: Square, squares: Vec<Square> }
            => "the {piece} has only one move from each of {squares}, and a tour from {start} can \
                end on only one of them",
        Shades { piece: Piece, light: usize, dark: usize }
            => "the {piece} goes from light to dark and back, but there are {light} light squares \
                and {dark} dark",
        LightStart { piece: Piece, start: Square, light: usize, dark: usize }
            => "the {piece} goes from light to dark and back; {start} is light, and there are \
                {light} light squares to {dark} dark",
        DarkStart { piece: Piece, start: Square, light: usize, dark: usize }
            => "the {piece} goes from dark to light and back; {start} is dark, and there are \
                {dark} dark squares to {light} light",
        Unbalanced { piece: Piece, own: usize, other: usize }
            => "the {piece} alternates between two sets of squares, but they have {own} and {other}",
        UnbalancedFrom { piece: Piece, start: Square, own: usize, other: usize }
            => "the {piece} alternates between two sets of squares, starting with that of {start}, \
                but they have {own} and {other}",
        Searched => "an exact search shows that every route through all the squares repeats one",
        SearchedFrom { start: Square } => "an exact search shows that every route from {start} \
            through all the squares repeats one",
        SearchedBetween { start: Square, end: Square } => "an exact search shows that every route \
            from {start} to {end} through all the squares repeats one",
        Backwards { end: Square, reason: Message }
            => "a tour to {end} is a tour from there backwards; but {reason}",
        SameEnds { start: Square } => "a tour lands on {start} only once; a closed one ends a move \
            away from its start",
        SameShade { piece: Piece, start: Square, end: Square }
            => "the {piece} goes from light to dark and back, so a tour of an even number of \
                squares ends on the other colour; {start} and {end} are of one colour",
        SameSet { piece: Piece, start: Square, end: Square }
            => "the {piece} alternates between two sets of squares, so a tour of an even number of \
                them ends in the other set; {start} and {end} are in one set",
        FarEnds { piece: Piece, start: Square, end: Square }
            => "the {piece} can't move from {end} to {start}, so a tour between them can't close",
        Crowded { end: Square, squares: Vec<Square> }
            => "{squares} have only two moves each, so each must be next to {end} in the tour; \
                but the tour begins or ends there",
        Lopsided { hole: Square, square: Square }
            => "a half turn takes {square}, which is free, to {hole}, which is blocked",
        NotOpposite { start: Square, opposite: Square, end: Square }
            => "a symmetric open tour from {start} ends on the opposite square, {opposite}, and \
                not on {end}",
        CentreEnd { square: Square }
            => "{square} is the centre, where a symmetric open tour is halfway",
        NoPivot { piece: Piece } => "halfway, a symmetric open tour is on the centre of the board \
            or crosses it; no free square is there, and no move of the {piece} is centred on it",
        SearchedSymmetric => "an exact search shows that no such tour is the same after a half turn",
    }
}

impl NoTour {
    /// Why there is no tour to `end`, if this is why there is none from there.
    pub(super) fn backwards(self, end: Square) -> Self {
        match self {
            Self::FourWideFrom { .. }
            | Self::DeadEndsFrom { .. }
            | Self::UnbalancedFrom { .. }
            | Self::SearchedFrom { .. } => Self::Backwards { end, reason: self.into() },
            _ => self,
        }
    }

    /// The same reason, told from the square that the piece stands on where any square would do.
    pub(super) fn told_from(self, home: Square, tour: &Tour, limits: &Limits) -> Result<Self> {
        let Self::Apart { piece, .. } = self else { return Ok(self) };
        let table = DistanceTable::new(&tour.board, piece, home, limits)?;
        let is_far = |square: &Square| tour.board.is_free(*square) && table.get(*square).is_none();
        let far = tour.board.squares().find(is_far);
        Ok(far.map_or(self, |other| Self::Apart { piece, one: home, other }))
    }
}

/// As on a chessboard, a1 is dark.
fn is_light(square: Square) -> bool {
    square.file() % 2 != square.rank() % 2
}

/// Where the tour's ends and its symmetry contradict each other or the board, for any piece.
pub(super) fn in_terms(tour: &Tour) -> Option<NoTour> {
    let board = &tour.board;
    let has_more_squares = board.free_area() > 1;
    if let Some((start, end)) = tour.ends() {
        if start == end && has_more_squares {
            return Some(NoTour::SameEnds { start });
        }
        if tour.closed && !tour.is_move(end, start) {
            return Some(NoTour::FarEnds { piece: tour.piece, start, end });
        }
    }
    if !tour.symmetric {
        return None;
    }
    if let Some(&hole) = board.blocked().iter().find(|&&hole| board.is_free(opposite(board, hole)))
    {
        return Some(NoTour::Lopsided { hole, square: opposite(board, hole) });
    }
    let start = tour.start.filter(|_| !tour.closed && has_more_squares)?;
    let opposite = opposite(board, start);
    if start == opposite {
        return Some(NoTour::CentreEnd { square: start });
    }
    tour.end.filter(|&end| end != opposite).map(|end| NoTour::NotOpposite { start, opposite, end })
}

/// What theory says of the knight on a rectangle of any size. The few cases that have no tour for no
/// such reason are left to the search.
pub(super) fn on_rectangle(tour: &Tour) -> Option<NoTour> {
    let piece = tour.piece;
    let is_even = [tour.board.files(), tour.board.ranks()].map(|side| side.is_multiple_of(2));
    // A knight's move has one odd side, and then opposite squares are odd both ways.
    if tour.symmetric && !tour.closed && is_even == [true; 2] {
        return Some(NoTour::NoPivot { piece });
    }
    let mirrored = tour.start.filter(|_| tour.symmetric && !tour.closed);
    let end = tour.end.or(mirrored.map(|start| opposite(&tour.board, start)));
    let Some((start, end)) = tour.start.zip(end) else { return from_start(tour, tour.start) };
    if is_even.contains(&true) && is_light(start) == is_light(end) {
        return Some(NoTour::SameShade { piece, start, end });
    }
    from_start(tour, Some(start))
        .or_else(|| Some(from_start(tour, Some(end))?.backwards(end)))
        .or_else(|| crowded(tour, start, end))
        .or_else(|| crowded(tour, end, start))
}

/// A square with two moves needs both, unless it ends the tour; and an end has only one to give.
fn crowded(tour: &Tour, end: Square, other_end: Square) -> Option<NoTour> {
    let steps = tour.piece.steps();
    let moves = |from: Square| steps.iter().filter_map(move |&step| tour.board.step(from, step));
    let is_tight = |&square: &Square| square != other_end && moves(square).count() == 2;
    let mut squares: Vec<_> = moves(end).filter(is_tight).collect();
    squares.sort_unstable();
    (squares.len() > 1).then_some(NoTour::Crowded { end, squares })
}

/// The theorems about a rectangle and one end of its tour.
fn from_start(tour: &Tour, start: Option<Square>) -> Option<NoTour> {
    let (files, ranks) = (tour.board.files(), tour.board.ranks());
    let width = files.min(ranks);
    let length = files.max(ranks);
    let is_odd = files % 2 == 1 && ranks % 2 == 1;
    let is_inner = |place: u32, side: u32| side == 4 && (1..3).contains(&place);
    Some(match start {
        _ if length == 1 && !tour.closed => return None,
        _ if width <= 2 => NoTour::Narrow { width },
        _ if tour.closed && is_odd => NoTour::OddBoard,
        _ if tour.closed && (files == 4 || ranks == 4) => NoTour::FourWideClosed,
        _ if tour.closed && width == 3 && length < 10 => NoTour::ThreeWide,
        Some(start) if is_odd && is_light(start) => NoTour::MinorityStart { start },
        Some(start) if is_inner(start.file(), files) || is_inner(start.rank(), ranks) => {
            NoTour::FourWideFrom { start }
        }
        _ => return None,
    })
}

/// What a look at any move graph shows.
pub(super) fn in_graph(tour: &Tour, graph: &MoveGraph, limits: &Limits) -> Result<Option<NoTour>> {
    let (components, colours) = graph.adjacency.components(limits)?;
    Ok(in_shape(tour, graph, &components, colours))
}

/// The same, given the first vertex of each component, and the colours if moves alternate.
fn in_shape(
    tour: &Tour,
    graph: &MoveGraph,
    components: &[usize],
    colours: Option<Vec<bool>>,
) -> Option<NoTour> {
    let squares = graph.squares();
    let piece = tour.piece;
    if squares.len() < if tour.closed { 3 } else { 1 } {
        return Some(NoTour::FewSquares { squares: squares.len() });
    }
    if let [one, other, ..] = components[..] {
        return Some(NoTour::Apart { piece, one: squares[one], other: squares[other] });
    }

    if tour.symmetric && !tour.closed && symmetry::pivots(&graph.adjacency).is_empty() {
        return Some(NoTour::NoPivot { piece });
    }

    let start = tour.start.filter(|_| !tour.closed);
    let by_colour = || imbalance(tour, squares, colours.as_ref()?, start);
    let Some((start, end)) = tour.ends().filter(|_| !tour.closed) else {
        return dead_ends(tour, graph, start).or_else(by_colour);
    };
    by_colour()
        .or_else(|| Some(imbalance(tour, squares, colours.as_ref()?, Some(end))?.backwards(end)))
        .or_else(|| same_colour(graph, colours.as_ref()?, start, end))
        .or_else(|| {
            let mut squares = with_one_move(graph);
            squares.retain(|&square| square != start && square != end);
            (!squares.is_empty()).then_some(NoTour::DeadEnds { piece, squares })
        })
}

fn with_one_move(graph: &MoveGraph) -> Vec<Square> {
    let vertices = (0..graph.squares().len()).filter(|&v| graph.adjacency.around(v).len() == 1);
    vertices.map(|vertex| graph.squares()[vertex]).collect()
}

/// Whether the two sets that moves alternate between are the light squares and the dark ones.
fn is_by_shade(squares: &[Square], colours: &[bool]) -> bool {
    let shade_matches = |vertex: usize| is_light(squares[vertex]) == colours[vertex];
    (0..squares.len()).all(|vertex| shade_matches(vertex) == shade_matches(0))
}

/// Through an even number of squares, moves that alternate end on the other colour.
fn same_colour(graph: &MoveGraph, colours: &[bool], start: Square, end: Square) -> Option<NoTour> {
    let piece = graph.piece;
    let is_same = colours[graph.vertex(start)?] == colours[graph.vertex(end)?];
    (is_same && colours.len().is_multiple_of(2)).then(|| {
        match is_by_shade(graph.squares(), colours) {
            true => NoTour::SameShade { piece, start, end },
            false => NoTour::SameSet { piece, start, end },
        }
    })
}

/// A square with one move can only be an end of the tour.
fn dead_ends(tour: &Tour, graph: &MoveGraph, start: Option<Square>) -> Option<NoTour> {
    let piece = tour.piece;
    let squares = with_one_move(graph);
    let ends = if tour.closed { 0 } else { 2 };
    if squares.len() > ends {
        return Some(NoTour::DeadEnds { piece, squares });
    }
    let start = start.filter(|start| squares.len() == 2 && !squares.contains(start))?;
    Some(NoTour::DeadEndsFrom { piece, start, squares })
}

/// Moves that alternate between two sets need them equal, or for an open tour, one more in the first.
fn imbalance(
    tour: &Tour,
    squares: &[Square],
    colours: &[bool],
    start: Option<Square>,
) -> Option<NoTour> {
    let piece = tour.piece;
    let first = squares.iter().position(|&square| Some(square) == start).unwrap_or(0);
    let own = colours.iter().filter(|&&colour| colour == colours[first]).count();
    let other = squares.len() - own;
    let light = squares.iter().filter(|&&square| is_light(square)).count();
    let dark = squares.len() - light;
    let is_by_shade = is_by_shade(squares, colours);
    if own.abs_diff(other) > usize::from(!tour.closed) {
        return Some(match is_by_shade {
            true => NoTour::Shades { piece, light, dark },
            false => NoTour::Unbalanced { piece, own, other },
        });
    }
    let start = start.filter(|_| own < other)?;
    Some(match is_by_shade {
        true if is_light(start) => NoTour::LightStart { piece, start, light, dark },
        true => NoTour::DarkStart { piece, start, light, dark },
        false => NoTour::UnbalancedFrom { piece, start, own, other },
    })
}
