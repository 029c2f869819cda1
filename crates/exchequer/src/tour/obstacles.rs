//! Reasons why there is no tour, which a person can check.

use super::Tour;
use crate::board::answer::listed;
use crate::error::counted;
use crate::graph::MoveGraph;

/// What theory says of the knight on a rectangle of any size. The few small boards that have no
/// tour for no such reason are left to the search.
pub(super) fn on_rectangle(tour: &Tour) -> Option<String> {
    let (files, ranks) = (tour.board.files(), tour.board.ranks());
    let (width, length, is_odd) =
        (files.min(ranks), files.max(ranks), files % 2 == 1 && ranks % 2 == 1);
    let is_inner = |place: u32, side: u32| side == 4 && (1..3).contains(&place);
    let four = "on a board 4 wide, each move from one of the two outer lines lands on an inner one, which has as many squares";
    Some(match tour.start {
        _ if length == 1 && !tour.closed => return None,
        _ if width <= 2 => format!("on a board {width} wide, a knight can't reach every square"),
        _ if tour.closed && is_odd => {
            "a knight changes colour on every move, so a closed tour needs an even number of squares".into()
        }
        _ if tour.closed && (files == 4 || ranks == 4) => {
            format!("{four}; a closed tour would alternate between them, and so visit only one colour of the outer lines")
        }
        _ if tour.closed && width == 3 && length < 10 => "a board 3 wide has closed tours only from 3x10 on (Schwenk's theorem)".into(),
        Some(start) if is_odd && (start.file() + start.rank()) % 2 == 1 => {
            format!("a knight changes colour on every move, and {start} is on the colour that has fewer squares")
        }
        Some(start) if is_inner(start.file(), files) || is_inner(start.rank(), ranks) => {
            format!("{four}; a tour from {start} would alternate between them, and so visit only one colour of the outer lines")
        }
        _ => return None,
    })
}

/// What a look at any move graph shows.
pub(super) fn in_graph(tour: &Tour, graph: &MoveGraph) -> Option<String> {
    let (squares, piece) = (graph.squares(), tour.piece.noun());
    let (components, colours) = graph.adjacency.components();
    if squares.len() < if tour.closed { 3 } else { 1 } {
        return Some(format!("the board has {}", counted(squares.len(), "free square")));
    }
    if let [one, other, ..] = components[..] {
        return Some(format!("the {piece} can't get from {} to {}", squares[one], squares[other]));
    }

    let start = tour.start.filter(|_| !tour.closed).and_then(|start| graph.vertex(start));
    let dead_ends =
        (0..squares.len()).filter(|&v| graph.adjacency.around(v).len() == 1 && Some(v) != start);
    let dead_ends: Vec<_> = dead_ends.map(|vertex| squares[vertex]).collect();
    let spare_ends = if tour.closed { 0 } else { 2 - usize::from(start.is_some()) };
    if dead_ends.len() > spare_ends {
        return Some(format!(
            "the {piece} has only one move from {}, so the tour would have to end there",
            listed(&dead_ends)
        ));
    }

    let colours = colours?;
    let own = colours.iter().filter(|&&colour| colour == colours[start.unwrap_or(0)]).count();
    let other = squares.len() - own;
    let from =
        start.map_or(String::new(), |start| format!(", starting with that of {}", squares[start]));
    let is_unbalanced =
        own.abs_diff(other) > usize::from(!tour.closed) || (start.is_some() && own < other);
    is_unbalanced.then(|| {
        format!("the {piece} alternates between two sets of squares{from}, but they have {own} and {other}")
    })
}
