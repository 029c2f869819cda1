//! A Lagrangian bound on the moves that a team needs.
//!
//! The legs of the men's tours form an [arborescence](super::arborescence) in which no square is left,
//! in any role, more often than it is reached in that role. That rule is replaced by a penalty for
//! leaving, which is paid back on arriving, and subgradient ascent seeks the best penalties. Any that are
//! not negative give a true bound, which is worked out in integers.
//!
//! Source: Held and Karp, "The traveling-salesman problem and minimum spanning trees" (1970).

use fearless_simd::{Level, dispatch};

use super::arborescence::{Arborescence, Arc};
use super::legs::{FAR, Legs, ROLES, Role};
use crate::base::bits::ones;

/// Bounds and penalties are in these parts of a move.
pub(super) const UNIT: i32 = 256;
const MAX_PENALTY: i32 = 16 * UNIT - 1;
/// The share of the last step's direction that the next one keeps.
const MOMENTUM: f32 = 0.82;
/// Steps are shortened by this factor after so many that bring no gain.
const DECAY: (f32, u32) = (0.7, 4);

/// For each role, on each square.
pub(super) type Penalties = [[i32; 64]; ROLES];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Member {
    pub(super) role: Role,
    pub(super) at: usize,
    /// Which man of the team it is.
    pub(super) number: usize,
}

/// Men, and the targets that they are to take.
#[derive(Clone)]
pub(super) struct Task {
    pub(super) men: Vec<Member>,
    pub(super) targets: u64,
    /// For each role, the targets that are left to the others.
    pub(super) denied: [u64; ROLES],
}

impl Task {
    /// Also denies each role what none of its men can reach, where the bound would let it go in circles.
    pub(super) fn new(legs: &Legs, men: Vec<Member>, targets: u64, denied: [u64; ROLES]) -> Self {
        let mut reach = [0; ROLES];
        men.iter().for_each(|man| reach[man.role as usize] |= legs.reach(man.role, man.at));
        Self { men, targets, denied: std::array::from_fn(|role| denied[role] | !reach[role]) }
    }

    /// The men's roles, as bits.
    pub(super) fn roles(&self) -> u64 {
        self.men.iter().fold(0, |roles, man| roles | 1 << man.role as usize)
    }

    #[inline(always)]
    pub(super) fn open_to(&self, role: usize) -> u64 {
        self.targets & !self.denied[role]
    }
}

pub(super) struct Lagrange {
    level: Level,
    /// For each role and head, the arc from each tail.
    arcs: Vec<[i32; 64]>,
    tree: Arborescence,
}

/// The best that an ascent found.
pub(super) struct Bound {
    pub(super) value: i32,
    /// For each target, what the bound holds for reaching it.
    paid: [i32; 64],
    /// For each role and target, the trees that reached it in that role, out of `trees`.
    pub(super) shares: [[u8; 64]; ROLES],
    pub(super) trees: u8,
}

impl Bound {
    /// The bound if this man goes next to this target, in so many moves.
    pub(super) fn with_leg(
        &self,
        man: Member,
        to: usize,
        moves: u32,
        penalties: &Penalties,
    ) -> i32 {
        let penalties = &penalties[man.role as usize];
        self.value + moves as i32 * UNIT + penalties[man.at] - penalties[to] - self.paid[to]
    }

    /// The bound if this man takes nothing more.
    pub(super) fn without(&self, man: Member, penalties: &Penalties) -> i32 {
        self.value + penalties[man.role as usize][man.at]
    }
}

impl Lagrange {
    pub(super) fn new(legs: &Legs, level: Level) -> Self {
        let row = |at: usize| {
            let (role, head) = (Role::ALL[at / 64], at % 64);
            std::array::from_fn(|tail| {
                // By the time that it leaves a target, a pawn may have been promoted.
                let promoted = Role::PROMOTIONS.map(|role| legs.length(role, tail, head));
                let moves = match role {
                    Role::Pawn => promoted[0].min(promoted[1]),
                    _ => legs.length(role, tail, head),
                };
                Arc::new(moves as i32 * UNIT, role, tail, head).0
            })
        };
        Self { level, arcs: (0..ROLES * 64).map(row).collect(), tree: Arborescence::new() }
    }

