//! The arguments of `unique`.

use std::path::PathBuf;

use clap::{Arg, Args};

use super::values::image_path;
use super::{EffortArgs, PuzzleArgs, hidden_if_for_chess};

#[derive(Args)]
#[command(mut_args = for_unique)]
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

/// Rewords the shared flags, and hides those of chess positions.
fn for_unique(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "time_limit" => arg.help(
            "Stop after this long, with the fewest holes so far; none for no limit [default: 60]",
        ),
        "file" => arg.help(
            "A grid, JSON object or list of squares; - for standard input. Flags override it",
        ),
        _ => hidden_if_for_chess(arg),
    }
}
