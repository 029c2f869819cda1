//! An answer with all that goes with it, and its JSON.

use std::time::Duration;

use super::object::Object;
use crate::board::square::push_number;
use crate::format::Id;
use crate::format::read::json::find_id;
use crate::{
    Answer, Certificate, Counts, Error, Explanation, Fault, Move, Naming, Result, Verdict,
    Verification,
};

/// An answer to print, as [JSON](Self::json) or as [text](Self::text).
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Report<'a> {
    pub(super) answer: &'a Answer,
    pub(super) counts: Option<&'a Result<Counts>>,
    pub(super) title: Option<&'a str>,
    pub(super) naming: Naming,
    pub(super) explanation: Option<&'a Result<Explanation>>,
    certificate: Option<&'a Result<Certificate>>,
    id: Option<&'a Id>,
    time: Option<Duration>,
}

impl<'a> Report<'a> {
    /// The answer alone.
    pub fn new(answer: &'a Answer) -> Self {
        Self {
            answer,
            counts: None,
            title: None,
            naming: Naming::default(),
            explanation: None,
            certificate: None,
            id: None,
            time: None,
        }
    }

    /// Adds the puzzle's `id`.
    pub fn id(self, id: Option<&'a Id>) -> Self {
        Self { id, ..self }
    }

    /// Adds a title, which heads the text.
    pub fn title(self, title: Option<&'a str>) -> Self {
        Self { title, ..self }
    }

    /// Sets how squares are written. An exercise's moves stay in chess notation.
    pub fn naming(self, naming: Naming) -> Self {
        Self { naming, ..self }
    }

    /// Adds the counts, or why there are none.
    pub fn counts(self, counts: Option<&'a Result<Counts>>) -> Self {
        Self { counts, ..self }
    }

    /// Adds the reason that no route is shorter, or why none is given.
    pub fn explanation(self, explanation: Option<&'a Result<Explanation>>) -> Self {
        Self { explanation, ..self }
    }

    /// Adds a certificate to the JSON, or why there is none.
    pub fn certificate(self, certificate: Option<&'a Result<Certificate>>) -> Self {
        Self { certificate, ..self }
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
            object.squares("order", route.order(), self.naming);
            if route.is_line() {
                object.words("uci", route.steps().map(|step| step.uci()));
                object.words("san", route.steps().map(|step| step.to_string()));
            } else {
                object.squares("route", route.squares().iter().copied(), self.naming);
            }
        }
        if let Some(route) = self.answer.route().filter(|route| route.forced.is_some()) {
            object.words("keys", route.keys().iter().map(Move::uci));
        }
        if let Answer::Undecided { lower_bound } = self.answer {
            object.number("lower_bound", *lower_bound);
        }
        if let Answer::Unreachable(obstruction) = self.answer {
            object.string("reason", &self.naming.renamed(&obstruction.to_string()));
        }
        match self.counts {
            Some(Ok(counts)) => {
                if let Some(orders) = &counts.orders {
                    object.string("orders", &orders.to_string());
                }
                object.string("routes", &counts.routes.to_string());
            }
            Some(Err(error)) => object.string("count_error", error.message()),
            None => {}
        }
        match self.explanation {
            Some(Ok(explanation)) => {
                let lines = explanation.lines().iter();
                object
                    .words("explanation", lines.map(|line| self.naming.renamed(&line.to_string())));
                if let Some(bound) = explanation.lower_bound() {
                    object.number("explained", bound);
                }
            }
            Some(Err(error)) => object.string("explanation_error", error.message()),
            None => {}
        }
        match self.certificate {
            Some(Ok(certificate)) => object.raw("certificate", &certificate.to_string()),
            Some(Err(error)) => object.string("certificate_error", error.message()),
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
        let mut object = Object::begin(out, find_id(text).as_ref());
        object.string("status", "invalid");
        object.string("error", error.message());
        if let Some(help) = error.help() {
            object.string("help", help);
        }
        object.number("line", line as u64);
        if let Some(column) = error.column() {
            object.number("column", column as u64);
        }
        object.end();
    })
}

/// A verdict as one JSON object.
pub fn verdict_json(verdict: &Verdict, id: Option<&Id>) -> String {
    Naming::default().verdict_json(verdict, id)
}

impl Naming {
    /// As [`verdict_json`], with squares written this way.
    pub fn verdict_json(self, verdict: &Verdict, id: Option<&Id>) -> String {
        Object::to_string(|out| {
            let mut object = Object::begin(out, id);
            object.raw("valid", if verdict.fault.is_none() { "true" } else { "false" });
            object.number("moves", verdict.moves);
            match &verdict.best {
                Answer::Optimal(best) => object.number("best", best.moves()),
                unproven => {
                    object.raw("best", "null");
                    if let Some(bound) = unproven.lower_bound() {
                        object.number("lower_bound", bound);
                    }
                }
            }
            if let Some(fault) = &verdict.fault {
                object.string("error", &self.renamed(&fault.to_string()));
            }
            if let Some(Fault::Refuted { defence: Some(defence), .. }) = &verdict.fault {
                object.string("refutation", &defence.uci());
            }
            if let Some(slip) = verdict.slip {
                object.number("lost_at", slip.number);
            }
            object.end();
        })
    }
}

impl Verification {
    /// One JSON object. One that is not valid names the `line` of a file that it began on.
    pub fn json(&self, line: Option<usize>) -> String {
        Object::to_string(|out| {
            let mut object = Object::begin(out, self.id.as_ref());
            object.raw("valid", if self.is_valid() { "true" } else { "false" });
            for (key, number) in [("moves", self.moves()), ("lower_bound", self.lower_bound())] {
                object.raw(key, &number.map_or("null".into(), |number| number.to_string()));
            }
            if let Some(error) = self.error() {
                object.string("error", error);
                line.into_iter().for_each(|line| object.number("line", line as u64));
            }
            object.end();
        })
    }
}
