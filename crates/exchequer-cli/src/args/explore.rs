//! The arguments of `distance`, `graph` and `tour`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use exchequer::Board;

use super::values::{image_path, parsed};
use super::{EffortArgs, MoveArgs, PuzzleArgs};

/// A board, or the plane with no edges.
#[derive(Clone)]
pub(crate) enum Ground {
    Board(Board),
    Infinite,
}

fn ground(text: &str) -> Result<Ground, String> {
    if text.eq_ignore_ascii_case("infinite") {
        Ok(Ground::Infinite)
    } else {
        parsed(text).map(Ground::Board)
    }
}

#[derive(Args)]
pub(crate) struct DrawingArgs {
    /// A drawn board, with # on its blocked squares; - for standard input. Flags override it
    #[arg(short, long)]
    pub(crate) file: Option<PathBuf>,
    /// What the drawing's characters mean, as in 'W=blocked,S=start,E=end'
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true, requires = "file")]
    pub(crate) legend: Vec<String>,
}

#[derive(Args)]
#[command(mut_arg("time_limit", |arg| arg.help(
    "Give up after this long; none for no limit [default: 60]"
)))]
pub(crate) struct DistanceArgs {
    /// The square to measure from; on the infinite board, also an offset such as -1,2 to measure to
    #[arg(allow_hyphen_values = true)]
    pub(crate) from: Option<String>,
    /// The square to measure to [default: all of them]
    #[arg(allow_hyphen_values = true)]
    pub(crate) to: Option<String>,
    /// The board's size, or infinite [default: 8x8]
    #[arg(long, value_name = "FILESxRANKS", value_parser = ground)]
    pub(crate) board: Option<Ground>,
    #[command(flatten)]
    pub(crate) drawing: DrawingArgs,
    #[command(flatten)]
    pub(crate) moves: MoveArgs,
    /// Leave out what is further than this
    #[arg(long, value_name = "MOVES")]
    pub(crate) within: Option<u32>,
    /// Draw the table as a heat map, or the path, as .svg or .png
    #[arg(long, value_name = "FILE", value_parser = image_path)]
    pub(crate) image: Option<PathBuf>,
    /// Print the table as CSV
    #[arg(long, conflicts_with_all = ["json", "to"])]
    pub(crate) csv: bool,
    /// Print JSON in place of text
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Summary,
    Dot,
    Graphml,
    Graph6,
    Wolfram,
    Maxima,
    Pari,
    Tsplib,
}

#[derive(Args)]
pub(crate) struct GraphArgs {
    /// What to write; only tsplib needs treasures
    #[arg(long, default_value = "summary", ignore_case = true)]
    pub(crate) format: Format,
    /// Print the summary as JSON, or an export as a JSON string
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

#[derive(Args)]
#[command(mut_arg("time_limit", |arg| arg.help(
    "Give up after this long; none for no limit [default: 60, or 600 with --count]"
)))]
pub(crate) struct TourArgs {
    /// The board's size [default: 8x8]
    #[arg(long, value_name = "FILESxRANKS", value_parser = parsed::<Board>)]
    pub(crate) board: Option<Board>,
    #[command(flatten)]
    pub(crate) drawing: DrawingArgs,
    #[command(flatten)]
    pub(crate) moves: MoveArgs,
    /// The first square [default: any that has a tour]
    #[arg(long, value_name = "SQUARE")]
    pub(crate) from: Option<String>,
    /// The last square [default: any]
    #[arg(long, value_name = "SQUARE")]
    pub(crate) to: Option<String>,
    /// End a move away from the first square
    #[arg(long, alias = "return")]
    pub(crate) closed: bool,
    /// Look the same after a half turn of the board
    #[arg(long)]
    pub(crate) symmetric: bool,
    /// Give another tour, chosen by this number
    #[arg(long, value_name = "N", conflicts_with = "count")]
    pub(crate) seed: Option<u64>,
    /// Say whether a numbered board or a list of squares is such a tour; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "seed", "image", "csv"])]
    pub(crate) check: Option<PathBuf>,
    /// Count the tours: closed ones once each, open ones in each direction
    #[arg(long, conflicts_with = "image")]
    pub(crate) count: bool,
    /// The memory that counting may use [default: 900]
    #[arg(long, value_name = "MIB", requires = "count")]
    pub(crate) memory: Option<usize>,
    /// Draw the tour, as .svg or .png
    #[arg(long, value_name = "FILE", value_parser = image_path)]
    pub(crate) image: Option<PathBuf>,
    /// Print only the squares' numbers, as CSV
    #[arg(long, conflicts_with_all = ["json", "count"])]
    pub(crate) csv: bool,
    /// Print JSON in place of text
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}
