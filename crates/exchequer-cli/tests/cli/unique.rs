use serde_json::json;

use crate::{assert_refused, run};

#[test]
fn two_holes_leave_the_classic_puzzle_one_route() {
    let made = run("unique a2 b1 b2 b3 c4 e6", "");
    assert!(made.status == 0 && made.err.contains("proven fewest"), "{made:?}");
    assert_eq!(made.json()[0]["blocked"].as_array().unwrap().len(), 2);
    let counted = run("route --count --json", &made.out);
    let answer = &counted.json()[0];
    assert_eq!((&answer["moves"], &answer["routes"]), (&json!(11), &json!("1")));
    assert_eq!(counted.err, "");
    assert_eq!(run("unique", &made.out).out, made.out);
}

#[test]
fn json_keeps_the_old_holes_and_the_names() {
    let line = r#"{"id":7,"title":"T","board":"5x5","blocked":["a1"],"treasures":["e1"]}"#;
    let found = &run("unique --json", line).json()[0];
    let added = found["added"].as_array().unwrap();
    assert_eq!((&found["id"], &found["title"]), (&json!(7), &json!("T")));
    assert_eq!((&found["status"], &found["lower_bound"]), (&json!("optimal"), &json!(added.len())));
    assert_eq!(found["blocked"].as_array().unwrap().len(), 1 + added.len());
    assert!(!added.is_empty() && !added.contains(&json!("a1")));
}

#[test]
fn pairs_come_back_as_pairs() {
    let made = run("unique --board 5x5 --coords rc0 --from 0,0 4,4", "");
    assert_eq!(made.json()[0]["treasures"], json!([[4, 4]]));
    assert!(made.json()[0]["blocked"][0].is_array() && made.err.contains("on ("), "{made:?}");
    assert_eq!(run("route --count --json", &made.out).json()[0]["routes"], "1");
}

#[test]
fn a_puzzle_that_no_holes_can_mend_is_a_clear_no() {
    let told = run("unique --piece king a7 b8", "");
    assert!(told.status == 1 && told.out.is_empty() && told.err.contains("twin"), "{told:?}");
    let found = run("unique --json --return b6 d5 c7", "");
    assert_eq!((found.status, &found.json()[0]["status"]), (1, &json!("impossible")));
    assert!(found.json()[0]["reason"].as_str().unwrap().contains("backwards"));
}

#[test]
fn a_chess_position_is_refused() {
    assert_refused("unique --fen 8/8/4p3/8/1R2p3/8/7p/3n4", "", &["one piece"]);
}

#[test]
fn the_help_offers_no_flag_that_is_always_refused() {
    let help = run("unique --help", "").out;
    assert!(help.contains("--ordered"), "{help}");
    for flag in ["--fen", "--goal", "--safety", "--orthodox", "--forced", "--within", "--random"] {
        assert!(!help.contains(flag), "{flag}");
    }
}

#[test]
fn a_picture_that_is_not_written_is_mentioned() {
    let told = run("unique --piece king --image never.svg a7 b8", "");
    assert!(told.status == 1 && told.err.contains("no picture"), "{told:?}");
}

#[test]
fn the_generator_says_why_a_round_trip_is_not_unique() {
    let told = run("generate --board 3x3 --piece king --treasures 3 --chain --return --unique", "");
    assert!(told.err.contains("backwards") && told.err.contains("--ordered"), "{told:?}");
}
