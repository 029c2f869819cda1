//! The `exchequer` program.

fn main() -> std::process::ExitCode {
    exchequer_cli::run(std::env::args_os()).into()
}
