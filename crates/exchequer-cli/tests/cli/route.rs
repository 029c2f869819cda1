use std::collections::HashSet;
use std::io::Read;

use crate::{assert_refused, root, run, run_in, start, svg_texts, utf16};

const SIX: &str = "a2 b1 b2 b3 c4 e6";
const GRID: &str =
    "N.......\n........\n....x...\n........\n..x.....\n.x......\nxx......\n.x......\n";

#[test]
fn arguments_pipes_and_files_in_any_encoding_give_one_answer() {
    let expected = run(&format!("route {SIX}"), "");
    assert!(
        expected.out.contains("11 moves, proven shortest\n1 order and 4 routes")
            && expected.err.is_empty()
    );
    assert_eq!(run("route A2,B1, b2;b3_c4 E6 e6", "").out, expected.out);
    let marked = format!("\u{feff}{GRID}");
    let latin = [b"Le\xe7on deux\n", GRID.as_bytes()].concat();
    let folder = tempfile::tempdir().unwrap();
    for bytes in [
        SIX.into(),
        utf16(&marked, false),
        utf16(&marked, true),
        utf16(GRID, false),
        utf16(GRID, true),
        latin,
    ] {
        std::fs::write(folder.path().join("board"), &bytes).unwrap();
        assert_eq!(run_in(folder.path(), "route --file board", "").out, expected.out);
        assert_eq!(run("route", &bytes).out, expected.out);
    }
}

#[test]
fn flags_override_a_file() {
    let answer = &run("route --file - --piece king --from a1 --return --json", GRID).json()[0];
    assert_eq!((&answer["moves"], &answer["route"][0]), (&11.into(), &"a1".into()));
}

