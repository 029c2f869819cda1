//! Any text, with a legend before a NUL, is refused or is a puzzle whose answer survives being
//! printed, read back and replayed.
#![no_main]

use exchequer::format::{Report, Style, read_puzzle, read_route, refusal_json};
use exchequer::{Limits, check, draw, solve};
use serde_json::value::RawValue;

fn assert_json(text: &str) {
    assert!(serde_json::from_str::<&RawValue>(text).is_ok() && !text.contains('\n'), "{text}");
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (legend, text) = text.split_once('\0').unwrap_or(("", text));
    let Ok(legend) = legend.parse() else { return };
    let read = read_puzzle(text, &legend).and_then(|draft| Ok((draft.id.clone(), draft.build()?)));
    let (id, puzzle) = match read {
        Ok(read) => read,
        Err(error) => return assert_json(&refusal_json(text, 1, &error)),
    };
    let treasures = puzzle.puzzle().map_or(0, |puzzle| puzzle.treasures().len());
    if puzzle.board().files().max(puzzle.board().ranks()) > 50 || treasures > 14 {
        return;
    }
    let limits = Limits::default().time(std::time::Duration::from_millis(50));
    let answer = solve(&puzzle, &limits).unwrap();
    let report = Report::new(&answer).id(id.as_ref());
    assert_json(&report.json());
    assert!(draw::route_svg(&puzzle, &answer).ends_with("</svg>\n"));
    for printed in [report.json(), report.text(&puzzle, Style::Plain)] {
        if answer.moves().is_some_and(|moves| moves <= 1000) {
            let verdict = check(&puzzle, &read_route(&printed, &puzzle).unwrap(), &limits).unwrap();
            assert_eq!((verdict.fault, Some(verdict.moves)), (None, answer.moves()));
        }
    }
});
