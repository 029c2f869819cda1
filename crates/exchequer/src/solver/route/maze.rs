//! Mazes, which are solved on the move graph itself.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::settings::Settings;
use crate::engine::walk::{self, Elimination, Task};
use crate::{Answer, Limits, Puzzle, Result, Route, Square};

/// Between two looks at its limits, the TSP solver takes about as long as the sweep does to join this
/// many pairs of entries.
const PAIRS_A_LOOK: u64 = 20_000;

type Squares = IndexSet<Square, FxBuildHasher>;

/// A puzzle's move graph, where it is like a maze's.
pub(super) struct Maze<'a> {
    puzzle: &'a Puzzle,
    settings: &'a Settings,
    squares: Squares,
    task: Task,
    /// Found when it is first needed. It is `None` if the graph is too wide.
    order: OnceLock<Option<Elimination>>,
}

impl<'a> Maze<'a> {
    /// `None` if the puzzle is no maze, or a treasure is out of reach. A start may be free only if the
    /// end is.
    pub(super) fn of(puzzle: &'a Puzzle, settings: &'a Settings) -> Option<Self> {
        if puzzle.treasures().len() < settings.maze_treasures
            || puzzle.board().blocked().is_empty()
            || puzzle.piece().slides()
            || is_open(puzzle, settings)
        {
            return None;
        }
        let (squares, task) = move_graph(puzzle, settings)?;
        Some(Self { puzzle, settings, squares, task, order: OnceLock::new() })
    }

    /// Sweeps the maze at once if that is cheap. Otherwise `by_tsp` goes first, until it has done
    /// about as much work as the sweep will.
    pub(super) fn solve(
        &self,
        limits: &Limits,
        by_tsp: impl Fn(&Limits) -> Result<Answer>,
    ) -> Result<Answer> {
        if self.is_cheap(limits) {
            return self.sweep(limits).map_or_else(|| by_tsp(limits), |it| Ok(Answer::Optimal(it)));
        }
        // The TSP solver's work is counted in its looks at the limits, so that a run repeats.
        let looks = AtomicU64::new(0);
        let has_had_its_turn = || {
            let work = (looks.fetch_add(1, Relaxed) + 1) * PAIRS_A_LOOK;
            work > self.settings.maze_patience
                && self.order(limits).is_some_and(|order| work > order.work)
        };
        let answer = by_tsp(&limits.stop_when(&|| limits.expired() || has_had_its_turn()))?;
        if !matches!(answer, Answer::Feasible { .. } | Answer::Unknown) {
            return Ok(answer);
        }
        match self.sweep(limits) {
            Some(route) => Ok(Answer::Optimal(route)),
            None if limits.expired() => Ok(answer),
            None => by_tsp(limits),
        }
    }

    fn is_cheap(&self, limits: &Limits) -> bool {
        let cube = (self.puzzle.treasures().len() as u64).pow(3);
        let allowed = cube.saturating_mul(self.settings.maze_work[0]);
        mean_degree(&self.task.neighbours) <= self.settings.maze_degree[0]
            && self.order(limits).is_some_and(|order| order.work <= allowed)
    }

    fn order(&self, limits: &Limits) -> Option<&Elimination> {
        let is_allowed = |order: &Elimination| order.work <= self.settings.maze_work[1];
        let find = || Elimination::find(&self.task, limits).filter(is_allowed);
        self.order.get_or_init(find).as_ref()
    }

    /// A shortest route; `None` if the maze is too wide, or the limits ended the work.
    pub(super) fn sweep(&self, limits: &Limits) -> Option<Route> {
        let vertices = walk::solve(&self.task, self.order(limits)?, limits).ok()??;
        let squares = vertices.into_iter().map(|vertex| self.squares[vertex as usize]);
        Some(Route::new(self.puzzle, squares.collect()))
    }
}

fn mean_degree(neighbours: &[Vec<u32>]) -> f64 {
    neighbours.iter().map(Vec::len).sum::<usize>() as f64 / neighbours.len() as f64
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
        && moves as f64 > settings.maze_degree[1] * (board.area() - holes) as f64
}

/// The squares in reach of the start, and the walk that is wanted on them, if they are like a maze.
fn move_graph(puzzle: &Puzzle, settings: &Settings) -> Option<(Squares, Task)> {
    let steps = puzzle.piece().steps();
    let most = settings.maze_squares.saturating_mul(puzzle.treasures().len());
    let mut squares = Squares::from_iter([puzzle.start()]);
    let mut neighbours: Vec<Vec<u32>> = Vec::new();
    while let Some(&from) = squares.get_index(neighbours.len()) {
        let landings = steps.iter().filter_map(|&step| puzzle.board().step(from, step));
        let list: Vec<u32> = landings.map(|to| squares.insert_full(to).0 as u32).collect();
        neighbours.push(list);
        if squares.len() > most {
            return None;
        }
    }
    if squares.len() == 1 || mean_degree(&neighbours) > settings.maze_degree[1] {
        return None;
    }

    let mut is_required = vec![false; squares.len()];
    for square in puzzle.wanted().chain([puzzle.start()]).chain(puzzle.last_square()) {
        is_required[squares.get_index_of(&square)?] = true;
    }
    let end = puzzle.last_square().and_then(|end| squares.get_index_of(&end));
    let start = puzzle.fixed_start().map(|_| 0);
    Some((squares, Task { neighbours, is_required, start, end: end.map(|end| end as u32) }))
}
