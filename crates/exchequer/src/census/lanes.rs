//! Walking through the sets of a batch, 64 at a time.
//!
//! Each lane of the [`Table`] has its own first treasures. The others are the same in every lane
//! and are chosen depth first, so all lanes are busy and a treasure is added only when it moves.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::batch::{Batch, LANES};
use super::sets::{above, binomial};
use super::table::{END, Lanes, MAX_TREASURES, START, Table, sums};
use super::tally::Tally;
use super::terrain::{FAR, MAX_SQUARES, Row, Terrain};
use crate::Result;
use crate::base::bits::ones;

/// About the least time for one sum of two vectors, on a fast core with AVX-512.
const SECONDS_PER_SUM: f64 = 0.3e-9;
/// The most lengths that wait to be tallied, so that a count of them fits a byte.
const MAX_WAITING: usize = u8::MAX as usize;
/// The squares of even number.
const EVEN: u64 = 0x5555_5555_5555_5555;

/// About the least time for a set that shares nothing with others.
pub(super) fn seconds_alone(treasures: usize) -> f64 {
    let sums: f64 = (0..treasures).map(|place| sums(place, treasures)).sum();
    sums * SECONDS_PER_SUM / LANES as f64
}

/// The same when all the sets of so many squares are solved.
pub(super) fn seconds_shared(treasures: usize, squares: usize) -> f64 {
    let spare = squares.saturating_sub(treasures);
    let sums = (0..treasures).map(|place| {
        let beginnings = binomial(spare + place + 1, place + 1) as f64;
        // See `choose_last_three`.
        let share = if place + 2 == treasures { 0.5 } else { 1.0 };
        sums(place, treasures) * beginnings * share
    });
    let sets = binomial(spare + treasures, treasures) as f64;
    sums.sum::<f64>() / sets * SECONDS_PER_SUM / LANES as f64
}

/// One thread's working space.
pub(super) struct Machine<'a> {
    level: Level,
    terrain: &'a Terrain,
    table: Table,
    /// For each treasure that differs between lanes, the moves from it to each open square.
    spokes: Vec<[Lanes; MAX_SQUARES]>,
    /// The square of each of the other treasures, by its place.
    shared: [usize; MAX_TREASURES],
    /// Lengths that are not yet tallied, with the squares that their lanes share.
    waiting: Vec<(Lanes, u64)>,
}

impl<'a> Machine<'a> {
    pub(super) fn new(level: Level, terrain: &'a Terrain, treasures: usize) -> Self {
        Self {
            level,
            terrain,
            table: Table::new(treasures, terrain.is_loop),
            spokes: Vec::new(),
            shared: [0; MAX_TREASURES],
            waiting: Vec::new(),
        }
    }

    /// Solves and tallies every set of a batch.
    pub(super) fn run(&mut self, batch: &Batch, tally: &mut Tally) -> Result<()> {
        self.place_parts(batch);
        if batch.size == self.table.treasures {
            let lengths = dispatch!(self.level, simd => self.table.length(simd));
            self.waiting.push((lengths, 0));
        } else {
            self.choose(batch.size, batch.open, 0, batch, tally)?;
        }
        self.flush(batch, tally)
    }

    /// Puts each part in its lane. A spare lane repeats a part.
    fn place_parts(&mut self, batch: &Batch) {
        let terrain = self.terrain;
        let mut squares = [Lanes::ZERO; MAX_TREASURES];
        for (lane, part) in batch.parts.iter().cycle().take(LANES).enumerate() {
            for (place, square) in ones(part.set).enumerate() {
                squares[place].0[lane] = square as u8;
            }
        }
        self.spokes.resize(batch.size, [Lanes::ZERO; MAX_SQUARES]);
        for (place, here) in squares[..batch.size].iter().enumerate() {
            for square in ones(batch.open) {
                self.spokes[place][square] = look_up(here, &terrain.moves[square]);
            }
            self.table.set_leg(place, START, look_up(here, &terrain.from_start));
            self.table.set_leg(place, END, look_up(here, &terrain.to_end));
            for (earlier, there) in squares[..place].iter().enumerate() {
                let moves = |lane: usize| {
                    terrain.moves[usize::from(here.0[lane])][usize::from(there.0[lane])]
                };
                self.table.set_leg(place, earlier, Lanes(std::array::from_fn(moves)));
            }
            if place + 1 < self.table.treasures {
                self.add(place);
            }
        }
    }

