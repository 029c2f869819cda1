//! The arguments of `generate`, `sheet` and `export`.

use std::path::PathBuf;

use super::keys::Flags;
use clap::Args;
use exchequer::draw::Paper;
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
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

#[derive(Args)]
pub(crate) struct SheetArgs {
    /// The puzzles: lines of JSON, FEN, EPD, links or Lichess's CSV, or games in PGN
    /// [default: standard input]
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
