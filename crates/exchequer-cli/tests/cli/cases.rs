//! The stored cases, whose answers come from other solvers.

use exchequer::format::{read_json, read_route};
use exchequer::{Limits, check};
use serde_json::Value;

use crate::{root, run};

fn lines(set: &str) -> Vec<String> {
    let text = std::fs::read_to_string(root().join(format!("cases/{set}.jsonl"))).unwrap();
    // A thousand treasures are for the benchmark, as is a case that other solvers left open.
    let is_quick = |line: &&str| line.len() < 4000 && !line.contains("\"best\"");
    text.lines().filter(is_quick).map(String::from).collect()
}

fn judge(set: &str, flags: &str) {
    let lines = lines(set);
    let answers = run(&format!("batch --time-limit none{flags}"), lines.join("\n")).json();
    assert_eq!(answers.len(), lines.len());
    for (line, answer) in lines.iter().zip(answers) {
        let case: Value = serde_json::from_str(line).unwrap();
        let (id, expect) = (&case["id"], &case["expect"]);
        assert_eq!(answer["id"], *id);
        if expect["unreachable"] == true {
            assert_eq!(answer["status"], "unreachable", "{id}");
            continue;
        }
        assert_eq!(answer["status"], "optimal", "{id}");
        assert_eq!([&answer["moves"], &answer["lower_bound"]], [&expect["moves"]; 2], "{id}");
        for key in ["orders", "routes"]
            .into_iter()
            .filter(|&key| flags.contains("count") && !expect[key].is_null())
        {
            assert_eq!(answer[key], expect[key].to_string(), "{id}");
        }
        let puzzle = read_json(line).unwrap().build().unwrap();
        let route = read_route(&answer.to_string(), &puzzle).unwrap();
        let verdict = check(&puzzle, &route, &Limits::default().stop_when(&|| true)).unwrap();
        assert_eq!((verdict.fault, Some(verdict.moves)), (None, expect["moves"].as_u64()), "{id}");
    }
}

#[test]
fn the_8x8_sets_are_proven() {
    ["standard", "awkward", "hard", "hard-pieces", "pitfalls"]
        .into_iter()
        .for_each(|set| judge(set, ""));
}

#[test]
fn other_pieces_boards_and_rules_are_proven() {
    ["variants", "options", "large", "mazes", "solid-large", "wide", "series"]
        .into_iter()
        .for_each(|set| judge(set, ""));
}

#[test]
fn the_counts_are_exact() {
    ["counting", "solid", "exercises", "rules"].into_iter().for_each(|set| judge(set, " --count"));
}

#[test]
fn forced_goals_are_proven_with_every_key() {
    let lines = lines("forced");
    let answers = run("batch --count", lines.join("\n")).json();
    assert_eq!(answers.len(), lines.len());
    for (line, answer) in lines.iter().zip(answers) {
        let expect = serde_json::from_str::<Value>(line).unwrap()["expect"].take();
        assert_eq!(answer["status"], "optimal", "{line}");
        assert_eq!([&answer["moves"], &answer["keys"]], [&expect["moves"], &expect["keys"]]);
        assert!(answer["routes"].is_null() && answer["count_error"].is_null(), "{line}");
        let exercise = read_json(line).unwrap().build().unwrap();
        let route = read_route(&answer.to_string(), &exercise).unwrap();
        let verdict = check(&exercise, &route, &Limits::default()).unwrap();
        assert_eq!((verdict.fault, Some(verdict.moves)), (None, expect["moves"].as_u64()));
    }
}

#[test]
fn the_coins_are_read_and_flipped() {
    let lines = lines("coins");
    let expected =
        lines.iter().map(|line| serde_json::from_str::<Value>(line).unwrap()["expect"].take());
    assert_eq!(run("coins batch", lines.join("\n")).json(), expected.collect::<Vec<_>>());
}
