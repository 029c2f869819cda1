use std::collections::HashSet;

use super::*;
use crate::format::read_json;
use crate::generate::{Generator, Wish, grade};
use crate::{ErrorKind, Safety, solve};

fn wish(change: impl FnOnce(&mut Wish)) -> Wish {
    let mut wish = Wish { forced: true, ..Wish::default() };
    change(&mut wish);
    wish
}

fn made(wish: &Wish, number: usize) -> Vec<Generated> {
    let mut generator = Generator::new(wish, 5).unwrap();
    let mut next =
        || generator.next(&Limits::default()).unwrap_or_else(|e| panic!("{e}: {wish:?}"));
    (0..number).map(|_| next()).collect()
}

/// The par and the keys, as the solver has them.
fn solution(exercise: &Exercise, within: u64) -> Option<(u64, Vec<String>)> {
    let answer = solve(&exercise.with_within(within), &Limits::default()).unwrap();
    answer.route().map(|route| (route.moves(), route.keys().iter().map(|key| key.uci()).collect()))
}

fn scene(fen: &str) -> Scene {
    let Position { white, black } = fen.parse().unwrap();
    Scene { white, black, stars: 0, castling: 0 }
}

#[test]
fn the_solver_finds_one_key_and_needs_every_man() {
    let wishes = [
        (1, wish(|w| (w.moves, w.turn) = (Some(1), Some(Turn::Either)))),
        (2, wish(|_| {})),
        (3, wish(|w| w.moves = Some(3))),
        (2, wish(|w| (w.goal, w.turn) = (Some(Goal::Collect), Some(Turn::Black)))),
        (2, wish(|w| (w.white, w.guards) = (Some("KRN".into()), Some(2)))),
        (2, wish(|w| w.difficulty = Some(Grade::Medium))),
        (3, wish(|w| w.difficulty = Some(Grade::Hard))),
    ];
    for (par, wish) in wishes {
        for made in made(&wish, 6) {
            let line = made.json();
            assert_eq!(read_json(&line).unwrap().build().unwrap(), made.problem);
            assert_eq!(grade(&made.problem, &Limits::default()), Ok(Some(made.grade)));
            assert_eq!((made.par, wish.difficulty.unwrap_or(made.grade)), (par, made.grade));
            let exercise = made.problem.exercise().unwrap();
            let (scene, quarry) = (exercise.scene, exercise.targets());
            assert!(wish.guards.is_none_or(|wanted| wanted == guards(&scene)), "{line}");
            assert!(wish.white.is_none() || scene.white.all().count_ones() == 3, "{line}");
            assert!(wish.turn != Some(Turn::Black) || exercise.is_mirrored(), "{line}");

            let whole = solution(&forced(&scene, quarry).unwrap(), par).unwrap();
            assert_eq!((whole.0, whole.1.len()), (par, 1), "{line}");
            let kings = scene.white.of(Man::King) | scene.black.of(Man::King);
            for square in ones(scene.occupied() & !kings & !quarry) {
                let [white, black] = [scene.white, scene.black].map(|it| it.within(!(1 << square)));
                let lighter = forced(&Scene { white, black, ..scene }, quarry);
                assert_ne!(
                    lighter.and_then(|it| solution(&it, par)),
                    Some(whole.clone()),
                    "{line}"
                );
            }
        }
    }
}

#[test]
fn a_run_has_no_repeat_and_mates_with_every_piece() {
    let run = made(&wish(|w| w.moves = Some(1)), 80);
    let exercises = || run.iter().map(|made| made.problem.exercise().unwrap());
    assert_eq!(exercises().map(|it| shape(&it.scene)).collect::<HashSet<_>>().len(), 80);
    let keys = exercises().map(|it| Player::default().only_key(it, 1).unwrap().man);
    let men: HashSet<_> = keys.collect();
    assert!([Man::Queen, Man::Rook, Man::Bishop, Man::Knight].iter().all(|man| men.contains(man)));
}

