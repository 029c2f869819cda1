use std::collections::HashSet;

use super::*;
use crate::format::read_json;
use crate::keys::{Keyed, Value};
use crate::{Board, ErrorKind, Goal, Piece, Puzzle, Safety, Square, reference};

fn wish(change: impl FnOnce(&mut Wish)) -> Wish {
    let mut wish = Wish::default();
    change(&mut wish);
    wish
}

/// A generator that gives up sooner than usual.
fn hasty(wish: &Wish, seed: u64) -> Generator {
    Generator { patience: 400_000, ..Generator::new(wish, seed).unwrap() }
}

fn made(wish: &Wish, number: usize) -> Vec<Generated> {
    let mut generator = hasty(wish, 5);
    let mut next =
        || generator.next(&Limits::default()).unwrap_or_else(|e| panic!("{e}: {wish:?}"));
    (0..number).map(|_| next()).collect()
}

/// The fewest moves of any play that always goes to a nearest treasure.
fn nearest_first(puzzle: &Puzzle, at: Square, left: &[Square]) -> u64 {
    let distances = reference::distances(puzzle.board(), puzzle.piece(), at);
    let least = left.iter().map(|square| distances[square]).min();
    let nearest = left.iter().filter(|&square| Some(distances[square]) == least);
    let onward = |&to: &Square| {
        let rest: Vec<_> = left.iter().copied().filter(|&square| square != to).collect();
        u64::from(distances[&to]) + nearest_first(puzzle, to, &rest)
    };
    nearest.map(onward).min().unwrap_or(0)
}

#[test]
fn a_plain_search_confirms_every_kind() {
    let board = |size: &str| Some(size.parse::<Board>().unwrap());
    let wishes = [
        Wish::default(),
        wish(|w| (w.treasures, w.moves, w.unique) = (Some(6), Some(9), true)),
        wish(|w| (w.treasures, w.moves) = (Some(3), Some(12))),
        wish(|w| (w.treasures, w.chain, w.unique) = (Some(9), true, true)),
        wish(|w| (w.treasures, w.tricky, w.unique) = (Some(5), true, true)),
        wish(|w| {
            (w.board, w.holes, w.piece, w.tricky) = (board("7x5"), 8, Some(Piece::KING), true)
        }),
        wish(|w| (w.piece, w.solid, w.unique) = (Some(Piece::QUEEN), true, true)),
        wish(|w| (w.piece, w.holes, w.moves) = (Some(Piece::BISHOP), 6, Some(8))),
        wish(|w| (w.piece, w.board) = ("camel".parse().ok(), board("10x10"))),
        wish(|w| (w.difficulty, w.unique) = (Some(Grade::Easy), true)),
        wish(|w| w.difficulty = Some(Grade::Medium)),
        wish(|w| w.difficulty = Some(Grade::Hard)),
        wish(|w| (w.guards, w.unique) = (Some(4), true)),
        wish(|w| (w.guards, w.chain, w.white) = (Some(4), true, Some("N".into()))),
        wish(|w| (w.guards, w.treasures, w.moves) = (Some(2), Some(2), Some(5))),
        wish(|w| {
            (w.white, w.guards, w.safety) = (Some("BP".into()), Some(2), Some(Safety::Protected))
        }),
        wish(|w| (w.goal, w.moves, w.unique) = (Some(Goal::Check), Some(3), true)),
        wish(|w| (w.goal, w.moves, w.unique) = (Some(Goal::Mate), Some(2), true)),
    ];
    for wish in wishes {
        for made in made(&wish, 4) {
            let problem = read_json(&made.json()).unwrap().build().unwrap();
            assert_eq!(problem, made.problem);
            let (par, routes, targets) = match &problem {
                Problem::Puzzle(puzzle) => {
                    let (par, routes) = reference::search(puzzle).unwrap();
                    assert_eq!(puzzle.board().blocked().len(), wish.holes);
                    assert!(
                        !wish.tricky
                            || nearest_first(puzzle, puzzle.start(), puzzle.treasures()) > par
                    );
                    (par, routes, puzzle.wanted().count())
                }
                Problem::Exercise(exercise) => {
                    let (par, routes) =
                        reference::chess::search(exercise, usize::MAX).unwrap().unwrap();
                    let guards = exercise.position().men().filter(|man| "pnbrq".contains(man.1));
                    assert_eq!(guards.count(), wish.guards.unwrap_or(2));
                    (par, routes, exercise.targets().count_ones() as usize)
                }
            };
            assert_eq!((made.par, wish.moves.unwrap_or(par)), (par, par), "{wish:?}");
            assert_eq!(wish.treasures.unwrap_or(targets), targets);
            assert!(
                (!wish.unique || routes == 1) && (!wish.chain || par == targets as u64),
                "{wish:?}"
            );
            assert_eq!(grade(&problem, &Limits::default()), Ok(Some(made.grade)));
            assert_eq!(wish.difficulty.unwrap_or(made.grade), made.grade);
        }
    }
}

