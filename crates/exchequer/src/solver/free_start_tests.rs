//! Every question about a puzzle with a free start, against a plain search from each square.

use std::collections::{HashMap, HashSet};

use crate::format::{Report, read_answer, read_json, read_link, read_route};
use crate::reference::{self, free_puzzles, replay};
use crate::*;

fn read(json: &str) -> Puzzle {
    read_json(json).unwrap().build().unwrap().puzzle().unwrap().clone()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// The permutations of all the treasures whose legs add up to `moves`, one by one.
fn plain_orders(puzzle: &Puzzle, moves: u64) -> u128 {
    let table = |&from: &Square| (from, reference::distances(puzzle.board(), puzzle.piece(), from));
    let tables: HashMap<_, _> = puzzle.treasures().iter().map(table).collect();
    let mut orders = vec![Vec::new()];
    for &treasure in puzzle.treasures() {
        let with = |order: &[Square], at| [&order[..at], &[treasure], &order[at..]].concat();
        orders = orders.iter().flat_map(|it| (0..=it.len()).map(|at| with(it, at))).collect();
    }
    let length = |order: &&Vec<Square>| {
        let end = match puzzle.end() {
            End::Any => None,
            End::Start => order.first().copied(),
            End::At(end) => Some(end),
        };
        let legs = order.iter().zip(order.iter().skip(1).chain(&end));
        legs.map(|(from, to)| u64::from(tables[from][to])).sum::<u64>()
    };
    orders.iter().filter(|order| length(order) == moves).count() as u128
}

#[test]
fn moves_counts_and_lists_match_the_plain_search() {
    let limits = Limits::default();
    let (mut unreachable, mut listed) = (0, 0);
    for puzzle in free_puzzles(1, 900, 6) {
        let plain = reference::search(&puzzle);
        let answer = solve(&puzzle, &limits).unwrap();
        let moves = plain.map(|found| found.0);
        assert_eq!((answer.moves(), answer.lower_bound()), (moves, moves), "{puzzle:?}");
        let counts = count(&puzzle, &limits).unwrap();
        assert_eq!(counts.routes.to_u128(), Some(plain.map_or(0, |found| found.1)), "{puzzle:?}");
        let Some((moves, routes)) = plain else {
            unreachable += 1;
            continue;
        };
        if let Some(orders) = &counts.orders {
            let plain = if puzzle.is_ordered() { 1 } else { plain_orders(&puzzle, moves) };
            assert_eq!(orders.to_u128(), Some(plain), "{puzzle:?}");
        }
        // A random route may start elsewhere than the solver's.
        let drawn = Solved::at_random(Problem::Puzzle(puzzle.clone()), 1, &limits).unwrap();
        assert_eq!(drawn.answer().moves(), Some(moves), "{puzzle:?}");
        assert_eq!(count(&drawn, &limits).unwrap(), counts, "{puzzle:?}");
        assert_eq!(certify(&drawn, drawn.answer(), &limits).is_ok(), {
            solve(&puzzle.without_solids(), &limits).unwrap().moves() == Some(moves)
        });
        if routes <= 100 {
            let all: Vec<_> = all_routes(&puzzle, &limits).unwrap().map(Result::unwrap).collect();
            assert_eq!(all.len() as u128, routes, "{puzzle:?}");
            assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len(), "{puzzle:?}");
            assert!(
                all.iter().all(|it| it.moves() == moves && replay(&puzzle, it.squares()).is_ok())
            );
            assert!(all.contains(answer.route().unwrap()), "{puzzle:?}");
            listed += 1;
        }
    }
    assert!(unreachable > 20 && listed > 400, "{unreachable} {listed}");
}

