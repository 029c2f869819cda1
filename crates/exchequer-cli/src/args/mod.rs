//! The command line's grammar.

mod census;
mod coins;
mod explore;
mod keys;
mod routes;
mod teach;
mod unique;
mod values;

pub(crate) use census::CensusArgs;
use clap::{Parser, Subcommand};
pub(crate) use coins::{CoinArgs, CoinsCommand};
pub(crate) use explore::{DistanceArgs, DrawingArgs, Format, GraphArgs, Ground, TourArgs};
pub(crate) use routes::{
    BatchArgs, CheckArgs, EffortArgs, MoveArgs, PuzzleArgs, RouteArgs, VerifyArgs,
};
pub(crate) use teach::{CourseArgs, ExportArgs, GenerateArgs, SheetArgs};
pub(crate) use unique::UniqueArgs;

/// Exact answers to two chessboard puzzles: treasure routes and the prisoners' coins.
#[derive(Parser)]
#[command(
    name = "exchequer",
    version,
    after_help = "Examples:
  exchequer route a2 b1 b2 b3 c4 e6
  exchequer generate --number 12 | exchequer sheet - --output sheet.pdf
  exchequer coins explain HTTH 2

Exit status: 0 an answer, 1 a clear no, 2 bad input, 3 stopped with no answer."
)]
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
  exchequer route --fen 8/8/4p3/8/1R2p3/8/7p/3n4 --safety strict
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
    /// Check certificates that routes are shortest, trusting nothing of the solver
    #[command(after_help = "Examples:
  exchequer route a2 b1 b2 b3 c4 e6 --certificate proof.json && exchequer verify proof.json
  exchequer generate --number 3 | exchequer batch --certificate | exchequer verify")]
    Verify(VerifyArgs),
    /// Make new puzzles or chess exercises, each with its proven par
    #[command(after_help = "Examples:
  exchequer generate --lesson fork --level 2 --number 6
  exchequer generate --number 12 --treasures 6 --unique
  exchequer generate --piece rook --holes 10 --difficulty medium --seed 7
  exchequer generate --board 50x50 --coords rc0 --from 0,0 --ordered --number 20
  exchequer generate --goal mate --white RR --moves 3
  exchequer generate --forced --moves 2 --turn either --number 6")]
    Generate(GenerateArgs),
    /// Solve every set of so many treasures: how many need each length, and the hardest
    #[command(after_help = "Examples:
  exchequer census --treasures 4
  exchequer census --from d4 --return --image lengths.svg a2 b1 e6
  exchequer census --treasures 20 --sample 1000 --seed 7")]
    Census(CensusArgs),
    /// Add the fewest holes that leave a puzzle one shortest route
    #[command(after_help = "Examples:
  exchequer unique a2 b1 b2 b3 c4 e6
  exchequer unique --piece rook h1 c5 | exchequer route --count")]
    Unique(UniqueArgs),
    /// Print puzzles as a PDF worksheet with an answer key
    #[command(after_help = "Example:
  exchequer generate --number 12 | exchequer sheet - --title 'Knight moves' --output sheet.pdf")]
    Sheet(SheetArgs),
    /// Print a beginners' workbook as a PDF: lessons, worked examples, puzzles and their key
    #[command(after_help = "Examples:
  exchequer course --lesson rook-knight --level 1-3 --output book.pdf
  exchequer course --lesson fork --puzzles 4 --language de --seed 7 --output gabel.pdf")]
    Course(CourseArgs),
    /// Write puzzles as PGN with their solutions, or as FENs, JSON or links
    #[command(after_help = "Example:
  exchequer generate --goal mate --number 3 | exchequer export - --to pgn")]
    Export(ExportArgs),
    /// The fewest moves between two squares, or from one square to all
    #[command(after_help = "Examples:
  exchequer distance a1 h8
  exchequer distance a8 --within 3 --image heat.svg
  exchequer distance --board infinite -1,-1")]
    Distance(DistanceArgs),
    /// Sum up or export the graph of a piece's moves, or a puzzle as TSPLIB
    #[command(after_help = "Examples:
  exchequer graph --board 5x5
  exchequer graph --format dot | dot -Tsvg > knight.svg
  exchequer graph --format tsplib a2 b1 b2 b3 c4 e6")]
    Graph(GraphArgs),
    /// Find, count or check the tours that land on every square once
    #[command(after_help = "Examples:
  exchequer tour --from d4 --closed
  exchequer tour --from a1 --to h1 --seed 7 --csv | exchequer tour --check -
  exchequer tour --board 6x6 --count")]
    Tour(TourArgs),
    /// The prisoners' coins: one flip that names any square
    #[command(subcommand, after_help = "Example:\n  exchequer coins explain HTTH 2")]
    Coins(CoinsCommand),
    /// Print a script that completes our commands and flags in a shell
    #[command(after_help = "Examples:
  exchequer completions bash > ~/.local/share/bash-completion/completions/exchequer
  exchequer completions fish > ~/.config/fish/completions/exchequer.fish")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  exchequer man > ~/.local/share/man/man1/exchequer.1")]
    Man,
}

/// Hides a flag of chess positions. It is kept, so that a command for one piece can say why not.
fn hidden_if_for_chess(arg: clap::Arg) -> clap::Arg {
    match arg.get_id().as_str() {
        "fen" | "goal" | "safety" | "orthodox" | "forced" | "within" => arg.hide(true),
        _ => arg,
    }
}