#[test]
fn a_range_of_moves_is_covered_and_easy_is_short() {
    let pars = |wish: &Wish| made(wish, 9).iter().map(|made| made.par).collect::<HashSet<_>>();
    let ranged = |text: &str, change: fn(&mut Wish)| {
        let mut wish = wish(change);
        Wish::key("moves").unwrap().set(&mut wish, Value::Text(text.into())).map(|()| wish)
    };
    assert_eq!(pars(&ranged("2-4", |_| {}).unwrap()), [2, 3, 4].into());
    assert_eq!(pars(&ranged("2-4", |w| w.treasures = Some(3)).unwrap()), [3, 4].into());
    assert_eq!(pars(&ranged("1-2", |w| w.forced = true).unwrap()), [1, 2].into());
    // No square is 7 moves away, so those lengths leave their turns to the others.
    let far = pars(&ranged("4-8", |w| w.treasures = Some(1)).unwrap());
    assert!(far.is_superset(&[4, 5].into()) && far.is_subset(&[4, 5, 6].into()), "{far:?}");
    assert_eq!(pars(&wish(|w| w.difficulty = Some(Grade::Easy))), [2, 3, 4].into());
    let easy = wish(|w| (w.difficulty, w.treasures) = (Some(Grade::Easy), Some(4)));
    assert!(pars(&easy).iter().all(|&par| par <= 6));
    assert_eq!(pars(&wish(|w| (w.difficulty, w.moves) = (Some(Grade::Easy), Some(9)))), [9].into());

    assert_eq!(ranged("7", |w| w.most_moves = Some(9)), Ok(wish(|w| w.moves = Some(7))));
    assert!(["2-", "-4", "2-3-4", "two"].iter().all(|text| ranged(text, |_| {}).is_err()));
    let backwards = Generator::new(&ranged("4-2", |_| {}).unwrap(), 1).unwrap_err();
    assert!(backwards.message().contains("backwards"), "{backwards}");
}

#[test]
fn length_and_choices_raise_a_grade() {
    let graded = |line| grade(&read_json(line).unwrap().build().unwrap(), &Limits::default());
    // In each, the player never has to take a move back.
    let wazir = r#"{"piece":"wazir","start":"a1","treasures":["a2","a3","a4","a5","a6","a7"]}"#;
    let queen = r#"{"piece":"queen","start":"a1","treasures":["a2","a3","a4","a5","a6","a7"]}"#;
    let longer = r#"{"piece":"wazir","start":"a1","treasures":["a8"]}"#;
    assert_eq!(graded(wazir), Ok(Some(Grade::Easy)));
    let points = |line| {
        grade::points(&read_json(line).unwrap().build().unwrap(), 6, &Limits::default()).unwrap()
    };
    assert!(points(queen) > points(wazir));
    assert_eq!(graded(longer), Ok(Some(Grade::Medium)));
    for short in [
        r#"{"treasures":["e6","c7","b3"],"ordered":true}"#,
        r#"{"piece":"rook","start":"a1","treasures":["a3","a5","h5"],"end":"start","solid":true}"#,
        r#"{"fen":"7k/8/8/8/8/8/p7/N7","goal":"check","safety":"strict"}"#,
    ] {
        assert_eq!(graded(short), Ok(Some(Grade::Easy)), "{short}");
    }
}