    /// Improves the penalties for at most so many steps, or until the bound is above `budget` moves.
    pub(super) fn ascend(
        &mut self,
        legs: &Legs,
        task: &Task,
        budget: u32,
        steps: u8,
        penalties: &mut Penalties,
    ) -> Bound {
        let (men, targets, roles) = (&task.men, task.targets, task.roles());
        let mut best = Bound { value: i32::MIN, paid: [0; 64], shares: [[0; 64]; ROLES], trees: 0 };
        let mut current = *penalties;
        let mut direction = [[0f32; 64]; ROLES];
        let mut pace = 1.0;
        let mut idle = 0;
        dispatch!(self.level, _simd => for _ in 0..steps {
            let value = self.evaluate(legs, task, roles, &current);
            self.tree.arcs.iter().for_each(|arc| best.shares[arc.role()][arc.head()] += 1);
            best.trees += 1;
            if value > best.value {
                best.value = value;
                ones(targets).for_each(|target| best.paid[target] = self.tree.paid(target));
                ones(roles).for_each(|role| penalties[role] = current[role]);
                idle = 0;
            } else {
                idle += 1;
                pace *= if idle % DECAY.1 == 0 { DECAY.0 } else { 1.0 };
            }
            if value > budget as i32 * UNIT {
                break;
            }
            let norm = self.steer(men, roles, &current, &mut direction);
            if norm == 0.0 {
                break;
            }
            let aim = ((budget as i32 + 1) * UNIT).min(best.value + 2 * UNIT);
            let step = pace * (aim - value) as f32 / norm;
            for role in ones(roles) {
                for (penalty, way) in current[role].iter_mut().zip(&direction[role]) {
                    *penalty = (*penalty + rounded(step * way)).clamp(0, MAX_PENALTY);
                }
            }
        });
        best
    }

    /// The bound that these penalties give.
    #[inline(always)]
    fn evaluate(&mut self, legs: &Legs, task: &Task, roles: u64, penalties: &Penalties) -> i32 {
        let (men, targets) = (&task.men, task.targets);
        for head in ones(targets) {
            let set = &mut self.tree.sets[head];
            set.arcs = [Arc::ABSENT; 64];
            set.from_man = Arc::ABSENT;
            for &Member { role, at, .. } in men {
                let penalties = &penalties[role as usize];
                let is_denied = task.denied[role as usize] >> head & 1 == 1;
                let moves = if is_denied { FAR } else { legs.length(role, at, head) };
                let cost = moves as i32 * UNIT + penalties[at] - penalties[head];
                set.from_man = set.from_man.min(Arc::new(cost, role, at, head).0);
            }
        }
        for role in ones(roles) {
            let mut leaving = [Arc::ABSENT; 64];
            let open = task.open_to(role);
            ones(open).for_each(|tail| leaving[tail] = penalties[role][tail] << Arc::COST_SHIFT);
            for head in ones(open) {
                let arriving = leaving[head];
                let least = &mut self.tree.sets[head].arcs;
                for (tail, arc) in self.arcs[role * 64 + head].iter().enumerate() {
                    least[tail] = least[tail].min(arc + leaving[tail] - arriving);
                }
            }
        }
        ones(targets).for_each(|head| self.tree.sets[head].arcs[head] = Arc::ABSENT);
        let placed: i32 = men.iter().map(|man| penalties[man.role as usize][man.at]).sum();
        self.tree.solve(targets) - placed
    }

    /// Turns the direction toward the last tree's subgradient, and returns its squared length.
    #[inline(always)]
    fn steer(
        &self,
        men: &[Member],
        roles: u64,
        penalties: &Penalties,
        direction: &mut [[f32; 64]; ROLES],
    ) -> f32 {
        ones(roles).for_each(|role| direction[role].iter_mut().for_each(|way| *way *= MOMENTUM));
        for arc in &self.tree.arcs {
            direction[arc.role()][arc.tail()] += 1.0;
            direction[arc.role()][arc.head()] -= 1.0;
        }
        men.iter().for_each(|man| direction[man.role as usize][man.at] -= 1.0);
        let mut squares = [0f32; 8];
        for role in ones(roles) {
            for (way, &penalty) in direction[role].iter_mut().zip(&penalties[role]) {
                *way = if penalty == 0 && *way < 0.0 { 0.0 } else { *way };
            }
            for ways in direction[role].chunks_exact(8) {
                squares.iter_mut().zip(ways).for_each(|(sum, way)| *sum += way * way);
            }
        }
        let norm: f32 = squares.iter().sum();
        if norm < 0.5 { 0.0 } else { norm }
    }
}

/// The nearest whole number to one of less than 2^22, by a sum that vectorises as a cast does not.
#[inline(always)]
fn rounded(number: f32) -> i32 {
    const SHIFTER: f32 = (3 << 22) as f32;
    (number + SHIFTER).to_bits() as i32 - SHIFTER.to_bits() as i32
}
