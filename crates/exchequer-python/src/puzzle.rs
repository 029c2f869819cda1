//! A puzzle, from whatever Python has it as.

use exchequer::format::{self, Draft, read_puzzle};
use exchequer::generate::Generated;
use exchequer::keys::{Key, Keyed, Kind, Value};
use exchequer::{Coords, End, Naming, Problem, draw};
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyCFunction, PyList, PyMapping, PyString, PyTuple};

use crate::convert::{Any, OrRaise, Reduced, from_json, text, word};
use crate::keys::{Keys, is_chess_board, to_python, unexpected, value_of};
use crate::squares::{Given, numbers_among_pairs};

/// A treasure puzzle or a chess exercise.
///
/// The first argument may be the treasures' squares; a grid, FEN, link or JSON text; a dict; a
/// python-chess board; or another Puzzle. Each key of a puzzle is a keyword, which replaces
/// what that gave, and a property. legend names a grid's marks.
#[pyclass(frozen, module = "exchequer")]
pub(crate) struct Puzzle {
    pub(crate) problem: Problem,
    #[pyo3(get)]
    pub(crate) id: Option<Py<PyAny>>,
    /// The other keys that have no bearing on the answer.
    notes: Vec<(&'static Key<Draft>, Value<'static>)>,
    coords: Option<Coords>,
}

/// A puzzle whose keys are still being given. Its id may be any object, so Python keeps it.
#[derive(Default)]
struct Parts {
    draft: Draft,
    id: Option<Py<PyAny>>,
    has_numbers: bool,
}

pub(crate) fn warn(py: Python, warning: &str) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (warning, py.get_type::<PyUserWarning>())).map(drop)
}

impl Parts {
    fn of(source: &Any, keys: Option<&Keys>) -> PyResult<Self> {
        let py = source.py();
        let mut parts = Self::default();
        if source.is_instance_of::<PyList>() {
            parts.set_named("treasures", source)?;
        } else if let Ok(written) = source.cast::<PyString>() {
            let legend = keys.map(|keys| keys.get_item(intern!(py, "legend"))).transpose()?;
            let legend = legend.flatten().filter(|legend| !legend.is_none());
            let legend = word(legend.as_ref().map_or(Ok(""), text)?)?;
            parts.draft = read_puzzle(written.to_str()?, &legend).or_raise()?;
            let id = parts.draft.id.take().map(|id| from_json(py, &id.to_string()));
            parts.id = id.transpose()?.map(Bound::unbind);
        } else if let Ok(other) = source.cast::<Puzzle>() {
            let other = other.get();
            parts.draft = other.draft()?;
            parts.id = other.id.as_ref().map(|id| id.clone_ref(py));
            // Its par and grade hold only while nothing is changed.
            if keys.into_iter().flatten().any(|(_, value)| !value.is_none()) {
                parts.draft.par = None;
                parts.draft.grade = None;
            }
        } else if let Ok(mapping) = source.cast::<PyMapping>() {
            for (name, value) in mapping.items()?.extract::<Vec<(String, Any)>>()? {
                match Draft::key(&name) {
                    Some(key) => parts.set(key, &value)?,
                    None if name.trim().eq_ignore_ascii_case("legend") => {}
                    None => warn(py, &format!("ignoring the unknown key {name:?}"))?,
                }
            }
        } else if is_chess_board(source)? {
            parts.set_named("fen", source)?;
        } else {
            parts.set_named("treasures", source)?;
        }
        Ok(parts)
    }

    fn set(&mut self, key: &Key<Draft>, given: &Any) -> PyResult<()> {
        match key.kind() {
            _ if given.is_none() => {}
            Kind::Any => self.id = Some(given.clone().unbind()),
            Kind::Size if is_chess_board(given)? => self.set_named("fen", given)?,
            Kind::Square => self.set_squares(key, Given::one(given)?)?,
            Kind::Squares => self.set_squares(key, Given::many(given)?)?,
            kind => match value_of(kind, given) {
                Err(error) if key.is_note() => {
                    warn(given.py(), &format!("ignoring {:?}: {error}", key.name()))?;
                }
                value => self.draft.give(key, Ok(value?)).or_raise()?,
            },
        }
        Ok(())
    }

    fn set_named(&mut self, name: &str, given: &Any) -> PyResult<()> {
        Draft::key(name).map_or(Ok(()), |key| self.set(key, given))
    }

    fn set_squares(&mut self, key: &Key<Draft>, given: Given) -> PyResult<()> {
        self.has_numbers |= given.has_numbers;
        key.set(&mut self.draft, given.value).or_raise()
    }

    fn build(self) -> PyResult<Puzzle> {
        let coords = self.draft.coords;
        if self.has_numbers && coords.is_some() {
            return Err(numbers_among_pairs());
        }
        let notes = Draft::KEYS.iter().filter(|key| key.is_note());
        let notes = notes.filter_map(|key| Some((key, key.get(&self.draft)?))).collect();
        Ok(Puzzle { problem: self.draft.build().or_raise()?, id: self.id, notes, coords })
    }
}

