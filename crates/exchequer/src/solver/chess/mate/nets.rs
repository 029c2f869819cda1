//! Listing the mating nets that White could form within so many moves.
//!
//! A *net* gives some men a post, and some men victims to capture. It begins as a check. While Black
//! has a defence in the position of the posted men alone, we branch on each way to spoil it: post
//! another man, or capture another victim. Any real mate spoils that defence in one of those ways, so
//! it lies in one of the nets, and takes at least as many moves as that net's errands add up to.
//!
//! Black's en passant and the rules of safety are left out, which can only add nets.

use rustc_hash::FxHashSet;

use super::errands::{Errand, ErrandId, Errands, NEVER, Place, forms};
use super::purse::{Purse, Spent};
use super::{MAX_MEN, Places};
use crate::base::bits::ones;
use crate::board::army::{Army, Man};
use crate::board::attacks::{KING, attacks, between};
use crate::board::scene::{Scene, Side};
use crate::solver::chess::bound;

/// Each man's errand, and the sum of their moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Net {
    pub(super) errands: [ErrandId; MAX_MEN],
    pub(super) moves: u32,
}

/// A net being made.
#[derive(Clone, Copy)]
struct Sketch {
    net: Net,
    /// The posted men, and the prey that is left.
    scene: Scene,
    /// Lines that a posted man needs, so that no other may stand on them.
    clear: u64,
}

pub(super) struct Weaver<'a, 'b> {
    errands: &'a mut Errands,
    purse: &'a mut Purse<'b>,
    men: &'a [Man],
    starts: &'a Places,
    king: usize,
    /// With none, any one net will do, and its victims need no captors.
    budget: Option<u32>,
    nets: FxHashSet<Net>,
}

impl<'a, 'b> Weaver<'a, 'b> {
    pub(super) fn nets(
        scene: &Scene,
        (men, starts): (&'a [Man], &'a Places),
        budget: Option<u32>,
        errands: &'a mut Errands,
        purse: &'a mut Purse<'b>,
    ) -> Result<Vec<Net>, Spent> {
        let king = scene.black.of(Man::King).trailing_zeros() as usize;
        let mut net = Net { errands: Default::default(), moves: 0 };
        for (id, &man) in net.errands.iter_mut().zip(men) {
            *id = errands.id(Errand { man, post: None, victims: 0 });
        }
        let sketch = Sketch { net, scene: Scene { white: Army::default(), ..*scene }, clear: 0 };
        let mut weaver = Self { errands, purse, men, starts, king, budget, nets: <_>::default() };
        weaver.attack(&sketch, king, &sketch.scene)?;
        Ok(weaver.nets.into_iter().collect())
    }

    /// Finds a flaw, and tries each cure for it.
    fn mend(&mut self, sketch: &Sketch) -> Result<(), Spent> {
        if self.budget.is_none() && !self.nets.is_empty() {
            return Ok(());
        }
        let bytes = self.errands.bytes() + 3 * self.nets.capacity() * size_of::<Net>();
        self.purse.spend(1 + 2 * self.errands.take_work(), bytes)?;
        let scene = &sketch.scene;
        let checkers = scene.checkers(Side::Black);
        if !can_check_at_once(scene, checkers, self.king) {
            let lines = ones(checkers).fold(0, |lines, at| lines | between(at, self.king));
            return self.block(sketch, lines);
        }
        let white_king = scene.white.of(Man::King).trailing_zeros() as usize;
        if let Some(from) = ones(scene.checkers(Side::White)).next() {
            self.capture(sketch, 1 << from)?;
            return self.block(sketch, between(from, white_king));
        }
        let Some((from, to, after)) = defence(scene, checkers, self.king) else {
            self.nets.insert(sketch.net);
            return Ok(());
        };
        if from == self.king {
            return self.attack(sketch, to, &after);
        }
        let is_push = scene.black.at(from) == Some(Man::Pawn) && from % 8 == to % 8;
        self.capture(sketch, 1 << from)?;
        self.block(sketch, between(from, to) | u64::from(is_push) << to)?;
        // A pin, or a second check.
        self.attack(sketch, self.king, &after)
    }

    /// Each way to attack a square in the scene `after` Black's defence.
    fn attack(&mut self, sketch: &Sketch, target: usize, after: &Scene) -> Result<(), Spent> {
        let defender = after.black.all() ^ sketch.scene.black.all();
        let walls = after.white.all() | defender & after.black.all();
        let sight = |man| attacks(man, false, target, walls) & !defender;
        let opened = |sketch: Sketch, from: usize| {
            let line = between(from, target);
            (Sketch { clear: sketch.clear | line, ..sketch }, line & after.prey())
        };
        for (from, _) in after.white.men().filter(|&(at, man)| sight(man) >> at & 1 == 1) {
            let (sketch, victims) = opened(*sketch, from);
            self.capture(&sketch, victims)?;
        }
        self.each_post(sketch, &sight, &mut |weaver, sketch, from| {
            let (sketch, victims) = opened(sketch, from);
            weaver.capture(&sketch, victims)
        })
    }

