//! `exchequer export`.

use exchequer::format::read_puzzles;

use crate::args::ExportArgs;
use crate::failure::{Failure, Result, Status};
use crate::io::input::Source;
use crate::io::messages::{LeftOut, Warnings};
use crate::io::output::print;
use crate::spelling::as_line;

pub(crate) fn run(args: &ExportArgs) -> Result<Status> {
    let source = Source::new(args.file.as_deref());
    let effort = args.effort.allowed(false);
    let mut warnings = Warnings::default();
    let mut left_out = LeftOut::default();
    let drafts = read_puzzles(&source.text()?);
    if drafts.is_empty() {
        let help = "give one puzzle to a line, as `exchequer generate` writes them";
        return Err(Failure::new(format!("{source} has no puzzle to export"), help));
    }
    for (line, draft) in drafts {
        let exported = draft.and_then(|draft| {
            warnings.tell(draft.warnings_spelled(as_line));
            draft.export(args.to, &effort.limits())
        });
        match exported {
            Ok(text) => print(&text)?,
            Err(error) => left_out.tell(source, line, error),
        }
    }
    left_out.sum_up();
    match left_out.bad {
        0 => Ok(Status::Answered),
        bad => Err(Failure::new(
            format!("{bad} of the puzzles could not be exported"),
            "mend them, and run this again",
        )),
    }
}
