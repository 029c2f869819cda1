//! Handouts, read back from their SVG and worked out again by plain loops.

use std::collections::HashSet;

use resvg::usvg::roxmltree::{Document, Node};

use super::Handout;
use crate::Language;
use crate::draw::Paper;
use crate::draw::coins::printed::{Coin, coins, flips, length, marked, named, number_on};

const INK: &str = "#000000";

/// An exercise, or the example, as it is printed.
#[derive(Default)]
struct Printed {
    /// Its lines of text and the cells of its table, in order.
    texts: Vec<String>,
    coins: Vec<Coin>,
    /// Each bar's worth, and the coins in line with it.
    bars: Vec<(u32, Vec<u32>)>,
    framed: Vec<u32>,
    ringed: Vec<u32>,
}

impl Printed {
    fn see_board(&mut self, board: Node) {
        self.coins = coins(board);
        self.framed = marked(board, &self.coins, "rect", INK);
        self.ringed = marked(board, &self.coins, "circle", INK);
        let is_bar = |node: &Node| node.has_tag_name("rect") && node.attribute("stroke").is_none();
        for bar in board.children().filter(is_bar) {
            let spans = |start, extent, at: f64| {
                (0.0..length(bar, extent)).contains(&(at - length(bar, start)))
            };
            let in_line = self.coins.iter().filter(|Coin { centre: (x, y), is_used, .. }| {
                *is_used && (spans("x", "width", *x) || spans("y", "height", *y))
            });
            self.bars.push((number_on(bar).unwrap(), in_line.map(|coin| coin.number).collect()));
        }
    }

    /// The numbers in the table's row that has this label.
    fn row(&self, label: &str) -> Vec<u32> {
        let cells = self.texts.iter().skip_while(|text| *text != label).skip(1);
        cells.map_while(|text| text.parse().ok()).collect()
    }

    fn key(&self) -> Option<u32> {
        self.texts.iter().find_map(|text| text.strip_prefix("Key ")?.parse().ok())
    }

    fn heads(&self) -> Vec<u32> {
        self.coins.iter().filter(|coin| coin.is_heads).map(|coin| coin.number).collect()
    }

    /// Checks the table and the marks against the coins, and returns the answer.
    fn check_working(&self) -> u32 {
        let worths = self.row("Worth");
        let heads_in = |worth: &u32| {
            let region = self.bars.iter().filter(|bar| bar.0 == *worth).flat_map(|bar| &bar.1);
            region.filter(|coin| self.heads().contains(coin)).count() as u32
        };
        let heads = Vec::from_iter(worths.iter().map(heads_in));
        assert_eq!(self.row("Heads"), heads);
        assert_eq!(self.row("Odd?"), Vec::from_iter(heads.iter().map(|count| count % 2)));
        let total = |label: &str| -> u32 {
            self.row(label).iter().zip(&worths).map(|(digit, worth)| digit * worth).sum()
        };
        let reading = named(&self.coins, None);
        assert_eq!((total("Odd?"), &self.framed[..]), (reading, &[reading][..]));

        let Some(key) = self.key() else { return reading };
        assert_eq!(total(&format!("Key {key}")), key);
        assert_eq!(flips(&self.coins, key), [total("Differ?")]);
        assert_eq!(self.ringed, [total("Differ?")]);
        total("Differ?")
    }
}

/// The rules with their example, each exercise, and then each again from the key.
fn read(handout: &Handout) -> Vec<Printed> {
    let mut all = vec![Printed::default()];
    for page in handout.pages().unwrap() {
        let document = Document::parse(&page).unwrap();
        let groups = document.root_element().children().filter(|node| node.has_tag_name("g"));
        for group in groups {
            if group.children().any(|node| node.has_tag_name("circle")) {
                all.last_mut().unwrap().see_board(group);
                continue;
            }
            let lines = group.children().filter(|node| node.has_tag_name("text"));
            let text = Vec::from_iter(lines.filter_map(|line| line.text())).join(" ");
            if text.split_once(". ").is_some_and(|(number, _)| number.parse::<u32>().is_ok()) {
                all.push(Printed::default());
            }
            all.last_mut().unwrap().texts.extend((!text.is_empty()).then_some(text));
        }
    }
    all
}

/// The value of `5`, or of `4 + 1 = 5` if that is true.
fn value(sum: &str) -> u32 {
    let (terms, total) = sum.split_once(" = ").unwrap_or((sum, sum));
    let value = terms.split(" + ").map(|term| term.parse::<u32>().unwrap()).sum();
    assert_eq!(total.parse(), Ok(value));
    value
}

fn handout(sizes: &[u64], exercises: usize, at_most_one: bool, seed: u64) -> Handout {
    Handout { sizes: sizes.into(), exercises, at_most_one, seed, ..Handout::default() }
}

