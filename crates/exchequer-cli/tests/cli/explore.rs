mod tours;

use serde_json::json;

use crate::{assert_refused, run, run_in, svg_texts};

#[test]
fn a_table_is_the_same_as_json_and_csv() {
    let table = run("distance a8 --json", "").json().remove(0)["table"].take();
    assert_eq!(
        [&table[0], &table[1]],
        [&json!([0, 3, 2, 3, 2, 3, 4, 5]), &json!([3, 4, 1, 2, 3, 4, 3, 4])]
    );
    let small = "distance a1 --board 3x3 --piece rook --blocked b1,b2 --within 2";
    assert_eq!(
        run(&format!("{small} --json"), "").out,
        "{\"table\":[[1,2,2],[1,null,null],[0,null,null]]}\n"
    );
    assert_eq!(run(&format!("{small} --csv"), "").out, ",a,b,c\n3,1,2,2\n2,1,,\n1,0,,\n");
    assert!(run(small, "").out.contains(" 2  1 # *\n"));
    assert!(run("distance a1 --board 3x3", "").out.contains(" 2  3 - 1\n"));
}

#[test]
fn a_path_too_long_to_list_still_has_its_number_of_moves() {
    let huge = "--board 1000000000x1000000000 a1 cfdgsxl1000000000";
    for (arguments, moves) in [
        ("--board infinite 921054684,921054684", 614_036_456),
        ("--board infinite 614036456,0", 307_018_228),
        ("--board infinite --piece camel 0,1200000000000000000", 400_000_000_000_000_000u64),
        (huge, 666_666_666),
        (&format!("{huge} --piece king"), 999_999_999),
    ] {
        let answer = &run(&format!("distance {arguments} --json"), "").json()[0];
        assert_eq!(answer["moves"], moves);
        assert!(answer["route"].is_null() && answer["count_error"].is_string());
    }
    assert!(run(&format!("distance {huge}"), "").out.contains("too long to list"));
    assert_eq!(run(&format!("distance {huge} --within 9"), "").status, 1);
    assert_eq!(run(&format!("distance {huge} --piece rook --json"), "").json()[0]["routes"], "2");
    assert_refused("distance --board infinite 0,99999999999999999999", "", &["too far"]);
}

#[test]
fn the_infinite_board_has_no_corner() {
    for arguments in ["-1,-1", "3,4 2,3", "a8 b7"] {
        assert_eq!(
            run(&format!("distance --board infinite {arguments} --json"), "").json()[0]["moves"],
            2
        );
    }
    assert_eq!(run("distance a8 --board infinite --json", "").json()[0]["table"][1][1], 2);
    assert_eq!(run("distance --board infinite --json", "").json()[0]["table"][8][6], 2);
    assert_eq!(run("distance --board infinite --piece bishop 0,1", "").status, 1);
}

#[test]
fn no_path_or_tour_is_exit_1_and_no_time_is_exit_3() {
    for arguments in [
        "distance a1 b2 --board 3x3",
        "distance a1 h8 --within 5",
        "tour --board 4x9 --closed",
        "tour --piece bishop",
    ] {
        let run = run(&format!("{arguments} --json"), "");
        assert!(run.status == 1 && run.json()[0]["reason"].is_string(), "{run:?}");
    }
    for arguments in ["--piece zebra", "--count --closed --board 6x12"] {
        let run = run(&format!("tour {arguments} --time-limit 0 --json"), "");
        assert!(
            run.status == 3
                && run.json() == [json!({"status": "unknown"})]
                && run.err.contains("--time-limit"),
            "{run:?}"
        );
    }
}

#[test]
fn tours_start_where_greedy_rules_dead_end() {
    for start in ["d1", "d4", "g2"] {
        let tour = run(&format!("tour --from {start} --json"), "").json().remove(0);
        let squares: Vec<_> = tour["route"]
            .as_array()
            .unwrap()
            .iter()
            .map(|square| square.as_str().unwrap())
            .collect();
        let verdict =
            run(&format!("check --from {start} {} --route -", squares.join(",")), tour.to_string());
        assert!(squares.len() == 64 && verdict.out.starts_with("Correct: 63 moves"), "{verdict:?}");
    }
}

#[test]
fn heat_maps_and_tours_are_drawn_at_any_size() {
    let folder = tempfile::tempdir().unwrap();
    let texts = |arguments: &str| {
        assert_eq!(run_in(folder.path(), &format!("{arguments} --image p.svg"), "").status, 0);
        svg_texts(&folder.path().join("p.svg"))
    };
    assert_eq!(texts("distance a8").iter().filter(|text| *text == "6").count(), 2);
    assert!(texts("tour --closed").contains(&"64".into()));
    assert_eq!(
        [texts("distance b2 --board 700x90").len(), texts("tour --board 90x70").len()],
        [2, 2]
    );
}

#[test]
fn bad_input_is_exit_2() {
    assert_refused("distance", "", &["missing", "distance a8"]);
    assert_refused("distance a1 j9", "", &["j9 is off the 8x8 board"]);
    assert_refused("distance a1 --board 9000x9000", "", &["more than 16777216 squares"]);
    assert_refused("distance --board infinite 1;2", "", &["not an offset", "-1,2"]);
    assert_refused("graph --board 300x300 --format graph6", "", &["up to 20000 squares"]);
    assert_refused("graph --format tsplib --ordered a1", "", &["no travelling salesman problem"]);
    assert_refused("tour --from b2 --blocked b2", "", &["start b2 is on a blocked square"]);
    assert_refused("tour --board 5000x5000", "", &["more than 16777216 squares"]);
    assert_refused("tour --count --board 40x40 --piece king", "", &["too wide"]);
    assert_refused("tour --count --memory 1", "", &["the limit is 1", "--memory"]);
}
