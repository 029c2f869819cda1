//! Solving chess exercises: A* over [positions](series), with an admissible [heuristic](bound).
//! Where that is slow to collect targets, the [team] search joins in or takes over; and
//! where it is slow to mate, the [mate] search takes turns with it.

mod bound;
pub(crate) mod mate;
pub(crate) mod replay;
pub(crate) mod series;
mod team;
#[cfg(test)]
mod tests;

use crate::board::answer::NoRoute;
use crate::board::army::{Man, squares_of};
use crate::board::scene::{Scene, Side};
use crate::engine::search::{AStar, IdaStar, Outcome};
use crate::limits::Work;
use crate::{Answer, Board, Exercise, Goal, Limits, Obstruction, Puzzle, Result, Route, Safety};
use mate::MateSearch;
use series::{Series, State};
use team::Team;

/// How a long search finds a route of any length, so that there is something to show if it is
/// stopped. The more is spent on that route, the later the proof comes.
struct Settings {
    /// The exact search breaks off after meeting this many positions.
    patience: usize,
    /// Or after this many, if the team search can take over.
    team_patience: usize,
    /// The weights of the weighted A* searches that then run in turn. A high one finds a long route
    /// quickly, which the lower ones have to beat.
    weights: [u32; 3],
    /// Each of those may meet so many times `patience` positions.
    weighted_share: usize,
    /// Where the two take turns, the exact search meets so many positions for each unit of the team
    /// search's allowance, which leaves it most of the time.
    positions_per_work: u64,
    /// For a mate, the exact search first meets this many positions, times the fourth power of White's
    /// men, since nets multiply with those. Each later turn is twice as long.
    mate_patience: usize,
    /// The mate search's work for each of those positions, which leaves it most of the time.
    mate_work: u64,
}

impl Settings {
    const TUNED: Self = Self {
        patience: 100_000,
        team_patience: 10_000,
        weights: [8, 3, 2],
        weighted_share: 4,
        positions_per_work: 50,
        mate_patience: 2,
        mate_work: 8,
    };
}

pub(crate) fn solve(exercise: &Exercise, limits: &Limits) -> Result<Answer> {
    solve_with(exercise, limits, &Settings::TUNED)
}

fn solve_with(exercise: &Exercise, limits: &Limits, settings: &Settings) -> Result<Answer> {
    let series = Series::new(exercise);
    let stranded = bound::out_of_reach(exercise);
    if stranded != 0 {
        let squares: Vec<_> = squares_of(exercise.turned(stranded)).collect();
        let reason =
            NoRoute::Targets { side: exercise.colour(Side::White), squares: squares.clone() };
        return Ok(Answer::Unreachable(Obstruction::because(squares, reason)));
    }
    let Some(puzzle) = as_puzzle(exercise) else { return search(series, limits, settings) };
    let answer = crate::solver::route::solve(&puzzle, limits)?;
    let (Some(route), Some(lower_bound)) = (answer.route(), answer.lower_bound()) else {
        return Ok(answer);
    };
    Answer::bounded(follow(exercise, route), lower_bound)
}

/// The length of a shortest series, unless there is none, for counting them all. That takes more memory
/// than finding one does, so a search that runs out of it has nothing to fall back on.
pub(crate) fn fewest_moves(series: &Series, limits: &Limits) -> Result<Option<u64>> {
    if series.exercise.goal() == Goal::Mate {
        return crate::solver::par(&series.exercise, limits);
    }
    match AStar::new(series, series.start(), 1)?.run(usize::MAX / 2, u32::MAX, limits)? {
        Outcome::Found(path) => Ok(Some(path.len() as u64 - 1)),
        Outcome::Exhausted => Ok(None),
        _ => limits.check().and(Err(limits.out_of_memory(Work::Counting))),
    }
}

/// The treasure puzzle with the very same routes, if White has one man and nothing can harm it.
pub(crate) fn as_puzzle(exercise: &Exercise) -> Option<Puzzle> {
    let scene = exercise.scene;
    let targets = exercise.targets();
    let (start, man) = scene.white.men().next().filter(|_| scene.white.all().is_power_of_two())?;
    let piece = man.piece()?;
    // A leaper can land on a black man that is no target, but a slider would be stopped by it.
    let is_clear = !piece.slides() || scene.prey() == targets;
    let puzzle =
        Puzzle::builder(Board::STANDARD).piece(piece).start(exercise.square(start)).solid(true);
    (is_harmless_collection(exercise) && is_clear)
        .then(|| puzzle.treasures(squares_of(exercise.turned(targets))).build().ok())?
}

/// Whether the goal is to collect, and Black's men can do no more than stand in the way.
fn is_harmless_collection(exercise: &Exercise) -> bool {
    let Scene { white, black, .. } = exercise.scene;
    let fears_attack = white.of(Man::King) != 0 || exercise.safety() != Safety::None;
    let is_harmless = black.all() == 0 || !fears_attack && black.of(Man::King) == 0;
    exercise.goal() == Goal::Collect && is_harmless
}

/// A route of [`as_puzzle`], as chess moves.
pub(crate) fn follow(exercise: &Exercise, route: &Route) -> Route {
    let start = Series::new(exercise).start();
    let man = exercise.scene.white.men().next();
    let landings = route.squares().iter().skip(1).zip(man.into_iter().cycle());
    let path = landings.scan(start, |state, (&to, (_, man))| {
        *state = state.with_lone_man(exercise.bit(to), man);
        Some(*state)
    });
    Series::new(exercise).route(&[start].into_iter().chain(path).collect::<Vec<State>>())
}

