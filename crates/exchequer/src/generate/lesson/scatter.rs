//! Random positions with a fair chance of suiting a [`Setting`]: the things to take lie along a walk of
//! the wanted length, and the other men aim at it.

use super::setter::{Setting, men};
use crate::Goal;
use crate::base::bits::ones;
use crate::base::rng::Rng;
use crate::board::army::{Army, Man};
use crate::board::attacks::{KING, attacks, between, pawn_attacks};
use crate::board::scene::{Scene, Side};
use crate::generate::forced::{Table, ranks, spread};
use crate::generate::theme::attacked_by_white;

const ANYWHERE: u64 = u64::MAX;

/// A position with White not in check, and its walls; `None` if something found no room.
pub(super) fn scatter(setting: &Setting, team: &[Man], rng: &mut Rng) -> Option<(Scene, u64)> {
    let mut bag = men(setting.bag);
    rng.shuffle(&mut bag);
    let scene = Scene { white: Army::default(), black: Army::default(), stars: 0, castling: 0 };
    let mut stage = Stage { table: Table { scene, rng }, bag, stops: 0, path: 0 };
    let (&leader, friends) = team.split_first()?;
    let start = stage.put(Side::White, leader, ANYWHERE)?;
    match setting.goal {
        Some(Goal::Capture) => stage.offer_captures(setting, friends)?,
        Some(Goal::Check) => stage.offer_checks(leader, friends)?,
        _ => {
            stage.walk(setting, leader, start)?;
            friends.iter().try_for_each(|&friend| stage.aim(Side::White, friend))?;
        }
    }
    for _ in 0..setting.guards {
        let guard = stage.bag.pop()?;
        stage.aim(Side::Black, guard)?;
    }
    let walls = stage.walls(setting.walls)?;
    let scene = stage.table.scene;
    (scene.checkers(Side::White) == 0).then_some((scene, walls))
}

struct Stage<'a> {
    table: Table<'a>,
    bag: Vec<Man>,
    /// The squares that matter, for the other men to aim at.
    stops: u64,
    /// The squares that the walk crosses or lands on, which stay clear.
    path: u64,
}

impl Stage<'_> {
    fn put(&mut self, side: Side, man: Man, area: u64) -> Option<usize> {
        let allowed = if man == Man::Pawn { ranks(2, 7) } else { ANYWHERE };
        self.table.put(side, man, area & allowed & !self.path)
    }

    /// Puts a man where it attacks a stop, mostly.
    fn aim(&mut self, side: Side, man: Man) -> Option<()> {
        let occupied = self.table.scene.occupied();
        let posts = |stop| attacks(man, side != Side::White, stop, occupied);
        let aiming = self.table.pick(self.stops).map_or(ANYWHERE, posts);
        let area = self.table.choose(&[aiming, aiming, spread(spread(self.stops)), ANYWHERE]);
        self.put(side, man, area).map(drop)
    }

    /// Puts a star, or else a victim, on an empty square.
    fn put_target(&mut self, setting: &Setting, square: usize) -> Option<()> {
        if setting.stars > 0 {
            self.table.scene.stars |= 1 << square;
            return Some(());
        }
        let victim = self.bag.pop()?;
        self.put(Side::Black, victim, 1 << square).map(drop)
    }

    /// Sets out things to take in one move. The stops are the victims, or else White's men.
    fn offer_captures(&mut self, setting: &Setting, friends: &[Man]) -> Option<()> {
        for &friend in friends {
            self.put(Side::White, friend, ranks(1, 6))?;
        }
        for _ in 0..setting.stars + setting.victims {
            let scene = self.table.scene;
            let square = self.table.pick(attacked_by_white(&scene) & !scene.occupied())?;
            self.put_target(setting, square)?;
        }
        let Scene { white, black, .. } = self.table.scene;
        self.stops = if setting.stars > 0 { white.all() } else { black.all() };
        Some(())
    }

    /// Sets out both kings. The stops are the squares from which the leader would give check.
    fn offer_checks(&mut self, leader: Man, friends: &[Man]) -> Option<()> {
        let area = self.table.choose(&[ranks(7, 8), ranks(5, 8)]);
        let king = self.put(Side::Black, Man::King, area)?;
        self.put(Side::White, Man::King, ranks(1, 2))?;
        for &friend in friends {
            self.put(Side::White, friend, ranks(1, 5))?;
        }
        self.stops = attacks(leader, false, king, 0) | KING[king];
        Some(())
    }

    /// Lays the things to take along a walk of the par's length, which ends on one.
    fn walk(&mut self, setting: &Setting, mut man: Man, mut at: usize) -> Option<()> {
        let targets = setting.stars + setting.victims;
        let mut steps: Vec<bool> = (1..setting.par as usize).map(|step| step < targets).collect();
        self.table.rng.shuffle(&mut steps);
        let mut path = 0;
        for takes in steps.into_iter().chain([true]) {
            let occupied = self.table.scene.occupied();
            let onward = match man {
                Man::Pawn if takes => pawn_attacks(1 << at, true),
                Man::Pawn => self.table.scene.destinations(Side::White, at, man),
                _ => attacks(man, true, at, occupied),
            };
            let to = self.table.pick(onward & !occupied & !path)?;
            if takes {
                self.put_target(setting, to)?;
            }
            if man == Man::Pawn && to >= 56 {
                man = Man::Queen;
            }
            path |= between(at, to) | 1 << to;
            self.stops |= 1 << to;
            at = to;
        }
        self.path = path;
        Some(())
    }

    /// So many walls off the path, in the lines of the piece and its stars.
    fn walls(&mut self, number: usize) -> Option<u64> {
        let scene = self.table.scene;
        let (_, man) = scene.white.men().next()?;
        let lines = ones(scene.occupied()).fold(0, |all, at| all | attacks(man, true, at, 0));
        let open = lines & !scene.occupied() & !self.path;
        (0..number).try_fold(0, |walls, _| Some(walls | 1 << self.table.pick(open & !walls)?))
    }
}
