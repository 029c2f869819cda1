//! A worked example: a puzzle with its answer drawn, and each move told in words.

use super::words::BookWords;
use crate::board::army::{Man, squares_of};
use crate::draw::look::EXAMPLE;
use crate::draw::page::{Area, BODY, Block, GREY, Page, Style};
use crate::draw::sheet::{Diagram, Entry, Voice};
use crate::draw::words::Words;
use crate::{Exercise, Move};

const BOARD: f64 = 168.0;
const PADDING: f64 = 9.0;
/// The column of the moves, beside their words.
const MOVE_WIDTH: f64 = 72.0;
const GAP: f64 = 5.0;

/// Draws it in a frame across the page.
pub(super) fn draw(page: &mut Page, entry: &Entry, voice: Voice) {
    let diagram = Diagram::within(entry, (BOARD, BOARD));
    let Area { x, y, width, .. } = page.free;
    let indent = PADDING + diagram.width + 18.0;
    let room = width - indent - PADDING;

    let mut heading = voice.say(BookWords::Example);
    if entry.forced().is_none() {
        heading += &format!(" · {}", voice.say(Words::Par { moves: entry.route.moves() }));
    }
    let heads =
        [Style::new(13.0).bold().wrap(&heading, room), BODY.wrap(&voice.task(entry, None), room)];
    let style = Style::new(if entry.route.steps().count() > 5 { 9.0 } else { 11.0 });
    let row = |(ply, made)| {
        let written = style.bold().wrap(&voice.step(entry, &entry.route, ply, made), MOVE_WIDTH);
        (written, style.wrap(&told(entry, ply, made, voice), room - MOVE_WIDTH))
    };
    let rows: Vec<(Block, Block)> = entry.route.steps().enumerate().map(row).collect();
    let blocks = heads.iter().chain(rows.iter().map(|row| &row.1));
    let words: f64 = blocks.map(|block| block.height() + GAP).sum();

    let height = words.max(diagram.height) + 2.0 * PADDING;
    page.svg.frame((x, y), (width, height), (GREY, 0.8));
    let mut area = Area { x: x + PADDING, y: y + PADDING, width, height: height - 2.0 * PADDING };
    diagram.draw(page, area, &EXAMPLE, Some(&entry.route));
    area = Area { x: x + indent, width: room, ..area };
    for block in &heads {
        page.write(block, &mut area);
        area.take_top(GAP);
    }
    for (written, told) in &rows {
        let mut row = area.take_top(told.height() + GAP);
        page.write(written, &mut row.take_left(MOVE_WIDTH));
        page.write(told, &mut row);
    }
    page.skip(height + 8.0);
}

/// What a move does.
fn told(entry: &Entry, ply: usize, made: Move, voice: Voice) -> String {
    let (from, to) = (made.from(), made.to());
    let mover = entry.problem.puzzle().and_then(|puzzle| Man::of(puzzle.piece()));
    let man = made.chess.map(|notation| notation.man).or(mover).unwrap_or(Man::Pawn);
    let has_star = |exercise: &Exercise| squares_of(exercise.seen().stars).any(|star| star == to);
    let is_star = entry.problem.exercise().is_none_or(has_star);
    let mut sentences = vec![match made.chess {
        _ if is_star && entry.route.collects(ply + 1) => BookWords::TakesStar { man, from, to },
        Some(notation) if notation.captures && is_star => BookWords::TakesStar { man, from, to },
        Some(notation) if notation.captures => BookWords::Captures { man, from, to },
        _ => BookWords::Goes { man, from, to },
    }];
    if let Some(notation) = made.chess {
        sentences.extend(notation.promotion.map(|man| BookWords::Promotes { man }));
        let check = |sign| if sign == '#' { BookWords::IsMate } else { BookWords::IsCheck };
        sentences.extend(notation.check.map(check));
    }
    sentences.into_iter().map(|words| voice.sentence(words)).collect::<Vec<_>>().join(" ")
}
