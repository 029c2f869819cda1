//! A puzzle, from whatever Python has it as.

use exchequer::format::{self, Draft, read_position, read_puzzle};
use exchequer::generate::{Generated, Grade};
use exchequer::{End, Position, Problem, draw};
use pyo3::exceptions::{PyTypeError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyMapping, PyString};

use crate::convert::{
    Any, OrRaise, Whole, from_json, names, square, squares, text, word, wrong_type,
};

pub(crate) type Keys<'py> = Bound<'py, PyDict>;

/// A treasure puzzle or a chess exercise.
///
/// The first argument may be the treasures' squares; a grid, FEN, link or JSON text; a dict; a
/// python-chess board; or another Puzzle. Keywords override it: treasures, start, board, piece,
/// blocked, end, ordered, solid, fen, goal, safety and id, and legend for a grid's marks.
#[pyclass(frozen, module = "exchequer")]
pub(crate) struct Puzzle {
    pub(crate) problem: Problem,
    #[pyo3(get)]
    pub(crate) id: Option<Py<PyAny>>,
    /// The par, if the puzzle was generated or its text gave one.
    #[pyo3(get)]
    par: Option<u64>,
    grade: Option<Grade>,
}

/// A puzzle whose keys are still being given.
#[derive(Default)]
struct Parts {
    draft: Draft,
    id: Option<Py<PyAny>>,
    grade: Option<Grade>,
}

/// A FEN, or anything with python-chess's `board_fen`.
fn position(value: &Any) -> PyResult<Position> {
    let fen = match value.is_instance_of::<PyString>() {
        true => value.clone(),
        false if value.hasattr("board_fen")? => value.call_method0("board_fen")?,
        false => return Err(wrong_type(value, "a FEN or a python-chess board")),
    };
    read_position(text(&fen)?).or_raise()
}

fn warn(py: Python, warning: &str) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (warning, py.get_type::<PyUserWarning>())).map(drop)
}

impl Parts {
    fn of(source: &Any, keys: &[(&str, Option<&Any>)]) -> PyResult<Self> {
        let (py, mut parts) = (source.py(), Self::default());
        if source.is_instance_of::<PyList>() {
            parts.draft.treasures = Some(squares(source)?);
        } else if let Ok(written) = source.cast::<PyString>() {
            let legend = keys.iter().find_map(|key| key.1.filter(|_| key.0 == "legend"));
            let legend = word(legend.map_or(Ok(""), text)?)?;
            parts.draft = read_puzzle(written.to_str()?, &legend).or_raise()?;
            let id = parts.draft.id.take().map(|id| from_json(py, &id.to_string()));
            parts.id = id.transpose()?.map(Bound::unbind);
        } else if let Ok(other) = source.cast::<Puzzle>() {
            let other = other.get();
            parts.draft = Draft::from(&other.problem);
            parts.id = other.id.as_ref().map(|id| id.clone_ref(py));
            // Its par and grade hold only while nothing is changed.
            if keys.iter().all(|key| key.1.is_none()) {
                (parts.draft.par, parts.grade) = (other.par, other.grade);
            }
        } else if let Ok(mapping) = source.cast::<PyMapping>() {
            for (key, value) in mapping.items()?.extract::<Vec<(String, Any)>>()? {
                let known = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key.trim()));
                match known {
                    Some(key) if !value.is_none() => parts.set(key, &value)?,
                    Some(_) => {}
                    None => warn(py, &format!("ignoring the unknown key {key:?}"))?,
                }
            }
        } else if source.hasattr("board_fen")? {
            parts.draft.position = Some(position(source)?);
        } else {
            parts.draft.treasures = Some(squares(source)?);
        }
        Ok(parts)
    }

    fn set(&mut self, key: &str, value: &Any) -> PyResult<()> {
        let draft = &mut self.draft;
        match key {
            "start" => draft.start = Some(square(value)?),
            "treasures" => draft.treasures = Some(squares(value)?),
            "blocked" => draft.blocked = squares(value)?,
            "end" => draft.end = text(value).map_or_else(|_| square(value).map(End::At), word)?,
            "board" if value.is_instance_of::<PyString>() => {
                draft.board = Some(word(text(value)?)?)
            }
            "board" if !value.hasattr("board_fen")? => {
                return Err(wrong_type(value, "a size such as '8x8'"));
            }
            "fen" | "board" => draft.position = Some(position(value)?),
            "piece" => draft.piece = Some(word(text(value)?)?),
            "ordered" => draft.ordered = value.extract()?,
            "solid" => draft.solid = value.extract()?,
            "goal" => draft.goal = word(text(value)?)?,
            "safety" => draft.safety = word(text(value)?)?,
            "id" => self.id = Some(value.clone().unbind()),
            "par" => draft.par = value.extract().ok().map(|Whole(par)| par),
            "grade" => self.grade = text(value).ok().and_then(|grade| grade.parse().ok()),
            _ => {}
        }
        Ok(())
    }
}

