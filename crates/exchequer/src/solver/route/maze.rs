//! Mazes, which are solved on the move graph itself.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::settings::Settings;
use crate::engine::walk::{self, Elimination, Task};
use crate::{Limits, Puzzle, Route, Square};

type Squares = IndexSet<Square, FxBuildHasher>;

/// A shortest route. `None` leaves the puzzle to the TSP solver: it is no narrow maze, a treasure is out
/// of reach, or the limits ended the work.
pub(super) fn solve(puzzle: &Puzzle, limits: &Limits, settings: &Settings) -> Option<Route> {
    let treasures = puzzle.treasures().len();
    if treasures < settings.maze_treasures
        || puzzle.board().blocked().is_empty()
        || puzzle.piece().slides()
        || is_open(puzzle, settings)
    {
        return None;
    }
    let (squares, task) = move_graph(puzzle, settings)?;
    let [per_cube, most] = settings.maze_work;
    let allowed = most.min((treasures as u64).pow(3).saturating_mul(per_cube));
    let order = Elimination::find(&task, limits).filter(|order| order.work <= allowed)?;
    let vertices = walk::solve(&task, &order, limits).ok()??;
    Some(Route::new(puzzle, vertices.into_iter().map(|vertex| squares[vertex as usize]).collect()))
}

/// Whether the holes are too few to bring the board's mean of moves a square down to a maze's. Each
/// takes away at most its own moves, there and back. Many more could wall a maze off in a corner.
fn is_open(puzzle: &Puzzle, settings: &Settings) -> bool {
    let board = puzzle.board();
    let steps = puzzle.piece().steps();
    let room = |side: u32, step: i64| u64::from(side).saturating_sub(step.unsigned_abs());
    let open = steps.iter().map(|step| room(board.files(), step.0) * room(board.ranks(), step.1));
    let holes = board.blocked().len() as u64;
    let moves = open.sum::<u64>().saturating_sub(2 * holes * steps.len() as u64);
    2 * holes < puzzle.treasures().len() as u64
        && moves as f64 > settings.maze_degree * (board.area() - holes) as f64
}

/// The squares in reach of the start, and the walk that is wanted on them, if they are like a maze.
fn move_graph(puzzle: &Puzzle, settings: &Settings) -> Option<(Squares, Task)> {
    let steps = puzzle.piece().steps();
    let most = settings.maze_squares.saturating_mul(puzzle.treasures().len());
    let mut squares = Squares::from_iter([puzzle.start()]);
    let mut neighbours: Vec<Vec<u32>> = Vec::new();
    let mut moves = 0;
    while let Some(&from) = squares.get_index(neighbours.len()) {
        let landings = steps.iter().filter_map(|&step| puzzle.board().step(from, step));
        let list: Vec<u32> = landings.map(|to| squares.insert_full(to).0 as u32).collect();
        moves += list.len();
        neighbours.push(list);
        if squares.len() > most {
            return None;
        }
    }
    if moves == 0 || moves as f64 > settings.maze_degree * squares.len() as f64 {
        return None;
    }

    let mut is_required = vec![false; squares.len()];
    for square in puzzle.wanted().chain([puzzle.start()]).chain(puzzle.last_square()) {
        is_required[squares.get_index_of(&square)?] = true;
    }
    let end = puzzle.last_square().and_then(|end| squares.get_index_of(&end));
    Some((squares, Task { neighbours, is_required, start: 0, end: end.map(|end| end as u32) }))
}