#[test]
fn a_seed_means_the_same_in_every_build() {
    let second = |wish: Wish| made(&wish, 2)[1].json();
    assert_eq!(
        second(wish(|w| (w.moves, w.unique) = (Some(9), true))),
        r#"{"start":"c1","treasures":["a2","b2","b4","b5","d2","f3"],"par":9,"grade":"medium"}"#
    );
    assert_eq!(
        second(wish(|w| (w.goal, w.moves) = (Some(Goal::Mate), Some(3)))),
        r#"{"fen":"8/8/8/2p5/3p4/2R3R1/8/3k4","goal":"mate","safety":"strict","par":3,"grade":"easy"}"#
    );
}

#[test]
fn a_run_holds_one_of_each_set_of_mirror_images_and_then_ends() {
    // A king and a treasure have 72 placings on 3x3. Each of the four mirrors keeps 6 of them and
    // no turn keeps any, so by Burnside's lemma there are (72 + 4 * 6) / 8 = 12 sets.
    let wish = wish(|w| {
        (w.board, w.piece, w.treasures) = (Board::new(3, 3).ok(), Some(Piece::KING), Some(1))
    });
    let mut generator = hasty(&wish, 1);
    let lines: HashSet<_> =
        (0..12).map(|_| generator.next(&Limits::default()).unwrap().json()).collect();
    assert_eq!(lines.len(), 12);
    let error = generator.next(&Limits::default()).unwrap_err();
    assert!(error.kind() == ErrorKind::Stopped && error.message().contains("mirror"), "{error}");
}

#[test]
fn a_wish_that_is_not_met_names_the_part() {
    let cases = [
        (
            wish(|w| (w.treasures, w.moves) = (Some(2), Some(30))),
            "of 30 moves; the nearest took 11",
        ),
        (
            wish(|w| (w.board, w.treasures) = (Board::new(2, 2).ok(), Some(1))),
            "that could be solved",
        ),
        (wish(|w| (w.treasures, w.moves, w.unique) = (Some(1), Some(5), true)), "exactly one"),
        (wish(|w| (w.treasures, w.difficulty) = (Some(1), Some(Grade::Hard))), "difficulty"),
    ];
    for (wish, part) in cases {
        let error = hasty(&wish, 1).next(&Limits::default()).unwrap_err();
        assert!(error.kind() == ErrorKind::Stopped && error.message().contains(part), "{error}");
    }
    let contradictions = [
        wish(|w| (w.treasures, w.moves) = (Some(6), Some(5))),
        wish(|w| (w.treasures, w.moves, w.chain) = (Some(6), Some(7), true)),
        wish(|w| (w.chain, w.tricky) = (true, true)),
        wish(|w| (w.moves, w.difficulty) = (Some(51), Some(Grade::Easy))),
        wish(|w| w.treasures = Some(64)),
        wish(|w| w.holes = usize::MAX),
        wish(|w| (w.goal, w.treasures) = (Some(Goal::Mate), Some(2))),
        wish(|w| w.white = Some("KK".into())),
    ];
    for wish in contradictions {
        assert_eq!(Generator::new(&wish, 1).unwrap_err().kind(), ErrorKind::Invalid, "{wish:?}");
    }
}

/// A wish from keys such as `start=any moves=7`.
fn keyed(keys: &str) -> Wish {
    wish(|wish| {
        for (key, value) in keys.split(' ').map(|it| it.split_once('=').unwrap_or((it, "true"))) {
            Wish::key(key).unwrap().set(wish, Value::Text(value.into())).unwrap();
        }
    })
}

