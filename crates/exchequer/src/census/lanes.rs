//! Running the [`Programme`] on 64 sets at once, one to each byte of a vector.
//!
//! Each lane has its own first treasures. The others are the same in every lane and are chosen
//! depth first, so that all lanes are busy and a stage is run only when its treasure moves.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::batch::{Batch, LANES};
use super::programme::{END, MAX_TREASURES, Programme, START, Slot, Stage, leg};
use super::sets::{above, binomial};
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
/// With one for every value of a [`Slot`], no index needs a check.
const SLOTS: usize = Slot::MAX as usize + 1;

/// A number for each lane, on one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([u8; LANES]);

impl Lanes {
    const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }

    /// For each lane, the entry of a row at that lane's square.
    fn look_up(&self, row: &Row) -> Self {
        Self(self.0.map(|square| row[usize::from(square) % MAX_SQUARES]))
    }
}

/// About the least time for a set that shares nothing with others.
pub(super) fn seconds_alone(programme: &Programme) -> f64 {
    let sums: usize = programme.stages.iter().map(|stage| stage.sums.len()).sum();
    sums as f64 * SECONDS_PER_SUM / LANES as f64
}

/// The same when all the sets of so many squares are solved.
pub(super) fn seconds_shared(programme: &Programme, squares: usize) -> f64 {
    let treasures = programme.stages.len();
    let spare = squares.saturating_sub(treasures);
    let sums = programme.stages.iter().enumerate().map(|(place, stage)| {
        let runs = binomial(spare + place + 1, place + 1) as f64;
        // See `choose_last_three`.
        let share = if place + 2 == treasures { 0.5 } else { 1.0 };
        stage.sums.len() as f64 * runs * share
    });
    let sets = binomial(spare + treasures, treasures) as f64;
    sums.sum::<f64>() / sets * SECONDS_PER_SUM / LANES as f64
}

/// One thread's working space.
pub(super) struct Machine<'a> {
    level: Level,
    programme: &'a Programme,
    terrain: &'a Terrain,
    slots: Box<[Lanes; SLOTS]>,
    /// For each treasure that differs between lanes, the moves from it to each open square.
    spokes: Vec<[Lanes; MAX_SQUARES]>,
    /// The square of each of the other treasures, by its place.
    shared: [usize; MAX_TREASURES],
    /// Lengths that are not yet tallied, with the squares that their lanes share.
    waiting: Vec<(Lanes, u64)>,
}

impl<'a> Machine<'a> {
    pub(super) fn new(level: Level, programme: &'a Programme, terrain: &'a Terrain) -> Self {
        let Ok(slots) = vec![Lanes::ZERO; SLOTS].try_into() else {
            unreachable!("the vector has the array's length")
        };
        let shared = [0; MAX_TREASURES];
        Self { level, programme, terrain, slots, spokes: Vec::new(), shared, waiting: Vec::new() }
    }

    /// Solves and tallies every set of a batch.
    pub(super) fn run(&mut self, batch: &Batch, tally: &mut Tally) -> Result<()> {
        self.place_parts(batch);
        if batch.size == self.programme.stages.len() {
            self.wait(0);
        } else {
            self.choose(batch.size, batch.open, 0, batch, tally)?;
        }
        self.flush(batch, tally)
    }

