//! `exchequer._native`. Its doc comments are the docstrings, and its types are in `_native.pyi`.

mod answer;
mod census;
mod certificates;
mod coins;
mod convert;
mod explanations;
mod explore;
mod keys;
mod puzzle;
mod recent;
mod results;
mod routes;
mod squares;
mod teach;
mod unique;
mod watch;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    #[pymodule_export]
    use crate::answer::Answer;
    #[pymodule_export]
    use crate::census::{Census, census};
    #[pymodule_export]
    use crate::certificates::{Verification, certify, verify};
    #[pymodule_export]
    use crate::coins::{
        Cube, Explanation, check_board, choose_many, coin_cube, explain, flip, handout, prisoner1,
        prisoner2, read_many, solve,
    };
    #[pymodule_export]
    use crate::convert::Stopped;
    #[pymodule_export]
    use crate::explanations::{RouteExplanation, explain_route};
    #[pymodule_export]
    use crate::explore::tours::{Tour, TourVerdict, check_tour, count_tours, tour};
    #[pymodule_export]
    use crate::explore::{Distances, Graph, distance, distances, graph};
    #[pymodule_export]
    use crate::puzzle::Puzzle;
    #[pymodule_export]
    use crate::results::{Counts, Verdict};
    #[pymodule_export]
    use crate::routes::{Routes, all_routes, batch, check, count, random_route, route};
    #[pymodule_export]
    use crate::teach::{course, export, generate, grade, sheet};
    #[pymodule_export]
    use crate::unique::{Unique, unique};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        crate::puzzle::add_properties(module.py())?;
        // Only generate has anything to keep.
        module.py().get_type::<Stopped>().setattr("found", PyTuple::empty(module.py()))
    }

    /// Runs the command line, and returns its exit status.
    #[pyfunction]
    fn run_program(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| exchequer_cli::run(arguments))
    }
}
