//! `generate`, `sheet` and `course`.

use std::fs;
use std::path::Path;

use exchequer::format::{homework_link, read_puzzles};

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
fn a_sheet_speaks_one_language_in_one_notation_and_keys_every_answer() {
    let folder = tempfile::tempdir().unwrap();
    let lines = r#"{"treasures":["d5"],"title":"Anna's <hop>"}
        {"treasures":["h1"],"title":"棋"}
        {"fen":"8/8/8/8/8/8/p7/R7","lesson":"capture","level":1}"#;
    let sheet = run_in(folder.path(), "sheet -o s.pdf --language de", lines);
    assert!(
        sheet.status == 0 && sheet.err.contains("U+68CB) for the title of puzzle 2"),
        "{sheet:?}"
    );
    let Some(text) = poppler(&folder.path().join("s.pdf"), "pdftotext PDF -") else { return };
    let (puzzles, key) = text.split_once('\u{c}').unwrap();
    for words in ["Schachaufgaben", "Anna's <hop>", "Par ist die kleinste Zahl", "Stufe 1", "6."] {
        assert!(puzzles.contains(words), "{words}: {puzzles}");
    }
    for words in ["1. Sb6 2. Sxd5", "1. Sc7 2. Sxd5", "Es gibt 108 richtige", "1. Txa2"] {
        assert!(key.contains(words), "{words}: {key}");
    }
}

#[test]
fn a_sheets_code_scans_as_its_homework_link() {
    let folder = tempfile::tempdir().unwrap();
    let page = "https://example.org/chess/";
    // The first has its code in the heading, and the second on a page of its own.
    for (puzzles, code_page) in [(6, 1), (60, 11)] {
        let lines = run(&format!("generate --number {puzzles} --seed 1"), "").out;
        let command = format!("sheet -o s.pdf --title Week_3 --homework {page}");
        assert_eq!(run_in(folder.path(), &command, &lines).status, 0);
        let drafts: Vec<_> =
            read_puzzles(&lines).into_iter().map(|(_, draft)| draft.unwrap()).collect();
        let scan = format!(
            "pdftoppm -r 150 -gray -f {code_page} -l {code_page} -singlefile {} page \
             && zbarimg --quiet --raw --nodbus page.pgm",
            folder.path().join("s.pdf").display()
        );
        let Some(read) = load("ZBar", "command -v zbarimg && command -v pdftoppm", &[], &scan)
        else {
            return;
        };
        assert_eq!(read, homework_link(page, "Week 3", &drafts).unwrap());
    }
    let command = format!("sheet -o long.pdf --homework {page}{}", "x".repeat(1800));
    let long = run_in(folder.path(), &command, "{\"treasures\":[\"e6\"]}");
    assert!(long.status == 2 && long.err.contains("too long for a QR code"), "{long:?}");
    assert!(!folder.path().join("long.pdf").exists());
    assert_refused("sheet -o s.pdf --homework chess", "{\"treasures\":[\"e6\"]}", &["https://"]);
}

#[test]
fn a_workbooks_contents_lead_to_its_lessons_and_their_answers() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("b.pdf");
    let book = |flags: &str| {
        let made = run_in(folder.path(), &format!("course -o b.pdf {flags}"), "");
        assert_eq!((made.status, &*made.err), (0, ""));
        fs::read(&pdf).unwrap()
    };
    let other = book("--lesson rook-bishop,mate-in-1 --level 1-3 --puzzles 3 --seed 8");
    let same = book("--lesson rook-bishop,mate-in-1 --level 1-3 --puzzles 3 --seed 7");
    let flags = "--lesson mate-in-1,rook --lesson bishop --level 3,1,2 --puzzles 3 --threads 1";
    assert!(book(&format!("{flags} --seed 7")) == same && other != same);

    let Some(text) = poppler(&pdf, "pdftotext -layout PDF -") else { return };
    let pages: Vec<_> = text.split('\u{c}').collect();
    assert!(pages[0].contains("3 lessons, 27 puzzles") && pages[2].contains("What is par?"));
    for (heading, first) in [("1: The rook", 1), ("2: The bishop", 10), ("3: Mate in one", 19)] {
        let line = pages[1].lines().find(|line| line.contains(heading)).unwrap();
        let page = |back| {
            pages[line.split_whitespace().nth_back(back).unwrap().parse::<usize>().unwrap() - 1]
        };
        assert!(line.contains(&format!("{first}–{}", first + 8)), "{line}");
        assert!(page(1).contains(heading) && page(1).contains("Example"), "{}", page(1));
        let key = page(0).split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            key.starts_with("Answer key") && key.contains(&format!(" {first} {}", &heading[3..])),
            "{key}"
        );
    }
}

#[test]
fn a_course_names_what_it_can_not_make() {
    assert_refused("course -o b.pdf --lesson rook,castle", "", &["castle", "planning"]);
    assert_refused("course -o b.pdf --lesson mate-in-2-rook", "", &["backwards"]);
    assert_refused("course -o b.pdf --level 0-6", "", &["0-6", "1 to 5"]);
    assert_refused("course -o b.pdf --puzzles 13", "", &["13", "1 to 12"]);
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
