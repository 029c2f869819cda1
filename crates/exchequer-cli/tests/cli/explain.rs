//! `route --explain`.

use crate::{run, run_in, svg_texts};

#[test]
fn json_has_the_lines_and_their_bound_and_the_picture_has_the_tolls() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "route a4 e3 h5 --from e7 --explain --json --image why.svg";
    let answer = &run_in(folder.path(), arguments, "").json()[0];
    assert_eq!(answer["explained"], 9);
    assert!(answer["explanation"][1].as_str().unwrap().contains("2 on a4 and h5"), "{answer}");
    let texts = svg_texts(&folder.path().join("why.svg"));
    assert_eq!(texts[0], "No route takes fewer than 9 moves");
    assert_eq!(texts[texts.len() - 4..], ["1", "2", "1", "2"]);
}

#[test]
fn a_puzzle_with_no_route_has_lines_but_no_bound() {
    let answer = &run("route a1 --piece bishop --explain --json", "").json()[0];
    assert_eq!(answer["explanation"][1], "So it never lands on a1, which is dark.");
    assert!(answer.get("explained").is_none());
}

#[test]
fn an_exercise_keeps_its_answer_and_says_that_it_has_no_explanation() {
    let arguments = "route --fen 8/8/8/2b1N3/p7/5r2/3r4/8 --explain";
    let text = run(arguments, "");
    assert!(text.status == 0 && text.out.contains("Not explained: there are no"), "{text:?}");
    let answer = &run(&format!("{arguments} --json"), "").json()[0];
    assert!(answer["moves"].is_u64() && answer["explanation_error"].is_string());
}
