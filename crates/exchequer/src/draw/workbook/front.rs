//! A workbook's first pages: the cover, the contents, and how to read and write.

use std::ops::Range;

use super::words::BookWords;
use super::{FRONT_PAGES, Workbook, example};
use crate::board::army::Man;
use crate::draw::look::PRINT;
use crate::draw::page::{Area, BLACK, BODY, Page, Style};
use crate::draw::pieces;
use crate::draw::sheet::{Entry, Voice};
use crate::draw::svg::{PAPER, Point};
use crate::draw::words::Words;
use crate::generate::Lesson;
use crate::{Board, Limits, Piece, Puzzle, Result, Square};

const MEN: [Man; 6] = [Man::King, Man::Queen, Man::Rook, Man::Bishop, Man::Knight, Man::Pawn];
const SUBHEADING: Style = Style::new(13.0).bold();

pub(super) fn cover(mut page: Page, title: &str, book: &Workbook, voice: Voice) -> Page {
    page.skip(90.0);
    page.append(&Style::new(40.0).bold().centred().fit(title, page.free.width, 3));
    page.skip(10.0);
    let size = BookWords::Size { lessons: book.chapters.len(), puzzles: book.entries.len() };
    page.paragraph(&voice.say(size), Style::new(16.0).grey().centred());
    page.skip(50.0);

    let side = 68.0;
    let mut band = page.free.take_top(2.0 * side);
    band.take_left((band.width - 6.0 * side) / 2.0);
    for (file, man) in (0..).zip(MEN) {
        for rank in [0, 1] {
            let corner = (band.x + side * f64::from(file), band.y + side * f64::from(rank));
            let shade = if (file + rank) % 2 == 1 { PRINT.dark } else { PRINT.light };
            page.svg.rectangle(corner, (side, side), shade);
            let centre = (corner.0 + side / 2.0, corner.1 + side / 2.0);
            pieces::man(&mut page.svg, man, rank == 1, centre, side);
        }
    }
    page.svg.frame((band.x, band.y), (6.0 * side, 2.0 * side), (BLACK, 2.0));

    page.skip(70.0);
    for label in [voice.say(Words::Name), voice.say(BookWords::Class)] {
        let row = Area { x: band.x, width: 6.0 * side, ..page.free.take_top(48.0) };
        page.fields(&[(label, 1.0)], Style::new(16.0), row);
    }
    page.skip(page.free.height - 12.0);
    let seed = voice.say(BookWords::Seed { seed: book.course.seed.to_string() });
    page.paragraph(&seed, Style::new(8.0).grey().centred());
    page
}

/// A line of the contents.
pub(super) struct Listing {
    pub(super) lesson: Lesson,
    pub(super) puzzles: Range<usize>,
    pub(super) page: usize,
    pub(super) key_page: usize,
}

pub(super) fn contents(
    mut page: Page,
    listings: &[Listing],
    key_page: usize,
    voice: Voice,
) -> Page {
    page.heading(&voice.say(BookWords::Contents));
    let heads = [BookWords::Puzzles, BookWords::Page, BookWords::KeyPage];
    row(&mut page, "", heads.map(|head| voice.say(head)), Style::new(10.0).grey());
    let style = Style::new(13.0);
    let only_page = |number: usize| [String::new(), number.to_string(), String::new()];
    row(&mut page, &voice.say(BookWords::Guide), only_page(FRONT_PAGES), style);
    for (number, listing) in (1..).zip(listings) {
        let name = voice.say(BookWords::Heading { number, title: listing.lesson.title() });
        let puzzles = match (listing.puzzles.start + 1, listing.puzzles.end) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}–{last}"),
        };
        row(
            &mut page,
            &name,
            [puzzles, listing.page.to_string(), listing.key_page.to_string()],
            style,
        );
    }
    row(&mut page, &voice.say(Words::AnswerKey), only_page(key_page), style);
    page
}

