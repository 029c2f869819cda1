//! A problem on its board, with or without a route.

use super::arrows::{Role, Step};
use super::canvas::Canvas;
use super::pieces;
use super::svg::{Font, INK};
use crate::board::army::{square_of, squares_of};
use crate::board::problem::View;
use crate::{End, Exercise, Move, Puzzle, Route};

impl Canvas<'_> {
    pub(super) fn problem(&mut self, problem: View, route: Option<&Route>) {
        match problem {
            View::Puzzle(puzzle) if !self.is_detailed => return self.map(puzzle, route),
            View::Puzzle(puzzle) => self.puzzle(puzzle, route),
            View::Exercise(exercise) => self.exercise(exercise),
        }
        let Some(route) = route else { return };
        let is_hidden = |square| match problem {
            View::Puzzle(puzzle) => Some(square) == puzzle.start_of(Some(route)),
            View::Exercise(exercise) => exercise.position().men().any(|man| man.0 == square),
        };
        let steps = steps(problem, route);
        for (step, made) in steps.iter().zip(route.steps()) {
            if made.chess.is_some_and(|notation| notation.castles) {
                self.castling_rook(step);
            }
        }
        self.moves(&steps, is_hidden);
    }

    fn map(&mut self, puzzle: &Puzzle, route: Option<&Route>) {
        let radius = (90.0 / (puzzle.wanted().count() as f64).sqrt()).clamp(1.6, 6.0);
        self.trail(route.map_or(&[], Route::squares), radius / 2.5);
        let (fill, rim) = self.look.star;
        for square in puzzle.wanted() {
            self.svg.circle(self.centre(square), radius, fill, (rim, radius / 5.0));
        }
        if let Some(start) = puzzle.start_of(route).map(|start| self.centre(start)) {
            pieces::piece(&mut self.svg, puzzle.piece(), start, 40.0);
        }
    }

    fn puzzle(&mut self, puzzle: &Puzzle, route: Option<&Route>) {
        let cell = self.cell;
        if let End::At(square) = puzzle.end() {
            let (x, y) = self.centre(square);
            let corner = (x - 0.45 * cell, y - 0.45 * cell);
            self.svg.frame(corner, (0.9 * cell, 0.9 * cell), (INK, cell / 18.0));
        }
        for square in puzzle.wanted() {
            let centre = self.centre(square);
            pieces::treasure(&mut self.svg, centre, cell, self.look.star);
        }
        if let Some(start) = puzzle.start_of(route).map(|start| self.centre(start)) {
            pieces::piece(&mut self.svg, puzzle.piece(), start, cell);
        }
        if !puzzle.is_ordered() || route.is_some() {
            return;
        }
        let mut turns = std::collections::BTreeMap::<_, Vec<_>>::new();
        (1..)
            .zip(puzzle.wanted())
            .for_each(|(turn, at): (u32, _)| turns.entry(at).or_default().push(turn.to_string()));
        for (square, turns) in turns {
            let label = turns.join(",");
            let centre = self.centre(square);
            let size = cell * (0.8 / label.len() as f64).min(0.34);
            self.svg.circle(centre, 0.25 * cell, self.look.light, (INK, cell / 40.0));
            self.svg.text(centre, Font::new(size, INK).bold(), &label);
        }
    }

    fn exercise(&mut self, exercise: &Exercise) {
        let scene = exercise.seen();
        let cell = self.cell;
        for square in squares_of(scene.stars) {
            let centre = self.centre(square);
            pieces::treasure(&mut self.svg, centre, cell, self.look.star);
        }
        for square in squares_of(exercise.turned(exercise.marked()) & !scene.stars) {
            let fill = self.look.halo;
            let rim = self.look.star.1;
            self.svg.circle(self.centre(square), 0.47 * cell, fill, (rim, cell / 22.0));
        }
        for (army, is_white) in [(scene.white, true), (scene.black, false)] {
            for (bit, man) in army.men() {
                let centre = self.centre(square_of(bit));
                pieces::man(&mut self.svg, man, is_white, centre, cell);
            }
        }
    }
}

/// A route's moves, numbered as its text has them: in a forced line, White's and Black's in pairs.
fn steps(problem: View, route: &Route) -> Vec<Step> {
    let step = |(ply, made): (usize, Move)| {
        let takes = route.collects(ply) || made.chess.is_some_and(|notation| notation.captures);
        let own = if takes { Role::Prize } else { Role::Plain };
        let (number, role) = match problem {
            View::Exercise(exercise) if exercise.is_forced() => {
                let number = (ply + usize::from(exercise.is_mirrored())).div_ceil(2);
                (number, if ply % 2 == 0 { Role::Defence } else { own })
            }
            _ => (ply, own),
        };
        Step { from: made.from(), to: made.to(), number: Some(number), role }
    };
    (1..).zip(route.steps()).map(step).collect()
}
