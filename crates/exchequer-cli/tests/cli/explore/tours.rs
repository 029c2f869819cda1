//! Tours to order, drawn boards, and checking.

use serde_json::json;

use crate::{assert_refused, run, run_in};

const RING: &str = "N..\n.#.\n...\n";

#[test]
fn a_tour_is_found_and_counted_between_two_squares() {
    let tour = run("tour --board 40x50 --from b2 --to ak46 --json", "").json().remove(0);
    assert_eq!([&tour["route"][0], &tour["route"][1999]], ["b2", "ak46"]);
    let count = run("tour --board 5x5 --from a1 --to a3 --count", "").out;
    assert_eq!(count, "14 open tours, from a1 to a3 (knight, 5x5 board)\n");
    assert_eq!(run("tour --board 5x5 --to a1 --count --json", "").json()[0]["tours"], "304");
    let none = run("tour --from a1 --to h8 --csv", "");
    assert!(none.status == 1 && none.out.is_empty() && none.err.contains("one colour"), "{none:?}");
}

#[test]
fn every_form_of_a_tour_passes_its_own_check() {
    let terms = "--closed --symmetric --from b2";
    for form in ["", " --json", " --csv", " --coords rc0", " --coords xy1 --json"] {
        let tour = run(&format!("tour --board 10x6 --seed 4 {terms}{form}"), "").out;
        let verdict = run(&format!("tour --check - {terms} --json"), &tour);
        assert_eq!(verdict.json(), [json!({"valid": true, "closed": true, "symmetric": true})]);
        assert_eq!((verdict.status, &*verdict.err), (0, ""));
    }
}

#[test]
fn a_check_says_where_a_tour_breaks_or_falls_short() {
    let snake = "1 2 3\n6 5 4\n7 8 9\n";
    for (flags, text, status, words) in [
        ("--symmetric", snake, 0, "An open tour, from a3 to c1, the same after a half turn"),
        ("--closed", snake, 1, "A tour, but it doesn't close: the king can't move from c1 to a3"),
        ("--from a1", snake, 1, "it starts on a3, not on a1"),
        ("--coords rc0 --to 0,1", snake, 1, "it ends on (2,2), not on (0,1)"),
        ("--symmetric", "1 2 3\n8 9 4\n7 6 5", 1, "it moves from c2 to c1, but never between a2"),
        ("--board 3x3", "1 2 3\n6 5 4\n7 8 8", 1, "Not a tour: the number 8 is on both b1 and c1"),
        ("--blocked b2", "1 2 3\n. # 4\n7 6 5", 1, "never lands on a2"),
    ] {
        let verdict = run(&format!("tour --piece king --check - {flags}"), text);
        assert!(verdict.status == status && verdict.out.contains(words), "{verdict:?}");
    }
}

#[test]
fn a_drawn_board_gives_the_holes_the_piece_and_the_start() {
    let first =
        |flags: &str, grid| run(&format!("tour --json --file {flags}"), grid).json().remove(0);
    assert_eq!(first("- --closed", RING)["route"][0], "a3");
    assert_eq!(first("- --from c1", RING)["route"][0], "c1");
    assert_eq!(first("- --blocked b1", ".K\n..")["blocked"], json!(["b1"]));
    assert_eq!(first("- --legend E=end", "R.\nE.")["route"], json!(["a2", "b2", "b1", "a1"]));
    assert_eq!(run("distance --file - --json", RING).json()[0]["table"][1], json!([3, null, 1]));
    assert_eq!(run("distance a3 c1 --file - --piece king --json", RING).json()[0]["moves"], 3);
    assert_eq!(run("distance --file - --legend E=end --json", "R#E\n...").json()[0]["moves"], 3);
    assert!(run("tour --file -", "Kx\n..").err.contains("ignoring the treasure on b2"));

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("ring.txt"), RING).unwrap();
    let check = |tour| run_in(folder.path(), "tour --file ring.txt --check -", tour).status;
    assert_eq!([check("a3 c2 a1 b3 c1 a2 c3 b1"), check("c2 a1 b3 c1 a2 c3 b1 a3")], [0, 1]);
}

#[test]
fn what_cannot_apply_is_refused() {
    assert_refused("tour --symmetric --count", "", &["not counted", "--symmetric"]);
    assert_refused("tour --seed 1 --count", "", &["--seed"]);
    assert_refused("tour --check - --file -", "", &["both read standard input"]);
    assert_refused("tour --check -", "1 2\n3 four\n5 6", &["standard input: line 2, column 3"]);
    assert_refused("tour --file -", "8/8/8/8/8/8/8/R7", &["not a chess position"]);
    assert_refused("tour --to i9", "", &["end i9 is off the 8x8 board"]);
    assert_refused("distance --board infinite --file -", RING, &["--file"]);
}

#[test]
fn a_count_that_cannot_fit_is_refused_with_what_would() {
    assert_refused("tour --count --closed", "", &["8x8 needs over", "such as 6x12"]);
    assert_refused("tour --count --closed --board 6x6 --memory 2", "", &["--memory 3"]);
    assert_eq!(run("tour --count --closed --board 6x6 --memory 3", "").status, 0);
    assert_refused(
        "tour --count --piece king --memory 1",
        "",
        &["over 1 MiB", "of the 64 squares"],
    );
    assert!(run("tour --count --time-limit 0", "").err.contains("more time would not do"));
}

#[test]
fn two_equal_numbers_are_a_broken_board_and_not_a_pair() {
    let told = run("tour --piece king --check -", "1 1\n");
    assert!(told.status == 1 && told.out.contains("on both a1 and b1"), "{told:?}");
    assert_eq!(run("tour --coords xy1 --check -", "1 1\n").status, 0);
}

#[test]
fn the_time_limit_names_no_flag_of_another_command() {
    for command in ["tour", "distance"] {
        assert!(!run(&format!("{command} --help"), "").out.contains("--random"));
    }
}
