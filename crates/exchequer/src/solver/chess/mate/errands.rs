//! The fewest moves that one white man needs for its part in a mating net.
//!
//! The man is alone with Black's king and its own victims. It never rests where it gives a check that
//! no man could block. Every legal move is a move here too, so no distance is above the truth.

use rustc_hash::FxHashMap;

use crate::base::bits::ones;
use crate::board::army::Man;
use crate::board::attacks::{KING, RANK_1, attacks, pawn_attacks};

pub(super) const NEVER: u8 = u8::MAX;
const RANK_8: u64 = RANK_1 << 56;
const PAWN_FORMS: [Man; 5] = [Man::Pawn, Man::Queen, Man::Knight, Man::Rook, Man::Bishop];

/// What a man can be: itself, and whatever it may promote to.
pub(super) fn forms(man: &Man) -> &[Man] {
    if *man == Man::Pawn { &PAWN_FORMS } else { std::slice::from_ref(man) }
}

/// A man's square, and which of its [`forms`] it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Place(u16);

impl Place {
    pub(super) fn new(form: usize, square: usize) -> Self {
        Self((64 * form + square) as u16)
    }

    pub(super) fn square(self) -> usize {
        usize::from(self.0 % 64)
    }
}

/// To capture the victims, in any order, and then to stand on the post, if there is one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Errand {
    pub(super) man: Man,
    pub(super) post: Option<Place>,
    pub(super) victims: u64,
}

/// An errand whose distances are known.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct ErrandId(u32);

#[derive(Default)]
pub(super) struct Errands {
    king: usize,
    prey: u64,
    ids: FxHashMap<Errand, ErrandId>,
    /// Each errand, once for each of its man's forms; and the moves that it takes from each square.
    errands: Vec<Errand>,
    moves: Vec<[u8; 64]>,
    work: u64,
}

impl Errands {
    pub(super) fn new(king: usize, prey: u64) -> Self {
        Self { king, prey, ..Self::default() }
    }

    pub(super) fn bytes(&self) -> usize {
        self.moves.capacity() * 80 + self.ids.capacity() * 24
    }

    /// How many searches of 64 squares were made since this was last asked.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    #[inline]
    pub(super) fn get(&self, id: ErrandId) -> Errand {
        self.errands[id.0 as usize]
    }

    /// The moves that an errand takes from a place, or [`NEVER`].
    #[inline]
    pub(super) fn moves(&self, id: ErrandId, from: Place) -> u8 {
        self.moves.as_flattened()[64 * id.0 as usize + usize::from(from.0)]
    }

    pub(super) fn id(&mut self, errand: Errand) -> ErrandId {
        if let Some(&id) = self.ids.get(&errand) {
            return id;
        }
        let table = self.measure(errand);
        let id = ErrandId(self.moves.len() as u32);
        self.moves.extend(&table[..forms(&errand.man).len()]);
        self.work += forms(&errand.man).len() as u64;
        self.errands.resize(self.moves.len(), errand);
        self.ids.insert(errand, id);
        id
    }

    /// A breadth-first search backward, from the post or from the rest of the errand at each victim.
    fn measure(&mut self, errand: Errand) -> [[u8; 64]; 5] {
        let forms = forms(&errand.man);
        let mut seeds = Vec::from_iter(errand.post.map(|post| (post, 0)));
        if errand.victims != 0 {
            seeds.clear();
        } else if errand.post.is_none() {
            return [[0; 64]; 5];
        }
        for victim in ones(errand.victims) {
            let rest = self.id(Errand { victims: errand.victims & !(1 << victim), ..errand });
            let places = (0..forms.len()).map(|form| Place::new(form, victim));
            seeds.extend(places.map(|place| (place, self.moves(rest, place))));
        }
        let is_too_near = |place: Place| KING[self.king] >> place.square() & 1 == 1;
        seeds
            .retain(|&(at, moves)| moves != NEVER && !(errand.man == Man::King && is_too_near(at)));

        let mut table = [[NEVER; 64]; 5];
        let mut frontier = [0u64; 5];
        let mut seen = [0u64; 5];
        for level in 0..NEVER {
            for (place, _) in seeds.extract_if(.., |seed| seed.1 == level) {
                frontier[usize::from(place.0 / 64)] |= 1 << place.square();
            }
            if frontier == [0; 5] && seeds.is_empty() {
                break;
            }
            let mut before = [0u64; 5];
            for (form, &man) in forms.iter().enumerate() {
                let reached = frontier[form] & !seen[form];
                seen[form] |= reached;
                for square in ones(reached) {
                    table[form][square] = level;
                    if man != Man::Pawn {
                        before[form] |= attacks(man, true, square, 1 << self.king | errand.victims);
                    }
                }
                if errand.man == Man::Pawn {
                    let landings = reached & if man == Man::Pawn { !RANK_8 } else { RANK_8 };
                    before[0] |= self.pawn_origins(landings, errand.victims);
                }
            }
            for (form, &man) in forms.iter().enumerate() {
                let checks = attacks(man, false, self.king, u64::MAX);
                frontier[form] = before[form] & !seen[form] & !checks & !(1 << self.king);
            }
        }
        table
    }

    /// Where a pawn may come from to these squares.
    fn pawn_origins(&self, landings: u64, victims: u64) -> u64 {
        let steps = (landings & !victims) >> 8 & !(1 << self.king);
        let double_steps = (steps & RANK_1 << 16) >> 8;
        steps | double_steps | pawn_attacks(landings & self.prey, false)
    }
}
