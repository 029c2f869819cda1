//! `generate` and `sheet`.

use std::fs;
use std::path::Path;

use crate::programs::load;
use crate::{assert_refused, run, run_in};

fn poppler(pdf: &Path, command: &str) -> Option<String> {
    load("Poppler", "command -v pdftotext", &[], &command.replace("PDF", pdf.to_str().unwrap()))
}

#[test]
fn generated_lines_are_a_batch_with_no_warning() {
    for wish in [
        "--unique",
        "--piece rook --holes 9 --board 9x7",
        "--goal check",
        "--white NB --treasures 3",
    ] {
        let made = run(&format!("generate --number 5 --seed 3 {wish}"), "");
        let solved = run("batch", &made.out);
        assert_eq!((made.status, &*made.err, solved.status, &*solved.err), (0, "", 0, ""));
        assert_eq!(solved.json().len(), 5);
        made.json()
            .iter()
            .zip(solved.json())
            .for_each(|(line, answer)| assert_eq!(line["par"], answer["moves"]));
    }
}

#[test]
fn a_wish_that_runs_dry_keeps_what_was_found() {
    let dry = run("generate --number 99 --board 3x3 --piece king --treasures 1", "");
    assert!(
        dry.status == 3 && dry.json().len() == 12 && dry.err.contains("after 12 of 99"),
        "{dry:?}"
    );
    assert_refused("generate --treasures 6 --moves 5", "", &["6 treasures", "5 moves"]);
}

#[test]
fn a_sheet_has_its_title_as_typed_and_its_key_apart() {
    let (folder, title) = (tempfile::tempdir().unwrap(), "Été <b> & Ход конём, Čapek");
    let lines = run("generate --number 12 --treasures 6 --unique --seed 1", "").out;
    let pdf = folder.path().join("s.pdf");
    for (flags, pages, size) in
        [("1", 14, "A4"), ("4", 5, "A4"), ("12", 2, "A4"), ("6 --paper letter", 4, "letter")]
    {
        let command =
            format!("sheet - -o s.pdf --title {} --per-page {flags}", title.replace(' ', "_"));
        let sheet = run_in(folder.path(), &command, &lines);
        assert_eq!((sheet.status, &*sheet.err), (0, ""));
        let Some(facts) = poppler(&pdf, "pdfinfo PDF; pdffonts PDF; pdfimages -list PDF | wc -l")
        else {
            return;
        };
        let words: Vec<_> = facts.split_whitespace().collect();
        let facts = words.join(" ");
        assert!(
            facts.contains(&format!("Pages: {pages} ")) && facts.contains(&format!("({size})")),
            "{facts}"
        );
        assert!(
            facts.contains("Arimo-Bold CID TrueType Identity-H yes") && facts.ends_with(" 2"),
            "{facts}"
        );
        let text = poppler(&pdf, "pdftotext PDF -").unwrap();
        for page in text.split('\u{c}') {
            assert!(
                page.starts_with(title) && page.contains("Par ") != page.contains("Answer key"),
                "{page}"
            );
        }
        assert_eq!(text.matches("Par ").count(), 12);
    }
}

#[test]
fn a_failed_sheet_leaves_an_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (pdf, good) = (folder.path().join("s.pdf"), "{\"treasures\":[\"e6\"]}\n");
    let unreachable = format!("{good}{{\"board\":\"3x3\",\"treasures\":[\"b2\"]}}");
    fs::write(&pdf, "old").unwrap();
    let failures = [
        ("--title 棋", good, "U+68CB"),
        ("--per-page 5", good, "1, 4, 6, 12"),
        ("--paper a4", "", "no puzzle"),
        ("--paper a4", &format!("{good}\n{{oops}}"), "line 3"),
        ("--paper a4", &unreachable, "line 2: there is no route"),
    ];
    for (flags, lines, cause) in failures {
        let failed = run_in(folder.path(), &format!("sheet -o s.pdf {flags}"), lines);
        assert!(failed.status == 2 && failed.err.contains(cause), "{failed:?}");
        assert_eq!(
            (fs::read(&pdf).unwrap(), folder.path().read_dir().unwrap().count()),
            (b"old".into(), 1)
        );
    }
    // With nothing to lose, the good lines are printed.
    let partial = run_in(folder.path(), "sheet -o new.pdf", &unreachable);
    assert!(
        partial.status == 2
            && fs::read(folder.path().join("new.pdf")).unwrap().starts_with(b"%PDF")
    );
}

