//! What the checker refuses. The library's tests try it on true certificates, and on forgeries.

use std::collections::BTreeSet;

use exchequer_verify::{MAX_BYTES, verify};
use serde_json::{Value, json};

/// The words between each `opening` and the next `closing`.
fn names<'a>(text: &'a str, opening: &str, closing: char) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).filter_map(move |rest| rest.split(closing).nth(1))
}

#[test]
fn each_rule_rejects_its_example() {
    let mut shown = BTreeSet::new();
    for line in include_str!("false.jsonl").lines() {
        let example: Value = serde_json::from_str(line).unwrap();
        let fault = verify(&example["certificate"].to_string()).unwrap_err();
        assert_eq!(fault.rule(), example["rule"].as_str(), "{line}");
        shown.extend(fault.rule());
    }
    let source = [
        include_str!("../src/lib.rs"),
        include_str!("../src/puzzle.rs"),
        include_str!("../src/tree.rs"),
    ];
    assert_eq!(shown, source.iter().flat_map(|text| names(text, "require!(", '"')).collect());
}

fn certificate(puzzle: Value, proof: Value) -> String {
    json!({"version": 1, "puzzle": puzzle, "lower_bound": 5, "proof": proof}).to_string()
}

fn with_tree(tree: Value) -> String {
    let puzzle = json!({"piece": "king", "start": "a1", "treasures": ["b1", "a2", "b2"]});
    certificate(puzzle, json!({"sets": [[0, 1, 2]], "tree": tree}))
}

#[track_caller]
fn assert_not_judged(text: &str, words: &str) {
    let fault = verify(text).unwrap_err();
    assert!(!fault.is_false() && fault.to_string().contains(words), "{fault}");
    assert!(fault.to_string().len() < 400 && !fault.to_string().contains('\x1b'));
}

#[test]
fn what_is_not_understood_is_not_judged() {
    for (puzzle, words) in [
        (json!({"fen": "8/8/8/8/8/8/8/R7"}), "unknown field `fen`"),
        (json!({"start": "start"}), "\"start\" is not a square"),
        (json!({"start": "\x1b[2J".repeat(1000)}), "is not a square"),
        (json!({"treasures": ["a0"]}), "not a square"),
        (json!({"treasures": ["zzzzzzzzzzzzzzzzzzzz1"]}), "not a square"),
        (json!({"treasures": ["aa1"]}), "aa1 is blocked or off the board"),
        (json!({"blocked": ["a8"]}), "a8 is blocked"),
        (json!({"board": "0x8"}), "`board`"),
        (json!({"piece": "0,0"}), "`piece`"),
        (json!({"piece": "-1,2"}), "`piece`"),
        (json!({"ordered": true, "solid": true}), "both"),
    ] {
        assert_not_judged(&certificate(puzzle, json!({})), words);
    }
    let tolls = [0; 5];
    for (tree, words) in [
        (json!({"set": 0, "twice": {}}), "a branch is"),
        (json!({"set": 1, "twice": {}, "more": {}}), "no set 1"),
        (json!({"steps": [{"tolls": tolls, "cuts": [[0, 1]]}]}), "no cut 0"),
        (json!({"steps": [{"tolls": tolls, "scale": -1}]}), "-1"),
        (json!({"steps": [{"tolls": [0.5]}]}), "0.5"),
    ] {
        assert_not_judged(&with_tree(tree), words);
    }
    assert_not_judged(r#"{"version": 2, "new": 0}"#, "only version 1");
    assert_not_judged(r#"{"version": 1, "moves": 1, "moves": 2}"#, "duplicate");
    assert_not_judged(r#"{"version": 1, "puzzle": {}, "proof": {}}"#, "needs `lower_bound`");
    assert_not_judged(r#"{"version": 1, "puzzle": {}, "moves": 0, "proof": {}}"#, "go together");
}

#[test]
fn what_is_past_a_limit_is_not_judged() {
    assert_not_judged(&" ".repeat(MAX_BYTES + 1), "bytes");
    let huge = json!({"board": "1000000000x1000000000", "piece": "1,1000000000", "end": "a1"});
    assert_not_judged(&certificate(huge, json!({"radius": u32::MAX})), "squares in one search");
    let treasures: Vec<_> = (1..3000).map(|rank| format!("a{rank}")).collect();
    let many = json!({"board": "1x3000", "treasures": treasures});
    assert_not_judged(&certificate(many, json!({"tree": {}})), "stops");
    let deep = with_tree(json!("deep")).replace("\"deep\"", &r#"{"even":"#.repeat(100_000));
    assert_not_judged(&deep, "recursion limit");
}

#[test]
fn extreme_numbers_do_not_overflow() {
    for number in [i64::MIN, i64::MAX] {
        let (tolls, sets) = ([number; 5], vec![(0, i64::MAX); 100]);
        let step = json!({"scale": u32::MAX, "tolls": tolls, "sets": sets});
        let text = with_tree(json!({"steps": [step]})).replace(":5,", &format!(":{},", u64::MAX));
        assert_eq!(verify(&text).unwrap_err().rule(), Some("closed"));
    }
}

#[test]
fn a_fault_names_its_place() {
    let tree = json!({"set": 0, "twice": {"steps": [{"tolls": [0, 0, 0, 0, 0]}, {"tolls": []}]}, "more": {}});
    let fault = verify(&with_tree(tree)).unwrap_err().to_string();
    assert_eq!(fault, "at tree.twice: step 1: there must be 5 tolls (rule \"tolls\")");
}
