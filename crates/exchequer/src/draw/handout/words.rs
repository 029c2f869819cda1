//! What a handout says.

use crate::message::messages;

messages! {
    pub(super) enum CoinWords {
        Title => "The prisoners' coins",
        Story => "A key is hidden under one coin. The first prisoner sees where, and must flip exactly one coin. The second sees only the coins, and must find the key.",
        StoryAtMostOne => "The first prisoner is told a number, the key, and may flip one coin or none. The second sees only the coins, and must say the key.",
        Plan => "So they agree how a board names a number, and the first makes it name the key.",
        Heads => "Black coins are heads.",
        Unused => "Dashed coins are not used.",
        Read => "Read the board",
        Flip => "Choose the flip",
        Error => "Find the error",
        ReadRule => "A region is all the columns or rows whose grey bars have the same number, its worth. Count the heads in each region. Write 1 if the count is odd, and 0 if it is even. Add the worths that have a 1: the board names that sum.",
        FlipRule => "Read the board. Make the key a sum of different worths: write 1 for those that you use, and 0 for the rest. Then write 1 where that differs from the row “Odd?”, and add those worths. Flip the coin with that number: it lies in just the regions that must change.",
        CoinZero => "If none differ, flip coin 0, which is in no region.",
        NoFlip => "If none differ, flip nothing.",
        ErrorRule => "On a board that names 0, every region is even. One flip makes just that coin's regions odd. So read the board: it names the coin that was flipped.",
        ReadExample { sum: String } => "In the example, the region worth 1 has coins 1, 3, 5 and 7. The board names {sum}.",
        FlipExample { key: String, flip: String } => "For the key {key}, flip coin {flip}.",
        ErrorExample { coin: u32 } => "If the example named 0 one flip ago, that was coin {coin}.",
        Example => "Example",
        ReadTask => "What number does it name?",
        FlipTask { key: u32 } => "The key is under coin {key}. Which coin must be flipped?",
        FlipTaskAtMostOne { key: u32 } => "The key is {key}. Which coin must be flipped?",
        ErrorTask => "The board named 0. Then one coin was flipped. Which?",
        Legend => "A frame marks what the board names, and a ring the coin to flip.",
        Worth => "Worth",
        HeadCount => "Heads",
        Odd => "Odd?",
        Key { key: u32 } => "Key {key}",
        Differ => "Differ?",
    }
}
