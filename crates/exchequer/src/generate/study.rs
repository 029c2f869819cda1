//! What the solvers say of a small problem: its par, and its shortest routes.

use crate::base::rng::Rng;
use crate::board::army::{Army, Man, bit_of};
use crate::board::scene::Scene;
use crate::engine::search::{AStar, Layers, Outcome};
use crate::limits::Work;
use crate::solver::chess::series::Series;
use crate::solver::{count, route};
use crate::{Limits, Problem, Puzzle, Result};

/// A problem on 8x8 whose par is known, with its shortest routes.
pub(super) struct Study<'a> {
    pub(super) problem: &'a Problem,
    pub(super) par: u64,
    pub(super) is_unique: bool,
    pub(super) start: Scene,
    /// An exercise's scene after each move of one shortest route.
    pub(super) line: Vec<Scene>,
    /// Each scene in which an exercise's shortest route ends.
    pub(super) ends: Vec<Scene>,
    /// How many positions were searched.
    pub(super) size: u64,
}

impl<'a> Study<'a> {
    pub(super) fn new(problem: &'a Problem, par: u64, limits: &Limits) -> Result<Self> {
        let exercise = match problem {
            Problem::Exercise(exercise) => exercise,
            Problem::Puzzle(puzzle) => {
                let is_unique = count::count(puzzle, None, limits)?.routes.to_u128() == Some(1);
                let start = scene_of(puzzle);
                let (line, ends) = Default::default();
                return Ok(Self { problem, par, is_unique, start, line, ends, size: 0 });
            }
        };
        let series = Series::new(exercise);
        let layers = Layers::new(&series, series.start(), par as u32, limits)?;
        let path = layers.draw(&series, &mut Rng::new(0));
        Ok(Self {
            problem,
            par,
            is_unique: layers.count() == 1u8.into(),
            start: exercise.scene,
            line: path.into_iter().skip(1).map(|state| series.scene(state)).collect(),
            ends: layers.ends().map(|state| series.scene(state)).collect(),
            size: layers.size() as u64,
        })
    }
}

/// The par, if it is at most so many moves.
pub(super) fn par_within(problem: &Problem, most: u64, limits: &Limits) -> Result<Option<u64>> {
    let par = match problem {
        Problem::Puzzle(puzzle) => route::optimum(puzzle, limits)?.map(|route| route.moves()),
        Problem::Exercise(exercise) => {
            let series = Series::new(exercise);
            let mut search = AStar::new(&series, series.start(), 1)?;
            match search.run(usize::MAX / 2, most as u32 + 1, limits)? {
                Outcome::Found(path) => Some(path.len() as u64 - 1),
                Outcome::Exhausted => None,
                _ => {
                    return Err(limits
                        .check()
                        .err()
                        .unwrap_or(limits.out_of_memory(Work::Counting)));
                }
            }
        }
    };
    Ok(par.filter(|&par| par <= most))
}

/// A puzzle's piece and treasures, as a man and stars.
fn scene_of(puzzle: &Puzzle) -> Scene {
    let alone = |man| Army::default().with(bit_of(puzzle.start()), man);
    let white = Man::of(puzzle.piece()).map(alone).unwrap_or_default();
    let stars = puzzle.treasures().iter().fold(0, |stars, &star| stars | 1 << bit_of(star));
    Scene { white, black: Army::default(), stars, castling: 0 }
}
