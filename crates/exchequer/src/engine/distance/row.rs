use crate::Square;

/// What a search from one square fills in.
pub(crate) struct Row<'a> {
    pub(crate) from: Square,
    /// To each target.
    pub(crate) moves: &'a mut [u32],
    /// How far it looked, if it stopped early, and otherwise `UNREACHED`.
    pub(crate) radius: &'a mut u32,
}
