//! The coin strategy's working, as a 16:9 slide. A square has one name throughout, its number.

use super::script::Script;
use super::tray::{SCREEN, Tray};
use super::{Lines, Mark, legend, used_rows};
use crate::coins::explain::Turn;
use crate::coins::{Coins, Explanation, Size};
use crate::draw::page::{Area, Style};
use crate::draw::svg::{Font, INK, Point, SOFT_INK, Svg};
use crate::message::counted;

const WIDTH: f64 = 1600.0;
const HEIGHT: f64 = 900.0;
const MARGIN: f64 = 50.0;
const HEADING: Font = Font::new(26.0, INK).bold().left();

/// The pictures of the regions, with the words over and under them.
const REGIONS: Area = Area { x: MARGIN, y: 118.0, width: 1390.0, height: 306.0 };
/// The steps under them, each with its heading.
const BEFORE: Area = Area { x: MARGIN, y: 450.0, width: 420.0, height: 394.0 };
const WORKING: Area = Area { x: 520.0, width: 560.0, ..BEFORE };
const AFTER: Area = Area { x: 1130.0, ..BEFORE };

/// A slide: each parity region with its heads and its worth, and the sum that the board names. Given
/// a key, it goes on to the regions that must change, the flip, and what the board names then.
pub fn explanation_svg(explanation: &Explanation) -> String {
    let script = Script(explanation);
    let title = script.title();
    let mut svg = Svg::new(WIDTH, HEIGHT, &title);
    svg.text((MARGIN, 42.0), Font::new(38.0, INK).bold().left(), &title);
    svg.text((MARGIN, 94.0), HEADING, &format!("1. {}", script.counting()));
    regions(&mut svg, explanation);
    svg.rectangle((MARGIN, BEFORE.y - 10.0), (WIDTH - 2.0 * MARGIN, 1.0), SCREEN.grid);

    let mut marks = vec![(Mark::Named, explanation.board.read())];
    if let Some(turn) = &explanation.turn {
        marks.extend(script.has_flip().then_some((Mark::Flip, turn.flip)));
        marks.extend((!explanation.is_decoding()).then_some((Mark::Key, turn.key)));
    }
    let area = headed(&mut svg, BEFORE, &format!("2. {}", script.reading()));
    board(&mut svg, &explanation.board, area, &marks);
    working(&mut svg, explanation);
    if let Some(turn) = &explanation.turn {
        let area = headed(&mut svg, AFTER, &format!("4. {}", script.outcome(turn)));
        marks[0] = (Mark::Named, turn.after.read());
        board(&mut svg, &turn.after, area, &marks);
    }

    let marks: Vec<Mark> = marks.into_iter().map(|(mark, _)| mark).collect();
    legend::draw(&mut svg, explanation, &marks, (MARGIN, HEIGHT - 26.0));
    svg.finish()
}

/// Heads an area, and returns the rest of it.
fn headed(svg: &mut Svg, mut area: Area, heading: &str) -> Area {
    let strip = area.take_top(38.0);
    let size = fitted(Style::new(1.0).bold(), heading, strip.width).min(26.0);
    svg.text((strip.x, strip.y + 14.0), Font::new(size, INK).bold().left(), heading);
    area
}

/// The size at which a text is this wide, given its style at size 1.
fn fitted(unit: Style, text: &str, width: f64) -> f64 {
    width / unit.width(text)
}

/// The regions in a row, the greatest worth first, over the sum of what they give.
fn regions(svg: &mut Svg, explanation: &Explanation) {
    let board = &explanation.board;
    let size = board.size();
    let pitch = (REGIONS.width / f64::from(size.bits().max(1))).min(340.0);
    let rows = f64::from(used_rows(size));
    let cell = (0.8 * pitch / f64::from(size.columns())).min(160.0 / rows).min(80.0);
    let sum = REGIONS.bottom() - 12.0;
    let total = Font::new(36.0, SCREEN.of(Mark::Named)).bold();

    let mut row = REGIONS;
    for bit in (0..size.bits()).rev() {
        let left = row.take_left(pitch).x;
        let middle = left + 0.5 * pitch;
        let worth = 1 << bit;
        svg.text((middle, row.y + 14.0), Font::new(25.0, INK).bold(), &format!("worth {worth}"));
        let name = Lines::of(size, bit).name();
        let text = fitted(Style::new(1.0), &name, pitch - 12.0).min(20.0);
        svg.text((middle, row.y + 40.0), Font::new(text, INK), &name);

        let width = cell * f64::from(size.columns());
        let corner = (middle - 0.5 * width, row.y + 156.0 - 0.5 * cell * rows);
        let tray = Tray { size, palette: &SCREEN, corner, cell };
        tray.region(svg, board, bit);
        number_lines(svg, tray, Lines::of(size, bit));

        let heads = explanation.heads()[bit as usize];
        let (parity, gives) = if heads % 2 == 1 { ("odd", worth) } else { ("even", 0) };
        let tally = format!("{}: {parity}", counted(heads, "head"));
        svg.text((middle, sum - 38.0), Font::new(22.0, INK), &tally);
        svg.text((middle, sum), total, &gives.to_string());
        if bit > 0 {
            svg.text((left + pitch, sum), total, "+");
        }
    }
    if size.bits() > 0 {
        svg.text((row.x - 10.0, sum), total.left(), &format!("= {}", board.read()));
    }
}

