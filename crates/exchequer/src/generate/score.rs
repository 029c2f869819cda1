//! How far a layout is from the wish.

use super::Generated;
use super::grade::{Grade, points};
use super::layout::Layout;
use super::miss::Miss;
use super::nearest::is_tricky;
use super::recipe::{PAWN_MOVES, Recipe};
use super::study::Study;
use super::theme::Theme;
use crate::board::army::squares_of;
use crate::board::attacks::{ahead, pawn_attacks};
use crate::board::scene::Side;
use crate::engine::distance::{Metric, UNREACHED};
use crate::engine::search::{AStar, Layers, Outcome};
use crate::solver::chess;
use crate::solver::chess::series::Series;
use crate::solver::route::starts::best_cases;
use crate::solver::route::states::States;
use crate::{Answer, ErrorKind, Exercise, Limits, Problem, Puzzle, Result, Square};

/// An exercise is passed over if its search meets more positions than this.
const MAX_POSITIONS: usize = 40_000;
/// The cost of each move by which the par is off. A route too many costs a little less.
const MOVE: u64 = 8;
/// More than any layout with a route costs.
const UNSOLVED: u64 = 1 << 48;

#[derive(Debug)]
pub(super) struct Score {
    /// Above 0. If it is above the ceiling that was given, it may be only part of the cost.
    pub(super) cost: u64,
    pub(super) miss: Miss,
    /// The treasures that are out of reach.
    pub(super) stranded: Vec<Square>,
}

impl Score {
    fn unsolved(stranded: Vec<Square>) -> Self {
        Self { cost: UNSOLVED + MOVE * stranded.len() as u64, miss: Miss::NoRoute, stranded }
    }
}

pub(super) struct Judge<'a> {
    recipe: &'a Recipe,
    limits: Limits<'a>,
    /// The work done, in steps of very roughly a microsecond.
    work: u64,
}

impl<'a> Judge<'a> {
    pub(super) fn new(recipe: &'a Recipe, limits: Limits<'a>) -> Self {
        Self { recipe, limits, work: 0 }
    }

    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// The score of a layout that has been made before.
    pub(super) fn repeat(&mut self) -> Score {
        self.work += 10 + self.recipe.roles.len() as u64;
        Score { cost: 1, miss: Miss::Repeat, stranded: Vec::new() }
    }

    /// The finished problem if the layout meets the wish, or else its score. The cheap parts come
    /// first, and the rest are skipped once the cost is over the `ceiling`.
    pub(super) fn score(
        &mut self,
        layout: &Layout,
        ceiling: u64,
        is_fussy: bool,
    ) -> Result<Result<Generated, Score>> {
        let recipe = self.recipe;
        let wish = &self.recipe.wish;
        self.work += 4 + recipe.roles.len() as u64;
        let Some(problem) = layout.problem(recipe) else {
            return Ok(Err(Score { cost: 2 * UNSOLVED, ..Score::unsolved(Vec::new()) }));
        };
        let par = match self.par(&problem)? {
            Ok(par) => par,
            Err(score) => return Ok(Err(score)),
        };
        let mut cost = 0;
        let mut first = None;
        let mut add = |more: u64, miss: Miss| {
            cost += more;
            first = first.or((more > 0).then_some(miss));
            (cost <= ceiling, first.map(|miss| Score { cost, miss, stranded: Vec::new() }))
        };
        let wanted = recipe.moves.unwrap_or(par.max(1 + u64::from(is_fussy)));
        let (mut goes_on, mut score) =
            add(MOVE * par.abs_diff(wanted).min(1 << 32), Miss::Length(par));
        if goes_on && wish.unique {
            (goes_on, score) = add(self.spare_routes(&problem, par)?, Miss::ManyRoutes);
        }
        if goes_on && wish.tricky {
            (goes_on, score) = add(3 * u64::from(!self.is_tricky(&problem, par)?), Miss::NotTricky);
        }
        if goes_on && !recipe.themes.is_empty() {
            (goes_on, score) = add(self.missed_themes(&problem, par)?, Miss::NoRoute);
        }
        if let Some(score) = score.take_if(|_| !goes_on || wish.difficulty.is_none()) {
            return Ok(Err(score));
        }
        let points = points(&problem, par, &self.limits)?;
        self.work += self.survey() + 3 * points;
        let grade = Grade::of(points);
        let fewest = recipe.moves.unwrap_or(recipe.targets as u64);
        if let Some(band) = wish.difficulty.map(|grade| grade.wished_points(fewest, par)) {
            let gap = points.abs_diff(points.clamp(*band.start(), *band.end()));
            score = add(bits(gap), Miss::Grade(grade)).1;
        }
        Ok(score.map_or(Ok(Generated::new(problem, par, grade)), Err))
    }

    /// The work of finding the distances from every treasure.
    fn survey(&self) -> u64 {
        (1 + self.recipe.targets as u64) * (1 + self.recipe.board.area() / 64)
    }

