//! Pictures, as SVG that needs no other file.

mod coins;
mod pieces;
mod route;
mod svg;

pub use coins::explanation_svg;
pub use route::route_svg;
