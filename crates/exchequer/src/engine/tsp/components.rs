//! Splitting the problem when most legs take two moves, as a slider's do on a wide board.
//!
//! Those legs all tie, which defeats branching. But count no leg as more than two, and the only
//! choices that matter are inside the *components* that legs of one move make. A route gains nothing
//! by leaving a component and coming back, so each is a small problem of its own.

use super::incumbent::Incumbent;
use super::large::candidates::edges_of;
use super::large::construct::greedy_cycle;
use super::solution::Solution;
use super::stops::{Finish, Shape, Stops};
use super::union_find::UnionFind;
use crate::Limits;

/// Splitting pays if at most one leg in this many takes over two moves.
const LONG_LEG_RARITY: usize = 2;
/// Stands for all the other components: a move from every stop, so that going by it takes two.
const ELSEWHERE: u32 = u32::MAX;

/// Solves a TSP; it is passed in, since it is also our caller.
type Solver<'a> = &'a dyn Fn(&Stops, &Limits) -> Solution;

/// Offers a route and a bound, which meet unless the route has a leg of over two moves.
pub(super) fn split(incumbent: &Incumbent, solve: Solver) {
    let stops = incumbent.stops;
    let Some(mut components) = components(stops) else { return };
    let limits = incumbent.limits.silent();
    let solve_part = |squares: &[u32], finish: Finish| {
        let treasures = squares.len() - 1 - usize::from(finish == Finish::Fixed);
        let distance = |a: usize, b: usize| match (squares[a], squares[b]) {
            (a, b) if a == b => 0,
            (ELSEWHERE, _) | (_, ELSEWHERE) => 1,
            (a, b) => stops.distance(a as usize, b as usize).min(2),
        };
        let part = Stops::from_fn(Shape { treasures, finish, alternates: false }, distance);
        let Solution { order, lower_bound, .. } = solve(&part, &limits);
        (order.iter().map(|&stop| squares[stop as usize]).collect::<Vec<_>>(), lower_bound)
    };

    // The start's component holds a fixed end too, as its last stop.
    let mut home = components.swap_remove(0);
    let finish = stops.shape.finish;
    if finish != Finish::Anywhere {
        home.insert(1, ELSEWHERE);
    }
    let (mut order, mut bound) = solve_part(&home, finish);
    let mut others = Vec::new();
    for component in components {
        let (path, moves) = solve_part(&[&[ELSEWHERE], &component[..]].concat(), Finish::Start);
        others.extend(path);
        bound += moves;
    }
    match order.iter().position(|&stop| stop == ELSEWHERE) {
        Some(at) => drop(order.splice(at..=at, others)),
        None => order.extend(others),
    }
    let cycle = stops.cycle_of(&order);
    incumbent.offer(&cycle);
    // Joining the same paths by their nearest ends avoids most long legs.
    let is_short = |&(a, b): &(u32, u32)| stops.distance(a as usize, b as usize) == 1;
    incumbent.offer(&greedy_cycle(stops, edges_of(&cycle).filter(is_short)));
    incumbent.raise_bound(bound);
}

/// The stops of each component in order, with the start's first. `None` unless splitting pays.
fn components(stops: &Stops) -> Option<Vec<Vec<u32>>> {
    let squares = stops.shape.squares();
    let mut sets = UnionFind::new(squares);
    if stops.shape.finish == Finish::Fixed {
        sets.join(0, stops.end() as u32);
    }
    let mut long_legs = 0;
    for a in 0..squares {
        let row = &stops.row(a)[..squares];
        long_legs += row.iter().filter(|&&moves| moves > 2).count();
        if long_legs * LONG_LEG_RARITY > squares * squares {
            return None;
        }
        for b in (0..a).filter(|&b| row[b] == 1) {
            sets.join(a as u32, b as u32);
        }
    }
    let mut components = vec![Vec::new(); squares];
    (0..squares as u32).for_each(|stop| components[sets.find(stop) as usize].push(stop));
    components.retain(|component| !component.is_empty());
    (components.len() > 1).then_some(components)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;
    use crate::engine::tsp::samples::{assert_sound, unsorted};
    use crate::engine::tsp::{solve, subset_dp};

    #[test]
    fn the_parts_add_up_to_the_optimum_of_the_whole() {
        let mut rng = Rng::new(1);
        let mut split_ones = 0;
        for finish in [Finish::Anywhere, Finish::Start, Finish::Fixed].into_iter().cycle().take(600)
        {
            let shape = Shape { treasures: subset_dp::MAX_TREASURES, finish, alternates: false };
            let places: Vec<_> =
                (0..shape.squares()).map(|_| (rng.below(7), rng.below(7))).collect();
            let rook = |a: usize, b: usize| {
                let is_in_line = places[a].0 == places[b].0 || places[a].1 == places[b].1;
                u32::from(a != b) * (2 - u32::from(is_in_line))
            };
            let stops = Stops::from_fn(shape, rook);
            let limits = Limits::default();
            let incumbent = Incumbent::new(&stops, unsorted(&stops), &limits, &|_| {});
            split(&incumbent, &|part, limits| solve(part, limits, &|_| {}));
            let solution = incumbent.into_solution();
            assert_sound(&stops, &solution);
            if components(&stops).is_some() {
                let optimum = subset_dp::solve(&stops).length;
                assert_eq!((solution.length, solution.lower_bound), (optimum, optimum));
                split_ones += 1;
            }
        }
        assert!(split_ones > 300, "{split_ones}");
    }
}
