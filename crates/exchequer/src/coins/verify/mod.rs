//! Checking that the strategy works, on the very code that gives the answers.

pub(super) mod at_most_one;

use std::fmt;

use super::{
    Coins, Coins64, Cube, Gap, Position, Reader, Rule, Size, flip, prisoner1, prisoner2, read_many,
};
use crate::base::rng::Rng;
use crate::message::counted;

/// What [`verify`] checked, and what it found. It prints as a line for each check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verification {
    /// The checks that passed, in words.
    pub passed: Vec<String>,
    /// The first case that failed, which ended the checking.
    pub failure: Option<String>,
}

impl Verification {
    /// Runs the checks in turn, until one fails.
    fn of(checks: &[&dyn Fn() -> Check]) -> Self {
        let mut passed = Vec::new();
        let outcome = checks.iter().try_for_each(|check| check().map(|words| passed.push(words)));
        Self { passed, failure: outcome.err() }
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.passed.iter().try_for_each(|check| writeln!(f, "ok: {check}"))?;
        match &self.failure {
            Some(failure) => writeln!(f, "FAILED: {failure}"),
            None => writeln!(f, "The strategy works."),
        }
    }
}

/// The two prisoners, on boards of up to 64 coins, and the kernels for bulk reading.
#[derive(Clone, Copy)]
pub(super) struct Strategy {
    pub(super) choose: fn(Coins64, Position) -> Position,
    pub(super) read: fn(Coins64) -> Position,
    pub(super) read_many: fn(&[u64], &mut [u8]) -> crate::Result<()>,
    pub(super) read_bytes: fn(&[u8]) -> crate::Result<u32>,
}

pub(super) const OURS: Strategy = Strategy {
    choose: prisoner1,
    read: prisoner2,
    read_many,
    read_bytes: |bytes| {
        let mut reader = Reader::default();
        reader.feed(bytes)?;
        Ok(reader.finish()?.number)
    },
};

/// Checks every board and key up to 16 coins; for 64, the single-coin boards, which settle the rest
/// by linearity; and `trials` random boards, drawn from `seed`, on the vector kernels. It also
/// tries every strategy for three coins, and finds that none works.
///
/// ```
/// assert_eq!(exchequer::coins::verify(1000, 1).failure, None);
/// ```
pub fn verify(trials: u64, seed: u64) -> Verification {
    OURS.verify(trials, seed)
}

impl Rule {
    /// As [`verify`], under this rule. With at most one flip, it checks every board and key up to
    /// 15 coins, every single error for 7 and 15, and `trials` random games.
    pub fn verify(self, trials: u64, seed: u64) -> Verification {
        match self {
            Self::ExactlyOne => OURS.verify(trials, seed),
            Self::AtMostOne => at_most_one::OURS.verify(trials, seed),
        }
    }
}

type Check = Result<String, String>;

impl Strategy {
    pub(super) fn verify(self, trials: u64, seed: u64) -> Verification {
        Verification::of(&[
            &|| self.every_board(1),
            &|| self.every_board(2),
            &three_coins,
            &|| self.every_board(4),
            &|| self.every_board(8),
            &|| self.every_board(16),
            &|| self.single_coins(),
            &|| self.random_boards(trials, seed),
            &|| self.huge_boards(seed),
        ])
    }

    /// Plays one game on the first `coins` coins.
    fn play(self, bits: u64, key: u8, coins: u8) -> Result<(), String> {
        let board = Coins64::from_bits(bits);
        let key = Position::new(key).unwrap_or_default();
        let coin = (self.choose)(board, key);
        let named = (self.read)(flip(board, coin));
        if named == key && coin.number() < coins {
            return Ok(());
        }
        let (board, [key, coin, named]) =
            (&board.to_string()[..coins.into()], [key, coin, named].map(Position::number));
        Err(format!(
            "on {board} with key {key}, coin {coin} is flipped and the board names {named}"
        ))
    }

