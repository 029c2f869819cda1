use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Settings, solve_with};
use crate::format::{Report, Style, read_json, read_route, route_line};
use crate::reference::chess::{
    mixed_exercises, orthodox_exercises, passing_exercises, search, search_without_en_passant,
};
use crate::*;

/// Makes small exercises count as long searches.
const IMPATIENT: Settings = Settings { patience: 200, team_patience: 20, ..Settings::TUNED };

fn exercise(json: &str) -> Problem {
    read_json(json).unwrap().build().unwrap()
}

fn assert_wins(problem: &impl Solvable, text: &str, route: &Route) {
    let mut game = Game::new(problem);
    assert_eq!(game.play_all(&read_route(text, problem).unwrap()), Ok(()), "{text}");
    assert!(game.is_won() && game.played().iter().copied().eq(route.steps()), "{text}");
}

/// Holds the answer, the count, the list of routes and a random one to the plain search's result.
fn assert_solved_as(exercise: &Exercise, expected: Option<(u64, u128)>) {
    let limits = Limits::default();
    let answer = solve_with(exercise, &limits, &IMPATIENT).unwrap();
    let routes = count(exercise, &limits).unwrap().routes.to_u128().unwrap();
    assert_eq!(answer.moves().map(|moves| (moves, routes)), expected, "{exercise:?}");
    assert_eq!(answer.lower_bound(), answer.moves());
    let Some(route) = answer.route() else { return };

    let report = Report::new(&answer);
    for text in [route_line(route), report.json(), report.text(exercise, Style::Plain)] {
        assert_wins(exercise, &text, route);
    }
    let all = all_routes(exercise, &limits).unwrap().take(200);
    let all: HashSet<Route> = all.map(Result::unwrap).collect();
    assert_eq!(all.len() as u128, routes.min(200));
    let drawn = random_route(exercise, 1, &limits).unwrap().unwrap();
    assert_eq!(drawn.moves(), route.moves());
    all.iter().chain([&drawn]).for_each(|route| assert_wins(exercise, &route_line(route), route));
}

#[test]
fn every_man_goal_and_rule_matches_the_plain_search() {
    let mut kinds = HashSet::new();
    for exercise in mixed_exercises(1).take(900) {
        let Some(expected) = search(&exercise, 2500) else { continue };
        assert_solved_as(&exercise, expected);
        kinds.insert((exercise.goal(), exercise.safety(), expected.is_some()));
    }
    assert_eq!(kinds.len(), 18);
}

#[test]
fn en_passant_matches_the_plain_search() {
    let mut changed = Vec::new();
    for exercise in passing_exercises(1).take(400) {
        let Some(expected) = search(&exercise, 300) else { continue };
        assert_solved_as(&exercise, expected);
        if search_without_en_passant(&exercise, 300).is_some_and(|other| other != expected) {
            changed.push((exercise.goal(), exercise.safety()));
        }
    }
    // Without a rule of safety, it matters only to a mate.
    assert_eq!(HashSet::<_>::from_iter(&changed).len(), 7);
    assert!(changed.len() > 60, "{}", changed.len());
}

#[test]
fn all_the_rules_and_goals_match_the_plain_search() {
    let mut kinds = HashSet::new();
    let (mut castlings, mut captures) = (0, 0);
    for exercise in orthodox_exercises(1).take(900) {
        let Some(expected) = search(&exercise, 500) else { continue };
        assert_solved_as(&exercise, expected);
        let rights = exercise.rights().unwrap();
        kinds.insert((exercise.goal(), rights.black_moves(), expected.is_some()));
        let routes = all_routes(&exercise, &Limits::default()).unwrap().take(50);
        let moves: Vec<Move> =
            routes.flat_map(|route| Vec::from_iter(route.unwrap().steps())).collect();
        castlings += usize::from(moves.iter().any(|made| made.to_string().starts_with("O-O")));
        captures += usize::from(moves.iter().any(|made| Some(made.to()) == rights.en_passant()));
    }
    assert!(
        kinds.len() >= 22 && castlings > 15 && captures > 25,
        "{} {castlings} {captures}",
        kinds.len()
    );
}