    /// Each way to stand on one of these squares.
    fn block(&mut self, sketch: &Sketch, squares: u64) -> Result<(), Spent> {
        self.each_post(sketch, &|_| squares, &mut |weaver, sketch, _| weaver.mend(&sketch))
    }

    /// Posts each man that has no post yet, in each of its forms, on each of the squares for that form.
    fn each_post(
        &mut self,
        sketch: &Sketch,
        squares: &dyn Fn(Man) -> u64,
        then: &mut dyn FnMut(&mut Self, Sketch, usize) -> Result<(), Spent>,
    ) -> Result<(), Spent> {
        let free = !(sketch.scene.white.all() | sketch.clear | 1 << self.king);
        for (at, man) in self.men.iter().enumerate() {
            let (id, start) = (sketch.net.errands[at], self.starts[at]);
            let errand = self.errands.get(id);
            if errand.post.is_some() {
                continue;
            }
            let others = sketch.net.moves - u32::from(self.errands.moves(id, start));
            let allowed = self.budget.map_or(u32::MAX, |budget| budget - others);
            let near = free & bound::within(*man, start.square(), allowed);
            for (form, &becomes) in forms(man).iter().enumerate() {
                for square in ones(squares(becomes) & near) {
                    let post = Some(Place::new(form, square));
                    let Some(net) = self.send(sketch.net, at, Errand { post, ..errand }) else {
                        continue;
                    };
                    let scene = sketch.scene.after(Side::White, square, square, becomes);
                    then(self, Sketch { net, scene, ..*sketch }, square)?;
                }
            }
        }
        Ok(())
    }

    /// Each way to share out these victims.
    fn capture(&mut self, sketch: &Sketch, victims: u64) -> Result<(), Spent> {
        let Some(victim) = ones(victims).next() else { return self.mend(sketch) };
        let kept = !(1 << victim);
        let Scene { black, stars, .. } = sketch.scene;
        let scene = Scene { black: black.within(kept), stars: stars & kept, ..sketch.scene };
        for at in 0..self.men.len() {
            let errand = self.errands.get(sketch.net.errands[at]);
            let errand = Errand { victims: errand.victims | 1 << victim, ..errand };
            let Some(net) = self.send(sketch.net, at, errand) else { continue };
            if self.budget.is_none() {
                return self.capture(&Sketch { scene, ..*sketch }, victims & kept);
            }
            self.capture(&Sketch { net, scene, ..*sketch }, victims & kept)?;
        }
        Ok(())
    }

    /// The net with another errand for one man, unless that takes too many moves.
    fn send(&mut self, mut net: Net, at: usize, errand: Errand) -> Option<Net> {
        let budget = self.budget.unwrap_or(u32::MAX);
        let others = net.moves - u32::from(self.errands.moves(net.errands[at], self.starts[at]));
        if others + errand.victims.count_ones() > budget {
            return None;
        }
        net.errands[at] = self.errands.id(errand);
        let moves = self.errands.moves(net.errands[at], self.starts[at]);
        net.moves = others + u32::from(moves);
        (moves != NEVER && net.moves <= budget).then_some(net)
    }
}

/// One of Black's answers to check, and the scene after it. Flights come first, having fewest cures.
fn defence(scene: &Scene, checkers: u64, king: usize) -> Option<(usize, usize, Scene)> {
    let legal = |from, to| Some((from, to, scene.try_move(Side::Black, from, to)?));
    let flights = KING[king] & scene.destinations(Side::Black, king, Man::King);
    ones(flights).find_map(|to| legal(king, to)).or_else(|| {
        let checker = ones(checkers).next()?;
        [1 << checker, between(checker, king)].into_iter().find_map(|squares| {
            scene.black.within(!(1 << king)).men().find_map(|(from, man)| {
                ones(scene.destinations(Side::Black, from, man) & squares)
                    .find_map(|to| legal(from, to))
            })
        })
    })
}

/// Whether one move could give all these checks: of two, one man must have left the other's line.
fn can_check_at_once(scene: &Scene, checkers: u64, king: usize) -> bool {
    let uncovers = |front: usize| {
        let rear = (checkers & !(1 << front)).trailing_zeros() as usize;
        let Some(man) = scene.white.at(front) else { return false };
        let mut origins = attacks(man, false, front, scene.occupied());
        if man == Man::Pawn || front >= 56 {
            origins |= attacks(Man::Pawn, false, front, 0) | 1 << front >> 8 | 1 << front >> 16;
        }
        origins & between(rear, king) != 0
    };
    match checkers.count_ones() {
        0 | 1 => true,
        2 => ones(checkers).any(uncovers),
        _ => false,
    }
}
