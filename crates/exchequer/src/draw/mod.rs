//! Pictures, as SVG that needs no other file.

mod canvas;
mod coins;
mod heat;
mod pieces;
mod route;
mod svg;

pub use coins::explanation_svg;
pub use heat::table_svg;
pub use route::{route_svg, tour_svg};
