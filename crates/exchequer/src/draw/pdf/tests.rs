//! Poppler reads our files back, and `resvg` says what they should look like.

use std::io::Write;
use std::process::{Command, Stdio};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::{Document, Result};

const WIDTH: u32 = 600;
const HEIGHT: u32 = 400;

fn picture(elements: &str) -> Tree {
    let mut options = Options::default();
    options.fontdb_mut().load_font_data(include_bytes!("../../../fonts/Arimo-Regular.ttf").into());
    options.fontdb_mut().load_font_data(include_bytes!("../../../fonts/Arimo-Bold.ttf").into());
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" font-family="Arimo">
        <rect width="100%" height="100%" fill="white"/>{elements}</svg>"#
    );
    Tree::from_str(&svg, &options).unwrap()
}

fn pdf(picture: &Tree) -> Result<Vec<u8>> {
    let mut document = Document::new(WIDTH as f32, HEIGHT as f32);
    document.add_page(picture)?;
    document.finish("A test", picture.fontdb())
}

/// What one of Poppler's programs makes of a file, or `None` if it is not installed.
fn poppler(program: &str, arguments: &[&str], pdf: &[u8]) -> Option<Vec<u8>> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let Ok(mut child) = command.spawn() else {
        assert!(std::env::var_os("EXCHEQUER_REQUIRE_PROGRAMS").is_none(), "{program} is missing");
        let _ = writeln!(std::io::stderr(), "skipped: a test with {program}, which is missing");
        return None;
    };
    child.stdin.take().unwrap().write_all(pdf).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    Some(output.stdout)
}

#[test]
fn a_page_looks_like_its_picture() {
    let picture = picture(
        r##"<g transform="translate(40 20) rotate(10) scale(1.5)" stroke="#1d5fa8" stroke-width="14">
            <circle cx="60" cy="50" r="40" fill="#f7c331"/>
            <path d="M130 80Q170 -40 210 60L260 10" fill="none" stroke-linecap="round" stroke-linejoin="round"/>
        </g>
        <path d="M480 20h100v100h-100zM510 50h40v40h-40z" fill-rule="evenodd" fill="red"/>
        <path d="M20 200H580" stroke="black" stroke-width="12" stroke-dasharray="40 20"/>
        <text x="300" y="290" font-size="70" text-anchor="middle" fill="green">AVA Ход Ωμέγα</text>
        <text transform="translate(30 380) scale(2)" font-size="35" font-weight="bold">Été 12</text>"##,
    );
    let Some(image) = poppler("pdftoppm", &["-r", "72", "-"], &pdf(&picture).unwrap()) else {
        return;
    };
    let seen = image.strip_prefix(format!("P6\n{WIDTH} {HEIGHT}\n255\n").as_bytes()).unwrap();
    let mut wanted = Pixmap::new(WIDTH, HEIGHT).unwrap();
    resvg::render(&picture, Transform::identity(), &mut wanted.as_mut());

    // The two smooth their edges differently, so a pixel is wrong only if it is nearly opposite.
    let is_wrong = |(seen, wanted): &(&[u8], &[u8])| {
        seen.iter().zip(*wanted).any(|(seen, &wanted)| seen.abs_diff(wanted) > 220)
    };
    let wrong = seen.chunks(3).zip(wanted.data().chunks(4)).filter(is_wrong).count();
    assert!(wrong < 40, "{wrong} pixels differ");
}

#[test]
fn text_is_copied_as_it_was_typed() {
    // One glyph for two texts, a ligature, and two glyphs for one letter.
    for text in ["\u{e9} e\u{301} Ход Ωμέγα", "\u{fb01}ve office", "q\u{301}x"] {
        let picture = picture(&format!(r#"<text x="20" y="50" font-size="20">{text}</text>"#));
        let Some(copied) = poppler("pdftotext", &["-", "-"], &pdf(&picture).unwrap()) else {
            return;
        };
        assert_eq!(String::from_utf8(copied).unwrap().trim(), text);
    }
}

#[test]
fn only_the_glyphs_in_use_are_embedded() {
    let size = pdf(&picture(r#"<text x="20" y="50">Knight</text>"#)).unwrap().len();
    assert!(size < 10_000, "{size} bytes");
}

#[test]
fn what_can_not_be_drawn_is_an_error() {
    for element in [
        r#"<rect width="9" height="9" opacity="0.5"/>"#,
        r#"<rect width="9" height="9" fill-opacity="0.5"/>"#,
        r#"<text y="20" text-decoration="underline">a</text>"#,
    ] {
        assert!(pdf(&picture(element)).is_err(), "{element}");
    }
}

#[test]
fn one_picture_is_one_page_of_its_own_size_and_title() {
    let svg = crate::draw::svg::Svg::new(1600.0, 900.0, "Heads & tails").finish();
    assert!(crate::draw::pdf(&svg.replace("1600", "16000")).is_err());
    assert!(crate::draw::pdf("heads").is_err());
    let Some(facts) = poppler("pdfinfo", &["-"], &crate::draw::pdf(&svg).unwrap()) else { return };
    let facts = Vec::from_iter(str::from_utf8(&facts).unwrap().split_whitespace()).join(" ");
    for fact in ["Title: Heads & tails", "Pages: 1", "Page size: 1600 x 900 pts"] {
        assert!(facts.contains(fact), "{facts}");
    }
}
