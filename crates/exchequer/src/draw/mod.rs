//! Pictures, worksheets and workbooks, as SVG that needs no other file. The `render` feature adds
//! PNG and PDF.

mod argument;
mod arrows;
mod canvas;
mod coins;
mod cube;
mod curve;
mod diagram;
mod handout;
mod heat;
mod histogram;
mod look;
mod page;
#[cfg(feature = "render")]
mod pdf;
mod pieces;
#[cfg(feature = "render")]
mod render;
mod route;
mod sheet;
mod svg;
#[cfg(all(test, feature = "render"))]
mod tests;
mod words;
mod workbook;

pub use argument::{argument_svg, argument_svg_in};
pub use coins::explanation_svg;
pub use cube::cube_svg;
pub use handout::Handout;
pub use heat::table_svg;
pub use histogram::histogram_svg;
pub use page::Paper;
pub use pieces::figure_svg;
#[cfg(feature = "render")]
pub use render::{pdf, png};
pub use route::{problem_svg, route_svg, tour_svg, trip_svg};
pub use sheet::Sheet;
pub use workbook::{Course, Workbook};