/// Gives the class a property for each key but the id.
pub(crate) fn add_properties(py: Python) -> PyResult<()> {
    let property = py.import("builtins")?.getattr("property")?;
    for key in Draft::KEYS.iter().filter(|key| key.kind() != Kind::Any) {
        let getter = PyCFunction::new_closure(py, None, None, |arguments, _| {
            let draft = arguments.get_item(0)?.cast::<Puzzle>()?.get().draft()?;
            let value = match draft.end {
                End::At(square) if key.name() == "end" => Some(Value::Square(square)),
                _ => key.get(&draft),
            };
            let value = value.map(|value| to_python(arguments.py(), value, draft.naming()));
            value.transpose().map(|value| value.map(Bound::unbind))
        })?;
        let property = property.call1((getter, py.None(), py.None(), key.summary()))?;
        py.get_type::<Puzzle>().setattr(key.name(), property)?;
    }
    Ok(())
}

impl Puzzle {
    pub(crate) fn generated(made: &Generated) -> PyResult<Self> {
        Self::drafted(made.into())
    }

    pub(crate) fn drafted(draft: Draft) -> PyResult<Self> {
        Parts { draft, ..Parts::default() }.build()
    }

    /// Another puzzle with this one's id.
    pub(crate) fn redrafted(&self, py: Python, draft: Draft) -> PyResult<Self> {
        Ok(Self { id: self.id.as_ref().map(|id| id.clone_ref(py)), ..Self::drafted(draft)? })
    }

    /// The problem, where a chess exercise won't do.
    pub(crate) fn of_one_piece(&self) -> PyResult<&exchequer::Puzzle> {
        let refusal = || PyValueError::new_err("this needs one piece, not a chess position");
        self.problem.puzzle().ok_or_else(refusal)
    }

    /// Every key but the id.
    pub(crate) fn draft(&self) -> PyResult<Draft> {
        let mut draft = Draft::from(&self.problem);
        draft.board.get_or_insert_with(|| self.problem.board().clone());
        draft.coords = self.coords;
        for (key, value) in &self.notes {
            key.set(&mut draft, value.clone()).or_raise()?;
        }
        Ok(draft)
    }

    /// Every key, with the id as text.
    pub(crate) fn named_draft(&self, py: Python) -> PyResult<Draft> {
        let mut draft = self.draft()?;
        if let (Some(id), Some(key)) = (&self.id, Draft::key("id")) {
            key.set(&mut draft, Value::Text(id.bind(py).str()?.to_str()?.into())).or_raise()?;
        }
        Ok(draft)
    }

    pub(crate) fn naming(&self) -> Naming {
        Naming::new(self.coords, self.problem.board())
    }

    pub(crate) fn title(&self) -> Option<String> {
        self.draft().ok()?.title
    }

    pub(crate) fn duplicate(&self, py: Python) -> Self {
        Self {
            problem: self.problem.clone(),
            id: self.id.as_ref().map(|id| id.clone_ref(py)),
            notes: self.notes.clone(),
            coords: self.coords,
        }
    }
}

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (puzzle=None, /, **keys))]
    pub(crate) fn new(py: Python, puzzle: Option<&Any>, keys: Option<&Keys>) -> PyResult<Self> {
        let mut parts = puzzle.map_or(Ok(Parts::default()), |source| Parts::of(source, keys))?;
        for (keyword, given) in keys.into_iter().flatten() {
            let keyword = text(&keyword)?;
            match Draft::KEYS.iter().find(|key| key.name() == keyword) {
                Some(key) => parts.set(key, &given)?,
                None if keyword == "legend" => {}
                None => return Err(unexpected(keyword)),
            }
        }
        parts.draft.warnings().try_for_each(|warning| warn(py, &warning))?;
        parts.build()
    }

    /// The rules, in a sentence.
    #[getter]
    fn rules(&self) -> String {
        format::rules_text(&self.problem)
    }

    /// The keys that are not at their defaults. json.dumps makes it a line for `exchequer batch`.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let keys = from_json(py, &self.draft()?.json())?;
        if let Some(id) = &self.id {
            keys.set_item("id", id)?;
        }
        Ok(keys)
    }

    /// What follows the # in a link to the web page, with this title or else the puzzle's own.
    #[pyo3(signature = (title=""))]
    fn link(&self, title: &str) -> PyResult<String> {
        let mut draft = self.draft()?;
        if !title.is_empty() {
            draft.title = Some(title.into());
        }
        Ok(draft.link())
    }

    /// The diagram, without its answer.
    fn svg(&self) -> String {
        draw::problem_svg(&self.problem)
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("Puzzle({})", self.to_dict(py)?))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.problem == other.problem
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        PyString::new(py, &format::problem_json(&self.problem)).hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        Ok((py.get_type::<Self>().into_any(), PyTuple::new(py, [self.to_dict(py)?])?))
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>,)> {
        Ok((self.to_dict(py)?,))
    }
}
