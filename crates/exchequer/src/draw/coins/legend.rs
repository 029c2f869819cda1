//! The strip at a slide's foot that says what each coin and mark means.

use super::Mark;
use super::tray::{SCREEN, Standing, Tray};
use crate::coins::{Explanation, Rule};
use crate::draw::page::Style;
use crate::draw::svg::{Font, INK, Point, Svg};

const CELL: f64 = 34.0;
const TEXT: f64 = 22.0;

enum Sample {
    Coin { is_heads: bool, standing: Standing },
    Mark(Mark),
}

/// Draws it from the middle of its left end, for a slide that has these marks.
pub(super) fn draw(svg: &mut Svg, explanation: &Explanation, marks: &[Mark], (mut x, y): Point) {
    let size = explanation.board.size();
    let coin = |is_heads, standing| Sample::Coin { is_heads, standing };
    let mut entries =
        vec![(coin(true, Standing::Counted), "heads"), (coin(false, Standing::Counted), "tails")];
    if size.slots() > size.keys() {
        entries.push((coin(false, Standing::Unused), "unused"));
    }
    entries.extend(marks.iter().map(|&mark| {
        let meaning = match mark {
            Mark::Named => "what the board names",
            Mark::Key => "the key",
            Mark::Flip => "the coin to flip",
        };
        (Sample::Mark(mark), meaning)
    }));

    for (sample, meaning) in entries {
        let tray = Tray { size, palette: &SCREEN, corner: (x, y - 0.5 * CELL), cell: CELL };
        match sample {
            Sample::Coin { is_heads, standing } => {
                tray.coin(svg, 0, is_heads, standing);
            }
            Sample::Mark(mark) => {
                if mark == Mark::Key {
                    tray.square(svg, 0, SCREEN.under_key);
                }
                tray.coin(svg, 0, false, Standing::Outside);
                mark.draw(svg, tray.centre(0), CELL, SCREEN.of(mark));
            }
        }
        x += CELL + 10.0;
        svg.text((x, y), Font::new(TEXT, INK).left(), meaning);
        x += Style::new(TEXT).width(meaning) + 36.0;
    }
    if size.rule() == Rule::AtMostOne {
        svg.text((x, y), Font::new(TEXT, INK).left(), "Place 0 has no coin.");
    }
}
