//! Pages as a text shaper sets them in the real font, held to the boxes that they were laid out in.

use resvg::usvg::{Group, Node, Rect};

use super::render::parse;
use super::{Course, Handout, Paper, Sheet, route_svg};
use crate::format::read_json;
use crate::{English, Language, Limits, solve};

/// Rounding to a tenth of a point, and kerning.
const SLACK: f32 = 0.8;

const PUZZLES: [&str; 9] = [
    r#"{"treasures":["d5"],"title":"Hop ♘"}"#,
    r#"{"treasures":["a2","b1","b2","b3","c4","e6"],"title":"Щит и меч: ЖЮЖЮЖЮЖЮЖЮЖЮЖЮЖЮЖЮЖЮЖЮЖЮЖЮЖЮЖЮЖЮЖЮЖЮ"}"#,
    r#"{"fen":"kbK5/pp6/1P6/8/8/8/8/R7","goal":"mate","forced":true}"#,
    r#"{"fen":"8/6k1/6p1/8/2n5/8/6Q1/3K4 b","treasures":["g2"],"forced":true}"#,
    r#"{"fen":"4rkr1/4p1p1/8/8/8/8/8/4K2R w K -","goal":"mate","forced":true}"#,
    r#"{"fen":"7k/8/4p3/8/1R2p3/8/7p/3n4","safety":"strict"}"#,
    r#"{"board":"26x4","piece":"1,2","treasures":["z1","m3"],"blocked":["b1"],"end":"start"}"#,
    r#"{"board":"3x26","piece":"king","treasures":["a1","a26","c1","c26"],"start":"b26","ordered":true}"#,
    r#"{"piece":"camel","treasures":["d7"],"blocked":["h1"]}"#,
];

fn sheet(title: &str, paper: Paper, per_page: usize, puzzles: &[&str]) -> Sheet {
    let mut sheet = Sheet::new(title, paper, per_page).unwrap();
    for puzzle in puzzles {
        sheet.add_draft(&read_json(puzzle).unwrap(), &Limits::default()).unwrap();
    }
    sheet
}

fn is_within(inner: Rect, [x, y, width, height]: [f32; 4]) -> bool {
    inner.left() > x - SLACK
        && inner.top() > y - SLACK
        && inner.right() < x + width + SLACK
        && inner.bottom() < y + height + SLACK
}

/// The outline of a node's ink.
fn ink(node: &Node) -> Rect {
    match node {
        Node::Text(text) => text.flattened().bounding_box(),
        _ => node.abs_bounding_box(),
    }
}

/// Every text that leaves its box or the margins, or runs into another text or a drawing.
fn faults(page: &str) -> Vec<String> {
    let tree = parse(page).unwrap();
    let margins = [35.0, 35.0, tree.size().width() - 70.0, tree.size().height() - 52.0];
    let mut faults = Vec::new();
    let mut taken: Vec<(Rect, String)> = Vec::new();
    for node in tree.root().children() {
        let Node::Group(group) = node else { continue };
        let mut parts = Vec::new();
        match text_box(group) {
            None => parts.push((ink(node), "a drawing".to_owned())),
            Some(area) => {
                for child in group.children() {
                    let Node::Text(text) = child else { continue };
                    let words = text.chunks()[0].text().to_owned();
                    let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                    if glyphs.into_iter().any(|glyph| glyph.id.0 == 0) {
                        faults.push(format!("{words} has a letter that the font lacks"));
                    }
                    if !is_within(ink(child), area) {
                        faults.push(format!("{words} leaves its box"));
                    }
                    parts.push((ink(child), words));
                }
            }
        }
        for (rect, name) in &parts {
            if !is_within(*rect, margins) {
                faults.push(format!("{name} is in the margin"));
            }
            let overlap = |other: &Rect| {
                rect.intersect(other).filter(|both| both.width().min(both.height()) > SLACK)
            };
            let met = taken.iter().filter(|other| overlap(&other.0).is_some());
            let met = met.filter(|other| *name != "a drawing" || other.1 != "a drawing");
            faults.extend(met.map(|other| format!("{name} runs into {}", other.1)));
        }
        taken.extend(parts);
    }
    faults
}

fn text_box(group: &Group) -> Option<[f32; 4]> {
    let numbers = group.id().strip_prefix("box_")?.split('_').map(|part| part.parse().unwrap());
    numbers.collect::<Vec<f32>>().try_into().ok()
}

