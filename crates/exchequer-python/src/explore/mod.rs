//! Distances, move graphs and tours.

mod ground;
pub(crate) mod tours;

use exchequer::format::{Setup, Style, read_offset};
use exchequer::graph::{DistanceTable, MoveGraph, Summary, Trip};
use exchequer::{End, ErrorKind, Piece, Puzzle, Square, draw};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::convert::{Any, OrRaise, Reduced, Whole, by_calling, word};
use crate::puzzle::warn;
use crate::squares::{Given, Shown, shown, square};
use crate::watch::watched;
use ground::{Ground, Keywords};

/// The fewest moves between two squares, or None if there is no way.
///
/// On the board "infinite", a square may be any pair of integers.
#[pyfunction]
#[pyo3(
    signature = (start, end, *, board="8x8", piece=None, blocked=None, coords=None),
    text_signature = "(start, end, *, board='8x8', piece='knight', blocked=None, coords=None)"
)]
pub(crate) fn distance(
    start: &Any,
    end: &Any,
    board: &str,
    piece: Option<&str>,
    blocked: Option<&Any>,
    coords: Option<&str>,
) -> PyResult<Option<u64>> {
    if board.eq_ignore_ascii_case("infinite") {
        if blocked.is_some_and(|blocked| blocked.is_truthy().unwrap_or(true)) {
            return Err(PyValueError::new_err("an infinite board has no blocked squares"));
        }
        return on_plane(start, end, piece.map_or(Ok(Piece::KNIGHT), word)?);
    }
    let keywords = Keywords { board: Some(board), piece, coords, blocked, ..Keywords::default() };
    let Ground { setup, naming, .. } = Ground::of(start.py(), keywords.draft()?)?;
    let Setup { board, piece, .. } = setup;
    let [from, to] = [square(start, naming)?, square(end, naming)?];
    let puzzle = Puzzle::builder(board.clone()).piece(piece).start(from).end(End::At(to));
    // A trip counts its paths, so it is made only for a distance that no route can hold.
    watched(start.py(), None, |limits| match exchequer::solve(&puzzle.build()?, limits) {
        Err(error) if error.kind() == ErrorKind::TooLarge => {
            Ok(Trip::new(&board, piece, from, to, limits)?.moves())
        }
        answer => Ok(answer?.moves()),
    })
}

fn on_plane(start: &Any, end: &Any, piece: Piece) -> PyResult<Option<u64>> {
    let place = |square: &Any| read_offset(&Given::one(square)?.value.to_string()).or_raise();
    let [from, to] = [place(start)?, place(end)?];
    let offset = (to.0 - from.0, to.1 - from.1);
    // With no memory for it, the paths are not counted.
    watched(
        start.py(),
        None,
        |limits| Ok(Trip::infinite(piece, offset, &limits.memory(0))?.moves()),
    )
}

/// The fewest moves from one square to each. Index it by a square's name.
#[pyclass(frozen, mapping, module = "exchequer")]
pub(crate) struct Distances {
    table: DistanceTable,
    ground: Ground,
    from: Square,
    within: u32,
}

#[pymethods]
impl Distances {
    /// The rows from the top, with None where a square is out of reach.
    #[getter]
    fn table(&self) -> Vec<Vec<Option<u32>>> {
        let board = self.table.board();
        let row =
            |rank| (0..board.files()).map(|file| self.table.get(Square::new(file, rank))).collect();
        (0..board.ranks()).rev().map(row).collect()
    }

    /// The squares in reach, with their distances.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let mut reached: Vec<_> = self.table.iter().collect();
        reached.sort_unstable();
        reached
            .into_iter()
            .map(|(square, moves)| (Shown(square, self.ground.naming), moves))
            .into_py_dict(py)
    }

    /// The heat map.
    fn svg(&self) -> String {
        draw::table_svg(&self.table)
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    /// The table, for NumPy.
    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<&Any>,
        copy: Option<bool>,
    ) -> PyResult<Any<'py>> {
        if copy == Some(false) {
            return Err(PyValueError::new_err("the table can only be copied"));
        }
        py.import("numpy")?.call_method1("array", (self.table(), dtype.map(Bound::as_unbound)))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let keywords = self.ground.keywords(py)?;
        keywords.set_item("start", self.from.to_string())?;
        keywords.set_item("within", self.within)?;
        by_calling(&["distances"], &keywords)
    }

    fn __getitem__(&self, name: &Any) -> PyResult<Option<u32>> {
        Ok(self.table.get(square(name, self.ground.naming)?))
    }

    fn __repr__(&self) -> String {
        self.ground.naming.table_text(&self.table, Style::Plain).trim_end().into()
    }
}

