//! Writing a certificate as one line of JSON.

use std::fmt::Display;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::object::Object;
use super::problem::problem_json;
use crate::engine::tsp::evidence::{Branch, Cut, Node, Set, Step};
use crate::solver::certify::{Argument, Reason};
use crate::{Naming, Puzzle, Route};

const VERSION: u64 = 1;

pub(crate) fn certificate_json(
    puzzle: &Puzzle,
    route: Option<&Route>,
    argument: &Argument,
) -> String {
    Object::to_string(|out| {
        let mut object = Object::begin(out, None);
        object.number("version", VERSION);
        object.raw("puzzle", &problem_json(puzzle));
        if let Some(route) = route {
            object.squares("route", route.squares().iter().copied(), Naming::default());
            object.number("moves", route.moves());
        }
        if let Some(lower_bound) = argument.lower_bound() {
            object.number("lower_bound", lower_bound);
        }
        write_proof(argument, object.key("proof"));
        object.end();
    })
}

fn write_proof(argument: &Argument, out: &mut Vec<u8>) {
    let mut object = Object::begin(out, None);
    if argument.radius > 0 {
        object.number("radius", argument.radius.into());
    }
    match &argument.reason {
        Reason::Unreachable(square) => object.string("unreachable", &square.to_string()),
        Reason::Legs { .. } => {}
        Reason::Tree { tree, .. } => {
            let mut tables = Tables::default();
            let tree = Object::to_string(|out| tables.write_node(tree, out));
            let cuts: Vec<_> = tables.cuts.clone().into_iter().map(|cut| tables.cut(cut)).collect();
            if !tables.sets.is_empty() {
                object.raw("sets", &list(tables.sets.iter().map(|set| list(set.iter()))));
            }
            if !cuts.is_empty() {
                object.raw("cuts", &list(cuts));
            }
            object.raw("tree", &tree);
        }
    }
    object.end();
}

fn list(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(","))
}

/// Each set and cut is written once, and named by its place.
#[derive(Default)]
struct Tables<'a> {
    sets: IndexSet<&'a Set, FxBuildHasher>,
    cuts: IndexSet<&'a Cut, FxBuildHasher>,
}

impl<'a> Tables<'a> {
    fn set(&mut self, set: &'a Set) -> usize {
        self.sets.insert_full(set).0
    }

    fn cut(&mut self, cut: &'a Cut) -> String {
        let handle = self.set(&cut.handle);
        let teeth = list(cut.teeth.iter().map(|tooth| self.set(tooth)));
        let flipped = list(cut.flipped.iter().map(|(a, b)| list([a, b])));
        format!(r#"{{"handle":{handle},"teeth":{teeth},"flipped":{flipped}}}"#)
    }

    fn write_node(&mut self, node: &'a Node, out: &mut Vec<u8>) {
        let mut object = Object::begin(out, None);
        if !node.steps.is_empty() {
            object.raw("steps", &list(node.steps.iter().map(|step| self.step(step))));
        }
        match node.branch.as_deref() {
            None => {}
            Some(Branch::Set { set, twice, more }) => {
                object.number("set", self.set(set) as u64);
                self.write_node(twice, object.key("twice"));
                self.write_node(more, object.key("more"));
            }
            Some(Branch::Parity { even, odd }) => {
                self.write_node(even, object.key("even"));
                self.write_node(odd, object.key("odd"));
            }
        }
        object.end();
    }

    fn step(&mut self, step: &'a Step) -> String {
        let term = |index: usize, weight: &i64| format!("[{index},{weight}]");
        Object::to_string(|out| {
            let mut object = Object::begin(out, None);
            if step.scale != 1 {
                object.number("scale", step.scale as u64);
            }
            object.raw("tolls", &list(&step.tolls));
            if !step.sets.is_empty() {
                let terms = step.sets.iter().map(|(set, weight)| term(self.set(set), weight));
                object.raw("sets", &list(terms));
            }
            if !step.cuts.is_empty() {
                let terms = step
                    .cuts
                    .iter()
                    .map(|(cut, weight)| term(self.cuts.insert_full(cut).0, weight));
                object.raw("cuts", &list(terms));
            }
            object.end();
        })
    }
}
