//! What a pupil reads and writes in each language.

use super::Language::{self, English, French, German, Russian, Spanish};
use super::{Catalogue, Variable};
use crate::format::{read_json, rules_text_in, verdict_text_in};
use crate::{Game, Letters, Limits, Naming, Problem, Setting, check, explain, solve};

fn problem(json: &str) -> Problem {
    read_json(json).unwrap().build().unwrap()
}

fn verdict(json: &str, route: &str, catalogue: &dyn Catalogue) -> String {
    let problem = problem(json);
    let attempt = Naming::default().read_route_in(route, &problem, catalogue.language()).unwrap();
    verdict_text_in(&check(&problem, &attempt, &Limits::default()).unwrap(), catalogue)
}

/// The moves that a text is read as, in UCI.
fn read(fen: &str, route: &str, language: Language) -> Option<String> {
    let problem = problem(&format!(r#"{{"fen": "{fen}"}}"#));
    let mut game = Game::new(&problem);
    game.play_all(&Naming::default().read_route_in(route, &problem, language).ok()?).ok()?;
    Some(Vec::from_iter(game.played().iter().map(|made| made.uci())).join(" "))
}

/// The king, the rook and the knight can each go to d2.
const TEAM: &str = "8/1P5p/8/8/8/8/R7/1NB1KQ2";

#[test]
fn every_legal_move_is_read_as_it_is_written() {
    for fen in [TEAM, "r7/1P5p/8/8/R7/5N2/R1Kp4/1NB2Q2"] {
        let problem = problem(&format!(r#"{{"fen": "{fen}"}}"#));
        for made in Game::new(&problem).options() {
            for language in Language::ALL {
                for letters in [Letters::Of(language), Letters::Figurines] {
                    let text = made.written(letters);
                    let attempt = Naming::default().read_route_in(&text, &problem, language);
                    let mut game = Game::new(&problem);
                    game.play_all(&attempt.unwrap()).unwrap();
                    assert_eq!(game.played(), [made], "{text} in {language}");
                }
            }
        }
    }
}

#[test]
fn letters_mean_what_they_do_in_the_language_unless_the_text_is_english() {
    for (language, route, moves) in [
        (English, "Rd2", Some("a2d2")),
        (Spanish, "Rd2", Some("e1d2")),
        (French, "1. Rd2 2. Fb2", Some("e1d2 c1b2")),
        (Spanish, "1. Rd2 2. Nc3", Some("a2d2 b1c3")),
        (Spanish, "[Event \"?\"]\n1. Rd2", Some("a2d2")),
        (Spanish, "1. Cc3 2. Qf2", None),
        (Spanish, "b7b8r", Some("b7b8r")),
        (Spanish, "b8=R", Some("b7b8r")),
        (Spanish, "b8 (A)", Some("b7b8b")),
        (German, "sd2 lb2 b8D", Some("b1d2 c1b2 b7b8q")),
        (German, "Bd2", Some("c1d2")),
        (Russian, "Кd2 Крd1", Some("b1d2 e1d1")),
        (Russian, "Kd2 Kpd1 Cb2", Some("b1d2 e1d1 c1b2")),
        (Russian, "Kd2", Some("e1d2")),
        (Russian, "1. Кс3 (1. Ла3) 2. Фе2", Some("b1c3 f1e2")),
        (English, "Cd2", None),
    ] {
        assert_eq!(read(TEAM, route, language).as_deref(), moves, "{route} in {language}");
    }
}

#[test]
fn pieces_are_declined() {
    let guarded = r#"{"fen": "8/8/8/2b1N3/p7/5r2/3r4/8", "safety": "strict"}"#;
    for (language, route, said) in [
        (
            German,
            "Sd3",
            "Zug 1, Sd3, ist nicht erlaubt: der Turm auf d2 könnte den Springer auf d3",
        ),
        (Russian, "Кd3", "ход 1, Кd3, невозможен: ладья на d2 сможет побить коня на d3."),
        (Spanish, "Cd3", "la torre de d2 podría capturar el caballo de d3."),
        (French, "Dd3", "les Blancs n’ont pas de dame pour ce coup."),
        (German, "Dd3", "Weiß hat keine Dame für diesen Zug."),
    ] {
        let text = verdict(guarded, route, &language);
        assert!(text.contains(said), "{text}");
    }
}

#[test]
fn numbers_have_their_plurals() {
    for (rank, moves) in
        [(2, "1 ход,"), (3, "2 хода,"), (6, "5 ходов,"), (12, "11 ходов,"), (22, "21 ход,")]
    {
        let json = format!(
            r#"{{"board": "1x30", "piece": "king", "start": "a1", "treasures": ["a{rank}"]}}"#
        );
        let route: String = (2..=rank).map(|rank| format!("a{rank} ")).collect();
        assert!(verdict(&json, &route, &Russian).starts_with(&format!("Верно: {moves}")));
    }
}

#[test]
fn lists_are_joined_in_the_language() {
    let text = verdict(r#"{"treasures": ["b3", "e6", "h1"]}"#, "c7", &German);
    assert!(text.starts_with("Keine Lösung: die Schätze auf b3, e6 und h1 fehlen.\n"), "{text}");
}

#[test]
fn a_catalogue_may_ask_for_figurines_and_lack_a_message() {
    struct Figurines;
    impl Catalogue for Figurines {
        fn language(&self) -> Language {
            German
        }
        fn format(&self, _: &str, _: &[(String, Variable)]) -> Option<String> {
            None
        }
        fn letters(&self) -> Letters {
            Letters::Figurines
        }
    }
    let text = verdict(&format!(r#"{{"fen": "{TEAM}"}}"#), "Tb3", &Figurines);
    assert!(text.contains("move 1, ♖b3, is illegal: a rook doesn't move that way"), "{text}");
}

#[test]
fn an_error_keeps_its_place_and_only_the_remedies_that_can_be_spelled() {
    let problem = problem(r#"{"treasures": ["e6"]}"#);
    let error = Naming::default().read_route_in("Sc7\n Te6", &problem, German).unwrap_err();
    let bare = error.clone().spelled_in(&German, |_| None);
    let cause = "Zeile 2, Spalte 2: \"Te6\" zieht den Turm, aber die Figur ist der Springer";
    assert_eq!((&*bare.to_string(), bare.help()), (cause, Some("verbessere den Buchstaben")));
    let flag = |Setting { key, value }: Setting| Some(format!("/{key}:{}", value?));
    let help = "verbessere den Buchstaben, oder nimm /piece:rook";
    assert_eq!(error.spelled_in(&German, flag).help(), Some(help));
}

#[test]
fn an_explanation_has_no_english_left() {
    let limits = Limits::default();
    for json in [
        r#"{"treasures": ["a2", "b1", "b2", "b3", "c4", "e6"]}"#,
        r#"{"treasures": ["a1", "h1", "h8", "d4", "e5"], "end": "start"}"#,
        r#"{"treasures": ["a1", "h1"], "ordered": true}"#,
        r#"{"treasures": ["a1"], "piece": "bishop"}"#,
    ] {
        let problem = problem(json);
        let why = explain(&problem, &solve(&problem, &limits).unwrap(), &limits).unwrap();
        for line in why.lines() {
            let text = line.translated(&Russian);
            let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
            assert!(words.all(|word| word.len() < 2), "{text}");
        }
        assert!(crate::draw::argument_svg_in(&why, &Russian).contains("аршрут"));
    }
}

#[test]
fn rules_leave_out_what_cannot_matter() {
    let mate = problem(r#"{"fen": "6k1/5ppp/8/8/8/8/8/R7", "goal": "mate", "safety": "strict"}"#);
    assert_eq!(rules_text_in(&mate, Some(1), &Russian), "Поставь мат. У тебя один ход. Ход белых.");
    let long = "Give checkmate. Use as few moves as you can. Only White moves. Only your last move \
                may give check. Never leave a piece where it can be captured.";
    assert_eq!(rules_text_in(&mate, Some(2), &English), long);
    // A check, unlike a mate, may be answered by a capture.
    let check = problem(r#"{"fen": "6k1/8/8/8/8/8/8/R7", "goal": "check", "safety": "strict"}"#);
    assert!(rules_text_in(&check, Some(1), &English).ends_with("where it can be captured."));
}
