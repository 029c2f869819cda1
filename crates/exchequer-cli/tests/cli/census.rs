//! `exchequer census`.

use serde_json::{Value, json};

use crate::{assert_refused, run, run_in, svg_texts};

fn census(flags: &str, input: &str) -> Value {
    let run = run(&format!("census --json {flags}"), input);
    assert_eq!((run.status, &*run.err), (0, ""), "{flags}");
    run.json().remove(0)
}

#[test]
fn a_census_counts_every_set_alike_on_any_threads() {
    let flags = "--treasures 4 --from d4 --return";
    let found = census(&format!("{flags} --threads 1"), "");
    let counts = json!({"6": "1606", "8": "41344", "10": "190593", "12": "247547", "14": "100820",
        "16": "13162", "18": "588", "20": "5"});
    assert_eq!(found["counts"], counts);
    assert_eq!((&found["status"], &found["hardest"]), (&json!("exact"), &json!(20)));
    assert_eq!(found["examples"].as_array().unwrap().len(), 5);
    assert_eq!(found, census(&format!("{flags} --threads 3"), ""));
}

#[test]
fn sets_with_no_route_are_counted_apart() {
    // A bishop reaches 31 of the other 63 squares.
    let found = census("--treasures 2 --piece bishop", "");
    assert_eq!(found["impossible"], (63 * 62 / 2 - 31 * 30 / 2).to_string());
    let none = census("--treasures 2 --piece bishop --to a1", "");
    assert_eq!((&none["counts"], &none["hardest"]), (&json!({}), &Value::Null));
    assert!(run("census --treasures 2 --piece bishop --to a1", "").out.contains("No set has"));
}

#[test]
fn the_offered_command_solves_a_hardest_set() {
    for flags in [
        "--treasures 3",
        "--treasures 3 --board 5x6 --piece 1,3 --blocked b2,c4 --from any --return",
        "--treasures 3 --board 4x4 --piece rook --solid --coords rc0 --from 1,1 --to 3,2",
    ] {
        let text = run(&format!("census {flags}"), "").out;
        let command = text.split("exchequer ").nth(1).unwrap().trim();
        let answer = run(&format!("{command} --json"), "").json().remove(0);
        assert_eq!(answer["moves"], census(flags, "")["hardest"], "{command}");
    }
}

#[test]
fn a_drawn_board_is_the_board_of_its_flags() {
    let flags = census("--treasures 2 --board 4x3 --from a3 --blocked b2", "");
    assert_eq!(census("--treasures 2 --file -", "N...\n.#..\n...."), flags);
    let own = census("--coords xy0", "N..x\n.#..\n.x..");
    assert_eq!(own["counts"], flags["counts"]);
    assert!(own["par"].is_u64() && own["examples"][0][0].is_array(), "{own}");
    let other = run("census --treasures 3 --file -", "N..x\n.#..\n.x..");
    assert!(other.status == 0 && other.err.contains("own treasures"), "{other:?}");
}

#[test]
fn a_puzzle_is_placed_among_its_like() {
    let text = run("census a1 h1 h8", "").out;
    assert!(text.contains("Your puzzle takes 15 moves: >99.9% of the sets take fewer"), "{text}");
}

#[test]
fn a_sample_says_so_everywhere_and_repeats() {
    let flags = "--treasures 20 --sample 30 --seed 5";
    let found = census(flags, "");
    assert_eq!((&found["status"], &found["sample"]), (&json!("sample"), &json!("30")));
    assert_eq!(found, census(flags, ""));
    let folder = tempfile::tempdir().unwrap();
    let text = run_in(folder.path(), &format!("census {flags} --image c.svg"), "").out;
    for said in [text, svg_texts(&folder.path().join("c.svg")).join("\n")] {
        assert!(said.contains("A sample of 30") && said.contains("Hardest seen"), "{said}");
    }
}

#[test]
fn a_stopped_census_gives_no_counts() {
    let run = run("census --treasures 8 --time-limit 0 --json", "");
    assert_eq!((run.status, run.json()), (3, vec![json!({"status": "unknown"})]));
    assert!(run.err.contains("--sample") && run.err.contains("--time-limit"), "{run:?}");
}

#[test]
fn what_a_census_cannot_do_is_refused() {
    assert_refused("census", "", &["--treasures 6"]);
    assert_refused("census --treasures 0", "", &["1 or more"]);
    assert_refused("census --treasures 64", "", &["room for 63 treasures"]);
    assert_refused("census --treasures 20", "", &["too many", "--sample"]);
    assert_refused("census --treasures 3 --sample 0", "", &["1 set or more"]);
    assert_refused("census --treasures 3 --seed 1", "", &["--sample"]);
    assert_refused("census --treasures 3 --board 9x9", "", &["81 free squares"]);
    assert_refused("census --treasures 3 --ordered", "", &["no order", "--ordered"]);
    assert_refused("census --treasures 3 --title Mine", "", &["--title"]);
    assert_refused("census --treasures 3 --legend W=blocked", "", &["--file"]);
    assert_refused("census --treasures 3 --goal mate", "", &["chess position"]);
    assert_refused("census --treasures 3 --fen 8/8/8/8/8/8/p7/R7", "", &["one piece"]);
}
