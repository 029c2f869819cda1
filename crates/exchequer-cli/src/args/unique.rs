//! The arguments of `unique`.

use std::path::PathBuf;

use clap::Args;

use super::values::image_path;
use super::{EffortArgs, PuzzleArgs};

#[derive(Args)]
pub(crate) struct UniqueArgs {
    /// Draw the new puzzle with its one route, as .svg or .png
    #[arg(long, value_name = "FILE", value_parser = image_path)]
    pub(crate) image: Option<PathBuf>,
    /// Put the finding in the puzzle's line, as status, added and lower_bound
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}
