//! The checker as a program by itself: a verdict for each line of standard input.

use std::process::ExitCode;

fn main() -> std::io::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for line in std::io::stdin().lines() {
        match exchequer_verify::verify(&line?) {
            Ok(verdict) => println!("{verdict:?}"),
            Err(fault) => {
                println!("{fault}");
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}
