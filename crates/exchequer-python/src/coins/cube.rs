//! The cube of boards.

use exchequer::coins::{self, Rule};
use exchequer::draw::cube_svg;
use pyo3::prelude::*;

use crate::convert::{OrRaise, Whole};

/// The boards of 2 to 4 coins as the corners of a cube, coloured by the keys that they name.
#[pyclass(frozen, module = "exchequer.coins")]
pub(crate) struct Cube(coins::Cube);

#[pymethods]
impl Cube {
    /// Each corner's board, as H and T.
    #[getter]
    fn boards(&self) -> Vec<String> {
        (0..self.0.corners()).map(|corner| self.0.board(corner)).collect()
    }

    /// The key that each of the boards names. If no colouring works, this is a best attempt.
    #[getter]
    fn colouring(&self) -> Vec<u32> {
        self.0.colouring()
    }

    /// Each flip, as two boards and the coin in which they differ.
    #[getter]
    fn edges(&self) -> Vec<(String, String, u32)> {
        let named = |edge: coins::Edge| (self.0.board(edge.from), self.0.board(edge.to), edge.coin);
        self.0.edges().map(named).collect()
    }

    /// Whether every board reaches every key.
    #[getter]
    fn works(&self) -> bool {
        self.0.has_strategy()
    }

    /// Each board and key that it can't reach, given a key for each of the boards. If there are
    /// none, that colouring works.
    fn judge(&self, colouring: Vec<Whole<u32>>) -> PyResult<Vec<(String, u32)>> {
        let colouring = Vec::from_iter(colouring.into_iter().map(|colour| Some(colour.0)));
        let gaps = self.0.judge(&colouring).or_raise()?;
        Ok(gaps.into_iter().map(|gap| (self.0.board(gap.corner), gap.colour)).collect())
    }

    /// The cube and its argument, as a slide.
    fn svg(&self) -> String {
        cube_svg(self.0)
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __repr__(&self) -> String {
        self.0.text().trim_end().into()
    }
}

/// The square, cube or hypercube of the boards of n coins.
#[pyfunction]
#[pyo3(name = "cube", signature = (n, *, at_most_one=false))]
pub(crate) fn coin_cube(n: Whole<u64>, at_most_one: bool) -> PyResult<Cube> {
    coins::Cube::new(n.0, Rule::new(at_most_one)).map(Cube).or_raise()
}