#[test]
fn a_stalemate_needs_a_move_that_leaves_no_capture_en_passant() {
    let line = |fen: &str| {
        let problem = exercise(&format!(r#"{{"fen":"{fen}","goal":"stalemate"}}"#));
        assert_solved_as(
            problem.exercise().unwrap(),
            search(problem.exercise().unwrap(), 500).unwrap(),
        );
        route_line(solve(&problem, &Limits::default()).unwrap().route().unwrap())
    };
    assert_eq!(line("8/8/8/4p3/8/8/4P3/8"), "1. e4");
    // After 1. e4, the pawn on d4 could take it.
    assert_eq!(line("8/8/8/4p3/3p4/3p4/3PP3/8").matches('.').count(), 2);
    assert_eq!(line("8/8/8/8/8/p7/P6P/8").matches('.').count(), 1);
}

#[test]
fn castling_and_en_passant_are_read_and_refused_on_the_real_board() {
    let cases = [
        ("r3k2r/8/8/8/8/8/7P/8 b kq", "1... O-O-O 2. -- Rxh2", Ok("O-O-O")),
        ("r3k2r/8/8/8/8/8/7P/8 b kq", "e8g8", Ok("O-O")),
        ("r3k2r/8/8/8/8/8/7P/8 b kq", "e8a8", Ok("O-O-O")),
        ("r3k2r/8/8/8/8/8/7P/8 b q", "0-0", Err("O-O, is illegal: Black has no right to castle")),
        ("r3k2r/8/8/8/8/8/7P/8 b kq", "Rh7 Rh8 O-O", Err("no right to castle")),
        ("rn2k3/8/8/8/8/8/7P/8 b q", "O-O-O", Err("the knight on b8 is in the way")),
        ("r3k3/8/8/8/8/8/8/3R4 b q", "O-O-O", Err("across d8, which the rook on d1 attacks")),
        ("r3k3/8/8/8/8/8/8/4R3 b q", "O-O-O", Err("out of check from the rook on e1")),
        ("r3k3/8/8/8/8/8/8/2R5 b q", "O-O-O", Err("Black's king would be in check")),
        ("8/8/8/8/3pP3/8/8/8 b - e3", "dxe3 e.p.", Ok("dxe3")),
        ("7r/8/8/8/3pP3/8/8/8 b - e3", "Rh7 dxe3", Err("only to capture")),
        ("8/8/8/8/8/8/p7/7R b", "a1(Q)", Ok("a1=Q")),
        ("8/8/8/8/8/8/p7/7R b", "a1", Err("as in a1=Q")),
        ("8/8/8/8/8/8/p7/7R b", "b2b1", Err("Black has no piece on b2")),
    ];
    for (fen, text, expected) in cases {
        let problem = exercise(&format!(r#"{{"fen":"{fen}","orthodox":true}}"#));
        let mut game = Game::new(&problem);
        match (game.play_all(&read_route(text, &problem).unwrap()), expected) {
            (Ok(()), Ok(san)) => assert_eq!(game.played()[0].to_string(), san),
            (Err(fault), Err(reason)) => assert!(fault.to_string().contains(reason), "{fault}"),
            (played, _) => panic!("{fen} {text}: {played:?}"),
        }
    }
}

#[test]
fn a_double_step_is_judged_with_blacks_en_passant() {
    let taken = "the pawn on d4 could capture the pawn on e4 en passant";
    let cases = [
        ("8/8/6pp/6pk/7p/7K/6P1/8", "mate", "none", "g4", Err("can capture the pawn on g4 en pas")),
        ("8/8/6pp/6pk/7p/7K/6P1/8", "check", "none", "g4", Ok("g4+")),
        ("8/8/6pp/6pk/7p/6PK/8/8", "mate", "none", "g4", Ok("g4#")),
        ("8/8/8/8/3p4/8/4P3/8", "collect", "strict", "e4", Err(taken)),
        // White must take back where the black pawn lands.
        ("8/8/8/8/3p3R/8/4P3/8", "collect", "protected", "e4", Err("not take back on e3")),
        ("8/8/8/8/3p4/7R/4P3/8", "collect", "protected", "e4", Ok("e4")),
        ("4R3/8/8/8/3p4/8/4P3/8", "collect", "protected", "e4", Ok("e4")),
        // The black pawn is pinned; both pawns shield the king; the king is in another check.
        ("3k4/8/8/8/3p4/8/4P3/3R4", "collect", "strict", "e4", Ok("e4")),
        ("8/8/8/8/k2p3R/8/4P3/8", "collect", "strict", "e4", Ok("e4")),
        ("8/8/8/7k/3p4/8/4P3/3B4", "check", "strict", "e4", Ok("e4+")),
        // A pinned pawn may still take along the pin.
        ("8/k7/8/8/3p4/8/4P3/6B1", "collect", "strict", "e4", Err(taken)),
    ];
    for (fen, goal, safety, text, expected) in cases {
        let problem =
            exercise(&format!(r#"{{"fen":"{fen}","goal":"{goal}","safety":"{safety}"}}"#));
        let mut game = Game::new(&problem);
        let is_offered = game.options().any(|option| option.to_string().starts_with(text));
        match (game.play_all(&read_route(text, &problem).unwrap()), expected) {
            (Ok(()), Ok(san)) => assert_eq!(game.played()[0].to_string(), san),
            (Err(fault), Err(reason)) => assert!(fault.to_string().contains(reason), "{fault}"),
            (played, _) => panic!("{fen}: {played:?}"),
        }
        assert_eq!(is_offered, expected.is_ok(), "{fen}");
        if game.is_won() {
            assert_eq!(solve(&game.rest(), &Limits::default()).unwrap().moves(), Some(0));
        }
    }
}

#[test]
fn the_right_to_take_en_passant_lapses_with_the_next_move() {
    let mate = exercise(r#"{"fen":"8/8/6pp/6pk/7p/7K/6P1/8","goal":"mate"}"#);
    let answer = solve(&mate, &Limits::default()).unwrap();
    assert_eq!(route_line(answer.route().unwrap()), "1. g3 2. g4#");

    // The rook leaves the rank that it took back on, once there is nothing left to take back.
    let problem = exercise(r#"{"fen":"8/8/8/8/3p4/7R/4P3/8","safety":"protected"}"#);
    let mut game = Game::new(&problem);
    assert_eq!(game.play_all(&read_route("e4 Rh8", &problem).unwrap()), Ok(()));
}

#[test]
fn a_search_that_is_cut_short_gives_a_true_bound() {
    let problem = exercise(r#"{"fen":"1p1p2p1/3p3p/p3p1p1/2p1p3/p3p2p/1p3p2/p2p3p/RNB5"}"#);
    let best = solve(&problem, &Limits::default()).unwrap().moves().unwrap();
    let Problem::Exercise(exercise) = &problem else { panic!() };
    let mut unproven = 0;
    for (asks, memory) in [(0, 1 << 30), (3, 1 << 30), (20, 1 << 30), (usize::MAX, 200_000)] {
        let asked = AtomicUsize::new(0);
        let stop = || asked.fetch_add(1, Relaxed) >= asks;
        let limits = Limits::default().stop_when(&stop).memory(memory);
        let answer = solve_with(exercise, &limits, &IMPATIENT).unwrap();
        unproven += usize::from(!matches!(answer, Answer::Optimal(_)));
        if let Some(route) = answer.route() {
            assert!(answer.lower_bound() <= Some(best) && best <= route.moves());
            assert_wins(&problem, &route_line(route), route);
        }
    }
    assert!(unproven > 0);
}

#[test]
fn a_lone_knight_takes_forty_targets_by_the_route_solver() {
    let problem = exercise(r#"{"fen":"N7/pppppppp/pppppppp/8/pppppppp/pppppppp/8/pppppppp"}"#);
    let answer = solve(&problem, &Limits::default().memory(1 << 16)).unwrap();
    assert!(matches!(&answer, Answer::Optimal(route) if route.order().len() == 40));
}

#[test]
fn moves_are_read_in_every_notation() {
    let problem = exercise(r#"{"fen":"7r/4P3/8/8/1p6/8/8/2B5"}"#);
    let spellings = [
        "Bd2 Bxb4 e8=R Rxh8",
        "1. Bd2 -- 2. Bxb4! -- 3. e8R -- 4. Rxh8 1-0",
        "[Event \"?\"]\r\n\r\n1.Bd2 2.Bb4 3.e8(R) 4.Rh8 *",
        "c1d2 d2b4 e7e8r e8h8",
        "C1D2, D2B4, E7E8R, E8H8",
        "Bc1-d2 Bd2xb4 e7-e8=R Re8xh8",
        "c1 -> d2 -> b4; e7->e8=R, e8 => h8",
        "bd2 bxb4 e8=r rxh8",
        "♗d2 ♗×b4 e8♖ ♖×h8",
        "['c1d2', 'd2b4', 'e7e8r', 'e8h8']",
        r#"{"san": ["Bd2", "Bxb4", "e8=R", "Rxh8"]}"#,
    ];
    for text in spellings {
        let mut game = Game::new(&problem);
        assert_eq!(game.play_all(&read_route(text, &problem).unwrap()), Ok(()), "{text}");
        let played: Vec<_> = game.played().iter().map(Move::to_string).collect();
        assert_eq!(played.join(" "), spellings[0], "{text}");
    }
    assert_eq!(read_route("Bd2 O-O", &problem).unwrap_err().column(), Some(5));
}

#[test]
fn a_refused_move_is_told_why() {
    let cases = [
        (r#""8/8/8/8/8/8/p7/R7""#, "Ra8", "the pawn on a2 is in the way"),
        (r#""8/8/8/8/8/8/p7/R7""#, "Rb2", "a rook doesn't move that way"),
        (
            r#""8/8/8/8/8/8/p7/R7","safety":"strict""#,
            "Rb1",
            "the pawn on a2 could capture the rook on b1",
        ),
        (r#""8/8/8/8/8/8/p7/R7","safety":"protected""#, "Rb1", "which is not protected"),
        (r#""7k/8/8/8/8/8/p7/R7""#, "Rh1", "only the last move"),
        (r#""7k/8/8/8/8/8/8/R7","goal":"mate""#, "Ra8", "check but not mate"),
        (r#""r7/8/8/8/8/8/R7/K7""#, "Rb2", "in check from the rook on a8"),
        (r#""7r/P7/8/8/8/8/8/8""#, "a8", "must be promoted"),
        (r#""7r/8/8/8/8/8/P7/8""#, "a2b3", "only to capture"),
        (r#""7r/8/8/8/8/8/8/R6R""#, "Rd1", "the rook on a1 or the rook on h1"),
    ];
    for (keys, text, reason) in cases {
        let problem = exercise(&format!(r#"{{"fen":{keys}}}"#));
        let fault = Game::new(&problem).play_all(&read_route(text, &problem).unwrap()).unwrap_err();
        assert!(fault.to_string().contains(reason), "{fault}");
    }
}