    /// Fills the places from `place` on, in every way, from the open squares.
    fn choose(
        &mut self,
        place: usize,
        open: u64,
        chosen: u64,
        batch: &Batch,
        tally: &mut Tally,
    ) -> Result<()> {
        let wanted = self.table.treasures - place;
        match wanted {
            1 => return self.choose_last(open, chosen, batch, tally),
            3 => return self.choose_last_three(open, chosen, batch, tally),
            _ => {}
        }
        for square in ones(open).take((open.count_ones() as usize + 1).saturating_sub(wanted)) {
            self.place(place, square);
            self.choose(place + 1, above(open, square), chosen | 1 << square, batch, tally)?;
        }
        Ok(())
    }

    /// Nearly all the work is in adding the last treasure but one. Of any three squares two have numbers of
    /// the same parity, so only such pairs need go through it, and they are half of all pairs.
    fn choose_last_three(
        &mut self,
        open: u64,
        chosen: u64,
        batch: &Batch,
        tally: &mut Tally,
    ) -> Result<()> {
        let place = self.table.treasures - 3;
        for alike in [open & EVEN, open & !EVEN] {
            for first in ones(alike).filter(|&first| above(alike, first) != 0) {
                self.place(place, first);
                for second in ones(above(alike, first)) {
                    // Where all three are alike, the pair is the lower two.
                    let thirds = open & !alike | above(alike, second);
                    self.place(place + 1, second);
                    self.choose_last(thirds, chosen | 1 << first | 1 << second, batch, tally)?;
                }
            }
        }
        Ok(())
    }

    fn choose_last(
        &mut self,
        open: u64,
        chosen: u64,
        batch: &Batch,
        tally: &mut Tally,
    ) -> Result<()> {
        if self.waiting.len() + open.count_ones() as usize > MAX_WAITING {
            self.flush(batch, tally)?;
        }
        let place = self.table.treasures - 1;
        dispatch!(self.level, simd => for square in ones(open) {
            self.set_legs(place, square);
            self.waiting.push((self.table.length(simd), chosen | 1 << square));
        });
        Ok(())
    }

    /// Puts a treasure other than the last on the same square in every lane.
    fn place(&mut self, place: usize, square: usize) {
        self.shared[place] = square;
        self.set_legs(place, square);
        self.add(place);
    }

    fn add(&mut self, place: usize) {
        dispatch!(self.level, simd => self.table.add(simd, place));
    }

    #[inline(always)]
    fn set_legs(&mut self, place: usize, square: usize) {
        for (earlier, spokes) in self.spokes.iter().enumerate() {
            self.table.set_leg(place, earlier, spokes[square]);
        }
        let mut set_leg = |stop, moves| self.table.set_leg(place, stop, Lanes([moves; LANES]));
        set_leg(START, self.terrain.from_start[square]);
        set_leg(END, self.terrain.to_end[square]);
        let moves = &self.terrain.moves[square];
        for earlier in self.spokes.len()..place {
            set_leg(earlier, moves[self.shared[earlier]]);
        }
    }

    fn flush(&mut self, batch: &Batch, tally: &mut Tally) -> Result<()> {
        dispatch!(self.level, simd => tally_lengths(simd, &self.waiting, batch, tally));
        let weight: u64 = batch.parts.iter().map(|part| part.weight).sum();
        let sets = weight * self.waiting.len() as u64;
        self.waiting.clear();
        tally.meter.advance(sets)
    }
}

/// For each lane, the entry of a row at that lane's square.
fn look_up(squares: &Lanes, row: &Row) -> Lanes {
    Lanes(squares.0.map(|square| row[usize::from(square) % MAX_SQUARES]))
}

#[inline(always)]
fn tally_lengths<S: Simd>(simd: S, waiting: &[(Lanes, u64)], batch: &Batch, tally: &mut Tally) {
    let zero = u8x64::splat(simd, 0);
    let one = u8x64::splat(simd, 1);
    let mut least = u8x64::splat(simd, FAR);
    let mut most = zero;
    for (lengths, _) in waiting {
        let lengths = lengths.load(simd);
        least = least.min(lengths);
        most = most.max(lengths.simd_eq(FAR).select(zero, lengths));
    }
    let least = Lanes::of(least).0.into_iter().fold(FAR, u8::min);
    let most = Lanes::of(most).0.into_iter().fold(0, u8::max);

    for moves in least..=most {
        let mut counts = zero;
        for (lengths, _) in waiting {
            counts += lengths.load(simd).simd_eq(moves).select(one, zero);
        }
        let lanes = batch.parts.iter().zip(Lanes::of(counts).0);
        tally.count(moves.into(), lanes.map(|(part, count)| part.weight * u64::from(count)).sum());
    }
    for (lengths, chosen) in waiting {
        // A lane's own squares only make a set greater.
        if tally.wants(most.into(), *chosen) {
            let lanes = ones(lengths.load(simd).simd_eq(most).to_bitmask());
            for part in lanes.filter_map(|lane| batch.parts.get(lane)) {
                tally.offer(most.into(), part.set | chosen);
            }
        }
    }
}
