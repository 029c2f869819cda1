//! The `exchequer` program. It reads arguments and files, and prints; the
//! [`exchequer`] library does the rest. This crate is a library only so that the Python package can
//! carry the program.

mod args;
mod commands;
mod failure;
mod io;
mod spelling;
mod watch;

use std::ffi::OsString;

use args::{Cli, Command};
use clap::Parser;

/// Runs the program on its name and arguments, and returns its exit status. It takes over standard
/// input and output and Ctrl-C, and may end the process itself.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let outcome = match Cli::parse_from(arguments).command {
        Command::Route(args) => commands::route::run(&args),
        Command::Batch(args) => commands::batch::run(&args),
        Command::Check(args) => commands::check::run(&args),
        Command::Verify(args) => commands::verify::run(&args),
        Command::Generate(args) => commands::generate::run(&args),
        Command::Census(args) => commands::census::run(&args),
        Command::Unique(args) => commands::unique::run(&args),
        Command::Sheet(args) => commands::sheet::run(&args),
        Command::Course(args) => commands::course::run(&args),
        Command::Export(args) => commands::export::run(&args),
        Command::Distance(args) => commands::distance::run(&args),
        Command::Graph(args) => commands::graph::run(&args),
        Command::Tour(args) => commands::tour::run(&args),
        Command::Coins(command) => commands::coins::run(&command),
        Command::Completions { shell } => commands::manual::completions(shell),
        Command::Man => commands::manual::man_page(),
    };
    outcome.unwrap_or_else(failure::Failure::report) as u8
}
