use super::*;
use crate::format::Style;
use crate::tour::{Outcome, Tour, Verdict};
use crate::{Coords, Limits, Naming};

fn checked(text: &str, mut draft: Draft) -> Result<(Board, Verdict)> {
    let attempt = read_tour(text, &mut draft)?;
    let setup = draft.setup()?;
    let verdict = setup.tour(false).check(&attempt)?;
    Ok((setup.board, verdict))
}

#[test]
fn a_numbered_board_is_read_however_it_was_saved() {
    let clean = checked("1 4 7\n6 # 2\n3 8 5", Draft::default()).unwrap();
    assert!(clean.1.error.is_none() && clean.1.closed && clean.0.blocked().len() == 1);
    for text in [
        "0 3 6\n5 -1 1\n2 7 4\n",
        "\u{feff}1,4,7\r\n6,,2\r\n3,8,5\r\n",
        "My tour,,,\n,,,\n,1,4,7\n,6,,2\n,3,8,5\n,,,\n",
        "\"1\";\"4\";\"7\"\n\"6\";\"\";\"2\"\n\"3\";\"8\";\"5\"",
        "1.0\t4.0\t7.0\t\n6.0\t\t2.0\n3.0\t8.0\t5.0\t",
        ",0,1,2\n0,1,4,7\n1,6,,2\n2,3,8,5",
        "1.0e+00 4.0e+00 7.0e+00\n6.0e+00 nan 2.0e+00\n3.0e+00 8.0e+00 5.0e+00",
        "0,1,2\n1,4,7\n6,,2\n3,8,5",
        "3 3\n01 04 07\n06 .. 02\n03 08 05",
        "  1  4  7\n  6     2\n  3  8  5",
        "[[1, 4, 7], [6, None, 2], [3, 8, 5]]",
        "[[ 1  4  7]\n [ 6 -1  2]\n [ 3  8  5]]",
        "[1, 4, 7],\n[6, null, 2],\n[3, 8, 5]",
        "+---+---+---+\n| 1 | 4 | 7 |\n+---+---+---+\n| 6 |   | 2 |\n+---+---+---+\n| 3 | 8 | 5 |",
        "| | a | b | c |\n|--|:-:|--|--|\n| 3 | 1 | 4 | 7 |\n| 2 | 6 | | 2 |\n| 1 | 3 | 8 | 5 |",
        "```\n3 │ 1 4 7 │ 3\n2 │ 6 x 2 │ 2\n1 │ 3 8 5 │ 1\n```\nFound in 2 ms",
        "  c b a\n1 5 8 3\n2 2 # 6\n3 7 4 1",
    ] {
        assert_eq!(checked(text, Draft::default()), Ok(clean.clone()), "{text}");
    }
}

#[test]
fn a_list_is_read_by_names_or_as_pairs() {
    for (coords, text) in [
        (None, "a3 c2 a1 b3 c1 a2 c3 b1"),
        (None, "square\nA3\nC2\nA1\nB3\nC1\nA2\nC3\nB1\nA3\n"),
        (None, "a3 1. Nc2 2. Na1 3. Nb3 4. Nc1 5. Na2 6. Nc3 7. Nb1"),
        (None, "a3->c2->a1->b3->c1->a2->c3->b1"),
        (Some(Coords::Rc0), "row,column\n0,0\n1,2\n2,0\n0,1\n2,2\n1,0\n0,2\n2,1"),
        (Some(Coords::Xy1), "(1, 3) -> (3, 2) -> (1, 1) -> (2, 3) (3, 1) (1, 2) (3, 3) (2, 1)"),
        (Some(Coords::Xy0), "[[0,2],[2,1],[0,0],[1,2],[2,0],[0,1],[2,2],[1,0]]"),
    ] {
        let draft = Draft { coords, blocked: vec![Square::new(1, 1)], ..Draft::default() };
        let (board, verdict) = checked(text, draft).unwrap();
        let ends = Some((Square::new(0, 2), Square::new(1, 0)));
        assert_eq!((board.area(), verdict.error, verdict.ends), (9, None, ends), "{text}");
    }
}

#[test]
fn every_form_of_our_own_output_is_read_back() {
    for (size, piece, holes) in [
        ("1x1", "knight", ""),
        ("1x4", "king", "a4"),
        ("5x1", "rook", ""),
        ("2x3", "wazir", ""),
        ("3x3", "king", "a1 c3"),
        ("6x5", "knight", ""),
        ("30x4", "queen", "b2 ab3"),
        ("14x14", "2,5", ""),
    ] {
        let holes = crate::format::read_squares(holes).unwrap();
        let board = size.parse::<Board>().unwrap().with_blocked(holes).unwrap();
        let tour = Tour::new(board.clone()).piece(piece.parse().unwrap());
        let outcome = tour.find(&Limits::default()).unwrap();
        let Outcome::Found(squares) = &outcome else { panic!("{tour:?}") };
        let verdict = tour.check(&squares.iter().copied().collect()).unwrap();
        assert_eq!(verdict.error, None);
        let expected = Ok((board.clone(), verdict));
        for coords in
            [None, Some(Coords::Xy0), Some(Coords::Xy1), Some(Coords::Rc0), Some(Coords::Rc1)]
        {
            let naming = Naming::new(coords, &board);
            for text in
                [naming.tour_text(&tour, &outcome, Style::Plain), tour.json(&outcome, coords)]
            {
                assert_eq!(checked(&text, Draft::default()), expected, "{text}");
            }
            if board.files() > 1 {
                let draft = Draft { piece: Some(tour.piece), coords, ..Draft::default() };
                assert_eq!(checked(&tour.csv(squares), draft), expected, "{tour:?}");
            }
        }
    }
}

#[test]
fn a_broken_tour_is_told_where_it_first_breaks() {
    for (text, words) in [
        ("1 4 7\n6 # 2\n3 8 6", "the number 5 is missing"),
        ("1 4 7\n6 # 2\n3 4 5", "the number 4 is on both b1 and b3"),
        ("2 5 8\n7 # 3\n4 9 6", "the number 1 is missing"),
        ("0 4 7\n6 # 2\n3 8 5", "the number 1 is missing"),
        ("1 4 8\n6 # 2\n3 7 5", "can't move from a2 (number 6) to b1 (number 7)"),
        ("1 4 7\n6 9 2\n3 8 5", "can't move from b1 (number 8) to b2 (number 9)"),
        ("a3 c2 a1 c2", "number 4 comes back to c2, which was number 2"),
        ("a1 b3", "stops after 2 squares, and never lands on b1, a2, b2 and a3"),
    ] {
        let error = checked(text, Draft::default()).unwrap().1.error.unwrap().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn what_is_no_tour_at_all_is_refused_with_its_place() {
    for (text, words) in [
        (" \n", "there is no tour"),
        ("1 4 7\n6 # 2\n3 B 5", "line 3, column 3: \"B\" is not a square's number"),
        ("1 4 7\nand so on\n3 8 5", "line 2, column 1"),
        ("1 14 7\n16 2\n3 8 15", "line 2: this row has 2 cells, and another has 3"),
        ("(0,0) (1,2)", "nothing says how they count"),
        (r#"{"status":"impossible","reason":"none"}"#, "has no tour in it"),
    ] {
        let error = checked(text, Draft::default()).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    let draft = Draft { board: Some(Board::STANDARD), ..Draft::default() };
    assert!(checked("1 2\n4 3", draft).unwrap_err().message().contains("is 2x2, not 8x8"));
}
