use serde_json::json;

use super::*;
use crate::Limits;
use crate::format::read_json;
use crate::generate::{Generator, Wish};

const PAGE: &str = "https://example.org/chess/";
const KNIGHT: &str = r#"{"title":"Über «two».","treasures":["e6"],"par":7}"#;
const PAWN: &str = r#"{"fen":"8/2P1k3/8/8/8/8/8/8","goal":"check"}"#;
const MORPHY: &str = r#"{"fen":"kbK5/pp6/1P6/8/8/8/8/R7","goal":"mate","forced":true}"#;

fn link_to(puzzles: &[&str]) -> String {
    let drafts: Vec<_> = puzzles.iter().map(|json| read_json(json).unwrap()).collect();
    homework_link(PAGE, "Week 1", &drafts).unwrap()
}

fn result(puzzle: &str, name: &str, tries: &[&str]) -> String {
    let effort = Effort::new(tries.iter().map(ToString::to_string).collect(), false);
    Homework::read(&link_to(&[puzzle])).unwrap().result_link(PAGE, name, &[effort]).unwrap()
}

fn table(text: &str) -> Table {
    Inbox::read(text).classes[0].mark(&Limits::default())
}

/// The outcome, the moves, and the number of the first slip.
fn marked(puzzle: &str, tries: &[&str]) -> (Outcome, u64, Option<u64>) {
    let mark = table(&result(puzzle, "Ana", tries)).rows[0].marks[0];
    (mark.outcome, mark.moves, mark.slip.map(|slip| slip.number))
}

fn cause(link: &str) -> &'static str {
    Homework::read(link).unwrap_err().cause().id()
}

#[test]
fn a_set_comes_back_whole_but_for_its_claims() {
    let black = r#"{"fen":"r3k3/8/8/8/3Pp3/8/8/4K3 b q d3","goal":"check","orthodox":true}"#;
    let wide = r#"{"board":"12x10","piece":"camel","treasures":["l10"],"blocked":["b2"]}"#;
    let puzzles = [KNIGHT, PAWN, MORPHY, black, wide];
    let homework = Homework::read(&link_to(&puzzles)).unwrap();
    assert_eq!(homework.title(), "Week 1");
    assert_eq!(homework.puzzles().len(), puzzles.len());
    for (draft, json) in homework.puzzles().iter().zip(puzzles) {
        assert_eq!(draft.clone().build(), read_json(json).unwrap().build());
    }
    assert_eq!(homework.puzzles()[0].title.as_deref(), Some("Über «two»."));
    assert_eq!(homework.puzzles()[0].par, None);
}

#[test]
fn links_of_the_first_version_keep_their_meaning() {
    let homework = Homework::read(
        "#view=play&homework=1.eNqLVgpPTc1WMFTSiVYqszVUKy5JLCqxTbRQKylKTSwuLUottk01U4qNBQD8Pgzs.64",
    )
    .unwrap();
    assert_eq!(homework.title(), "Week 1");
    assert_eq!(homework.puzzles()[0].link(), "v=1&start=a8&treasures=e6");
    let table = table(
        "#view=results&result=1.eNqLVnLMS1TSUQpPTc1WMFTSiVYqszVUKy5JLCqxTbRQKylKTSwuLUottk01U4rViY6OVkq00E0210k21wWLlBSVpsbGxgIA_4EV3g.102",
    );
    let mark = table.rows[0].marks[0];
    assert_eq!((&*table.rows[0].name, mark.outcome, mark.is_hinted), ("Ana", Outcome::Par, true));
}

