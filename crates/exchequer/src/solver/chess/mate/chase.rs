//! A depth-first search for a mate, which goes only where some net is still within reach.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Places;
use super::errands::{Errand, Errands, Place, forms};
use super::nets::Net;
use super::purse::{Purse, Spent};
use crate::board::army::Man;
use crate::board::scene::Scene;
use crate::engine::search::Space;
use crate::solver::chess::series::{Series, State, is_won};

/// The work of listing a position's moves, and the nets that can be tried on a move in one unit.
const WORK_A_POSITION: u64 = 8;
const NETS_A_UNIT: usize = 32;

/// The most moves that a position was searched for, and whether they were enough to mate.
#[derive(Clone, Copy)]
pub(super) struct Searched {
    pub(super) moves: u32,
    pub(super) mates: bool,
}

pub(super) type Memo = FxHashMap<State, Searched>;

pub(super) struct Chase<'a, 'b> {
    pub(super) series: &'a Series,
    pub(super) men: &'a [Man],
    pub(super) errands: &'a mut Errands,
    pub(super) purse: &'a mut Purse<'b>,
    pub(super) memo: &'a mut Memo,
    /// A stack, with the nets in reach of each position on the path.
    pub(super) nets: Vec<Net>,
    /// Whether to go on past the first mate, to mark every position that is on the way to one.
    pub(super) wants_all: bool,
}

impl Chase<'_, '_> {
    /// Whether a position leads to mate in so many moves, given that the start does in no fewer.
    pub(super) fn mates(
        &mut self,
        state: State,
        places: &Places,
        nets: Range<usize>,
        moves: u32,
    ) -> Result<bool, Spent> {
        let scene = self.series.scene(state);
        if moves == 0 {
            let mates = is_won(&self.series.exercise, &scene);
            self.memo.extend(mates.then_some((state, Searched { moves, mates })));
            return Ok(mates);
        }
        let mut next = Vec::new();
        self.series.moves(state, &mut next);
        let work = WORK_A_POSITION + (nets.len() * next.len() / NETS_A_UNIT) as u64;
        self.purse.spend(work, self.bytes())?;
        let mut mates = false;
        for child in next {
            let after = self.series.scene(child);
            let places_after = self.follow(places, &scene, &after);
            self.keep_in_reach(nets.clone(), [places, &places_after], [&scene, &after], moves - 1);
            if self.nets.len() > nets.end {
                mates |= match self.memo.get(&child).filter(|known| known.moves >= moves - 1) {
                    Some(known) => known.mates && known.moves == moves - 1,
                    None => {
                        self.mates(child, &places_after, nets.end..self.nets.len(), moves - 1)?
                    }
                };
                self.nets.truncate(nets.end);
            }
            if mates && !self.wants_all {
                break;
            }
        }
        self.memo.insert(state, Searched { moves, mates });
        Ok(mates)
    }

    fn bytes(&self) -> usize {
        // The memo is held twice while it grows.
        let memo = 3 * self.memo.capacity() * size_of::<(State, Searched)>();
        memo + self.nets.capacity() * size_of::<Net>() + self.errands.bytes()
    }

    /// Where each man is after a move.
    fn follow(&self, places: &Places, before: &Scene, after: &Scene) -> Places {
        let arrivals = after.white.within(!before.white.all());
        let mut places = *places;
        for (place, man) in places.iter_mut().zip(self.men) {
            if after.white.all() >> place.square() & 1 == 0 {
                let mut forms = forms(man).iter().map(|&form| arrivals.of(form)).enumerate();
                if let Some((form, square)) = forms.find(|&(_, square)| square != 0) {
                    *place = Place::new(form, square.trailing_zeros() as usize);
                }
            }
        }
        places
    }

    /// Pushes those of the nets that take at most `moves`, once a move is made.
    fn keep_in_reach(
        &mut self,
        nets: Range<usize>,
        [from, to]: [&Places; 2],
        [before, after]: [&Scene; 2],
        moves: u32,
    ) {
        let budget = moves + super::castling_saving(after);
        let captured = before.prey() & !after.prey();
        let mut movers = (0..self.men.len()).filter(|&at| from[at] != to[at]);
        if let (Some(at), None, 0) = (movers.next(), movers.next(), captured) {
            for net in nets {
                let Net { errands, moves } = &self.nets[net];
                let [was, is] =
                    [from, to].map(|places| self.errands.moves(errands[at], places[at]));
                let moves = moves - u32::from(was) + u32::from(is);
                if moves <= budget {
                    self.nets.push(Net { errands: *errands, moves });
                }
            }
            return;
        }
        for net in nets {
            let mut net = Net { moves: 0, ..self.nets[net] };
            for (id, &place) in net.errands.iter_mut().zip(&to[..self.men.len()]) {
                let errand = self.errands.get(*id);
                if errand.victims & captured != 0 {
                    *id = self.errands.id(Errand { victims: errand.victims & !captured, ..errand });
                }
                net.moves += u32::from(self.errands.moves(*id, place));
            }
            self.nets.extend((net.moves <= budget).then_some(net));
        }
    }
}
