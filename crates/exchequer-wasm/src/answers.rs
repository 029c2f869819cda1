//! Answers and counts, as the page shows them.

use exchequer::{Answer, Counts, Limits, Progress, Route, Variable};
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::host::{Refusal, Result, now, pack, within};
use crate::language::{catalogue, page_message};
use crate::moves::ShownMove;

/// The most moves that a page can hold and draw without stalling.
const MAX_SHOWN: u64 = 100_000;

#[wasm_bindgen]
extern "C" {
    /// An object that hears of each better lower bound.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn bound(this: &Listener, moves: f64);
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Solution {
    status: &'static str,
    steps: Vec<ShownMove>,
    keys: Vec<ShownMove>,
    lower_bound: u64,
    reason: Option<String>,
    seconds: f64,
}

fn steps(route: &Route) -> Vec<ShownMove> {
    (1..)
        .zip(route.steps())
        .map(|(number, made)| ShownMove::new(made, route.collects(number)))
        .collect()
}

/// Runs a search for so many milliseconds, and gives the JSON of its `Answer`.
pub fn solution(
    ms: f64,
    listener: &Listener,
    search: impl FnOnce(&Limits) -> exchequer::Result<Answer>,
) -> Result<String> {
    let hear = |progress: Progress| listener.bound(progress.lower_bound as f64);
    let began = now();
    let answer = within(ms, |limits| search(&limits.on_progress(&hear)))?;
    if let Some(moves) = answer.moves().filter(|&moves| moves > MAX_SHOWN) {
        return Err(Refusal(page_message("wasm-too-long", [("moves", Variable::Number(moves))])));
    }
    let keys = answer.route().map(Route::keys).unwrap_or_default();
    pack(&Solution {
        seconds: (now() - began) / 1000.0,
        status: answer.status(),
        steps: answer.route().map(steps).unwrap_or_default(),
        keys: keys.iter().copied().map(ShownMove::plain).collect(),
        lower_bound: answer.lower_bound().unwrap_or(0),
        reason: match answer {
            Answer::Unreachable(why) => Some(why.reason().translated(catalogue())),
            _ => None,
        },
    })
}

/// The JSON of `Counts`.
pub fn counted(counts: &Counts) -> Result<String> {
    let orders = counts.orders.as_ref().map(ToString::to_string);
    pack(&json!({"routes": counts.routes.to_string(), "orders": orders}))
}
