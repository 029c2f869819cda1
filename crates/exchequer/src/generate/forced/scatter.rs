//! Random positions that look like the end of a game, with White on the attack.

use crate::base::bits::ones;
use crate::base::rng::Rng;
use crate::board::army::{Army, Man};
use crate::board::attacks::{KING, RANK_1, attacks};
use crate::board::scene::{Scene, Side};

pub(super) const FILE_A: u64 = 0x0101_0101_0101_0101;
const DARK: u64 = 0xaa55_aa55_aa55_aa55;
const CORNERS: u64 = 0x8100_0000_0000_0081;
const RIM: u64 = 0xff81_8181_8181_81ff;

/// Black's king and then its pawns, as games leave them.
const SHELTERS: [&str; 24] = [
    "g8 f7 g7 h7",
    "g8 f7 g7 h7",
    "g8 f7 g6 h7",
    "g8 f7 g7 h6",
    "g8 f7 f6 h7",
    "g8 f7 g6",
    "g8 g7 h7",
    "g8 f7 g7",
    "h8 g7 h7",
    "h8 g7 h7",
    "h8 f7 g6 h7",
    "h8 g7 h6",
    "h7 f7 g7 h6",
    "h7 f7 g6 h6",
    "g7 f7 g6 h7",
    "g7 f7 g6 h6",
    "h6 f7 g6 h7",
    "h5 g6 h6",
    "h5 g5 h6",
    "f8 f7 g7 h7",
    "f8 f7 g6",
    "e8 d7 f7 g7",
    "e8 e7 f7",
    "e7 d6 e6 f7",
];
/// Where White's king stays out of the way.
const HOMES: &str = "g1 g1 g1 g1 h1 h1 h2 g2 f1 c1 b1";
const DEFENDERS: [Man; 7] =
    [Man::Queen, Man::Rook, Man::Rook, Man::Bishop, Man::Bishop, Man::Knight, Man::Knight];

/// The men to set out, besides the kings and the pawns before Black's.
#[derive(Clone, Debug)]
pub(crate) struct Material {
    pub(crate) white: Vec<Man>,
    /// The most pawns to add to White's men.
    pub(crate) spare_pawns: usize,
    /// A piece that Black must have, out in the open.
    pub(crate) quarry: Option<Man>,
    /// The most pieces that Black has besides.
    pub(crate) defenders: usize,
    /// Whether White's king comes up to help.
    pub(crate) is_ending: bool,
}

/// A position with Black not in check, and its quarry as a bitboard; `None` if a man found no room.
pub(crate) fn scatter(material: &Material, rng: &mut Rng) -> Option<(Scene, u64)> {
    let scene = Scene { white: Army::default(), black: Army::default(), stars: 0, castling: 0 };
    let mut table = Table { scene, rng };
    let king = table.shelter(material)?;
    let zone = spread(KING[king]);
    let post = match material.is_ending {
        true if table.scene.black.of(Man::Pawn) != 0 => zone & !KING[king] & ranks(1, 6),
        true => zone & !KING[king] & ranks(1, 7),
        false => 1 << squares(HOMES).nth(table.rng.below(squares(HOMES).count()))?,
    };
    table.put(Side::White, Man::King, post)?;

    let mut quarry = 0;
    if let Some(man) = material.quarry {
        quarry = 1 << table.put(Side::Black, man, ranks(3, 8) & !CORNERS)?;
    }
    let mut defenders = DEFENDERS;
    table.rng.shuffle(&mut defenders);
    let number = table.rng.below(material.defenders + 1);
    for man in defenders.into_iter().filter(|&man| Some(man) != material.quarry).take(number) {
        let area = table.choose(&[KING[king], zone, ranks(8, 8), ranks(7, 8), ranks(4, 8)]);
        // A rook is at home on the last rank, and a knight off it.
        let haunts = match man {
            Man::Rook => table.choose(&[ranks(8, 8), ranks(8, 8), ranks(4, 7) & !RIM]),
            Man::Knight => table.choose(&[ranks(4, 8), ranks(4, 7) & !RIM]),
            _ => ranks(4, 8) & !CORNERS,
        };
        table.put(Side::Black, man, area & haunts);
    }
    for _ in 0..table.rng.below(3) {
        table.put(Side::Black, Man::Pawn, spread(KING[king] | quarry) & ranks(5, 7));
    }

    let pawns = std::iter::repeat_n(Man::Pawn, table.rng.below(material.spare_pawns + 1));
    let aims = KING[king] | spread(quarry);
    for man in material.white.iter().copied().chain(pawns) {
        let occupied = table.scene.occupied();
        let seen_from = |square| attacks(man, false, square, occupied);
        let aiming = ones(aims).fold(0, |all, square| all | seen_from(square));
        let area = match man {
            Man::Pawn if quarry != 0 => ranks(2, 6),
            Man::Pawn => spread(zone) & ranks(2, table.choose(&[5, 6, 6, 7])),
            Man::Knight => table.choose(&[aiming, spread(zone)]) & ranks(3, 7),
            _ => table.choose(&[aiming & ranks(1, 7), ranks(1, 5)]),
        };
        table.put(Side::White, man, area & !seen_from(king))?;
    }
    Some((table.scene, quarry))
}