#[test]
fn a_seed_means_the_same_in_every_build() {
    assert_eq!(
        made(&wish(|_| {}), 2)[1].json(),
        r#"{"fen":"8/4Np1k/5KR1/6p1/5PP1/8/8/8 w - - 0 1","goal":"mate","forced":true,"par":2,"grade":"medium"}"#
    );
}

#[test]
fn a_theme_is_kept() {
    let theme = |exercise: &Exercise, key: Ply| exercise.scene.prey() >> key.to() & 1 == 1;
    let mut composer = Composer::new(Brief { theme, ..Brief::mate(1) });
    let mut rng = Rng::new(1);
    for _ in 0..8 {
        let made = composer.next(&mut rng, 1_000_000, &Limits::default()).unwrap();
        let answer = solve(&made.problem, &Limits::default()).unwrap();
        assert!(answer.route().unwrap().keys()[0].to_string().contains('x'), "{}", made.json());
    }
}

#[test]
fn odd_positions_are_not_natural() {
    assert!(is_natural(&scene("6k1/5ppp/8/8/8/8/8/R5K1")));
    for (fen, flaw) in [
        ("6k1/5ppp/8/8/8/8/8/r5K1", "the solver is in check"),
        ("q5k1/5ppp/8/8/8/8/8/R5K1", "a queen hangs"),
        ("6kB/5ppp/8/8/8/8/8/R5K1", "the bishop can't have got there"),
        ("6k1/5ppp/8/8/8/8/8/R3K3", "White might castle"),
        ("7k/P4ppp/p7/8/8/8/8/R5K1", "the pawns have crossed"),
        ("6kq/5ppp/8/8/8/8/8/R5K1", "the queen is buried"),
        ("k7/p1K5/8/8/8/8/8/7R", "Black has no last move"),
    ] {
        assert!(!is_natural(&scene(fen)), "{flaw}");
    }
}

#[test]
fn a_fork_that_leaves_a_lone_knight_does_not_pay() {
    let pays = |fen| {
        let scene = scene(fen);
        let exercise = forced(&scene, scene.black.of(Man::Queen)).unwrap();
        let mut player = Player::default();
        pays(&exercise, player.only_key(&exercise, 2).unwrap(), &mut player)
    };
    assert!(pays("3k4/6q1/8/2N5/8/6P1/6K1/8"));
    assert!(!pays("3k4/6q1/8/2N5/8/8/8/5K2"));
}

#[test]
fn a_wish_that_cannot_be_met_says_so() {
    let contradictions = [
        wish(|w| w.moves = Some(0)),
        wish(|w| w.moves = Some(4)),
        wish(|w| (w.goal, w.moves) = (Some(Goal::Collect), Some(1))),
        wish(|w| (w.goal, w.guards) = (Some(Goal::Collect), Some(0))),
        wish(|w| (w.goal, w.difficulty) = (Some(Goal::Collect), Some(Grade::Hard))),
        wish(|w| w.guards = Some(8)),
        wish(|w| w.goal = Some(Goal::Stalemate)),
        wish(|w| w.safety = Some(Safety::Strict)),
        wish(|w| w.treasures = Some(2)),
        wish(|w| w.white = Some("QQ".into())),
        wish(|w| (w.moves, w.difficulty) = (Some(1), Some(Grade::Hard))),
        wish(|w| (w.forced, w.turn) = (false, Some(Turn::Black))),
    ];
    for wish in contradictions {
        assert_eq!(Generator::new(&wish, 1).unwrap_err().kind(), ErrorKind::Invalid, "{wish:?}");
    }
    let lone_knight = Brief::new(&wish(|w| (w.white, w.guards) = (Some("N".into()), Some(0))));
    let dry = Composer::new(lone_knight.unwrap()).next(&mut Rng::new(1), 1000, &Limits::default());
    assert_eq!(dry.unwrap_err().kind(), ErrorKind::Stopped);
}
