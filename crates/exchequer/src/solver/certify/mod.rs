//! Finding the proof for a certificate. `docs/certificates.md` has its rules.

pub(crate) mod chart;

use super::route::itinerary::Itinerary;
use crate::engine::tsp::evidence::Node;
use crate::engine::tsp::{self, Unproven};
use crate::error::errors;
use crate::{Answer, Error, Limits, Puzzle, Result, Route, Square};
use chart::Chart;

errors! {
    pub(crate) enum CertifyError {
        Exercise => Invalid("there are no certificates for chess exercises"),
        SolidGap { moves: u64, lower_bound: u64 } => Invalid(
            "a certificate ignores that treasures are solid, so it reaches only {lower_bound} of the {moves#move}",
        ),
        ManyTreasures { most: usize } => TooLarge("a certificate holds at most {most} treasures"),
        LongSearch => TooLarge("checking this board's distances would take too long a search"),
        LongProof => TooLarge("the proof is too long for a certificate"),
        NotTheAnswer => Invalid("this answer is not that of this puzzle"),
    }
}

/// Why no route is shorter, or why there is none.
#[derive(Clone, Debug)]
pub(crate) struct Argument {
    /// How many moves deep a checker must search for distances.
    pub(crate) radius: u32,
    pub(crate) reason: Reason,
}

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    Unreachable(Square),
    /// There is only one order, and its legs add up.
    Legs {
        lower_bound: u64,
    },
    Tree {
        lower_bound: u64,
        tree: Node,
    },
}

impl Argument {
    /// That this treasure or end is out of reach.
    pub(crate) fn unreachable(puzzle: &Puzzle, square: Square) -> Self {
        let is_plain = chart::floor(puzzle.piece(), puzzle.anchored().start(), square).is_none();
        let squares = u32::try_from(puzzle.board().area()).unwrap_or(u32::MAX);
        Self { radius: if is_plain { 0 } else { squares }, reason: Reason::Unreachable(square) }
    }

    /// That each leg of a route is a shortest one, in a puzzle that [has one order](has_one_order).
    pub(crate) fn legs(puzzle: &Puzzle, route: &Route) -> Self {
        let squares = route.squares();
        let treasures = match puzzle.is_ordered() {
            true => puzzle.treasures().to_vec(),
            false => Itinerary::of(puzzle).squares,
        };
        // These are not the route's own legs, which also break where it passes a treasure on its end.
        let mut places = vec![0];
        for treasure in treasures {
            let from = places[places.len() - 1];
            places.extend((from..squares.len()).find(|&at| squares[at] == treasure));
        }
        places.push(squares.len() - 1);
        let legs =
            places.windows(2).map(|at| (squares[at[0]], squares[at[1]], (at[1] - at[0]) as u32));
        let radius = chart::radius(puzzle.piece(), legs);
        Self { radius, reason: Reason::Legs { lower_bound: route.moves() } }
    }

    pub(crate) fn lower_bound(&self) -> Option<u64> {
        match self.reason {
            Reason::Unreachable(_) => None,
            Reason::Legs { lower_bound } | Reason::Tree { lower_bound, .. } => Some(lower_bound),
        }
    }
}

pub(crate) fn has_one_order(puzzle: &Puzzle) -> bool {
    puzzle.is_ordered() || Itinerary::of(puzzle).shape.treasures <= 1
}

/// What a proof speaks of: the puzzle with no treasure in the way, and [anchored](Puzzle::anchored)
/// unless it is loose.
pub(crate) fn relaxed(puzzle: &Puzzle) -> Puzzle {
    let open = puzzle.without_solids();
    if open.is_loose() { open } else { open.anchored() }
}

/// This route as one of the [`relaxed`] puzzle, if it plainly is one and is as good there.
pub(crate) fn relaxed_route(puzzle: &Puzzle, route: &Route) -> Option<Route> {
    let open = relaxed(puzzle);
    let mut squares = route.squares().to_vec();
    if puzzle.runs_backwards() {
        squares.reverse();
    } else if puzzle.is_free_round_trip() && !puzzle.is_ordered() {
        squares = route.turned(squares.iter().position(|&square| square == open.start())?);
    }
    let starts_right = open.fixed_start().is_none_or(|start| start == squares[0]);
    let is_doubtful =
        puzzle.treasures_block() || puzzle.is_free_round_trip() && puzzle.is_ordered();
    (starts_right && !is_doubtful).then(|| Route::new(&open, squares))
}

/// The argument for an answer's bound. If that is unproven, it may be for a lower one.
pub(crate) fn argue(puzzle: &Puzzle, answer: &Answer, limits: &Limits) -> Result<Argument> {
    if let Answer::Unreachable(obstruction) = answer {
        let square = obstruction.squares().first().ok_or(CertifyError::NotTheAnswer)?;
        return Ok(Argument::unreachable(puzzle, *square));
    }
    let (route, goal) = answer.route().zip(answer.lower_bound()).ok_or_else(Error::stopped)?;
    let is_proven = goal == route.moves();
    let open = relaxed(puzzle);
    if let Some(route) = relaxed_route(puzzle, route) {
        return argue_bound(&open, &route, goal, is_proven, limits);
    }
    let answer = super::solve(&open, &limits.silent())?;
    let (open_route, lower_bound) =
        answer.route().zip(answer.lower_bound()).ok_or_else(Error::stopped)?;
    if is_proven && lower_bound < goal {
        limits.check()?;
        return Err(CertifyError::SolidGap { moves: goal, lower_bound }.into());
    }
    argue_bound(&open, open_route, lower_bound, is_proven, limits)
}

fn argue_bound(
    puzzle: &Puzzle,
    route: &Route,
    goal: u64,
    must_reach: bool,
    limits: &Limits,
) -> Result<Argument> {
    if has_one_order(puzzle) {
        return Ok(Argument::legs(puzzle, route));
    }
    let Chart { squares, stops, radius } = Chart::of(puzzle, limits)?;
    let number = |square| squares.iter().rposition(|&stop| stop == square).map(|stop| stop as u32);
    let is_treasure = |&stop: &u32| stops.treasures().contains(&(stop as usize));
    let order: Vec<u32> = route.order().filter_map(number).filter(is_treasure).collect();
    if !stops.is_order(&order) {
        return Err(CertifyError::NotTheAnswer.into());
    }
    let (lower_bound, tree) = match tsp::witness(&stops, &order, goal, limits) {
        Ok(tree) => (goal, tree),
        Err((Unproven::False, _)) => return Err(CertifyError::NotTheAnswer.into()),
        Err((_, Some(less))) if !must_reach => less,
        Err((Unproven::Stopped, _)) => return Err(Error::stopped()),
        Err((Unproven::TooLong, _)) => return Err(CertifyError::LongProof.into()),
    };
    Ok(Argument { radius, reason: Reason::Tree { lower_bound, tree } })
}
