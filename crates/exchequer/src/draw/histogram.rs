//! A census as a bar chart.

use super::page::Style;
use super::svg::{BLUE, Font, GOLD, INK, SOFT_INK, Svg};
use crate::census::Histogram;
use crate::census::words::grouped;

const MARGIN: f64 = 24.0;
const TITLE_SIZE: f64 = 20.0;
const TEXT_SIZE: f64 = 14.0;
/// The height of a line of text, and of a bar with the space under it.
const LINE: f64 = 22.0;
const BAR_HEIGHT: f64 = 17.0;
/// Where the bars begin, to the right of their numbers of moves.
const AXIS: f64 = MARGIN + 52.0;
/// The longest bar's length in the narrowest picture.
const BAR_LENGTH: f64 = 440.0;
/// The thinnest bar, so that even one set shows.
const SLIVER: f64 = 1.0;
const SPACE: f64 = 8.0;

/// A bar for each number of moves, with its count and share. That of the census's own puzzle is
/// gold.
pub fn histogram_svg(histogram: &Histogram) -> String {
    let heading = histogram.heading();
    let rules = histogram.rules();
    let notes = [Some(histogram.verdict()), histogram.exceptions(), histogram.standing()];
    let notes: Vec<_> = notes.into_iter().flatten().collect();
    let label = |sets: u64| format!("{} ({})", grouped(sets), histogram.percentage(sets));
    let most = histogram.counts().values().copied().fold(1, u64::max);
    let shortest = histogram.counts().keys().next().copied();
    let rows: Vec<u64> =
        shortest.zip(histogram.hardest()).into_iter().flat_map(|(a, b)| a..=b).collect();

    let text_width = |text: &String| Style::new(TEXT_SIZE).width(text);
    let beside_bar = AXIS + SPACE + text_width(&label(most)) + MARGIN;
    let title_width = Style::new(TITLE_SIZE).bold().width(&heading);
    let widest_text = notes.iter().chain([&rules]).map(text_width).fold(title_width, f64::max);
    let width = (BAR_LENGTH + beside_bar).max(widest_text + 2.0 * MARGIN);
    let chart_lines = if rows.is_empty() { 0.0 } else { rows.len() as f64 + 1.5 };
    let height = 2.0 * MARGIN + LINE * (2.5 + chart_lines + notes.len() as f64);

    let mut svg = Svg::new(width, height, &format!("{heading}. {rules}"));
    let plain = Font::new(TEXT_SIZE, INK);
    let soft = Font::new(TEXT_SIZE, SOFT_INK);
    let mut y = MARGIN + LINE / 2.0;
    svg.text((MARGIN, y), Font::new(TITLE_SIZE, INK).bold().left(), &heading);
    svg.text((MARGIN, y + 1.1 * LINE), soft.left(), &rules);
    y += 2.5 * LINE;
    if !rows.is_empty() {
        svg.text((MARGIN, y), soft.left(), "Moves");
        svg.text((AXIS, y), soft.left(), "Sets");
    }
    for (row, &moves) in (1..).zip(&rows) {
        let y = y + LINE * f64::from(row);
        svg.text((MARGIN + 20.0, y), plain.bold(), &moves.to_string());
        let Some(&sets) = histogram.counts().get(&moves) else { continue };
        let length = ((width - beside_bar) * sets as f64 / most as f64).max(SLIVER);
        let fill = if Some(moves) == histogram.par() { GOLD } else { BLUE };
        svg.rectangle((AXIS, y - BAR_HEIGHT / 2.0), (length, BAR_HEIGHT), fill);
        svg.text((AXIS + length + SPACE, y), plain.left(), &label(sets));
    }
    y += LINE * chart_lines;
    for note in &notes {
        svg.text((MARGIN, y), plain.left(), note);
        y += LINE;
    }
    svg.finish()
}
