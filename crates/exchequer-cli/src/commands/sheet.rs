//! `exchequer sheet`.

use exchequer::draw::Sheet;
use exchequer::format::{homework_link, read_puzzles};

use crate::args::SheetArgs;
use crate::failure::{Failure, Result, Status};
use crate::io::input::Source;
use crate::io::messages::{LeftOut, Warnings, tell};
use crate::io::output::save;
use crate::io::render;

pub(crate) fn run(args: &SheetArgs) -> Result<Status> {
    let print = &args.print;
    let mut sheet = match &args.title {
        Some(title) => Sheet::new(title, print.paper, args.per_page)?,
        None => Sheet::untitled(print.paper, args.per_page)?,
    };
    sheet.set_figurines(print.figurines);
    let mut drafts = Vec::new();
    let source = Source::new(args.file.as_deref());
    let effort = args.effort.allowed(false);
    let mut warnings = Warnings::default();
    let mut left_out = LeftOut::default();
    for (line, draft) in read_puzzles(&source.text()?) {
        let added = draft.and_then(|draft| {
            warnings.tell(draft.warnings());
            let pars = (draft.par, sheet.add_draft(&draft, &effort.limits())?);
            drafts.push(draft);
            Ok(pars)
        });
        match added {
            Ok((Some(claimed), par)) if claimed != par => {
                tell("warning", &format!("{source}: line {line}: the par is {par}, not {claimed}"));
            }
            Ok(_) => {}
            Err(error) => left_out.tell(source, line, error),
        }
    }
    left_out.sum_up();

    let bad = left_out.bad;
    let output = print.output.display();
    let lines = if bad == 1 { "1 line".into() } else { format!("{bad} lines") };
    if sheet.is_empty() {
        let help = "give one puzzle to a line, as `exchequer generate` writes them";
        return Err(Failure::new(format!("{source} has no puzzle to print"), help));
    } else if bad > 0 && print.output.exists() {
        let help = "mend them, or give a new name to --output to print the rest";
        return Err(Failure::new(
            format!("{lines} can't be printed, so {output} is left as it was"),
            help,
        ));
    }
    if let Some(page) = &args.homework {
        sheet.set_link(&homework_link(
            page,
            args.title.as_deref().unwrap_or_default(),
            &drafts,
        )?)?;
    }
    save(&print.output, &render::pdf(&sheet, print.language)?)?;
    if bad > 0 {
        return Err(Failure::new(
            format!("{output} leaves out {lines}"),
            "mend them, and run this again",
        ));
    }
    Ok(Status::Answered)
}
