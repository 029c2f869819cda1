//! `check --language`.

use crate::{assert_refused, run};

#[test]
fn a_verdict_is_in_the_language_but_its_json_is_english() {
    let check = "check --fen 8/8/4p3/8/1R6/8/8/8 --language fr --route";
    let long = run(&format!("{check} Tb1_Tb6_Txe6"), "");
    assert!(long.status == 0 && long.out.starts_with("Résolu en 3 coups"), "{long:?}");
    assert!(long.out.contains("Le coup 1, Tb1,"), "{long:?}");
    let wrong = run(&format!("{check} Tc5 --json"), "");
    let error = "move 1, Rc5, is illegal: a rook doesn't move that way";
    assert_eq!((wrong.status, wrong.json()[0]["error"].as_str()), (1, Some(error)));
}

#[test]
fn errors_and_warnings_are_in_the_language() {
    let words = ["Zeile 1, Spalte 1", "ist kein Zug", "1. Sc7"];
    assert_refused("check e6 --language de --route Cc7", "", &words);
    let words = ["el tesoro j4 está fuera", "--board 10x8"];
    assert_refused("check j4 --language es --route c7", "", &words);
    assert_refused("check e6 --language it --route c7", "", &["en, es, de, fr, ru"]);
    let warned = run("check --fen 8/8/4p3/8/1R6/8/8/8_b --language ru --route Лb6", "");
    assert!(warned.err.contains("без --orthodox ходят белые"), "{warned:?}");
}
