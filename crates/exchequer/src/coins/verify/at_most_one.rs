//! The checks for at most one flip.

use super::{Check, Verification, coin_by_coin, raw};
use crate::Result;
use crate::base::rng::Rng;
use crate::coins::{Coins, Reader, Rule, Size};
use crate::message::counted;

/// Every board is tried up to so many coins.
const SMALL: u64 = 15;

/// The two prisoners, and the kernel for a stream.
#[derive(Clone, Copy)]
pub(in crate::coins) struct Strategy {
    pub(in crate::coins) choose: fn(&Coins, u32) -> Result<u32>,
    pub(in crate::coins) read: fn(&Coins) -> u32,
    pub(in crate::coins) read_bytes: fn(&[u8]) -> Result<u32>,
}

pub(in crate::coins) const OURS: Strategy = Strategy {
    choose: Coins::choose,
    read: Coins::read,
    read_bytes: |bytes| {
        let mut reader = Reader::new(Rule::AtMostOne);
        reader.feed(bytes)?;
        Ok(reader.finish()?.number)
    },
};

fn size(coins: u64) -> Result<Size, String> {
    Rule::AtMostOne.size(coins).map_err(|error| error.to_string())
}

fn every_board(size: Size) -> impl Iterator<Item = Coins> {
    (0..1u32 << size.coins()).map(move |bits| Coins::from_bytes(size, bits.to_le_bytes().into()))
}

impl Strategy {
    pub(in crate::coins) fn verify(self, trials: u64, seed: u64) -> Verification {
        Verification::of(&[
            &|| self.small_boards(),
            &|| self.single_errors(7),
            &|| self.single_errors(15),
            &|| self.random_boards(trials, seed),
            &|| self.huge_boards(seed),
        ])
    }

    /// Plays one game, and leaves the board as it was.
    fn play(self, board: &mut Coins, key: u32) -> Result<(), String> {
        let mut game = || -> Result<_> {
            let coin = (self.choose)(board, key)?;
            board.flip(coin)?;
            let named = (self.read)(board);
            board.flip(coin)?;
            Ok((coin, named))
        };
        match game() {
            Ok((_, named)) if named == key => Ok(()),
            Ok((coin, named)) => Err(format!(
                "on {board} with key {key}, the flip is {coin} and the board names {named}"
            )),
            Err(error) => Err(format!("on {board} with key {key}: {error}")),
        }
    }

    fn small_boards(self) -> Check {
        let mut games = 0;
        for coins in 1..=SMALL {
            let size = size(coins)?;
            for mut board in every_board(size) {
                (0..size.keys() as u32).try_for_each(|key| self.play(&mut board, key))?;
                games += size.keys();
            }
        }
        Ok(format!(
            "1 to {SMALL} coins, at most one flip: every board with every key ({games} games)"
        ))
    }

    fn single_errors(self, coins: u64) -> Check {
        let size = size(coins)?;
        let mut codewords = 0;
        for codeword in every_board(size).filter(|board| coin_by_coin(board) == 0) {
            for coin in size.numbers() {
                let mut board = codeword.clone();
                if board.flip(coin).and_then(|()| (self.choose)(&board, 0)) != Ok(coin) {
                    return Err(format!("on {codeword}, a flip of coin {coin} is not found"));
                }
            }
            codewords += 1;
        }
        Ok(format!(
            "{coins} coins: on each of the {codewords} boards that name 0, every single flipped \
             coin is found ({} errors)",
            codewords * coins
        ))
    }

    fn random_boards(self, trials: u64, seed: u64) -> Check {
        let mut rng = Rng::new(seed);
        for _ in 0..trials {
            let size = size(16 + rng.below(112) as u64)?;
            let mut board = Coins::random(size, rng.next());
            self.play(&mut board, rng.below(size.keys() as usize) as u32)?;
            let plain = coin_by_coin(&board);
            if (self.read)(&board) != plain {
                return Err(format!("{board} names {plain}, but the kernel reads otherwise"));
            }
        }
        let games = counted(trials, "random game");
        Ok(format!("16 to 127 coins: {games} (seed {seed}), against a coin-by-coin XOR"))
    }

    fn huge_boards(self, seed: u64) -> Check {
        for coins in (3..=20).flat_map(|bits| [1 << bits, 3 << bits]) {
            let board = Coins::random(size(coins)?, seed ^ coins);
            let plain = coin_by_coin(&board);
            if (self.read)(&board) != plain || (self.read_bytes)(&raw(&board)) != Ok(plain) {
                return Err(format!("a kernel misreads a board of {coins} coins"));
            }
        }
        Ok("2^3 to 2^20 coins, and three times as many: a random board of each size, held and \
            streamed, against a coin-by-coin XOR"
            .into())
    }
}