#[test]
fn counts_of_many_treasures_are_the_sum_over_the_starts() {
    let limits = Limits::default();
    for end in ["any", "start", "d4", "e5"] {
        let treasures = "a1 b3 c2 d4 e2 f5 g7 h1 a6 b8 c5 d7 e8 f2 g3";
        let puzzle = read(&format!(r#"{{"start":"any","treasures":"{treasures}","end":"{end}"}}"#));
        let moves = solve(&puzzle, &limits).unwrap().moves();
        let fixed = puzzle.board().squares().map(|start| puzzle.fixed_at(start));
        let shortest = fixed.filter(|fixed| solve(fixed, &limits).unwrap().moves() == moves);
        let sum = shortest.map(|fixed| count(&fixed, &limits).unwrap().routes.0).sum();
        assert_eq!(count(&puzzle, &limits).unwrap().routes, Count(sum), "{end}");
    }
}

#[test]
fn each_route_is_drawn_as_often_as_any_other() {
    let limits = Limits::default();
    for keys in [
        r#""board":"4x3","treasures":["a1","b1","d2"]"#,
        r#""board":"4x3","treasures":["a1","b1"],"end":"c3""#,
        r#""board":"3x3","piece":"wazir","blocked":["a1","c1","a3","c3"],"treasures":["b2","b1","a2","c2"],"end":"start""#,
        r#""board":"3x2","piece":"wazir","treasures":["a1","c1","b2"],"ordered":true,"end":"start""#,
        r#""board":"3x2","piece":"rook","treasures":["a1","b1","c1","c2"],"solid":true,"end":"start""#,
        r#""board":"3x2","blocked":["a1"],"treasures":[]"#,
    ] {
        let puzzle = read(&format!(r#"{{"start":"any",{keys}}}"#));
        let routes = reference::search(&puzzle).unwrap().1 as u64;
        let mut times = HashMap::<Route, f64>::new();
        for seed in 0..40 * routes {
            *times.entry(random_route(&puzzle, seed, &limits).unwrap().unwrap()).or_default() +=
                1.0;
        }
        assert_eq!(times.len() as u64, routes, "{keys}");
        let chi_squared: f64 = times.values().map(|times| (times - 40.0).powi(2) / 40.0).sum();
        assert!(chi_squared < routes as f64 + 4.0 * (2.0 * routes as f64).sqrt(), "{keys}");
    }
}

#[test]
fn explanations_hold_and_answers_are_read_back() {
    let limits = Limits::default();
    let (mut complete, mut all) = (0, 0);
    for puzzle in free_puzzles(2, 300, 7) {
        let answer = solve(&puzzle, &limits).unwrap();
        let why = explain(&puzzle, &answer, &limits);
        let why = why.unwrap_or_else(|error| panic!("{error}: {puzzle:?}"));
        assert!(why.lower_bound() <= answer.moves(), "{puzzle:?}");
        complete += usize::from(why.is_complete());
        all += 1;
        if answer.route().is_some() {
            let report = Report::new(&answer);
            assert_eq!(read_answer(&report.json(), &puzzle).unwrap().0, answer);
            let text = report.text(&puzzle, format::Style::Plain);
            let verdict = check(&puzzle, &read_route(&text, &puzzle).unwrap(), &limits).unwrap();
            assert_eq!((verdict.fault, Some(verdict.moves)), (None, answer.moves()), "{text}");
        }
    }
    assert!(10 * complete > 9 * all, "{complete}");
}

#[test]
fn a_checked_route_names_its_start() {
    let puzzle = read(r#"{"start":"any","treasures":["a1","b3","d4"],"blocked":["h8"]}"#);
    let judged = |text| check(&puzzle, &read_route(text, &puzzle).unwrap(), &Limits::default());
    let fault = |text| judged(text).unwrap().fault.map(|fault| fault.to_string());
    for text in ["d4 b3 a1", "1. Na1b3 2. Nxd4", "a1b3 b3d4"] {
        assert_eq!((fault(text), judged(text).unwrap().moves), (None, 2), "{text}");
    }
    assert_eq!(fault("").unwrap(), "the route doesn't name its start");
    assert_eq!(fault("h8 g6").unwrap(), "the route can't start there: h8 is blocked");
    assert_eq!(fault("b3 d4").unwrap(), "the route misses the treasure on a1");
    assert!(read_route("1. Nb3 2. Nd4", &puzzle).is_err());

    let better = |text| judged(text).unwrap().slip.unwrap().better.unwrap().from();
    assert_eq!(better("a1 c2 d4 b3"), square("a1"));
    assert_eq!(better("d4 c2 a1 b3"), square("d4"));
    assert_ne!(better("c2 a1 b3 d4"), square("c2"));
}

#[test]
fn a_game_starts_where_its_first_legal_move_does() {
    let puzzle = read(r#"{"start":"any","treasures":["a1","b3"],"end":"start"}"#);
    let mut game = Game::new(&puzzle);
    assert_eq!((game.options().count(), game.rest().puzzle()), (336, Some(&puzzle)));
    assert!(game.play(square("a1"), square("a2"), None).is_err());
    assert_eq!(game.start(), None);
    game.play(square("b3"), square("a1"), None).unwrap();
    assert!(game.collected(1) && !game.is_won() && game.place(square("a1")).is_err());
    game.play(square("a1"), square("b3"), None).unwrap();
    assert!(game.is_won() && game.start() == Some(square("b3")));
}

#[test]
fn it_is_written_down_only_where_it_keeps_its_meaning() {
    let draft = read_json(r#"{"start":" Any","treasures":["e6"]}"#).unwrap();
    assert_eq!(draft.json(), r#"{"start":"any","treasures":["e6"]}"#);
    assert_eq!(draft.link(), "v=2&start=any&treasures=e6");
    assert_eq!(read_link(&draft.link()).unwrap(), draft);
    for format in [format::ExportFormat::Fen, format::ExportFormat::Pgn] {
        assert!(draft.export(format, &Limits::default()).is_err());
    }
    let mut fixed = draft;
    fixed.start = Some(square("a1"));
    assert_eq!(fixed.link(), "v=1&start=a1&treasures=e6");
    assert!(
        read_json(r#"{"start":"any","treasures":[],"board":"1x1","blocked":["a1"]}"#)
            .unwrap()
            .build()
            .is_err()
    );
}
