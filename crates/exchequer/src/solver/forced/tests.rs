use super::Solution;
use crate::base::rng::Rng;
use crate::format::{Report, Style, read_answer, read_json, read_route, verdict_text};
use crate::reference::forced::{Plain, name};
use crate::{Answer, Exercise, Game, Goal, Limits, Move, Route, all_routes, check, solve};

const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w";
/// Mate in 3, with five keys.
const COOKED: &str = "2Q5/8/5k2/6p1/4P3/1pP1K3/8/7R w";

fn forced(fen: &str, keys: &str) -> Exercise {
    let json = format!(r#"{{"fen": "{fen}", "forced": true, {keys}}}"#);
    *read_json(&json).unwrap().build().unwrap().exercise().unwrap()
}

fn mate(fen: &str) -> Exercise {
    forced(fen, r#""goal": "mate""#)
}

fn twin(plain: &Plain, within: u64) -> Exercise {
    let exercise = match plain.mark {
        Some(mark) => forced(&plain.fen(), &format!(r#""treasures": ["{}"]"#, name(mark))),
        None if plain.wants_check => mate(&plain.fen()).with_goal(Goal::Check),
        None => mate(&plain.fen()),
    };
    exercise.with_within(within)
}

fn uci(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    moves.into_iter().map(|made| made.uci()).collect()
}

fn after(plain: &Plain, made: Move) -> Plain {
    plain.moves().into_iter().find(|legal| legal.0 == made.uci()).expect("a legal move").1
}

/// Each move of the main line is best for its side, and each defence has its quickest answer.
fn assert_best_play(plain: &Plain, route: &Route) {
    let line: Vec<Move> = route.steps().collect();
    let mut now = plain.clone();
    for (pair, left) in line.chunks(2).zip((1..=route.moves()).rev()) {
        let (par, keys) = now.solve(left).unwrap();
        assert!(par == left && keys.contains(&pair[0].uci()), "{}: {line:?}", plain.fen());
        now = pair.iter().fold(now, |now, &made| after(&now, made));
    }
    let keyed = after(plain, line[0]);
    let defences = if route.moves() == 1 { 0 } else { keyed.moves().len() };
    assert_eq!(route.variations().len(), defences, "{}", plain.fen());
    for variation in route.variations() {
        let (par, keys) = after(&keyed, variation.defence).solve(route.moves() - 1).unwrap();
        assert!(par + 1 == variation.moves && keys.contains(&variation.answer.uci()));
    }
}

/// Compares so many positions, and counts them by their par, where 0 is none.
fn compare(seed: u64, positions: usize, within: u64) -> [usize; 4] {
    let mut rng = Rng::new(seed);
    let mut pars = [0; 4];
    for _ in 0..positions {
        let plain = Plain::random(&mut rng);
        let answer = solve(&twin(&plain, within), &Limits::default()).unwrap();
        let found = answer.route().map(|route| (route.moves(), uci(route.keys().to_vec())));
        assert_eq!(found, plain.solve(within), "{}, {:?}", plain.fen(), plain.mark);
        answer.route().into_iter().for_each(|route| assert_best_play(&plain, route));
        pars[answer.moves().unwrap_or(0) as usize] += 1;
    }
    pars
}

#[test]
fn goals_in_two_match_the_plain_minimax() {
    let pars = compare(1, 1500, 2);
    assert!(pars[..3].iter().all(|&count| count > 100), "{pars:?}");
}

#[test]
fn goals_in_three_match_the_plain_minimax() {
    let pars = compare(2, 80, 3);
    assert!(pars.iter().all(|&count| count > 3), "{pars:?}");
}

#[test]
fn the_last_move_is_found_whenever_there_is_one() {
    let mut rng = Rng::new(3);
    for _ in 0..20_000 {
        let plain = Plain::random(&mut rng);
        let exercise = twin(&plain, 1);
        let found = exercise.node().finish(exercise.aim());
        assert_eq!(found.is_some(), plain.solve(1).is_some(), "{}", plain.fen());
    }
}

#[test]
fn the_size_of_the_table_changes_no_answer() {
    let mut rng = Rng::new(4);
    let mut deep = 0;
    for _ in 0..60 {
        let exercise = twin(&Plain::random(&mut rng), 4);
        let [none, small, large] = [0, 8 << 10, 64 << 20].map(|bytes| {
            let found = Solution::find(&exercise, &Limits::default().memory(bytes)).unwrap();
            found.ok().map(|found| (found.par, uci(found.keys())))
        });
        assert!(none == small && none == large, "{exercise:?}");
        deep += usize::from(none.is_none_or(|found| found.0 == 4));
    }
    assert!(deep > 10);
}

#[test]
fn a_mark_follows_its_man_and_stalemate_fails() {
    let keys = |exercise: Exercise| {
        let answer = solve(&exercise, &Limits::default()).unwrap();
        answer.route().map(|route| uci(route.keys().to_vec()))
    };
    let rook = forced("4k2r/8/8/8/8/B7/8/K7 w k", r#""treasures": ["h8"]"#);
    let mut game = Game::new(&rook);
    game.play_all(&read_route("1. Bb2 O-O 2. Ba3 Kg7 3. Bxf8+", &rook).unwrap()).unwrap();
    assert!(game.is_won() && game.collected(5));
    assert_eq!(
        keys(forced("k7/8/8/3pP3/8/8/8/K7 w - d6", r#""treasures": ["d5"]"#)).unwrap(),
        ["e5d6"]
    );
    // Either capture of the rook would stalemate.
    let won_rook = forced("k7/P7/K7/8/8/2B5/8/4r2R w", r#""treasures": ["e1"]"#);
    assert_eq!(keys(won_rook.with_within(1)), None);
    // A queen would stalemate.
    assert_eq!(keys(mate("8/k1P5/2K5/8/8/8/8/8 w")).unwrap(), ["c7c8r"]);
}

#[test]
fn a_stopped_search_gives_its_bound() {
    let start = mate("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq").with_within(50);
    let answer = solve(&start, &Limits::default().stop_when(&|| true)).unwrap();
    assert!(matches!(answer, Answer::Undecided { lower_bound: 3.. }), "{answer:?}");
    assert_eq!(read_answer(&Report::new(&answer).json(), &start).unwrap().0, answer);
}

#[test]
fn each_key_has_a_main_line_that_reads_back() {
    let exercise = mate(COOKED);
    let limits = Limits::default();
    let routes: Vec<Route> = all_routes(&exercise, &limits).unwrap().map(Result::unwrap).collect();
    assert_eq!(routes.len(), 5);
    for (at, route) in routes.into_iter().enumerate() {
        assert_eq!(route.steps().next(), Some(route.keys()[at]));
        let answer = Answer::Optimal(route);
        let report = Report::new(&answer);
        assert_eq!(read_answer(&report.json(), &exercise).unwrap().0, answer);
        let text = report.text(&exercise, Style::Plain);
        assert!(text.contains("cooked: it has 5 keys"), "{text}");
        let verdict = check(&exercise, &read_route(&text, &exercise).unwrap(), &limits).unwrap();
        assert_eq!((verdict.fault, verdict.moves), (None, 3));
    }
}

#[test]
fn moves_are_judged_however_a_coach_writes_them() {
    let blacks = "r7/8/8/8/8/1p6/PP6/KBk5 b";
    let ladder = "7k/8/8/8/8/8/1R6/R3K3 w";
    for (fen, moves, words) in [
        (MORPHY, "Ra6", "Correct"),
        (MORPHY, "1. Ra6 bxa6", "Correct"),
        (MORPHY, "1. Ra6 bxa6 2. b7#", "Correct"),
        (MORPHY, "a1a6 b8c7 a6a7", "Correct"),
        (MORPHY, "1. Ra6 2. b7#", "Correct"),
        (MORPHY, "Ra6 Rxa7#", "Correct"),
        (MORPHY, "1. Rxa7+", "move 1, Rxa7+, is refuted by Bxa7"),
        (MORPHY, "1. Rxa7+ 2. b7#", "move 1, Rxa7+, is refuted by Bxa7"),
        (MORPHY, "1. Ra6 Bc7 2. Kxc7", "move 2, Kxc7, is refuted by"),
        (MORPHY, "1. Ra6 2. bxa6", "move 2, ba6, is illegal"),
        (MORPHY, "1. Ra6 Kb8", "move 1, Kb8, is illegal"),
        (MORPHY, "1. Ra6 bxa6 2. b7# Ka7", "the goal is already reached"),
        (MORPHY, "", "doesn't give mate"),
        (blacks, "1... Ra3 2. bxa3 b2#", "Correct"),
        (blacks, "1... Ra3 2... b2#", "Correct"),
        (blacks, "1... Rxa2+ 2. Bxa2", "Ra3 keeps it"),
        ("8/k1P5/2K5/8/8/8/8/8 w", "c8=Q", "move 1, c8=Q, gives stalemate"),
        (ladder, "1. Ra6 Kg7 2. Rb7+ Kg8 3. Ra8#", "in 3 moves, but the shortest takes 2"),
        (ladder, "1. Ra6", "is refuted by"),
    ] {
        let exercise = mate(fen);
        let attempt = read_route(moves, &exercise).unwrap();
        let text = verdict_text(&check(&exercise, &attempt, &Limits::default()).unwrap());
        assert!(text.contains(words), "{moves}: {text}");
    }
}

#[test]
fn a_game_answers_with_the_longest_defence() {
    let mut rng = Rng::new(5);
    let limits = Limits::default();
    let mut long_games = 0;
    for _ in 0..300 {
        let exercise = twin(&Plain::random(&mut rng), 4);
        let Some(par) = solve(&exercise, &limits).unwrap().moves() else { continue };
        let mut game = Game::new(&exercise);
        for left in (1..=par).rev() {
            let hint = solve(&game.rest(), &limits).unwrap();
            assert_eq!(hint.moves(), Some(left), "{exercise:?}");
            let key = *hint.route().unwrap().keys().last().unwrap();
            assert!(game.options().any(|option| option == key));
            game.play(key.from(), key.to(), key.promotion()).unwrap();
        }
        assert!(game.is_won() && game.options().next().is_none());
        assert_eq!(game.played().len() as u64, 2 * par - 1);
        assert_eq!(solve(&game.rest(), &limits).unwrap().moves(), Some(0));
        long_games += usize::from(par >= 3);
    }
    assert!(long_games > 20);
}