/// A page's text and the frames of its boards. Measuring what is on them is slow in a test build.
fn bare(page: &str) -> String {
    let is_detail = |line: &str| {
        ["<rect", "<circle", "<poly", "<path"].iter().any(|shape| line.starts_with(shape))
            || line.starts_with("<text") && line.contains(r#"anchor="middle""#)
            || line.starts_with("<g transform") && line.contains("stroke-linecap")
    };
    page.lines().filter(|line| !is_detail(line)).collect::<Vec<_>>().join("\n")
}

/// A4 is the narrower paper, and Letter the shorter. The languages take turns at them.
fn is_turn_of(paper: Paper, language: Language, shift: usize) -> bool {
    (language as usize + shift) % 2 == paper as usize
}

fn assert_fits(pages: &[String], what: &str) {
    for (number, page) in (1..).zip(pages) {
        assert_eq!(faults(&bare(page)), [""; 0], "{what}, page {number}");
    }
}

#[test]
fn a_text_that_leaves_its_box_is_found() {
    let page = &sheet("Knights", Paper::A4, 6, &PUZZLES[..1]).pages()[0];
    assert_eq!(faults(page), [""; 0]);
    let found = faults(&page.replace(">Name<", ">Name of the pupil<"));
    assert_eq!(found, ["Name of the pupil leaves its box"]);
}

#[test]
fn no_text_of_a_sheet_leaves_its_box() {
    let long_title = "WIDE Ж ".repeat(28);
    for (shift, (per_page, link)) in (0..).zip([(1, 0), (4, 600), (6, 100), (12, 1700)]) {
        for (paper, title) in [(Paper::A4, "Sheet"), (Paper::Letter, long_title.as_str())] {
            let mut sheet = sheet(title, paper, per_page, &PUZZLES);
            if link > 0 {
                sheet.set_link(&format!("https://example.org/#{}", "x".repeat(link))).unwrap();
            }
            for language in Language::ALL.into_iter().filter(|&one| is_turn_of(paper, one, shift)) {
                sheet.set_figurines(language == Language::French);
                assert_fits(
                    &sheet.pages_in(&language),
                    &format!("{per_page} on {paper} in {language}"),
                );
            }
        }
    }
}

#[test]
fn no_text_of_the_workbook_leaves_its_box() {
    let course = Course { puzzles: 1, ..Course::default() };
    let mut book = course.workbook(&Limits::default()).unwrap();
    for language in Language::ALL {
        for paper in
            [Paper::A4, Paper::Letter].into_iter().filter(|&one| is_turn_of(one, language, 1))
        {
            book.course.paper = paper;
            book.course.figurines = paper == Paper::A4;
            assert_fits(&book.pages_in(&language), &format!("{paper} in {language}"));
        }
    }
}

#[test]
fn no_text_of_a_handout_leaves_its_box() {
    for language in Language::ALL {
        let is_letter = is_turn_of(Paper::Letter, language, 1);
        let handout = Handout {
            sizes: if is_letter { vec![64] } else { vec![3, 12, 64] },
            exercises: 3,
            at_most_one: !is_letter,
            title: is_letter.then(|| "WIDE Ж ".repeat(28)),
            paper: if is_letter { Paper::Letter } else { Paper::A4 },
            ..Handout::default()
        };
        assert_fits(&handout.pages_in(&language).unwrap(), language.code());
    }
}

#[test]
fn there_is_a_line_for_every_move_and_boards_keep_their_size() {
    let board = |page: &str| page.split_once(" scale(").unwrap().1[..6].to_owned();
    for per_page in [1, 4, 6, 12] {
        let alike = sheet("", Paper::Letter, per_page, &vec![PUZZLES[1]; per_page]);
        let mixed = sheet("", Paper::Letter, per_page, &[PUZZLES[5], PUZZLES[2], PUZZLES[8]]);
        assert_eq!(board(&alike.pages()[0]), board(&mixed.pages()[0]));

        let untitled = r#"{"treasures":["a2","b1","b2","b3","c4","e6"]}"#;
        let page = &sheet("", Paper::Letter, per_page, &vec![untitled; per_page]).pages()[0];
        assert_eq!(page.matches(">11.</text>").count(), per_page);
        // The name and the date have a line each.
        assert_eq!(page.matches("<polyline").count(), 2 + 11 * per_page);
    }
}

#[test]
fn a_captured_guard_has_the_disc_of_a_move_that_takes() {
    let json = r#"{"fen":"8/8/8/8/8/8/p7/R7","treasures":["a8"]}"#;
    let key = &sheet("", Paper::A4, 6, &[json]).pages_in(&English)[1];
    assert!(key.contains("1. Rxa2 2. Rxa8"));
    let discs: Vec<_> = key.lines().filter(|line| line.starts_with("<circle")).collect();
    assert!(discs.len() == 2 && discs.iter().all(|disc| disc.contains(r##"fill="#000000""##)));

    let problem = read_json(json).unwrap().build().unwrap();
    let picture = route_svg(&problem, &solve(&problem, &Limits::default()).unwrap());
    assert!(!picture.lines().any(|line| line.starts_with("<circle") && line.contains("#ffffff")));
}