    /// Puts each part in its lane, and runs its stages. A spare lane repeats a part.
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
                self.spokes[place][square] = here.look_up(&terrain.moves[square]);
            }
            let mut set_leg = |stop, moves| self.slots[usize::from(leg(stop, place))] = moves;
            set_leg(START, here.look_up(&terrain.from_start));
            set_leg(END, here.look_up(&terrain.to_end));
            for (earlier, there) in squares[..place].iter().enumerate() {
                let moves = |lane: usize| {
                    terrain.moves[usize::from(here.0[lane])][usize::from(there.0[lane])]
                };
                set_leg(earlier, Lanes(std::array::from_fn(moves)));
            }
            let stage = &self.programme.stages[place];
            dispatch!(self.level, simd => run_stage(simd, stage, &mut self.slots));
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
        let wanted = self.programme.stages.len() - place;
        match wanted {
            1 => return self.choose_last(open, chosen, batch, tally),
            3 => return self.choose_last_three(open, chosen, batch, tally),
            _ => {}
        }
        for square in ones(open).take((open.count_ones() as usize + 1).saturating_sub(wanted)) {
            dispatch!(self.level, simd => self.place(simd, place, square));
            self.choose(place + 1, above(open, square), chosen | 1 << square, batch, tally)?;
        }
        Ok(())
    }

    /// Nearly all the work is in the last stage but one. Of any three squares two have numbers of
    /// the same parity, so only such pairs need go through it, and they are half of all pairs.
    fn choose_last_three(
        &mut self,
        open: u64,
        chosen: u64,
        batch: &Batch,
        tally: &mut Tally,
    ) -> Result<()> {
        let place = self.programme.stages.len() - 3;
        for alike in [open & EVEN, open & !EVEN] {
            for first in ones(alike).filter(|&first| above(alike, first) != 0) {
                dispatch!(self.level, simd => self.place(simd, place, first));
                for second in ones(above(alike, first)) {
                    // Where all three are alike, the pair is the lower two.
                    let thirds = open & !alike | above(alike, second);
                    dispatch!(self.level, simd => self.place(simd, place + 1, second));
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
        let place = self.programme.stages.len() - 1;
        dispatch!(self.level, simd => for square in ones(open) {
            self.place(simd, place, square);
            self.wait(chosen | 1 << square);
        });
        Ok(())
    }

    /// Puts a treasure on the same square in every lane, and runs its stage.
    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, place: usize, square: usize) {
        self.shared[place] = square;
        let slots = &mut *self.slots;
        for (earlier, spokes) in self.spokes.iter().enumerate() {
            slots[usize::from(leg(earlier, place))] = spokes[square];
        }
        let mut set_leg = |stop, moves| slots[usize::from(leg(stop, place))].0 = [moves; LANES];
        set_leg(START, self.terrain.from_start[square]);
        set_leg(END, self.terrain.to_end[square]);
        let moves = &self.terrain.moves[square];
        for earlier in self.spokes.len()..place {
            set_leg(earlier, moves[self.shared[earlier]]);
        }
        run_stage(simd, &self.programme.stages[place], slots);
    }

    #[inline(always)]
    fn wait(&mut self, chosen: u64) {
        self.waiting.push((self.slots[usize::from(self.programme.length)], chosen));
    }

    fn flush(&mut self, batch: &Batch, tally: &mut Tally) -> Result<()> {
        dispatch!(self.level, simd => tally_lengths(simd, &self.waiting, batch, tally));
        let weight: u64 = batch.parts.iter().map(|part| part.weight).sum();
        let sets = weight * self.waiting.len() as u64;
        self.waiting.clear();
        tally.meter.advance(sets)
    }
}

/// No slot ever holds more than [`FAR`], so no sum overflows.
#[inline(always)]
fn run_stage<S: Simd>(simd: S, stage: &Stage, slots: &mut [Lanes; SLOTS]) {
    let mut sums = &stage.sums[..];
    for step in &stage.steps {
        let own;
        (own, sums) = sums.split_at(step.sums.into());
        let mut least = u8x64::splat(simd, FAR);
        // Two at a time halves the chain of minima that wait for each other.
        let (pairs, odd) = own.as_chunks();
        for &[first, second] in pairs {
            least = least.min(sum(simd, slots, first).min(sum(simd, slots, second)));
        }
        if let [last] = *odd {
            least = least.min(sum(simd, slots, last));
        }
        least.store_array(&mut slots[usize::from(step.target)].0);
    }
}

#[inline(always)]
fn sum<S: Simd>(simd: S, slots: &[Lanes; SLOTS], [a, b]: [Slot; 2]) -> u8x64<S> {
    slots[usize::from(a)].load(simd) + slots[usize::from(b)].load(simd)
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
    let least = bytes(least).into_iter().fold(FAR, u8::min);
    let most = bytes(most).into_iter().fold(0, u8::max);

    for moves in least..=most {
        let mut counts = zero;
        for (lengths, _) in waiting {
            counts += lengths.load(simd).simd_eq(moves).select(one, zero);
        }
        let lanes = batch.parts.iter().zip(bytes(counts));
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

#[inline(always)]
fn bytes<S: Simd>(vector: u8x64<S>) -> [u8; LANES] {
    let mut bytes = [0; LANES];
    vector.store_array(&mut bytes);
    bytes
}
