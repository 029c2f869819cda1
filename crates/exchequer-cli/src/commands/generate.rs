//! `exchequer generate`.

use exchequer::End;
use exchequer::generate::{Generator, Wish};

use crate::args::GenerateArgs;
use crate::failure::{Failure, Result, Status};
use crate::io::output::print;

pub(crate) fn run(args: &GenerateArgs) -> Result<Status> {
    let seed = super::seed(args.seed);
    let mut wish = Wish::default();
    args.wish.merge_into(&mut wish)?;
    if args.closed {
        wish.end = End::Start;
    }
    let mut generator = Generator::new(&wish, seed)?;
    super::note_seed(args.seed, seed);
    let effort = args.effort.allowed(false);
    for made in 0..args.number {
        let stopped = |error| match made {
            0 => Failure::from(error),
            _ => Failure::from(error).within(format!("after {made} of {}", args.number)),
        };
        print(&generator.next(&effort.limits()).map_err(stopped)?.json())?;
    }
    Ok(Status::Answered)
}
