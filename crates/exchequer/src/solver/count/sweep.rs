//! Counting the shortest orders and routes, by the Held-Karp dynamic programme over subsets (see
//! `engine::tsp::subset_dp`), with ties added up.
//!
//! A state is a set of treasures still to collect and the one of them that comes first. It holds
//! the fewest moves from there to the end, and the number of ways to make them. The sweep goes from
//! the end backwards, one treasure to a [`Layer`], and drops each state that the [`Screen`] shows to
//! be on no shortest route. Even if nothing is dropped, 24 treasures fit in 800 MB.
//!
//! Tallies start as single words, and are widened where they stand if one overflows. That is seldom
//! before the last layers, which are small. And if a layer shows that few sets are being dropped,
//! the [`Dense`] sweep takes over.

use std::mem;

use fearless_simd::{Level, Simd, dispatch};
use num_bigint::BigUint;

use super::dense::{self, Dense};
use super::layer::{First, Layer};
use super::legs::Legs;
use super::screen::Screen;
use super::tally::{Tally, Ways, Wide};
use super::weights::Weights;
use crate::base::bits::{low_bits, ones};
use crate::engine::tsp::{Finish, Parity, Stops};
use crate::error::errors;
use crate::limits::Work;
use crate::{Limits, Result};

errors! {
    enum SweepError {
        Overflow => TooLarge("the count overflowed"),
    }
}

/// The routes of exactly `moves` through `stops`, given that none is shorter.
pub(super) struct Sweep<'s, 'a> {
    pub(super) stops: &'s Stops,
    pub(super) moves: u32,
    pub(super) screen: Screen,
    /// Without them each leg has one way, so routes are counted as orders.
    pub(super) legs: Option<&'s mut Legs<'a>>,
    pub(super) level: Level,
    /// `None` once the dense sweep has been tried.
    pub(super) crowding: Option<Crowding>,
    pub(super) limits: &'s Limits<'s>,
}

/// When the dense sweep takes over. None of this can change a count.
#[derive(Clone, Copy)]
pub(super) struct Crowding {
    /// With fewer treasures, the dense sweep would not earn back its tables.
    pub(super) treasures: usize,
    /// Smaller sets say little of those to come. Past a third of the treasures, it is too late.
    pub(super) size: usize,
    /// The share of all sets of one size that must have been kept.
    pub(super) share: f64,
}

impl Crowding {
    pub(super) const TUNED: Self = Self { treasures: 14, size: 4, share: 0.4 };
}

/// Why a run ended.
#[derive(PartialEq)]
enum Halt {
    /// The front holds the set of all treasures.
    Done,
    Overflow,
    Crowded,
}

/// How far a sweep has come.
struct Front<T> {
    /// The size of the sets in `layer`. The sweep starts with none.
    size: usize,
    layer: Layer<T>,
    next: Layer<T>,
    /// The set that has been taken from `layer` but not yet extended, and its states.
    set: Option<u64>,
    firsts: Vec<First>,
    ways: Vec<Ways<T>>,
}

impl<T: Tally> Front<T> {
    fn new(treasures: usize) -> Self {
        let (layer, next) = (Layer::new(treasures), Layer::new(treasures));
        Self { size: 0, layer, next, set: None, firsts: Vec::new(), ways: Vec::new() }
    }

    fn widened<U: Tally + From<T>>(self, limits: &Limits) -> Result<Front<U>> {
        let Self { size, layer, next, set, firsts, ways } = self;
        let mut layer = layer.widened(&|bytes| check(limits, bytes + next.bytes))?;
        let next = next.widened(&|bytes| check(limits, bytes + layer.bytes))?;
        layer.seal();
        let ways = ways.into_iter().map(Ways::widened).collect();
        Ok(Front { size, layer, next, set, firsts, ways })
    }
}

fn check(limits: &Limits, bytes: usize) -> Result<()> {
    limits.check()?;
    limits.check_memory(bytes, Work::Counting)
}

impl Sweep<'_, '_> {
    /// For each treasure, the orders and routes that begin with it. There must be a treasure.
    pub(super) fn by_first_treasure(mut self) -> Result<Vec<Ways<BigUint>>> {
        let onward = match self.sparse()? {
            Some(onward) => Some(onward),
            None => self.dense()?,
        };
        let onward = if onward.is_some() { onward } else { self.sparse()? };
        let mut totals = onward.ok_or(SweepError::Overflow)?;
        for (stop, ways) in (1..).zip(&mut totals).filter(|(_, ways)| ways.orders != BigUint::ZERO)
        {
            ways.routes *= self.leg(0, stop, u64::MAX)?;
        }
        Ok(totals)
    }

    /// For each treasure, the ways on from it if it comes first. `None` if the layers are crowded.
    fn sparse(&mut self) -> Result<Option<Vec<Ways<BigUint>>>> {
        let mut narrow = Front::<u64>::new(self.stops.shape.treasures);
        let halt = dispatch!(self.level, simd => self.run(simd, &mut narrow))?;
        if halt != Halt::Overflow {
            return Ok((halt == Halt::Done).then(|| self.onward(&narrow)));
        }
        let mut wide = narrow.widened::<Wide>(self.limits)?;
        let halt = dispatch!(self.level, simd => self.run(simd, &mut wide))?;
        if halt != Halt::Overflow {
            return Ok((halt == Halt::Done).then(|| self.onward(&wide)));
        }
        let mut big = wide.widened::<BigUint>(self.limits)?;
        let halt = dispatch!(self.level, simd => self.run(simd, &mut big))?;
        Ok((halt == Halt::Done).then(|| self.onward(&big)))
    }

