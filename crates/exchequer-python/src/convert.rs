//! Python's values as the library's, and the library's errors as exceptions.

use std::str::FromStr;

use exchequer::{Catalogue, Count, English, Error, ErrorKind, Setting};
use pyo3::exceptions::{PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyString, PyTuple};

pyo3::create_exception!(
    exchequer,
    Stopped,
    PyValueError,
    "The time limit ended work that has no partial answer, or the generator gave up."
);

pub(crate) type Any<'py> = Bound<'py, PyAny>;

/// A setting as a keyword argument.
fn as_keyword(Setting { key, value, .. }: Setting) -> Option<String> {
    match value {
        _ if key == "memory" => None,
        Some(value) => Some(format!("{key}={value:?}")),
        None => Some(key.into()),
    }
}

/// The library's message, and its remedy.
pub(crate) fn message(error: &Error) -> String {
    message_in(error, &English)
}

fn message_in(error: &Error, catalogue: &dyn Catalogue) -> String {
    let error = error.clone().spelled_in(catalogue, as_keyword);
    error.help().map_or(error.to_string(), |help| format!("{error}; {help}"))
}

/// The exception for an error, in a catalogue's language.
pub(crate) fn raised(error: &Error, catalogue: &dyn Catalogue) -> PyErr {
    let message = message_in(error, catalogue);
    match error.kind() {
        ErrorKind::Stopped => Stopped::new_err(message),
        ErrorKind::Internal => PyRuntimeError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

pub(crate) trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for exchequer::Result<T> {
    #[inline]
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| raised(&error, &English))
    }
}

pub(crate) fn wrong_type(value: &Any, wanted: &str) -> PyErr {
    let name = value.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("expected {wanted}, not {name}"))
}

#[inline]
pub(crate) fn text<'a>(value: &'a Any) -> PyResult<&'a str> {
    value.cast::<PyString>().map_err(|_| wrong_type(value, "a string"))?.to_str()
}

pub(crate) fn word<T: FromStr<Err = Error>>(word: &str) -> PyResult<T> {
    word.parse().or_raise()
}

/// A whole number from 0. Out of range it is a `ValueError`, where PyO3 has an `OverflowError`.
#[derive(Clone, Copy)]
pub(crate) struct Whole<T>(pub(crate) T);

impl<T: TryFrom<u64>> FromPyObject<'_, '_> for Whole<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        let number = value.extract::<u64>().ok().and_then(|number| number.try_into().ok());
        number.map(Self).ok_or_else(|| match value.hasattr("__index__") {
            Ok(true) => PyValueError::new_err(format!("{} is out of range", *value)),
            _ => wrong_type(&value, "an integer"),
        })
    }
}

/// Through bytes, since Python refuses to read a long decimal.
pub(crate) fn integer<'py>(py: Python<'py>, count: &Count) -> PyResult<Any<'py>> {
    py.get_type::<PyInt>().call_method1("from_bytes", (count.to_le_bytes(), "little"))
}

pub(crate) fn from_json<'py>(py: Python<'py>, json: &str) -> PyResult<Any<'py>> {
    py.import("json")?.call_method1("loads", (json,))
}

/// The seed that was given, or one from Python's `random`, so that `random.seed` governs it.
pub(crate) fn seed(py: Python, given: Option<Whole<u64>>) -> PyResult<u64> {
    given.map_or_else(
        || py.import("random")?.call_method1("getrandbits", (64,))?.extract(),
        |seed| Ok(seed.0),
    )
}

/// What `__reduce__` returns.
pub(crate) type Reduced<'py> = PyResult<(Any<'py>, Bound<'py, PyTuple>)>;

/// Has pickle make an object again by a call of one of this module's functions, or of a method of one
/// of its classes.
pub(crate) fn by_calling<'py>(path: &[&str], keywords: &Bound<'py, PyDict>) -> Reduced<'py> {
    let py = keywords.py();
    let module = py.import("exchequer._native")?.into_any();
    let function = path.iter().try_fold(module, |owner, name| owner.getattr(name))?;
    let call = py.import("functools")?.call_method("partial", (function,), Some(keywords))?;
    Ok((call, PyTuple::empty(py)))
}
