//! Slides, read back from their SVG.

use resvg::usvg::roxmltree::Document;
use resvg::usvg::{Group, Node, Rect};

use super::printed::{Coin, coin_at, coins, flips, marked, middle, named};
use super::tray::SCREEN;
use super::{Mark, explanation_svg};
use crate::coins::{Coins, Explanation, Rule};
use crate::draw::render::parse;

fn slide(board: &Coins, key: Option<u32>) -> String {
    explanation_svg(&Explanation::new(board.clone(), key).unwrap())
}

fn board(rule: Rule, coins: u64, seed: u64) -> Coins {
    Coins::random(rule.size(coins).unwrap(), seed)
}

/// Checks a slide's sum, boards and marks against the coins that it shows.
fn check(board: &Coins, key: Option<u32>) {
    let svg = slide(board, key);
    let document = Document::parse(&svg).unwrap();
    let root = document.root_element();
    let texts = root.descendants().filter(|node| node.has_tag_name("text"));
    let texts = Vec::from_iter(texts.filter_map(|node| node.text()));
    let lower = coins(root).into_iter().filter(|coin| coin.centre.1 > 450.0);
    let (before, after): (Vec<Coin>, Vec<Coin>) = lower.partition(|coin| coin.centre.0 < 800.0);
    assert!(before.iter().map(|coin| coin.number).eq(board.size().numbers()));
    assert!(
        before.iter().all(|coin| !coin.is_used || coin.is_heads == board.is_heads(coin.number))
    );

    let reading = named(&before, None);
    assert!(texts.contains(&format!("2. The board names {reading}").as_str()));
    for bit in 0..board.size().bits() {
        let worth = 1 << bit;
        let counts = |coin: &&Coin| coin.is_used && coin.is_heads && coin.number & worth != 0;
        let heads = before.iter().filter(counts).count();
        let at = texts.iter().position(|&text| text == format!("worth {worth}")).unwrap();
        let mut rest = texts[at..].iter();
        let tally = rest.find(|text| text.contains("head")).unwrap();
        assert!(tally.starts_with(&format!("{heads} head")), "{tally}");
        assert_eq!(tally.ends_with("odd"), heads % 2 == 1);
        assert_eq!(*rest.next().unwrap(), (reading & worth).to_string());
    }

    // With at most one flip, a mark on square 0 is on no coin.
    let on = |number| Vec::from_iter(board.size().numbers().find(|&coin| coin == number));
    let framed = |coins| marked(root, coins, "rect", SCREEN.of(Mark::Named));
    assert_eq!(framed(&before), on(reading));
    let Some(key) = key else { return assert_eq!(after, []) };
    assert_eq!(named(&after, None), key);
    assert_eq!(framed(&after), on(key));
    let turned = before.iter().zip(&after).filter(|(old, new)| old.is_heads != new.is_heads);
    let turned = Vec::from_iter(turned.map(|(coin, _)| coin.number));
    assert_eq!(turned, flips(&before, key));
    for coins in [&before, &after] {
        assert_eq!(marked(root, coins, "circle", SCREEN.of(Mark::Flip)), turned);
        let shaded =
            root.children().filter(|node| node.attribute("fill") == Some(SCREEN.under_key));
        assert_eq!(Vec::from_iter(shaded.filter_map(|node| coin_at(coins, middle(node)))), on(key));
    }
}

#[test]
fn a_slide_agrees_with_the_coins_that_it_shows() {
    let exact = (0..=8).map(|bits| (Rule::ExactlyOne, 1 << bits));
    let loose = [1, 2, 3, 6, 7, 12, 15, 63, 64, 256].map(|coins| (Rule::AtMostOne, coins));
    for (seed, (rule, coins)) in (0..).zip(exact.chain(loose)) {
        let board = board(rule, coins, seed);
        for key in [None, Some(0), Some(board.read()), Some(board.size().keys() as u32 - 1)] {
            check(&board, key);
        }
    }
}

#[test]
fn a_square_goes_only_by_its_number() {
    let svg = slide(&board(Rule::ExactlyOne, 64, 3), Some(36));
    let document = Document::parse(&svg).unwrap();
    for text in document.descendants().filter_map(|node| node.text()) {
        let is_square = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
        assert!(!text.as_bytes().windows(2).any(is_square), "{text}");
    }
}

fn inks(group: &Group, found: &mut Vec<(Rect, String)>) {
    for node in group.children() {
        match node {
            Node::Group(group) => inks(group, found),
            Node::Text(text) => {
                found.push((text.flattened().bounding_box(), text.chunks()[0].text().into()));
            }
            _ => {}
        }
    }
}

#[test]
fn no_text_of_a_slide_runs_into_another_or_off_it() {
    // The last has the longest sums, and the longest legend.
    for (rule, coins, heads, key) in [
        (Rule::ExactlyOne, 2, 1, None),
        (Rule::AtMostOne, 7, 7, Some(0)),
        (Rule::ExactlyOne, 64, 42, Some(21)),
        (Rule::AtMostOne, 256, 0, Some(255)),
    ] {
        let size = rule.size(coins).unwrap();
        let board = Coins::with_heads(size, (heads > 0).then_some(heads)).unwrap();
        let svg = slide(&board, key);
        // Coins and their numbers are many, and slow to set in a test build.
        let mut kept = Vec::new();
        for (last, line) in std::iter::once("").chain(svg.lines()).zip(svg.lines()) {
            let is_shape = line.starts_with("<circle") || line.starts_with("<rect");
            let is_on_coin = last.starts_with("<circle") && line.contains("middle");
            kept.extend((!is_shape && !is_on_coin).then_some(line));
        }
        let mut found = Vec::new();
        inks(parse(&kept.join("\n")).unwrap().root(), &mut found);
        for (at, (ink, text)) in found.iter().enumerate() {
            assert!(ink.left() > 20.0 && ink.right() < 1580.0 && ink.bottom() < 890.0, "{text}");
            let met = found[..at].iter().find(|(other, _)| other.intersect(ink).is_some());
            assert_eq!(met, None, "{text}, with {coins} coins");
        }
    }
}
