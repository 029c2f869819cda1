//! The arguments of `census`.

use std::path::PathBuf;

use clap::{Arg, Args};

use super::values::image_path;
use super::{EffortArgs, PuzzleArgs, hidden_if_for_chess};

#[derive(Args)]
#[command(mut_args = for_a_census)]
pub(crate) struct CensusArgs {
    /// The number of treasures in a set [default: as many as the puzzle has]
    #[arg(long = "treasures", value_name = "K")]
    pub(crate) size: Option<usize>,
    /// Solve only this many sets, drawn at random
    #[arg(long, value_name = "N")]
    pub(crate) sample: Option<u64>,
    /// Make --sample repeatable
    #[arg(long, requires = "sample")]
    pub(crate) seed: Option<u64>,
    /// The most of the hardest sets to list [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
    pub(crate) examples: Option<u32>,
    /// Draw the histogram, as .svg or .png
    #[arg(long, value_name = "FILE", value_parser = image_path)]
    pub(crate) image: Option<PathBuf>,
    /// Print JSON in place of text
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

/// Rewords the shared flags. Those that a census refuses are hidden, and kept so that it can say why.
fn for_a_census(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "treasures" => arg.help("A puzzle's own treasures, to see how rare its length is"),
        "time_limit" => arg.help("Give up after this long; none for no limit [default: 600]"),
        "file" => arg.help("A grid or JSON object; - for standard input. Flags override it"),
        "ordered" | "title" => arg.hide(true),
        _ => hidden_if_for_chess(arg),
    }
}