const KEYS: [&str; 15] = [
    "start",
    "treasures",
    "blocked",
    "end",
    "board",
    "fen",
    "piece",
    "ordered",
    "solid",
    "goal",
    "safety",
    "id",
    "par",
    "grade",
    "legend",
];

impl From<Generated> for Puzzle {
    fn from(made: Generated) -> Self {
        Self { problem: made.problem, id: None, par: Some(made.par), grade: Some(made.grade) }
    }
}

impl Puzzle {
    pub(crate) fn with_keys(
        py: Python,
        source: Option<&Any>,
        keys: &[(&str, Option<&Any>)],
    ) -> PyResult<Self> {
        let mut parts = source.map_or(Ok(Parts::default()), |source| Parts::of(source, keys))?;
        for (key, value) in keys {
            value.iter().try_for_each(|value| parts.set(key, value))?;
        }
        parts.draft.warnings().try_for_each(|warning| warn(py, &warning))?;
        let Parts { draft, id, grade } = parts;
        Ok(Self { par: draft.par, problem: draft.build().or_raise()?, id, grade })
    }

    pub(crate) fn duplicate(&self, py: Python) -> Self {
        Self {
            problem: self.problem.clone(),
            id: self.id.as_ref().map(|id| id.clone_ref(py)),
            ..*self
        }
    }
}

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (puzzle=None, /, **keys))]
    pub(crate) fn new(py: Python, puzzle: Option<&Any>, keys: Option<&Keys>) -> PyResult<Self> {
        let given: Vec<(String, Any)> =
            keys.map_or(Ok(Vec::new()), |keys| keys.items().extract())?;
        if let Some((key, _)) = given.iter().find(|key| !KEYS.contains(&&*key.0)) {
            return Err(PyTypeError::new_err(format!("unexpected keyword argument '{key}'")));
        }
        let keys = given.iter().map(|(key, value)| (&**key, Some(value).filter(|v| !v.is_none())));
        Self::with_keys(py, puzzle, &keys.collect::<Vec<_>>())
    }

    /// The board's size, such as "8x8".
    #[getter]
    fn board(&self) -> String {
        self.problem.board().to_string()
    }

    /// None in an exercise.
    #[getter]
    fn piece(&self) -> Option<String> {
        self.problem.puzzle().map(|puzzle| puzzle.piece().to_string())
    }

    /// None in an exercise.
    #[getter]
    fn start(&self) -> Option<String> {
        self.problem.puzzle().map(|puzzle| puzzle.start().to_string())
    }

    #[getter]
    fn treasures(&self) -> Vec<String> {
        names(Draft::from(&self.problem).treasures.unwrap_or_default())
    }

    #[getter]
    fn blocked(&self) -> Vec<String> {
        names(self.problem.board().blocked())
    }

    /// "any", "start" or a square.
    #[getter]
    fn end(&self) -> String {
        Draft::from(&self.problem).end.to_string()
    }

    #[getter]
    fn ordered(&self) -> bool {
        Draft::from(&self.problem).ordered
    }

    #[getter]
    fn solid(&self) -> bool {
        Draft::from(&self.problem).solid
    }

    #[getter]
    fn goal(&self) -> String {
        Draft::from(&self.problem).goal.to_string()
    }

    #[getter]
    fn safety(&self) -> String {
        Draft::from(&self.problem).safety.to_string()
    }

    /// An exercise's position, as the first field of a FEN.
    #[getter]
    fn fen(&self) -> Option<String> {
        self.problem.exercise().map(|exercise| exercise.position().to_string())
    }

    /// The grade, if the puzzle was generated.
    #[getter]
    fn grade(&self) -> Option<String> {
        self.grade.map(|grade| grade.to_string())
    }

    /// The rules, in a sentence.
    #[getter]
    fn rules(&self) -> String {
        format::rules_text(&self.problem)
    }

    /// The keys that are not at their defaults. json.dumps makes it a line for `exchequer batch`.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let keys = from_json(py, &format::problem_json(&self.problem))?;
        self.id.iter().try_for_each(|id| keys.set_item("id", id))?;
        self.par.iter().try_for_each(|par| keys.set_item("par", par))?;
        self.grade().iter().try_for_each(|grade| keys.set_item("grade", grade))?;
        Ok(keys)
    }

    /// What follows the # in a link to the web page.
    #[pyo3(signature = (title=""))]
    fn link(&self, title: &str) -> String {
        format::link(&self.problem, title)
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

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>,)> {
        Ok((self.to_dict(py)?,))
    }
}
