//! Local search for a puzzle or a series exercise: it moves one thing on the board at a time, and keeps
//! the change unless it leads further from the wish.

use rustc_hash::FxHashSet;

use super::Generated;
use super::layout::Layout;
use super::miss::Miss;
use super::recipe::Recipe;
use super::score::{Judge, Score};
use crate::base::rng::Rng;
use crate::{Error, Limits, Result};

/// So many layouts are tried, however much work each takes.
const FEWEST_TRIES: u64 = 12;
/// After so many changes with no gain, the search starts afresh.
const STALE: u64 = 400;
/// For so many tries, a problem of one move is passed over unless it was wished for.
const FUSSY: u64 = 300;

#[derive(Clone, Debug)]
pub(super) struct Climber {
    recipe: Recipe,
    made: FxHashSet<Layout>,
}

impl Climber {
    pub(super) fn new(recipe: Recipe) -> Self {
        Self { recipe, made: FxHashSet::default() }
    }

    /// The next problem, unless the steps of `patience` or the limits run out. A theme was not asked
    /// for in so many words, so it is given up if the wish can't be met with it.
    pub(super) fn next(
        &mut self,
        rng: &mut Rng,
        patience: u64,
        limits: &Limits,
    ) -> Result<Generated> {
        if !self.recipe.themes.is_empty() {
            match self.climb(rng, patience / 2, limits) {
                Err(_) if !limits.expired() => self.recipe.themes = &[],
                outcome => return outcome,
            }
        }
        self.climb(rng, patience, limits)
    }

    fn climb(&mut self, rng: &mut Rng, patience: u64, limits: &Limits) -> Result<Generated> {
        let recipe = &self.recipe;
        let mut judge = Judge::new(recipe, limits.silent());
        let mut current: Option<(Layout, Score)> = None;
        let mut nearest = (u64::MAX, Miss::NoRoute);
        // The least cost since the last fresh start, and the tries since that.
        let mut least = u64::MAX;
        let mut stale = 0;
        for tries in 0.. {
            if judge.work() > patience && tries >= FEWEST_TRIES || limits.expired() {
                break;
            }
            current.take_if(|_| stale > STALE);
            // Now and then a step back is allowed, which gets it out of a dead end.
            let slack = if rng.below(16) == 0 { 1 + rng.below(8) as u64 } else { 0 };
            let (layout, ceiling) = match &current {
                Some((layout, score)) => {
                    (layout.changed(recipe, &score.stranded, rng), score.cost + slack)
                }
                None => (Layout::random(recipe, rng), u64::MAX),
            };
            let shape = layout.shape(recipe);
            let score = match self.made.contains(&shape) {
                true => judge.repeat(),
                false => match judge.score(&layout, ceiling, tries < FUSSY) {
                    Ok(Ok(made)) => {
                        self.made.insert(shape);
                        return Ok(made);
                    }
                    Ok(Err(score)) => score,
                    Err(_) if limits.expired() => break,
                    Err(error) => return Err(error),
                },
            };
            stale += 1;
            if current.is_none() || score.cost < least {
                least = score.cost;
                stale = 0;
            }
            if score.cost <= ceiling {
                if score.cost < nearest.0 {
                    nearest = (score.cost, score.miss);
                }
                current = Some((layout, score));
            }
        }
        let unmet = nearest.1.error(recipe);
        Err(match (limits.expired(), nearest.0) {
            (true, u64::MAX) => Error::stopped(),
            (true, _) => Error::stopped().about(unmet.cause().clone()),
            _ => unmet,
        })
    }
}
