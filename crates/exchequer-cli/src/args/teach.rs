//! The arguments of `generate` and `sheet`.

use std::path::PathBuf;

use clap::Args;
use exchequer::draw::Paper;
use exchequer::generate::Grade;
use exchequer::{Board, Goal, Piece, Safety};

use super::EffortArgs;
use super::values::{parsed, pdf_path};

#[derive(Args)]
pub(crate) struct GenerateArgs {
    /// How many to make
    #[arg(short, long, value_name = "N", default_value_t = 1)]
    pub(crate) number: u64,
    /// Make the same ones again, on any machine
    #[arg(long)]
    pub(crate) seed: Option<u64>,
    /// It always prints JSON
    #[arg(long, hide = true)]
    json: bool,

    /// The number of treasures [default: 6, or what suits --moves or --difficulty]
    #[arg(long, value_name = "N", help_heading = "The wish")]
    pub(crate) treasures: Option<usize>,
    /// The length of the shortest route
    #[arg(long, value_name = "N", help_heading = "The wish")]
    pub(crate) moves: Option<u64>,
    /// easy, medium or hard
    #[arg(long, value_name = "GRADE", value_parser = parsed::<Grade>, help_heading = "The wish")]
    pub(crate) difficulty: Option<Grade>,
    /// Exactly one shortest route
    #[arg(long, help_heading = "The wish")]
    pub(crate) unique: bool,
    /// Every move takes a treasure
    #[arg(long, help_heading = "The wish")]
    pub(crate) chain: bool,
    /// Always going to the nearest treasure fails
    #[arg(long, help_heading = "The wish")]
    pub(crate) tricky: bool,

    /// Any piece that `route` takes [default: knight]
    #[arg(long, value_parser = parsed::<Piece>, help_heading = "Treasure puzzles")]
    pub(crate) piece: Option<Piece>,
    /// The board's size [default: 8x8]
    #[arg(long, value_name = "FILESxRANKS", value_parser = parsed::<Board>, help_heading = "Treasure puzzles")]
    pub(crate) board: Option<Board>,
    /// The number of blocked squares
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Treasure puzzles")]
    pub(crate) holes: usize,
    /// Let an uncollected treasure stop a rook, bishop or queen
    #[arg(long, help_heading = "Treasure puzzles")]
    pub(crate) solid: bool,

    /// collect, check or mate
    #[arg(long, value_parser = parsed::<Goal>, help_heading = "Chess exercises")]
    pub(crate) goal: Option<Goal>,
    /// White's men, as in RN [default: R, or RR for a mate]
    #[arg(long, value_name = "LETTERS", help_heading = "Chess exercises")]
    pub(crate) white: Option<String>,
    /// The number of black men besides the king
    #[arg(long, value_name = "N", help_heading = "Chess exercises")]
    pub(crate) guards: Option<usize>,
    /// none, strict or protected [default: strict if there are guards]
    #[arg(long, value_name = "RULE", value_parser = parsed::<Safety>, help_heading = "Chess exercises")]
    pub(crate) safety: Option<Safety>,

    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

#[derive(Args)]
pub(crate) struct SheetArgs {
    /// The puzzles, one to a line, as JSON, a FEN or a link [default: standard input]
    pub(crate) file: Option<PathBuf>,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf", value_parser = pdf_path)]
    pub(crate) output: PathBuf,
    /// The heading of each page
    #[arg(long, value_name = "TEXT", default_value = "Chess puzzles", allow_hyphen_values = true)]
    pub(crate) title: String,
    /// The diagrams to a page: 1, 4, 6 or 12
    #[arg(long, value_name = "N", default_value_t = 6)]
    pub(crate) per_page: usize,
    /// A4 or Letter
    #[arg(long, value_name = "SIZE", default_value = "A4", value_parser = parsed::<Paper>)]
    pub(crate) paper: Paper,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}
