//! The themes have their own test, on python-chess, in `python/tests/test_lessons.py`.

use super::*;
use crate::format::read_json;
use crate::generate::Generator;
use crate::{ErrorKind, Limits, count, solve};

#[test]
fn every_level_reads_back_with_its_par_and_one_answer() {
    let limits = Limits::default();
    for lesson in Lesson::ALL {
        assert_eq!(lesson.to_string().parse(), Ok(lesson));
        for level in 1..=Lesson::LEVELS {
            let mut generator = Generator::new(&lesson.wish(level), 3).unwrap();
            for _ in 0..3 {
                let made = generator.next(&limits).unwrap();
                let line = made.json();
                let draft = read_json(&line).unwrap();
                assert_eq!((draft.lesson, draft.level), (Some(lesson), Some(level)));
                assert_eq!(draft.warnings().count(), 0, "{line}");
                let problem = draft.build().unwrap();
                assert_eq!(problem, made.problem);
                let answer = solve(&problem, &limits).unwrap();
                let answers = match answer.route().unwrap().keys().len() {
                    0 => count(&problem, &limits).unwrap().routes.to_u128(),
                    keys => Some(keys as u128),
                };
                assert_eq!((answer.moves(), answers), (Some(made.par), Some(1)), "{line}");
                assert!(level > 1 || made.par <= 2, "{line}");
            }
        }
    }
}

#[test]
fn a_rule_is_one_short_sentence() {
    for (lesson, level) in Lesson::ALL.into_iter().flat_map(|it| (0..7).map(move |at| (it, at))) {
        let rule = lesson.rule(level).to_string();
        assert!(rule.split(' ').count() <= 15 && rule.find('.') == Some(rule.len() - 1), "{rule}");
    }
}

#[test]
fn a_lesson_refuses_what_it_would_ignore() {
    let refused = [
        (Lesson::Rook.wish(0), "level 0"),
        (Lesson::Rook.wish(6), "level 6"),
        (Wish { lesson: None, ..Lesson::Rook.wish(2) }, "needs a lesson"),
        (Wish { moves: Some(3), ..Lesson::Rook.wish(1) }, "moves"),
        (Wish { turn: Some(Turn::Black), ..Lesson::Check.wish(1) }, "turn"),
    ];
    for (wish, cause) in refused {
        let error = Generator::new(&wish, 1).unwrap_err();
        assert!(error.kind() == ErrorKind::Invalid && error.message().contains(cause), "{error}");
    }
    let for_black = Wish { turn: Some(Turn::Black), unique: true, ..Lesson::Fork.wish(1) };
    let made = Generator::new(&for_black, 1).unwrap().next(&Limits::default()).unwrap();
    assert!(made.problem.exercise().unwrap().is_mirrored());
}
