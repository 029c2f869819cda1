//! The prisoners' coins.

mod arrays;
mod cube;
mod sheet;

use exchequer::coins::{self, Coins, Rule};
use exchequer::draw::explanation_svg;
use exchequer::format::{Style, explanation_text};
use pyo3::prelude::*;

use crate::convert::{OrRaise, Whole};
pub(crate) use arrays::{choose_many, read_many};
pub(crate) use cube::{Cube, coin_cube};
pub(crate) use sheet::handout;

fn board(text: &str, at_most_one: bool) -> PyResult<Coins> {
    Rule::new(at_most_one).read_coins(text).or_raise()
}

/// The board s with coin n turned over. With at_most_one, 0 leaves it as it is.
#[pyfunction]
#[pyo3(signature = (s, n, *, at_most_one=false))]
pub(crate) fn flip(s: &str, n: Whole<u32>, at_most_one: bool) -> PyResult<String> {
    let mut board = board(s, at_most_one)?;
    board.flip(n.0).or_raise()?;
    Ok(board.to_string())
}

/// The number that the board names, in binary with the high bit first: six digits for 64 coins.
#[pyfunction]
#[pyo3(signature = (s, *, at_most_one=false))]
pub(crate) fn check_board(s: &str, at_most_one: bool) -> PyResult<String> {
    let board = board(s, at_most_one)?;
    Ok(format!("{:0digits$b}", board.read(), digits = board.size().bits() as usize))
}

/// The coin to flip so that the board s names x. With at_most_one, 0 is none.
#[pyfunction]
#[pyo3(signature = (s, x, *, at_most_one=false))]
pub(crate) fn prisoner1(s: &str, x: Whole<u32>, at_most_one: bool) -> PyResult<u32> {
    board(s, at_most_one)?.choose(x.0).or_raise()
}

/// The number that the board t names.
#[pyfunction]
#[pyo3(signature = (t, *, at_most_one=false))]
pub(crate) fn prisoner2(t: &str, at_most_one: bool) -> PyResult<u32> {
    Ok(board(t, at_most_one)?.read())
}

/// Plays both prisoners on the board s, and returns whether the second names x.
#[pyfunction]
#[pyo3(signature = (s, x, *, at_most_one=false))]
pub(crate) fn solve(s: &str, x: Whole<u32>, at_most_one: bool) -> PyResult<bool> {
    let mut board = board(s, at_most_one)?;
    board.choose(x.0).and_then(|coin| board.flip(coin)).or_raise()?;
    Ok(board.read() == x.0)
}

/// How a board is read, and how the flip is chosen.
#[pyclass(frozen, module = "exchequer.coins")]
pub(crate) struct Explanation(coins::Explanation);

#[pymethods]
impl Explanation {
    /// The heads in each parity region, from bit 0 up.
    #[getter]
    fn heads(&self) -> Vec<u32> {
        self.0.heads().into()
    }

    /// The working, as a slide.
    fn svg(&self) -> String {
        explanation_svg(&self.0)
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __repr__(&self) -> String {
        explanation_text(&self.0, Style::Plain).trim_end().into()
    }
}

/// The working for a board of up to 256 coins, as 0/1 or H/T, and for the key x if it is given.
#[pyfunction]
#[pyo3(signature = (s, x=None, *, at_most_one=false))]
pub(crate) fn explain(s: &str, x: Option<Whole<u32>>, at_most_one: bool) -> PyResult<Explanation> {
    let key = x.map(|key| key.0);
    coins::Explanation::new(board(s, at_most_one)?, key).map(Explanation).or_raise()
}