fn row(page: &mut Page, name: &str, columns: [String; 3], style: Style) {
    let mut area = page.free.take_top(34.0);
    page.rule(area.x, area.right(), area.bottom());
    for text in columns.iter().rev() {
        page.label(text, style.right(), area.take_right(72.0));
    }
    page.label(name, style, area);
}

pub(super) fn guide(mut page: Page, voice: Voice) -> Page {
    page.heading(&voice.say(BookWords::Guide));
    section(&mut page, [BookWords::BoardHeading, BookWords::Squares], voice);
    let signs: [(BookWords, Sign); 4] = [
        (BookWords::Star, |page, centre| pieces::treasure(&mut page.svg, centre, 22.0, PRINT.star)),
        (BookWords::Wall, |page, (x, y)| {
            page.svg.rectangle((x - 9.0, y - 9.0), (18.0, 18.0), BLACK)
        }),
        (BookWords::Ring, |page, centre| {
            page.svg.circle(centre, 10.0, PAPER, (BLACK, 1.0));
            pieces::man(&mut page.svg, Man::Queen, false, centre, 20.0);
        }),
        (BookWords::Turn, |page, (x, y)| {
            page.svg.circle((x - 6.0, y), 4.6, PAPER, (BLACK, 0.8));
            page.svg.circle((x + 6.0, y), 4.6, BLACK, (BLACK, 0.8));
        }),
    ];
    for (words, sign) in signs {
        let mut row = page.free.take_top(24.0);
        let icon = row.take_left(34.0);
        sign(&mut page, (icon.x + 12.0, icon.y + 12.0));
        page.label(&voice.say(words), BODY, row);
    }

    let writing = if voice.figurines { BookWords::WriteFigures } else { BookWords::WriteLetters };
    section(&mut page, [BookWords::MovesHeading, writing], voice);
    letters(&mut page, voice);
    let written = |text| voice.letters().written(text);
    let signs = BookWords::Signs {
        capture: written("Bxf7"),
        pawn: written("exd5"),
        check: written("Qh5+"),
        mate: written("Ra8#"),
        promotion: written("e8=Q"),
    };
    page.paragraph(&voice.say(signs), BODY);

    section(&mut page, [BookWords::ParHeading, BookWords::Par], voice);
    page.skip(4.0);
    // It is solved in a moment, so no limit is needed.
    if let Ok(entry) = first_example() {
        example::draw(&mut page, &entry, voice);
    }
    page
}

/// Draws a sign of the boards about a centre.
type Sign = fn(&mut Page, Point);

fn section(page: &mut Page, [heading, text]: [BookWords; 2], voice: Voice) {
    page.skip(10.0);
    page.paragraph(&voice.say(heading), SUBHEADING);
    page.skip(2.0);
    page.paragraph(&voice.say(text), BODY);
    page.skip(4.0);
}

/// Each man with his name, and how he is written when he moves to e4.
fn letters(page: &mut Page, voice: Voice) {
    let mut table = page.free.take_top(70.0);
    let width = table.width / MEN.len() as f64;
    for man in MEN {
        let mut column = table.take_left(width);
        let figure = column.take_top(34.0);
        pieces::man(&mut page.svg, man, true, (figure.x + width / 2.0, figure.y + 17.0), 36.0);
        page.label(
            &voice.sentence(BookWords::Man { man }),
            Style::new(10.0).centred(),
            column.take_top(14.0),
        );
        let letter = String::from_iter((man != Man::Pawn).then(|| man.letter()));
        let written = voice.letters().written(&format!("{letter}e4"));
        page.label(&written, Style::new(12.0).bold().centred(), column.take_top(16.0));
    }
}

/// A rook on b2, with stars on f2 and f6.
fn first_example() -> Result<Entry> {
    let puzzle = Puzzle::builder(Board::STANDARD).piece(Piece::ROOK).start(Square::new(1, 1));
    let puzzle = puzzle.treasures([Square::new(5, 1), Square::new(5, 5)]).build()?;
    Entry::new(crate::Problem::Puzzle(puzzle), &Limits::default())
}
