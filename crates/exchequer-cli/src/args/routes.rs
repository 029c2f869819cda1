//! The arguments of `route`, `batch` and `check`, and those that other commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use exchequer::format::Draft;
use exchequer::{Coords, Goal, Language, Piece, Safety};

use super::keys::Flags;
use super::values::{certificate_path, image_path, parsed, seconds};
use crate::watch::Effort;

#[derive(Args)]
pub(crate) struct MoveArgs {
    /// knight, king, rook, bishop, queen, camel, zebra, giraffe, wazir, ferz, or a leap such as 2,5
    /// [default: knight]
    #[arg(long, value_parser = parsed::<Piece>)]
    pub(crate) piece: Option<Piece>,
    /// Squares that can't be entered, split by commas
    #[arg(long, value_name = "SQUARES")]
    pub(crate) blocked: Vec<String>,
    /// Squares as pairs: xy0, xy1 (from the bottom left), rc0 or rc1 (the top left)
    #[arg(long, value_name = "CHOICE", value_parser = parsed::<Coords>)]
    pub(crate) coords: Option<Coords>,
}

#[derive(Args)]
#[command(next_help_heading = "The puzzle")]
pub(crate) struct PuzzleArgs {
    /// A grid, FEN, JSON object or list of squares; - for standard input. Flags override it
    #[arg(short, long)]
    pub(crate) file: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) keys: Flags<Draft>,
    /// End back on the start
    #[arg(long = "return", conflicts_with = "end")]
    pub(crate) closed: bool,
    /// What a grid's characters mean, as in '*=treasure,W=blocked,S=start'
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true)]
    pub(crate) legend: Vec<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Effort")]
pub(crate) struct EffortArgs {
    /// Stop a puzzle after this long, with the best so far; none for no limit
    /// [default: 60, or 600 with --count or --random]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// The threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    threads: Option<u32>,
}

impl EffortArgs {
    /// A count has no best so far to give, so by default it gets longer.
    pub(crate) fn allowed(&self, counts: bool) -> Effort {
        let threads = self.threads.map(|threads| threads as usize);
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Effort {
            time: self.time_limit.unwrap_or(Duration::from_secs(if counts { 600 } else { 60 })),
            threads: threads.unwrap_or_else(cores).min(256),
        }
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
    /// Say why no route is shorter; --image then draws the argument
    #[arg(long, conflicts_with = "all")]
    pub(crate) explain: bool,
    /// Draw the route, as .svg or .png
    #[arg(long, value_name = "FILE", value_parser = image_path)]
    pub(crate) image: Option<PathBuf>,
    /// Save a proof that anyone can check; - prints it in place of the answer
    #[arg(long, value_name = "FILE", value_parser = certificate_path)]
    pub(crate) certificate: Option<PathBuf>,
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
    /// The puzzles: lines of JSON, FEN, EPD, links or Lichess's CSV, or games in PGN
    /// [default: standard input]
    pub(crate) file: Option<PathBuf>,
    /// Count the shortest routes and orders
    #[arg(long)]
    pub(crate) count: bool,
    /// Put a proof that anyone can check in each answer
    #[arg(long)]
    pub(crate) certificate: bool,
    /// For a position that gives none: collect, check, mate, stalemate, capture or escape
    /// [default: collect]
    #[arg(long, value_name = "CHOICE", value_parser = parsed::<Goal>)]
    goal: Option<Goal>,
    /// For a position that gives none: none, strict or protected [default: none]
    #[arg(long, value_name = "CHOICE", value_parser = parsed::<Safety>)]
    safety: Option<Safety>,
    /// For a position that doesn't say: let the FEN's side to move, castling and en passant count
    #[arg(long)]
    orthodox: bool,
    /// For a position that doesn't say: reach the goal against every defence
    #[arg(long)]
    forced: bool,
    /// For a forced goal that gives none: the most moves to try [default: 5]
    #[arg(long, value_name = "N")]
    within: Option<u64>,
    /// For a puzzle that gives none, squares as pairs: xy0, xy1, rc0 or rc1
    #[arg(long, value_name = "CHOICE", value_parser = parsed::<Coords>)]
    coords: Option<Coords>,
    /// A batch always prints JSON
    #[arg(long, hide = true)]
    json: bool,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

impl BatchArgs {
    /// What holds for an entry that doesn't say.
    pub(crate) fn defaults(&self) -> Draft {
        let mut defaults = Draft::default();
        defaults.goal = self.goal.unwrap_or_default();
        defaults.safety = self.safety.unwrap_or_default();
        defaults.orthodox = self.orthodox;
        defaults.forced = self.forced;
        defaults.within = self.within;
        defaults.coords = self.coords;
        defaults
    }
}

#[derive(Args)]
pub(crate) struct CheckArgs {
    /// The moves, as in 'a8 c7 e6' or '1. Nc7 2. Nxe6', or our own output; - for standard input
    #[arg(long, value_name = "TEXT")]
    pub(crate) route: String,
    /// The language of the verdict, and of the pieces' letters in the moves: en, es, de, fr or ru
    #[arg(long, value_name = "CODE", default_value_t, value_parser = parsed::<Language>)]
    pub(crate) language: Language,
    /// Print JSON in place of text
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

#[derive(Args)]
pub(crate) struct VerifyArgs {
    /// Certificates, or the answers of batch --certificate [default: standard input]
    pub(crate) file: Option<PathBuf>,
    /// Print JSON in place of text
    #[arg(long)]
    pub(crate) json: bool,
}
