//! The arguments of `generate`, `sheet`, `course` and `export`.

use std::path::PathBuf;

use super::keys::Flags;
use clap::Args;
use exchequer::Language;
use exchequer::draw::{Course, Paper};
use exchequer::format::ExportFormat;
use exchequer::generate::Wish;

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
    #[command(flatten)]
    pub(crate) wish: Flags<Wish>,
    /// End back on the start
    #[arg(long = "return", help_heading = "Treasure puzzles")]
    #[arg(conflicts_with_all = ["end", "lesson", "goal", "white", "guards", "safety", "forced"])]
    pub(crate) closed: bool,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

#[derive(Args)]
pub(crate) struct SheetArgs {
    /// The puzzles: lines of JSON, FEN, EPD, links or Lichess's CSV, or games in PGN
    /// [default: standard input]
    pub(crate) file: Option<PathBuf>,
    /// The heading of each page [default: Chess puzzles]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) title: Option<String>,
    /// The diagrams to a page: 1, 4, 6 or 12
    #[arg(long, value_name = "N", default_value_t = 6)]
    pub(crate) per_page: usize,
    /// Print a QR code that opens these puzzles on the web page at this address
    #[arg(long, value_name = "PAGE_ADDRESS")]
    pub(crate) homework: Option<String>,
    #[command(flatten)]
    pub(crate) print: PrintArgs,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

#[derive(Args)]
pub(crate) struct CourseArgs {
    /// Only these lessons, as in rook-knight,fork. In order, they are rook, bishop, queen, king,
    /// knight, pawn, capture, safe-capture, protect, check, escape, mate-in-1, fork, mate-in-2 and
    /// planning
    #[arg(long, value_name = "LIST")]
    pub(crate) lesson: Vec<String>,
    /// Only these levels, as in 1-3 or 1,5 [default: 1-5]
    #[arg(long, value_name = "LIST")]
    pub(crate) level: Vec<String>,
    /// The puzzles at each level, up to 12
    #[arg(long, value_name = "N", default_value_t = Course::default().puzzles)]
    pub(crate) puzzles: usize,
    /// Make the same book again; its cover gives the seed
    #[arg(long)]
    pub(crate) seed: Option<u64>,
    /// The title on the cover [default: My chess workbook]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) title: Option<String>,
    #[command(flatten)]
    pub(crate) print: PrintArgs,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

/// What everything on paper takes.
#[derive(Args)]
pub(crate) struct PrintArgs {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf", value_parser = pdf_path)]
    pub(crate) output: PathBuf,
    /// A4 or Letter
    #[arg(long, value_name = "SIZE", default_value = "A4", value_parser = parsed::<Paper>)]
    pub(crate) paper: Paper,
    /// The language of the pages and of the pieces' letters: en, es, de, fr or ru
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = parsed::<Language>)]
    pub(crate) language: Language,
    /// Write moves with the pieces' figures in place of their letters
    #[arg(long)]
    pub(crate) figurines: bool,
}

#[derive(Args)]
pub(crate) struct ExportArgs {
    /// The puzzles, in any form that `batch` reads [default: standard input]
    pub(crate) file: Option<PathBuf>,
    /// pgn, fen, json or link
    #[arg(long, value_name = "FORMAT", value_parser = parsed::<ExportFormat>)]
    pub(crate) to: ExportFormat,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}
