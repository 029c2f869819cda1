//! `--certificate` and `verify`.

use serde_json::{Value, json};

use crate::{assert_refused, root, run, run_in, utf16};

const TRUE: &str = r#"{"version":1,"puzzle":{"treasures":["e6"]},"lower_bound":2,"proof":{}}"#;
const FALSE: &str = r#"{"version":1,"puzzle":{"treasures":["e6"]},"lower_bound":3,"proof":{}}"#;

fn cases(set: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(root().join(format!("cases/{set}.jsonl"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn size(case: &Value) -> usize {
    case["treasures"].as_array().map_or(0, Vec::len)
}

#[test]
fn the_stored_cases_are_certified() {
    let sets = "standard awkward hard hard-pieces variants options pitfalls large".split(' ');
    let cases: Vec<_> = sets.flat_map(cases).filter(|case| size(case) <= 300).collect();
    let input: String = cases.iter().map(|case| format!("{case}\n")).collect();
    let verdicts = run("verify --json", run("batch --certificate", input).out).json();
    assert_eq!(verdicts.len(), cases.len());
    for (case, verdict) in cases.iter().zip(verdicts) {
        assert_eq!((&verdict["id"], &verdict["valid"]), (&case["id"], &json!(true)), "{verdict}");
        assert_eq!([&verdict["moves"], &verdict["lower_bound"]], [&case["expect"]["moves"]; 2]);
    }
}

#[test]
fn a_route_writes_its_certificate_to_a_file_or_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let made = run_in(folder.path(), "route e6 b3 --json --certificate proof.json", "");
    assert_eq!((made.status, &made.json()[0]["moves"]), (0, &json!(4)));
    let checked = run_in(folder.path(), "verify proof.json", "");
    assert_eq!((checked.status, &*checked.out), (0, "Valid: 4 moves, and no route is shorter\n"));

    let made = run("route b2 --board 3x3 --certificate -", "");
    let checked = run("verify", &made.out);
    assert_eq!((made.status, checked.status, &*checked.out), (1, 0, "Valid: there is no route\n"));
}

#[test]
fn treasures_of_one_colour_or_on_the_end_are_certified() {
    for (puzzle, moves) in [
        (r#"{"board":"4x9","start":"b8","treasures":["d6","a1","b4","c7"]}"#, 10),
        (r#"{"start":"d2","treasures":["b1","e8","g8","g4","h3","f5"]}"#, 13),
        (r#"{"board":"5x4","start":"e1","treasures":["a3","d2"],"end":"a3"}"#, 6),
    ] {
        let verdicts = run("verify --json", run("batch --certificate", puzzle).out).json();
        assert_eq!(verdicts[0]["lower_bound"], moves, "{verdicts:?}");
    }
}

#[test]
fn squares_given_as_pairs_are_certified() {
    let made = run("batch --certificate --coords xy0", r#"{"treasures":[[4,5],[1,2]]}"#);
    assert_eq!(run("verify --json", made.out).json()[0]["lower_bound"], 4);
}

#[test]
fn a_stopped_search_certifies_a_bound() {
    let case = cases("large").into_iter().max_by_key(size).unwrap();
    let made = run("batch --certificate --time-limit 0.5", case.to_string());
    let verdict = &run("verify --json", &made.out).json()[0];
    let (bound, answer) = (verdict["lower_bound"].as_u64(), &made.json()[0]);
    assert!(bound > Some(1000) && bound <= answer["lower_bound"].as_u64(), "{verdict}");
    assert_eq!(verdict["moves"], answer["moves"]);
}

#[test]
fn an_answer_stands_without_its_certificate() {
    let exercise = r#"{"fen":"6k1/5ppp/8/8/8/8/P7/R7","goal":"mate"}"#;
    let solid = r#"{"piece":"rook","treasures":["a1","a4"],"end":"a4","solid":true}"#;
    for (puzzle, words) in [(exercise, "exercises"), (solid, "only 2 of the 3 moves")] {
        let made = run("batch --certificate", puzzle);
        let answer = &made.json()[0];
        assert_eq!((made.status, &answer["status"]), (0, &json!("optimal")));
        assert!(answer["certificate_error"].as_str().unwrap().contains(words), "{answer}");
        let checked = run("verify", &made.out);
        assert!(checked.status == 2 && checked.out.contains(words), "{checked:?}");
    }
    let folder = tempfile::tempdir().unwrap();
    let route = "route - --certificate proof.json";
    assert!(run_in(folder.path(), route, solid).err.contains("no certificate was written"));
    let answer = &run_in(folder.path(), &format!("{route} --json"), solid).json()[0];
    assert!(answer["moves"] == 3 && answer["certificate_error"].is_string());
    assert!(!folder.path().join("proof.json").exists());
}

#[test]
fn the_worst_line_gives_the_status_and_costs_no_other() {
    for (middle, status) in [(TRUE, 0), (FALSE, 1), (&TRUE[..30], 2), ("hello", 2)] {
        let checked = run("verify --json", [TRUE, middle, TRUE].join("\n"));
        let verdicts = checked.json();
        let valid: Vec<_> = verdicts.iter().map(|verdict| verdict["valid"] == true).collect();
        assert_eq!((checked.status, valid), (status, vec![true, status == 0, true]), "{middle}");
        assert_eq!(verdicts[1]["error"].is_string(), status != 0);
    }
    let text = run("verify", [TRUE, FALSE].join("\n")).out;
    assert!(text.ends_with("Line 2: False: the legs add up to 2, not 3 (rule \"legs\")\n"));
    assert_refused("verify", "\n", &["no certificate"]);
}

#[test]
fn a_certificate_is_read_as_people_save_it() {
    let pretty = format!("{:#}", serde_json::from_str::<Value>(TRUE).unwrap());
    for bytes in [
        format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n")).into_bytes(),
        format!("```json\n{pretty}\n```\n").into_bytes(),
        utf16(&format!("\u{feff}{TRUE}\r\n"), false),
    ] {
        assert_eq!(run("verify", bytes).out, "Valid: any route takes at least 2 moves\n");
    }
}