/// Numbers the columns and rows of a region's picture. Its own stand out.
fn number_lines(svg: &mut Svg, tray: Tray, lines: Lines) {
    let text = (0.8 * tray.cell).min(19.0);
    let font = |are_rows, line| match lines.are_rows == are_rows && lines.contains(line) {
        true => Font::new(text, INK).bold(),
        false => Font::new(text, SOFT_INK),
    };
    let columns = tray.size.columns();
    for column in 0..columns {
        let at = (tray.centre(column).0, tray.corner.1 - 0.7 * text);
        svg.text(at, font(false, column), &column.to_string());
    }
    for row in 0..used_rows(tray.size) {
        let at = (tray.corner.0 - 0.35 * text, tray.centre(row * columns).1);
        svg.text(at, font(true, row).right(), &row.to_string());
    }
}

/// A whole board, with its columns and rows named.
fn board(svg: &mut Svg, board: &Coins, mut area: Area, marks: &[(Mark, u32)]) {
    let size = board.size();
    area.take_left(68.0);
    area.take_top(26.0);
    let (columns, rows) = (size.columns(), size.rows());
    let cell = (area.width / f64::from(columns)).min(area.height / f64::from(rows)).min(130.0);
    let tray = Tray { size, palette: &SCREEN, corner: (area.x, area.y), cell };
    tray.board(svg, board, marks);

    let font = Font::new((0.7 * cell).min(19.0), SOFT_INK);
    let (left, top) = (area.x - 10.0, area.y - 17.0);
    svg.text((left, top), font.right(), "column");
    for column in 0..columns {
        svg.text((tray.centre(column).0, top), font, &column.to_string());
    }
    for row in 0..rows {
        svg.text((left, tray.centre(row * columns).1), font.right(), &format!("row {row}"));
    }
}

/// The numbers in binary under the worths, and what they show.
fn working(svg: &mut Svg, explanation: &Explanation) {
    let script = Script(explanation);
    let size = explanation.board.size();
    let mut area = headed(svg, WORKING, &format!("3. {}", script.comparing()));
    let mut rows = vec![("board", explanation.board.read(), Mark::Named)];
    match explanation.turn {
        Some(Turn { key, flip, .. }) if !explanation.is_decoding() => {
            rows.extend([("key", key, Mark::Key), ("differ", flip, Mark::Flip)]);
        }
        Some(_) => {}
        None => area.width = AFTER.right() - area.x,
    }
    if size.bits() > 0 {
        table(svg, size, &rows, &mut area);
    }
    for remark in script.remarks() {
        let block = Style::new(22.0).wrap(&remark, area.width);
        block.write(svg, area.take_top(block.height()));
        area.take_top(8.0);
    }
}

/// Writes a table at the top of an area, and cuts off what that took.
fn table(svg: &mut Svg, size: Size, rows: &[(&str, u32, Mark)], area: &mut Area) {
    let pitch = (372.0 / f64::from(size.bits())).min(62.0);
    let (left, first) = (area.x, area.x + 90.0);
    let end = first + pitch * f64::from(size.bits());
    let across = |bit| end - pitch * (f64::from(bit) + 0.5);
    let rule = |svg: &mut Svg, y| {
        let ends: [Point; 2] = [(left, y), (end, y)];
        svg.lines(ends, "none", (INK, 1.5));
    };

    let y = area.take_top(36.0).y + 16.0;
    svg.text((left, y), Font::new(24.0, INK).left(), "worth");
    for bit in 0..size.bits() {
        svg.text((across(bit), y), Font::new(24.0, INK), &(1 << bit).to_string());
    }
    for &(name, number, mark) in rows {
        if mark != Mark::Key {
            rule(svg, area.y);
        }
        let y = area.take_top(42.0).y + 21.0;
        let colour = SCREEN.of(mark);
        svg.text((left, y), Font::new(24.0, colour).left(), name);
        for bit in 0..size.bits() {
            let digit = (number >> bit & 1).to_string();
            svg.text((across(bit), y), Font::new(32.0, colour).bold(), &digit);
        }
        svg.text((end + 8.0, y), Font::new(30.0, colour).bold().left(), &format!("= {number}"));
    }
    area.take_top(12.0);
}
