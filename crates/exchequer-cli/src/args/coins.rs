//! The arguments of `coins`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use exchequer::coins::Size;

use super::values::{image_path, size};

#[derive(Subcommand)]
pub(crate) enum CoinsCommand {
    /// Print the number that the board names (the second prisoner)
    #[command(
        override_usage = "exchequer coins read [OPTIONS] <COINS>",
        after_help = "Examples:\n  exchequer coins read HTTH\n  exchequer coins read --heads 3,7,20"
    )]
    Read(CoinArgs),
    /// Print the coin to flip so that the board names the key (the first prisoner)
    #[command(
        override_usage = "exchequer coins choose [OPTIONS] <COINS> <KEY>",
        after_help = "Example:\n  exchequer coins choose --heads 3,7,20 e4"
    )]
    Choose(CoinArgs),
    /// Print the board with one coin flipped
    #[command(
        override_usage = "exchequer coins flip [OPTIONS] <COINS> <N>",
        after_help = "Example:\n  exchequer coins flip 0110 3"
    )]
    Flip(CoinArgs),
    /// Show the parity regions and the working
    #[command(
        override_usage = "exchequer coins explain [OPTIONS] <COINS> [KEY]",
        after_help = "Example:\n  exchequer coins explain --random --size 16 c2 --image lesson.svg"
    )]
    Explain {
        /// Draw the working as a slide, as .svg or .png
        #[arg(long, value_name = "FILE", value_parser = image_path)]
        image: Option<PathBuf>,
        #[command(flatten)]
        board: CoinArgs,
    },
    /// Check the strategy, and say exactly what was checked
    #[command(after_help = "Example:\n  exchequer coins verify --trials 1000000")]
    Verify {
        /// The random 64-coin games to play
        #[arg(long, default_value_t = 100_000)]
        trials: u64,
        /// The seed of the random games
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// Print JSON in place of text
        #[arg(long)]
        json: bool,
    },
    /// Answer one JSON board and key a line
    #[command(
        after_help = "Example:\n  echo '{\"coins\":\"0110\",\"key\":1}' | exchequer coins batch"
    )]
    Batch {
        /// The boards [default: standard input]
        file: Option<PathBuf>,
        /// A batch always prints JSON
        #[arg(long, hide = true)]
        json: bool,
    },
}

#[derive(Args)]
pub(crate) struct CoinArgs {
    /// The coins, as 0/1 or H/T or - for standard input, unless a flag gives them; then any key or
    /// coin, as a number or a square such as e4
    #[arg(value_name = "COINS", allow_negative_numbers = true)]
    pub(crate) words: Vec<String>,
    /// Read the coins from a file
    #[arg(short, long, group = "source")]
    pub(crate) file: Option<PathBuf>,
    /// The coins that show heads, split by commas
    #[arg(long, value_name = "LIST", groups = ["source", "made"])]
    pub(crate) heads: Option<String>,
    /// Deal a board at random
    #[arg(long, groups = ["source", "made"])]
    pub(crate) random: bool,
    /// Stream a binary file as one board: coin i is bit i%8 of byte i/8, lowest bit first
    #[arg(long, value_name = "FILE", group = "source")]
    pub(crate) raw: Option<PathBuf>,
    /// The number of coins for --heads or --random [default: 64]
    #[arg(long, value_name = "COINS", requires = "made", value_parser = size)]
    pub(crate) size: Option<Size>,
    /// Make --random repeatable
    #[arg(long, requires = "random")]
    pub(crate) seed: Option<u64>,
    /// Print JSON in place of text
    #[arg(long)]
    pub(crate) json: bool,
}
