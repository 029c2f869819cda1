//! Lower bounds on the moves between two squares. `None` is infinite.

use crate::fault::{Fault, Work, within};
use crate::format::Square;
use crate::puzzle::{Piece, Puzzle, gap, span};

/// The most squares that one search may cover.
const MAX_WINDOW: u64 = 1 << 26;
const UNSEEN: u32 = u32::MAX;

fn gcd(a: i64, b: i64) -> i64 {
    if a == 0 { b } else { gcd(b % a, a) }
}

impl Piece {
    /// For a leaper, the parity of every route from `a` to `b`, unless it can have none.
    pub(crate) fn colour(self, a: Square, b: Square) -> Option<i64> {
        let Self::Leaper(p, q) = self else { return None };
        let (g, (short, long)) = (gcd(p, q), gap(a, b));
        let (x, y) = (short / g, long / g);
        // In units of g, each leap changes just one of x and y by an odd amount, or else both.
        let is_striped = (p + q) / g % 2 == 0;
        let is_possible = (x * g, y * g) == (short, long) && !(is_striped && (x + y) % 2 == 1);
        is_possible.then_some(if is_striped { x % 2 } else { (x + y) % 2 })
    }

    /// What the offset alone shows, whatever the holes and edges.
    fn floor(self, a: Square, b: Square) -> Option<i64> {
        let (short, long) = gap(a, b);
        let sum = short + long;
        match self {
            Self::Leaper(p, q) => {
                let least = ((long + q - 1) / q).max((sum + p + q - 1) / (p + q));
                Some(least + (least + self.colour(a, b)?) % 2)
            }
            Self::King => Some(long),
            Self::Bishop if sum % 2 == 1 => None,
            _ if a == b => Some(0),
            _ => Some(if self.joins(a, b) { 1 } else { 2 }),
        }
    }

    /// Its leaps, or its directions.
    fn steps(self) -> Vec<(i64, i64)> {
        let (p, q) = if let Self::Leaper(p, q) = self { (p, q) } else { (0, 1) };
        let mut steps = Vec::with_capacity(8);
        for (x, y) in [(p, q), (q, p), (q, q)] {
            for step in [(x, y), (x, -y), (-x, y), (-x, -y)] {
                if self.joins(Square(0, 0), Square(step.0, step.1)) && !steps.contains(&step) {
                    steps.push(step);
                }
            }
        }
        steps
    }
}

impl Puzzle {
    /// A bound for each target, from a breadth-first search of `radius` moves and from the floor.
    pub(crate) fn distances(
        &self,
        from: Square,
        targets: &[Square],
        radius: u32,
        work: &mut Work,
    ) -> Result<Vec<Option<i64>>, Fault> {
        // The window holds every square that so many moves can reach.
        let reach = match self.piece {
            Piece::Leaper(_, long) => long * i64::from(radius),
            Piece::King => i64::from(radius),
            _ => self.files.max(self.ranks) * i64::from(radius),
        };
        let low = Square((from.0 - reach).max(0), (from.1 - reach).max(0));
        let high =
            Square((from.0 + reach).min(self.files - 1), (from.1 + reach).min(self.ranks - 1));
        let (width, height) = (high.0 - low.0 + 1, high.1 - low.1 + 1);
        within((width * height) as u64, MAX_WINDOW, "squares in one search")?;
        let cell = |x: i64, y: i64| {
            ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (x * height + y) as usize)
        };
        let holes = &self.holes[span(&self.holes, low, high)];
        work.spend((width * height) as usize + holes.len() + targets.len())?;

        // A hole counts as seen at once, so that nothing lands on it or slides over it.
        let mut moves = vec![UNSEEN; (width * height) as usize];
        for it in holes.iter().chain([&from]) {
            cell(it.0 - low.0, it.1 - low.1).into_iter().for_each(|at| moves[at] = 0);
        }
        let (steps, slides) = (self.piece.steps(), self.piece.slides());
        let mut layer = Vec::from_iter(cell(from.0 - low.0, from.1 - low.1).map(|at| at as u32));
        let mut next = Vec::new();
        let mut depth = 0;
        while depth < radius && !layer.is_empty() {
            depth += 1;
            for (file, rank) in layer.drain(..).map(|at| (at / height as u32, at % height as u32)) {
                for &(dx, dy) in &steps {
                    let (mut x, mut y) = (i64::from(file) + dx, i64::from(rank) + dy);
                    // A slide may stop at a square of an earlier layer, which carries it on.
                    while let Some(at) = cell(x, y).filter(|&at| moves[at] >= depth) {
                        if moves[at] == UNSEEN {
                            moves[at] = depth;
                            next.push(at as u32);
                        }
                        if !slides {
                            break;
                        }
                        (x, y) = (x + dx, y + dy);
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next);
        }
        let bound = |&to: &Square| match cell(to.0 - low.0, to.1 - low.1).map(|at| moves[at]) {
            Some(found) if found != UNSEEN => Some(found.into()),
            _ if layer.is_empty() => None,
            _ => self.piece.floor(from, to).map(|floor| floor.max(i64::from(radius) + 1)),
        };
        Ok(targets.iter().map(bound).collect())
    }
}