#[test]
fn every_key_is_right_for_the_board_that_the_pupil_has() {
    for seed in 0..4 {
        for handout in [
            handout(&[4, 8, 16, 32, 64], 15, false, seed),
            handout(&[3, 6, 7, 12, 15, 31, 63, 64], 24, true, seed),
        ] {
            let printed = read(&handout);
            let (asked, solved) = printed[1..].split_at(handout.exercises);
            assert_eq!(asked.len(), solved.len());
            for (at, (asked, solved)) in asked.iter().zip(solved).enumerate() {
                assert_eq!(asked.coins.len() as u64, handout.sizes[at / 3]);
                assert_eq!(asked.texts[..2], solved.texts[..2]);
                assert_eq!((asked.heads(), &asked.bars), (solved.heads(), &solved.bars));
                // The pupil is given nothing away.
                assert_eq!(asked.texts[2], "Worth");
                assert!(asked.row("Heads").is_empty() && asked.row("Odd?").is_empty());
                assert!(asked.framed.is_empty() && asked.ringed.is_empty());

                let answer = solved.check_working();
                assert_eq!(value(&solved.texts[2]), answer);
                let question = &asked.texts[1];
                match at % 3 {
                    0 => assert_eq!(question, "What number does it name?"),
                    1 => assert!(question.contains(&format!(" {}. ", solved.key().unwrap()))),
                    _ => {
                        assert!(question.starts_with("The board named 0."));
                        assert_eq!(flips(&asked.coins, 0), [answer]);
                    }
                }
            }
        }
    }
}

#[test]
fn the_example_is_right_and_its_words_agree() {
    for seed in 0..20 {
        let example = read(&handout(&[], 1, seed % 2 == 1, seed)).swap_remove(0);
        let flip = example.check_working();
        let text = example.texts.join(" ").replace('\u{a0}', " ");
        let said = |before: &str, after| {
            value(text.split_once(before).unwrap().1.split_once(after).unwrap().0)
        };
        assert_eq!(said("7. The board names ", '.'), named(&example.coins, None));
        assert_eq!(Some(said("For the key ", ',')), example.key());
        assert!(text.contains(&format!(" = {flip}. Find the error")), "{text}");
        assert_eq!([said("that was coin ", '.')], flips(&example.coins, 0)[..]);
        assert_eq!(example.bars[..2], [(1, vec![1, 5]), (1, vec![3, 7])]);
    }
}

#[test]
fn exercises_are_neither_trivial_nor_repeated() {
    for (coins, exercises, at_most_one) in
        [(4, 18, false), (3, 9, true), (7, 60, true), (16, 60, false)]
    {
        let (example, dealt) = handout(&[coins], exercises, at_most_one, 1).deal().unwrap();
        for (at, exercise) in dealt.iter().enumerate() {
            assert!(!dealt[..at].contains(exercise) && *exercise != example);
            let working = &exercise.working;
            assert!(working.board().read() != 0 && working.key() != Some(0));
            assert!(exercise.answer() != 0 && working.heads().iter().sum::<u32>() > 1);
        }
    }
    for seed in 0..20 {
        let (_, dealt) = handout(&[16], 9, false, seed).deal().unwrap();
        assert_eq!(HashSet::<u32>::from_iter(dealt.iter().map(|one| one.answer())).len(), 9);
    }
}

#[test]
fn the_seed_alone_settles_the_exercises() {
    let other = Handout { paper: Paper::Letter, title: Some("7b".into()), ..Handout::default() };
    assert_eq!(Handout::default().deal().unwrap(), other.deal().unwrap());
    assert_ne!(Handout::default().deal().unwrap(), Handout { seed: 1, ..other }.deal().unwrap());
}

#[test]
fn the_usual_handout_rises_in_size_and_fits_one_leaf_and_its_key_another() {
    for (at_most_one, sizes) in [(false, [4, 16, 64]), (true, [7, 15, 63])] {
        let usual = Handout { at_most_one, ..Handout::default() };
        let dealt = usual.deal().unwrap().1;
        assert!(
            dealt.iter().map(|one| one.size().coins()).eq(sizes.map(|size| [size; 3]).concat())
        );
        for language in Language::ALL {
            for paper in [Paper::A4, Paper::Letter] {
                let pages = Handout { paper, ..usual.clone() }.pages_in(&language).unwrap();
                assert_eq!(pages.len(), 4, "{paper} in {language}");
            }
        }
    }
}

#[test]
fn what_can_not_be_printed_is_refused() {
    let titled = |title: &str| Handout { title: Some(title.into()), ..Handout::default() };
    for (handout, said) in [
        (handout(&[], 0, false, 0), "can't have 0 exercises"),
        (handout(&[], 61, false, 0), "can't have 61 exercises"),
        (handout(&[2], 9, false, 0), "a board of 2 coins"),
        (handout(&[65], 9, true, 0), "a board of 65 coins"),
        (handout(&[7], 9, false, 0), "power of two"),
        (handout(&[4, 8], 1, false, 0), "2 sizes, but only 1 exercise"),
        (handout(&[4], 19, false, 0), "too few different exercises with 4 coins"),
        (titled("a\nb"), "control character"),
        (titled("硬貨"), "the font has no"),
    ] {
        let error = handout.pdf().unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
    assert!(titled("<b> & c").pages().unwrap()[0].contains(">&lt;b&gt; &amp; c<"));
}
