//! A link as a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

use super::{Area, BLACK, Page};
use crate::Result;
use crate::draw::svg::{Point, Svg};
use crate::error::errors;
use crate::message::{Quoted, quoted};

errors! {
    enum CodeError {
        NotAnAddress { link: Quoted } => Invalid(
            "a phone can't open the link {link}",
            "give the page's whole address, such as https://example.org/chess/",
        ),
        Long { bytes: usize, most: usize } => TooLarge(
            "the set is too long for a QR code: its link has {bytes} characters, and a code that \
             phones can scan holds {most}",
            "put fewer puzzles on the sheet | send the link itself",
        ),
    }
}

/// What version 30 holds, in 137 modules a side. A denser code needs a very good camera.
const MAX_BYTES: usize = 1732;
/// The least side of a module on paper: 0.6 mm, which survives a photocopier.
const MODULE: f64 = 1.7;
/// The blank modules that a scanner needs on every side.
const QUIET_ZONE: f64 = 4.0;

#[derive(Clone, Debug)]
pub(in crate::draw) struct Code {
    modules: f64,
    /// The dark modules, as the data of a path.
    outline: String,
}

impl Code {
    pub(in crate::draw) fn new(link: &str) -> Result<Self> {
        if !link.contains("://") {
            return Err(CodeError::NotAnAddress { link: quoted(link) }.into());
        }
        let code = QrCode::encode_text(link, QrCodeEcc::Low).ok();
        let code = code.filter(|_| link.len() <= MAX_BYTES);
        let code = code.ok_or(CodeError::Long { bytes: link.len(), most: MAX_BYTES })?;
        let mut outline = String::new();
        for y in 0..code.size() {
            let row: Vec<bool> = (0..code.size()).map(|x| code.get_module(x, y)).collect();
            let mut x = 0;
            for run in row.chunk_by(bool::eq) {
                if run[0] {
                    let _ = write!(outline, "M{x} {y}h{0}v1h-{0}z", run.len());
                }
                x += run.len();
            }
        }
        Ok(Self { modules: code.size().into(), outline })
    }

    /// The least side at which it scans.
    pub(in crate::draw) fn least_side(&self) -> f64 {
        MODULE * self.modules
    }

    /// Draws it at the top right of a page, with at least this side. Returns its corner, quiet zone
    /// and all, by whose width the page's free area is now narrower.
    pub(in crate::draw) fn draw_in_corner(&self, page: &mut Page, side: f64) -> Area {
        let side = side.max(self.least_side());
        let whole = side + QUIET_ZONE * side / self.modules + 4.0;
        self.draw(page, (page.free.right() - side, page.free.y), side);
        Area { height: whole, ..page.free.take_right(whole) }
    }

    pub(in crate::draw) fn draw(&self, page: &mut Page, corner: Point, side: f64) {
        let mut svg = Svg::default();
        svg.element(format_args!(r#"<path d="{}" fill="{BLACK}"/>"#, self.outline));
        page.place(svg, corner, side / self.modules);
    }
}
