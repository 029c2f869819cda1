//! A lesson's puzzles in which Black stands still: it sets out positions until the solver finds the
//! wanted par, a single answer, and every theme.

use rustc_hash::FxHashSet;

use super::escape;
use super::scatter::scatter;
use crate::base::rng::Rng;
use crate::board::army::{Man, squares_of};
use crate::board::scene::Scene;
use crate::error::errors;
use crate::generate::grade::points;
use crate::generate::layout::Layout;
use crate::generate::study::{Study, par_within};
use crate::generate::theme::Theme;
use crate::generate::{Generated, Grade};
use crate::{Board, Exercise, Goal, Limits, Position, Problem, Puzzle, Result, Safety};

/// A try takes about so many steps of patience.
const STEPS_PER_TRY: u64 = 20;
/// After so many tries, the next team gets its turn.
const STINT: u64 = 5_000;

errors! {
    enum NotSet {
        Dry => Stopped(
            "found no puzzle of this level that is new: the rest were repeats or mirror images",
            "ask for fewer, or for another level",
        ),
    }
}

/// One kind of puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Setting {
    /// The choices for White's men, with spaces between; the first of each makes the moves. To escape
    /// from check, they are Black's attackers.
    pub(super) teams: &'static str,
    pub(super) par: u64,
    /// Without one it is a treasure puzzle, and not a chess exercise.
    pub(super) goal: Option<Goal>,
    pub(super) safety: Safety,
    pub(super) stars: usize,
    /// The black men that White can capture, at once or along the way.
    pub(super) victims: usize,
    /// The other black men, besides a king. To escape from check, the most white defenders.
    pub(super) guards: usize,
    /// The men from which the victims and the guards are drawn.
    pub(super) bag: &'static str,
    pub(super) walls: usize,
    pub(super) themes: &'static [Theme],
}

/// A source of puzzles of one kind, no two of which are the same, mirrored or turned.
#[derive(Clone, Debug)]
pub(crate) struct Setter {
    setting: Setting,
    /// The teams that have yet to have their turn.
    waiting: Vec<Vec<Man>>,
    made: FxHashSet<Layout>,
}

/// The men that these letters stand for.
pub(super) fn men(letters: &str) -> Vec<Man> {
    letters.chars().filter_map(Man::from_symbol).collect()
}

impl Setter {
    pub(super) fn new(setting: Setting) -> Self {
        Self { setting, waiting: Vec::new(), made: FxHashSet::default() }
    }

    /// The next puzzle, unless the steps of `patience` or the limits run out.
    pub(crate) fn next(
        &mut self,
        rng: &mut Rng,
        patience: u64,
        limits: &Limits,
    ) -> Result<Generated> {
        let limits = &limits.silent();
        let mut team = Vec::new();
        for tries in 0..patience / STEPS_PER_TRY {
            limits.check()?;
            if tries % STINT == 0 {
                team = self.next_team(rng);
            }
            let placed = match self.setting.goal {
                Some(Goal::Escape) => escape::scatter(&self.setting, &team, rng).map(|it| (it, 0)),
                _ => scatter(&self.setting, &team, rng),
            };
            let Some((scene, walls)) = placed else { continue };
            if let Some(problem) = self.setting.judged(&scene, walls, limits)?
                && self.made.insert(Layout::of(&scene, walls).canonical(&Board::STANDARD))
            {
                let grade = Grade::of(points(&problem, self.setting.par, limits)?);
                return Ok(Generated::new(problem, self.setting.par, grade));
            }
        }
        Err(NotSet::Dry.into())
    }

    /// The teams take turns, or nearly every puzzle would go to the one that is easiest to set.
    fn next_team(&mut self, rng: &mut Rng) -> Vec<Man> {
        if self.waiting.is_empty() {
            self.waiting = self.setting.teams.split(' ').map(men).collect();
            rng.shuffle(&mut self.waiting);
        }
        self.waiting.pop().unwrap_or_default()
    }
}

impl Setting {
    /// The problem, if it is of this kind.
    fn judged(&self, scene: &Scene, walls: u64, limits: &Limits) -> Result<Option<Problem>> {
        if !self.themes.iter().all(|theme| theme.may_hold(scene)) {
            return Ok(None);
        }
        let Some(problem) = self.problem(scene, walls) else { return Ok(None) };
        if par_within(&problem, self.par, limits)? != Some(self.par) {
            return Ok(None);
        }
        let study = Study::new(&problem, self.par, limits)?;
        if !study.is_unique {
            return Ok(None);
        }
        for theme in self.themes {
            if !theme.holds(&study, limits)? {
                return Ok(None);
            }
        }
        Ok(Some(problem))
    }

    /// `None` if Black is in check.
    fn problem(&self, scene: &Scene, walls: u64) -> Option<Problem> {
        let stars = squares_of(scene.stars);
        if let Some(goal) = self.goal {
            let position = Position { white: scene.white, black: scene.black };
            let exercise = Exercise::with_treasures(position, stars).ok()?;
            return Some(Problem::Exercise(exercise.with_goal(goal).with_safety(self.safety)));
        }
        let start = squares_of(scene.white.all()).next()?;
        let piece = scene.white.men().next()?.1.piece()?;
        let board = Board::STANDARD.with_blocked(squares_of(walls)).ok()?;
        let builder = Puzzle::builder(board).piece(piece).start(start).treasures(stars);
        builder.solid(piece.slides()).build().ok().map(Problem::Puzzle)
    }
}
