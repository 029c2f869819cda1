//! An answer with all that goes with it, and its JSON.

use std::time::Duration;

use super::{Id, json};
use crate::board::square::push_number;
use crate::{Answer, Counts, Error, Result, Square, Verdict};

/// An answer to print, as [JSON](Self::json) or as [text](Self::text).
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Report<'a> {
    pub(super) answer: &'a Answer,
    pub(super) counts: Option<&'a Result<Counts>>,
    id: Option<&'a Id>,
    time: Option<Duration>,
}

impl<'a> Report<'a> {
    /// The answer alone.
    pub fn new(answer: &'a Answer) -> Self {
        Self { answer, counts: None, id: None, time: None }
    }

    /// Adds the puzzle's `id`.
    pub fn id(self, id: Option<&'a Id>) -> Self {
        Self { id, ..self }
    }

    /// Adds the counts, or why there are none.
    pub fn counts(self, counts: Option<&'a Result<Counts>>) -> Self {
        Self { counts, ..self }
    }

    /// Adds the time that the work took.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// One JSON object, on one line.
    pub fn json(&self) -> String {
        Object::to_string(|out| self.push_json(out))
    }

    /// Appends [`json`](Self::json) to a buffer, which spares a batch an allocation per answer.
    pub fn push_json(&self, out: &mut Vec<u8>) {
        let mut object = Object::begin(out, self.id);
        object
            .key("status")
            .extend([b"\"", self.answer.status().as_bytes(), b"\""].into_iter().flatten());
        if let (Some(route), Some(lower_bound)) = (self.answer.route(), self.answer.lower_bound()) {
            object.number("moves", route.moves());
            object.number("lower_bound", lower_bound);
            object.squares("order", route.order());
            if route.is_line() {
                object.words("uci", route.steps().map(|step| step.uci()));
                object.words("san", route.steps().map(|step| step.to_string()));
            } else {
                object.squares("route", route.squares().iter().copied());
            }
        }
        if let Answer::Unreachable(obstruction) = self.answer {
            object.string("reason", &obstruction.to_string());
        }
        match self.counts {
            Some(Ok(counts)) => {
                counts
                    .orders
                    .iter()
                    .for_each(|orders| object.string("orders", &orders.to_string()));
                object.string("routes", &counts.routes.to_string());
            }
            Some(Err(error)) => object.string("count_error", error.message()),
            None => {}
        }
        if let Some(time) = self.time {
            let out = object.key("seconds");
            push_number(time.as_secs(), out);
            // The leading 1 keeps the zeros, and then makes way for the point.
            let point = out.len();
            push_number(1_000_000_000 + u64::from(time.subsec_nanos()), out);
            out[point] = b'.';
        }
        object.end();
    }
}

/// The `invalid` answer to a line of a batch: the `text` of the line, its number, and its fault.
pub fn refusal_json(text: &str, line: usize, error: &Error) -> String {
    Object::to_string(|out| {
        let mut object = Object::begin(out, json::find_id(text).as_ref());
        object.string("status", "invalid");
        object.string("error", error.message());
        error.help().into_iter().for_each(|help| object.string("help", help));
        object.number("line", line as u64);
        error.column().into_iter().for_each(|column| object.number("column", column as u64));
        object.end();
    })
}

/// A verdict as one JSON object.
pub fn verdict_json(verdict: &Verdict, id: Option<&Id>) -> String {
    Object::to_string(|out| {
        let mut object = Object::begin(out, id);
        object.raw("valid", if verdict.fault.is_none() { "true" } else { "false" });
        object.number("moves", verdict.moves);
        match &verdict.best {
            Answer::Optimal(best) => object.number("best", best.moves()),
            unproven => {
                object.raw("best", "null");
                unproven
                    .lower_bound()
                    .into_iter()
                    .for_each(|bound| object.number("lower_bound", bound));
            }
        }
        verdict.fault.iter().for_each(|fault| object.string("error", &fault.to_string()));
        verdict.slip.iter().for_each(|slip| object.number("lost_at", slip.number));
        object.end();
    })
}

/// A JSON object being written. Writing it by hand keeps a batch's output to a small share of its
/// time.
pub(super) struct Object<'a>(&'a mut Vec<u8>, u8);

impl<'a> Object<'a> {
    pub(super) fn to_string(write: impl FnOnce(&mut Vec<u8>)) -> String {
        let mut out = Vec::new();
        write(&mut out);
        String::from_utf8(out).unwrap_or_default()
    }

    pub(super) fn begin(out: &'a mut Vec<u8>, id: Option<&Id>) -> Self {
        let mut object = Self(out, b'{');
        id.into_iter().for_each(|id| object.raw("id", &id.0));
        object
    }

    #[inline(always)]
    pub(super) fn key(&mut self, key: &str) -> &mut Vec<u8> {
        self.0.extend_from_slice(&[std::mem::replace(&mut self.1, b','), b'"']);
        self.0.extend_from_slice(key.as_bytes());
        self.0.extend_from_slice(b"\":");
        self.0
    }

    #[inline(always)]
    pub(super) fn raw(&mut self, key: &str, json: &str) {
        self.key(key).extend_from_slice(json.as_bytes());
    }

    #[inline(always)]
    pub(super) fn number(&mut self, key: &str, number: u64) {
        push_number(number, self.key(key));
    }

    pub(super) fn string(&mut self, key: &str, text: &str) {
        self.raw(key, &serde_json::Value::from(text).to_string());
    }

    fn words(&mut self, key: &str, words: impl Iterator<Item = String>) {
        self.raw(key, &serde_json::Value::from_iter(words).to_string());
    }

    #[inline(always)]
    pub(super) fn squares(&mut self, key: &str, squares: impl Iterator<Item = Square>) {
        let out = self.key(key);
        out.push(b'[');
        for square in squares {
            if let Some([file, rank]) = square.short_name() {
                out.extend_from_slice(&[b'"', file, rank, b'"', b',']);
            } else {
                out.push(b'"');
                square.push_name(out);
                out.extend_from_slice(b"\",");
            }
        }
        out.pop_if(|last| *last == b',');
        out.push(b']');
    }

    /// There must have been a key.
    pub(super) fn end(self) {
        self.0.push(b'}');
    }
}