fn search(series: Series, limits: &Limits, settings: &Settings) -> Result<Answer> {
    let mut exact = AStar::new(&series, series.start(), 1)?;
    let mut incumbent: Option<Vec<State>> = None;
    let length = |path: &Vec<State>| path.len() as u32 - 1;
    // The team search plans each man's tour alone, which leaves out castling and en passant.
    let has_team = series.exercise.goal() == Goal::Collect && !series.has_special_moves();
    let is_harmless = has_team && is_harmless_collection(&series.exercise);
    let patience = if is_harmless { settings.team_patience } else { settings.patience };
    let mut mates = MateSearch::new(&series, limits);
    let men = series.exercise.scene.white.all().count_ones() as usize;
    let first_turn = (settings.mate_patience * men.max(3).pow(4)).min(patience / 2);
    let mut turn = if mates.is_some() { first_turn } else { patience };
    let mut outcome = exact.run(turn, u32::MAX, limits)?;
    let mut take_turns = |exact: &mut AStar<Series>, turn: &mut usize, below| {
        if let Some(mates) = &mut mates {
            match mates.turn(exact.lower_bound(), *turn as u64 * settings.mate_work) {
                Outcome::Paused => *turn = (*turn * 2).min(1 << 30),
                outcome => return Ok((outcome, 0)),
            }
        }
        let lower_bound = mates.as_ref().map_or(0, |mates| mates.lower_bound);
        exact.run(*turn, below, limits).map(|outcome| (outcome, lower_bound))
    };
    let mut lower_bound = 0;
    while matches!(outcome, Outcome::Paused) && turn < patience {
        (outcome, lower_bound) = take_turns(&mut exact, &mut turn, u32::MAX)?;
    }
    if matches!(outcome, Outcome::Paused) {
        let positions = settings.weighted_share * settings.patience;
        for weight in settings.weights {
            let below = incumbent.as_ref().map_or(u32::MAX, length);
            let mut weighted = AStar::new(&series, series.start(), weight)?;
            if let Outcome::Found(path) = weighted.run(positions, below, limits)? {
                limits.report(length(&path).into(), exact.lower_bound().into());
                incumbent = Some(path);
                if is_harmless {
                    break;
                }
            }
        }
    }

    // The team search knows nothing of guards. Among them it only takes turns, in a little memory.
    let memory = if is_harmless { limits.memory } else { limits.memory / 16 };
    let mut team = None;
    while matches!(outcome, Outcome::Paused) && !limits.expired() {
        if let Some(path) = &mut incumbent {
            lower_bound = lower_bound.max(exact.lower_bound());
            limits.report(length(path).into(), lower_bound.into());
            if has_team {
                let team = team.get_or_insert_with(|| Team::new(&series, limits.memory(memory)));
                let work = team.round(path, &mut lower_bound);
                if lower_bound >= length(path) {
                    return Answer::bounded(series.route(path), lower_bound.into());
                } else if is_harmless {
                    continue;
                }
                turn = work.saturating_mul(settings.positions_per_work).min(1 << 30) as usize;
            }
        }
        let below = incumbent.as_ref().map_or(u32::MAX, length);
        let (next, bound) = take_turns(&mut exact, &mut turn, below)?;
        (outcome, lower_bound) = (next, lower_bound.max(bound));
    }

    let below = incumbent.as_ref().map_or(u32::MAX, length);
    lower_bound = lower_bound.max(exact.lower_bound());
    drop((exact, team));
    if let (Outcome::Stopped, Some(mut mates)) = (&outcome, mates) {
        outcome = mates.alone(lower_bound, limits);
        lower_bound = mates.lower_bound;
    }
    Ok(match (outcome, incumbent) {
        (Outcome::Found(path), _) | (Outcome::Exhausted, Some(path)) => {
            Answer::Optimal(series.route(&path))
        }
        (Outcome::Exhausted, None) => Answer::Unreachable(obstruction(&series.exercise)),
        // Out of time, or else of memory, which IDA* can do with less of.
        (_, Some(path)) => {
            let mut paths = IdaStar::new(series, *limits);
            let shorter = paths.deepen(series.start(), &mut lower_bound, below);
            Answer::bounded(series.route(&shorter.unwrap_or(path)), lower_bound.into())?
        }
        (_, None) => Answer::Unknown,
    })
}

fn obstruction(exercise: &Exercise) -> Obstruction {
    let is_safe = exercise.safety() != Safety::None;
    let reason = match exercise.goal() {
        Goal::Collect if is_safe => NoRoute::NoSafeSeriesTakesAll,
        Goal::Collect => NoRoute::NoSeriesTakesAll,
        Goal::Capture if is_safe => NoRoute::NoSafeSeriesCaptures,
        Goal::Capture => NoRoute::NoSeriesCaptures,
        Goal::Escape if is_safe => NoRoute::NoSafeEscape,
        Goal::Escape => NoRoute::NoEscape,
        Goal::Check | Goal::Mate if exercise.scene.black.of(Man::King) == 0 => {
            NoRoute::NoKing { side: exercise.colour(Side::Black) }
        }
        goal if is_safe => NoRoute::NoSafeSeriesGives { goal },
        goal => NoRoute::NoSeriesGives { goal },
    };
    Obstruction::because(Vec::new(), reason)
}
