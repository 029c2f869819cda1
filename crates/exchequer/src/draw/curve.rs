//! The line of an arrow, and how it bends to stay clear of others.

use super::svg::Point;

/// How far an arrow's middle may swing aside, in squares; the least first.
const BENDS: [f64; 5] = [0.0, 0.3, -0.3, 0.55, -0.55];
/// How near an arrow may pass to the centre of a disc or a figure, in squares.
const DISC_CLEARANCE: f64 = 0.4;
/// How near it may run to another arrow.
const ARROW_CLEARANCE: f64 = 0.14;
/// The points of a curve that are compared.
const SAMPLES: u32 = 24;

/// A quadratic Bézier curve.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    pub(super) from: Point,
    pub(super) control: Point,
    pub(super) to: Point,
}

impl Curve {
    pub(super) fn straight(from: Point, to: Point) -> Self {
        Self { from, control: (from.0.midpoint(to.0), from.1.midpoint(to.1)), to }
    }

    pub(super) fn is_straight(self) -> bool {
        self.control == Self::straight(self.from, self.to).control
    }

    /// The bend of a straight arrow that least runs over obstacles and along other arrows.
    pub(super) fn clear_of(self, obstacles: &[Point], others: &[Self], cell: f64) -> Self {
        let is_end = |at: Point| distance(at, self.from).min(distance(at, self.to)) < 0.6 * cell;
        let obstacles: Vec<Point> = obstacles.iter().copied().filter(|&at| !is_end(at)).collect();
        let others: Vec<Point> = others.iter().flat_map(|other| other.points()).collect();
        let cost = |bend: f64| {
            let points: Vec<Point> =
                self.bent(bend * cell).points().filter(|&at| !is_end(at)).collect();
            let within = |marks: &[Point], clearance: f64| {
                let is_near = |at| marks.iter().any(|&mark| distance(at, mark) < clearance * cell);
                points.iter().filter(|&&at| is_near(at)).count() as f64
            };
            // A plain crossing costs less than a bend does.
            let bending = if bend == 0.0 { 0.0 } else { 3.0 + 4.0 * bend.abs() };
            4.0 * within(&obstacles, DISC_CLEARANCE) + within(&others, ARROW_CLEARANCE) + bending
        };
        let costs = BENDS.map(|bend| (cost(bend), bend));
        let best = costs.into_iter().min_by(|one, other| one.0.total_cmp(&other.0));
        self.bent(cell * best.map_or(0.0, |best| best.1))
    }

    fn bent(self, aside: f64) -> Self {
        let normal = (self.from.1 - self.to.1, self.to.0 - self.from.0);
        // The curve's middle moves half as far as its control point.
        let (dx, dy) = towards((0.0, 0.0), normal, 2.0 * aside);
        Self { control: (self.control.0 + dx, self.control.1 + dy), ..self }
    }

    fn points(self) -> impl Iterator<Item = Point> {
        (1..SAMPLES).map(move |sample| {
            let t = f64::from(sample) / f64::from(SAMPLES);
            let mix = |from: f64, control: f64, to: f64| {
                (1.0 - t) * (1.0 - t) * from + 2.0 * t * (1.0 - t) * control + t * t * to
            };
            let Self { from, control, to } = self;
            (mix(from.0, control.0, to.0), mix(from.1, control.1, to.1))
        })
    }
}

fn distance(one: Point, other: Point) -> f64 {
    let (dx, dy) = (one.0 - other.0, one.1 - other.1);
    (dx * dx + dy * dy).sqrt()
}

/// The point at this distance from `from`, on the way to `to`.
pub(super) fn towards(from: Point, to: Point, length: f64) -> Point {
    let share = length / distance(from, to).max(f64::EPSILON);
    (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arrow_bends_round_a_disc_and_off_its_own_way_back() {
        let out = Curve::straight((0.0, 0.0), (4.0, 0.0));
        let across = Curve::straight((2.0, -2.0), (2.0, 2.0));
        assert!(out.clear_of(&[out.from, out.to], &[across], 1.0).is_straight());
        let round = out.clear_of(&[(2.0, 0.0)], &[], 1.0);
        assert!(round.points().all(|at| distance(at, (2.0, 0.0)) >= DISC_CLEARANCE));
        assert!(!Curve::straight(out.to, out.from).clear_of(&[], &[out], 1.0).is_straight());
    }
}
