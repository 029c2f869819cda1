//! The arguments of `coins`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use exchequer::Language;
use exchequer::coins::Rule;
use exchequer::draw::{Handout, Paper};

use super::values::{coin_count, parsed, pdf_path, slide_path};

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
        after_help = "Examples:\n  exchequer coins explain --random --size 16 c2 --image lesson.svg\n  \
                      exchequer coins explain --at-most-one HHHTHTT 0"
    )]
    Explain {
        /// Draw the working as a slide, as .svg, .png or .pdf
        #[arg(long, value_name = "FILE", value_parser = slide_path)]
        image: Option<PathBuf>,
        #[command(flatten)]
        board: CoinArgs,
    },
    /// Show the boards of 2 to 4 coins as a cube's corners, coloured by what they name
    #[command(after_help = "Examples:\n  exchequer coins cube 3 --image cube.svg\n  \
                            exchequer coins cube 3 --at-most-one")]
    Cube {
        /// The number of coins: 2, 3 or 4
        #[arg(value_name = "N", value_parser = coin_count)]
        coins: u64,
        /// Draw the cube as a slide, as .svg, .png or .pdf
        #[arg(long, value_name = "FILE", value_parser = slide_path)]
        image: Option<PathBuf>,
        #[command(flatten)]
        rule: RuleArgs,
        /// Print JSON in place of text
        #[arg(long)]
        json: bool,
    },
    /// Print a handout of exercises, with a key that shows the working
    #[command(after_help = "Examples:\n  exchequer coins sheet --seed 1 --output coins.pdf\n  \
                            exchequer coins sheet --at-most-one --size 7 --number 6 -o hamming.pdf")]
    Sheet(HandoutArgs),
    /// Check the strategy, and say exactly what was checked
    #[command(after_help = "Example:\n  exchequer coins verify --trials 1000000")]
    Verify {
        /// The random games to play
        #[arg(long, default_value_t = 100_000)]
        trials: u64,
        /// The seed of the random games
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        rule: RuleArgs,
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
        #[command(flatten)]
        rule: RuleArgs,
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
    /// Stream a binary file as one board: eight coins to a byte, lowest bit first
    #[arg(long, value_name = "FILE", group = "source")]
    pub(crate) raw: Option<PathBuf>,
    /// The number of coins for --heads or --random [default: 64]
    #[arg(long, value_name = "COINS", requires = "made", value_parser = coin_count)]
    pub(crate) size: Option<u64>,
    /// Make --random repeatable
    #[arg(long, requires = "random")]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) rule: RuleArgs,
    /// Print JSON in place of text
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct HandoutArgs {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf", value_parser = pdf_path)]
    pub(crate) output: PathBuf,
    /// The coins on a board, up to 64; several sizes share the exercises [default: 4,16,64, or
    /// 7,15,63 with --at-most-one]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = coin_count)]
    pub(crate) size: Vec<u64>,
    /// The exercises, up to 60
    #[arg(short, long, value_name = "N", default_value_t = Handout::default().exercises)]
    pub(crate) number: usize,
    #[command(flatten)]
    pub(crate) rule: RuleArgs,
    /// Make the same exercises again
    #[arg(long)]
    pub(crate) seed: Option<u64>,
    /// The heading of each page [default: The prisoners' coins]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) title: Option<String>,
    /// A4 or Letter
    #[arg(long, value_name = "SIZE", default_value = "A4", value_parser = parsed::<Paper>)]
    pub(crate) paper: Paper,
    /// The language of the pages: en, es, de, fr or ru
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = parsed::<Language>)]
    pub(crate) language: Language,
}

impl HandoutArgs {
    pub(crate) fn handout(&self, seed: u64) -> Handout {
        let mut handout = Handout::default();
        handout.sizes = self.size.clone();
        handout.exercises = self.number;
        handout.at_most_one = self.rule.at_most_one;
        handout.seed = seed;
        handout.title = self.title.clone();
        handout.paper = self.paper;
        handout
    }
}

#[derive(Args)]
pub(crate) struct RuleArgs {
    /// Allow no flip, written 0. The coins are then numbered from 1, and any count will do
    #[arg(long)]
    pub(crate) at_most_one: bool,
}

impl RuleArgs {
    pub(crate) fn get(&self) -> Rule {
        Rule::new(self.at_most_one)
    }
}
