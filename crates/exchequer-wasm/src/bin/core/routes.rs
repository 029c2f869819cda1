//! Solving and counting.

use std::cell::Cell;

use exchequer::{Answer, Move, Progress, Route, Solved};
use exchequer_wasm::host::{Refusal, Result, now, pack, within};
use exchequer_wasm::setup::problem;
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The most moves that a page can hold and draw without stalling.
const MAX_SHOWN: u64 = 100_000;

thread_local! {
    /// The last solve, which a count of the same problem need not repeat.
    static LAST: Cell<Option<Solved>> = const { Cell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    /// An object that hears of each better lower bound.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn bound(this: &Listener, moves: f64);
}

#[derive(Serialize)]
pub(crate) struct ShownMove {
    from: String,
    to: String,
    promotion: Option<String>,
    text: String,
    words: String,
    takes: bool,
}

impl ShownMove {
    pub(crate) fn new(made: Move, takes: bool) -> Self {
        let from = made.from().to_string();
        let to = made.to().to_string();
        let promotion = made.promotion().map(|piece| piece.to_string());
        Self {
            text: made.san().unwrap_or_else(|| to.clone()),
            words: made.words().to_string(),
            from,
            to,
            promotion,
            takes,
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Solution {
    status: &'static str,
    steps: Vec<ShownMove>,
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

#[wasm_bindgen]
pub fn solve(setup: &str, ms: f64, listener: &Listener) -> Result<String> {
    let hear = |progress: Progress| listener.bound(progress.lower_bound as f64);
    let problem = problem(setup)?;
    let began = now();
    let solved = within(ms, |limits| Solved::new(problem, &limits.on_progress(&hear)))?;
    let answer = solved.answer();
    if let Some(moves) = answer.moves().filter(|&moves| moves > MAX_SHOWN) {
        return Err(Refusal(format!(
            "A route takes {moves} moves, which is too many to show here."
        )));
    }
    let solution = Solution {
        seconds: (now() - began) / 1000.0,
        status: answer.status(),
        steps: answer.route().map(steps).unwrap_or_default(),
        lower_bound: answer.lower_bound().unwrap_or(0),
        reason: if let Answer::Unreachable(why) = answer { Some(why.to_string()) } else { None },
    };
    LAST.set(Some(solved));
    pack(&solution)
}

#[wasm_bindgen]
pub fn count(setup: &str, ms: f64) -> Result<String> {
    let problem = problem(setup)?;
    let counts = within(ms, |limits| match LAST.take() {
        Some(solved) if *solved.problem() == problem => exchequer::count(&solved, &limits),
        _ => exchequer::count(&problem, &limits),
    })?;
    let orders = counts.orders.map(|orders| orders.to_string());
    pack(&json!({"routes": counts.routes.to_string(), "orders": orders}))
}
