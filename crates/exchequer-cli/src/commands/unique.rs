//! `exchequer unique`.

use std::time::Instant;

use exchequer::format::Draft;
use exchequer::{Answer, Uniqueness, draw};

use crate::args::UniqueArgs;
use crate::failure::{Result, Status};
use crate::io::messages::tell;
use crate::io::output::{print, save_picture};
use crate::watch::{note_time_limit, watched};

pub(crate) fn run(args: &UniqueArgs) -> Result<Status> {
    let loaded = args.puzzle.load()?;
    let puzzle = loaded.puzzle()?;
    let mut notes = Draft::default();
    notes.id = loaded.id.clone();
    notes.title = loaded.title.clone();
    notes.coords = loaded.naming.coords();
    notes.board = Some(puzzle.board().clone());

    let effort = args.effort.allowed(false);
    let began = Instant::now();
    let found = watched(effort, |limits| exchequer::make_unique(puzzle, limits))?;
    if args.json {
        print(&found.json(&notes))?;
    } else {
        // Standard output holds nothing but a puzzle, so that it can be piped on.
        if let Uniqueness::Found(unique) = &found {
            print(&unique.json(&notes))?;
        }
        tell("note", &loaded.naming.renamed(&found.summary().to_string()));
    }
    let Uniqueness::Found(unique) = found else {
        if args.image.is_some() {
            tell("note", "no picture is written, since there is no new puzzle");
        }
        return Ok(Status::No);
    };
    if !unique.is_fewest() {
        note_time_limit(effort, began);
    }
    let answer = Answer::Optimal(unique.route);
    save_picture(args.image.as_deref(), || draw::route_svg(&unique.puzzle, &answer))?;
    Ok(Status::Answered)
}
