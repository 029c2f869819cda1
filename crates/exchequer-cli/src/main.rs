//! The `exchequer` program. It reads arguments and files, and prints; the library does the rest.

mod args;
mod commands;
mod failure;
mod io;
mod watch;

use std::process::ExitCode;

use args::{Cli, Command};
use clap::Parser;

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Route(args) => commands::route::run(&args),
        Command::Batch(args) => commands::batch::run(&args),
        Command::Check(args) => commands::check::run(&args),
        Command::Generate(args) => commands::generate::run(&args),
        Command::Sheet(args) => commands::sheet::run(&args),
        Command::Distance(args) => commands::distance::run(&args),
        Command::Graph(args) => commands::graph::run(&args),
        Command::Tour(args) => commands::tour::run(&args),
        Command::Coins(command) => commands::coins::run(&command),
    };
    ExitCode::from(outcome.unwrap_or_else(failure::Failure::report) as u8)
}
