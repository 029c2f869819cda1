//! NumPy arrays of 64-coin boards.

use exchequer::coins::{self, Coins64, Position};
use numpy::ndarray::{ArrayD, Axis};
use numpy::{Element, IntoPyArray, PyArrayDyn, PyReadonlyArrayDyn};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::convert::{Any, OrRaise};

/// What the `numpy` crate can view.
const MAX_DIMENSIONS: usize = 32;

fn position(number: u64) -> PyResult<Position> {
    number.try_into().or_raise()
}

/// What each board names. The boards are read where they lie.
fn readings(boards: &Any) -> PyResult<ArrayD<u8>> {
    let py = boards.py();
    let read = |bits| coins::prisoner2(Coins64::from_bits(bits)).number();
    if let Some(words) = array::<u64>(boards)? {
        let words = words.as_array();
        let Some(slice) = words.to_slice() else { return Ok(py.detach(|| words.mapv(read))) };
        let mut numbers = ArrayD::zeros(words.raw_dim());
        py.detach(|| coins::read_many(slice, numbers.as_slice_mut().unwrap_or_default()))
            .or_raise()?;
        return Ok(numbers);
    }
    let wanted = "expected a NumPy array of uint64 boards, or of bool or uint8 coins";
    let rows = array::<u8>(boards)?.ok_or_else(|| PyTypeError::new_err(wanted))?;
    let rows = rows.as_array();
    py.detach(|| {
        if rows.shape().last() != Some(&64) || rows.fold(0, |all, coin| all | coin) > 1 {
            return Err(PyValueError::new_err("the last axis must hold 64 coins, each 0 or 1"));
        }
        let pack = |bits: u64, &coin: &u8| bits << 1 | u64::from(coin);
        Ok(rows.map_axis(Axis(rows.ndim() - 1), |row| read(row.iter().rev().fold(0, pack))))
    })
}

/// The NumPy array under a pandas Series or its like.
fn as_array<'py>(value: &Any<'py>) -> PyResult<Any<'py>> {
    let array = value.py().import("numpy")?.call_method1("asarray", (value,))?;
    match array.getattr("ndim")?.extract()? {
        0..=MAX_DIMENSIONS => Ok(array),
        _ => Err(PyValueError::new_err(format!(
            "an array may have at most {MAX_DIMENSIONS} dimensions"
        ))),
    }
}

/// The array if it has this type. An array of `bool` is seen as bytes.
fn array<'py, T: Element>(value: &Any<'py>) -> PyResult<Option<PyReadonlyArrayDyn<'py, T>>> {
    if !value.hasattr("__array__")? {
        return Ok(None);
    }
    let value = &as_array(value)?;
    let dtype = value.getattr("dtype")?;
    if !value.getattr("flags")?.getattr("aligned")?.is_truthy()? {
        return Err(PyValueError::new_err("the array is not aligned in memory; give a copy"));
    }
    let value =
        if dtype.eq("bool")? { value.call_method1("view", ("uint8",))? } else { value.clone() };
    Ok(value.extract().ok())
}

/// What each board of a NumPy array names. The boards are not copied.
///
/// A board is a uint64 whose bit i is coin i, or a last axis of 64 bools or uint8s.
#[pyfunction]
pub(crate) fn read_many<'py>(boards: &Any<'py>) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
    Ok(readings(boards)?.into_pyarray(boards.py()))
}

/// The coin to flip on each board, given as for read_many, for its key or for one key.
#[pyfunction]
pub(crate) fn choose_many<'py>(
    boards: &Any<'py>,
    keys: &Any<'py>,
) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
    let py = boards.py();
    let mut numbers = readings(boards)?;
    let keys = as_array(keys)?;
    let keys: PyReadonlyArrayDyn<i64> =
        keys.call_method1("astype", ("int64", "K", "same_kind"))?.extract()?;
    let keys = keys.as_array();
    let keys = keys.broadcast(numbers.raw_dim());
    let keys = keys.ok_or_else(|| PyValueError::new_err("give one key, or one for each board"))?;
    for (number, &key) in numbers.iter_mut().zip(keys) {
        let key =
            key.try_into().map_err(|_| PyValueError::new_err(format!("{key} is out of range")))?;
        // A board with this one head names what the real one does.
        *number = coins::prisoner1(Coins64::from_bits(1 << *number), position(key)?).number();
    }
    Ok(numbers.into_pyarray(py))
}
