//! Python's values to and from those of the library's keys.

use exchequer::Naming;
use exchequer::keys::{Kind, Value};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::convert::{Any, Whole, from_json, text, wrong_type};
use crate::squares::{Shown, shown};

pub(crate) type Keys<'py> = Bound<'py, PyDict>;

pub(crate) fn unexpected(keyword: &str) -> PyErr {
    PyTypeError::new_err(format!("unexpected keyword argument '{keyword}'"))
}

/// Whether it has python-chess's `board_fen`.
pub(crate) fn is_chess_board(value: &Any) -> PyResult<bool> {
    Ok(!value.is_instance_of::<PyString>() && value.hasattr("board_fen")?)
}

/// A python-chess board's men, with the side to move, the castling rights and the en passant square
/// if it has those. What a variant adds to a FEN is left out.
fn fen_of(board: &Any) -> PyResult<String> {
    let men: String = board.call_method0("board_fen")?.extract()?;
    if !board.hasattr("fen")? {
        return Ok(men);
    }
    let fen: String = board.call_method0("fen")?.extract()?;
    let fields: Vec<_> = fen.split_whitespace().skip(1).take(3).collect();
    Ok(format!("{men} {}", fields.join(" ")))
}

/// What Python gave for a key of this kind, other than [squares](crate::squares).
#[inline]
pub(crate) fn value_of<'a>(kind: Kind, given: &'a Any) -> PyResult<Value<'a>> {
    let is_text = given.is_instance_of::<PyString>();
    Ok(match kind {
        Kind::Flag => Value::Flag(given.extract()?),
        Kind::Number => Value::Number(given.extract::<Whole<u64>>()?.0),
        Kind::Range if !is_text => value_of(Kind::Number, given)?,
        Kind::Size if !is_text => return Err(wrong_type(given, "a size such as '8x8'")),
        Kind::Position if is_chess_board(given)? => Value::Text(fen_of(given)?.into()),
        Kind::Position if !is_text => {
            return Err(wrong_type(given, "a FEN or a python-chess board"));
        }
        _ => Value::Text(text(given)?.into()),
    })
}

pub(crate) fn to_python<'py>(py: Python<'py>, value: Value, naming: Naming) -> PyResult<Any<'py>> {
    match value {
        Value::Flag(flag) => flag.into_bound_py_any(py),
        Value::Number(number) => number.into_bound_py_any(py),
        Value::Squares(squares) => shown(squares, naming).into_bound_py_any(py),
        Value::Square(square) => Shown(square, naming).into_bound_py_any(py),
        Value::Json(json) => from_json(py, &json),
        other => other.to_string().into_bound_py_any(py),
    }
}