#[test]
fn all_and_random_give_the_shortest_routes() {
    let all = run(&format!("route {SIX} --all --json"), "").json();
    let routes: HashSet<String> = all.iter().map(|answer| answer["route"].to_string()).collect();
    assert_eq!([all.len(), routes.len()], [4, 4]);
    let draw = |seed| {
        run(&format!("route {SIX} --random --json --seed {seed}"), "").json()[0]["route"]
            .to_string()
    };
    assert_eq!((0..24).map(draw).collect::<HashSet<_>>(), routes);
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    let mut child = start(&root(), "route --board 200x200 --all gr1");
    child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_count_past_its_limit_leaves_the_answer_standing() {
    let squares: Vec<_> =
        (0..48).map(|at| format!("{}{}", char::from(b'a' + at % 8), 1 + at / 8)).collect();
    let run = run(&format!("route --count --json {}", squares.join(",")), "");
    let answer = &run.json()[0];
    assert_eq!((run.status, &answer["status"]), (0, &"optimal".into()));
    assert_eq!(answer["count_error"], "counting takes at most 40 treasures");
}

#[test]
fn no_route_is_exit_1_and_names_the_treasure() {
    let run = run("route --board 3x3 b2 c1", "");
    assert!(run.status == 1 && run.out.contains("can't reach the treasure on b2"), "{run:?}");
}

#[test]
fn running_out_of_time_gives_a_bound_or_exit_3_and_says_how_to_get_more() {
    let cases = std::fs::read_to_string(root().join("cases/large.jsonl")).unwrap();
    let stopped = run("route --time-limit 0 --json", cases.lines().next().unwrap());
    assert!(stopped.status == 3 && stopped.json()[0]["status"] == "unknown", "{stopped:?}");
    let bounded =
        run("route --time-limit 0 --board 99x99 a1 b9 z3 ab50 cc7 k77 q20 bb90 cs40 af9", "");
    assert!(
        bounded.status == 0 && bounded.out.contains("not proven: the shortest takes at least"),
        "{bounded:?}"
    );
    assert!(bounded.err.contains("--time-limit") && bounded.out.lines().count() < 40);
}

#[test]
fn a_picture_numbers_every_move_and_a_failed_run_keeps_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("r.svg");
    assert_eq!(run_in(folder.path(), &format!("route {SIX} --image r.svg"), "").status, 0);
    assert_eq!(run_in(folder.path(), "route j9 --image r.svg", "").status, 2);
    let texts = svg_texts(&path);
    assert!(
        (1..=11).all(|number| texts.contains(&number.to_string()))
            && texts.contains(&"11 moves, proven shortest".into())
    );
    assert_eq!(
        run_in(
            folder.path(),
            "route --board 900x700 --piece 2,5 --blocked b2 zz1 --image r.svg",
            ""
        )
        .status,
        0
    );
    assert!(svg_texts(&path).contains(&"2,5".into()));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn bad_input_is_exit_2_with_the_place_and_the_remedy() {
    assert_refused("route j4", "", &["treasure j4 is off the 8x8 board", "--board 10x8"]);
    assert_refused("route", "", &["no treasures", "--file"]);
    assert_refused("route README.md", "", &["--file README.md"]);
    assert_refused("route --file nowhere.txt", "", &["can't read nowhere.txt", "help:"]);
    assert_refused(
        "route",
        "N..\n.x\n...",
        &["standard input: line 2: this row has 2 squares", "help:"],
    );
    assert_refused("route", "{\"treasures\": [", &["line 1, column 15: broken JSON", "help:"]);
    assert_refused("route a1 --piece pawn", "", &["\"pawn\" is not a piece", "knight, king"]);
    assert_refused("route a1 --image nowhere/r.svg", "", &["there is no folder nowhere"]);
    assert_refused(
        "route a1 --board 99999x99999 --blocked b2",
        "",
        &["too large to search", "8192x8192"],
    );
    assert_refused("route a1 --board 1000000000x1000000000", "", &["more than 16000000 moves"]);
    let many: Vec<_> = (1..=12_001).map(|rank| format!("b{rank}")).collect();
    assert_refused("route --board 9x20000", &many.join(" "), &["more than 12000 treasures"]);
}

#[test]
fn check_names_the_fault_and_reads_our_own_output() {
    let verdict = |route: &str| {
        let run = run(&format!("check e6 b3 --json --route {route}"), "");
        (run.status, run.out.trim().replace('"', "'"))
    };
    assert_eq!(verdict("c7_e6_d4_b3"), (0, "{'valid':true,'moves':4,'best':4}".into()));
    assert_eq!(
        verdict("c7_e6_g5_f3_d2_b3"),
        (0, "{'valid':true,'moves':6,'best':4,'lost_at':3}".into())
    );
    let faults = [
        ("c7_e5", "move 2, c7 -> e5, is illegal"),
        ("c7_e6", "misses the treasure on b3"),
        ("c7_e6_d4_b3 --return", "ends on b3"),
    ];
    for (route, fault) in faults {
        let (status, json) = verdict(route);
        assert!(status == 1 && json.contains("'valid':false") && json.contains(fault), "{json}");
    }
    for puzzle in
        [SIX, "a8", "--board 300x300 --return kn1 a1", "--piece rook --solid --to h8 a4 a1"]
    {
        for format in ["", " --json"] {
            let checked = run(
                &format!("check {puzzle} --route -"),
                run(&format!("route {puzzle}{format}"), "").out,
            );
            assert!(checked.status == 0 && checked.out.starts_with("Correct"), "{checked:?}");
        }
    }
}

#[test]
fn a_free_start_goes_through_every_command() {
    let puzzle = "--from any a3 f4 d4 f7 c7 b8";
    let answer = run(&format!("route {puzzle} --json"), "");
    let json = &answer.json()[0];
    assert_eq!((&json["moves"], &json["order"][0]), (&11.into(), &json["route"][0]));
    assert!(run(&format!("check {puzzle} --route -"), &answer.out).out.starts_with("Correct: 11"));
    let certificate = run(&format!("route {puzzle} --certificate -"), "").out;
    assert!(run("verify", certificate).out.starts_with("Valid: 11 moves"));
    assert!(run("route --from any", "..x.\nx...\n...x\n").out.contains("2 moves, proven"));
    assert!(run("route --from any", GRID).out.contains("9 moves, proven"));
    let tsplib = run("graph --format tsplib --from any a1 h8 d4", "").out;
    assert!(tsplib.contains("minus 0;") && tsplib.contains(" 2 4 0 0\n 0 0 0 0\n"), "{tsplib}");
    assert_refused("export --to fen", r#"{"start":"any","treasures":["e6"]}"#, &["start free"]);
}

#[test]
fn generated_contest_tests_have_the_answers_that_batch_gives() {
    let wish = "--board 50x50 --coords rc1 --from 1,1 --return --ordered --number 5 --seed 1";
    let tests = run(&format!("generate {wish}"), "");
    let answers = run("batch", &tests.out).json();
    assert_eq!(answers.len(), 5);
    for (test, answer) in tests.json().iter().zip(&answers) {
        assert_eq!((&test["par"], &test["treasures"]), (&answer["moves"], &answer["order"]));
        assert_eq!(answer["route"].as_array().unwrap().last(), Some(&test["start"]));
    }
    assert_refused("generate --lesson rook --return", "", &["--lesson", "--return"]);
    assert_refused("generate --goal mate --from a1", "", &["--from", "chess exercises"]);
}