#[test]
fn twelve_puzzles_fit_a_qr_code_of_version_18() {
    const BYTES_IN_VERSION_18: usize = 718;
    let guarded = Wish { guards: Some(4), ..Wish::default() };
    for wish in [Wish::default(), guarded, Wish { holes: 14, ..Wish::default() }] {
        let mut generator = Generator::new(&wish, 1).unwrap();
        let made = (0..12).map(|_| Draft::from(&generator.next(&Limits::default()).unwrap()));
        let link = homework_link(PAGE, "Week 1", &made.collect::<Vec<_>>()).unwrap();
        assert!(link.len() <= BYTES_IN_VERSION_18, "{}", link.len());
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let link = link_to(&[KNIGHT, MORPHY]);
    for end in 0..link.len() {
        assert_eq!(cause(&link[..end]), "HomeworkError::CutOff", "{end}");
    }
    let link = result(KNIGHT, "Ana", &["a8-c7"]);
    for end in link.find("ults").unwrap()..link.len() {
        let inbox = Inbox::read(&link[..end]);
        assert_eq!(inbox.broken[0].error.cause().id(), "HomeworkError::CutOff", "{end}");
        assert!(inbox.classes.is_empty());
    }
}

#[test]
fn no_changed_character_gives_another_set() {
    let link = link_to(&[KNIGHT, MORPHY]);
    let homework = Homework::read(&link).unwrap();
    for at in link.find("homework").unwrap()..link.len() {
        for other in ["", "A", "7", "_", "é", " "] {
            let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
            assert!(Homework::read(&changed).ok().is_none_or(|read| read == homework), "{changed}");
        }
    }
}

#[test]
fn what_a_later_version_wrote_is_refused() {
    assert_eq!(cause(&link_to(&[KNIGHT]).replace("=1.", "=2.")), "HomeworkError::Later");
    for puzzle in ["v=9&treasures=e6", "v=1&treasures=e6&gravity=true"] {
        let code = code::encode(&json!(["", [puzzle]])).unwrap();
        assert_eq!(cause(&format!("homework={code}")), "HomeworkError::Later");
    }
}

#[test]
fn a_set_past_a_limit_is_refused() {
    let knight = read_json(KNIGHT).unwrap();
    let huge = read_json(r#"{"board":"27x8","treasures":["e6"]}"#).unwrap();
    let refusal = |title, drafts: &[Draft]| homework_link(PAGE, title, drafts).unwrap_err();
    assert!(refusal("", &[]).message().contains("at least one"));
    assert!(refusal("", &vec![knight.clone(); 121]).message().contains("at most 120"));
    assert!(refusal("", &[knight.clone(), huge]).message().starts_with("puzzle 2: "));
    assert!(refusal("a\nb", &[knight]).message().contains("control character"));
}

#[test]
fn tries_are_replayed_and_the_first_slip_is_found() {
    let long = "a8-c7,c7-d5,d5-f4,f4-e6";
    assert_eq!(marked(KNIGHT, &[]), (Outcome::Skipped, 0, None));
    assert_eq!(marked(KNIGHT, &["a8-c7"]), (Outcome::Unsolved, 1, None));
    assert_eq!(marked(KNIGHT, &["a8-b6"]), (Outcome::Unsolved, 1, Some(1)));
    assert_eq!(marked(KNIGHT, &[long]), (Outcome::OverPar, 4, Some(2)));
    assert_eq!(marked(KNIGHT, &["a8-c7,c7-e6"]), (Outcome::Par, 2, None));
    assert_eq!(marked(KNIGHT, &[long, "a8-c7,c7-e6", "a8-b6"]), (Outcome::Par, 2, Some(2)));
    assert_eq!(marked(PAWN, &["c7-c8-n"]), (Outcome::Par, 1, None));
    assert_eq!(marked(PAWN, &["c7-c8-q"]), (Outcome::Unsolved, 1, Some(1)));
    assert_eq!(marked(MORPHY, &["a1-a6,b7-a6,b6-b7"]), (Outcome::Par, 2, None));
    assert_eq!(marked(MORPHY, &["a1-a6"]), (Outcome::Unsolved, 1, None));
    let stuck = r#"{"fen":"8/8/8/8/8/1p6/P7/8","treasures":["b3"]}"#;
    assert_eq!(marked(stuck, &["a2-a3"]), (Outcome::Unsolved, 1, Some(1)));
}

#[test]
fn forged_moves_earn_nothing() {
    for line in ["a8-e6", "c7-e6", "a8-c7,c7-z99", "solved", "", "a8-c7-x"] {
        assert_eq!(marked(KNIGHT, &[line, "a8-c7,c7-e6"]).0, Outcome::Illegal, "{line}");
    }
    // Black helps: 1. Ra2 Bh2 2. Rxa7 is mate, but 1... a6 holds.
    assert_eq!(marked(MORPHY, &["a1-a2,b8-h2,a2-a7"]), (Outcome::Unsolved, 2, Some(1)));
}

#[test]
fn a_chat_is_sorted_by_set_and_a_bad_link_costs_the_others_nothing() {
    let ana = result(KNIGHT, "ana", &["a8-c7,c7-e6"]);
    let ben = result(KNIGHT, "Ben", &["a8-b6"]).replace('&', "&amp;");
    let zoe = result(KNIGHT, "Zoë", &[]).replace('&', "%26").replace('=', "%3D");
    let easier = result(&KNIGHT.replace("e6", "c7"), "Cem", &["a8-c7"]);
    let cut = &result(KNIGHT, "Dora", &["a8-c7"])[..150];
    let short = code::encode(&json!(["Eve", "Week 1", ["v=1&treasures=e6"], []])).unwrap();
    let chat = format!(
        "[9:01] {easier}\r\n100% done ({zoe}).\n{ben}{ana}\n> {ana}!\n{cut}… more\n{RESULT_PREFIX}{short}"
    );
    let inbox = Inbox::read(&chat);
    let names = |class: &Class| class.submissions.iter().map(|one| one.name.clone()).collect();
    let names: Vec<Vec<_>> = inbox.classes.iter().map(names).collect();
    assert_eq!(names, [vec!["ana", "Ben", "Zoë"], vec!["Cem"]]);
    let broken: Vec<_> = inbox.broken.iter().map(|one| (one.line, one.name.as_deref())).collect();
    assert_eq!(broken, [(5, Some("Dora")), (6, Some("Eve"))]);

    let inbox = Inbox::read(&format!("{chat}\n{}", link_to(&[PAWN])));
    let assigned: Vec<_> = inbox.classes.iter().map(|class| class.is_assigned).collect();
    assert_eq!(assigned, [true, false, false]);
}

#[test]
fn a_puzzle_with_no_par_is_not_marked() {
    let bishop = r#"{"piece":"bishop","treasures":["a1"]}"#;
    assert_eq!(marked(bishop, &["a8-b7"]).0, Outcome::Unmarked);
}

#[test]
fn names_stay_text_in_the_csv() {
    let names = ["=1+1", "@x", "007", "Li;=A1", "O\"Neil, Юля"];
    let links = names.map(|name| result(KNIGHT, name, &["a8-b6"]));
    let csv = table(&links.join(" ")).csv();
    let cells = [r#""'007""#, r#""'=1+1""#, r#""'@x""#, r#""Li;'=A1""#, r#""O""Neil, Юля""#];
    let lines = cells.map(|name| format!("\"Week 1\",{name},1,2,unsolved,1,1,false,1,a8-b6,a8-c7"));
    assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), lines);
    assert!(csv.starts_with("\u{feff}set,pupil,puzzle,"));
}