    fn every_board(self, coins: u8) -> Check {
        (0..1 << coins)
            .try_for_each(|bits| (0..coins).try_for_each(|key| self.play(bits, key, coins)))?;
        let size = crate::message::counted(coins, "coin");
        let boards = 1u32 << coins;
        Ok(format!(
            "{size}: all {boards} boards with every key ({} games)",
            boards * u32::from(coins)
        ))
    }

    fn single_coins(self) -> Check {
        for coin in 0..64 {
            let named = (self.read)(Coins64::from_bits(1 << coin)).number();
            if named != coin {
                return Err(format!("the board with only coin {coin} heads names {named}"));
            }
        }
        Ok("64 coins: each of the 64 single-coin boards names its own coin; a reading made of \
            parities is linear, so that settles all 2^64 boards"
            .into())
    }

    fn random_boards(self, trials: u64, seed: u64) -> Check {
        let mut rng = Rng::new(seed);
        for done in (0..trials).step_by(1000) {
            let boards: Vec<u64> = (done..trials).take(1000).map(|_| rng.next()).collect();
            let mut readings = vec![0; boards.len()];
            (self.read_many)(&boards, &mut readings).map_err(|error| error.to_string())?;
            for (bits, reading) in boards.into_iter().zip(readings) {
                self.play(bits, rng.below(64) as u8, 64)?;
                let board = Coins64::from_bits(bits);
                let plain = coin_by_coin(&board.into());
                if [reading, (self.read)(board).number()].map(u32::from) != [plain; 2] {
                    return Err(format!("{board} names {plain}, but a kernel reads otherwise"));
                }
            }
        }
        let games = counted(trials, "random game");
        Ok(format!(
            "64 coins: {games} (seed {seed}), with the one-board and many-board \
             kernels against a coin-by-coin XOR"
        ))
    }

    fn huge_boards(self, seed: u64) -> Check {
        for size in (3..=22).filter_map(|bits| Size::new(1 << bits).ok()) {
            let board = Coins::random(size, seed ^ size.coins());
            if (self.read_bytes)(&raw(&board)) != Ok(coin_by_coin(&board)) {
                return Err(format!(
                    "the streaming kernel misreads a board of {} coins",
                    size.coins()
                ));
            }
        }
        Ok("2^3 to 2^22 coins: a random board of each size, with the streaming kernel against a \
            coin-by-coin XOR"
            .into())
    }
}

/// Tries every colouring of the cube. None may work, nor do better than the one that we show.
fn three_coins() -> Check {
    let cube = Cube::new(3, Rule::ExactlyOne).map_err(|error| error.to_string())?;
    let (corners, colours) = (cube.corners(), cube.colours());
    let stuck = |gaps: Vec<Gap>| gaps.chunk_by(|a, b| a.corner == b.corner).count();
    let colourings = colours.pow(corners as u32);
    // A colouring's number has a digit for each corner.
    let gaps = |number| cube.gaps_of(|corner| Some(number / colours.pow(corner as u32) % colours));
    let fewest = (0..colourings).map(gaps).map(stuck).min().unwrap_or(0);
    if fewest == 0 || fewest != stuck(cube.gaps()) {
        return Err(format!("a colouring for 3 coins leaves only {fewest} boards stuck"));
    }
    Ok(format!(
        "3 coins: none of the {colourings} colourings of the cube works; each leaves at least \
         {fewest} of the {corners} boards short of a key"
    ))
}

/// The definition, with no cleverness.
pub(super) fn coin_by_coin(board: &Coins) -> u32 {
    let used = board.size().numbers().filter(|&coin| u64::from(coin) < board.size().keys());
    used.filter(|&coin| board.is_heads(coin)).fold(0, |reading, coin| reading ^ coin)
}

fn raw(board: &Coins) -> Vec<u8> {
    let mut bytes = vec![0; board.size().coins().div_ceil(8) as usize];
    for (place, coin) in board.size().numbers().enumerate() {
        bytes[place / 8] |= u8::from(board.is_heads(coin)) << (place % 8);
    }
    bytes
}
