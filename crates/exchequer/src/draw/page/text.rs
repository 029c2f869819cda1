//! Text in lines, broken and placed by its measured width.

use super::Area;
use super::metrics::advance;
use crate::board::army::Man;
use crate::draw::pieces;
use crate::draw::svg::{Font, Svg};

pub(in crate::draw) const BLACK: &str = "#000000";
pub(in crate::draw) const GREY: &str = "#555555";

/// The distance between lines, as a share of the size.
const LEADING: f64 = 1.25;
/// A figurine's advance, and the side of the square that it is drawn in, as shares of the size.
const FIGURINE: (f64, f64) = (0.98, 1.2);

/// How a text is set. All lengths are in points.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Style {
    size: f64,
    colour: &'static str,
    is_bold: bool,
    /// The share of a line's spare room that goes to its left.
    indent: f64,
}

impl Style {
    pub(in crate::draw) const fn new(size: f64) -> Self {
        Self { size, colour: BLACK, is_bold: false, indent: 0.0 }
    }

    pub(in crate::draw) const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub(in crate::draw) const fn grey(self) -> Self {
        Self { colour: GREY, ..self }
    }

    pub(in crate::draw) const fn centred(self) -> Self {
        Self { indent: 0.5, ..self }
    }

    pub(in crate::draw) const fn right(self) -> Self {
        Self { indent: 1.0, ..self }
    }

    pub(in crate::draw) fn width(self, text: &str) -> f64 {
        let advance = |mark| figurine(mark).map_or(advance(mark, self.is_bold), |_| FIGURINE.0);
        self.size * text.chars().map(advance).sum::<f64>()
    }

    /// The text in lines of this width. They break at plain spaces, and within a word only if it is
    /// too long for any line.
    pub(in crate::draw) fn wrap(self, text: &str, width: f64) -> Block {
        self.wrap_words(text.split(' '), width)
    }

    /// The same for words that may hold spaces, as a move with its number does.
    pub(in crate::draw) fn wrap_words<'a>(
        self,
        words: impl IntoIterator<Item = &'a str>,
        width: f64,
    ) -> Block {
        let mut lines: Vec<String> = Vec::new();
        for word in words.into_iter().filter(|word| !word.is_empty()) {
            if let Some(line) = lines.last_mut()
                && self.width(line) + self.width(" ") + self.width(word) <= width
            {
                *line += &format!(" {word}");
                continue;
            }
            let mut line = String::new();
            for letter in word.chars() {
                let is_full = self.width(&line) + self.width(&letter.to_string()) > width;
                if is_full && !line.is_empty() {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(letter);
            }
            lines.push(line);
        }
        Block { lines, style: self, width }
    }

    /// The text in at most so many lines, and smaller if it needs to be.
    pub(in crate::draw) fn fit(mut self, text: &str, width: f64, lines: usize) -> Block {
        loop {
            let block = self.wrap(text, width);
            if block.lines.len() <= lines || self.size < 1.0 {
                return block;
            }
            self.size -= 0.5;
        }
    }
}

/// Lines that are ready to be written.
pub(in crate::draw) struct Block {
    lines: Vec<String>,
    style: Style,
    width: f64,
}

impl Block {
    pub(in crate::draw) fn height(&self) -> f64 {
        LEADING * self.style.size * self.lines.len() as f64
    }

    /// Writes it from the top of a box.
    pub(in crate::draw) fn write(&self, svg: &mut Svg, area: Area) {
        // The tests measure the letters against their box.
        if cfg!(test) {
            let Area { x, y, width, height } = area;
            svg.element(format_args!(r#"<g id="box_{x}_{y}_{width}_{height}">"#));
        }
        let Style { size, indent, .. } = self.style;
        for (place, line) in (0..).zip(&self.lines) {
            let x = area.x + indent * (self.width - self.style.width(line));
            self.write_line(svg, line, x, area.y + LEADING * size * (f64::from(place) + 0.5));
        }
        if cfg!(test) {
            svg.element(format_args!("</g>"));
        }
    }

    /// The font has no chess figures, so ours are drawn between the runs of letters.
    fn write_line(&self, svg: &mut Svg, line: &str, mut x: f64, y: f64) {
        let Style { size, colour, is_bold, .. } = self.style;
        let font = Font::new(size, colour).left();
        let font = if is_bold { font.bold() } else { font };
        for run in line.split_inclusive(|mark| figurine(mark).is_some()) {
            let letters = run.trim_end_matches(|mark| figurine(mark).is_some());
            if !letters.is_empty() {
                svg.text((x, y), font, letters);
            }
            x += self.style.width(run);
            if let Some((man, is_white)) = run.chars().next_back().and_then(figurine) {
                let centre = (x - 0.5 * FIGURINE.0 * size, y - 0.06 * size);
                pieces::figurine(svg, man, is_white, centre, FIGURINE.1 * size);
            }
        }
    }
}

/// The man that a chess symbol shows, and whether he is white.
pub(in crate::draw) fn figurine(mark: char) -> Option<(Man, bool)> {
    let symbol = Some(mark).filter(|mark| ('♔'..='♟').contains(mark))?;
    Some((Man::from_symbol(symbol)?, symbol < '♚'))
}