#[test]
fn a_sheet_is_the_same_from_a_file_as_people_save_it() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = |input: &[u8]| {
        assert_eq!(run_in(folder.path(), "sheet -o s.pdf", input).status, 0);
        fs::read(folder.path().join("s.pdf")).unwrap()
    };
    let clean = pdf(b"{\"treasures\":[\"e6\"]}\n{\"fen\":\"8/8/8/8/8/8/p7/R7\"}\n");
    let saved =
        "\u{feff}\r\n {\"Treasures\": [\"E6\"], \"par\": 2} \r\n\r\n8/8/8/8/8/8/p7/R7 w - - 0 1";
    assert!(pdf(saved.as_bytes()) == clean && pdf(&crate::utf16(saved, false)) == clean);
}

#[test]
fn pictures_are_also_png() {
    let folder = tempfile::tempdir().unwrap();
    for command in [
        "route e6",
        "route --fen 8/8/8/8/8/8/p7/R7",
        "tour --board 5x5",
        "distance a1",
        "coins explain HTTH",
    ] {
        assert_eq!(run_in(folder.path(), &format!("{command} --image p.PNG"), "").status, 0);
        let png = fs::read(folder.path().join("p.PNG")).unwrap();
        assert!(png.starts_with(b"\x89PNG") && png.len() > 5000, "{command}");
        fs::remove_file(folder.path().join("p.PNG")).unwrap();
    }
}

#[test]
fn python_chess_finds_one_key_and_no_idle_man() {
    let wishes = ["-n 12 --moves 1", "-n 6", "-n 4 --goal collect"];
    let made = |wish| run(&format!("generate --forced --turn either --seed 2 {wish}"), "").out;
    let lines = wishes.map(made).concat();
    let files = [("judge.py", include_str!("judge_forced.py")), ("in", &lines)];
    let passed = load("python-chess", "python3 -c 'import chess'", &files, "python3 judge.py < in");
    assert!(passed.is_none_or(|passed| passed == "22"));
    assert_refused("generate --forced --tricky", "", &["--tricky", "--forced"]);
    assert_refused("generate --goal stalemate", "", &["stalemate"]);
}

#[test]
fn a_sheet_says_who_is_to_move_and_keys_both_sides() {
    let folder = tempfile::tempdir().unwrap();
    let lines = r#"{"fen":"kbK5/pp6/1P6/8/8/8/8/R7","goal":"mate","forced":true}
        {"fen":"8/6k1/6p1/8/2n5/8/6Q1/3K4 b","treasures":["g2"],"forced":true}
        {"fen":"6k1/5ppp/8/8/8/8/8/RR4K1","goal":"mate","forced":true}
        {"fen":"4rkr1/4p1p1/8/8/8/8/8/4K2R w K -","goal":"mate","forced":true}"#;
    assert_eq!(run_in(folder.path(), "sheet -o s.pdf", lines).status, 0);
    let Some(text) = poppler(&folder.path().join("s.pdf"), "pdftotext PDF -") else { return };
    let (puzzles, key) = text.split_once('\u{c}').unwrap();
    for words in
        ["White to move. Mate in 2.", "Black to move. Win the queen in 2.", "White may castle."]
    {
        assert!(puzzles.contains(words), "{puzzles}");
    }
    for words in ["1. Ra6 ", "1... Ne3+ 2. K", "1. Ra8#", "may also be Rb8#."] {
        assert!(key.contains(words) && !puzzles.contains(words), "{key}");
    }
}

#[test]
fn a_picture_is_turned_for_black_and_dashes_the_defence() {
    let folder = tempfile::tempdir().unwrap();
    let picture = |fen: &str| {
        let line = format!(r#"{{"fen":"{fen}","goal":"mate","forced":true}}"#);
        assert_eq!(run_in(folder.path(), "route --image p.svg", &line).status, 0);
        fs::read_to_string(folder.path().join("p.svg")).unwrap()
    };
    let label = |svg: &str, text: &str| {
        let (before, _) = svg.split_once(&format!(">{text}</text>")).unwrap();
        before.rsplit_once("<text").unwrap().1.to_owned()
    };
    let white = picture("kbK5/pp6/1P6/8/8/8/8/R7 w");
    let black = picture("r7/8/8/8/8/1p6/PP6/KBk5 b");
    assert!(black.contains("Black to move. Mate in 2."));
    assert_eq!([label(&white, "a"), label(&white, "1")], [label(&black, "h"), label(&black, "8")]);
    assert_eq!(black.matches("stroke-dasharray").count(), 1);
}