/// The fewest moves from a square to all the others, or to those within so many moves.
///
/// The board is a size or a drawing, whose piece and start count unless they are given.
#[pyfunction]
#[pyo3(
    signature = (start=None, *, board="8x8", piece=None, blocked=None, coords=None, legend=None, within=None),
    text_signature = "(start=None, *, board='8x8', piece='knight', blocked=None, coords=None, legend=None, within=None)"
)]
#[expect(clippy::too_many_arguments, reason = "each is a keyword")]
pub(crate) fn distances<'py>(
    py: Python<'py>,
    start: Option<&Any<'py>>,
    board: &str,
    piece: Option<&str>,
    blocked: Option<&Any<'py>>,
    coords: Option<&str>,
    legend: Option<&str>,
    within: Option<Whole<u32>>,
) -> PyResult<Distances> {
    let keywords =
        Keywords { board: Some(board), legend, piece, coords, blocked, start, end: None };
    let ground = Ground::of(py, keywords.draft()?)?;
    let setup = &ground.setup;
    if setup.end != End::Any {
        warn(py, "ignoring the board's end, since the table has every square")?;
    }
    let missing = || PyValueError::new_err("the square to measure from is missing; give start");
    let from = setup.start.ok_or_else(missing)?;
    let within = within.map_or(u32::MAX, |moves| moves.0);
    let table =
        watched(py, None, |limits| DistanceTable::new(&setup.board, setup.piece, from, limits))?;
    Ok(Distances { table: table.within(within), ground, from, within })
}

/// A vertex for each free square, and an edge for each move.
#[pyclass(frozen, module = "exchequer")]
pub(crate) struct Graph(MoveGraph, Summary, Ground);

#[pymethods]
impl Graph {
    /// Rank by rank from a1.
    #[getter]
    fn squares(&self) -> Vec<Shown> {
        shown(self.0.squares().iter().copied(), self.2.naming)
    }

    /// Each once, as networkx.Graph takes them.
    #[getter]
    fn edges(&self) -> Vec<(Shown, Shown)> {
        let name = |vertex: usize| Shown(self.0.squares()[vertex], self.2.naming);
        self.0.edges().map(|(a, b)| (name(a), name(b))).collect()
    }

    #[getter]
    fn components(&self) -> usize {
        self.1.components
    }

    /// None unless there is one component.
    #[getter]
    fn diameter(&self) -> Option<u32> {
        self.1.diameter
    }

    #[getter]
    fn bipartite(&self) -> bool {
        self.1.bipartite
    }

    /// The graph as dot, graphml, graph6, wolfram, maxima or pari.
    fn export(&self, format: &str) -> PyResult<String> {
        self.2.naming.export(&self.0, word(format)?).or_raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_calling(&["graph"], &self.2.keywords(py)?)
    }

    fn __repr__(&self) -> String {
        self.0.summary_text(&self.1).trim_end().into()
    }
}

/// The graph of a piece's moves.
#[pyfunction]
#[pyo3(
    signature = (board="8x8", *, piece=None, blocked=None, coords=None),
    text_signature = "(board='8x8', *, piece='knight', blocked=None, coords=None)"
)]
pub(crate) fn graph(
    py: Python,
    board: &str,
    piece: Option<&str>,
    blocked: Option<&Any>,
    coords: Option<&str>,
) -> PyResult<Graph> {
    let keywords = Keywords { board: Some(board), piece, coords, blocked, ..Keywords::default() };
    let ground = Ground::of(py, keywords.draft()?)?;
    watched(py, None, |limits| {
        let graph = MoveGraph::new(&ground.setup.board, ground.setup.piece)?;
        graph.summary(limits).map(|summary| Graph(graph, summary, ground))
    })
}
