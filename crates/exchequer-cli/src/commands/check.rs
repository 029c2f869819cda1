//! `exchequer check`.

use exchequer::format::verdict_text_in;

use super::puzzle::Loaded;
use crate::args::CheckArgs;
use crate::failure::{Failure, Result, Status};
use crate::io::input::Source;
use crate::io::output::print;
use crate::io::render;
use crate::watch::watched;

pub(crate) fn run(args: &CheckArgs) -> Result<Status> {
    let is_piped = args.route == "-";
    if is_piped && args.puzzle.source().is_some_and(Source::is_stdin) {
        return Err(Failure::new(
            "the route and the puzzle can't both come from standard input",
            "list the treasures, or give the puzzle with --file",
        ));
    }
    let catalogue = &*render::catalogue(args.language)?;
    let Loaded { problem, id, naming, .. } = args.puzzle.load_in(catalogue)?;
    let text = if is_piped { Source::STDIN.text()? } else { args.route.clone() };
    let attempt = naming
        .read_route_in(&text, &problem, args.language)
        .map_err(|error| Failure::translated(error, catalogue).within("--route"))?;
    let verdict =
        watched(args.effort.allowed(false), |limits| exchequer::check(&problem, &attempt, limits))?;
    print(&if args.json {
        naming.verdict_json(&verdict, id.as_ref())
    } else {
        naming.renamed(&verdict_text_in(&verdict, catalogue))
    })?;
    Ok(if verdict.fault.is_some() { Status::No } else { Status::Answered })
}
