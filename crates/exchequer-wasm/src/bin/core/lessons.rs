//! The course's lessons, which the ladder and Print list before anything is generated.

use exchequer::generate::Lesson;
use exchequer_wasm::catalogue;
use exchequer_wasm::host::{Result, pack};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn lessons() -> Result<String> {
    let shown = |lesson: Lesson| {
        let rules = (1..=Lesson::LEVELS).map(|level| lesson.rule(level).translated(catalogue()));
        json!({
            "name": lesson.to_string(),
            "title": lesson.title().translated(catalogue()),
            "rules": rules.collect::<Vec<_>>(),
        })
    };
    pack(&Lesson::ALL.map(shown))
}
