use crate::base::rng::Rng;
use crate::format::{Legend, read_puzzle};
use crate::{Board, End, Explanation, Limits, Puzzle, Square, explain, solve, verify};

fn explained(puzzle: &Puzzle) -> Explanation {
    let limits = Limits::default();
    explain(puzzle, &solve(puzzle, &limits).unwrap(), &limits)
        .unwrap_or_else(|error| panic!("{error}: {puzzle:?}"))
}

fn read(keys: &str) -> Puzzle {
    let draft = read_puzzle(keys, &Legend::default()).unwrap();
    draft.build().unwrap().puzzle().unwrap().clone()
}

fn scattered(rng: &mut Rng) -> Vec<Square> {
    let mut squares: Vec<_> = Board::STANDARD.squares().collect();
    rng.shuffle(&mut squares);
    squares
}

/// The value of a sum such as `2 × (1½ + 3 × 1) − ½`.
fn value(sum: &str) -> f64 {
    if let Some((before, rest)) = sum.split_once('(') {
        let (inner, after) = rest.split_once(')').unwrap();
        return value(&format!("{before}{}{after}", value(inner)));
    }
    let number = |text: &str| format!("0{}", text.replace('½', ".5")).parse::<f64>().unwrap();
    let product = |term: &str| term.split(" × ").map(number).product::<f64>();
    let difference = |terms: &str| terms.split(" − ").map(product).reduce(|a, b| a - b).unwrap();
    sum.split(" + ").map(difference).sum()
}

fn assert_sums_add_up(explanation: &Explanation) {
    for line in explanation.lines() {
        let Some(sum) = line.argument("sum") else { continue };
        let text = line.to_string();
        let result = text.split_once(" = ").unwrap().1.split([' ', ',', '.']).next().unwrap();
        assert_eq!(value(&sum), value(result), "{text}");
    }
}

#[test]
fn nine_in_ten_small_knight_puzzles_are_explained_in_twelve_lines() {
    let mut rng = Rng::new(15);
    for treasures in 1..=8 {
        let mut complete = 0;
        for _ in 0..100 {
            let squares = scattered(&mut rng);
            let builder = Puzzle::builder(Board::STANDARD).start(squares[0]);
            let why =
                explained(&builder.treasures(squares[1..=treasures].to_vec()).build().unwrap());
            assert_sums_add_up(&why);
            complete += usize::from(why.is_complete() && why.lines().len() <= 12);
        }
        assert!(complete >= 90, "{complete} of 100 with {treasures} treasures");
    }
}

#[test]
fn every_kind_of_puzzle_gets_an_argument_that_the_checker_accepts() {
    let mut rng = Rng::new(16);
    let pieces = ["knight", "king", "rook", "bishop", "queen", "1,3", "2,3", "0,1"];
    for round in 0..400 {
        let squares = scattered(&mut rng);
        let names = |squares: &[Square]| Vec::from_iter(squares.iter().map(Square::to_string));
        let treasures = rng.below(if round % 10 == 0 { 24 } else { 8 });
        let ends = [End::default(), End::Start, End::At(squares[1]), End::At(squares[30])];
        let rules = rng.below(6);
        let keys = serde_json::json!({
            "piece": pieces[rng.below(pieces.len())],
            "start": squares[0].to_string(),
            "treasures": names(&squares[1..][..treasures]),
            "blocked": names(&squares[40..][..rng.below(3) * 6]),
            "end": ends[rng.below(4)].to_string(),
            "ordered": rules == 0,
            "solid": rules == 1 && treasures < 8,
        });
        let puzzle = read(&keys.to_string());
        let why = explained(&puzzle);
        assert_sums_add_up(&why);
        assert!(why.lower_bound() <= why.certificate().moves(), "{keys}");
        assert_eq!(verify(&why.certificate().to_string()).lower_bound(), why.lower_bound());
        assert_eq!(why.to_string().contains("No short argument"), !why.is_complete(), "{keys}");
    }
}

#[test]
fn the_simplest_argument_is_chosen() {
    for (keys, wanted) in [
        (r#"{"treasures":["a6","c6","e6"]}"#, "Line::MustLand"),
        (r#"{"treasures":["a2","b1","b2","b3","c4","e6"]}"#, "Line::OnlyPair"),
        (r#"{"piece":"rook","treasures":["b2","c3","d4"]}"#, "Line::EveryLeg"),
        (r#"{"treasures":["h1","a1"],"ordered":true}"#, "Line::InOrder"),
        (r#"{"piece":"bishop","treasures":["a1"]}"#, "Line::KeepsColour"),
        (r#"{"treasures":["a1"],"blocked":["b3","c2"]}"#, "Line::NeverMarked"),
    ] {
        let why = explained(&read(keys));
        assert!(why.is_complete() && why.lines().iter().any(|line| line.id() == wanted), "{why}");
    }
}
