//! Rows of Lichess's puzzles in, and `export` out. The rows are made up.

use crate::{run, utf16};

const HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl";
const WHITE: &str = "w1,r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1,a8a2 d1d8,600,80,90,9,mate,https://example.org/a/black#2";
const BLACK: &str =
    "b2,3r2k1/3r1ppp/8/8/8/8/P4PPP/2R3K1 w - - 0 1,a2a3 d7d1 c1d1 d8d1,700,80,90,9,mate mateIn2,";
const FORK: &str = "f3,r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,900,80,90,9,fork,";

#[test]
fn rows_are_forced_mates_and_the_others_are_skipped() {
    let clean = [HEADER, WHITE, FORK, BLACK].join("\n");
    let quoted = clean.lines().map(|line| format!("\"{}\"\r\n", line.replace(',', "\",\"")));
    let numbered = clean.lines().enumerate().map(|(at, line)| format!("{at},{line}\n"));
    let files = [
        clean.clone().into_bytes(),
        [WHITE, FORK, BLACK].join("\n").into(),
        format!("\u{feff}{}", clean.replace(',', ";")).into(),
        utf16(&format!("\u{feff}{}", clean.replace(',', "\t")), false),
        format!("sep=,\n{clean}\n,,,,\n").into(),
        quoted.collect::<String>().into(),
        numbered.collect::<String>().into(),
    ];
    for file in files {
        let batch = run("batch", &file);
        let answers = batch.json();
        let told: Vec<_> =
            answers.iter().map(|one| format!("{} {}", one["id"], one["moves"])).collect();
        assert_eq!(told, [r#""w1" 1"#, r#""b2" 2"#], "{batch:?}");
        assert_eq!(answers[1]["san"][0], "Rd1+");
        assert!(batch.status == 0 && batch.err.contains(r#""f3" is no forced mate"#), "{batch:?}");
        let export = run("export --to json", &file);
        assert_eq!((export.status, export.json().len(), export.err.lines().count()), (0, 2, 1));
    }
}

#[test]
fn a_bad_row_says_why_and_costs_no_other() {
    for (moves, why) in
        [("a8b7 d1d8", "doesn't move that way"), ("a8a2 what", "is not a move"), ("", "no moves")]
    {
        let file = format!("{}\n{BLACK}", WHITE.replace("a8a2 d1d8", moves));
        let export = run("export --to fen", file);
        assert!(export.status == 2 && export.err.contains(why), "{export:?}");
        assert_eq!(export.out, "3r2k1/3r1ppp/8/8/8/P7/5PPP/2R3K1 b - - 0 1\n");
    }
}

#[test]
fn moved_columns_are_refused() {
    let export =
        run("export --to json", "Moves,FEN,PuzzleId\na8a2 d1d8,r5k1/8/8/8/8/8/8/3R2K1 b,w1");
    assert!(export.status == 2 && export.err.contains("not in Lichess's order"), "{export:?}");
}

#[test]
fn a_link_has_version_2_only_if_an_older_page_would_misread_it() {
    let cases = [
        (r#" b""#, 1),
        (r#" w","orthodox":true"#, 1),
        (r#" b","orthodox":true"#, 2),
        (r#"","goal":"capture""#, 2),
        (r#"","goal":"mate","forced":true"#, 2),
    ];
    for (keys, version) in cases {
        let line = format!(r#"{{"fen":"7k/8/8/8/8/8/7p/RK6{keys}}}"#);
        let link = run("export --to link", &line).out;
        assert!(link.starts_with(&format!("index.html#v={version}&")), "{link}");
        assert_eq!(run("export --to json", link).out, run("export --to json", line).out);
    }
}

#[test]
fn an_ignored_field_names_the_flag_that_makes_it_count() {
    let line = "4k2r/8/8/8/8/8/8/N7 b k -";
    assert_eq!(run("batch", line).err.matches("--orthodox").count(), 2);
    assert_eq!(run("batch --orthodox", line).err, "");
    assert!(run("batch --orthodox", line.replace("b k", "b q")).err.contains("not at home"));
}