/// A position that is being set out.
pub(crate) struct Table<'a> {
    pub(crate) scene: Scene,
    pub(crate) rng: &'a mut Rng,
}

impl Table<'_> {
    pub(crate) fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.below(choices.len())]
    }

    /// One of these squares, if there is any.
    pub(crate) fn pick(&mut self, squares: u64) -> Option<usize> {
        ones(squares).nth(self.rng.below(squares.count_ones() as usize))
    }

    /// Sets out Black's king, mostly behind pawns, and returns its square.
    fn shelter(&mut self, material: &Material) -> Option<usize> {
        if self.rng.below(2) == 0 {
            if material.quarry.is_some() {
                return self.put(Side::Black, Man::King, ranks(5, 8));
            } else if material.is_ending {
                return self.put(Side::Black, Man::King, RIM & ranks(4, 8));
            }
        }
        let wing = self.choose(&[0, 0, 0, 7]);
        let mut squares = squares(self.choose(&SHELTERS)).map(|square| square ^ wing);
        let king = squares.next()?;
        let crowned = Army::default().with(king, Man::King);
        self.scene.black = squares.fold(crowned, |army, pawn| army.with(pawn, Man::Pawn));
        Some(king)
    }

    /// Puts a man on a square of an area where a player might have it.
    pub(crate) fn put(&mut self, side: Side, man: Man, area: u64) -> Option<usize> {
        let twins = self.scene.army(side).of(man);
        let barred = match man {
            Man::Pawn => ones(twins).fold(0, |files, pawn| files | FILE_A << (pawn % 8)),
            Man::Bishop if twins & DARK != 0 => DARK | CORNERS,
            Man::Bishop if twins != 0 => !DARK | CORNERS,
            Man::Bishop | Man::Knight => CORNERS,
            _ => 0,
        };
        let square = self.pick(area & !barred & !self.scene.occupied())?;
        let army = if side == Side::White { &mut self.scene.white } else { &mut self.scene.black };
        *army = army.with(square, man);
        Some(square)
    }
}

/// The bits of squares that are named with one space between them.
fn squares(names: &str) -> impl Iterator<Item = usize> {
    names.as_bytes().chunks(3).map(|name| usize::from(8 * (name[1] - b'1') + name[0] - b'a'))
}

/// The ranks from one to another, counted from 1.
pub(crate) fn ranks(first: usize, last: usize) -> u64 {
    (first..=last).fold(0, |all, rank| all | RANK_1 << (8 * (rank - 1)))
}

/// These squares and their neighbours.
pub(crate) fn spread(squares: u64) -> u64 {
    ones(squares).fold(squares, |all, square| all | KING[square])
}