    /// The same by the dense sweep, unless that can't hold them.
    fn dense(&mut self) -> Result<Option<Vec<Ways<BigUint>>>> {
        self.crowding = None;
        // A web page would rather have less to download.
        if cfg!(target_arch = "wasm32") {
            return Ok(None);
        }
        let dense = Dense::new(self.stops, self.moves, self.legs.as_deref_mut())?;
        dense.map_or(Ok(None), |dense| dense.run(self.level, self.limits))
    }

    /// Whether a layer with so many sets of this size shows that the dense sweep would be quicker.
    fn is_crowded(&self, size: usize, sets: u64) -> bool {
        let treasures = self.stops.shape.treasures;
        self.crowding.is_some_and(|crowding| {
            treasures >= crowding.treasures
                && (crowding.size..=treasures / 3).contains(&size)
                && sets as f64 >= crowding.share * dense::binomial(treasures, size)
                && dense::fits(treasures, self.limits)
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run<S: Simd, T: Tally>(&mut self, simd: S, front: &mut Front<T>) -> Result<Halt> {
        let treasures = self.stops.shape.treasures;
        if front.size == 0 && !self.begin(front)? {
            return Ok(Halt::Overflow);
        }
        let mut weights = Weights::<T>::new(treasures);
        let mut sums = vec![Ways::<T>::default(); treasures];
        let (mut sets, mut earlier_sets) = (0u64, 0);
        loop {
            if front.set.is_none() {
                front.set = front.layer.pop_set(simd, &mut front.firsts, &mut front.ways);
            }
            if front.size == treasures {
                return Ok(Halt::Done);
            }
            let Some(set) = front.set else {
                if self.is_crowded(front.size, sets - earlier_sets) {
                    return Ok(Halt::Crowded);
                }
                earlier_sets = sets;
                mem::swap(&mut front.layer, &mut front.next);
                front.layer.seal();
                front.size += 1;
                continue;
            };
            sets += 1;
            if sets.is_multiple_of(256) {
                check(self.limits, front.layer.bytes + front.next.bytes)?;
            }

            let admitted = self.screen.admit(simd, low_bits(treasures) & !set, &front.firsts);
            if admitted != 0 && !self.add_ties(simd, front, admitted, &mut weights, &mut sums)? {
                return Ok(Halt::Overflow);
            }
            for from in ones(admitted) {
                let first = First { bit: from as u32, moves: self.screen.fewest(from) };
                front.next.push(set | 1 << from, first, mem::take(&mut sums[from]));
            }
            front.set = None;
        }
    }

    /// Adds the ways of the front's set to the sum for each `admitted` treasure. False on overflow.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_ties<S: Simd, T: Tally>(
        &mut self,
        simd: S,
        front: &Front<T>,
        admitted: u64,
        weights: &mut Weights<T>,
        sums: &mut [Ways<T>],
    ) -> Result<bool> {
        let set = front.set.unwrap_or(0);
        for (&first, ways) in front.firsts.iter().zip(&front.ways) {
            let open = &weights.open(first.bit as usize)[..sums.len()];
            let mut detours = 0;
            for from in ones(admitted & self.screen.ties(simd, first)) {
                let (between, leg) = &open[from];
                if between & set != 0 {
                    detours |= 1 << from;
                } else if sums[from].add_through(leg, ways).is_none() {
                    return Ok(false);
                }
            }
            for from in ones(detours) {
                let leg = weights.get(&mut self.legs, [from, first.bit as usize], set)?;
                if leg.and_then(|leg| sums[from].add_through(leg, ways)).is_none() {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Makes the layer of single treasures. False if a tally can't hold a last leg.
    #[inline(never)]
    fn begin<T: Tally>(&mut self, front: &mut Front<T>) -> Result<bool> {
        let stops = self.stops;
        let mut layer = Layer::new(stops.shape.treasures);
        let parity = Parity::of(stops.shape, self.moves);
        for last in stops.treasures().filter(|&last| stops.parity(last) == parity) {
            let routes = match stops.shape.finish {
                Finish::Anywhere => 1u8.into(),
                _ => self.leg(last, stops.end(), 0)?,
            };
            let Some((orders, routes)) = T::from_big(&1u8.into()).zip(T::from_big(&routes)) else {
                return Ok(false);
            };
            let first = First { bit: last as u32 - 1, moves: stops.distance(last, stops.end()) };
            layer.push(1 << first.bit, first, Ways { orders, routes });
        }
        layer.seal();
        (front.size, front.layer) = (1, layer);
        Ok(true)
    }

    /// The ways of those states of the set of all treasures that the start makes shortest routes of.
    fn onward<T: Tally>(&self, front: &Front<T>) -> Vec<Ways<BigUint>> {
        let mut onward = vec![Ways::default(); self.stops.shape.treasures];
        for (first, ways) in front.firsts.iter().zip(&front.ways) {
            let bit = first.bit as usize;
            if self.stops.distance(0, bit + 1) + first.moves == self.moves {
                onward[bit] = Ways { orders: ways.orders.to_big(), routes: ways.routes.to_big() };
            }
        }
        onward
    }

    fn leg(&mut self, from: usize, to: usize, uncollected: u64) -> Result<BigUint> {
        match &mut self.legs {
            Some(legs) => legs.ways(from, to, uncollected).cloned(),
            None => Ok(1u8.into()),
        }
    }
}