#[test]
fn starts_ends_and_orders_are_as_wished() {
    for keys in [
        "start=d4",
        "start=a1 end=h8 moves=10 unique",
        "start=c3 end=c3 treasures=3 moves=8",
        "end=start treasures=5 chain",
        "start=a1 end=start treasures=11 chain ordered",
        "end=e5 piece=bishop holes=6 treasures=4",
        "end=a1 treasures=4 tricky",
        "start=any treasures=4 moves=7",
        "start=any treasures=5 chain ordered unique",
        "start=any treasures=4 end=b2 unique board=6x6",
        "start=any treasures=5 end=a1 tricky board=6x6",
        "start=any treasures=4 end=start difficulty=medium board=6x6",
        "start=any treasures=4 piece=rook solid end=start board=5x5",
        "ordered treasures=6 moves=9 unique",
        "ordered end=start piece=camel moves=6-10",
        "start=0,0 end=(5,3) coords=rc0 board=5x6 ordered treasures=3",
    ] {
        let wish = keyed(keys).placed().unwrap();
        for made in made(&keyed(keys), 3) {
            let puzzle = made.problem.puzzle().unwrap();
            let (moves, routes) = reference::search(puzzle).unwrap();
            assert_eq!(moves, made.par, "{keys}");
            assert!(wish.lengths().unwrap().is_none_or(|range| range.contains(&moves)), "{keys}");
            assert!(!wish.unique || routes == 1, "{keys}");
            assert!(!wish.chain || moves == wish.legs(wish.treasures.unwrap() as u64), "{keys}");
            assert!(wish.start.is_none_or(|start| puzzle.fixed_start() == Some(start)), "{keys}");
            let rules = (puzzle.has_free_start(), puzzle.end(), puzzle.is_ordered());
            assert_eq!(rules, (wish.free_start, wish.end, wish.ordered), "{keys}");
            let mut kept_clear = puzzle.fixed_start().into_iter().chain(wish.own_end());
            assert!(kept_clear.all(|square| !puzzle.treasures().contains(&square)), "{keys}");
            assert_eq!(read_json(&made.json()).unwrap().build().unwrap(), made.problem);
        }
    }
}

#[test]
fn another_order_is_another_puzzle_and_a_mirror_image_is_not() {
    let number = |keys| {
        let mut generator = hasty(&keyed(keys), 1);
        std::iter::from_fn(|| generator.next(&Limits::default()).ok()).count()
    };
    assert_eq!(number("board=4x1 piece=wazir start=a1 treasures=3"), 1);
    assert_eq!(number("board=4x1 piece=wazir start=a1 treasures=3 ordered"), 6);
    assert_eq!(number("board=3x1 piece=wazir start=any treasures=3 ordered"), 3);
}

#[test]
fn pairs_are_written_as_pairs() {
    let line = made(&keyed("start=1,2 end=3,1 coords=xy1 treasures=2"), 1)[0].json();
    assert!(line.starts_with(r#"{"start":[1,2],"treasures":[["#), "{line}");
    assert!(line.contains(r#""end":[3,1],"coords":"xy1""#), "{line}");
}

#[test]
fn starts_and_ends_that_conflict_are_refused_at_once() {
    for (keys, why) in [
        ("start=i9", "off the 8x8 board"),
        ("end=a9", "off the 8x8 board"),
        ("start=1,1", "pair of numbers"),
        ("start=any goal=mate", "not chess exercises"),
        ("ordered guards=2", "not chess exercises"),
        ("end=start forced", "end"),
        ("coords=xy0 lesson=rook", "coords"),
        ("ordered solid", "both ordered and solid"),
        ("ordered tricky", "no nearer one"),
        ("start=any unique", "as short backwards"),
        ("start=any end=start ordered unique", "any of its squares"),
        ("start=any treasures=1", "takes no move"),
        ("end=start moves=9", "even number"),
        ("start=a1 end=a2 piece=bishop", "can't go from a1 to a2"),
        ("start=a1 end=h8 moves=4", "at least 6 moves"),
        ("start=a1 end=h8 moves=9", "an even number"),
        ("end=h8 treasures=4 moves=4", "can't be taken"),
        ("board=2x2 end=a1 treasures=3", "needs 4 squares"),
    ] {
        let error = Generator::new(&keyed(keys), 0).unwrap_err();
        assert!(error.kind() == ErrorKind::Invalid && error.to_string().contains(why), "{error}");
    }
}
