//! Homework: the coach's link, the pupil's, and the class's marks.

use exchequer::Error;
use exchequer::draw::{Paper, Sheet};
use exchequer::format::homework::{BrokenLink, Class, Effort, Homework, Inbox, Mark};
use exchequer::format::{self, Draft};
use exchequer_wasm::host::{Result, pack, unpack, within};
use exchequer_wasm::moves::ShownMove;
use exchequer_wasm::setup::Setup;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn homework_link(page: &str, title: &str, setups: &str) -> Result<String> {
    let setups: Vec<Setup> = unpack(setups)?;
    let drafts = setups.iter().map(Setup::draft).collect::<Result<Vec<_>>>()?;
    let link = format::homework_link(page, title, &drafts)?;
    let fits_code = Sheet::untitled(Paper::A4, 1)?.set_link(&link).is_ok();
    pack(&json!({"link": link, "fitsCode": fits_code}))
}

#[wasm_bindgen]
pub fn open_homework(link: &str) -> Result<String> {
    let homework = match Homework::read(link) {
        Ok(homework) => homework,
        Err(error) => return pack(&json!({"flaw": flaw(&error)})),
    };
    let shown = |draft: &Draft| {
        Ok(json!({
            "setup": Setup::of(&draft.clone().build()?),
            "title": draft.title,
            "lesson": draft.lesson.map(|lesson| lesson.to_string()),
            "level": draft.level,
        }))
    };
    let puzzles = homework.puzzles().iter().map(shown).collect::<Result<Vec<_>>>()?;
    pack(&json!({"title": homework.title(), "puzzles": puzzles}))
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct GivenEffort {
    tries: Vec<String>,
    is_hinted: bool,
}

#[wasm_bindgen]
pub fn result_link(page: &str, homework: &str, name: &str, efforts: &str) -> Result<String> {
    let efforts = unpack::<Vec<GivenEffort>>(efforts)?.into_iter();
    let efforts: Vec<_> = efforts.map(|given| Effort::new(given.tries, given.is_hinted)).collect();
    Ok(Homework::read(homework)?.result_link(page, name, &efforts)?)
}

/// Each set has the time to itself, so that a hard one costs the others nothing.
#[wasm_bindgen]
pub fn mark_results(text: &str, ms: f64) -> Result<String> {
    let inbox = Inbox::read(text);
    let classes: Vec<_> = inbox.classes.iter().map(|class| marked(class, ms)).collect();
    let shown = |link: &BrokenLink| json!({"line": link.line, "name": link.name, "flaw": flaw(&link.error)});
    let broken: Vec<_> = inbox.broken.iter().map(shown).collect();
    pack(&json!({"classes": classes, "broken": broken}))
}

fn marked(class: &Class, ms: f64) -> Json {
    let table = within(ms, |limits| class.mark(&limits));
    let rows = table.rows.iter().map(|row| {
        json!({"name": row.name, "marks": row.marks.iter().map(shown_mark).collect::<Vec<_>>()})
    });
    json!({
        "title": table.title,
        "isAssigned": class.is_assigned,
        "pars": table.pars,
        "rows": rows.collect::<Vec<_>>(),
        "csv": table.csv(),
    })
}

fn shown_mark(mark: &Mark) -> Json {
    let slip = mark.slip.map(|slip| {
        json!({
            "number": slip.number,
            "played": ShownMove::plain(slip.played),
            "better": slip.better.map(ShownMove::plain),
        })
    });
    json!({
        "outcome": mark.outcome.to_string(),
        "moves": mark.moves,
        "tries": mark.tries,
        "isHinted": mark.is_hinted,
        "slip": slip,
    })
}

/// What is wrong with a link. The page words it, since a pupil and a coach need different advice.
fn flaw(error: &Error) -> &'static str {
    match error.cause().id() {
        "HomeworkError::CutOff" => "cut-off",
        "HomeworkError::Later" => "later",
        _ => "damaged",
    }
}