    fn par(&mut self, problem: &Problem) -> Result<Result<u64, Score>> {
        let Some(puzzle) = as_puzzle(problem) else { return self.par_by_search(problem) };
        let treasures = self.recipe.targets as u64;
        self.work += self.survey() + treasures * treasures / 8;
        let answer = crate::solver::route::solve(&puzzle, &self.limits)?;
        if let Answer::Unreachable(obstruction) = &answer {
            let stranded = match puzzle.is_ordered() {
                true => self.out_of_reach(&puzzle)?,
                false => obstruction.squares().into(),
            };
            return Ok(Err(Score::unsolved(stranded)));
        }
        let route = answer.proven(&self.limits)?;
        Ok(route.map(|route| route.moves()).ok_or(Score::unsolved(Vec::new())))
    }

    /// All that the start is cut off from, where an ordered puzzle's answer names only the first.
    fn out_of_reach(&self, puzzle: &Puzzle) -> Result<Vec<Square>> {
        let metric = Metric::new(puzzle.board(), puzzle.piece())?;
        let field = &metric.fields(&[puzzle.start()], &self.limits)?[0];
        let wanted = puzzle.wanted().chain(puzzle.last_square());
        Ok(wanted.filter(|&square| field.at(square) == UNREACHED).collect())
    }

    fn par_by_search(&mut self, problem: &Problem) -> Result<Result<u64, Score>> {
        let unsolved = Ok(Err(Score::unsolved(Vec::new())));
        let Some(exercise) = problem.exercise() else { return unsolved };
        if self.recipe.themes.contains(&Theme::NoPromotion)
            && let stranded @ 1.. = beyond_pawns(exercise)
        {
            return Ok(Err(Score::unsolved(squares_of(stranded).collect())));
        }
        let series = Series::new(exercise);
        let mut search = AStar::new(&series, series.start(), 1)?;
        let outcome = search.run(MAX_POSITIONS, u32::MAX, &self.limits)?;
        self.work += search.size() as u64 / 2;
        match outcome {
            Outcome::Found(path) => Ok(Ok(path.len() as u64 - 1)),
            _ => self.limits.check().and(unsolved),
        }
    }

    /// 0 for one shortest route, and about 2 more for each doubling.
    fn spare_routes(&mut self, problem: &Problem, par: u64) -> Result<u64> {
        let routes = match (as_puzzle(problem), problem.exercise().map(Series::new)) {
            (Some(puzzle), _) => {
                self.work += 4 * self.survey() + (8 << (self.recipe.targets.min(28) / 2));
                crate::solver::count::count(&puzzle, None, &self.limits)
                    .map(|counts| counts.routes.0)
            }
            (_, Some(series)) => Layers::new(&series, series.start(), par as u32, &self.limits)
                .map(|layers| {
                    self.work += 2 * layers.size() as u64;
                    layers.count()
                }),
            _ => return Ok(0),
        };
        match routes {
            Ok(routes) => Ok(((&routes * &routes).bits() - 1).min(48)),
            Err(error) if error.kind() == ErrorKind::TooLarge => Ok(48),
            Err(error) => Err(error),
        }
    }

    /// 0 if the problem has each of the recipe's themes.
    fn missed_themes(&mut self, problem: &Problem, par: u64) -> Result<u64> {
        let study = Study::new(problem, par, &self.limits)?;
        self.work += 4 * study.size;
        let mut cost = 0;
        for &theme in self.recipe.themes {
            if !theme.holds(&study, &self.limits)? {
                // The shorter a pawn's route, the nearer it is to staying a pawn.
                cost += if theme == Theme::NoPromotion { par } else { 3 };
            }
        }
        Ok(cost)
    }

    fn is_tricky(&mut self, problem: &Problem, par: u64) -> Result<bool> {
        self.work += self.survey();
        match problem {
            Problem::Puzzle(puzzle) => {
                for case in best_cases(puzzle) {
                    let states = States::new(&case, self.limits)?;
                    if !is_tricky(&states, &states.starts(), par as u32, &mut self.work)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            Problem::Exercise(exercise) => {
                let series = Series::new(exercise);
                is_tricky(&series, &[series.start()], par as u32, &mut self.work)
            }
        }
    }
}

/// The targets that no pawn could take unpromoted, since it changes file only by taking one.
fn beyond_pawns(exercise: &Exercise) -> u64 {
    let scene = exercise.scene;
    let mut reached = scene.white.all();
    for _ in 0..PAWN_MOVES {
        let steps = ahead(reached, true) & !scene.prey();
        reached |= steps | pawn_attacks(reached, true) & scene.prey();
    }
    exercise.targets() & (!reached | Side::Black.home_rank())
}

fn as_puzzle(problem: &Problem) -> Option<Puzzle> {
    problem.puzzle().cloned().or_else(|| chess::as_puzzle(problem.exercise()?))
}

fn bits(number: u64) -> u64 {
    u64::from(u64::BITS - number.leading_zeros())
}
