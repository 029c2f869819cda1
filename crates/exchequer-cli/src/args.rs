//! The command line's grammar.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use exchequer::coins::Size;
use exchequer::{Board, End, Piece, Square};

/// Exact answers to two chessboard puzzles: treasure routes and the prisoners' coins.
#[derive(Parser)]
#[command(name = "exchequer", version, after_help = "Try:  exchequer route a2 b1 b2 b3 c4 e6")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Find the shortest route through every treasure, and prove it
    #[command(after_help = "Examples:
  exchequer route a2 b1 b2 b3 c4 e6
  exchequer route --piece rook --from a1 --blocked a4,d1 --return h8 c5
  exchequer route --file board.txt --image route.svg")]
    Route(RouteArgs),
    /// Solve one JSON puzzle a line, on every core, and answer in order
    #[command(after_help = "Example:\n  echo '{\"treasures\":[\"e6\",\"b3\"]}' | exchequer batch")]
    Batch(BatchArgs),
    /// Replay a route, and say where it goes wrong or loses a move
    #[command(
        after_help = "Example:\n  exchequer check e6 b3 --route '1. Nc7 2. Nxe6 3. Nd4 4. Nxb3'"
    )]
    Check(CheckArgs),
    /// The prisoners' coins: one flip that names any square
    #[command(subcommand, after_help = "Example:\n  exchequer coins explain HTTH 2")]
    Coins(CoinsCommand),
}

#[derive(Args)]
#[command(next_help_heading = "The puzzle")]
pub(crate) struct PuzzleArgs {
    /// The treasures, split by spaces or commas
    #[arg(value_name = "SQUARE")]
    pub(crate) treasures: Vec<String>,
    /// A grid, JSON object or list of squares; - for standard input. Flags override it
    #[arg(short, long)]
    pub(crate) file: Option<PathBuf>,
    /// The board's size [default: 8x8]
    #[arg(long, value_name = "FILESxRANKS", value_parser = parsed::<Board>)]
    pub(crate) board: Option<Board>,
    /// knight, king, rook, bishop, queen, camel, zebra, giraffe, wazir, ferz, or a leap such as 2,5
    /// [default: knight]
    #[arg(long, value_parser = parsed::<Piece>)]
    pub(crate) piece: Option<Piece>,
    /// The start [default: the top left]
    #[arg(long, value_name = "SQUARE", value_parser = parsed::<Square>)]
    pub(crate) from: Option<Square>,
    /// End on this square
    #[arg(long, value_name = "SQUARE", value_parser = parsed::<End>)]
    pub(crate) to: Option<End>,
    /// End back on the start
    #[arg(long = "return", conflicts_with = "to")]
    pub(crate) closed: bool,
    /// Squares that can't be entered, split by commas
    #[arg(long, value_name = "SQUARES")]
    pub(crate) blocked: Vec<String>,
    /// Count each treasure only in its turn
    #[arg(long)]
    pub(crate) ordered: bool,
    /// Let an uncollected treasure stop a rook, bishop or queen
    #[arg(long)]
    pub(crate) solid: bool,
    /// What a grid's characters mean, as in '*=treasure,W=blocked,S=start'
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true)]
    pub(crate) legend: Vec<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Effort")]
pub(crate) struct EffortArgs {
    /// Stop a puzzle after this long, with its best route and bound; none for no limit
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub(crate) time_limit: Duration,
    /// The threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl EffortArgs {
    pub(crate) fn threads(&self) -> usize {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        threads.map_or(1, |threads| threads.get().min(256))
    }
}

#[derive(Args)]
pub(crate) struct RouteArgs {
    /// Count the shortest routes and orders (text does so unasked up to 16 treasures)
    #[arg(long)]
    pub(crate) count: bool,
    /// List every shortest route, one to a line
    #[arg(long, conflicts_with = "random")]
    pub(crate) all: bool,
    /// Pick one of the shortest routes, each as likely as any other
    #[arg(long)]
    pub(crate) random: bool,
    /// Make --random repeatable
    #[arg(long, requires = "random")]
    pub(crate) seed: Option<u64>,
    /// Draw the route
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    pub(crate) image: Option<PathBuf>,
    /// Print JSON in place of text
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

#[derive(Args)]
pub(crate) struct BatchArgs {
    /// The puzzles [default: standard input]
    pub(crate) file: Option<PathBuf>,
    /// Count the shortest routes and orders
    #[arg(long)]
    pub(crate) count: bool,
    /// A batch always prints JSON
    #[arg(long, hide = true)]
    json: bool,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

#[derive(Args)]
pub(crate) struct CheckArgs {
    /// The moves, as in 'a8 c7 e6' or '1. Nc7 2. Nxe6', or our own output; - for standard input
    #[arg(long, value_name = "TEXT")]
    pub(crate) route: String,
    /// Print JSON in place of text
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

#[derive(Subcommand)]
pub(crate) enum CoinsCommand {
    /// Print the number that the board names (the second prisoner)
    #[command(
        override_usage = "exchequer coins read [OPTIONS] <COINS>",
        after_help = "Examples:\n  exchequer coins read HTTH\n  exchequer coins read --heads 3,7,20"
    )]
    Read(BoardArgs),
    /// Print the coin to flip so that the board names the key (the first prisoner)
    #[command(
        override_usage = "exchequer coins choose [OPTIONS] <COINS> <KEY>",
        after_help = "Example:\n  exchequer coins choose --heads 3,7,20 e4"
    )]
    Choose(BoardArgs),
    /// Print the board with one coin flipped
    #[command(
        override_usage = "exchequer coins flip [OPTIONS] <COINS> <N>",
        after_help = "Example:\n  exchequer coins flip 0110 3"
    )]
    Flip(BoardArgs),
    /// Show the parity regions and the working
    #[command(
        override_usage = "exchequer coins explain [OPTIONS] <COINS> [KEY]",
        after_help = "Example:\n  exchequer coins explain --random --size 16 c2 --image lesson.svg"
    )]
    Explain {
        /// Draw the working as a slide
        #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
        image: Option<PathBuf>,
        #[command(flatten)]
        board: BoardArgs,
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
pub(crate) struct BoardArgs {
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

fn with_help(error: exchequer::Error) -> String {
    error.help().map_or(error.to_string(), |help| format!("{error}\nhelp: {help}"))
}

fn parsed<T: FromStr<Err = exchequer::Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(with_help)
}

fn size(text: &str) -> Result<Size, String> {
    Size::new(text.parse().map_err(|_| "give a number of coins, such as 16")?).map_err(with_help)
}

fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ if text.eq_ignore_ascii_case("none") => Ok(Duration::MAX),
        _ => Err("give a number of seconds, such as 2.5, or none".into()),
    }
}

fn svg_path(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        return Err("pictures are SVG, so give a name that ends in .svg".into());
    }
    // Better now than after a long search.
    match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        Some(folder) => Err(format!("there is no folder {}; make it first", folder.display())),
        None => Ok(path),
    }
}
